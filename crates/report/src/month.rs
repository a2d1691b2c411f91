//! A month of a calendar.

use itertools::Itertools;
use wayfare::calendar::{DayView, MonthView};

use crate::{Column, Page};

/// Where there are no weeks.
const DAYS_A_ROW: usize = 10;

/// The month's days by the week, its sun and moons, and how its file was read.
pub fn month(view: &MonthView) -> Page {
    let name = view.months.iter().find(|(place, _)| *place == view.shown.month).map_or("", |(_, name)| name);
    let mut page = Page::leading(format!("{name} {}, in {}.", view.shown.year, view.calendar));
    let label = |day: &DayView| format!("{}{}", if day.is_moonlit { "*" } else { "" }, day.label);
    let cells =
        std::iter::repeat_n(String::new(), view.blanks).chain(view.days.iter().map(label)).collect_vec();
    if view.weekdays.is_empty() {
        page.verbatim(
            cells.chunks(DAYS_A_ROW).map(|row| row.iter().map(|it| format!("{it:>4}")).join("")).join("\n"),
        );
    } else {
        page.table(
            view.weekdays.iter().map(Column::figures),
            cells.chunks(view.weekdays.len()).map(<[_]>::to_vec),
        );
    }
    if let Some(day) = view.days.iter().find(|day| day.is_chosen).or(view.days.first()) {
        let (sunrise, sunset) = (day.daylight.sunrise, day.daylight.sunset);
        page.paragraph(format!(
            "{} is in {}, with daylight from {sunrise} to {sunset}.",
            day.date, day.season
        ));
    }
    page.notes(view.days.iter().any(|day| day.is_moonlit).then(|| "* The night is moonlit.".to_owned()));
    page.notes([format!("The year has {}.", view.months.iter().map(|(_, name)| name).join(", "))]);
    page.notes(view.notes.iter().cloned());
    page
}
