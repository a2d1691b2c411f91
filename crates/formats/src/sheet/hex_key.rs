//! A hex key: a row for each hex, or several, with its number, its terrain and what is there.

use itertools::Itertools;
use wayfare::Problem;
use wayfare::map::{Grid, LabelStyle, Layout, Parts, Place, PlaceKind, TerrainId, Tiling};

use super::hex_numbers::{Hex, style};
use super::rows::{Row, most, plain};
use crate::canvas::{self, Names, Position, left_out};
use crate::limits::within;
use crate::vocabulary::{self, BLANK};

const SETTLEMENT: [&str; 4] = ["settlement", "town", "city", "village"];
const PLACE: [&str; 7] = ["name", "place", "feature", "location", "landmark", "site", "lair"];
/// A longer text in a column without a heading is a description, not a name.
const LONGEST_NAME: usize = 40;

pub(super) struct Columns {
    /// How many rows come before the first hex.
    skipped: usize,
    hex: Hex,
    terrain: Option<usize>,
    settlement: Option<usize>,
    place: Option<usize>,
    secret: Option<usize>,
    port: Option<usize>,
}

fn terrain_by_content(rows: &[Row]) -> Option<usize> {
    most(rows, |text| text.len() <= LONGEST_NAME && vocabulary::terrain(text).is_understood())
}

impl Columns {
    pub fn headed(rows: &[Row]) -> Option<Self> {
        rows.iter().enumerate().find_map(|(index, heading)| {
            let (hex, terrain) = (heading.column(&["hex"]), heading.column(&["terrain", "biome"]));
            // A heading such as `d20` is no hex.
            let is_data = heading.fields().filter_map(style).any(|style| !style.lettered);
            if hex.or(terrain).is_none()
                || is_data
                || heading.fields().filter(|field| !field.is_empty()).count() < 2
            {
                return None;
            }
            let below = &rows[index + 1..];
            let apart = || {
                Some(Hex::Apart {
                    x: heading.column(&["x", "col", "column"])?,
                    y: heading.column(&["y", "row"])?,
                })
            };
            // With both headings it is surely a key, and is to be told what is wrong with it.
            let unread = || {
                let is_whole = |column| heading.get(column).split_whitespace().count() <= 2;
                let column = hex.filter(|&hex| is_whole(hex) && terrain.is_some_and(is_whole))?;
                Some(Hex::Label { column, style: LabelStyle::default(), padded: false })
            };
            Some(Self {
                skipped: index + 1,
                hex: if hex.is_some() {
                    Hex::by_content(below, hex).or_else(apart).or_else(unread)
                } else {
                    apart().or_else(|| Hex::by_content(below, None))
                }?,
                terrain: terrain.or_else(|| terrain_by_content(below)),
                settlement: heading.column(&SETTLEMENT),
                place: heading.column(&PLACE),
                secret: heading.column(&["secret", "hidden", "gm"]),
                port: heading.column(&["port"]),
            })
        })
    }

    /// With no headings, names are taken to follow the terrain, as they do in the common template.
    pub fn bare(rows: &[Row]) -> Option<Self> {
        let hex = Hex::by_content(rows, None)?;
        let skipped = rows.iter().position(|row| hex.position(row).is_some())?;
        let rows = &rows[skipped..];
        let terrain = match hex {
            Hex::Label { column, .. } => terrain_by_content(rows).unwrap_or(column + 1),
            Hex::Apart { y, .. } => y + 1,
        };
        let place = Some(terrain + 1).filter(|&next| {
            rows.iter().all(|row| row.get(next).len() <= LONGEST_NAME && style(row.get(next)).is_none())
        });
        Some(Self { skipped, hex, terrain: Some(terrain), settlement: None, place, secret: None, port: None })
    }

    fn places(&self, row: &Row) -> impl Iterator<Item = Place> {
        let is_set =
            |column| !matches!(plain(row.get(column)).as_str(), "" | "no" | "n" | "false" | "0" | "-");
        let columns = [(self.settlement, Some(PlaceKind::Village)), (self.place, None)];
        columns.into_iter().filter(move |(column, _)| !matches!(row.get(*column), "" | "-")).map(
            move |(column, kind)| {
                let name = row.name(column);
                let kind = kind
                    .or_else(|| vocabulary::place_kind(row.get(self.terrain)))
                    .or_else(|| vocabulary::place_kind(&name));
                Place {
                    kind: kind.unwrap_or_default(),
                    secret: is_set(self.secret),
                    port: is_set(self.port),
                    ..Place::new(name, Default::default())
                }
            },
        )
    }
}

pub(super) fn read(rows: impl Iterator<Item = Row>, columns: &Columns) -> Result<Parts, Problem> {
    let mut names = Names::default();
    let (mut hexes, mut places, mut unnumbered) = (Vec::new(), Vec::new(), 0);
    for row in rows.skip(columns.skipped) {
        let Some(at) = columns.hex.position(&row) else {
            unnumbered += 1;
            continue;
        };
        hexes.push((at, names.id(&plain(row.get(columns.terrain)))?));
        places.extend(columns.places(&row).map(|place| (at, place)));
        Layout::check_size(hexes.len() as u64)?;
        within(places.len(), Place::MOST, "places")?;
    }
    if hexes.is_empty() {
        return Err(Problem::new("the key has no hex numbers in it").help("write them as 0204, 02.04 or B4"));
    }
    let mut grid: Grid = canvas::grid_around(Tiling::FlatHexes, hexes.iter().map(|(at, _)| *at))?;
    if let Hex::Label { style, .. } = &columns.hex {
        grid.labels = style.clone();
    }
    let cell = |(column, row): Position| grid.cell(column, row).unwrap_or_default();
    let mut parts = Parts::new(grid.clone());
    let blank = names.id(BLANK)?;
    for (at, terrain) in hexes {
        let ground = &mut parts.ground[cell(at).index()];
        if [TerrainId::HOLE, blank].contains(ground) {
            *ground = terrain;
        }
    }
    let secret: rustc_hash::FxHashSet<_> = places
        .iter()
        .filter(|(_, place)| place.secret)
        .map(|(at, place)| (*at, place.name.clone()))
        .collect();
    let distinct = places
        .into_iter()
        .map(|(at, place)| ((at, place.name.clone()), place))
        .unique_by(|(key, _)| key.clone());
    parts.places = distinct
        .map(|(key, place)| Place { cell: cell(key.0), secret: secret.contains(&key), ..place })
        .collect();
    parts.palette = names.into_palette();
    parts.notes.extend(left_out(unnumbered, "rows with no hex number"));
    parts.notes.extend(skipped_letters(&grid, &parts.ground));
    canvas::lay_painted_lines(&mut parts, |_| true)?;
    canvas::infer_waterways(&mut parts);
    Ok(parts)
}

/// Some maps leave out I and O, or go on AA, BB, CC. Read as a spreadsheet counts, they have a gap.
fn skipped_letters(grid: &Grid, ground: &[TerrainId]) -> Option<String> {
    let width = grid.labels.lettered.then_some(grid.columns as usize)?;
    let is_empty = |&column: &usize| ground[column..].iter().step_by(width).all(|&at| at == TerrainId::HOLE);
    let label = grid.labels.write(grid.first_column + (0..width).find(is_empty)? as i32, 0);
    let letters = label.trim_end_matches(|c: char| !c.is_alphabetic());
    Some(format!(
        "The key has no column {letters}, so nothing crosses there. Columns run A to Z, then AA, AB and so on."
    ))
}
