use clap::Args;
use wayfare::Result;
use wayfare::ask::Going;

use crate::forecast::ForecastOptions;
use crate::options::Travel;
use crate::output::{Output, Reply};

/// When do we arrive? Type the legs; no map is needed
#[derive(Args)]
#[command(after_help = "Examples:
  wayfare trip \"60mi grassland road\" \"30mi hills trail\" --party \"3 human, dwarf\"
  wayfare trip \"80mi river downstream by keelboat\" \"2d wait\" \"90km sea by galley\"
  wayfare trip 30mi --hours 10 --start \"25 Flamerule 1372\" --odds
  wayfare trip \"130mi road\" --by 5 --chased-by \"6 human on light-horse\" --lead 2d")]
pub struct Trip {
    /// A distance and words in quotes, such as "12mi forest trail", or a wait: "2d wait". `back` is the way home. Put `or` between ways to compare them
    #[arg(value_name = "LEG", required = true)]
    legs: Vec<String>,
    #[command(flatten)]
    travel: Travel,
    #[command(flatten)]
    forecast: ForecastOptions,
    #[command(flatten)]
    output: Output,
}

impl Trip {
    pub fn run(self) -> Result<Reply> {
        let (context, orders) = self.travel.load(self.output.units)?;
        let legs: Vec<_> =
            self.legs.iter().map(|leg| context.setup.rules.complete_leg(leg, self.output.units)).collect();
        let ways: Vec<_> = legs.split(|leg| leg.eq_ignore_ascii_case("or")).collect();
        if let [legs] = ways[..] {
            return self
                .forecast
                .answer(Going::Trip(legs), None, (&context, &orders), &self.output, |_| Ok(None));
        }
        self.forecast.choose(&ways, (&context, &orders), &self.output)
    }
}
