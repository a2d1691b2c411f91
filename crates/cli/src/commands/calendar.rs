use clap::Args;
use wayfare::Result;
use wayfare::calendar::{self, Dated};

use crate::options;
use crate::output::{Output, Reply};

/// Show a month, and how a calendar's file was read
#[derive(Args)]
#[command(after_help = "Examples:
  wayfare calendar \"Coldeven 576\"
  wayfare calendar --calendar simple-calendar-export.json")]
pub struct Calendar {
    /// A date or a month [default: the calendar's present]
    #[arg(value_name = "DATE")]
    date: Vec<String>,
    /// gregorian, harptos, golarion, greyhawk, eberron, exandria or a calendar file [default: the one that fits the date]
    #[arg(long, value_name = "NAME-OR-FILE")]
    calendar: Option<String>,
    #[command(flatten)]
    output: Output,
}

impl Calendar {
    pub fn run(self) -> Result<Reply> {
        let date = self.date.join(" ");
        let named = self.calendar.as_deref().map(options::calendar_file);
        let calendar =
            calendar::Calendar::read(&named.unwrap_or_else(|| calendar::Calendar::bundled_for(&date))?)?;
        if !date.is_empty() {
            Dated::read(&calendar, &date)?;
        }
        self.output.reply(&calendar.month(None, if date.is_empty() { "today" } else { &date })?, |view, _| {
            wayfare_report::month(view)
        })
    }
}
