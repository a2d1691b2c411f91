use clap::Args;
use wayfare::Result;
use wayfare::ask::{ForPlayers, ReachQuestion};
use wayfare_report::reach_drawing;

use crate::output::{Output, Reply};
use crate::picture::{Draw, noted};
use crate::ways::MapOptions;

/// Where could we, or the news, get to?
#[derive(Args)]
#[command(after_help = "Examples:
  wayfare reach Thornwick --days 3 --draw reach.png
  wayfare reach Thornwick --days 5 --party \"human on light-horse\" --hire")]
pub struct Reach {
    /// A place's name, or a cell's label such as 0204
    #[arg(allow_hyphen_values = true)]
    from: String,
    /// How many days of travel
    #[arg(long, value_name = "N", value_parser = crate::options::days)]
    days: u32,
    #[command(flatten)]
    map_options: MapOptions,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    draw: Draw,
}

impl Reach {
    pub fn run(self) -> Result<Reply> {
        let (context, orders) = self.map_options.load(self.output.units)?;
        let question = ReachQuestion { from: self.from, days: self.days, ways: self.map_options.ways() };
        let reach = context.reach(&orders, &question)?;
        let style = self.output.style();
        let drawn = if !self.draw.is_asked() {
            None
        } else if question.ways.secrets {
            self.draw.save(&context.map()?.for_game_master(), true, reach_drawing(&reach, style))?
        } else {
            let ForPlayers { answer, map } = context.players_reach(&orders, &question)?;
            self.draw
                .save(&map, false, reach_drawing(&answer, style))?
                .map(|drew| noted(drew, answer.bands != reach.bands))
        };
        // It has no facts to word, and may have a million cells to look through for them.
        let reply = if self.output.json {
            Reply::json(&reach)
        } else {
            self.output.reply(&reach, wayfare_report::reach)
        };
        Ok(reply?.noting(drawn))
    }
}
