//! A file's mistakes, gathered so that they are reported together.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use super::{At, Node};
use crate::units::Num;
use crate::{Error, Problem, Result, Source};

/// The most mistakes reported in one file. Finding a line means scanning the file, and nobody reads further.
pub(super) const MOST_MISTAKES: usize = 30;

/// The text that spans count bytes in: one file, or several laid end to end.
pub trait Pages {
    fn point(&self, problem: Problem, span: Range<usize>) -> Problem;
}

impl Pages for Source {
    fn point(&self, problem: Problem, span: Range<usize>) -> Problem {
        problem.at(self, span)
    }
}

#[derive(Default)]
pub struct Mistakes(Vec<(Problem, Range<usize>)>);

impl Mistakes {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, span: &Range<usize>, problem: impl Into<Problem>) {
        if self.0.len() < MOST_MISTAKES {
            self.0.push((problem.into(), span.clone()));
        }
    }

    /// The value, or nothing and a mistake at `span`.
    pub fn accept<T>(&mut self, span: &Range<usize>, result: Result<T, impl Into<Problem>>) -> Option<T> {
        result.map_err(|problem| self.add(span, problem)).ok()
    }

    /// What `read` makes of `value`, or nothing and a mistake.
    pub fn read<T, U>(&mut self, value: &At<T>, read: impl FnOnce(&T) -> Result<U, Problem>) -> Option<U> {
        self.accept(&value.span, read(value))
    }

    /// The texts of a list, or the one text that stands in its place.
    pub fn texts(&mut self, node: &At<Node>) -> Option<Vec<At<String>>> {
        let texts = match &node.value {
            Node::List(items) => items.iter().map(At::text).collect(),
            _ => node.text().map(|text| vec![text]),
        };
        self.accept(&node.span, texts.ok_or("a number or a word belongs here, or a list of them"))
    }

    pub fn text(&mut self, node: &At<Node>) -> Option<At<String>> {
        self.accept(&node.span, node.text().ok_or("one number or word belongs here"))
    }

    /// `value` if it is in `range`. If not, a mistake, and the range's start so that checking can go on.
    pub fn within<T>(&mut self, what: &str, value: &At<T>, range: RangeInclusive<T>) -> T
    where
        T: Copy + PartialOrd + Display,
    {
        let (found, least, most) = (value.value, *range.start(), *range.end());
        if range.contains(&found) {
            return found;
        }
        self.add(&value.span, format!("{what} must be from {least} to {most}, not {found}"));
        least
    }

    /// The same, for a number that must be whole.
    pub fn whole(&mut self, what: &str, value: &At<Num>, range: RangeInclusive<i64>) -> i64 {
        let (number, 1) = value.parts() else {
            self.add(&value.span, format!("{what} must be a whole number, not {value}"));
            return *range.start();
        };
        self.within(what, &value.with(number), range)
    }

    /// The items of `list`, of which there must be from one to `most`.
    pub fn list<'l, T>(&mut self, what: &str, list: &'l At<Vec<T>>, most: usize) -> &'l [T] {
        let count = list.with(list.len());
        self.within(&format!("the number of {what}"), &count, 1..=most);
        list.get(..most).unwrap_or(list)
    }

    /// Fails if there have been any.
    pub fn check(&mut self, pages: &impl Pages) -> Result<()> {
        if self.is_empty() { Ok(()) } else { Err(self.error(pages)) }
    }

    pub(super) fn error(&mut self, pages: &impl Pages) -> Error {
        Error::bad_input(self.0.drain(..).map(|(problem, span)| pages.point(problem, span)).collect())
    }
}
