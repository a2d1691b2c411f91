//! The open map.

mod origin;
mod sheet;
mod sites;
mod summary;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::rc::Rc;

pub use origin::{File, Opening};
use sheet::Sheet;
pub use sites::{Site, Tap};
pub use summary::MapSummary;
use wayfare::map::{Fog, KnownMap, Map, Picture};
use wayfare::spelling::slug;
use wayfare::{Result, Source};
use wayfare_formats::MapFile;

use crate::scene::{Mark, Scene, Scenery, View};

pub struct OpenMap {
    pub map: Map,
    /// The day band of each cell, from the last answer to `reach`.
    pub bands: Vec<Option<u16>>,
    /// The spreadsheet that it came from, if it did.
    pub sheet: Option<Rc<Sheet>>,
    /// The map as edits change it. A traced map keeps its own, where lines are not yet cut at their junctions.
    document: OnceCell<MapFile>,
    /// What the players have yet to map, if this is their map.
    fog: Fog,
    scenery: OnceCell<Scenery>,
}

impl OpenMap {
    pub fn new(opening: &Opening, files: Vec<File>) -> Result<Self> {
        let (files, origin) = (Rc::from(files), &opening.origin);
        let Some(draft) = &opening.draft else {
            let open = origin.open(&files, opening.is_new)?;
            return Ok(Self { sheet: origin.sheet(&files, <_>::default()), ..open });
        };
        let document = read_draft(draft)?;
        let sheet = origin.sheet(&files, document.columns.clone());
        // A draft holds all of the map but its picture.
        let original = document.picture.is_some().then(|| origin.open(&files, false)).transpose()?;
        let open = Self::built(with_picture(
            document,
            original.as_ref().and_then(|open| open.map.picture.as_ref()),
        ))?;
        Ok(Self { sheet, ..open })
    }

    /// The map that a draft describes, over this one's picture.
    pub fn redrafted(&self, draft: &str) -> Result<Self> {
        Self::built(with_picture(read_draft(draft)?, self.map.picture.as_ref()))
    }

    pub fn of(map: Map, document: Option<MapFile>) -> Self {
        let document = document.filter(|document| map.is_bare() && document.base.is_none());
        let document = document.map(without_picture).map_or_else(OnceCell::new, OnceCell::from);
        Self { map, bands: Vec::new(), sheet: None, document, fog: Fog::default(), scenery: OnceCell::new() }
    }

    pub fn of_known(KnownMap { map, fog }: KnownMap) -> Self {
        Self { fog, ..Self::of(map.into_owned(), None) }
    }

    fn built(mut document: MapFile) -> Result<Self> {
        // They are kept with the sheet, and mean nothing without it.
        document.columns.clear();
        Ok(Self::of(document.build()?, Some(document)))
    }

    /// It leaves out the picture's bytes, which never change, so that each edit is small to keep.
    pub fn document(&self) -> &MapFile {
        self.document.get_or_init(|| without_picture(MapFile::from(&self.map)))
    }

    pub fn file(&self) -> Result<Source> {
        let name = Some(slug(&self.map.name)).filter(|name| !name.is_empty());
        let text = with_picture(self.document().clone(), self.map.picture.as_ref()).write()?;
        Ok(Source::new(format!("{}.toml", name.as_deref().unwrap_or("map")), text))
    }

    pub fn scene(&self, view: &View) -> Scene {
        self.scenery().scene(&self.map, &self.fog, view, &self.bands)
    }

    pub fn marks(&self, view: &View) -> Vec<Mark> {
        self.scenery().marks(&self.map, view)
    }

    fn scenery(&self) -> &Scenery {
        self.scenery.get_or_init(|| Scenery::new(&self.map, &self.fog))
    }
}

fn read_draft(draft: &str) -> Result<MapFile> {
    MapFile::parse(&Source::new("the edited map", draft))
}

fn with_picture(mut document: MapFile, picture: Option<&Picture>) -> MapFile {
    if let Some((entry, picture)) = document.picture.as_mut().zip(picture) {
        entry.embed(&picture.bytes);
    }
    document
}

fn without_picture(mut document: MapFile) -> MapFile {
    document.picture.iter_mut().for_each(|entry| entry.data = None);
    document
}
