use serde_json::{Value, json};
use wayfare::campaign::{Audience, Kind};
use wayfare::dice::Draw;
use wayfare::rules::games;
use wayfare_formats::{demo, write};
use wayfare_report::Worded;

use super::{Game, isle};

/// Everything that the players can be shown.
fn shown(game: &Game) -> String {
    let chart = game.campaign.chart(Audience::Players).unwrap();
    let told = json!([
        game.campaign.journal.log(Audience::Players),
        game.campaign.journal.status(Audience::Players)
    ]);
    json!(Worded { value: told, style: <_>::default() }).to_string() + &write(&chart.map).unwrap()
}

#[test]
fn a_lost_party_is_elsewhere_and_sees_just_what_one_on_course_would() {
    let mut on_course =
        Game::new(&isle(), "5e", "human", json!({ "at": "0802", "orders": { "with": "fast" } }));
    let mut astray = on_course.clone();
    let day = json!({ "go": { "to": "0812", "span": { "hours": 8 } } });
    on_course.roll(day.clone(), json!([20])).unwrap();
    let truth = astray.roll(day, json!([1])).unwrap().status;
    assert!(truth.lost && truth.location.at != on_course.status().location.at);
    assert_eq!(truth.game_master.unwrap().believed, Some(on_course.status().location));
    assert_eq!(shown(&astray), shown(&on_course));

    let (night, hour) = (json!({ "rest": { "days": 1 } }), json!({ "go": { "span": { "hours": 1 } } }));
    for (game, roll) in [(&mut on_course, 20), (&mut astray, 1)] {
        game.play(night.clone());
        game.roll(hour.clone(), json!([roll])).unwrap();
    }
    assert_eq!(shown(&astray), shown(&on_course));

    astray.play(night);
    let found = astray.roll(hour, json!([20])).unwrap().status;
    assert_eq!(
        (astray.campaign.journal.status(Audience::Players).location.at, found.lost),
        (found.location.at, false)
    );
    assert!(shown(&astray).contains("finds that it has strayed"));
}

#[test]
fn no_game_lets_on_that_it_has_got_the_party_lost() {
    for name in games() {
        let mut game = Game::new(&isle(), name, "human", json!({ "at": "0802" }));
        let hour = json!({ "go": { "to": "0812", "span": { "hours": 1 } } });
        if game.roll(hour, json!([1])).is_err() {
            continue;
        }
        let (truth, told) = (game.status(), game.campaign.journal.status(Audience::Players));
        assert!(truth.lost && !told.lost && told.conditions.is_empty(), "{name}");
        assert_eq!(game.told(Kind::Condition), [], "{name}");
    }
}

#[test]
fn a_party_may_notice_that_it_is_lost_before_it_knows_where_it_is() {
    let mut game = Game::new(&isle(), crate::table::REALMS_GETTING_LOST, "human", json!({ "at": "0802" }));
    game.roll(json!({ "go": { "to": "0812" } }), json!([1, 20, 1])).unwrap();
    assert!(game.campaign.journal.status(Audience::Players).lost);
    assert!(shown(&game).contains("realises that it is lost") && !shown(&game).contains("aware"));
}

#[test]
fn a_secret_place_stops_the_party_and_stays_off_its_log() {
    let mut game = Game::new(&isle(), "5e", "human", json!({ "at": "0706", "orders": { "with": "guided" } }));
    game.play(json!({ "note": { "text": "The guide is a spy.", "players": false } }));
    game.play(json!({ "overrule": { "day": 5, "encounter": "an ambush" } }));
    game.go("serpent lair", json!({ "days": 1 }));
    assert!(game.told(Kind::Place).iter().any(|(_, text)| text == "Hidden at 0707: Serpent Lair."));
    for secret in ["Serpent", "spy", "ambush", "Idol", "Encounter check"] {
        assert!(!shown(&game).contains(secret), "{secret}");
    }
}

#[test]
fn a_revealed_place_is_the_players_until_that_is_undone() {
    let mut game = Game::new(&isle(), "5e", "human", json!({ "at": "0707" }));
    let reveal = json!({ "reveal": { "place": "serpent lair" } });
    game.play(reveal.clone());
    assert_eq!(game.campaign.journal.status(Audience::Players).location.place, "Serpent Lair");
    assert!(game.campaign.chart(Audience::Players).unwrap().map.find("Serpent Lair").is_ok());
    assert!(game.refusal(reveal).contains("no secret left"));
    game.play(json!("undo"));
    assert!(!shown(&game).contains("Serpent"));
}

#[test]
fn the_states_of_being_lost_are_no_conditions() {
    let mut game = Game::new(&isle(), "realms", "human", json!({}));
    for word in ["unaware", "astray"] {
        let refusal = game.refusal(json!({ "condition": { "who": "human", "is": word } }));
        assert!(refusal.contains("unknown condition"), "{refusal}");
    }
}

fn any_command(draw: Draw, places: &[&str]) -> Value {
    let pick = |key: &str, choices: &[&str]| {
        choices[draw.with_name(key).below(choices.len() as u64) as usize].to_owned()
    };
    let hours = json!({ "hours": 1 + draw.with_name("hours").below(30) });
    match draw.below(14) {
        0..=3 => json!({ "go": { "to": pick("to", places), "span": hours } }),
        4 | 5 => {
            json!({ "go": { "direction": pick("way", &["north", "south-east", "west"]), "span": hours } })
        }
        6 => json!({ "go": { "span": { "days": 2 }, "watchful": true } }),
        7 => json!({ "rest": hours }),
        8 => json!({ "lost": true }),
        9 => json!({ "orders": { "means": pick("means", &["foot", "boat", "either"]), "secrets": true } }),
        10 => json!({ "orders": { "with": pick("with", &["fast", "normal", "foraging"]), "hire": true } }),
        11 => {
            json!({ "party": { "name": "", "text": pick("party", &["human", "2 human, canoe", "elf on pony"]) } })
        }
        12 => json!({ "place": { "at": pick("at", places), "boats": true } }),
        _ => json!("undo"),
    }
}

#[test]
fn no_run_of_moves_tells_the_players_a_secret_or_defeats_undo() {
    let map = demo();
    let places: Vec<_> = map.named_places().map(|place| place.name.as_str()).collect();
    let secrets: Vec<_> = map.named_places().filter(|place| place.secret).map(|place| &place.name).collect();
    for (seed, name) in (0..).zip(games()) {
        let mut game = Game::new(&map, name, "2 human, canoe", json!({ "at": "Thornwick", "seed": seed }));
        for turn in 0..16 {
            let (command, before) = (any_command(Draw::new(seed).with(turn), &places), game.status());
            let Ok(outcome) = game.roll(command.clone(), json!([])) else { continue };
            let shown = shown(&game);
            assert!(secrets.iter().all(|secret| !shown.contains(*secret)), "{name}: {command}");
            if command != "undo" {
                assert!(outcome.status.miles >= before.miles);
                assert_eq!(game.play(json!("undo")).location, before.location);
                assert_eq!(game.play(json!("redo")), outcome.status);
            }
        }
    }
}
