//! An error, with the place that it points at.

use std::fmt::Write;

use itertools::Itertools;
use wayfare::error::{ErrorKind, Spot};
use wayfare::{Error, Problem};

use crate::page::printable;
use crate::page::terminal::wrap;

/// How much of a long line is shown around the fault.
const EXCERPT: usize = 72;

/// An error in 80 columns, with the line that it points at.
pub fn trouble(error: &Error) -> String {
    let heading = if error.kind == ErrorKind::Impossible { "It cannot be done: " } else { "error: " };
    error.problems.iter().map(|problem| tell(heading, problem)).join("\n")
}

fn tell(heading: &str, problem: &Problem) -> String {
    let mut text = wrap(&problem.message, heading, "  ") + "\n";
    text.extend(problem.spot.as_deref().map(point));
    text.extend(problem.help.iter().flat_map(|help| help.lines()).map(|help| wrap(help, "  ", "  ") + "\n"));
    text
}

fn point(spot: &Spot) -> String {
    let skipped = spot.column.saturating_sub(EXCERPT * 2 / 3);
    let excerpt: String = printable(&spot.excerpt).chars().skip(skipped).take(EXCERPT).collect();
    let before: String = excerpt.chars().take(spot.column - 1 - skipped).collect();
    let marks = "^".repeat(spot.width.min(EXCERPT - before.chars().count()));
    let mut text = String::new();
    if !spot.file.is_empty() {
        let _ = writeln!(text, "  in {}, line {}:", printable(&spot.file), spot.line);
    }
    text + &format!("  | {excerpt}\n  | {}{marks}\n", " ".repeat(textwrap::core::display_width(&before)))
}
