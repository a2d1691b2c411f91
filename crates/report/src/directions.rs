//! A way across the map, as one traveller would give it to another.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use wayfare::ask::{Course, Direction};
use wayfare::journey::GoesBy;
use wayfare::units::Distance;

use crate::journey::wording::{by_vessel, goes_by};
use crate::prose::{capitalised, listed};
use crate::{Style, sites};

/// A part of a way that is all of one kind.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct DirectionText {
    /// `follow the Salt Road south through Ashby to`.
    pub how: String,
    /// `Brill`.
    pub to: String,
    /// `24 miles`. Empty where the map gives only times.
    pub distance: String,
}

impl DirectionText {
    pub(crate) fn all(course: &Course, style: Style) -> Vec<Self> {
        let next = course.directions.iter().skip(1).map(|next| Some(&next.how)).chain([None]);
        course
            .directions
            .iter()
            .zip(next)
            .map(|(direction, next)| Self::new(direction, next, style))
            .map(|text| {
                if course.journey.miles_are_reckoned {
                    Self { distance: String::new(), ..text }
                } else {
                    text
                }
            })
            .collect()
    }

    pub(crate) fn whole(&self) -> String {
        format!("{} {}", self.how, self.to)
    }

    fn new(direction: &Direction, next: Option<&GoesBy>, style: Style) -> Self {
        let past = match direction.how {
            GoesBy::Air => "over",
            GoesBy::Water { .. } => "past",
            _ => "through",
        };
        let through =
            (!direction.through.is_empty()).then(|| format!(" {past} {}", listed(&direction.through)));
        let going = going(direction) + &through.unwrap_or_default();
        let is_between_places = direction.end.offset.is_some() && !direction.is_a_stop;
        let (how, to) =
            match next.filter(|_| is_between_places).and_then(|next| turning(&direction.how, next)) {
                Some(turning) => (format!("{going}, and {turning}"), sites::at(&direction.end, style)),
                None if direction.is_a_stop => (format!("{going} to"), sites::chosen(&direction.end, style)),
                None => (format!("{going} to"), sites::site(&direction.end, style)),
            };
        Self { how, to, distance: style.distance(direction.miles) }
    }
}

/// What tells one way from the others: `60 miles by road and 12 across country, through Ashby`.
pub(crate) fn gist(course: &Course, style: Style) -> String {
    capitalised(&match course.places.as_slice() {
        [] if course.path.len() > 2 => {
            format!(
                "{}, by way of {}",
                outline(&course.directions, course.journey.miles_are_reckoned, style),
                sites::site(&course.midway, style)
            )
        }
        [] => outline(&course.directions, course.journey.miles_are_reckoned, style),
        places => format!(
            "{}, through {}",
            outline(&course.directions, course.journey.miles_are_reckoned, style),
            listed(places)
        ),
    })
}

/// `60 miles by road and 12 across country`, the longest first. Miles that are only reckoned from times are left out.
pub(crate) fn outline(directions: &[Direction], miles_are_reckoned: bool, style: Style) -> String {
    let totals = directions.iter().map(|it| (goes_by(&it.how), it.miles)).into_grouping_map().sum();
    let totals =
        totals.into_iter().sorted_by_key(|(how, miles)| (std::cmp::Reverse(*miles), how.clone())).enumerate();
    listed(totals.map(|(index, (how, miles))| match index {
        _ if miles_are_reckoned || miles == Distance::ZERO => how,
        0 => format!("{} {how}", style.distance(miles)),
        _ => format!("{} {how}", style.length(miles)),
    }))
}

/// `follow the Salt Road south`.
fn going(Direction { how, along, heading, .. }: &Direction) -> String {
    let heading = heading.map(|heading| format!(" {heading}")).unwrap_or_default();
    let named = (!along.is_empty()).then(|| along.iter().map(|name| sites::the(name)).join(" and then "));
    let or = |unnamed: &str| named.clone().unwrap_or_else(|| unnamed.to_owned());
    match how {
        GoesBy::Road => format!("follow {}{heading}", or("the road")),
        GoesBy::Trail => format!("follow {}{heading}", or("the trail")),
        GoesBy::OpenCountry => format!("go{heading} across country"),
        GoesBy::Untold => named.map_or(format!("go{heading}"), |name| format!("take {name}")),
        GoesBy::Bridge => format!("cross {}", or("the bridge")),
        GoesBy::Ford => format!("cross {}", or("the ford")),
        GoesBy::Ferry => format!("take {}", or("the ferry")),
        GoesBy::Portal => format!("go through {}", or("the portal")),
        GoesBy::Air => format!("fly{heading}"),
        GoesBy::Water { vessel } => {
            let along = named.map(|name| format!(" along {name}")).unwrap_or_default();
            format!("go{heading} {}{along}", by_vessel(vessel))
        }
        GoesBy::Downstream { vessel } => format!("go down {} {}", or("the river"), by_vessel(vessel)),
        GoesBy::Upstream { vessel } => format!("go up {} {}", or("the river"), by_vessel(vessel)),
    }
}

/// What the party does where one kind of way gives over to the next.
fn turning(from: &GoesBy, to: &GoesBy) -> Option<&'static str> {
    let is_afloat = |how: &GoesBy| {
        matches!(how, GoesBy::Water { .. } | GoesBy::Downstream { .. } | GoesBy::Upstream { .. })
    };
    Some(match (from, to) {
        _ if is_afloat(from) != is_afloat(to) => {
            if is_afloat(from) {
                "land"
            } else {
                "take to the water"
            }
        }
        (GoesBy::Road | GoesBy::Trail, GoesBy::OpenCountry | GoesBy::Air) => "leave it",
        (GoesBy::Road | GoesBy::Trail, GoesBy::Road | GoesBy::Trail) => "turn off",
        (_, GoesBy::Road) => "join a road",
        (_, GoesBy::Trail) => "join a trail",
        _ => return None,
    })
}
