//! The places and names in a view.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use wayfare::map::{Map, PlaceKind, Point, RegionKind};
use wayfare_report::draw::look;

use super::{Scenery, View};

/// About as many as a screen has room for.
const MOST: usize = 250;
/// A region is named if it is so many pixels across for each letter.
const LETTER: f64 = 5.0;

#[derive(Debug, Serialize, JsonSchema)]
pub struct Mark {
    id: usize,
    name: String,
    at: Point,
    /// A key of the look's `symbols`; none for the name of a region.
    symbol: Option<&'static str>,
    /// Its kind, if it is the name of a region that has cells.
    region: Option<RegionKind>,
    chief: bool,
    secret: bool,
}

impl Scenery {
    /// What is in view, the chief places first.
    pub fn marks(&self, map: &Map, view: &View) -> Vec<Mark> {
        let ranked = self.ranked_places.iter().map(|&id| (id, &map.places[id]));
        let mut places = ranked.filter(|(_, place)| view.rect.contains(map.point_of(place))).collect_vec();
        if places.len() > MOST {
            // The chief place of each patch, so that no part of the screen is left bare.
            let side = (view.rect.width() * view.rect.height() / MOST as f64).sqrt();
            let patch = |Point { x, y }| [x, y].map(|along| (along / side).floor() as i64);
            places = places.into_iter().unique_by(|(_, place)| patch(map.point_of(place))).collect();
        }
        let places = places.into_iter().map(|(id, place)| Mark {
            id,
            name: place.name.clone(),
            at: map.point_of(place),
            symbol: Some(look().place_symbol(place.kind)),
            region: None,
            chief: place.kind <= PlaceKind::City,
            secret: place.secret,
        });
        let regions = (map.places.len()..)
            .zip(&map.labels)
            .filter(|(_, region)| view.rect.contains(region.at))
            .map(|(id, region)| Mark {
                id,
                name: region.name.clone(),
                at: region.at,
                symbol: None,
                region: None,
                chief: true,
                secret: region.secret,
            });
        let named =
            (map.places.len() + map.labels.len()..).zip(&self.region_names).filter_map(|(id, name)| {
                let region = map.region(name.region);
                let has_room = name.width * view.scale > LETTER * region.name.chars().count() as f64;
                (view.rect.contains(name.at) && has_room && self.shows(region.kind, view)).then(|| Mark {
                    id,
                    name: region.name.clone(),
                    at: name.at,
                    symbol: None,
                    region: Some(region.kind),
                    chief: region.kind == RegionKind::Land,
                    secret: region.secret,
                })
            });
        // On a crowded map the last marks find no room, and a land matters more than a village.
        let (lands, lesser): (Vec<_>, Vec<_>) = named.take(MOST).partition(|mark| mark.chief);
        let (chief, others): (Vec<_>, Vec<_>) = places.partition(|mark| mark.chief);
        [chief, lands, others].into_iter().flatten().chain(regions.take(MOST)).chain(lesser).collect()
    }
}
