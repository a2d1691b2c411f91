//! The generator's roads, trails and sea routes, as lines.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use wayfare::Problem;
use wayfare::map::{CellId, Line, LineKind, Parts};

use super::mesh::SHORE;
use super::world::{Route, World};
use crate::canvas::{self, Budget};
use crate::vocabulary;

/// Adds the routes to a map that has its rivers. Gives the cells where a sea route turns up a river, at which
/// travellers must be able to change from ship to boat.
pub(super) fn lay(parts: &mut Parts, world: &World, budget: &mut Budget) -> Result<Vec<CellId>, Problem> {
    let cell = |id: CellId| &world.cells[id.index()];
    let steps = parts.lines.iter().flat_map(|river| river.cells.iter().copied().tuple_windows());
    let rivers: FxHashSet<(CellId, CellId)> = steps.flat_map(|(a, b)| [(a, b), (b, a)]).collect();
    let (mut kinds, mut landings) = (FxHashMap::default(), Vec::new());
    for Route { group, name, cells } in &world.routes {
        let kind =
            *kinds.entry(group).or_insert_with(|| vocabulary::line_kinds(group).next().unwrap_or_default());
        let name = name.clone().filter(|name| !name.starts_with("Unnamed route")).unwrap_or_default();
        let line = Line {
            name: if kind == LineKind::Other { group.clone() } else { name },
            ..Line::new(kind, Vec::new())
        };
        let stored = cells
            .iter()
            .copied()
            .dedup()
            .map(CellId)
            .filter(|id| id.index() < world.cells.len())
            .collect_vec();
        // A route that is drawn by hand stores only the points that were clicked. It keeps to its own side of the shore.
        let clicked: FxHashSet<_> = stored.iter().copied().collect();
        let belongs =
            |id: &CellId| clicked.contains(id) || (kind == LineKind::SeaLane) == (cell(*id).height < SHORE);
        let course = budget.spend(canvas::straightest(&parts.layout, &stored).filter(belongs))?;
        if kind != LineKind::SeaLane {
            parts.lines.extend((!course.is_empty()).then_some(Line { cells: course, ..line }));
            continue;
        }
        let is_inland = |a: CellId, b: CellId| !cell(a).carries_boats() && !cell(b).carries_boats();
        // Two harbours may lie side by side, with the lane straight from one to the other.
        let is_harbour = |id: CellId| parts.layout.neighbours(id).any(|next| cell(next).carries_boats());
        let is_at_sea = |&a: &CellId, &b: &CellId| {
            let are_dry = [a, b].iter().any(|&id| cell(id).height < SHORE && !cell(id).carries_boats());
            !are_dry && (!is_inland(a, b) || is_harbour(a) && is_harbour(b) && !rivers.contains(&(a, b)))
        };
        let stretches =
            course.chunk_by(is_at_sea).filter(|stretch| stretch.len() > 1).map(<[_]>::to_vec).collect_vec();
        // Inland it follows a river, which is linked already unless the route cuts one of its bends.
        let is_shortcut = |&(a, b): &(&CellId, &CellId)| {
            !is_at_sea(a, b) && !rivers.contains(&(*a, *b)) && cell(*a).river > 0 && cell(*b).river > 0
        };
        let downstream = |(&a, &b)| if cell(a).flux <= cell(b).flux { vec![a, b] } else { vec![b, a] };
        let shortcuts = course.iter().tuple_windows().filter(is_shortcut).map(downstream).collect_vec();
        parts.lines.extend(
            shortcuts.into_iter().map(|cells| Line { directed: true, ..Line::new(LineKind::River, cells) }),
        );
        for cells in stretches {
            let ends = [cells[0], cells[cells.len() - 1]]
                .into_iter()
                .filter(|&end| cell(end).river > 0 && cell(end).height >= SHORE);
            landings.extend(ends.filter(|end| course.first() != Some(end) && course.last() != Some(end)));
            parts.lines.push(Line { cells, ..line.clone() });
        }
    }
    Ok(landings)
}
