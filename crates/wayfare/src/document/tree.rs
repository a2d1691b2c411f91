//! A file's text as a tree of tables, which can be merged with others before it is given a type.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};
use toml::map::Entry;

use super::mistakes::MOST_MISTAKES;
use crate::{Error, Problem, Result, Source};

/// The largest file, in bytes, unless it has a limit of its own.
pub(super) const LARGEST_FILE: usize = 1 << 20;

/// How a tree is to differ from its text, besides having its keys in lower case.
#[derive(Clone, Copy, Default)]
pub struct Parsing {
    /// Moves every span on, so that the trees of several files can be merged.
    pub offset: usize,
    /// The names of the tables whose keys are the user's own words, and so keep their capitals.
    pub prose: &'static [&'static str],
    /// The caller has checked the file's size, against a limit of its own.
    pub may_be_large: bool,
}

impl Parsing {
    pub fn parse(self, source: &Source) -> Result<DeTable<'_>> {
        let is_large = source.text.len() > LARGEST_FILE;
        if is_large && !self.may_be_large {
            return Err(
                Problem::new(format!("{} is past the limit for such a file, 1 MB", source.name)).into()
            );
        }
        let (tree, errors) = if is_large {
            // It could have millions of mistakes.
            (DeTable::parse(&source.text).map_err(|error| source.toml_problem(&error))?, Vec::new())
        } else {
            DeTable::parse_recoverable(&source.text)
        };
        let mut problems: Vec<_> =
            errors.iter().take(MOST_MISTAKES).map(|error| source.toml_problem(error)).collect();
        // One slip can upset the parser several times on its line.
        problems.dedup_by_key(|problem| problem.spot.as_ref().map(|spot| spot.line));
        Error::unless_empty(problems)?;
        self.table(tree.into_inner(), false).map_err(|twice| {
            let problem = Problem::new("this is given twice, in different letter case");
            problem.at(source, twice.start - self.offset..twice.end - self.offset).into()
        })
    }

    /// Fails with the span of a value whose key, in lower case, has a twin.
    fn table(self, table: DeTable, is_prose: bool) -> Result<DeTable, Range<usize>> {
        let mut settled = DeTable::with_capacity(table.len());
        for (key, value) in table {
            let (span, key) = (self.moved(key.span()), key.into_inner());
            let key =
                if !is_prose && key.contains(char::is_uppercase) { key.to_lowercase().into() } else { key };
            let value = self.value(value, self.prose.contains(&&*key))?;
            join(&mut settled, Spanned::new(span, key), value)?;
        }
        Ok(settled)
    }

    fn value(self, value: Spanned<DeValue>, is_prose: bool) -> Result<Spanned<DeValue>, Range<usize>> {
        let span = self.moved(value.span());
        let value = match value.into_inner() {
            DeValue::Table(table) => DeValue::Table(self.table(table, is_prose)?),
            DeValue::Array(items) => DeValue::Array(
                items.into_iter().map(|item| self.value(item, false)).collect::<Result<_, _>>()?,
            ),
            plain => plain,
        };
        Ok(Spanned::new(span, value))
    }

    fn moved(self, span: Range<usize>) -> Range<usize> {
        span.start + self.offset..span.end + self.offset
    }
}

/// Adds an entry. `[[Member]]` and `[[member]]` make one list, and `[Kinds]` and `[kinds]` one table.
fn join<'a>(
    table: &mut DeTable<'a>,
    key: Spanned<DeString<'a>>,
    value: Spanned<DeValue<'a>>,
) -> Result<(), Range<usize>> {
    let mut twin = match table.entry(key) {
        Entry::Occupied(twin) => twin,
        Entry::Vacant(place) => {
            place.insert(value);
            return Ok(());
        }
    };
    let span = value.span();
    match (twin.get_mut().get_mut(), value.into_inner()) {
        (DeValue::Table(table), DeValue::Table(more)) => {
            more.into_iter().try_for_each(|(key, value)| join(table, key, value))
        }
        (DeValue::Array(items), DeValue::Array(more)) => {
            more.into_iter().for_each(|item| items.push(item));
            items.sort_by_key(|item| item.span().start);
            Ok(())
        }
        _ => Err(span),
    }
}

/// Removes the entry that stands at `fault`, and says whether there was one.
pub(super) fn prune(table: &mut DeTable, fault: &Range<usize>) -> bool {
    fn within(value: &mut Spanned<DeValue>, fault: &Range<usize>) -> bool {
        match value.get_mut() {
            DeValue::Table(table) => prune(table, fault),
            DeValue::Array(items) => items.iter_mut().any(|item| within(item, fault)),
            _ => false,
        }
    }
    let at_fault = table.iter().find(|(key, value)| key.span() == *fault || value.span() == *fault);
    match at_fault.map(|(key, _)| key.clone()) {
        Some(key) => table.remove(&key).is_some(),
        None => table.iter_mut().any(|(_, value)| within(value, fault)),
    }
}
