use super::*;

pub fn xml(orientation: &str, more: &str) -> String {
    let column = |tiles: [u8; 2]| {
        format!(
            "<tilerow>\n{}</tilerow>",
            tiles.map(|tile| format!("{tile}\t1.5\t0\t{}\t0\tZ\n", u8::from(tile == 0))).concat()
        )
    };
    format!(
        "<?xml version='1.1' encoding='utf-16'?>\n<map type='WORLD' hexOrientation = '{orientation}'>\
         <terrainmap>Classic/Hills Forest Jungle\t7\tBlank\t0\tWater Sea\t2</terrainmap>\
         <tiles viewLevel='WORLD' tilesWide='3' tilesHigh='2'>{}</tiles>{more}</map>",
        [[7, 7], [7, 0], [7, 2]].map(column).concat()
    )
}

#[test]
fn each_tilerow_is_a_column() {
    let map = read(gzip(&utf16(&xml("COLUMNS", "<mapkey scaleText='1 Hex = 10 km'/>"))));
    assert_eq!(["00.01", "01.01", "02.01"].map(|spot| terrain(&map, spot)), ["hills jungle", "", "sea"]);
    assert_eq!(neighbours(&map, "01.00"), "00.00 00.01 01.01 02.00 02.01");
    assert_eq!((map.cell_width(), &map.secret_cells), ("10 km".parse().unwrap(), &vec![cell(&map, "01.01")]));
    assert_eq!(neighbours(&read(xml("ROWS", "")), "00.01"), "00.00 01.00 01.01");
    assert!(read(xml("ROWS", "<mapkey scaleText='1 Hex = ? units'/>")).scale.assumed);
}

#[test]
fn the_users_numbering_changes_labels_and_nothing_else() {
    let more = "<gridandnumbering numberFirstCol='1' numberFirstRow='5' numberOrder='ROW_COL' numberSeparator='-' numberPrePad='NONE'/>\
                <features><feature type='Fort'><location x='375' y='300'/><label>Tor</label></feature></features>";
    assert_eq!(neighbours(&read(xml("COLUMNS", more)), "Tor"), "5-1 5-3 6-1 6-2 6-3");
}

#[test]
fn features_are_named_by_label_note_or_nearby_lettering() {
    let feature = |attributes: &str, [x, y]: [u32; 2], label: &str| {
        format!(
            "<feature {attributes}><location viewLevel='WORLD' x='{x}' y='{y}'/><label><location x='0' y='0'/>{label}</label></feature>"
        )
    };
    let features = [
        feature("type='Classic/Settlement Capital'", [600, 150], "High&#10;Seat"),
        feature("type='Symbol Cave' isGMOnly='true'", [150, 150], "Den"),
        feature("type='Symbol Star' uuid='a'", [150, 450], ""),
        feature("type='Military Castle'", [375, 300], ""),
        feature("type='Classic Water/Classic Coasts 3'", [600, 450], ""),
    ];
    let more = format!(
        "<features>{}</features><notes><note parent='a' title='Ambush'/></notes><labels><label><location x='375' y='400'/>Tor</label>\
         <label><location x='600' y='450'/>The Sound</label></labels>",
        features.concat()
    );
    let map = read(xml("COLUMNS", &more));
    assert_eq!(
        places(&map),
        "High Seat 02.00 Capital port; Den 00.00 Cave secret; Ambush 00.01 Landmark secret; Tor 01.00 Castle"
    );
    assert_eq!(map.labels[0].name, "The Sound");
}

#[test]
fn drawn_lines_are_known_by_tag_or_colour() {
    let shapes = "<shapes><shape type='Path' tags='Dirt/cobble Road' isGMOnly='true'><p x='150' y='150'/><p x='600' y='450'/></shape>\
        <shape type='Path' strokeColor='0.55,0.7,0.85,1'><p x='150' y='450'/><p type='c' x='600' y='450' cx1='375' cy1='640' cx2='375' cy2='640'/></shape>\
        <shape type='Polygon' strokeColor='0,0,0,1'><p x='150' y='150'/><p x='600' y='450'/></shape></shapes>";
    let map = read(xml("COLUMNS", shapes));
    assert_eq!(
        [lines(&map, LineKind::Road), lines(&map, LineKind::River)],
        [["00.00 01.00 02.01"], ["00.01 01.01 02.01"]]
    );
    assert!(map.lines[0].secret);
}

#[test]
fn a_river_runs_down_the_elevations() {
    let river =
        "<shapes><shape type='Path' tags='river'><p x='150' y='150'/><p x='150' y='450'/></shape></shapes>";
    let with = |heights: [&str; 2]| {
        let text = xml("COLUMNS", river).replacen("1.5", heights[0], 1).replacen("1.5", heights[1], 1);
        lines(&read(text), LineKind::River)
    };
    assert_eq!([with(["900", "20"]), with(["20", "900"])], [["00.00 00.01"], ["00.01 00.00"]]);
}

#[test]
fn a_loose_note_is_a_secret_place_and_its_text_is_named_as_left_out() {
    let note = "<notes><note key='WORLD,150,450' title='Cache'><notetext><![CDATA[<p>Gold</p>]]></notetext></note></notes>";
    let map = read(xml("COLUMNS", note));
    assert_eq!(places(&map), "Cache 00.01 Landmark secret");
    assert_eq!(map.notes, ["Left out: the texts of notes (1)."]);
}
