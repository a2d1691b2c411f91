//! What went wrong, where, and what to do about it.

mod reword;

use std::fmt;
use std::ops::Range;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Hint, spelling};

/// The result of anything that a user can get wrong.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a question has no answer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Error {
    pub kind: ErrorKind,
    /// Never empty. A file can have several mistakes, and they are reported together.
    pub problems: Vec<Problem>,
}

/// Whether the question was at fault, or the world.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ErrorKind {
    /// Something typed or loaded makes no sense.
    BadInput,
    /// A fair question whose answer is that it cannot be done.
    Impossible,
}

/// One mistake or obstacle.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Problem {
    pub message: String,
    /// What to try instead.
    pub help: Option<String>,
    pub hint: Option<Hint>,
    pub spot: Option<Box<Spot>>,
}

/// A place in a file or in something typed. Lines and columns count characters from 1.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Spot {
    pub file: String,
    pub line: usize,
    pub column: usize,
    /// How many characters are at fault.
    pub width: usize,
    /// The text of that line.
    pub excerpt: String,
}

/// A text with the name that its user knows it by.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Error {
    /// The answer "it cannot be done", with what is in the way.
    pub(crate) fn impossible(problem: impl Into<Problem>) -> Self {
        Self { kind: ErrorKind::Impossible, problems: vec![problem.into()] }
    }

    /// Several mistakes at once, in the order in which they stand in their files.
    pub(crate) fn bad_input(mut problems: Vec<Problem>) -> Self {
        problems
            .sort_by_cached_key(|problem| problem.spot.as_ref().map(|spot| (spot.file.clone(), spot.line)));
        problems.dedup();
        Self { kind: ErrorKind::BadInput, problems }
    }

    /// Fails with every problem, if there are any.
    pub(crate) fn unless_empty(problems: Vec<Problem>) -> Result<()> {
        if problems.is_empty() { Ok(()) } else { Err(Self::bad_input(problems)) }
    }
}

impl Problem {
    /// One with no advice and no place.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), help: None, hint: None, spot: None }
    }

    /// A name that is not among the `known` ones; `what` says what it should have named.
    pub fn unknown<S: AsRef<str>>(what: &str, name: &str, known: impl IntoIterator<Item = S>) -> Self {
        const FEW: usize = 14;
        let known = known.into_iter().collect_vec();
        let names = || known.iter().map(AsRef::as_ref);
        let help = match spelling::nearest(name, names()) {
            Some(nearest) => Some(format!("did you mean `{nearest}`?")),
            None if (1..=FEW).contains(&known.len()) => Some(format!("choose from: {}", names().join(", "))),
            None => None,
        };
        Self { help, ..Self::new(format!("unknown {what} `{name}`")) }
    }

    /// Adds what to try instead.
    #[must_use]
    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Names the setting that would help, for each front end to put in its own words.
    #[must_use]
    pub fn hint(self, hint: Hint) -> Self {
        Self { hint: Some(hint), ..self }
    }

    /// Points at the bytes `span` of `source`.
    #[must_use]
    pub fn at(self, source: &Source, span: Range<usize>) -> Self {
        Self { spot: Some(Box::new(source.spot(span))), ..self }
    }
}

impl Source {
    /// The `name` is only for messages: nothing is opened by it.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    /// Reads the text as TOML.
    pub fn toml<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        toml::from_str(&self.text).map_err(|error| self.toml_problem(&error))
    }

    /// Points the TOML reader's complaint at its place in this text.
    pub(crate) fn toml_problem(&self, error: &toml::de::Error) -> Problem {
        let problem = Problem::from(error);
        match error.span() {
            Some(span) => problem.at(self, span),
            None => Problem { message: format!("{}: {}", self.name, problem.message), ..problem },
        }
    }

    fn spot(&self, span: Range<usize>) -> Spot {
        let (before, after) = self.text.split_at(self.text.floor_char_boundary(span.start));
        let head = before.rsplit('\n').next().unwrap_or_default();
        let tail = after.lines().next().unwrap_or_default();
        Spot {
            file: self.name.clone(),
            line: before.matches('\n').count() + 1,
            column: head.chars().count() + 1,
            width: tail[..tail.floor_char_boundary(span.len())].chars().count().max(1),
            excerpt: format!("{head}{tail}"),
        }
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self { kind: ErrorKind::BadInput, problems: vec![problem] }
    }
}

/// Restates the TOML reader's complaint, suggesting the nearest key where it lists the valid ones.
impl From<&toml::de::Error> for Problem {
    fn from(error: &toml::de::Error) -> Self {
        Self::reworded(error.message())
    }
}

impl From<&str> for Problem {
    fn from(message: &str) -> Self {
        Self::new(message)
    }
}

impl From<String> for Problem {
    fn from(message: String) -> Self {
        Self::new(message)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Something typed is no file, and has no lines to count.
        if let Some(spot) = self.spot.as_ref().filter(|spot| !spot.file.is_empty()) {
            write!(f, "{}:{}:{}: ", spot.file, spot.line, spot.column)?;
        }
        f.write_str(&self.message)?;
        self.help.iter().try_for_each(|help| write!(f, "; {help}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.problems.iter().format("\n").fmt(f)
    }
}

impl std::error::Error for Problem {}
impl std::error::Error for Error {}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Scores {
        #[serde(rename = "strength")]
        _strength: u8,
    }

    #[test]
    fn a_misspelt_key_is_pointed_at_with_the_nearest_one() {
        let problem = Source::new("a.toml", "# é\n  strenght = 3\n").toml::<Scores>().unwrap_err();
        assert_eq!(problem.to_string(), "a.toml:2:3: unknown key `strenght`; did you mean `strength`?");
        assert_eq!(problem.spot.unwrap().width, 8);
    }
}
