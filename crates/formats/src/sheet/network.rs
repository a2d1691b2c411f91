//! From the rows of lists and the squares of charts to a network of places.

use indexmap::IndexMap;
use rustc_hash::FxHashSet;
use wayfare::Problem;
use wayfare::map::{CellId, Line, LineKind, Network, Parts, Place, PlaceKind, Point, Scale};
use wayfare::spelling::slug;
use wayfare::units::Distance;

use super::arrange::arrange;
use super::fields::plain;
use super::{ColumnRole, Findings, Planned, chart, distances};
use crate::canvas::Names;
use crate::limits::{MOST_SITES, within};
use crate::{Format, Options};

/// A way between two places.
pub(super) struct Leg {
    pub ends: [String; 2],
    pub terrain: String,
    /// It has no cells or terrain yet.
    pub line: Line,
}

impl Leg {
    pub fn check_count(count: usize) -> Result<(), Problem> {
        within(count, MOST_SITES, "rows")
    }
}

pub(super) fn read(tables: &[Planned], options: &Options, findings: &mut Findings) -> Result<Parts, Problem> {
    let (mut places, mut names, mut lines) =
        (IndexMap::<String, String>::new(), Names::default(), Vec::new());
    for table in tables {
        let read = if table.plan.format == Format::Chart { chart::legs } else { distances::legs };
        for Leg { ends, terrain, line } in read(table, options, findings)? {
            let cell = |name: String| {
                let entry = places.entry(slug(&plain(&name)));
                let cell = CellId(entry.index() as u32);
                entry.or_insert(name);
                cell
            };
            let (cells, terrain) = (ends.map(cell).into(), Some(names.id(&terrain)?));
            lines.push(Line { cells, terrain, secret: line.secret || table.is_secret, ..line });
        }
        Leg::check_count(lines.len())?;
    }
    if lines.is_empty() {
        return Err(Problem::new("the list has no distances in it"));
    }
    if lines.iter().all(|line| line.kind == LineKind::Trackless) && names.iter().eq(["grassland"]) {
        let note = "No terrain or kind of way is given, so every way counts as trackless grassland.";
        let is_given =
            findings.columns.iter().any(|it| [ColumnRole::Terrain, ColumnRole::Way].contains(&it.role));
        findings.notes.extend((!is_given).then(|| note.to_owned()));
    }
    network(places.into_values().collect(), pair_off(lines), names)
}

/// Where a way has a row for each direction, each keeps its own; two that agree are one line.
fn pair_off(lines: Vec<Line>) -> Vec<Line> {
    let way = |line: &Line, from: usize| {
        (line.cells[from], line.cells[1 - from], line.kind, line.name.clone(), line.secret)
    };
    let whole =
        |line: &Line, from| (way(line, from), line.length, line.terrain, line.closed.clone(), line.one_way);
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

fn network(places: Vec<String>, lines: Vec<Line>, mut names: Names) -> Result<Parts, Problem> {
    /// Keeps a portal's ends apart in the diagram.
    const SHORTEST: f64 = 0.01;
    let road = |line: &Line| {
        (line.cells[0].index(), line.cells[1].index(), line.length.unwrap_or_default().miles().max(SHORTEST))
    };
    let round = |number: f64| (number.clamp(-Point::FARTHEST, Point::FARTHEST) * 1000.0).round() / 1000.0;
    let points = arrange(places.len(), &lines.iter().map(road).collect::<Vec<_>>());
    let mut network = Network::new(points.iter().map(|at| Point::new(round(at.x), round(at.y))).collect());

    // A place that only secret ways reach is secret too.
    let town = |(cell, name)| Place { kind: PlaceKind::Town, secret: true, ..Place::new(name, CellId(cell)) };
    let mut places: Vec<_> = (0..).zip(places).map(town).collect();
    for (line, cell) in lines.iter().flat_map(|line| line.cells.iter().map(move |cell| (line, cell.index())))
    {
        places[cell].secret &= line.secret;
        places[cell].port |= matches!(line.kind, LineKind::SeaLane | LineKind::River);
    }
    // A label shows wherever its cell is mentioned, so it must not be a secret name.
    network.names =
        places.iter().map(|place| if place.secret { String::new() } else { place.name.clone() }).collect();
    network.schematic = true;

    let mut parts = Parts { scale: Scale::stated(Distance::MILE), places, lines, ..Parts::new(network) };
    parts.ground.fill(names.id("cleared")?);
    parts.palette = names.iter().map(crate::vocabulary::described_terrain).collect();
    Ok(parts)
}
