//! The parts that several reports share: the arithmetic and the small print.

use itertools::Itertools;
use wayfare::Hint;
use wayfare::rules::{Line, Rules};

use crate::prose::{capitalised, listed};
use crate::{Column, Page};

impl Page {
    pub(crate) fn arithmetic(&mut self, lines: &[Line]) {
        let row = |line: &Line| {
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

    pub(crate) fn small_print(&mut self, notes: &[String], stand_ins: &[String]) {
        let stand_ins = stand_in_note(stand_ins);
        self.hints.extend(stand_ins.is_some().then_some(Hint::HouseRules));
        let advised = stand_ins.map(|note| note + " Give your own in a party file or in house rules.");
        self.notes(notes.iter().cloned().chain(advised));
    }
}

/// Says which numbers are our own, if any are.
pub(crate) fn stand_in_note(stand_ins: &[String]) -> Option<String> {
    let what = listed(stand_ins.iter().map(|what| what.to_lowercase()));
    (!stand_ins.is_empty()).then(|| format!("This rests on stand-in numbers for {what}."))
}
