//! The spreadsheet that the open map came from, kept so that its columns can be read another way.

use std::rc::Rc;

use indexmap::IndexMap;
use wayfare::Result;
use wayfare::map::Map;
use wayfare_editing::map::carry_edits;
use wayfare_formats::{ColumnReading, ColumnRole, Options};

use super::origin::{File, open_files};

/// What the user has said that columns hold. A draft keeps it as an overlay does.
pub type Corrections = IndexMap<String, ColumnRole>;

pub struct Sheet {
    files: Rc<[File]>,
    pictures: Vec<String>,
    pub corrections: Corrections,
    pub columns: Vec<ColumnReading>,
    /// The map as the sheet gives it, with no edits.
    unedited: Map,
}

impl Sheet {
    /// None if the files are no sheet.
    pub fn of(files: &Rc<[File]>, pictures: &[String], corrections: Corrections) -> Option<Self> {
        let is_sheet =
            files.iter().any(|file| !pictures.contains(&file.name) && wayfare_formats::is_sheet(&file.bytes));
        is_sheet.then(|| Self::read(files, pictures, corrections, true).ok())?
    }

    fn read(
        files: &Rc<[File]>,
        pictures: &[String],
        corrections: Corrections,
        lenient: bool,
    ) -> Result<Self> {
        let opened = open_files(
            files,
            pictures,
            &Options { columns: corrections.clone(), lenient, ..Options::default() },
        )?;
        Ok(Self {
            files: files.clone(),
            pictures: pictures.to_vec(),
            corrections,
            columns: opened.columns,
            unedited: opened.map,
        })
    }

    /// The sheet with further corrections, and the `edited` map as it then is.
    pub fn corrected(&self, more: Corrections, edited: &Map) -> Result<(Self, Map)> {
        let mut corrections = self.corrections.clone();
        corrections.retain(|_, role| !more.values().any(|new| new.excludes(*role)));
        corrections.extend(more);
        let sheet = Self::read(&self.files, &self.pictures, corrections, false)?;
        let map = carry_edits(&self.unedited, edited, sheet.unedited.clone())?;
        Ok((sheet, map))
    }
}
