//! From a merged rule file to [`Rules`]: every name is resolved, and every mistake is collected.
//!
//! Each pass adds one section to rules that are still incomplete, so a later pass may use the earlier ones.

mod checks;
mod effects;
mod feats;
mod figures;
mod kinds;
mod prices;
mod steps;
mod strain;
mod tables;
mod words;

use super::catalog::{Catalog, Id};
use super::figure::{Figure, Known};
use super::layers::Layers;
use super::{Compiled, Credit, PriceList, Rules};
use crate::document::{At, Mistakes};
use crate::units::Num;
use crate::{Problem, Result};

/// The most entries in any one section of a rule file, or in a table's rows or columns.
const MOST_ENTRIES: usize = 1000;

struct Compiler {
    rules: Rules,
    mistakes: Mistakes,
    /// Whether entries were left out for their mistakes, so that others may only seem to lack something.
    pruned: bool,
    /// A word, and the one that it counts as wherever it is not named itself.
    likes: Vec<(Id<Figure>, Num, Num)>,
}

pub(super) fn rules(layers: Layers) -> Result<Rules> {
    let (file, mut mistakes) = layers.read()?;
    let sections =
        [file.figures.len(), file.words.len(), file.kinds.len(), file.tables.len(), file.steps.len()];
    if sections
        .into_iter()
        .chain([file.checks.len(), file.rulings.len(), file.feats.len(), file.rolls.len()])
        .chain([file.purposes.len(), file.phases.len(), file.units.len(), file.party_words.len()])
        .chain([file.prices.living.len(), file.prices.fares.len(), file.prices.berths.len()])
        .any(|count| count > MOST_ENTRIES)
    {
        return Err(Problem::new(format!(
            "{} is past the limit of {MOST_ENTRIES} entries a section",
            layers.name()
        ))
        .into());
    }
    let pruned = !mistakes.is_empty();
    let coins = prices::coins(&file.prices, &mut mistakes);
    let figures = figures::declared(&file, coins);
    let rules = Compiled {
        title: file.title.clone().unwrap_or_else(|| layers.name().to_owned()),
        book: file.book.clone(),
        notice: file.notice.clone(),
        known: Known::among(&figures)?,
        figures,
        rulings: Catalog::default(),
        vocabulary: Catalog::default(),
        kinds: Catalog::default(),
        party_words: Catalog::default(),
        prices: PriceList::new(coins),
        passage: Catalog::default(),
        against_current: None,
        phases: Catalog::default(),
        triggers: Catalog::default(),
        pools: Catalog::default(),
        tables: Catalog::default(),
        steps: Vec::new(),
        clocks: Catalog::default(),
        checks: Catalog::default(),
        conditions: Catalog::default(),
        feats: None,
        heeded: Default::default(),
        layers,
    };
    let rules = Rules(rules.into());
    let mut compiler = Compiler { rules, pruned, mistakes, likes: Vec::new() };
    compiler.new_words(&file.words);
    compiler.figures(&file);
    compiler.kinds(&file);
    compiler.party_words(&file.party_words);
    compiler.prices(&file.prices);
    compiler.vocabulary(&file.words);
    compiler.rules.against_current = file.against_current.as_ref().and_then(|text| compiler.words(text));
    compiler.tables(&file.tables);
    compiler.phases(&file.phases);
    compiler.rules.steps = compiler.steps(&file.steps, &file.phases);
    compiler.strain(&file);
    compiler.rules.feats = compiler.feats(&file);
    compiler.mistakes.check(&compiler.rules.layers)?;
    Ok(compiler.rules)
}

impl Compiler {
    fn figure(&mut self, name: &At<String>) -> Option<Id<Figure>> {
        self.mistakes.accept(&name.span, self.rules.figures.require("figure", name))
    }

    fn heed(&mut self, figure: Id<Figure>, value: Option<Num>) {
        let is_new = self.rules.heeded.insert((figure, None));
        self.rules.heeded.insert((figure, value));
        if let Some(gathered) = self.rules.figures[figure].gathered.filter(|_| is_new) {
            self.heed(gathered.from, None);
        }
    }

    /// What explanations will say of the entry `name`, which was last written at `entry`.
    fn credit<T>(
        &mut self,
        name: &str,
        entry: &At<T>,
        says: &Option<String>,
        ruling: &Option<At<String>>,
    ) -> Credit {
        Credit {
            name: name.to_owned(),
            says: says.clone().unwrap_or_else(|| name.replace(['-', '_'], " ")),
            source: None,
            ruling: ruling.as_ref().and_then(|name| {
                self.mistakes.accept(&name.span, self.rules.rulings.require("ruling", name))
            }),
            stand_in: false,
            origin: entry.span.start,
        }
    }

    /// Whether the ruling that `credit` cites has been switched off.
    fn overruled(&self, credit: &Credit) -> bool {
        let switch = credit.ruling.and_then(|ruling| self.rules.rulings[ruling].switch);
        switch.is_some_and(|switch| self.rules.figures[switch].default == Some(Num::ZERO))
    }
}
