//! Travel times between places, as a chart like a road atlas's, or as CSV.

use itertools::Itertools;
use wayfare::Hint;
use wayfare::ask::{Table, TableEntry};

use crate::page::printable;
use crate::{Column, Page, Style};

/// The most columns that fit a terminal beside the names.
const COLUMNS: usize = 10;

/// Travel times between places, as a chart like a road atlas's.
pub fn table(table: &Table, style: Style) -> Page {
    let mut page = Page::leading("The day of arrival, from the place on the left to the one numbered above.");
    chart(&mut page, table, |passage| passage.arrival_day.to_string());
    page.heading(format!("{} by the same routes", style.unit_title()));
    chart(&mut page, table, |passage| format!("{:.0}", passage.miles.measured_in(style.unit)));
    if table.journeys.iter().flatten().any(Option::is_none) {
        page.remark("× marks a journey that cannot be made.", Hint::Route);
    }
    page.append(table_notes(table));
    page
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
    page.hints.extend(&table.hints);
    page.small_print(&table.notes, &table.stand_ins);
    page
}

fn chart(page: &mut Page, table: &Table, figure: impl Fn(&TableEntry) -> String) {
    for goals in (0..table.places.len()).collect_vec().chunks(COLUMNS) {
        let numbers = goals.iter().map(|goal| Column::figures((goal + 1).to_string()));
        let rows = table.places.iter().zip(&table.journeys).enumerate().map(|(start, (place, journeys))| {
            let cell = |&goal: &usize| match &journeys[goal] {
                _ if goal == start => "·".to_owned(),
                passage => passage.as_ref().map_or("×".to_owned(), &figure),
            };
            [(start + 1).to_string(), place.clone()].into_iter().chain(goals.iter().map(cell)).collect()
        });
        page.table([Column::figures(""), Column::text("From")].into_iter().chain(numbers), rows);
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
            notes: vec![],
            hints: vec![],
            stand_ins: vec![],
        };
        assert_eq!(table_csv(&table, Style::default()).lines().nth(1), Some(r#"'=1+1,"Ash, ""Old""",,,,"#));
    }
}
