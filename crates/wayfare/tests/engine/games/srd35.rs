use super::*;
use crate::table::{complaint, pace};

const GAME: &str = "srd35";

#[test]
fn terrain_and_overland_movement() {
    let rows = [
        ("sandy-desert rocky-desert", [1.0, 0.5, 0.5]),
        ("forest light-forest thick-forest", [1.0, 1.0, 0.5]),
        ("hills rolling-hills badlands", [1.0, 0.75, 0.5]),
        ("jungle", [1.0, 0.75, 0.25]),
        ("moor", [1.0, 1.0, 0.75]),
        ("low-mountains high-mountains", [0.75, 0.75, 0.5]),
        ("grassland cleared", [1.0, 1.0, 0.75]),
        ("swamp marsh", [1.0, 0.75, 0.5]),
        ("tundra glacier", [1.0, 0.75, 0.75]),
    ];
    let human = setup(GAME, "human");
    for (lands, factors) in rows {
        for land in lands.split(' ') {
            let miles =
                ["road", "trail", "trackless"].map(|way| miles_a_day(&human, &format!("{land} {way}")));
            assert_eq!(miles, factors.map(|factor| factor * 24.0), "{land}");
        }
    }
    assert_days(GAME, "cart", &[("forest road", 16.0), ("forest trail", 8.0)]);
}

#[test]
fn hindrances_multiply() {
    let cases = [
        ("road mud", 12.0),
        ("road mud steep", 12.0),
        ("road thick-undergrowth", 6.0),
        ("road fog mud", 6.0),
    ];
    assert_days(GAME, "human", &cases);
    assert_days(GAME, "human", &[("road snow=4in", 24.0), ("road snow=5in", 12.0), ("road deep-snow", 6.0)]);
}

#[test]
fn a_load_slows_all_but_dwarves() {
    for (base, reduced) in
        [(20, 15), (30, 20), (40, 30), (50, 35), (60, 40), (70, 50), (80, 55), (90, 60), (100, 70)]
    {
        let party = one(&format!("speed = {base}, encumbrance = \"heavy\""));
        assert_days(GAME, &party, &[("road", f64::from(reduced * 8) / 10.0)]);
    }
    assert_days(GAME, &one("kind = \"dwarf\", load = \"100 lb\""), &[("road", 16.0)]);
    assert!(complaint(GAME, &one("kind = \"dwarf\", load = \"101 lb\""), "").contains("overloaded"));
}

#[test]
fn mounts_and_vessels() {
    let mounts = [
        ("light-horse", 48.0, 151, 450, 32.0),
        ("light-warhorse", 48.0, 231, 690, 32.0),
        ("heavy-horse", 40.0, 201, 600, 28.0),
        ("heavy-warhorse", 40.0, 301, 900, 28.0),
        ("pony", 32.0, 76, 225, 24.0),
        ("warpony", 32.0, 101, 300, 24.0),
        ("donkey", 24.0, 51, 150, 16.0),
        ("mule", 24.0, 231, 690, 16.0),
        ("riding-dog", 32.0, 101, 300, 24.0),
    ];
    for (kind, free, from, to, loaded) in mounts {
        for (load, miles) in [(from - 1, free), (from, loaded), (to, loaded)] {
            assert_days(GAME, &one(&format!("kind = \"{kind}\", load = {load}")), &[("road", miles)]);
        }
    }
    let vessels = [
        ("lake by raft", 5.0),
        ("lake by keelboat", 10.0),
        ("lake by rowboat", 15.0),
        ("downstream by rowboat", 15.0 + 30.0 + 42.0),
        ("sea by sailing-ship", 48.0),
        ("sea by warship", 60.0),
        ("sea by longship", 72.0),
        ("sea by galley", 96.0),
    ];
    assert_days(GAME, "human", &vessels);
}

#[test]
fn forced_marches_and_hustling_tire() {
    assert_eq!(chances(&plan(GAME, "human", &hours(11), "33mi road")), [0.55, 0.65, 0.75]);
    assert_eq!(chances(&plan(GAME, &one("endurance = true"), &hours(9), "27mi road")), [0.35]);
    assert_days(GAME, "human", &[("road hustle", 27.0)]);
    assert_eq!(pace(&setup(GAME, "human"), "road run").feet_per_minute.to_f64(), 1200.0);

    // Fatigued after two hours, exhausted after three, and whole again by morning.
    let hustle = plan(GAME, "human", &pushed(), "66mi road hustle");
    assert_eq!(daily_miles(&hustle), [33.0, 33.0]);
    assert!(hustle.risks[2].harm.starts_with("4 nonlethal"));
    let tireless = plan(&switched(GAME, "worn-out", false), "human", &pushed(), "48mi road hustle");
    assert_eq!(daily_miles(&tireless), [48.0]);
}

#[test]
fn finding_the_way_and_food() {
    let human = setup(&switched(GAME, "taking-10", false), "human");
    let dcs = [
        ("moor mapped", 6),
        ("hills", 10),
        ("mountains mapped", 8),
        ("mountains", 12),
        ("fog", 12),
        ("forest", 15),
    ];
    for (words, dc) in dcs {
        assert_eq!(chance_to_pass(&human, "navigation", words), d20(dc), "{words}");
    }
    assert_eq!(chance_to_pass(&human, "navigation", "forest trail"), None);
    assert_eq!(needs(GAME, "halfling", "road"), [0.5, 4.0]);
    let hungry = plan(GAME, &without("food", "speed = 30"), &Orders::default(), "144mi road");
    assert_eq!((risk_days(&hungry), chances(&hungry)), (vec![4, 5], vec![0.45, 0.5]));
}

#[test]
fn whoever_finds_the_way_takes_10_where_that_succeeds() {
    for (survival, land, chance) in
        [(0, "hills", 1.0), (0, "forest", 0.3), (4, "forest", 0.5), (5, "forest", 1.0)]
    {
        let party = setup(GAME, &one(&format!("survival = {survival}")));
        assert_eq!(chance_to_pass(&party, "navigation", land), Some(chance), "{survival} in {land}");
    }
}

#[test]
fn a_number_is_taken_only_until_the_check_outgrows_it() {
    let rules = "extends = \"srd35\"\nchecks.forced-march.take = 12";
    assert_eq!(chances(&plan(rules, "human", &hours(11), "33mi road")), [0.65, 0.75]);
}

#[test]
fn the_realms_borrow_the_roll_to_keep_the_way_only_when_asked() {
    let chance = |rules: &str| chance_to_pass(&setup(rules, "human"), "navigation", "hills");
    assert_eq!((chance("realms"), chance(&switched("realms", "getting-lost", true))), (None, d20(10)));
}
