//! When the party must be there, as people type it.

use std::fmt;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use crate::calendar::Departure;
use crate::sim::Expedition;
use crate::units::{Time, Wait, ordinal};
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
    /// Reads `5`, `day 5`, `in 2 weeks`, `36 hours` or `tomorrow`, and with a start date `20 Ches`, `Friday` or `winter`.
    /// A day may have a time: `noon on day 3`, `Friday at dusk`.
    pub fn read(typed: &str, expedition: &Expedition) -> Result<Self> {
        const LEAD_INS: [&str; 7] = ["by", "before", "in", "within", "inside", "on", "the"];
        let text = typed.to_lowercase();
        let words = text.split_whitespace().skip_while(|word| LEAD_INS.contains(word)).collect_vec();
        let (text, time) = day_and_time(&words);
        let wait = text.replace("next ", "1 ").parse::<Wait>();
        let (day, date) = match (day_number(&text), wait, &expedition.dated) {
            (Some(day), ..) => (day, None),
            _ if text.is_empty() && time.is_some() => (1, None),
            (_, Ok(Wait::For(length)), _) if length.last_morning() != length && time.is_none() => {
                return Self::at(expedition.late + length, expedition).checked();
            }
            (_, Ok(wait), _) => (wait.longest().ticks() / Time::DAY.ticks(), None),
            (.., Some(dated)) => {
                let date = dated.next(&text)?;
                (date.days_since(dated.start) + 1, Some(dated.show(date)))
            }
            _ => {
                let problem = Problem::new(format!("`{typed}` is not a day of the journey"));
                let help = "write it like `10 days` or `day 5`; a date needs the date of the start too";
                return Err(problem.help(help).hint(Hint::Start).into());
            }
        };
        let ends = Time::DAY.times(day);
        match (time, date) {
            (None, None) => Self { moment: ends, shown: DueBy::Day(day) },
            (None, Some(date)) => Self { moment: ends - expedition.morning, shown: DueBy::Other(date) },
            (Some(time), _) => {
                let sun = expedition.dated.as_ref().map(|it| it.calendar.daylight(it.start.plus(day - 1)));
                let clock = time.under(sun.unwrap_or_default()).since_midnight();
                // The midnight of a day is the one that ends it.
                let clock = if clock == Time::ZERO { Time::DAY } else { clock };
                let moment = ends - Time::DAY + clock - expedition.morning;
                let has_passed = text.is_empty() && moment <= expedition.late;
                Self::at(if has_passed { moment + Time::DAY } else { moment }, expedition)
            }
        }
        .checked()
    }

    fn at(moment: Time, expedition: &Expedition) -> Self {
        let day = || format!("day {}", (expedition.morning + moment).ticks() / Time::DAY.ticks() + 1);
        let day = expedition.show_date(moment).map_or_else(day, |date| date.to_string());
        Self { moment, shown: DueBy::Other(format!("{} on {day}", expedition.clock(moment))) }
    }

    fn checked(self) -> Result<Self> {
        let (shown, most) = (&self.shown, Time::MOST_DAYS);
        if self.moment <= Time::ZERO || self.moment > Time::DAY.times(most) {
            return Err(Problem::new(format!("{shown} is not among the journey's first {most} days")).into());
        }
        Ok(self)
    }
}

/// The words for the day, and any time of day that stands before or after them.
fn day_and_time(words: &[&str]) -> (String, Option<Departure>) {
    // `5` is a day, and `5h` a length of time.
    let is_clock = |text: &String| {
        text.contains(':') || text.contains(char::is_alphabetic) && text.parse::<Time>().is_err()
    };
    let lengths = (1..=words.len().min(2)).rev();
    let mut splits = lengths.flat_map(|length| {
        let ((first, after), (before, last)) = (words.split_at(length), words.split_at(words.len() - length));
        [(first, after), (last, before)]
    });
    let found =
        splits.find_map(|(time, day)| Some((day, Some(time.join(" ")).filter(is_clock)?.parse().ok()?)));
    let (day, time) = found.map_or((words, None), |(day, time)| (day, Some(time)));
    (
        day.iter().filter(|word| !["on", "at", "the"].contains(word)).join(" ").trim_matches(',').to_owned(),
        time,
    )
}

/// `5`, `day 5`, `5th day`, `day five`, `fifth day`, `today` or `tomorrow`.
fn day_number(text: &str) -> Option<i64> {
    match text {
        "today" | "tonight" => return Some(1),
        "tomorrow" => return Some(2),
        _ => {}
    }
    let place = text.strip_suffix(" day").unwrap_or_default();
    let in_figures = ["st", "nd", "rd", "th"].iter().find_map(|end| place.strip_suffix(end));
    let named = text.strip_prefix("day").map(|number| number.trim_start_matches([' ', '-']));
    let spelt = || Some(format!("{} days", named?).parse::<Time>().ok()?.ticks() / Time::DAY.ticks());
    let number = in_figures.or(named).unwrap_or(text).parse::<u32>().ok().map(i64::from);
    number.or_else(spelt).or_else(|| ordinal(&place.replace([' ', '-'], "")))
}

impl fmt::Display for DueBy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Day(day) => write!(f, "day {day}"),
            Self::Other(shown) => f.write_str(shown),
        }
    }
}
