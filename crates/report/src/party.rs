//! A party's members, and a party file to start from.

use wayfare::ask::PartySummary;
use wayfare::pace::MemberPace;
use wayfare::rules::Rules;
use wayfare::units::{Distance, Weight};

use crate::prose::capitalised;
use crate::{Column, Page, Style};

/// A commented party file.
pub fn starter_party() -> &'static str {
    include_str!("starter-party.toml")
}

/// Comments for the end of a party file, which show by example what else it can say.
pub fn party_keys() -> String {
    let example = starter_party().lines().skip_while(|line| *line != "[[member]]");
    let lines = example.map(|line| format!("# {line}").trim_end().to_owned() + "\n");
    format!("\n# What else a party file can say, by example:\n#\n{}", lines.collect::<String>())
}

/// Each member's load and speed.
pub fn party(summary: &PartySummary, rules: &Rules, style: Style) -> Page {
    let name = summary.name.as_deref().unwrap_or("The party");
    let mut page = Page::leading(match &summary.blocked {
        Some(reason) => format!("{name} cannot move: {reason}."),
        None => format!("{name} makes {} on {}.", style.speed(summary.miles_per_hour), summary.words),
    });
    let slowest = summary.slowest.as_ref().map(|who| format!("The slowest is {who}. ")).unwrap_or_default();
    page.paragraph(format!("{slowest}Rules: {}.", rules.title));
    members(&mut page, &summary.members, style);
    if style.explain {
        for member in summary.members.iter().filter(|member| !member.steps.is_empty()) {
            page.heading(capitalised(&member.name));
            page.arithmetic(&member.steps, style);
        }
        page.sources(rules, summary.members.iter().flat_map(|member| &member.steps));
    }
    page.small_print(&summary.notes, &summary.stand_ins);
    page.in_brief(style)
}

pub(crate) fn members(page: &mut Page, members: &[MemberPace], style: Style) {
    let row = |member: &MemberPace| {
        let named_for_its_kind = member.name.starts_with(&member.kind.replace('-', " "));
        vec![
            member.name.clone(),
            if named_for_its_kind { String::new() } else { member.kind.clone() },
            if member.load > Weight::ZERO { style.weight(member.load) } else { String::new() },
            member.band.clone().unwrap_or_default(),
            member.miles_per_hour.map(|mph| style.length(Distance::from_miles(mph))).unwrap_or_default(),
            member.doing.clone().unwrap_or_default(),
        ]
    };
    let speed = Column::figures(format!("{} an hour", style.unit_title()));
    let columns = [
        Column::text("Who"),
        Column::text("Kind"),
        Column::figures("Load"),
        Column::text("Band"),
        speed,
        Column::text(""),
    ];
    page.table(columns, members.iter().map(row));
}
