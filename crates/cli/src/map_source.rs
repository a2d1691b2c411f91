//! The options that choose a map, and loading it.

use std::path::{Path, PathBuf};

use clap::Args;
use wayfare::Result;
use wayfare::map::Map;
use wayfare::units::Distance;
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
    #[arg(long, value_name = "DISTANCE")]
    pub hex: Option<Distance>,
}

impl MapSource {
    pub fn load(&self) -> Result<Map> {
        Ok(self.open()?.map)
    }

    pub fn open(&self) -> Result<Opened> {
        let opened = match &self.map {
            Some(path) => open(path)?,
            None => {
                wayfare_formats::open(DEMO_FILE, wayfare_formats::DEMO.as_bytes(), &wayfare_formats::alone)?
            }
        };
        match self.hex {
            Some(width) => Ok(Opened { map: opened.map.with_cell_width(width)?, ..opened }),
            None => Ok(opened),
        }
    }

    pub fn path(&self) -> &Path {
        self.map.as_deref().unwrap_or(Path::new(DEMO_FILE))
    }
}

/// Reads a map file, with any files that it names.
fn open(path: &Path) -> Result<Opened> {
    wayfare_formats::open(&path.to_string_lossy(), &files::read(path)?, &|sibling| {
        files::read(Path::new(sibling))
    })
}
