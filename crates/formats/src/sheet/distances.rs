//! A list of distances: from, to, distance and, optionally, terrain and way. Each row runs both ways.

use std::borrow::Cow;

use indexmap::IndexMap;
use wayfare::map::{CellId, Line, LineKind, Network, Parts, Place, PlaceKind, Point, Scale};
use wayfare::spelling::slug;
use wayfare::units::Distance;
use wayfare::{Problem, Source};

use super::arrange::arrange;
use super::rows::{Row, plain};
use crate::canvas::Names;
use crate::limits::{MOST_SITES, within};
use crate::vocabulary;

const DISTANCE: [&str; 9] =
    ["distance", "dist", "length", "miles", "mi", "km", "kilometres", "kilometers", "leagues"];

pub(super) struct Columns {
    /// How many rows come before the first distance.
    skipped: usize,
    /// How many fields a row may fill.
    width: usize,
    from: usize,
    to: usize,
    distance: Option<usize>,
    /// The unit that the heading gives to bare numbers.
    unit: String,
    /// A column that gives each row's own.
    units: Option<usize>,
    terrain: Option<usize>,
    way: Option<usize>,
}

impl Columns {
    pub fn headed(rows: &[Row]) -> Option<Self> {
        let found = rows.iter().enumerate().filter_map(|(index, row)| {
            let distance = row.column(&DISTANCE);
            Some(Self {
                skipped: index + 1,
                width: row.fields().count(),
                from: row.column(&["from", "origin", "start", "source"])?,
                to: row.column(&["to", "destination", "end", "target"])?,
                distance,
                unit: unit_in(row.get(distance)).unwrap_or_default().into(),
                units: row.column(&["unit", "units"]),
                terrain: row.column(&["terrain", "ground", "land"]),
                way: row.column(&["way", "road", "via"]),
            })
        });
        found.min_by_key(|columns| columns.distance.is_none())
    }

    pub fn bare(rows: &[Row]) -> Option<Self> {
        let is_leg = |row: &Row| {
            [0, 1].iter().all(|&end| row.get(end).starts_with(char::is_alphabetic))
                && in_full(row.get(2)).parse::<Distance>().is_ok()
        };
        let skipped =
            rows.iter().position(|row| !row.get(1).is_empty()).filter(|&first| is_leg(&rows[first]))?;
        let (distance, terrain, way) = (Some(2), Some(3), Some(4));
        Some(Self {
            skipped,
            width: usize::MAX,
            from: 0,
            to: 1,
            distance,
            unit: String::new(),
            units: None,
            terrain,
            way,
        })
    }

    fn length(&self, row: &Row, column: usize) -> Result<Distance, Problem> {
        let (text, next) = (&*in_full(row.get(column)), column + 1);
        let holds_words = next >= self.width
            || [self.terrain, self.way, Some(self.from), Some(self.to)].contains(&Some(next));
        let is_rest = |field: &str| {
            field.starts_with(|c: char| c.is_ascii_digit()) && field.parse::<Distance>().is_ok()
        };
        if holds_words && is_rest(row.get(next)) && row.fields().count() > self.width {
            let problem =
                Problem::new(format!("the distance `{text},{}` is split over two columns", row.get(next)));
            return Err(problem.help("put it in quotes, or write it without the comma"));
        }
        let unit = Some(row.get(self.units)).filter(|unit| !unit.is_empty()).unwrap_or(&self.unit);
        match text {
            "" => Err(Problem::new("this row has no distance")),
            text if text.starts_with('#') => {
                Err(Problem::new(format!("the spreadsheet saved `{text}` in place of this distance")))
            }
            text if text.contains(char::is_alphabetic) || unit.is_empty() => text.parse(),
            number => format!("{number} {unit}").parse(),
        }
    }

    /// Whether a row is a further heading, or a row of units.
    fn is_heading(&self, row: &Row) -> bool {
        let has_no_ends = row.get(self.from).is_empty() && row.get(self.to).is_empty();
        !row.get(self.distance).contains(char::is_numeric)
            && (has_no_ends || row.column(&DISTANCE) == self.distance)
    }

    fn is_remark(&self, row: &Row) -> bool {
        let is_total = row.get(self.to).is_empty() && slug(row.get(self.from)).starts_with("total");
        is_total || row.get(0).starts_with('#') || row.fields().skip(1).all(str::is_empty)
    }
}

/// The unit that a heading such as `Distance in km` names.
fn unit_in(heading: &str) -> Option<&str> {
    let mut words = heading.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.rfind(|word| *word != "in" && format!("1 {word}").parse::<Distance>().is_ok())
}

/// Refuses a distance such as `1.080`, whose point could mark thousands.
fn check_point(text: &str) -> Result<(), Problem> {
    let number = text.trim_end_matches(|c: char| !c.is_ascii_digit());
    match number.split_once('.') {
        Some((whole, rest)) if (1..=3).contains(&whole.len()) && whole != "0" && rest.len() == 3 => {
            let problem = Problem::new(format!("the point in `{text}` could mark thousands or decimals"));
            Err(problem.help(format!("write {whole}{rest} or {whole}.{rest}0")))
        }
        _ => Ok(()),
    }
}

/// A number that a spreadsheet wrote as `1.25E+01`, written out. Other text is left alone.
fn in_full(text: &str) -> Cow<'_, str> {
    let number = text.contains(['e', 'E']).then(|| text.replace(',', ".").parse::<f64>().ok()).flatten();
    number.map_or(text.into(), |number| number.to_string().into())
}

pub(super) fn read(
    source: &Source,
    rows: impl Iterator<Item = Row>,
    mut columns: Columns,
    separator: u8,
) -> Result<Parts, Problem> {
    let distance =
        columns.distance.ok_or_else(|| Problem::new("the list has no column headed `distance`"))?;
    let (mut places, mut names, mut lines) =
        (IndexMap::<String, String>::new(), Names::default(), Vec::new());
    let mut notes = 0;
    for row in rows.skip(columns.skipped) {
        if columns.is_remark(&row) {
            notes += 1;
            continue;
        }
        if columns.is_heading(&row) {
            columns.unit = unit_in(row.get(distance)).map_or(columns.unit, Into::into);
            continue;
        }
        let blame = |column| {
            let row = &row;
            move |problem| row.blame(problem, source, column)
        };
        let mut cells = Vec::new();
        for end in [columns.from, columns.to] {
            let name = row.name(end);
            if name.is_empty() {
                return Err(blame(end)(Problem::new("this row lacks one of its two places")));
            }
            let entry = places.entry(slug(&plain(&name)));
            cells.push(CellId(entry.index() as u32));
            entry.or_insert(name);
        }
        if cells[0] == cells[1] {
            return Err(blame(columns.to)(Problem::new("this row leads from a place to itself")));
        }
        // Spreadsheets separate with semicolons where the comma marks decimals and the point thousands.
        if separator == b';' {
            check_point(row.get(distance)).map_err(blame(distance))?;
        }
        let length = columns.length(&row, distance).map_err(blame(distance))?;
        let (kind, terrain) =
            way(row.get(columns.way), row.get(columns.terrain)).map_err(blame(columns.way.unwrap_or(0)))?;
        if length == Distance::ZERO && kind != LineKind::Portal {
            return Err(blame(distance)(Problem::new("a distance must be more than zero")));
        }
        let terrain = names.id(&plain(terrain)).map_err(blame(columns.terrain.unwrap_or(0)))?;
        let deep_from = (kind == LineKind::River).then_some(0);
        lines.push(Line {
            length: Some(length),
            terrain: Some(terrain),
            deep_from,
            ..Line::new(kind, cells)
        });
        within(lines.len(), MOST_SITES, "rows")?;
    }
    if lines.is_empty() {
        return Err(Problem::new("the list has no distances in it"));
    }
    let mut parts = network(places.into_values().collect(), lines, names)?;
    parts.notes.extend(crate::canvas::left_out(notes, "rows that are titles, totals or remarks"));
    Ok(parts)
}

/// The kind of line that a row is, and the name of its terrain.
fn way<'a>(way: &str, terrain: &'a str) -> Result<(LineKind, &'a str), Problem> {
    const WAYS: [&str; 7] = ["road", "trail", "trackless", "river", "sea", "ferry", "portal"];
    let stated = |text: &str| {
        let by_water = || vocabulary::terrain(text).is_water().then_some(LineKind::SeaLane);
        vocabulary::line_kinds(text).next().filter(|kind| kind.has_effect()).or_else(by_water)
    };
    let kind = match (slug(&plain(way)).as_str(), stated(terrain)) {
        ("" | "none" | "trackless", kind) => kind.unwrap_or(LineKind::Trackless),
        _ => stated(way).ok_or_else(|| Problem::unknown("way", way, WAYS))?,
    };
    let usual = if kind == LineKind::SeaLane { "sea" } else { "grassland" };
    Ok((kind, if slug(terrain).is_empty() { usual } else { terrain }))
}

fn network(places: Vec<String>, lines: Vec<Line>, mut names: Names) -> Result<Parts, Problem> {
    /// Keeps a portal's ends apart in the diagram.
    const SHORTEST: f64 = 0.01;
    let road = |line: &Line| {
        (line.cells[0].index(), line.cells[1].index(), line.length.unwrap_or_default().miles().max(SHORTEST))
    };
    let round = |number: f64| (number.clamp(-Point::FARTHEST, Point::FARTHEST) * 1000.0).round() / 1000.0;
    let points = arrange(places.len(), &lines.iter().map(road).collect::<Vec<_>>());
    let mut network = Network::new(points.iter().map(|at| Point::new(round(at.x), round(at.y))).collect());
    (network.names, network.schematic) = (places.clone(), true);

    let mut parts = Parts { scale: Scale::stated(Distance::MILE), ..Parts::new(network) };
    parts.ground.fill(names.id("cleared")?);
    parts.palette = names.into_palette();
    let town = |(cell, name)| Place { kind: PlaceKind::Town, ..Place::new(name, CellId(cell)) };
    parts.places = (0..).zip(places).map(town).collect();
    for line in lines.iter().filter(|line| matches!(line.kind, LineKind::SeaLane | LineKind::River)) {
        line.cells.iter().for_each(|cell| parts.places[cell.index()].port = true);
    }
    parts.lines = lines;
    Ok(parts)
}
