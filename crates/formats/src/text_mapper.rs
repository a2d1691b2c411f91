//! Text Mapper: a statement a line, such as `0204 green forest "Mirkwold"` or `0101-0304 road`.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use wayfare::map::{CellId, Grid, Line, LineKind, Parity, Parts, Place, PlaceKind, TerrainId, Tiling};
use wayfare::{Problem, Source};

use crate::canvas::{self, Budget, Names, Position};
use crate::limits::{MOST_LINE_STEPS, MOST_SITES, within};
use crate::{Options, vocabulary, waterways};

/// The maker's libraries, which hold only pictures of tiles.
const TILE_SETS: [&str; 6] = ["default", "gnomeyland", "bright", "apocalypse", "gazetteer", "gridmapper"];
const QUOTES: [char; 3] = ['"', '“', '”'];
const MOST_DOUBTS: usize = 10;
/// The first words of statements that only say how to draw, and the second words of those that define a tile.
const DRAWING: [&str; 6] = ["text", "glow", "label", "license", "other", "url"];
const DEFINITIONS: [&str; 4] = ["attributes", "lib", "xml", "path"];

/// A position with its level: a map may have several, one above another.
type Coordinate = (Position, u32);

#[derive(Default)]
struct Reader<'a> {
    names: Names,
    hexes: Vec<(Coordinate, TerrainId)>,
    labels: Vec<(Coordinate, &'a str)>,
    /// Each with the statement that made it.
    paths: Vec<(Vec<Coordinate>, Line, &'a str)>,
    /// Each with its side, clockwise from the north-west of a hex or the west of a square.
    cliffs: Vec<(Coordinate, usize)>,
    tiling: Option<Tiling>,
    pushed: Option<Parity>,
    /// Generated rivers run from source to mouth.
    generated: bool,
    doubts: Vec<String>,
    /// How many lines are no statement.
    strays: usize,
    /// Kept between statements so that a hex costs no allocation.
    words: String,
}

/// Whether `line` describes a hex.
pub(crate) fn is_hex(line: &str) -> bool {
    let (first, rest) = first_word(line.trim());
    matches!(coordinate(first), Some((_, ""))) && !rest.starts_with([',', ';', '|', '='])
}

/// Whether `line` is one that only Text Mapper has.
pub(crate) fn is_path_or_include(line: &str) -> bool {
    let (first, _) = first_word(line);
    first == "include" || waypoints(first).is_some_and(|waypoints| waypoints.len() > 1)
}

pub(crate) fn read(source: &Source, options: &Options) -> Result<Parts, Problem> {
    let blame = |statement: &str, problem: Problem| {
        let start = statement.as_ptr().addr() - source.text.as_ptr().addr();
        problem.at(source, start..start + first_word(statement).0.len())
    };
    let mut reader = Reader::default();
    for statement in source.text.split(['\n', '\r']).map(str::trim) {
        reader.statement(statement).map_err(|problem| blame(statement, problem))?;
    }
    let level = reader.hexes.iter().map(|((_, level), _)| *level).min().unwrap_or(0);
    let (mut parts, grid) = reader.paint(level, options)?;
    let (mut budget, mut astray) = (Budget::default(), 0);
    for (waypoints, line, statement) in reader.paths.iter().filter(|path| path.0[0].1 == level) {
        let course = budget.spend(course(&grid, waypoints)).map_err(|problem| blame(statement, problem))?;
        let line = Line { directed: reader.generated && line.kind == LineKind::River, ..line.clone() };
        let stretches = canvas::stretches(&grid, &line, &course);
        astray += usize::from(stretches.is_empty());
        parts.lines.extend(stretches);
    }
    parts.lines.extend(
        reader
            .cliffs
            .iter()
            .filter(|cliff| cliff.0.1 == level)
            .filter_map(|&((at, _), side)| cliff(&grid, at, side)),
    );
    parts.notes.extend(canvas::left_out(astray, "paths wholly off the map"));
    parts.notes.extend(canvas::left_out(reader.strays, "lines that are neither hexes nor paths"));
    parts.palette = reader.names.into_palette();
    parts.doubts.extend(reader.doubts);
    canvas::lay_painted_lines(&mut parts, |_| true)?;
    waterways::infer(&mut parts, &[]);
    Ok(parts)
}

impl<'a> Reader<'a> {
    fn statement(&mut self, statement: &'a str) -> Result<(), Problem> {
        let (first, rest) = first_word(statement);
        match coordinate(first) {
            Some((at, "")) => self.hex(at, rest)?,
            Some(_) => {
                let waypoints = waypoints(first).ok_or_else(|| not_a_coordinate(first))?;
                within(waypoints.len(), MOST_LINE_STEPS, "steps in one line")?;
                let label = self.describe(rest);
                let called = first_word(&self.words).0;
                let kind = vocabulary::line_kinds(called).next().unwrap_or_default();
                let name = label.unwrap_or(if kind == LineKind::Other { called } else { "" }).to_owned();
                self.paths.push((waypoints, Line { name, ..Line::new(kind, Vec::new()) }, statement));
                within(self.paths.len(), MOST_SITES, "paths")?;
            }
            None if first == "include" => self.include(rest),
            None if first == "option" => self.option(rest),
            None if statement.starts_with("# Seed") => self.generated = true,
            // The generators say in a comment how they were asked.
            None if first.starts_with('#') && statement.contains("type=square") => {
                self.tiling = Some(Tiling::Squares)
            }
            // The maker skips such a line, but it was surely meant as a hex, which would go missing.
            None if first.len() > 2 && first.bytes().all(|byte| byte.is_ascii_digit()) => {
                self.doubt(format!(
                    "Left out: the line that starts `{first:.12}`, which is not a hex's number."
                ));
            }
            None => {
                let is_drawing = DRAWING.contains(&first) || DEFINITIONS.contains(&first_word(rest).0);
                self.strays += usize::from(first.starts_with(char::is_alphanumeric) && !is_drawing);
            }
        }
        Ok(())
    }

    fn hex(&mut self, at: Coordinate, description: &'a str) -> Result<(), Problem> {
        let label = self.describe(description);
        self.labels.extend(label.map(|label| (at, label)));
        if self.words.contains("cliff") {
            self.take_cliffs(at)?;
        }
        self.hexes.push((at, self.names.id(&self.words)?));
        within(self.labels.len(), Place::MOST, "places")
    }

    /// Takes `cliff0` to `cliff5` out of a hex's words, or `cliffs0` to `cliffs3` out of a square's.
    fn take_cliffs(&mut self, at: Coordinate) -> Result<(), Problem> {
        let side = |word: &str| word.strip_prefix("cliff")?.trim_start_matches('s').parse::<usize>().ok();
        for word in self.words.split(' ') {
            self.cliffs.extend(side(word).map(|side| (at, side)));
            if word.starts_with("cliffs") && side(word).is_some() {
                self.tiling = Some(Tiling::Squares);
            }
        }
        self.words = self.words.split(' ').filter(|word| side(word).is_none()).join(" ");
        within(self.cliffs.len(), MOST_SITES, "cliffs")
    }

    /// The options of the plug-in for Obsidian.
    fn option(&mut self, option: &str) {
        match first_word(option).0 {
            "swap-even-odd" => self.pushed = Some(Parity::Odd),
            "horizontal" => self.tiling = Some(Tiling::PointyHexes),
            "global" | "coordinates-format" | "zoom" => {}
            _ => self.doubt(format!("Left out: the map's option `{option:.40}`.")),
        }
    }

    /// Puts the type words of a description in `self.words`, and gives its name.
    fn describe(&mut self, mut rest: &'a str) -> Option<&'a str> {
        let (mut name, mut label) = (None, None);
        self.words.clear();
        while !rest.is_empty() {
            let (before, quoted) = rest.split_once(QUOTES).unwrap_or((rest, ""));
            let (text, after) = quoted.split_once(QUOTES).unwrap_or((quoted, ""));
            let is_type =
                |word: &&str| word.starts_with(char::is_alphabetic) && !word.contains(['=', '(', ')']);
            let (uncommented, _) = before.split_once('#').unwrap_or((before, ""));
            for word in uncommented.split_whitespace().filter(is_type) {
                self.words.extend([if self.words.is_empty() { "" } else { " " }, word]);
            }
            if uncommented.len() < before.len() {
                break;
            }
            let transformed = || after.split(QUOTES).next().is_some_and(|style| style.contains('('));
            // In Obsidian a label may be `link|label`.
            let text = text.rsplit('|').next().map(str::trim).filter(|text| !text.is_empty());
            if before.ends_with("name=") {
                name = name.or(text);
            } else if !before.ends_with('=') && !transformed() {
                label = label.or(text);
            }
            rest = after;
        }
        name.or(label)
    }

    fn include(&mut self, path: &str) {
        let stem = path.rsplit('/').next().unwrap_or(path).trim_end_matches(".txt");
        if stem == "gridmapper" || stem.ends_with("-square") {
            self.tiling = Some(Tiling::Squares);
        }
        if !TILE_SETS.contains(&stem) {
            self.doubt(format!(
                "Left out: the included file `{path}`. If it holds hexes, paste them into the map."
            ));
        }
    }

    fn doubt(&mut self, doubt: String) {
        if self.doubts.len() < MOST_DOUBTS {
            self.doubts.push(doubt);
        }
    }

    /// The ground and the places of one level.
    fn paint(&mut self, level: u32, options: &Options) -> Result<(Parts, Grid), Problem> {
        let hexes =
            self.hexes.iter().filter(|((_, of), _)| *of == level).map(|&((at, _), terrain)| (at, terrain));
        let mut grid =
            canvas::grid_around(self.tiling.unwrap_or(Tiling::FlatHexes), hexes.clone().map(|(at, _)| at))?;
        grid.pushed = self.pushed.unwrap_or(grid.pushed);
        options.lay_out(&mut grid);
        let mut parts = Parts::new(grid.clone());
        parts
            .notes
            .extend(canvas::left_out(self.hexes.len() - hexes.clone().count(), "hexes on other levels"));
        for (cell, terrain) in
            hexes.filter_map(|((column, row), terrain)| Some((grid.cell(column, row)?, terrain)))
        {
            let ground = &mut parts.ground[cell.index()];
            *ground =
                if *ground == TerrainId::HOLE { terrain } else { self.names.stack(*ground, terrain)? };
        }

        let labels = self.labels.iter().filter(|((_, of), _)| *of == level);
        let labels = labels.filter_map(|&(((column, row), _), name)| Some((grid.cell(column, row)?, name)));
        let symbols = self
            .names
            .iter()
            .map(|name| (vocabulary::place_kind(name), vocabulary::is_port(name)))
            .collect_vec();
        let symbol = |terrain: TerrainId| symbols.get(terrain.index()).copied().unwrap_or_default();
        let named: FxHashMap<_, _> = labels.clone().collect();
        let cells = (0..).map(CellId).zip(&parts.ground);
        let unnamed =
            cells.filter(|(cell, terrain)| symbol(**terrain).0.is_some() && !named.contains_key(cell));
        let place = |(cell, name)| {
            let (kind, port) = symbol(parts.ground[CellId::index(cell)]);
            Place { kind: kind.unwrap_or(PlaceKind::Landmark), port, ..Place::new(name, cell) }
        };
        parts.places = labels
            .unique()
            .chain(unnamed.map(|(cell, _)| (cell, "")))
            .take(Place::MOST + 1)
            .map(place)
            .collect();
        Ok((parts, grid))
    }
}

/// A cliff along one side of a cell.
fn cliff(grid: &Grid, (column, row): Position, side: usize) -> Option<Line> {
    let cell = grid.cell(column, row)?;
    let corners = grid.outline(cell);
    // Our sides are counted from the one after the maker's first.
    let shape =
        [corners.len() - 1, 0].map(|corner| corners[(side % corners.len() + corner) % corners.len()]).into();
    Some(Line { shape, ..Line::new(LineKind::Cliff, vec![cell]) })
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(first, rest)| (first, rest.trim_start()))
}

fn not_a_coordinate(text: &str) -> Problem {
    Problem::new(format!("`{text:.40}` is not a hex or a path"))
        .help("write a hex as `0204` and a path as `0101-0304`")
}

fn waypoints(mut text: &str) -> Option<Vec<Coordinate>> {
    let mut waypoints = Vec::new();
    loop {
        let (waypoint, rest) = coordinate(text)?;
        waypoints.push(waypoint);
        // A longer path is refused, so the rest need not be read.
        if rest.is_empty() || waypoints.len() > MOST_LINE_STEPS {
            return Some(waypoints);
        }
        text = rest.strip_prefix('-')?;
    }
}

/// Reads `XXYY`, `XXYYZZ`, `X.Y` or `X.Y.Z` off the front of `text`, and gives what follows.
fn coordinate(text: &str) -> Option<(Coordinate, &str)> {
    let dotted = || {
        let (x, rest) = number(text, usize::MAX)?;
        let (y, rest) = number(rest.strip_prefix('.')?, usize::MAX)?;
        Some(((x, y), rest.strip_prefix('.').and_then(|level| number(level, usize::MAX)), rest))
    };
    let compact = || {
        let (x, rest) = number(text, 2)?;
        let (y, rest) = number(rest, 2)?;
        Some(((x, y), number(rest, 2).filter(|_| !rest.starts_with('-')), rest))
    };
    let (position, level, rest) = dotted().or_else(compact)?;
    let (level, rest) = level.unwrap_or((0, rest));
    (rest.is_empty() || rest.starts_with('-')).then_some(((position, level.unsigned_abs()), rest))
}

/// Reads from two to `most` digits, and any minus before them.
fn number(text: &str, most: usize) -> Option<(i32, &str)> {
    let sign = usize::from(text.starts_with('-'));
    let digits = text.bytes().skip(sign).take_while(u8::is_ascii_digit).take(most).count();
    let (number, rest) = text.split_at(sign + digits);
    let number = number.parse().ok().filter(|number: &i32| number.unsigned_abs() <= Grid::FARTHEST as u32)?;
    (digits >= 2).then_some((number, rest))
}

/// Every position along a path, its gaps filled as the maker does so that it matches the user's picture.
fn course(grid: &Grid, waypoints: &[Coordinate]) -> impl Iterator<Item = Position> {
    let step = move |(x, y): Position, (to_x, to_y): Position| {
        if grid.tiling == Tiling::Squares {
            let (across, down) = (to_x - x, to_y - y);
            return if across.abs() >= down.abs() {
                (x + across.signum(), y)
            } else {
                (x, y + down.signum())
            };
        }
        // Ties go clockwise from the north-west, which is the last of the offsets.
        let offsets = grid.offsets(x, y).iter().cycle().skip(5).take(6);
        let away = |&(x, y): &Position| i64::from(to_x - x).pow(2) + i64::from(to_y - y).pow(2);
        offsets.map(|(across, down)| (x + across, y + down)).min_by_key(away).unwrap_or((to_x, to_y))
    };
    let legs = waypoints.iter().map(|(position, _)| *position).tuple_windows().flat_map(move |(from, to)| {
        std::iter::successors(Some(from), move |&at| (at != to).then(|| step(at, to))).skip(1)
    });
    waypoints.first().map(|(start, _)| *start).into_iter().chain(legs)
}
