//! A rule file and those that it extends, merged by name.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::file::RuleFile;
use super::own_names::keep_apart;
use super::{GAMES, default_game, games};
use crate::document::{self, Mistakes, Pages, Parsing};
use crate::spelling::slug;
use crate::{Problem, Result, Source};

/// The longest chain of files that extend one another.
const DEEPEST: usize = 16;
/// The words, kinds and rulings that every game starts from.
const COMMON: &str = "parts/common";

/// Opens the rule file that another one (the first argument) names in its `extends`.
pub type Opener<'a> = &'a mut dyn FnMut(&Source, &str) -> Result<Source, Problem>;

/// The files, most general first. They are numbered as if laid end to end, so that a byte offset in the
/// merged tree still tells which file and line a value came from.
#[derive(Debug, Clone)]
pub(super) struct Layers {
    sources: Vec<Source>,
    /// How many of them come with Wayfare. The rest are house rules.
    bundled: usize,
    has_feats: bool,
    /// They are those of a campaign that began in the first release. A kind with no role is then a person, and
    /// each ruling is as it was.
    pub first_release: bool,
}

impl Layers {
    /// Follows `extends` from a user's file until it reaches a bundled one.
    pub fn of_house(top: Source, open: Opener) -> Result<Self> {
        let mut house = vec![top.tidied()];
        let mut layers = loop {
            let last = &house[house.len() - 1];
            let Some((name, span)) = extends(last)? else { break Self::of_game(None) };
            let here = |problem: Problem| problem.at(last, span.clone());
            if let Some(game) = GAMES.find(&name) {
                break Self::of_game(Some(game));
            }
            if !name.contains('.') {
                return Err(here(GAMES.unknown(&name)).into());
            }
            let next = open(last, &name).map_err(here)?.tidied();
            if house.iter().any(|seen| seen.text == next.text) {
                let message = format!("{} ends up extending itself", next.name);
                return Err(here(Problem::new(message).help("extend a game, or leave `extends` out")).into());
            }
            if house.len() == DEEPEST {
                return Err(here(
                    format!("past the limit of {DEEPEST} files that extend one another").into(),
                )
                .into());
            }
            house.push(next);
        };
        layers.sources.extend(house.into_iter().rev());
        // House rules may change the feats, so those are always read with them.
        Ok(layers.with_feats())
    }

    pub fn of_game(game: Option<Source>) -> Self {
        // Bundled files say what they extend on a line of its own, which spares parsing each one twice.
        let parent = |source: &Source| {
            let name = source.text.lines().find_map(|line| line.strip_prefix("extends = "))?;
            GAMES.find(name.trim().trim_matches('"'))
        };
        let mut sources: Vec<_> = std::iter::successors(game, parent).chain(GAMES.find(COMMON)).collect();
        sources.reverse();
        Self { bundled: sources.len(), sources, has_feats: false, first_release: false }
    }

    /// Adds the file of feats that goes with each bundled one.
    pub fn with_feats(mut self) -> Self {
        let bundled = self.sources[..self.bundled].iter();
        let feats: Vec<_> =
            bundled.filter_map(|source| GAMES.find(&format!("feats/{}", source.name))).collect();
        self.bundled += feats.len();
        // The common file stays first, and the game last.
        self.sources.splice(1..1, feats);
        Self { has_feats: true, ..self }
    }

    pub fn has_feats(&self) -> bool {
        self.has_feats
    }

    /// The merged file, less any entries with the mistakes listed beside it.
    pub fn read(&self) -> Result<(RuleFile, Mistakes)> {
        let merged = || {
            let parse = |(source, offset)| Parsing { offset, ..Parsing::default() }.parse(source);
            let mut files = self.with_offsets().map(parse).collect::<Result<Vec<_>>>()?;
            let (bundled, house) = files.split_at_mut(self.bundled);
            keep_apart(bundled, house, self.first_release);
            let mut merged = DeTable::new();
            files.into_iter().for_each(|file| merge(&mut merged, file, usize::MAX));
            Ok(merged)
        };
        document::salvage(self, merged)
    }

    /// The bundled game underneath, if there is one.
    pub fn game(&self) -> Option<&str> {
        Some(self.sources[self.bundled - 1].name.as_str()).filter(|name| games().any(|game| game == *name))
    }

    pub fn name(&self) -> &str {
        &self.sources[self.sources.len() - 1].name
    }

    pub fn house(&self) -> &[Source] {
        &self.sources[self.bundled..]
    }

    /// Whether the value at `offset` is one that every game starts with.
    pub fn is_common(&self, offset: usize) -> bool {
        offset <= self.sources[0].text.len()
    }

    /// The file and line of the value at `offset`, if a house rule set it.
    pub fn house_rule(&self, offset: usize) -> Option<String> {
        let (source, start) =
            self.with_offsets().skip(self.bundled).filter(|(_, start)| *start <= offset).last()?;
        let line = source.text.bytes().take(offset - start).filter(|byte| *byte == b'\n').count() + 1;
        Some(format!("{}:{line}", source.name))
    }

    fn with_offsets(&self) -> impl Iterator<Item = (&Source, usize)> {
        self.sources
            .iter()
            .scan(0, |next, source| Some((source, std::mem::replace(next, *next + source.text.len() + 1))))
    }
}

impl Pages for Layers {
    fn point(&self, problem: Problem, span: Range<usize>) -> Problem {
        match self.with_offsets().filter(|(_, start)| *start <= span.start).last() {
            Some((source, start)) => problem.at(source, span.start - start..span.end - start),
            None => problem,
        }
    }
}

fn extends(source: &Source) -> Result<Option<(String, Range<usize>)>> {
    let tree = Parsing::default().parse(source)?;
    let Some(value) = tree.get("extends") else {
        if tree.is_empty() {
            let help =
                format!("start it with the game that it changes, as in `extends = \"{}\"`", default_game());
            return Err(Problem::new(format!("{} has no rules in it", source.name)).help(help).into());
        }
        return Ok(None);
    };
    let misfit = || Problem::new("`extends` takes one name, in quotes").at(source, value.span());
    Ok(Some((value.get_ref().as_str().ok_or_else(misfit)?.trim().to_owned(), value.span())))
}

/// Lays `over` on `under`, going `depth` tables deep. A merged table takes the later span, which is how
/// an explanation knows that a house rule touched it.
fn merge<'a>(under: &mut DeTable<'a>, over: DeTable<'a>, depth: usize) {
    for (key, value) in over {
        let key = as_spelt_in(under, key);
        // A word is one thing or another, never a blend of two definitions.
        let depth = if key.get_ref() == "words" { 1 } else { depth.saturating_sub(1) };
        let (span, mut value) = (value.span(), value.into_inner());
        if let (Some(DeValue::Table(old)), DeValue::Table(new), 1..) =
            (under.get_mut(&key).map(Spanned::get_mut), &mut value, depth)
        {
            merge(old, std::mem::take(new), depth);
            std::mem::swap(old, new);
        }
        under.insert(key, Spanned::new(span, value));
    }
}

/// `"Light Horse"` names the entry `light-horse`, where there is one.
fn as_spelt_in<'a>(table: &DeTable<'a>, key: Spanned<DeString<'a>>) -> Spanned<DeString<'a>> {
    if !key.get_ref().contains([' ', '_']) {
        return key;
    }
    let alike = Spanned::new(key.span(), slug(key.get_ref()).into());
    if table.contains_key(&alike) { alike } else { key }
}
