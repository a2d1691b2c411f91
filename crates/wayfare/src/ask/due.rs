//! When the party must be there, as people type it.

use std::fmt;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use crate::sim::Expedition;
use crate::units::{Time, Wait};
use crate::{Hint, Problem, Result};

/// When the party must be there.
pub(super) struct Due {
    pub moment: Time,
    pub shown: DueBy,
}

/// A deadline, as an answer repeats it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum DueBy {
    /// The end of this day of the journey.
    Day(i64),
    /// A date, or a time on a day.
    Other(String),
}

impl Due {
    /// Reads `5`, `day 5`, `in 2 weeks`, `36 hours`, `tomorrow`, or with a start date `20 Ches`, `Friday` or `winter`.
    pub fn read(typed: &str, expedition: &Expedition) -> Result<Self> {
        const LEAD_INS: [&str; 6] = ["by", "in", "within", "inside", "on", "the"];
        let text = typed.to_lowercase();
        let text = text.split_whitespace().skip_while(|word| LEAD_INS.contains(word)).join(" ");
        let due = match (day_number(&text), text.parse::<Wait>(), &expedition.dated) {
            (Some(day), ..) => Self::day(day),
            (_, Ok(Wait::For(time)), _) if time.last_morning() != time => {
                let moment = expedition.late + time;
                let shown = format!("{} on day {}", expedition.clock(moment), crate::sim::day_of(moment));
                Self { moment, shown: DueBy::Other(shown) }
            }
            (_, Ok(wait), _) => Self::day(wait.longest().ticks() / Time::DAY.ticks()),
            (.., Some(dated)) => {
                let date = dated.next(typed.trim().trim_start_matches("by "))?;
                let moment = Time::DAY.times(date.days_since(dated.start) + 1) - expedition.morning;
                Self { moment, shown: DueBy::Other(dated.show(date)) }
            }
            _ => {
                let problem = Problem::new(format!("`{typed}` is not a day of the journey"));
                let help = "write it like `10 days` or `day 5`; a date needs the date of the start too";
                return Err(problem.help(help).hint(Hint::Start).into());
            }
        };
        if due.moment <= Time::ZERO || due.moment > Time::DAY.times(Time::MOST_DAYS) {
            let (shown, most) = (due.shown, Time::MOST_DAYS);
            return Err(Problem::new(format!("{shown} is not among the journey's first {most} days")).into());
        }
        Ok(due)
    }

    fn day(day: i64) -> Self {
        Self { moment: Time::DAY.times(day), shown: DueBy::Day(day) }
    }
}

/// `5`, `day 5`, `5th day`, `day five`, `today` or `tomorrow`.
fn day_number(text: &str) -> Option<i64> {
    match text {
        "today" | "tonight" => return Some(1),
        "tomorrow" | "tomorrow night" => return Some(2),
        _ => {}
    }
    let ordinal = ["st day", "nd day", "rd day", "th day"].iter().find_map(|end| text.strip_suffix(end));
    let named = text.strip_prefix("day").map(|number| number.trim_start_matches([' ', '-']));
    let spelt = || Some(format!("{} days", named?).parse::<Time>().ok()?.ticks() / Time::DAY.ticks());
    ordinal.or(named).unwrap_or(text).parse::<u32>().ok().map(i64::from).or_else(spelt)
}

impl fmt::Display for DueBy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Day(day) => write!(f, "day {day}"),
            Self::Other(shown) => f.write_str(shown),
        }
    }
}
