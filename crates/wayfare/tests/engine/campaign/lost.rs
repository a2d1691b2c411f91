use serde_json::json;
use wayfare::Source;
use wayfare::campaign::Kind;
use wayfare_formats::MapFile;

use super::{Game, isle};

#[test]
fn a_party_that_woke_up_astray_can_be_given_its_bearings() {
    let mut game = Game::new(&isle(), "5e", "human", json!({ "at": "0802" }));
    let woke =
        game.roll(json!({ "go": { "to": "0812", "span": { "days": 1 } } }), json!([1])).unwrap().status;
    let found = game.play(json!({ "lost": false }));
    assert!(woke.lost && !found.lost && found.game_master.unwrap().believed.is_none());
}

#[test]
fn being_lost_deep_in_a_large_cell_costs_time() {
    let text = "wayfare-map = 1\nscale = '40 mi'\nkey = { j = 'jungle' }\ngrid = { rows = \"j\\nj\" }";
    let map = MapFile::parse(&Source::new("wide.toml", text)).unwrap().build().unwrap();
    let game = Game::new(&map, "5e", "human", json!({ "at": "0101" }));
    let days = json!({ "go": { "to": "0102", "span": { "days": 3 } } });
    let left = |rolls| {
        let mut game = game.clone();
        game.roll(days.clone(), rolls).unwrap();
        let _ = game.roll(json!({ "lost": false }), json!([]));
        game.status().location.miles_to_go.miles().round()
    };
    // A day at sixty degrees to the way leaves the party 35.6 miles from its goal. In the goal's own cell, it only loses time.
    assert_eq!([[20, 20, 20], [1, 20, 20], [20, 20, 1]].map(|rolls| left(json!(rolls))), [4.0, 12.0, 10.0]);
}

#[test]
fn only_the_tables_own_roll_undoes_the_game_masters_losing_the_party() {
    let day = json!({ "go": { "to": "0812", "span": { "days": 1 } } });
    for seed in 0..6 {
        let mut game = Game::new(&isle(), "5e", "human", json!({ "at": "0802", "seed": seed }));
        game.roll(day.clone(), json!([20])).unwrap();
        let on_course = game.clone().roll(day.clone(), json!([20])).unwrap().status;
        game.play(json!({ "lost": true }));
        let passed = game.clone().roll(day.clone(), json!([20])).unwrap().status;
        assert_eq!((passed.lost, passed.location), (false, on_course.location));
        assert!(game.play(day.clone()).lost);
        assert!(game.told(Kind::Routine).iter().all(|(_, text)| !text.contains("keep the way")));
    }
}

#[test]
fn being_lost_costs_time_where_there_is_no_further_step_to_stray_on() {
    let rest = [
        ("", "0102"),
        ("place = [{ name = 'Idol', at = '0102' }]", "0103"),
        ("line = [{ kind = 'road', through = ['0102', '0103'] }]", "0103"),
    ];
    for (more, goal) in rest {
        let text = format!(
            "wayfare-map = 1\nscale = '12 mi'\nkey = {{ j = 'jungle' }}\ngrid = {{ rows = \"j\\nj\\nj\" }}\n{more}"
        );
        let map = MapFile::parse(&Source::new("narrow.toml", text)).unwrap().build().unwrap();
        let mut game = Game::new(&map, "5e", "human", json!({ "at": "0101" }));
        let go = |hours| json!({ "go": { "to": goal, "span": { "hours": hours } } });
        assert_eq!(game.roll(go(6), json!([20])).unwrap().status.miles.miles(), 9.0);
        let on_course = game.clone().roll(go(2), json!([])).unwrap().status.location;
        game.play(json!({ "lost": true }));
        let behind = game.play(go(2)).location;
        assert!(on_course.between.is_none() && behind.miles_to_go.miles() >= 1.5, "{more}: {behind:?}");
    }
}

#[test]
fn anyone_may_notice_being_lost_and_a_new_course_is_tried_at_once() {
    for name in [crate::table::REALMS_GETTING_LOST, "srd35"] {
        let mut game = Game::new(&isle(), name, "3 human", json!({ "at": "0802" }));
        let go = json!({ "go": { "to": "0812", "span": { "hours": 2 } } });
        let status = game.roll(go, json!([14, 18, 19, 17])).unwrap().status;
        let rolls: Vec<_> = game.told(Kind::Roll).into_iter().map(|(_, text)| text).collect();
        let expected = [
            "Survival check to keep the way. Rolled 14, needing 15 or more on d20.",
            "Humans 1 and 2: Survival check to notice being lost. Rolled 18 and 19, needing 19 or more on d20.",
            "Survival check to set a new course. Rolled 17, needing 17 or more on d20.",
        ];
        assert_eq!((rolls, status.lost), (expected.map(String::from).to_vec(), false));
    }
}

#[test]
fn a_party_that_is_often_lost_still_gets_out_of_a_towns_large_cell() {
    let text = "wayfare-map = 1\nscale = '60 mi'\nkey = { f = 'forest' }\ngrid = { rows = \"f\\nf\" }\nplace = [{ name = 'Ashby', at = '0101' }]";
    let map = MapFile::parse(&Source::new("wide.toml", text)).unwrap().build().unwrap();
    let mut game = Game::new(&map, "srd35", "human", json!({ "at": "Ashby" }));
    assert_eq!(game.go("0102", json!({ "days": 60 })).heading, None);
    assert!(game.told(Kind::Place).iter().all(|(_, text)| !text.contains("reaches Ashby")));
}
