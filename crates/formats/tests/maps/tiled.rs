use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::*;

const TILESET: &str = r#"<tileset name="land">
 <tile id="0"><properties><property name="Terrain" value="forest"/></properties></tile>
 <tile id="1" class="Marsh"/>
 <tile id="2"><image source="art/deep_sea.png"/></tile>
 <wangsets><wangset><wangcolor name="Grass"/><wangcolor name="Dunes"/><wangtile tileid="3" wangid="0,2,0,2,0,1,0,2"/></wangset></wangsets>
</tileset>"#;
/// The second is turned by a third of a circle.
const TILES: [u32; 6] = [1, 0x1000_0002, 3, 4, 5, 0];

fn tmx(data: &str, more: &str) -> String {
    format!(
        r#"<?xml version="1.0"?><map orientation="hexagonal" tilewidth="60" tileheight="52" hexsidelength="30" staggeraxis="x" staggerindex="odd">
        {}<layer name="Ground" width="3" height="2"><data {data}</data></layer>{more}</map>"#,
        TILESET.replace("name=\"land\"", "firstgid=\"1\"")
    )
}

pub fn plain(more: &str) -> String {
    tmx(&format!("encoding='csv'>\n{}\n", TILES.iter().join(",")), more)
}

#[test]
fn tiles_are_known_by_property_class_picture_or_colour() {
    let map = read(plain(""));
    assert_eq!(
        ["0,0", "1,0", "2,0", "0,1", "1,1"].map(|spot| terrain(&map, spot)),
        ["forest", "marsh", "sea", "sandy-desert", ""]
    );
    assert_eq!(neighbours(&map, "1,0"), "0,0 0,1 1,1 2,0");
}

#[test]
fn every_encoding_gives_the_same_map() {
    let bytes = TILES.map(u32::to_le_bytes).concat();
    let mut zlib = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    zlib.write_all(&bytes).unwrap();
    let zstd = ruzstd::encoding::compress_to_vec(&bytes[..], ruzstd::encoding::CompressionLevel::Fastest);
    let packings =
        [("", bytes.clone()), ("zlib", zlib.finish().unwrap()), ("gzip", gzip(&bytes)), ("zstd", zstd)];
    let packed = packings.map(|(name, bytes)| {
        format!("encoding='base64' compression='{name}'>\n {}\n", STANDARD.encode(bytes))
    });
    for data in
        packed.into_iter().chain([format!(">{}", TILES.map(|gid| format!("<tile gid='{gid}'/>")).concat())])
    {
        assert_eq!(read(tmx(&data, "")).parts(), read(plain("")).parts(), "{data}");
    }
    assert_says(&refusal(tmx("encoding='csv'>1,2,3", "")), "should have 6 tiles");
}

#[test]
fn json_reads_like_xml_and_copes_without_its_tileset() {
    let json = format!(
        r#"{{"orientation": "hexagonal", "tilewidth": 60, "staggeraxis": "x", "staggerindex": "odd", "tilesets": [{{"firstgid": 1, "source": "land.tsx"}}],
        "layers": [{{"name": "all", "layers": [{{"name": "Ground", "width": 3, "height": 2, "data": {TILES:?}}}]}}]}}"#
    );
    let map =
        open_among(&[("maps/a.tmj", json.as_bytes()), ("maps/land.tsx", TILESET.as_bytes())]).unwrap().map;
    assert_eq!(map.parts(), read(plain("")).parts());
    let bare = read(&json);
    assert_eq!((bare.palette[0].name.as_str(), bare.palette[0].is_understood()), ("unnamed tile 1", false));
    assert_says(&bare.notes[0], "land.tsx");
}

#[test]
fn chunks_may_lie_before_the_origin() {
    let map = read(tmx(
        "encoding='csv'><chunk x='-2' y='-1' width='2' height='1'>1,2</chunk><chunk x='0' y='0' width='1' height='1'>3</chunk>",
        "",
    ));
    assert_eq!(neighbours(&map, "-1,-1"), "-2,-1 0,0");
}

#[test]
fn objects_and_layers_are_places_and_ways() {
    let map = read(plain(
        r#"<layer name="Roads" width="3" height="2"><data encoding="csv">9,0,0,9,0,0</data></layer>
        <objectgroup name="Rivers"><object x="75" y="104"><polyline points="0,0 0,-52 45,-78"/></object></objectgroup>
        <objectgroup><object name="Ashby" type="town" gid="1" x="45" y="78" width="60" height="52"/></objectgroup>
        <group visible="0" offsety="52"><objectgroup><object name="Den" x="30" y="26"/></objectgroup></group>"#,
    ));
    assert_eq!(places(&map), "Ashby 1,0 Town port; Den 0,1 Landmark secret");
    assert_eq!([lines(&map, LineKind::Road), lines(&map, LineKind::River)], [["0,0 0,1"], ["1,1 Ashby 2,0"]]);
    assert_eq!(terrain(&map, "0,0"), "forest");
}

#[test]
fn staggered_tiles_are_squares_under_their_own_labels() {
    let map = read(format!(
        r#"<map orientation="staggered" tilewidth="64" tileheight="32" staggeraxis="y" staggerindex="odd">
        <layer name="Forest" width="3" height="5"><data encoding="csv">{}</data></layer>
        <objectgroup><object name="Ashby" x="96" y="35"/>
        <object type="road" x="96" y="16"><polyline points="0,0 0,64"/></object></objectgroup></map>"#,
        ["1"; 15].join(",")
    ));
    assert_eq!(neighbours(&map, "1,2"), "0,1 0,2 0,3 1,0 1,1 1,3 1,4 2,2");
    assert_eq!((places(&map).as_str(), map.cell_width().miles()), ("Ashby 1,2 Landmark", 6.0));
    assert_eq!(lines(&map, LineKind::Road), ["1,0 Ashby 1,4"]);
    let gap = |to| map.layout.centre(cell(&map, "1,2")).distance(map.layout.centre(cell(&map, to)));
    assert_eq!(["1,1", "1,0", "2,2"].map(|to| (gap(to) * 1000.0).round()), [1000.0, 1414.0, 1414.0]);
}

#[test]
fn an_object_takes_from_its_template_all_that_it_does_not_set() {
    let xml = "<template><object name='Lair' type='cave'><properties><property name='secret' type='bool' value='true'/></properties></object></template>";
    let json =
        r#"{"object": {"name": "Lair", "type": "cave", "properties": [{"name": "DM only", "value": true}]}}"#;
    let map = plain(
        "<objectgroup><object template='lair' x='30' y='26'/><object template='lair' name='Den' x='30' y='78'>\
         <properties><property name='secret' type='bool' value='false'/><property name='DM only' value='no'/></properties></object></objectgroup>",
    );
    for template in [xml, json] {
        let map = open_among(&[("map", map.as_bytes()), ("lair", template.as_bytes())]).unwrap().map;
        assert_eq!(places(&map), "Lair 0,0 Cave secret; Den 0,1 Cave");
    }
    let alone = read(&map);
    assert_eq!(places(&alone), "Den 0,1 Landmark secret");
    assert_says(&alone.doubts[0], "the template `lair` is kept secret");
}

#[test]
fn a_layer_may_be_secret_by_its_name_or_a_property() {
    let marked = "><properties><property name='isSecret' type='int' value='1'/></properties>";
    for layer in ["name='GM only'>", marked] {
        let map =
            read(plain(&format!("<objectgroup {layer}<object name='Den' x='30' y='26'/></objectgroup>")));
        assert_eq!(places(&map), "Den 0,0 Landmark secret");
    }
}

#[test]
fn on_an_isometric_map_a_picture_stands_on_the_tile_at_its_foot() {
    for height in [32, 128] {
        let map = read(format!(
            "<map orientation='isometric' tilewidth='64' tileheight='32'><layer name='Moor' width='3' height='3'><data encoding='csv'>{}</data></layer>\
             <objectgroup><object name='Tor' gid='1' x='96' y='64' width='64' height='{height}'/></objectgroup></map>",
            ["1"; 9].join(",")
        ));
        assert_eq!(places(&map), "Tor 2,1 Landmark");
    }
}

#[test]
fn water_that_is_drawn_over_land_covers_it() {
    let map = read(plain("<layer width='3' height='2'><data encoding='csv'>3,0,0,0,0,0</data></layer>"));
    assert_eq!(terrain(&map, "0,0"), "sea");
}
