//! One traveller's try at a feat.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::Serialize;

use super::due::{Due, Ready};
use super::thrower::{Thrower, Thrown};
use crate::Problem;
use crate::pace::Assessment;
use crate::party::Roster;
use crate::rules::{Feat, Feats, Figure, Id, Line, Operand, Roll, Sheet, Unit, Working};
use crate::units::Num;

/// The most rolls that a feat may call for from one traveller.
const MOST_ROLLS: usize = 2000;
/// The most totals whose outcomes are worked out for one answer.
const MOST_TOTALS: i64 = 1_000_000;

/// One member's try at a feat.
#[derive(Debug, Clone, Default, PartialEq, Serialize, JsonSchema)]
pub struct Effort {
    pub name: String,
    /// Why they cannot try, to follow their name.
    pub cannot: Option<String>,
    /// Feet a round or combat turn.
    pub feet_per_turn: Option<Num>,
    /// The speed, and whatever else the feat works out.
    pub facts: Vec<Fact>,
    pub rolls: Vec<Due>,
    pub checks_at_feet: Vec<Num>,
    /// Of passing every roll.
    pub chance: Num,
    pub steps: Vec<Line>,
    /// What the dice did, if they were thrown.
    pub thrown: Vec<Thrown>,
    pub succeeds: Option<bool>,
}

/// A figure that a feat works out, with its unit.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Fact {
    pub label: String,
    pub value: String,
}

/// A roll, and its point if it has one.
type Appointment = (Option<Num>, Id<Roll>);

/// A party at a feat.
pub(crate) struct Trial<'a> {
    pub feats: &'a Feats,
    pub feat: &'a Feat,
    pub roster: &'a Roster,
    pub assessment: &'a Assessment<'a>,
    pub thrower: Option<Thrower<'a>>,
    /// The remarks that the feat's steps have made.
    pub notes: Vec<&'a str>,
    /// How many totals have been worked out so far.
    pub totals: i64,
}

impl<'a> Trial<'a> {
    pub fn effort(&mut self, who: usize) -> Result<Effort, Problem> {
        let (feat, mut working) = (self.feat, Working::default());
        let mut sheet = self.assessment.sheet(who).clone();
        let carrier = self.roster.members.get(who).and_then(|member| member.rides);
        let role = carrier.and_then(|carrier| self.assessment.sheet(carrier).get(sheet.rules().known.role));
        sheet.set(self.feats.known.carrier, role);
        let forbidden = sheet.work(&feat.steps, |step, sheet, result| working.record(step, sheet, result));
        let mut effort = Effort { name: self.assessment.name(who).to_owned(), ..Effort::default() };
        if let Some(step) = forbidden {
            return Ok(Effort { cannot: step.forbid.clone(), ..effort });
        }
        let mut wanted = feat.speed.iter().chain(&feat.shows).copied().collect_vec();
        effort.feet_per_turn = feat.speed.and_then(|speed| sheet.get(speed));
        effort.facts = wanted.iter().filter_map(|figure| fact(&sheet, *figure)).collect();

        let (mut explained, mut roll_lines, mut rolls) = (FxHashSet::default(), Vec::new(), Vec::new());
        for (point, id) in self.schedule(&sheet)? {
            let (is_first, mut sheet) = (!explained.contains(&id), sheet.clone());
            sheet.set(self.feats.known.point, point);
            let working = if is_first { &mut working } else { &mut Working::default() };
            let Some(ready) = Ready::new(&self.feats.rolls[id], sheet, self.feats.known, working)? else {
                continue;
            };
            self.count(&ready)?;
            let along = feat.along.map(|along| &self.roster.rules.figures[along]).zip(point);
            let feet = along.filter(|(along, _)| along.unit == Unit::Feet).map(|(_, point)| point);
            effort.checks_at_feet.extend(feet);
            effort.rolls.push(ready.due(along.map(|(along, point)| along.show(point))));
            roll_lines.extend(explained.insert(id).then(|| roll_line(&ready, &mut wanted)));
            rolls.push(ready);
        }
        effort.chance = effort.rolls.iter().fold(Num::ONE, |all, roll| all * roll.chance);

        let (own_lines, given) = working.behind(wanted);
        effort.steps = [self.assessment.lines_behind(who, given), own_lines, roll_lines].concat();
        self.notes.append(&mut working.notes);
        if let Some(thrower) = &mut self.thrower {
            thrower.throw(self.feats, &rolls, &mut effort)?;
        }
        Ok(effort)
    }

    /// The rolls that fall due, in order.
    fn schedule(&self, sheet: &Sheet) -> Result<Vec<Appointment>, Problem> {
        let mut due = Vec::new();
        for occasion in self.feat.schedule.iter().filter(|occasion| occasion.when.holds(sheet)) {
            let first = occasion.at.map(|at| sheet.value(at));
            match (first, occasion.series.map(|(gap, last)| sheet.value(gap).zip(sheet.value(last)))) {
                (None, _) => due.push((None, occasion.roll)),
                (Some(Some(point)), None) => due.push((Some(point), occasion.roll)),
                (Some(first), Some(Some((gap, last)))) => {
                    let points = std::iter::successors(first, |point| Some(*point + gap));
                    let points = points.take_while(|point| *point <= last).take(MOST_ROLLS + 1);
                    due.extend(points.map(|point| (Some(point), occasion.roll)));
                }
                // As with a step, one that needs something that has no value is passed over.
                _ => {}
            }
            if due.len() > MOST_ROLLS {
                let problem =
                    Problem::new(format!("that is past the limit of {MOST_ROLLS} rolls for one feat"));
                return Err(problem.help("take it in stages"));
            }
        }
        Ok(due.into_iter().unique().sorted_by_key(|(point, _)| *point).collect())
    }

    fn count(&mut self, ready: &Ready) -> Result<(), Problem> {
        self.totals += ready.dice.map_or(1, |dice| dice.max() - dice.min() + 1);
        if self.totals > MOST_TOTALS {
            let problem =
                Problem::new(format!("that is past the limit of {MOST_TOTALS} totals to give odds for"));
            return Err(problem.help("take it in stages, or a few members at a time"));
        }
        Ok(())
    }
}

fn fact(sheet: &Sheet, figure: Id<Figure>) -> Option<Fact> {
    let figures = &sheet.rules().figures;
    let label = figures[figure].about.clone().unwrap_or_else(|| figures.name(figure).replace('-', " "));
    Some(Fact { label, value: sheet.show(figure)? })
}

/// The roll's own line of arithmetic. The figures that it reads are added to `wanted`.
fn roll_line(ready: &Ready, wanted: &mut Vec<Id<Figure>>) -> Line {
    let Ready { roll, sheet, .. } = ready;
    let mut line = Line::citing(sheet.rules(), &roll.credit);
    let dice = roll.dice.iter().flat_map(|dice| dice.reads()).map(Operand::Figure);
    let after = roll.after.iter().flat_map(|step| &step.operations).map(|(_, operand)| *operand);
    let operands =
        roll.target.map(|(_, target)| target).into_iter().chain(roll.bonus).chain(dice).chain(after);
    wanted.extend(operands.flat_map(|operand| line.cite(sheet, operand)));
    Line { result: ready.needs().unwrap_or_else(|| "certain".to_owned()), ..line }
}
