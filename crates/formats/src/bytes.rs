//! From the bytes of a file to its text.

use std::borrow::Cow;
use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use wayfare::{Problem, Source};

use crate::limits::MOST_BYTES;

/// The text of a file, which may be gzipped, in whichever encoding it was saved.
pub fn text(name: &str, bytes: &[u8]) -> Result<Source, Problem> {
    decode(name, bytes).map(|(source, _)| source)
}

/// As [`text`], with a note if the encoding is a guess.
pub(crate) fn decode(name: &str, bytes: &[u8]) -> Result<(Source, Option<String>), Problem> {
    check_size(bytes.len(), "the file is")?;
    let bytes = match bytes {
        [0x1F, 0x8B, ..] => Cow::Owned(unpack(flate2::read::GzDecoder::new(bytes), MOST_BYTES)?),
        plain => Cow::Borrowed(plain),
    };
    if let Some(problem) = crate::sniff::unread_binary(&bytes) {
        return Err(problem);
    }
    let (text, used, malformed) = encoding(&bytes).decode(&bytes);
    let source = Source::new(name, text);
    match malformed.then(|| source.text.find(char::REPLACEMENT_CHARACTER)).flatten() {
        Some(at) => Err(Problem::new("the text is cut short or damaged here")
            .help("save the file again")
            .at(&source, at..at + char::REPLACEMENT_CHARACTER.len_utf8())),
        None => {
            let note = || {
                format!(
                    "The text is taken to be in {}. If a name looks wrong, save the file as UTF-8.",
                    used.name()
                )
            };
            Ok((source, (used.output_encoding() != encoding_rs::UTF_8).then(note)))
        }
    }
}

fn encoding(bytes: &[u8]) -> &'static Encoding {
    // The detector is slow, and learns nothing from ASCII.
    const ENOUGH: usize = 1 << 14;
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + ENOUGH)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    detector.guess(None, Utf8Detection::Allow)
}

/// Everything that a decompressor gives, unless that is more than `most` bytes.
pub(crate) fn unpack(packed: impl Read, most: usize) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    packed
        .take(most as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| damaged("its packed data", error))?;
    check_size(bytes.len(), "unpacked, the file is")?;
    Ok(bytes)
}

/// Decodes base64 that may be wrapped or indented; `part` names it in a complaint.
pub(crate) fn from_base64(text: &str, part: &str) -> Result<Vec<u8>, Problem> {
    let solid: Vec<u8> = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    STANDARD.decode(solid).map_err(|error| damaged(part, error))
}

/// The complaint about a file that a program wrote and something later broke.
pub(crate) fn damaged(part: &str, cause: impl std::fmt::Display) -> Problem {
    Problem::new(format!("the file is cut short or damaged in {part} ({cause})"))
        .help("save or copy it again")
}

pub(crate) fn check_size(size: usize, subject: &str) -> Result<(), Problem> {
    if size > MOST_BYTES {
        return Err(Problem::new(format!("{subject} larger than the limit, {} MB", MOST_BYTES >> 20)));
    }
    Ok(())
}
