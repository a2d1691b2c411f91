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

const SKIES: [&str; 8] = ["fair", "rain", "fog", "heavy-fog", "snowfall", "blizzard", "sandstorm", "storm"];
const FAIR_DAY: Occasion = Occasion { time: Day, weather: "fair", fahrenheit: None, met: &[] };

fn words() -> Vec<&'static str> {
    let words = "grassland tundra badlands sandy-desert light-forest forest thick-forest jungle hills \
        low-mountains marsh swamp glacier lake sea river road trail";
    words.split(' ').collect()
}

fn own(text: &str) -> Result<Encounters> {
    Encounters::read(&Source::new("own.toml", text), &words(), &SKIES)
}

fn stock() -> Encounters {
    Encounters::read(&Encounters::bundled(), &words(), &SKIES).unwrap()
}

fn met(table: &Table, roll: Option<i64>, seed: u64) -> String {
    table.choose(roll, &FAIR_DAY, Draw::new(seed)).unwrap().roll(Draw::new(seed))
}

#[test]
fn the_table_that_suits_best_is_used() {
    let set = own(HOMEMADE).unwrap();
    let first = |words: &[&str], time| set.table(words, time).map(|table| met(table, Some(1), 0));
    assert_eq!(first(&["hills", "light-forest"], Day).unwrap(), "3 bandits");
    assert_eq!(first(&["light-forest"], Night).unwrap(), "owl");
    assert_eq!(first(&["thick-forest"], Night).unwrap(), "dragon");
    assert_eq!(first(&["forest", "road"], Night).unwrap(), "pedlar");
    assert_eq!(first(&["sea"], Day), None);
}

#[test]
fn a_typed_roll_finds_its_entry() {
    let set = own(HOMEMADE).unwrap();
    let look_up = |terrain, roll| met(set.table(&[terrain], Day).unwrap(), Some(roll), 0);
    assert_eq!([3, 4].map(|roll| look_up("forest", roll)), ["3 bandits", "a hermit"]);
    assert_eq!([2, 3, 11, 12].map(|roll| look_up("swamp", roll)), ["dragon", "spiders", "spiders", "hag"]);
}

#[test]
fn sampled_entries_agree_with_the_exact_odds() {
    let set = own(HOMEMADE).unwrap();
    for (terrain, entry, expected) in [("forest", "a hermit", 4500_usize), ("swamp", "dragon", 500)] {
        let table = set.table(&[terrain], Day).unwrap();
        let count = (0..18_000).map(|seed| met(table, None, seed)).counts()[entry];
        assert!(count.abs_diff(expected) < 4 * expected.isqrt(), "{entry}: {count}");
    }
}

#[test]
fn the_bundled_set_has_real_dice_and_a_choice_for_every_occasion() {
    let set = stock();
    for (word, time, weather, degrees) in itertools::iproduct!(words(), [Day, Night], SKIES, [-20, 50, 100]) {
        let (table, occasion) = (
            set.table(&[word], time).unwrap(),
            Occasion { time, weather, fahrenheit: Some(degrees), met: &[] },
        );
        assert!([12, 20, 100].map(Dice::die).contains(&table.dice()), "{word}");
        assert!(
            table.entries.iter().filter(|(_, it)| it.suits(&occasion)).count() >= 3,
            "{word} {occasion:?}"
        );
    }
}

#[test]
fn a_mirage_needs_a_hot_fair_day() {
    let set = stock();
    let is_seen = |time, weather, degrees| {
        let (table, occasion) = (
            set.table(&["sandy-desert"], time).unwrap(),
            Occasion { time, weather, fahrenheit: Some(degrees), met: &[] },
        );
        (1..=20).any(|roll| table.choose(Some(roll), &occasion, Draw::new(0)).unwrap().written == "a mirage")
    };
    assert!(is_seen(Day, "fair", 86));
    assert!(!is_seen(Night, "fair", 100) && !is_seen(Day, "fog", 100) && !is_seen(Day, "fair", 85));
}

#[test]
fn stock_entries_do_not_come_again_soon_but_a_users_own_may() {
    let voyage = |set: &Encounters, place| {
        let (table, mut met) = (set.table(&[place], Day).unwrap(), Vec::new());
        let meet = |seed| {
            let entry = table.choose(None, &Occasion { met: &met, ..FAIR_DAY }, Draw::new(seed)).unwrap();
            set.remember(entry, &mut met);
            entry.written.clone()
        };
        (0..500).map(meet).collect_vec()
    };
    let at_sea = voyage(&stock(), "sea");
    assert!(at_sea.windows(14).all(|run| run.iter().all_unique()));
    assert!(at_sea.iter().tuple_windows::<(_, _)>().unique().count() > 60, "they keep no fixed order");
    assert!(voyage(&own(HOMEMADE).unwrap(), "forest").iter().tuple_windows().any(|(one, next)| one == next));
}

#[test]
fn a_table_may_have_nothing_that_suits() {
    let set = own("[[table]]\nentries = { owl = { time = 'night' } }").unwrap();
    assert!(set.table(&["forest"], Day).unwrap().choose(None, &FAIR_DAY, Draw::new(0)).is_none());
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
        ("owl = 1", "owl = { weather = 'fogg' }", "unknown weather `fogg`; did you mean `fog`?"),
        ("owl = 1", "owl = { wieght = 2 }", "did you mean `weight`?"),
        ("owl = 1", "owl = { over = 1.5 }", "a temperature must be a whole number"),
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
    assert_eq!(met(set.table(&["forest"], Day).unwrap(), None, 0), "Old Meg");
}
