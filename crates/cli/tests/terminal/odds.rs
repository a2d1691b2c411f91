//! Odds and chases, where they need a map or every core.

use serde_json::{Value, json};
use wayfare::ask::{Context, ForecastQuestion, Going, Setup};
use wayfare::journey::Orders;
use wayfare::rules::Rules;

use crate::folder::Folder;

/// A straight road from A to D, and a side road to C.
const ROADS: &str =
    "from,to,distance,way\nA,B,18,road\nB,C,18,road\nC,D,36,road\nKeep,C,6,road\nFar,A,200,road\n";

/// The day, the time and the miles of a catch, and whether the party was cut off.
fn caught(chase: &str) -> Value {
    let line = format!("route A D --map roads.csv --json {chase}");
    let answer = Folder::new().with("roads.csv", ROADS).answer(&line);
    match &serde_json::from_str::<Value>(&answer).expect("JSON")["caught"] {
        Value::Null => Value::Null,
        it => json!([it["day"], it["time"], it["miles"].as_f64().map(f64::round), it["cut_off"]]),
    }
}

#[test]
fn pursuers_from_elsewhere_take_the_earliest_interception() {
    // Head on, they share the 42 miles between them.
    assert_eq!(caught("--chased-by human --chased-from Keep --lead 0h"), json!([1, "15:00", 21.0, true]));
    // A day later there are 18 miles to share.
    assert_eq!(caught("--chased-by human --chased-from Keep"), json!([2, "11:00", 33.0, true]));
    assert_eq!(caught("--chased-by human --chased-from Far"), Value::Null);
}

#[test]
fn starting_where_the_party_did_is_as_good_as_following_it() {
    let following = caught("--party dwarf --chased-by human");
    assert_eq!(following, json!([3, "16:00", 48.0, false]));
    assert_eq!(caught("--party dwarf --chased-by human --chased-from A"), following);
}

#[test]
fn every_core_together_rolls_what_one_thread_does() {
    let answer = Folder::new().answer("trip '30mi hills' --rules wsg --trials 750 --seed 9 --json");
    let question = ForecastQuestion { trials: Some(750), seed: Some(9), ..ForecastQuestion::default() };
    let (setup, legs) = (Setup::new(Rules::game("wsg").expect("a game")), ["30mi hills".to_owned()]);
    let alone = Context::new(setup)
        .forecast(&Orders::default(), Going::Trip(&legs), &question, |trials| trials.run());
    let alone = alone.expect("a journey").odds.expect("odds");
    assert!(alone.arrival_day.len() > 1);
    assert_eq!(serde_json::from_str::<Value>(&answer).expect("JSON")["odds"], json!(alone));
}
