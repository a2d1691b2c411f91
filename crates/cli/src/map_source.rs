//! The options that choose a map, and loading it.

use std::path::{Path, PathBuf};

use clap::Args;
use wayfare::map::Map;
use wayfare::units::{Distance, DistanceUnit};
use wayfare::{Problem, Result};
use wayfare_formats::Opened;

use crate::files;

/// What the demo region is called where a file's name is wanted.
const DEMO_FILE: &str = "demo.toml";

#[derive(Args)]
#[command(next_help_heading = "Map")]
pub struct MapSource {
    /// A map file in any format that Wayfare reads [default: the demo region]
    #[arg(long, value_name = "FILE")]
    pub map: Option<PathBuf>,
    /// The distance from one cell's centre to the next, such as 6mi [default: the file's, else 6mi]
    #[arg(long, value_name = "DISTANCE", value_parser = typed_distance)]
    pub hex: Option<String>,
}

impl MapSource {
    pub fn load(&self, units: DistanceUnit) -> Result<Map> {
        Ok(self.open(units)?.map)
    }

    pub fn open(&self, units: DistanceUnit) -> Result<Opened> {
        let opened = match &self.map {
            Some(path) => open(path)?,
            None => {
                wayfare_formats::open(DEMO_FILE, wayfare_formats::DEMO.as_bytes(), &wayfare_formats::alone)?
            }
        };
        match self.hex.as_ref().map(|width| units.complete_distance(width).parse()).transpose()? {
            Some(width) => Ok(Opened { map: opened.map.with_cell_width(width)?, ..opened }),
            None => Ok(opened),
        }
    }

    pub fn path(&self) -> &Path {
        self.map.as_deref().unwrap_or(Path::new(DEMO_FILE))
    }
}

/// It is kept as typed, since a bare number depends on `--units`.
fn typed_distance(text: &str) -> Result<String, Problem> {
    text.parse::<Distance>().map(|_| text.to_owned())
}

/// Reads a map file, with any files that it names.
fn open(path: &Path) -> Result<Opened> {
    wayfare_formats::open(&path.to_string_lossy(), &files::read(path)?, &|sibling| {
        files::read(Path::new(sibling))
    })
}
