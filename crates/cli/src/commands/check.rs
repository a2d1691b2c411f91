use clap::Args;
use wayfare::feat::Rolling;
use wayfare::{Result, ask};

use crate::options::GameAndParty;
use crate::output::{Output, Reply};

/// Can we make this climb, swim or jump? Speed, rolls needed and exact odds
#[derive(Args)]
#[command(after_help = "Examples:
  wayfare check --rules wsg                 list the game's feats and their words
  wayfare check climb 60ft rough climbing=4 --rules zefrs --roll
  wayfare check slip run segments=20 --rules wsg --party company.toml
  wayfare check climb 30ft wall --dice 19,4")]
pub struct Check {
    /// The feat, such as climb, swim or jump [default: list them]
    feat: Option<String>,
    /// Its words, such as a height, or a score that holds for everyone (dexterity=14)
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    /// Roll the dice, and tell what comes of it
    #[arg(long)]
    roll: bool,
    /// Roll with these totals from your own dice, in order; any more are rolled for you
    #[arg(long, value_name = "N,N…", value_delimiter = ',', num_args = 1..)]
    dice: Vec<i64>,
    /// Makes the same rolls each time [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    game_and_party: GameAndParty,
    #[command(flatten)]
    output: Output,
}

impl Check {
    pub fn run(self) -> Result<Reply> {
        let context = self.game_and_party.load(self.output.units)?;
        let rules = &context.setup.rules;
        let Some(feat) = self.feat else {
            return self.output.reply(&ask::feats(rules)?, |list, _| {
                let mut page = wayfare_report::feats(list);
                page.notes(
                    (!list.feats.is_empty()).then(|| "Ask with `wayfare check FEAT WORD…`.".to_owned()),
                );
                page
            });
        };
        let seed = self.seed.unwrap_or_else(crate::rolling::new_seed);
        let rolling = (self.roll || !self.dice.is_empty()).then_some(Rolling { seed, dice: self.dice });
        let words = rules.complete_words(&self.words.join(" "), self.output.units);
        let check = context.check(&feat, &words, rolling.as_ref())?;
        self.output.reply(&check, |check, style| wayfare_report::check(check, rules, style))
    }
}
