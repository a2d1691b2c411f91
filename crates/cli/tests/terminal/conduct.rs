//! What every command does alike: defaults, files, exit statuses and output.

use std::process::Stdio;

use crate::folder::Folder;

#[test]
fn defaults_come_from_the_folder_and_are_named() {
    let folder = Folder::new()
        .with("wayfare.toml", "party = 'dwarf'\nunits = 'leagues'\nmap = 'unused.map'\njson = true");
    assert!(folder.answer("pace --markdown --units mi").contains("16 miles a day"));
    let remarks = folder.complaint(0, "pace --markdown --units mi");
    assert!(remarks.contains("From wayfare.toml: party = \"dwarf\"."), "{remarks}");
    assert!(folder.answer("pace --no-defaults").contains("24 miles a day"));
}

#[test]
fn a_wrong_default_is_pointed_at() {
    let long = "#".repeat(70_000);
    let complaint = |text| Folder::new().with("wayfare.toml", text).complaint(2, "pace");
    assert!(complaint("\nprty = 'elf'").contains("wayfare.toml, line 2"));
    assert!(complaint("prty = 'elf'").contains("did you mean `party`?"));
    assert!(complaint(&long).contains("limit of 64 kB"));
    assert!(complaint("hours = 'long'").contains("wayfare.toml, line 1"));
}

#[test]
fn files_are_found_beside_the_file_that_names_them() {
    let folder = Folder::new()
        .with("table/party.toml", "rules = 'rules/house.toml'\n[[member]]")
        .with("table/rules/house.toml", "extends = 'base.toml'")
        .with("table/rules/base.toml", "extends = 'wsg'");
    assert!(folder.answer("pace --party table/party.toml").contains("15 miles a day"));
}

#[test]
fn files_are_read_as_windows_saves_them() {
    let text = "\u{feff}[[Member]]\r\nName = \"Åsa\"\r\nKind = \"Dwarf\"\r\n[[member]]\r\n";
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in
        [text.as_bytes(), &utf16, b"[[member]]\r\nname = \"\xC5sa\"\r\nkind = \"dwarf\"\r\n[[member]]\r\n"]
    {
        assert!(Folder::new().with("p.toml", bytes).answer("pace --party p.toml").contains("Åsa "));
    }
}

#[test]
fn starters_work_and_never_overwrite() {
    let folder = Folder::new();
    for what in ["party", "rules"] {
        folder.answer(&format!("{what} new"));
        assert!(folder.complaint(2, &format!("{what} new")).contains("exists already"));
    }
    folder.answer("rules check house.toml");
    for game in wayfare::rules::games() {
        assert!(
            folder.answer(&format!("trip 30mi --party party.toml --rules {game}")).starts_with("You arrive")
        );
    }
}

#[test]
fn the_impossible_is_status_one_and_says_who() {
    assert!(Folder::new().complaint(1, "trip '5mi sea' --party elf").contains("elf needs a vessel"));
}

#[test]
fn plain_output_fits_eighty_columns_and_has_no_control_codes() {
    let party =
        format!("[[member]]\nname = \"\\u001b[2J{}\"\nspeed = 20\n[[member]]", "Long name ".repeat(12));
    let folder = Folder::new().with("p.toml", party);
    let answer = folder
        .answer("trip '90mi hills trail fog' --hours 10 --party p.toml --explain --start '1 Hammer 1372'");
    assert!(
        answer.lines().all(|line| line.chars().count() <= 80 && !line.contains(char::is_control)),
        "{answer}"
    );
}

#[test]
fn json_keeps_a_name_whole_and_has_no_control_codes() {
    let name = "A\u{9b}2J\u{202e}\u{7f}é";
    let answer =
        Folder::new().with("m.csv", format!("From,To,Miles\n{name},B,3")).answer("map info m.csv --json");
    assert!(answer.contains(r"A\u009b2J\u202e\u007fé"), "{answer}");
    assert_eq!(serde_json::from_str::<serde_json::Value>(&answer).unwrap()["places"][0]["name"], name);
}

#[test]
fn colour_is_left_out_on_request() {
    let styled = |variable| {
        let output =
            Folder::new().command("pace").env("CLICOLOR_FORCE", "1").env(variable, "1").output().unwrap();
        output.stdout.contains(&0x1b)
    };
    assert!(styled("CLICOLOR_FORCE") && !styled("NO_COLOR"));
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let folder = Folder::new();
    let mut child =
        folder.command("trip 20000mi --json").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn every_commands_help_has_an_example() {
    let folder = Folder::new();
    let mut commands = vec![String::new()];
    while let Some(command) = commands.pop() {
        let help = folder.answer(&format!("{command} --help"));
        assert!(help.contains("Example"), "wayfare {command}");
        let listed =
            help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
        let names =
            listed.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next());
        commands.extend(names.filter(|name| *name != "help").map(|name| format!("{command} {name}")));
    }
}

#[test]
fn slips_of_the_keyboard_get_advice() {
    for (line, advice) in [
        ("pace --party party.tml", "no file"),
        ("pace --party '6 zzyzx'", "such as human"),
        ("trip '12m forest'", "mi, km"),
        ("route Thornwick Last Lantern", "put quotes"),
        ("trip 9mi --chased-by elf --lead 2", "2h or 2d"),
    ] {
        let complaint = Folder::new().complaint(2, line);
        assert!(complaint.contains(advice), "{line}: {complaint}");
    }
}
