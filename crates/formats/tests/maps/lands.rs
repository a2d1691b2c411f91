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
