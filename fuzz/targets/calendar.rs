#![no_main]

use wayfare::Source;
use wayfare::calendar::{Calendar, Dated};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(calendar) = Calendar::read(&Source::new("file", text)) else { return };
    let Ok(month) = calendar.month(None, "") else { return };
    let _ = calendar.month(Some(month.next), "winter");
    for day in month.days.iter().take(3) {
        let Ok(dated) = Dated::read(&calendar, &day.date) else { continue };
        let _ = (dated.almanac(), dated.weekday(dated.start.plus(-400_000)), dated.next("spring"));
    }
});
