//! The Wilderness Survival Guide's tables and examples, typed from the book.

use wayfare::ask::{Pace, Setup};
use wayfare::journey::Orders;
use wayfare::units::{Num, Time};

use crate::table::{context, miles_a_day, pace, setup, trip};

const CLASSES: [&str; 3] = ["normal", "rugged", "very-rugged"];

fn one(keys: &str) -> Setup {
    setup("wsg", &format!("[[member]]\nname = 'One'\n{}", keys.replace(", ", "\n")))
}

/// Miles a march at setting out, or 0 for one who cannot move.
fn rate(setup: &Setup, words: &str) -> f64 {
    context(setup)
        .pace(&Orders::default(), words)
        .map_or(0.0, |pace| (pace.miles_per_hour * Num::whole(8)).to_f64())
}

fn pushed(hours: i64) -> Orders {
    Orders { push: true, hours: Some(Time::from_hours(hours)), ..Orders::default() }
}

fn pushed_pace(setup: &Setup, hours: i64, words: &str) -> Pace {
    context(setup).pace(&pushed(hours), words).unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn every_cell_of_table_11() {
    let rows = [
        ("3", [40, 100, 350, 700, 1150]),
        ("5", [50, 150, 450, 800, 1250]),
        ("6", [60, 200, 550, 900, 1350]),
        ("11", [90, 350, 700, 1050, 1500]),
        ("12", [120, 450, 800, 1150, 1600]),
        ("15", [140, 550, 900, 1250, 1700]),
        ("16", [160, 700, 1050, 1400, 1850]),
        ("17", [170, 850, 1200, 1550, 2000]),
        ("18", [180, 1000, 1400, 1700, 2250]),
        ("18/50", [190, 1100, 1450, 1750, 2500]),
        ("18/51", [200, 1200, 1500, 1800, 2750]),
        ("18/90", [210, 1300, 1600, 2000, 3000]),
        ("18/99", [220, 1400, 1700, 2200, 3500]),
        ("18/00", [250, 1500, 1900, 2400, 4500]),
    ];
    let (rates, mut setup) = ([15.0, 12.0, 10.0, 7.0, 5.0, 0.0], one(""));
    for (strength, mut tops) in rows {
        tops[0] -= 1;
        for (band, top) in tops.into_iter().enumerate() {
            for (gp, band) in [(top, band), (top + 1, band + 1)] {
                let file = format!("[[member]]\nstrength = '{strength}'\nload = '{gp} gp'");
                setup.party = wayfare::party::Party::read(wayfare::Source::new("party.toml", file)).unwrap();
                assert_eq!(rate(&setup, "normal"), rates[band], "{strength} {gp}");
            }
        }
    }
}

#[test]
fn every_cell_of_table_12() {
    let rows = [
        ("none", [(15, 18), (12, 16), (8, 10)]),
        ("light", [(12, 16), (12, 15), (6, 9)]),
        ("moderate", [(10, 12), (9, 11), (4, 6)]),
        ("heavy", [(7, 10), (6, 8), (3, 5)]),
        ("severe", [(5, 7), (3, 5), (2, 3)]),
    ];
    for (band, cells) in rows {
        let setup = one(&format!("encumbrance = '{band}'"));
        for (class, (walking, accelerated)) in CLASSES.into_iter().zip(cells) {
            let both = (miles_a_day(&setup, class), miles_a_day(&setup, &format!("{class} accelerated")));
            assert_eq!(both, (walking.into(), accelerated.into()), "{band} {class}");
        }
    }
}

#[test]
fn every_cell_of_table_13() {
    let rows = [
        ("gorilla", 200, 400, [12, 6, 9, 6, 6, 3]),
        ("brown-bear", 300, 600, [12, 6, 9, 6, 3, 0]),
        ("bactrian-camel", 400, 600, [18, 6, 9, 6, 3, 0]),
        ("dromedary", 400, 600, [21, 9, 12, 6, 3, 0]),
        ("dog-sled", 300, 600, [12, 9, 6, 3, 0, 0]),
        ("donkey", 150, 250, [12, 6, 9, 6, 6, 3]),
        ("african-elephant", 500, 1000, [15, 9, 9, 6, 0, 0]),
        ("asiatic-elephant", 500, 1000, [12, 9, 6, 6, 0, 0]),
        ("draft-horse", 400, 800, [12, 6, 6, 3, 3, 3]),
        ("heavy-warhorse", 500, 750, [15, 9, 9, 6, 6, 3]),
        ("light-warhorse", 300, 500, [24, 12, 12, 6, 6, 3]),
        ("medium-warhorse", 400, 650, [18, 9, 9, 6, 6, 3]),
        ("wild-horse", 300, 600, [24, 12, 12, 6, 6, 3]),
        ("mule", 500, 750, [12, 6, 9, 6, 6, 3]),
        ("pony", 200, 300, [12, 6, 6, 3, 3, 0]),
        ("giant-ram", 250, 400, [15, 9, 12, 9, 6, 3]),
        ("sheep", 25, 50, [9, 6, 6, 3, 6, 3]),
        ("yak", 225, 350, [12, 6, 9, 6, 6, 3]),
    ];
    for (kind, normal, most, [a, b, c, d, e, f]) in rows {
        for (load, rates) in
            [(normal, [a, c, e]), (normal + 1, [b, d, f]), (most, [b, d, f]), (most + 1, [0; 3])]
        {
            let setup = one(&format!("kind = '{kind}', load = '{load} lb'"));
            assert_eq!(CLASSES.map(|class| rate(&setup, class)), rates.map(f64::from), "{kind} {load}");
        }
    }
}

#[test]
fn every_named_row_of_table_14() {
    let rows = [
        ("small-cart", "pony", 350, [8, 4, 0]),
        ("medium-cart", "pony", 400, [6, 0, 0]),
        ("chariot", "heavy-warhorse", 550, [16, 10, 0]),
        ("wagon", "light-warhorse", 1200, [10, 6, 0]),
        ("wagon", "heavy-warhorse", 1500, [16, 10, 0]),
    ];
    for (kind, team, most, rates) in rows {
        for (load, rates) in [(most, rates), (most + 1, [0; 3])] {
            let setup = one(&format!(
                "kind = '{kind}', load = '{load} lb', drawn_by = ['A'], [[member]], name = 'A', kind = '{team}'"
            ));
            assert_eq!(
                ["grassland", "moor", "marsh"].map(|land| rate(&setup, land)),
                rates.map(f64::from),
                "{kind} {load}"
            );
        }
    }
}

#[test]
fn every_cell_of_table_23() {
    let rows = [
        ("daylight", [(1, 1), (5, 6), (3, 4), (3, 4), (2, 3), (1, 2)]),
        ("moonlight", [(2, 3), (1, 2), (1, 3), (1, 3), (1, 4), (1, 6)]),
        ("darkness", [(1, 2), (1, 3), (1, 4), (1, 4), (1, 6), (1, 8)]),
    ];
    let setup = one("");
    for (light, cells) in rows {
        for (weather, (over, under)) in
            ["fair", "fog", "heavy-fog", "snowfall", "blizzard", "sandstorm"].into_iter().zip(cells)
        {
            let (words, safe) =
                (format!("rugged {light} {weather}"), f64::from(12 * over) / f64::from(under));
            assert_eq!(miles_a_day(&setup, &words), safe, "{words}");
            assert_eq!(miles_a_day(&setup, &format!("{words} reckless")), (safe * 2.0).min(12.0), "{words}");
        }
    }
    assert_eq!(pace(&setup, "rugged darkness sandstorm").feet_per_minute, Num::whole(15));
}

#[test]
fn every_cell_of_table_25() {
    let rows = [
        ("kayak", [18, 24, 12, 14], [160, 200, 120, 180]),
        ("small-canoe", [20, 30, 10, 12], [160, 200, 120, 180]),
        ("small-rowboat", [16, 24, 12, 14], [120, 180, 90, 120]),
        ("coracle", [12, 18, 6, 8], [45, 60, 30, 45]),
        ("large-canoe", [20, 30, 10, 12], [120, 180, 90, 120]),
        ("large-rowboat", [16, 24, 8, 10], [45, 90, 45, 60]),
        ("small-barge", [16, 24, 8, 9], [45, 60, 30, 45]),
        ("large-barge", [8, 16, 4, 5], [30, 60, 20, 30]),
    ];
    let alone = one("");
    for (boat, miles, feet) in rows {
        for (column, words) in
            ["sailed", "sailed abeam", "rowed", "rowed accelerated"].into_iter().enumerate()
        {
            let pace = pace(&alone, &format!("lake {words} by {boat}"));
            assert_eq!(
                (pace.miles_per_day.miles(), pace.feet_per_minute),
                (miles[column].into(), Num::whole(feet[column])),
                "{boat} {words}"
            );
        }
    }
    assert_eq!(miles_a_day(&setup("wsg", "3 human, large-rowboat"), "lake"), 6.0);
    let winds = ["wind=10", "wind=40", "wind=20 upwind", "wind=4"];
    assert_eq!(
        winds.map(|wind| rate(&alone, &format!("lake sailed {wind} by kayak"))),
        [17.0, 20.0, 12.0, 0.0]
    );
    let down = pace(&alone, "river downstream current=20ft by kayak");
    assert_eq!((down.miles_per_day.miles(), down.feet_per_minute), (14.0, Num::whole(140)));
    assert_eq!(
        ["sea", "lake", "lake rowed"].map(|words| miles_a_day(&alone, &format!("{words} by warship"))),
        [50.0, 40.0, 10.0]
    );
}

#[test]
fn fliers_of_table_27_slow_under_load_and_land_to_rest() {
    let rows = [
        ("griffon", 550, 800, 30, 15),
        ("pegasus", 400, 650, 48, 24),
        ("roc", 5000, 10_000, 30, 15),
        ("manticore", 300, 301, 18, 0),
    ];
    for (kind, normal, most, full, laden) in rows {
        let rates = [normal, most, most + 1]
            .map(|load| rate(&one(&format!("kind = '{kind}', load = '{load} lb'")), "swamp"));
        assert_eq!(rates, [full, laden, 0].map(f64::from), "{kind}");
    }
    // 18 turns aloft and 6 of rest; laden, 12 aloft.
    let halts = [0, 600]
        .map(|load| pace(&one(&format!("kind = 'griffon', load = '{load} lb'")), "").halt_hours.hours());
    assert_eq!(halts, [2.0, 3.0]);
}

#[test]
fn terrain_is_classed_as_the_book_defines_it() {
    let classes: [(f64, &[&str]); 3] = [
        (
            15.0,
            &[
                "cleared",
                "rolling-hills",
                "rocky-desert",
                "light-forest",
                "tundra",
                "forest road",
                "moor trail",
                "snow=4in",
                "crossings=5h",
            ],
        ),
        (
            12.0,
            &[
                "hills",
                "hills road",
                "sandy-desert",
                "forest",
                "snow=5in",
                "snow=10in",
                "crossings=4h",
                "swamp road",
                "forest snow=5in",
                "mud",
            ],
        ),
        (
            8.0,
            &[
                "low-mountains",
                "thick-forest",
                "swamp",
                "marsh",
                "jungle",
                "glacier",
                "snow=11in",
                "forest snow=6in",
                "crossings=2h",
                "thick-undergrowth",
            ],
        ),
    ];
    let setup = one("");
    for (miles, grounds) in classes {
        grounds.iter().for_each(|words| assert_eq!(miles_a_day(&setup, words), miles, "{words}"));
    }
}

#[test]
fn the_walkers_of_the_examples() {
    let walker = one("encumbrance = 'light'");
    assert_eq!(
        [8, 16, 24].map(|hours| pushed_pace(&walker, hours, "rugged").miles_per_day.miles()),
        [12.0, 21.0, 25.0]
    );
    let hurried = pushed_pace(&walker, 8, "normal accelerated");
    assert_eq!(hurried.miles_per_day.miles(), 21.0);
    let turns: Vec<_> =
        hurried.risks.iter().take(7).map(|risk| (risk.at_moving_hour.hours() * 6.0).round()).collect();
    assert_eq!(turns, [6.0, 11.0, 15.0, 18.0, 20.0, 21.0, 22.0]);
}

#[test]
fn the_warhorses_of_the_examples() {
    let risks = |keys, hours, leg| {
        let journey = trip(&one(keys), &pushed(hours), &[leg]);
        journey
            .risks
            .iter()
            .map(|risk| (risk.at_moving_hour.hours(), risk.chance.to_f64()))
            .collect::<Vec<_>>()
    };
    assert_eq!(risks("kind = 'light-warhorse'", 14, "42mi normal"), [(13.0, 0.2), (14.0, 0.4)]);
    assert_eq!(
        risks("kind = 'medium-warhorse', load = '450 lb'", 8, "4.5mi rugged"),
        [(4.0, 0.35), (5.0, 0.7), (6.0, 1.0)]
    );
    assert_eq!(risks("kind = 'mule'", 8, "3.75mi very-rugged"), [(4.0, 0.5), (5.0, 1.0)]);
}
