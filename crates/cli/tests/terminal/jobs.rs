//! What game masters ask in the course of whole jobs.

use serde_json::Value;

use crate::folder::Folder;

/// The answer on one line.
fn says(line: &str) -> String {
    Folder::new().answer(line).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn json(line: &str) -> Value {
    serde_json::from_str(&Folder::new().answer(&format!("{line} --json"))).expect("JSON")
}

fn expedition(legs: &str, food: &str) -> Value {
    let party = format!("2 human with 20 lb, human with 60 lb, mule with 420 lb and {food} lb of food");
    json(&format!("trip {legs} --rules wsg --party '{party}'"))
}

const OUT: &str = "'30mi normal' '36mi rugged' '9mi very rugged'";

#[test]
fn what_to_pack_is_enough_though_it_slows_the_mule() {
    let legs = format!("{OUT} back");
    let short = expedition(&legs, "100");
    assert!(short["supplies"][0]["runs_out_day"].is_number());
    let enough = expedition(&legs, &short["pack"][0]["amount"].to_string());
    assert!(enough["arrival_day"].as_u64() > short["arrival_day"].as_u64());
    assert_eq!(enough["supplies"][0]["runs_out_day"], Value::Null);
}

#[test]
fn a_party_is_told_when_it_cannot_carry_enough() {
    assert!(
        says("trip 3000mi --rules wsg --party 'human with 10 lb of food'")
            .contains("more than the party can carry")
    );
}

#[test]
fn back_is_the_way_home_against_the_current() {
    let typed = format!("{OUT} '9mi very rugged' '36mi rugged' '30mi normal'");
    assert_eq!(expedition(&format!("{OUT} back"), "100"), expedition(&typed, "100"));
    let out =
        "'50mi road town' '1d wait' '40mi river downstream towed by keelboat' --party 'human with 9 lb food'";
    let home = "'40mi river upstream towed by keelboat town' '50mi road'";
    assert_eq!(json(&format!("trip {out} back")), json(&format!("trip {out} {home}")));
    assert!(Folder::new().complaint(2, "trip back").contains("needs a way out"));
}

#[test]
fn a_list_keeps_its_supplies_when_it_becomes_a_file() {
    let (folder, list) = (Folder::new(), "'2 human, mule with 90 lb of food and 8 gallons of water'");
    folder.answer(&format!("party new --from {list}"));
    let trip = |party| folder.answer(&format!("trip 100mi --party {party}"));
    assert_eq!(trip("party.toml"), trip(list));
    assert!(trip(list).contains("of the 90 lb carried"));
}

#[test]
fn the_quickest_way_is_not_offered_as_the_best_if_it_is_easily_lost() {
    let ways = "trip '60mi road' '30mi hill trail' '20mi forest' or '150mi road' --party '3 humans, dwarf' --rules srd35";
    assert!(
        says(ways).starts_with("Way 2 usually arrives first, but way 1 is quicker if every roll goes well.")
    );
    assert!(says("trip '20mi road' or '30mi road'").starts_with("Way 1 is the quickest. "));
}

#[test]
fn a_catch_is_told_before_a_deadline_that_it_spoils() {
    let race = "route Thornwick Ammermouth --party '3 humans, dwarf' --chased-by '6 humans on horses'";
    let answer = says(&format!("{race} --by 5 --trials 50"));
    assert!(answer.starts_with("The pursuers catch up on day 3"), "{answer}");
    assert!(answer.contains("If nobody stops you, you can arrive by day 5"));
    assert!(answer.contains("With hired passage, you need no haste."));
    let folder = Folder::new();
    folder.answer(&format!("{race} --draw race.svg"));
    assert!(
        std::fs::read_to_string(folder.path().join("race.svg")).expect("drawn").contains("Caught on day 3")
    );
}

#[test]
fn a_sea_lane_is_named_so_that_it_can_be_avoided() {
    let map = "wayfare-map = 1\nkey = { g = 'grassland', s = 'sea' }\n[grid]\nrows = 'gssg'\n\
        [[place]]\nname = 'Old Quay'\nat = '0101'\nport = true\n[[place]]\nname = 'Z'\nat = '0401'\nport = true\n\
        [[line]]\nkind = 'sea-lane'\nname = 'The Run'\nthrough = ['0101', '0201', '0301', '0401']\n";
    let (folder, route) = (Folder::new().with("sea.toml", map), "route quay Z --map sea.toml --hire");
    assert!(folder.answer(route).replace('\n', " ").contains("by sailing ship along the Run"));
    folder.complaint(1, &format!("{route} --avoid sea-lane"));
}

#[test]
fn a_wait_that_begins_a_day_is_told_first() {
    assert!(says("trip '2h wait' '3mi road'").contains("wait 2 hours; by road through grassland"));
    assert!(says("trip '3mi road' '2h wait'").contains("through grassland; wait 2 hours"));
}
