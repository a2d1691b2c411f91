//! Typed ways side by side, and then the quickest in full.

use itertools::Itertools;
use wayfare::ask::{Choice, Forecast};
use wayfare::rules::Rules;
use wayfare::units::Time;

use crate::prose::{number, percent};
use crate::{Column, Page, Style, forecast};

/// Typed ways side by side, and then the quickest in full.
pub fn choice(choice: &Choice, rules: &Rules, style: Style) -> Page {
    let Some(quickest) = choice.ways.get(choice.quickest) else { return Page::default() };
    let mut page = Page::leading(verdict(choice, quickest));
    let row = |(way, number_of_way): (&Forecast, u32)| {
        let (journey, odds) = (way.plan.journey(), way.odds.as_ref());
        let day = |day: Option<u32>| day.map_or("never".to_owned(), |day| format!("day {day}"));
        vec![
            number_of_way.to_string(),
            journey.arrival_day.to_string(),
            journey.arrival_time.to_string(),
            journey.arrival_date.clone().unwrap_or_default(),
            style.length(journey.miles),
            number(journey.moving_hours.hours()),
            odds.map(|odds| percent(odds.lost)).unwrap_or_default(),
            odds.map(|odds| day(odds.half_by_day)).unwrap_or_default(),
            odds.map(|odds| day(odds.nine_in_ten_by_day)).unwrap_or_default(),
        ]
    };
    let columns = ["Way", "Day", "At", "Date", style.unit_title(), "Hours", "Lost", "Half by", "9 in 10 by"];
    page.table(columns.map(Column::figures), choice.ways.iter().zip(1..).map(row));
    page.heading(format!("Way {}", choice.quickest + 1));
    page.append(forecast(quickest, rules, style, None));
    page
}

/// Which way is quickest, and whether another is the better bet.
fn verdict(choice: &Choice, quickest: &Forecast) -> String {
    let hours = |way: &Forecast| way.plan.journey().elapsed_hours;
    let ties = choice.ways.iter().filter(|way| hours(way) == hours(quickest)).count() > 1;
    let planned =
        format!("Way {} is {}", choice.quickest + 1, if ties { "as quick as any" } else { "the quickest" });
    let is_sure = |way: &Forecast| way.plan.journey().hours_at_risk_of_getting_lost == Time::ZERO;
    let doubt = |way: &Forecast| match &way.odds {
        Some(odds) => odds.half_by_day.unwrap_or(u32::MAX),
        None => u32::from(!is_sure(way)),
    };
    let best_bet = choice.ways.iter().position_min_by_key(|way| (doubt(way), hours(way)));
    match best_bet.filter(|&way| way != choice.quickest) {
        None => format!("{planned}."),
        Some(way) if quickest.odds.is_some() => {
            format!("{planned} if every roll goes well, but way {} usually arrives first.", way + 1)
        }
        Some(way) => format!("{planned} if the party does not get lost. Way {} has no such risk.", way + 1),
    }
}
