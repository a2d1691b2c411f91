//! What a search is asked to keep to, where it starts and where it ends.

use super::{Mode, Step};
use crate::calendar::Season;
use crate::map::{CellId, RegionId, TerrainId};
use crate::units::{Time, Wait};

/// What holds for every search of one router. Moments count from the first morning.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct SearchOptions {
    /// The fewest miles, in place of the earliest arrival.
    pub shortest: bool,
    /// Ground counts for as long as it usually takes, with the traveller's delays.
    pub wary: bool,
    pub avoid_cells: Vec<CellId>,
    pub avoid_terrain: Vec<TerrainId>,
    /// Lines not to follow, by their index in the map.
    pub avoid_lines: Vec<u32>,
    /// Regions not to go into. A party that is in one may cross it.
    pub avoid_regions: Vec<RegionId>,
    /// Cells that may be entered all the same: the stops of a journey that lie in avoided terrain.
    pub never_avoid: Vec<CellId>,
    /// Passage may be hired between ports.
    pub hire: bool,
    /// Secret lines and ports may be used.
    pub secrets: bool,
    /// Secret ports that the party knows of all the same.
    pub known_ports: Vec<CellId>,
    /// Each season and when it begins, in order. With none, only what is always closed is closed.
    pub seasons: Vec<(Time, Season)>,
}

/// The options that can change from one search to the next, at no more cost than that search's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Aim {
    pub wary: bool,
    pub hire: bool,
}

/// Where, when and how a search begins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Outset {
    pub cell: CellId,
    pub moment: Time,
    /// What the party is aboard, or last was.
    pub mode: Mode,
    /// Where its own boat lies, if it has one to use.
    pub boat: Option<CellId>,
    /// How much later than the search reckons the party may come to a step. A step must be open then too.
    pub lag: Time,
}

/// A cell that a route calls at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Goal {
    pub cell: CellId,
    pub wait: Wait,
}

impl Outset {
    /// How the party goes on from a goal that these steps bring it to at the moment `arrival`.
    pub(super) fn after(self, steps: &[Step], goal: Goal, arrival: Time) -> Self {
        let boat = steps.iter().rfind(|step| step.mode == Mode::Boat).map(|step| step.to).or(self.boat);
        let mode = steps.last().map_or(self.mode, |step| step.mode);
        Self { cell: goal.cell, moment: goal.wait.end(arrival), mode, boat, ..self }
    }
}

impl From<CellId> for Outset {
    fn from(cell: CellId) -> Self {
        Self { cell, moment: Time::ZERO, mode: Mode::Own, boat: None, lag: Time::ZERO }
    }
}

impl From<CellId> for Goal {
    fn from(cell: CellId) -> Self {
        Self { cell, wait: Wait::NONE }
    }
}

impl SearchOptions {
    pub fn season_at(&self, moment: Time) -> Option<Season> {
        self.seasons[..self.begun_by(moment)].last().or(self.seasons.first()).map(|&(_, season)| season)
    }

    /// When the first season after this moment begins.
    pub(super) fn next_season(&self, moment: Time) -> Option<Time> {
        self.seasons.get(self.begun_by(moment)).map(|&(start, _)| start)
    }

    fn begun_by(&self, moment: Time) -> usize {
        self.seasons.partition_point(|(start, _)| *start <= moment)
    }
}
