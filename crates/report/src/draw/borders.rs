//! Where regions' borders run and their names stand, in map units. Drawn maps and the app's canvas share them.

use std::collections::VecDeque;

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::FxHashMap;
use wayfare::map::{CellId, Fog, Layout, Map, Point, Region, RegionId, RegionKind, Terrain};

/// A stretch of border, from one meeting of three regions to the next.
#[derive(Debug, Clone)]
pub struct Border {
    pub kind: RegionKind,
    pub secret: bool,
    pub points: Vec<Point>,
}

/// Where to letter a region's name.
#[derive(Debug, Clone, Copy)]
pub struct RegionName {
    pub region: RegionId,
    pub at: Point,
    /// About how far the region reaches across, by which to tell whether its name fits.
    pub width: f64,
}

/// Each border once, whichever regions share it. A coast needs none, nor does the edge of what is known.
pub fn borders(map: &Map, fog: &Fog) -> Vec<Border> {
    let mut sides = IndexMap::<_, Vec<[Point; 2]>>::new();
    let is_water = |cell| map.terrain(cell).is_some_and(Terrain::is_water);
    let cells = map.cells().filter(|&cell| !map.regions_at(cell).is_empty() && !fog.hides(cell));
    for cell in cells {
        let own = map.regions_at(cell);
        for next in map.neighbours(cell).filter(|&next| map.regions_at(next) != own) {
            // Where both lie in regions, the lower cell speaks for the two.
            if next < cell && !map.regions_at(next).is_empty()
                || fog.hides(next)
                || is_water(cell) != is_water(next)
            {
                continue;
            }
            let Some(side) = shared_side(map, cell, next) else { continue };
            let parted = map.regions_entered(cell, next).chain(map.regions_entered(next, cell));
            let styles = parted.map(|id| map.region(id)).map(|region| (region.secret, region.kind));
            let (zones, owners): (Vec<_>, Vec<_>) = styles.partition(|(_, kind)| *kind == RegionKind::Zone);
            for style in [owners, zones].into_iter().filter_map(|styles| styles.into_iter().min()) {
                sides.entry(style).or_default().push(side);
            }
        }
    }
    // The chief borders are painted last.
    sides.sort_by(|a, _, b, _| b.1.cmp(&a.1));
    let borders = sides.into_iter().flat_map(|((secret, kind), sides)| {
        chains(&sides).into_iter().map(move |corners| Border { kind, secret, points: rounded(&corners) })
    });
    borders.collect()
}

/// The side that two cells have in common. Squares that meet at a corner have none.
pub fn shared_side(map: &Map, a: CellId, b: CellId) -> Option<[Point; 2]> {
    let theirs = map.layout.outline(b);
    let is_shared = |corner: &Point| theirs.iter().any(|other| corner.distance(*other) < 1e-6);
    map.layout.outline(a).into_iter().dedup().filter(is_shared).next_array()
}

/// The sides joined end to end, each chain as far as the next fork.
fn chains(sides: &[[Point; 2]]) -> Vec<Vec<Point>> {
    // The multiplier is odd so that no grid's corners fall where rounding could go either way.
    let key = |point: Point| [point.x, point.y].map(|along| (along * 997.3).round() as i64);
    let mut at_corner = FxHashMap::<_, Vec<usize>>::default();
    for (index, side) in sides.iter().enumerate() {
        side.iter().for_each(|&end| at_corner.entry(key(end)).or_default().push(index));
    }
    let (mut is_used, mut chains) = (vec![false; sides.len()], Vec::new());
    for (first, side) in sides.iter().enumerate() {
        if std::mem::replace(&mut is_used[first], true) {
            continue;
        }
        let mut chain = side.to_vec();
        for _ in 0..2 {
            while let Some(end) = chain.last().map(|&end| key(end))
                && let [a, b] = at_corner[&end][..]
                && let Some(next) = [a, b].into_iter().find(|&next| !is_used[next])
            {
                is_used[next] = true;
                chain.push(sides[next][usize::from(key(sides[next][0]) == end)]);
            }
            chain.reverse();
        }
        chains.push(chain);
    }
    chains
}

/// A line through the middles of the sides, with its bends cut, so that hexes leave no saw teeth.
fn rounded(corners: &[Point]) -> Vec<Point> {
    let cut = |points: &[Point], shares: &[f64]| {
        let between =
            points.iter().tuple_windows().flat_map(|(a, b)| shares.iter().map(|&share| a.towards(*b, share)));
        points.first().copied().into_iter().chain(between).chain(points.last().copied()).collect_vec()
    };
    cut(&cut(corners, &[0.5]), &[0.25, 0.75])
}

/// The regions' names: lands first, and the larger before the smaller.
pub fn region_names(map: &Map) -> Vec<RegionName> {
    if map.regions.is_empty() {
        return Vec::new();
    }
    let (spacing, mut depths) = (map.layout.spacing(), vec![0; map.ground.len()]);
    let ranked = (0..).map(RegionId).zip(&map.regions);
    let ranked = ranked.sorted_by_key(|(_, region)| (region.kind, std::cmp::Reverse(region.cells.len())));
    let name = |(id, region): (RegionId, &Region)| RegionName {
        region: id,
        at: region.at.unwrap_or_else(|| middle(map, region, &mut depths)),
        width: if map.is_bare() { f64::INFINITY } else { (region.cells.len() as f64).sqrt() * spacing },
    };
    ranked.map(name).collect()
}

/// The centre of the cell that lies deepest inside, as the mean of a crescent's cells is outside it.
/// `depths` is room to work in, by cell, and is left all zero.
fn middle(map: &Map, region: &Region, depths: &mut [u32]) -> Point {
    const UNREACHED: u32 = u32::MAX;
    let centres = region.cells.iter().map(|&cell| map.layout.centre(cell));
    let mean =
        centres.zip(1..).fold(Point::default(), |mean, (at, count)| mean.towards(at, 1.0 / f64::from(count)));
    if map.is_bare() {
        return mean;
    }
    region.cells.iter().for_each(|cell| depths[cell.index()] = UNREACHED);
    let most_sides = region.cells.iter().map(|&cell| map.layout.neighbours(cell).count()).max().unwrap_or(0);
    let is_at_edge = |&cell: &CellId| {
        let on_rim =
            matches!(map.layout, Layout::Grid(_)) && map.layout.neighbours(cell).count() < most_sides;
        on_rim || map.layout.neighbours(cell).any(|next| depths[next.index()] == 0)
    };
    let mut queue: VecDeque<_> = region.cells.iter().copied().filter(is_at_edge).collect();
    queue.iter().for_each(|cell| depths[cell.index()] = 1);
    while let Some(cell) = queue.pop_front() {
        for next in map.layout.neighbours(cell) {
            if depths[next.index()] == UNREACHED {
                depths[next.index()] = depths[cell.index()] + 1;
                queue.push_back(next);
            }
        }
    }
    let deepest = region.cells.iter().max_set_by_key(|cell| depths[cell.index()]);
    region.cells.iter().for_each(|cell| depths[cell.index()] = 0);
    let deepest = deepest.into_iter().map(|&cell| map.layout.centre(cell));
    deepest.min_by(|a, b| a.distance(mean).total_cmp(&b.distance(mean))).unwrap_or(mean)
}
