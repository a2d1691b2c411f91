use clap::Args;
use wayfare::Result;
use wayfare::ask::{Going, Outlook, RouteQuestion};
use wayfare::units::Time;

use crate::foresight::Foresight;
use crate::output::{Output, Reply};
use crate::picture::Draw;
use crate::ways::Wayfinding;

/// Which way is fastest, and when do we arrive?
#[derive(Args)]
#[command(mut_arg("draw", |draw| draw.conflicts_with("compare")))]
#[command(after_help = "Examples:
  wayfare route Thornwick Ammermouth --party \"3 human, dwarf\" --draw way.png
  wayfare route Thornwick Ammermouth --alternatives 2 --avoid marsh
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
    /// Wait this long at a --via, such as 2d; repeat it for each in turn
    #[arg(long, value_name = "TIME", value_parser = crate::options::time_with_unit, help_heading = "Way")]
    wait: Vec<Time>,
    /// Take the fewest miles, however slow
    #[arg(long, help_heading = "Way")]
    shortest: bool,
    /// Also show up to N ways that really differ
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true, help_heading = "Way")]
    alternatives: usize,
    #[command(flatten)]
    wayfinding: Wayfinding,
    #[command(flatten)]
    foresight: Foresight,
    /// Where the pursuers start, to cut the party off [default: they follow its tracks]
    #[arg(long, value_name = "PLACE", requires = "chased_by", allow_hyphen_values = true)]
    #[arg(help_heading = "Odds, deadline and chase")]
    chased_from: Option<String>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    draw: Draw,
}

impl Route {
    pub fn run(self) -> Result<Reply> {
        let (setup, orders, map) = self.wayfinding.load()?;
        let ways = self.wayfinding.ways(self.shortest);
        let Self { from, to, via, wait: waits, alternatives, .. } = self;
        let question = RouteQuestion { from, to, via, waits, alternatives, ways };
        let draw = |outlook: &Outlook| {
            let Some(drawing) = wayfare_report::outlook_drawing(outlook, self.output.style()) else {
                return Ok(None);
            };
            self.draw.save(&map, self.wayfinding.secrets, || drawing)
        };
        self.foresight.answer(
            Going::Route(&map, &question),
            self.chased_from,
            (&setup, &orders),
            &self.output,
            draw,
        )
    }
}
