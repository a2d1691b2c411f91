//! A day's pace.

use wayfare::ask::Pace;
use wayfare::rules::Rules;
use wayfare::units::Time;

use crate::journey::risks;
use crate::party::members;
use crate::prose::{capitalised, hours, number};
use crate::{Page, Style};

/// A day's pace, and who sets it.
pub fn pace(pace: &Pace, rules: &Rules, style: Style) -> Page {
    let mut page =
        Page::leading(format!("{}: {} a day.", capitalised(&pace.words), style.distance(pace.miles_per_day)));
    let halts = if pace.halt_hours > Time::ZERO {
        format!(" and {} of halts", hours(pace.halt_hours))
    } else {
        String::new()
    };
    let slowest = if pace.held_back { format!(" The slowest is {}.", pace.slowest) } else { String::new() };
    page.paragraph(format!(
        "That is {} under way{halts}, setting out at {}, or {} feet a minute.{slowest}",
        hours(pace.moving_hours),
        style.speed(pace.miles_per_hour),
        number(pace.feet_per_minute.to_f64()),
    ));
    if pace.members.len() > 1 {
        members(&mut page, &pace.members, style);
    }
    page.risks(&risks::worded(&pace.risks));
    if style.explain {
        page.heading(format!("The arithmetic for {}", pace.slowest));
        page.arithmetic(&pace.steps, style);
        page.sources(rules, &pace.steps);
    }
    page.small_print(&pace.notes, &pace.stand_ins);
    page.in_brief(style)
}
