//! Typed ways side by side, and then the quickest in full.

use wayfare::ask::Choice;
use wayfare::journey::Journey;
use wayfare::rules::Rules;

use crate::prose::number;
use crate::{Column, Page, Style, journey};

/// Typed ways side by side, and then the quickest in full.
pub fn choice(choice: &Choice, rules: &Rules, style: Style) -> Page {
    let Some(quickest) = choice.ways.get(choice.quickest) else { return Page::default() };
    let ties = choice.ways.iter().filter(|way| way.elapsed_hours == quickest.elapsed_hours).count() > 1;
    let verdict = if ties { "as quick as any" } else { "the quickest" };
    let mut page = Page::leading(format!("Way {} is {verdict}.", choice.quickest + 1));
    let row = |(way, number_of_way): (&Journey, u32)| {
        vec![
            number_of_way.to_string(),
            way.arrival_day.to_string(),
            way.arrival_time.to_string(),
            way.arrival_date.clone().unwrap_or_default(),
            style.length(way.miles),
            number(way.moving_hours.hours()),
        ]
    };
    let columns = ["Way", "Day", "At", "Date", style.unit_title(), "Hours"].map(Column::figures);
    page.table(columns, choice.ways.iter().zip(1..).map(row));
    page.append(journey(quickest, rules, style, None, ""));
    page
}
