//! Nothing is lost, whatever befalls a command.

#![expect(clippy::unwrap_used, reason = "a test that cannot be set up has failed")]

use std::io::Write;
use std::process::Stdio;
use std::time::Instant;

use serde_json::Value;

use crate::folder::Folder;

fn campaign() -> Folder {
    let folder = Folder::new();
    folder.answer("play new c --at Thornwick --seed 1 --rules 5e --with guided");
    folder
}

fn day(folder: &Folder) -> u64 {
    serde_json::from_str::<Value>(&folder.answer("play status c --json")).unwrap()["day"].as_u64().unwrap()
}

fn bytes(folder: &Folder) -> Vec<u8> {
    std::fs::read(folder.path().join("c")).unwrap()
}

#[test]
fn new_never_overwrites_and_leaves_nothing_behind() {
    let folder = Folder::new().with("c", "my notes");
    assert!(folder.complaint(2, "play new c").contains("exists already"));
    folder.complaint(2, "play new d --at Nowhere");
    assert_eq!(bytes(&folder), b"my notes");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_newer_campaign_or_another_file_is_refused_untouched() {
    let newer = String::from_utf8(bytes(&campaign())).unwrap().replacen("campaign\":2", "campaign\":3", 1)
        + "{\"torn";
    for (text, says) in [(newer.as_str(), "newer version"), ("my notes", "not a campaign")] {
        let folder = Folder::new().with("c", text);
        for command in ["go c --to Ammermouth", "undo c", "status c", "log c"] {
            assert!(folder.complaint(2, &format!("play {command}")).contains(says));
        }
        assert_eq!(bytes(&folder), text.as_bytes());
    }
}

#[test]
fn commands_at_once_all_count() {
    let folder = campaign();
    let start = |_| folder.command("play rest c").stdout(Stdio::null()).spawn().unwrap();
    let running: Vec<_> = (0..8).map(start).collect();
    assert!(running.into_iter().all(|mut command| command.wait().unwrap().success()));
    assert_eq!(day(&folder), 9);
}

#[test]
fn a_kill_leaves_the_step_made_or_unmade() {
    let (folder, began) = (campaign(), Instant::now());
    folder.answer("play rest c --days 2");
    let usual = began.elapsed();
    for tenths in 0..12 {
        let (before, file) = (day(&folder), bytes(&folder));
        let mut command = folder.command("play rest c --days 2").stdout(Stdio::null()).spawn().unwrap();
        std::thread::sleep(usual * tenths / 10);
        command.kill().unwrap();
        command.wait().unwrap();
        assert!([before, before + 2].contains(&day(&folder)) && bytes(&folder).starts_with(&file));
    }
}

#[test]
fn a_torn_last_line_is_written_over() {
    let folder = campaign();
    folder.answer("play rest c");
    let whole = bytes(&folder);
    folder.answer("play rest c --days 9");
    let longer = bytes(&folder);
    let folder = folder.with("c", &longer[..longer.len() - 20]);
    assert_eq!(day(&folder), 2);
    assert!(folder.complaint(0, "play status c").contains("cut short"));
    assert!(folder.answer("play undo c").contains("cut short"));
    let added = String::from_utf8(bytes(&folder).strip_prefix(&whole[..]).unwrap().to_vec()).unwrap();
    assert!(added.lines().count() == 1 && added.ends_with("\"undo\"}\n"), "{added}");
}

/// A limit on the size of files fails a write partway, just as a full disk does.
#[cfg(unix)]
#[test]
fn a_full_disk_costs_only_the_step_that_does_not_fit() {
    let folder = campaign();
    let before = bytes(&folder);
    let cramped = |blocks: usize, arguments: &str| {
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" play {arguments}");
        let mut shell = std::process::Command::new("sh");
        let output =
            shell.current_dir(folder.path()).args(["-c", &script, env!("CARGO_BIN_EXE_wayfare")]).output();
        String::from_utf8(output.unwrap().stderr).unwrap()
    };
    assert!(cramped(before.len() / 512 + 1, "rest c --days 300").contains("this step was not made"));
    assert_eq!(bytes(&folder), before);
    assert!(cramped(1, "new d").contains("cannot write d"));
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn rolls_are_asked_for_one_by_one() {
    let folder = Folder::new();
    folder.answer("play new c --at Thornwick --rules 5e --with guided --hours 10 --own-dice players");
    let go = "play go c --to Ammermouth --for 12h";
    assert!(folder.complaint(2, &format!("{go} --rolls 15")).contains("--rolls 15,N"));

    let mut asking = folder.command(&format!("{go} --ask"));
    let mut asking =
        asking.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    asking.stdin.take().unwrap().write_all(b"3\nback\n31\n13\n\n").unwrap();
    let output = asking.wait_with_output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("cannot be rolled on d20"));
    assert!(folder.answer("play undo c").contains("with the rolls 13,-"));
}

#[test]
fn on_a_list_of_distances_the_party_is_between_places() {
    let folder =
        Folder::new().with("roads.csv", "from,to,distance,terrain,way\nAshby,Brill,30 mi,grassland,road\n");
    folder.answer("play new c --map roads.csv --at Ashby --rules 5e --seed 1");
    let told = folder.answer("play go c Brill --for 5h");
    assert!(
        told.contains(": between Ashby and Brill, 15 miles from Brill.") && told.contains("15 miles to go"),
        "{told}"
    );
    assert!(folder.answer("play go c --days 1").contains("The day ends between Ashby and Brill"));
}

#[test]
fn a_secret_condition_is_kept_from_the_players() {
    let rules = "extends = '5e'\n[states.curse]\nlevels = ['clean', 'cursed']\nsecret = true";
    let folder = Folder::new().with("ours.toml", rules);
    folder.answer("play new c --rules ours.toml --party dwarf");
    folder.answer("play condition c dwarf cursed");
    for view in ["status", "log"] {
        assert!(folder.answer(&format!("play {view} c")).contains("cursed"));
        assert!(!folder.answer(&format!("play {view} c --players")).contains("cursed"));
    }
}

#[test]
fn a_near_miss_gets_a_tip_that_works() {
    let folder = Folder::new();
    folder.answer("play new c --at Thornwick --climate tropical");
    assert!(folder.complaint(2, "play go c Skerry --hours 3").contains("--for 3h"));
    assert!(folder.complaint(2, "play overrule c '4 Hammer' --quiet").contains("the day's number"));
    assert!(folder.complaint(2, "play overrule c 4 --weather hail").contains("heavy-fog"));
    assert!(folder.complaint(1, "play go c Skerry").contains("`play orders FILE --hire`"));
    folder.answer("play orders c --hire");
    folder.with("wayfare.toml", "hours = 9").answer("play go c Skerry --for 3h");
}

#[test]
fn passage_is_not_advised_to_a_party_that_cannot_lift_its_load() {
    let folder = Folder::new().with("party.toml", "[[member]]\nname = 'Bo'\nload = '2000 lb'");
    folder.answer("play new c --at Selhaven --rules 5e --party party.toml");
    let complaint = folder.complaint(1, "play go c Skerry");
    assert!(complaint.contains("Bo") && !complaint.contains("--"), "{complaint}");
}
