//! A report as blocks of plain text. Nothing in a block is markup, so users' names stay text in any setting.

mod chart;
mod markdown;
pub(crate) mod terminal;

pub use chart::Bar;

use schemars::JsonSchema;
use serde::Serialize;
use wayfare::{Hint, Note};

use crate::Style;

/// The most lines of small print after an answer, unless its arithmetic is asked for.
const MOST_NOTES: usize = 3;

/// An answer in words, ready to be set in any medium.
#[derive(Debug, Clone, Default, PartialEq, Serialize, JsonSchema)]
pub struct Page {
    pub blocks: Vec<Block>,
}

/// One part of a page.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Block {
    /// The answer itself, which comes first.
    Lead {
        text: String,
    },
    Heading {
        text: String,
    },
    Paragraph {
        text: String,
    },
    List {
        items: Vec<String>,
    },
    Table {
        columns: Vec<Column>,
        rows: Vec<Vec<String>>,
    },
    Chart {
        bars: Vec<Bar>,
    },
    /// Lines to be copied as they are.
    Verbatim {
        text: String,
    },
    /// Small print. Whoever shows the page says how to follow each hint.
    Notes {
        items: Vec<Note>,
    },
}

/// A column of a table.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Column {
    pub title: String,
    /// Set flush right, and never wrapped.
    pub figures: bool,
}

impl Column {
    pub(crate) fn text(title: impl Into<String>) -> Self {
        Self { title: title.into(), figures: false }
    }

    pub(crate) fn figures(title: impl Into<String>) -> Self {
        Self { title: title.into(), figures: true }
    }
}

impl Page {
    pub(crate) fn leading(text: impl Into<String>) -> Self {
        Self { blocks: vec![Block::Lead { text: text.into() }] }
    }

    pub(crate) fn heading(&mut self, text: impl Into<String>) {
        self.blocks.push(Block::Heading { text: text.into() });
    }

    /// Like the other blocks, it is left out if it is empty.
    pub fn paragraph(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.blocks.extend((!text.is_empty()).then_some(Block::Paragraph { text }));
    }

    pub(crate) fn verbatim(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.blocks.extend((!text.is_empty()).then_some(Block::Verbatim { text }));
    }

    pub(crate) fn list(&mut self, items: impl IntoIterator<Item = String>) {
        let items: Vec<_> = items.into_iter().collect();
        self.blocks.extend((!items.is_empty()).then_some(Block::List { items }));
    }

    /// Columns that are empty in every row are left out.
    pub(crate) fn table(
        &mut self,
        columns: impl IntoIterator<Item = Column>,
        rows: impl IntoIterator<Item = Vec<String>>,
    ) {
        let (mut columns, mut rows): (Vec<_>, Vec<_>) =
            (columns.into_iter().collect(), rows.into_iter().collect());
        rows.iter_mut().for_each(|row| row.resize(columns.len(), String::new()));
        let used: Vec<_> =
            (0..columns.len()).map(|column| rows.iter().any(|row| !row[column].is_empty())).collect();
        keep(&mut columns, &used);
        rows.iter_mut().for_each(|row| keep(row, &used));
        self.blocks.extend((!rows.is_empty()).then_some(Block::Table { columns, rows }));
    }

    /// Adds to the small print at the page's end.
    pub fn notes<N: Into<Note>>(&mut self, notes: impl IntoIterator<Item = N>) {
        let mut items = self.take_notes();
        items.extend(notes.into_iter().map(Into::into));
        let given = items.iter().filter(|note| !note.is_empty()).map(|note| note.hint).collect::<Vec<_>>();
        items.retain(|note| !note.is_empty() || !given.contains(&note.hint));
        self.blocks.extend((!items.is_empty()).then_some(Block::Notes { items }));
    }

    /// Takes the small print off the page's end.
    pub fn take_notes(&mut self) -> Vec<Note> {
        match self.blocks.pop_if(|block| matches!(block, Block::Notes { .. })) {
            Some(Block::Notes { items }) => items,
            _ => Vec::new(),
        }
    }

    /// Adds to the small print, with what could be done about it.
    pub(crate) fn remark(&mut self, note: impl Into<Note>, hint: Hint) {
        self.notes([note.into().hinting(hint)]);
    }

    /// The page with no more small print than anyone would read, unless its arithmetic is asked for.
    #[must_use]
    pub(crate) fn in_brief(mut self, style: Style) -> Self {
        if !style.explain {
            let (mut notes, rest) = first_notes(self.take_notes());
            let unsaid = rest.iter().filter(|note| !note.minor && !note.is_empty()).count();
            if unsaid > 0 {
                notes[MOST_NOTES - 1] =
                    Note::from(format!("There are {} more notes.", unsaid + 1)).hinting(Hint::Explain);
            }
            self.notes(notes);
        }
        self
    }

    /// Adds another page's blocks, keeping all the small print at the end.
    pub(crate) fn append(&mut self, other: Self) {
        let blocks = std::mem::take(&mut self.blocks).into_iter().chain(other.blocks);
        let mut notes = Vec::new();
        for block in blocks {
            match block {
                Block::Notes { items } => notes.extend(items),
                block => self.blocks.push(block),
            }
        }
        self.notes(notes);
    }
}

/// The few notes that follow an answer, and the rest. A hint that stands alone gives way to any that says something.
pub(crate) fn first_notes(notes: Vec<Note>) -> (Vec<Note>, Vec<Note>) {
    let (minor, mut first): (Vec<_>, Vec<_>) = notes.into_iter().partition(|note| note.minor);
    if first.len() > MOST_NOTES {
        first.sort_by_key(|note| note.is_empty());
    }
    let rest = first.split_off(MOST_NOTES.min(first.len()));
    (first, [rest, minor].concat())
}

fn keep<T>(items: &mut Vec<T>, wanted: &[bool]) {
    let mut wanted = wanted.iter();
    items.retain(|_| wanted.next() == Some(&true));
}

/// Whether a terminal would act on this, or it would reorder what follows.
pub fn is_unprintable(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text on one line, with nothing that [`is_unprintable`].
pub fn printable(text: &str) -> String {
    let safe = |letter: char| match letter {
        '\t' | '\n' | '\r' => ' ',
        _ if is_unprintable(letter) => char::REPLACEMENT_CHARACTER,
        _ => letter,
    };
    text.chars().map(safe).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hostile() -> Page {
        let name = "\u{1b}[2J<b>*x*</b>|[a](b)\n# y";
        let mut page = Page::leading(name);
        page.table([Column::text("Who"), Column::text("Unused")], [vec![name.to_owned()]]);
        page.verbatim("```\n\u{7}");
        page
    }

    #[test]
    fn names_cannot_drive_the_terminal() {
        let text = hostile().terminal();
        assert!(!text.contains("\u{1b}[2J") && !text.contains('\u{7}') && !text.contains("Unused"));
    }

    #[test]
    fn names_are_not_markdown() {
        let markdown = hostile().markdown();
        assert!(markdown.contains(r"| �\[2J\<b\>\*x\*\</b\>\|\[a\](b) \# y |"), "{markdown}");
        assert!(markdown.contains("````\n```\n�\n````"));
    }
}
