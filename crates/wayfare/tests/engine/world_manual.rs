//! The files in the manual's pages on calendars and weather work as they say.

use itertools::Itertools;
use wayfare::calendar::{Calendar, Season};
use wayfare::dice::Draw;
use wayfare::encounter::{DayOrNight, Encounters, Occasion};
use wayfare::weather::Climate;
use wayfare::{Result, Source};

#[test]
fn the_examples_work() -> Result<()> {
    let pages = [include_str!("../../../../docs/calendars.md"), include_str!("../../../../docs/weather.md")];
    let examples =
        pages.iter().flat_map(|page| page.split("```")).filter_map(|block| block.strip_prefix("toml\n"));
    let [calendar, climate, encounters] =
        examples.map(|text| Source::new("example", text)).collect_array().unwrap();

    let calendar = Calendar::read(&calendar)?;
    assert_eq!(calendar.show(calendar.parse("Lantern Night 300 VR")?.plus(1)), "King's Day 300");

    let climate = Climate::read(&climate)?;
    assert!(climate.forecast([Season::Summer; 500], Draw::new(0)).any(|day| climate.word(day) == "ashfall"));

    let encounters = Encounters::read(&encounters, &["forest", "hills", "road"], &["fair", "fog", "storm"])?;
    let table = encounters.table(&["forest", "road"], DayOrNight::Night).unwrap();
    let occasion = Occasion { time: DayOrNight::Night, weather: "fair", fahrenheit: None, met: &[] };
    assert_eq!(table.choose(Some(10), &occasion, Draw::new(0)).unwrap().roll(Draw::new(0)), "a lost pedlar");
    Ok(())
}
