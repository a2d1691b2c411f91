//! The party form, for the party that plans are made for and for a campaign's own.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wayfare::ask::{PartyInput, PartySummary};
use wayfare::campaign::{Audience, Campaign, Status};

use wayfare::units::DistanceUnit;
use wayfare::{Result, Source};
use wayfare_editing::party::{PartyEdit, PartyFile, PartyForm, PartyOptions};
use wayfare_report::Style;
use wayfare_report::Worded;

use crate::Engine;
use crate::setup::Travel;

#[derive(Debug, Deserialize, JsonSchema)]
pub struct PartyChange {
    pub travel: Travel,
    pub edit: PartyEdit,
}

/// A campaign's party, under the campaign's own rules.
#[derive(Debug, Serialize, JsonSchema)]
pub struct CampaignParty {
    file: Source,
    form: PartyForm,
    options: PartyOptions,
    /// The speeds of the party as its file has it, before any strain or eating.
    summary: PartySummary,
    status: Worded<Status>,
}

impl Engine {
    /// The chosen party as a file, even if it has mistakes short of broken TOML.
    pub(crate) fn party_file(&mut self, travel: &Travel) -> Result<PartyFile<'_>> {
        let rules = self.rules(&travel.rules)?;
        match &travel.party {
            PartyInput::File(source) => PartyFile::new(rules, source),
            list => PartyFile::new(rules, &list.in_units(travel.units).read()?.to_file(rules)?),
        }
    }
}

impl CampaignParty {
    pub fn of(campaign: &mut Campaign) -> Result<Self> {
        let (file, status) =
            (campaign.journal.party().clone(), campaign.journal.status(Audience::GameMaster));
        let summary = campaign.party_summary()?;
        let context = campaign.context()?;
        Ok(Self {
            form: PartyFile::new(&context.setup.rules, &file)?.form(),
            // These members have set out already, and play keeps track of their conditions.
            options: PartyOptions { conditions: Vec::new(), ..PartyOptions::under(&context.setup.rules)? },
            summary,
            status: Worded { value: status, style: Style::default() },
            file,
        })
    }

    /// The party's file after a change, which the campaign has yet to be given.
    pub fn edited(campaign: &mut Campaign, edit: &PartyEdit, units: DistanceUnit) -> Result<Source> {
        let file = campaign.journal.party().clone();
        let text = PartyFile::new(&campaign.context()?.setup.rules, &file)?.edited(edit, units)?;
        Ok(Source::new(file.name, text))
    }
}
