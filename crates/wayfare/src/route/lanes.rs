//! The waters on which hired ships keep to the lanes. Were they free to leave them, closing one would change nothing.

use rustc_hash::FxHashSet;

use crate::map::{CellId, LineKind, Map, Terrain};

pub(super) struct Lanes {
    at_sea: bool,
    /// Every cell of each lake that a lane crosses.
    lakes: FxHashSet<CellId>,
}

impl Lanes {
    pub fn new(map: &Map, secrets: bool) -> Self {
        let mut lanes =
            map.lines.iter().filter(|line| line.kind == LineKind::SeaLane && (secrets || !line.secret));
        let mut unvisited: Vec<CellId> = lanes.clone().flat_map(|lane| &lane.cells).copied().collect();
        let mut lakes = FxHashSet::default();
        while let Some(cell) = unvisited.pop() {
            if map.terrain(cell).is_some_and(Terrain::is_lake) && lakes.insert(cell) {
                unvisited.extend(map.neighbours(cell));
            }
        }
        Self { at_sea: lanes.next().is_some(), lakes }
    }

    pub fn bind(&self, map: &Map, cell: CellId) -> bool {
        (self.at_sea && map.terrain(cell).is_some_and(Terrain::is_sea)) || self.lakes.contains(&cell)
    }
}
