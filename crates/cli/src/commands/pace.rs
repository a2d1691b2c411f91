use clap::Args;
use wayfare::Result;
use wayfare::ask::Context;

use crate::options::Travel;
use crate::output::{Output, Reply};

/// How fast do we go here, and who holds us back?
#[derive(Args)]
#[command(after_help = "Examples:
  wayfare pace hills trail --party \"3 human, dwarf\"
  wayfare pace rugged fog --rules wsg --explain
  wayfare pace river downstream by keelboat")]
pub struct Pace {
    /// Ground, way, light, weather and pace [default: trackless grassland on a fair day]
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    #[command(flatten)]
    travel: Travel,
    /// Answer under every game, side by side
    #[arg(long, help_heading = "Game and party")]
    compare: bool,
    #[command(flatten)]
    output: Output,
}

impl Pace {
    pub fn run(self) -> Result<Reply> {
        let (context, orders) = self.travel.load(self.output.units)?;
        let ask = |context: &Context| context.pace(&orders, &self.words.join(" "));
        if self.compare {
            return self.output.reply(&context.compare(ask)?, wayfare_report::compared_paces);
        }
        self.output
            .reply(&ask(&context)?, |pace, style| wayfare_report::pace(pace, &context.setup.rules, style))
    }
}
