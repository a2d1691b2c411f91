//! The options that several commands share, and loading what they name.

use std::path::{Path, PathBuf};

use clap::Args;
use wayfare::ask::{Context, PartyInput, SetupInput};
use wayfare::calendar::{Calendar, Departure, Season};
use wayfare::journey::Orders;

use wayfare::rules::{self, Rules};
use wayfare::units::{DistanceUnit, Time, Wait};
use wayfare::weather::Climate;
use wayfare::{Problem, Result, Source};

use crate::files;

/// The game and the party.
#[derive(Args)]
#[command(next_help_heading = "Game and party")]
pub struct GameAndParty {
    /// A game (see `wayfare rules list`) or a house-rules file
    #[arg(long, value_name = "NAME-OR-FILE")]
    pub rules: Option<String>,
    /// A party file, or a list such as "3 human, dwarf on pony, mule" [default: one human]
    #[arg(long, value_name = "FILE-OR-LIST")]
    pub party: Option<String>,
}

/// The game, the party, and how it means to travel.
#[derive(Args)]
pub struct Travel {
    #[command(flatten)]
    pub game_and_party: GameAndParty,
    /// Words for the whole journey, such as "fast fog"; a leg's own words win
    #[arg(long, value_name = "WORDS", help_heading = "Orders")]
    pub with: Vec<String>,
    /// Hours under way a day, halts not counted [default: the rules' own]
    #[arg(long, value_name = "N", help_heading = "Orders", allow_hyphen_values = true)]
    pub hours: Option<Time>,
    /// When the first day's travel starts, such as 2pm or dawn [default: 08:00]
    #[arg(long, value_name = "TIME", help_heading = "Orders")]
    pub depart: Option<Departure>,
    /// Go on through the halts and limits that protect the party
    #[arg(long, help_heading = "Orders")]
    pub push: bool,
    /// How the party lodges and eats: poor, modest or wealthy, or none to count only fares, tolls and wages [default: modest]
    #[arg(long, value_name = "HOW", help_heading = "Orders")]
    pub living: Option<String>,
    /// The date of the first day, such as "25 Flamerule 1372", "15 Hammer" or "winter"
    #[arg(long, value_name = "DATE", help_heading = "Orders")]
    pub start: Option<String>,
    /// gregorian, harptos, golarion, greyhawk, eberron, exandria or a calendar file [default: the one that fits the date]
    #[arg(long, value_name = "NAME-OR-FILE", help_heading = "Orders")]
    pub calendar: Option<String>,
    /// Roll the weather: temperate, cold, arctic, desert, tropical or a climate file [default: temperate, once there is a date]
    #[arg(long, value_name = "NAME-OR-FILE", help_heading = "Orders")]
    pub climate: Option<String>,
    /// spring, summer, autumn or winter, where no date tells it
    #[arg(long, help_heading = "Orders", conflicts_with = "start")]
    pub season: Option<Season>,
}

impl GameAndParty {
    pub fn load(&self, units: DistanceUnit) -> Result<Context> {
        self.load_with(units, SetupInput::default(), None)
    }

    /// `dated` has the calendar and the climate.
    fn load_with(&self, units: DistanceUnit, dated: SetupInput, start: Option<&str>) -> Result<Context> {
        let party =
            self.party.as_deref().map(|party| party_input(party, units)).transpose()?.unwrap_or_default();
        let rules = match (&self.rules, party.read()?.rules()) {
            (Some(rules), _) => load_rules(rules)?,
            (None, Some(file)) if files::is_named(file) => {
                read_rules(&files::beside(&PathBuf::from(self.party.clone().unwrap_or_default()), file))?
            }
            (None, game) => Rules::game(game.unwrap_or(rules::default_game()))?,
        };
        Ok(Context::new(SetupInput { party, ..dated }.read(rules, start)?))
    }
}

impl Travel {
    pub fn load(&self, units: DistanceUnit) -> Result<(Context, Orders)> {
        let dated = SetupInput {
            calendar: self.calendar_file()?,
            climate: self.climate_file()?,
            ..SetupInput::default()
        };
        let Self { hours, depart, push, season, .. } = *self;
        let orders = Orders {
            with: self.with.join(" "),
            hours,
            depart,
            push,
            season,
            start: self.start.clone(),
            living: self.living.clone(),
        };
        Ok((self.game_and_party.load_with(units, dated, self.start.as_deref())?, orders))
    }

    pub fn climate_file(&self) -> Result<Option<Source>> {
        self.climate.as_deref().map(|name| file_or(name, || Ok(Climate::bundled(name)?))).transpose()
    }

    pub fn calendar_file(&self) -> Result<Option<Source>> {
        self.calendar.as_deref().map(calendar_file).transpose()
    }
}

pub fn calendar_file(name: &str) -> Result<Source> {
    file_or(name, || Ok(Calendar::bundled(name)?))
}

fn file_or(name: &str, bundled: impl FnOnce() -> Result<Source>) -> Result<Source> {
    files::read_if_named(name)?.map_or_else(bundled, Ok)
}

/// A length of time that could be meant as hours or as days, and so must say which.
pub fn time_with_unit(text: &str) -> Result<Time, Problem> {
    match text.parse()? {
        time if time == Time::ZERO || text.contains(char::is_alphabetic) => Ok(time),
        _ => Err(Problem::new("hours or days?").help(format!("write {text}h or {text}d"))),
    }
}

pub fn wait_with_unit(text: &str) -> Result<Wait, Problem> {
    match text.parse()? {
        Wait::For(_) => time_with_unit(text).map(Wait::For),
        nights => Ok(nights),
    }
}

/// A count of days, which may be typed as a length of time: `5`, `10 days`, `a week`.
pub fn days(text: &str) -> Result<u32, Problem> {
    text.trim().parse().or_else(|_| {
        let days = text.parse::<Wait>()?.longest().hours() / Time::DAY.hours();
        let is_whole = days.fract() == 0.0 && text.contains(char::is_alphabetic);
        is_whole.then_some(days as u32).ok_or_else(|| Problem::new("give a whole number of days"))
    })
}

pub fn party_input(file_or_list: &str, units: DistanceUnit) -> Result<PartyInput> {
    let list = || PartyInput::List(file_or_list.to_owned()).in_units(units);
    Ok(files::read_if_named(file_or_list)?.map_or_else(list, PartyInput::File))
}

pub fn load_rules(name_or_file: &str) -> Result<Rules> {
    let is_game = rules::games().any(|game| game == name_or_file);
    if !is_game && files::is_named(name_or_file) {
        read_rules(Path::new(name_or_file))
    } else {
        Rules::game(name_or_file)
    }
}

fn read_rules(path: &Path) -> Result<Rules> {
    Rules::read(files::read_text(path)?, &mut |from, name| {
        files::read_text(&files::beside(Path::new(&from.name), name))
    })
}
