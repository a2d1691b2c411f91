//! The campaign that is being played, which has a map of its own.

use std::cell::OnceCell;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wayfare::campaign::{
    Audience, Beginning, Campaign, Chart, DayAhead, DayLog, Journal, Move, Outcome, Status,
};
use wayfare::map::Point;
use wayfare::party::Roster;
use wayfare::units::DistanceUnit;
use wayfare::{Problem, Result, Source};
use wayfare_formats::campaign::{begin, open};
use wayfare_report::Style;
use wayfare_report::Worded;
use wayfare_report::play::{self, StatusText};

use crate::Engine;
use crate::atlas::{MapSummary, OpenMap};
use crate::setup::{Choices, ClimateChoice, Travel};

/// The most days of the log that the screen shows.
const DAYS_SHOWN: usize = 60;

pub struct OpenCampaign {
    pub campaign: Campaign,
    /// As the game master sees it.
    pub whole: OpenMap,
    /// As the party has seen it, since the last move.
    seen: OnceCell<Result<OpenMap>>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct NewCampaign {
    travel: Travel,
    /// Its orders and calendar are those of `travel`.
    beginning: Beginning,
    climate: Option<ClimateChoice>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Played {
    outcome: Worded<Outcome>,
    /// What to add to the file, unless a roll is wanted.
    addition: Option<String>,
}

/// All that one audience's screen shows.
#[derive(Debug, Serialize, JsonSchema)]
pub struct PlayView {
    status: Worded<Status>,
    text: StatusText,
    /// The latest days.
    log: Worded<Vec<DayLog>>,
    map: MapSummary,
    /// It is broken wherever the party was set down.
    trails: Vec<Vec<Point>>,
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
    conditions: Vec<String>,
    /// The orders that the rules have of their own: the name of each, and what it is called.
    orders: Vec<(String, String)>,
}

impl Engine {
    /// The text of a new campaign on the open map.
    pub(crate) fn begin_campaign(
        &mut self,
        NewCampaign { travel, beginning, climate }: NewCampaign,
    ) -> Result<String> {
        let context = self.context(&travel)?;
        let climate = climate.as_ref().map(ClimateChoice::file).transpose()?;
        let beginning = Beginning { calendar: travel.calendar, orders: travel.orders, climate, ..beginning };
        begin(&context.setup.rules, &context.setup.party, context.map()?, &beginning)
    }

    pub(crate) fn open_campaign(&mut self, file: &Source) -> Result<()> {
        self.campaign = None;
        let campaign = open(Journal::read(&file.name, file.text.as_bytes())?)?;
        let whole = OpenMap::of(campaign.map().clone(), None);
        self.campaign = Some(OpenCampaign { campaign, whole, seen: OnceCell::new() });
        Ok(())
    }

    pub(crate) fn campaign(&self) -> Result<&OpenCampaign> {
        self.campaign.as_ref().ok_or_else(none_open)
    }

    pub(crate) fn campaign_mut(&mut self) -> Result<&mut OpenCampaign> {
        self.campaign.as_mut().ok_or_else(none_open)
    }
}

impl OpenCampaign {
    pub fn play(&mut self, asked: &Move, unit: DistanceUnit) -> Result<Played> {
        let mut outcome = self.campaign.play(asked)?;
        self.seen.take();
        Ok(Played {
            addition: outcome.addition.take(),
            outcome: Worded { value: outcome, style: unit.into() },
        })
    }

    pub fn map_for(&self, audience: Audience) -> Result<&OpenMap> {
        if audience == Audience::GameMaster {
            return Ok(&self.whole);
        }
        let seen = || Ok(OpenMap::of_known(self.campaign.chart(audience)?.map));
        self.seen.get_or_init(seen).as_ref().map_err(Clone::clone)
    }

    pub fn play_view(&self, audience: Audience, unit: DistanceUnit) -> Result<PlayView> {
        let (journal, layout, style) =
            (&self.campaign.journal, &self.campaign.map().layout, Style::from(unit));
        let Chart { trail, set_down, party, believed, .. } = self.campaign.chart(audience)?;
        let (status, mut log) = (journal.status(audience), journal.log(audience));
        let points = trail.into_iter().map(|cell| layout.centre(cell)).chain([party]).collect_vec();
        let ends = [0].into_iter().chain(set_down).chain([points.len()]).map(|end| end.min(points.len()));
        let warning = journal.warning().filter(|_| audience == Audience::GameMaster);
        Ok(PlayView {
            text: StatusText::new(&status, style),
            status: Worded { value: status, style },
            log: Worded { value: log.split_off(log.len().saturating_sub(DAYS_SHOWN)), style },
            map: self.map_for(audience)?.summary(),
            trails: ends.tuple_windows().map(|(from, to)| points[from..to].to_vec()).collect(),
            party,
            believed,
            warning: warning.map(|warning| play::sentence(&warning, style)),
        })
    }

    pub fn ahead(&mut self, days: u32, unit: DistanceUnit) -> Result<Worded<Vec<DayAhead>>> {
        Ok(Worded { value: self.campaign.ahead(days)?, style: unit.into() })
    }

    /// In Markdown.
    pub fn log(&self, audience: Audience, unit: DistanceUnit) -> String {
        let journal = &self.campaign.journal;
        play::log(&journal.log(audience), &journal.status(audience), unit.into()).markdown()
    }

    pub fn options(&mut self) -> Result<Options> {
        let party = self.campaign.journal.party().clone();
        let setup = &self.campaign.context()?.setup;
        let (rules, members) = (&setup.rules, Roster::new(&setup.rules, &setup.party)?.members);
        Ok(Options {
            choices: Choices::under(rules),
            skies: rules.figures[rules.known.weather].words().to_vec(),
            party,
            members: members.into_iter().map(|member| member.name).collect(),
            conditions: rules.condition_words().map(String::from).collect(),
            orders: rules.orders().map(|(_, it)| (it.credit.name.clone(), it.credit.says.clone())).collect(),
        })
    }
}

/// A campaign's text, less any step that was cut short.
pub fn finished_steps(Source { name, text }: Source) -> Result<String> {
    let journal = Journal::read(&name, text.as_bytes())?;
    let whole = open(journal)?.journal.whole();
    Ok(text.get(..whole).unwrap_or(&text).to_owned())
}

fn none_open() -> wayfare::Error {
    Problem::new("no campaign is open").into()
}
