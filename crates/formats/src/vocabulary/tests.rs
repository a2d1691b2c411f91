use super::*;

#[test]
fn the_data_uses_only_our_words() {
    for sense in VOCABULARY.ground.values() {
        if let Sense::Terrain(word) | Sense::Background(word) | Sense::Shore(word) = sense {
            assert!(TERRAIN_WORDS.contains(&word.as_str()), "{word}");
        }
    }
    assert_eq!(
        VOCABULARY.families.concat().iter().sorted().collect_vec(),
        TERRAIN_WORDS.iter().sorted().collect_vec()
    );
}

#[test]
fn our_words_mean_themselves_however_they_are_typed() {
    for word in TERRAIN_WORDS {
        for typed in [word.to_owned(), word.to_uppercase().replace('-', " "), format!("green {word} town")] {
            assert_eq!(terrain(&typed).words, [word], "{typed}");
        }
    }
}

#[test]
fn names_are_read_part_by_part() {
    let readings = [
        ("light-green forest-hill", "forest hills"),
        ("forests heavy_deciduous_forest", "thick-forest"),
        ("Flat Forest Deciduous Heavy", "thick-forest"),
        ("Hills Forest Jungle", "hills jungle"),
        ("Hills Grassland", "hills"),
        ("Mountains Snowcapped", "high-mountains"),
        ("Flat Desert Rocky", "rocky-desert"),
        ("Sandy Desert, Highway", "sandy-desert"),
        ("SnowForest_02", "tundra forest"),
        ("Shroom Forest", "forest"),
        ("swamps marsh", "marsh"),
        ("water island", "grassland"),
        ("fin keep", "marsh"),
        ("water tower", "sea"),
        ("coast", "sea"),
        ("Open countryside", "grassland"),
        ("Rolling plains", "grassland"),
        ("crags", "hills"),
        ("Plains, Royal Highway", "grassland"),
        ("plains (no trees)", "grassland"),
        ("Underwater Mountains", "sea"),
        ("light-green bushes", "grassland"),
        ("sand village", "sandy-desert"),
        ("soil", "cleared"),
        ("town", "cleared"),
        ("grassland dragon", "grassland"),
    ];
    for (name, words) in readings {
        assert_eq!(terrain(name).words.join(" "), words, "{name}");
    }
}

#[test]
fn land_that_is_named_with_its_water_is_land() {
    let readings = [
        ("Sandy Desert, Coast", "sandy-desert"),
        ("Coast, Sandy Desert", "sandy-desert"),
        ("Hills/Lake", "hills"),
        ("Coastal plains", "grassland"),
        ("Sea cliffs", "hills"),
        ("Lake shore", "grassland"),
        ("Lakeside", "grassland"),
        ("Lake country", "grassland"),
        ("Dried-up sea", "rocky-desert"),
        ("Plains - Royal Highway", "grassland"),
        ("Ocean beach", "sandy-desert"),
        ("Forest near the sea", "forest"),
        ("Village by the lake", "grassland"),
        ("dry lake bed", "rocky-desert"),
        ("Frozen lake", "glacier"),
        ("Coast", "grassland"),
        ("Rocky coast", "hills"),
        ("Lava coast", ""),
        ("Coastal waters", "sea"),
        ("Open sea", "sea"),
        ("Kelp forest", "sea"),
        ("Sea, Ruins", "sea"),
    ];
    for (name, words) in readings {
        assert_eq!(described_terrain(name).words.join(" "), words, "{name}");
    }
}

#[test]
fn a_line_that_is_denied_is_not_there() {
    for name in
        ["no road", "Forest, off-road", "moor (no road or trail)", "hills without a path", "dry river"]
    {
        assert_eq!(line_kinds(name).next(), None, "{name}");
    }
    assert_eq!(line_kinds("no road but a trail").collect_vec(), [LineKind::Trail]);
}

#[test]
fn a_name_with_a_strange_part_is_never_easy_ground() {
    for name in ["lava plains", "green quagmire", "quagmire village", "Underdark Open", "tile 14", BLANK, ""]
    {
        assert!(!terrain(name).is_understood(), "{name}");
    }
}
