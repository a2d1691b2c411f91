//! Turns lines traced on a picture into a network: they join where they cross or meet, and at places near them.

use itertools::Itertools;
use rstar::primitives::{GeomWithData, Line as Segment};
use rstar::{PointDistance, RTree, RTreeObject};
use wayfare::Problem;
use wayfare::map::{CellId, Line, Point};
use wayfare::units::{Distance, Num};

use crate::limits::{MOST_SITES, MOST_STEPS, within};

/// A straight piece of a traced line, with the index of that line and its own index in it.
type Piece = GeomWithData<Segment<[f64; 2]>, (usize, usize)>;

/// Where a junction lies on a line.
#[derive(Clone, Copy)]
struct Cut {
    piece: usize,
    /// How far along the piece.
    along: f64,
    /// How far the junction is from the line.
    gap: f64,
    cell: CellId,
}

/// Adds the junctions of `traced` to `points`, and gives the stretches between them. A traced line has a shape and no cells.
pub(super) fn join(points: &mut Vec<Point>, traced: &[Line], reach: f64) -> Result<Vec<Line>, Problem> {
    let pieces = traced.iter().enumerate().flat_map(|(line, traced)| {
        let ends = traced.shape.iter().map(|&point| xy(point)).tuple_windows();
        ends.enumerate().map(move |(piece, (from, to))| Piece::new(Segment::new(from, to), (line, piece)))
    });
    let pieces = pieces.collect_vec();
    let tree = RTree::bulk_load(pieces.clone());
    let mut work = 0;
    let mut count_work = || {
        work += 1;
        within(work, 5 * MOST_STEPS, "traced lines on top of one another")
    };

    let mut junctions = RTree::bulk_load(points.iter().map(|&point| xy(point)).collect());
    let mut add = |at: [f64; 2]| {
        if junctions.locate_within_distance(at, reach * reach).next().is_none() {
            junctions.insert(at);
            points.push(Point::new(at[0], at[1]));
        }
        within(points.len(), MOST_SITES, "junctions")
    };
    traced
        .iter()
        .flat_map(|line| line.shape.first().into_iter().chain(line.shape.last()))
        .try_for_each(|&end| add(xy(end)))?;
    for piece in &pieces {
        for other in tree.locate_in_envelope_intersecting(&piece.envelope()) {
            count_work()?;
            let next = (piece.data.0, piece.data.1 + 1);
            if let Some(at) = crossing(piece.geom(), other.geom()).filter(|_| other.data > next) {
                add(at)?;
            }
        }
    }

    let mut cuts = vec![Vec::new(); traced.len()];
    for (cell, &junction) in (0..).map(CellId).zip(points.iter()) {
        let at = xy(junction);
        // The margin keeps rounding from parting a line from the junction that its end was merged into.
        let near = tree
            .locate_within_distance(at, reach * reach * 1.001)
            .sorted_by_key(|piece| piece.data)
            .collect_vec();
        near.iter().try_for_each(|_| count_work())?;
        let stays_near = |a: &&Piece, b: &&Piece| {
            b.data == (a.data.0, a.data.1 + 1) && a.geom().to.distance_2(&at) <= reach * reach
        };
        for pass in near.chunk_by(stays_near) {
            let cut = |piece: &&Piece| {
                let foot = piece.geom().nearest_point(&at);
                Cut {
                    piece: piece.data.1,
                    along: foot.distance_2(&piece.geom().from),
                    gap: foot.distance_2(&at),
                    cell,
                }
            };
            cuts[pass[0].data.0].extend(pass.iter().map(cut).min_by(|a, b| a.gap.total_cmp(&b.gap)));
        }
    }
    Ok(traced.iter().zip(cuts).flat_map(|(line, cuts)| stretches(line, cuts, points)).collect())
}

fn stretches(line: &Line, mut cuts: Vec<Cut>, points: &[Point]) -> Vec<Line> {
    cuts.sort_by(|a, b| a.piece.cmp(&b.piece).then(a.along.total_cmp(&b.along)));
    if let [only] = cuts[..] {
        return vec![Line { cells: vec![only.cell], deep_from: line.deep_from.map(|_| 0), ..line.clone() }];
    }
    let bare = Line { shape: Vec::new(), ..line.clone() };
    let stretch = |(from, to): (&Cut, &Cut)| {
        let bends = line.shape[from.piece + 1..=to.piece].iter().copied();
        let shape = [points[from.cell.index()]].into_iter().chain(bends).chain([points[to.cell.index()]]);
        let deep_from = line.deep_from.filter(|&deep| deep as usize <= from.piece + 1).map(|_| 0);
        Line { cells: vec![from.cell, to.cell], shape: shape.dedup().collect(), deep_from, ..bare.clone() }
    };
    let mut stretches = cuts.iter().tuple_windows().map(stretch).collect_vec();
    let drawn = |line: &Line| line.shape.iter().tuple_windows().map(|(a, b)| a.distance(*b)).sum::<f64>();
    let sizes = stretches.iter().map(drawn).collect_vec();
    let [tolls, fares] = [line.toll, line.fare].map(|price| price.map(|price| price.shared(&sizes)));
    for (index, stretch) in stretches.iter_mut().enumerate() {
        stretch.time = line.time.map(|time| time.share(Num::near(sizes[index] / sizes.iter().sum::<f64>())));
        [stretch.toll, stretch.fare] = [&tolls, &fares].map(|shares| Some(shares.as_ref()?[index]));
    }
    if let Some(mut left) = line.length {
        // A stated length is shared out so that the parts add up to it exactly.
        let (whole, all) = (left.nanometres() as f64, stretches.iter().map(drawn).sum::<f64>());
        let last = stretches.len().saturating_sub(1);
        for (index, stretch) in stretches.iter_mut().enumerate() {
            let share = Distance::from_nanometres((whole * drawn(stretch) / all) as i64).min(left);
            stretch.length = Some(if index == last { left } else { share });
            left -= share;
        }
    }
    stretches
}

fn crossing(a: &Segment<[f64; 2]>, b: &Segment<[f64; 2]>) -> Option<[f64; 2]> {
    let [a, b] = [a, b].map(|ends| kurbo::Line::new((ends.from[0], ends.from[1]), (ends.to[0], ends.to[1])));
    let hit = *kurbo::PathSeg::Line(a).intersect_line(b).first()?;
    let at = a.p0.lerp(a.p1, hit.segment_t);
    at.is_finite().then_some([at.x, at.y])
}

fn xy(point: Point) -> [f64; 2] {
    [point.x, point.y]
}
