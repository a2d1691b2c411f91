use std::path::PathBuf;

use clap::Args;
use wayfare::Result;
use wayfare::map::Knowledge;
use wayfare::units::DistanceUnit;
use wayfare_report::draw::Drawing;

use super::MapArgument;
use crate::files;
use crate::output::Reply;
use crate::picture::Marks;

/// Draw a map to hand to the players
#[derive(Args)]
#[command(after_help = "Examples:
  wayfare map draw world.map
  wayfare map draw vale.txt --draw mine.svg --secrets --cell-labels")]
pub struct Draw {
    /// The same as --draw
    #[arg(index = 2, conflicts_with = "draw")]
    to: Option<PathBuf>,
    /// The .png or .svg file to write [default: the map's name, ending in .png]
    #[arg(long, value_name = "FILE", help_heading = "Drawing")]
    draw: Option<PathBuf>,
    /// The title [default: the map's name]
    #[arg(long, value_name = "TEXT", help_heading = "Drawing")]
    title: Option<String>,
    /// For the scale bar, and a bare --hex: mi, km or leagues
    #[arg(long, value_name = "UNIT", default_value = "mi", help_heading = "Drawing")]
    units: DistanceUnit,
    #[command(flatten)]
    map: MapArgument,
    #[command(flatten)]
    marks: Marks,
}

impl Draw {
    pub fn run(self) -> Result<Reply> {
        let source = self.map.source();
        let map = source.load(self.units)?;
        let stem = source.path().file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let title = self.title.or_else(|| map.name.is_empty().then(|| stem.replace(['-', '_'], " ")));
        // The game master's copy must not take the place of the one that is handed round.
        let mut usual =
            PathBuf::from(format!("{stem}{}.png", if self.marks.secrets { "-secrets" } else { "" }));
        if files::is_input(&usual) {
            // A traced map is often named after its picture.
            usual = format!("{stem}-drawn{}.png", if self.marks.secrets { "-secrets" } else { "" }).into();
        }
        let path = self.to.or(self.draw).unwrap_or(usual);
        let drawing = Drawing { title: title.unwrap_or_default(), unit: self.units, ..Drawing::default() };
        let map =
            if self.marks.secrets { map.for_game_master() } else { map.for_players(&Knowledge::default())? };
        self.marks.save(&path, &map, drawing).map(Reply::saying)
    }
}
