//! The words of an answer, and the reasons that it gives.

use proptest::prelude::*;
use proptest::sample::select;
use wayfare::ask::Ways;
use wayfare::journey::Orders;
use wayfare::rules::games;
use wayfare::units::DistanceUnit;
use wayfare_report::{Block, Style};

use super::{PLACES, aloud, config, on_the_demo, route, starting, told, told_trip};

fn telling(orders: &Orders, ends: [&str; 2], ways: Ways) -> String {
    let context = on_the_demo("realms", "human");
    told(&context, &route(&context, orders, ends, ways).unwrap())
}

#[test]
fn directions_go_by_landmarks_roads_and_the_compass() {
    let told = telling(&Orders::default(), ["Thornwick", "Ammermouth"], Ways::default());
    assert!(
        told.contains("Follow the Long Way south-west, and leave it 6 miles south-west of Thornwick (2109).")
    );
    assert!(told.contains("cross the Harrow Beck 10 miles west of Thornwick (2008)"));
    let by_water =
        telling(&Orders::default(), ["Thornwick", "Skerry"], Ways { hire: true, ..Ways::default() });
    assert!(
        by_water.contains("board a boat at Thornwick") && by_water.contains("Ammermouth and board a ship")
    );
    assert!(
        telling(&Orders::default(), ["Thornwick", "hex 1903"], Ways::default())
            .starts_with("You reach hex 1903")
    );
}

#[test]
fn a_closure_that_shapes_the_way_is_named() {
    let told = |date, to| telling(&starting(date), ["Thornwick", to], Ways::default());
    assert!(told("2028-01-10", "Ammermouth").contains("Crowstep Pass is closed in winter, so you go round."));
    assert!(told("2027-11-22", "Ammermouth").contains("Crowstep Pass is closed in winter, from "));
    assert!(
        !told("2027-06-01", "Ammermouth").contains("closed")
            && !told("2028-01-10", "Selhaven").contains("closed")
    );
    let waiting = told("2028-02-15", "Crowstep Pass");
    assert!(
        waiting.contains("so you wait at")
            && !waiting.contains("go round")
            && !waiting.contains("Tollbridge")
    );
}

#[test]
fn a_refusal_names_the_order_that_causes_it() {
    let avoid = ["marsh", "road", "trackless"].map(String::from).to_vec();
    let refused = route(
        &on_the_demo("realms", "human"),
        &Orders::default(),
        ["Thornwick", "Selhaven"],
        Ways { avoid, ..Ways::default() },
    );
    assert!(refused.unwrap_err().to_string().contains("to Selhaven while avoiding road"));
}

#[test]
fn what_befalls_several_is_said_once() {
    let told = told_trip("5e", "3 human with 0 lb of food", &Orders::default(), &["120mi road"]);
    assert!(told.contains("humans 1 to 3 are exhausted (level 1)"), "{told}");
}

#[test]
fn the_arithmetic_is_in_the_chosen_units() {
    let context = on_the_demo("wsg", "human, mule");
    let journey = context.trip(&Orders::default(), &["12mi"]).unwrap();
    let style = Style { unit: DistanceUnit::Km, explain: true, ..Style::default() };
    let told = aloud(&wayfare_report::journey(&journey, &context.setup.rules, style));
    assert!(told.contains("19.3 km a march") && told.contains("12 ÷ 8 = 1.5 mph 2.41 km an hour"), "{told}");
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn an_answer_has_few_notes_and_no_raw_words(
        game in select(games().collect::<Vec<_>>()),
        party in select(vec!["human", "2 human on horse, camel", "human on griffon", "dwarf, canoe"]),
        ends in [select(PLACES.to_vec()), select(PLACES.to_vec())],
        start in select(vec![None, Some("2027-12-20")]),
        hire: bool,
    ) {
        let (context, orders) = (on_the_demo(game, party), Orders { start: start.map(Into::into), ..<_>::default() });
        let Ok(found) = route(&context, &orders, ends, Ways { hire, ..Ways::default() }) else { return Ok(()) };
        let page = wayfare_report::route(&found, &context.setup.rules, Style::default());
        let is_long = |block: &Block| matches!(block, Block::Notes { items } if items.len() > 3);
        prop_assert!(!page.blocks.iter().any(is_long));
        let told = aloud(&page);
        let is_a_label = |word: &str| word.len() == 4 && context.map().unwrap().layout.labelled(word).is_some();
        prop_assert!(!told.split([' ', ',', ';', '.']).any(is_a_label) && !told.contains("sailing-ship"), "{told}");
    }
}
