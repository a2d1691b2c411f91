//! From taps and typing to somewhere that a journey can go.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use wayfare::Result;
use wayfare::map::{CellId, Place, Point};
use wayfare::spelling::slug;
pub use wayfare_editing::map::Tap;

use super::OpenMap;

const MOST_SUGGESTED: usize = 30;

#[derive(Debug, Serialize, JsonSchema)]
pub struct Site {
    /// What to give in a question: a name, or a label where no name would do.
    pub text: String,
    pub name: String,
    pub at: Point,
    pub cell: CellId,
}

impl OpenMap {
    pub fn pick(&self, tap: Tap) -> Option<Site> {
        let map = &self.map;
        // Where only lines are ways, the junctions between places are seldom meant.
        let reach = if map.is_bare() { 3.0 * tap.reach } else { tap.reach };
        let near =
            Tap { reach, ..tap }.nearest(map.named_places(), |place| tap.at.distance(map.point_of(place)));
        if let Some(place) = near {
            return Some(self.site_of(place));
        }
        let cell = map.cell_at(tap.at).filter(|_| map.bounds().contains(tap.at))?;
        let chief = map.named_places().filter(|place| place.cell == cell).min_by_key(|place| place.kind);
        Some(chief.map_or_else(|| self.site_in(cell), |place| self.site_of(place)))
    }

    pub fn locate(&self, text: &str) -> Result<Site> {
        let (cell, name) = self.map.locate(text)?;
        let place = self.map.named_places().find(|place| place.cell == cell && place.name == name);
        Ok(place.map_or_else(|| self.site_in(cell), |place| self.site_of(place)))
    }

    pub fn suggest(&self, text: &str) -> Vec<Site> {
        let wanted = slug(text);
        let named = self.scenery().ranked_places(&self.map).filter(|place| !place.name.is_empty());
        let fitting = named.filter(|place| slug(&place.name).contains(&wanted)).take(MOST_SUGGESTED);
        fitting.map(|place| self.site_of(place)).unique_by(|site| site.text.clone()).collect_vec()
    }

    fn site_of(&self, place: &Place) -> Site {
        let (text, at) = (self.map.unique_name(place), self.map.point_of(place));
        Site { text, name: place.name.clone(), at, cell: place.cell }
    }

    fn site_in(&self, cell: CellId) -> Site {
        Site {
            text: self.map.label(cell),
            name: self.map.label(cell),
            at: self.map.layout.centre(cell),
            cell,
        }
    }
}
