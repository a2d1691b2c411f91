//! The campaign that is being played, which has a map of its own.

use std::cell::OnceCell;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wayfare::campaign::{Audience, Beginning, Chart, DayAhead, DayLog, Journal, Move, Outcome, Status};
use wayfare::map::{Map, Point};
use wayfare::party::{Party, Roster};
use wayfare::units::DistanceUnit;
use wayfare::{Problem, Result, Source};
use wayfare_formats::campaign::{begin, map_of};
use wayfare_report::{Style, play};

use crate::Engine;
use crate::atlas::{MapSummary, OpenMap};
use crate::brief::{Brief, Choices, ClimateChoice};

/// The most days of the log that the screen shows.
const DAYS_SHOWN: usize = 60;

pub struct Campaign {
    pub journal: Journal,
    /// As the game master sees it.
    pub whole: OpenMap,
    /// As the party has seen it, since the last move.
    seen: OnceCell<Result<OpenMap>>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct Outset {
    brief: Brief,
    /// Its orders and calendar are the brief's.
    beginning: Beginning,
    climate: Option<ClimateChoice>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Played {
    outcome: Outcome,
    /// What to add to the file, unless a roll is wanted.
    addition: Option<String>,
}

/// All that one audience's screen shows.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Tableau {
    status: Status,
    /// The latest days.
    log: Vec<DayLog>,
    map: MapSummary,
    trail: Vec<Point>,
    party: Point,
    believed: Option<Point>,
    /// What is wrong with the file, for the game master.
    warning: Option<String>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Options {
    #[serde(flatten)]
    choices: Choices,
    /// What a day's weather can be overruled to.
    skies: Vec<String>,
    party: Source,
    members: Vec<String>,
}

impl Engine {
    /// The text of a new campaign on the open map.
    pub(crate) fn begin_campaign(&mut self, Outset { brief, beginning, climate }: Outset) -> Result<String> {
        let setup = self.setup(&brief)?;
        let climate = climate.as_ref().map(ClimateChoice::file).transpose()?;
        let beginning =
            Beginning { calendar: brief.calendar_file()?, orders: brief.orders, climate, ..beginning };
        begin(&setup.rules, &setup.party, &self.open()?.map, &beginning)
    }

    pub(crate) fn open_campaign(&mut self, file: &Source) -> Result<()> {
        self.campaign = None;
        let journal = Journal::read(&file.name, file.text.as_bytes())?;
        self.campaign =
            Some(Campaign { whole: OpenMap::of(map_of(&journal)?, None), journal, seen: OnceCell::new() });
        Ok(())
    }

    pub(crate) fn campaign(&self) -> Result<&Campaign> {
        self.campaign.as_ref().ok_or_else(none_open)
    }

    pub(crate) fn play(&mut self, asked: &Move) -> Result<Played> {
        let campaign = self.campaign.as_mut().ok_or_else(none_open)?;
        let mut outcome = campaign.journal.play(&campaign.whole.map, asked)?;
        campaign.seen.take();
        Ok(Played { addition: outcome.addition.take(), outcome })
    }
}

impl Campaign {
    pub fn map_for(&self, audience: Audience) -> Result<&OpenMap> {
        if audience == Audience::GameMaster {
            return Ok(&self.whole);
        }
        let seen = || Ok(OpenMap::of_known(self.journal.chart(self.map(), audience)?.map));
        self.seen.get_or_init(seen).as_ref().map_err(Clone::clone)
    }

    pub fn tableau(&self, audience: Audience) -> Result<Tableau> {
        let Chart { trail, party, believed, .. } = self.journal.chart(self.map(), audience)?;
        let mut log = self.journal.log(audience);
        Ok(Tableau {
            status: self.journal.status(audience),
            log: log.split_off(log.len().saturating_sub(DAYS_SHOWN)),
            map: self.map_for(audience)?.summary(),
            trail: trail.into_iter().map(|cell| self.map().layout.centre(cell)).chain([party]).collect(),
            party,
            believed,
            warning: self.journal.warning().filter(|_| audience == Audience::GameMaster),
        })
    }

    pub fn ahead(&self, days: u32) -> Result<Vec<DayAhead>> {
        self.journal.ahead(self.map(), days)
    }

    /// In Markdown.
    pub fn log(&self, audience: Audience, unit: DistanceUnit) -> String {
        let style = Style { unit, ..Style::default() };
        play::log(&self.journal.log(audience), &self.journal.status(audience), style).markdown()
    }

    pub fn options(&self) -> Result<Options> {
        let rules = self.journal.outfit.rules()?;
        let skies = rules.figures[rules.known.weather].words().to_vec();
        let party = self.journal.party().clone();
        let members = Roster::new(&rules, &Party::read(party.clone())?)?.members;
        let members = members.into_iter().map(|member| member.name).collect();
        Ok(Options { choices: Choices::under(&rules), skies, party, members })
    }

    fn map(&self) -> &Map {
        &self.whole.map
    }
}

/// A campaign's text, less any step that was cut short.
pub fn finished_steps(Source { name, text }: Source) -> Result<String> {
    let journal = Journal::read(&name, text.as_bytes())?;
    map_of(&journal)?;
    Ok(text.get(..journal.whole()).unwrap_or(&text).to_owned())
}

fn none_open() -> wayfare::Error {
    Problem::new("no campaign is open").into()
}
