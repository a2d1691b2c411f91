//! `wayfare map info` and `wayfare map convert`.

use std::fs;

use crate::folder::Folder;

#[test]
fn the_printed_overlay_works_and_converting_overwrites_nothing() {
    let folder = Folder::new().with("vale.txt", "0101 moutain \"Tor\"\n0102 grass");
    let info = folder.answer("map info vale.txt");
    assert!(info.contains("Unknown terrain counts as hills: moutain."), "{info}");

    let folder = folder.with("overlay.toml", &info[info.find("wayfare-map").unwrap()..]);
    folder.answer("map convert overlay.toml whole.toml");
    fs::remove_file(folder.path().join("vale.txt")).unwrap();
    let info = folder.answer("map info whole.toml");
    assert!(info.contains("low-mountains") && !info.contains("To check"), "{info}");

    assert!(folder.complaint(2, "map convert whole.toml --hex 1mi").contains("exists already"));
    assert_eq!(folder.answer("map info whole.toml"), info);
}

#[test]
fn a_bridge_that_an_overlay_closes_is_crossed_neither_by_a_route_nor_in_play() {
    let overlay = "base = 'vale.toml'\n[[closure]]\nline = 'bridge'\nat = '2114'";
    let folder = Folder::new().with("vale.toml", wayfare_formats::DEMO).with("burnt.toml", overlay);
    for (map, is_crossed) in [("vale", true), ("burnt", false)] {
        let route = folder.answer(&format!("route Tollbridge 2216 --map {map}.toml --json"));
        assert_eq!(route.contains("\"2114\""), is_crossed, "{map}");

        folder.answer(&format!("play new {map}.campaign --map {map}.toml --at Tollbridge --seed 1"));
        let mut places = Vec::new();
        for _ in 0..4 {
            folder.answer(&format!("play go {map}.campaign --to 2216 --for 1h"));
            places.push(folder.answer(&format!("play status {map}.campaign --json")));
        }
        assert_eq!(places.concat().contains("\"2114\""), is_crossed, "{map}");
    }
}
