//! The fast searches: to one cell, and to all.

use super::costs::NEVER;
use super::front::Front;
use super::graph::{Direction, Graph};
use super::labels::Labels;
use super::slots::Slot;
use crate::map::CellId;

/// Finds the least cost of every cell that costs no more than `limit`. Other cells are left above it.
pub(super) fn spread(graph: &Graph, front: &mut Front, from: CellId, limit: u64) {
    front.start(graph, graph.strips.slot(from), graph.cheap_step);
    while front.queue.floor().is_some_and(|floor| floor <= limit) {
        front.advance(graph, Direction::Forward, |_, cost| cost);
    }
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
pub(super) fn trace(
    graph: &Graph,
    labels: &Labels,
    direction: Direction,
    end: Slot,
    origin: Slot,
) -> Vec<CellId> {
    let centre = |slot| graph.strips.cell(slot).map(|cell| graph.layout.centre(cell)).unwrap_or_default();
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
