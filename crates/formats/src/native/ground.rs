//! The cells and their terrain as blocks of text, which stay small and quick however large the map.

use std::fmt::Write;

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::FxHashMap;
use wayfare::Problem;
use wayfare::map::{CellId, Grid, Layout, Lists, Network, Parts, Rect, TerrainId, Tiling};

use super::document::{CellsEntry, GridEntry};
use super::labels::{label_style, pattern};
use crate::limits::{MOST_SITES, sound, within};

const HOLE: char = '_';

/// The terrain that each character stands for.
pub(super) struct Key {
    /// Nearly every key is of these, and it is asked once for each cell.
    ascii: [Option<TerrainId>; 128],
    others: FxHashMap<char, TerrainId>,
}

impl Key {
    /// The characters are in the order of the palette.
    pub fn new(characters: impl Iterator<Item = char>) -> Self {
        let terrains = characters.zip((0..=u16::MAX).map(TerrainId));
        let mut others: FxHashMap<_, _> = [(HOLE, TerrainId::HOLE)].into_iter().chain(terrains).collect();
        Self { ascii: std::array::from_fn(|code| others.remove(&char::from(code as u8))), others }
    }

    fn get(&self, character: char) -> Option<TerrainId> {
        self.ascii.get(character as usize).copied().unwrap_or_else(|| self.others.get(&character).copied())
    }
}

fn not_in_key(character: char) -> String {
    format!("has '{character}', which is not in the key")
}

/// A character for each terrain of a palette: a letter of its name if one is free.
pub(super) fn choose_key(parts: &Parts) -> IndexMap<char, String> {
    let mut spare =
        ('a'..='z').chain('A'..='Z').chain('0'..='9').chain('\u{C0}'..='\u{24F}').chain('\u{4E00}'..);
    let mut key = IndexMap::new();
    for terrain in &parts.palette {
        let letters = terrain.words.iter().chain([&terrain.name]).flat_map(|word| word.chars());
        let letters = letters
            .filter(char::is_ascii_alphabetic)
            .flat_map(|c| [c.to_ascii_lowercase(), c.to_ascii_uppercase()]);
        let free = letters.chain(&mut spare).find(|character| !key.contains_key(character));
        key.extend(free.map(|character| (character, terrain.name.clone())));
    }
    key
}

fn character(key: &IndexMap<char, String>, terrain: TerrainId) -> char {
    key.get_index(terrain.index()).map_or(HOLE, |(character, _)| *character)
}

fn lines(block: &str) -> impl Iterator<Item = &str> + Clone {
    block.lines().map(str::trim).filter(|line| !line.is_empty())
}

impl GridEntry {
    pub(super) fn read(&self, key: &Key) -> Result<Parts, Problem> {
        fn cells(row: &str) -> impl Iterator<Item = char> {
            row.chars().filter(|character| !character.is_whitespace())
        }
        let (width, height) =
            (lines(&self.rows).next().map_or(0, |row| cells(row).count()), lines(&self.rows).count());
        Layout::check_size(width as u64 * height as u64)?;
        let [left, top] = self.first.unwrap_or([1, 1]);
        let range = |first: i32, count: usize| first..=first.saturating_add(count as i32 - 1);
        let mut grid = Grid::new(Tiling::FlatHexes, range(left, width), range(top, height))?;
        self.correct(&mut grid)?;
        let mut ground = Vec::with_capacity(width * height);
        for (number, row) in (top..).zip(lines(&self.rows)) {
            let fault = |what: String| Problem::new(format!("row {number}, `{row:.60}`, {what}")).about(row);
            let start = ground.len();
            for character in cells(row) {
                ground.push(key.get(character).ok_or_else(|| fault(not_in_key(character)))?);
            }
            let count = ground.len() - start;
            if count != width {
                let problem = fault(format!("has {count} cells where the first row has {width}"));
                return Err(problem.help(format!("write {HOLE} where there is no cell")));
            }
        }
        Ok(Parts { ground, ..Parts::new(grid) })
    }

    /// Sets what this says of the layout.
    pub(super) fn correct(&self, grid: &mut Grid) -> Result<(), Problem> {
        grid.tiling = self.tiling.unwrap_or(grid.tiling);
        grid.pushed = self.pushed.unwrap_or(grid.pushed);
        if let Some(pattern) = &self.labels {
            let help = "write it like XXYY, XX.YY, Y,X or AY: X is the column, Y the row, and A the other in letters";
            grid.labels = label_style(pattern).ok_or(
                Problem::new(format!("`{pattern}` is no pattern for labels")).help(help).about(pattern),
            )?;
        }
        Ok(())
    }

    pub(super) fn of(grid: &Grid, ground: &[TerrainId], key: &IndexMap<char, String>) -> Self {
        let mut rows = String::with_capacity(ground.len() + grid.rows as usize);
        for row in ground.chunks(grid.columns as usize) {
            rows.extend(row.iter().map(|&terrain| character(key, terrain)).chain(['\n']));
        }
        Self {
            tiling: Some(grid.tiling),
            pushed: Some(grid.pushed),
            first: Some([grid.first_column, grid.first_row]),
            labels: Some(pattern(&grid.labels)),
            rows,
        }
    }
}

impl CellsEntry {
    pub(super) fn read(&self, key: &Key) -> Result<Parts, Problem> {
        within(lines(&self.list).count(), MOST_SITES, "listed cells")?;
        let (mut ground, mut points) = (Vec::new(), Vec::new());
        let (mut neighbours, mut outlines) = (Lists::default(), Lists::default());
        for (number, line) in lines(&self.list).enumerate() {
            let fault =
                |what: String| Problem::new(format!("cell {number}, `{line:.60}`, {what}")).about(line);
            let mut characters = line.chars();
            let character = characters.next().unwrap_or(HOLE);
            ground.push(key.get(character).ok_or_else(|| fault(not_in_key(character)))?);
            let mut fields = characters.as_str().splitn(3, '|');
            let (centre, touching, corners) =
                (numbers(fields.next()), numbers(fields.next()), numbers(fields.next()));
            let (Some(&[x, y]), Some(touching), Some((corners, []))) =
                (centre.as_deref(), touching, corners.as_deref().map(<[f64]>::as_chunks))
            else {
                return Err(fault("should be like: f 10 20 | 1 2 | 5 15 15 15 10 25".into()));
            };
            points.push(sound([x, y])?);
            neighbours.push(touching.into_iter().map(CellId));
            outlines.push(corners.iter().map(|&[x, y]| wayfare::map::Point::new(x, y)));
        }
        let mut network = if neighbours.items().is_empty() && outlines.items().is_empty() {
            Network::new(points)
        } else {
            Network::of_cells(points, neighbours, outlines)
        };
        within(self.names.len(), ground.len(), "names for these cells")?;
        network.names.clone_from(&self.names);
        network.schematic = self.schematic;
        if let Some([min, max]) = self.frame {
            network.frame = Some(Rect::new(sound(min)?, sound(max)?));
        }
        network.check()?;
        Ok(Parts { ground, ..Parts::new(network) })
    }

    pub(super) fn of(network: &Network, ground: &[TerrainId], key: &IndexMap<char, String>) -> Self {
        let mut list = String::new();
        for ((cell, at), &terrain) in (0..).map(CellId).zip(network.points()).zip(ground) {
            let neighbours = network.neighbours(cell).iter().map(|next| next.0).format(" ");
            let corners = network.outline(cell).iter().flat_map(|corner| [corner.x, corner.y]).format(" ");
            // Writing to a string cannot fail.
            let _ = write!(list, "{} {} {} | {neighbours} | {corners}", character(key, terrain), at.x, at.y);
            list.truncate(list.trim_end_matches([' ', '|']).len());
            list.push('\n');
        }
        let frame = network.frame.map(|Rect { min, max }| [[min.x, min.y], [max.x, max.y]]);
        Self { schematic: network.schematic, frame, names: network.names.clone(), list }
    }
}

fn numbers<T: std::str::FromStr>(field: Option<&str>) -> Option<Vec<T>> {
    field.unwrap_or_default().split_ascii_whitespace().map(|number| number.parse().ok()).collect()
}
