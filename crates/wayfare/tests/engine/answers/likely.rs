//! The way that usually arrives first, and the day that it does.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use wayfare::ask::{ForecastQuestion, Going, Prefer, RouteQuestion, Ways};
use wayfare::error::ErrorKind;
use wayfare::journey::{Cure, Orders, Setback};
use wayfare::rules::games;
use wayfare::units::Time;

use super::{PLACES, config, on_the_demo, route, starting, told, told_trip};

const TO_THE_WELL: [&str; 2] = ["Thornwick", "Hart's Well"];

fn preferring(prefer: Prefer) -> Ways {
    Ways { prefer, ..Ways::default() }
}

fn two_places() -> impl Strategy<Value = [&'static str; 2]> {
    subsequence(PLACES.to_vec(), 2).prop_shuffle().prop_map(|places| [places[0], places[1]])
}

#[test]
fn the_trails_are_taken_where_the_short_cut_usually_loses_days() {
    let context = on_the_demo("srd35", "4 human");
    let [sure, gamble] = [Prefer::Likely, Prefer::Fastest]
        .map(|prefer| route(&context, &Orders::default(), TO_THE_WELL, preferring(prefer)).unwrap());
    assert_eq!((sure.best.journey.arrival_day, sure.best.journey.likely_day), (5, Some(5)));
    assert!(told(&context, &sure).contains("With a guide, a short cut could arrive on day 3."));
    assert!(gamble.best.journey.arrival_day == 3 && gamble.best.journey.likely_day > Some(6));
    let opening = ", or on day 3 if every roll goes well. The party is likely to get lost. With a guide, you arrive by day 3.";
    assert!(told(&context, &gamble).contains(opening));
    assert!(told(&context, &gamble).contains("for food if every roll goes well"));
}

#[test]
fn each_cause_of_delay_is_told_apart() {
    let delay =
        |rules, orders: Orders, leg| on_the_demo(rules, "4 human").trip(&orders, &[leg]).unwrap().delay;
    let long_days = Orders { hours: Some(Time::HOUR.times(14)), ..Orders::default() };
    let tired = delay("5e", long_days, "160mi road").unwrap();
    assert!(matches!((tired.cause, tired.cure), (Setback::Harm(_), Some(Cure::UsualPace(7)))));
    assert_eq!(delay("realms", starting("2028-01-10"), "240mi road").unwrap().cause, Setback::Weather);
    assert_eq!(delay("realms", Orders::default(), "240mi forest"), None);
}

#[test]
fn a_deadline_that_fails_in_every_trial_is_refused() {
    let (context, legs) = (on_the_demo("srd35", "human"), ["120mi forest".to_owned()]);
    let orders = Orders { with: "walk".into(), hours: Some(Time::HOUR.times(8)), ..Orders::default() };
    let question = ForecastQuestion { by: Some("10".into()), ..ForecastQuestion::default() };
    let error = context.forecast(&orders, Going::Trip(&legs), &question, |trials| trials.run()).unwrap_err();
    assert!(
        error.kind == ErrorKind::Impossible && error.to_string().contains("failed in each of"),
        "{error}"
    );
}

#[test]
fn another_way_can_be_taken_and_has_its_own_odds() {
    let context = on_the_demo("realms", "human");
    let question = RouteQuestion {
        from: "Thornwick".into(),
        to: "Ammermouth".into(),
        alternatives: 2,
        ..<_>::default()
    };
    let second = context.route(&Orders::default(), &question).unwrap().alternatives.remove(1);
    let (question, odds) =
        (RouteQuestion { way: Some(3), ..question }, ForecastQuestion { odds: true, ..<_>::default() });
    let forecast =
        context.forecast(&Orders::default(), Going::Route(&question), &odds, |trials| trials.run()).unwrap();
    assert_eq!(forecast.plan.journey().miles, second.journey.miles);
    assert_eq!(forecast.odds.unwrap().half_by_day, Some(second.journey.arrival_day));
}

#[test]
fn an_arrival_after_midnight_does_not_read_as_a_day_early() {
    let told = |leg| told_trip("realms", "human", &Orders::default(), &[leg]);
    assert!(told("48mi sea by sailing-ship").starts_with("You arrive on the morning after day 1 at 08:00"));
    assert!(told("36mi sea by sailing-ship").starts_with("You arrive in the night after day 1"));
    assert!(told("30mi sea by sailing-ship").starts_with("You arrive on day 1"));
    let dated = told_trip("realms", "human", &starting("2027-06-01"), &["48mi sea by sailing-ship"]);
    assert!(dated.contains("arrive at 08:00 on 2 June 2027"), "{dated}");
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn the_default_way_usually_arrives_no_later_than_the_fastest(game in select(games().collect::<Vec<_>>()), ends in two_places()) {
        let context = on_the_demo(game, "human, dwarf");
        let [likely, fastest] = [Prefer::Likely, Prefer::Fastest]
            .map(|prefer| route(&context, &Orders::default(), ends, preferring(prefer)).unwrap().best.journey);
        prop_assert!(likely.likely_day <= fastest.likely_day && fastest.arrival_day <= likely.arrival_day);
    }

    #[test]
    fn the_likely_day_is_the_middle_of_the_full_odds(game in select(games().collect::<Vec<_>>()), miles in 10..60, land in select(vec!["forest", "hills", "road"])) {
        let (context, legs) = (on_the_demo(game, "2 human"), [format!("{miles}mi {land}")]);
        let likely = context.trip(&Orders::default(), &legs).unwrap().likely_day.unwrap();
        let question = ForecastQuestion { trials: Some(1000), seed: Some(9), ..<_>::default() };
        let odds = context.forecast(&Orders::default(), Going::Trip(&legs), &question, |it| it.run()).unwrap().odds.unwrap();
        let before = |day: u32| odds.arrival_day.range(..day).map(|(_, chance)| chance).sum::<f64>();
        prop_assert!(before(likely) < 0.6 && before(likely + 1) > 0.4, "day {likely} of {odds:?}");
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn more_freedom_never_arrives_later(
        game in select(games().collect::<Vec<_>>()),
        ends in two_places(),
        hours in select(vec![None, Some(6)]),
        start in select(vec![None, Some("2027-11-28"), Some("2028-02-20")]),
        avoid in select(vec!["marsh", "trail", "Tollbridge"]),
    ) {
        let context = on_the_demo(game, "2 human");
        let orders = Orders { hours: hours.map(|it| Time::HOUR.times(it)), start: start.map(Into::into), ..<_>::default() };
        let bound = Ways { avoid: vec![avoid.into()], ..preferring(Prefer::Fastest) };
        let free = Ways { avoid: Vec::new(), ..bound.clone() };
        let hiring = Ways { hire: true, ..free.clone() };
        let days = [bound, free, hiring.clone(), Ways { secrets: true, ..hiring }]
            .map(|ways| route(&context, &orders, ends, ways).map_or(u32::MAX, |it| it.best.journey.arrival_day));
        prop_assert!(days.is_sorted_by(|less, more| more <= less), "{days:?}");
    }
}
