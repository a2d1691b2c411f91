use std::path::PathBuf;

use clap::{Args, Subcommand};
use wayfare::Result;
use wayfare::rules::{self, Rules as Game};
use wayfare_report::Topic;

use crate::files;
use crate::options::load_rules;
use crate::output::{Output, Reply};

/// Read a game's tables, or start and check house rules
#[derive(Subcommand)]
#[command(
    after_help = "Examples:\n  wayfare rules show wsg --only tables\n  wayfare rules new --rules zefrs\n  wayfare rules check house.toml"
)]
pub enum Rules {
    /// The games that come with Wayfare
    #[command(after_help = "Example:\n  wayfare rules list")]
    List {
        #[command(flatten)]
        output: Output,
    },
    /// A game's tables, kinds, rulings and stand-ins
    #[command(
        after_help = "Examples:\n  wayfare rules show wsg\n  wayfare rules show house.toml --only steps"
    )]
    Show {
        #[command(flatten)]
        which: Which,
        /// tables, kinds, words, rulings, stand-ins, limits, feats, steps or figures [default: all but the last two]
        #[arg(long, value_name = "TOPIC", value_delimiter = ',')]
        only: Vec<Topic>,
        #[command(flatten)]
        output: Output,
    },
    /// Write a commented house-rules file to change
    #[command(after_help = "Examples:\n  wayfare rules new\n  wayfare rules new my-table.toml --rules zefrs")]
    New {
        #[arg(default_value = "house.toml")]
        file: PathBuf,
        /// The game to start from
        #[arg(long, value_name = "NAME", visible_alias = "extends", default_value = rules::default_game())]
        rules: String,
    },
    /// Report every mistake in a house-rules file, or what it changes
    #[command(after_help = "Example:\n  wayfare rules check house.toml")]
    Check {
        #[command(flatten)]
        which: Which,
        #[command(flatten)]
        output: Output,
    },
    /// Print the JSON Schema of rule files, for editors
    #[command(after_help = "Example:\n  wayfare rules schema > rules.schema.json")]
    Schema,
}

#[derive(Args)]
pub struct Which {
    /// A game or a house-rules file
    #[arg(value_name = "NAME-OR-FILE", conflicts_with = "rules")]
    name: Option<String>,
    /// The same, as an option
    #[arg(long, value_name = "NAME-OR-FILE")]
    rules: Option<String>,
}

impl Which {
    fn load(self) -> Result<Game> {
        load_rules(self.name.or(self.rules).as_deref().unwrap_or(rules::default_game()))
    }
}

impl Rules {
    pub fn run(self) -> Result<Reply> {
        match self {
            Self::List { output } => {
                let games = rules::games().map(Game::game).collect::<Result<Vec<_>>>()?;
                let mut page = wayfare_report::games(&games);
                page.notes(["Choose one with `--rules NAME`.".to_owned()]);
                output.page(page)
            }
            Self::Show { which, only, output } => {
                output.page(wayfare_report::rulebook(&which.load()?, &only))
            }
            Self::Check { which, output } => output.page(wayfare_report::house_rules_check(&which.load()?)),
            Self::New { file, rules } => {
                // `--rules` may name house rules, as a wayfare.toml often does; the starter extends their game.
                let game = Game::game(load_rules(&rules)?.base_game().unwrap_or(rules::default_game()))?;
                files::create(&file, &wayfare_report::starter_rules(&game))?;
                Ok(Reply::saying(format!(
                    "Wrote {0}. Edit it, then try `wayfare rules check {0}`. `wayfare rules show` prints the rulebook.",
                    file.display()
                )))
            }
            Self::Schema => Reply::json(&wayfare::schema::rule_file()),
        }
    }
}
