//! A campaign's history: the steps that stand, and those that have been undone.

use serde::{Deserialize, Serialize};

use super::lines::End;
use super::log::{Record, by_day};
use super::state::State;
use super::{Audience, DayLog, Fact, Header, Kind, Move, Phrase};
use crate::{Problem, Result, Source};

/// A campaign as its file tells it.
#[derive(Debug, Clone)]
pub struct Journal {
    pub header: Header,
    /// The first is the party about to set out, which cannot be undone.
    pub(super) steps: Vec<JournalStep>,
    /// The next to redo comes last.
    pub(super) undone: Vec<JournalStep>,
    entries: usize,
    pub(super) end: End,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Entry {
    Step(Box<JournalStep>),
    Undo,
    Redo,
}

/// A command, and all that came of it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct JournalStep {
    /// None for the opening.
    pub asked: Option<Move>,
    /// What undo and redo call it.
    pub summary: Phrase,
    pub records: Vec<Record>,
    /// The cells that the party truly came to.
    pub entered: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub party: Option<Source>,
    pub state: State,
}

impl Journal {
    /// The most steps, undos and redos in a campaign.
    pub const MOST_ENTRIES: usize = 100_000;
    /// The largest file, map included.
    pub const MOST_BYTES: usize = 400 << 20;

    /// How many bytes of the file hold finished steps. Anything after them is to be written over.
    pub fn whole(&self) -> usize {
        self.end.whole
    }

    /// What the game master should be told if the file's last line was cut short.
    pub fn warning(&self) -> Option<Fact> {
        self.end.torn.then(|| Fact::CutShort { after: self.last().summary.clone() })
    }

    /// All that has happened, day by day.
    pub fn log(&self, audience: Audience) -> Vec<DayLog> {
        by_day(self.steps.iter().flat_map(|step| &step.records), audience)
    }

    /// What the game master should know about how the map and the party were taken.
    pub fn opening_notes(&self) -> impl Iterator<Item = &Fact> {
        self.steps[0].records.iter().map(|record| &record.fact).filter(|fact| fact.kind() == Kind::Note)
    }

    /// The party's file as it now stands.
    pub fn party(&self) -> &Source {
        self.steps.iter().rev().find_map(|step| step.party.as_ref()).unwrap_or(&self.header.party)
    }

    pub(super) fn last(&self) -> &JournalStep {
        &self.steps[self.steps.len() - 1]
    }

    /// The step that an undo would take back.
    pub(super) fn undoable(&self) -> Option<&JournalStep> {
        self.steps[1..].last()
    }

    /// A journal that has yet to be given its opening.
    pub(super) fn new(header: Header) -> Self {
        Self { header, steps: Vec::new(), undone: Vec::new(), entries: 0, end: End::default() }
    }

    /// Adds an entry, and returns the text to add to the file.
    pub(super) fn append(&mut self, entry: Entry) -> Result<String> {
        let (end, addition) = self.end.with(&entry)?;
        if end.whole > Self::MOST_BYTES || self.entries > Self::MOST_ENTRIES {
            let (steps, size) = (Self::MOST_ENTRIES, Self::MOST_BYTES >> 20);
            let full = Problem::new(format!("the campaign is at its limit of {steps} steps or {size} MB"));
            return Err(full.help("start a new one from where the party stands").into());
        }
        self.enter(entry)?;
        self.end = end;
        Ok(addition)
    }

    pub(super) fn enter(&mut self, entry: Entry) -> Result<(), Problem> {
        if self.entries > Self::MOST_ENTRIES {
            return Err(format!("it is past the limit of {} steps", Self::MOST_ENTRIES).into());
        }
        match entry {
            Entry::Step(step) if step.asked.is_some() == self.steps.is_empty() => {
                return Err(if self.steps.is_empty() {
                    "the opening is missing"
                } else {
                    "it is a second opening"
                }
                .into());
            }
            Entry::Step(step) => {
                self.steps.push(*step);
                self.undone.clear();
            }
            Entry::Undo if self.steps.len() > 1 => self.undone.extend(self.steps.pop()),
            Entry::Undo => return Err("there is nothing to undo".into()),
            Entry::Redo => self.steps.push(self.undone.pop().ok_or("there is nothing to redo")?),
        }
        self.entries += 1;
        Ok(())
    }
}
