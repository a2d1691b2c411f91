//! Travel times between places, as a chart like a road atlas's, or as CSV.

use itertools::Itertools;
use textwrap::core::display_width;
use wayfare::Hint;
use wayfare::ask::{Table, TableEntry};

use crate::page::printable;
use crate::{Column, Page, Style};

/// The letters that a terminal has for a chart's columns.
const WIDTH: usize = 80;
/// The least that a column takes, and the space before it.
const NARROWEST: usize = 9;
const GAP: usize = 2;

/// Travel times between places, as a chart like a road atlas's.
pub fn table(table: &Table, style: Style) -> Page {
    let unit = style.unit_title().to_lowercase();
    let brackets =
        if table.miles_are_reckoned { String::new() } else { format!(", with the {unit} in brackets") };
    let mut page = Page::leading(format!("The day of arrival{brackets}."));
    chart(&mut page, table, |it| match table.miles_are_reckoned {
        true => it.arrival_day.to_string(),
        false => format!("{} ({:.0})", it.arrival_day, it.miles.measured_in(style.unit)),
    });
    if table.journeys.iter().flatten().any(Option::is_none) {
        page.remark("× means no way.", Hint::Route);
    }
    page.small_print(&table.notes, &table.stand_ins);
    page.in_brief(style)
}

/// A row for each journey.
pub fn table_csv(table: &Table, style: Style) -> String {
    let unit = style.unit_title().to_lowercase();
    let header = ["from", "to", &unit, "moving_hours", "elapsed_hours", "arrival_day"].map(str::to_owned);
    let pairs =
        (0..table.places.len()).cartesian_product(0..table.places.len()).filter(|(from, to)| from != to);
    let rows = pairs.map(|(from, to)| {
        let figures = table.journeys[from][to].map(|passage| {
            let TableEntry { miles, moving_hours, elapsed_hours, arrival_day } = passage;
            let figures = [
                miles.measured_in(style.unit),
                moving_hours.hours(),
                elapsed_hours.hours(),
                arrival_day.into(),
            ];
            figures.map(|figure| ((figure * 100.0).round() / 100.0).to_string())
        });
        let [miles, moving, elapsed, day] = figures.unwrap_or_default();
        let miles = if table.miles_are_reckoned { String::new() } else { miles };
        [as_text(&table.places[from]), as_text(&table.places[to]), miles, moving, elapsed, day]
    });
    let mut writer = csv::Writer::from_writer(Vec::new());
    // Writing to memory cannot fail.
    let _ = [header].into_iter().chain(rows).try_for_each(|row| writer.write_record(row));
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// The small print, for a form such as CSV that has no room for it.
pub fn table_notes(table: &Table) -> Page {
    let mut page = Page::default();
    page.small_print(&table.notes, &table.stand_ins);
    page.in_brief(Style::default())
}

/// It is cut into as many tables as it takes to fit the names at their heads.
fn chart(page: &mut Page, table: &Table, figure: impl Fn(&TableEntry) -> String) {
    let width = |place: &String| display_width(place).max(NARROWEST) + GAP;
    let room = WIDTH.saturating_sub(table.places.iter().map(width).max().unwrap_or_default());
    let all = (0..table.places.len()).collect_vec();
    let fits =
        |count: &usize| table.places.chunks(*count).all(|part| part.iter().map(width).sum::<usize>() <= room);
    let columns = (1..=all.len()).map(|parts| all.len().div_ceil(parts)).find(fits).unwrap_or(1);
    for goals in all.chunks(columns) {
        let names = goals.iter().map(|&goal| Column::figures(&table.places[goal]));
        let rows = table.places.iter().zip(&table.journeys).enumerate().map(|(start, (place, journeys))| {
            let cell = |&goal: &usize| match &journeys[goal] {
                _ if goal == start => "·".to_owned(),
                passage => passage.as_ref().map_or("×".to_owned(), &figure),
            };
            [place.clone()].into_iter().chain(goals.iter().map(cell)).collect()
        });
        page.table([Column::text("From")].into_iter().chain(names), rows);
    }
}

/// A name that a spreadsheet will not take for a formula.
fn as_text(name: &str) -> String {
    let name = printable(name);
    if name.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{name}") } else { name }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_in_csv_are_never_formulas() {
        let places = vec!["=1+1".to_owned(), "Ash, \"Old\"".to_owned()];
        let table = Table {
            places,
            journeys: vec![vec![None; 2]; 2],
            miles_are_reckoned: false,
            notes: <_>::default(),
            stand_ins: vec![],
        };
        assert_eq!(table_csv(&table, Style::default()).lines().nth(1), Some(r#"'=1+1,"Ash, ""Old""",,,,"#));
    }
}
