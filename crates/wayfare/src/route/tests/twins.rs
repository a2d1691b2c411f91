//! The searches against plain ones, on random maps.

use pathfinding::prelude::dijkstra_all;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use rustc_hash::FxHashMap;

use super::*;
use crate::map::{
    Closure, Grid, Line, LineKind, Network, Parity, Parts, Place, Point, Region, RegionId, RegionKind,
    Seasons, TerrainId, Tiling,
};
use crate::route::costs::NEVER;
use crate::route::country::mark;

const WORDS: [&str; 5] = ["grassland", "forest", "hills", "sea", "lake"];

/// The same cells as a network, each moved a little.
fn shaken(grid: &Grid, size: u32) -> Network {
    let cells = || (0..size).map(CellId);
    let moved = |cell: CellId| {
        let (centre, turn) = (grid.centre(cell), f64::from(cell.0 * cell.0));
        Point::new(centre.x + 0.45 * turn.sin(), centre.y + 0.45 * turn.cos())
    };
    let neighbours = cells().map(|cell| grid.neighbours(cell)).collect();
    Network::of_cells(cells().map(moved).collect(), neighbours, <_>::default())
}

/// A walk from a cell, which now and then jumps.
fn wander(grid: &Grid, size: u32, turns: &[u32]) -> Vec<CellId> {
    let next = |cell: &mut CellId, &turn: &u32| {
        let near = grid.neighbours(*cell).nth(turn as usize % 5).unwrap_or(*cell);
        *cell = if turn % 23 == 0 { CellId(turn % size) } else { near };
        Some(*cell)
    };
    turns.iter().scan(CellId(turns[0] % size), next).collect()
}

prop_compose! {
    fn maps(side: i32)(
        tiling in select(vec![Tiling::FlatHexes, Tiling::PointyHexes, Tiling::Squares]),
        (odd, network) in (any::<bool>(), prop::bool::weighted(0.25)),
        (first, columns, rows) in (-2..2, 1..side, 1..side),
        ground in vec(select(vec![0, 0, 0, 1, 1, 2, 3, 3, 4, u16::MAX]), (side * side) as usize),
        lines in vec((0..20_usize, vec(0..1000_u32, 1..9), 0..16_u32), 0..9),
        closed in vec(vec(0..1000_u32, 2), 0..4),
        ports in vec(0..1000_u32, 0..6),
    ) -> Map {
        use LineKind::*;
        let grid = Grid::new(tiling, first..=first + columns, 0..=rows).unwrap();
        let grid = Grid { pushed: if odd { Parity::Odd } else { Parity::Even }, ..grid };
        let size = grid.columns * grid.rows;
        let mut parts = if network { Parts::new(shaken(&grid, size)) } else { Parts::new(grid.clone()) };
        parts.palette = WORDS.map(Terrain::word).into();
        parts.ground = ground[..size as usize].iter().copied().map(TerrainId).collect();
        parts.ground[0] = TerrainId(0);
        for (kind, turns, flags) in lines {
            let rare = [SeaLane, Bridge, Ferry, Portal, Trackless];
            let kind = rare.get(kind).copied().unwrap_or([Road, Trail, River][kind % 3]);
            let (deep_from, closed) = ((flags > 8).then_some(2), (flags == 3).then_some(Seasons::ALWAYS));
            let line = Line::new(kind, wander(&grid, size, &turns));
            let time = (flags % 4 == 1).then(|| format!("{flags} hours").parse().unwrap());
            parts.lines.push(Line { directed: flags % 2 == 0, deep_from, closed, time, ..line });
        }
        for turns in closed {
            let cells = wander(&grid, size, &turns);
            let (cells, steps) = if turns[1] % 3 == 0 { (cells, vec![]) } else { (vec![], vec![[cells[0], cells[1]]]) };
            parts.closures.push(Closure { cells, steps, ..<_>::default() });
        }
        let corner = (0..size).map(CellId).filter(|cell| cell.0 % grid.columns < 3 && cell.0 < size / 2);
        parts.regions.push(Region::new("Corner", RegionKind::Land, corner.collect()));
        let ports = ports.iter().map(|port| CellId(port % size)).chain([CellId(0)]);
        let ports = ports.filter(|cell| parts.ground[cell.index()] != TerrainId::HOLE);
        parts.places = ports.map(|cell| Place { port: true, ..Place::new("", cell) }).collect();
        parts.build().unwrap()
    }
}

/// The least cost of each cell, by a textbook search over the steps one at a time.
fn plain_costs(world: &World, measure: Measure, start: CellId) -> FxHashMap<CellId, u64> {
    let costs = world.costs(measure, Time::ZERO);
    let onward = |&cell: &CellId| {
        let steps = world.country.steps(cell, Mode::Own);
        steps.map(|step| (step.to, costs.step(&step))).filter(|(_, cost)| *cost < NEVER).collect_vec()
    };
    dijkstra_all(&start, onward)
        .into_iter()
        .map(|(cell, (_, cost))| (cell, cost))
        .chain([(start, 0)])
        .collect()
}

/// Where the party is, what carries it, and where its boat lies.
type Situation = (CellId, Mode, Option<CellId>);

/// Fares by the mile, and tolls here and there.
fn price_of(step: &Step) -> u64 {
    let fare =
        if matches!(step.mode, Mode::HiredBoat | Mode::HiredShip) { step.length().miles() as u64 } else { 0 };
    fare + step.line.map_or(0, |line| u64::from(line % 3)) + u64::from(step.to.0 % 5 == 1) * 4
}

/// Each price and arrival that no other beats in every situation, by trying each move over and over until none helps.
fn exhaustive_arrivals(
    world: &World,
    outset: Outset,
    price_of: fn(&Step) -> u64,
) -> FxHashMap<Situation, Vec<(u64, Time)>> {
    let (country, options) = (&world.country, &world.options);
    let mut best: FxHashMap<_, Vec<_>> = FxHashMap::default();
    let mut pending = vec![((outset.cell, Mode::Own, outset.boat), 0, outset.moment)];
    while let Some((situation @ (cell, mode, boat), paid, now)) = pending.pop() {
        let known = best.entry(situation).or_default();
        if known.iter().any(|&(price, moment)| price <= paid && moment <= now) {
            continue;
        }
        known.push((paid, now));
        let at_port = country.is(cell, mark::PORT);
        if mode == Mode::Own {
            let boarding =
                [(Mode::Boat, boat == Some(cell)), (Mode::HiredBoat, at_port), (Mode::HiredShip, at_port)];
            let allowed =
                boarding.into_iter().filter(|&(mode, here)| here && (mode == Mode::Boat || options.hire));
            pending.extend(allowed.map(|(mode, _)| ((cell, mode, boat), paid, now)));
        } else if at_port || (mode == Mode::Boat && !country.is_water(cell)) {
            pending.push(((cell, Mode::Own, boat), paid, now));
        }
        for step in country.steps(cell, mode).filter(|step| country.shut(step, None).is_none()) {
            let Some(timing) = world.costs(Measure::Time, now).by_the_clock(&step, now) else { continue };
            let beached = mode != Mode::Own && step.line.is_none() && !country.is_water(step.to);
            // A boat run ashore is given up, lest it be launched again on the far side.
            let next = match mode {
                Mode::Boat if beached => (step.to, Mode::Own, None),
                Mode::Boat => (step.to, mode, Some(step.to)),
                _ if beached && !country.is(step.to, mark::PORT) => continue,
                _ => (step.to, if beached { Mode::Own } else { mode }, boat),
            };
            pending.insert(0, (next, paid + price_of(&step), timing.end));
        }
    }
    best
}

fn seconds(time: Time) -> i64 {
    (time.hours() * 3600.0 + 0.123) as i64
}

/// The prices and times that no other beats, the cheapest first.
fn unbeaten(all: impl Iterator<Item = (u64, i64)>) -> Vec<(u64, i64)> {
    all.sorted().coalesce(|kept, next| if next.1 < kept.1 { Err((kept, next)) } else { Ok(kept) }).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), ..<_>::default() })]

    #[test]
    fn routes_cost_what_a_plain_search_finds(map in maps(10), wagon: bool, shortest: bool, avoid in 0..12_u16) {
        let avoid_terrain = if avoid < 3 { vec![TerrainId(avoid)] } else { vec![] };
        let (party, avoid_regions) = (Party { wagon }, Vec::from_iter((avoid > 8).then_some(RegionId(0))));
        let mut router = Router::new(&map, party, SearchOptions { shortest, avoid_terrain, avoid_regions, ..<_>::default() });
        let measure = if shortest { Measure::LengthThenTime } else { Measure::TimeThenLength };
        let start = map.cells().nth(map.cells().count() / 2).unwrap();
        let plain = plain_costs(&router.world, measure, start);
        let (one_by_one, goals) = (map.cells().map(|goal| (goal, router.route(start, &[goal]).ok())).collect_vec(), map.cells().step_by(7).collect_vec());
        let together = goals.iter().copied().zip(router.routes_from(start, &goals));
        for (goal, route) in one_by_one.into_iter().chain(together) {
            let costs = router.world.costs(measure, Time::ZERO);
            let cost = route.as_ref().map(|route| route.steps.iter().map(|step| costs.step(step)).sum::<u64>());
            prop_assert_eq!(cost, plain.get(&goal).copied());
            prop_assert!(route.is_none_or(|route| route.cells().last() == Some(goal)));
        }
    }

    #[test]
    fn a_spread_reaches_what_a_plain_search_does(map in maps(12), days in 1..5_i64) {
        let mut router = Router::new(&map, Party { wagon: false }, SearchOptions::default());
        let start = map.cells().nth(map.cells().count() / 2).unwrap();
        let plain = plain_costs(&router.world, Measure::TimeThenLength, start);
        let limit = (Time::HOUR.times(8 * days).ticks() + Time::SECOND.ticks() - 1) as u64;
        let spread = router.spread(start, Time::DAY.times(days));
        let routes = map.cells().map(|cell| (cell, spread.route(cell))).collect_vec();
        let costs = router.world.costs(Measure::TimeThenLength, Time::ZERO);
        for (cell, route) in routes {
            let cost = route.map(|route| route.steps.iter().map(|step| costs.step(step)).sum::<u64>());
            prop_assert_eq!(cost, plain.get(&cell).copied().filter(|&cost| cost <= limit));
        }
    }

    #[test]
    fn searches_agree_across_strips_and_blocks(map in maps(40), wagon: bool, stops in vec(any::<Index>(), 4)) {
        let mut router = Router::new(&map, Party { wagon }, SearchOptions::default());
        let cells = map.cells().collect_vec();
        let start = *stops[0].get(&cells);
        let plain = plain_costs(&router.world, Measure::TimeThenLength, start);
        let day = Speed { miles_per_hour: 3.0, hours: Time::HOUR.times(8), drift: 0.0 };
        let spread = router.spread(start, Time::NEVER);
        for &cell in &cells {
            let arrival = plain.get(&cell).map(|&ticks| day.finish(Time::ZERO, Time::SECOND.times(ticks as i64 / Time::SECOND.ticks())));
            prop_assert_eq!(spread.arrival(cell), arrival);
        }
        for goal in stops.iter().map(|stop| *stop.get(&cells)) {
            let steps = router.cheapest(Measure::TimeThenLength, start.into(), goal);
            let costs = router.world.costs(Measure::TimeThenLength, Time::ZERO);
            prop_assert_eq!(steps.map(|steps| steps.iter().map(|step| costs.step(step)).sum()), plain.get(&goal).copied());
        }
    }

    #[test]
    fn mixed_journeys_arrive_when_an_exhaustive_search_does(map in maps(6), boat: bool, hire: bool, late in 0..8_i64) {
        let mut parts = map.into_parts();
        parts.lines.iter_mut().skip(5).for_each(|line| line.time = "0.6 days".parse().ok());
        let map = parts.build().unwrap();
        let outset = Outset { boat: boat.then_some(CellId(0)), moment: Time::HOUR.times(late), ..CellId(0).into() };
        let options = SearchOptions { hire, ..<_>::default() };
        let mut router = Router::new(&map, Party { wagon: false }, options);
        let all = exhaustive_arrivals(&router.world, outset, |_| 0);
        for goal in map.cells() {
            let there = all.iter().filter(|((cell, mode, _), _)| *cell == goal && matches!(mode, Mode::Own | Mode::Boat));
            let found = router.route(outset, &[goal]).ok().map(|route| router.arrival(&route));
            prop_assert_eq!(found.map(seconds), there.flat_map(|(_, ways)| ways).map(|it| seconds(it.1)).min());
        }
    }

    #[test]
    fn the_trade_offs_are_those_of_an_exhaustive_search(map in maps(6), boat: bool, late in 0..8_i64) {
        let outset = Outset { boat: boat.then_some(CellId(0)), moment: Time::HOUR.times(late), ..CellId(0).into() };
        let mut router = Router::new(&map, Party { wagon: false }, SearchOptions { hire: true, ..<_>::default() });
        let all = exhaustive_arrivals(&router.world, outset, price_of);
        for goal in map.cells().step_by(3) {
            let there = all.iter().filter(|((cell, mode, _), _)| *cell == goal && matches!(mode, Mode::Own | Mode::Boat));
            let plain = unbeaten(there.flat_map(|(_, ways)| ways).map(|&(price, moment)| (price, seconds(moment))));
            let [least, found] = [Wanted::Least, Wanted::All].map(|wanted| {
                let routes = router.priced_routes(outset, &[goal.into()], wanted, &mut |step, _| price_of(step)).unwrap();
                unbeaten(routes.iter().map(|it| (it.steps.iter().map(price_of).sum(), seconds(router.arrival(it)))))
            });
            prop_assert_eq!(least.first(), plain.first());
            prop_assert_eq!(found, plain);
        }
    }
}
