use super::*;

const ROADS: &str =
    "From,To,Distance,Terrain,Way\nÅby,Brill,12.5 km,forest,road\nBrill,Crewe,24,,\nCrewe,Dale,30 mi,sea,\n";
const KEY: &str = "Hex,Terrain,Settlement,Notes\n0101,Forest,Åby,\"See 0102, then 0201\"\n0102,,,\n0102,sea,,\n0201,\"Sandy Desert, Highway\",,\n";

#[test]
fn each_row_of_a_list_is_a_line_of_its_own_length() {
    let map = read(ROADS);
    let rows = map
        .lines
        .iter()
        .map(|line| (line.kind, line.length, &*map.palette[line.terrain.unwrap().index()].name));
    let length = |text: &str| text.parse().ok();
    let expected = [
        (LineKind::Road, length("12.5 km"), "forest"),
        (LineKind::Trackless, length("24 mi"), "grassland"),
        (LineKind::SeaLane, length("30 mi"), "sea"),
    ];
    assert_eq!(rows.collect_vec(), expected);
    assert_eq!(places(&map), "Åby Åby Town; Brill Brill Town; Crewe Crewe Town port; Dale Dale Town port");
}

#[test]
fn a_list_is_the_same_however_it_is_saved() {
    let saved = [
        format!(
            "\u{FEFF}Roads of the north;;\r\n;;\r\n{}",
            ROADS.replace(',', ";").replace("12.5", "12,5").replace('\n', "\r\n")
        ),
        ROADS.replace(',', "\t").replace("\nBrill", "\n\n brill "),
        ROADS.replace("Distance", "Distance (km)").replace("12.5 km", "12 1/2").replace("24", "24 Miles"),
        ROADS.lines().skip(1).join("\n"),
        ROADS
            .lines()
            .map(|line| line.split(',').rev().join(","))
            .join("\n")
            .replace("Brill,Åby", "Åby,Brill")
            .replace("Crewe,Brill", "Brill,Crewe")
            .replace("Dale,Crewe", "Crewe,Dale")
            .replace("To,From", "From,To"),
    ];
    for text in saved {
        assert_eq!(bare(&read(&text)), bare(&read(ROADS)), "{text}");
    }
}

#[test]
fn a_bad_row_is_pointed_at() {
    let mistakes = [
        ("24", "", "map:3:12: this row has no distance"),
        ("24", "0", "map:3:13: a distance must be more than zero"),
        ("24", "#REF!", "saved `#REF!` in place of this distance"),
        ("24", "-3", "cannot be negative"),
        ("24", "\"1,200\"", "could mark thousands or decimals"),
        ("12.5", "12,5", "`12,5 km` is split over two columns"),
        ("road", "raod", "map:2:26: unknown way `raod`"),
        ("Brill,Crewe", "Brill,BRILL", "from a place to itself"),
        ("Distance", "Pixels", "in pixels"),
    ];
    for (right, wrong, message) in mistakes {
        assert_says(&refusal(ROADS.replace(right, wrong)), message);
    }
}

#[test]
fn a_hex_takes_its_first_terrain_and_all_its_places() {
    let map = read(KEY);
    assert_eq!(["0101", "0102", "0201"].map(|spot| terrain(&map, spot)), ["forest", "sea", "sandy-desert"]);
    assert_eq!(places(&map), "Åby 0101 Village port");
    assert_eq!(lines(&map, LineKind::Road), ["0201"]);
}

#[test]
fn a_hex_key_is_the_same_however_it_is_saved() {
    let saved = [
        format!("\"Do not sort this: HEX #, terrain\",,,\n,,,\n{KEY}"),
        KEY.replace("\n0", "\n").replace("Hex", "HEX #"),
        KEY.replace(',', ";").replace("t; H", "t, H"),
        KEY.replace("Hex", "x,y").replace("\n01", "\n1,").replace("\n02", "\n2,"),
    ];
    for text in saved {
        assert_eq!(bare(&read(&text)), bare(&read(KEY)), "{text}");
    }
    assert_eq!(
        places(&read("01,01,,0101,forest,Åby,,A. Writer\n01,02,,0102,moor,,,B. Writer")),
        "Åby 0101 Landmark"
    );
}

#[test]
fn dotted_labels_survive_being_taken_for_numbers() {
    assert_eq!(neighbours(&read("hex,terrain\n1.09,moor\n1.1,moor\n1.11,moor"), "01.10"), "01.09 01.11");
}

#[test]
fn a_table_of_other_numbers_is_no_hex_key() {
    assert_says(&refusal("To,Distance,Terrain\nBrill,12.5,forest\nCrewe,120,moor\nDale,9,moor"), "not a map");
}

#[test]
fn a_name_is_one_place_however_its_accents_are_encoded() {
    assert_eq!(read(format!("{ROADS}A\u{30A}by,Dale,3")).places.len(), 4);
}

#[test]
fn a_column_can_mark_secrets() {
    assert_eq!(
        places(&read("hex,terrain,name,secret\n0101,moor,Den,\n0101,,Den,x\n0102,moor,Tor,no")),
        "Den 0101 Landmark secret; Tor 0102 Landmark"
    );
}

#[test]
fn a_distance_may_have_an_exponent() {
    for (heading, number) in [("From;To;Km\n", "1.25e+01"), ("From;To;Km\n", "1,25E+01"), ("", "1.25e1")] {
        let list = |number| read(format!("{heading}Ashby;Brill;{number}"));
        assert_eq!(list(number).parts(), list("12.5").parts());
    }
}

#[test]
fn among_semicolons_a_point_could_mark_thousands() {
    assert_says(&refusal("From;To;Distance\nAshby;Brill;1.080 km"), "write 1080 or 1.0800");
    for row in ["From;To;Distance\nAshby;Brill;1.0800", "From,To,Distance\nAshby,Brill,1.080"] {
        assert_eq!(read(row).lines[0].length, "1.08".parse().ok());
    }
}

#[test]
fn hexes_may_be_lettered() {
    let key = "Hex,Terrain,Name,d20\nY12,moor,,\nz12,forest,Tor,\nAA12,hills,,\nAA-13,sea,,\nDay 3,,,";
    for map in [read(key), read(key.split_once('\n').unwrap().1)] {
        assert_eq!(places(&map), "Tor Z12 Landmark");
        assert_eq!(neighbours(&map, "z12"), "AA12 AA13 Y12");
        assert_says(&map.notes[0], "as titles, totals or remarks: line");
    }
    assert_eq!(neighbours(&read("hex;terrain\nA-09;moor\nA-10;moor"), "a10"), "A-09");
}

#[test]
fn a_skipped_letter_is_told_of() {
    assert_says(&read("hex,terrain\nH1,moor\nJ1,moor").doubts[0], "no column I,");
}

#[test]
fn a_key_whose_numbers_cannot_be_read_says_so() {
    for key in ["Hex,Terrain", "Hex,Terrain\nnorth,moor"] {
        assert_says(&refusal(key), "no hex numbers");
    }
}

#[test]
fn a_stop_or_wide_letters_make_no_new_place_or_terrain() {
    for (plain, typed) in [("\nCrewe", "\nCrewe."), ("\nCrewe", "\nＣｒｅｗｅ"), ("forest", "Ｆorest.")]
    {
        assert_eq!(read(ROADS.replace(plain, typed)).parts(), read(ROADS).parts(), "{typed}");
    }
}

#[test]
fn the_unit_may_stand_in_a_row_or_a_column_of_its_own() {
    for list in [
        "From,To,Distance\n,,(km)\nAshby,Brill,10",
        "From,To,Distance,Unit\nAshby,Brill,10,km",
        "From,To,Km\n,,-\nAshby,Brill,10",
        "From,To,Miles\nCrewe,Dale,3\nFrom,To,Km\nAshby,Brill,10",
    ] {
        assert_eq!(read(list).lines.last().unwrap().length, "10 km".parse().ok(), "{list}");
    }
}

#[test]
fn a_title_or_a_fence_does_not_change_a_sheet() {
    for sheet in [KEY, ROADS] {
        for text in [format!("Name = The North\n{sheet}"), format!("```csv\n{sheet}```\n")] {
            assert_eq!(read(&text).parts(), read(sheet).parts(), "{text}");
        }
    }
}

/// Headings, values and marks, to be thrown together.
const FIELDS: &str = "From|To|Miles|Distance (|Dist in|Km by sea|Days|Time|Fare|Toll|Region|Place|Lat|Lon|From X|From Y|Hex|X|Y|Terrain|Road|River|Name|Town A|Town B|Secret|\
    Known|Unit|Closed|Type|||||A|B|Åby|0101|0102|2.1|B4|-1|3|12,5|~4|(|#|é(|1 hex = ½|in|forest|coast|no road|N-SE|yes|x|---|c.|~é3";

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config {
        cases: 300,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_table_is_read_or_refused_and_one_that_is_read_opens_from_the_store(
        headings in proptest::sample::select(&["", "From;To;Miles;", "Hex;Terrain;", "X;Y;Terrain;", ";A;B;", "A;B;3;"][..]),
        rows in proptest::collection::vec(
            proptest::collection::vec(proptest::sample::select(FIELDS.split('|').collect_vec()), 0..4), 1..5),
        starts in proptest::collection::vec(
            proptest::sample::select(&["", "A;B;3;", "B;Åby;4;", "0101;moor;", "1;2;sea;", "A;;", "B;"][..]), 5),
    ) {
        let rows = rows.iter().zip([headings].into_iter().chain(starts));
        let text = rows.map(|(row, start)| format!("{start}{}\n", row.join(";"))).join("");
        let lenient = wayfare_formats::Options { lenient: true, ..Default::default() };
        let from_store = wayfare_formats::open_with("map", text.as_bytes(), &alone, &lenient);
        if let Ok(opened) = open_among(&[("map", text.as_bytes())]) {
            assert_eq!(from_store.unwrap().map.parts(), opened.map.parts(), "{text}");
        }
    }
}
