//! Journeys by a map's own times, through its lands and over its heights.

use serde_json::{Value, json};
use wayfare::ask::{Context, Course, ReachQuestion, RouteQuestion, TableQuestion};
use wayfare::journey::Orders;
use wayfare::map::Map;
use wayfare::{Result, rules};
use wayfare_report::{ProfileChart, Style, day_event};

use crate::table::{context, setup};

fn map(text: &str) -> Map {
    wayfare_formats::open("map", text.as_bytes(), &wayfare_formats::alone).expect("the map opens").map
}

fn asked(game: &str, party: &str, text: &str) -> Context {
    context(&setup(game, party)).on(&map(text))
}

fn question(from: &str, to: &str, ways: Value) -> RouteQuestion {
    serde_json::from_value(json!({ "from": from, "to": to, "ways": ways })).expect("the question is sound")
}

fn route(text: &str, from: &str, to: &str, ways: Value) -> Result<Course> {
    Ok(asked("5e", "human", text).route(&Orders::default(), &question(from, to, ways))?.best)
}

fn hours(text: &str, from: &str, to: &str) -> f64 {
    let elapsed =
        route(text, from, to, json!({ "hire": true })).expect("there is a way").journey.elapsed_hours;
    (elapsed.hours() * 1e3).round() / 1e3
}

fn events(course: &Course) -> String {
    let events = course.journey.days.iter().flat_map(|day| &day.events);
    events.map(|event| day_event(event, Style::default())).collect::<Vec<_>>().join("; ")
}

#[test]
fn days_include_their_nights_and_hours_are_time_under_way() {
    let list = "From,To,Time\nA,B,5 days\nB,C,3 hours\nC,D,12 hours\nD,E,half a day\nE,F,1 hour";
    assert_eq!(hours(list, "A", "C"), 123.0);
    assert_eq!(hours(list, "C", "A"), 123.0);
    // Eight hours, a night, and four more.
    assert_eq!(hours(list, "C", "D"), 28.0);
    // Half a day ends at 20:00, so the last hour waits for the morning.
    assert_eq!([hours(list, "D", "E"), hours(list, "D", "F")], [12.0, 25.0]);
    assert_eq!(hours("From,To,Hours,Way\nA,B,30,sea", "A", "B"), 30.0);
}

#[test]
fn a_stated_time_holds_for_every_party_in_every_game_and_never_goes_astray() {
    let list = "From,To,Miles,Days,Terrain\nA,B,37,2.5,swamp\nB,C,500,1,moor";
    for game in rules::games() {
        for party in ["human", "dwarf, elf on pony"] {
            let route =
                asked(game, party, list).route(&Orders::default(), &question("A", "C", json!({}))).unwrap();
            let journey = route.best.journey;
            let told = (journey.elapsed_hours.hours().round(), journey.miles.miles(), journey.likely_day);
            assert_eq!((told, route.proven_best), ((84.0, 537.0, Some(4)), true), "{game}: {party}");
        }
    }
}

#[test]
fn the_search_weighs_nights_against_hours_under_way() {
    // Twenty hours on foot take two nights, and so longer than two days.
    let list = "From,To,Time\nA,Z,20 hours\nA,B,1 day\nB,Z,1 day";
    assert_eq!(hours(list, "A", "Z"), 48.0);
    assert_eq!(hours(&list.replace("20 hours", "16 hours"), "A", "Z"), 32.0);
    let context = asked("5e", "human", list);
    let reach = ReachQuestion { from: "A".into(), days: 1, ways: <_>::default() };
    let reach = serde_json::to_value(context.reach(&Orders::default(), &reach).unwrap()).unwrap();
    assert_eq!(reach["cells"], 2);
}

#[test]
fn a_boats_time_is_not_that_of_walking_the_bank() {
    let list = "From,To,Miles,Hours,Way\nA,B,24,2,river";
    assert_eq!(hours(list, "A", "B"), 2.0);
    assert_eq!(route(list, "A", "B", json!({})).unwrap().journey.elapsed_hours.hours(), 8.0);
    assert!(route("From,To,Hours,Way\nA,B,2,river", "A", "B", json!({})).is_err());
}

const KEY: &str = "Hex,Terrain,Region,Town,Height\n0101,grassland,Vale,Ashby,100\n0102,grassland,Marches,,900\n\
    0103,grassland,Vale,Brill,400\n0104,grassland,,,\n0105,grassland,Deep (secret),Crewe,600\n0201,grassland,Vale\n0202,grassland,Vale";

#[test]
fn a_route_tells_its_lands_and_keeps_the_secret_ones() {
    let open = route(KEY, "Ashby", "Crewe", json!({})).unwrap();
    assert_eq!(open.regions, ["Vale", "Marches", "Vale"]);
    assert_eq!(events(&open), "enter Marches; enter Vale; reach Brill; leave Vale; reach Crewe");
    let secrets = question("Ashby", "Crewe", json!({ "secrets": true }));
    let context = asked("5e", "human", KEY);
    let whole = context.route(&Orders::default(), &secrets).unwrap().best;
    assert!(whole.regions[3] == "Deep" && events(&whole).contains("enter Deep (secret)"));
    let handed = context.players_route(&Orders::default(), &secrets).unwrap().answer.best;
    assert_eq!((&handed.regions, events(&handed)), (&open.regions, events(&open)));
}

#[test]
fn an_avoided_land_is_never_entered_but_may_be_left() {
    let round = route(KEY, "Ashby", "Brill", json!({ "avoid": ["marches"] })).unwrap();
    assert_eq!((round.journey.miles.miles(), round.regions), (18.0, vec!["Vale".to_owned()]));
    let out = route(KEY, "Ashby", "Crewe", json!({ "avoid": ["Vale"] })).unwrap();
    assert_eq!(out.path, ["0101", "0201", "0202", "0103", "0104", "0105"]);
    let refusal = route(KEY, "Crewe", "Brill", json!({ "avoid": ["Vale"] })).unwrap_err();
    assert_eq!(refusal.to_string(), "Brill is in Vale, which the party is to avoid");
}

#[test]
fn a_portal_crosses_borders_and_can_be_avoided() {
    let text = "[key]\nm = 'moor'\n[grid]\nrows = 'mmmmm'\n[[line]]\nkind = 'portal'\nthrough = ['0101', '0501']\n\
        [[region]]\nname = 'Vale'\ncells = ['0501']";
    let through = route(text, "0101", "0501", json!({})).unwrap();
    assert!(through.path.len() == 2 && events(&through).starts_with("enter Vale"));
    assert_eq!(route(text, "0101", "0501", json!({ "avoid": ["portals"] })).unwrap().path.len(), 5);
}

#[test]
fn a_profile_adds_up_the_heights_that_are_known() {
    let course = route(KEY, "Ashby", "Crewe", json!({})).unwrap();
    let profile = course.profile.as_ref().unwrap();
    assert_eq!((profile.ascent, profile.descent, profile.highest.index), (1000, 500, 1));
    let chart = ProfileChart::new(&course, Style::default()).unwrap();
    assert_eq!(
        chart.summary,
        "The way climbs 1000 ft and falls 500 ft. It tops out at 900 ft, after 6 miles."
    );
    let points: Vec<_> = chart.points.iter().map(|point| [point.x, point.y]).collect();
    assert_eq!(points, [[0.0, 0.1], [0.25, 0.9], [0.5, 0.4], [1.0, 0.6]]);
}

#[test]
fn a_table_takes_all_capitals_and_tells_twins_by_their_lands() {
    let key = "Hex,Terrain,Region,Name,Type\n0101,moor,Vale,Holt,capital\n0102,moor,Vale,Ashby,town\n0103,moor,Marches,Holt,capital";
    let table = |places: Value| {
        let question: TableQuestion = serde_json::from_value(json!({ "places": places })).unwrap();
        asked("5e", "human", key).table(&Orders::default(), &question).map(|table| table.places.join(", "))
    };
    assert_eq!(table(json!(["capitals", "Ashby"])).unwrap(), "Holt in Vale, Holt in Marches, Ashby");
    assert_eq!(table(json!(["ports"])).unwrap_err().to_string(), "the map has no ports");
}
