//! What the columns of a hex key mean.

use super::*;

#[test]
fn a_shore_hex_is_land_and_its_settlement_a_port() {
    let map =
        read("Hex,Terrain,Settlement\n0101,\"Sandy Desert, Coast\",Ashby\n0102,Coast,\n0103,moor,Brill");
    assert_eq!(["0101", "0102"].map(|spot| terrain(&map, spot)), ["sandy-desert", "grassland"]);
    assert_eq!(places(&map), "Ashby 0101 Village port; Brill 0103 Village");
}

#[test]
fn two_columns_of_terrain_both_count() {
    let map = read("Hex,Terrain,Vegetation,Terrain cost\n0101,hills,forest,2\n0102,hills,,1");
    assert_eq!(["0101", "0102"].map(|spot| terrain(&map, spot)), ["hills forest", "hills"]);
    assert_says(&map.doubts[0], "`Terrain cost`");
}

#[test]
fn numbered_headings_make_no_list_of_a_key() {
    let map = read("hex_key,terrain,Feature 1,Feature 2,Miles to town\n0101,moor,Tor,Well,3");
    assert_eq!(places(&map), "Tor 0101 Landmark; Well 0101 Landmark");
}

#[test]
fn a_key_whose_names_happen_to_fall_on_a_diagonal_is_no_chart() {
    for key in ["Hex,Name,Site\n0101,Tor,\n0102,,Well", "Vale\n0101,moor,\n0102,x,Well"] {
        assert_eq!(read(format!("{key}\n0103,moor,")).cells().count(), 3, "{key}");
    }
}

#[test]
fn roads_and_rivers_may_have_columns() {
    let keys = [
        ("Road", ["yes", "x", "no"]),
        ("Has road?", ["Y", "Y", "N"]),
        ("Roads", ["King's Way", "King's Way", ""]),
        ("Road", ["S", "", ""]),
        ("Road", ["0102", "0101", "-"]),
        ("Way", ["road", "road and river", "no road"]),
        ("Feature", ["road", "Road", ""]),
        ("Extras", ["road", "road", ""]),
    ];
    for (heading, [a, b, c]) in keys {
        let map = read(format!("Hex,Terrain,{heading}\n0101,forest,{a}\n0102,forest,{b}\n0103,forest,{c}"));
        assert_eq!(lines(&map, LineKind::Road), ["0101 0102"], "{heading}: {a}");
        assert_eq!((map.places.len(), map.doubts.len()), (0, 0), "{heading}: {a}");
    }
    let map = read("Hex,Terrain,River\n0101,hills,deep\n0102,moor,deep\n0103,moor,ford\n0104,sea,");
    assert_eq!(
        [lines(&map, LineKind::River), lines(&map, LineKind::Ford)],
        [vec!["0101 0102", "0102 0103"], vec!["0103"]]
    );
    assert_eq!(map.lines.iter().map(|line| (line.directed, line.deep_from)).next(), Some((true, Some(0))));
}

#[test]
fn a_road_with_exits_links_only_those() {
    let map = read("Hex,Terrain,Road\n0101,moor,SE\n0201,moor,NW-SW\n0102,moor,NE");
    assert_eq!(lines(&map, LineKind::Road), ["0101 0201", "0201 0102"]);
}

#[test]
fn an_overlay_that_moves_the_columns_moves_the_roads() {
    let key = b"Hex,Terrain,Road\n0101,moor,x\n0202,moor,x";
    let map = open_among(&[("a.toml", b"base = 'key'\n[grid]\npushed = 'odd'"), ("key", key)]).unwrap().map;
    assert_eq!(lines(&map, LineKind::Road), ["0101 0202"]);
}

#[test]
fn a_title_may_give_the_scale() {
    for title in ["1 hex = 10 km", "Scale,10 km", "The Vale (10-km hexes)"] {
        let map = read(format!("{title}\nHex,Terrain\n0101,moor"));
        assert_eq!((map.scale.assumed, map.cell_width()), (false, "10 km".parse().unwrap()), "{title}");
    }
    assert!(read("Scale: 1 inch = 20 miles\nHex,Terrain\n0101,moor").scale.assumed);
}

#[test]
fn what_is_left_out_is_a_doubt() {
    let doubts = [
        ("Hex,Terrain,Shrubbery\n0101,forest,3", "`Shrubbery` is not understood"),
        ("Hex,Terrain\n0101,moor\n0102,moor\n0104,moor", "no row for 0103"),
        ("Hex,Terrain\n0101,moor\n0101,forest", "more than one terrain for 0101"),
        ("Hex,Terrain\n0101,moor\n\nO1O2,forest", "with no hex number: line 4."),
        ("0102,moor\nHex,Terrain\n0101,moor", "above the headings: line 1."),
    ];
    for (key, doubt) in doubts {
        assert_says(&read(key).doubts.join(" "), doubt);
    }
}

const TOWNS: [&str; 6] = [
    "Name,X,Y,Biome\nAshby,120,340,Taiga\nBrill,560,80,Grassland\nCrewe,9,9,Taiga",
    "Name,Cell\nAshby,1925\nBrill,2234\nCrewe,871",
    "d100,Encounter\n01-10,Wolves\n11-20,Bandits\n21-30,Rain",
    "Id,Burg,State,Population,Citadel\n1,Ashby,Vale,8000,citadel\n2,Brill,Vale,2100,citadel\n3,Crewe,Vale,900,",
    "Town,Founded,Terrain\nAshby,1204,forest\nBrill,1350,hills\nCrewe,988,moor",
    "Ashby,1200\nBrill,3400\nCrewe,560",
];

#[test]
fn a_list_of_towns_is_no_map() {
    for towns in TOWNS {
        assert_says(&refusal(towns), "do not look like hexes");
    }
}

#[test]
fn a_list_of_towns_that_was_once_taken_in_still_opens() {
    for towns in TOWNS {
        let map = stored(towns);
        assert_eq!(map.cells().count(), 3);
        assert_says(&map.doubts[0], "do not look like hexes");
    }
}

#[test]
fn descriptions_are_never_terrain_or_names() {
    let keys = [
        "01,01,,0101,,Ashby,Traders camp below the hills.\n01,02,,0102,,,The mayor is a vampire.\n01,03,,0103,,,An old mine in the forest.",
        "0101,Traders camp below the hills.\n0102,The mayor is a vampire.",
        "0101,forest,A vampire sleeps here.\n0102,hills,Bandits.",
        "Hex,Name,Description\n0101,Ashby,vampire forest\n0102,,hills",
        "Hex,Contents\n0101,A vampire in the forest.\n0102,Wolves roam the hills.",
        "Hex,Terrain\n0101,forest\n0102,The mayor is a vampire.",
    ];
    for key in keys {
        let text = wayfare_formats::write(&read(key)).unwrap();
        assert!(!text.contains("vampire"), "{text}");
    }
    assert_eq!(places(&read(keys[0])), "Ashby 0101 Landmark");
}

#[test]
fn any_heading_for_secrets_hides_the_rows_that_are_ticked() {
    let marks = [
        ("DM only", "", "yes"),
        ("Hide on player map", "", "yes"),
        ("Not known", "", "x"),
        ("Secret info", "no", "yes"),
        ("Tags", "market", "#secret"),
        ("Is secret", "FALSE", "TRUE"),
        ("GM?", "-", "✓"),
        ("Discovered", "yes", "no"),
    ];
    for (heading, open, secret) in marks {
        for first in ["Hex,Terrain", "No.,Land"] {
            let map =
                read(format!("{first},Name,{heading}\n0101,moor,Ashby,{open}\n0102,moor,Wyrm,{secret}"));
            assert_eq!(places(&map), "Ashby 0101 Landmark; Wyrm 0102 Landmark secret", "{first},{heading}");
        }
    }
    for key in ["Name,Hidden feature\n0101,moor,Ashby,Wyrm", "Name\n0101,moor,Ashby\n0101,,Wyrm (DM only)"] {
        assert_eq!(
            places(&read(format!("Hex,Terrain,{key}"))),
            "Ashby 0101 Landmark; Wyrm 0101 Landmark secret"
        );
    }
}

#[test]
fn a_secret_road_or_kind_hides_only_itself() {
    let map = read("Hex,Terrain,Name,Type,Secret road\n0101,moor,Ashby,town,x\n0102,moor,Den,secret cave,x");
    assert_eq!((places(&map).as_str(), map.lines[0].secret), ("Ashby 0101 Town; Den 0102 Cave secret", true));
}

#[test]
fn a_note_does_not_hide_its_village() {
    for heading in ["GM notes", "DM only", "Secret", "Secrets", "Hidden info"] {
        let map = read(format!("Hex,Terrain,Settlement,{heading}\n0101,moor,Ashby,the mayor is a traitor"));
        assert_eq!(places(&map), "Ashby 0101 Village", "{heading}");
    }
}

#[test]
fn a_secret_row_with_no_place_hides_its_way_or_else_its_ground() {
    let map = read("Hex,Terrain,Trail,Secret\n0101,moor,x,\n0102,moor,x,x\n0103,swamp,,x");
    assert_eq!((map.lines[0].secret, &map.secret_cells), (true, &vec![cell(&map, "0103")]));
}

#[test]
fn places_take_their_kind_and_population_from_columns() {
    let map = read(
        "Hex,Terrain,Name,Type,Population,Castle\n0101,moor,Ashby,city,\"12,000\",Grey Keep\n0102,moor,none,,,no",
    );
    assert_eq!(places(&map), "Ashby 0101 City; Grey Keep 0101 Castle");
    assert_eq!(map.places[0].population, Some(12_000));
}
