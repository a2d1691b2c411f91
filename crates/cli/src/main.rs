//! Wayfare in the terminal: arguments and files in, an answer and an exit status out.

mod commands;
mod defaults;
mod files;
mod forecast;
mod hints;
mod map_source;
mod options;
mod output;
mod picture;
mod raster;
mod rolling;
mod ways;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use wayfare::error::ErrorKind;

/// Which way, what day do we arrive, and at what risk?
///
/// Wayfare plans journeys on your own map, under your own game's rules, and shows its arithmetic.
#[derive(Parser)]
#[command(name = "wayfare", version, max_term_width = 80, args_override_self = true)]
#[command(after_help = "Examples:
  wayfare route Thornwick Ammermouth
  wayfare trip \"60mi grassland road\" \"30mi hills trail\" --party \"3 human, dwarf\"
  wayfare pace forest fog --rules wsg --explain

A wayfare.toml in this folder can give any option's default, as in map = \"world.map\".")]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
    /// Ignore the wayfare.toml in this folder
    #[arg(long, global = true, help_heading = "Output")]
    no_defaults: bool,
}

fn main() -> ExitCode {
    let outcome = defaults::parse().and_then(|(cli, taken)| cli.command.run()?.noting(taken).print());
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    let status = if error.kind == ErrorKind::Impossible { 1 } else { 2 };
    // There is nowhere left to report a failure to report.
    let _ = std::io::stderr().write_all(wayfare_report::trouble(&hints::helped(error)).as_bytes());
    ExitCode::from(status)
}
