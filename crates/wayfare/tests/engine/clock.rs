//! The clock's integer ticks, held against exact fractions.

use std::sync::LazyLock;

use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use wayfare::ask::Setup;
use wayfare::journey::{Journey, Orders};
use wayfare::sim::{Leg, Stretch};
use wayfare::units::{Num, Time};

use crate::table::{setup, trip};

static MULE: LazyLock<Setup> = LazyLock::new(|| setup("wsg", "mule"));
static PARTIES: LazyLock<[Setup; 4]> = LazyLock::new(|| {
    let laden = "[[member]]\n[[member]]\nname = 'M'\nkind = 'mule'\n[[supply]]\nkind = 'food'\namount = 510\ncarried_by = 'M'";
    [
        setup("wsg", laden),
        setup("wsg", "2 human on light-warhorse"),
        setup("realms", "human, dwarf"),
        setup("zefrs", "human"),
    ]
});

fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn exact(numerator: i64, denominator: i64) -> BigRational {
    BigRational::new(numerator.into(), denominator.into())
}

/// A mule's grounds: the words, its rate from Table 13, and the share of it that Table 23 leaves.
const GROUNDS: [(&str, i64, (i64, i64)); 5] = [
    ("normal", 12, (1, 1)),
    ("rugged", 9, (1, 1)),
    ("very-rugged", 6, (1, 1)),
    ("rugged fog", 9, (5, 6)),
    ("normal moonlight heavy-fog", 12, (1, 3)),
];

#[derive(Debug, Clone)]
enum Part {
    /// Twelfths of a mile on one of the grounds. Such lengths often end exactly at dusk or at a halt.
    Go(i64, usize),
    /// Half-hours.
    Wait(i64),
}

/// The day of arrival and the hours elapsed, worked out plainly.
fn plain_mule(parts: &[Part], hours: i64) -> (u32, BigRational) {
    let (mut now, mut day, mut halted) = (BigRational::zero(), 1, BigRational::zero());
    let (mut tired, mut rested) = (BigRational::zero(), BigRational::zero());
    for part in parts {
        let mut left = match *part {
            Part::Go(twelfths, _) => exact(twelfths, 12),
            Part::Wait(halves) => exact(halves, 2),
        };
        while !left.is_zero() {
            if now == exact(24 * day, 1) {
                (day, halted) = (day + 1, BigRational::zero());
            }
            if rested >= BigRational::one() {
                tired = BigRational::zero();
            }
            let to_morning = exact(24 * day, 1) - &now;
            let to_dusk = (exact(24 * (day - 1) + hours, 1) + &halted - &now).min(to_morning.clone());
            let (time, moving) = match *part {
                Part::Wait(_) => (left.clone().min(to_morning), false),
                Part::Go(..) if to_dusk <= BigRational::zero() => (to_morning, false),
                Part::Go(..) if tired.is_one() => {
                    let halt = BigRational::one() - &rested;
                    halted += &halt;
                    (halt, false)
                }
                Part::Go(_, ground) => {
                    let (_, rate, (above, below)) = GROUNDS[ground];
                    let (mph, stamina) = (exact(rate * above, 8 * below), exact(rate, 2));
                    let time = (&left / &mph).min(to_dusk).min((BigRational::one() - &tired) * &stamina);
                    left -= &time * mph;
                    tired += &time / stamina;
                    (time, true)
                }
            };
            if let Part::Wait(_) = part {
                left -= &time;
            }
            rested = if moving { BigRational::zero() } else { rested + &time };
            now += time;
        }
    }
    (day as u32, now)
}

fn summary(journey: &Journey) -> String {
    let days: Vec<_> = journey.days.iter().map(|day| format!("{:.5}", day.miles.miles() + 1e-7)).collect();
    let risks: Vec<_> =
        journey.risks.iter().map(|risk| (risk.day, risk.chance, risk.at_moving_hour.to_string())).collect();
    format!(
        "day {} after {:.5}: {days:?} {risks:?}",
        journey.arrival_day,
        journey.elapsed_hours.hours() + 1e-7
    )
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn ticks_agree_with_exact_fractions(
        parts in prop::collection::vec(prop_oneof![
            3 => (1..40_i64, 0..GROUNDS.len()).prop_map(|(halves, ground)| Part::Go(6 * halves, ground)),
            2 => (1..300_i64, 0..GROUNDS.len()).prop_map(|(twelfths, ground)| Part::Go(twelfths, ground)),
            1 => (1..60_i64).prop_map(Part::Wait),
        ], 1..8),
        hours in prop::sample::select(vec![6, 8, 12, 16]),
    ) {
        let legs: Vec<_> = parts.iter().map(|part| match *part {
            Part::Go(twelfths, ground) => format!("{twelfths}/12 mi {}", GROUNDS[ground].0),
            Part::Wait(halves) => format!("{halves}/2 h wait"),
        }).collect();
        let journey = trip(&MULE, &Orders { hours: Some(Time::from_hours(hours)), ..Orders::default() }, &legs);
        let (day, elapsed) = plain_mule(&parts, hours);
        prop_assert_eq!(journey.arrival_day, day);
        prop_assert!((journey.elapsed_hours.hours() - elapsed.to_f64().unwrap()).abs() < 1e-6);
    }

    #[test]
    fn cutting_a_leg_anywhere_changes_nothing(
        party in 0..4_usize,
        legs in prop::collection::vec((1..40, prop::sample::select(vec![
            "road", "forest", "hills trail fast", "fog", "river downstream by keelboat", "sea by galley",
        ]), prop::collection::vec(1..1000_i64, 0..4)), 1..4),
        hours in prop::option::of(6..=24_i64),
        push in any::<bool>(),
    ) {
        let orders = Orders { hours: hours.map(Time::from_hours), push, ..Orders::default() };
        let mut expedition = PARTIES[party].expedition(&orders).unwrap();
        let typed: Vec<_> = legs.iter().map(|(miles, words, _)| format!("{miles}mi {words}")).collect();
        let whole = expedition.read_legs(&typed).unwrap();
        let cut: Vec<_> = whole.iter().zip(&legs).flat_map(|(leg, (_, _, cuts))| {
            let mut rest = leg.stretch.distance();
            let mut lengths: Vec<_> = cuts.iter().map(|cut| {
                let piece = rest * Num::ratio(*cut, 1001);
                rest -= piece;
                piece
            }).collect();
            lengths.push(rest);
            lengths.into_iter().map(|length| Leg { stretch: Stretch::Distance(length), ..leg.clone() })
        }).collect();
        let plan = |legs| expedition.plan(legs, None).map(|journey| summary(&journey));
        prop_assert_eq!(plan(&whole), plan(&cut));
    }
}

#[test]
fn a_march_cut_into_a_thousand_legs_still_ends_at_dusk() {
    let journey = trip(&setup("realms", "human"), &Orders::default(), &["24/7000 mi"; 7000]);
    assert_eq!((journey.arrival_day, journey.arrival_time.to_string()), (1, "16:00".to_owned()));
}

#[test]
fn a_late_start_uses_up_the_day_and_a_night_march_moves_it() {
    let human = setup("realms", "human");
    let days = |depart: &str| {
        let journey =
            trip(&human, &Orders { depart: Some(depart.parse().unwrap()), ..Orders::default() }, &["30mi"]);
        journey.days.iter().map(|day| day.miles.miles()).collect::<Vec<_>>()
    };
    assert_eq!(days("14:00"), [6.0, 24.0]);
    assert_eq!(days("16:00"), [24.0, 6.0]);
    assert_eq!(days("05:00"), [24.0, 6.0]);
}

#[test]
fn time_afloat_uses_up_the_day_on_land() {
    let journey = trip(&setup("realms", "human"), &Orders::default(), &["12mi sea by sailing-ship", "9mi"]);
    assert_eq!((journey.arrival_day, journey.elapsed_hours.hours()), (2, 25.0));
}

#[test]
fn a_journey_of_no_length_arrives_on_day_one() {
    let journey = trip(&setup("realms", "human"), &Orders::default(), &["0mi"]);
    assert_eq!((journey.arrival_day, journey.elapsed_hours), (1, Time::ZERO));
}

#[test]
fn the_day_of_arrival_counts_as_a_march() {
    let orders = Orders { hours: Some(Time::from_hours(12)), ..Orders::default() };
    let risks = trip(&setup("pf2e", "human"), &orders, &["60mi road"]).risks;
    assert_eq!(risks.iter().map(|risk| (risk.day, risk.chance)).collect::<Vec<_>>(), [(2, Num::ONE)]);
}
