//! What a user might do next.

use schemars::JsonSchema;
use serde::Serialize;

/// A setting or action that an answer points to.
///
/// No sentence of the engine's or of a report's names an option or a button. Each front end says how a hint is
/// followed there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Hint {
    /// Give the map's scale.
    Scale,
    /// Say what the map's unknown terrain is.
    Terrain,
    /// See how the map's file was read, and correct it.
    Reading,
    /// Trace a picture of the map.
    Trace,
    /// Give a date or a season.
    Date,
    /// Give the date of the start.
    Start,
    /// Open a map of one's own, or type the distances.
    OwnMap,
    /// Allow hired passage.
    Hire,
    /// Allow secret ways.
    Secrets,
    /// Give each wait its place.
    Waits,
    /// Plan one route, to see what is in its way.
    Route,
    /// Roll the journey many times.
    Odds,
    /// Choose a climate to roll weather from.
    Climate,
    /// Weigh time against money.
    TradeOffs,
    /// Give a budget.
    Budget,
    /// Take one of the other ways.
    Way,
    /// Take a guide.
    Guide,
    /// Give a roll's seed, to repeat it.
    Seed,
    /// Look at the feats of these rules, or of others.
    Feats,
    /// Start house rules.
    HouseRules,
    /// Ask for the answer with all its detail.
    Explain,
    /// Ask under one game.
    Game,
}
