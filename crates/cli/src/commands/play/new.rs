use std::path::PathBuf;

use clap::Args;
use wayfare::campaign::{Audience, Beginning, Journal, OwnDice};
use wayfare::map::Price;
use wayfare::{Hint, Result};
use wayfare_report::play;

use crate::output::{Output, Reply};
use crate::ways::MapOptions;
use crate::{files, hints, rolling};

/// Start a campaign in a new file, which carries its map, party and rules
#[derive(Args)]
#[command(after_help = "Examples:
  wayfare play new vale.campaign --at Thornwick --party \"3 human, dwarf\"
  wayfare play new jungle.campaign --map isle.txt --hex 10mi --at 0204 --climate tropical")]
pub struct New {
    /// The campaign's file, such as vale.campaign
    file: PathBuf,
    /// Where the party starts [default: the map's chief place]
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true)]
    at: Option<String>,
    /// The same seed gives the same weather and rolls [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Which dice the table rolls for itself: none, players, or all (encounters too)
    #[arg(long, value_name = "WHICH", default_value = "none")]
    own_dice: OwnDice,
    /// What the party's purse holds, such as 80gp [default: money is not tracked]
    #[arg(long, value_name = "AMOUNT")]
    purse: Option<Price>,
    /// Your own encounter tables [default: Wayfare's]
    #[arg(long, value_name = "FILE")]
    encounters: Option<PathBuf>,
    #[command(flatten)]
    map_options: MapOptions,
    #[command(flatten)]
    output: Output,
}

impl New {
    pub fn run(self) -> Result<Reply> {
        let (context, orders) = self.map_options.load(self.output.units)?;
        let (setup, map) = (&context.setup, context.map()?);
        let beginning = Beginning {
            at: self.at,
            seed: self.seed.unwrap_or_else(rolling::new_seed),
            orders,
            ways: self.map_options.ways(),
            dice: self.own_dice,
            purse: self.purse,
            calendar: self.map_options.travel.calendar_file()?,
            climate: self.map_options.travel.climate_file()?,
            encounters: self.encounters.as_deref().map(files::read_text).transpose()?,
        };
        let text = wayfare_formats::campaign::begin(&setup.rules, &setup.party, map, &beginning)?;
        let journal = Journal::read("the new campaign", text.as_bytes())?;
        files::create(&self.file, &text)?;
        let began = format!(
            "Began {} under {}, with seed {}.",
            self.file.display(),
            setup.rules.title,
            beginning.seed
        );
        let reply = self.output.reply(&journal.status(Audience::GameMaster), play::status)?;
        let scale = map.has_assumed_scale().then(|| hints::worded(Hint::Scale));
        let notes = journal.opening_notes().map(|note| play::sentence(note, self.output.style()));
        Ok(reply.noting(notes.chain(scale).chain([began])))
    }
}
