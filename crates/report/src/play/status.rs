//! Where a campaign stands, in words.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use wayfare::campaign::{Location, Status};
use wayfare::units::Weight;

use super::day;
use super::wording::{phrase, phrases};
use crate::prose::capitalised;
use crate::{Page, Style};

/// A [`Status`] as the terminal and the app both show it. No part has a full stop.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct StatusText {
    /// Such as `afloat near Ashby (0204)`.
    pub whereabouts: String,
    pub lost: Option<String>,
    /// Such as `heading north`.
    pub heading: Option<String>,
    pub so_far: String,
    pub weather: Option<String>,
    pub orders: Option<String>,
    pub boats: Option<String>,
    pub supplies: Option<String>,
    pub pools: Vec<String>,
    pub conditions: Vec<String>,
}

impl StatusText {
    pub fn new(status: &Status, style: Style) -> Self {
        let screened = status.game_master.as_ref();
        Self {
            whereabouts: whereabouts(status),
            lost: match screened
                .and_then(|screened| screened.believed.as_ref())
                .filter(|it| it.place != status.location.place)
            {
                Some(believed) => Some(format!("Lost: the party believes that it is at {}", believed.place)),
                None => status.lost.then(|| "The party is lost".to_owned()),
            },
            heading: status.heading.as_ref().map(|it| format!("heading {}", phrase(it))),
            so_far: format!("{} so far", style.distance(status.miles)),
            weather: status.weather.as_ref().map(|weather| format!("Weather: {}", phrase(weather))),
            orders: (!status.terms.is_empty()).then(|| format!("Orders: {}", phrases(&status.terms, ""))),
            boats: screened
                .and_then(|it| it.boats_left_at.as_ref())
                .map(|place| format!("The boats are at {place}")),
            supplies: (!status.supplies.is_empty()).then(|| format!("Left: {}", supplies(status, style))),
            pools: status.pools.iter().map(phrase).collect(),
            conditions: status.conditions.iter().map(phrase).collect(),
        }
    }
}

/// Where the party is and how it fares.
pub fn status(status: &Status, style: Style) -> Page {
    let text = StatusText::new(status, style);
    let mut page =
        Page::leading(format!("{}, {}: {}.", day(status.day, &status.date), status.time, text.whereabouts));
    let heading = text.heading.map(|heading| capitalised(&heading) + &next(&status.location, style));
    let facts = [text.lost, heading, Some(text.so_far), text.weather, text.orders, text.boats, text.supplies];
    page.list(facts.into_iter().flatten().chain(text.pools).chain(text.conditions).map(|fact| fact + "."));
    page
}

pub(super) fn whereabouts(status: &Status) -> String {
    let Location { at, place, between, on_the_way, .. } = &status.location;
    let afloat = if status.afloat { "afloat " } else { "" };
    if let Some([from, to]) = on_the_way {
        return format!("{afloat}between {from} and {to}");
    }
    let label = if at == place { String::new() } else { format!(" ({at})") };
    let how = if between.is_some() && at != place { "near" } else { "at" };
    format!("{afloat}{how} {place}{label}")
}

fn next(location: &Location, style: Style) -> String {
    let to_go = style.distance(location.miles_to_go);
    match (&location.on_the_way, &location.between) {
        (Some([_, to]), _) => format!("; next is {to}, in {to_go}"),
        (_, Some([_, to])) => format!("; next is the middle of {to}, in {to_go}"),
        _ => String::new(),
    }
}

fn supplies(status: &Status, style: Style) -> String {
    let left = |kind| {
        status.supplies.iter().filter(|store| store.kind == kind).map(|store| store.left).sum::<Weight>()
    };
    let kinds = status.supplies.iter().map(|store| store.kind).unique();
    kinds.map(|kind| format!("{} of {}", style.weight(left(kind)), kind.name())).join(", ")
}
