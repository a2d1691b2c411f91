mod draw;

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use wayfare::Result;
use wayfare::units::DistanceUnit;
use wayfare_formats::{MapInfo, Opened};

use crate::files;
use crate::map_source::MapSource;
use crate::output::{Output, Reply};

/// See what a map holds, draw it, or convert it
#[derive(Subcommand)]
#[command(after_help = "Examples:\n  wayfare map info world.map\n  wayfare map convert world.wxx")]
pub enum Map {
    /// What was understood in a map and what was not, with the lines that would correct it
    #[command(after_help = "Examples:\n  wayfare map info world.map\n  wayfare map info key.csv --explain")]
    Info {
        #[command(flatten)]
        map: MapArgument,
        #[command(flatten)]
        output: Output,
    },
    Draw(draw::Draw),
    /// Write a map, with any overlay and picture, as one file in Wayfare's own format
    #[command(
        after_help = "Examples:\n  wayfare map convert world.wxx\n  wayfare map convert vale.txt mine.toml --hex 10km"
    )]
    Convert {
        /// The file to write, which must not exist [default: the map's name, ending in .toml]
        #[arg(index = 2)]
        to: Option<PathBuf>,
        /// For a bare --hex: mi, km or leagues
        #[arg(long, value_name = "UNIT", default_value = "mi")]
        units: DistanceUnit,
        #[command(flatten)]
        map: MapArgument,
    },
}

/// A map, named with or without `--map`.
#[derive(Args)]
pub struct MapArgument {
    /// The same as --map
    #[arg(index = 1, conflicts_with = "map")]
    file: Option<PathBuf>,
    #[command(flatten)]
    source: MapSource,
}

impl MapArgument {
    pub fn source(self) -> MapSource {
        MapSource { map: self.file.or(self.source.map), ..self.source }
    }
}

impl Map {
    pub fn run(self) -> Result<Reply> {
        match self {
            Self::Info { map, output } => {
                let source = map.source();
                let info = MapInfo::new(&source.path().to_string_lossy(), &source.open(output.units)?);
                output.reply(&info, wayfare_report::map_info)
            }
            Self::Draw(draw) => draw.run(),
            Self::Convert { map, to, units } => {
                let source = map.source();
                convert(&source, &to.unwrap_or_else(|| source.path().with_extension("toml")), units)
            }
        }
    }
}

fn convert(source: &MapSource, to: &Path, units: DistanceUnit) -> Result<Reply> {
    let Opened { map, file, .. } = source.open(units)?;
    // A map that is already ours keeps its lines as they were drawn, which are easier to edit than their stretches.
    let text = match file.filter(|file| file.base.is_none() && source.hex.is_none()) {
        Some(file) => file.write()?,
        None => wayfare_formats::write(&map)?,
    };
    files::create(to, &text)?;
    let reply = Reply::saying(format!("Wrote {0}. Use it with --map {0}.", to.display()));
    Ok(reply.noting([&map.doubts[..], &map.notes].concat()))
}
