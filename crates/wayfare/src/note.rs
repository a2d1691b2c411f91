//! The small print of an answer.

use std::ops::Deref;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use crate::Hint;

/// One sentence of small print.
#[derive(Debug, Clone, Default, PartialEq, Serialize, JsonSchema)]
pub struct Note {
    /// Empty where the hint says it all.
    pub text: String,
    /// What could be done about it.
    pub hint: Option<Hint>,
    /// It would change nothing that the user does, so it is told only with the arithmetic.
    #[serde(skip)]
    pub minor: bool,
}

/// An answer's notes, each once, with those that matter most first.
#[derive(Debug, Clone, Default, PartialEq, Serialize, JsonSchema)]
#[serde(into = "NotesAndHints")]
pub struct Notes(Vec<Note>);

#[derive(Serialize, JsonSchema)]
struct NotesAndHints {
    notes: Vec<String>,
    /// What could be done about the notes.
    hints: Vec<Hint>,
}

impl Note {
    pub fn minor(text: impl Into<String>) -> Self {
        Self { minor: true, ..text.into().into() }
    }

    #[must_use]
    pub fn hinting(self, hint: Hint) -> Self {
        Self { hint: Some(hint), ..self }
    }
}

impl From<String> for Note {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl From<&str> for Note {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Hint> for Note {
    fn from(hint: Hint) -> Self {
        Self::default().hinting(hint)
    }
}

impl Deref for Note {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl Notes {
    pub fn push(&mut self, note: impl Into<Note>) {
        let note = note.into();
        if !self.0.contains(&note) {
            self.0.push(note);
        }
    }
}

impl<N: Into<Note>> Extend<N> for Notes {
    fn extend<I: IntoIterator<Item = N>>(&mut self, notes: I) {
        notes.into_iter().for_each(|note| self.push(note));
    }
}

impl<N: Into<Note>> FromIterator<N> for Notes {
    fn from_iter<I: IntoIterator<Item = N>>(notes: I) -> Self {
        let mut all = Self::default();
        all.extend(notes);
        all
    }
}

impl Deref for Notes {
    type Target = [Note];

    fn deref(&self) -> &[Note] {
        &self.0
    }
}

impl From<Notes> for NotesAndHints {
    fn from(Notes(notes): Notes) -> Self {
        Self {
            hints: notes.iter().filter_map(|note| note.hint).unique().collect(),
            notes: notes.into_iter().map(|note| note.text).collect(),
        }
    }
}
