#![no_main]

use wayfare::calendar::{Calendar, Dated, Departure};
use wayfare::dice::Dice;
use wayfare::units::{Distance, Time, Wait, Weight};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ =
        (text.parse::<Distance>(), text.parse::<Wait>(), text.parse::<Weight>(), text.parse::<Departure>());
    if let Ok(dice) = text.parse::<Dice>() {
        assert_eq!(dice.to_string().parse(), Ok(dice));
    }
    if let Ok(calendar) = Calendar::bundled_for(text).and_then(|source| Calendar::read(&source))
        && let Ok(Dated { start: date, .. }) = Dated::read(&calendar, text)
    {
        assert_eq!(calendar.parse(&calendar.show(date)), Ok(date));
    }
    // Longer legs take no other path through the reader, only longer to walk.
    let setup = wayfare_fuzz::game_for(text);
    let is_long = |phrase: wayfare::rules::Phrase| {
        phrase.distance > Some(Distance::from_miles(200))
            || phrase.wait.map(Wait::longest) > Some(Time::DAY.times(50))
    };
    if !setup.rules.phrase(text).is_ok_and(is_long) {
        wayfare_fuzz::travel(setup, text);
    }
});
