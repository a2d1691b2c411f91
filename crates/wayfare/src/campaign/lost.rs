//! Getting lost. The rules say when, and by how much the party veers; here it really does, while it goes on
//! believing in the steps that it meant to take.

use itertools::Itertools;

use super::Kind;
use super::compass::{bearing, turn};
use super::happening::Told;
use super::run::Run;
use super::state::{Heading, cell};
use crate::journey::Roll;
use crate::map::CellId;
use crate::pace::{Assessment, Situation};
use crate::planner::Planner;
use crate::route::{Mode, Step};
use crate::rules::{Condition, Id, Purpose, Rules};
use crate::units::{Num, Time};
use crate::{Error, Result};

/// One side of a hex: the least veer that shows on a map.
const LEAST_VEER: i32 = 60;
/// The longest step that a party lost in its second half may finish at full speed, to stray on the next.
const SHORT_STEP_MILES: f64 = 12.0;

/// The states that a party shares on failing to find its way: being lost, and any that a game adds for as long as the
/// party does not know. Their levels count together, and only at the very worst is the party unaware.
pub(super) fn lost_states(rules: &Rules) -> impl Iterator<Item = Id<Condition>> {
    let checks = rules.checks.iter().filter(|(_, check)| check.purpose == Purpose::Navigation);
    checks
        .flat_map(|(_, check)| check.inflicts.iter().copied())
        .filter(|&id| rules.conditions[id].party)
        .unique()
}

impl<'a> Run<'a> {
    pub(super) fn lost_level(&self) -> u8 {
        let conditions = self.sim.progress.conditions.iter();
        conditions.filter(|it| self.lost_states().contains(&it.state)).map(|it| it.level).sum()
    }

    /// Whether a party at this level knows that it is lost.
    pub(super) fn is_aware(&self, level: u8) -> bool {
        let rules = self.sim.expedition.rules();
        let worst = |state| rules.conditions[state].worst(rules);
        let is_secret = self.lost_states().any(|state| rules.conditions[state].secret);
        level > 0 && (!is_secret || level < self.lost_states().map(worst).sum())
    }

    /// Acts on any change that the rules have made to the party's being lost.
    pub(super) fn notice_being_lost(&mut self) {
        match self.lost_level() {
            level if level == self.lost || self.sim.chance.lacking.is_some() => {}
            0 => self.find_bearings(),
            level => {
                self.lost = level;
                if self.is_aware(level) {
                    self.tell_event(Kind::Lost, "The party realises that it is lost.".to_owned(), Told::All);
                } else {
                    self.tell(Kind::Lost, "The party is lost, and does not know it.", Told::Nothing);
                }
            }
        }
    }

    pub(super) fn is_lost(&self) -> bool {
        self.lost > 0 || self.state.belief.is_some()
    }

    /// A night may end the rules' state, but it tells a party that has strayed nothing: the day's first check does.
    pub(super) fn wake_up_astray(&mut self) {
        if self.state.belief.is_some() && self.lost_level() == 0 {
            self.lost = 0;
        }
        self.notice_being_lost();
    }

    /// Whether the party has strayed, and will find that out on setting off unless it fails a check at once.
    pub(super) fn is_about_to_know(&self) -> bool {
        self.lost == 0 && self.state.belief.is_some()
    }

    /// The party learns where it truly is.
    pub(super) fn find_bearings(&mut self) {
        let [place, believed] = self.whereabouts();
        let was = std::mem::take(&mut self.lost);
        self.shift_lost(i8::MIN);
        if self.state.drop_belief() {
            if let Some(Heading::Along { from, .. }) = &mut self.state.heading {
                from.clone_from(&self.state.cell);
            }
            let text = if place == believed {
                format!("The party finds its bearings again {place}.")
            } else {
                format!("The party finds that it has strayed: it is {place}, not {believed}.")
            };
            self.tell_event(Kind::Lost, text, Told::All);
        } else if was > 0 {
            let players = if self.is_aware(was) { Told::All } else { Told::Nothing };
            self.tell(Kind::Lost, "The party is back on course.", players);
        }
    }

    pub(super) fn set_lost(&mut self, lost: bool) -> Result<String> {
        if self.lost_states().next().is_none() {
            return Err(Error::impossible("these rules have no way of getting lost"));
        } else if lost == self.is_lost() {
            return Err(Error::impossible(if lost {
                "the party is lost already"
            } else {
                "the party is not lost"
            }));
        }
        if lost {
            self.shift_lost(i8::MAX);
            self.notice_being_lost();
        } else {
            self.find_bearings();
        }
        Ok(if lost { "getting lost" } else { "finding the way" }.to_owned())
    }

    /// Whether this is the day's check against getting lost, falling due when the game master has seen to that.
    pub(super) fn is_forestalled(&self, roll: &Roll) -> bool {
        let check = &self.sim.expedition.rules().checks[roll.check];
        self.lost > 0 && roll.number == 1 && self.lost_states().any(|state| check.inflicts.contains(&state))
    }

    /// Whether being lost is paid for by going astray on the map. Otherwise it costs time, as the rules say.
    pub(super) fn pays_by_straying(&self, step: &Step, next: Option<&Step>) -> bool {
        let is_in_the_wild = |step: &Step| step.mode == Mode::Own && step.line.is_none();
        let ends_being_lost = || self.goal() == Some(&self.map.label(step.to)) || self.has_landmark(step.to);
        let strays_soon = step.mode == Mode::Own
            && self.state.share() > 0.5
            && step.length().miles() <= SHORT_STEP_MILES
            && !self.is_on_a_list()
            && !ends_being_lost()
            && next.is_none_or(is_in_the_wild);
        self.state.belief.is_some() || strays_soon
    }

    /// Whether a party that comes to the cell knows where it is.
    pub(super) fn has_landmark(&self, cell: CellId) -> bool {
        self.map.named_places().any(|place| place.cell == cell && !place.secret)
    }

    /// Sends a lost party off the step that it intends, unless it is already in that step's far cell. Says whether
    /// it has a step to take: a party that has strayed may find none, and so learns that it has.
    pub(super) fn stray_from(&mut self, planner: &Planner, intended: Option<&Step>) -> Result<bool> {
        let is_settled = match self.state.belief {
            Some(_) => self.state.passage.as_ref().is_some_and(|passage| passage.meant.is_some()),
            None => self.lost == 0 || self.state.share() > 0.5,
        };
        if is_settled {
            return Ok(true);
        }
        let veered = intended.map(|intended| self.veered(planner, intended)).transpose()?.flatten();
        if let Some(step) = veered {
            self.state.stray(self.map.label(step.to));
        }
        Ok(veered.is_some() || self.state.belief.is_none())
    }

    fn veered(&self, planner: &Planner, intended: &Step) -> Result<Option<Step>> {
        let expedition = self.sim.expedition;
        let words = planner.legs().words(intended).over(expedition.rules(), &expedition.words);
        let mut situation = Situation { words, ..self.sim.progress.situation.clone() };
        if let Some(state) = self.lost_states().next() {
            let level = expedition.rules().conditions[state].level;
            (0..=expedition.roster.members.len()).for_each(|who| situation.mark(who, level, 1));
        }
        let gait = Assessment::new(&expedition.roster, &situation, false).gait();
        if gait.headway == Num::ONE || intended.mode != Mode::Own {
            return Ok(None);
        }
        let (from, course) =
            (cell(self.map, &self.state.cell)?, bearing(self.map, intended.from, intended.to));
        let off_by = |step: &Step| turn(course, bearing(self.map, from, step.to));
        // Cells of no fixed shape lie at any angle, so each stands for half a hex's side either way.
        let widest = (gait.veer.round().clamp(0, 180) as i32).max(LEAST_VEER) + LEAST_VEER / 2 - 1;
        let steps = planner.router.steps_from(from, Mode::Own).filter(|step| {
            // Nobody swims a river by mistake.
            let is_plain = step.line.is_none() && (step.crossing.is_none() || intended.crossing.is_some());
            is_plain && (LEAST_VEER / 2..=widest).contains(&off_by(step).abs())
        });
        // The party bears to one side all day.
        let today = self.sim.chance.seeded.draw(self.today().into()).with_name("veer");
        let choices = steps.max_set_by_key(|step| (off_by(step) > 0) == (today.below(2) == 0));
        Ok(choices.get(today.with_name(&self.state.cell).below(choices.len() as u64) as usize).copied())
    }

    fn lost_states(&self) -> impl Iterator<Item = Id<Condition>> + use<'a> {
        lost_states(self.sim.expedition.rules())
    }

    pub(super) fn shift_lost(&mut self, levels: i8) {
        self.lost_states().for_each(|state| self.sim.shift(0, state, levels, Time::ZERO));
        self.narrate();
    }
}
