//! The rows that time the search. Ours is charged for making its `Router`; the peers' graph is free.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use itertools::Itertools;
use wayfare::map::{CellId, Map, Terrain};
use wayfare::route::{Crossing, Mode, Route, Router, SearchOptions, Speed, Traveller, Way};
use wayfare::units::Time;

use crate::MEMORY;
use crate::peers::{Peers, ROUTE_FINDERS, SPREADERS};
use crate::row::{Row, best_time};

/// People on foot, at speeds like the books'. They never rest, so that an arrival is a moving time.
struct Walkers;

impl Traveller for Walkers {
    fn speed(&self, _: Mode, terrain: &Terrain, way: Way) -> Result<Speed, String> {
        let has = |part: &str| terrain.words.iter().any(|word| word.contains(part));
        let [road, trail, trackless] = match () {
            () if terrain.is_water() => return Err("water needs a vessel".into()),
            () if has("mountains") || has("glacier") => [2.25, 1.5, 0.75],
            () if has("swamp") || has("marsh") => [3.0, 2.25, 1.0],
            () if has("forest") || has("hills") || has("desert") => [3.0, 2.25, 1.5],
            () => [3.0, 3.0, 2.25],
        };
        let miles_per_hour = match way {
            Way::Road => road,
            Way::Trail => trail,
            _ => trackless,
        };
        Ok(Speed { miles_per_hour, hours: Time::DAY, drift: 0.0 })
    }

    fn crossing(&self, river: Crossing) -> Result<Time, String> {
        Ok(Time::HOUR.times(if river == Crossing::Stream { 1 } else { 8 }))
    }
}

/// Routes between random cells that are at least half the mainland's width apart.
pub fn long_routes(map: &Map, count: usize, seed: u64) -> Result<Row> {
    let (land, mut rng) = (mainland(map, seed)?, Rng::with_seed(seed));
    let centre = |cell| map.layout.centre(cell);
    let extent = wayfare::map::Rect::around(land.iter().copied().map(centre));
    let pairs = std::iter::repeat_with(|| [(); 2].map(|()| land[rng.usize(..land.len())]));
    let far = |&[from, to]: &[CellId; 2]| centre(from).distance(centre(to)) >= extent.width() / 2.0;
    let pairs = pairs.filter(far).take(count).collect_vec();

    let find = |router: &mut Router, &[from, to]: &[CellId; 2]| -> Option<(Time, usize)> {
        let route: Route = router.route(from, &[to]).ok()?;
        Some((router.arrival(&route), route.steps.len()))
    };
    let (ours, bytes, found) =
        time_ours(map, |router| pairs.iter().map(|pair| find(router, pair)).collect_vec());

    let peers = Peers::new(map, &Walkers)?;
    let times = ROUTE_FINDERS.map(|(name, finder)| {
        let (time, theirs) =
            best_time(|| pairs.iter().map(|[from, to]| finder(&peers, from.0, to.0)).collect_vec());
        for (ours, theirs) in found.iter().zip(theirs) {
            let ((ours, steps), theirs) = ours.zip(theirs).context("a route was not found")?;
            // The peers round each step to a second. On hexes the steps are whole seconds already.
            let allowed = if map.layout.spacing() == 1.0 { 0.01 } else { steps as f64 / 2.0 };
            ensure!((seconds(ours) - f64::from(theirs)).abs() <= allowed, "{name} disagrees about a route");
        }
        Ok((time, name))
    });
    row(ours, bytes, count, times)
}

/// The time to every cell, from random cells.
pub fn every_cell(map: &Map, count: usize, seed: u64) -> Result<Row> {
    let starts = Rng::with_seed(seed).choose_multiple(mainland(map, seed)?, count);
    let far_corner = map.cells().last().context("the map is empty")?;
    let spread = |router: &mut Router, start| router.spread(start, Time::NEVER).arrival(far_corner);
    let (ours, bytes, _) =
        time_ours(map, |router| starts.iter().map(|&start| spread(router, start)).collect_vec());

    let mut router = Router::new(map, Walkers, SearchOptions::default());
    let totals = starts.iter().map(|&start| {
        let spread = router.spread(start, Time::NEVER);
        let times = map.cells().filter_map(|cell| spread.arrival(cell));
        times.fold((0, 0), |(cells, sum), time| (cells + 1, sum + seconds(time).round() as u64))
    });
    let totals = totals.collect_vec();

    let peers = Peers::new(map, &Walkers)?;
    let times = SPREADERS.map(|(name, spreader)| {
        let (time, theirs) = best_time(|| starts.iter().map(|start| spreader(&peers, start.0)).collect_vec());
        ensure!(theirs == totals, "{name} disagrees about the times to every cell");
        Ok((time, name))
    });
    row(ours, bytes, count, times)
}

/// The time that `work` takes with a new router, and the most bytes a cell that it and a copy of the map hold.
fn time_ours<T>(map: &Map, mut work: impl FnMut(&mut Router) -> T) -> (Duration, f64, T) {
    MEMORY.reset_peak_usage();
    let before = MEMORY.current_usage();
    let map = map.parts().clone().build().expect("it was built before");
    let (time, result) = best_time(|| work(&mut Router::new(&map, Walkers, SearchOptions::default())));
    (time, (MEMORY.peak_usage() - before) as f64 / map.ground.len() as f64, result)
}

fn row<const N: usize>(
    ours: Duration,
    bytes: f64,
    count: usize,
    peers: [Result<(Duration, &'static str)>; N],
) -> Result<Row> {
    let (peer, peer_name) = peers.into_iter().process_results(|times| times.min())?.context("no peers")?;
    Ok(Row { ours: ours / count as u32, peer: peer / count as u32, peer_name, bytes_a_cell: Some(bytes) })
}

/// The cells of the largest stretch of land among a few tried.
fn mainland(map: &Map, seed: u64) -> Result<Vec<CellId>> {
    let mut router = Router::new(map, Walkers, SearchOptions::default());
    let lands = Rng::with_seed(seed).choose_multiple(map.cells(), 12).into_iter().map(|start| {
        let spread = router.spread(start, Time::NEVER);
        map.cells().filter(|&cell| spread.arrival(cell).is_some()).collect_vec()
    });
    lands.max_by_key(Vec::len).filter(|land| land.len() > 1).context("the map has no land to walk on")
}

fn seconds(time: Time) -> f64 {
    time.hours() * 3600.0
}
