//! Setting an answer in the form that was asked for, and printing it.

use std::io::{self, Write};

use clap::Args;
use serde::Serialize;
use wayfare::units::DistanceUnit;
use wayfare::{Problem, Result};
use wayfare_report::Worded;
use wayfare_report::{Page, Style, is_unprintable, printable};

use crate::hints;

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// Show every factor, with its table and book
    #[arg(long)]
    pub explain: bool,
    /// mi, km or leagues, for answers and for bare numbers; with km, weights are in kg
    #[arg(long, value_name = "UNIT", default_value = "mi")]
    pub units: DistanceUnit,
    /// Print JSON, in miles, feet, hours and pounds
    #[arg(long, conflicts_with = "markdown")]
    pub json: bool,
    /// Print Markdown
    #[arg(long)]
    pub markdown: bool,
}

/// What a command has to print.
pub enum Reply {
    Terminal(Page),
    /// For another program to read, such as JSON, CSV or Markdown. Notes go to the error stream.
    Data {
        text: String,
        notes: Vec<String>,
    },
}

impl Output {
    pub fn style(&self) -> Style {
        Style { unit: self.units, explain: self.explain, titles: false }
    }

    /// For an answer that is nothing but its page.
    pub fn page(&self, page: Page) -> Result<Reply> {
        self.reply(&page, |page, _| page.clone())
    }

    /// The answer as JSON, or as the page that `tell` makes of it.
    pub fn reply<T: Serialize>(&self, answer: &T, tell: impl FnOnce(&T, Style) -> Page) -> Result<Reply> {
        if self.json {
            return Reply::json(&Worded { value: answer, style: Style::default() });
        }
        let page = tell(answer, self.style());
        Ok(if self.markdown { Reply::markdown(&page) } else { Reply::Terminal(with_hints(page)) })
    }
}

fn with_hints(mut page: Page) -> Page {
    let notes = page.take_notes();
    page.notes(notes.into_iter().map(hints::told));
    page
}

/// JSON may leave bare some codes that a terminal acts on. They stand only in strings, where an escape means the same.
fn escape_controls(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for letter in json.chars() {
        if letter > '~' && is_unprintable(letter) {
            escaped += &format!("\\u{:04x}", u32::from(letter));
        } else {
            escaped.push(letter);
        }
    }
    escaped
}

impl Reply {
    pub fn data(text: String) -> Self {
        Self::Data { text, notes: Vec::new() }
    }

    fn markdown(page: &Page) -> Self {
        Self::data(page.markdown())
    }

    pub fn json(value: &impl Serialize) -> Result<Self> {
        let text = serde_json::to_string_pretty(value).map_err(|error| Problem::new(error.to_string()))?;
        Ok(Self::data(escape_controls(&text) + "\n"))
    }

    /// One sentence, such as what was written where.
    pub fn saying(text: String) -> Self {
        let mut page = Page::default();
        page.paragraph(text);
        Self::Terminal(page)
    }

    #[must_use]
    pub fn noting(mut self, more: impl IntoIterator<Item = String>) -> Self {
        match &mut self {
            Self::Terminal(page) => page.notes(more),
            Self::Data { notes, .. } => notes.extend(more),
        }
        self
    }

    /// Adds the small print of a page.
    #[must_use]
    pub fn noting_page(self, mut page: Page) -> Self {
        self.noting(page.take_notes().into_iter().map(hints::told))
    }

    pub fn print(self) -> Result<()> {
        let printed = match self {
            Self::Terminal(page) => anstream::stdout().write_all(page.terminal().as_bytes()),
            Self::Data { text, notes } => io::stdout().write_all(text.as_bytes()).and_then(|()| {
                notes.iter().try_for_each(|note| writeln!(io::stderr(), "{}", printable(note)))
            }),
        };
        match printed {
            // A reader that has seen enough, as `head` does, is no failure.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Problem::new(format!("cannot print: {error}")).into())
            }
            _ => Ok(()),
        }
    }
}
