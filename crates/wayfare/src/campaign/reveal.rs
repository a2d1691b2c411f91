//! Secret places that the players have been told of, which from then on are places like any other.

use serde::{Deserialize, Serialize};

use super::state::{Heading, State};
use crate::map::Map;
use crate::{Error, Result};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Revealed {
    pub cell: String,
    pub name: String,
}

impl State {
    /// Reveals the secret place of that name, or all that are in the cell with that label.
    pub fn reveal(&mut self, map: &Map, typed: &str) -> Result<Vec<Revealed>> {
        let (cell, name) = map.locate(typed)?;
        let (is_label, label) = (map.places_called(typed).is_empty(), map.label(cell));
        let meant =
            map.named_places().filter(|it| it.secret && it.cell == cell && (is_label || it.name == name));
        let meant = meant.map(|place| Revealed { cell: label.clone(), name: place.name.clone() });
        let news: Vec<_> = meant.filter(|place| !self.revealed.contains(place)).collect();
        if news.is_empty() {
            return Err(Error::impossible(format!("there is no secret left to reveal at {name}")));
        }
        if let Some(Heading::To { cell, name, open_name }) = &mut self.heading
            && news.iter().any(|place| place.cell == *cell && place.name == *name)
        {
            open_name.clone_from(name);
        }
        self.revealed.extend(news.clone());
        Ok(news)
    }

    /// The map on which what has been revealed is no secret.
    pub fn unveil(&self, map: &Map) -> Result<Map> {
        if self.revealed.is_empty() {
            return Ok(map.clone());
        }
        let mut parts = map.parts().clone();
        for place in parts.places.iter_mut().filter(|place| place.secret) {
            if self.revealed.contains(&Revealed { cell: map.label(place.cell), name: place.name.clone() }) {
                place.secret = false;
                parts.secret_cells.retain(|cell| *cell != place.cell);
            }
        }
        parts.build()
    }
}
