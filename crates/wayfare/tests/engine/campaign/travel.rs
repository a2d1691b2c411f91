use itertools::Itertools;
use serde_json::json;
use wayfare::ask::{RouteQuestion, Setup, Ways};
use wayfare::campaign::{Audience, Kind};
use wayfare::journey::Orders;
use wayfare::party::Party;
use wayfare::rules::{Rules, games};
use wayfare_formats::demo;
use wayfare_report::play::sentence;

use super::{Game, isle};
use crate::table::context;

#[test]
fn a_party_that_cannot_get_lost_arrives_as_planned() {
    let map = demo();
    let journeys = [
        ("3 human, dwarf", "Ammermouth", false),
        ("human, rowboat", "Selhaven", false),
        ("human", "Skerry", true),
    ];
    for (game, (party, to, hire)) in games().flat_map(|game| journeys.map(|journey| (game, journey))) {
        let setup = Setup { party: Party::list(party), ..Setup::new(Rules::game(game).unwrap()) };
        let ways = Ways { hire, ..Ways::default() };
        let question =
            RouteQuestion { from: "Thornwick".into(), to: to.into(), ways: ways.clone(), ..<_>::default() };
        let orders = Orders { with: "guided".into(), ..Orders::default() };
        let plan = context(&setup).on(&map).route(&orders, &question).unwrap().best.journey;

        let mut played =
            Game::new(&map, game, party, json!({ "at": "Thornwick", "orders": orders, "ways": ways }));
        let end = played.go(to, json!({ "days": 100 }));
        assert_eq!(end.location.place, to);
        assert_eq!((end.day, end.time), (plan.arrival_day, plan.arrival_time.to_string()), "{game}, {to}");
        assert!((end.miles - plan.miles).miles().abs() < 0.001, "{game}, {to}");
    }
}

#[test]
fn how_the_days_are_cut_up_changes_nothing() {
    for (game, seed) in [("wsg", 1), ("realms", 2), ("5e", 3)] {
        let orders = json!({ "hours": 11, "start": "1 Mirtul 1372" });
        let calendar = wayfare::calendar::Calendar::bundled("harptos").unwrap();
        let beginning = json!({ "at": "0602", "seed": seed, "orders": orders, "calendar": calendar });
        let mut whole = Game::new(&isle(), game, "human, dwarf, mule", beginning);
        let mut cut = whole.clone();
        whole.go("0612", json!({ "days": 3 }));
        (0..9).for_each(|_| drop(cut.go("0612", json!({ "hours": 8 }))));
        for kind in [
            Kind::Weather,
            Kind::Roll,
            Kind::Routine,
            Kind::Condition,
            Kind::Encounter,
            Kind::Lost,
            Kind::Night,
        ] {
            // Each command says afresh why the party is waiting.
            let [whole, cut] = [&whole, &cut].map(|game| game.told(kind).into_iter().dedup().collect_vec());
            assert_eq!(whole, cut, "{game}");
        }
        assert!((whole.status().miles - cut.status().miles).miles().abs() < 0.001);
    }
}

#[test]
fn a_party_turns_back_partway_along_a_step() {
    let mut game = Game::new(&isle(), "5e", "human", json!({ "at": "0802", "orders": { "with": "guided" } }));
    let out = game.go("0806", json!({ "hours": 2 }));
    assert_eq!((out.miles.miles(), out.location.between), (3.0, Some(["0802".into(), "0803".into()])));
    let back = game.go("0802", json!({ "days": 1 }));
    assert_eq!((back.miles.miles(), back.time.as_str(), back.location.between), (6.0, "12:00", None));
}

#[test]
fn a_direction_is_held_though_hexes_have_no_such_side() {
    let mut game = Game::new(&isle(), "5e", "human", json!({ "at": "0509", "orders": { "with": "guided" } }));
    let end = game.play(json!({ "go": { "direction": "east", "span": { "days": 30 } } }));
    assert!(["1208", "1209"].contains(&end.location.at.as_str()), "{end:?}");
    assert!(game.told(Kind::Place).last().unwrap().1.contains("no way east"));
    assert!(game.refusal(json!({ "go": {} })).contains("no way east"));
}

#[test]
fn boats_stay_where_they_are_left_and_can_be_fetched() {
    let mut game = Game::new(
        &isle(),
        "5e",
        "2 human, canoe",
        json!({ "at": "Landing", "orders": { "with": "guided" } }),
    );
    assert!(game.go("0306", json!({ "hours": 2 })).afloat);
    game.play(json!({ "orders": { "means": "foot" } }));
    let ashore = game.go("0504", json!({ "days": 10 }));
    let mooring = ashore.game_master.unwrap().boats_left_at.unwrap();
    assert_eq!((ashore.afloat, mooring.as_str()), (false, "0302"));

    game.play(json!({ "orders": { "means": "either" } }));
    game.go(&mooring, json!({ "days": 10 }));
    let end = game.go("0306", json!({ "days": 10 }));
    assert!(end.afloat && end.game_master.unwrap().boats_left_at.is_none());
}

#[test]
fn going_until_something_happens_stops_for_an_encounter() {
    let mut game = Game::new(&isle(), "5e", "human", json!({ "at": "0802", "orders": { "with": "guided" } }));
    (1..=2).for_each(|day| drop(game.play(json!({ "overrule": { "day": day, "encounter": "" } }))));
    game.play(json!({ "overrule": { "day": 3, "encounter": "a tiger" } }));
    let met = game.play(json!({ "go": { "to": "0812" } }));
    assert_eq!((met.day, met.time.as_str()), (3, "12:00"));
    game.go("0812", json!({ "days": 1 }));
    assert_eq!(game.told(Kind::Encounter), [(3, "Encounter: a tiger.".to_owned())]);
}

#[test]
fn the_days_ahead_come_true_and_overruling_one_leaves_the_rest() {
    let beginning = json!({ "at": "0801", "seed": 4, "orders": { "with": "guided", "season": "summer" } });
    let mut game = Game::new(&isle(), "5e", "human", beginning);
    game.go("0812", json!({ "hours": 1 }));
    let ahead = game.campaign.ahead(8).unwrap();
    game.play(json!({ "overrule": { "day": 3, "weather": "Heavy Fog", "encounter": "a tiger" } }));
    let overruled = game.campaign.ahead(8).unwrap();
    for (before, after) in ahead.iter().zip(&overruled) {
        assert_eq!(before.weather == after.weather, before.day != 3);
    }

    game.go("0812", json!({ "days": 8 }));
    let foreseen = overruled.iter().flat_map(|day| day.happenings.iter().map(|it| (day.day, it)));
    let foreseen = foreseen
        .filter(|(_, it)| it.kind == Kind::Encounter)
        .map(|(day, it)| (day, sentence(&it.fact, <_>::default())));
    assert_eq!(game.told(Kind::Encounter), foreseen.collect::<Vec<_>>());
    assert!(game.told(Kind::Encounter).len() > 1 && game.told(Kind::Weather)[2].1.contains("heavy fog"));
}

#[test]
fn the_tables_own_dice_are_asked_for_in_turn() {
    let beginning = json!({ "at": "0802", "dice": "players", "orders": { "with": "guided", "hours": 9 } });
    let mut game = Game::new(&isle(), "5e", "human, dwarf", beginning);
    let (file, day) = (game.file.clone(), json!({ "go": { "to": "0812", "span": { "hours": 10 } } }));
    let wanted = game.roll(day.clone(), json!([20])).unwrap().wanted.unwrap();
    assert_eq!((wanted.number, wanted.time.as_str(), wanted.dice.to_string().as_str()), (2, "17:00", "d20"));
    assert!(game.roll(day.clone(), json!([21, 3])).unwrap_err().to_string().contains("cannot be 21"));
    assert!(game.roll(day.clone(), json!([9, 9, 9])).unwrap_err().to_string().contains("too many rolls"));
    assert_eq!(game.file, file);

    assert_eq!(game.roll(day.clone(), json!([20, 2])).unwrap().status.conditions.len(), 1);
    assert!(
        sentence(&game.roll(json!("undo"), json!([])).unwrap().says.unwrap(), <_>::default())
            .contains("20,2")
    );
    assert!(game.roll(day, json!([20, 12])).unwrap().status.conditions.is_empty());
    assert_eq!(
        game.campaign.journal.log(Audience::Players)[0]
            .happenings
            .iter()
            .filter(|it| it.kind == Kind::Roll)
            .map(|it| sentence(&it.fact, <_>::default()).contains("Rolled 20 and 12"))
            .collect::<Vec<_>>(),
        [true]
    );
}

#[test]
fn the_users_own_encounter_table_takes_the_tables_own_dice() {
    let table = json!({ "name": "mine.toml", "text": "[[table]]\nterrain = 'jungle'\nentries = { apes = 3, zombies = 1 }" });
    let beginning =
        json!({ "at": "0802", "dice": "all", "encounters": table, "orders": { "with": "guided" } });
    let mut game = Game::new(&isle(), "5e", "human", beginning);
    game.roll(json!({ "go": { "to": "0812" } }), json!([6, 1, 4])).unwrap();
    assert_eq!(game.told(Kind::Encounter), [(1, "Encounter: zombies.".to_owned())]);
}

#[test]
fn each_night_in_the_open_has_a_check_on_the_night_table() {
    let tables = "[[table]]\nentries = { apes = 1 }\n[[table]]\ntime = 'night'\nentries = { bats = 1 }";
    let camp = |at: &str| {
        let beginning =
            json!({ "at": at, "dice": "all", "encounters": { "name": "mine.toml", "text": tables } });
        Game::new(&isle(), "5e", "human", beginning)
    };
    let (mut wild, nights) = (camp("0802"), json!({ "rest": { "days": 2 } }));
    assert_eq!(wild.roll(nights.clone(), json!([])).unwrap().wanted.unwrap().time, "00:00");
    wild.roll(nights.clone(), json!([6, 1])).unwrap();
    assert_eq!(wild.told(Kind::Encounter), [(2, "Encounter: bats.".to_owned())]);
    assert_eq!(camp("Landing").play(nights).day, 3);
}

#[test]
fn dice_in_an_overruled_encounter_are_rolled() {
    let mut game = Game::new(&isle(), "5e", "human", json!({}));
    game.play(json!({ "overrule": { "day": 1, "encounter": "2d1+1 orcs" } }));
    game.play(json!({ "rest": { "days": 1 } }));
    assert_eq!(game.told(Kind::Encounter), [(1, "Encounter: 3 orcs.".to_owned())]);
}

#[test]
fn making_camp_is_told_once_a_day() {
    let mut game = Game::new(&isle(), "5e", "human", json!({ "at": "0802", "orders": { "with": "guided" } }));
    (0..8).for_each(|_| drop(game.go("0812", json!({ "hours": 5 }))));
    let camps = game.told(Kind::Place).into_iter().filter(|(_, text)| text.contains("camps"));
    assert_eq!(camps.map(|(day, _)| day).collect_vec(), [1, 2]);
}
