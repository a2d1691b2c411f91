//! The distances in a sheet, and the unit that a heading or a title gives them.

use std::borrow::Cow;

use wayfare::Problem;
use wayfare::map::StatedTime;
use wayfare::units::Distance;

use crate::vocabulary::{self, Words};

const TIMES: &str = "day hour hr h week tenday minute min watch turn";
/// The unit of times that do not name one.
pub(super) const SOME_TIME: &str = "hours or days";
/// What is measured on the drawing, and not on the ground.
const ON_PAPER: &str = "pixel px inch inche cm mm square";

/// What the numbers of a column count.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Stated {
    /// A unit as a [`Distance`] spells it.
    Length(String),
    Hexes,
    /// No distance at all: days, say.
    Other(String),
}

impl Stated {
    /// The first that is a length, or else the first.
    pub fn surest(units: impl Iterator<Item = Self>) -> Option<Self> {
        units.min_by_key(|unit| !matches!(unit, Self::Length(_)))
    }

    fn of(word: &str) -> Option<Self> {
        let one = Words::of(word);
        match word {
            _ if one.has(TIMES) || one.has(ON_PAPER) => Some(Self::Other(word.into())),
            "hex" | "hexes" => Some(Self::Hexes),
            "nautical" | "nm" => Some(Self::Length("nmi".into())),
            _ => (word != "in" && format!("1 {word}").parse::<Distance>().is_ok())
                .then(|| Self::Length(word.into())),
        }
    }
}

fn words(text: &str) -> Vec<String> {
    let spaced = vocabulary::spaced(text);
    spaced.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(Into::into).collect()
}

/// The unit that a heading such as `Distance in km` names.
pub(super) fn in_heading(heading: &str) -> Option<Stated> {
    const NO_UNITS: &str =
        "approx approximate approximately est estimated total optional rough direct straight actual";
    let words = words(heading);
    // A column that is headed `Hex` holds hex numbers.
    let known = words.iter().skip_while(|word| *word == "hex").find_map(|word| Stated::of(word));
    let strange = || match words.as_slice() {
        [first, .., last]
            if Words::of(first).has("distance dist length")
                && (heading.ends_with([')', ']']) && words.len() == 2 || words[1] == "in") =>
        {
            (!Words::of(last).has(NO_UNITS) && vocabulary::way_kind(last).is_none())
                .then(|| Stated::Other(last.clone()))
        }
        _ => None,
    };
    known.or_else(strange)
}

/// The unit that a title or a remark such as `All distances in km` names. In `League of Towns`, `Day 3` and
/// `24 miles a day` there is none.
pub(super) fn in_remark(remark: &str) -> Option<Stated> {
    let (lower, all) = (remark.to_lowercase(), Words::of(remark));
    let written: Vec<_> = lower.split_whitespace().collect();
    let is_about_distance = all.has("distance length unit chart table figure");
    let stated = |(index, word): (usize, &&str)| {
        let before = index.checked_sub(1).map_or("", |before| written[before]);
        if word.contains(char::is_numeric)
            || before.ends_with(char::is_numeric)
            || ["a", "an", "per"].contains(&before)
        {
            return None;
        }
        let is_announced = before == "in" || before.ends_with([':', '=']) || word.starts_with(['(', '[']);
        let leads =
            index == 0 && written.get(1).is_none_or(|next| ["between", "from", "on", "by"].contains(next));
        let bare = words(word).into_iter().next()?;
        Stated::of(&bare).filter(|unit| match unit {
            Stated::Length(_) => is_announced || leads || is_about_distance || bare.starts_with('k'),
            _ => (is_announced || leads) && (bare.ends_with('s') || bare == "px"),
        })
    };
    let is_about_time = all.starts("travel journey") && all.has("time") && !all.has("distance");
    let by_title = is_about_time.then(|| Stated::Other(SOME_TIME.into()));
    Stated::surest(written.iter().enumerate().filter_map(stated).chain(by_title))
}

/// Whether a heading is over times.
fn is_time(heading: &str) -> bool {
    let words = Words::of(heading);
    (words.has(TIMES) || words.has("time duration")) && !words.has("per")
}

/// Whether a heading is over how long each way takes, as `Days by sea` is and `Day` or `Departure time` is not.
pub(super) fn is_travel_time(heading: &str) -> bool {
    const BESIDE: &str = "time duration travel travelling traveling journey trip total length distance dist in of \
        the approx est estimated taken needed required to s";
    let (all, spelt) = (Words::of(heading), words(heading));
    let manner = spelt.iter().position(|word| ["by", "on", "via", "at"].contains(&word.as_str()));
    let plain = spelt[..manner.unwrap_or(spelt.len())].iter().filter(|word| !vocabulary::is_only_way(word));
    let plain = Words::of(&plain.cloned().collect::<Vec<_>>().join(" "));
    let is_numbering = spelt.len() == 1 && ["day", "hour", "week"].contains(&spelt[0].as_str());
    is_time(heading)
        && !is_numbering
        && !all.has("mile km")
        && plain.len() > 0
        && plain.all(&format!("{TIMES} {BESIDE}"))
}

impl Stated {
    pub fn is_time(&self) -> bool {
        matches!(self, Self::Other(unit) if Words::of(unit).has(TIMES))
    }
}

/// Reads a time, if the field or else its column's `unit` says that it is one.
pub(super) fn time(text: &str, unit: Option<&Stated>) -> Option<Result<StatedTime, Problem>> {
    let is_in_times = unit.is_some_and(Stated::is_time);
    if !is_in_times && !has_unit(text) {
        return None;
    }
    let bare = bare(text);
    let names_length = words(&bare).iter().filter_map(|word| Stated::of(word)).any(|unit| !unit.is_time());
    let names_time = Words::of(&bare).has(TIMES) || Words::of(&bare).has("d fortnight");
    Some(match (bare.split_once(':'), unit) {
        _ if names_length || !names_time && !is_in_times => return None,
        _ if text.starts_with('#') => {
            Err(format!("the spreadsheet saved `{text}` in place of this time").into())
        }
        _ if has_unit(text) => bare.parse(),
        (Some((hours, rest)), _) => {
            format!("{hours} h {} min", rest.split(':').next().unwrap_or(rest)).parse()
        }
        (None, Some(Stated::Other(unit))) if unit != SOME_TIME => format!("{bare} {unit}").parse(),
        _ => bare.parse().map_err(|problem: Problem| problem.help("head the column `Days` or `Hours`")),
    })
}

/// Why numbers that count `unit` cannot be used.
pub(super) fn no_distance(subject: &str, unit: &str) -> Problem {
    let help = "give distances on the ground or times, in a column headed `Miles`, `Km`, `Days` or `Hours`";
    Problem::new(format!("{subject} in {unit}, and not in miles or kilometres")).help(help)
}

/// Whether a field starts as a distance does.
pub(super) fn is_number(text: &str) -> bool {
    bare(text).starts_with(|c: char| c.is_numeric() || c == '.')
}

/// A distance without the marks that say how sure it is, and without any remark in brackets.
fn bare(text: &str) -> Cow<'_, str> {
    const HEDGES: [&str; 8] = ["approximately", "approx", "about", "around", "roughly", "circa", "ca", "c"];
    let text = text.split_once('(').map_or(text, |(before, _)| before);
    let start = text.find(|c: char| c.is_numeric() || c == '-').unwrap_or(0);
    let hedge = text[..start].trim_matches(['~', '≈', '.', ' ']).to_lowercase();
    let is_hedged = HEDGES.contains(&hedge.as_str()) || text.starts_with(['~', '≈']);
    let text = if is_hedged { &text[start..] } else { text }.trim_end_matches(['?', '+', '*', ' ']);
    // A spreadsheet may write 12.5 as `1.25E+01`.
    let number = text.contains(['e', 'E']).then(|| text.replace(',', ".").parse::<f64>().ok()).flatten();
    number.map_or(text.into(), |number| number.to_string().into())
}

/// Whether a distance names its own unit.
pub(super) fn has_unit(text: &str) -> bool {
    bare(text).contains(char::is_alphabetic)
}

/// Reads a distance. A bare number counts `unit`, or else miles. `hex` is the width of one, if the sheet gives it.
pub(super) fn distance(
    text: &str,
    unit: Option<&Stated>,
    hex: Option<Distance>,
) -> Result<Distance, Problem> {
    if text.starts_with('#') {
        return Err(Problem::new(format!("the spreadsheet saved `{text}` in place of this distance")));
    }
    let bare = bare(text);
    let (number, own) = bare.split_at(bare.find(char::is_alphabetic).unwrap_or(bare.len()));
    let stated = words(own).iter().find_map(|word| Stated::of(word));
    match if own.is_empty() { unit } else { stated.as_ref() } {
        _ if number.is_empty() => bare.parse(),
        Some(Stated::Hexes) => {
            let hex = hex.ok_or_else(|| {
                Problem::new("this distance is in hexes, and nothing says how wide one is")
                    .help("write `1 hex = 6 miles`, say, in a row above the headings")
            })?;
            Ok(Distance::from_miles_f64(number.parse::<Distance>()?.miles() * hex.miles()))
        }
        Some(Stated::Other(unit)) if own.is_empty() => Err(no_distance("the figures are", unit)),
        Some(Stated::Other(unit)) => bare.parse().map_err(|_| no_distance("this figure is", unit)),
        Some(Stated::Length(unit)) if own.is_empty() || unit == "nmi" => format!("{number} {unit}").parse(),
        _ => bare.parse(),
    }
}

/// Refuses a distance such as `1.080`, whose point could mark thousands.
pub(super) fn check_point(text: &str) -> Result<(), Problem> {
    let number = text.trim_matches(|c: char| !c.is_ascii_digit());
    match number.split_once('.') {
        Some((whole, rest)) if (1..=3).contains(&whole.len()) && whole != "0" && rest.len() == 3 => {
            let problem = Problem::new(format!("the point in `{text}` could mark thousands or decimals"));
            Err(problem.help(format!("write {whole}{rest} or {whole}.{rest}0")))
        }
        _ => Ok(()),
    }
}
