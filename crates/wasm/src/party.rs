//! The party form, for the party that plans are made for and for a campaign's own.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wayfare::ask::{self, PartySummary, Setup};
use wayfare::campaign::{Audience, Journal, Status};
use wayfare::journey::Orders;
use wayfare::party::Party;
use wayfare::units::DistanceUnit;
use wayfare::{Result, Source};
use wayfare_editing::party::{PartyEdit, PartyFile, PartyForm, PartyOptions};

use crate::Engine;
use crate::brief::{Brief, PartyChoice};

#[derive(Debug, Deserialize, JsonSchema)]
pub struct PartyChange {
    pub brief: Brief,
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
    status: Status,
}

impl Engine {
    /// The brief's party as a file, even if it has mistakes short of broken TOML.
    pub(crate) fn party_file(&mut self, brief: &Brief) -> Result<PartyFile<'_>> {
        let rules = self.rules(&brief.rules)?;
        match &brief.party {
            PartyChoice::File(source) => PartyFile::new(rules, source),
            list => PartyFile::new(rules, &list.read(brief.units)?.to_file(rules)?),
        }
    }
}

impl CampaignParty {
    pub fn of(journal: &Journal) -> Result<Self> {
        let file = journal.party().clone();
        let setup = Setup { party: Party::read(file.clone())?, ..Setup::new(journal.outfit.rules()?) };
        Ok(Self {
            form: PartyFile::new(&setup.rules, &file)?.form(),
            options: PartyOptions::under(&setup.rules)?,
            summary: ask::party_summary(&setup, &Orders::default())?,
            status: journal.status(Audience::GameMaster),
            file,
        })
    }

    /// The party's file after a change, which the campaign has yet to be given.
    pub fn edited(journal: &Journal, edit: &PartyEdit, units: DistanceUnit) -> Result<Source> {
        let text = PartyFile::new(&journal.outfit.rules()?, journal.party())?.edited(edit, units)?;
        Ok(Source::new(&journal.party().name, text))
    }
}
