//! Prices, regions and geography in Wayfare's own format.

use wayfare::map::{Danger, Knowledge};

use super::*;

const MARCH: &str = r#"[key]
m = "moor"

[grid]
tiling = "squares"
rows = """
mmmm
mmmm
mmm_
"""

[geography]
latitude = [30, -30]
temperatures = """
50 50 50 50
60 60 _ 60
70 70 70 _
"""

[height]
Ashby = "1000 m"
0201 = -20

[[place]]
name = "Ashby"
at = "0101"
toll = "1 cp"
inn = 2

[[line]]
kind = "road"
through = ["0101", "0401"]
toll = "5 gp 3 sp"

[[region]]
name = "Vale"
ranges = [["0303", "0101"]]
toll = "2 sp"
climate = "Cold"
danger = "safe"

[[region]]
name = "Ash Shire"
kind = "province"
outline = ["0101", "0301", "0103"]

[[region]]
name = "The Blight"
kind = "zone"
cells = ["0302", "0402"]
danger = "deadly"
secret = true

[[region]]
name = "Far Downs"
at = "0401"
"#;

#[test]
fn regions_nest_and_the_most_particular_speaks() {
    let map = read(MARCH);
    assert_eq!(
        regions(&map),
        "Vale: 0101 0201 0301 0102 0202 0302 0103 0203 0303; Ash Shire: 0101 0201 0301 0102 0202 0103; The Blight: 0302 0402"
    );
    let at = |spot| {
        let cell = cell(&map, spot);
        let land = map.land_at(cell, true).map(|id| map.region(id).name.as_str());
        (land, map.climate_at(cell), map.danger_at(cell))
    };
    assert_eq!(at("0101"), (Some("Vale"), Some("cold"), Some(Danger::Safe)));
    assert_eq!(at("0302"), (Some("Vale"), Some("cold"), Some(Danger::Deadly)));
    assert_eq!(at("0402"), (None, None, Some(Danger::Deadly)));
    assert_eq!(map.labels[0].name, "Far Downs");
}

#[test]
fn prices_and_geography_are_kept() {
    let map = read(MARCH);
    let prices = [map.places[0].toll, map.places[0].inn, map.lines[0].toll, map.regions[0].toll];
    assert_eq!(prices.iter().flatten().join(", "), "1 cp, 2 gp, 5 gp 3 sp, 2 sp");
    assert_eq!(map.geography.heights[..3], [Some(3281), Some(-20), None]);
    assert_eq!(["0202", "0302"].map(|spot| map.mean_temperature(cell(&map, spot))), [Some(60), None]);
    assert_eq!(
        ["0101", "0102"].map(|spot| map.latitude(cell(&map, spot)).map(f64::round)),
        [20.0, 0.0].map(Some)
    );
}

#[test]
fn what_cannot_be_read_is_pointed_at() {
    let mistakes = [
        ("2 sp", "2 spp", "map:38:8: unknown coin `spp`"),
        ("\"Cold\"", "\"Colt\"", "map:39:12: unknown climate `colt`; did you mean `cold`?"),
        ("\"safe\"", "\"sfe\"", "map:40:10: unknown danger `sfe`; did you mean `safe`?"),
        ("\"0402\"]", "\"0902\"]", "map:50:19: unknown place or cell `0902`"),
        ("1000 m", "high", "map:21:10: `high` is not a height"),
        ("70 70 70 _", "70 70 70", "map:14:1: `temperatures` has 11 numbers, but the map has 12 cells"),
        ("60 _", "60 warm", "map:16:7: `warm` is not a whole number"),
        ("[30, -30]", "[130, -30]", "map:13:1: a latitude must be from -90 to 90"),
        ("at = \"0401\"", "toll = 1", "map:54:1: the region `Far Downs` has no cells"),
        ("\"road\"", "\"cliff\"", "map:30:1: nobody travels along this line"),
    ];
    for (right, wrong, message) in mistakes {
        assert_says(&refusal(MARCH.replace(right, wrong)).replace("Colt", "colt"), message);
    }
}

#[test]
fn an_overlay_changes_a_region_by_its_name() {
    let over = |overlay: &str| {
        let overlay = format!("base = 'march'\n[[region]]\n{overlay}");
        open_among(&[("over", overlay.as_bytes()), ("march", MARCH.as_bytes())])
    };
    let map = over("name = 'vale'\ntoll = 'free'\ncells = ['0401']").unwrap().map;
    let vale = &map.regions[0];
    assert_eq!(
        (vale.toll.unwrap().to_string(), vale.cells.len(), vale.danger),
        ("free".into(), 10, Some(Danger::Safe))
    );
    assert_says(&over("name = 'Vail'\ntoll = 1").unwrap_err().to_string(), "over:3:9: unknown region `Vail`");
}

#[test]
fn a_traced_lines_price_is_shared_among_its_stretches() {
    let map = read(
        "[[place]]\nname = 'Inn'\nat = [100, 0]\n[[line]]\nkind = 'road'\nthrough = [[0, 0], [400, 0]]\ntoll = '8 sp'",
    );
    assert_eq!(map.lines.iter().filter_map(|line| line.toll).join(", "), "2 sp, 6 sp");
}

#[test]
fn the_players_know_no_secret_region_and_only_the_country_that_they_have_seen() {
    let map = read(MARCH);
    assert!(!regions(&map.for_players(&Knowledge::default()).unwrap()).contains("Blight"));
    let explored = Some(["0202", "0302"].map(|spot| cell(&map, spot)).into_iter().collect());
    let known = map.for_players(&Knowledge { explored, ..Knowledge::default() }).unwrap();
    assert_eq!(regions(&known), "Vale: 0202 0302; Ash Shire: 0202");
    assert_eq!(known.geography.temperatures.iter().flatten().collect_vec(), [&60]);
    assert_eq!(known.geography.heights, []);
}

#[test]
fn a_key_names_lands_and_provinces() {
    let map = read(
        "Hex,Terrain,Kingdom,County\n0101,moor,Vale,Ash\n0102,moor,vale; Marches,Ash\n0103,moor,-,\n0104,moor,Deep (secret),",
    );
    assert_eq!(regions(&map), "Vale: 0101 0102; Ash: 0101 0102; Marches: 0102; Deep: 0104");
    let kinds = map.regions.iter().map(|region| format!("{:?} {}", region.kind, region.secret)).join(", ");
    assert_eq!(kinds, "Land false, Province false, Land false, Land true");
    assert_says(&refusal("Hex,Terrain,Region\n0101,moor,#REF!"), "map:2:11: the spreadsheet saved `#REF!`");
}

#[test]
fn a_keys_tolls_go_to_the_rows_place_or_else_to_its_region() {
    let map = read(
        "Hex,Terrain,Town,Region,Toll\n0101,moor,Ashby,Vale,1 cp\n0102,moor,,Marches,2 sp\n0103,moor,,,3 sp",
    );
    assert_eq!(map.places.iter().filter_map(|place| place.toll).join(", "), "1 cp, 3 sp");
    assert_eq!(map.regions.iter().map(|region| region.toll).collect_vec(), [None, "2 sp".parse().ok()]);
    let map = read("Hex,Terrain,Town,Region,Border toll (sp)\n0101,moor,Ashby,Vale,2");
    assert_eq!((map.places[0].toll, map.regions[0].toll), (None, "2 sp".parse().ok()));
}

#[test]
fn a_keys_dangers_climates_and_heights_hold_hex_by_hex() {
    let map = read(
        "Hex,Terrain,Region,Danger,Climate,Elevation (m)\n0101,moor,Vale,low,cold,100\n0102,moor,Vale,high,cold,\"3,000\"\n0103,moor,,,,",
    );
    let at = |spot| (map.danger_at(cell(&map, spot)), map.climate_at(cell(&map, spot)));
    assert_eq!(
        ["0101", "0102"].map(at),
        [Danger::Safe, Danger::Dangerous].map(|it| (Some(it), Some("cold")))
    );
    assert_eq!((at("0103"), &map.geography.heights[..]), ((None, None), &[Some(328), Some(9843), None][..]));
    assert_says(&read("Hex,Terrain,Danger\n0101,moor,3").doubts[0], "`Danger` is not understood");
}

#[test]
fn azgaar_gives_states_provinces_zones_and_geography() {
    let zone = r#"<g id="zones"><g id="zone0" data-description="Rot &amp; Ruin" data-type="Disease" data-cells="4,5,99"><polygon id="a"/></g></g>"#;
    let mut records = azgaar::save("1.99.12", zone);
    let filled = [
        (2, r#"{"latN": 60, "latS": 0}"#),
        (8, "0,10,0,0,0,0,0,0,0"),
        (11, "0,20,0,0,0,0,0,0,-10"),
        (
            14,
            r#"[{"i":0,"name":"Neutrals"},{"i":1,"name":"Vale","fullName":"Duchy of Vale"},{"i":2,"name":"Old","removed":true}]"#,
        ),
        (25, "0,1,1,1,2,0,0,0,0"),
        (27, "0,1,0,0,0,0,0,0,0"),
        (30, r#"[0,{"i":1,"name":"Brill","fullName":"Brill County"}]"#),
    ];
    filled.into_iter().for_each(|(index, record)| records[index] = record.into());
    let map = read(records.join("\n"));
    assert_eq!(regions(&map), "Vale: 1 2 3; Brill County: 1; Rot & Ruin: 4 5");
    assert_eq!(map.danger_at(cell(&map, "4")), Some(Danger::Dangerous));
    // A height of 25 is 7² metres, and 90 is 72². The lake lies level with its shore.
    assert_eq!([0, 1, 8].map(|cell| map.geography.heights[cell]), [161, 161, 17_008].map(Some));
    let brill = cell(&map, "Brill");
    assert_eq!(
        (map.mean_temperature(brill), map.rainfall(brill), map.latitude(brill)),
        (Some(68), Some(39), Some(48.0))
    );

    records.push(r#"[{"name":"Plot","type":"Proselytism","cells":[7],"hidden":true}]"#.into());
    let plot = read(records.join("\n")).regions[2].clone();
    assert_eq!((plot.name.as_str(), plot.secret, plot.danger), ("Plot", true, None));
}

#[test]
fn azgaars_portals_each_lead_to_the_others() {
    let mut records = azgaar::save("1.99.12", "");
    records[35] = r#"[{"type":"portals","cell":1},{"type":"portals","cell":8,"hidden":true},{"type":"portals","cell":6}]"#.into();
    let map = read(records.join("\n"));
    assert_eq!(lines(&map, LineKind::Portal), ["Brill Ashby", "Brill 8", "Ashby 8"]);
    assert_eq!(lines(&map.for_players(&Knowledge::default()).unwrap(), LineKind::Portal), ["Brill Ashby"]);
}

#[test]
fn worldographers_elevations_are_feet_if_any_were_set() {
    let xml = worldographer::xml("COLUMNS", "");
    assert_eq!(read(xml.replace("1.5", "1")).geography.heights, []);
    assert_eq!(read(xml.replace("1.5", "4000")).geography.heights[4..], [Some(4000), Some(0)]);
}
