//! The words that a party list may have besides kinds: callings, other names for kinds, and descriptions.

use super::{Id, Kind};

#[derive(Debug, Clone, Default)]
pub struct PartyWord {
    pub kind: Option<Id<Kind>>,
    /// The mount and the team that come with it, unless the list gives others.
    pub rides: Option<Id<Kind>>,
    pub drawn_by: Option<Id<Kind>>,
    /// People who are `with` it walk beside it.
    pub led: bool,
    /// It says something of a member, and is not one by itself.
    pub describes: bool,
    /// Keys of a party file, with their values.
    pub keys: Vec<(String, String)>,
}

impl PartyWord {
    /// Adds what a later word says.
    pub(crate) fn add(&mut self, later: &Self) {
        self.kind = later.kind.or(self.kind);
        self.rides = later.rides.or(self.rides);
        self.drawn_by = later.drawn_by.or(self.drawn_by);
        self.led |= later.led;
        self.keys.extend_from_slice(&later.keys);
    }
}
