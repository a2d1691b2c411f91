//! The roads, trails and rivers of a hex key.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use wayfare::Problem;
use wayfare::map::{CellId, Grid, Line, LineKind, Parts};

use super::ColumnRole::*;
use super::columns::Columns;
use super::fields::WayField;
use super::table::Row;
use crate::canvas::{self, Position};
use crate::vocabulary::{self, Words};

/// The points of the compass, clockwise from north.
const COMPASS: [[&str; 2]; 8] = [
    ["n", "north"],
    ["ne", "northeast"],
    ["e", "east"],
    ["se", "southeast"],
    ["s", "south"],
    ["sw", "southwest"],
    ["w", "west"],
    ["nw", "northwest"],
];

/// A way through one hex.
pub(super) struct HexWay {
    at: Position,
    kind: LineKind,
    name: String,
    pub secret: bool,
    deep: bool,
    /// Where it leads, if the key says: points of the compass, or hex numbers.
    exits: Vec<String>,
}

/// Whether a field such as `road, river` names only ways, and so no place.
pub(super) fn is_only_ways(field: &str) -> bool {
    vocabulary::line_kinds(field).any(LineKind::has_effect) && vocabulary::is_only_way(field)
}

pub(super) fn of_row(columns: &Columns, row: &Row, at: Position) -> Vec<HexWay> {
    let mut ways = Vec::new();
    for column in &columns.all {
        let field = row.get(column.index);
        if field.is_empty()
            || !(matches!(column.role, Way | Road | Trail | River)
                || column.role == Place && is_only_ways(field))
        {
            continue;
        }
        let (exits, usual) = (exits(field), column.line_kind());
        let pieces =
            if exits.is_empty() { field.split([',', ';', '/', '&', '+']).collect() } else { vec!["yes"] };
        for piece in pieces.into_iter().flat_map(|piece| piece.split(" and ")).map(str::trim) {
            let WayField { kind, name, secret } = WayField::read(piece, usual);
            let Some(kind) = kind.filter(|&kind| kind != LineKind::Trackless) else { continue };
            let secret = secret || vocabulary::mentions_secrecy(&column.heading);
            let deep = Words::of(piece).has("deep major great navigable wide");
            // `ford` in a column of rivers is both.
            let beneath =
                usual.filter(|_| matches!(kind, LineKind::Bridge | LineKind::Ford | LineKind::Ferry));
            let way = |kind| HexWay { at, kind, name: name.clone(), secret, deep, exits: exits.clone() };
            ways.extend(beneath.into_iter().chain([kind]).dedup().map(way));
        }
    }
    ways
}

/// The parts of a field such as `N-SE` or `0102, 0201`. A lone `N` is no.
fn exits(field: &str) -> Vec<String> {
    let field = field.to_lowercase().replace("th-e", "the").replace("th-w", "thw");
    let parts = field
        .split(|c: char| !c.is_alphanumeric() && c != '.')
        .filter(|part| !["", "to", "and"].contains(part));
    let parts = parts.map(String::from).collect_vec();
    let is_exit = |part: &String| {
        COMPASS.as_flattened().contains(&&**part) || super::hex_numbers::style(part).is_some()
    };
    if parts != ["n"] && parts.iter().all(is_exit) { parts } else { Vec::new() }
}

/// The cells that an exit could mean: one, or two where the compass points at a corner.
fn beyond(grid: &Grid, cell: CellId, exit: &str) -> Vec<CellId> {
    let Some(point) = COMPASS.iter().position(|names| names.contains(&exit)) else {
        return grid.labels.read(exit).and_then(|(column, row)| grid.cell(column, row)).into_iter().collect();
    };
    let ((column, row), (sine, cosine)) = (grid.position(cell), (point as f64 * 45.0).to_radians().sin_cos());
    let towards = |&(across, down): &(i32, i32)| {
        let (here, there) = (grid.centre(cell), grid.centre_of(column + across, row + down));
        (((there.x - here.x) * sine - (there.y - here.y) * cosine) / here.distance(there) * 100.0).round()
            as i32
    };
    let nearest = grid.offsets(column, row).iter().copied().max_set_by_key(towards);
    nearest.into_iter().filter_map(|(across, down)| grid.cell(column + across, row + down)).collect()
}

/// Links each hex that has a way, by its own column or by its terrain's name, to the like hexes around it.
pub(super) fn lay(parts: &mut Parts, grid: &Grid, ways: &[HexWay]) -> Result<(), Problem> {
    let cell = |way: &HexWay| grid.cell(way.at.0, way.at.1).unwrap_or_default();
    let line = |way: &HexWay, cells| Line {
        name: way.name.clone(),
        secret: way.secret,
        deep_from: (way.deep && way.kind == LineKind::River).then_some(0),
        ..Line::new(way.kind, cells)
    };
    let painted = canvas::painted_kinds(parts, |_| true);
    for kind in [LineKind::Road, LineKind::Trail, LineKind::River, LineKind::SeaLane] {
        // An open row speaks for a hex before a secret one does.
        let of_kind = ways.iter().filter(|way| way.kind == kind).sorted_by_key(|way| !way.secret);
        let keyed: FxHashMap<_, _> = of_kind.map(|way| (cell(way), way)).collect();
        let is_painted = kind != LineKind::SeaLane && painted.iter().any(|kinds| kinds.contains(&kind));
        if keyed.is_empty() && !is_painted {
            continue;
        }
        let has_way = |at: CellId| {
            keyed.contains_key(&at) || is_painted && canvas::carries(&painted, parts.ground[at.index()], kind)
        };
        let is_free = |at: CellId| has_way(at) && keyed.get(&at).is_none_or(|way| way.exits.is_empty());
        let mut lines = canvas::link(&parts.layout, kind, is_free)?;
        for link in &mut lines {
            let ends = link.cells.iter().filter_map(|at| keyed.get(at)).collect_vec();
            link.name = ends.iter().map(|way| &way.name).all_equal_value().ok().cloned().unwrap_or_default();
            link.secret = ends.iter().any(|way| way.secret);
            link.deep_from =
                (kind == LineKind::River && !ends.is_empty() && ends.iter().all(|way| way.deep)).then_some(0);
        }
        let led = ways
            .iter()
            .filter(|way| way.kind == kind)
            .flat_map(|way| way.exits.iter().map(move |exit| (way, exit)));
        let led = led.flat_map(|(way, exit)| {
            let cells = beyond(grid, cell(way), exit);
            let is_sure = cells.len() == 1;
            cells
                .into_iter()
                .filter(move |&next| is_sure || has_way(next))
                .map(move |next| (way, [cell(way), next]))
        });
        let led = led.unique_by(|(_, [a, b])| (*a.min(b), *a.max(b)));
        lines.extend(led.map(|(way, ends)| line(way, canvas::straightest(&parts.layout, &ends).collect())));
        parts.lines.extend(lines);
    }
    let crossings =
        ways.iter().filter(|way| matches!(way.kind, LineKind::Bridge | LineKind::Ford | LineKind::Ferry));
    parts.lines.extend(crossings.map(|way| line(way, vec![cell(way)])));
    Ok(())
}
