//! Sampled odds against exact ones, and the fast runner against the plain simulator.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use wayfare::ask::{ForecastQuestion, Going, Setup};
use wayfare::calendar::Calendar;
use wayfare::journey::{Odds, Orders, Path, Tally, Terms, Trials};
use wayfare::rules;
use wayfare::sim::{JourneyWeather, Seeded};
use wayfare::units::Time;
use wayfare::weather::Climate;

use crate::table::{context, setup};

const SUPPLIED: &str = r#"
member = [{ name = "Ann", survival = 6, constitution = 14 }, { name = "Pip", kind = "mule" }]
supply = [{ kind = "food", amount = "5 lb" }, { kind = "water", amount = "150 lb", carried_by = "Pip" }]
"#;

const UNDERDRESSED: &str = r#"member = [{ clothing = "hot", armor = "chain" }, { armor = "leather" }]"#;

fn climate(name: &str) -> Climate {
    Climate::read(&Climate::bundled(name).expect("a bundled climate")).expect("a climate")
}

fn hours(hours: i64) -> Orders {
    Orders { hours: Some(Time::HOUR.times(hours)), ..Orders::default() }
}

fn odds(setup: &Setup, orders: &Orders, leg: &str) -> Odds {
    let question = ForecastQuestion { odds: true, ..ForecastQuestion::default() };
    let forecast =
        context(setup).forecast(orders, Going::Trip(&[leg.to_owned()]), &question, |trials| trials.run());
    forecast.expect("a journey").odds.expect("odds")
}

/// Within four standard errors.
#[track_caller]
fn assert_near(odds: &Odds, sampled: f64, exact: f64) {
    let error = (exact * (1.0 - exact) / odds.trials as f64).sqrt();
    assert!((sampled - exact).abs() <= 4.0 * error, "{sampled} is not {exact}");
}

#[test]
fn two_hours_of_forced_march_hurt_as_the_dice_say() {
    let odds = odds(&setup("realms", "2 human"), &hours(10), "30mi road");
    for member in &odds.members {
        assert_near(&odds, member.harmed, 1.0 - 0.5 * 0.45);
    }
    assert_eq!(odds.arrival_day[&1], 1.0);
}

#[test]
fn a_warhorse_pushed_one_hour_past_its_stamina_lasts_four_times_in_five() {
    let orders = Orders { push: true, ..hours(14) };
    let odds = odds(&setup("wsg", "light-warhorse"), &orders, "42mi normal road");
    assert_near(&odds, odds.arrival_day[&1], 0.8);
}

#[test]
fn a_day_in_the_forest_loses_the_way_seven_times_in_ten() {
    let odds = odds(&setup("wsg", "human"), &Orders::default(), "1mi forest");
    assert_near(&odds, odds.lost, 0.7);
}

#[test]
fn a_forager_goes_hungry_as_often_as_the_check_fails() {
    let party = r#"member = [{ eats = "1 lb" }]
supply = [{ kind = "food", amount = "0 lb" }]"#;
    let odds = odds(&setup("realms", party), &Orders::default(), "24mi road foraging");
    assert_eq!(odds.arrival_day[&2], 1.0);
    assert_near(&odds, odds.supplies[0].runs_out.expect("listed food"), 1.0 - 0.55 * 0.55);
    assert_eq!(odds.supplies[0].enough.pounds(), 2.0);
}

#[test]
fn a_new_mule_changes_neither_the_weather_nor_the_others_rolls() {
    let [before, after] = ["human, elf", "mule, elf, human"].map(|party| setup("realms", party));
    let harm = |setup, name: &str| {
        let members = odds(setup, &hours(9), "27mi road").members;
        members.into_iter().find(|member| member.name == name).expect("a member").harmed
    };
    assert_eq!(harm(&before, "human"), harm(&after, "human"));
    assert_ne!(harm(&before, "human"), harm(&before, "elf"));

    let weather = |setup: &Setup| {
        let expedition = setup.expedition(&Orders::default()).expect("an expedition");
        let skies = JourneyWeather::new(&expedition, Some(&climate("cold")), <_>::default()).expect("skies");
        let mut chance = Seeded::new(&expedition, skies.as_ref(), 7);
        [5, 0, 30, 5].map(|day| chance.rolled_weather(day).expect("weather"))
    };
    let days = weather(&before);
    assert!(days == weather(&after) && days[0] == days[3] && days[0] != days[2]);
}

#[test]
fn too_many_trials_are_refused() {
    let question = ForecastQuestion { trials: Some(u64::MAX), ..ForecastQuestion::default() };
    let (setup, legs) = (setup("realms", "human"), ["1mi road".to_owned()]);
    let refused =
        context(&setup).forecast(&Orders::default(), Going::Trip(&legs), &question, |trials| trials.run());
    assert!(refused.is_err_and(|error| error.problems[0].message.contains("from 1 to 10000000")));
}

fn legs() -> impl Strategy<Value = Vec<String>> {
    let ground = select(vec![
        "road",
        "road town",
        "trail fresh-water",
        "hills",
        "moor foraging",
        "road fords=1",
        "road darkness",
        "tundra road wind=30",
        "road altitude=11000ft",
        "sea by sailing-ship",
    ]);
    let leg = (1..45, ground).prop_map(|(miles, ground)| format!("{miles}mi {ground}"));
    prop::collection::vec(prop_oneof![6 => leg, 1 => Just("30h wait".to_owned())], 1..4)
}

fn orders() -> impl Strategy<Value = Orders> {
    let hours = prop::option::of((6..17_i64).prop_map(|hours| Time::HOUR.times(hours)));
    let depart = select(vec!["08:00", "11:30", "22:00"]);
    let start = prop::option::of(select(vec!["2024-01-20", "2024-07-01", "2024-11-28"]));
    (select(vec!["", "fast"]), hours, depart, any::<bool>(), start).prop_map(
        |(with, hours, depart, push, start)| {
            let (depart, start) = (depart.parse().ok(), start.map(str::to_owned));
            Orders { with: with.to_owned(), hours, depart, push, start, ..Orders::default() }
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    /// Ranges that are run apart, as threads run them, add up to what the plain simulator makes of them all.
    #[test]
    fn the_runner_agrees_with_the_simulator_however_trials_are_shared_out(
        game in select(rules::games().collect::<Vec<_>>()),
        party in select(vec!["human", "human on light-horse", SUPPLIED, UNDERDRESSED]),
        weather in prop::option::of(select(vec!["cold", "desert", "arctic"])),
        (legs, orders, seed, cut) in (legs(), orders(), any::<u64>(), 0..24_u64),
    ) {
        let calendar = Calendar::read(&Calendar::bundled("gregorian").expect("a file")).ok();
        let (setup, climate) = (Setup { calendar, ..setup(game, party) }, weather.map(climate));
        let mut expedition = setup.expedition(&orders).expect("an expedition");
        let legs = Path::Legs(expedition.read_legs(&legs).expect("legs"));
        let deadline = Some(Time::HOUR.times(80));
        let terms = Terms { climate: climate.as_ref(), planned_days: 0, deadline, trials: Some(24), seed };
        let trials = Trials::new(&expedition, &legs, terms).expect("trials");

        let shares = [cut..24, 0..cut].map(|share| trials.runner().run(share).expect("a tally"));
        prop_assert_eq!(Ok(shares.into_iter().fold(Tally::default(), Tally::merge)), trials.run_plainly(0..24));
    }
}
