//! A journey with its deadline, chase and odds. What was asked comes first, and the plan behind it last.

use itertools::Itertools;
use wayfare::ask::{Caught, Deadline, Forecast, Plan, Pursuit, Site};
use wayfare::rules::Rules;
use wayfare::units::Time;
use wayfare::{Hint, Note};

use crate::draw::Drawing;
use crate::journey::{Frame, framed};
use crate::odds::odds;
use crate::prose::{capitalised, counted, listed, percent};
use crate::{Block, Page, Style, route, route_drawing, sites};

const UNSTOPPED: &str = "nobody stops you";

/// What was asked, without the plan behind it.
pub fn forecast_only(forecast: &Forecast, style: Style) -> Page {
    asked(forecast, style, None).in_brief(style)
}

fn asked(forecast: &Forecast, style: Style, orders: Option<&str>) -> Page {
    let in_time = forecast.odds.as_ref().and_then(|odds| odds.in_time);
    let caught = forecast.caught.as_ref().and_then(Option::as_ref);
    let mut asked = [
        forecast.deadline.as_ref().zip(in_time).map(|(due, chance)| deadline(due, chance, orders)),
        forecast.pursuit.as_ref().map(|pursuit| chase(caught, pursuit, style)),
        forecast.odds.as_ref().map(|rolled| odds(rolled, style)),
    ];
    if caught.is_some() {
        asked.swap(0, 1);
        asked[1..].iter_mut().flatten().for_each(|part| suppose(part, UNSTOPPED));
    }
    let mut page = Page::default();
    asked.into_iter().flatten().for_each(|part| page.append(part));
    page
}

/// What was asked, and then the plan.
///
/// `orders` is how to give a deadline's orders, where the reader has to be told.
pub fn forecast(forecast: &Forecast, rules: &Rules, style: Style, orders: Option<&str>) -> Page {
    let mut page = asked(forecast, style, orders);
    let is_caught = matches!(forecast.caught, Some(Some(_)));
    let supposing =
        (!page.blocks.is_empty()).then_some(if is_caught { UNSTOPPED } else { "every roll goes well" });
    page.append(match &forecast.plan {
        Plan::Route(found) => route::supposing(found, rules, style, supposing),
        Plan::Trip(trip) => framed(trip, rules, style, &Frame { supposing, ..Frame::default() }),
    });
    let is_answered = |note: &Note| note.hint == Some(Hint::Odds) && forecast.odds.is_some();
    let notes = page.take_notes();
    page.notes(notes.into_iter().filter(|note| !is_answered(note)));
    page.in_brief(style)
}

/// The route on its map, if the plan has one. The subtitle tells of a catch.
pub fn forecast_drawing(forecast: &Forecast, style: Style) -> Option<Drawing> {
    let Plan::Route(route) = &forecast.plan else { return None };
    let mut drawing = route_drawing(route, style);
    if let Some(Some(Caught { day, miles, site, .. })) = &forecast.caught {
        let near = near(site.as_ref(), style);
        drawing.subtitle = format!("Caught on day {day}, {} along{near}", style.distance(*miles));
    }
    Some(drawing)
}

fn near(site: Option<&Site>, style: Style) -> String {
    site.map_or(String::new(), |site| match site.offset {
        Some(_) => format!(", about {}", sites::at(site, style)),
        None => format!(", near {}", site.name),
    })
}

/// Puts a condition before a page's lead, which starts with no name.
fn suppose(page: &mut Page, condition: &str) {
    if let Some(Block::Lead { text }) = page.blocks.first_mut()
        && let Some((first, rest)) = text.split_at_checked(1)
    {
        *text = format!("If {condition}, {}{rest}", first.to_lowercase());
    }
}

fn deadline(deadline: &Deadline, chance: f64, orders: Option<&str>) -> Page {
    let (by, added) = (&deadline.by, &deadline.added);
    let works = match chance {
        1.0 => "works every time".to_owned(),
        0.0 => "failed in every trial".to_owned(),
        _ => format!("works {} of the time", percent(chance)),
    };
    let can = if chance < 0.5 { "You need luck to" } else { "You can" };
    let on_ways = deadline.keeps_to_ways.then(|| "a way that keeps to roads and trails".to_owned());
    let short_cut = deadline.gambles.then(|| "a short cut across country".to_owned());
    let told = added.told().into_iter().chain(on_ways).chain(short_cut).collect_vec();
    if told.is_empty() {
        let mut page = Page::leading(format!("{can} arrive by {by} as you are."));
        page.paragraph(format!("That {works}."));
        return page;
    }
    let mut page = Page::leading(format!("{can} arrive by {by}, with {}.", listed(told)));
    let orders = orders.map(|orders| format!(" ({orders})")).unwrap_or_default();
    page.paragraph(format!("That is the least harmful way{orders}, and it {works}."));
    page
}

fn chase(caught: Option<&Caught>, pursuit: &Pursuit, style: Style) -> Page {
    let mut page = Page::leading(caught.map_or("You get away.".to_owned(), |caught| {
        let verb = if caught.cut_off { "cut you off" } else { "catch up" };
        let date = caught.date.as_ref().map(|date| format!(" ({date})")).unwrap_or_default();
        let near = near(caught.site.as_ref(), style);
        let (day, time, miles) = (caught.day, caught.time, style.distance(caught.miles));
        format!("The pursuers {verb} on day {day}{date} at {time}, {miles} along{near}.")
    }));
    let when = match pursuit.lead {
        Time::ZERO => "when you do".to_owned(),
        lead if lead >= Time::DAY => format!("{} after you", counted(lead.hours() / 24.0, "day")),
        lead => format!("{} after you", counted(lead.hours(), "hour")),
    };
    let start = match &pursuit.from {
        Some(from) => format!("They leave {from} {when}, knowing your way."),
        None => format!("They set out {when} and follow your tracks."),
    };
    let behind = pursuit
        .miles_behind
        .map(|miles| format!("When you arrive they are {} behind.", style.distance(miles)));
    let stopped = pursuit.stopped.as_ref().map(|why| format!("They cannot go on. {}.", capitalised(why)));
    page.paragraph([start].into_iter().chain(behind).chain(stopped).join(" "));
    page.notes(pursuit.notes.iter().map(|note| format!("For the pursuers: {note}")));
    page
}
