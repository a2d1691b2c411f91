use super::*;
use crate::table::complaint;

const GAME: &str = "ose";

#[test]
fn terrain_with_its_chances() {
    let rows = [
        ("grassland cleared", 24.0, 1, 1),
        ("badlands moor tundra", 16.0, 2, 2),
        ("sandy-desert rocky-desert", 16.0, 3, 2),
        ("forest light-forest thick-forest hills rolling-hills", 16.0, 2, 2),
        ("jungle swamp marsh", 12.0, 3, 3),
        ("low-mountains high-mountains glacier", 12.0, 2, 3),
    ];
    let (human, spared) = (setup(GAME, "human"), |in_six: i32| Some(f64::from(6 - in_six) / 6.0));
    for (lands, miles, lost, encounter) in rows {
        for land in lands.split(' ') {
            let by_way = ["", "trail", "road"].map(|way| miles_a_day(&human, &format!("{land} {way}")));
            assert_eq!(by_way, [miles, miles, 36.0], "{land}");
            assert_eq!(chance_to_pass(&human, "navigation", land), spared(lost), "{land}");
            assert_eq!(chance_to_pass(&human, "encounter", land), spared(encounter), "{land}");
        }
    }
    for words in ["swamp trail", "swamp guided", "sea by sailing-ship"] {
        assert_eq!(chance_to_pass(&human, "navigation", words), None, "{words}");
    }
    assert_eq!(chance_to_pass(&human, "foraging", "foraging"), Some(1.0 / 6.0));
    assert_days(GAME, &one("move = 3, fly = 40"), &[("swamp", 48.0), ("road", 48.0)]);
}

#[test]
fn loads_by_coins_or_by_armour() {
    for (coins, miles) in
        [(400, 24.0), (401, 18.0), (600, 18.0), (601, 12.0), (800, 12.0), (801, 6.0), (1600, 6.0)]
    {
        assert_days(GAME, &one(&format!("load = \"{coins} coins\"")), &[("", miles)]);
    }
    assert!(complaint(GAME, &one("load = \"1601 coins\""), "").contains("overloaded"));
    for (armor, miles) in [("unarmored", 24.0), ("leather", 18.0), ("plate", 12.0)] {
        assert_days(GAME, &one(&format!("armor = \"{armor}\"")), &[("", miles)]);
        assert_days(GAME, &one(&format!("armor = \"{armor}\", treasure = true")), &[("", miles - 6.0)]);
    }
    for (armor, coins, miles) in [("leather", 700, 12.0), ("plate", 500, 12.0), ("unarmored", 900, 6.0)] {
        assert_days(GAME, &one(&format!("armor = \"{armor}\", load = \"{coins} coins\"")), &[("", miles)]);
    }
}

#[test]
fn animals_of_burden() {
    let rows = [
        ("camel", 30.0, 3000),
        ("draft-horse", 18.0, 4500),
        ("riding-horse", 48.0, 3000),
        ("warhorse", 24.0, 4000),
        ("mule", 24.0, 2000),
    ];
    for (kind, miles, coins) in rows {
        let laden = |coins| one(&format!("kind = \"{kind}\", load = \"{coins} coins\""));
        for (coins, miles) in [(coins, miles), (coins + 1, miles / 2.0), (2 * coins, miles / 2.0)] {
            assert_days(GAME, &laden(coins), &[("", miles)]);
        }
        assert!(complaint(GAME, &laden(2 * coins + 1), "").contains("overloaded"), "{kind}");
    }
}

#[test]
fn carts_and_wagons() {
    let drawn = |kind: &str, mules: usize, coins: u32| {
        let names: Vec<_> = (0..mules).map(|mule| format!("\"M{mule}\"")).collect();
        let team: Vec<_> = names.iter().map(|name| format!("{{ name = {name}, kind = \"mule\" }}")).collect();
        let vehicle = format!(
            "{{ name = \"V\", kind = \"{kind}\", load = \"{coins} coins\", drawn_by = [{}] }}",
            names.join(",")
        );
        format!("member = [{}, {vehicle}]", team.join(","))
    };
    for (kind, mules, coins) in
        [("cart", 2, 4000), ("cart", 4, 8000), ("wagon", 4, 15000), ("wagon", 8, 25000)]
    {
        assert_days(GAME, &drawn(kind, mules, coins), &[("", 12.0), ("forest road", 18.0)]);
        assert!(complaint(GAME, &drawn(kind, mules, coins + 1), "").contains("overloaded"));
    }
    assert!(complaint(GAME, &drawn("cart", 1, 0), "").contains("bigger team"));
    assert!(complaint(GAME, "cart", "forest trail").contains("needs a road"));
}

#[test]
fn vessels() {
    let cases = [
        ("lake by raft", 12.0),
        ("lake by canoe", 18.0),
        ("lake by keelboat", 36.0),
        ("downstream by keelboat", 45.5),
        ("upstream by keelboat", 26.5),
        ("sea by sailing-ship", 90.0),
        ("sea by warship", 90.0),
        ("sea by longship", 90.0),
        ("sea rowed by longship", 18.0),
        ("sea wind=0 by galley", 18.0),
    ];
    assert_days(GAME, "human", &cases);
    assert!(complaint(GAME, "human", "sea by raft").contains("not the sea"));
}

#[test]
fn rest_days_and_forced_marches() {
    let miles = |rules, orders, leg| daily_miles(&plan(rules, "human", orders, leg));
    let (plain, push, long) = (Orders::default(), pushed(), hours(10));
    assert_eq!(miles(GAME, &plain, "168mi"), [24.0, 24.0, 24.0, 24.0, 24.0, 24.0, 0.0, 24.0]);
    assert_eq!(miles(GAME, &plain, "144mi").len(), 6);
    assert_eq!(miles(GAME, &plain, "630mi sea by sailing-ship").len(), 7);
    assert_eq!(miles(GAME, &plain, "72mi forced"), [36.0, 0.0, 36.0]);
    assert_eq!(miles(GAME, &long, "60mi"), [30.0, 0.0, 30.0]);
    assert_eq!(risk_days(&plan(GAME, "human", &push, "192mi")), [7, 8]);
    assert_eq!(risk_days(&plan(GAME, "human", &push, "72mi forced")), [2]);
    assert_eq!(miles(&switched(GAME, "rest-days", false), &plain, "168mi").len(), 7);
}
