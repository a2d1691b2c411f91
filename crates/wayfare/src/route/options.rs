//! What a search is asked to keep to.

use crate::calendar::Season;
use crate::map::{CellId, TerrainId};
use crate::units::Time;

/// The terms of a search. Moments count from the start of the first day's travel, had it begun on time.
#[derive(Debug, Clone, Default)]
pub struct SearchOptions {
    /// The fewest miles, in place of the earliest arrival.
    pub shortest: bool,
    pub avoid_cells: Vec<CellId>,
    pub avoid_terrain: Vec<TerrainId>,
    /// Lines not to follow, by their index in the map.
    pub avoid_lines: Vec<u32>,
    /// Cells that may be entered all the same: the stops of a journey that lie in avoided terrain.
    pub never_avoid: Vec<CellId>,
    /// The party has a vessel of its own, moored where it sets out.
    pub boat: bool,
    /// Passage may be hired between ports.
    pub hire: bool,
    /// Secret lines and ports may be used.
    pub secrets: bool,
    /// Secret ports that the party knows of all the same.
    pub known_ports: Vec<CellId>,
    /// How long the party waits at each stop.
    pub waits: Vec<Time>,
    /// How late the party sets out.
    pub depart: Time,
    /// Each season and when it begins, in order, from the one at the start. With none, only what is always
    /// closed is closed.
    pub seasons: Vec<(Time, Season)>,
}

impl SearchOptions {
    pub fn wait_at(&self, stop: usize) -> Time {
        self.waits.get(stop).copied().unwrap_or_default()
    }

    pub(super) fn first_season(&self) -> Option<Season> {
        self.seasons_from(self.depart).next()?.1
    }

    /// The season at `now`, and then each later one with its first moment.
    pub(super) fn seasons_from(&self, now: Time) -> impl Iterator<Item = (Time, Option<Season>)> {
        let (begun, later) = self.seasons.split_at(self.seasons.partition_point(|(start, _)| *start <= now));
        let current = (now, begun.last().map(|&(_, season)| season));
        std::iter::once(current).chain(later.iter().map(|&(start, season)| (start, Some(season))))
    }
}
