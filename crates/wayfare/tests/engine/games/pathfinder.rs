use super::*;
use crate::table::{complaint, pace};

const GAME: &str = "pf2e";

#[test]
fn travel_speed_and_terrain() {
    for (kind, speed) in [
        ("human", 25.0),
        ("elf", 30.0),
        ("dwarf", 20.0),
        ("halfling", 25.0),
        ("gnome", 25.0),
        ("horse", 40.0),
    ] {
        assert_days(GAME, kind, &[("", speed * 8.0 / 10.0)]);
        assert_eq!(pace(&setup(GAME, kind), "").feet_per_minute.to_f64(), speed * 10.0);
    }
    let cases =
        [("forest", 12.0), ("swamp", 8.0), ("forest road", 24.0), ("swamp road", 12.0), ("road mud", 12.0)];
    assert_days(GAME, "elf", &cases);
    assert_days(GAME, "griffon", &[("swamp", 48.0)]);
}

#[test]
fn hexploration() {
    let hexes = switched(GAME, "hexploration", true);
    for (speed, activities) in
        [(10, 0.5), (15, 1.0), (25, 1.0), (30, 2.0), (40, 2.0), (45, 3.0), (55, 3.0), (60, 4.0)]
    {
        let miles = activities * 12.0;
        let cases = [("", miles), ("forest", miles / 2.0), ("swamp", miles / 3.0), ("forced", miles + 12.0)];
        assert_days(&hexes, &one(&format!("speed = {speed}")), &cases);
    }
}

#[test]
fn bulk() {
    for (load, miles) in [(79, 20.0), (80, 12.0), (129, 12.0)] {
        assert_days(GAME, &one(&format!("strength = 14, load = {load}")), &[("", miles)]);
    }
    assert!(complaint(GAME, &one("strength = 14, load = 130"), "").contains("overloaded"));
    assert_days(GAME, &one("speed = 10, encumbrance = \"heavy\""), &[("", 4.0)]);
    let rider = "member = [{ name = \"A\", load = 50, rides = \"H\" }, { name = \"H\", kind = \"horse\" }]";
    assert_days(GAME, rider, &[("", 32.0)]);
}

#[test]
fn a_hustle_lasts_as_long_as_the_frailest() {
    assert_days(GAME, "elf", &[("hustle", 24.5)]);
    let pair = "member = [{ name = \"A\", speed = 30, constitution = 18 }, { name = \"B\", speed = 30, constitution = 14 }]";
    assert_days(GAME, pair, &[("hustle", 25.0)]);
}

#[test]
fn forced_marches_are_safe_for_some_days() {
    let hardy = one("constitution = 14");
    let careful = plan(GAME, &hardy, &Orders::default(), "104mi forced");
    assert_eq!((daily_miles(&careful), risk_days(&careful)), (vec![32.0, 32.0, 20.0, 20.0], vec![]));
    let reckless = plan(GAME, &hardy, &pushed(), "136mi forced");
    assert_eq!((daily_miles(&reckless), risk_days(&reckless)), (vec![32.0, 32.0, 32.0, 20.0, 20.0], vec![3]));
    let long = plan(GAME, "human", &hours(10), "90mi");
    assert_eq!((daily_miles(&long), risk_days(&long)), (vec![25.0, 25.0, 20.0, 20.0], vec![2]));
}

#[test]
fn hunger_thirst_and_subsisting() {
    let plain = Orders::default();
    assert_eq!(risk_days(&plan(GAME, &without("food", "constitution = 12"), &plain, "100mi")), [3, 4]);
    assert_eq!(
        risk_days(&plan(&dry(GAME), &without("water", "constitution = 12"), &plain, "100mi")),
        [2, 3, 4]
    );
    let ranger = setup(GAME, &one("survival = 15"));
    for (land, dc) in [("forest", 10), ("hills", 15), ("mountains", 20), ("desert", 30), ("glacier", 40)] {
        let expected = d20((dc + 5 - 15).max(1));
        assert_eq!(chance_to_pass(&ranger, "foraging", &format!("{land} foraging")), expected, "{land}");
    }
}
