//! The campaign file: a line of JSON for the outfit, and then one for each entry.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::happening::{Record, by_day};
use super::state::State;
use super::{Audience, Beginning, Command, DayLog, Kind, Move, Outfit, Status, Wanted, run};
use crate::map::Map;
use crate::party::Party;
use crate::rules::Rules;
use crate::{Error, Problem, Result, Source};

/// A campaign as its file tells it.
#[derive(Debug, Clone)]
pub struct Journal {
    pub outfit: Outfit,
    /// The party about to set out, which cannot be undone.
    opening: Step,
    pub(super) steps: Vec<Step>,
    /// The next to redo comes last.
    pub(super) undone: Vec<Step>,
    entries: usize,
    whole: usize,
    /// An editor has taken the end off the last line.
    lacks_newline: bool,
    /// The last line was cut short.
    torn: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Entry {
    Step(Box<Step>),
    Undo,
    Redo,
}

/// A command, and all that came of it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Step {
    /// None for the opening.
    pub asked: Option<Move>,
    /// A few words, for undo and redo.
    pub summary: String,
    pub records: Vec<Record>,
    /// The cells whose centres the party truly came to.
    pub entered: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub party: Option<Source>,
    pub state: State,
}

/// What came of a move, for the game master.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Outcome {
    /// The roll without which the move cannot be finished. Make the move again with that roll added.
    pub wanted: Option<Wanted>,
    /// What was undone or redone.
    pub says: Option<String>,
    /// What happened, or has so far.
    pub days: Vec<DayLog>,
    pub status: Status,
    /// What to add to the file after its [whole](Journal::whole) part. None while a roll is wanted.
    #[serde(skip)]
    pub addition: Option<String>,
}

impl Journal {
    /// The most steps, undos and redos in a campaign.
    pub const MOST_ENTRIES: usize = 100_000;
    /// The largest file, map included.
    pub const MOST_BYTES: usize = 400 << 20;

    /// The text of a new campaign. `map` must be what `map_file` reads as.
    pub fn begin(
        rules: &Rules,
        party: &Party,
        map_file: Source,
        map: &Map,
        beginning: &Beginning,
    ) -> Result<String> {
        let outfit = Outfit::new(rules, party, map_file, beginning)?;
        let opening = run::open(&outfit, map, beginning)?;
        Ok(line(&outfit)? + &line(&Entry::Step(Box::new(opening)))?)
    }

    /// Reads a campaign file. A last line that was cut short is a step that never finished, and is left out.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self> {
        if bytes.len() > Self::MOST_BYTES {
            return Err(
                Problem::new(format!("{name} is past the limit of {} MB", Self::MOST_BYTES >> 20)).into()
            );
        }
        let mut lines = bytes.split_inclusive(|&byte| byte == b'\n').zip(1..);
        let first = lines.next().map_or(bytes, |(line, _)| line);
        let outfit =
            read_outfit(name, first).map_err(|error| in_another_encoding(name, first).unwrap_or(error))?;
        let (mut journal, mut whole) = (None::<Self>, first.len());
        for (text, number) in lines {
            match (serde_json::from_slice(text), &mut journal) {
                (Ok(Entry::Step(opening)), None) => journal = Some(Self::new(outfit.clone(), *opening)),
                (Ok(entry), Some(journal)) => {
                    journal.enter(entry).map_err(|why| damaged(name, number, &why.message))?
                }
                (Ok(_), None) => return Err(damaged(name, number, "the opening is missing")),
                (Err(_), _) if !text.ends_with(b"\n") => break,
                (Err(_), _) if text.trim_ascii().is_empty() => {}
                (Err(_), _) => {
                    let damaged = || damaged(name, number, "it cannot be read as a step");
                    return Err(in_another_encoding(name, text).unwrap_or_else(damaged));
                }
            }
            whole += text.len();
        }
        let journal = journal.ok_or_else(|| damaged(name, 2, "the opening is missing"))?;
        let torn = !bytes[whole..].trim_ascii().is_empty();
        Ok(Self { whole, torn, lacks_newline: !bytes[..whole].ends_with(b"\n"), ..journal })
    }

    /// How many bytes of the file hold finished steps. Anything after them is to be written over.
    pub fn whole(&self) -> usize {
        self.whole
    }

    /// What the game master should be told if the file's last line was cut short.
    pub fn warning(&self) -> Option<String> {
        let last = &self.steps.last().unwrap_or(&self.opening).summary;
        self.torn.then(|| {
            format!("The file's last step was cut short, and is left out. Play goes on after {last}.")
        })
    }

    /// Makes a move on the campaign's own `map`. If it fails, or a roll is wanted, nothing changes.
    pub fn play(&mut self, map: &Map, asked: &Move) -> Result<Outcome> {
        let (entry, says, days) = match asked.command {
            Command::Undo => {
                let step = self.steps.last().ok_or_else(|| Error::impossible("there is nothing to undo"))?;
                (Entry::Undo, Some(format!("Undone: {}.", step.summary)), Vec::new())
            }
            Command::Redo => {
                let step = self.undone.last().ok_or_else(|| Error::impossible("there is nothing to redo"))?;
                (
                    Entry::Redo,
                    Some(format!("Redone: {}.", step.summary)),
                    by_day(&step.records, Audience::GameMaster),
                )
            }
            _ => {
                let (step, wanted) = run::obey(self, map, asked)?;
                let days = by_day(&step.records, Audience::GameMaster);
                if wanted.is_some() {
                    let status = self.status(Audience::GameMaster);
                    return Ok(Outcome { wanted, says: None, days, status, addition: None });
                }
                (Entry::Step(Box::new(step)), None, days)
            }
        };
        let says = self.warning().into_iter().chain(says).reduce(|first, second| format!("{first} {second}"));
        let addition = Some(self.append(entry)?);
        Ok(Outcome { wanted: None, says, days, status: self.status(Audience::GameMaster), addition })
    }

    /// All that has happened, day by day.
    pub fn log(&self, audience: Audience) -> Vec<DayLog> {
        by_day(self.history().flat_map(|step| &step.records), audience)
    }

    /// What the game master should know about how the map and the party were taken.
    pub fn opening_notes(&self) -> impl Iterator<Item = String> {
        let notes = self.opening.records.iter().filter(|record| record.what.kind == Kind::Note);
        notes.map(|record| record.what.text.clone())
    }

    /// The party's file as it now stands.
    pub fn party(&self) -> &Source {
        self.steps.iter().rev().find_map(|step| step.party.as_ref()).unwrap_or(&self.outfit.party)
    }

    pub(super) fn state(&self) -> &State {
        &self.steps.last().unwrap_or(&self.opening).state
    }

    pub(super) fn history(&self) -> impl Iterator<Item = &Step> {
        std::iter::once(&self.opening).chain(&self.steps)
    }

    fn new(outfit: Outfit, opening: Step) -> Self {
        Self {
            outfit,
            opening,
            steps: Vec::new(),
            undone: Vec::new(),
            entries: 0,
            whole: 0,
            lacks_newline: false,
            torn: false,
        }
    }

    fn append(&mut self, entry: Entry) -> Result<String> {
        let addition = if self.lacks_newline { "\n" } else { "" }.to_owned() + &line(&entry)?;
        if self.whole + addition.len() > Self::MOST_BYTES || self.entries == Self::MOST_ENTRIES {
            let (steps, size) = (Self::MOST_ENTRIES, Self::MOST_BYTES >> 20);
            let full = Problem::new(format!("the campaign is at its limit of {steps} steps or {size} MB"));
            return Err(full.help("start a new one from where the party stands").into());
        }
        self.enter(entry)?;
        (self.whole, self.lacks_newline, self.torn) = (self.whole + addition.len(), false, false);
        Ok(addition)
    }

    fn enter(&mut self, entry: Entry) -> Result<(), Problem> {
        if self.entries == Self::MOST_ENTRIES {
            return Err(format!("it is past the limit of {} steps", Self::MOST_ENTRIES).into());
        }
        match entry {
            Entry::Step(step) => {
                self.steps.push(*step);
                self.undone.clear();
            }
            Entry::Undo => self.undone.push(self.steps.pop().ok_or("there is nothing to undo")?),
            Entry::Redo => self.steps.push(self.undone.pop().ok_or("there is nothing to redo")?),
        }
        self.entries += 1;
        Ok(())
    }
}

fn read_outfit(name: &str, line: &[u8]) -> Result<Outfit> {
    #[derive(Deserialize)]
    struct Versioned {
        #[serde(rename = "wayfare-campaign")]
        version: u64,
    }
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    let Versioned { version } = serde_json::from_slice(line)
        .map_err(|_| Problem::new(format!("{name} is not a campaign, or its first line is damaged")))?;
    if version > Outfit::VERSION.into() {
        let newer = format!(
            "{name} is from a newer version of Wayfare (format {version}; this reads {})",
            Outfit::VERSION
        );
        return Err(Problem::new(newer).help("update Wayfare; the file has not been touched").into());
    }
    serde_json::from_slice(line)
        .map_err(|_| damaged(name, 1, "it cannot be read as a map, a party and rules"))
}

/// What to say of a line that an editor has saved as something other than UTF-8.
fn in_another_encoding(name: &str, line: &[u8]) -> Option<Error> {
    let problem = Problem::new(format!("{name} is not a campaign, or is no longer in UTF-8"));
    std::str::from_utf8(line).err().map(|_| problem.help("if you edited it, save it again as UTF-8").into())
}

fn damaged(name: &str, number: usize, why: &str) -> Error {
    let problem = Problem::new(format!("line {number} of {name} is damaged: {why}"));
    let help = (number > 2).then(|| {
        "to keep every step before it, copy the file and delete that line and all after it".to_owned()
    });
    Problem { help, ..problem }.into()
}

fn line(value: &impl Serialize) -> Result<String, Problem> {
    serde_json::to_string(value).map(|text| text + "\n").map_err(|why| Problem::new(why.to_string()))
}
