//! How far along its way a party is at each moment, and where two parties meet.

use itertools::Itertools;

use crate::sim::{Event, Observer};
use crate::units::{Distance, Num, Time};

/// Parties this close have met.
const NEAR: Distance = Distance::FOOT;

/// Moments, and the miles covered by then. Between two of them the pace is even.
#[derive(Debug, Clone, Default)]
pub struct Trail(Vec<(Time, Distance)>);

impl Observer for Trail {
    fn see(&mut self, event: Event) {
        if let Event::Moved { from, to, distance, .. } = event {
            let so_far = self.0.last().map_or(Distance::ZERO, |(_, miles)| *miles);
            self.0.extend([(from, so_far), (to, so_far + distance)]);
        }
    }
}

impl Trail {
    /// The same trail on another party's clock and way, each moment and distance changed by `to_theirs`.
    #[must_use]
    pub fn mapped(&self, to_theirs: impl Fn(Time, Distance) -> (Time, Distance)) -> Self {
        Self(self.0.iter().map(|&(moment, miles)| to_theirs(moment, miles)).collect())
    }

    /// The same trail or, if the party never moved, one that stays at `miles`.
    #[must_use]
    pub fn or_at(self, miles: Distance) -> Self {
        if self.0.is_empty() { Self(vec![(Time::ZERO, miles)]) } else { self }
    }

    pub fn at(&self, moment: Time) -> Distance {
        let after = self.0.partition_point(|(when, _)| *when <= moment);
        match (self.0.get(after.saturating_sub(1)), self.0.get(after)) {
            (Some(&(from, start)), Some(&(to, end))) if from < to => {
                start + (end - start) * Num::ratio((moment - from).ticks(), (to - from).ticks())
            }
            (point, _) => point.map_or(Distance::ZERO, |(_, miles)| *miles),
        }
    }

    /// The first moment from `from` to `until` at which this trail has drawn level with one `ahead`.
    pub fn draws_level(&self, ahead: &Self, from: Time, until: Time) -> Option<Time> {
        let gap = |moment| ahead.at(moment) - self.at(moment);
        let turns = self.0.iter().merge(&ahead.0).map(|(moment, _)| *moment);
        let mut moments = turns.filter(|moment| (from..until).contains(moment)).chain([until]);
        if from > until || gap(from) <= NEAR {
            return (from <= until).then_some(from);
        }
        let mut before = from;
        moments.find_map(|moment| {
            let start = std::mem::replace(&mut before, moment);
            let (wide, narrow) = (gap(start), gap(moment));
            let share = || Num::ratio(wide.nanometres(), (wide - narrow.min(Distance::ZERO)).nanometres());
            (narrow <= NEAR).then(|| start + (moment - start) * share())
        })
    }
}
