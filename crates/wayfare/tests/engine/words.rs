//! Legs and words as they are typed.

use wayfare::journey::Orders;

use crate::table::{complaint, context, miles_a_day, pace, setup, trip};

#[test]
fn lengths_are_read_in_any_spelling() {
    let human = setup("realms", "human");
    for leg in [
        "1.5mi hills",
        "HILLS 1,5 Miles",
        "1 1/2 mi of hills",
        "hills, 1½ miles",
        "0.5 leagues hills",
        "1.5 hills",
    ] {
        assert_eq!(trip(&human, &Orders::default(), &[leg]).moving_hours.hours(), 1.0, "{leg}");
    }
    for leg in ["2d wait", "wait 2 days", "48h WAIT"] {
        assert_eq!(trip(&human, &Orders::default(), &[leg]).elapsed_hours.hours(), 48.0, "{leg}");
    }
}

#[test]
fn names_of_several_parts_need_no_hyphen() {
    let human = setup("wsg", "human");
    for words in ["very rugged", "Very_Rugged", "thick forest", "snow = 12 in", "snow=1ft", "deep snow"] {
        assert_eq!(miles_a_day(&human, words), 8.0, "{words}");
    }
    assert_eq!(pace(&human, "by Light Horse").slowest, "light horse");
}

#[test]
fn two_kinds_of_land_count_as_the_slower() {
    assert_eq!(miles_a_day(&setup("realms", "human"), "forest jungle trail"), 18.0);
}

#[test]
fn a_legs_own_words_win_over_the_journeys() {
    let orders = Orders { with: "forest road by keelboat".to_owned(), ..Orders::default() };
    let journey = trip(&setup("realms", "human"), &orders, &["3mi hills", "3mi moor trackless", "1mi lake"]);
    let speeds: Vec<_> = journey.stages.iter().map(|stage| stage.miles_per_hour.to_f64()).collect();
    assert_eq!(speeds, [3.0, 2.25, 1.0]);
}

#[test]
fn words_without_effect_and_words_exchanged_are_pointed_out() {
    let notes = pace(&setup("realms", "human"), "fast reckless").notes;
    assert_eq!(notes[0], "These rules have no `fast`; it counts as hustle.");
    assert_eq!(notes[1..], ["`reckless` has no effect under these rules."]);
}

#[test]
fn senseless_words_are_refused() {
    for (words, says) in [
        ("forrest", "did you mean `forest`"),
        ("road trail", "cannot be both"),
        ("snow", "needs an amount"),
        ("snow=-1in", "negative"),
        ("by", "needs a kind"),
        ("by keelbot", "did you mean `keelboat`"),
        ("12mi", "only words belong here"),
    ] {
        let complaint = complaint("realms", "human", words);
        assert!(complaint.contains(says), "{words}: {complaint}");
    }
    let human = setup("realms", "human");
    for (leg, says) in [
        ("hills", "no distance"),
        ("2d", "is a time"),
        ("1mi 2mi", "one distance"),
        ("wait", "its length"),
        ("1,200mi", "comma"),
    ] {
        let complaint = context(&human).trip(&Orders::default(), &[leg]).unwrap_err().to_string();
        assert!(complaint.contains(says), "{leg}: {complaint}");
    }
}

#[test]
fn a_day_tells_once_of_what_holds_throughout() {
    let going = |legs: &[&str]| {
        wayfare_report::day_ground(&trip(&setup("5e", "human"), &Orders::default(), legs).days[0].going)
    };
    assert_eq!(
        going(&["3mi grassland road fast", "3mi hills trail fast"]),
        "by road through grassland, then by trail through hills (fast)"
    );
    assert_eq!(
        going(&["3mi hills fog fast", "3mi hills fog slow"]),
        "across hills (fog, partly fast and slow)"
    );
}
