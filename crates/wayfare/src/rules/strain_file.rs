//! The sections of a rule file that say what befalls a party on its way. The comments are also its JSON Schema.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::dice::Dice;
use crate::document::{At, Named, Node, Text};
use crate::units::{Num, Time};

/// Time that one traveller spends on something. Past its limit, its name is a switch that steps can test.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ClockFile {
    pub says: Option<String>,
    pub ruling: Option<At<String>>,
    pub off: bool,
    pub when: Named<Node>,
    pub unless: Named<Node>,
    pub counts: Counts,
    /// Runs once for the whole party.
    pub party: bool,
    /// How long is free; none if left out.
    pub limit: Option<At<Text>>,
    /// For a clock with no check: its limit comes round this many times, and its name counts them.
    pub stages: Option<At<u8>>,
    /// The halt taken at the limit, unless the party pushes on.
    pub halt: Option<At<Text>>,
    /// The break that resets it; a night if left out.
    pub rest: Option<At<Text>>,
    /// The check made past the limit.
    pub check: Option<At<String>>,
    /// The times from the limit to the first check and between the later ones. The last repeats; an hour if left out.
    pub gaps: Option<At<Vec<Time>>>,
}

/// What a clock counts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Counts {
    /// Time under way.
    #[default]
    Moving,
    /// A whole day for each day with some travel.
    Marches,
    /// A whole day for each day, travelled or not.
    Days,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct CheckFile {
    pub says: Option<String>,
    pub ruling: Option<At<String>>,
    pub stand_in: bool,
    /// One of the `purposes`; the first if left out.
    pub purpose: Option<At<String>>,
    /// Such as `2d6`, or `3d6>=5` to count successes. Left out where failure is certain.
    pub dice: Option<Dice>,
    /// Multiplies the number of dice.
    pub how_many: Option<At<Text>>,
    /// Added to the roll.
    pub bonus: Option<At<Text>>,
    /// The check passes at or over this.
    pub at_least: Option<At<Text>>,
    /// The check passes at or under this.
    pub at_most: Option<At<Text>>,
    /// How much harder it gets before each roll on the same clock.
    pub harder: Option<At<Text>>,
    /// Rolls this many times, and the worst counts.
    pub worst_of: Option<At<Text>>,
    /// What may be taken in place of the dice, as in taking 10. It is taken wherever it passes.
    pub take: Option<At<Text>>,
    /// What failing does, in a few words.
    pub harm: Option<String>,
    pub damage: Option<Dice>,
    /// In place of `damage`, one die with this many sides.
    pub damage_die: Option<At<Text>>,
    /// What comes of failing so many times running on the same clock.
    pub in_a_row: Option<InARowFile>,
    /// The damage doubles with each roll on the same clock.
    pub doubles: bool,
    /// States that failing makes one level worse.
    pub inflicts: Vec<At<String>>,
    /// States that passing removes.
    pub lifts: Vec<At<String>>,
    /// Failing adds this much to the rest needed, for each roll made on the same clock.
    pub adds_rest: Option<At<Text>>,
    /// The check that follows a failure.
    pub then: Option<At<String>>,
    /// How many people passing feeds and waters for a day.
    pub feeds: Option<Dice>,
    /// Feeds one more for each so many points to spare.
    pub feeds_per: Option<Num>,
    /// What passing does, besides `lifts` and `feeds`.
    pub pass: Vec<At<EffectFile>>,
    /// What failing does, besides `damage`, `inflicts` and `then`.
    pub fail: Vec<At<EffectFile>>,
    /// What each result does, by the lowest total of its band. With bands, a check needs no target.
    pub bands: Named<Vec<At<EffectFile>>>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct InARowFile {
    pub failures: At<Text>,
    /// A sentence for the itinerary and the log.
    pub say: String,
}

/// Something that happens to a traveller. Its keys act in the order listed here.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct EffectFile {
    /// A sentence for the itinerary and the log.
    pub say: Option<String>,
    pub damage: Option<Dice>,
    /// A state that becomes one level worse.
    pub inflict: Option<At<String>>,
    /// A state that becomes one level better.
    pub lift: Option<At<String>>,
    /// Pools, each with the amount that it is set to: a number, dice, a figure or a table.
    pub set: Named<Text>,
    /// Pools, each with the amount that it gains.
    pub gain: Named<Text>,
    /// Pools, each with the amount that it loses.
    pub spend: Named<Text>,
    /// How many people it feeds and waters for a day.
    pub feed: Option<Dice>,
    /// The hours that the party loses.
    pub delay: Option<At<Text>>,
    /// The party goes no farther today.
    pub camp: bool,
    /// Something is met, from the encounter tables.
    pub encounter: bool,
    /// A further check.
    pub check: Option<At<String>>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TriggerFile {
    pub on: Moment,
    pub says: Option<String>,
    pub ruling: Option<At<String>>,
    #[serde(default)]
    pub off: bool,
    #[serde(default)]
    pub when: Named<Node>,
    #[serde(default)]
    pub unless: Named<Node>,
    /// Happens once for the whole party.
    #[serde(default)]
    pub party: bool,
    /// What happens, in order.
    #[serde(rename = "do")]
    pub effects: Vec<At<EffectFile>>,
}

/// When a trigger falls due. What falls due by time has a clock.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Moment {
    /// As each day begins.
    Dawn,
    /// On reaching the middle of a cell, or straying into one.
    Entering,
    /// Each night.
    Camp,
    /// In play, when the game master gives the trigger's name as an order.
    Order,
}

/// A store of whole numbers. Its name is a figure that steps and triggers can read.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PoolFile {
    pub says: Option<String>,
    /// What it holds on setting out. A traveller for whom that has no value has no such pool.
    pub start: At<Text>,
    /// The most that it holds; `start` if left out, unless that is 0.
    pub most: Option<At<Text>>,
    /// The least that it holds; 0 if left out.
    #[serde(default)]
    pub least: i32,
    /// Each night brings it back to `start`.
    #[serde(default)]
    pub nightly: bool,
    /// The whole party shares it.
    #[serde(default)]
    pub party: bool,
    /// In play, the players are not told of it.
    #[serde(default)]
    pub secret: bool,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct PurposeFile {
    pub about: Option<String>,
    /// Failing is a harm, which plans list as a risk and the odds count.
    pub harms: bool,
    /// In play, only the day's first failure of each such check stops the party.
    pub stops_once: bool,
    /// A plan leaves these checks out, where it takes others to pass.
    pub unplanned: bool,
    /// In play, the players are not told of the roll.
    pub secret: bool,
    /// The game master rolls it, and not a player.
    pub game_master: bool,
    /// A shared state that such a check inflicts is being lost.
    pub loses_the_way: bool,
    /// What failing any such check does.
    pub fail: Vec<At<EffectFile>>,
    /// When each running clock that calls for such a check calls for one more.
    pub again: Option<AgainFile>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AgainFile {
    pub on: Moment,
    #[serde(default)]
    pub when: Named<Node>,
    #[serde(default)]
    pub unless: Named<Node>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StateFile {
    pub says: Option<String>,
    /// Its levels, starting with the one that is no trouble.
    pub levels: At<Vec<String>>,
    /// The unbroken rest that removes one level. Where it has no value, nothing does.
    pub rest: Option<At<Text>>,
    /// One level goes each morning at most.
    #[serde(default)]
    pub nightly: bool,
    /// A check to pass after the rest. Where its target has no value, none is needed.
    pub check: Option<At<String>>,
    /// The whole party shares it.
    #[serde(default)]
    pub party: bool,
    /// In play, the players are not told of it.
    #[serde(default)]
    pub secret: bool,
}
