//! How a journey usually goes, from as few trials as will tell.

use super::runner::Cache;
use super::summary::tenths;
use super::{DAY_ASTRAY, Odds, Setting, Tally};
use crate::Result;
use crate::sim::{Gaits, Navigator};

/// Trials are run so many at a time. If a whole batch arrives on one day, that is the usual day 199 times in 200.
const BATCH: u64 = 8;
/// The fewest trials of a journey that is usually late, whose supplies and causes are wanted too.
const FEWEST_WHEN_LATE: u64 = 48;
const MOST_TRIALS: u64 = 400;
/// The work, in traveller-days, past which the trials so far must do.
const MOST_WORK: u64 = 40_000;
/// Working out one traveller's speed anew takes as long as this many.
const NEW_GAIT: u64 = 10;

impl Setting<'_> {
    /// The odds from the first few trials: until the day by which the party arrives half the time is clear.
    /// It is late after `planned_day`.
    pub fn usual(&self, way: &mut dyn Navigator, gaits: &Gaits, planned_day: u32) -> Result<Odds> {
        let (mut cache, mut tally, known_gaits) = (Cache::new(self), Tally::default(), gaits.count());
        let members = self.expedition.roster.members.len() as u64;
        loop {
            tally = cache.run(tally.trials..tally.trials + BATCH, way, gaits)?.merge(tally);
            let usual = tenths(&tally.arrivals, tally.trials, 5);
            let days = u64::from(usual.unwrap_or(self.last_day).saturating_sub(self.start.day));
            let new_gaits = gaits.count().saturating_sub(known_gaits) as u64;
            let work =
                days * (tally.trials * members + tally.lost * DAY_ASTRAY) + new_gaits * members * NEW_GAIT;
            let is_enough = usual.unwrap_or(u32::MAX) <= planned_day || tally.trials >= FEWEST_WHEN_LATE;
            if is_enough && is_clear(&tally, usual) || tally.trials >= MOST_TRIALS || work >= MOST_WORK {
                return Ok(self.odds(&tally));
            }
        }
    }
}

/// Whether so many trials lie on each side of the `usual` day that more would hardly move it.
fn is_clear(tally: &Tally, usual: Option<u32>) -> bool {
    let before = |day: u32| tally.arrivals.range(..day).map(|(_, count)| count).sum::<u64>();
    let by_then = usual.map_or(tally.trials, |day| before(day + 1));
    let (half, margin) = (tally.trials as f64 / 2.0, 1.4 * (tally.trials as f64).sqrt());
    by_then as f64 >= half + margin && before(usual.unwrap_or(u32::MAX)) as f64 <= half - margin
}
