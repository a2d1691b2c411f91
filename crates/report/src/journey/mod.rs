//! A journey: the day of arrival first, then the days one by one.

pub(crate) mod risks;
mod text;
pub(crate) mod wording;

use itertools::Itertools;
use wayfare::Hint;
use wayfare::journey::{Day, Journey};
use wayfare::rules::Rules;

pub use risks::RiskText;
pub use text::{About, DayPart, DayText, JourneyText, SlowestText, StageText, SupplyText};

use crate::prose::span;
use crate::{Column, Page, Style};

/// `on day 9 (3 Eleasis 1372) at 14:00`.
pub fn arrival(journey: &Journey) -> String {
    let date = journey.arrival_date.as_ref().map(|date| format!(" ({date})")).unwrap_or_default();
    format!("on day {}{date} at {}", journey.arrival_day, journey.arrival_time)
}

/// The whole report. `destination` is the place arrived at, and `way` a sentence on how it is reached.
pub fn journey(journey: &Journey, rules: &Rules, style: Style, destination: Option<&str>, way: &str) -> Page {
    let verb = destination.map_or("arrive".to_owned(), |place| format!("reach {place}"));
    let mut page = Page::leading(format!("You {verb} {}.", arrival(journey)));
    let text = JourneyText::new(journey, style);
    let length = format!("That is {} and {} under way.", text.distance, text.hours);
    let slowest = text.slowest.map(|slowest| slowest.sentence).unwrap_or_default();
    page.paragraph([way, &length, &slowest].into_iter().filter(|part| !part.is_empty()).join(" "));
    itinerary(&mut page, &journey.days, &text.days, style);
    if text.supplies.is_empty() {
        page.paragraph(text.to_pack.unwrap_or_default());
    } else {
        page.heading("Supplies");
        page.list(text.supplies.into_iter().map(|supply| supply.sentence).chain(text.to_pack));
    }
    page.risks(&text.risks);
    if style.explain {
        for StageText { title, distance, speed, steps, .. } in &text.stages {
            page.heading(format!("{title}: {distance} {speed}"));
            page.arithmetic(steps);
        }
        page.sources(rules, text.stages.iter().flat_map(|stage| &stage.steps));
    }
    text.astray.into_iter().for_each(|astray| page.remark(astray, Hint::Odds));
    page.hints.extend(&journey.hints);
    page.small_print(&journey.notes, &journey.stand_ins);
    page
}

/// Days that are alike share a row.
fn itinerary(page: &mut Page, days: &[Day], texts: &[DayText], style: Style) {
    let days = days.iter().zip(texts).collect_vec();
    let rows =
        days.chunk_by(|(_, a), (_, b)| (&a.distance, &a.phrases) == (&b.distance, &b.phrases)).map(|alike| {
            let ((first, text), (last, _)) = (alike[0], alike[alike.len() - 1]);
            vec![
                span(first.day, last.day),
                first.date.clone().unwrap_or_default(),
                style.length(first.miles) + if alike.len() > 1 { " a day" } else { "" },
                style.length(last.ends.miles),
                text.phrases.iter().map(|phrase| &phrase.text).join("; "),
            ]
        });
    let figures = ["Day", "Date", style.unit_title(), "So far"].map(Column::figures);
    page.table(figures.into_iter().chain([Column::text("")]), rows);
}
