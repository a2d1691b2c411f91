//! The odds: when the party arrives, who is hurt, and what to pack.

use itertools::Itertools;
use wayfare::journey::{MemberOdds, Odds, SupplyOdds};
use wayfare::{Hint, Note};

use crate::prose::{capitalised, members, percent, span};
use crate::{Bar, Block, Column, Page, Style, cost};

/// The most rows in the histogram. Past it, a row covers several days.
const MOST_BARS: u32 = 16;
/// The last days are gathered in one row, as far as they come to no more than this chance.
const TAIL: f64 = 0.01;

pub fn odds(odds: &Odds, style: Style) -> Page {
    let mut page = Page::leading(arrival(odds));
    let lost =
        (odds.lost > 0.0).then(|| format!("The party loses its way {} of the time.", percent(odds.lost)));
    let closed = (odds.closed > 0.0).then(|| {
        format!(
            "The party comes to a closed way {} of the time, and must wait or go round.",
            percent(odds.closed)
        )
    });
    let never = (odds.never_arrives > 0.0).then(|| {
        let (chance, day) = (percent(odds.never_arrives), odds.last_day);
        format!("In {chance} of journeys it is stopped for good, or still out after day {day}.")
    });
    let weather = odds.weather.as_ref().map(|(climate, season)| {
        format!("The weather is rolled: {climate} climate, setting out in {}.", season.name())
    });
    page.paragraph(lost.into_iter().chain(closed).chain(never).chain(weather).join(" "));
    histogram(&mut page, odds);
    harm(&mut page, &odds.members);
    let money = odds.cost.as_ref().and_then(cost::odds);
    if (!odds.supplies.is_empty() || money.is_some()) && odds.arrival_day.keys().any(|day| *day > 1) {
        page.heading("Enough nine times in ten");
        page.list(odds.supplies.iter().map(|supply| enough(supply, style)).chain(money));
    }
    let method = format!("The odds are from {} trials with seed {}.", odds.trials, odds.seed);
    let stated =
        odds.weather.is_none().then(|| Note::minor("The weather is as stated.").hinting(Hint::Climate));
    page.notes([Note::minor(method)].into_iter().chain(stated));
    page
}

fn arrival(odds: &Odds) -> String {
    match (odds.half_by_day, odds.nine_in_ten_by_day) {
        (Some(day), _) if odds.arrival_day.get(&day) == Some(&1.0) => {
            format!("You arrive on day {day} in every trial.")
        }
        (Some(half), Some(most)) if half == most => format!("Nine times in ten, you arrive by day {most}."),
        (Some(half), Some(most)) => {
            format!("You arrive by day {half} half the time, and by day {most} nine times in ten.")
        }
        _ if odds.arrival_day.is_empty() => "You never arrive.".to_owned(),
        _ => format!("You arrive only {} of the time.", percent(1.0 - odds.never_arrives)),
    }
}

fn histogram(page: &mut Page, odds: &Odds) {
    let days = &odds.arrival_day;
    let Some(((&first, _), (&last, _))) = days.first_key_value().zip(days.last_key_value()) else { return };
    if first == last && odds.never_arrives == 0.0 {
        return;
    }
    let chance = |from: u32, to: u32| days.range(from..=to).fold(0.0, |sum, (_, chance)| sum + chance);
    let bulk = (first..=last).rev().find(|&day| chance(day, last) > TAIL).unwrap_or(last);
    // A long wait, as for a pass to open, is one row, and does not widen the others.
    let gaps = days.range(..=bulk).map(|(&day, _)| day).tuple_windows().filter(|(a, b)| b - a > MOST_BARS);
    let gaps = gaps.map(|(before, after)| (before + 1, after - 1)).collect_vec();
    let width =
        (bulk - first + 1 - gaps.iter().map(|(from, to)| to + 1 - from).sum::<u32>()).div_ceil(MOST_BARS);
    let row = |from: u32| match gaps.iter().find(|(_, to)| *to >= from) {
        Some(&gap) if gap.0 == from => gap,
        gap => (from, (from + width - 1).min(gap.map_or(last, |(start, _)| start - 1))),
    };
    let mut spans =
        std::iter::successors(Some(row(first)), |&(_, to)| (to < bulk).then(|| row(to + 1))).collect_vec();
    spans.extend(spans.last().map(|&(_, to)| (to + 1, last)).filter(|(from, _)| *from <= last));
    let bars = spans.iter().map(|&(from, to)| Bar {
        days: span(from, to),
        date: odds.dates.get(&from).cloned(),
        chance: chance(from, to),
        by_then: Some(if to == last { 1.0 - odds.never_arrives } else { chance(first, to) }),
    });
    let never = Bar { days: "never".into(), date: None, chance: odds.never_arrives, by_then: None };
    let bars = bars.chain(Some(never).filter(|never| never.chance > 0.0)).collect();
    page.blocks.push(Block::Chart { bars });
}

/// One row for all whose odds read alike.
fn harm(page: &mut Page, all: &[MemberOdds]) {
    let told = all.iter().filter(|member| member.harmed > 0.0).map(|member| {
        let harms = member.harms.iter().map(|harm| match member.harms.len() {
            1 => format!("{}: {}", harm.check, harm.harm),
            _ => format!("{}: {} ({})", harm.check, harm.harm, percent(harm.chance)),
        });
        ((percent(member.harmed), harms.collect_vec().join(". ")), member.name.as_str())
    });
    let told = told.collect_vec();
    if told.is_empty() {
        return page.paragraph("Nobody comes to harm.");
    }
    let sharers = told.iter().map(|(odds, name)| (odds, *name)).into_group_map();
    let rows = told.iter().map(|(odds, _)| odds).unique();
    page.heading("Chance of harm");
    page.table(
        [Column::text("Who"), Column::figures("Chance"), Column::text("From")],
        rows.map(|odds| vec![members(&sharers[odds]), odds.0.clone(), odds.1.clone()]),
    );
}

fn enough(supply: &SupplyOdds, style: Style) -> String {
    let short = supply.runs_out.map(|chance| match chance {
        0.0 => " What is carried lasted in every trial.".to_owned(),
        _ => format!(" What is carried runs out {} of the time.", percent(chance)),
    });
    format!(
        "{}: {}.{}",
        capitalised(supply.kind.name()),
        style.weight(supply.enough),
        short.unwrap_or_default()
    )
}
