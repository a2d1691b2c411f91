//! The campaign's file: a line of JSON for the header, and then one for each entry.
//!
//! Each entry names the one before it, so a line that is missing, repeated or from another copy is found out.

use serde::{Deserialize, Serialize};

use super::Header;
use super::first_format;
use super::journal::{Entry, Journal};
use crate::dice::Draw;
use crate::{Error, Problem, Result};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Line<E> {
    id: u32,
    after: u32,
    entry: E,
}

/// How far a file has been read or written.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct End {
    /// How many bytes hold finished steps.
    pub whole: usize,
    /// The id of the last entry.
    last: u32,
    /// An editor has taken the end off the last line.
    lacks_newline: bool,
    /// The last line was cut short.
    pub torn: bool,
}

const OUT_OF_ORDER: &str = "it does not follow from the line before it, so a line is missing or the endings of two copies have been merged";

impl End {
    /// The end of a file that has only this header, and the text of that.
    pub fn after(header: &Header) -> Result<(Self, String)> {
        let text = json(header)? + "\n";
        Ok((Self { whole: text.len(), last: id_after(0, &header.seed.to_string()), ..Self::default() }, text))
    }

    /// The end once `entry` has been added, and the text to add.
    pub fn with(self, entry: &Entry) -> Result<(Self, String)> {
        let id = id_after(self.last, &json(entry)?);
        let line = json(&Line { id, after: self.last, entry })?;
        let text = format!("{}{line}\n", if self.lacks_newline { "\n" } else { "" });
        Ok((Self { whole: self.whole + text.len(), last: id, lacks_newline: false, torn: false }, text))
    }
}

impl Journal {
    /// Reads a campaign file. A last line that was cut short is a step that never finished, and is left out.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self> {
        if bytes.len() > Self::MOST_BYTES {
            return Err(
                Problem::new(format!("{name} is past the limit of {} MB", Self::MOST_BYTES >> 20)).into()
            );
        }
        let mut lines = bytes.split_inclusive(|&byte| byte == b'\n').zip(1..);
        let first = lines.next().map_or(bytes, |(line, _)| line);
        let header =
            read_header(name, first).map_err(|error| in_another_encoding(name, first).unwrap_or(error))?;
        let (mut whole, mut last) = (first.len(), id_after(0, &header.seed.to_string()));
        let mut journal = Self::new(header);
        for (text, number) in lines {
            let damaged = |why: &str| damaged(name, number, why);
            let entry = match read_line(text, &journal, last) {
                Some(Line { id, after, entry }) if after == std::mem::replace(&mut last, id) => Some(entry),
                Some(_) => return Err(damaged(OUT_OF_ORDER)),
                None if !text.ends_with(b"\n") => break,
                None if text.trim_ascii().is_empty() => None,
                None => {
                    return Err(in_another_encoding(name, text)
                        .unwrap_or_else(|| damaged("it cannot be read as a step")));
                }
            };
            entry.map(|entry| journal.enter(entry)).transpose().map_err(|why| damaged(&why.message))?;
            whole += text.len();
        }
        if journal.steps.is_empty() {
            return Err(damaged(name, 2, "the opening is missing"));
        }
        let torn = !bytes[whole..].trim_ascii().is_empty();
        journal.end = End { whole, last, torn, lacks_newline: !bytes[..whole].ends_with(b"\n") };
        Ok(journal)
    }
}

/// A line in the first format names no other, so it counts as coming `after` the last if its step could have.
fn read_line(text: &[u8], journal: &Journal, last: u32) -> Option<Line<Entry>> {
    serde_json::from_slice(text).ok().or_else(|| {
        let (entry, follows) = first_format::read(text, journal).filter(|_| journal.header.version == 1)?;
        Some(Line { id: id_after(last, ""), after: if follows { last } else { !last }, entry })
    })
}

/// It is never checked against the text, so a note that is mended in an editor does no harm.
fn id_after(last: u32, text: &str) -> u32 {
    Draw::new(last.into()).with_name(text).below(u32::MAX.into()) as u32
}

fn read_header(name: &str, line: &[u8]) -> Result<Header> {
    #[derive(Deserialize)]
    struct Versioned {
        #[serde(rename = "wayfare-campaign")]
        version: u64,
    }
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    let Versioned { version } = serde_json::from_slice(line)
        .map_err(|_| Problem::new(format!("{name} is not a campaign, or its first line is damaged")))?;
    if version > Header::VERSION.into() {
        let newer = format!(
            "{name} is from a newer version of Wayfare (format {version}; this reads {})",
            Header::VERSION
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

fn json(value: &impl Serialize) -> Result<String, Problem> {
    serde_json::to_string(value).map_err(|why| Problem::new(why.to_string()))
}
