//! The odds of one journey, beside a loop that knows no other.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, ensure};
use wayfare::ask::{Context, ForecastQuestion, Going, Setup};
use wayfare::calendar::Season;
use wayfare::dice::Draw;
use wayfare::journey::Orders;
use wayfare::party::Party;
use wayfare::rules::{self, Rules};
use wayfare::units::Time;
use wayfare::weather::Climate;

use crate::row::{Row, best_time};

const MARCHERS: usize = 6;
const MILES: u64 = 780;
const HOURS: u64 = 10;
const SEASON: Season = Season::Autumn;

/// How many trials arrive on each day, and in how many each marcher is hurt.
type Counts = (BTreeMap<u32, u64>, [u64; MARCHERS]);

/// Six humans on a forced march of some 30 days by road, in rolled weather, under the default game.
pub fn forced_march(trials: u64, seed: u64) -> Result<Row> {
    let climate = Climate::read(&Climate::bundled("temperate")?)?;
    let setup = Setup {
        party: Party::list(&format!("{MARCHERS} human")),
        climate: Some(climate.clone()),
        ..Setup::new(Rules::game(rules::default_game())?)
    };
    let orders =
        Orders { hours: Some(Time::HOUR.times(HOURS as i64)), season: Some(SEASON), ..Orders::default() };
    let (legs, question) = (
        [format!("{MILES}mi road")],
        ForecastQuestion { trials: Some(trials), seed: Some(seed), ..ForecastQuestion::default() },
    );
    let (ours, forecast) = best_time(|| {
        Context::new(setup.clone()).forecast(&orders, Going::Trip(&legs), &question, |all| all.run())
    });
    let (peer, counts) = best_time(|| hard_coded(&climate, trials, seed));

    let odds = forecast?.odds.ok_or_else(|| anyhow!("no odds were rolled"))?;
    let count = |chance: f64| (chance * trials as f64).round() as u64;
    let arrivals = odds.arrival_day.iter().map(|(&day, &chance)| (day, count(chance))).collect();
    let harmed = std::array::from_fn(|who| count(odds.members[who].harmed));
    ensure!((arrivals, harmed) == counts, "the hard-coded loop disagrees: {counts:?} against {odds:?}");
    Ok(Row { ours, peer, peer_name: "a hard-coded loop", bytes_a_cell: None })
}

/// It shares the engine's generator and weather, and nothing else.
fn hard_coded(climate: &Climate, trials: u64, seed: u64) -> Counts {
    const A_SECOND: u64 = 0x9e37_79b9_7f4a_7c15;
    const FREE_HOURS: u64 = 8;
    let keys: [[u64; MARCHERS]; (HOURS - FREE_HOURS) as usize] = std::array::from_fn(|extra| {
        let number = extra as u64 + 1;
        std::array::from_fn(|who| {
            let named = Draw::new(number).with_name(&format!("human {}", who + 1)).with_name("forced-march");
            named.below(u64::MAX).wrapping_add(A_SECOND.wrapping_mul((FREE_HOURS + number) * 3600))
        })
    });
    let blinding: Vec<_> = climate.words().map(|word| !["fair", "rain"].contains(&word)).collect();
    let (mut arrivals, mut harmed) = (vec![0; 1000], [0; MARCHERS]);
    for trial in (0..trials).map(|trial| Draw::new(seed).with(trial)) {
        // In eighths of what is walked in a fair hour, which is three miles.
        let (mut left, mut hurt, mut yesterday) = (MILES / 3 * 8, [false; MARCHERS], None);
        let skies = trial.with_name("weather");
        for day in 0.. {
            let weather = climate.day(yesterday, SEASON, skies.with(day));
            let halvings = [blinding[weather.index()], weather.snow_inches >= 5, weather.snow_inches > 10];
            let an_hour = 8 >> halvings.into_iter().map(u32::from).sum::<u32>();
            let today = A_SECOND.wrapping_mul(day * 86_400);
            for (extra, keys) in (1..).zip(&keys).filter(|(extra, _)| left >= (FREE_HOURS + extra) * an_hour)
            {
                for (hurt, key) in hurt.iter_mut().zip(keys) {
                    *hurt |= 1 + trial.with(key.wrapping_add(today)).below(20) < 10 + extra;
                }
            }
            (left, yesterday) = (left.saturating_sub(HOURS * an_hour), Some(weather));
            if left == 0 {
                arrivals[day as usize] += 1;
                break;
            }
        }
        harmed.iter_mut().zip(hurt).for_each(|(count, hurt)| *count += u64::from(hurt));
    }
    ((1..).zip(arrivals).filter(|(_, count)| *count > 0).collect(), harmed)
}
