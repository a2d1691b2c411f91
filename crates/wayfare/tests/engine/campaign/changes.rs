use serde_json::json;
use wayfare::campaign::{Audience, Kind, Status};

use super::{Game, isle, phrase};

const PARTY: &str = "[[member]]\nname = 'Ana'\n[[member]]\nname = 'Bo'\n[[supply]]\nkind = 'food'\namount = 10\ncarried_by = 'Bo'\n";

fn game() -> Game {
    Game::new(&isle(), "5e", PARTY, json!({ "at": "0802", "orders": { "with": "guided slow" } }))
}

fn food(status: &Status) -> f64 {
    status.supplies.iter().map(|store| store.left.pounds()).sum()
}

fn terms(status: &Status) -> Vec<String> {
    status.terms.iter().map(phrase).collect()
}

#[test]
fn new_orders_replace_only_their_own_kind() {
    let mut game = game();
    assert_eq!(terms(&game.play(json!({ "orders": { "with": "fast" } }))), ["fast", "guided"]);
    assert_eq!(game.go("0812", json!({ "days": 1 })).miles.miles(), 15.0);
    assert_eq!(
        terms(&game.play(json!({ "orders": { "without": "guided", "hours": 10 } }))),
        ["fast", "10 hours a day"]
    );
    assert!(game.refusal(json!({ "orders": { "with": "fsat" } })).contains("did you mean `fast`"));
    assert!(game.refusal(json!({ "orders": { "hours": 25 } })).contains("at most 24"));
}

#[test]
fn supplies_are_eaten_changed_and_run_out() {
    let mut game = game();
    assert_eq!(food(&game.play(json!({ "rest": { "days": 2 } }))), 6.0);
    for (amount, left) in [("+10 lb", 16.0), ("-1", 15.0), ("3 lb", 3.0)] {
        assert_eq!(food(&game.play(json!({ "supply": { "kind": "food", "amount": amount } }))), left);
    }
    game.play(json!({ "rest": { "days": 3 } }));
    assert_eq!(game.told(Kind::Supplies), [(4, "The food runs out.".to_owned())]);
}

#[test]
fn those_who_stay_in_a_changed_party_keep_their_condition_and_its_food() {
    let mut game = game();
    game.play(json!({ "rest": { "days": 1 } }));
    let worn = game.play(json!({ "condition": { "who": "bo", "is": "exhausted-2" } })).conditions;
    let joined = format!("[[member]]\nname = 'Cy'\n{}", PARTY.replace("by = 'Bo'", "by = 'Cy'"));
    let changed = game.play(json!({ "party": { "name": "folder/new.toml", "text": joined } }));
    assert_eq!((&changed.conditions, food(&changed)), (&worn, 8.0));
    assert_eq!(game.campaign.journal.party().name, "new.toml");

    let others = game.play(json!({ "party": { "name": "", "text": "2 elf" } }));
    assert_eq!((others.conditions.len(), food(&others)), (0, 8.0));
    assert_eq!(game.play(json!("undo")).conditions, worn);
    assert!(game.play(json!({ "condition": { "who": "Bo" } })).conditions.is_empty());
}

#[test]
fn a_newcomers_food_is_added_to_what_is_left() {
    let mut game = game();
    game.play(json!({ "supply": { "kind": "food", "amount": "12 lb" } }));
    let joined =
        format!("{PARTY}[[member]]\nname = 'Cy'\n[[supply]]\nkind = 'food'\namount = 5\ncarried_by = 'Cy'\n");
    assert_eq!(food(&game.play(json!({ "party": { "name": "new.toml", "text": joined } }))), 17.0);
}

#[test]
fn buying_food_ends_being_short_of_it() {
    let mut game = game();
    let is_short = |status: Status| status.conditions.iter().any(|it| phrase(it).contains("short of food"));
    assert!(is_short(game.play(json!({ "rest": { "days": 6 } }))));
    assert!(!is_short(game.play(json!({ "supply": { "kind": "food", "amount": "+20 lb" } }))));
}

#[test]
fn a_wagon_that_has_lost_its_horses_stays_until_it_has_others() {
    let party = |text: &str| json!({ "party": { "name": "", "text": text } });
    let mut game = Game::new(
        &wayfare_formats::demo(),
        "5e",
        "human, wagon drawn by 2 horses",
        json!({ "at": "Thornwick" }),
    );
    game.play(party("human, wagon"));
    assert!(game.campaign.party_summary().unwrap().blocked.is_some());
    assert!(game.refusal(json!({ "go": { "to": "Tollbridge" } })).contains("no team"));
    game.play(party("human, wagon drawn by 2 mules"));
    assert!(game.go("Tollbridge", json!({ "hours": 2 })).miles.miles() > 0.0);
}

#[test]
fn a_member_who_is_renamed_keeps_their_condition() {
    let mut game = game();
    game.play(json!({ "condition": { "who": "Ana", "is": "exhausted-2" } }));
    let renamed = game.play(json!({ "party": { "name": "new.toml", "text": PARTY.replace("Ana", "Anna") } }));
    assert_eq!(renamed.conditions.iter().map(phrase).collect::<Vec<_>>(), ["Anna is exhausted (level 2)"]);

    let elf = PARTY.replace("'Ana'", "'Cy'\nkind = 'elf'");
    assert!(game.play(json!({ "party": { "name": "new.toml", "text": elf } })).conditions.is_empty());
}

#[test]
fn the_trail_has_a_gap_where_the_party_was_set_down() {
    let mut game = game();
    game.go("0803", json!({ "days": 2 }));
    game.play(json!({ "place": { "at": "Idol", "boats": false } }));
    let chart = game.campaign.chart(Audience::Players).unwrap();
    let drawing = wayfare_report::play::drawing(&chart, &game.status(), <_>::default());
    assert_eq!((chart.trail.len(), drawing.route.unwrap().gaps), (3, vec![1]));
}

#[test]
fn a_condition_on_setting_out_or_joining_is_held_once_and_rested_off() {
    let held = |status: Status| json!(status.conditions).to_string();
    let mut game = Game::new(&isle(), "5e", "Ann (exhausted 1), Bo", json!({}));
    assert!(held(game.status()).contains("exhausted-1"));
    assert_eq!(game.play(json!({ "rest": { "days": 1 } })).conditions.len(), 0);
    let joined =
        held(game.play(json!({ "party": { "name": "", "text": "Ann (exhausted 1), Bo, Cy (slowed)" } })));
    assert!(joined.contains("slowed") && !joined.contains("exhausted"), "{joined}");
}
