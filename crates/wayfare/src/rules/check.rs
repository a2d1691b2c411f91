//! Checks: rolls of the dice, and what comes of them.

use super::throw::FAR;
use super::{Aim, Credit, Effect, Id, Operand, Sheet, Throw};
use crate::dice::Dice;
use crate::units::{Num, Time};

#[derive(Debug, Clone)]
pub struct Check {
    pub credit: Credit,
    pub purpose: Purpose,
    /// None where failure is certain.
    pub dice: Option<Dice>,
    /// None where failure is certain, or where only the bands count.
    pub target: Option<(Aim, Operand)>,
    pub how_many: Option<Operand>,
    pub bonus: Option<Operand>,
    pub harder: Option<Operand>,
    pub worst_of: Option<Operand>,
    pub take: Option<Operand>,
    /// The sides of the one die of damage that failing does.
    pub damage_die: Option<Operand>,
    /// What is said on so many failures running.
    pub in_a_row: Option<(Operand, String)>,
    pub harm: Option<String>,
    pub adds_rest: Option<Operand>,
    pub pass: Vec<Effect>,
    pub fail: Vec<Effect>,
    /// Each with its lowest total, in rising order.
    pub bands: Vec<(i64, Vec<Effect>)>,
    /// It is one roll for the whole party.
    pub shared: bool,
    /// Its result can change what the party does afterwards.
    pub decisive: bool,
    /// It is decisive, or a harm.
    pub counts_in_odds: bool,
}

/// What a check is for. The rule file's `purposes` say what each switch means.
#[derive(Debug, Clone, Default)]
pub struct Purpose {
    pub name: String,
    pub harms: bool,
    pub stops_once: bool,
    pub unplanned: bool,
    pub secret: bool,
    pub game_master: bool,
    pub loses_the_way: bool,
}

/// A check with one traveller's numbers filled in.
#[derive(Debug, Clone, Copy)]
pub struct Attempt {
    pub check: Id<Check>,
    /// None where failure is certain. Where a number is taken in place of the dice, it is a throw of that number.
    pub throw: Option<Throw>,
    /// The throw with its dice, and the number that may be taken in their place.
    choice: Option<(Throw, i32)>,
    /// Added to the total before its band is looked up. The throw's target allows for it already.
    pub bonus: i64,
    pub adds_rest: Time,
    /// The sides of its `damage_die`, and the failures that its `in_a_row` takes. Each is zero for none.
    pub damage_die: u16,
    pub in_a_row: u16,
}

impl Check {
    /// All that can come of it.
    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.pass.iter().chain(&self.fail).chain(self.bands.iter().flat_map(|(_, effects)| effects))
    }

    pub(crate) fn band(&self, total: i64) -> &[Effect] {
        self.bands.iter().rfind(|(lowest, _)| *lowest <= total).map_or(&[], |(_, effects)| effects)
    }

    /// Whether it only picks one of its bands, and so can neither pass nor fail.
    pub fn is_table(&self) -> bool {
        self.dice.is_some() && self.target.is_none()
    }

    /// Whether more depends on the total than passing or failing.
    pub(crate) fn reads_the_total(&self) -> bool {
        !self.bands.is_empty() || self.pass.iter().any(|it| matches!(it, Effect::Feed { per: Some(_), .. }))
    }

    /// Whether passing lifts some condition, and nothing else can come of it.
    pub(crate) fn only_lifts(&self) -> bool {
        let lifts = self.pass.iter().filter(|effect| matches!(effect, Effect::Lift(_))).count();
        !self.purpose.harms && lifts > 0 && lifts == self.effects().count()
    }

    /// Whether failing makes a condition worse.
    pub(crate) fn inflicts(&self) -> bool {
        self.fail.iter().any(|effect| matches!(effect, Effect::Inflict(_)))
    }

    /// How much harder it gets before each roll on the same clock.
    pub(crate) fn escalation(&self, sheet: &Sheet) -> i64 {
        self.harder.and_then(|harder| sheet.value(harder)).map_or(0, |harder| harder.round().clamp(-FAR, FAR))
    }

    /// The dice of the damage that failing does, and whether that doubles with each roll on a clock.
    pub fn damage(&self) -> Option<(Dice, bool)> {
        self.fail.iter().find_map(|effect| match effect {
            Effect::Damage { dice, doubles } => Some((*dice, *doubles)),
            _ => None,
        })
    }

    /// The damage of failing the `number`th roll on a clock, as dice and a multiplier. `die` is the attempt's.
    pub(crate) fn damage_of(&self, number: u32, die: u16) -> Option<(Dice, i64)> {
        const MOST_DOUBLINGS: u32 = 30;
        let (dice, doubles) = match die {
            0 => self.damage()?,
            1 => (Dice::fixed(1), false),
            sides => (Dice::die(sides.into()), false),
        };
        Some((dice, 1 << if doubles { number.saturating_sub(1).min(MOST_DOUBLINGS) } else { 0 }))
    }

    /// What failing the `number`th roll on a clock does, in a few words.
    pub fn harm_of(&self, number: u32, die: u16) -> String {
        let damage = self.damage_of(number, die).map(|(dice, times)| match times {
            1 => dice.to_string(),
            _ if dice.min() == dice.max() => (dice.min() * times).to_string(),
            _ => format!("{dice} × {times}"),
        });
        match (damage, &self.harm) {
            (Some(damage), harm) => format!("{damage} {}", harm.as_deref().unwrap_or("damage")),
            (None, harm) => harm.clone().unwrap_or_else(|| "fails".to_owned()),
        }
    }
}

impl Attempt {
    /// None if the check's target or number of dice has no value for this traveller, who is then spared it.
    pub fn new(id: Id<Check>, sheet: &Sheet) -> Option<Self> {
        const MOST_THROWS: i64 = 5;
        let check = &sheet.rules().checks[id];
        let value =
            |operand: Option<Operand>| operand.and_then(|operand| sheet.value(operand)).unwrap_or_default();
        let count = |operand| value(operand).floor().clamp(0, Dice::MOST_SIDES) as u16;
        let mut attempt = Self {
            check: id,
            throw: None,
            choice: None,
            bonus: value(check.bonus).floor().clamp(-FAR, FAR),
            adds_rest: Time::from_hours(value(check.adds_rest)),
            damage_die: count(check.damage_die),
            in_a_row: count(check.in_a_row.as_ref().map(|(failures, _)| *failures)),
        };
        let Some(dice) = check.dice else { return Some(attempt) };
        let dice = dice.repeated(check.how_many.map_or(Some(Num::ONE), |it| sheet.value(it))?.floor());
        let throw = match check.target {
            Some((aim, target)) => Throw::new(dice, aim, sheet.value(target)? - value(check.bonus)),
            None => Throw::new(dice, Aim::AtLeast, Num::whole(-FAR)),
        };
        let throw = Throw { worst_of: value(check.worst_of).floor().clamp(1, MOST_THROWS) as u8, ..throw };
        let take = check.take.and_then(|take| sheet.value(take));
        attempt.choice = take.map(|take| (throw, take.floor().clamp(dice.min(), dice.max()) as i32));
        attempt.throw = Some(attempt.choice.map_or(throw, |(_, take)| throw.or_take(take)));
        Some(attempt)
    }

    /// The throw once the check has become so many `points` harder.
    pub(crate) fn harder_by(&self, points: i64) -> Option<Throw> {
        match self.choice {
            Some((throw, take)) => Some(throw.harder_by(points).or_take(take)),
            None => self.throw.map(|throw| throw.harder_by(points)),
        }
    }
}
