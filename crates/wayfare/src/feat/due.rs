//! One roll with one traveller's numbers filled in.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use crate::Problem;
use crate::dice::Dice;
use crate::rules::{Outcome, Roll, RollFigures, Sheet, Throw, Working};
use crate::units::Num;

/// A roll that a feat calls for.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Due {
    pub says: String,
    /// The point at which it falls due, with its unit.
    pub at: Option<String>,
    /// `12 or less on d20`, or only the dice. None where the outcome is certain.
    pub needs: Option<String>,
    /// Whether the dice have a target.
    pub aimed: bool,
    /// Of passing, once any repeats are made.
    pub chance: Num,
    /// Of one throw.
    pub outcomes: Vec<Odds>,
}

/// The chance of one outcome of a roll.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Odds {
    pub grade: Option<String>,
    pub outcome: String,
    pub chance: Num,
}

/// A roll whose dice are in hand.
pub(super) struct Ready<'r> {
    pub roll: &'r Roll,
    pub sheet: Sheet<'r>,
    pub dice: Option<Dice>,
    throw: Option<Throw>,
    known: RollFigures,
}

/// What one total comes to.
pub(super) struct Verdict<'r> {
    pub sheet: Sheet<'r>,
    pub grade: Option<String>,
    pub outcome: Option<&'r Outcome>,
    /// None if the roll is to be made again.
    pub passes: Option<bool>,
}

impl<'r> Ready<'r> {
    /// None if the roll's tests do not hold, or its dice or target have no value for this traveller.
    pub fn new(
        roll: &'r Roll,
        mut sheet: Sheet<'r>,
        known: RollFigures,
        working: &mut Working<'r>,
    ) -> Result<Option<Self>, Problem> {
        if !roll.when.holds(&sheet) {
            return Ok(None);
        }
        [known.rolled, known.margin, known.grade].into_iter().for_each(|figure| sheet.set(figure, None));
        sheet.work(&roll.steps, |step, sheet, result| working.record(step, sheet, result));
        let dice = match roll.dice.as_ref().map(|dice| dice.fill(&sheet)) {
            Some(None) => return Ok(None),
            text => text.flatten().map(|text| text.parse()).transpose()?,
        };
        let bonus = roll.bonus.and_then(|bonus| sheet.value(bonus)).unwrap_or_default();
        let throw = |(dice, (aim, target))| Some(Throw::new(dice, aim, sheet.value(target)? - bonus));
        Ok(match dice.zip(roll.target).map(throw) {
            Some(None) => None,
            throw => Some(Self { roll, sheet, dice, throw: throw.flatten(), known }),
        })
    }

    pub fn needs(&self) -> Option<String> {
        self.throw.map(|throw| throw.to_string()).or(self.dice.map(|dice| dice.to_string()))
    }

    pub fn verdict(&self, total: Option<i64>) -> Verdict<'r> {
        let mut sheet = self.sheet.clone();
        let margin = self.throw.zip(total).map(|(throw, total)| throw.margin(total));
        sheet.set(self.known.rolled, total.map(Num::whole));
        sheet.set(self.known.margin, margin.map(Num::whole));
        sheet.work(&self.roll.after, |_, _, _| {});
        let outcome = self.roll.outcomes.iter().find(|outcome| outcome.when.holds(&sheet));
        let fails =
            outcome.and_then(|outcome| outcome.fails).unwrap_or(margin.is_some_and(|margin| margin < 0));
        let passes = (!outcome.is_some_and(|outcome| outcome.again)).then_some(!fails);
        Verdict { grade: sheet.show(self.known.grade), sheet, outcome, passes }
    }

    /// The odds, from the verdict on every total that the dice can show.
    pub fn due(&self, at: Option<String>) -> Due {
        let totals = match self.dice {
            Some(dice) => {
                dice.distribution().into_iter().map(|(total, ways)| (Some(total), ways)).collect_vec()
            }
            None => vec![(None, 1)],
        };
        let all: i64 = totals.iter().map(|(_, ways)| ways).sum();
        let (mut passing, mut settled, mut outcomes) = (0, 0, Vec::<Odds>::new());
        for (total, ways) in totals {
            let verdict = self.verdict(total);
            passing += ways * i64::from(verdict.passes == Some(true));
            settled += ways * i64::from(verdict.passes.is_some());
            let (outcome, grade, chance) = (verdict.name().to_owned(), verdict.grade, Num::ratio(ways, all));
            match outcomes.iter_mut().find(|odds| odds.outcome == outcome && odds.grade == grade) {
                Some(odds) => odds.chance = odds.chance + chance,
                None => outcomes.push(Odds { grade, outcome, chance }),
            }
        }
        let says = self.roll.credit.says.clone();
        Due {
            says,
            at,
            needs: self.needs(),
            aimed: self.throw.is_some(),
            chance: Num::ratio(passing, settled),
            outcomes,
        }
    }
}

impl Verdict<'_> {
    fn name(&self) -> &str {
        match (self.outcome, self.passes) {
            (Some(outcome), _) => &outcome.name,
            (None, Some(false)) => "fails",
            (None, _) => "succeeds",
        }
    }

    pub fn says(&self) -> String {
        let filled = self.outcome.and_then(|outcome| outcome.says.fill(&self.sheet));
        filled.unwrap_or_else(|| self.name().to_owned())
    }
}
