//! Heat, cold, wind and height, against each game's tables.

#![expect(clippy::unwrap_used, reason = "a test that cannot be set up has failed")]

use itertools::Itertools;
use wayfare::ask::Setup;
use wayfare::journey::{Journey, Orders};
use wayfare::units::Time;

use crate::table::{complaint, context, miles_a_day, read_once, setup, trip};

fn one(keys: &str) -> String {
    format!("member = [{{ name = \"A\", {keys} }}]").replace(",  }", " }")
}

fn day(game: &str, keys: &str, words: &str) -> f64 {
    miles_a_day(&setup(game, &one(keys)), words)
}

/// One of a walker's temperatures, as the Wilderness Survival Guide works it out.
fn degrees(figure: &str, keys: &str, words: &str) -> i64 {
    const OFFSET: i64 = 500;
    let probe = format!("extends = 'wsg'\nsteps.probe = {{ set = '{figure}', add = {OFFSET} }}");
    let rules = read_once(&probe, || Ok(setup(&probe, "human").rules)).unwrap();
    let expedition = Setup { rules, ..setup("wsg", &one(keys)) }.expedition(&Orders::default()).unwrap();
    expedition.gait(&expedition.rules().words(words).unwrap().words).mph.round() - OFFSET
}

fn felt(words: &str) -> i64 {
    degrees("felt", "", words)
}

fn personal(keys: &str, air: i64) -> i64 {
    degrees("personal-temperature", keys, &format!("temperature={air}F"))
}

fn march(game: &str, keys: &str, hours: i64, words: &str) -> Journey {
    let orders = Orders { hours: Some(Time::HOUR.times(hours)), ..Orders::default() };
    let setup = setup(game, &one(keys));
    let miles = context(&setup).pace(&orders, words).unwrap().miles_per_day.miles();
    trip(&setup, &orders, &[format!("{miles}mi {words}")])
}

/// Each risk of the first `hours`, as its minute, what it needs and its harm.
fn risks(game: &str, keys: &str, hours: i64, words: &str) -> Vec<String> {
    let told = |risk: &wayfare::journey::Risk| {
        let needs = risk.needs.as_deref().map_or("certain", |needs| needs.split(' ').next().unwrap());
        format!("{}: {needs}, {}", (risk.at_moving_hour.hours() * 60.0).round(), risk.harm)
    };
    march(game, keys, hours, words).risks.iter().map(told).collect()
}

#[test]
fn wsg_wind_chill() {
    let table = [
        "35 25 20 15 10 5 0 -5 -10 -15 -20 -25 -30 -35 -40 -45 -50",
        "20 15 10 0 -5 -10 -15 -20 -25 -30 -40 -45 -50 -60 -65 -70 -75",
        "15 10 0 -5 -10 -20 -25 -35 -40 -45 -50 -60 -65 -70 -80 -85 -90",
        "10 5 -5 -10 -15 -25 -30 -40 -45 -50 -60 -70 -75 -80 -90 -95 -100",
        "5 0 -5 -15 -20 -30 -35 -45 -50 -60 -70 -75 -85 -90 -95 -105 -110",
        "5 0 -10 -20 -25 -35 -40 -50 -55 -60 -75 -80 -90 -95 -100 -110 -115",
        "0 -5 -15 -20 -30 -35 -45 -50 -60 -65 -80 -85 -90 -100 -105 -115 -120",
        "0 -5 -15 -25 -30 -40 -45 -55 -65 -70 -80 -90 -95 -100 -110 -115 -120",
    ];
    for (row, mph) in table.iter().zip((5..).step_by(5)) {
        let found =
            (-45..=35).rev().step_by(5).map(|air| felt(&format!("temperature={air}F wind={mph}"))).join(" ");
        assert_eq!(found, *row, "{mph} mph");
    }
    let beyond =
        ["35F wind=70", "36F wind=40", "33F wind=5", "-55F wind=10", "20F wind=0", "20F", "20F blizzard"];
    assert_eq!(beyond.map(|words| felt(&format!("temperature={words}"))), [0, 36, 33, -85, 20, 20, -25]);
}

#[test]
fn wsg_humidity() {
    // For each wind, each band of temperature with humidities 1 to 4.
    let table = [
        (10, "0 5 10 10, 0 0 0 10, 5 5 10 15, 5 10 15 20, 10 15 20 25"),
        (20, "0 0 5 5, 0 0 0 5, 0 5 5 10, 5 5 10 15, 5 10 15 20"),
        (30, "0 0 0 0, 0 0 0 5, 0 0 5 5, 0 5 5 10, 0 5 10 15"),
        (45, "0 0 0 0, 0 0 0 0, 0 0 0 0, 0 0 5 5, 0 5 5 10"),
        (46, "0 0 0 0, 0 0 0 0, 0 0 0 0, 0 0 0 0, 0 0 5 5"),
    ];
    for (mph, row) in table {
        let added = |air: i64, level| felt(&format!("temperature={air}F wind={mph} humidity={level}")) - air;
        let found = [60, 65, 75, 85, 95].map(|air| (1..=4).map(|level| added(air, level)).join(" "));
        assert_eq!(found.join(", "), row, "{mph} mph");
    }
    assert_eq!([felt("temperature=59F humidity=4"), felt("temperature=90F humid")], [59, 105]);
}

#[test]
fn wsg_clothing_and_armor() {
    let table = [
        ("clothing = 'very-cold'", [30, 40, 50, 60]),
        ("clothing = 'cold'", [20, 30, 40, 50]),
        ("clothing = 'moderate'", [10, 20, 20, 30]),
        ("clothing = 'hot'", [0, 0, 0, 0]),
    ];
    let armor = [
        ("full-plate", [10, 20, 30, 40]),
        ("plate", [10, 20, 30, 30]),
        ("splint", [5, 10, 15, 20]),
        ("banded", [5, 10, 15, 20]),
        ("chain", [0, 5, 10, 20]),
        ("scale", [0, 5, 10, 20]),
        ("ring", [0, 5, 10, 15]),
        ("padded", [20, 30, 40, 50]),
        ("studded", [5, 0, 15, 30]),
        ("leather", [10, 5, 10, 20]),
    ];
    let armor = armor.map(|(armor, adds)| (format!("clothing = 'hot', armor = '{armor}'"), adds));
    for (keys, adds) in table.map(|(keys, adds)| (keys.to_owned(), adds)).into_iter().chain(armor) {
        for ends in [[-60, 0, 31, 76], [-1, 30, 75, 120]] {
            assert_eq!(ends.map(|degrees| personal(&keys, degrees) - degrees), adds, "{keys}");
        }
    }
    assert_eq!([-1, 0, 30, 31, 49, 50].map(|degrees| personal("", degrees)), [29, 30, 60, 51, 69, 50]);
}

#[test]
fn wsg_speed_by_temperature() {
    // An unencumbered walker's 15 miles, times the share, rounded up.
    let bands = [(-99, -30, 8.0), (-29, -10, 10.0), (-9, 10, 12.0), (11, 79, 15.0)];
    for (from, to, miles) in bands.into_iter().chain([(80, 99, 12.0), (100, 109, 10.0), (110, 150, 8.0)]) {
        let found =
            [from, to].map(|degrees| day("wsg", "clothing = 'hot'", &format!("temperature={degrees}F")));
        assert_eq!(found, [miles; 2], "{from} to {to}");
    }
    assert_eq!(day("wsg", "armor = 'full-plate'", "normal"), 15.0, "no temperature is stated");
    let rider = setup("wsg", "human on light-horse");
    assert_eq!(miles_a_day(&rider, "temperature=110F"), miles_a_day(&rider, "normal"));
}

#[test]
fn wsg_speed_by_wind() {
    let miles =
        |words: &str| [10, 20, 30, 45, 79, 80].map(|mph| day("wsg", "", &format!("wind={mph} {words}")));
    assert_eq!(miles("upwind"), [15.0, 15.0, 12.0, 10.0, 8.0, 4.0]);
    assert_eq!(miles("abeam"), [15.0, 15.0, 15.0, 12.0, 10.0, 8.0]);
    assert_eq!(miles("downwind rain"), [15.0; 6]);
    assert_eq!(miles("upwind rain"), [15.0, 12.0, 10.0, 8.0, 4.0, 4.0]);
    assert_eq!(miles("upwind blizzard").map(|miles| (miles * 1.5).round()), [12.0, 10.0, 8.0, 4.0, 4.0, 4.0]);
    assert_eq!([21, 31, 46].map(|mph| day("wsg", "", &format!("wind={mph} upwind"))), [12.0, 10.0, 8.0]);
    assert_eq!(day("wsg", "clothing = 'hot'", "wind=25 upwind temperature=105F"), 10.0, "only the worse");
}

/// The book's example: at 90 degrees in chain mail, 15 turns' walk make 135.
#[test]
fn wsg_exertion_warms() {
    let bonus = "extends = 'wsg'\nsteps.probe = { phase = 'speed', set = 'personal-temperature' }";
    // Each stage's speed is its personal temperature.
    let stages = |keys, degrees: i64| {
        let journey = march(bonus, keys, 8, &format!("temperature={degrees}F"));
        let stage = |it: &wayfare::journey::Stage| (it.miles.miles() / it.hours.hours()).round() as i64;
        journey.stages.iter().map(stage).collect_vec()
    };
    assert_eq!(stages("armor = 'chain'", 90), [110, 115, 120, 125, 130, 135]);
    assert_eq!(stages("", 90), [90], "protected");
    assert_eq!(stages("", -25), [5, 10, 15, 20, 25]);
    assert_eq!(stages("armor = 'plate'", 25), [75, 80, 85]);
    let miles =
        |keys, degrees, hours| march(bonus, keys, hours, &format!("temperature={degrees}F")).miles.miles();
    assert_eq!(miles("armor = 'chain'", 90, 3), 0.5 * f64::from(110 + 115 + 120 + 125 + 130 + 135));
    assert!((miles("", -25, 2) - 2.0 / 3.0 * f64::from(5 + 10 + 15)).abs() < 1e-6);
    assert_eq!(miles("armor = 'plate'", 25, 4), f64::from(75 + 80 + 85 + 85));
}

#[test]
fn wsg_damage() {
    let unprotected = "-60 14/8, -50 13/8, -40 12/7, -30 11/7, -25 10/6, -20 10/6, -15 9/5, -10 8/5, -5 7/4, 0 6/4, \
        5 5/3, 10 4/3, 15 3/2, 20 2/2, 25 1/1, 30 0/1, 84 -, 94 0/1, 99 1/2, 104 2/3, 109 3/3, 114 3/4, 119 5/5, 150 6/6";
    let protected = "-60 9/4, -50 8/4, -40 7/3, -30 6/3, -25 5/3, -20 5/2, -15 4/2, -10 3/2, -5 2/1, 0 1/1, 5 0/1, \
        89 -, 99 0/1, 109 0/2, 119 0/3, 150 1/4";
    for (table, is_protected) in [(unprotected, false), (protected, true)] {
        let mut from = -100;
        for (top, cell) in table.split(", ").map(|band| band.split_once(' ').unwrap()) {
            let top: i64 = top.parse().unwrap();
            for degrees in [std::mem::replace(&mut from, top + 1), top] {
                let wrong = if degrees <= 30 { "clothing = 'hot'" } else { "clothing = 'very-cold'" };
                let keys = format!("constitution = 16, {}", if is_protected { "" } else { wrong });
                let expected = cell.split_once('/').into_iter().flat_map(|(modifier, most)| {
                    let needs = 16 - modifier.parse::<i64>().unwrap();
                    let (die, from) =
                        (if most == "1" { "" } else { "d" }, if degrees < 50 { "cold" } else { "heat" });
                    [30, 60].map(|minute| format!("{minute}: {needs}, {die}{most} damage from the {from}"))
                });
                let found = risks("wsg", &keys, 1, &format!("temperature={degrees}F"));
                assert_eq!(found, expected.collect_vec(), "{degrees}, {keys}");
            }
        }
    }
}

#[test]
fn wsg_protection_levels_and_shelter() {
    let needs = |keys: &str, words: &str| risks("wsg", keys, 1, words).first().map(|it| it[4..].to_owned());
    let at = |keys, degrees: i64| needs(keys, &format!("temperature={degrees}F"));
    assert!(at("clothing = 'moderate'", 29).is_some() && at("clothing = 'moderate'", 30).is_none());
    assert!(
        at("clothing = 'cold'", -1).unwrap().starts_with("4,")
            && at("clothing = 'cold'", 0).unwrap().starts_with("9,")
    );
    assert!(at("armor = 'chain'", 85).is_some() && at("armor = 'leather'", 85).is_none());
    let by_level =
        [3, 4, 6, 7, 10, 13, 16, 30].map(|level| needs(&format!("level = {level}"), "temperature=90F"));
    assert_eq!(
        by_level.map(|it| it.unwrap()[..2].to_owned()),
        ["10", "11", "11", "12", "13", "14", "15", "15"]
    );
    assert_eq!(at("resists_cold = true", -40), None);
    assert_eq!(needs("", "sea by sailing-ship temperature=-40F"), None);
}

#[test]
fn wsg_hypothermia_follows_three_failures_running_or_six() {
    let has_it = |keys: &str, hours| {
        let journey = march("wsg", &format!("constitution = 3, {keys}"), hours, "temperature=-40F blizzard");
        format!("{:?}", journey.days[0].events).contains("hypothermia")
    };
    assert!(!has_it("clothing = 'hot'", 1) && has_it("clothing = 'hot'", 2));
    assert!(!has_it("", 2) && has_it("", 3));
}

#[test]
fn third_edition_saves() {
    for (game, hurt) in [("srd35", "nonlethal damage and fatigue"), ("realms", "subdual damage and fatigue")]
    {
        let at =
            |keys, hours, degrees: i64| risks(game, keys, hours, &format!("road temperature={degrees}F"));
        let light = "clothing = 'moderate'";
        assert!(
            [at(light, 2, 40), at("", 2, 0), at("", 2, 90), at("resists_heat = true", 2, 150)]
                .concat()
                .is_empty()
        );
        assert_eq!(at(light, 2, 39), [format!("60: 15, d6 {hurt}"), format!("120: 16, d6 {hurt}")]);
        assert_eq!(at("", 1, -1), [format!("60: 10, d6 {hurt}")]);
        assert_eq!(
            at(light, 1, -20),
            (1..=6).map(|nth| format!("{nth}0: {}, d6 {hurt}", 14 + nth)).collect_vec()
        );
        let killing = at("", 1, -21);
        assert_eq!(
            [&killing[0], &killing[6]],
            [&format!("10: 10, d4 {hurt}"), "60: certain, d6 lethal damage each minute"]
        );
        assert_eq!(at("fortitude = 3", 1, 91), [format!("60: 12, d4 {hurt}")]);
        for keys in ["armor = 'leather'", "clothing = 'cold'", "armor = 'leather', clothing = 'cold'"] {
            assert_eq!(at(keys, 1, 110), [format!("60: 19, d4 {hurt}")]);
        }
        assert_eq!([111, 140, 141].map(|degrees| at("", 1, degrees).len()), [6, 6, 13]);
    }
}

#[test]
fn third_edition_heights() {
    let at = |keys, feet: i64| risks("srd35", keys, 2, &format!("road altitude={feet}ft"));
    assert!(at("", 4999).is_empty() && at("acclimated = true", 15_000).is_empty());
    assert_eq!(at("", 5000), ["60: 15, fatigued until lower down", "120: 16, fatigued until lower down"]);
    let peak =
        trip(&setup("srd35", &one("acclimated = true")), &Orders::default(), &["30mi road altitude=15001ft"]);
    let needs = peak.risks.iter().map(|risk| &risk.needs.as_deref().unwrap()[..2]).collect_vec();
    assert_eq!(needs, ["11", "12", "13", "14"]);
}

#[test]
fn fatigue_from_the_cold_slows_one_who_is_near_a_heavier_load() {
    let keys = "load = 33, clothing = 'hot'";
    assert_eq!(day("srd35", keys, "road"), 24.0);
    // The seventh save is the first that must fail.
    assert_eq!(day("srd35", keys, "road temperature=30F"), 7.0 * 3.0 + 2.0);
}

#[test]
fn fifth_edition() {
    const TIRED: &str = "a level of exhaustion";
    for game in ["5e", "5e-2024"] {
        let miles = |keys| {
            [9999, 10_000, 20_000, 20_001].map(|feet| day(game, keys, &format!("road altitude={feet}ft")))
        };
        assert_eq!(miles(""), [24.0, 12.0, 12.0, 12.0]);
        assert_eq!(miles("acclimated = true"), [24.0, 24.0, 24.0, 12.0]);
        assert_eq!(miles("mountain_born = true"), [24.0; 4]);
        assert_eq!(
            risks(game, "", 6, "road altitude=12000ft"),
            [format!("300: 12, {TIRED}"), format!("360: 14, {TIRED}")]
        );

        let cold = |keys, degrees: i64| risks(game, keys, 1, &format!("road temperature={degrees}F"));
        assert_eq!(cold("clothing = 'moderate'", 0), [format!("60: 10, {TIRED}")]);
        assert!(
            cold("clothing = 'hot'", 1).is_empty()
                && cold("clothing = 'hot', resists_cold = true", 0).is_empty()
        );
        assert_eq!(cold("", 0).is_empty(), game == "5e");

        let first_save = |keys| {
            let party = one(keys) + "\nsupply = [{ kind = 'water', amount = '0 lb' }]";
            let journey =
                trip(&setup(game, &party), &Orders::default(), &["30mi sandy-desert road temperature=100F"]);
            journey.risks.iter().find(|risk| risk.check.contains("heat")).map(|risk| risk.chance.to_f64())
        };
        let (plain, armored) =
            (first_save("armor = 'studded'").unwrap(), first_save("armor = 'scale'").unwrap());
        assert!((armored - (1.0 - (1.0 - plain).powi(2))).abs() < 1e-9, "{plain} {armored}");
        assert_eq!(first_save("clothing = 'cold'"), Some(if game == "5e" { armored } else { plain }));
        assert_eq!(first_save("resists_heat = true"), None);
    }
}

#[test]
fn a_day_partly_up_high_ends_when_its_march_is_done() {
    // Two hours up high count as four, which leaves four of the eight.
    for legs in [["6mi road altitude=12000ft", "30mi road"], ["12mi road", "9mi road altitude=12000ft"]] {
        let journey = trip(&setup("5e", "human on light-horse"), &Orders::default(), &legs);
        assert_eq!((journey.days[0].miles.miles().round(), journey.risks.len()), (18.0, 0));
    }
}

#[test]
fn pathfinder_bands() {
    // With no winter clothing: the hours of a day, and the damage of its first hour.
    let bands = [
        (-150, -80, 2, "1 × 4d6 cold damage each minute"),
        (-79, -20, 4, "6 × d6 cold damage"),
        (-19, 12, 4, "1 × d6 cold damage"),
        (13, 32, 4, ""),
        (33, 94, 8, ""),
        (95, 104, 4, ""),
        (105, 114, 4, "1 × d6 fire damage"),
        (115, 139, 4, "6 × d6 fire damage"),
        (140, 200, 2, "1 × 4d6 fire damage each minute"),
    ];
    let found = |keys, words: String| {
        let harms = march("pf2e", keys, 1, &words).risks.into_iter().map(|risk| risk.harm).dedup_with_count();
        (
            (day("pf2e", keys, &words) / 2.5) as i64,
            harms.map(|(count, harm)| format!("{count} × {harm}")).join(", "),
        )
    };
    for (from, to, hours, harm) in bands {
        for degrees in [from, to] {
            assert_eq!(
                found("clothing = 'hot'", format!("road temperature={degrees}F")),
                (hours, harm.into()),
                "{degrees}"
            );
        }
    }
    let dressed = [12, -20].map(|degrees| found("", format!("road temperature={degrees}F")));
    assert_eq!(dressed, [(4, String::new()), (4, "1 × d6 cold damage".into())]);
    let humid = [79, 80, 89, 90].map(|degrees| found("", format!("road humid temperature={degrees}F")));
    assert_eq!(
        humid.map(|(hours, harm)| (hours, harm.is_empty())),
        [(8, true), (4, true), (4, true), (4, false)]
    );
    assert_eq!(risks("pf2e", "", 6, "road temperature=30F"), ["241: certain, fatigued until rested"]);
}

#[test]
fn wind_and_storms_move_and_delay_ships() {
    for game in wayfare::rules::games() {
        let passage = setup(game, "human");
        let share = |words: &str| {
            let [miles, usual] =
                [words, ""].map(|words| miles_a_day(&passage, &format!("sea by sailing-ship {words}")));
            (miles / usual * 100.0).round()
        };
        assert_eq!([share("storm"), share("blizzard"), share("rain")], [25.0, 25.0, 100.0], "{game}");
        if game == "5e-2024" {
            assert_eq!([share("wind=20 upwind"), share("wind=30")], [50.0, 100.0]);
            continue;
        }
        let table = [
            (1, [25, 25, 25]),
            (5, [75, 75, 50]),
            (10, [100, 100, 75]),
            (15, [125, 125, 75]),
            (25, [150, 125, 50]),
            (40, [100, 50, 25]),
        ];
        for (mph, shares) in table {
            let found =
                ["downwind", "abeam", "upwind"].map(|heading| share(&format!("wind={mph} {heading}")));
            assert_eq!(found, shares.map(f64::from), "{game}, {mph} mph");
        }
        assert!(
            complaint(game, "human, rowboat", "lake storm").contains("cannot put out in a storm"),
            "{game}"
        );
    }
    let passage = setup("realms", "human");
    assert_eq!(miles_a_day(&passage, "sea by galley wind=0"), miles_a_day(&passage, "sea by galley") / 2.0);
}

#[test]
fn weather_and_height_may_be_typed_in_other_units() {
    let rules = setup("5e", "human").rules;
    let read = |words| rules.words(words).unwrap().words.spell(&rules).join(" ");
    assert_eq!(
        read("wind=64km/h temperature=-5C altitude=3500m"),
        "wind=40mph temperature=23F altitude=11483ft"
    );
    assert_eq!(read("wind=20kn temperature=-40°F"), read("wind=23 temperature=-40°C"));
}

#[test]
fn house_rules_keep_their_own_altitude_storm_and_clothing() {
    let own = r#"extends = "5e"
figures.altitude = { of = "leg", words = ["low", "lofty"] }
figures.clothing = { of = "member", default = 2 }
words.storm = {}
steps.lofty = { when = { altitude = "lofty" }, divide = 3 }
steps.blown = { when = { storm = true }, divide = "clothing" }"#;
    assert_eq!(["road lofty", "road storm"].map(|words| day(own, "clothing = 4", words)), [8.0, 6.0]);
}
