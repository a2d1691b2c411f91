//! Typed ways side by side, and then the quickest in full.

use itertools::Itertools;
use wayfare::ask::{Choice, Forecast};
use wayfare::rules::Rules;

use crate::journey::arrival::{hour, likely_day};
use crate::prose::{number, percent};
use crate::{Column, Page, Style, cost, forecast};

/// Typed ways side by side, and then the quickest in full.
pub fn choice(choice: &Choice, rules: &Rules, style: Style) -> Page {
    let Some(quickest) = choice.ways.get(choice.quickest) else { return Page::default() };
    let mut page = Page::leading(verdict(choice, quickest));
    let any_is_late = choice.ways.iter().any(|way| way.plan.journey().is_usually_late());
    let row = |(way, number_of_way): (&Forecast, u32)| {
        let (journey, odds) = (way.plan.journey(), way.odds.as_ref());
        vec![
            number_of_way.to_string(),
            journey.arrival_day.to_string(),
            hour(journey),
            journey.arrival_date.clone().unwrap_or_default(),
            style.length(journey.miles),
            number(journey.moving_hours.hours()),
            cost::total(&journey.cost),
            odds.map(|odds| percent(odds.lost)).unwrap_or_default(),
            Some(likely_day(journey.likely_day))
                .filter(|_| any_is_late || odds.is_some())
                .unwrap_or_default(),
            odds.map(|odds| likely_day(odds.nine_in_ten_by_day)).unwrap_or_default(),
        ]
    };
    let columns =
        ["Way", "Day", "At", "Date", style.unit_title(), "Hours", "Cost", "Lost", "Likely", "9 in 10 by"];
    page.table(columns.map(Column::figures), choice.ways.iter().zip(1..).map(row));
    page.heading(format!("Way {}", choice.quickest + 1));
    page.append(forecast(quickest, rules, style, None));
    page
}

/// Which way usually arrives first, and whether another could beat it.
fn verdict(choice: &Choice, quickest: &Forecast) -> String {
    let (number, hours) = (choice.quickest + 1, |way: &Forecast| way.plan.journey().elapsed_hours);
    let luckiest = choice.ways.iter().position_min_by_key(|way| hours(way));
    match luckiest.filter(|&way| hours(&choice.ways[way]) < hours(quickest)) {
        Some(way) => format!(
            "Way {number} usually arrives first, but way {} is quicker if every roll goes well.",
            way + 1
        ),
        None if choice.ways.iter().filter(|way| hours(way) == hours(quickest)).count() > 1 => {
            format!("Way {number} is as quick as any.")
        }
        None => format!("Way {number} is the quickest."),
    }
}
