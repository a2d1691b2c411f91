//! The words for a plan's facts. All are in lower case, with no full stop.

use itertools::Itertools;
use wayfare::journey::{BorderCrossing, DayEvent, DayGround, GoesBy, GroundPart, LandWay, RiverCrossing};
use wayfare::map::{Danger, RegionKind};

use crate::prose::{listed, members};
use crate::{Style, sites};

const REACH: &str = "reach ";
/// For each mode in turn.
const BOARDING: [&str; 4] = ["go ashore", "take to the water", "board a boat", "board a ship"];

/// `reach Ashby`.
pub fn day_event(event: &DayEvent, style: Style) -> String {
    befalling(event, &Vec::from_iter(whom(event)), style)
}

/// The same, with what befalls several members said once.
pub(crate) fn day_events(events: &[DayEvent], style: Style) -> Vec<String> {
    let things = events.iter().map(|event| befalling(event, &[], style)).collect_vec();
    let mut sharers =
        things.iter().zip(events).filter_map(|(thing, it)| Some((thing, whom(it)?))).into_group_map();
    let told = things.iter().zip(events).filter_map(|(thing, event)| match whom(event) {
        Some(_) => Some(befalling(event, &sharers.remove(thing)?, style)),
        None => Some(thing.clone()),
    });
    let joined = told.coalesce(|one, next| {
        match next
            .strip_prefix(REACH)
            .filter(|_| one.starts_with(REACH) && !BOARDING.iter().any(|it| one.ends_with(it)))
        {
            Some(place) => Ok(format!("{one}, then {place}")),
            None if one.starts_with(REACH) && BOARDING.contains(&next.as_str()) => {
                Ok(format!("{one} and {next}"))
            }
            None => Err((one, next)),
        }
    });
    joined.collect()
}

/// `by road through farmland, then across trackless hills (fast)`. It is empty if the party stays put.
pub fn day_ground(ground: &DayGround) -> String {
    let DayGround::Known { parts, in_turn, throughout, partly } = ground else {
        return "through unmapped country".to_owned();
    };
    let ground = parts.iter().map(ground_part).join(if *in_turn { ", then " } else { ", and " });
    let partly =
        (!partly.is_empty()).then(|| format!("partly {}", listed(partly.iter().map(|it| manner(it)))));
    let manners = throughout.iter().map(|word| manner(word)).chain(partly).join(", ");
    if manners.is_empty() { ground } else { format!("{ground} ({manners})") }
}

/// `by road`, or `downstream by keelboat`.
pub fn goes_by(how: &GoesBy) -> String {
    match how {
        GoesBy::Road => "by road".into(),
        GoesBy::Trail => "by trail".into(),
        GoesBy::OpenCountry => "across country".into(),
        GoesBy::Untold => "by the usual way".into(),
        GoesBy::Bridge => "over a bridge".into(),
        GoesBy::Ford => "over a ford".into(),
        GoesBy::Ferry => "by ferry".into(),
        GoesBy::Portal => "by portal".into(),
        GoesBy::Air => "by air".into(),
        GoesBy::Water { vessel } => by_vessel(vessel),
        GoesBy::Downstream { vessel } => format!("downstream {}", by_vessel(vessel)),
        GoesBy::Upstream { vessel } => format!("upstream {}", by_vessel(vessel)),
    }
}

pub(crate) fn by_vessel(vessel: &Option<String>) -> String {
    format!("by {}", vessel.as_deref().unwrap_or("boat").replace('-', " "))
}

/// `the Lode at Ashby`.
pub(crate) fn river(crossing: Option<&RiverCrossing>, style: Style) -> String {
    let Some(RiverCrossing { river, deep, at, site }) = crossing else { return "a river".to_owned() };
    let unnamed = if *deep { "a deep river" } else { "a stream" };
    let at = site.as_ref().map_or_else(|| format!("at {at}"), |site| sites::at(site, style));
    format!("{} {at}", river.as_deref().map_or(unnamed.to_owned(), sites::the))
}

/// `enter Thornmark`. The verb has this `ending`.
pub(crate) fn border(
    BorderCrossing { region, kind, leaves, danger, secret }: &BorderCrossing,
    ending: &str,
) -> String {
    let region = region.strip_prefix("The ").map_or(region.clone(), |rest| format!("the {rest}"));
    let region = if *kind == RegionKind::Zone { format!("the area of {region}") } else { region };
    let danger = danger.filter(|&danger| danger > Danger::Ordinary).map(Danger::name);
    let marks = secret.then_some("secret").into_iter().chain(danger).join(", ");
    let marks = if marks.is_empty() { marks } else { format!(" ({marks})") };
    format!("{}{ending} {region}{marks}", if *leaves { "leave" } else { "enter" })
}

/// `Ann and Bo are exhausted (level 2)`. With nobody named, it is the party.
pub(crate) fn condition(who: &[&str], level: &str) -> String {
    let level = match level.rsplit_once('-').filter(|(_, number)| number.parse::<u8>().is_ok()) {
        Some((state, number)) => format!("{state} (level {number})"),
        None => level.to_owned(),
    };
    format!("{} {}", doing(who, "is", "are"), level.replace('-', " "))
}

/// Some members, or else the party, with the form of a verb that suits them.
pub(crate) fn doing(who: &[&str], one: &str, several: &str) -> String {
    match who {
        [] => format!("the party {one}"),
        [who] => format!("{who} {one}"),
        _ => format!("{} {several}", members(who)),
    }
}

fn whom(event: &DayEvent) -> Option<&str> {
    match event {
        DayEvent::Condition { who, .. } | DayEvent::Said { who, .. } | DayEvent::Hurt { who, .. } => {
            who.as_deref()
        }
        _ => None,
    }
}

fn befalling(event: &DayEvent, who: &[&str], style: Style) -> String {
    match event {
        DayEvent::Reaches { place } => format!("{REACH}{}", sites::chosen(place, style)),
        DayEvent::Boards { mode, at } => {
            let at = at.iter().map(|site| sites::at(site, style));
            [BOARDING[*mode as usize].to_owned()].into_iter().chain(at).join(" ")
        }
        DayEvent::Crosses { river: crossing } => format!("cross {}", river(crossing.as_ref(), style)),
        DayEvent::Border { crossing } => border(crossing, ""),
        DayEvent::Drops => "drop the stores that cannot be carried".to_owned(),
        DayEvent::Held { why } => why.clone(),
        DayEvent::Condition { level, .. } => condition(who, level),
        DayEvent::Said { text, .. } if who.is_empty() => text.clone(),
        DayEvent::Said { text, .. } => format!("{}: {text}", members(who)),
        DayEvent::Hurt { dice, .. } => format!("{} {dice} damage", doing(who, "takes", "each take")),
        DayEvent::RunsOut { kind } => format!("the {} runs out", kind.name()),
    }
}

fn ground_part(part: &GroundPart) -> String {
    let (ground, by) = match part {
        GroundPart::Air => return "in the air".to_owned(),
        GroundPart::Untold => return "on the way".to_owned(),
        GroundPart::Land { way, lands, by } => {
            let lands = listed(lands.iter().map(|land| land_noun(land)));
            let ground = match way {
                LandWay::Unsaid => format!("across {lands}"),
                LandWay::Trackless => format!("across trackless {lands}"),
                LandWay::Along(way) => format!("by {way} through {lands}"),
            };
            (ground, by)
        }
        GroundPart::Water { water, flow, by } => match (water.as_str(), flow) {
            (_, Some(flow)) => (flow.clone(), by),
            ("sea", _) => ("at sea".to_owned(), by),
            _ => (format!("on the {water}"), by),
        },
    };
    if by.is_some() { format!("{ground} {}", by_vessel(by)) } else { ground }
}

/// Most words for land can stand alone as they are.
fn land_noun(word: &str) -> String {
    match word {
        "cleared" => "farmland".to_owned(),
        "moor" => "moorland".to_owned(),
        _ => word.replace('-', " "),
    }
}

/// A word for the pace, light or weather, or one such as `snow=8in`.
fn manner(word: &str) -> String {
    match (word, word.split_once('=')) {
        ("moonlight", _) => "by moonlight".to_owned(),
        ("darkness", _) => "in the dark".to_owned(),
        ("torches", _) => "with torches".to_owned(),
        (_, Some(("altitude", height))) => format!("{} up", height.replace("ft", " ft")),
        (_, Some((name, amount))) => format!("{} {amount}", name.replace('-', " ")),
        _ => word.replace('-', " "),
    }
}
