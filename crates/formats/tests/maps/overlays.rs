use wayfare::calendar::Season;
use wayfare::map::Seasons;
use wayfare_formats::MapInfo;

use super::*;

const BASE: &str = "0101 green quagmire town \"Ashby\"\n0102 swamp\n0103 moutain\n0104 sand town \"Brill\"\n\
                    0201 grass\n0202 grass\n0101-0104 trail\n0201-0102 cliff\n0201-0202 towpath";

fn overlaid(changes: &str) -> wayfare::Result<Map> {
    let text = format!("base = 'vale.txt'\n{changes}");
    open_among(&[("maps/mine.toml", text.as_bytes()), ("maps/vale.txt", BASE.as_bytes())])
        .map(|opened| opened.map)
}

#[test]
fn it_says_what_names_and_parts_of_names_mean() {
    let map = overlaid(
        "scale = '3 mi'\n[terrain]\nQuagmire = 'marsh'\nswamp = 'Thick Forest'\n[repaint]\n0202 = 'lake'",
    )
    .unwrap();
    assert_eq!(
        ["Ashby", "0102", "0103", "0202"].map(|spot| terrain(&map, spot)),
        ["marsh", "thick-forest", "", "lake"]
    );
    assert_eq!((map.cell_width().miles(), map.scale.assumed), (3.0, false));
}

#[test]
fn it_adds_lines_and_changes_places() {
    let changes = "[lines]\ntowpath = 'road'\n[[place]]\nname = 'brill'\nport = true\n[[place]]\nname = 'Den'\nat = '0202'\nsecret = true\n\
                   [[line]]\nkind = 'portal'\nthrough = ['Ashby', 'Brill']";
    let map = overlaid(changes).unwrap();
    assert_eq!(places(&map), "Ashby 0101 Town; Brill 0104 Town port; Den 0202 Landmark secret");
    assert_eq!(
        [lines(&map, LineKind::Road), lines(&map, LineKind::Portal)],
        [["0201 0202"], ["Ashby Brill"]]
    );
}

#[test]
fn it_closes_one_bridge_among_several() {
    let bridges =
        "[[line]]\nkind = 'bridge'\nthrough = ['0102']\n[[line]]\nkind = 'bridge'\nthrough = ['0103']";
    let burnt = |at: &str| overlaid(&format!("{bridges}\n[[closure]]\nline = 'bridge'\nat = '{at}'"));
    let map = burnt("0103").unwrap();
    let closed: Vec<_> =
        map.lines.iter().filter(|line| line.closed.is_some()).map(|line| &line.cells).collect();
    assert_eq!(closed, [&[cell(&map, "0103")]]);
    assert_says(&burnt("Brill").unwrap_err().to_string(), "there is no `bridge` at 0104");
}

#[test]
fn it_closes_cells_lines_and_stretches() {
    let closures = [
        "cells = ['0103']\nseasons = ['winter']",
        "line = 'trail'\nbetween = ['0103', 'Brill']",
        "line = 'cliff'",
        "line = 'trail'",
    ];
    let map = overlaid(&closures.map(|closure| format!("[[closure]]\n{closure}\n")).concat()).unwrap();
    assert_eq!(map.closures[0].seasons, Seasons(vec![Season::Winter]));
    assert_eq!(map.closures[1].steps, [[cell(&map, "0103"), cell(&map, "Brill")]]);
    assert_eq!(map.closures[2].cells, [cell(&map, "0201")], "the trail makes a gap in the cliff");
    assert_eq!(map.lines[0].closed, Some(Seasons::ALWAYS));
    assert_says(
        &overlaid("[[closure]]\nline = 'trial'").unwrap_err().to_string(),
        "mine.toml:3:9: unknown line `trial`; did you mean `trail`?",
    );
}

#[test]
fn a_meaning_that_fits_nothing_is_noted_and_one_that_nearly_fits_is_refused() {
    let notes = overlaid("[terrain]\nquagmire = 'marsh'\nooze = 'moor'").unwrap().notes.clone();
    assert_eq!(notes, ["The overlay explains terrain that the map does not have: `ooze`."]);
    assert_says(&overlaid("[terrain]\nswmap = 'moor'").unwrap_err().to_string(), "did you mean `swamp`?");
}

#[test]
fn it_corrects_which_columns_sit_low() {
    assert_eq!(neighbours(&overlaid("[grid]\npushed = 'odd'").unwrap(), "0101"), "0102 0201 0202");
}

#[test]
fn the_lines_that_info_prints_settle_everything() {
    let info = MapInfo::new("maps/vale.txt", &open_among(&[("vale.txt", BASE.as_bytes())]).unwrap());
    assert_eq!((info.cells, info.terrain["grassland"]), (6, 2));
    assert_eq!(info.unknown, ["green quagmire town", "moutain"]);
    assert_eq!(info.without_effect, ["cliff", "towpath"]);
    let overlay = info.overlay.unwrap();
    let opened = open_among(&[("mine.toml", overlay.as_bytes()), ("vale.txt", BASE.as_bytes())]).unwrap();
    assert_eq!(terrain(&opened.map, "0103"), "low-mountains");
    assert_eq!(MapInfo::new("mine.toml", &opened).overlay, None);
}

#[test]
fn a_missing_broken_or_circular_base_is_named() {
    let says = |base: &[u8]| open_among(&[("a.toml", b"base = 'b'"), ("b", base)]).unwrap_err().to_string();
    assert_eq!(says(b""), "a.toml: b: the file is empty");
    assert_says(&says(b"base = 'c'"), "`c` is needed");
    assert_says(&says(b"base = 'a.toml'"), "b: this overlay is its own base");
}

#[test]
fn a_closure_is_secret_if_it_says_so_or_a_secret_way_gets_through_it() {
    let base = "0101 moor\n0102 moor\n0201 moor\n0202 moor\n0101-0102 road\n0201-0202 cliff";
    let opened = |changes: &str| {
        let overlay = format!("base = 'base'\n{changes}");
        open_among(&[("overlay", overlay.as_bytes()), ("base", base.as_bytes())]).unwrap().map
    };
    assert!(opened("[[closure]]\nline = 'road'\nsecret = true").lines[0].closed_secretly);
    assert!(opened("[[closure]]\ncells = ['0101']\nsecret = true").closures[0].secret);
    let cliff = "[[closure]]\nline = 'cliff'\n[[line]]\nkind = 'trail'\nthrough = ['0101', '0201']";
    assert!(!opened(cliff).closures[0].secret);
    assert!(opened(&format!("{cliff}\nsecret = true")).closures[0].secret);
}

#[test]
fn a_chain_of_overlays_has_an_end() {
    let next = |path: &str| Ok(format!("base = '{path}a'").into_bytes());
    assert_says(&open("map", b"base = 'a'", &next).unwrap_err().to_string(), "too many overlays");
}
