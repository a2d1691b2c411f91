//! A game's travel rules, read from data.
//!
//! The vocabulary is small and closed: figures, tables, steps, clocks, triggers, checks, effects, conditions
//! and pools. There is no
//! scripting, so the engine always knows what a speed depends on.

mod bare_numbers;
mod catalog;
mod check;
mod compile;
mod effect;
mod feat;
mod feat_file;
mod figure;
mod file;
mod kind;
mod layers;
mod own_names;
mod party_word;
mod phrase;
mod prices;
mod sheet;
mod step;
mod strain;
mod strain_file;
mod table;
mod thresholds;
mod throw;
mod words;
mod working;

pub use kind::Role;
pub use layers::Opener;
pub use working::Line;

// The compiled rules, which `wayfare-report` prints as a rulebook and the app makes its forms from.
pub(crate) use self::{
    catalog::Catalog,
    check::Attempt,
    effect::Inputs,
    feat::{Feat, Feats, Outcome, Roll, RollFigures},
    figure::{Gathered, Known},
    file::{Among, RuleFile},
    sheet::Sheet,
    strain::Condition,
    thresholds::{Readers, Thresholds},
    throw::FAR,
    words::Words,
    working::Working,
};
#[doc(hidden)]
pub use self::{
    catalog::Id,
    check::{Check, Purpose},
    effect::{Amount, Effect, PoolChange},
    figure::{Figure, Unit},
    file::Owner,
    kind::{Given, Kind},
    party_word::PartyWord,
    phrase::Phrase,
    prices::{Living, PriceList, Rate},
    step::{Bound, Expectation, Operand, Operation, RuleStep, Test, When},
    strain::{ClockRule, Pool, Trigger},
    strain_file::{Counts, Moment},
    table::{Cell, Table},
    throw::{Aim, Throw},
    words::Meaning,
};

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use include_dir::include_dir;
use layers::Layers;
use rustc_hash::FxHashSet;

use crate::bundle::Bundle;
use crate::units::Num;
use crate::{Problem, Result, Source};

static GAMES: Bundle = Bundle {
    kind: "game",
    names: include_str!("../../games/index.txt"),
    folder: include_dir!("$CARGO_MANIFEST_DIR/games"),
};

/// The names of the bundled games. The first is the default.
pub fn games() -> impl Iterator<Item = &'static str> {
    GAMES.names()
}

/// The game that is used when none is named.
pub fn default_game() -> &'static str {
    games().next().unwrap_or_default()
}

/// A game, with any house rules laid over it, checked and ready to evaluate. Clones share their data.
#[derive(Debug, Clone)]
pub struct Rules(Arc<Compiled>);

/// What [`Rules`] hold.
#[derive(Debug, Clone)]
pub struct Compiled {
    /// The name that people know the game by.
    pub title: String,
    /// The book that explanations cite.
    pub book: Option<String>,
    /// Credit and licence.
    pub notice: Option<String>,
    #[doc(hidden)]
    pub rulings: Catalog<Ruling>,
    #[doc(hidden)]
    pub figures: Catalog<Figure>,
    #[doc(hidden)]
    pub known: Known,
    #[doc(hidden)]
    pub vocabulary: Catalog<Meaning>,
    #[doc(hidden)]
    pub kinds: Catalog<Kind>,
    #[doc(hidden)]
    pub party_words: Catalog<PartyWord>,
    #[doc(hidden)]
    pub prices: PriceList,
    /// The vessel that is hired on each kind of water.
    #[doc(hidden)]
    pub passage: Catalog<Id<Kind>>,
    /// The words that a vessel tries against a current.
    pub(crate) against_current: Option<Words>,
    /// What each phase is for.
    #[doc(hidden)]
    pub phases: Catalog<String>,
    #[doc(hidden)]
    pub triggers: Catalog<Trigger>,
    #[doc(hidden)]
    pub pools: Catalog<Pool>,
    #[doc(hidden)]
    pub tables: Catalog<Table>,
    #[doc(hidden)]
    pub steps: Vec<RuleStep>,
    #[doc(hidden)]
    pub clocks: Catalog<ClockRule>,
    #[doc(hidden)]
    pub checks: Catalog<Check>,
    #[doc(hidden)]
    pub conditions: Catalog<Condition>,
    /// None for a bundled game, until [`Rules::with_feats`] reads them.
    #[doc(hidden)]
    pub feats: Option<Feats>,
    /// The figures that some rule reads, and the particular values that one names.
    heeded: FxHashSet<(Id<Figure>, Option<Num>)>,
    layers: Layers,
}

/// A decision made where the book is wrong, silent or ambiguous.
#[derive(Debug, Clone)]
#[doc(hidden)]
pub struct Ruling {
    pub says: String,
    /// The figure that says whether it is on, if it can be flipped.
    pub switch: Option<Id<Figure>>,
    pub origin: usize,
}

/// What an explanation says of a step, table, clock or check.
#[derive(Debug, Clone)]
#[doc(hidden)]
pub struct Credit {
    /// What a house rule calls it.
    pub name: String,
    pub says: String,
    pub source: Option<String>,
    pub ruling: Option<Id<Ruling>>,
    pub stand_in: bool,
    /// Where it was last written, for [`Rules::house_rule`].
    pub origin: usize,
}

impl Deref for Rules {
    type Target = Compiled;
    #[inline]
    fn deref(&self) -> &Compiled {
        &self.0
    }
}

impl DerefMut for Rules {
    fn deref_mut(&mut self) -> &mut Compiled {
        Arc::make_mut(&mut self.0)
    }
}

/// Rules are equal if they are clones of one reading.
impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Rules {
    /// One of the bundled [`games`].
    pub fn game(name: &str) -> Result<Self> {
        compile::rules(Layers::of_game(Some(GAMES.choose(name)?)))
    }

    /// House rules, or a new game. Every mistake in them is reported at once.
    pub fn read(source: Source, open: Opener) -> Result<Self> {
        compile::rules(Layers::of_house(source, open)?)
    }

    /// A campaign's rules: its house rules, most general first, or with none its bundled game.
    pub(crate) fn of_campaign(game: &str, house: &[Source], first_release: bool) -> Result<Self> {
        let mut files = house.iter().rev().cloned();
        let mut layers = match files.next() {
            None => Layers::of_game(Some(GAMES.choose(game)?)),
            Some(top) => Layers::of_house(top, &mut |_, name| {
                files.next().ok_or_else(|| Problem::new(format!("the campaign lacks {name}")))
            })?,
        };
        layers.first_release = first_release;
        compile::rules(layers)
    }

    /// The name of the game or of the house-rules file.
    pub fn name(&self) -> &str {
        self.layers.name()
    }

    /// The bundled game that these rules are or extend.
    pub fn base_game(&self) -> Option<&str> {
        self.layers.game()
    }

    /// The user's own files among these rules, most general first.
    pub(crate) fn house_files(&self) -> &[Source] {
        self.layers.house()
    }

    /// The file and line that `origin` stands for, if it lies in a house rule.
    #[doc(hidden)]
    pub fn house_rule(&self, origin: usize) -> Option<String> {
        self.layers.house_rule(origin)
    }

    /// The figures that a kind or a party file can give, under the keys that they go by there.
    pub(crate) fn member_keys(&self) -> impl Iterator<Item = (String, &Figure)> {
        let figures = self.figures.iter().filter(|(_, figure)| figure.owner == Owner::Member);
        figures.map(|(id, figure)| (self.figures.name(id).replace('-', "_"), figure))
    }

    /// The member keys that a party file can use: a member's role is its kind's.
    #[doc(hidden)]
    pub fn party_keys(&self) -> impl Iterator<Item = (String, &Figure)> {
        self.member_keys().filter(|(key, _)| key != self.figures.name(self.known.role))
    }

    pub(crate) fn unknown_kind(&self, name: &str) -> Problem {
        let mut problem = Problem::unknown("kind", name, self.kinds.names());
        let usual = "a kind is a people, animal, vehicle or boat, such as human, dwarf, light-horse, mule, wagon or keelboat";
        problem.help.get_or_insert_with(|| usual.to_owned());
        problem
    }

    /// For a kind that this game lacks, a sentence that says what it counts as.
    pub(crate) fn exchange_of(&self, kind: Id<Kind>) -> Option<String> {
        let nearest = self.kinds.name(self.kinds[kind].counts_as?);
        Some(format!("These rules have no {}; it counts as {nearest}.", self.kinds.name(kind)))
    }

    /// Whether what stands at `origin` is shared by every game.
    #[doc(hidden)]
    pub fn is_common(&self, origin: usize) -> bool {
        self.layers.is_common(origin)
    }

    /// Whether any rule for a journey reads the figure.
    pub fn heeds(&self, figure: Id<Figure>) -> bool {
        self.heeded.contains(&(figure, None))
    }
}
