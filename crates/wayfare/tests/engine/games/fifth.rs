use super::*;
use crate::table::{complaint, context, pace};

const BOTH: [&str; 2] = ["5e", "5e-2024"];

#[test]
fn travel_pace() {
    for game in BOTH {
        for party in ["human", "dwarf", "riding-horse", "wagon"] {
            assert_days(game, party, &[("fast", 30.0), ("", 24.0), ("slow", 18.0)]);
        }
        let feet =
            ["fast", "", "slow"].map(|words| pace(&setup(game, "human"), words).feet_per_minute.to_f64());
        assert_eq!(feet, [400.0, 300.0, 200.0]);
        assert_days(
            &switched(game, "hourly-pace", true),
            "human",
            &[("fast", 32.0), ("", 24.0), ("slow", 16.0)],
        );
        assert_days(&switched(game, "speed-counts", true), "riding-horse", &[("", 48.0)]);
        assert_days(game, "riding-horse", &[("gallop", 8.0 + 7.0 * 3.75)]);
        assert_days(game, "human, riding-horse", &[("gallop", 30.0)]);
        assert_days(game, "griffon", &[("swamp", 64.0), ("swamp fast", 85.0), ("swamp slow", 42.0)]);
    }
    assert_eq!(pace(&setup("5e-2024", "riding-horse"), "gallop").halt_hours, Time::HOUR);
}

#[test]
fn hours_past_the_eighth_go_by_the_hourly_column() {
    for game in BOTH {
        for party in ["human", "2 human on riding-horse", "human in wagon drawn by 2 mules"] {
            let day =
                |words| context(&setup(game, party)).pace(&hours(12), words).unwrap().miles_per_day.miles();
            assert_eq!(["road fast", "road", "road slow"].map(day), [46.0, 36.0, 26.0], "{game}: {party}");
        }
        assert_eq!(daily_miles(&plan(game, "human", &hours(9), "68mi road fast")), [34.0, 34.0]);
    }
}

#[test]
fn difficult_terrain_halves_the_distance_once() {
    for land in ["forest", "jungle", "marsh", "swamp", "low-mountains", "high-mountains", "glacier"] {
        let (muddy, trail) = (format!("{land} mud"), format!("{land} trail"));
        assert_days("5e", "human", &[(land, 12.0), (&muddy, 12.0), (&trail, 24.0)]);
    }
    assert_days("5e", "human", &[("hills", 24.0), ("desert", 24.0), ("road deep-snow", 12.0)]);
}

#[test]
fn travel_terrain() {
    let rows = [
        ("tundra skis", 30.0, 20, 10),
        ("tundra", 24.0, 20, 10),
        ("coastal", 24.0, 10, 5),
        ("desert", 24.0, 20, 10),
        ("forest", 24.0, 10, 15),
        ("grassland", 30.0, 15, 5),
        ("hills", 24.0, 15, 10),
        ("mountains", 18.0, 20, 15),
        ("swamp", 18.0, 10, 15),
        ("underdark", 24.0, 20, 10),
        ("urban", 24.0, 20, 15),
    ];
    let [old, new] = BOTH.map(|game| setup(game, "human"));
    for (land, fastest, forage, navigate) in rows {
        assert_eq!(miles_a_day(&new, &format!("{land} fast")), fastest, "{land}");
        assert_eq!(miles_a_day(&new, &format!("{land} road fast")), f64::min(fastest + 6.0, 30.0), "{land}");
        let words = format!("{} foraging", land.trim_end_matches(" skis"));
        assert_eq!(chance_to_pass(&old, "foraging", &words), d20(forage), "{land}");
        assert_eq!(chance_to_pass(&old, "navigation", &words), d20(navigate), "{land}");
    }
    let keeps_the_way = ["fast", "", "slow"].map(|pace| chance_to_pass(&new, "navigation", pace));
    assert_eq!(keeps_the_way, [Some(0.64), Some(0.8), Some(1.0)]);
}

#[test]
fn carrying_capacity() {
    for (game, camel) in [("5e", 480), ("5e-2024", 450)] {
        let kinds = [
            ("human", 150),
            ("camel", camel),
            ("mule", 420),
            ("elephant", 1320),
            ("draft-horse", 540),
            ("riding-horse", 480),
            ("mastiff", 195),
            ("pony", 225),
            ("warhorse", 540),
        ];
        for (kind, most) in kinds {
            let laden = |load| one(&format!("kind = \"{kind}\", load = {load}"));
            assert_days(game, &laden(most), &[("", 24.0)]);
            assert!(complaint(game, &laden(most + 1), "").contains("overloaded"), "{game}, {kind}");
        }
        let cart = |load| {
            format!(
                "member = [{{ name = \"P\", kind = \"pony\" }}, {{ name = \"C\", kind = \"cart\", drawn_by = [\"P\"], load = {load} }}]"
            )
        };
        assert_days(game, &cart(5 * 225 - 200), &[("", 24.0)]);
        assert!(complaint(game, &cart(5 * 225 - 199), "").contains("too heavy"));
    }
}

#[test]
fn variant_encumbrance() {
    for (load, old, new) in [(50, 24.0, 24.0), (51, 16.0, 24.0), (100, 16.0, 24.0), (101, 8.0, 18.0)] {
        for (game, miles) in BOTH.into_iter().zip([old, new]) {
            assert_days(
                &switched(game, "variant-encumbrance", true),
                &one(&format!("load = {load}")),
                &[("", miles)],
            );
        }
    }
}

#[test]
fn vessels() {
    let speeds = [
        ("galley", 4.0),
        ("keelboat", 1.0),
        ("longship", 3.0),
        ("rowboat", 1.5),
        ("sailing-ship", 2.0),
        ("warship", 2.5),
    ];
    for game in BOTH {
        let human = setup(game, "human");
        for (kind, mph) in speeds {
            assert_eq!(pace(&human, &format!("lake fast by {kind}")).miles_per_hour.to_f64(), mph, "{kind}");
        }
        assert_days(game, "human", &[("downstream by keelboat", 40.0), ("sea by warship", 60.0)]);
        assert!(pace(&human, "sea by warship").risks.is_empty());
    }
    assert_days("5e-2024", "human", &[("sea upwind by warship", 30.0), ("sea by airship", 192.0)]);
    assert!(complaint("5e-2024", "human", "sea wind=0 by warship").contains("becalmed"));
}

#[test]
fn forced_marches_and_harsh_places() {
    for game in BOTH {
        assert_eq!(chances(&plan(game, "human", &hours(11), "33mi")), [0.5, 0.55, 0.6]);
        assert_eq!(chances(&plan(game, &one("constitution = 14"), &hours(9), "27mi")), [0.4]);
        assert_eq!(chances(&plan(game, &one("constitution_save = 5"), &hours(9), "27mi")), [0.25]);
    }
    let plain = Orders::default();
    assert_days("5e-2024", "human", &[("high-altitude", 12.0)]);
    assert_eq!(chances(&plan("5e-2024", "human", &plain, "6mi temperature=0")), [0.45, 0.45]);
    assert!(plan("5e-2024", "human", &plain, "6mi temperature=0 warmly-dressed").risks.is_empty());
    let hot = plan(&dry("5e-2024"), &without("water", "speed = 30"), &plain, "30mi temperature=100");
    // A level from the dry first day takes 2 from the saves against 5 and 6.
    assert_eq!(chances(&hot), [1.0, 0.3, 0.35]);
}

#[test]
fn hunger_and_thirst_exhaust() {
    let plain = Orders::default();
    assert_eq!(needs("5e", "human", "temperature=95"), [1.0, 16.0]);
    assert_eq!(needs("5e-2024", &one("size = \"large\""), ""), [4.0, 32.0]);

    let hungry = without("food", "speed = 30");
    let old = plan("5e", &hungry, &plain, "144mi");
    assert_eq!(
        (daily_miles(&old), risk_days(&old)),
        (vec![24.0, 24.0, 24.0, 24.0, 24.0, 12.0, 12.0], vec![4, 5, 6])
    );
    let new = plan("5e-2024", &hungry, &plain, "186mi");
    assert_eq!((daily_miles(&new)[6..].to_vec(), risk_days(&new)), (vec![24.0, 18.0], vec![5, 6, 7]));

    let thirsty = setup(&dry("5e"), &without("water", "speed = 30"));
    assert_eq!(daily_miles(&trip(&thirsty, &plain, &["60mi"])), [24.0, 24.0, 12.0]);
    assert!(context(&thirsty).trip(&plain, &["61mi"]).unwrap_err().to_string().contains("thirst"));
}

#[test]
fn a_long_rest_with_food_removes_a_level() {
    let party = format!("{}supply = [{{ kind = \"water\", amount = \"8 lb\" }}]", one("speed = 30"));
    // Dry on the second and third days, which makes three levels; then a level less each night.
    let legs = ["72mi", "1d wait fresh-water", "12mi fresh-water", "24mi fresh-water"];
    let journey = trip(&setup(&dry("5e"), &party), &Orders::default(), &legs);
    let events = journey.days.iter().flat_map(|day| &day.events);
    let levels: String = events
        .filter_map(|event| {
            Some(
                wayfare_report::day_event(event, <_>::default())
                    .strip_prefix("A is exhausted (level ")?
                    .replace(')', ""),
            )
        })
        .collect();
    assert_eq!(levels, "12321");
}
