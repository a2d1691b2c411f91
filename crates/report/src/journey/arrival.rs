//! When a journey ends: if every roll goes well, and most likely.

use schemars::JsonSchema;
use serde::Serialize;
use wayfare::journey::{Cure, Delay, Journey, Setback};
use wayfare::units::Time;

use crate::prose::with_weekday;

/// Before this hour it is still night.
const DAWN: Time = Time::HOUR.times(5);

/// What is said of a journey that usually ends later than planned.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct LateText {
    /// `day 11`. None if it usually never ends.
    pub day: Option<String>,
    pub date: Option<String>,
    /// Sentences on the cause and the cure.
    pub why: String,
}

/// `on day 9 (3 Eleasis 1372) at 14:00`, if every roll goes well.
pub fn arrival(journey: &Journey) -> String {
    format!(
        "{} day {}{} at {}",
        on(journey),
        journey.arrival_day,
        bracketed(&arrival_date(journey)),
        journey.arrival_time
    )
}

/// The words before the day's number. A day runs until the next morning's start, which must not read as its own.
pub(crate) fn on(journey: &Journey) -> &'static str {
    match journey.arrives_past_midnight {
        false => "on",
        true if journey.arrival_time.since_midnight() < DAWN => "in the night after",
        true => "on the morning after",
    }
}

/// The hour of arrival, to stand beside its day's number.
pub(crate) fn hour(journey: &Journey) -> String {
    format!("{}{}", journey.arrival_time, if journey.arrives_past_midnight { " next day" } else { "" })
}

/// The first sentence of an answer. `verb` is `arrive`, or `reach Ashby`.
pub(crate) fn headline(journey: &Journey, verb: &str) -> String {
    let planned = bracketed(&journey.arrival_date);
    let lucky = format!("{} day {}{planned} if every roll goes well", on(journey), journey.arrival_day);
    match journey.likely_day {
        _ if !journey.is_usually_late() => format!("You {verb} {}.", arrival(journey)),
        Some(day) => {
            format!("You will probably {verb} on day {day}{}, or {lucky}.", bracketed(&likely_date(journey)))
        }
        None => format!("You will probably never {verb}, though you would {lucky}."),
    }
}

/// `day 11`, or `never`.
pub(crate) fn likely_day(day: Option<u32>) -> String {
    day.map_or("never".to_owned(), |day| format!("day {day}"))
}

impl LateText {
    pub(crate) fn new(journey: &Journey) -> Option<Self> {
        journey.is_usually_late().then(|| Self {
            day: journey.likely_day.map(|day| format!("day {day}")),
            date: likely_date(journey),
            why: journey.delay.as_ref().map(why).unwrap_or_default(),
        })
    }
}

fn why(Delay { cause, cure }: &Delay) -> String {
    let cause = match cause {
        Setback::Lost => "The party is likely to get lost.".to_owned(),
        Setback::Closed => {
            "The way is likely to close before you are through, so set out earlier.".to_owned()
        }
        Setback::Weather => "The weather is likely to hold you up.".to_owned(),
        Setback::Harm(check) => format!("Someone is likely to fail a roll and slow you ({check})."),
        Setback::Other => "Something is likely to hold you up on the way.".to_owned(),
    };
    match cure {
        Some(Cure::Guide(day)) => format!("{cause} With a guide, you arrive by day {day}."),
        Some(Cure::UsualPace(day)) => {
            format!("{cause} At the usual pace and hours, you arrive by day {day}.")
        }
        None => cause,
    }
}

pub(crate) fn arrival_date(journey: &Journey) -> Option<String> {
    with_weekday(&journey.arrival_date, &journey.arrival_weekday)
}

fn likely_date(journey: &Journey) -> Option<String> {
    with_weekday(&journey.likely_date, &journey.likely_weekday)
}

fn bracketed(date: &Option<String>) -> String {
    date.as_ref().map(|date| format!(" ({date})")).unwrap_or_default()
}
