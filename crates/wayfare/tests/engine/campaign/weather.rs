//! Weather, height and danger that belong to the place.

use itertools::Itertools;
use wayfare::ask::{ForecastQuestion, Going, RouteQuestion};
use wayfare::journey::Orders;

use super::*;
use crate::table::{context, setup};

/// A road south from the ice to the equator, with a sea beside it. Each row is 15° of latitude.
fn world(more: &str) -> Map {
    let text = format!(
        r#"wayfare-map = 1
scale = "48 mi"
key = {{ g = "grassland", s = "sea" }}
grid = {{ tiling = "squares", rows = """{}""" }}
place = [{{ name = "Rime", at = "0101", port = true }}, {{ name = "Mid", at = "0103" }}, {{ name = "Palm", at = "0106", port = true }}]
line = [{{ kind = "road", through = ["0101", "0106"] }}]
{more}"#,
        "g s s\n".repeat(6)
    );
    MapFile::parse(&Source::new("world.toml", text)).unwrap().build().unwrap()
}

const LATITUDES: &str = "[geography]\nlatitude = [82.5, -7.5]\n";

/// The word, °F and inches of snow of each of many days spent in one place.
fn days_at(map: &Map, mut beginning: Value, at: &str) -> Vec<(String, i64, i64)> {
    beginning["at"] = at.into();
    let days = Game::new(map, "ose", "human", beginning).campaign.ahead(90).unwrap();
    let facts = days.into_iter().filter_map(|day| match day.weather? {
        Phrase::Weather { word, fahrenheit, snow_inches, .. } => Some((word, fahrenheit, snow_inches)),
        _ => None,
    });
    facts.collect()
}

fn winter() -> Value {
    json!({ "seed": 2, "orders": { "season": "winter" } })
}

fn mean_degrees(days: &[(String, i64, i64)]) -> i64 {
    days.iter().map(|day| day.1).sum::<i64>() / days.len() as i64
}

#[test]
fn snow_lies_in_the_north_and_never_at_the_equator() {
    let map = world(LATITUDES);
    let [rime, mid, palm] = ["Rime", "Mid", "Palm"].map(|at| days_at(&map, winter(), at));
    assert!(rime.iter().all(|day| day.2 > 0) && palm.iter().all(|day| day.2 == 0 && day.1 >= 70));
    assert!(mean_degrees(&rime) < 0 && (25..45).contains(&mean_degrees(&mid)));
}

#[test]
fn a_cells_own_temperature_and_rain_count() {
    let figures = format!("temperatures = '{}'\nrainfall = '2 {}'", "70 ".repeat(18), "110 ".repeat(17));
    let map = world(&format!("[geography]\nlatitude = [0, 0]\n{figures}"));
    let summer = json!({ "orders": { "season": "summer" } });
    let [dry, wet] = ["Rime", "Mid"].map(|at| days_at(&map, summer.clone(), at));
    let rainy = |days: &[(String, i64, i64)]| days.iter().filter(|day| day.0 == "rain").count();
    assert!(rainy(&dry) < 5 && rainy(&wet) > 45 && (70..80).contains(&mean_degrees(&wet)));
}

#[test]
fn a_named_climate_wins_over_a_regions_and_that_over_the_maps() {
    let map =
        world(&format!("{LATITUDES}[[region]]\nname = 'Oasis'\ncells = ['0101']\nclimate = 'Tropical'"));
    assert!(mean_degrees(&days_at(&map, winter(), "Rime")) > 70);
    let mut named = winter();
    named["climate"] = json!(wayfare::weather::Climate::bundled("arctic").unwrap());
    assert!(mean_degrees(&days_at(&map, named, "Rime")) < 0);
}

#[test]
fn it_is_colder_up_high() {
    let map = world("[height]\nMid = 13000");
    let [low, high] = ["Rime", "Mid"].map(|at| mean_degrees(&days_at(&map, winter(), at)));
    assert!((33..=37).contains(&(low - high)), "{low} {high}");
}

#[test]
fn no_snow_lies_on_a_deck_and_the_weather_warms_on_the_way_south() {
    let mut beginning = winter();
    (beginning["at"], beginning["ways"]) = ("Rime".into(), json!({ "hire": true }));
    let mut game = Game::new(&world(LATITUDES), "realms", "human", beginning);
    let mut seen = Vec::new();
    while let Status {
        afloat: true,
        weather: Some(Phrase::Weather { fahrenheit, snow_inches, .. }),
        heading: Some(_),
        ..
    } = game.go("Palm", json!({ "hours": 11 }))
    {
        assert_eq!(snow_inches, 0);
        seen.push(fahrenheit);
    }
    assert!(seen[0] < 20 && seen[seen.len() - 1] > 65, "{seen:?}");
}

#[test]
fn the_odds_agree_with_play_through_changing_climates_heights_and_winds() {
    let map = world(&format!("{LATITUDES}[height]\nMid = 11000"));
    for (game, hire) in wayfare::rules::games().cartesian_product([false, true]) {
        let beginning = |seed: u64| json!({ "at": "Palm", "seed": seed, "orders": { "season": "summer" }, "ways": { "hire": hire } });
        let route = RouteQuestion {
            from: "Palm".into(),
            to: "Rime".into(),
            ways: serde_json::from_value(json!({ "hire": hire })).unwrap(),
            ..<_>::default()
        };
        let orders: Orders = serde_json::from_value(json!({ "season": "summer" })).unwrap();
        let context = context(&setup(game, "human")).with_map(map.clone());
        for seed in 0..2 {
            let question = ForecastQuestion { trials: Some(1), seed: Some(seed), ..<_>::default() };
            let roll = |trials: &wayfare::journey::Trials| {
                assert_eq!(trials.runner().run(0..12), trials.run_plainly(0..12), "{game}");
                trials.run()
            };
            let odds =
                context.forecast(&orders, Going::Route(&route), &question, roll).unwrap().odds.unwrap();
            let mut played = Game::new(&map, game, "human", beginning(seed));
            let mut steps = (0..200).map(|_| played.go("Rime", json!({ "hours": 31 })));
            let arrived = steps.find(|status| status.heading.is_none()).map(|status| status.day);
            assert_eq!(arrived, odds.arrival_day.keys().next().copied(), "{game}, {hire}, {seed}");
        }
    }
}

#[test]
fn a_route_is_slowed_by_height_and_goes_round_it() {
    let map = |width: usize| {
        let text = format!(
            "wayfare-map = 1\nscale = '12 mi'\nkey = {{ g = 'grassland' }}\ngrid = {{ tiling = 'squares', rows = '''{}''' }}\n[height]\n0102 = 12000\n0103 = 12000",
            ("g ".repeat(width) + "\n").repeat(4)
        );
        MapFile::parse(&Source::new("pass.toml", text)).unwrap().build().unwrap()
    };
    let question = RouteQuestion { from: "0101".into(), to: "0104".into(), ..<_>::default() };
    let plan = |width| {
        context(&setup("5e", "human"))
            .with_map(map(width))
            .route(&Orders::default(), &question)
            .unwrap()
            .best
            .journey
    };
    let (over, round) = (plan(1), plan(2));
    assert_eq!((over.miles.miles(), over.arrival_day), (36.0, 3));
    assert_eq!((round.miles.miles().round(), round.arrival_day), (46.0, 2));
}

#[test]
fn a_regions_danger_sets_the_chance_of_an_encounter() {
    let met = |danger: &str| {
        let map = world(&format!("[[region]]\nname = 'Moor'\ncells = ['0102']\ndanger = '{danger}'"));
        let mut game = Game::new(&map, "realms", "human", json!({ "at": "0102" }));
        game.play(json!({ "rest": { "days": 300 } }));
        game.told(Kind::Encounter).len()
    };
    let counts = ["safe", "ordinary", "dangerous", "deadly"].map(met);
    assert!(
        counts[0] == 0 && counts.iter().zip([0, 50, 100, 150]).all(|(count, mean)| count.abs_diff(mean) < 25),
        "{counts:?}"
    );
}

#[test]
fn a_day_of_cold_stops_the_party_once_and_is_told_in_brief() {
    let beginning = json!({ "at": "Mid", "orders": { "with": "temperature=-40F" } });
    let mut game = Game::new(&world(""), "wsg", "human", beginning);
    let first = game.go("Palm", Value::Null);
    assert!(first.day == 1 && first.time.as_str() < "10:00");
    assert!((0..3).any(|_| game.go("Palm", Value::Null).day > 1));
    let told = game.told(Kind::Roll).into_iter().filter(|(day, _)| *day == 1).collect_vec();
    assert!(told.len() == 1 && told[0].1.contains("times"), "{told:?}");
}
