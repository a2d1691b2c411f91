//! The places and names in a view.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use wayfare::map::{Map, PlaceKind, Point};
use wayfare_report::draw::look;

use super::{Scenery, View};

/// About as many as a screen has room for.
const MOST: usize = 250;

#[derive(Debug, Serialize, JsonSchema)]
pub struct Mark {
    id: usize,
    name: String,
    at: Point,
    /// A key of the look's `symbols`; none for the name of a region.
    symbol: Option<&'static str>,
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
                chief: true,
                secret: region.secret,
            });
        places.chain(regions.take(MOST)).collect()
    }
}
