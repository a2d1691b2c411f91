//! A pace that the map states, in place of the party's own.

use super::{Gait, ResolvedClock};
use crate::rules::{Line, Rules};
use crate::units::Num;

/// The pace at which a way takes the time that its map gives.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct StatedPace {
    pub mph: Num,
    /// The time includes halts and nights, so it runs on while the party rests.
    pub all_day: bool,
}

impl StatedPace {
    /// What stands in place of a speed's arithmetic.
    pub(super) fn line(self) -> Line {
        let result = if self.all_day { "nights included" } else { "time under way" };
        Line { says: "The map's own time for this way".into(), result: result.into(), ..Line::default() }
    }
}

impl Gait {
    /// Whatever bars the party still does. A way whose time is known is a known way, on which nobody is lost.
    pub(super) fn at(mut self, pace: Option<StatedPace>, rules: &Rules) -> Self {
        let Some(pace) = pace.filter(|_| self.blocked.is_none()) else { return self };
        let loses_the_way = |it: &ResolvedClock| {
            rules.clocks[it.clock].check.is_some_and(|check| rules.checks[check].purpose.loses_the_way)
        };
        self.clocks.retain(|clock| !loses_the_way(clock));
        Self { mph: pace.mph, held_back: false, drift: Num::ZERO, headway: Num::ONE, ..self }
    }
}
