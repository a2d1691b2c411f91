//! What one party file and one set of words can count on, whatever the game.

use wayfare::ask::Setup;
use wayfare::journey::Orders;
use wayfare::party::Party;
use wayfare::rules::{Meaning, Rules, games};

use super::one;
use crate::table::{context, miles_a_day, setup};

fn common() -> Rules {
    setup("title = \"Nothing of its own\"", "human").rules
}

#[test]
fn every_kind_moves() {
    let common = common();
    for game in games() {
        let mut setup = setup(game, "human");
        for kind in common.kinds.names() {
            setup = Setup { party: Party::list(kind), ..setup };
            let pace = context(&setup).pace(&Orders::default(), "");
            assert!(
                pace.as_ref().is_ok_and(|pace| pace.miles_per_day.miles() > 0.0),
                "{game}, {kind}: {pace:?}"
            );
        }
    }
}

#[test]
fn every_word_is_understood() {
    let common = common();
    for game in games() {
        let rules = Rules::game(game).unwrap();
        for (id, meaning) in common.vocabulary.iter() {
            let amount = if matches!(meaning, Meaning::Amount(_)) { "=2" } else { "" };
            let word = format!("{}{amount}", common.vocabulary.name(id));
            assert!(rules.words(&word).is_ok(), "{game}: {word}");
        }
    }
}

#[test]
fn a_walker_crosses_all_land_by_any_way() {
    for game in games() {
        let setup = setup(game, "human");
        for land in setup.rules.figures[setup.rules.known.land].words() {
            let [trackless, trail, road] =
                ["trackless", "trail", "road"].map(|way| miles_a_day(&setup, &format!("{land} {way}")));
            assert!(0.0 < trackless && trackless <= trail && trail <= road, "{game}: {land}");
        }
    }
}

#[test]
fn fast_is_faster_and_a_boost_helps() {
    for game in games() {
        let setup = setup(game, "human");
        let speed = |words| crate::table::pace(&setup, words);
        let (usual, fast) = (speed("road"), speed("road fast"));
        assert!(
            fast.miles_per_day > usual.miles_per_day || fast.miles_per_hour > usual.miles_per_hour,
            "{game}"
        );
    }
    // Ten feet a round more, for two hours of the eight.
    for (game, miles) in [("srd35", 26.0), ("5e", 26.0), ("5e-2024", 26.0), ("ose", 38.25), ("pf2e", 22.0)] {
        assert_eq!(miles_a_day(&setup(game, &one("boost = 10, boost_hours = 2")), "road"), miles, "{game}");
    }
}

#[test]
fn a_trail_is_never_said_to_have_no_effect() {
    for game in games() {
        let notes = crate::table::pace(&setup(game, "human"), "forest trail").notes;
        assert!(!notes.iter().any(|note| note.contains("no effect")), "{game}: {notes:?}");
    }
}

#[test]
fn every_game_gives_credit() {
    assert_eq!(games().count(), 8);
    for game in games() {
        assert!(Rules::game(game).unwrap().notice.is_some(), "{game}");
    }
}

#[test]
fn wheels_need_a_way_over_the_worst_ground() {
    for game in ["realms", "srd35", "5e", "5e-2024", "pf2e", "zefrs"] {
        for land in ["low-mountains", "high-mountains", "glacier", "marsh", "swamp", "jungle", "thick-forest"]
        {
            assert!(crate::table::complaint(game, "wagon", land).contains("road or trail"), "{game}: {land}");
            assert!(miles_a_day(&setup(game, "wagon"), &format!("{land} trail")) > 0.0, "{game}: {land}");
        }
        for (party, land) in [("wagon", "forest"), ("wagon", "hills"), ("sled", "glacier")] {
            assert!(miles_a_day(&setup(game, party), land) > 0.0, "{game}: {party} on {land}");
        }
        assert!(
            miles_a_day(&setup(&super::switched(game, "wheels", false), "wagon"), "swamp") > 0.0,
            "{game}"
        );
    }
}
