use itertools::iproduct;

use super::*;

fn plain(columns: i32, rows: i32) -> String {
    iproduct!(0..=columns, 0..=rows).map(|(x, y)| format!("{x:02}{y:02} grass\n")).collect()
}

#[test]
fn odd_columns_sit_high() {
    assert_eq!(neighbours(&read(plain(2, 2)), "0101"), "0000 0001 0100 0102 0200 0201");
}

#[test]
fn gaps_in_a_path_are_filled_as_the_maker_does() {
    let map = read(plain(8, 6) + "0005-0506 trail\n0004-0800 cliff");
    assert_eq!(lines(&map, LineKind::Trail), ["0005 0106 0206 0306 0406 0506"]);
    assert_eq!(lines(&map, LineKind::Cliff), ["0004 0104 0203 0303 0402 0502 0601 0701 0800"]);
    let squares = read(plain(3, 3) + "0000-0201 road\ninclude gridmapper.txt");
    assert_eq!(lines(&squares, LineKind::Road), ["0000 0100 0200 0201"]);
}

#[test]
fn a_path_may_leave_the_map() {
    let map = read("0101 grass\n0102 grass\n0100-0104 road\n0909-0910 river");
    assert_eq!(lines(&map, LineKind::Road), ["0101 0102"]);
    assert_eq!(map.notes, ["Left out: paths wholly off the map (1)."]);
}

#[test]
fn coordinates_may_be_negative_dotted_or_on_levels() {
    let map =
        read("-0100 moor\n-01-01 moor\n100.00 sea\n-010001 lake\n-0100--01-01 road\n100.00-99.00 river");
    assert_eq!(lines(&map, LineKind::Road), ["-0100 -01-01"]);
    assert_eq!([terrain(&map, "-0100"), terrain(&map, "100.00")], ["moor", "sea"]);
    assert_eq!(map.notes, ["Left out: hexes on other levels (1)."]);
}

#[test]
fn labels_symbols_and_stacked_lines_make_places() {
    let map = read(
        "0101 green \"aside\" 20 rotate(30) “Åby” town\n0102 water\n0201 hill id=\"x\" \"shown\" name=\"Tor\"\n\
         0201 forest keep # the old one\n0404 firs thorp\n0405\ntown attributes fill=\"red\"",
    );
    assert_eq!(places(&map), "Åby 0101 Town port; Tor 0201 Castle;  0404 Village");
    assert_eq!(["Åby", "Tor", "0405"].map(|spot| terrain(&map, spot)), ["cleared", "hills forest", ""]);
}

#[test]
fn a_river_flows_to_the_sea_or_else_downhill() {
    let flow = |hexes: &str, rivers: &str| {
        let hexes =
            hexes.split(' ').zip(1..).map(|(terrain, row)| format!("01{row:02} {terrain}\n")).join("");
        let map = read(hexes + rivers);
        let ends = |line: &wayfare::map::Line| {
            [line.cells[0], line.cells[line.cells.len() - 1]]
                .map(|cell| map.label(cell))
                .join(if line.directed { ">" } else { "-" })
        };
        map.lines.iter().map(ends).join(" ")
    };
    assert_eq!(flow("sea moor moor moor", "0101-0103 river\n0103-0104 river"), "0103>0101 0104>0103");
    assert_eq!(flow("sea mountain moor moor", "0102-0104 river"), "0104>0102");
    assert_eq!(flow("mountain lake mountain hill grass", "0105-0102 river"), "0102>0105");
    assert_eq!(flow("grass lake grass hill mountain", "0102-0105 river"), "0105>0102");
    assert_eq!(
        flow("hill grass lake grass mountain", "0101-0103 river\n0103-0105 river"),
        "0101>0103 0105>0103"
    );
    assert_eq!(flow("lake grass grass", "0101-0103 river"), "0101-0103");
}

#[test]
fn a_tarn_that_is_only_called_water_is_no_sea_to_flow_to() {
    let hexes = iproduct!(1..=3, 1..=6).map(|(x, y)| {
        let terrain = if (x, y) == (2, 2) {
            "water"
        } else if y < 4 {
            "mountain"
        } else {
            "grass"
        };
        format!("{x:02}{y:02} {terrain}\n")
    });
    assert_eq!(
        lines(&read(hexes.collect::<String>() + "0205-0202 river"), LineKind::River),
        ["0202 0203 0204 0205"]
    );
}

#[test]
fn the_options_and_links_of_the_obsidian_plug_in_are_read() {
    let with = |option: &str| read(format!("{}0101 \"notes/ashby|Ashby\"\noption {option}", plain(2, 2)));
    assert_eq!(neighbours(&with("swap-even-odd"), "Ashby"), "0001 0002 0100 0102 0201 0202");
    assert_eq!(neighbours(&with("horizontal"), "Ashby"), "0000 0001 0002 0100 0102 0201");
    assert_eq!(places(&with("global")), "Ashby 0101 Landmark");
    assert_eq!(with("map-type dungeon").doubts, ["Left out: the map's option `map-type dungeon`."]);
}

#[test]
fn a_cliff_lies_along_its_side_and_leaves_the_terrain_alone() {
    let map = read("0101 water cliff1\n0102 grass cliff4 cliff0");
    assert_eq!(["0101", "0102"].map(|spot| terrain(&map, spot)), ["sea", "grassland"]);
    let side = |line: &wayfare::map::Line| {
        let (middle, centre) = (line.shape[0].towards(line.shape[1], 0.5), map.layout.centre(line.cells[0]));
        [middle.x - centre.x, middle.y - centre.y].map(|offset| (offset * 4.0).round() as i32)
    };
    assert_eq!(map.lines.iter().map(side).collect_vec(), [[0, -2], [0, 2], [-2, -1]]);
}

#[test]
fn a_square_map_is_known_by_its_cliffs_or_by_an_overlay() {
    let text = plain(3, 3) + "0000-0201 road\n";
    let overlay: [(&str, &[u8]); 2] =
        [("a.toml", b"base = 'b'\ngrid.tiling = 'squares'"), ("b", text.as_bytes())];
    for map in [read(format!("{text}0303 cliffs2")), open_among(&overlay).unwrap().map] {
        assert_eq!(lines(&map, LineKind::Road), ["0000 0100 0200 0201"]);
    }
}

#[test]
fn a_hex_called_river_has_one() {
    assert_eq!(lines(&read("0101 river\n0102 forest river\n0103 forest"), LineKind::River), ["0101 0102"]);
}

#[test]
fn includes_are_never_fetched() {
    let never = |path: &str| -> Result<Vec<u8>, wayfare::Problem> { panic!("asked for {path}") };
    let text = "0101 grass\ninclude https://example.org/gnomeyland.txt\ninclude more-hexes.txt";
    let map = open("map", text.as_bytes(), &never).unwrap().map;
    assert_says(&map.doubts.iter().exactly_one().unwrap().clone(), "`more-hexes.txt`");
}

#[test]
fn the_way_it_is_saved_does_not_matter() {
    let text = "0101 forest \"Åby\"\n0102 hill\n0101-0102 road\n";
    let saved = [
        utf16(text),
        format!("\u{FEFF}{text}").into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace(' ', "\t").into(),
    ];
    for bytes in saved {
        assert_eq!(read(bytes).parts(), read(text).parts());
    }
}
