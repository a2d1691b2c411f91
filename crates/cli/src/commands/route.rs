use clap::Args;
use wayfare::Result;
use wayfare::ask::{self, Context, ForPlayers, Forecast, Going, RouteQuestion};
use wayfare::journey::Orders;

use wayfare::map::Price;
use wayfare::units::Wait;
use wayfare_report::{Handout, forecast_drawing};

use crate::forecast::ForecastOptions;
use crate::output::{Output, Reply};
use crate::picture::{Draw, noted};
use crate::ways::MapOptions;

/// Which way should we go, and when do we arrive?
#[derive(Args)]
#[command(mut_arg("draw", |draw| draw.conflicts_with("compare")))]
#[command(after_help = "Examples:
  wayfare route Thornwick Ammermouth --party \"3 human, dwarf\" --draw way.png
  wayfare route Thornwick Ammermouth --alternatives 2 --avoid marsh
  wayfare route Thornwick Ammermouth --players --draw handout.html
  wayfare route 0204 \"Old Keep\" --map vale.txt --hex 10km --via Ashby --wait 2d")]
pub struct Route {
    /// A place's name, or a cell's label such as 0204
    #[arg(allow_hyphen_values = true)]
    from: String,
    /// Likewise
    #[arg(allow_hyphen_values = true)]
    to: String,
    /// Call here on the way; repeat it for several, in order
    #[arg(long, value_name = "PLACE", help_heading = "Way", allow_hyphen_values = true)]
    via: Vec<String>,
    /// Wait this long at a --via, such as 2d or "1 night"; repeat it for each in turn
    #[arg(long, value_name = "TIME", value_parser = crate::options::wait_with_unit, help_heading = "Way")]
    wait: Vec<Wait>,
    /// Also show up to N ways that really differ
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true, help_heading = "Way")]
    alternatives: usize,
    /// Take the way with this number among the --alternatives
    #[arg(long, value_name = "N", requires = "alternatives", help_heading = "Way")]
    way: Option<usize>,
    /// Take the soonest way that costs no more than this, such as 50gp
    #[arg(long, value_name = "PRICE", help_heading = "Way")]
    budget: Option<Price>,
    /// Set time against money: the cheapest way to arrive by each day
    #[arg(long, help_heading = "Way")]
    trade_offs: bool,
    #[command(flatten)]
    map_options: MapOptions,
    #[command(flatten)]
    forecast: ForecastOptions,
    /// Where the pursuers start, to cut the party off [default: they follow its tracks]
    #[arg(long, value_name = "PLACE", requires = "chased_by", allow_hyphen_values = true)]
    #[arg(help_heading = "Odds, deadline and chase")]
    chased_from: Option<String>,
    /// Give the players' handout: the journey as it looks on their own map. --draw FILE.html makes it a page to print
    #[arg(long, help_heading = "Output")]
    #[arg(conflicts_with_all = ["by", "chased_by", "compare", "explain", "odds", "trials"])]
    players: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    draw: Draw,
}

impl Route {
    pub fn run(self) -> Result<Reply> {
        let (context, orders) = self.map_options.load(self.output.units)?;
        let ways = self.map_options.ways();
        let question = RouteQuestion {
            from: self.from.clone(),
            to: self.to.clone(),
            via: self.via.clone(),
            waits: self.wait.clone(),
            alternatives: self.alternatives,
            way: self.way,
            budget: self.budget,
            trade_offs: self.trade_offs,
            ways,
        };
        if self.players {
            let ForPlayers { answer, map } = context.players_route(&orders, &question)?;
            let style = self.output.style();
            let handout = Handout::new(&answer, style);
            let drawn = self.draw.save_handout(&handout, &answer, &map, style)?;
            let reply = self.output.reply(&handout, |handout, _| handout.page())?;
            return Ok(reply.noting(drawn));
        }
        self.forecast.answer(
            Going::Route(&question),
            self.chased_from.clone(),
            (&context, &orders),
            &self.output,
            |forecast| self.draw(forecast, (&context, &orders), &question),
        )
    }

    /// Without `--secrets` the drawing is for the players, so its journey is planned again on their map.
    fn draw(
        &self,
        forecast: &Forecast,
        (context, orders): (&Context, &Orders),
        question: &RouteQuestion,
    ) -> Result<Option<String>> {
        let map = context.map()?;
        let drawing = |forecast| forecast_drawing(forecast, self.output.style()).unwrap_or_default();
        if !self.draw.is_asked() || question.ways.secrets {
            return self.draw.save(&map.for_game_master(), true, drawing(forecast));
        }
        let (known, question) = question.for_players(map, &context.setup)?;
        let chased_from = self.chased_from.as_ref().map(|place| known.name_for(map, place)).transpose()?;
        let going = Going::Route(&question);
        let theirs =
            self.forecast.unrolled(going, chased_from, (&context.on(&known), orders), self.output.units);
        let theirs = theirs.map_err(ask::as_far_as_they_know)?;
        let [ours, told] = [forecast, &theirs].map(|it| it.plan.journey());
        let differs = (ours.miles, ours.elapsed_hours) != (told.miles, told.elapsed_hours);
        Ok(self.draw.save(&known, false, drawing(&theirs))?.map(|drew| noted(drew, differs)))
    }
}
