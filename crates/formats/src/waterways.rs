//! What formats with no notion of currents or ports leave out: which way rivers flow, and where boats put in.

use std::collections::VecDeque;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use wayfare::map::{CellId, LineKind, Parts, Terrain};

use crate::vocabulary;

/// How high each terrain word stands. The rest are lowland.
const RELIEF: [&str; 4] = ["rolling-hills", "hills", "low-mountains", "high-mountains"];
/// The most cells in a body of water that is a lake, whatever the map calls it, if land lies all around it.
const LARGEST_POND: usize = 7;

struct Land<'a> {
    parts: &'a Parts,
    elevations: &'a [f32],
}

/// A river flows to the sea, or else to its lowest end. A settlement on a shore or a river is a port.
///
/// `elevations` has a height for each cell, or is empty.
pub(crate) fn infer(parts: &mut Parts, elevations: &[f32]) {
    let land = Land { parts, elevations };
    let mut rivers = FxHashMap::<CellId, Vec<CellId>>::default();
    let mut ends = FxHashSet::<CellId>::default();
    for river in parts.lines.iter().filter(|line| line.kind == LineKind::River) {
        ends.extend(river.cells.first().into_iter().chain(river.cells.last()));
        river.cells.iter().for_each(|&cell| _ = rivers.entry(cell).or_default());
        for (&a, &b) in river.cells.iter().dedup().tuple_windows() {
            rivers.entry(a).or_default().push(b);
            rivers.entry(b).or_default().push(a);
        }
    }
    let mut from_mouth = FxHashMap::default();
    let mut seen = FxHashSet::default();
    for &cell in rivers.keys() {
        if !seen.contains(&cell) {
            let system = steps_from(vec![cell], &rivers).into_keys().collect_vec();
            seen.extend(system.iter().copied());
            let ends = system.into_iter().filter(|cell| ends.contains(cell)).collect_vec();
            from_mouth.extend(steps_from(land.mouths(&ends, &rivers), &rivers));
        }
    }
    let shores = parts.palette.iter().map(|terrain| vocabulary::mentions_water(&terrain.name)).collect_vec();
    let is_by_water = |cell: CellId| {
        shores.get(parts.ground[cell.index()].index()) == Some(&true)
            || land.around(cell).any(|it| land.is_water(it))
    };
    let ports = parts.places.iter().map(|place| {
        place.kind.is_settlement() && (rivers.contains_key(&place.cell) || is_by_water(place.cell))
    });
    for (index, is_port) in ports.collect_vec().into_iter().enumerate() {
        parts.places[index].port |= is_port;
    }
    for river in parts.lines.iter_mut().filter(|line| line.kind == LineKind::River && !line.directed) {
        let [first, last] = [river.cells.first(), river.cells.last()].map(|cell| from_mouth.get(cell?));
        river.directed = first != last;
        if first < last {
            river.cells.reverse();
            river.shape.reverse();
        }
    }
}

/// How many steps along the rivers each cell is from the nearest of `starts`.
fn steps_from(starts: Vec<CellId>, rivers: &FxHashMap<CellId, Vec<CellId>>) -> FxHashMap<CellId, u32> {
    let mut steps: FxHashMap<_, _> = starts.iter().map(|&cell| (cell, 0)).collect();
    let mut queue = VecDeque::from(starts);
    while let Some(cell) = queue.pop_front() {
        let further = steps[&cell] + 1;
        for &next in &rivers[&cell] {
            steps.entry(next).or_insert_with(|| {
                queue.push_back(next);
                further
            });
        }
    }
    steps
}

impl Land<'_> {
    /// Where a system of rivers whose lines have these `ends` drains. None if that cannot be told.
    fn mouths(&self, ends: &[CellId], rivers: &FxHashMap<CellId, Vec<CellId>>) -> Vec<CellId> {
        let is_tip = |cell: &CellId| rivers[cell].iter().all_equal();
        let in_sea = ends.iter().copied().filter(|&end| self.is_open_sea(end)).collect_vec();
        let by_sea =
            ends.iter().copied().filter(|&end| self.around(end).any(|it| self.is_open_sea(it))).collect_vec();
        // A river may rise near one shore and run to another, which is then the lower.
        let outlets = ends.iter().copied().filter(|end| is_tip(end) || self.is_water(*end));
        let lowest = |cells: Vec<CellId>| cells.into_iter().min_set_by_key(|&cell| self.height(cell));
        match (in_sea.is_empty(), by_sea.is_empty()) {
            (false, _) => in_sea,
            (true, false) => lowest(by_sea),
            (true, true) => {
                Some(lowest(outlets.collect())).filter(|lowest| lowest.len() == 1).unwrap_or_default()
            }
        }
    }

    fn terrain(&self, cell: CellId) -> Option<&Terrain> {
        self.parts.palette.get(self.parts.ground[cell.index()].index())
    }

    fn is_water(&self, cell: CellId) -> bool {
        self.terrain(cell).is_some_and(Terrain::is_water)
    }

    /// A cell and those that touch it.
    fn around(&self, cell: CellId) -> impl Iterator<Item = CellId> {
        std::iter::once(cell)
            .chain(self.parts.layout.neighbours(cell))
            .filter(|&it| self.terrain(it).is_some())
    }

    fn is_open_sea(&self, cell: CellId) -> bool {
        const SURROUNDED: usize = 7;
        let (mut body, mut next) = (vec![cell], 0);
        while let Some(&at) = body.get(next).filter(|_| self.terrain(cell).is_some_and(Terrain::is_sea)) {
            if body.len() > LARGEST_POND || self.around(at).count() < SURROUNDED {
                return true;
            }
            let more = self.around(at).filter(|it| self.is_water(*it) && !body.contains(it)).collect_vec();
            body.extend(more);
            next += 1;
        }
        false
    }

    /// The map's own elevation, then the terrain's relief. A lake lies as high as its lowest shore.
    fn height(&self, cell: CellId) -> (i64, Option<usize>) {
        let own = |cell: CellId| {
            let words = self.terrain(cell).into_iter().flat_map(|terrain| &terrain.words);
            let relief = words.filter_map(|word| RELIEF.iter().position(|relief| relief == word)).max();
            (self.elevations.get(cell.index()).map_or(0, |height| height.round() as i64), relief)
        };
        let shore = self.around(cell).filter(|&it| self.is_water(cell) && !self.is_water(it)).map(own).min();
        shore.unwrap_or_else(|| own(cell))
    }
}
