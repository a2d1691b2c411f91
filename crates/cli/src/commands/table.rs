use clap::Args;
use wayfare::Result;
use wayfare::ask::TableQuestion;

use crate::output::{Output, Reply};
use crate::ways::MapOptions;

/// Travel times between places, as a chart or CSV
#[derive(Args)]
#[command(after_help = "Examples:
  wayfare table
  wayfare table Thornwick Ammermouth 1204 --party \"human on pony\" --csv")]
pub struct Table {
    /// Names, cell labels, or capitals, cities, towns, villages or ports [default: the map's ten chief places]
    #[arg(value_name = "PLACE", allow_negative_numbers = true)]
    places: Vec<String>,
    #[command(flatten)]
    map_options: MapOptions,
    #[command(flatten)]
    output: Output,
    /// Print CSV, a row for each journey
    #[arg(long, help_heading = "Output", conflicts_with_all = ["json", "markdown"])]
    csv: bool,
}

impl Table {
    pub fn run(self) -> Result<Reply> {
        let (context, orders) = self.map_options.load(self.output.units)?;
        let question = TableQuestion { places: self.places, ways: self.map_options.ways() };
        let table = context.table(&orders, &question)?;
        if self.csv {
            let csv = Reply::data(wayfare_report::table_csv(&table, self.output.style()));
            return Ok(csv.noting_page(wayfare_report::table_notes(&table)));
        }
        self.output.reply(&table, wayfare_report::table)
    }
}
