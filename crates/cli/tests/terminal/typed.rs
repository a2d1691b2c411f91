//! Numbers as they are typed: with no unit, or not as numbers at all.

use crate::folder::Folder;

#[test]
fn with_kilometres_bare_numbers_are_kilometres_and_kilograms() {
    let folder = Folder::new().with("wayfare.toml", "units = 'km'");
    for line in [
        "trip '30{km} road' '1 1/2{km} hills'",
        "trip 30km --party 'human with 30{kg}, mule with 20{kg} of food'",
        "trip 90km --chased-by 'human with 60{kg} on pony' --lead 1d --trials 10",
        "route Thornwick Tollbridge --hex 10{km}",
        "map info --hex 10{km}",
        "party show 'dwarf with 40{kg}'",
    ] {
        let typed =
            |km, kg| folder.answer(&format!("{} --json", line.replace("{km}", km).replace("{kg}", kg)));
        assert_eq!(typed("", ""), typed("km", " kg"), "{line}");
    }
}

#[test]
fn with_kilometres_what_is_stored_has_its_units() {
    let folder = Folder::new().with("wayfare.toml", "units = 'km'");
    folder.answer("party new --from 'human with 30'");
    assert!(std::fs::read_to_string(folder.path().join("party.toml")).unwrap().contains("load = \"30 kg\""));

    folder.answer("play new a.campaign");
    folder.answer("play supply a.campaign food 10");
    assert!(folder.answer("play status a.campaign").contains("10 kg"));
    folder.answer("play party a.campaign 'dwarf with 12'");
    assert!(folder.answer("play party a.campaign").contains("12 kg"));
}

#[test]
fn a_bare_wait_says_or_asks_its_unit() {
    let folder = Folder::new();
    assert!(folder.answer("trip 10mi '2 wait'").contains("is taken as hours"));
    assert!(
        folder.complaint(2, "route Thornwick Selhaven --via Tollbridge --wait 2").contains("hours or days?")
    );
    assert!(folder.complaint(2, "play rest a.campaign --for 2").contains("hours or days?"));
}

#[test]
fn no_mistake_is_told_in_the_words_of_a_programming_language() {
    let folder = Folder::new()
        .with("party.toml", "name = 3\nmember = 'Ann'")
        .with("rules.toml", "extends = ['wsg']\nkinds = 4")
        .with("map.toml", "wayfare-map = 1\n[[place]]\nname = 'A'\nat = [0, 0]\npopulation = 'many'");
    for line in [
        "trip 10mi --odds --seed 1.5",
        "reach Thornwick --days 99999999999",
        "trip 10mi --party party.toml",
        "trip 10mi --rules rules.toml",
        "map info map.toml",
        "party new no-such-folder/party.toml",
    ] {
        let complaint = folder.complaint(2, line);
        for jargon in
            ["expected", "invalid digit", "invalid type", "u32", "..", "sequence", "os error", "struct"]
        {
            assert!(!complaint.contains(jargon), "{line}: {complaint}");
        }
    }
}
