//! The searches, the odds and play tell of one journey.

use itertools::Itertools;
use serde_json::json;
use wayfare::ask::{
    Context, ForecastQuestion, Going, Prefer, ReachQuestion, RouteQuestion, Setup, TableQuestion, Ways,
};
use wayfare::calendar::Calendar;
use wayfare::campaign::{Beginning, Kind};
use wayfare::journey::{Journey, Odds, Orders, Trials};
use wayfare::rules::games;
use wayfare::units::Time;
use wayfare_formats::{campaign, demo};

use super::{EMBER_MARCHES, Game};
use crate::table::setup;

/// A journey on the demo map, whose pass closes on 1 December.
#[derive(Clone)]
struct Case {
    context: Context,
    orders: Orders,
    question: RouteQuestion,
}

impl Case {
    fn new(rules: &str, party: &str, from: &str, to: &str) -> Self {
        let question = RouteQuestion { from: from.into(), to: to.into(), ..<_>::default() };
        Self {
            context: Context::new(setup(rules, party)).with_map(demo()),
            orders: Orders::default(),
            question,
        }
    }

    /// With a date, and so with rolled weather.
    fn starting(mut self, date: &str) -> Self {
        self.orders.start = Some(date.into());
        self.context.setup = Setup {
            calendar: Some(Calendar::read(&Calendar::bundled("gregorian").unwrap()).unwrap()),
            ..self.context.setup
        };
        self
    }

    fn hiring(mut self) -> Self {
        self.question.ways = Ways { hire: true, ..Ways::default() };
        self
    }

    fn plan(&self) -> Journey {
        self.context.route(&self.orders, &self.question).unwrap().best.journey
    }

    fn odds(&self, trials: u64, seed: u64, check: impl FnOnce(&Trials)) -> Odds {
        let question = ForecastQuestion { trials: Some(trials), seed: Some(seed), ..<_>::default() };
        let roll = |trials: &Trials| {
            check(trials);
            trials.run()
        };
        self.context
            .forecast(&self.orders, Going::Route(&self.question), &question, roll)
            .unwrap()
            .odds
            .unwrap()
    }

    fn campaign(&self, seed: u64) -> Game {
        let RouteQuestion { from, ways, .. } = self.question.clone();
        let beginning =
            Beginning { at: Some(from), seed, orders: self.orders.clone(), ways, ..<_>::default() };
        let (Setup { rules, party, .. }, map) = (&self.context.setup, self.context.map().unwrap());
        Game::open(campaign::begin(rules, party, map, &beginning).unwrap())
    }

    /// The day on which a campaign arrives, if it does, when it is played so many days at a time.
    fn played(&self, seed: u64, days: u32, last_day: u32) -> Option<u32> {
        let mut game = self.campaign(seed);
        let go = json!({ "go": { "to": self.question.to, "span": { "days": days } } });
        while game.status().day <= last_day {
            let status =
                game.campaign.play(&serde_json::from_value(json!({ "command": go })).unwrap()).ok()?.status;
            if status.heading.is_none() {
                return Some(status.day);
            }
        }
        None
    }
}

/// Across trackless forest, to a pass that is about to close, over that pass, and by hired ship.
fn cases(game: &str) -> [Case; 4] {
    [
        Case::new(game, "human, dwarf", "Thornwick", "1903"),
        Case::new(game, "human", "Hart's Well", "Crowstep Pass").starting("2027-11-24"),
        Case::new(game, "human on light-horse", "Thornwick", "Dunmarrow Keep").starting("2027-11-28"),
        Case::new(game, "2 human, mule", "1903", "Skerry").starting("2027-03-10").hiring(),
    ]
}

/// A campaign is trial 0 of its seed, so the odds are the distribution of campaigns.
#[test]
fn a_campaign_arrives_on_the_day_that_its_seeds_trial_does() {
    for game in games().chain([EMBER_MARCHES]) {
        for (case, seed) in cases(game).iter().cartesian_product(0..4) {
            let odds = case.odds(1, seed, |_| {});
            let played = case.played(seed, if seed % 2 == 0 { 1 } else { 200 }, odds.last_day);
            let name = (case.context.setup.rules.name(), &case.question.to, seed);
            assert_eq!(played, odds.arrival_day.keys().next().copied(), "{name:?}");
        }
    }
}

#[test]
fn the_runner_agrees_with_the_simulator_on_a_map() {
    for case in games().chain([EMBER_MARCHES]).flat_map(cases) {
        let name = (case.context.setup.rules.name(), &case.question.to);
        case.odds(30, 7, |trials| assert_eq!(trials.run(), trials.run_plainly(0..30), "{name:?}"));
    }
}

#[test]
fn a_lost_party_finds_its_way_in_believable_time() {
    for game in games() {
        let case = Case::new(game, "human", "Thornwick", "1903");
        let (odds, planned) = (case.odds(100, 1, |_| {}), case.plan().arrival_day);
        assert_eq!(odds.never_arrives, 0.0, "{game}");
        assert!(odds.nine_in_ten_by_day.unwrap() <= 6 * planned, "{game}: {odds:?}");
    }
}

#[test]
fn a_party_that_is_late_for_the_pass_waits_until_spring() {
    let mut case = Case::new("srd35", "human", "Hart's Well", "Crowstep Pass").starting("2027-11-24");
    case.question.ways.prefer = Prefer::Fastest;
    let odds = case.odds(60, 1, |_| {});
    assert!(case.plan().arrival_day < 8 && odds.closed > 0.5);
    assert!(odds.arrival_day.keys().all(|day| !(10..98).contains(day)), "{odds:?}");
}

#[test]
fn reach_and_table_give_the_days_that_routes_do() {
    let places = ["Thornwick", "Ammermouth", "Dunmarrow Keep", "Hart's Well", "Selhaven"].map(String::from);
    for game in games().chain([EMBER_MARCHES]) {
        let case = Case::new(game, "human, dwarf", "Thornwick", "");
        let short_days = Orders { hours: Some(Time::HOUR.times(6)), ..Orders::default() };
        for mut case in
            [case.clone().starting("2027-11-27"), Case { orders: short_days, ..case.clone() }.hiring(), case]
        {
            let (context, orders, ways) =
                (case.context.clone(), case.orders.clone(), case.question.ways.clone());
            let table = context
                .table(&orders, &TableQuestion { places: places.to_vec(), ways: ways.clone() })
                .unwrap();
            let reach =
                context.reach(&orders, &ReachQuestion { from: places[0].clone(), days: 150, ways }).unwrap();
            for (to, passage) in places.iter().zip(&table.journeys[0]).skip(1) {
                case.question.to.clone_from(to);
                let reached = reach.places.iter().find(|place| place.name == *to).map(|place| place.day);
                let days = (passage.map(|it| it.arrival_day), reached);
                let day = Some(case.plan().arrival_day);
                assert_eq!(days, (day, day), "{}, {to}, {orders:?}", context.setup.rules.name());
            }
        }
    }
}

#[test]
fn no_alternative_is_sooner_than_the_best_way_or_crosses_a_closed_pass() {
    for (game, date) in games().cartesian_product(["2027-11-29", "2027-12-10", "2027-06-01"]) {
        let mut case = Case::new(game, "human", "Thornwick", "Dunmarrow Keep").starting(date);
        case.question.alternatives = 3;
        let route = case.context.route(&case.orders, &case.question).unwrap();
        let pass = case.context.map().unwrap().find("Crowstep Pass").unwrap();
        for other in &route.alternatives {
            assert!(other.journey.rank() >= route.best.journey.rank(), "{game}, {date}");
            let crosses_in_winter =
                date == "2027-12-10" && other.cells.contains(&pass) && other.journey.arrival_day < 80;
            assert!(!crosses_in_winter, "{game}");
        }
    }
}

#[test]
fn shorter_days_on_foot_do_not_slow_a_hired_ship() {
    let mut case = Case::new("realms", "human", "Thornwick", "Skerry").hiring();
    let usual = case.plan().arrival_day;
    case.orders.hours = Some(Time::HOUR.times(6));
    assert_eq!(case.plan().arrival_day, usual);
}

#[test]
fn a_hired_boat_is_left_only_at_a_port() {
    let mut game = Case::new("5e", "human", "Thornwick", "Skerry").hiring().campaign(1);
    assert!(game.go("Skerry", json!({ "hours": 5 })).afloat);
    game.go("Hart's Well", json!({ "days": 60 }));
    let map = demo();
    let landings =
        game.told(Kind::Orders).into_iter().filter(|(_, text)| text.contains("ashore")).collect_vec();
    let is_at_a_port = |text: &str| map.named_places().any(|place| place.port && text.contains(&place.name));
    assert!(!landings.is_empty() && landings.iter().all(|(_, text)| is_at_a_port(text)), "{landings:?}");
}
