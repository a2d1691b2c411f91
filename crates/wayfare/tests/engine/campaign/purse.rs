//! Paying and buying in play.

use super::*;
use crate::money::tolled;

fn purse(status: &Status) -> f64 {
    status.purse.as_ref().unwrap().gp
}

fn begun(party: &str, gold: &str) -> Game {
    Game::new(&tolled(), "5e", party, json!({ "at": "Ashby", "purse": gold, "ways": { "hire": true } }))
}

#[test]
fn the_party_pays_what_the_plan_says_however_its_steps_are_cut() {
    for span in [json!({ "days": 9 }), json!({ "hours": 5 })] {
        let mut game = begun("2 human", "20 gp");
        while game.go("Dale", span.clone()).heading.is_some() {}
        assert_eq!(purse(&game.status()), 3.0, "{span}");
        let told = game.told(Kind::Supplies).into_iter().map(|(_, text)| text).collect::<Vec<_>>().join(" ");
        assert!(told.contains("The party pays 2 sp to enter Brill") && !told.contains("Marches"), "{told}");
    }
}

#[test]
fn a_store_is_paid_for_as_it_is_bought_and_not_again_as_it_is_eaten() {
    let mut game = begun("2 human", "20 gp");
    game.play(json!({ "place": { "at": "0102", "boats": false } }));
    assert_eq!(purse(&game.play(json!({ "buy": { "kind": "food", "amount": "3 days" } }))), 17.0);
    assert_eq!(purse(&game.play(json!({ "rest": { "days": 2 } }))), 17.0);
    // A quarter of the road's toll for each, and four rations to fill the packs again.
    assert_eq!(purse(&game.go("Ashby", json!({ "hours": 5 }))), 14.5);
    assert_eq!(purse(&game.play(json!({ "rest": { "days": 1 } }))), 12.9);
    game.play(json!({ "orders": { "living": "none" } }));
    assert_eq!(purse(&game.play(json!({ "rest": { "days": 1 } }))), 12.9);
}

#[test]
fn what_is_chosen_must_be_afforded_and_what_falls_due_is_owed() {
    let mut game = begun("human", "1 gp");
    assert!(
        game.refusal(json!({ "purse": { "amount": "-2 gp" } }))
            .contains("costs 2 gp, and the purse holds 1 gp")
    );
    assert!(
        game.refusal(json!({ "buy": { "kind": "food", "amount": "3 rations" } })).contains("costs 1 gp 5 sp")
    );
    for (kind, amount, says) in
        [("fodder", "2 days", "nobody"), ("food", "-1 day", "above zero"), ("food", "lots", "lots")]
    {
        assert!(
            game.refusal(json!({ "buy": { "kind": kind, "amount": amount } })).contains(says),
            "{amount}"
        );
    }
    assert_eq!(purse(&game.play(json!({ "rest": { "days": 2 } }))), -0.6);
    assert!(game.told(Kind::Supplies)[1].1.ends_with("and now owes 6 sp."));
    assert_eq!(purse(&game.play(json!({ "purse": { "amount": "+1 pp" } }))), 9.4);
    assert_eq!(purse(&game.play(json!("undo"))), -0.6);
}

#[test]
fn a_party_with_no_purse_hears_nothing_of_money() {
    let mut game = Game::new(&tolled(), "5e", "human", json!({ "at": "Ashby" }));
    assert_eq!((game.go("Crewe", json!({ "days": 3 })).purse, game.told(Kind::Supplies)), (None, Vec::new()));
    assert!(game.refusal(json!({ "buy": { "kind": "food", "amount": "1" } })).contains("no purse"));
    assert_eq!(purse(&game.play(json!({ "purse": { "amount": "5" } }))), 5.0);
}
