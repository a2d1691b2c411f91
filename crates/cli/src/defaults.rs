//! `wayfare.toml`, which gives options their defaults.

use std::collections::BTreeMap;
use std::error::Error;
use std::ffi::OsString;
use std::num::ParseIntError;
use std::path::Path;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command, CommandFactory, FromArgMatches, Parser};
use toml::{Spanned, Value};
use wayfare::spelling::slug;
use wayfare::{Problem, Result};

use crate::{Cli, files};

const FILE: &str = "wayfare.toml";
const MOST_BYTES: usize = 64 << 10;

/// The command line with the file's defaults filled in, and a note of those that were taken.
pub fn parse() -> Result<(Cli, Option<String>)> {
    let mut root = Cli::command();
    let matches = root
        .try_get_matches_from_mut(std::env::args_os())
        .unwrap_or_else(|error| with_tip(in_plain_words(error)).exit());
    let mut cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    if cli.no_defaults || !Path::new(FILE).exists() {
        return Ok((cli, None));
    }
    let source = files::read_text(Path::new(FILE))?;
    if source.text.len() > MOST_BYTES {
        return Err(Problem::new(format!("{FILE} is past the limit of {} kB", MOST_BYTES >> 10)).into());
    }
    let source = source.tidied();
    let defaults: BTreeMap<Spanned<String>, Value> = source.toml()?;
    let (command, matches) = innermost(&root, &matches);
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    let mut taken = Vec::new();
    for (key, value) in &defaults {
        let (name, here) = (slug(key.get_ref()), |problem: Problem| problem.at(&source, key.span()));
        if !options(&root).contains(&name.as_str()) {
            return Err(here(Problem::unknown("option", key.get_ref(), options(&root))).into());
        }
        let Some(option) = command.get_arguments().find(|option| option.get_long() == Some(&name)) else {
            continue;
        };
        if value == &Value::Boolean(false) || is_settled(command, matches, option) {
            continue;
        }
        let end = arguments.iter().position(|argument| argument == "--").unwrap_or(arguments.len());
        arguments.splice(end..end, spell(&name, value));
        cli = Cli::try_parse_from(&arguments).map_err(|error| {
            here(
                in_plain_words(error)
                    .to_string()
                    .lines()
                    .next()
                    .unwrap_or_default()
                    .trim_start_matches("error: ")
                    .into(),
            )
        })?;
        taken.push(format!("{name} = {value}"));
    }
    Ok((cli, (!taken.is_empty()).then(|| format!("From {FILE}: {}.", taken.join(", ")))))
}

/// Replaces what the standard library and clap say of a bad whole number, such as "invalid digit found in string".
fn in_plain_words(error: clap::Error) -> clap::Error {
    let is_raw = |cause: &(dyn Error + 'static)| {
        cause.is::<ParseIntError>() || cause.to_string().contains(" is not in ")
    };
    match (error.get(ContextKind::InvalidValue), error.get(ContextKind::InvalidArg)) {
        (Some(value), Some(option)) if error.source().is_some_and(is_raw) => {
            let is_whole = value.to_string().parse::<u128>().is_ok();
            let why = if is_whole { "that is too large" } else { "give a whole number from 0 up" };
            clap::Error::raw(error.kind(), format!("invalid value '{value}' for '{option}': {why}\n"))
        }
        _ => error,
    }
}

/// A word too many is most often the rest of a name.
fn with_tip(mut error: clap::Error) -> clap::Error {
    let is_word =
        error.get(ContextKind::InvalidArg).is_some_and(|argument| !argument.to_string().starts_with('-'));
    if error.kind() == ErrorKind::UnknownArgument && is_word {
        let tip = "put quotes around a name or a list that has spaces in it";
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}

fn innermost<'a>(command: &'a Command, matches: &'a ArgMatches) -> (&'a Command, &'a ArgMatches) {
    let inner =
        matches.subcommand().and_then(|(name, matches)| Some((command.find_subcommand(name)?, matches)));
    inner.map_or((command, matches), |(command, matches)| innermost(command, matches))
}

/// The long options of every command.
fn options(command: &Command) -> Vec<&str> {
    command
        .get_arguments()
        .filter_map(Arg::get_long)
        .chain(command.get_subcommands().flat_map(options))
        .collect()
}

/// Whether the command line gives the option, or one that rules it out.
fn is_settled(command: &Command, matches: &ArgMatches, option: &Arg) -> bool {
    let clash = |one: &Arg, other: &Arg| command.get_arg_conflicts_with(one).contains(&other);
    let typed = |other: &&Arg| {
        matches.ids().any(|id| id == other.get_id())
            && matches.value_source(other.get_id().as_str()) == Some(ValueSource::CommandLine)
    };
    command
        .get_arguments()
        .filter(typed)
        .any(|other| other == option || clash(option, other) || clash(other, option))
}

fn spell(name: &str, value: &Value) -> Vec<OsString> {
    match value {
        Value::Boolean(_) => vec![format!("--{name}").into()],
        Value::Array(values) => values.iter().flat_map(|value| spell(name, value)).collect(),
        Value::String(text) => vec![format!("--{name}={text}").into()],
        other => vec![format!("--{name}={other}").into()],
    }
}
