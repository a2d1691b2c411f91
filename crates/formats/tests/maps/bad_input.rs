use wayfare_formats::MOST_BYTES;

use super::*;

#[test]
fn an_unread_format_is_named() {
    let files: [(&[u8], &str); 7] = [
        (br#"{"layers": [], "infoLayer": []}"#, "Hex Kit"),
        (br#"{"type": "FeatureCollection", "features": []}"#, "GeoJSON"),
        (b"20,20,Hexographer 2\n", "Hexographer"),
        (b"\xFF\xD8\xFF\xE0", "a picture"),
        (b"\xD0\xCF\x11\xE0", "save the sheet as .xlsx"),
        (b"<tileset name='a'/>", "tileset, not a map"),
        (b"Dear diary", "not a map that Wayfare can read"),
    ];
    for (bytes, name) in files {
        assert_says(&refusal(bytes), name);
    }
}

#[test]
fn a_legacy_code_page_is_read() {
    use encoding_rs::{SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
    let lists = [
        (WINDOWS_1252, "Åby,Brill"),
        (WINDOWS_1252, "King’s Rest,Forêt de Brocéliande"),
        (WINDOWS_1250, "Łódź,Świętochłowice"),
        (WINDOWS_1251, "Новгород,Старая Русса"),
        (SHIFT_JIS, "東京の町,みなとの村"),
    ];
    for (encoding, places) in lists {
        let text = format!("From,To,Miles\r\n{places},3\r\n");
        let map = read(encoding.encode(&text).0);
        assert_eq!(bare(&map), bare(&read(&text)));
        assert_says(&map.notes.concat(), encoding.name());
    }
}

#[test]
fn text_cut_short_within_a_letter_is_pointed_at() {
    assert_says(&refusal(b"from,to,miles\n\xC3\x85by,Brill,3\n\xC3"), "map:3:1: the text is cut short");
}

#[test]
fn a_file_cut_short_anywhere_is_refused() {
    let wxx = worldographer::xml("COLUMNS", "");
    let whole = [
        gzip(&utf16(&wxx)),
        wxx.into(),
        tiled::plain("").into(),
        azgaar::save("1.99.12", "").join("\n").into(),
    ];
    for bytes in whole {
        for length in 0..bytes.len() {
            assert!(
                open("map", &bytes[..length], &alone).is_err(),
                "{}",
                String::from_utf8_lossy(&bytes[..length])
            );
        }
    }
}

#[test]
fn each_limit_is_named() {
    let far_and_back = "00.00-9000.00 road\n".repeat(500);
    let files = [
        ("00.00 sea\n9000.9000 sea".to_owned(), "the limit is 5000000"),
        ("0000 sea\n00.00-99999999.00 road".into(), "map:2:1: too many steps in one line"),
        (format!("0000 sea\n{far_and_back}"), "too many steps in the map's lines"),
        ((0..10_001).map(|n| format!("0000 t{n}\n")).collect(), "too many kinds of terrain"),
        (tiled::plain(&"<group>".repeat(100_000)), "too many levels of XML"),
        (tiled::plain("").replace("width=\"3\"", "width=\"3000000\""), "the limit is 5000000"),
        (worldographer::xml("ROWS", "").replace("'3'", "'2000000000'"), "the limit is 5000000"),
        (format!(r#"{{"tilewidth": 1, "layers": [{}{{}}]}}"#, "{},".repeat(500_000)), "too many layers"),
        (format!("hex,terrain\n0101,sea{}", "\n".repeat(6_000_001)), "too many rows"),
        ("[[line]]\nkind = 'road'\nlength = 0\nthrough = [[0, 0], [9, 9]]".into(), "more than zero"),
        ("[[place]]\nat = [1e300, nan]".into(), "too far out"),
    ];
    for (text, limit) in files {
        assert_says(&refusal(text), limit);
    }
    assert_says(&refusal(vec![0; MOST_BYTES + 1]), "larger than the limit");
}

#[test]
fn packed_data_cannot_swell_past_what_it_should_hold() {
    use base64::Engine;
    let data = base64::engine::general_purpose::STANDARD.encode(gzip(&[0; 100_000]));
    let layer = format!(
        "<layer width='1' height='1'><data encoding='base64' compression='gzip'>{data}</data></layer>"
    );
    assert_says(&refusal(tiled::plain(&layer)), "should have 1 tiles");
}
