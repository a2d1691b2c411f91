//! Editing the open map.

#[cfg(test)]
mod tests;

use schemars::JsonSchema;
use serde::Serialize;
use wayfare::Result;
use wayfare_editing::map::{MapEdit, MapEditor};

use crate::atlas::{MapSummary, OpenMap};

#[derive(Debug, Serialize, JsonSchema)]
pub struct Edited {
    pub summary: MapSummary,
    /// Opens the map as it now is.
    pub draft: String,
}

impl OpenMap {
    pub fn editor(&self) -> MapEditor<'_> {
        MapEditor { map: &self.map, file: self.document() }
    }

    /// The map after an edit, and its draft.
    pub fn edited(&self, edit: MapEdit) -> Result<(Self, String)> {
        let draft = self.editor().apply(edit)?.to_toml();
        // Read back, so that no draft is ever kept that would not open again.
        Ok((self.redrafted(&draft)?, draft))
    }
}
