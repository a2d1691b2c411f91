//! What a campaign carries with it, so that its file needs no other.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::OwnDice;
use super::state::{State, Store};
use crate::ask::{PartyInput, Setup, SetupInput};
use crate::calendar::{Calendar, Season};
use crate::encounter::Encounters;
use crate::map::Price;
use crate::party::{Party, Supply};
use crate::planner::Ways;
use crate::rules::{Given, Rules};
use crate::sim::{Expedition, Orders};
use crate::units::{Num, Time};
use crate::weather::LocalClimates;
use crate::{Result, Source};

/// How a campaign starts.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Beginning {
    /// A place or label. With none, the map's chief place.
    pub at: Option<String>,
    pub seed: u64,
    pub orders: Orders,
    pub ways: Ways,
    pub dice: OwnDice,
    /// With none, the campaign keeps no account of money.
    pub purse: Option<Price>,
    /// With none, a start date says which bundled calendar is meant.
    pub calendar: Option<Source>,
    pub climate: Option<Source>,
    /// With none, the bundled tables.
    pub encounters: Option<Source>,
}

/// The first line of a journal.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Header {
    /// The format that the campaign began in. Lines that are added later are in the latest.
    #[serde(rename = "wayfare-campaign")]
    pub(super) version: u32,
    pub seed: u64,
    /// The bundled game, where there are no house rules to name it.
    game: Option<String>,
    /// Most general first.
    house_rules: Vec<Source>,
    start: Option<String>,
    season: Option<Season>,
    calendar: Option<Source>,
    /// With none, each place has its own.
    climate: Option<Source>,
    encounters: Source,
    /// As it set out.
    pub(super) party: Source,
    /// In Wayfare's own format.
    pub map: Source,
}

impl Header {
    pub(super) const VERSION: u32 = 2;

    pub(super) fn new(rules: &Rules, party: &Party, map: Source, beginning: &Beginning) -> Result<Self> {
        let Orders { start, season, .. } = beginning.orders.clone();
        let calendar = Calendar::file_for(beginning.calendar.clone(), start.as_deref())?;
        Ok(Self {
            version: Self::VERSION,
            seed: beginning.seed,
            game: rules.house_files().is_empty().then(|| rules.name().to_owned()),
            house_rules: rules.house_files().iter().cloned().map(without_folder).collect(),
            calendar: calendar.map(without_folder),
            start,
            season,
            climate: beginning.climate.clone().map(without_folder),
            encounters: without_folder(beginning.encounters.clone().unwrap_or_else(Encounters::bundled)),
            party: without_folder(party.to_file(rules)?),
            map,
        })
    }

    /// The game that the campaign is played under, with its house rules.
    pub fn rules(&self) -> Result<Rules> {
        Rules::of_campaign(self.game.as_deref().unwrap_or_default(), &self.house_rules, self.version == 1)
    }

    /// Its files, read, with the party as it set out.
    pub(super) fn read(&self) -> Result<(Setup, Encounters)> {
        let rules = self.rules()?;
        let ground = [rules.known.land, rules.known.water, rules.known.way];
        let words = ground.iter().flat_map(|&figure| rules.figures[figure].words()).map(String::as_str);
        // The stock tables name weather that house rules may have left out.
        let skies = rules.figures[rules.known.weather].words().iter().map(String::as_str);
        let skies = skies.chain(LocalClimates::words()).unique().collect_vec();
        let encounters = Encounters::read(&self.encounters, &words.collect_vec(), &skies)?;
        let (calendar, climate) = (self.calendar.clone(), self.climate.clone());
        let input = SetupInput { party: PartyInput::File(self.party.clone()), calendar, climate };
        Ok((input.read(rules, self.start.as_deref())?, encounters))
    }

    /// The party under the orders in force, with the stores that it now keeps.
    pub(super) fn expedition(&self, setup: &Setup, state: &State) -> Result<Expedition> {
        let mut expedition = setup.expedition(&Orders {
            with: state.orders.with.join(" "),
            hours: state.orders.hours,
            push: state.orders.push,
            start: self.start.clone(),
            season: self.season,
            depart: None,
            living: state.orders.living.clone(),
        })?;
        expedition.morning = state.progress.morning.min(Time::DAY);
        let members = &mut expedition.roster.members;
        // The campaign has kept track of their conditions since they set out.
        members.iter_mut().for_each(|member| member.conditions.clear());
        let unhitched =
            Given { figure: setup.rules.known.unhitched, value: Num::ONE, stand_in: false, origin: 0 };
        let vehicles = members.iter_mut().filter(|member| state.unhitched.contains(&member.name));
        vehicles.for_each(|vehicle| vehicle.figures.push(unhitched));
        let supply = |store: &Store| Supply {
            kind: store.kind,
            amount: store.full,
            carried_by: members.iter().position(|member| Some(&member.name) == store.carried_by.as_ref()),
        };
        expedition.roster.supplies = state.stores.iter().map(supply).collect();
        Ok(expedition)
    }
}

/// A campaign is passed around, and should not tell how its maker's disk is laid out.
pub(super) fn without_folder(source: Source) -> Source {
    Source::new(source.name.rsplit(['/', '\\']).next().unwrap_or_default(), source.text)
}
