//! What the heading of a column says that it holds.

use super::ColumnRole::{self, *};
use super::units::{self, Stated};
use crate::Format;
use crate::vocabulary::{self, Words};

const NOTES: &str = "note description desc comment remark detail author link url theme tag info information text \
    summary history rumour rumor hook encounter page image treasure loot npc lore region kingdom realm province \
    faction owner ruler culture religion";
const KNOWN: &str = "known know visible public discovered revealed player show shown";
/// What may stand beside those words, and leave the meaning as it is.
const OF_KNOWN: &str = "is s to by on the map party pc handout facing";
const FROM: &str = "from origin start source departure depart";
const TO: &str = "to destination dest end target arrival";
const DISTANCE: &str = "distance dist length mileage";
/// What a column of numbers may count, other than distance.
pub(super) const OTHER_MEASURES: &str = "time date duration cost price fare toll gp gold speed pace rate weight danger difficulty dc level modifier";
const COINS: &str = "gp sp cp ep pp gold silver copper";
const TERRAIN: &str = "terrain biome";
const GROUND: &str = "ground land landscape environment geography vegetation cover relief topography";
const KIND: &str = "type kind category size class";
const SETTLEMENT: &str = "settlement town city village burg";
const PLACE: &str = "name place feature location landmark site lair poi interest ruin dungeon castle";

/// A role that a heading suggests. Of two columns with a claim to one role, the lower rank has it.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub role: ColumnRole,
    pub rank: usize,
}

pub(super) fn claim(heading: &str, format: Format) -> Option<Claim> {
    /// Anything longer is an instruction.
    const LONGEST: usize = 40;
    let words = Words::of(Some(heading).filter(|heading| heading.len() <= LONGEST)?);
    let claim = |role| Some(Claim { role, rank: words.len() });
    let own = if format == Format::HexKey { of_land(&words) } else { of_journey(heading, &words) };
    if let Some(role) = own {
        claim(role)
    } else if words.has(NOTES) {
        claim(Notes)
    } else if let Some(role) = secrecy(heading, &words, format) {
        claim(role)
    } else if format == Format::HexKey {
        in_key(&words).and_then(claim)
    } else {
        end(&words).or_else(|| distance(heading, &words)).or_else(|| in_list(&words).and_then(claim))
    }
}

/// The headings of a list's times, prices and positions.
fn of_journey(heading: &str, words: &Words) -> Option<ColumnRole> {
    match () {
        () if units::is_travel_time(heading) => Some(Time),
        () if is_price(words, "toll tariff") => Some(Toll),
        () if is_price(words, "fare cost price ticket gp gold sp silver") => Some(Fare),
        () => coordinate(heading, words),
    }
}

/// The headings of a key's regions, prices and heights.
fn of_land(words: &Words) -> Option<ColumnRole> {
    const REGION: &str = "region kingdom realm country nation state domain territory empire";
    const PROVINCE: &str = "province county duchy barony shire subregion";
    let is = |names: &str, others: &str| words.has(names) && words.all(&format!("{names} {others}"));
    Some(match () {
        () if words.has("toll") && (words.has("border") || words.has(REGION)) && words.len() <= 3 => {
            RegionToll
        }
        () if is_price(words, "toll tariff") => Toll,
        () if words.has(COINS) && is_price(words, "inn lodging bed room") => Inn,
        () if words.has("price cost") && is_price(words, "inn lodging bed room") => Inn,
        () if is(PROVINCE, "name") || words.starts("sub") && is("region", "sub") => Province,
        () if is(REGION, "name") => Region,
        () if is("climate", "zone type") => Climate,
        () if is("danger threat", "level rating") => Danger,
        () if is("height elevation altitude elev", "in ft feet foot m metre meter") => Height,
        () => return None,
    })
}

fn is_price(words: &Words, names: &str) -> bool {
    const BESIDE: &str = "cost price fee in per a of head person passenger each piece night total travel passage \
        ship boat ferry coach road bridge gate";
    words.has(names) && words.all(&format!("{names} {COINS} {BESIDE}"))
}

/// `From X` or `Lat 2`. One that names neither end is of the row's first place.
fn coordinate(heading: &str, words: &Words) -> Option<ColumnRole> {
    const ACROSS: &str = "x lon long lng longitude";
    const DOWN: &str = "y lat latitude";
    let is_of_end = words.has(TO) || words.has("b") || heading.ends_with('2');
    let fits = |axis: &str| words.has(axis) && words.all(&format!("{axis} {FROM} {TO} a b coord coordinate"));
    let roles = if is_of_end { [(ACROSS, ToX), (DOWN, ToY)] } else { [(ACROSS, FromX), (DOWN, FromY)] };
    roles.into_iter().find(|(axis, _)| fits(axis)).map(|(_, role)| role)
}

/// The role of a longitude or a latitude in a table of places.
pub(super) fn degrees(heading: &str) -> Option<ColumnRole> {
    let words = Words::of(heading);
    let axes = [("lon long lng longitude", X), ("lat latitude", Y)];
    axes.into_iter().find(|(names, _)| words.len() == 1 && words.has(names)).map(|(_, role)| role)
}

fn secrecy(heading: &str, words: &Words, format: Format) -> Option<ColumnRole> {
    let is_denied = words.has("not non");
    if !vocabulary::mentions_secrecy(heading) {
        let is_known = words.has(KNOWN) && words.all(&format!("{KNOWN} {OF_KNOWN} not non"));
        return is_known.then_some(if is_denied { Secret } else { Known });
    }
    Some(match format {
        _ if is_denied => Known,
        Format::HexKey if words.has(PLACE) || words.has(SETTLEMENT) => SecretPlace,
        Format::HexKey => line(words).unwrap_or(Secret),
        _ => Secret,
    })
}

fn end(words: &Words) -> Option<Claim> {
    let claim = |(role, names): (ColumnRole, &str)| {
        let rank =
            names.split(' ').position(|name| words.starts(name) || words.len() == 2 && words.has(name))?;
        Some(Claim { role, rank: rank + 10 * words.len() })
    };
    let is_measure = words.has(OTHER_MEASURES) || words.has(DISTANCE) || words.has(TERRAIN);
    [(From, FROM), (To, TO)].into_iter().filter(|_| !is_measure).find_map(claim)
}

fn distance(heading: &str, words: &Words) -> Option<Claim> {
    let rank = match units::in_heading(heading) {
        _ if words.has("per") && !words.has("leg stage trip") && !words.starts(DISTANCE) => return None,
        _ if words.has(OTHER_MEASURES) && !words.starts(DISTANCE)
            || words.has("unit") && words.len() <= 2 =>
        {
            return None;
        }
        Some(Stated::Length(_)) => 0,
        None if words.has(DISTANCE) => 10,
        Some(Stated::Hexes) => 20,
        Some(Stated::Other(_)) if words.has(DISTANCE) || words.starts("mile mi km") => 30,
        _ => return None,
    };
    // `Road miles` is surer than `Miles as the crow flies`.
    Some(Claim { role: Distance, rank: rank + usize::from(words.has("crow straight direct air")) })
}

fn in_list(words: &Words) -> Option<ColumnRole> {
    Some(match () {
        () if words.has(OTHER_MEASURES) => return None,
        () if words.has("unit") => Unit,
        () if words.has(TERRAIN) || words.starts(GROUND) => Terrain,
        () if words.has("oneway direction directed") || words.has("one") && words.has("way") => OneWay,
        () if words.has("closed blocked impassable") => Closed,
        () if words.has("name") || words.len() == 1 && words.has("route") => WayName,
        () if words.has(KIND) && words.has("road way route path trail") || words.starts("way via") => Way,
        () if words.len() == 1 && words.has("id no number") => Notes,
        () => return line(words),
    })
}

fn in_key(words: &Words) -> Option<ColumnRole> {
    let is_only =
        |names| words.has(names) && words.all(&format!("{names} hex index coord coordinate number no"));
    Some(match () {
        () if words.has(OTHER_MEASURES) => return None,
        () if words.has(TERRAIN) || words.starts(GROUND) => Terrain,
        () if is_only("x col column") => X,
        () if is_only("y row") => Y,
        () if words.has("population pop inhabitant") => Population,
        () if words.has(KIND) && (words.has(SETTLEMENT) || words.has(PLACE)) => PlaceKind,
        () if words.starts("port harbour harbor") => Port,
        () if words.starts("way route bridge ford ferry crossing") => Way,
        () if words.len() == 1 && words.has("id") => Notes,
        () if line(words).is_some() => return line(words),
        () if words.has(SETTLEMENT) => Settlement,
        () if words.has(PLACE) => Place,
        () if words.has("hex coordinate coord cell grid tile") && !words.has(KIND) => Hex,
        () => return None,
    })
}

fn line(words: &Words) -> Option<ColumnRole> {
    let lines = [("road highway", Road), ("trail track path", Trail), ("river stream", River)];
    let mut named = lines.into_iter().filter(|(names, _)| words.has(names)).map(|(_, role)| role);
    named.next().map(|role| if named.next().is_some() { Way } else { role })
}

/// Whether two headings are a pair, as `City A` and `City B` are, or `Town` and `Town`.
pub(super) fn are_pair(first: &str, second: &str) -> bool {
    let [first, second] = [first, second].map(str::to_lowercase);
    let by_ending = [("a", "b"), ("1", "2"), ("one", "two")]
        .into_iter()
        .any(|(a, b)| first.strip_suffix(a).is_some_and(|stem| Some(stem) == second.strip_suffix(b)));
    by_ending || first == second && !first.is_empty() || first == "between" && second == "and"
}
