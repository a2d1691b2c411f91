//! From the app's settings to the engine's [`Setup`].

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wayfare::ask::Setup;
use wayfare::calendar::Calendar;
use wayfare::journey::Orders;
use wayfare::party::Party;
use wayfare::rules::{Rules, default_game};
use wayfare::units::DistanceUnit;
use wayfare::weather::Climate;
use wayfare::{Problem, Result, Source};
use wayfare_report::Style;

use crate::Engine;

/// What every question about a journey carries.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct Brief {
    pub rules: RulesChoice,
    pub party: PartyChoice,
    /// Without one, the start date says which bundled calendar is meant.
    pub calendar: Option<Source>,
    pub orders: Orders,
    /// What bare numbers mean, and what answers are worded in.
    #[serde(default)]
    pub units: DistanceUnit,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
pub struct RulesChoice {
    /// A game, or one of `files`. Empty for the default game.
    pub name: String,
    /// The user's files of rules, which may extend one another.
    pub files: Vec<Source>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum PartyChoice {
    List(String),
    File(Source),
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum ClimateChoice {
    Bundled(String),
    File(Source),
}

/// The words that mean something under some rules, short of the usual ones.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Choices {
    paces: Vec<String>,
    weathers: Vec<String>,
}

impl Engine {
    pub(crate) fn setup(&mut self, brief: &Brief) -> Result<Setup> {
        let calendar = brief.calendar_file()?.as_ref().map(Calendar::read).transpose()?;
        Ok(Setup {
            party: brief.party.read(brief.units)?,
            calendar,
            ..Setup::new(self.rules(&brief.rules)?.clone())
        })
    }

    /// The last rules are kept, since they seldom change from one question to the next.
    pub(crate) fn rules(&mut self, choice: &RulesChoice) -> Result<&Rules> {
        let kept = self.rules.take().filter(|(kept, _)| kept == choice);
        let kept = kept.map_or_else(|| choice.read().map(|rules| (choice.clone(), rules)), Ok)?;
        Ok(&self.rules.insert(kept).1)
    }
}

impl Brief {
    pub fn style(&self) -> Style {
        Style { unit: self.units, ..Style::default() }
    }

    pub fn calendar_file(&self) -> Result<Option<Source>> {
        let bundled = || self.orders.start.as_deref().map(Calendar::bundled_for);
        self.calendar.clone().map(Ok).or_else(bundled).transpose()
    }
}

impl RulesChoice {
    fn read(&self) -> Result<Rules> {
        let file =
            |path: &str| self.files.iter().find(|file| Some(&*file.name) == path.rsplit(['/', '\\']).next());
        let mut open = |_: &Source, path: &str| {
            file(path)
                .cloned()
                .ok_or_else(|| Problem::new(format!("`{path}` is needed too")).help("open it as well"))
        };
        match file(&self.name) {
            Some(source) => Rules::read(source.clone(), &mut open),
            None if self.name.is_empty() => Rules::game(default_game()),
            None => Rules::game(&self.name),
        }
    }
}

impl PartyChoice {
    pub fn read(&self, units: DistanceUnit) -> Result<Party> {
        match self {
            Self::List(text) if text.trim().is_empty() => Ok(Party::default()),
            Self::List(text) => Ok(Party::list(&Party::complete_list(text, units))),
            Self::File(source) => Party::read(source.clone()),
        }
    }
}

impl ClimateChoice {
    pub fn file(&self) -> Result<Source> {
        match self {
            Self::Bundled(name) => Ok(Climate::bundled(name)?),
            Self::File(source) => Ok(source.clone()),
        }
    }
}

impl Choices {
    pub fn under(rules: &Rules) -> Self {
        let counts = |word: &&String| rules.has_use_for(word);
        let of = |figure: &str| {
            let words = rules.figures.find(figure).map(|figure| rules.figures[figure].words());
            words.into_iter().flatten().skip(1).filter(counts).cloned().collect()
        };
        Self { paces: of("pace"), weathers: of("weather") }
    }
}
