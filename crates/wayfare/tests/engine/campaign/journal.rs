use serde_json::json;
use wayfare::Source;
use wayfare::campaign::{Audience, Beginning, Journal};
use wayfare::party::Party;
use wayfare::rules::Rules;
use wayfare_formats::campaign;

use super::{Game, isle};

/// Written by the first release. It is never to be regenerated.
const FORMAT_1: &str = include_str!("format-1.campaign");

fn steps(bytes: &[u8]) -> usize {
    Journal::read("test", bytes).unwrap().status(Audience::GameMaster).game_master.unwrap().steps
}

#[test]
fn a_file_in_the_first_format_opens_and_plays_on() {
    let mut game = Game::open(FORMAT_1.to_owned());
    let status = game.status();
    assert_eq!((status.day, status.location.at.as_str(), status.lost), (4, "0605", true));
    assert!(!format!("{:?}", game.campaign.journal.status(Audience::Players)).contains("astray"));
    assert!(game.play(json!({ "go": { "span": { "days": 2 } } })).miles > status.miles);
}

#[test]
fn history_stands_whatever_becomes_of_the_rules() {
    let log = Game::open(FORMAT_1.to_owned()).campaign.journal.log(Audience::GameMaster);
    let gone = Game::open(FORMAT_1.replace(r#""game":"5e""#, r#""game":"withdrawn""#));
    assert!(gone.campaign.journal.header.rules().is_err());
    assert_eq!(gone.campaign.journal.log(Audience::GameMaster), log);

    let mut renamed = Game::open(FORMAT_1.replace(r#""clock":""#, r#""clock":"old-"#));
    assert_ne!(renamed.file, FORMAT_1);
    renamed.play(json!({ "rest": { "days": 1 } }));
}

#[test]
fn a_file_cut_off_at_any_byte_of_its_last_step_keeps_the_others() {
    let mut game = Game::new(&isle(), "5e", "human", json!({}));
    game.play(json!({ "rest": { "days": 1 } }));
    let whole = game.file.len();
    game.play(json!({ "note": { "text": "Ærø", "players": true } }));
    for end in whole..game.file.len() - 1 {
        let cut = &game.file.as_bytes()[..end];
        assert_eq!((steps(cut), Journal::read("test", cut).unwrap().whole()), (1, whole));
    }
}

#[test]
fn a_file_that_an_editor_has_saved_reads_and_grows_the_same() {
    let mut game = Game::open(format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n\r\n").trim_end()));
    game.play(json!({ "rest": { "days": 1 } }));
    assert_eq!(steps(game.file.as_bytes()), steps(FORMAT_1.as_bytes()) + 1);
}

#[test]
fn damage_and_newer_versions_are_refused() {
    let refusal = |text: &str| Journal::read("old", text.as_bytes()).unwrap_err().to_string();
    assert!(refusal("{\"wayfare-campaign\":3,\"all\":\"new\"}\n").contains("newer version"));
    assert!(refusal("").contains("not a campaign"));
    let mut lines: Vec<_> = FORMAT_1.lines().collect();
    lines[3] = "{\"step\":";
    assert!(refusal(&lines.join("\n")).starts_with("line 4 of old is damaged: it cannot be read as a step;"));
    let endless = FORMAT_1.to_owned() + &"\"undo\"\n\"redo\"\n".repeat(Journal::MOST_ENTRIES / 2);
    assert!(refusal(&endless).contains("past the limit"));
}

#[test]
fn a_file_saved_in_another_encoding_is_told_its_cure() {
    let latin = |text: &str| text.chars().map(|letter| letter as u8).collect::<Vec<_>>();
    let (header, steps) = FORMAT_1.split_once('\n').unwrap();
    let wide = format!("\u{feff}{FORMAT_1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [latin(FORMAT_1), [header.as_bytes(), b"\n", &latin(steps)].concat(), wide] {
        assert!(Journal::read("old", &bytes).unwrap_err().to_string().ends_with("save it again as UTF-8"));
    }
}

#[test]
fn house_rules_travel_with_the_campaign() {
    let base = Source::new("/home/gm/base.toml", "extends = '5e'\n[clocks.wandering]\ngaps = [1]");
    let rules =
        Rules::read(Source::new("/home/gm/ours.toml", "extends = 'base.toml'"), &mut |_, _| Ok(base.clone()));
    let file = campaign::begin(&rules.unwrap(), &Party::default(), &isle(), &Beginning::default()).unwrap();
    let mut game = Game::open(file);
    assert!(!game.file.contains("/home"));
    game.go("0901", json!({ "hours": 3 }));
    let checks = game.told(wayfare::campaign::Kind::Routine);
    assert_eq!(checks.iter().filter(|(_, text)| text.starts_with("Encounter check")).count(), 3);
}

#[test]
fn a_missing_or_repeated_line_or_a_second_ending_is_found_out() {
    let mut game = Game::new(&isle(), "5e", "human", json!({}));
    game.play(json!({ "rest": { "days": 1 } }));
    let (mut copy, shared) = (game.clone(), game.file.len());
    for (game, text) in [(&mut game, "Ours."), (&mut copy, "Theirs.")] {
        game.play(json!({ "note": { "text": text, "players": true } }));
        game.play(json!({ "rest": { "days": 1 } }));
    }
    let lines: Vec<_> = game.file.split_inclusive('\n').collect();
    let damaged = [
        ([&lines[..3], &lines[4..]].concat().concat(), 4),
        ([&lines[..4], &lines[3..]].concat().concat(), 5),
        (game.file.clone() + &copy.file[shared..], 6),
    ];
    for (text, line) in damaged {
        let refusal = Journal::read("c", text.as_bytes()).unwrap_err().to_string();
        assert!(
            refusal.starts_with(&format!("line {line} of c is damaged: it does not follow")),
            "{refusal}"
        );
    }
    assert_eq!(steps(game.file.replace("Ours.", "Mended.").as_bytes()), 3);
}

#[test]
fn a_day_that_is_missing_from_the_first_format_is_found_out() {
    let lines: Vec<_> = FORMAT_1.split_inclusive('\n').collect();
    let day = lines.iter().position(|line| line.contains("The day ends")).unwrap();
    for text in [[&lines[..day], &lines[day + 1..]], [&lines[..=day], &lines[day..]]] {
        let refusal = Journal::read("c", text.concat().concat().as_bytes()).unwrap_err().to_string();
        assert!(refusal.contains("does not follow"), "{refusal}");
    }
}
