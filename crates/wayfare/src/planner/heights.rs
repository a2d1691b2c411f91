//! A cell's height and its region's danger, put among its terrain's words.
//!
//! The search and the legs go by terrain alone. So they are given a map on which high or dangerous ground is a terrain of
//! its own, and then every question allows for both.

use indexmap::IndexSet;

use super::Terms;
use crate::map::{CellId, Danger, Map, TerrainId};
use crate::route::SearchOptions;
use crate::rules::Thresholds;
use crate::units::Num;

/// Where rules reckon with the height itself, it is rounded down to so many feet.
const COARSE_FEET: i64 = 1000;

/// The map and the options for a search. The palette starts as the map's own does.
pub(super) fn told_apart(terms: &Terms) -> (Map, SearchOptions) {
    let (map, rules, mut options) = (&terms.map, terms.expedition.rules(), terms.options.clone());
    let (altitude, region_danger) = (rules.known.altitude, rules.known.region_danger);
    let is_open = |figure| rules.heeds(figure) && !terms.expedition.words.has(figure);
    let has_heights = is_open(altitude) && !map.geography.heights.is_empty();
    let has_dangers = is_open(region_danger) && map.regions.iter().any(|region| region.danger.is_some());
    if !has_heights && !has_dangers {
        return (map.clone(), options);
    }

    let (heights, range) = (Thresholds::of(altitude, rules), rules.figures[altitude].range);
    let height = |cell: CellId| {
        let feet = Num::whole(map.geography.heights.get(cell.index()).copied().flatten()?.into());
        let feet = range.map_or(feet, |(least, most)| feet.clamp(least, most)).round();
        let typical = heights.typical(if heights.are_all() { feet - feet % COARSE_FEET } else { feet });
        (has_heights && typical != heights.typical(0)).then_some(typical)
    };
    let danger = |cell| map.danger_at(cell).filter(|danger| has_dangers && *danger != Danger::Ordinary);
    let (mut kinds, mut changes) = (IndexSet::new(), Vec::new());
    // Terrain with no words is not understood, and must stay so.
    for cell in map.cells().filter(|&cell| map.terrain(cell).is_some_and(|it| it.is_understood())) {
        let (height, danger) = (height(cell), danger(cell));
        if height.is_some() || danger.is_some() {
            changes.push((cell, kinds.insert_full((map.ground[cell.index()], height, danger)).0));
        }
    }
    if changes.is_empty() {
        return (map.clone(), options);
    }

    let mut parts = map.clone().into_parts();
    let id = |kind: usize| TerrainId((map.palette.len() + kind) as u16);
    for (kind, &(plain, height, danger)) in kinds.iter().enumerate() {
        let mut terrain = map.palette[plain.index()].clone();
        let danger = danger.and_then(|it| rules.word_of(region_danger, &format!("{}-country", it.name())));
        terrain.words.extend(height.map(|feet| rules.spell(altitude, Num::whole(feet))));
        terrain.words.extend(danger.map(|value| rules.spell(region_danger, value)));
        parts.palette.push(terrain);
        options.avoid_terrain.extend(terms.options.avoid_terrain.contains(&plain).then(|| id(kind)));
    }
    changes.into_iter().for_each(|(cell, kind)| parts.ground[cell.index()] = id(kind));
    // Only a map with nearly the most kinds of terrain has no room for these.
    parts.build().map_or_else(|_| (map.clone(), terms.options.clone()), |map| (map, options))
}
