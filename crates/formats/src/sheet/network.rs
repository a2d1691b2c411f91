//! From the rows of lists and the squares of charts to a network of places.

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::FxHashSet;
use wayfare::Problem;
use wayfare::map::{CellId, Layout, Line, LineKind, Network, Parts, Place, PlaceKind, Point, Scale};
use wayfare::spelling::{listed, slug};
use wayfare::units::Distance;

use super::fields::plain;
use super::list_places::{self, PlaceRow, Position};
use super::{ColumnRole, Findings, Planned, Table, arrange, chart, distances, lands};
use crate::canvas::Names;
use crate::limits::{MOST_SITES, within};
use crate::{Format, Options};

/// A way between two places.
pub(super) struct Leg {
    pub ends: [String; 2],
    /// Where its row says that they lie.
    pub positions: [Option<Position>; 2],
    pub terrain: String,
    /// It has no cells or terrain yet.
    pub line: Line,
}

impl Leg {
    pub fn check_count(count: usize) -> Result<(), Problem> {
        within(count, MOST_SITES, "rows")
    }
}

pub(super) fn read(
    tables: &[Planned],
    of_places: &[Table],
    options: &Options,
    findings: &mut Findings,
) -> Result<Parts, Problem> {
    let (mut places, mut names, mut lines) =
        (IndexMap::<String, String>::new(), Names::default(), Vec::new());
    let mut given = Vec::new();
    for table in tables {
        let read = if table.plan.format == Format::Chart { chart::legs } else { distances::legs };
        for Leg { ends, positions, terrain, line } in read(table, options, findings)? {
            let cell = |name: String| {
                let entry = places.entry(slug(&plain(&name)));
                let cell = CellId(entry.index() as u32);
                entry.or_insert(name);
                cell
            };
            let (cells, terrain): (Vec<_>, _) = (ends.map(cell).into(), Some(names.id(&terrain)?));
            given.resize(places.len(), None);
            cells
                .iter()
                .zip(positions)
                .for_each(|(cell, at)| given[cell.index()] = given[cell.index()].or(at));
            lines.push(Line { cells, terrain, secret: line.secret || table.is_secret, ..line });
        }
        Leg::check_count(lines.len())?;
    }
    if lines.is_empty() {
        return Err(Problem::new("the list has no distances or times in it"));
    }
    if lines.iter().all(|line| line.kind == LineKind::Trackless && line.time.is_none())
        && names.iter().eq(["grassland"])
    {
        let note = "No terrain or kind of way is given, so every way counts as trackless grassland.";
        let is_given =
            findings.columns.iter().any(|it| [ColumnRole::Terrain, ColumnRole::Way].contains(&it.role));
        findings.notes.extend((!is_given).then(|| note.to_owned()));
    }
    let (mut described, mut strangers) = (Vec::new(), Vec::new());
    let lists =
        tables.iter().filter(|table| table.plan.format == Format::Distances).map(|table| &table.table);
    for table in lists.chain(of_places) {
        for row in list_places::read(table, options, findings)? {
            match places.get_index_of(&slug(&plain(&row.place.name))) {
                Some(index) => {
                    given[index] = row.position.or(given[index]);
                    described.push((CellId(index as u32), row));
                }
                None => strangers.push(row.place),
            }
        }
    }
    let lines = pair_off(lines);
    let points = points(&given, &lines);
    let mut parts = network(places.into_values().collect(), lines, points, names)?;
    parts.geography.latitudes = latitudes(&given);
    findings.doubts.extend(describe(&mut parts, described)?);
    findings.doubts.extend(sentence("Left out, as no way leads there", strangers.iter()));
    let unplaced = parts.places.iter().zip(&given).filter(|(_, at)| at.is_none()).map(|(place, _)| place);
    let is_drawn_to_order = given.iter().any(Option::is_some);
    findings.notes.extend(
        sentence("Drawn beside their neighbours, having no position", unplaced).filter(|_| is_drawn_to_order),
    );
    Ok(parts)
}

/// A sentence that lists places, unless there are none. It names none that is secret.
fn sentence<'a>(start: &str, places: impl Iterator<Item = &'a Place>) -> Option<String> {
    let names = listed(places.map(|place| if place.secret { "a secret place" } else { &place.name }));
    (!names.is_empty()).then(|| format!("{start}: {names}."))
}

/// Where a way has a row for each direction, each keeps its own; two that agree are one line.
fn pair_off(lines: Vec<Line>) -> Vec<Line> {
    let way = |line: &Line, from: usize| {
        (line.cells[from], line.cells[1 - from], line.kind, line.name.clone(), line.secret)
    };
    let whole = |line: &Line, from| {
        let figures = (line.length, line.time, line.toll, line.fare);
        (way(line, from), figures, line.terrain, line.closed.clone(), line.one_way)
    };
    let ways: FxHashSet<_> = lines.iter().map(|line| way(line, 0)).collect();
    let wholes: FxHashSet<_> = lines.iter().map(|line| whole(line, 0)).collect();
    let mut kept = FxHashSet::default();
    let paired = lines.into_iter().filter_map(|line| {
        if wholes.contains(&whole(&line, 1)) && !line.directed {
            let is_first = !kept.contains(&whole(&line, 1)) && kept.insert(whole(&line, 0));
            return is_first.then_some(Line { one_way: false, ..line });
        }
        Some(Line { one_way: line.one_way || ways.contains(&way(&line, 1)), ..line })
    });
    paired.collect()
}

fn network(
    places: Vec<String>,
    lines: Vec<Line>,
    points: Vec<Point>,
    mut names: Names,
) -> Result<Parts, Problem> {
    let mut network = Network::new(points);
    network.schematic = true;
    // A place that only secret ways reach is secret too.
    let town = |(cell, name)| Place { kind: PlaceKind::Town, secret: true, ..Place::new(name, CellId(cell)) };
    let mut places: Vec<_> = (0..).zip(places).map(town).collect();
    for (line, cell) in lines.iter().flat_map(|line| line.cells.iter().map(move |cell| (line, cell.index())))
    {
        places[cell].secret &= line.secret;
        places[cell].port |= matches!(line.kind, LineKind::SeaLane | LineKind::River);
    }
    let mut parts = Parts { scale: Scale::stated(Distance::MILE), places, lines, ..Parts::new(network) };
    parts.ground.fill(names.id("cleared")?);
    parts.palette = names.iter().map(crate::vocabulary::described_terrain).collect();
    Ok(parts)
}

/// Adds what a table of places says of them. The ways to a secret place are secret too.
fn describe(parts: &mut Parts, rows: Vec<(CellId, PlaceRow)>) -> Result<Vec<String>, Problem> {
    let mut of_lands = Vec::new();
    for (cell, PlaceRow { place: own, has_kind, land, .. }) in rows {
        let place = &mut parts.places[cell.index()];
        place.kind = if has_kind { own.kind } else { place.kind };
        (place.port, place.secret) = (place.port || own.port, place.secret || own.secret);
        (place.population, place.toll, place.inn) = (own.population, own.toll, own.inn);
        of_lands.extend(land.map(|land| (cell, land)));
    }
    for line in &mut parts.lines {
        line.secret |= line.cells.iter().any(|cell| parts.places[cell.index()].secret);
    }
    if let Layout::Network(network) = &mut parts.layout {
        // A label shows wherever its cell is mentioned, so it must not be a secret name.
        let label = |place: &Place| if place.secret { String::new() } else { place.name.clone() };
        network.names = parts.places.iter().map(label).collect();
    }
    lands::lay(parts, &of_lands)
}

/// Where each place is drawn: where the list says, or else as its ways suggest.
fn points(given: &[Option<Position>], lines: &[Line]) -> Vec<Point> {
    /// Keeps a portal's ends apart in the diagram.
    const SHORTEST: f64 = 0.01;
    const MILES_A_DEGREE: f64 = 69.0;
    let road = |line: &Line| {
        let length =
            line.length.or(line.time.map(|time| time.usual_distance(line.kind == LineKind::SeaLane)));
        (line.cells[0].index(), line.cells[1].index(), length.unwrap_or_default().miles().max(SHORTEST))
    };
    let roads = lines.iter().map(road).collect_vec();
    let narrowing =
        latitudes(given).map_or(1.0, |[top, bottom]| top.midpoint(bottom).to_radians().cos().max(0.1));
    let on_paper = |position: &Option<Position>| match (*position)? {
        Position::Flat(Point { x, y }) => Some(kurbo::Point::new(x, y)),
        Position::Globe(Point { x, y }) => {
            Some(kurbo::Point::new(x * narrowing * MILES_A_DEGREE, -y * MILES_A_DEGREE))
        }
    };
    let points = match given.iter().any(Option::is_some) {
        true => arrange::among(given.iter().map(on_paper).collect(), &roads),
        false => arrange::arrange(given.len(), &roads),
    };
    let round = |number: f64| (number.clamp(-Point::FARTHEST, Point::FARTHEST) * 1000.0).round() / 1000.0;
    points.iter().map(|at| Point::new(round(at.x), round(at.y))).collect()
}

/// The northernmost and the southernmost.
fn latitudes(given: &[Option<Position>]) -> Option<[f64; 2]> {
    let degrees =
        given.iter().filter_map(|it| if let Some(Position::Globe(at)) = it { Some(at.y) } else { None });
    degrees.minmax().into_option().map(|(south, north)| [north, south])
}
