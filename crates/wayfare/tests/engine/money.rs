//! What journeys cost, against the books' price lists and sums worked by hand.

#![expect(clippy::unwrap_used, reason = "a test that cannot be set up has failed")]

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use wayfare::Source;
use wayfare::ask::{ForecastQuestion, Going, RouteQuestion, Ways};
use wayfare::journey::Orders;
use wayfare::map::Map;
use wayfare::money::{Cost, Money};
use wayfare::rules::games;
use wayfare_formats::MapFile;
use wayfare_report::{CostText, Style};

use crate::table::{context, setup, trip, try_setup};

fn living(living: &str) -> Orders {
    Orders { living: Some(living.to_owned()), ..Orders::default() }
}

fn cost(game: &str, party: &str, way_of_living: &str, legs: &[&str]) -> Cost {
    trip(&setup(game, party), &living(way_of_living), legs).cost
}

/// The price of each thing, with a star if it is a stand-in.
fn prices(cost: &Cost) -> Vec<String> {
    let price = |item: &wayfare::money::CostItem| {
        format!("{}{}", cost.coins.spell(item.amount), if item.stand_in { "*" } else { "" })
    };
    cost.items.iter().map(price).collect()
}

/// Three towns a day apart on a priced road, a secret land that takes a toll, and a fourth town over the sea.
pub fn tolled() -> Map {
    let text = r#"wayfare-map = 1
scale = "12 mi"
key = { g = "grassland", s = "sea" }
grid = { rows = "g\ng\ng\ng\ng\ns\ns\ng" }
place = [
  { name = "Ashby", at = "0101", kind = "town" },
  { name = "Brill", at = "0103", kind = "town", toll = "1 sp", inn = "3 gp" },
  { name = "Crewe", at = "0105", kind = "town", port = true },
  { name = "Dale", at = "0108", kind = "town", port = true },
]
line = [{ kind = "road", name = "King's Road", through = ["0101", "0105"], toll = "1 gp" }]
region = [{ name = "The Marches", cells = ["0104", "0105"], toll = "5 sp", secret = true }]"#;
    MapFile::parse(&Source::new("tolled.toml", text)).unwrap().build().unwrap()
}

fn route_cost(game: &str, party: &str, orders: &Orders, [from, to]: [&str; 2]) -> Cost {
    let ways = Ways { hire: true, ..Ways::default() };
    let question = RouteQuestion { from: from.into(), to: to.into(), ways, ..RouteQuestion::default() };
    context(&setup(game, party)).with_map(tolled()).route(orders, &question).unwrap().best.journey.cost
}

#[test]
fn coins_cell_by_cell() {
    for (game, worth) in [
        ("wsg", [5.0, 0.5, 0.05, 0.005]),
        ("ose", [5.0, 0.5, 0.1, 0.01]),
        ("srd35", [10.0, 0.5, 0.1, 0.01]),
        ("5e", [10.0, 0.5, 0.1, 0.01]),
        ("5e-2024", [10.0, 0.5, 0.1, 0.01]),
        ("pf2e", [10.0, 0.5, 0.1, 0.01]),
    ] {
        let toll = |coin| cost(game, "human", "none", &[&format!("1mi road toll=1{coin}")]).total.gold();
        assert_eq!(["pp", "ep", "sp", "cp"].map(toll), worth, "{game}");
    }
    assert_eq!(prices(&cost("wsg", "human", "none", &["1mi road toll=0.755gp"])), ["15 sp 1 cp"]);
}

#[test]
fn fares_and_tolls_cell_by_cell() {
    let legs = [
        "10mi sea by sailing-ship",
        "10mi lake by keelboat",
        "10mi road by carriage",
        "10mi road by wagon tollgate",
    ];
    for (game, each) in [
        ("srd35", ["1 gp", "1 gp", "3 sp", "3 sp", "1 cp"]),
        ("5e", ["1 gp", "1 gp", "3 sp", "3 sp", "1 cp"]),
        ("pf2e", ["1 sp 2 cp", "8 cp", "4 sp", "6 cp", "1 cp"]),
        ("5e-2024", ["1 gp*", "1 gp*", "3 sp*", "3 sp*", "1 cp*"]),
        ("ose", ["1 gp*", "1 gp*", "3 sp*", "3 sp*", "1 cp*"]),
        ("realms", ["1 gp*", "1 gp*", "3 sp*", "3 sp*", "1 cp*"]),
        ("wsg", ["10 sp*", "10 sp*", "3 sp*", "3 sp*", "1 cp*"]),
    ] {
        assert_eq!(prices(&cost(game, "human", "none", &legs)), each, "{game}");
    }
    for (party, gold) in
        [("human, mule", 30.0), ("human on pony", 20.0), ("human, familiar", 10.0), ("cart, mule", 40.0)]
    {
        assert_eq!(
            cost("srd35", party, "none", &["100mi sea by sailing-ship"]).fares.gold(),
            gold,
            "{party}"
        );
    }
    assert_eq!(cost("5e", "2 human", "none", &["100mi sea by sailing-ship fare=3gp"]).total.gold(), 6.0);
    assert_eq!(cost("5e", "human in sailing-ship", "none", &["100mi sea"]).total, Money::ZERO);
    assert_eq!(cost("5e", "2 riders", "none", &["9mi road toll=2sp fords=2", "back"]).total.gold(), 0.8);
}

#[test]
fn inns_cell_by_cell() {
    let rows = [
        ("srd35", "poor 2 sp,1 sp; modest 5 sp,3 sp; wealthy 2 gp,5 sp"),
        (
            "5e",
            "squalid 7 cp,3 cp; poor 1 sp,6 cp; modest 5 sp,3 sp; comfortable 8 sp,5 sp; wealthy 2 gp,8 sp; aristocratic 4 gp,2 gp",
        ),
        (
            "5e-2024",
            "squalid 7 cp,3 cp; poor 1 sp,6 cp; modest 5 sp,3 sp; comfortable 8 sp,6 sp; wealthy 2 gp,9 sp; aristocratic 4 gp,1 gp 8 sp",
        ),
        ("pf2e", "poor 3 cp,3 cp; modest 1 sp,9 cp; wealthy 8 sp,3 gp; aristocratic 10 gp,3 gp"),
        ("wsg", "poor 2 sp*,1 sp*; modest 5 sp*,3 sp; wealthy 2 gp*,3 gp"),
    ];
    let legs = ["1mi road town", "1 night wait", "1mi road"];
    for (game, grades) in rows {
        for (grade, wanted) in grades.split("; ").filter_map(|grade| grade.split_once(' ')) {
            assert_eq!(prices(&cost(game, "human", grade, &legs))[..2].join(","), wanted, "{game}, {grade}");
        }
    }
    for (game, stabling) in
        [("srd35", "5 sp"), ("5e", "5 sp"), ("5e-2024", "5 sp"), ("pf2e", "2 cp"), ("ose", "5 sp*")]
    {
        assert_eq!(prices(&cost(game, "mule", "modest", &legs)), [stabling], "{game}");
    }
    assert_eq!(cost("pf2e", "3 human", "wealthy", &legs).lodging.gold(), 1.6);
}

#[test]
fn a_week_of_supplies_and_wages_cell_by_cell() {
    for (game, each) in [
        ("wsg", ["7 sp", "1 gp 15 sp", "9 gp", "7 sp"]),
        ("srd35", ["7 sp", "2 gp 1 sp", "10 gp 5 sp", "3 sp 5 cp"]),
        ("5e", ["1 gp 4 sp", "14 gp", "10 gp 5 sp", "3 sp 5 cp"]),
        ("5e-2024", ["1 gp 4 sp", "14 gp", "10 gp 5 sp", "3 sp 5 cp"]),
        ("ose", ["7 sp*", "2 gp 1 sp*", "15 gp", "3 sp 5 cp*"]),
        ("pf2e", ["7 sp", "3 gp 5 sp", "1 gp 2 sp", "1 cp"]),
    ] {
        let legs = ["6 nights wait sandy-desert", "1mi sandy-desert"];
        assert_eq!(prices(&cost(game, "fighter, porter, guide, mule", "modest", &legs)), each, "{game}");
    }
    let own = "member = [{ hireling = 'skilled', wage = '7 sp' }, { wage = 1 }, { hireling = 'no' }]";
    assert_eq!(cost("5e", own, "none", &["30mi road"]).total.gold(), 3.4);
}

#[test]
fn only_nights_that_are_spent_in_a_settlement_are_paid_for() {
    let lodging = |legs: &[&str]| cost("5e", "human", "modest", legs).lodging.gold();
    assert_eq!(lodging(&["24mi road town"]), 0.0);
    assert_eq!(lodging(&["12mi road town", "24mi road"]), 0.0);
    assert_eq!(lodging(&["24mi road town", "24mi road"]), 0.5);
    assert_eq!(lodging(&["24mi road", "3 nights wait town", "1mi road"]), 1.5);
    // The ship docks as the next day begins.
    assert_eq!(lodging(&["48mi sea by sailing-ship town", "12mi road"]), 0.0);
}

#[test]
fn a_map_charges_its_own_prices_and_keeps_its_secrets() {
    let cost = route_cost("5e", "2 human", &Orders::default(), ["Ashby", "Dale"]);
    let text = CostText::new(&cost, false, Style::default()).unwrap();
    let lines: Vec<_> =
        text.steps.iter().map(|it| format!("{}: {} = {}", it.says, it.working, it.result)).collect();
    let wanted = [
        "toll for King's Road: 2 people × 1 gp = 2 gp",
        "toll to enter Brill: 2 people × 1 sp = 2 sp",
        "beds, modest: 2 beds × 1 night × 3 gp = 6 gp",
        "meals, modest: 2 people × 1 day × 3 sp = 6 sp",
        "toll: 2 people × 5 sp = 1 gp",
        "passage by sailing ship: 2 berths × 36 miles × 1 sp a mile = 7 gp 2 sp",
    ];
    assert_eq!(lines, wanted);
    assert_eq!(text.sentence(), "It costs 17 gp for fares (7 gp 2 sp), tolls, inns and food.");
    assert_eq!(route_cost("5e", "human", &living("none"), ["Brill", "Ashby"]).total.gold(), 0.5);
}

#[test]
fn house_rules_set_prices_and_coins() {
    let house = "extends = 'realms'\n[prices]\ntold_in = ['sp', 'cp']\ncoins.cp = 240\ncoins.sp = 20\nfares.galley = '2 x 1 cp per 3'";
    let cost = cost(house, "human", "none", &["300mi sea by galley"]);
    assert_eq!(
        (prices(&cost), cost.items[0].house_rule.as_deref()),
        (vec!["16 sp 8 cp".into()], Some("house.toml:6"))
    );
    for (line, says) in [
        ("rations = 'cheap'", "house.toml:3:11: `cheap` is not a price"),
        ("rations = '1 gp per 0'", "is not a count"),
        ("fares.shipp = 1", "did you mean `ship`"),
        ("wages.expert = 1", "unknown hireling"),
        ("coins.sp = 0", "must be from"),
        ("coins.crown = 3", "unknown coin"),
        ("berths.mule = -1", "must be from"),
    ] {
        let refusal =
            try_setup(&format!("extends = '5e'\n[prices]\n{line}"), "human").unwrap_err().to_string();
        assert!(refusal.contains(says), "{line}: {refusal}");
    }
    let refusal =
        context(&setup("srd35", "human")).trip(&living("squalid"), &["1mi"]).unwrap_err().to_string();
    assert!(refusal.contains("none, poor, modest, wealthy"), "{refusal}");
}

#[test]
fn the_odds_price_the_days_that_are_lost() {
    let odds = |leg: &str| {
        let question = ForecastQuestion { odds: true, trials: Some(400), ..ForecastQuestion::default() };
        let (context, legs) = (context(&setup("srd35", "2 human")), [leg.to_owned()]);
        context
            .forecast(&Orders::default(), Going::Trip(&legs), &question, |it| it.run())
            .unwrap()
            .odds
            .unwrap()
    };
    for odds in [odds("48mi road"), odds("12mi forest")] {
        let (cost, days) = (odds.cost.unwrap(), [odds.half_by_day, odds.nine_in_ten_by_day]);
        assert_eq!([cost.half.gp, cost.nine_in_ten.gp], days.map(|day| f64::from(day.unwrap())));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_parts_add_up_and_better_living_costs_more(
        game in select(games().collect::<Vec<_>>()),
        party in select(vec!["human", "3 riders, porter", "dwarf, mule, 2 guards"]),
        to in select(vec!["Brill", "Crewe", "Dale"]),
    ) {
        let costs = ["none", "poor", "modest", "wealthy"].map(|it| route_cost(game, party, &living(it), ["Ashby", to]));
        prop_assert!(costs.is_sorted_by_key(|cost| cost.total));
        for cost in &costs {
            prop_assert_eq!(cost.total, cost.fares + cost.tolls + cost.lodging + cost.supplies + cost.wages);
            prop_assert_eq!(cost.total, cost.coins.rounded(cost.total));
            prop_assert_eq!(cost.fares + cost.tolls + cost.wages, costs[0].total);
        }
    }
}
