//! From the app's settings to the engine's [`Context`].

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wayfare::ask::{Context, PartyInput, SetupInput};
use wayfare::journey::Orders;

use wayfare::rules::{Rules, default_game};
use wayfare::units::DistanceUnit;
use wayfare::weather::Climate;
use wayfare::{Problem, Result, Source};
use wayfare_report::Style;

use crate::Engine;

/// What every question about a journey carries.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct Travel {
    pub rules: RulesChoice,
    pub party: PartyInput,
    /// Without one, the start date says which bundled calendar is meant.
    pub calendar: Option<Source>,
    /// Without one, a date or a season brings the usual one.
    pub climate: Option<ClimateChoice>,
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
pub enum ClimateChoice {
    Bundled(String),
    File(Source),
}

/// The words that mean something under some rules, short of the usual ones.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Choices {
    paces: Vec<String>,
    weathers: Vec<String>,
    /// The ways of living at an inn, from the cheapest up.
    livings: Vec<String>,
}

impl Engine {
    /// The context for these settings and the open map. It shares what the last one had prepared.
    pub(crate) fn context(&mut self, travel: &Travel) -> Result<Context> {
        let input = SetupInput {
            party: travel.party.in_units(travel.units),
            calendar: travel.calendar.clone(),
            climate: travel.climate.as_ref().map(ClimateChoice::file).transpose()?,
        };
        let setup = input.read(self.rules(&travel.rules)?.clone(), travel.orders.start.as_deref())?;
        let context = self.context.get_or_insert_with(|| Context::new(setup.clone()));
        (context.setup, context.map) = (setup, self.open.as_ref().map(|open| open.map.clone()));
        Ok(context.clone())
    }

    /// The last rules are kept, since they seldom change from one question to the next.
    pub(crate) fn rules(&mut self, choice: &RulesChoice) -> Result<&Rules> {
        let kept = self.rules.take().filter(|(kept, _)| kept == choice);
        let kept = kept.map_or_else(|| choice.read().map(|rules| (choice.clone(), rules)), Ok)?;
        Ok(&self.rules.insert(kept).1)
    }
}

impl Travel {
    pub fn style(&self) -> Style {
        self.units.into()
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
        let livings = rules.prices.ways_of_living().map(String::from).collect();
        Self { paces: of("pace"), weathers: of("weather"), livings }
    }
}
