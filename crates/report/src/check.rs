//! A feat's odds and outcome, and the list of feats.

use itertools::Itertools;
use wayfare::Hint;
use wayfare::ask::{Check, FeatField, FeatInput, FeatList};
use wayfare::feat::{Due, Effort, Odds, Thrown};
use wayfare::rules::Rules;
use wayfare::units::Num;

use crate::prose::{capitalised, counted, listed, percent};
use crate::{Column, Page, Style};

/// A feat's odds, or what came of it if the dice were thrown.
pub fn check(check: &Check, rules: &Rules, style: Style) -> Page {
    let words = if check.words.is_empty() { String::new() } else { format!(" ({})", check.words.join(", ")) };
    let mut page = Page::leading(format!("{}{words}: {}.", capitalised(&check.feat), answer(check)));
    let (able, unable): (Vec<_>, Vec<_>) = check.members.iter().partition(|member| member.cannot.is_none());
    page.list(
        unable
            .iter()
            .filter_map(|member| Some(format!("{} {}.", capitalised(&member.name), member.cannot.as_ref()?))),
    );
    throws(&mut page, &able);
    for (names, member) in alike(&able) {
        if check.members.len() > 1 {
            let each = if names.len() > 1 { ", each" } else { "" };
            page.heading(format!(
                "{}{each}: {}",
                capitalised(&listed(names)),
                odds(member.rolls.iter(), member.chance)
            ));
        }
        page.paragraph(
            member
                .facts
                .iter()
                .map(|fact| format!("{}: {}.", capitalised(&fact.label), fact.value))
                .join(" "),
        );
        if member.succeeds.is_none() || style.explain {
            rolls(&mut page, &member.rolls);
        }
        if style.explain {
            page.arithmetic(&member.steps, style);
        }
    }
    if style.explain {
        page.sources_citing(rules, check.rulings.iter().map(|(name, says)| (name, says)));
    }
    if let Some(seed) = check.seed {
        page.remark(format!("Rolled with seed {seed}."), Hint::Seed);
    }
    page.small_print(&check.notes, &check.stand_ins);
    page.in_brief(style)
}

/// A game's feats, and the words that each takes.
pub fn feats(list: &FeatList) -> Page {
    if list.feats.is_empty() {
        let mut page = Page::leading(format!("{} has no feats.", list.rules));
        page.paragraph(format!(
            "These games have some: {}. House rules can add more.",
            list.elsewhere.join(", ")
        ));
        return page;
    }
    let mut page = Page::leading(format!("{} has {}.", list.rules, counted(list.feats.len() as f64, "feat")));
    page.table(
        ["Feat", "For", "Words"].map(Column::text),
        list.feats.iter().map(|feat| {
            vec![feat.name.clone(), feat.about.clone(), feat.fields.iter().map(usage).join("; ")]
        }),
    );
    page.notes(["A starred word is taken if you name none of its list.".to_owned()]);
    page
}

fn usage(field: &FeatField) -> String {
    match &field.input {
        FeatInput::Choice { words, default } => {
            let star = |word| if Some(word) == default.as_ref() { "*" } else { "" };
            words.iter().map(|word| format!("{word}{}", star(word))).join(", ")
        }
        FeatInput::Switch => field.name.clone(),
        FeatInput::Amount { bare: true, .. } => format!("a {} (30ft)", field.name),
        FeatInput::Amount { .. } => format!("{}=N", field.name),
    }
}

/// Who succeeded if the dice were thrown, and otherwise the odds.
fn answer(check: &Check) -> String {
    let told = [(true, "succeeds", "succeed"), (false, "fails", "fail")].map(|(result, one, many)| {
        let those = check.members.iter().filter(|member| member.succeeds == Some(result));
        let names = those.map(|member| &member.name).collect_vec();
        (!names.is_empty())
            .then(|| format!("{} {}", listed(&names), if names.len() == 1 { one } else { many }))
    });
    let due = || check.members.iter().flat_map(|member| &member.rolls);
    let mut last_throws =
        check.members.iter().filter_map(|member| Some((&member.name, member.thrown.last()?)));
    match (told, last_throws.next()) {
        // Where the dice give an amount, the amount is the answer.
        (_, Some((name, throw))) if check.members.len() == 1 && due().all(is_amount) => {
            format!("{name} {}", throw.outcome)
        }
        ([None, None], _) => odds(due(), check.chance),
        (told, _) => told.into_iter().flatten().join("; "),
    }
}

fn odds<'a>(rolls: impl Iterator<Item = &'a Due> + Clone, chance: Num) -> String {
    let count = rolls.clone().filter(|roll| roll.needs.is_some()).count();
    let (counted, chance) = (counted(count as f64, "roll"), percent(chance.to_f64()));
    match (count, rolls.clone().next().and_then(|roll| roll.outcomes.first())) {
        (0, Some(certain)) => format!("{}, with no roll", certain.outcome),
        (0, None) => "no roll is needed".to_owned(),
        _ if rolls.clone().all(is_amount) => {
            format!("roll {}", listed(rolls.filter_map(|roll| roll.needs.as_ref())))
        }
        (1, _) => format!("{counted}, {chance} to pass"),
        _ => format!("{counted}, {chance} to pass them all"),
    }
}

/// Whether the dice say only how much, as for damage: there is no target, and one outcome.
fn is_amount(roll: &Due) -> bool {
    !roll.aimed && roll.outcomes.len() == 1
}

/// The members, with those who fare alike taken together.
fn alike<'a>(members: &[&'a Effort]) -> Vec<(Vec<&'a str>, &'a Effort)> {
    let mut groups: Vec<(Vec<&str>, &Effort)> = Vec::new();
    for member in members {
        let same = |other: &Effort| {
            (&other.facts, &other.rolls, &other.steps) == (&member.facts, &member.rolls, &member.steps)
        };
        match groups.iter_mut().find(|(_, other)| same(other)) {
            Some((names, _)) => names.push(&member.name),
            None => groups.push((vec![&member.name], member)),
        }
    }
    groups
}

/// One row for each run of like rolls.
fn rolls(page: &mut Page, rolls: &[Due]) {
    const MOST_POINTS: usize = 3;
    let runs = rolls.chunk_by(|a, b| (&a.says, &a.needs, &a.outcomes) == (&b.says, &b.needs, &b.outcomes));
    let row = |run: &[Due]| {
        let points = run.iter().filter_map(|roll| roll.at.as_deref()).collect_vec();
        let at = match points.as_slice() {
            [first, .., last] if points.len() > MOST_POINTS => {
                format!("{} times, {first} to {last}", points.len())
            }
            few => few.join(", "),
        };
        let roll = &run[0];
        let outcomes = if is_amount(roll) { String::new() } else { outcomes(&roll.outcomes) };
        vec![capitalised(&roll.says), at, roll.needs.clone().unwrap_or_default(), outcomes]
    };
    page.table(
        ["Roll", "At", "Dice", "Odds"].map(Column::text),
        runs.filter(|run| run[0].needs.is_some()).map(row),
    );
}

/// `60% climbs on (6% heroic, 54% marginal); 40% falls`.
fn outcomes(odds: &[Odds]) -> String {
    let told = odds.chunk_by(|a, b| a.outcome == b.outcome).map(|grades| {
        let chance = percent(grades.iter().map(|odds| odds.chance).sum::<Num>().to_f64());
        let grade = |odds: &Odds| Some(format!("{} {}", percent(odds.chance.to_f64()), odds.grade.as_ref()?));
        let detail = if grades.len() > 1 {
            format!(" ({})", grades.iter().filter_map(grade).join(", "))
        } else {
            String::new()
        };
        format!("{chance} {}{detail}", grades[0].outcome)
    });
    told.collect_vec().join("; ")
}

fn throws(page: &mut Page, members: &[&Effort]) {
    let row = |name: &str, throw: &Thrown| {
        let at = throw.at.as_ref().map(|at| format!(" at {at}")).unwrap_or_default();
        let grade = throw.grade.as_ref().map(|grade| format!("{grade}: ")).unwrap_or_default();
        vec![
            if members.len() > 1 { name.to_owned() } else { String::new() },
            format!("{}{at}", capitalised(&throw.says)),
            throw.needs.clone().unwrap_or_default(),
            throw.total.map(|total| total.to_string()).unwrap_or_default(),
            capitalised(&format!("{grade}{}", throw.outcome)),
        ]
    };
    page.table(
        [
            Column::text("Who"),
            Column::text("Roll"),
            Column::text("Dice"),
            Column::figures("Rolled"),
            Column::text("Result"),
        ],
        members.iter().flat_map(|member| member.thrown.iter().map(|throw| row(&member.name, throw))),
    );
}
