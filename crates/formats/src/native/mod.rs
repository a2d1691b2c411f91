//! Wayfare's own map format, and overlays. `docs/map-format.md` describes both.

mod build;
mod closures;
mod document;
mod gazetteer;
pub(crate) mod geography;
mod ground;
mod labels;
mod meanings;
mod picture;
pub(crate) mod regions;
mod scale;
mod start;
mod trace;
mod typed;
mod write;

use serde::Deserialize;
use wayfare::document::Parsing;
use wayfare::map::{Map, Parts};
use wayfare::{Problem, Result, Source};

pub use self::document::{
    CellsEntry, ClosureEntry, GeographyEntry, GridEntry, Height, Latitude, LineEntry, MapFile, PictureEntry,
    PlaceEntry, RegionEntry, Spot, Xy,
};
pub(crate) use self::labels::is_separator;
pub use self::scale::{Length, ScaleEntry};
use crate::limits::{MOST_BYTES, MOST_TOML_TOKENS, within};

const PARSING: Parsing = Parsing {
    offset: 0,
    prose: &["key", "terrain", "columns", "repaint", "height", "lines"],
    may_be_large: true,
};

impl MapFile {
    /// Reads the text, and refuses a version that is newer than [`Self::VERSION`].
    pub fn parse(source: &Source) -> Result<Self> {
        #[derive(Deserialize)]
        #[serde(rename_all = "kebab-case")]
        struct Head {
            wayfare_map: u32,
        }
        check_size(&source.text)?;
        let parsed = PARSING.read::<Self>(source);
        // A newer file may have keys that this version does not know, so its version is the first thing to blame.
        let version = match &parsed {
            Ok(file) => file.wayfare_map,
            Err(_) => PARSING.read::<Head>(source).map_or(Self::VERSION, |head| head.wayfare_map),
        };
        if version > Self::VERSION {
            let problem = format!(
                "this map is in version {version} of the format, and this Wayfare reads up to {}",
                Self::VERSION
            );
            return Err(Problem::new(problem).help("update Wayfare").into());
        }
        parsed
    }

    /// The text of the file.
    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("every value of a map file has a form in TOML")
    }

    /// The text to store, unless it would be past the limits on reading it back.
    pub fn write(&self) -> Result<String, Problem> {
        let text = self.to_toml();
        check_size(&text)
            .map_err(|problem| format!("this map is too large for Wayfare's own format: {problem}"))?;
        Ok(text)
    }

    /// The map that this file holds by itself: it has no `base`, and any picture is embedded.
    pub fn build(&self) -> Result<Map> {
        self.parts(None, None)?.build()
    }

    /// Mistakes are pointed at in `source`, if the file was read from one.
    pub(crate) fn parts(&self, base: Option<Parts>, source: Option<&Source>) -> Result<Parts, Problem> {
        build::parts(self, base).map_err(|fault| fault.located(PARSING, source))
    }
}

/// A map as one file in Wayfare's own format. See [`MapFile::write`].
pub fn write(map: &Map) -> Result<String, Problem> {
    MapFile::from(map).write()
}

fn check_size(text: &str) -> Result<(), Problem> {
    within(text.len(), MOST_BYTES, "bytes")?;
    if text.len() <= MOST_TOML_TOKENS {
        return Ok(());
    }
    let tokens = toml_parser::Source::new(text).lex().take(MOST_TOML_TOKENS + 1).count();
    within(tokens, MOST_TOML_TOKENS, "keys, values and marks")
}
