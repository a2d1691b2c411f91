use serde_json::json;

use super::*;

/// A save of nine inland cells, numbered row by row from a lake in the corner.
pub fn save(version: &str, drawing: &str) -> Vec<String> {
    let points = [[11, 9], [30, 12], [52, 10], [20, 29], [41, 31], [59, 28], [9, 50], [31, 49], [50, 52]];
    let boundary = [[-20, -10], [30, -15], [80, -10], [85, 30], [80, 70], [30, 75], [-20, 70], [-15, 30]];
    let burgs = json!([{}, {"i": 1, "name": "Ashby", "cell": 6, "capital": 1, "port": 0, "population": 1.5},
        {"i": 2, "name": "Gone", "cell": 3, "removed": true}, {"i": 3, "name": "Brill", "cell": 1, "port": 2, "population": 3}]);
    let mut records = vec![String::new(); 38];
    let filled = [
        (0, format!("{version}|notice|date|seed|70|60")),
        (1, "km|.5|square|ft|2|C|||||||1000|1||||||{}|Testland".into()),
        (3, "a,b,c|1,2,3|Marine,Taiga,Blight".into()),
        (4, json!([{"id": "marker0", "name": "Old Mine"}]).to_string()),
        (5, format!("<svg>\n<svg></svg>\n{drawing}</svg>")),
        (
            6,
            format!(
                r#"{{"spacing":20,"boundary":{boundary:?},"points":{points:?},"features":[0,{{"type":"island"}},{{"type":"lake"}}]}}"#
            ),
        ),
        (7, "10,25,25,25,55,75,25,25,90".into()),
        (9, "2,1,1,1,1,1,1,1,1".into()),
        (10, "-1,2,2,2,2,2,2,2,2".into()),
        (15, burgs.to_string()),
        (16, "0,1,2,1,1,1,1,1,1".into()),
        (20, "0,0,0,150,40,0,0,0,35".into()),
        (22, "0,0,0,4,4,0,0,0,4".into()),
        (32, json!([{"i": 4, "name": "Wend", "cells": [8, 4, 4, 3, 0, -1]}]).to_string()),
        (35, json!([{"i": 0, "type": "mines", "cell": 5, "hidden": true}]).to_string()),
        (
            37,
            json!([{"i": 0, "group": "roads", "points": [[0, 0, 6], [0, 0, 7], [0, 0, 7], [0, 0, 5]]}])
                .to_string(),
        ),
    ];
    filled.into_iter().for_each(|(index, record)| records[index] = record);
    records
}

#[test]
fn a_save_gives_relief_rivers_routes_places_and_scale() {
    let map = read(save("1.99.12", "").join("\r\n"));
    assert_eq!((map.name.as_str(), map.scale.per_unit), ("Testland", "0.5 km".parse().unwrap()));
    assert_eq!(neighbours(&map, "4"), "1 2 3 5 7 8");
    assert_eq!(
        ["0", "2", "4", "5", "8"].map(|spot| terrain(&map, spot)),
        ["lake", "", "forest hills", "forest low-mountains", "forest high-mountains"]
    );
    assert_eq!(places(&map), "Ashby 6 Capital; Brill 1 Town port; Old Mine 5 Mine secret");
    assert_eq!([lines(&map, LineKind::River), lines(&map, LineKind::Road)], [["8 4 3 0"], ["Ashby 7 4 5"]]);
    assert_eq!((map.lines[0].directed, map.lines[0].deep_from), (true, Some(2)));
    assert_eq!(map.layout.outline(cell(&map, "4")).len(), 6);
}

#[test]
fn line_ends_and_gzip_make_no_difference() {
    let records = save("1.99.12", "");
    assert_eq!(read(gzip(records.join("\n").as_bytes())).parts(), read(records.join("\r\n")).parts());
}

#[test]
fn an_old_save_has_drawn_routes_and_unlisted_rivers() {
    let drawing = r#"<g id="routes"><g id="roads"/><g id="trails"><path id="route7" d="M9,50C20,50,40,50,50,52"/></g></g><path d="M0,0L9,9"/>"#;
    let mut records = save("1.3", drawing);
    records.truncate(33);
    records[32] = r#"[{"i": 4}]"#.into();
    let map = read(records.join("\r\n"));
    assert_eq!([lines(&map, LineKind::Trail), lines(&map, LineKind::River)], [["Ashby 7 8"], ["8 4 3"]]);
    assert_eq!(map.lines.len(), 2);
}

#[test]
fn a_drawn_road_that_strays_over_the_shore_stays_dry() {
    let records = save("1.88.05", r#"<g id="routes"><g id="roads"><path d="M30,12L11,9L20,29"/></g></g>"#);
    assert_eq!(lines(&read(records[..36].join("\n")), LineKind::Road), ["Brill 3"]);
}

#[test]
fn a_new_save_has_its_settings_and_biomes_in_json() {
    let mut records = save("1.152.0", "");
    records[1] = json!({"units": {"distance": {"unit": "km", "scale": 0.5}}, "lore": {"name": "Testland"}})
        .to_string();
    records[3] = json!([{"name": "Marine"}, {"name": "Taiga"}, {"name": "Blight"}]).to_string();
    (records[4], records[35]) =
        (String::new(), records[35].replace("\"type\"", "\"name\":\"Old Mine\",\"type\""));
    assert_eq!(read(records.join("\r\n")).parts(), read(save("1.99.12", "").join("\r\n")).parts());
}

#[test]
fn an_ambush_is_secret_though_the_generator_shows_it() {
    let mut records = save("1.99.12", "");
    records[35] = r#"[{"i": 0, "type": "brigands", "cell": 5, "name": "Wolfheads"}]"#.into();
    assert_says(&places(&read(records.join("\n"))), "Wolfheads 5 Landmark secret");
}

#[test]
fn a_route_with_no_cells_is_dropped() {
    let mut records = save("1.99.12", "");
    records[37] = r#"[{"group": "roads", "points": [[1, 2]]}]"#.into();
    assert!(lines(&read(records.join("\n")), LineKind::Road).is_empty());
}

#[test]
fn a_save_cut_between_records_is_noticed() {
    for kept in 1..38 {
        assert_says(&refusal(save("1.99.12", "")[..kept].join("\r\n") + "\r\n"), "cut short");
    }
}

#[test]
fn a_full_export_is_read_and_a_minimal_one_is_not() {
    let cells = json!([{"p": [0, 0], "c": [1], "h": 30, "f": 1, "biome": 1, "road": 5}, {"p": [8, 0], "c": [0], "h": 60, "f": 1, "biome": 1, "road": 6}]);
    let mut export = json!({"info": {"mapName": "Two"}, "settings": {"distanceUnit": "mi", "distanceScale": "3"},
        "biomesData": {"name": ["Marine", "Savanna"]}, "pack": {"cells": cells, "burgs": [0, {"i": 1, "name": "Ashby", "cell": 0}]}});
    let map = read(export.to_string());
    assert_eq!((map.cell_width().miles(), terrain(&map, "1")), (24.0, "hills".into()));
    assert_eq!(lines(&map, LineKind::Road), ["Ashby 1"]);
    export["pack"] = json!({});
    assert_says(&refusal(export.to_string()), "Full JSON");
}

#[test]
fn a_save_wrapped_in_base64_reads_the_same() {
    use base64::Engine;
    let plain = save("1.99.12", "").join("\r\n").replace("Ashby", "Åby");
    let escaped = percent_encoding::utf8_percent_encode(&plain, percent_encoding::NON_ALPHANUMERIC);
    let wrapped = base64::engine::general_purpose::STANDARD.encode(escaped.to_string().replace("%2E", "."));
    assert_eq!(read(&wrapped).parts(), read(&plain).parts());
    assert_says(&refusal(&wrapped[..wrapped.len() / 2]), "cut short");
}

#[test]
fn a_road_that_is_drawn_by_hand_serves_the_cells_between_its_points() {
    let mut records = save("1.99.12", "");
    records[37] = json!([{"group": "roads", "points": [[0, 0, 6], [0, 0, 8]]}]).to_string();
    assert_eq!(lines(&read(records.join("\n")), LineKind::Road), ["Ashby 7 8"]);
}

#[test]
fn a_sea_route_up_a_river_is_that_river_with_a_landing_at_its_mouth() {
    let mut records = save("1.99.12", "");
    let points = [8, 4, 3, 0].map(|cell| [0, 0, cell]);
    records[37] = json!([{"group": "searoutes", "points": points}]).to_string();
    let map = read(records.join("\n"));
    assert_eq!([lines(&map, LineKind::SeaLane), lines(&map, LineKind::River)], [["3 0"], ["8 4 3 0"]]);
    assert_says(&places(&map), " 3 Landmark port");
}

#[test]
fn dry_frozen_and_lava_lakes_carry_no_boats() {
    let lakes = [
        ("freshwater", "lake", 0),
        ("dry", "rocky-desert", 0),
        ("frozen", "glacier", 0),
        ("lava", "badlands", 1),
    ];
    for ((kind, ground, closures), key) in itertools::iproduct!(lakes, ["group", "subtype"]) {
        let mut records = save("1.99.12", "");
        records[12] = json!([0, {"type": "island"}, {"type": "lake", key: kind, "firstCell": 0}]).to_string();
        let map = read(records.join("\n"));
        assert_eq!((terrain(&map, "0").as_str(), map.closures.len()), (ground, closures));
    }
}

#[test]
fn the_lattice_and_its_jitter_say_where_a_coast_gains_a_cell() {
    // Cells 4 and 5 are 22.1 apart, on a grid whose spacing is 20.
    let lattices = [
        ("square", 0.9, 10),
        ("square", 0.7, 9),
        ("hexFlat", 0.9, 10),
        ("hexFlat", 0.85, 9),
        ("triangle", 0.7, 10),
    ];
    for (sampling, jitter, cells) in lattices {
        let mut records = save("1.157.0", "");
        records[1] = json!({"graph": {"sampling": sampling, "jitter": jitter}}).to_string();
        (records[6], records[10]) = (
            records[6].replace("[20, 29], [41, 31], [59, 28]", "[10, 30], [30, 30], [52.1, 30]"),
            "-1,2,2,2,1,1,2,2,2".into(),
        );
        for record in [16, 20, 22] {
            records[record] = vec!["1"; cells].join(",");
        }
        assert_eq!(read(records.join("\n")).cells().count(), cells, "{sampling} {jitter}");
        records[16] += ",1";
        assert_says(&refusal(records.join("\n")), "export the Full JSON");
    }
}
