//! Where a campaign stands, in words.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use wayfare::campaign::{Location, Phrase, Status};
use wayfare::units::Weight;

use super::day;
use wayfare::map::StatedTime;
use wayfare::units::Time;

use super::wording::{phrase, phrases};
use crate::journey::wording::condition;
use crate::prose::{capitalised, counted, hours, with_weekday};
use crate::{Page, Style, cost, sites};

/// A [`Status`] as the terminal and the app both show it. No part has a full stop.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct StatusText {
    /// With its weekday.
    pub date: Option<String>,
    /// Such as `afloat near Ashby (0204)`.
    pub whereabouts: String,
    pub lost: Option<String>,
    /// Such as `heading north`.
    pub heading: Option<String>,
    pub so_far: Option<String>,
    pub weather: Option<String>,
    pub orders: Option<String>,
    pub boats: Option<String>,
    pub supplies: Option<String>,
    pub purse: Option<String>,
    pub pools: Vec<String>,
    pub conditions: Vec<String>,
}

impl StatusText {
    pub fn new(status: &Status, style: Style) -> Self {
        let screened = status.game_master.as_ref();
        Self {
            date: with_weekday(&status.date, &status.weekday),
            whereabouts: whereabouts(status, style),
            lost: match screened
                .and_then(|screened| screened.believed.as_ref())
                .filter(|it| it.place != status.location.place)
            {
                Some(believed) => {
                    Some(format!("Lost: the party believes that it is {}", located(believed, style)))
                }
                None => status.lost.then(|| "The party is lost".to_owned()),
            },
            heading: status.heading.as_ref().map(|it| {
                let to_go = status.to_go.map(|miles| format!(", with {} to go", style.distance(miles)));
                format!("heading {}{}", phrase(it, style), to_go.unwrap_or_default())
            }),
            so_far: (!status.location.miles_are_reckoned)
                .then(|| format!("{} so far", style.distance(status.miles))),
            weather: status.weather.as_ref().map(|weather| format!("Weather: {}", phrase(weather, style))),
            orders: (!status.terms.is_empty())
                .then(|| format!("Orders: {}", phrases(&status.terms, "", style))),
            boats: screened
                .and_then(|it| it.boats_left_at.as_ref())
                .map(|place| format!("The boats are at {place}")),
            supplies: (!status.supplies.is_empty()).then(|| format!("Left: {}", supplies(status, style))),
            purse: status.purse.as_ref().map(cost::purse),
            pools: status.pools.iter().map(|it| phrase(it, style)).collect(),
            conditions: conditions(&status.conditions, style),
        }
    }
}

/// Where the party is and how it fares.
pub fn status(status: &Status, style: Style) -> Page {
    let text = StatusText::new(status, style);
    let mut page =
        Page::leading(format!("{}, {}: {}.", day(status.day, &text.date), status.time, text.whereabouts));
    let heading = text.heading.map(|heading| capitalised(&heading));
    let facts =
        [text.lost, heading, text.so_far, text.weather, text.orders, text.boats, text.supplies, text.purse];
    page.list(facts.into_iter().flatten().chain(text.pools).chain(text.conditions).map(|fact| fact + "."));
    page
}

pub(super) fn whereabouts(status: &Status, style: Style) -> String {
    let land = status.location.land.as_ref().filter(|_| status.location.on_the_way.is_none());
    let land = land.map(|land| format!(", in {land}")).unwrap_or_default();
    format!("{}{}{land}", if status.afloat { "afloat " } else { "" }, located(&status.location, style))
}

/// `3.5 days`, or under a day `5 hours`.
fn time_left(left: StatedTime) -> String {
    match left.time() {
        time if left.has_nights() && time >= Time::DAY => counted((time.hours() / 2.4).round() / 10.0, "day"),
        time => hours(time),
    }
}

pub(super) fn located(location: &Location, style: Style) -> String {
    let Location { at, place, site, between, on_the_way, miles_to_go, time_to_go, .. } = location;
    match (on_the_way, site) {
        (Some([from, to]), _) => {
            let left = time_to_go.map_or_else(|| style.distance(*miles_to_go), time_left);
            format!("between {from} and {to}, {left} from {to}")
        }
        (_, Some(site)) => sites::at(site, style),
        _ if at == place => format!("at {place}"),
        _ => format!("{} {place} ({at})", if between.is_some() { "near" } else { "at" }),
    }
}

/// Each condition once, for all who are in it.
fn conditions(all: &[Phrase], style: Style) -> Vec<String> {
    fn held(phrase: &Phrase) -> Option<(&String, &str)> {
        let Phrase::Condition { who: Some(who), level } = phrase else { return None };
        Some((level, who))
    }
    let mut holders = all.iter().filter_map(held).into_group_map();
    let told = all.iter().filter_map(|it| match held(it) {
        Some((level, _)) => Some(capitalised(&condition(&holders.remove(level)?, level))),
        None => Some(phrase(it, style)),
    });
    told.collect()
}

fn supplies(status: &Status, style: Style) -> String {
    let left = |kind| {
        status.supplies.iter().filter(|store| store.kind == kind).map(|store| store.left).sum::<Weight>()
    };
    let kinds = status.supplies.iter().map(|store| store.kind).unique();
    kinds.map(|kind| format!("{} of {}", style.weight(left(kind)), kind.name())).join(", ")
}
