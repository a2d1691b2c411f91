//! The same searches with `pathfinding` and `petgraph`, given every advantage that is fair: a graph built before
//! the clock starts, small whole costs, and the same estimate of the distance to go.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use petgraph::csr::Csr;
use wayfare::map::{CellId, Layout, LineKind, Map, Point, Terrain};
use wayfare::route::{Crossing, Mode, Traveller, Way};

/// A map's steps, each with its seconds, worked out here from the map alone.
pub struct Peers {
    graph: Csr<(), u32>,
    centres: Vec<Point>,
    on_hexes: bool,
    /// The fewest seconds that a map unit takes.
    least_rate: f64,
}

pub type RouteFinder = fn(&Peers, u32, u32) -> Option<u32>;
/// Gives how many cells were reached, and the sum of their seconds.
pub type Spreader = fn(&Peers, u32) -> (usize, u64);

pub const ROUTE_FINDERS: [(&str, RouteFinder); 4] = [
    ("pathfinding astar", |peers, from, to| {
        let onward = |&cell: &u32| peers.onward(cell);
        let found =
            pathfinding::prelude::astar(&from, onward, |&cell| peers.estimate(cell, to), |&cell| cell == to);
        found.map(|(_, seconds)| seconds)
    }),
    ("pathfinding dijkstra", |peers, from, to| {
        pathfinding::prelude::dijkstra(&from, |&cell| peers.onward(cell), |&cell| cell == to)
            .map(|found| found.1)
    }),
    ("petgraph astar", |peers, from, to| {
        let estimate = |cell| peers.estimate(cell, to);
        petgraph::algo::astar(&peers.graph, from, |cell| cell == to, |arc| *arc.weight(), estimate)
            .map(|it| it.0)
    }),
    ("petgraph dijkstra", |peers, from, to| {
        petgraph::algo::dijkstra(&peers.graph, from, Some(to), |arc| *arc.weight()).get(&to).copied()
    }),
];

pub const SPREADERS: [(&str, Spreader); 2] = [
    ("pathfinding dijkstra_all", |peers, from| {
        let found = pathfinding::prelude::dijkstra_all(&from, |&cell| peers.onward(cell));
        (found.len() + 1, found.values().map(|&(_, seconds)| u64::from(seconds)).sum())
    }),
    ("petgraph dijkstra", |peers, from| {
        let found = petgraph::algo::dijkstra(&peers.graph, from, None, |arc| *arc.weight());
        (found.len(), found.values().copied().map(u64::from).sum())
    }),
];

impl Peers {
    pub fn new(map: &Map, party: &impl Traveller) -> anyhow::Result<Self> {
        let centres = (0..map.ground.len() as u32).map(|cell| map.layout.centre(CellId(cell))).collect_vec();
        let gap = |from: u32, to: u32| centres[from as usize].distance(centres[to as usize]);
        let seconds = |(from, to, way, river): (CellId, CellId, Way, Option<Crossing>)| {
            let miles = gap(from.0, to.0) * map.scale.per_unit.miles();
            let half = |cell| {
                Some(miles / 2.0 / party.speed(Mode::Own, map.terrain(cell)?, way).ok()?.miles_per_hour)
            };
            let crossing = river.map_or(Some(0.0), |river| Some(party.crossing(river).ok()?.hours()))?;
            Some((from.0, to.0, ((half(from)? + half(to)? + crossing) * 3600.0).round() as u32))
        };
        let mut arcs = steps(map).into_iter().filter_map(seconds).sorted_unstable().collect_vec();
        arcs.dedup_by_key(|&mut (from, to, _)| (from, to));
        let least_rate =
            arcs.iter().map(|&(from, to, cost)| f64::from(cost) / gap(from, to)).fold(f64::MAX, f64::min);
        let mut graph = Csr::from_sorted_edges(&arcs).map_err(|error| anyhow::anyhow!("{error:?}"))?;
        while graph.node_count() < centres.len() {
            graph.add_node(());
        }
        Ok(Self { graph, centres, on_hexes: matches!(map.layout, Layout::Grid(_)), least_rate })
    }

    #[inline(always)]
    fn onward(&self, cell: u32) -> impl Iterator<Item = (u32, u32)> + use<'_> {
        self.graph.neighbors_slice(cell).iter().copied().zip(self.graph.edges_slice(cell).iter().copied())
    }

    #[inline(always)]
    fn estimate(&self, from: u32, to: u32) -> u32 {
        let (from, to) = (self.centres[from as usize], self.centres[to as usize]);
        let units = if self.on_hexes {
            let columns = (from.x - to.x).abs() * (2.0 / 3_f64.sqrt());
            columns.max((from.y - to.y).abs() + columns / 2.0)
        } else {
            from.distance(to)
        };
        (units * self.least_rate + 0.01) as u32
    }
}

/// Every step on foot: its cells, its way, and the river that it must ford.
fn steps(map: &Map) -> Vec<(CellId, CellId, Way, Option<Crossing>)> {
    let (mut steps, mut streams, mut deeps) =
        (Vec::new(), HashSet::<CellId>::new(), HashSet::<CellId>::new());
    let ways = HashMap::from([
        (LineKind::Road, Way::Road),
        (LineKind::Trail, Way::Trail),
        (LineKind::River, Way::Trackless),
    ]);
    let mut river_steps = Vec::new();
    for (line, &way) in map.lines.iter().filter_map(|line| Some((line, ways.get(&line.kind)?))) {
        for (&a, &b) in line.cells.iter().tuple_windows().filter(|(a, b)| a != b) {
            let list = if line.kind == LineKind::River { &mut river_steps } else { &mut steps };
            list.extend([(a, b, way, None), (b, a, way, None)]);
        }
        if line.kind == LineKind::River {
            streams.extend(&line.cells);
            deeps.extend(line.cells.iter().skip(line.deep_from.map_or(usize::MAX, |first| first as usize)));
        }
    }
    let river = |cell: CellId| {
        let kind = if deeps.contains(&cell) { Crossing::DeepRiver } else { Crossing::Stream };
        streams.contains(&cell).then_some(kind)
    };
    // A stream that joins a deep river is no way over it.
    let is_deep = |cell| deeps.contains(&cell) || map.terrain(cell).is_some_and(Terrain::is_water);
    let deep_arms = river_steps
        .iter()
        .map(|&(from, to, ..)| (from, to))
        .filter(|&(_, to)| is_deep(to))
        .unique()
        .counts_by(|(from, _)| from);
    for (from, to, way, _) in river_steps {
        let joins = deeps.contains(&to) && !is_deep(from) && deep_arms.get(&to).is_some_and(|arms| *arms > 1);
        steps.push((from, to, way, joins.then_some(Crossing::DeepRiver)));
    }
    for from in map.cells() {
        steps.extend(map.neighbours(from).map(|to| (from, to, Way::Trackless, river(to))));
    }
    steps
}
