//! The roads, rivers and other lines that the players know.

use itertools::Itertools;

use super::Knowledge;
use crate::map::{CellId, Line, Map};

/// Their `terrain` is still by the palette of `map`.
pub(super) fn known(map: &Map, knowledge: &Knowledge) -> Vec<Line> {
    let of_line = |(index, line): (usize, &Line)| match (line.secret, knowledge.lines.get(&index)) {
        (false, _) if knowledge.explored.is_none() => vec![whole(line, knowledge)],
        (false, _) => runs(line, knowledge, |cell| knowledge.has_explored(cell)),
        (true, Some(cells)) => runs(line, knowledge, |cell| cells.contains(&cell)),
        (true, None) => Vec::new(),
    };
    map.lines.iter().enumerate().flat_map(of_line).collect()
}

fn whole(line: &Line, knowledge: &Knowledge) -> Line {
    let is_told = !line.closed_secretly && knowledge.explored.is_none();
    Line {
        cells: line.cells.clone(),
        shape: line.shape.clone(),
        length: line.length,
        time: line.time,
        toll: line.toll,
        fare: line.fare,
        deep_from: line.deep_from,
        closed: line.closed.clone().filter(|_| is_told),
        ..of_its_kind(line)
    }
}

/// The stretches of a line whose cells are known.
fn runs(line: &Line, knowledge: &Knowledge, is_known: impl Fn(CellId) -> bool) -> Vec<Line> {
    if !line.cells.is_empty() && line.cells.iter().copied().all(&is_known) {
        return vec![whole(line, knowledge)];
    }
    let runs = (0_u32..).zip(line.cells.iter().copied()).chunk_by(|&(_, cell)| is_known(cell));
    let runs = runs.into_iter().filter(|(is_known, _)| *is_known).map(|(_, run)| run.collect_vec());
    let runs = runs.filter(|run| run.len() > 1).map(|run| Line {
        deep_from: line.deep_from.map(|first| first.saturating_sub(run[0].0)),
        cells: run.into_iter().map(|(_, cell)| cell).collect(),
        ..of_its_kind(line)
    });
    runs.collect()
}

/// What any part of a line tells of it.
fn of_its_kind(line: &Line) -> Line {
    let Line { kind, terrain, directed, one_way, .. } = *line;
    Line { kind, name: line.name.clone(), terrain, directed, one_way, ..Line::default() }
}
