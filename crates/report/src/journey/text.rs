//! A journey in words, as parts that the terminal and the app each lay out in their own way.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use wayfare::journey::{Cure, Day, DayEvent, Delay, Journey, Setback, Stage};
use wayfare::rules::Line;
use wayfare::units::{Distance, Time};
use wayfare::{Hint, Note};

use super::arrival::{LateText, on};
use super::packing::{self, SupplyText};
use super::risks::{self, RiskText};
use super::wording::{day_events, day_ground};
use crate::page::first_notes;
use crate::prose::{capitalised, counted, hours, listed, members, with_weekday};
use crate::workings::{in_units, stand_in_notes};
use crate::{CostText, Style, sites};

/// All that is said of a journey.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct JourneyText {
    /// What comes before the day: `on`, or `on the morning after`.
    pub on: String,
    /// Of arrival if every roll goes well: `day 9`.
    pub day: String,
    pub date: Option<String>,
    /// `14:00`.
    pub time: String,
    pub late: Option<LateText>,
    /// `120 miles`. Empty where the map gives only times.
    pub distance: String,
    /// `72 hours`, of those under way.
    pub hours: String,
    /// Sentences on how those add up.
    pub why: String,
    pub slowest: Option<SlowestText>,
    pub days: Vec<DayText>,
    pub stages: Vec<StageText>,
    /// A sentence for each provision that the party lists.
    pub supplies: Vec<SupplyText>,
    /// A sentence on what it needs more of, and another if that weight slows or stops it.
    pub to_pack: Option<String>,
    pub burden: Option<String>,
    pub cost: Option<CostText>,
    pub risks: Vec<RiskText>,
    /// A sentence on getting lost, if the party could.
    pub astray: Option<String>,
    /// The small print: the few lines that follow the answer, and the rest.
    pub notes: Vec<Note>,
    pub more_notes: Vec<Note>,
}

/// Who holds the others back.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct SlowestText {
    /// The one who does so longest.
    pub who: String,
    /// A sentence that names them all.
    pub sentence: String,
    /// The indices of the stages whose speed they set.
    pub stages: Vec<usize>,
}

/// One day of the itinerary.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct DayText {
    pub day: u32,
    pub date: Option<String>,
    /// `16 miles`, or the hours under way where the map gives only times.
    pub distance: String,
    /// In order, and never empty.
    pub phrases: Vec<DayPart>,
    /// A sentence on the day's hours.
    pub why: String,
    /// The indices of the stages that it has a part of.
    pub stages: Vec<usize>,
}

/// One thing that is said of a day, in lower case and with no full stop.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct DayPart {
    pub about: About,
    pub text: String,
}

/// What a [`DayPart`] tells of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum About {
    /// The ground, or a wait.
    Way,
    /// Who is slowest, and the halts.
    Pace,
    Event,
}

/// All the travel over one kind of ground at one speed.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct StageText {
    /// `Grassland road`.
    pub title: String,
    /// `32 miles`.
    pub distance: String,
    /// `16 hours`.
    pub hours: String,
    /// `at 2 miles an hour, set by Bruna`.
    pub speed: String,
    pub steps: Vec<Line>,
}

impl JourneyText {
    pub fn new(journey: &Journey, style: Style) -> Self {
        let slowest_changes = journey.days.iter().flat_map(|day| &day.slowest).unique().count() > 1;
        let astray = journey.hours_at_risk_of_getting_lost;
        let (notes, more_notes) = first_notes(notes(journey));
        let mut days =
            journey.days.iter().map(|it| day(it, &journey.stages, slowest_changes, style)).collect_vec();
        for (text, day) in days.iter_mut().zip(&journey.days).filter(|_| journey.miles_are_reckoned) {
            text.distance = hours(day.moving_hours);
        }
        if let Some(last) = days.last_mut().filter(|_| journey.arrives_past_midnight) {
            let date =
                journey.arrival_date.as_ref().map_or("the next day".to_owned(), |date| format!("on {date}"));
            last.phrases.push(DayPart {
                about: About::Event,
                text: format!("arrive at {} {date}", journey.arrival_time),
            });
        }
        Self {
            on: on(journey).to_owned(),
            late: LateText::new(journey),
            day: format!("day {}", journey.arrival_day),
            date: super::arrival::arrival_date(journey),
            time: journey.arrival_time.to_string(),
            distance: if journey.miles_are_reckoned { String::new() } else { style.distance(journey.miles) },
            hours: hours(journey.moving_hours),
            why: why(&journey.days, style),
            slowest: slowest(journey),
            days,
            stages: journey.stages.iter().map(|it| stage(it, style)).collect(),
            supplies: journey.supplies.iter().map(|supply| SupplyText::new(supply, style)).collect(),
            to_pack: packing::to_pack(journey, style),
            burden: packing::burden(journey),
            cost: CostText::new(&journey.cost, journey.is_usually_late(), style),
            risks: risks::worded(&journey.risks),
            astray: (astray > Time::ZERO)
                .then(|| format!("The party could lose its way during {} of this.", hours(astray))),
            notes,
            more_notes,
        }
    }
}

/// All the small print, from what matters most.
pub(super) fn notes(journey: &Journey) -> Vec<Note> {
    let advice = match &journey.delay {
        Some(Delay { cure: Some(Cure::Guide(_)), .. }) => Some(Hint::Guide.into()),
        Some(Delay { cause: Setback::Lost, .. }) => None,
        _ => (journey.hours_at_risk_of_getting_lost > Time::ZERO)
            .then(|| Note::from("The party could get lost.").hinting(Hint::Odds)),
    };
    let prices = journey.cost.items.iter().any(|item| item.stand_in).then(|| {
        Note::minor("These rules lack some prices, so others stand in. Give your own in house rules.")
            .hinting(Hint::HouseRules)
    });
    journey
        .notes
        .iter()
        .cloned()
        .chain(advice)
        .chain(prices)
        .chain(stand_in_notes(&journey.stand_ins))
        .collect()
}

fn why(days: &[Day], style: Style) -> String {
    let total = |of: fn(&Day) -> Time| days.iter().map(of).sum::<Time>();
    let (distance, moving) =
        (style.distance(days.iter().map(|day| day.miles).sum()), total(|day| day.moving_hours));
    let spread =
        if days.len() > 1 { format!(", over {}", counted(days.len() as f64, "day")) } else { String::new() };
    let pauses =
        [("Halts take", total(|day| day.halt_hours)), ("Waiting takes", total(|day| day.wait_hours))];
    let pauses = pauses
        .into_iter()
        .filter(|(_, time)| *time > Time::ZERO)
        .map(|(what, time)| format!("{what} {time}."));
    [format!("{distance} in {} under way{spread}.", hours(moving))].into_iter().chain(pauses).join(" ")
}

fn slowest(journey: &Journey) -> Option<SlowestText> {
    let worst = journey.holdups.first()?;
    let all = match journey.holdups.as_slice() {
        [one] if one.hours == journey.moving_hours => one.who.clone(),
        several => listed(several.iter().map(|holdup| format!("{} for {}", holdup.who, hours(holdup.hours)))),
    };
    let is_held_up = |stage: &Stage| journey.holdups.iter().any(|holdup| holdup.who == stage.slowest);
    Some(SlowestText {
        who: worst.who.clone(),
        sentence: format!("The slowest is {all}."),
        stages: journey.stages.iter().positions(is_held_up).collect(),
    })
}

fn day(day: &Day, stages: &[Stage], slowest_changes: bool, style: Style) -> DayText {
    let wait = |first: bool| {
        let long = if day.miles == Distance::ZERO && day.wait_hours == Time::DAY {
            None
        } else {
            Some(hours(day.wait_hours))
        };
        let at = day.waits_at.as_ref().map(|site| match day.events.last() {
            Some(DayEvent::Reaches { place }) if !first && place == site => "there".to_owned(),
            _ => sites::at(site, style),
        });
        let why = day.waits_for_the_way.then(|| "for the way to open".to_owned());
        let wait = ["wait".to_owned()].into_iter().chain(long).chain(at).chain(why).join(" ");
        (day.wait_hours > Time::ZERO && day.waits_first == first).then_some(wait)
    };
    let behind = (slowest_changes && !day.slowest.is_empty())
        .then(|| format!("held back by {}", members(&day.slowest)));
    let (early, late) = day.events.split_at(day.events_first.min(day.events.len()));
    let events = |events, about| day_events(events, style).into_iter().map(move |text| (about, Some(text)));
    let halts = match day.halt_hours {
        Time::ZERO => None,
        time if time >= Time::DAY => Some("a day of rest".to_owned()),
        time => Some(format!("{} of halts", hours(time))),
    };
    let way = [
        (About::Way, Some(day_ground(&day.going)).filter(|going| !going.is_empty())),
        (About::Pace, behind),
        (About::Pace, halts),
    ];
    let before = [(About::Way, wait(true))].into_iter().chain(events(early, About::Way));
    let all = before.chain(way).chain(events(late, About::Event)).chain([(About::Event, wait(false))]);
    let mut phrases = all.filter_map(|(about, text)| Some(DayPart { about, text: text? })).collect_vec();
    if phrases.is_empty() {
        phrases.push(DayPart { about: About::Way, text: "in camp".to_owned() });
    }
    DayText {
        day: day.day,
        date: with_weekday(&day.date, &day.weekday),
        distance: style.distance(day.miles),
        phrases,
        why: why(std::slice::from_ref(day), style),
        stages: stages.iter().positions(|stage| day.ground.contains(&stage.words)).collect(),
    }
}

fn stage(stage: &Stage, style: Style) -> StageText {
    StageText {
        title: capitalised(&day_ground(&stage.going)),
        distance: style.distance(stage.miles),
        hours: hours(stage.hours),
        speed: match stage.is_timed {
            true => "in the time that the map gives".to_owned(),
            false => format!("at {}, set by {}", style.speed(stage.miles_per_hour), stage.slowest),
        },
        steps: stage.steps.iter().map(|line| in_units(line, style)).collect(),
    }
}
