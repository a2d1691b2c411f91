//! A journey: the day of arrival first, then the days one by one.

pub(crate) mod arrival;
mod packing;
pub(crate) mod risks;
mod text;
pub(crate) mod wording;

use itertools::Itertools;
use wayfare::journey::Journey;
use wayfare::rules::Rules;
use wayfare::units::Distance;

pub use arrival::{LateText, arrival};
pub use packing::SupplyText;
pub use risks::RiskText;
pub use text::{About, DayPart, DayText, JourneyText, SlowestText, StageText};

use crate::prose::span;
use crate::{Column, CostText, Page, Style};

/// What frames the report of a journey.
#[derive(Default)]
pub(crate) struct Frame<'a> {
    pub destination: Option<String>,
    /// Sentences on how it is reached.
    pub way: String,
    /// Directions that are too many for those.
    pub directions: Page,
    /// What the plan takes for granted, if it follows a part that has said what is likely.
    pub supposing: Option<&'a str>,
}

/// The report of a journey over typed legs.
pub fn journey(journey: &Journey, rules: &Rules, style: Style) -> Page {
    framed(journey, rules, style, &Frame::default()).in_brief(style)
}

pub(crate) fn framed(journey: &Journey, rules: &Rules, style: Style, frame: &Frame) -> Page {
    let verb = frame.destination.as_ref().map_or("arrive".to_owned(), |place| format!("reach {place}"));
    let mut page = Page::leading(match frame.supposing {
        Some(condition) => format!("If {condition}, you {verb} {}.", arrival(journey)),
        None => arrival::headline(journey, &verb),
    });
    let text = JourneyText::new(journey, style);
    page.paragraph(text.late.map(|late| late.why).unwrap_or_default());
    let length = match journey.miles_are_reckoned {
        true => format!("That is {} under way.", text.hours),
        false => format!("That is {} and {} under way.", text.distance, text.hours),
    };
    let slowest = text.slowest.map(|slowest| slowest.sentence).unwrap_or_default();
    page.paragraph([&frame.way, &length, &slowest].into_iter().filter(|part| !part.is_empty()).join(" "));
    page.append(frame.directions.clone());
    itinerary(&mut page, journey, &text.days, style);
    let advice = text.to_pack.into_iter().chain(text.burden);
    page.paragraph(text.supplies.into_iter().map(|supply| supply.sentence).chain(advice).join(" "));
    page.paragraph(text.cost.as_ref().map(CostText::sentence).unwrap_or_default());
    page.risks(&text.risks);
    if style.explain {
        for (StageText { title, distance, speed, .. }, stage) in text.stages.iter().zip(&journey.stages) {
            page.heading(format!("{title}: {distance} {speed}"));
            page.arithmetic(&stage.steps, style);
        }
        if let Some(cost) = &text.cost {
            page.heading(format!("The cost: {}", cost.total));
            page.arithmetic(&cost.steps, style);
        }
        let prices = text.cost.iter().flat_map(|cost| &cost.steps);
        page.sources(rules, text.stages.iter().flat_map(|stage| &stage.steps).chain(prices));
    }
    page.notes(text::notes(journey));
    page
}

/// Days that are alike share a row.
fn itinerary(page: &mut Page, journey: &Journey, texts: &[DayText], style: Style) {
    // The headline has the year, and the rows need the room.
    let years = texts.iter().filter_map(|text| text.date.as_ref()?.rsplit_once(' ')).map(|(_, year)| year);
    let year = years.dedup().exactly_one().ok().filter(|year| year.len() > 2 && year.parse::<u32>().is_ok());
    let date =
        |date: &String| year.and_then(|year| date.strip_suffix(year)).unwrap_or(date).trim_end().to_owned();
    let if_known = |miles: String| if journey.miles_are_reckoned { String::new() } else { miles };
    let days = journey.days.iter().zip(texts).collect_vec();
    let rows =
        days.chunk_by(|(_, a), (_, b)| (&a.distance, &a.phrases) == (&b.distance, &b.phrases)).map(|alike| {
            let ((first, text), (last, _)) = (alike[0], alike[alike.len() - 1]);
            vec![
                span(first.day, last.day),
                text.date.as_ref().map(date).unwrap_or_default(),
                if_known(
                    style.length(first.miles)
                        + if alike.len() > 1 && first.miles > Distance::ZERO { " a day" } else { "" },
                ),
                if_known(style.length(last.ends.miles)),
                text.phrases.iter().map(|phrase| &phrase.text).join("; "),
            ]
        });
    let figures = ["Day", "Date", style.unit_title(), "So far"].map(Column::figures);
    page.table(figures.into_iter().chain([Column::text("The way")]), rows);
}
