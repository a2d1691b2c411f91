#![no_main]

use wayfare::Source;
use wayfare::calendar::{Calendar, Season};
use wayfare::dice::Draw;
use wayfare::encounter::Encounters;
use wayfare::weather::Climate;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let source = Source::new("file.toml", text);
    if let Ok(calendar) = Calendar::read(&source)
        && let Ok(date) = calendar.parse("1372-01-01")
    {
        for date in [-400_000, -1, 0, 365].map(|days| date.plus(days)) {
            let _ =
                (calendar.show(date), calendar.season(date), calendar.daylight(date), calendar.moon(date));
        }
    }
    if let Ok(climate) = Climate::read(&source) {
        climate.forecast(Season::ALL.repeat(10), Draw::new(1)).for_each(drop);
    }
    let _ = Encounters::read(&source, &wayfare_formats::TERRAIN_WORDS, &["clear", "rain", "storm"]);
});
