//! The arguments of the commands that change a campaign, and the command that each stands for.

use clap::Args;
use wayfare::ask::Prefer;
use wayfare::campaign::{self, Change, Command, Direction, Means, OwnDice, Span};
use wayfare::map::Price;
use wayfare::party::{self, Provision};
use wayfare::units::{DistanceUnit, Time, Wait};
use wayfare::{Problem, Result, Source};

use super::dice::Rolls;
use crate::files;

#[derive(Args)]
#[command(after_help = "Examples:
  wayfare play go vale.campaign --to Ammermouth      until something happens
  wayfare play go vale.campaign --days 1             on the same heading, until morning
  wayfare play go vale.campaign --direction north --for 3h")]
pub struct Go {
    /// The same as --to
    #[arg(conflicts_with_all = ["to", "direction"])]
    place: Option<String>,
    /// A place's name, or a cell's label [default: the last heading]
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true)]
    to: Option<String>,
    /// north, north-east and so on, or n, ne…
    #[arg(long, value_name = "POINT", conflicts_with = "to")]
    direction: Option<Direction>,
    #[command(flatten)]
    length: Length,
    /// Within --days or --for, stop as soon as something happens
    #[arg(long)]
    stop: bool,
    #[command(flatten)]
    pub rolls: Rolls,
}

#[derive(Args)]
pub struct Length {
    /// Until so many mornings from now
    #[arg(long, value_name = "N", value_parser = crate::options::days)]
    days: Option<u32>,
    /// For this long by the clock, such as 3h or "1 night"
    #[arg(long = "for", value_name = "TIME", value_parser = crate::options::wait_with_unit, conflicts_with = "days")]
    time: Option<Wait>,
    // Taken only to be answered with a tip. Its own name is another, so that a default for --hours passes it by.
    #[arg(long = "for-hours", alias = "hours", hide = true)]
    hours: Option<Time>,
}

#[derive(Args)]
#[command(after_help = "Examples:
  wayfare play orders vale.campaign fast --without foraging
  wayfare play orders vale.campaign --hours 10 --push true
  wayfare play orders vale.campaign --means foot --own-dice players")]
pub struct Orders {
    /// Words to travel by from now on, such as fast or foraging; `normal` is the usual pace
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    /// Words to drop
    #[arg(long, value_name = "WORDS")]
    without: Vec<String>,
    /// Hours under way a day; 0 gives back the rules' own
    #[arg(long, value_name = "N")]
    hours: Option<Time>,
    /// Go on through the halts and limits that protect the party
    #[arg(long, value_name = "true|false", num_args = 0..=1, default_missing_value = "true", hide_possible_values = true)]
    push: Option<bool>,
    /// How a party with boats goes: boat, foot, or either, whichever arrives first
    #[arg(long, value_name = "MEANS")]
    means: Option<Means>,
    /// Which way to take: likely, fastest, shortest, cheapest or safest
    #[arg(long, value_name = "WHAT")]
    prefer: Option<Prefer>,
    /// Allow hired passage between ports
    #[arg(long, value_name = "true|false", num_args = 0..=1, default_missing_value = "true", hide_possible_values = true)]
    hire: Option<bool>,
    /// Use the map's secret ways
    #[arg(long, value_name = "true|false", num_args = 0..=1, default_missing_value = "true", hide_possible_values = true)]
    secrets: Option<bool>,
    /// All that the party now keeps away from; repeat it for several, or give "" for nothing
    #[arg(long, value_name = "PLACE-OR-TERRAIN", allow_hyphen_values = true)]
    avoid: Option<Vec<String>>,
    /// Which dice the table rolls for itself: none, players, or all (encounters too)
    #[arg(long, value_name = "WHICH")]
    own_dice: Option<OwnDice>,
    /// How the party lodges and eats: poor, modest or wealthy, or none to pay only fares, tolls and wages
    #[arg(long, value_name = "HOW")]
    living: Option<String>,
}

#[derive(Args)]
#[command(after_help = "Examples:
  wayfare play overrule vale.campaign 4 --weather heavy-fog
  wayfare play overrule vale.campaign 6 --encounter \"the duke's riders\"")]
pub struct Overrule {
    /// Today or a day to come, by its number
    #[arg(value_parser = day_number)]
    day: u32,
    /// That day's weather, such as fair, rain or fog
    #[arg(long, value_name = "WORD")]
    weather: Option<String>,
    /// What the party meets at midday, in place of anything rolled
    #[arg(long, value_name = "TEXT")]
    encounter: Option<String>,
    /// No encounter that day
    #[arg(long, conflicts_with = "encounter")]
    quiet: bool,
    /// Take back what you said of that day before
    #[arg(long)]
    as_rolled: bool,
}

#[derive(Args)]
#[command(after_help = "Examples:\n  wayfare play do vale.campaign second-wind")]
pub struct Do {
    /// Its name in the rules; `wayfare rules show` lists them
    pub order: String,
    #[command(flatten)]
    pub rolls: Rolls,
}

#[derive(Args)]
pub struct Rest {
    #[command(flatten)]
    pub length: Length,
    #[command(flatten)]
    pub rolls: Rolls,
}

#[derive(Args)]
#[command(after_help = "Examples:
  wayfare play party vale.campaign > party.toml      edit that, and then:
  wayfare play party vale.campaign party.toml")]
pub struct Party {
    /// The whole new party. Those who keep their names keep their condition
    #[arg(value_name = "FILE-OR-LIST")]
    pub new_party: Option<String>,
}

#[derive(Args)]
#[command(after_help = "Examples:\n  wayfare play supply vale.campaign food +20lb")]
pub struct Supply {
    /// food, water or fodder
    pub kind: Provision,
    /// What is left, such as 40lb, or a change: +20lb, -5lb
    #[arg(allow_hyphen_values = true)]
    pub amount: String,
}

#[derive(Args)]
#[command(after_help = "Examples:
  wayfare play purse vale.campaign 80gp
  wayfare play purse vale.campaign +15gp")]
pub struct Purse {
    /// What it holds, such as "80 gp 5 sp", or a change: +15gp, -2sp
    #[arg(allow_hyphen_values = true)]
    pub amount: String,
}

#[derive(Args)]
#[command(after_help = "Examples:\n  wayfare play pay vale.campaign 5gp")]
pub struct Pay {
    /// Such as 5gp or "2 sp 5 cp"
    pub amount: Price,
}

#[derive(Args)]
#[command(after_help = "Examples:
  wayfare play buy vale.campaign food \"7 days\"
  wayfare play buy vale.campaign fodder 100lb")]
pub struct Buy {
    /// food, water or fodder
    pub kind: Provision,
    /// A weight, so many rations, or so many days for the whole party
    pub amount: String,
}

#[derive(Args)]
#[command(after_help = "Examples:\n  wayfare play condition vale.campaign Bruna fatigued")]
pub struct Condition {
    pub member: String,
    /// One of the game's conditions [default: none at all]
    pub condition: Option<String>,
}

#[derive(Args)]
#[command(after_help = "Examples:\n  wayfare play move vale.campaign Ammermouth --boats")]
pub struct Move {
    #[arg(allow_hyphen_values = true)]
    pub place: String,
    /// Bring the party's boats there too
    #[arg(long)]
    pub boats: bool,
}

#[derive(Args)]
#[command(after_help = "Examples:\n  wayfare play reveal isle.campaign \"Serpent Lair\"")]
pub struct Reveal {
    /// Its name, or its cell's label
    #[arg(allow_hyphen_values = true)]
    pub place: String,
}

#[derive(Args)]
#[command(after_help = "Examples:\n  wayfare play note vale.campaign \"Drove off the wolves.\" --players")]
pub struct Note {
    pub text: String,
    /// Put it in the players' log too
    #[arg(long)]
    pub players: bool,
}

impl Go {
    pub fn command(&self) -> Result<Command> {
        let (to, span) = (self.to.clone().or_else(|| self.place.clone()), self.length.span()?);
        Ok(Command::Go(campaign::Go { to, direction: self.direction, span, watchful: self.stop }))
    }
}

impl Length {
    pub fn span(&self) -> Result<Option<Span>> {
        if let Some(time) = self.hours {
            let help = format!(
                "for that long, give --for {}h; `play orders --hours` sets the hours of each day",
                time.hours()
            );
            return Err(Problem::new("this command has no --hours").help(help).into());
        }
        let span = |wait| match wait {
            Wait::For(time) => Span::Hours(time),
            Wait::Nights(nights) => Span::Days(nights),
        };
        Ok(self.days.map(Span::Days).or(self.time.map(span)))
    }
}

impl Orders {
    pub fn command(self) -> Command {
        let Self { hours, push, means, prefer, hire, secrets, own_dice: dice, living, .. } = self;
        let avoid =
            self.avoid.map(|avoid| avoid.into_iter().filter(|what| !what.trim().is_empty()).collect());
        let (with, without) = (self.words.join(" "), self.without.join(" "));
        Command::Orders(Change {
            with,
            without,
            hours,
            push,
            means,
            prefer,
            hire,
            secrets,
            avoid,
            dice,
            living,
        })
    }
}

impl Overrule {
    pub fn command(self) -> Command {
        let encounter = self.encounter.or(self.quiet.then(String::new));
        Command::Overrule(campaign::Overrule {
            day: self.day,
            weather: self.weather,
            encounter,
            afresh: self.as_rolled,
        })
    }
}

fn day_number(text: &str) -> Result<u32, &'static str> {
    text.trim()
        .parse()
        .map_err(|_| "give the day's number, such as 4; `play ahead` shows each day's number and date")
}

pub fn party(file_or_list: &str, units: DistanceUnit) -> Result<Command> {
    let list = || Source::new("", party::Party::complete_list(file_or_list, units));
    Ok(Command::Party(files::read_if_named(file_or_list)?.unwrap_or_else(list)))
}
