//! A rule file as it is written. The comments here are also its published JSON Schema.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Role;
use super::feat_file::{FeatFile, RollFile};
use super::prices::PricesFile;
use super::strain_file::{CheckFile, ClockFile, PoolFile, PurposeFile, StateFile, TriggerFile};
use crate::document::{At, Named, Node, Text};
use crate::units::Num;

/// A game, or house rules for one. Entries merge by name with those of the file that it extends.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RuleFile {
    /// The game, or the path of another rule file, that this one changes. Left out for a new game.
    pub extends: Option<String>,
    /// The name that people know these rules by.
    pub title: Option<String>,
    /// The book that explanations cite.
    pub book: Option<String>,
    /// Credit and licence.
    pub notice: Option<String>,
    /// In Wayfare's own files, the names that its first release lacked. A house rule that uses one keeps it for itself.
    #[schemars(skip)]
    pub added: Vec<String>,
    /// The entries that this file means to change, among those that Wayfare added after its first release.
    pub changes: Vec<String>,
    /// Decisions made where the book is wrong, silent or ambiguous.
    pub rulings: Named<RulingFile>,
    /// Units whose values are written in two parts.
    pub units: Named<UnitFile>,
    /// Everything that steps can read or work out.
    pub figures: Named<FigureFile>,
    /// More words for legs, and other names for words.
    pub words: Named<WordFile>,
    /// Creatures, vehicles and boats: figures by name, and `like`, `nearest` and `stand_in`.
    pub kinds: Named<Named<Node>>,
    /// More words for party lists: callings, other names for kinds, and descriptions.
    pub party_words: Named<PartyWordFile>,
    /// Coins, fares, inns, supplies and wages.
    pub prices: PricesFile,
    /// The kind of vessel hired on each kind of water.
    pub passage: Named<String>,
    /// Words that a vessel on a map takes against a current, where they make it quicker.
    pub against_current: Option<At<String>>,
    pub tables: Named<TableFile>,
    /// Places in the arithmetic at which a step can be added.
    pub phases: Named<PhaseFile>,
    /// The arithmetic, worked in order for each traveller.
    pub steps: Named<StepFile>,
    /// Limits on how long something can go on.
    pub clocks: Named<ClockFile>,
    /// What happens at dawn, on entering a cell, at camp or on an order.
    pub triggers: Named<TriggerFile>,
    /// Stores of whole numbers, such as travel points or torches.
    pub pools: Named<PoolFile>,
    /// What checks are for.
    pub purposes: Named<PurposeFile>,
    /// Rolls of the dice.
    pub checks: Named<CheckFile>,
    /// Conditions that checks inflict and rest removes.
    pub states: Named<StateFile>,
    /// Things tried at close range.
    pub feats: Named<FeatFile>,
    /// The rolls that feats call for.
    pub rolls: Named<RollFile>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RulingFile {
    pub says: String,
    /// Makes the ruling a switch. Steps that cite it apply only while it is on.
    pub on: Option<bool>,
    /// In Wayfare's own files, how its first release had it. The campaigns that began then keep that.
    #[schemars(skip)]
    pub was_on: Option<bool>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UnitFile {
    /// The parts in a whole. With 100, `12/50` is twelve and a half.
    pub parts: std::num::NonZeroU16,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct PhaseFile {
    pub about: Option<String>,
    /// It comes after the game's last step that changes one of these figures, or with none before every step.
    pub after: Vec<At<String>>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct FigureFile {
    pub about: Option<String>,
    pub of: Owner,
    /// `flag`, `lb`, `ft`, `in`, `h`, `price` and those under `units` are understood; any other is only printed.
    pub unit: Option<String>,
    /// Its values, lowest first, if they are words.
    pub words: Vec<String>,
    pub default: Option<At<Text>>,
    /// The lowest and highest value that may be given.
    pub range: Option<(Num, Num)>,
    /// The table in a party file's member that holds it, such as `talents`.
    pub within: Option<String>,
    /// The roles for which a party form offers it, besides those of the kinds that give it.
    #[serde(rename = "for")]
    pub roles: Vec<Role>,
    /// It says how a party travels and not what it travels through, so pursuers do not share it.
    pub manner: bool,
    /// Makes it the least of this figure `among` others.
    pub least: Option<At<String>>,
    /// Makes it the most of this figure `among` others.
    pub most: Option<At<String>>,
    /// Makes it the sum of this figure `among` others.
    pub sum: Option<At<String>>,
    pub among: Among,
}

/// Who gives a figure its value.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Owner {
    /// The steps, or the engine.
    #[default]
    Working,
    /// A kind, or the party file.
    Member,
    /// The words of a leg.
    Leg,
    /// The words typed after a feat that `takes` it.
    Feat,
}

/// Whom a figure is gathered from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Among {
    /// All who are not being carried.
    #[default]
    Movers,
    /// The people, or everyone if there are none.
    People,
    /// The animals that draw this vehicle.
    Team,
}

/// A word for party lists. With no keys it is a calling, such as `fighter`, and stands for one person.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct PartyWordFile {
    /// More words that mean the same.
    pub also: Vec<String>,
    /// The kind that it stands for.
    pub kind: Option<At<String>>,
    /// The kind of mount that comes with it.
    pub rides: Option<At<String>>,
    /// The kind of animal that draws it.
    pub drawn_by: Option<At<String>>,
    /// People who are `with` it walk beside it, and do not ride.
    pub led: bool,
    /// It only says something of a member, as `mounted` does.
    pub describes: bool,
    /// Keys of a party file that it gives.
    pub keys: Named<Text>,
}

/// A word for legs. With no keys it is a switch that steps can test.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct WordFile {
    /// The figure that it is a value of, such as `land` or `pace`.
    pub group: Option<At<String>>,
    /// The word that it counts as wherever a table or test does not name it.
    pub like: Option<At<String>>,
    /// The words that it is another name for.
    pub means: Option<At<String>>,
    /// As `means`, but answers point the exchange out.
    pub nearest: Option<At<String>>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TableFile {
    pub title: Option<String>,
    /// The figure that picks the row, and the one that picks the column unless steps name it (`table.column`).
    pub by: At<Vec<At<String>>>,
    /// The figure that the cells are values of, if they are words or have units.
    pub gives: Option<At<String>>,
    /// Each row's name is the lowest number of a band.
    #[serde(default)]
    pub bands: bool,
    /// The cells are limits for this figure, and the table gives the first column that holds it, or else the last word of `gives`.
    pub holds: Option<At<String>>,
    /// The cells of a table with one column. A dash is no entry.
    #[serde(default)]
    pub values: Named<Text>,
    /// The cells of a table with several columns. A dash is no entry.
    #[serde(default)]
    pub rows: Named<Named<Text>>,
    /// The value for any row that is not listed.
    pub otherwise: Option<At<Text>>,
    pub ruling: Option<At<String>>,
    /// The numbers are made up, for want of the book's.
    #[serde(default)]
    pub stand_in: bool,
}

/// One line of arithmetic. Its operations are done in the order listed here, each with a number, a word,
/// a figure or a table. A step that needs something that has no value is passed over.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct StepFile {
    /// What explanations call it.
    pub says: Option<String>,
    /// Where the book has it.
    pub source: Option<String>,
    pub ruling: Option<At<String>>,
    pub stand_in: bool,
    /// Switches the step off.
    pub off: bool,
    /// Leaves it out of explanations, as mere bookkeeping.
    pub quiet: bool,
    /// The phase that a new step is worked in. With neither this nor `before`, it goes at the end.
    pub phase: Option<At<String>>,
    /// The step that a new one goes in front of.
    pub before: Option<At<String>>,
    /// Keeps the step behind those that house rules add.
    pub last: bool,
    /// Tests that must all hold: a value, a list of values, or `over`, `under`, `at_least` and `at_most`.
    pub when: Named<Node>,
    /// Tests of which none may hold.
    pub unless: Named<Node>,
    /// The figure that it changes; `mph` if left out.
    pub figure: Option<At<String>>,
    pub set: Option<At<Text>>,
    pub multiply: Option<At<Text>>,
    pub divide: Option<At<Text>>,
    pub add: Option<At<Text>>,
    pub subtract: Option<At<Text>>,
    pub round: Option<Rounding>,
    /// The multiple to round to; 1 if left out.
    pub round_to: Option<Num>,
    pub at_least: Option<At<Text>>,
    pub at_most: Option<At<Text>>,
    /// Stops the traveller. The reason follows their name: "cannot enter such ground".
    pub forbid: Option<String>,
    /// A remark to add to the answer.
    pub note: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Rounding {
    Up,
    Down,
    Nearest,
}
