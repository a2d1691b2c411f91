//! Steps, with their tests and operands.

use itertools::Itertools;

use super::Compiler;
use super::tables::column_named;
use crate::Problem;
use crate::document::{At, Named, Node};
use crate::rules::figure::switch;
use crate::rules::file::{PhaseFile, StepFile};
use crate::rules::step::{Bound, Expectation, Operation, Test};
use crate::rules::{Credit, Figure, Id, Operand, RuleStep, When};
use crate::spelling::slug;
use crate::units::Num;

type Entry<'f> = (&'f At<String>, &'f At<StepFile>);

impl Compiler {
    pub(super) fn phases(&mut self, files: &Named<PhaseFile>) {
        for (name, phase) in files {
            self.rules.phases.add(name, phase.about.clone().unwrap_or_default());
        }
    }

    /// The steps in the order in which they are worked.
    pub(super) fn steps(&mut self, files: &Named<StepFile>, phases: &Named<PhaseFile>) -> Vec<RuleStep> {
        let (order, placed): (Vec<_>, Vec<_>) = files.iter().partition(|(_, file)| file.before.is_none());
        let mut order = self.in_phases(order, phases);
        for (name, file) in placed {
            let Some(before) = &file.before else { continue };
            let wanted = slug(before);
            let place = order.iter().position(|(name, _)| name.value == wanted || slug(name) == wanted);
            let place =
                place.ok_or_else(|| Problem::unknown("step", before, order.iter().map(|(name, _)| name)));
            if let Some(place) = self.mistakes.accept(&before.span, place) {
                order.insert(place, (name, file));
            }
        }
        order.into_iter().filter_map(|(name, file)| self.step(name, file, files)).collect()
    }

    /// A step that comes before the game has worked its figure out would have no effect.
    fn check_phase<'f>(
        &mut self,
        file: &At<StepFile>,
        mut later: impl Iterator<Item = (&'f At<String>, &'f At<PhaseFile>)>,
    ) {
        let figure = file.figure.as_ref().map_or("mph".to_owned(), |name| slug(name));
        let changes_it = file.forbid.is_none() && file.note.is_none();
        let wanted =
            later.find(|(_, phase)| changes_it && phase.after.iter().any(|name| slug(name) == figure));
        if let Some(((wanted, _), given)) = wanted.zip(file.phase.as_ref()) {
            let early =
                Problem::new(format!("`{figure}` is not worked out until after the phase `{}`", given.value));
            self.mistakes.add(&given.span, early.help(format!("write `phase = \"{}\"`", wanted.value)));
        }
    }

    /// Moves each step that names a phase to that phase's place among the others.
    fn in_phases<'f>(&mut self, steps: Vec<Entry<'f>>, phases: &Named<PhaseFile>) -> Vec<Entry<'f>> {
        let is_new_game = self.rules.base_game().is_none();
        let mut ranks: Vec<_> =
            steps.iter().enumerate().map(|(place, (_, file))| (file.last, place + 1, 0)).collect();
        for (index, (_, file)) in steps.iter().enumerate() {
            let Some(name) = &file.phase else { continue };
            let Some(id) = self.mistakes.accept(&name.span, self.rules.phases.require("phase", name)) else {
                continue;
            };
            self.check_phase(file, phases.iter().skip(id.index() + 1));
            let after = phases.get_index(id.index()).into_iter().flat_map(|(_, phase)| &phase.after);
            let after: Vec<_> = after.filter_map(|name| self.figure(name)).collect();
            let marks_the_place = |(name, file): &Entry| {
                let figure =
                    file.figure.as_ref().map_or(Some(self.rules.known.mph), |it| self.rules.figures.find(it));
                let is_the_games = is_new_game || self.rules.house_rule(name.span.start).is_none();
                let only_tests = file.forbid.is_some() || file.note.is_some();
                is_the_games
                    && !file.last
                    && !only_tests
                    && file.phase.is_none()
                    && figure.is_some_and(|it| after.contains(&it))
            };
            let place = steps.iter().rposition(marks_the_place).map_or(0, |place| place + 1);
            ranks[index] = (false, place, id.index() + 1);
        }
        steps.into_iter().zip(ranks).sorted_by_key(|(_, rank)| *rank).map(|(step, _)| step).collect()
    }

    fn step(&mut self, name: &At<String>, file: &At<StepFile>, files: &Named<StepFile>) -> Option<RuleStep> {
        let when = self.when(&file.when, &file.unless);
        let figure = file.figure.as_ref().map_or(Some(self.rules.known.mph), |name| self.figure(name))?;
        let round_to = file.round_to.filter(|multiple| *multiple > Num::ZERO).unwrap_or(Num::ONE);
        let mut operation = |operation, text: &Option<At<_>>| {
            // A factor has no unit, whatever it scales.
            let unit = Some(figure).filter(|_| !matches!(operation, Operation::Multiply | Operation::Divide));
            text.as_ref().map(|text| Some((operation, self.operand(text, unit)?)))
        };
        let operations = [
            operation(Operation::Set, &file.set),
            operation(Operation::Multiply, &file.multiply),
            operation(Operation::Divide, &file.divide),
            operation(Operation::Add, &file.add),
            operation(Operation::Subtract, &file.subtract),
            file.round.map(|rounding| Some((Operation::Round(rounding), Operand::Value(round_to)))),
            operation(Operation::AtLeast, &file.at_least),
            operation(Operation::AtMost, &file.at_most),
        ];
        let operations: Vec<_> = operations.into_iter().flatten().collect::<Option<_>>()?;
        if operations
            .iter()
            .any(|term| matches!(term, (Operation::Divide, Operand::Value(by)) if *by == Num::ZERO))
        {
            self.mistakes.add(&file.span, format!("the step `{}` divides by zero", name.value));
        }
        if figure == self.rules.known.mph && operations.iter().any(is_negative_factor) {
            self.mistakes.add(&file.span, format!("the step `{}` makes the speed negative", name.value));
        }
        if operations.is_empty() && file.forbid.is_none() && file.note.is_none() && !self.pruned {
            let others = files.keys().filter(|other| *other != name);
            let help = Problem::unknown("step", name, others).help;
            let message =
                format!("there is no step `{}` to change, and as a new one it does nothing", name.value);
            self.mistakes.add(&name.span, Problem { help, ..message.into() });
        }
        let credit = self.credit(name, file, &file.says, &file.ruling);
        let credit = Credit { source: file.source.clone(), stand_in: file.stand_in, ..credit };
        let off = file.off || self.overruled(&credit);
        Some(RuleStep {
            credit,
            when,
            off,
            quiet: file.quiet,
            figure,
            operations,
            forbid: file.forbid.clone(),
            note: file.note.clone(),
        })
    }

    pub(super) fn when(&mut self, when: &Named<Node>, unless: &Named<Node>) -> When {
        let tests = when.iter().map(|test| (test, true)).chain(unless.iter().map(|test| (test, false)));
        let tests = tests.filter_map(|((name, node), wanted)| {
            let figure = self.figure(name)?;
            self.heed(figure, None);
            Some(Test { figure, expects: self.expectation(figure, node)?, wanted })
        });
        When(tests.collect())
    }

    fn expectation(&mut self, figure: Id<Figure>, node: &At<Node>) -> Option<Expectation> {
        if let Node::Table(bounds) = &node.value {
            let bounds: Vec<_> = bounds.iter().map(|(name, limit)| self.bound(figure, name, limit)).collect();
            self.heed_all_words(figure);
            return bounds.into_iter().collect::<Option<_>>().map(Expectation::Within);
        }
        if let Some(set) = node.text().and_then(|text| switch(&text)) {
            self.heed_all_words(figure);
            return Some(Expectation::Set(set != Num::ZERO));
        }
        let texts = self.mistakes.texts(node)?;
        let mut values = Vec::new();
        for text in texts {
            let value = self.rules.figures[figure].parse(self.rules.figures.name(figure), &text);
            values.extend(self.mistakes.accept(&text.span, value));
        }
        for &(group, word, model) in &self.likes {
            values.extend((group == figure && values.contains(&model)).then_some(word));
        }
        values.iter().for_each(|value| self.heed(figure, Some(*value)));
        Some(Expectation::OneOf(values))
    }

    fn bound(&mut self, figure: Id<Figure>, name: &At<String>, limit: &At<Node>) -> Option<(Bound, Operand)> {
        let bound = Bound::NAMED
            .iter()
            .find(|(key, _)| *key == name.replace(['-', ' '], "_"))
            .map(|(_, bound)| *bound);
        let bound = bound.ok_or_else(|| Problem::unknown("key", name, Bound::NAMED.map(|(key, _)| key)));
        let bound = self.mistakes.accept(&name.span, bound)?;
        let text = self.mistakes.text(limit)?;
        Some((bound, self.operand(&text, Some(figure))?))
    }

    /// Reads a value of the figure `unit`, a plain number, or the name of a figure or table.
    pub(super) fn operand(
        &mut self,
        text: &At<impl AsRef<str>>,
        unit: Option<Id<Figure>>,
    ) -> Option<Operand> {
        let operand = self.mistakes.accept(&text.span, self.resolve(text.as_ref(), unit))?;
        if let Operand::Figure(figure) = operand {
            self.heed_all_words(figure);
        }
        Some(operand)
    }

    fn resolve(&self, text: &str, unit: Option<Id<Figure>>) -> Result<Operand, Problem> {
        let (figures, tables) = (&self.rules.figures, &self.rules.tables);
        let unit = unit.map(|id| (figures.name(id), &figures[id]));
        if !text.starts_with(char::is_alphabetic) {
            let measured = unit.filter(|(_, figure)| figure.words().is_empty());
            let value = text
                .parse()
                .or_else(|problem| measured.map_or(Err(problem), |(name, figure)| figure.parse(name, text)));
            return value.map(Operand::Value);
        }
        if let Some(value) = unit.and_then(|(_, figure)| figure.word(text)).or_else(|| switch(text)) {
            return Ok(Operand::Value(value));
        }
        if let Some(figure) = figures.find(text) {
            return Ok(Operand::Figure(figure));
        }
        let (name, column) = text.split_once('.').map_or((text, None), |(name, column)| (name, Some(column)));
        let id = tables.find(name).ok_or_else(|| {
            let words = unit.iter().flat_map(|(_, figure)| figure.words()).map(String::as_str);
            Problem::unknown(
                "word, figure or table",
                name,
                words.chain(figures.names()).chain(tables.names()),
            )
        })?;
        let table = &tables[id];
        let columns = table.columns.iter().map(|column| &column.name);
        match column {
            Some(name) => Ok(Operand::Table(
                id,
                Some(column_named(table, name).ok_or_else(|| Problem::unknown("column", name, columns))?),
            )),
            None if table.columns.len() > 1 && table.column_figure.or(table.holds).is_none() => {
                let help = format!("such as `{name}.{}`", table.columns[0].name);
                Err(Problem::new(format!("say which column of `{name}` is meant")).help(help))
            }
            None => Ok(Operand::Table(id, None)),
        }
    }

    fn heed_all_words(&mut self, figure: Id<Figure>) {
        self.heed(figure, None);
        (0..self.rules.figures[figure].words().len())
            .for_each(|word| self.heed(figure, Some(Num::whole(word as i64))));
    }
}

fn is_negative_factor(term: &(Operation, Operand)) -> bool {
    matches!(term, (Operation::Multiply | Operation::Divide, Operand::Value(factor)) if *factor < Num::ZERO)
}
