//! The complaints of the TOML and JSON readers, in words for people who do not program.

use super::Problem;

/// How the readers start a complaint about the text itself, and what to say in its place.
const SLIPS: [(&str, &str); 19] = [
    ("too many characters in string", "this must be one character"),
    ("string values must be quoted", "put quotes around this, unless it is a number or true or false"),
    ("invalid basic string", "this text has no closing quote"),
    ("invalid literal string", "this text has no closing quote"),
    ("invalid multi-line", "this text has no closing quotes"),
    ("missing escaped value", "write a backslash twice, or put single quotes around the text"),
    ("too few unicode value digits", "write a backslash twice, or put single quotes around the text"),
    ("key with no value", "a line needs a key, `=` and a value; a key with spaces needs quotes"),
    (
        "unexpected key or value",
        "there is more on this line than one key and its value; put quotes around text",
    ),
    ("duplicate key", "this is given twice"),
    ("unclosed array table", "this heading has no closing `]]`"),
    ("unclosed table", "this heading has no closing `]`"),
    ("unclosed array", "this list has no closing `]`"),
    ("unclosed inline table", "this table has no closing `}`"),
    ("missing comma between", "a comma is missing here"),
    ("data did not match any variant", "this is not something that can stand here"),
    ("integer number overflowed", "this cannot be read as a number"),
    ("JSON number out of range", "that number is too large"),
    ("number out of range", "that number is too large"),
];

/// What the readers call each type, and what users do.
const TYPES: [(&[&str], &str); 10] = [
    (&["u8", "u16", "u32", "u64", "usize"], "a whole number from 0 up"),
    (&["i8", "i16", "i32", "i64", "isize"], "a whole number"),
    (&["f32", "f64"], "a number"),
    (&["a string", "a borrowed string", "string"], "text in quotes"),
    (&["a boolean", "boolean"], "true or false"),
    (&["a character"], "one character"),
    (&["a sequence", "sequence"], "a list"),
    (&["a map", "map", "struct ", "internally tagged"], "a table"),
    (&["enum ", "variant identifier", "string or"], "a word in quotes"),
    (&["null", "unit value", "Option value"], "nothing"),
];

impl Problem {
    /// Restates a complaint of serde or of the TOML parser. Any other message is kept as it is.
    #[doc(hidden)]
    pub fn reworded(message: &str) -> Self {
        let message = message.trim();
        let mut quoted = message.split('`').skip(1).step_by(2);
        match (message.split(" `").next(), quoted.next()) {
            (Some("unknown field"), Some(name)) => Self::unknown("key", name, quoted),
            (Some("unknown variant"), Some(name)) => Self::unknown("word", name, quoted),
            (Some("missing field"), Some(name)) => Self::new(format!("the key `{name}` is missing")),
            (Some("duplicate field"), Some(name)) => Self::new(format!("the key `{name}` is given twice")),
            _ => Self::new(mismatch(message).or_else(|| slip(message)).unwrap_or_else(|| message.to_owned())),
        }
    }
}

fn slip(message: &str) -> Option<String> {
    let known = SLIPS.iter().find(|(start, _)| message.starts_with(start)).map(|(_, plain)| *plain);
    // The parser has dozens more, each for a value that starts as one kind and goes on as another.
    let other =
        message.contains(", expected ").then_some("this cannot be read as a value; put quotes around text");
    known.or(other).map(str::to_owned)
}

/// From `invalid type: string "x", expected u32` and the like.
fn mismatch(message: &str) -> Option<String> {
    let (complaint, wanted) = message.rsplit_once(", expected ")?;
    let must = format!("this must be {}", type_name(wanted));
    if let Some(count) = complaint.strip_prefix("invalid length ") {
        return Some(format!("{must}, not a list of {count}"));
    }
    let (kind, found) =
        complaint.split_once(": ").filter(|(kind, _)| ["invalid type", "invalid value"].contains(kind))?;
    let value = found.split('`').nth(1);
    Some(match (found.strip_prefix("string "), value) {
        (Some(text), _) if text.contains("$__toml") => "put quotes around a date or a time".to_owned(),
        (Some(text), _) => format!("{must}, not the text `{}`", text.trim_matches('"')),
        (_, Some(value))
            if value.bytes().all(|byte| byte.is_ascii_digit())
                && (kind == "invalid value" || found.ends_with("128")) =>
        {
            format!("`{value}` is too large")
        }
        (_, Some(value)) => format!("{must}, not `{value}`"),
        // TOML's dates and times are reported as tables too.
        _ if found == "map" => must,
        _ => format!("{must}, not {}", type_name(found)),
    })
}

fn type_name(name: &str) -> String {
    let known = || TYPES.iter().find(|(names, _)| names.iter().any(|known| name.starts_with(known)));
    match name.strip_prefix("an array of length ").or(name.strip_prefix("a tuple of size ")) {
        Some(length) => format!("a list of {length}"),
        None => known().map_or(name, |(_, plain)| plain).to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use crate::Source;

    #[derive(Debug, Default, Deserialize)]
    #[serde(default)]
    struct Keys {
        count: u32,
        small: u8,
        name: String,
        secret: bool,
        pair: [f64; 2],
        list: Vec<String>,
        inner: Option<Box<Keys>>,
    }

    #[test]
    fn no_mistake_is_told_in_the_words_of_a_programming_language() {
        for (text, message) in [
            ("count = 2.5", "this must be a whole number from 0 up, not `2.5`"),
            ("small = 300", "`300` is too large"),
            ("name = 3", "this must be text in quotes, not `3`"),
            ("secret = 'yes'", "this must be true or false, not the text `yes`"),
            ("pair = [1]", "this must be a list of 2, not a list of 1"),
            ("pair = [1, true]", "this must be a number, not `true`"),
            ("list = {}", "this must be a list"),
            ("inner = 1", "this must be a table, not `1`"),
            ("count = 007", "this cannot be read as a value; put quotes around text"),
            ("count = 99999999999999999999", "`99999999999999999999` is too large"),
            ("name = Ann", "put quotes around this, unless it is a number or true or false"),
            ("name = \"Ann", "this text has no closing quote"),
            ("name = 'A'\nname = 'B'", "this is given twice"),
        ] {
            assert_eq!(Source::new("a.toml", text).toml::<Keys>().unwrap_err().message, message);
        }
    }
}
