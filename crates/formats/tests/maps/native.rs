use proptest::prelude::*;
use wayfare::units::Distance;

use super::*;

const VALE: &str = r#"wayfare-map = 1
name = "The Vale"
scale = "10 km"
secret = ["0303"]

[key]
"." = "grassland"
f = "forest hills"
"~" = "sea"
x = "ashes"

[grid]
rows = """
  . . f ~
  . f f ~
  _ . x ~
"""

[[place]]
name = "Ashby"
at = "0101"
kind = "town"

[[place]]
name = "Brill"
at = "0302"
port = true

[[line]]
kind = "road"
through = ["ashby", "Brill"]

[[line]]
kind = "river"
name = "Wend"
through = ["0201", "0203"]
deep-from = "0202"
"#;

#[test]
fn a_hex_map_is_read_as_it_is_drawn() {
    let map = read(VALE);
    assert_eq!((map.cells().count(), map.cell_width()), (11, "10 km".parse().unwrap()));
    assert_eq!(["0101", "0202", "0303"].map(|spot| terrain(&map, spot)), ["grassland", "forest hills", ""]);
    assert_eq!(places(&map), "Ashby 0101 Town; Brill 0302 Landmark port");
    assert_eq!(lines(&map, LineKind::Road), ["Ashby 0201 Brill"]);
    assert_eq!((map.lines[1].directed, map.lines[1].deep_from), (true, Some(1)));
}

#[test]
fn every_layout_has_its_own_neighbours() {
    let layouts = [
        ("flat-hexes", "even", "0,0 0,1 1,0 1,2 2,0 2,1"),
        ("flat-hexes", "odd", "0,1 0,2 1,0 1,2 2,1 2,2"),
        ("pointy-hexes", "even", "0,0 0,1 0,2 1,0 1,2 2,1"),
        ("pointy-hexes", "odd", "0,1 1,0 1,2 2,0 2,1 2,2"),
        ("squares", "even", "0,0 0,1 0,2 1,0 1,2 2,0 2,1 2,2"),
    ];
    for (tiling, pushed, around) in layouts {
        let grid = format!("tiling = '{tiling}'\npushed = '{pushed}'\nfirst = [0, 0]\nlabels = 'X,Y'");
        let map = read(format!("[key]\nm = 'moor'\n[grid]\n{grid}\nrows = \"mmm\\nmmm\\nmmm\""));
        assert_eq!(neighbours(&map, "1,1"), around, "{tiling} {pushed}");
    }
}

#[test]
fn mistakes_are_pointed_at() {
    let mistakes = [
        ("\"Brill\"]", "\"Bril\"]", "map:31:22: unknown place or cell `Bril`; did you mean `Brill`?"),
        (". f f ~", ". f ~", "map:15:3: row 2, `. f ~`, has 3 cells where the first row has 4"),
        (". f f ~", ". f q ~", "map:15:3: row 2, `. f q ~`, has 'q', which is not in the key"),
        ("port =", "prot =", "map:27:1: unknown key `prot`; did you mean `port`?"),
        ("at = \"0101\"", "at = \"0103\"", "the place `Ashby` is in a hole"),
        ("10 km", "0 km", "map:3:9: the scale must be more than zero"),
        ("10 km", "10 kn", "map:3:9: unknown unit of distance `kn`"),
        (
            "[grid]",
            "[terrain]\nashes = \"badlnds\"\n[grid]",
            "map:13:10: unknown terrain `badlnds`; did you mean `badlands`?",
        ),
    ];
    for (right, wrong, message) in mistakes {
        assert_says(&refusal(VALE.replace(right, wrong)), message);
    }
}

#[test]
fn a_newer_version_is_refused_whatever_it_holds() {
    for text in ["wayfare-map = 2", "wayfare-map = 2\nlayers = 3"] {
        assert_says(&refusal(text), "version 2");
    }
}

#[test]
fn a_river_deepens_at_the_named_cell_though_another_shares_its_point() {
    let cells = "[key]\nm = 'moor'\n[cells]\nlist = \"m 0 0 | 1\\nm 0 0 | 0\"";
    let map = read(format!("{cells}\n[[line]]\nkind = 'river'\nthrough = ['0', '1']\ndeep-from = '1'"));
    assert_eq!(map.lines[0].deep_from, Some(1));
}

#[test]
fn house_rules_may_add_terrain_words() {
    assert_eq!(terrain(&read(VALE.replace("secret =", "words = ['ashes']\nsecret =")), "0303"), "ashes");
}

#[test]
fn a_picture_is_embedded_so_that_one_file_carries_all() {
    let text = format!("{VALE}[picture]\nfile = 'art/vale.png'\nbottom-right = [4, 4]");
    let opened =
        open_among(&[("maps/vale.toml", text.as_bytes()), ("maps/art/vale.png", b"\x89PNG....")]).unwrap();
    let map = opened.file.unwrap().build().unwrap();
    assert_eq!(
        map.picture.as_ref().map(|picture| (&*picture.media_type, &*picture.bytes)),
        Some(("image/png", &b"\x89PNG...."[..]))
    );
    let other = open_among(&[("vale.toml", text.as_bytes()), ("art/vale.png", b"<svg onload=x>")]);
    assert_says(&other.unwrap_err().to_string(), "not a PNG");
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn any_scale_and_any_names_are_written_and_read_back(nanometres in 1..Distance::MILE.nanometres() * 100, name in ".{0,12}") {
        let mut parts = read(VALE).into_parts();
        parts.scale.per_unit = Distance::from_nanometres(nanometres);
        parts.places[0].name.clone_from(&name);
        parts.palette[3].name = format!("{name}!");
        assert_round_trip(&parts.build().unwrap());
    }

    #[test]
    fn a_gap_is_filled_with_the_fewest_hexes(x in 0..12_i32, y in 0..12_i32, u in 0..12_i32, v in 0..12_i32) {
        let rows = "mmmmmmmmmmmm\\n".repeat(12);
        let line = format!("[[line]]\nkind = 'road'\nthrough = ['{x},{y}', '{u},{v}']");
        let map = read(format!("[key]\nm = 'moor'\n[grid]\nfirst = [0, 0]\nrows = \"{rows}\"\n{line}"));
        let (across, aslant) = (u - x, (v - (u + 1) / 2) - (y - (x + 1) / 2));
        let steps = (across.abs() + aslant.abs() + (across + aslant).abs()) / 2;
        prop_assert_eq!(map.lines[0].cells.len() as i32, steps + 1);
    }
}

#[test]
fn the_manuals_examples_open() {
    let blocks = |page: &str| {
        let text =
            std::fs::read_to_string(format!("{}/../../docs/{page}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        text.split("```toml\n")
            .skip(1)
            .filter_map(|rest| Some(rest.split_once("```")?.0.to_owned()))
            .collect_vec()
    };
    let [hexes, traced] = blocks("map-format.md").iter().map(read).collect_array().unwrap();
    assert_eq!(lines(&hexes, LineKind::Road), ["Ashby 0201 0202 Brill"]);
    assert_eq!(lines(&traced, LineKind::Trail).len(), 2);
}

const PAIR: &str = "[key]\nm = 'moor'\n[grid]\ntiling = 'pointy-hexes'\nrows = \'\'\'\nmm\nmm\n\'\'\'\n";

#[test]
fn keywords_and_line_ends_are_read_as_typed() {
    let clean = format!("{PAIR}[[line]]\nkind = 'sea-lane'\nthrough = ['0101']\nclosed = ['winter']");
    let typed = clean.replace("pointy-h", "Pointy H").replace("sea-l", "Sea L").replace("winter", "WINTER");
    let parse = |text: &str| MapFile::parse(&wayfare::Source::new("map", text)).unwrap();
    assert_eq!(parse(&typed.replace('\n', "\r\n")), parse(&clean));
    assert_says(
        &refusal(clean.replace("sea-lane", "Raod")),
        "map:10:8: unknown word `raod`; did you mean `road`?",
    );
}

#[test]
fn labels_may_be_lettered_either_way() {
    for (pattern, label) in [("AY", "B1"), ("A-YY", "B-01"), ("AX", "A2")] {
        let map = read(format!("{PAIR}labels = '{pattern}'"));
        assert_eq!(map.label(wayfare::map::CellId(1)), label);
    }
    for pattern in ["A", "AAY", "AbY", "XY.", "XXY", "YY"] {
        assert_says(&refusal(format!("{PAIR}labels = '{pattern}'")), "no pattern");
    }
}

#[test]
fn a_stray_first_line_does_not_make_an_overlay_another_format() {
    assert_says(&refusal("My changes\nbase = 'vale.txt'\n[repaint]\n0304 = 'forest'"), "map:1:");
}

#[test]
fn a_map_may_be_pasted_from_a_page() {
    let pasted = format!("```toml\n{}```", PAIR.replace("= 'moor'", "=\u{a0}“moor”"));
    assert_eq!(read(&pasted).parts(), read(PAIR).parts());
    assert_says(&refusal(pasted.replace("mm\nmm", "mm\nmx")), "map:8:");
}

#[test]
fn a_line_goes_straight_to_a_neighbour_though_another_cell_stands_there_too() {
    let cells = "[cells]\nlist = \"\"\"\nf 0 3 | 1\nf 0 2 | 0 2\nf 0 3 | 1\n\"\"\"\n";
    let map = read(format!(
        "wayfare-map = 1\nkey = {{ f = 'forest' }}\nline = [{{ kind = 'road', through = ['1', '2'] }}]\n{cells}"
    ));
    assert_eq!(map.lines[0].cells.iter().map(|cell| cell.0).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn keys_may_be_in_any_case_but_the_users_own_keep_theirs() {
    let map = read(
        "Name = 'Vale'\n[Key]\nf = 'forest'\nF = 'thick-forest'\n[GRID]\nRows = 'fF'\n[[Place]]\nName = 'Tor'\nAt = '0201'",
    );
    assert_eq!((map.name.as_str(), terrain(&map, "Tor")), ("Vale", "thick-forest".into()));
}

#[test]
fn every_mistake_in_a_maps_shape_is_told_at_once_and_in_plain_words() {
    let message = refusal("wayfare-map = 1\n[key]\nab = 'moor'\n[[place]]\npopulation = -3\nprot = true");
    for mistake in [
        "map:3:1: this must be one character",
        "map:5:14: this must be a whole number",
        "map:6:1: unknown key `prot`",
    ] {
        assert_says(&message, mistake);
    }
}

/// Campaigns and the app's drafts hold their maps in this form, so a better reader changes none of them.
#[test]
fn a_map_that_the_first_release_wrote_keeps_its_meanings() {
    let map = read(
        "wayfare-map = 1\nnotes = ['Left out: rows with no hex number (1).']\n\
         [key]\ns = 'fin'\nS = 'sandy desert, coast'\nf = 'forest, no road'\n\
         [terrain]\nfin = 'sea'\n'sandy desert, coast' = 'sea'\n'forest, no road' = 'forest'\n\
         [grid]\nrows = 'sSf'\n[[line]]\nkind = 'road'\nthrough = ['0301']",
    );
    assert_eq!(["0101", "0201", "0301"].map(|spot| terrain(&map, spot)), ["sea", "sea", "forest"]);
    assert_eq!((lines(&map, LineKind::Road), map.notes.len()), (vec!["0301".to_owned()], 1));
}
