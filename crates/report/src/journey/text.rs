//! A journey in words, as parts that the terminal and the app each lay out in their own way.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use wayfare::Hint;
use wayfare::journey::{Day, Journey, Stage};
use wayfare::party::Provision;
use wayfare::rules::Line;
use wayfare::units::Time;

use super::risks::{self, RiskText};
use super::wording::{day_event, day_ground};
use crate::Style;
use crate::prose::{capitalised, counted, hours, listed};
use crate::workings::stand_in_note;

/// All that is said of a journey.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct JourneyText {
    /// Of arrival: `day 9`.
    pub day: String,
    pub date: Option<String>,
    /// `14:00`.
    pub time: String,
    /// `120 miles`.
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
    /// A sentence on those that it needs and does not list.
    pub to_pack: Option<String>,
    pub risks: Vec<RiskText>,
    /// A sentence on getting lost, if the party could.
    pub astray: Option<String>,
    /// The small print.
    pub notes: Vec<String>,
    pub hints: Vec<Hint>,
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
    /// `16 miles`.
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

/// What becomes of one provision.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct SupplyText {
    pub sentence: String,
    pub runs_out: bool,
}

impl JourneyText {
    pub fn new(journey: &Journey, style: Style) -> Self {
        let slowest_changes = journey.days.iter().flat_map(|day| &day.slowest).unique().count() > 1;
        let astray = journey.hours_at_risk_of_getting_lost;
        Self {
            day: format!("day {}", journey.arrival_day),
            date: journey.arrival_date.clone(),
            time: journey.arrival_time.to_string(),
            distance: style.distance(journey.miles),
            hours: hours(journey.moving_hours),
            why: why(&journey.days, style),
            slowest: slowest(journey),
            days: journey.days.iter().map(|it| day(it, &journey.stages, slowest_changes, style)).collect(),
            stages: journey.stages.iter().map(|it| stage(it, style)).collect(),
            supplies: supplies(journey, style),
            to_pack: to_pack(journey, style),
            risks: risks::worded(&journey.risks),
            astray: (astray > Time::ZERO).then(|| {
                format!(
                    "The party could lose its way during {} of this. The plan assumes that it does not.",
                    hours(astray)
                )
            }),
            notes: journey.notes.iter().cloned().chain(stand_in_note(&journey.stand_ins)).collect(),
            hints: journey.hints.clone(),
        }
    }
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
    let pause = |time: Time, what: &str| (time > Time::ZERO).then(|| format!("{what} {time}"));
    let wait = |first: bool| pause(day.wait_hours, "wait").filter(|_| day.waits_first == first);
    let behind =
        (slowest_changes && !day.slowest.is_empty()).then(|| format!("behind {}", listed(&day.slowest)));
    let before = [
        (About::Way, wait(true)),
        (About::Way, Some(day_ground(&day.going)).filter(|going| !going.is_empty())),
        (About::Pace, behind),
        (About::Pace, pause(day.halt_hours, "halts")),
    ];
    let events = day.events.iter().map(|event| (About::Event, Some(day_event(event))));
    let all = before.into_iter().chain(events).chain([(About::Event, wait(false))]);
    let mut phrases = all.filter_map(|(about, text)| Some(DayPart { about, text: text? })).collect_vec();
    if phrases.is_empty() {
        phrases.push(DayPart { about: About::Way, text: "in camp".to_owned() });
    }
    DayText {
        day: day.day,
        date: day.date.clone(),
        distance: style.distance(day.miles),
        phrases,
        why: why(std::slice::from_ref(day), style),
        stages: stages.iter().positions(|stage| day.ground.contains(&stage.words)).collect(),
    }
}

fn stage(stage: &Stage, style: Style) -> StageText {
    StageText {
        title: capitalised(&stage.words),
        distance: style.distance(stage.miles),
        hours: hours(stage.hours),
        speed: format!("at {}, set by {}", style.speed(stage.miles_per_hour), stage.slowest),
        steps: stage.steps.clone(),
    }
}

fn supplies(journey: &Journey, style: Style) -> Vec<SupplyText> {
    let need = |kind: Provision| {
        journey.pack.iter().find(|need| need.kind == kind).map(|need| style.weight(need.amount))
    };
    let supplies = journey.supplies.iter().map(|supply| {
        let (kind, carried, used) =
            (capitalised(supply.kind.name()), style.weight(supply.carried), style.weight(supply.used));
        let sentence = match supply.runs_out_day {
            Some(day) => format!(
                "{kind}: the {carried} carried runs out on day {day}. Pack {}.",
                need(supply.kind).unwrap_or_default()
            ),
            None if supply.used > supply.carried => {
                format!("{kind}: {used} is used, and with refills the {carried} carried is enough.")
            }
            None => format!("{kind}: {used} of the {carried} carried is used."),
        };
        SupplyText { sentence, runs_out: supply.runs_out_day.is_some() }
    });
    supplies.collect()
}

fn to_pack(journey: &Journey, style: Style) -> Option<String> {
    let unlisted =
        journey.pack.iter().filter(|need| journey.supplies.iter().all(|supply| supply.kind != need.kind));
    let needs = listed(unlisted.map(|need| format!("{} of {}", style.weight(need.amount), need.kind.name())));
    (!needs.is_empty() && journey.arrival_day > 1).then(|| format!("Pack {needs}, or find it on the way."))
}
