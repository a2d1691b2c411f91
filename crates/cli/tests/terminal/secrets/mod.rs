//! Nothing that is meant for the players tells them a secret, in the terminal or in the app.

#![expect(clippy::unwrap_used, reason = "a test that cannot be set up has failed")]

mod planted;

use std::fs;

use serde_json::{Value, json};
use wayfare::dice::Draw;
use wayfare_wasm::Engine;

use crate::folder::Folder;
use planted::{MARK, SECRET_GROUND};

const SEEDS: u64 = 6;

/// The secrets that an output speaks of. A drawing's typeface could spell anything, so it is passed over.
fn secrets_in(output: &str) -> Vec<&'static str> {
    let words = output.split(['"', ' ']).filter(|word| word.len() < 1000).collect::<Vec<_>>().join(" ");
    [MARK].into_iter().chain(SECRET_GROUND).filter(|secret| words.to_lowercase().contains(secret)).collect()
}

/// What a command prints, and what it draws if it ends in `--draw`.
fn output(folder: &Folder, command: &str) -> [String; 2] {
    let draws = command.ends_with("--draw");
    let text = folder.answer(&format!("{command} {}", if draws { "out.svg" } else { "" }));
    [text, if draws { fs::read_to_string(folder.path().join("out.svg")).unwrap() } else { String::new() }]
}

fn app(map: &str) -> Engine {
    let mut engine = Engine::new();
    engine.add_file("map.toml".into(), map.into());
    call(&mut engine, "open_map", json!({ "origin": { "kind": "files", "pictures": [] } }));
    engine
}

fn call(engine: &mut Engine, name: &str, question: Value) -> String {
    engine.call(name, &question.to_string()).unwrap()
}

fn handout(engine: &mut Engine, route: Value) -> String {
    let travel = json!({ "rules": { "name": "", "files": [] }, "party": "human", "orders": {} });
    call(engine, "handout", json!({ "travel": travel, "route": route }))
}

/// Every handout and drawing of a map.
fn handed_out(map: &str) -> Vec<String> {
    let folder = Folder::new().with("map.toml", map).with("wayfare.toml", "map = 'map.toml'");
    let avoiding = "route Weston 'Hush Cellar' --avoid 'Hush Way' --via 0102 --players --json";
    let drawn = [
        "map draw --cell-labels --draw",
        "route Weston Easton --alternatives 1 --draw",
        "reach Weston --days 2 --draw",
    ];
    let mut all = Vec::from(output(&folder, "route Weston Easton --players --draw"));
    all.push(folder.answer(avoiding));
    all.extend(drawn.map(|command| output(&folder, command)[1].clone()));
    all.push(handout(&mut app(map), json!({ "from": "Weston", "to": "Hush Cellar" })));
    all
}

#[test]
fn handouts_and_drawings_are_the_same_whatever_the_secrets_are() {
    for seed in 0..SEEDS {
        let [one, other] = [0, 1].map(|variant| handed_out(&planted::map(seed, variant)));
        for (index, (one, other)) in one.iter().zip(&other).enumerate() {
            assert_eq!(secrets_in(one), [""; 0], "seed {seed}, output {index}");
            assert!(one == other, "seed {seed}, output {index}");
        }
    }
}

#[test]
fn answers_name_no_secret_unless_asked_to() {
    for seed in 0..SEEDS {
        let folder = Folder::new().with("map.toml", planted::map(seed, seed % 2));
        for command in ["route Weston Easton --alternatives 2", "reach Weston --days 9", "table"] {
            let answer = folder.answer(&format!("{command} --map map.toml --markdown"));
            assert_eq!(secrets_in(&answer), [""; 0], "seed {seed}: {answer}");
            assert!(!answer.contains("cross a stream"), "seed {seed}: {answer}");
        }
        let refusal = folder.complaint(1, "route Weston Easton --map map.toml --season winter");
        assert!(refusal.contains("is closed") && secrets_in(&refusal).is_empty(), "{refusal}");
    }
}

#[test]
fn the_search_finds_the_secrets_in_the_game_masters_own_copy() {
    let folder = Folder::new().with("map.toml", planted::map(1, 0));
    let [answer, drawing] = output(&folder, "route Weston Easton --map map.toml --secrets --draw");
    assert!(secrets_in(&answer).contains(&MARK));
    assert_eq!(secrets_in(&drawing).len(), 1 + SECRET_GROUND.len());
}

#[test]
fn a_campaign_shows_the_players_no_secret() {
    for seed in 0..SEEDS {
        let folder = Folder::new().with("map.toml", planted::map(seed, 0));
        folder.answer(&format!("play new c --map map.toml --at Weston --seed {seed}"));
        let somewhere = planted::label(Draw::new(seed));
        let moves = [
            "note c 'Hush, the guide is a spy'",
            "orders c --avoid 'Hush Haven'",
            "overrule c 1 --encounter 'hush hounds'",
            "go c 'Hush Lair' --days 1",
            "orders c --secrets",
            &format!("go c {somewhere} --days 1"),
            "lose c",
            "go c 'Hush Cellar' --days 2",
        ];
        // A seed may put the party where it is told to go, or where there is no way.
        let is_made =
            |step: &&&str| folder.command(&format!("play {step}")).output().unwrap().status.success();
        assert!(moves.iter().filter(is_made).count() >= 6, "seed {seed}");

        let commands = [
            "status c --players --cell-labels --draw",
            "status c --players --json",
            "log c --players --explain",
        ];
        let mut shown = commands.map(|command| output(&folder, &format!("play {command}"))).concat();
        let (mut engine, text) = (Engine::new(), fs::read_to_string(folder.path().join("c")).unwrap());
        call(&mut engine, "open_campaign", json!({ "name": "c", "text": text }));
        let view = json!({ "rect": { "min": { "x": -9, "y": -9 }, "max": { "x": 19, "y": 19 } }, "scale": 9, "players": true });
        assert!(engine.scene(&view.to_string()).unwrap().closures.tags.is_empty());
        let mut screen: Value = call(&mut engine, "play_view", json!(["players", "mi"])).parse().unwrap();
        // Every word that a terrain could have is listed there.
        screen["map"]["terrain_words"].take();
        shown.push(screen.to_string());
        shown.push(call(&mut engine, "marks", view));
        shown.push(call(&mut engine, "campaign_log", json!(["players", "mi"])));
        for (index, output) in shown.iter().enumerate() {
            assert_eq!(secrets_in(output), [""; 0], "seed {seed}, output {index}");
        }
    }
}

#[test]
fn with_no_campaign_the_players_are_shown_no_map() {
    let view = json!({ "rect": { "min": { "x": 0, "y": 0 }, "max": { "x": 9, "y": 9 } }, "scale": 9, "players": true });
    assert!(app(&planted::map(0, 0)).scene(&view.to_string()).is_err());
}

#[test]
fn a_party_that_knows_the_secrets_is_shown_only_those_on_its_way() {
    let route = json!({ "from": "1416", "to": "The Drowned Abbey", "ways": { "secrets": true } });
    let known = handout(&mut app(wayfare_formats::DEMO), route);
    assert!(known.contains("The Drowned Abbey") && known.contains("trail") && !known.contains("Wyrm"));

    let route = json!({ "from": "Thornwick", "to": "Redscar Mine", "ways": { "secrets": true } });
    let elsewhere = handout(&mut app(wayfare_formats::DEMO), route);
    assert!(["Abbey", "Smugglers", "Wyrm"].iter().all(|secret| !elsewhere.contains(secret)));
}

#[test]
fn a_drawing_that_differs_from_the_answer_says_so() {
    let folder = Folder::new().with("map.toml", planted::map(1, 0));
    let says_so = |command: &str| folder.answer(&format!("{command} --draw out.svg")).contains("differs");
    assert!(says_so("route Weston Easton --map map.toml") && says_so("reach Weston --days 3 --map map.toml"));
    assert!(!says_so("route Thornwick Ammermouth") && !says_so("reach Thornwick --days 3"));
}
