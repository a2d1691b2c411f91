//! Triggers, pools and bands, through the example game that is made of them.

use serde_json::json;
use wayfare::campaign::{Beginning, Kind, OwnDice, Status};
use wayfare::journey::Orders;
use wayfare::units::Num;
use wayfare_formats::campaign;

use super::{EMBER_MARCHES, Game, isle, phrase};
use crate::table::{setup, trip};

/// In the jungle, where a hex costs six of the day's eight points.
fn game() -> Game {
    let setup = setup(EMBER_MARCHES, "2 human");
    let beginning = Beginning { at: Some("0802".into()), dice: OwnDice::Players, ..<_>::default() };
    Game::open(campaign::begin(&setup.rules, &setup.party, &isle(), &beginning).unwrap())
}

fn pools(status: &Status) -> Vec<String> {
    status.pools.iter().map(phrase).collect()
}

#[test]
fn points_end_the_day_and_come_back_each_night() {
    let journey =
        trip(&setup(EMBER_MARCHES, "2 human"), &Orders::default(), &["24mi road", "30mi grassland"]);
    assert_eq!(journey.days.iter().map(|day| day.miles.miles()).collect::<Vec<_>>(), [24.0, 18.0, 12.0]);
    assert_eq!(journey.risks.len(), 9);
    assert_eq!((journey.risks[0].who.as_str(), journey.risks[0].chance), ("the party", Num::ratio(8, 27)));
}

#[test]
fn no_success_in_the_pool_leads_to_the_table_of_mishaps() {
    let hex = json!({ "go": { "to": "0812", "span": { "hours": 10 } } });
    let wanted = game().roll(hex.clone(), json!([])).unwrap().wanted.unwrap();
    assert_eq!(wanted.dice.to_string(), "3d6>=5");
    assert_eq!(
        pools(&game().roll(hex.clone(), json!([1])).unwrap().status),
        ["Travel points: 2", "Embers: 2"]
    );

    let mut game = game();
    assert_eq!(pools(&game.roll(hex, json!([0, 3])).unwrap().status)[0], "Travel points: 0");
    assert_eq!(game.told(Kind::Condition), [(1, "A false trail costs two points.".to_owned())]);
    let morning = game.go("0812", json!({ "days": 1 }));
    assert_eq!((morning.miles.miles(), pools(&morning)[0].as_str()), (10.0, "Travel points: 8"));
}

#[test]
fn an_order_of_the_games_own_is_given_only_when_its_tests_hold_and_can_be_undone() {
    let (mut game, burn) = (game(), json!({ "do": { "order": "Burn an ember" } }));
    assert!(game.refusal(burn.clone()).contains("do not allow"));
    assert!(game.refusal(json!({ "do": { "order": "burn" } })).contains("burn-an-ember"));
    let before =
        game.roll(json!({ "go": { "to": "0812", "span": { "hours": 10 } } }), json!([1])).unwrap().status;
    assert_eq!(pools(&game.roll(burn, json!([3])).unwrap().status), ["Travel points: 5", "Embers: 1"]);
    assert_eq!(game.play(json!("undo")).pools, before.pools);
}

#[test]
fn an_order_for_the_party_befalls_every_member_and_takes_its_time_at_once() {
    let rules = "extends = '5e'
pools = { doom = { start = 0, party = true }, luck = { start = 3 } }
triggers.rite = { on = 'order', party = true, do = [{ gain = { doom = 4 }, spend = { luck = 1 }, delay = 2 }] }
triggers.pitch = { on = 'order', party = true, when = { doom = { over = 0 } }, do = [{ camp = true }] }";
    let setup = setup(rules, "human, elf");
    let mut game = Game::open(campaign::begin(&setup.rules, &setup.party, &isle(), &<_>::default()).unwrap());
    assert!(game.refusal(json!({ "do": { "order": "pitch" } })).ends_with("it depends on doom"));
    let after = game.play(json!({ "do": { "order": "rite" } }));
    assert_eq!(pools(&after), ["Doom: 4", "human's luck: 2", "elf's luck: 2"]);
    assert_eq!((after.time.as_str(), game.play(json!({ "do": { "order": "pitch" } })).day), ("10:00", 2));
}
