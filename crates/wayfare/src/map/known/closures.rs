//! The closures that the players know.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::Knowledge;
use crate::map::{CellId, Closure, Line, Map, Place};

/// The open closures, but for where one would point to a secret. A party that maps as it goes is told of none.
pub(super) fn known(map: &Map, knowledge: &Knowledge, places: &[Place], lines: &[Line]) -> Vec<Closure> {
    if map.closures.is_empty() || knowledge.explored.is_some() {
        return Vec::new();
    }
    let unknown_cells = &(&cells_of(&map.places, &map.lines) - &cells_of(places, lines))
        | &(&map.secret_cells.iter().copied().collect() - &knowledge.cells);
    let unknown_steps = &steps_of(&map.lines) - &steps_of(lines);
    let known = map.closures.iter().filter(|closure| !closure.secret).map(|closure| {
        let plain: FxHashSet<_> = closure.cells.iter().filter(|cell| !unknown_cells.contains(cell)).collect();
        // A gap in a row of crosses would point to the secret as well as a lone cross does.
        let is_shown =
            |cell: &CellId| plain.contains(cell) || map.neighbours(*cell).any(|next| plain.contains(&next));
        let is_plain = |step: &[CellId; 2]| {
            !unknown_steps.contains(&in_order(*step)) && !step.iter().any(|end| unknown_cells.contains(end))
        };
        Closure {
            name: closure.name.clone(),
            cells: closure.cells.iter().copied().filter(is_shown).collect(),
            steps: closure.steps.iter().copied().filter(is_plain).collect(),
            seasons: closure.seasons.clone(),
            secret: false,
        }
    });
    known.filter(|closure| !(closure.cells.is_empty() && closure.steps.is_empty())).collect()
}

fn cells_of(places: &[Place], lines: &[Line]) -> FxHashSet<CellId> {
    places.iter().map(|place| place.cell).chain(lines.iter().flat_map(|line| line.cells.clone())).collect()
}

fn steps_of(lines: &[Line]) -> FxHashSet<[CellId; 2]> {
    let steps = lines.iter().flat_map(|line| line.cells.iter().copied().tuple_windows());
    steps.map(|(from, to)| in_order([from, to])).collect()
}

fn in_order([from, to]: [CellId; 2]) -> [CellId; 2] {
    [from.min(to), from.max(to)]
}
