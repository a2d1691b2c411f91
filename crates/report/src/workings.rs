//! The parts that several reports share: the arithmetic and the small print.

use itertools::Itertools;
use wayfare::rules::{Line, Rules};
use wayfare::units::{Distance, DistanceUnit, Num, Weight};
use wayfare::{Hint, Note};

use crate::prose::{capitalised, listed};
use crate::{Column, Page, Style};

impl Page {
    pub(crate) fn arithmetic(&mut self, lines: &[Line], style: Style) {
        let row = |line: &Line| {
            let line = in_units(line, style);
            let ruling = line.ruling.as_ref().map(|ruling| format!("ruling {ruling}"));
            let house_rule = line.house_rule.as_ref().map(|place| format!("house rule {place}"));
            let stand_in = line.stand_in.as_ref().map(|_| "stand-in".to_owned());
            let from = [house_rule, line.source.clone(), ruling, stand_in].into_iter().flatten().join("; ");
            vec![capitalised(&line.says), line.working.clone(), line.result.clone(), from]
        };
        self.table(["Step", "Working", "Result", "From"].map(Column::text), lines.iter().map(row));
    }

    /// Names the book, and spells out the rulings that `lines` cite.
    pub(crate) fn sources<'a>(&mut self, rules: &Rules, lines: impl IntoIterator<Item = &'a Line>) {
        let cited = lines.into_iter().filter_map(|line| line.ruling.as_ref()).unique();
        self.sources_citing(
            rules,
            cited.filter_map(|name| Some((name, &rules.rulings[rules.rulings.find(name)?].says))),
        );
    }

    /// Names the book, and gives each ruling's name and text.
    pub(crate) fn sources_citing<'a>(
        &mut self,
        rules: &Rules,
        rulings: impl Iterator<Item = (&'a String, &'a String)>,
    ) {
        self.heading("Sources");
        let book = rules.book.as_ref().map(|book| format!("Tables: {book}."));
        let rulings = rulings.map(|(name, says)| format!("{name}: {says}"));
        self.list([format!("Rules: {}.", rules.title)].into_iter().chain(book).chain(rulings));
    }

    pub(crate) fn small_print<N: Clone + Into<Note>>(&mut self, notes: &[N], stand_ins: &[String]) {
        self.notes(notes.iter().cloned().map(Into::into).chain(stand_in_notes(stand_ins)));
    }
}

/// Says which numbers are our own, if any are, and how to replace them.
pub(crate) fn stand_in_notes(stand_ins: &[String]) -> Vec<Note> {
    if stand_ins.is_empty() {
        return Vec::new();
    }
    let what = listed(stand_ins.iter().map(|what| what.to_lowercase()));
    let how = Note::minor("Give your own in a party file or in house rules.").hinting(Hint::HouseRules);
    vec![format!("Stand-in numbers are used for {what}.").into(), how]
}

/// A line with its result in the reader's units. A sum in the book's own numbers keeps its result beside it.
pub(crate) fn in_units(line: &Line, style: Style) -> Line {
    let Some(result) = converted(&line.result, style) else { return line.clone() };
    let sum = line.working.split('(').next().unwrap_or_default().trim();
    let is_a_factor = sum.starts_with(['×', '÷']) && !sum.contains(['+', '−']);
    let working = if sum.is_empty() || is_a_factor {
        line.working.clone()
    } else {
        format!("{} = {}", line.working, line.result)
    };
    Line { working, result, ..line.clone() }
}

/// A distance, speed or weight such as `12 miles a day`, unless it is in the reader's units already.
fn converted(amount: &str, style: Style) -> Option<String> {
    let (number, unit) = amount.split_once(' ').filter(|_| style.unit != DistanceUnit::Mi)?;
    let number: Num = number.parse().ok()?;
    match (unit, unit.strip_prefix("miles")) {
        ("mph", _) => Some(style.speed(number)),
        ("lb", _) if style.unit == DistanceUnit::Km => Some(style.weight(Weight::from_pounds(number))),
        (_, rate) => Some(style.distance(Distance::from_miles(number)) + rate?),
    }
}
