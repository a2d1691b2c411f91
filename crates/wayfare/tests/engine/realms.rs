//! The Forgotten Realms tables, typed from the books.

use wayfare::ask::Setup;
use wayfare::journey::Orders;
use wayfare::units::{Num, Time};

use crate::table::{complaint, context, miles_a_day, pace, setup, trip};

fn one(keys: &str) -> Setup {
    setup("realms", &format!("[[member]]\nname = 'One'\n{}", keys.replace(", ", "\n")))
}

#[test]
fn every_column_of_the_speed_tables() {
    let speeds = [100, 90, 80, 70, 60, 50, 40, 30, 20, 15, 10, 5];
    let encumbered = [70, 65, 60, 50, 40, 35, 30, 20, 15, 10, 5, 5];
    let days = [80, 72, 64, 56, 48, 40, 32, 24, 16, 12, 8, 4];
    for ((speed, slowed), day) in speeds.into_iter().zip(encumbered).zip(days) {
        let setup = one(&format!("speed = {speed}"));
        let paces = ["", "hustle", "run"].map(|words| pace(&setup, words));
        assert_eq!(
            paces.each_ref().map(|pace| pace.feet_per_minute),
            [10, 20, 40].map(|times| Num::whole(speed * times))
        );
        assert_eq!(
            [paces[0].miles_per_hour, paces[1].miles_per_hour],
            [10, 5].map(|share| Num::ratio(speed, share))
        );
        assert_eq!(miles_a_day(&setup, ""), f64::from(day));
        let burdened = one(&format!("speed = {speed}, encumbrance = 'heavy'"));
        assert_eq!(
            ["", "run"].map(|words| pace(&burdened, words).feet_per_minute),
            [10, 30].map(|times| Num::whole(slowed * times))
        );
    }
}

#[test]
fn every_cell_of_table_8_2() {
    // In eighths. A dash has the trackless figure.
    let rows = [
        ("badlands", [8, 8, 6]),
        ("cleared", [8, 8, 8]),
        ("forest", [8, 8, 4]),
        ("glacier", [4, 4, 4]),
        ("grassland", [8, 8, 8]),
        ("high-mountains", [6, 4, 1]),
        ("hills", [8, 6, 4]),
        ("jungle", [8, 6, 2]),
        ("low-mountains", [6, 4, 2]),
        ("marsh", [8, 6, 4]),
        ("moor", [8, 8, 6]),
        ("rocky-desert", [8, 8, 6]),
        ("sandy-desert", [8, 4, 4]),
        ("swamp", [8, 6, 4]),
    ];
    let setup = one("");
    for (land, eighths) in rows {
        let miles = ["road", "trail", "trackless"].map(|way| miles_a_day(&setup, &format!("{land} {way}")));
        assert_eq!(miles, eighths.map(|eighths| f64::from(3 * eighths)), "{land}");
    }
}

#[test]
fn every_row_of_table_9_4() {
    let cases = [
        ("undergrowth", 18.0),
        ("thick-undergrowth undergrowth", 12.0),
        ("steep", 12.0),
        ("mud steep", 12.0),
        ("deep-snow mud", 6.0),
        ("darkness", 12.0),
        ("fog darkness", 12.0),
        ("rain", 24.0),
        ("forest undergrowth mud fog", 2.25),
    ];
    let setup = one("");
    for (words, miles) in cases {
        assert_eq!(miles_a_day(&setup, words), miles, "{words}");
    }
}

#[test]
fn every_mount_of_table_9_6_with_its_loads() {
    let rows = [
        ("light-horse", 150, 450, 48, 32),
        ("light-warhorse", 230, 690, 48, 32),
        ("heavy-horse", 200, 600, 40, 28),
        ("heavy-warhorse", 300, 900, 40, 28),
        ("pony", 75, 225, 32, 24),
        ("warpony", 100, 300, 32, 24),
        ("donkey", 50, 150, 24, 16),
        ("mule", 230, 690, 24, 16),
    ];
    for (kind, light, most, free, laden) in rows {
        let miles = [light, light + 1, most, most + 1].map(|load| {
            let setup = one(&format!("kind = '{kind}', load = '{load} lb'"));
            context(&setup).pace(&Orders::default(), "").map_or(0.0, |pace| pace.miles_per_day.miles())
        });
        assert_eq!(miles, [free, laden, laden, 0].map(f64::from), "{kind}");
    }
}

#[test]
fn every_vessel_of_table_9_6() {
    let setup = one("");
    let rows = [
        ("raft", 5),
        ("barge", 5),
        ("keelboat", 10),
        ("rowboat", 15),
        ("sailing-ship", 48),
        ("warship", 60),
        ("longship", 72),
        ("galley", 96),
    ];
    for (vessel, miles) in rows {
        assert_eq!(miles_a_day(&setup, &format!("lake by {vessel}")), f64::from(miles), "{vessel}");
    }
    let river =
        ["downstream by keelboat", "downstream by raft", "downstream by rowboat", "upstream towed by barge"];
    assert_eq!(river.map(|words| miles_a_day(&setup, words)), [40.0 + 42.0, 35.0 + 42.0, 45.0, 5.0]);
    assert!(complaint("realms", "human", "upstream by keelboat").contains("tow"));
}

#[test]
fn a_wagon_hustles_no_longer_than_its_team() {
    let wagon = one("kind = 'wagon', drawn_by = ['A'], [[member]], name = 'A', kind = 'heavy-horse'");
    assert_eq!(["road", "road hustle"].map(|words| miles_a_day(&wagon, words)), [16.0, 18.0]);
}

#[test]
fn armor_slows_as_a_load_does() {
    let feet = ["studded", "chain", "plate"]
        .map(|armor| pace(&one(&format!("armor = '{armor}'")), "run").feet_per_minute);
    assert_eq!(feet, [1200, 800, 600].map(Num::whole));
}

#[test]
fn long_days_and_long_hustles_hurt_more_each_hour() {
    let orders = Orders { hours: Some(Time::from_hours(11)), push: true, ..Orders::default() };
    let march = trip(&one("constitution = 14"), &orders, &["33mi"]);
    assert_eq!(
        march.risks.iter().map(|risk| risk.chance).collect::<Vec<_>>(),
        [8, 9, 10].map(|faces| Num::ratio(faces, 20))
    );
    let hustle = trip(&one(""), &orders, &["24mi hustle"]);
    assert_eq!(hustle.risks.iter().map(|risk| &risk.harm[..2]).collect::<Vec<_>>(), ["1 ", "2 ", "4 "]);
}
