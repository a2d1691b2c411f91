//! The parts that several reports share: the arithmetic, the risks and the small print.

use itertools::Itertools;
use wayfare::Hint;
use wayfare::journey::Risk;
use wayfare::rules::{Line, Rules};
use wayfare::units::Num;

use crate::prose::{capitalised, counted, listed, number, percent, span};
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

    /// One item for each check, shared by all who make it alike.
    pub(crate) fn risks(&mut self, risks: &[Risk]) {
        if risks.is_empty() {
            return;
        }
        self.heading("Risks");
        let mut order = risks.iter().map(|risk| (&risk.check, &risk.who)).unique().collect_vec();
        let mut rolls = risks.iter().into_group_map_by(|risk| (&risk.check, &risk.who));
        let told = order.drain(..).filter_map(|key| Some((tell(&rolls.remove(&key)?)?, key.1))).collect_vec();
        let mut sharers = told.iter().map(|(text, who)| (text, *who)).into_group_map();
        let texts = told.iter().map(|(text, _)| text).unique();
        self.list(
            texts.filter_map(|text| Some(format!("{}: {text}", capitalised(&listed(sharers.remove(text)?))))),
        );
    }

    pub(crate) fn small_print(&mut self, notes: &[String], stand_ins: &[String]) {
        let stand_ins = (!stand_ins.is_empty()).then(|| {
            let what = listed(stand_ins.iter().map(|what| what.to_lowercase()));
            format!(
                "This rests on stand-in numbers for {what}. Give your own in a party file or in house rules."
            )
        });
        self.hints.extend(stand_ins.is_some().then_some(Hint::HouseRules));
        self.notes(notes.iter().cloned().chain(stand_ins));
    }
}

/// One traveller's rolls of one check.
fn tell(rolls: &[&Risk]) -> Option<String> {
    let (first, last) = (rolls.first()?, rolls.last()?);
    let (least, most) = rolls.iter().map(|risk| risk.chance).minmax().into_option()?;
    let when = match rolls.len() {
        1 => {
            format!("on day {}, after {} of travel", first.day, counted(first.at_moving_hour.hours(), "hour"))
        }
        count if first.day == last.day => format!("{} times on day {}", number(count as f64), first.day),
        count => format!("{} times over days {}", number(count as f64), span(first.day, last.day)),
    };
    let chance = |chance: Num| percent(chance.to_f64());
    let odds = match (&first.needs, rolls.len()) {
        (None, _) => "Certain".to_owned(),
        (Some(needs), 1) => format!("Needs {needs}, so {} to fail", chance(least)),
        (Some(needs), _) if least == most => format!("Needs {needs}, so {} to fail each time", chance(least)),
        (Some(needs), _) => {
            format!("Needs {needs} at first; from {} to {} to fail", chance(least), chance(most))
        }
    };
    let worst =
        rolls.iter().rev().max_by_key(|risk| risk.harm.len()).filter(|worst| worst.harm != first.harm);
    let rising = worst.map(|_| ", and more each time").unwrap_or_default();
    Some(format!("{}, {when}. {odds}: {}{rising}.", first.check, first.harm))
}
