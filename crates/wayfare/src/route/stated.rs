//! Ways whose time the map states.

use rustc_hash::FxHashMap;

use super::{Speed, Step, links};
use crate::map::{LineKind, Map};
use crate::pace::StatedPace;
use crate::units::{Distance, Num, Time};

/// The pace of each line that has a time, by the line's index.
pub(super) struct StatedPaces(FxHashMap<u32, (StatedPace, LineKind)>);

impl StatedPaces {
    pub fn new(map: &Map) -> Self {
        let paces = (0..).zip(&map.lines).filter_map(|(index, line)| {
            let (stated, length) = (line.time?, links::lengths(map, line).into_iter().sum::<Distance>());
            let miles = Num::ratio(length.nanometres(), Distance::MILE.nanometres());
            let pace = StatedPace { mph: miles / stated.time().exact_hours(), all_day: stated.has_nights() };
            (pace.mph > Num::ZERO).then_some((index, (pace, line.kind)))
        });
        Self(paces.collect())
    }

    /// The time of a river or a sea lane is that of the passage, and not of walking its bank or flying over it.
    #[inline]
    pub fn of(&self, step: &Step) -> Option<StatedPace> {
        let &(pace, kind) = self.0.get(&step.line.filter(|_| !self.0.is_empty())?)?;
        (step.is_afloat() || !matches!(kind, LineKind::River | LineKind::SeaLane)).then_some(pace)
    }

    /// Whether any runs on through the night, so that not every day's travel is equally long.
    pub fn has_nights(&self) -> bool {
        self.0.values().any(|(pace, _)| pace.all_day)
    }
}

impl Speed {
    /// This working day, at a stated pace.
    pub(super) fn at(self, pace: StatedPace) -> Self {
        let hours = if pace.all_day { Time::DAY } else { self.hours };
        Self { miles_per_hour: pace.mph.to_f64(), hours, drift: 0.0 }
    }
}
