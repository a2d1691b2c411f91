//! Positions for places of which only the distances between are known, so that they can be drawn.
//!
//! Every place is set at its distance by road from a few landmarks and from its neighbours, as nearly as
//! a plane allows (stress majorization). The work grows with the count of places, not with its square.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::f64::consts::TAU;

use kurbo::{Point, Rect, Vec2};

const LANDMARKS: usize = 24;
/// The most rounds of settling, and the fewest. A diagram of thousands of places shows no detail, and gets by on few.
const ROUNDS: (usize, usize) = (60, 8);
/// The moves of one place that are worth making in all.
const MOVES: usize = 60_000;

/// For each place, its neighbours and how far off they are.
type Roads = Vec<Vec<(usize, f64)>>;

/// A point for each of `count` places, in the unit of the lengths of `roads`.
pub(super) fn arrange(count: usize, roads: &[(usize, usize, f64)]) -> Vec<Point> {
    let mut near: Roads = vec![Vec::new(); count];
    for &(from, to, length) in roads {
        near[from].push((to, length));
        near[to].push((from, length));
    }
    let usual = roads.iter().map(|road| road.2).sum::<f64>() / roads.len().max(1) as f64;
    let mut points = vec![Point::ZERO; count];
    let mut local = vec![None; count];
    let mut left = 0.0;
    for start in 0..count {
        if local[start].is_some() {
            continue;
        }
        // Places that no road joins are set side by side.
        let (members, within) = component(&near, start, &mut local);
        let settled = settle(&within);
        let bounds =
            settled.iter().fold(Rect::from_points(settled[0], settled[0]), |all, &at| all.union_pt(at));
        for (member, at) in members.into_iter().zip(settled) {
            points[member] = at + Vec2::new(left - bounds.x0, -bounds.y0);
        }
        left += bounds.width() + usual;
    }
    // Pages and screens are wider than they are tall.
    if points.iter().any(|at| at.y > left) {
        points.iter_mut().for_each(|at| *at = Point::new(at.y, at.x));
    }
    points
}

/// As [`arrange`], where some places have their points already. Each of the others goes beside those that it is joined to.
pub(super) fn among(mut points: Vec<Option<Point>>, roads: &[(usize, usize, f64)]) -> Vec<Point> {
    let mut near = vec![Vec::new(); points.len()];
    for &(from, to, _) in roads {
        near[from].push(to);
        near[to].push(from);
    }
    let known = points.iter().flatten().map(|&at| Rect::from_points(at, at));
    let bounds = known.clone().reduce(|all, one| all.union(one)).unwrap_or_default();
    let gap = Some(bounds.size().max_side()).filter(|&side| side > 0.0).unwrap_or(1.0)
        / (known.count() as f64).sqrt()
        / 2.0;
    let mut queue: VecDeque<_> = (0..points.len()).filter(|&place| points[place].is_some()).collect();
    for stranded in 0..=points.len() {
        while let Some(place) = queue.pop_front() {
            for &other in &near[place] {
                if points[other].is_none() {
                    let around: Vec<_> = near[other].iter().filter_map(|&it| points[it]).collect();
                    let middle = around.iter().map(|at| at.to_vec2()).sum::<Vec2>() / around.len() as f64;
                    let aside =
                        Vec2::from_angle(other as f64 * TAU * 0.382) * gap / around.len().pow(2) as f64;
                    points[other] = Some((middle + aside).to_point());
                    queue.push_back(other);
                }
            }
        }
        // Places that no road joins to a known one go in a row beneath the rest.
        if points.get(stranded) == Some(&None) {
            points[stranded] =
                Some(Point::new(bounds.x0 + gap * (stranded % 8) as f64, bounds.y1 + 2.0 * gap));
            queue.push_back(stranded);
        }
    }
    points.into_iter().flatten().collect()
}

/// The places joined to `start`, and their roads with the places numbered afresh.
fn component(near: &Roads, start: usize, local: &mut [Option<usize>]) -> (Vec<usize>, Roads) {
    let (mut members, mut within) = (vec![start], Roads::new());
    local[start] = Some(0);
    while let Some(&place) = members.get(within.len()) {
        let renumber = |&(other, length): &(usize, f64)| {
            let number = local[other].get_or_insert_with(|| {
                members.push(other);
                members.len() - 1
            });
            (*number, length)
        };
        within.push(near[place].iter().map(renumber).collect());
    }
    (members, within)
}

fn settle(near: &Roads) -> Vec<Point> {
    let landmarks = landmarks(near);
    let from = |landmark: usize, place: usize| landmarks[landmark.min(landmarks.len() - 1)].1[place];
    // The nudge parts places that are equally far from everything.
    let nudge = |place: usize| Vec2::from_angle(place as f64 * TAU * 0.382) * near[place][0].1 * 0.1;
    let start =
        |place| Point::new(from(1, place) - from(2, place), from(3, place) - from(4, place)) + nudge(place);
    let mut points: Vec<Point> = (0..near.len()).map(start).collect();
    for _ in 0..(MOVES / near.len()).clamp(ROUNDS.1, ROUNDS.0) {
        for place in 0..near.len() {
            let far = landmarks.iter().map(|(landmark, distances)| (*landmark, distances[place]));
            let (mut sum, mut weights) = (Vec2::ZERO, 0.0);
            for (other, length) in near[place].iter().copied().chain(far).filter(|(other, _)| *other != place)
            {
                let apart = points[place] - points[other];
                let wanted = points[other] + apart * (length / apart.length().max(f64::EPSILON));
                let weight = (length * length).recip();
                sum += wanted.to_vec2() * weight;
                weights += weight;
            }
            points[place] = (sum / weights).to_point();
        }
    }
    points
}

/// Places far apart, each with its distance to every place.
fn landmarks(near: &Roads) -> Vec<(usize, Vec<f64>)> {
    let mut nearest = vec![f64::INFINITY; near.len()];
    let next = |_| {
        let landmark = (0..near.len()).max_by(|&a, &b| nearest[a].total_cmp(&nearest[b])).unwrap_or(0);
        let distances = distances(near, landmark);
        nearest.iter_mut().zip(&distances).for_each(|(least, distance)| *least = least.min(*distance));
        (landmark, distances)
    };
    (0..LANDMARKS.min(near.len())).map(next).collect()
}

fn distances(near: &Roads, start: usize) -> Vec<f64> {
    let mut best = vec![f64::INFINITY; near.len()];
    best[start] = 0.0;
    // Positive floats are in the same order as their bits.
    let mut queue = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((bits, place))) = queue.pop() {
        let so_far = f64::from_bits(bits);
        if so_far > best[place] {
            continue;
        }
        for &(other, length) in &near[place] {
            if so_far + length < best[other] {
                best[other] = so_far + length;
                queue.push(Reverse((best[other].to_bits(), other)));
            }
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn distances_that_fit_a_plane_are_kept() {
        let roads =
            [(0, 1, 30.0), (1, 2, 40.0), (2, 3, 30.0), (3, 0, 40.0), (0, 2, 50.0), (1, 3, 50.0), (4, 5, 9.0)];
        let points = arrange(6, &roads);
        for (from, to, length) in roads {
            assert!((points[from].distance(points[to]) - length).abs() < 0.5, "{points:?}");
        }
        assert!(points[..4].iter().all(|at| at.x < points[4].x.min(points[5].x)));
    }

    #[test]
    fn the_spokes_of_a_hub_fan_out() {
        let points = arrange(7, &(1..7).map(|spoke| (0, spoke, 10.0)).collect::<Vec<_>>());
        for (index, at) in points.iter().enumerate() {
            assert!(points[..index].iter().all(|other| other.distance(*at) > 5.0), "{points:?}");
        }
    }
}
