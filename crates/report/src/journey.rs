//! A journey: the day of arrival first, then the days one by one.

use itertools::Itertools;
use wayfare::Hint;
use wayfare::journey::{Day, Journey};
use wayfare::party::Provision;
use wayfare::rules::Rules;
use wayfare::units::Time;

use crate::prose::{capitalised, hours, listed, span};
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
    let length =
        format!("That is {} and {} under way.", style.distance(journey.miles), hours(journey.moving_hours));
    page.paragraph(
        [way.to_owned(), length, holdups(journey)].into_iter().filter(|part| !part.is_empty()).join(" "),
    );
    itinerary(&mut page, &journey.days, style);
    supplies(&mut page, journey, style);
    page.risks(&journey.risks);
    if style.explain {
        for stage in &journey.stages {
            let (words, speed) = (capitalised(&stage.words), style.speed(stage.miles_per_hour));
            page.heading(format!(
                "{words}: {} at {speed}, set by {}",
                style.distance(stage.miles),
                stage.slowest
            ));
            page.arithmetic(&stage.steps);
        }
        page.sources(rules, journey.stages.iter().flat_map(|stage| &stage.steps));
    }
    let astray = journey.hours_at_risk_of_getting_lost;
    if astray > Time::ZERO {
        let risk = format!("The party could lose its way during {} of this.", hours(astray));
        page.remark(risk + " The plan assumes that it does not.", Hint::Odds);
    }
    page.hints.extend(&journey.hints);
    page.small_print(&journey.notes, &journey.stand_ins);
    page
}

fn holdups(journey: &Journey) -> String {
    match journey.holdups.as_slice() {
        [] => String::new(),
        [one] if one.hours == journey.moving_hours => format!("The slowest is {}.", one.who),
        several => {
            let shares = several.iter().map(|holdup| format!("{} for {}", holdup.who, hours(holdup.hours)));
            format!("The slowest is {}.", listed(shares))
        }
    }
}

fn itinerary(page: &mut Page, days: &[Day], style: Style) {
    let slowest_changes = days.iter().flat_map(|day| &day.slowest).unique().count() > 1;
    let happenings = |day: &Day| {
        let pause = |time: Time, what: &str| (time > Time::ZERO).then(|| format!("{what} {time}"));
        let slowest =
            (slowest_changes && !day.slowest.is_empty()).then(|| format!("behind {}", listed(&day.slowest)));
        let ground = Some(day.going.clone()).filter(|ground| !ground.is_empty());
        let [wait_first, wait_last] =
            [true, false].map(|first| pause(day.wait_hours, "wait").filter(|_| day.waits_first == first));
        let parts = [wait_first, ground, slowest, pause(day.halt_hours, "halts")].into_iter().flatten();
        parts.chain(day.events.iter().cloned()).chain(wait_last).join("; ")
    };
    let told = days.iter().map(|day| (day, (style.length(day.miles), happenings(day)))).collect_vec();
    let rows = told.chunk_by(|a, b| a.1 == b.1).map(|alike| {
        let ((first, (miles, happenings)), (last, _)) = (&alike[0], &alike[alike.len() - 1]);
        let miles = if alike.len() > 1 { format!("{miles} a day") } else { miles.clone() };
        let happenings = if happenings.is_empty() { "in camp".to_owned() } else { happenings.clone() };
        vec![
            span(first.day, last.day),
            first.date.clone().unwrap_or_default(),
            miles,
            style.length(last.ends.miles),
            happenings,
        ]
    });
    let figures = ["Day", "Date", style.unit_title(), "So far"].map(Column::figures);
    page.table(figures.into_iter().chain([Column::text("")]), rows);
}

fn supplies(page: &mut Page, journey: &Journey, style: Style) {
    let need = |kind: Provision| {
        journey.pack.iter().find(|need| need.kind == kind).map(|need| style.weight(need.amount))
    };
    let tracked = journey.supplies.iter().map(|supply| {
        let (kind, carried, used) =
            (capitalised(supply.kind.name()), style.weight(supply.carried), style.weight(supply.used));
        match supply.runs_out_day {
            Some(day) => format!(
                "{kind}: the {carried} carried runs out on day {day}. Pack {}.",
                need(supply.kind).unwrap_or_default()
            ),
            None if supply.used > supply.carried => {
                format!("{kind}: {used} is used, and with refills the {carried} carried is enough.")
            }
            None => format!("{kind}: {used} of the {carried} carried is used."),
        }
    });
    let tracked = tracked.collect_vec();
    let untracked =
        journey.pack.iter().filter(|need| journey.supplies.iter().all(|supply| supply.kind != need.kind));
    let untracked =
        listed(untracked.map(|need| format!("{} of {}", style.weight(need.amount), need.kind.name())));
    let to_pack = (!untracked.is_empty() && journey.arrival_day > 1)
        .then(|| format!("Pack {untracked}, or find it on the way."));
    if tracked.is_empty() {
        page.paragraph(to_pack.unwrap_or_default());
    } else {
        page.heading("Supplies");
        page.list(tracked.into_iter().chain(to_pack));
    }
}
