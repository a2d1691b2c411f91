//! Where a party can get to, day by day.

use wayfare::ask::Reach;
use wayfare_formats::kind_name;

use crate::draw::{DayBands, Drawing};
use crate::prose::{counted, number};
use crate::{Column, Page, Style};

/// The places within reach, by day of arrival.
pub fn reach(reach: &Reach, style: Style) -> Page {
    let places = if reach.places.is_empty() {
        "no named place".into()
    } else {
        counted(reach.places.len() as f64, "place")
    };
    let mut page = Page::leading(format!(
        "In {} from {} you can reach {places}, in {}.",
        counted(reach.days.into(), "day"),
        reach.from,
        counted(reach.cells as f64, "cell"),
    ));
    let rows = reach.places.iter().map(|place| {
        let cell = if place.cell == place.name { String::new() } else { place.cell.clone() };
        vec![
            place.day.to_string(),
            number(place.moving_hours.hours()),
            place.name.clone(),
            kind_name(place.kind),
            cell,
        ]
    });
    page.table(
        [
            Column::figures("Day"),
            Column::figures("Hours moving"),
            Column::text("Place"),
            Column::text("Kind"),
            Column::text("Cell"),
        ],
        rows,
    );
    page.small_print(&reach.notes, &reach.stand_ins);
    page.in_brief(style)
}

/// The map in bands, one for each day.
pub fn reach_drawing(reach: &Reach, style: Style) -> Drawing {
    Drawing {
        title: format!("{} from {}", counted(reach.days.into(), "day"), reach.from),
        reach: Some(DayBands { from: reach.start, days: reach.bands.clone() }),
        unit: style.unit,
        ..Drawing::default()
    }
}
