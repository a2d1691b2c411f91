//! Deadlines, chases and comparisons.

use wayfare::Result;
use wayfare::ask::{Chase, Forecast, ForecastQuestion, Going, Haste, PartyInput, Setup};
use wayfare::calendar::Calendar;
use wayfare::error::ErrorKind;
use wayfare::journey::Orders;
use wayfare::rules;
use wayfare::units::Time;

use crate::table;
use crate::table::context;

fn setup(party: &str) -> Setup {
    let calendar = Calendar::read(&Calendar::bundled("harptos").expect("a file")).ok();
    Setup { calendar, ..table::setup("realms", party) }
}

fn ask(party: &str, orders: &Orders, legs: &[&str], question: &ForecastQuestion) -> Result<Forecast> {
    let legs: Vec<_> = legs.iter().map(|&leg| leg.to_owned()).collect();
    context(&setup(party)).forecast(orders, Going::Trip(&legs), question, |trials| trials.run())
}

fn by(day: &str) -> ForecastQuestion {
    ForecastQuestion { by: Some(day.to_owned()), trials: Some(100), ..ForecastQuestion::default() }
}

fn haste(orders: &Orders, leg: &str, day: &str) -> Result<Haste> {
    Ok(ask("human", orders, &[leg], &by(day))?.deadline.expect("a deadline").added)
}

fn chased(party: &str, legs: &[&str], pursuers: &str, lead_hours: i64) -> Forecast {
    let (pursuers, lead) = (PartyInput::List(pursuers.to_owned()), Time::HOUR.times(lead_hours));
    let chase = Some(Chase { pursuers, lead, from: None, with: String::new(), hours: None, push: false });
    ask(party, &Orders::default(), legs, &ForecastQuestion { chase, ..ForecastQuestion::default() })
        .expect("a chase")
}

fn caught(forecast: Forecast) -> Option<(u32, String, f64)> {
    forecast
        .caught
        .flatten()
        .map(|caught| (caught.day, caught.time.to_string(), caught.miles.miles().round()))
}

#[test]
fn a_deadline_takes_the_mildest_orders_that_meet_it() {
    let none = Orders::default();
    let hustle = Haste { pace: Some("hustle".into()), ..Haste::default() };
    assert_eq!(haste(&none, "48mi road", "2"), Ok(Haste::default()));
    assert_eq!(haste(&none, "54mi road", "day 2"), Ok(hustle.clone()));
    assert_eq!(haste(&none, "30mi road", "1"), Ok(Haste { hours: Some(Time::HOUR.times(9)), ..hustle }));
}

#[test]
fn orders_that_were_given_are_kept() {
    let walking = Orders { with: "walk".into(), ..Orders::default() };
    let nine_hours = Haste { hours: Some(Time::HOUR.times(9)), ..Haste::default() };
    assert_eq!(haste(&walking, "54mi road", "2"), Ok(nine_hours));
}

#[test]
fn a_deadline_can_be_a_date() {
    let dated = Orders { start: Some("30 Flamerule 1491".into()), ..Orders::default() };
    assert_eq!(haste(&dated, "72mi road", "1 Eleasis 1491"), Ok(Haste::default()));
    assert!(haste(&dated, "1mi road", "29 Flamerule 1491").is_err_and(|it| it.kind == ErrorKind::BadInput));
}

#[test]
fn orders_that_would_fell_a_member_meet_no_deadline() {
    let error = haste(&Orders::default(), "500mi road", "5").expect_err("100 miles a day");
    assert_eq!(error.kind, ErrorKind::Impossible);
    assert!(error.problems[0].message.contains("the earliest is day"), "{error:?}");
}

#[test]
fn faster_pursuers_catch_up_where_the_trails_cross() {
    assert_eq!(caught(chased("dwarf", &["100mi road"], "human", 24)), Some((3, "16:00".into(), 48.0)));
    // Four miles are made up at one mile an hour.
    assert_eq!(caught(chased("dwarf", &["100mi road"], "human", 2)), Some((1, "14:00".into(), 12.0)));
}

#[test]
fn pursuers_neither_wait_nor_share_the_partys_pace() {
    let waiting = chased("human", &["12mi road", "2d wait", "12mi road"], "human", 24);
    assert_eq!(caught(waiting), Some((2, "12:00".into(), 12.0)));
    let hustling = chased("human", &["54mi road hustle"], "human", 24);
    assert_eq!(hustling.pursuit.and_then(|it| it.miles_behind).map(|it| it.miles().round()), Some(30.0));
    assert_eq!(hustling.caught, Some(None));
}

#[test]
fn pursuers_who_ride_by_night_find_the_camp() {
    assert_eq!(caught(chased("human", &["100mi road"], "human", 12)), Some((1, "04:00".into(), 24.0)));
}

#[test]
fn a_comparison_has_house_rules_first_and_says_why_a_game_cannot() {
    let house = "extends = 'realms'\n[kinds.strider]\nrole = 'person'\nspeed = 50";
    let setup = table::setup(house, "strider");
    let pace = |words| context(&setup).compare(|game| game.pace(&Orders::default(), words));
    let games = pace("road").expect("a comparison").games;
    assert_eq!(games.len(), 1 + rules::games().count());
    assert_eq!(games[0].answer.as_ref().map(|pace| pace.miles_per_day.miles()), Some(40.0));
    assert!(games[1].cannot.as_ref().is_some_and(|why| why.contains("strider")));
    assert!(pace("raod").is_err_and(|error| error.kind == ErrorKind::BadInput));
    assert!(pace("sea").is_err_and(|error| error.kind == ErrorKind::Impossible));
}
