//! Figures: everything that rules can read or work out.
//!
//! Every value is a number. A switch is 0 or 1 and a word is its place in its figure's list, so "one class
//! worse" and "at least rugged" are plain arithmetic.

use super::Role;
use super::catalog::{Catalog, Id};
use super::file::{Among, Owner};
use super::own_names::set_aside;
use crate::Problem;
use crate::money::{Coins, Money};
use crate::spelling::slug;
use crate::units::{Distance, Num, Time, Weight};

#[derive(Debug, Clone, Default)]
pub struct Figure {
    pub about: Option<String>,
    pub owner: Owner,
    pub unit: Unit,
    pub default: Option<Num>,
    pub range: Option<(Num, Num)>,
    pub within: Option<String>,
    pub roles: Vec<Role>,
    pub manner: bool,
    pub gathered: Option<Gathered>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Unit {
    #[default]
    None,
    Flag,
    /// A whole and so many of this many parts, written `12/50`.
    Parts(i64),
    Pounds,
    Feet,
    Inches,
    Hours,
    /// Gold pieces, written in these coins.
    Price(Coins),
    Words(Vec<String>),
    /// One that is only printed.
    Other(String),
}

/// A figure that sums up another one over several travellers.
#[derive(Debug, Clone, Copy)]
pub struct Gathered {
    pub from: Id<Figure>,
    pub among: Among,
    pub combine: fn(Num, Num) -> Num,
}

impl Figure {
    pub fn words(&self) -> &[String] {
        match &self.unit {
            Unit::Words(words) => words,
            _ => &[],
        }
    }

    /// The value of one of its words.
    pub fn word(&self, name: &str) -> Option<Num> {
        let place = |name: &str| self.words().iter().position(|word| word == name);
        place(name).or_else(|| place(&slug(name))).map(|place| Num::whole(place as i64))
    }

    /// Reads a value that a user gave, which must lie in the figure's range.
    pub fn given(&self, name: &str, text: &str) -> Result<Num, Problem> {
        self.within_range(name, self.parse(name, text)?)
    }

    pub(crate) fn within_range(&self, name: &str, value: Num) -> Result<Num, Problem> {
        match self.range {
            Some((least, most)) if value < least || value > most => Err(format!(
                "{name} must be from {} to {}, not {}",
                self.show(least),
                self.show(most),
                self.show(value)
            )
            .into()),
            _ => Ok(value),
        }
    }

    pub fn parse(&self, name: &str, text: &str) -> Result<Num, Problem> {
        let bare = || text.parse::<Num>();
        let has_unit = text.contains(char::is_alphabetic);
        match &self.unit {
            Unit::Words(words) => self.word(text).ok_or_else(|| Problem::unknown(name, text, words)),
            Unit::Flag => switch(text).ok_or_else(|| format!("{name} is true or false, not `{text}`").into()),
            Unit::Parts(parts) => in_parts(text, *parts).map_or_else(bare, Ok),
            Unit::Pounds => text.parse().map(Weight::exact_pounds),
            Unit::Hours => text.parse().map(Time::exact_hours),
            Unit::Price(coins) => text.parse().map(|price| coins.value(price).exact_gold()),
            Unit::Feet if has_unit => {
                converted(text, "ft").map_or_else(|| text.parse().map(Distance::feet), Ok)
            }
            Unit::Inches if has_unit => text.parse().map(|length: Distance| length.feet() * 12.into()),
            Unit::Feet | Unit::Inches => text.trim_end_matches(['\'', '"', '’', '”']).parse(),
            Unit::Other(unit) => converted(text, unit)
                .map_or_else(|| text.to_lowercase().trim_end_matches(&unit.to_lowercase()).parse(), Ok),
            Unit::None => bare(),
        }
    }

    pub fn show(&self, value: Num) -> String {
        match &self.unit {
            Unit::Words(words) => {
                let word = words.get(value.floor().max(0) as usize).or(words.last());
                word.cloned().unwrap_or_default()
            }
            Unit::Flag => if value == Num::ZERO { "no" } else { "yes" }.to_owned(),
            Unit::Parts(parts) if value != value.floor().into() => {
                let digits = (parts - 1).to_string().len();
                format!("{}/{:0digits$}", value.floor(), (value * (*parts).into()).round() % parts)
            }
            Unit::None | Unit::Parts(_) => value.to_string(),
            Unit::Pounds => format!("{value} lb"),
            Unit::Price(coins) => coins.spell(Money::from_gold(value)),
            Unit::Feet => format!("{value} ft"),
            Unit::Inches => format!("{value} in"),
            Unit::Hours => format!("{value} h"),
            Unit::Other(unit) => format!("{value} {unit}"),
        }
    }
}

impl From<&str> for Unit {
    fn from(name: &str) -> Self {
        match name {
            "flag" => Self::Flag,
            "lb" => Self::Pounds,
            "ft" => Self::Feet,
            "in" => Self::Inches,
            "h" => Self::Hours,
            other => Self::Other(other.to_owned()),
        }
    }
}

/// An amount in `unit`, if it is typed in one of the others that people use for weather and height.
fn converted(text: &str, unit: &str) -> Option<Num> {
    let text = text.to_lowercase();
    let number =
        |endings: &[&str]| endings.iter().find_map(|end| text.strip_suffix(end)?.trim().parse::<Num>().ok());
    let exact = match unit {
        "F" => number(&["°c", "c"]).map(|it| it * Num::ratio(9, 5) + 32.into()).or(number(&["°f", "°"])),
        "mph" => number(&["km/h", "kmh", "kph"])
            .map(|it| it * Num::ratio(1000, 1609))
            .or(number(&["knots", "kn", "kt"]).map(|it| it * Num::ratio(1151, 1000))),
        // Nothing that goes by feet is given in miles, so an `m` is a metre.
        "ft" => number(&["m"]).map(|it| it * Num::ratio(1250, 381)),
        _ => None,
    };
    exact.map(|it| Num::whole(it.round()))
}

pub(super) fn switch(text: &str) -> Option<Num> {
    let among = |names: [&str; 2]| names.iter().any(|name| name.eq_ignore_ascii_case(text));
    [(["true", "yes"], Num::ONE), (["false", "no"], Num::ZERO)]
        .into_iter()
        .find(|(names, _)| among(*names))
        .map(|(_, value)| value)
}

/// As on percentile dice, a part of `00` is the highest. It lies just under the next whole number.
fn in_parts(text: &str, parts: i64) -> Option<Num> {
    let (whole, part) = text.split_once('/')?;
    let part = match part.trim().parse::<i64>().ok().filter(|part| (0..=parts).contains(part))? % parts {
        0 => Num::ONE - Num::ratio(1, parts * 10),
        part => Num::ratio(part, parts),
    };
    Some(Num::whole(whole.trim().parse().ok()?) + part)
}

macro_rules! known {
    ($($name:ident)*) => {
        /// The figures that the engine itself sets or reads. The common rule file says what each means.
        #[derive(Debug, Clone)]
        pub struct Known {
            $(pub $name: Id<Figure>,)*
        }

        impl Known {
            pub(super) fn among(figures: &Catalog<Figure>) -> Result<Self, Problem> {
                let find = |name| figures.find(&set_aside(name)).map_or_else(|| figures.require("figure", name), Ok);
                Ok(Self { $($name: find(stringify!($name))?,)* })
            }
        }
    };
}
known! {
    land water flow way light weather snow temperature pace fords crossing town fresh_water
    torches lodged winter finds_water finds_food left_behind cell_miles veer_hours brings_boats unhitched
    wind heading altitude region_danger night_temperature temperature_known wind_known
    fare toll tollgate hireling wage
    role hit_points weight load winged food_need water_need home_water
    push hours_ordered passenger carried ridden hauling hired flying aloft team crew beasts hungry thirsty party_mph
    mph follows band feet_per_minute hours most_hours drift ford_hours headway veer
}
