use serde_json::{Value, json};

use crate::calendar::{Calendar, Dated};
use crate::{Result, Source};

const SIMPLE: &str = include_str!("simple.json");
const SITE: &str = include_str!("fantasy.json");

fn read(text: &str) -> Result<Calendar> {
    Calendar::read(&Source::new("maps/world.json", text))
}

/// So many days from a date on, with their weekdays.
fn days(calendar: &Calendar, from: &str, count: i64) -> Vec<String> {
    let dated = Dated::read(calendar, from).unwrap();
    let dates = (0..count).map(|days| dated.start.plus(days));
    dates.map(|date| format!("{} {}", calendar.weekday(date).unwrap_or("-"), dated.show(date))).collect()
}

fn sky(calendar: &Calendar, date: &str) -> String {
    let date = calendar.parse(date).unwrap();
    let (day, moons) = (calendar.daylight(date), calendar.night_sky(date).unwrap_or_default());
    format!("{} {} {} {moons}", calendar.season(date), day.sunrise, day.sunset)
}

#[test]
fn simple_calendar_counts_from_zero_and_skips_festivals() {
    let calendar = read(&format!("\u{feff}{SIMPLE}")).unwrap();
    assert_eq!(days(&calendar, "today", 3), ["Bee 20 Thaw 12", "- Lantern Night 12", "Cee 1 Frost 12"]);
    assert_eq!(days(&calendar, "20 Frost 12 VR", 2), ["Ay 20 Frost 12", "Bee 21 Frost 12"]);
    assert_eq!(days(&calendar, "20 Frost 13", 2)[1], "Ay 1 Thaw 14");
    assert_eq!(sky(&calendar, "1 Thaw 12"), "summer 05:00 19:00 new moon");
    assert_eq!(sky(&calendar, "8 Thaw 12"), "summer 05:40 18:20 full moon");
    assert_eq!(
        calendar.notes().collect::<Vec<_>>(),
        ["Wayfare counts Rains as winter.", "Left out of world.json: 2 notes."]
    );
}

#[test]
fn an_older_export_counts_from_one() {
    let month = |name, number| json!({ "name": name, "numericRepresentation": number, "numberOfDays": 10 });
    let old = json!({
        "monthSettings": [month("Fest", -1), month("Thaw", 1), month("Frost", 2)],
        "seasonSettings": [{ "name": "Fall", "startingMonth": 2, "startingDay": 1 }],
        "currentDate": { "year": 5, "month": 1, "day": 10 },
    });
    assert_eq!(days(&read(&old.to_string()).unwrap(), "today", 2), ["- 10 Thaw 5", "- 1 Frost 5"]);
}

#[test]
fn fantasy_calendar_has_leap_days_leap_months_and_holidays() {
    let calendar = read(SITE).unwrap();
    assert_eq!(days(&calendar, "Holiday 1", 3), ["- Holiday 1", "Bee 2 Month 1 1", "Cee 3 Month 1 1"]);
    assert_eq!(days(&calendar, "today", 2), ["Eff 21 Month 1 4", "Gee 1 Month 2 4"]);
    for (year, next) in [(4, "21 Month 2 4"), (6, "1 Lost 6"), (8, "Holiday 9"), (16, "21 Month 2 16")] {
        assert!(days(&calendar, &format!("20 Month 2 {year}"), 2)[1].ends_with(next), "{year}");
    }
    assert_eq!(sky(&calendar, "4 Month 1 1"), "winter 07:15 16:45 Pale new and Ember full");
    let notes = ["Wayfare counts Dark as winter and Bright as summer.", "Left out of world.json: 1 event."];
    assert_eq!(calendar.notes().collect::<Vec<_>>(), notes);
}

#[test]
fn calendarium_has_the_same_facts_under_other_keys() {
    let calendar = json!({
        "static": {
            "firstWeekDay": 1, "overflow": true, "weekdays": [{ "name": "Ay" }, { "name": "Bee" }],
            "months": [{ "name": "Thaw", "length": 9 }, { "name": "Thaw", "length": 9 }],
            "leapDays": [{ "name": "Extra", "timespan": 0, "interval": [{ "interval": 2 }, { "interval": 3 }] }],
        },
        "seasonal": { "type": "Dated", "seasons": [{ "name": "Wet", "kind": "Autumn", "month": 1, "day": 2 }] },
        "current": { "year": 2, "month": 0, "day": 10 },
    });
    let calendar = read(&json!({ "calendars": [calendar, {}] }).to_string()).unwrap();
    assert_eq!(days(&calendar, "today", 2), ["Ay 10 Thaw 2", "Bee 1 Thaw 2 2"]);
    let notes = calendar.notes().collect::<Vec<_>>().join(" ");
    for told in ["every 3 years is left out", "only the first", "goes by `Thaw 2`", "Wet as autumn"] {
        assert!(notes.contains(told), "{notes}");
    }
}

#[test]
fn mistakes_are_named_by_their_place() {
    for (text, says) in [
        (SIMPLE.replacen("20,", "\"many\",", 1), "`calendars[0].months[0].numberOfDays` must be a number"),
        (SIMPLE[..SIMPLE.len() - 9].to_owned(), "the export is damaged here"),
        (SITE.replace("16,!8,4", "often"), "`static_data.year_data.leap_days[1].interval` must be years"),
        (SITE.replace("\"cycle\": 10", "\"cycle\": 0"), "the cycle of Pale must be from 1"),
        (SITE.to_owned() + &" ".repeat(8 << 20), "past the limit for a calendar"),
    ] {
        let error = read(&text).unwrap_err().to_string();
        assert!(error.starts_with("maps/world.json") && error.contains(says), "{error}");
    }
}

#[test]
fn any_value_in_any_place_gives_a_calendar_or_a_message() {
    fn pointers(value: &Value, at: &str) -> Vec<String> {
        let items =
            value.as_array().into_iter().flatten().enumerate().map(|(index, it)| (index.to_string(), it));
        let inner = items.chain(value.as_object().into_iter().flatten().map(|(key, it)| (key.clone(), it)));
        inner.flat_map(|(key, it)| pointers(it, &format!("{at}/{key}"))).chain([at.to_owned()]).collect()
    }
    for file in [SIMPLE, SITE].map(|text| serde_json::from_str::<Value>(text).unwrap()) {
        let odd = [json!(null), json!(0), json!(-1), json!(0.5), json!(99_999_999), json!("1st"), json!([])];
        for (pointer, odd) in itertools::iproduct!(pointers(&file, ""), odd) {
            let mut file = file.clone();
            *file.pointer_mut(&pointer).unwrap() = odd;
            let Ok(calendar) = read(&file.to_string()) else { continue };
            for day in calendar.month(None, "").unwrap().days {
                assert!(calendar.parse(&day.date).is_ok(), "{pointer}: {}", day.date);
            }
        }
    }
}
