use itertools::Itertools;

use super::DayOrNight::{Day, Night};
use super::*;

const HOMEMADE: &str = r#"
[[table]]
terrain = "Forest"
entries = { "3d1 bandits" = 3, "a hermit" = 1 }

[[table]]
terrain = ["thick forest", "swamp"]
roll = "2d6"
entries = { dragon = 1, spiders = 9, hag = 1 }

[[table]]
terrain = "forest"
time = "night"
entries = { owl = 1 }

[[table]]
way = "road"
entries = { pedlar = 1 }
"#;

fn words() -> Vec<&'static str> {
    let words = "grassland tundra badlands sandy-desert light-forest forest thick-forest jungle hills \
        low-mountains marsh swamp glacier lake sea river road trail";
    words.split(' ').collect()
}

fn own(text: &str) -> Result<Encounters> {
    Encounters::read(&Source::new("own.toml", text), &words())
}

#[test]
fn the_table_that_suits_best_is_used() {
    let set = own(HOMEMADE).unwrap();
    let first = |words: &[&str], time| set.table(words, time).map(|table| table.entry(1, Draw::new(0)));
    assert_eq!(first(&["hills", "light-forest"], Day).unwrap(), "3 bandits");
    assert_eq!(first(&["light-forest"], Night).unwrap(), "owl");
    assert_eq!(first(&["thick-forest"], Night).unwrap(), "dragon");
    assert_eq!(first(&["forest", "road"], Night).unwrap(), "pedlar");
    assert_eq!(first(&["sea"], Day), None);
}

#[test]
fn a_typed_roll_finds_its_entry() {
    let set = own(HOMEMADE).unwrap();
    let look_up = |terrain, roll| set.table(&[terrain], Day).unwrap().look_up(roll, Draw::new(0));
    assert_eq!([3, 4].map(|roll| look_up("forest", roll).unwrap()), ["3 bandits", "a hermit"]);
    assert_eq!(
        [2, 3, 11, 12].map(|roll| look_up("swamp", roll).unwrap()),
        ["dragon", "spiders", "spiders", "hag"]
    );
    assert_eq!(look_up("swamp", 1).unwrap_err().to_string(), "1 cannot be rolled on 2d6; it gives 2 to 12");
}

#[test]
fn sampled_entries_agree_with_the_exact_odds() {
    let set = own(HOMEMADE).unwrap();
    for (terrain, entry, expected) in [("forest", "a hermit", 4500_usize), ("swamp", "dragon", 500)] {
        let table = set.table(&[terrain], Day).unwrap();
        let count = (0..18_000).map(|seed| table.roll(Draw::new(seed))).counts()[entry];
        assert!(count.abs_diff(expected) < 4 * expected.isqrt(), "{entry}: {count}");
    }
}

#[test]
fn the_bundled_set_serves_everywhere_with_real_dice() {
    let set = Encounters::read(&Encounters::bundled(), &words()).unwrap();
    for (word, time) in words().into_iter().cartesian_product([Day, Night]) {
        assert!([6, 8, 10, 12].map(Dice::die).contains(&set.table(&[word], time).unwrap().dice()), "{word}");
    }
}

#[test]
fn mistakes_in_a_file_are_pointed_at() {
    let cases = [
        ("\"Forest\"", "\"Forrest\"", "own.toml:3:11: unknown terrain `Forrest`; did you mean `forest`?"),
        ("spiders = 9", "spiders = -9", "own.toml:9:35: a weight must be from 1 to 10000, not -9"),
        ("spiders = 9", "spiders = 8", "own.toml:8:8: 2d6 has 11 results, but the weights add up to 10"),
        ("3d1 ", "3d0 ", "own.toml:4:13: in `3d0`, the number of sides must be from 1"),
        ("{ owl = 1 }", "{}", "the sum of a table's weights must be from 1"),
        ("time = \"night\"", "", "an earlier table has the same terrain, way and time"),
        ("\"night\"", "\"nigt\"", "did you mean `night`?"),
    ];
    for (from, to, expected) in cases {
        let error = own(&HOMEMADE.replace(from, to)).unwrap_err();
        assert!(error.problems.len() == 1 && error.to_string().contains(expected), "{to}: {error}");
    }
}

#[test]
fn an_entry_keeps_its_capitals_though_other_keys_need_not() {
    let set = own("[[Table]]\nTerrain = 'Forest'\nEntries = { 'Old Meg' = 1 }").unwrap();
    assert_eq!(set.table(&["forest"], Day).unwrap().roll(Draw::new(0)), "Old Meg");
}
