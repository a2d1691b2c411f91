//! What the dice need of the machine: a seed, and every core for trials.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use wayfare::Result;
use wayfare::journey::{Tally, Trials};

/// The trials that a thread takes at a time.
const BATCH: u64 = 100;
/// A run that is over by then shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);

/// Short enough to type again.
pub fn new_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

/// Runs the trials, with a bar if it takes a while.
pub fn on_every_core(trials: &Trials) -> Result<Tally> {
    let (count, taken) = (trials.count(), AtomicU64::new(0));
    let style = ProgressStyle::with_template("Rolling {bar:40} {percent}%, {eta} to go");
    let bar = ProgressBar::new(count).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let work = || {
        let (mut runner, mut tally) = (trials.runner(), Tally::default());
        loop {
            let first = taken.fetch_add(BATCH, Ordering::Relaxed);
            if first >= count {
                return Result::<Tally>::Ok(tally);
            }
            if bar.elapsed() > PATIENCE {
                bar.set_position(first);
            }
            tally = tally.merge(runner.run(first..count.min(first + BATCH))?);
        }
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get) as u64;
    let tally = thread::scope(|scope| {
        let helpers: Vec<_> = (1..cores.min(count.div_ceil(BATCH))).map(|_| scope.spawn(work)).collect();
        let own = work()?;
        helpers.into_iter().try_fold(own, |tally, helper| {
            Ok(tally.merge(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?))
        })
    });
    bar.finish_and_clear();
    tally
}
