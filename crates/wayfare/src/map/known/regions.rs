//! The regions and the geography that the players know.

use super::Knowledge;
use crate::map::{CellId, Geography, Map, Region};

/// A party that maps as it goes knows the borders only where it has been.
pub(super) fn known(map: &Map, knowledge: &Knowledge) -> Vec<Region> {
    let cells = |region: &Region| {
        // A gap where a lost party has drawn the ground would tell it that it is lost.
        let misdrawn = knowledge.misdrawn.iter().filter(|(cell, _)| !knowledge.has_explored(**cell));
        let misdrawn = misdrawn.filter(|(_, seen)| region.cells.binary_search(seen).is_ok());
        let explored = region.cells.iter().filter(|&&cell| knowledge.has_explored(cell));
        explored.chain(misdrawn.map(|(cell, _)| cell)).copied().collect()
    };
    let known = map.regions.iter().filter(|region| !region.secret).map(|region| Region {
        cells: cells(region),
        at: region.at.filter(|_| knowledge.explored.is_none()),
        name: region.name.clone(),
        climate: region.climate.clone(),
        ..*region
    });
    known.filter(|region| !region.cells.is_empty()).collect()
}

/// Nothing is known of a cell that is `blank`, or that a lost party only believes that it has seen.
pub(super) fn geography(map: &Map, knowledge: &Knowledge, blank: &[bool]) -> Geography {
    let mut geography = map.geography.clone();
    for list in geography.lists_mut() {
        for ((cell, value), &blank) in (0..).map(CellId).zip(list).zip(blank) {
            *value = value.filter(|_| !blank && knowledge.has_explored(cell));
        }
    }
    geography
}
