//! The fast searches: to one cell, and to all.

use super::costs::NEVER;
use super::front::Front;
use super::graph::{Direction, Graph};
use super::labels::Labels;
use super::slots::Slot;
use crate::map::CellId;

/// Finds the least cost of each cell in turn, until that `is_enough`. It is told that costs up to a floor are final.
pub(super) fn spread(
    graph: &Graph,
    front: &mut Front,
    from: CellId,
    mut is_enough: impl FnMut(&Labels, u64) -> bool,
) {
    front.start(graph, graph.strips.slot(from), graph.cheap_step);
    while front.queue.floor().is_some_and(|floor| !is_enough(&front.labels, floor)) {
        front.advance(graph, Direction::Forward, |_, cost| cost);
    }
}

/// The cells of a cheapest route to each of many goals, from one spread.
pub(super) fn cheapest_to_each(
    graph: &Graph,
    front: &mut Front,
    from: CellId,
    goals: &[CellId],
) -> Vec<Option<Vec<CellId>>> {
    let mut sought = goals.iter().map(|&goal| graph.strips.slot(goal)).peekable();
    spread(graph, front, from, |labels, floor| {
        while sought.next_if(|&goal| labels.cost(goal) < floor).is_some() {}
        sought.peek().is_none()
    });
    goals.iter().map(|&goal| way_to(graph, &front.labels, from, goal)).collect()
}

/// The cells by which a spread came to `goal`.
pub(super) fn way_to(graph: &Graph, labels: &Labels, from: CellId, goal: CellId) -> Option<Vec<CellId>> {
    let [from, goal] = [from, goal].map(|cell| graph.strips.slot(cell));
    (labels.cost(goal) < NEVER)
        .then(|| trace(graph, labels, Direction::Forward, goal, from).into_iter().rev().collect())
}

/// A cell from which a spread came to this one.
pub(super) fn came_from(graph: &Graph, labels: &Labels, cell: CellId) -> Option<CellId> {
    let (slot, mut found) = (graph.strips.slot(cell), None);
    graph.each_arc(slot, Direction::Backward, |other, cost| {
        found = found.or((labels.cost(other) + cost <= labels.cost(slot)).then_some(other));
    });
    graph.strips.cell(found?)
}

/// The cells of a cheapest route, by A* from both ends.
///
/// Each front leans toward its goal by half the difference of the compass's two estimates, so that both see the
/// same costs on every arc, and they may stop once their floors add up to the best meeting.
pub(super) fn cheapest(
    graph: &Graph,
    fronts: &mut [Front; 2],
    from: CellId,
    to: CellId,
) -> Option<Vec<CellId>> {
    let [forward, backward] = fronts;
    let [from, to] = [from, to].map(|cell| graph.strips.slot(cell));
    let compass = &graph.compass;
    let ends = [from, to].map(|end| compass.locate(end));
    let half_way = compass.between(ends[0], ends[1]);
    forward.start(graph, from, graph.cheap_step / 2);
    backward.start(graph, to, graph.cheap_step / 2);
    let (mut least, mut meeting) = (if from == to { 0 } else { NEVER }, from);
    while let (Some(ahead), Some(behind)) = (forward.queue.floor(), backward.queue.floor())
        && ahead + behind + 2 * half_way.unsigned_abs() < least
    {
        let (direction, front, other) = if forward.queue.len() <= backward.queue.len() {
            (Direction::Forward, &mut *forward, &backward.labels)
        } else {
            (Direction::Backward, &mut *backward, &forward.labels)
        };
        let (start, goal) = (ends[direction as usize], ends[direction.reversed() as usize]);
        front.advance(
            graph,
            direction,
            #[inline(always)]
            |slot, cost| {
                if cost + other.cost(slot) < least {
                    (least, meeting) = (cost + other.cost(slot), slot);
                }
                let here = compass.locate(slot);
                let lean = compass.between(here, goal) - compass.between(here, start) - half_way;
                (cost as i64 + lean).max(0) as u64
            },
        );
    }
    (least < NEVER).then(|| {
        let mut cells = trace(graph, &forward.labels, Direction::Forward, meeting, from);
        cells.reverse();
        cells.extend(&trace(graph, &backward.labels, Direction::Backward, meeting, to)[1..]);
        cells
    })
}

/// The cells from `end` back to where a search began, both included.
fn trace(graph: &Graph, labels: &Labels, direction: Direction, end: Slot, origin: Slot) -> Vec<CellId> {
    let centre = |slot| graph.strips.cell(slot).map(|cell| graph.map.layout.centre(cell)).unwrap_or_default();
    let ends = [end, origin].map(centre);
    // Of equally good ways, the one nearest the straight line is what a person would draw.
    let detour = |slot| ends.iter().map(|end| end.distance(centre(slot))).sum::<f64>();
    let previous = |&slot: &Slot| {
        let mut best = None;
        graph.each_arc(slot, direction.reversed(), |other, cost| {
            let leads_here = labels.cost(other) + cost <= labels.cost(slot);
            if leads_here && best.is_none_or(|best| detour(other) < detour(best)) {
                best = Some(other);
            }
        });
        best
    };
    std::iter::successors(Some(end), previous).filter_map(|slot| graph.strips.cell(slot)).collect()
}
