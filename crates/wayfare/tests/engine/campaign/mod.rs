//! Campaigns, played on the demo region and on a jungle isle.

#![expect(clippy::unwrap_used, reason = "a test that cannot be set up has failed")]

mod agreement;
mod changes;
mod journal;
mod lands;
mod lost;
mod purse;
mod secrets;
mod travel;
mod triggers;
mod weather;

use serde_json::{Value, json};
use wayfare::campaign::{Audience, Campaign, Journal, Kind, Move, Outcome, Phrase, Status};
use wayfare::map::Map;
use wayfare::party::Party;
use wayfare::{Result, Source};
use wayfare_formats::{MapFile, campaign};
use wayfare_report::play::sentence;

const EMBER_MARCHES: &str = include_str!("../../../../../examples/ember-marches.toml");

/// Twelve hexes by twelve of jungle, with a river down from the north.
fn isle() -> Map {
    let text = format!(
        r#"wayfare-map = 1
scale = "10 mi"
key = {{ j = "jungle" }}
grid = {{ rows = """{}""" }}
place = [{{ name = "Landing", at = "0301", kind = "town" }}, {{ name = "Idol", at = "0910" }}, {{ name = "Serpent Lair", at = "0707", secret = true }}]
line = [{{ kind = "river", name = "Green", through = ["0301", "0306"] }}]"#,
        "j j j j j j j j j j j j\n".repeat(12)
    );
    MapFile::parse(&Source::new("isle.toml", text)).unwrap().build().unwrap()
}

fn phrase(phrase: &Phrase) -> String {
    wayfare_report::play::phrase(phrase, <_>::default())
}

/// A campaign with the text of its file.
#[derive(Clone)]
struct Game {
    file: String,
    campaign: Campaign,
}

impl Game {
    fn new(map: &Map, game: &str, party: &str, beginning: Value) -> Self {
        let party = if party.contains("[[") {
            Party::read(Source::new("party.toml", party)).unwrap()
        } else {
            Party::list(party)
        };
        let beginning = serde_json::from_value(beginning).unwrap();
        Self::open(
            campaign::begin(&crate::table::setup(game, "human").rules, &party, map, &beginning).unwrap(),
        )
    }

    fn open(file: String) -> Self {
        let journal = Journal::read("test.campaign", file.as_bytes()).unwrap();
        Self { campaign: campaign::open(journal).unwrap(), file }
    }

    /// Makes a move, and goes on from the file as it then reads.
    fn roll(&mut self, command: Value, rolls: Value) -> Result<Outcome> {
        let asked: Move = serde_json::from_value(json!({ "command": command, "rolls": rolls })).unwrap();
        let outcome = self.campaign.play(&asked)?;
        self.file += outcome.addition.as_deref().unwrap_or_default();
        self.campaign.journal = Journal::read("test.campaign", self.file.as_bytes()).unwrap();
        assert_eq!(self.status(), outcome.status);
        Ok(outcome)
    }

    fn play(&mut self, command: Value) -> Status {
        self.roll(command, json!([])).unwrap().status
    }

    fn refusal(&mut self, command: Value) -> String {
        self.roll(command, json!([])).unwrap_err().to_string()
    }

    fn go(&mut self, to: &str, span: Value) -> Status {
        self.play(json!({ "go": { "to": to, "span": span } }))
    }

    fn status(&self) -> Status {
        self.campaign.journal.status(Audience::GameMaster)
    }

    /// Each happening of a kind, with its day.
    fn told(&self, kind: Kind) -> Vec<(u32, String)> {
        let log = self.campaign.journal.log(Audience::GameMaster).into_iter();
        let all = log.flat_map(|day| day.happenings.into_iter().map(move |happening| (day.day, happening)));
        all.filter(|(_, happening)| happening.kind == kind)
            .map(|(day, happening)| (day, sentence(&happening.fact, <_>::default())))
            .collect()
    }
}
