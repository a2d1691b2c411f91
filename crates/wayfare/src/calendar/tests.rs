use std::sync::LazyLock;

use chrono::{NaiveDate, TimeDelta};
use itertools::Itertools;
use proptest::prelude::*;

use super::*;

const HOMEMADE: &str = r#"
leap_years = { every = 3, from = 1 }
sunset = "7pm"
months = [
  { name = "Needfest", days = 5, festival = true },
  { name = "Sun's Height", days = 40, sunrise = 4 },
  { name = "Lost Month", leap_days = 10 },
  { name = "Frost", days = 40 },
]
seasons = [
  { name = "Summer", starts = "Sun's Height" },
  { name = "winter", starts = "11 Frost", sunrise = "9:30", sunset = "15:00" },
]
week = { days = ["Ay", "Bee", "Cee"], starts = "1 Frost 1", skips_festivals = true }
"#;

static GREGORIAN: LazyLock<Calendar> = LazyLock::new(|| bundled("gregorian"));
static HARPTOS: LazyLock<Calendar> = LazyLock::new(|| bundled("Harptos"));
static OWN: LazyLock<Calendar> = LazyLock::new(|| own(HOMEMADE).unwrap());

fn bundled(name: &str) -> Calendar {
    Calendar::read(&Calendar::bundled(name).unwrap()).unwrap()
}

fn own(text: &str) -> Result<Calendar> {
    Calendar::read(&Source::new("own.toml", text))
}

/// What a date comes to when no calendar is named.
fn guess(date: &str) -> String {
    let shown = Calendar::bundled_for(date).and_then(|source| {
        let calendar = Calendar::read(&source)?;
        Ok(calendar.show(calendar.parse(date)?))
    });
    shown.unwrap_or_else(|error| error.to_string())
}

#[test]
fn festivals_fall_between_months() {
    let later = |date, days| HARPTOS.show(HARPTOS.parse(date).unwrap().plus(days));
    assert_eq!(later("30 Flamerule 1492", 2), "Shieldmeet 1492");
    assert_eq!(later("30 Flamerule 1492", 3), "1 Eleasis 1492");
    assert_eq!(later("30 Flamerule 1491", 3), "2 Eleasis 1491");
    assert_eq!(later("1 Nightal 1372", -1), "Feast of the Moon 1372");
    assert_eq!(later("1 Hammer 1372", 1461), "1 Hammer 1376");
}

#[test]
fn dates_are_read_as_typed() {
    let cases: [(&str, &[&str]); 5] = [
        ("25 Flamerule 1372", &["Flamerule 25, 1372 DR", "the 25th of flamerule 1372", "25 FLA 1372 D.R."]),
        ("25 Flamerule 1372", &["1372-07-25 DR", "1372 Flamerule 25", "25-Flamerule-1372"]),
        ("Feast of the Moon -30", &["feast of the moon -30", "Feast, -30 DR"]),
        ("2 January 2027", &["2027-01-02", "2027/1/2", "Jan. 2nd, 2027", "Sat, 2 Jan 2027 AD", "2jan2027"]),
        ("13 February 2024", &["13/02/2024", "2/13/2024", "13.2.2024"]),
    ];
    for (printed, spellings) in cases {
        spellings.iter().for_each(|typed| assert_eq!(guess(typed), printed, "{typed}"));
    }
}

#[test]
fn doubtful_dates_say_what_is_wrong() {
    let cases = [
        ("01/02/2024", "more than one way; write `1 February 2024` or `2 January 2024`"),
        ("25 Flamerul 1372x", "did you mean `Flamerule`?"),
        ("25 Flamrule 1372 DR", "unknown month `flamrule`; did you mean `Flamerule`?"),
        ("3 Ele 1372", "`ele` could be Eleasis or Eleint"),
        ("Shieldmeet 1491", "only in leap years"),
        ("2027-02-30", "there is no 30 February in 2027: its last day is 28"),
        ("2027-13-01", "names a month that Gregorian does not have"),
        ("25 Flamerule", "write it like `1 Flamerule 1491`"),
        ("Monday 2 January 2027", "is a Saturday, not a Monday"),
        ("1 May 99999999999999999999", "the year must be from"),
        ("3 Zzyzx 12", "is not a date in any calendar that Wayfare has"),
        ("", "is not a day, a month and a year"),
    ];
    for (typed, expected) in cases {
        assert!(guess(typed).contains(expected), "{typed}: {}", guess(typed));
    }
}

#[test]
fn seasons_and_daylight_follow_the_file() {
    let sky = |date| {
        let date = OWN.parse(date).unwrap();
        let Daylight { sunrise, sunset } = OWN.daylight(date);
        format!("{} {sunrise} {sunset}", OWN.season(date))
    };
    assert_eq!(sky("5 Needfest 2"), "winter 09:30 15:00");
    assert_eq!(sky("1 suns height 2"), "summer 04:00 19:00");
    assert_eq!(sky("10 Frost 2"), "summer 06:00 19:00");
    assert_eq!(sky("11 Frost 4"), "winter 09:30 15:00");
}

#[test]
fn accents_may_be_typed_any_way_or_left_out() {
    let calendar = own(&HOMEMADE.replace("\"Frost\"", "\"Fröst\"")).unwrap();
    for typed in ["2 fröst 1", "2 Fro\u{308}st 1", "2 Frost 1"] {
        assert_eq!(calendar.show(calendar.parse(typed).unwrap()), "2 Fröst 1");
    }
}

#[test]
fn a_week_can_skip_festivals() {
    let last = OWN.parse("40 Frost 1").unwrap();
    assert_eq!([0, 1, 5, 6].map(|days| OWN.weekday(last.plus(days))), [Some("Ay"), None, None, Some("Bee")]);
}

#[test]
fn the_moon_agrees_with_known_eclipses() {
    for (date, phase, lit) in [
        ("2024-04-08", "new moon", false),
        ("1999-08-11", "new moon", false),
        ("2019-01-20", "full moon", true),
    ] {
        let date = GREGORIAN.parse(date).unwrap();
        assert_eq!((GREGORIAN.moon(date).unwrap().phase(), GREGORIAN.is_moonlit(date)), (phase, lit));
    }
    let lit = (0..1461).filter(|&day| HARPTOS.is_moonlit(Date(day))).count();
    assert!(lit.abs_diff(730) < 5, "{lit}");
    assert!(!OWN.is_moonlit(Date(0)));
}

#[test]
fn mistakes_in_a_file_are_pointed_at() {
    let cases = [
        ("days = 5", "days = 0", "own.toml:5:31: the days in a month must be from 1 to 1000, not 0"),
        ("every = 3", "every = -3", "own.toml:2:24: the years in a leap rule must be from 1"),
        ("from = 1", "except_every = 10", "10 must be a multiple of 3"),
        ("\"Lost Month\"", "\"frost\"", "own.toml:8:12: there are two months called `Frost`"),
        ("\"Frost\", days = 40", "\"Frost\"", "Frost has no length"),
        ("11 Frost", "11 Forst", "own.toml:12:31: unknown month `forst`; did you mean `Frost`?"),
        ("11 Frost", "41 Frost", "is not a day of the year"),
        ("\"Summer\"", "\"sumer\"", "did you mean `summer`?"),
        ("\"15:00\"", "3", "sunset at 03:00 is before sunrise at 09:30"),
        ("\"15:00\"", "15:00:00", "a time of day in quotes"),
        ("[\"Ay\", \"Bee\", \"Cee\"]", "[]", "the number of weekdays must be from 1"),
        ("sunset = \"7pm\"", "moon = { days = 0, full = \"1 Frost 1\" }", "the moon's days must be from 1"),
    ];
    for (from, to, expected) in cases {
        let error = own(&HOMEMADE.replace(from, to)).unwrap_err();
        assert!(error.problems.len() == 1 && error.to_string().contains(expected), "{to}: {error}");
    }
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let calendar = own(&format!("\u{feff}{}", HOMEMADE.replace('\n', "\r\n"))).unwrap();
    assert_eq!(calendar.show(Date(1000)), OWN.show(Date(1000)));
}

#[test]
fn the_bundled_settings_keep_their_years_and_weeks() {
    for (date, weekday, year_days) in [
        ("1 Abadius 4710 AR", "Sunday", 365),
        ("1 Abadius 4712", "Toilday", 366),
        ("4 Growfest 576 CY", "Godsday", 364),
        ("28 Ready'reat 591", "Freeday", 364),
        ("9 Olarune 994 YK", "Mol", 336),
        ("1 Horisal 1 P.D.", "Whelsen", 328),
    ] {
        let calendar = Calendar::read(&Calendar::bundled_for(date).unwrap()).unwrap();
        let day = calendar.parse(date).unwrap();
        assert_eq!(calendar.weekday(day), Some(weekday), "{date}");
        assert_eq!(calendar.show_day(day.plus(year_days)), calendar.show_day(day), "{date}");
    }
}

#[test]
fn bundled_winters_are_darker_but_leave_room_for_a_march() {
    for calendar in Calendar::bundled_names().map(bundled) {
        let hours = |date| {
            let Daylight { sunrise, sunset } = calendar.daylight(date);
            assert!(sunrise <= "08:00".parse().unwrap() && sunset >= "16:00".parse().unwrap());
            (calendar.season(date), (sunset.since_midnight() - sunrise.since_midnight()).hours())
        };
        let days = (0..366).map(Date).map(hours).into_group_map();
        let mean = |season| days[&season].iter().sum::<f64>() / days[&season].len() as f64;
        assert!(mean(Season::Winter) < 10.5 && mean(Season::Summer) > 13.5, "{}", calendar.name);
    }
}

#[test]
fn any_moon_that_is_not_dim_lights_the_night() {
    let moons = r#"moons = [
      { name = "Ash", days = 20, full = "1 Frost 1" },
      { name = "Ember", days = 40, new = "11 Frost 1", dim = DIM },
    ]"#;
    for (dim, is_lit) in [("false", true), ("true", false)] {
        let calendar = own(&format!("{HOMEMADE}{}", moons.replace("DIM", dim))).unwrap();
        let night = calendar.parse("31 Frost 1").unwrap();
        assert_eq!(calendar.night_sky(night).unwrap(), "Ash new and Ember full");
        assert_eq!(calendar.is_moonlit(night), is_lit);
    }
}

#[test]
fn a_start_may_lack_its_year_or_its_day() {
    let start = |typed| {
        let calendar = Calendar::read(&Calendar::bundled_for(typed).unwrap()).unwrap();
        let dated = Dated::read(&calendar, typed).map_err(|problem| problem.message)?;
        Ok(format!("{} {}", dated.weekday(dated.start).unwrap_or("-"), dated.show(dated.start)))
    };
    for (typed, shown) in [
        ("15 Hammer", "- 15 Hammer"),
        ("the twenty-first of Hammer", "- 21 Hammer"),
        ("first of Ches 1372", "- 1 Ches 1372"),
        ("Hammer 15th", "- 15 Hammer"),
        ("in mid-Hammer", "- 15 Hammer"),
        ("the end of Ches", "- 30 Ches"),
        ("Hammer 1372", "- 1 Hammer 1372"),
        ("Shieldmeet", "- Shieldmeet"),
        ("29 Feb", "- 29 February"),
        ("4 Growfest", "Godsday 4 Growfest"),
        ("Fireseek 576", "Starday 1 Fireseek 576"),
        ("winter 1372 DR", "- 20 Nightal 1372"),
    ] {
        assert_eq!(start(typed), Ok::<_, String>(shown.to_owned()), "{typed}");
    }
    assert!(start("Friday").unwrap_err().contains("does not say what day it is"));
    assert!(start("31 Hammer").unwrap_err().contains("its last day is 30"));
    assert_eq!(Dated::season_meant(None, "in late Fall"), Some(Season::Autumn));
    assert_eq!(Dated::season_meant(None, "Midwinter"), None);
}

proptest! {
    #[test]
    fn every_date_reads_back(day in -3_000_000..3_000_000) {
        for calendar in [&GREGORIAN, &HARPTOS, &OWN] {
            prop_assert_eq!(calendar.parse(&calendar.show(Date(day))), Ok(Date(day)));
        }
    }

    #[test]
    fn gregorian_agrees_with_chrono(days in -700_000..2_000_000_i64) {
        let theirs = NaiveDate::from_ymd_opt(2000, 1, 1).unwrap() + TimeDelta::days(days);
        let ours = GREGORIAN.parse("2000-01-01").unwrap().plus(days);
        let shown = format!("{} {}", GREGORIAN.weekday(ours).unwrap(), GREGORIAN.show(ours));
        prop_assert_eq!(shown, theirs.format("%A %-d %B %-Y").to_string());
        prop_assert_eq!(GREGORIAN.parse(&theirs.to_string()), Ok(ours));
    }

    #[test]
    fn any_text_gives_a_real_date_or_a_message(text in "([0-9]{1,5}|[-/ ,.é]|Mid|Ches|Shieldmeet|DR|th){0,7}") {
        match HARPTOS.parse(&text) {
            Ok(date) => prop_assert_eq!(HARPTOS.parse(&HARPTOS.show(date)), Ok(date)),
            Err(problem) => prop_assert!(!problem.message.is_empty()),
        }
    }
}
