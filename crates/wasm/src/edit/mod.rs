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
        let mut file = self.editor().apply(edit)?;
        let mut sheet = self.sheet.clone();
        if let Some(old) = sheet.as_ref().filter(|_| !file.columns.is_empty()) {
            let (new, map) = old.corrected(file.columns, &self.map)?;
            (sheet, file) = (Some(new.into()), OpenMap::of(map, None).document().clone());
        }
        file.columns = sheet.as_ref().map(|sheet| sheet.corrections.clone()).unwrap_or_default();
        let draft = file.to_toml();
        // Read back, so that no draft is ever kept that would not open again.
        let mut open = self.redrafted(&draft)?;
        open.sheet = sheet;
        Ok((open, draft))
    }
}
