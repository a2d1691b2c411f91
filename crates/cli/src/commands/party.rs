use std::path::PathBuf;

use clap::Subcommand;
use wayfare::Result;
use wayfare::journey::Orders;
use wayfare::units::DistanceUnit;

use crate::files;
use crate::options::GameAndParty;
use crate::output::{Output, Reply};

/// Start a party file, or see how each member fares
#[derive(Subcommand)]
#[command(after_help = "Examples:\n  wayfare party new\n  wayfare party show party.toml --rules wsg")]
pub enum Party {
    /// Write a commented party file to change
    #[command(
        after_help = "Examples:\n  wayfare party new\n  wayfare party new riders.toml --from \"4 human on light-horse\""
    )]
    New {
        #[arg(default_value = "party.toml")]
        file: PathBuf,
        /// Start from a list such as "3 human, dwarf on pony"
        #[arg(long, value_name = "LIST")]
        from: Option<String>,
        /// With km, bare weights in the list are kilograms
        #[arg(long, value_name = "UNIT", default_value = "mi")]
        units: DistanceUnit,
    },
    /// Each member's load, band and speed
    #[command(
        after_help = "Examples:\n  wayfare party show party.toml\n  wayfare party show \"dwarf on pony, mule\" --with hills"
    )]
    Show {
        /// The same as --party
        #[arg(value_name = "FILE-OR-LIST", conflicts_with = "party")]
        file: Option<String>,
        /// The ground and weather [default: trackless grassland on a fair day]
        #[arg(long, value_name = "WORDS")]
        with: Vec<String>,
        #[command(flatten)]
        game_and_party: GameAndParty,
        #[command(flatten)]
        output: Output,
    },
    /// Print the JSON Schema of party files, for editors
    #[command(after_help = "Example:\n  wayfare party schema > party.schema.json")]
    Schema {
        /// Include the keys of these rules
        #[arg(long, value_name = "NAME-OR-FILE")]
        rules: Option<String>,
    },
}

impl Party {
    pub fn run(self) -> Result<Reply> {
        match self {
            Self::New { file, from, units } => {
                let text = match from {
                    Some(list) => {
                        let setup = GameAndParty { rules: None, party: Some(list) }.load(units)?.setup;
                        setup.party.to_file(&setup.rules)?.text + &wayfare_report::party_keys()
                    }
                    None => wayfare_report::starter_party().to_owned(),
                };
                files::create(&file, &text)?;
                Ok(Reply::saying(format!(
                    "Wrote {0}. Edit it, then try `wayfare party show {0}`.",
                    file.display()
                )))
            }
            Self::Schema { rules } => Reply::json(&wayfare::schema::party(
                &GameAndParty { rules, party: None }.load(DistanceUnit::default())?.setup.rules,
            )),
            Self::Show { file, with, game_and_party, output } => {
                let context = GameAndParty { party: file.or(game_and_party.party), ..game_and_party }
                    .load(output.units)?;
                let summary = context.party_summary(&Orders { with: with.join(" "), ..Orders::default() })?;
                output.reply(&summary, |summary, style| {
                    wayfare_report::party(summary, &context.setup.rules, style)
                })
            }
        }
    }
}
