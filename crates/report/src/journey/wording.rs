//! The words for a plan's facts. All are in lower case, with no full stop.

use itertools::Itertools;
use wayfare::journey::{DayEvent, DayGround, GoesBy, GroundPart, RiverCrossing};

use crate::prose::listed;

/// `reach Ashby`.
pub fn day_event(event: &DayEvent) -> String {
    let of = |who: &Option<String>, text: &str| who.iter().map(String::as_str).chain([text]).join(": ");
    match event {
        DayEvent::Reaches { place } => format!("reach {place}"),
        DayEvent::Crosses { river: crossing } => format!("cross {}", river(crossing.as_ref())),
        DayEvent::Held { why } => why.clone(),
        DayEvent::Condition { who, level } => condition(who.as_deref().unwrap_or("the party"), level),
        DayEvent::Said { who, text } => of(who, text),
        DayEvent::Hurt { who, dice } => of(who, &format!("{dice} damage")),
        DayEvent::RunsOut { kind } => format!("the {} runs out", kind.name()),
    }
}

/// `cleared and grassland road, then trackless hills (fast)`. It is empty if the party stays put.
pub fn day_ground(ground: &DayGround) -> String {
    let DayGround::Known { parts, throughout } = ground else { return "through unmapped country".to_owned() };
    let mut parts = parts.iter().map(|part| match part {
        GroundPart::Air => "in the air".to_owned(),
        GroundPart::Surface { no_way, lands, words } => {
            let lands = listed(lands).replace('-', " ");
            no_way.iter().chain([&lands]).chain(words).filter(|part| !part.is_empty()).join(" ")
        }
    });
    let ground = parts.join(", then ");
    if throughout.is_empty() { ground } else { format!("{ground} ({})", throughout.join(", ")) }
}

/// `by road`, or `downstream by keelboat`.
pub fn goes_by(how: &GoesBy) -> String {
    let afloat = |way: &str, vessel: &Option<String>| {
        format!("{way}by {}", vessel.as_deref().unwrap_or("boat").replace('-', " "))
    };
    match how {
        GoesBy::Road => "by road".into(),
        GoesBy::Trail => "by trail".into(),
        GoesBy::OpenCountry => "across country".into(),
        GoesBy::Bridge => "over a bridge".into(),
        GoesBy::Ford => "over a ford".into(),
        GoesBy::Ferry => "by ferry".into(),
        GoesBy::Portal => "by portal".into(),
        GoesBy::Air => "by air".into(),
        GoesBy::Water { vessel } => afloat("", vessel),
        GoesBy::Downstream { vessel } => afloat("downstream ", vessel),
        GoesBy::Upstream { vessel } => afloat("upstream ", vessel),
    }
}

/// `the Lode at 0102`.
pub(crate) fn river(crossing: Option<&RiverCrossing>) -> String {
    let Some(RiverCrossing { river, deep, at }) = crossing else { return "a river".to_owned() };
    match river {
        None if *deep => format!("a deep river at {at}"),
        None => format!("a stream at {at}"),
        Some(name) if name.to_lowercase().starts_with("the ") => format!("{name} at {at}"),
        Some(name) => format!("the {name} at {at}"),
    }
}

pub(crate) fn condition(who: &str, level: &str) -> String {
    format!("{who} is {}", level.replace('-', " "))
}
