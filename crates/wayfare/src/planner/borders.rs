//! The borders that a step crosses, as a traveller would notice them.

use crate::journey::BorderCrossing;
use crate::map::{Map, RegionId, RegionKind, Terrain};
use crate::route::Step;

/// A change of land, and each zone or secret region that is entered. Provinces within a land pass unremarked.
pub(super) fn crossed(map: &Map, &Step { from, to, .. }: &Step) -> Vec<BorderCrossing> {
    if map.regions_at(from) == map.regions_at(to) {
        return Vec::new();
    }
    let crossing = |id: RegionId, leaves: bool| {
        let region = map.region(id);
        let danger = region.danger.filter(|_| !leaves);
        BorderCrossing {
            region: region.name.clone(),
            kind: region.kind,
            leaves,
            danger,
            secret: region.secret,
        }
    };
    let land = match [from, to].map(|cell| map.land_at(cell, false)) {
        [left, Some(entered)] if left != Some(entered) => Some(crossing(entered, false)),
        // To put to sea is plainly to leave the land.
        [Some(left), None] if !map.terrain(to).is_some_and(Terrain::is_water) => Some(crossing(left, true)),
        _ => None,
    };
    let others = map.regions_entered(from, to).map(|id| crossing(id, false));
    land.into_iter().chain(others.filter(|it| it.secret || it.kind == RegionKind::Zone)).collect()
}
