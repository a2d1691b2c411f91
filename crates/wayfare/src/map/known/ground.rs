//! The ground that the players know, and what they would guess of the rest.

use std::collections::VecDeque;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::Knowledge;
use crate::map::{CellId, Line, LineKind, Map, Place, Terrain, TerrainId};

/// The guess where nothing nearby is known. It is first in the palette.
const PLAIN: TerrainId = TerrainId(0);

pub(super) struct Ground {
    /// Only the terrain that they have met, in the order met.
    pub palette: Vec<Terrain>,
    /// By cell.
    pub terrain: Vec<TerrainId>,
    pub blank: Vec<bool>,
    /// The blanks that are not merely unexplored, in order.
    pub withheld: Vec<CellId>,
}

/// It also puts the `terrain` of the known `lines` in the new palette.
pub(super) fn known(map: &Map, knowledge: &Knowledge, places: &[Place], lines: &mut [Line]) -> Ground {
    let secret: FxHashSet<_> =
        map.secret_cells.iter().copied().filter(|cell| !knowledge.cells.contains(cell)).collect();
    let mut palette = vec![Terrain::word("grassland")];
    let mut learned = map.palette.iter().map(|it| (*it == palette[0]).then_some(PLAIN)).collect_vec();
    let mut learn = |terrain: TerrainId| {
        *learned[terrain.index()].get_or_insert_with(|| {
            palette.push(map.palette[terrain.index()].clone());
            TerrainId(palette.len() as u16 - 1)
        })
    };
    let size = map.ground.len();
    let (mut terrain, mut blank, mut withheld) = (vec![TerrainId::HOLE; size], vec![false; size], Vec::new());
    for cell in map.cells() {
        let seen =
            if knowledge.has_explored(cell) { Some(cell) } else { knowledge.misdrawn.get(&cell).copied() };
        let shown = seen.filter(|seen| !secret.contains(seen));
        terrain[cell.index()] = shown.map_or(PLAIN, |seen| learn(map.ground[seen.index()]));
        blank[cell.index()] = shown.is_none();
        withheld.extend((seen != shown).then_some(cell));
    }
    lines.iter_mut().for_each(|line| line.terrain = line.terrain.map(&mut learn));
    let mut ground = Ground { palette, terrain, blank, withheld };
    ground.guess(map);
    ground.keep_dry(places, lines);
    ground
}

impl Ground {
    /// Takes each withheld cell to be like the nearest that is known, so that a journey can be planned over it.
    fn guess(&mut self, map: &Map) {
        let mut open: FxHashSet<_> = self.withheld.iter().copied().collect();
        let around = self.withheld.iter().flat_map(|&cell| map.neighbours(cell));
        let mut queue: VecDeque<_> = around.filter(|cell| !self.blank[cell.index()]).collect();
        while let Some(from) = queue.pop_front() {
            for to in map.neighbours(from).filter(|to| open.remove(to)) {
                self.terrain[to.index()] = self.terrain[from.index()];
                queue.push_back(to);
            }
        }
    }

    /// A blank with a place or a road in it is land, whatever lies around it.
    fn keep_dry(&mut self, places: &[Place], lines: &[Line]) {
        let ways = lines.iter().filter(|line| matches!(line.kind, LineKind::Road | LineKind::Trail));
        for cell in places.iter().map(|place| &place.cell).chain(ways.flat_map(|way| &way.cells)) {
            let terrain = &mut self.terrain[cell.index()];
            if self.blank[cell.index()] && self.palette[terrain.index()].is_water() {
                *terrain = PLAIN;
            }
        }
    }
}
