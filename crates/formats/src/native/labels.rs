//! A style of label as a pattern: `XXYY`, `Y,X` or `AY`.

use wayfare::map::LabelStyle;

pub(super) fn pattern(LabelStyle { separator, digits, row_first, lettered }: &LabelStyle) -> String {
    let axes = if *row_first { ["Y", "X"] } else { ["X", "Y"] };
    let [first, second] = axes.map(|axis| axis.repeat((*digits).max(1).into()));
    format!("{}{separator}{second}", if *lettered { "A" } else { &first })
}

pub(super) fn label_style(text: &str) -> Option<LabelStyle> {
    const MOST_DIGITS: usize = 9;
    let (lettered, row_first) = (text.starts_with('A'), text.ends_with('X'));
    let digits = text.len() - text.trim_end_matches(if row_first { 'X' } else { 'Y' }).len();
    let separator = text.get(if lettered { 1 } else { digits }..text.len() - digits)?;
    let style = LabelStyle { separator: separator.into(), digits: digits as u8, row_first, lettered };
    let runs_on = lettered && separator.contains(char::is_alphabetic);
    let fits = (1..=MOST_DIGITS).contains(&digits) && is_separator(separator) && !runs_on;
    (fits && pattern(&style) == text).then_some(style)
}

/// Whether labels with `text` between their numbers can be read back.
pub(crate) fn is_separator(text: &str) -> bool {
    text.len() <= 3 && !text.contains(|c: char| c.is_ascii_digit() || "XY+".contains(c))
}
