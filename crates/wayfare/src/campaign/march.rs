//! Moving from cell to cell, and staying put.

use super::happening::Told;
use super::run::Run;
use super::state::{Heading, Passage, Spot, cell};
use super::{Kind, Means};
use crate::Result;
use crate::journey::{Leg, Refill, Stretch};
use crate::planner::Planner;
use crate::route::{self, Mode, Route, Step, Way};
use crate::units::{Distance, Time};

impl Run<'_> {
    /// Travels until `horizon`, which is today, or until the way must be planned again. Says whether there is
    /// farther to go.
    pub(super) fn march(&mut self, horizon: Time) -> Result<bool> {
        self.land_if_ordered();
        let marched = self.with_planner(|run, planner| run.follow(planner, horizon));
        if self.state.passage.as_ref().is_some_and(|passage| passage.done == Distance::ZERO) {
            self.state.drop_passage();
        }
        marched
    }

    /// Waits until `horizon`, which is today.
    pub(super) fn stay(&mut self, horizon: Time) -> Result<bool> {
        let here = cell(self.map, self.state.here())?;
        let mode = if self.is_water(here) { self.state.mode } else { Mode::Own };
        let half = route::HalfStep {
            length: Distance::ZERO,
            terrain: self.map.ground[here.index()],
            way: Way::Trackless,
        };
        let on_the_spot =
            Step { from: here, to: here, mode, halves: [half; 2], line: None, crossing: None, opens: None };
        let mut left = Stretch::Wait(horizon - self.sim.progress.now);
        let leg = self.with_planner(|_, planner| {
            let mut legs = planner.legs();
            Ok(Leg { refill: legs.refill(here), ..Leg::new(legs.words(&on_the_spot).clone(), left) })
        })?;
        while !left.is_done() && !self.sim.progress.has_reached(horizon) && !self.must_stop() {
            self.sim.advance(&leg, &mut left, horizon)?;
            self.narrate();
            self.notice_being_lost();
        }
        Ok(true)
    }

    fn follow(&mut self, planner: &mut Planner, horizon: Time) -> Result<bool> {
        let mut steps = self.steer(planner)?;
        let by_water = |mode| mode != Mode::Own;
        let afloat =
            steps.iter().all(|step| by_water(step.mode)) && (!steps.is_empty() || by_water(self.state.mode));
        self.sim.afloat_throughout = afloat && self.state.orders.hours.is_some();
        loop {
            if self.state.passage.is_none() {
                let intended = match (steps.pop_front(), &self.state.heading) {
                    (Some(step), _) => step,
                    (_, Some(Heading::Along { direction, from })) => {
                        self.step_along(planner, *direction, cell(self.map, from)?)?
                    }
                    _ => return Ok(!self.arrive()),
                };
                if self.sim.progress.has_reached(horizon) || self.must_stop() {
                    return Ok(true);
                }
                if let Some(opens) = intended.opens.map(|opens| self.sim.progress.this_morning() + opens)
                    && !self.sim.progress.has_reached(opens)
                {
                    return self.stay(horizon.min(opens));
                }
                self.begin(&intended);
            }
            let (was_on_course, began) = (self.state.belief.is_none(), self.sim.progress.now);
            let Some(step) = self.step_under_way(planner)? else { return Ok(true) };
            let first_stride = began + Time::SECOND;
            let until = if self.is_about_to_know() { horizon.min(first_stride) } else { horizon };
            self.sim.strays = self.pays_by_straying(&step, steps.front());
            let is_done = self.walk(planner, &step, until)?;
            self.narrate();
            // A party that finds its way before it has taken a stride never left it.
            if was_on_course && self.sim.progress.now == began && self.lost_level() == 0 {
                self.state.unstray();
            }
            let had_strayed = self.state.belief.is_some();
            if is_done {
                self.enter(&step);
            }
            self.notice_being_lost();
            if self.is_about_to_know() && self.sim.chance.lacking.is_none() {
                self.find_bearings();
            }
            let plan_is_stale = had_strayed && self.state.belief.is_none();
            if plan_is_stale && self.goal() == Some(&self.state.cell) && is_done {
                return Ok(!self.arrive());
            }
            if plan_is_stale || !is_done && (self.sim.progress.has_reached(horizon) || self.must_stop()) {
                return Ok(true);
            }
        }
    }

    /// Starts on the step that the party means to take.
    fn begin(&mut self, intended: &Step) {
        if intended.mode != self.state.mode && self.state.belief.is_none() {
            let does = match intended.mode {
                Mode::Own => "goes ashore",
                Mode::Boat => "takes to its boats",
                Mode::HiredBoat | Mode::HiredShip => "takes passage",
            };
            self.tell_where(Kind::Orders, |here| format!("The party {does} {here}."));
            self.state.mode = intended.mode;
        }
        let (toward, length) = (self.map.label(intended.to), intended.length());
        self.state.passage = Some(Passage { toward, length, ..Passage::default() });
    }

    /// The step that the party is truly on. None if it has had to think again.
    fn step_under_way(&mut self, planner: &Planner) -> Result<Option<Step>> {
        let intended = self.step_at(planner, self.state.believed())?;
        let has_a_step = self.stray_from(planner, intended.as_ref())?;
        let step = if has_a_step { self.step_at(planner, self.state.spot())? } else { None };
        let share = self.state.share();
        match (&step, &mut self.state.passage) {
            (Some(step), Some(passage)) if passage.length != step.length() => {
                passage.length = step.length();
                passage.done = Distance::from_miles_f64(step.length().miles() * share);
            }
            (Some(_), _) => {}
            (None, _) => {
                self.state.drop_passage();
                self.find_bearings();
            }
        }
        Ok(step)
    }

    /// The step that a spot is on, if it is on one that the party can take.
    pub(super) fn step_at(&self, planner: &Planner, spot: Spot) -> Result<Option<Step>> {
        let Some(toward) = spot.toward else { return Ok(None) };
        Ok(planner.router.step_between(cell(self.map, spot.cell)?, cell(self.map, toward)?, self.state.mode))
    }

    /// Works at a step until it is done, which it says, or something interrupts.
    fn walk(&mut self, planner: &Planner, step: &Step, horizon: Time) -> Result<bool> {
        let route = Route { start: step.from, steps: vec![*step], stops: vec![1] };
        let mut behind = self.state.passage.clone().unwrap_or_default();
        for leg in planner.legs().along(&route, &[self.stop(step.to, Time::ZERO)])? {
            let mut left = match leg.stretch {
                Stretch::Crossing(whole) => Stretch::Crossing(whole - behind.crossed.min(whole)),
                stretch => {
                    let done = behind.done.min(stretch.distance());
                    behind.done -= done;
                    Stretch::Distance(stretch.distance() - done)
                }
            };
            let (before, stores) = (left, self.sim.progress.situation.stores.clone());
            let advanced = self.sim.advance(&leg, &mut left, horizon);
            match (&mut self.state.passage, left) {
                (Some(passage), Stretch::Crossing(left)) => passage.crossed = Distance::MILE - left,
                (Some(passage), _) => passage.done += before.distance() - left.distance(),
                (None, _) => {}
            }
            advanced?;
            if !left.is_done() {
                return Ok(false);
            }
            if matches!(left, Stretch::Crossing(_)) && !before.is_done() {
                self.tell_crossing(leg.name.as_deref().unwrap_or_default());
            } else if leg.refill == Refill::Everything && stores != self.sim.progress.situation.stores {
                self.tell(Kind::Supplies, "The party refills its supplies.", Told::All);
            }
        }
        Ok(true)
    }

    fn tell_crossing(&mut self, river: &str) {
        let would_tell = self.state.belief.is_some() || self.state.orders.secrets;
        let players =
            if would_tell { Told::Only("The party crosses a river.".to_owned()) } else { Told::All };
        self.tell(Kind::Place, format!("The party crosses {river}."), players);
    }

    /// Finishes a step.
    fn enter(&mut self, step: &Step) {
        let label = self.map.label(step.to);
        if self.brings_boats() {
            self.state.boats = Some(label.clone());
        }
        self.state.finish_passage();
        self.entered.push(label.clone());
        if self.has_landmark(step.to) {
            self.find_bearings();
            if self.goal() != Some(&label) {
                self.tell_event(
                    Kind::Place,
                    format!("The party reaches {}.", self.map.name_of(step.to)),
                    Told::All,
                );
            }
        }
        for place in self.map.named_places().filter(|place| place.cell == step.to && place.secret) {
            self.tell_event(Kind::Place, format!("Hidden at {label}: {}.", place.name), Told::Nothing);
        }
    }

    /// The party believes itself at its goal. Says whether it is.
    fn arrive(&mut self) -> bool {
        self.find_bearings();
        let here = &self.state.cell;
        let reached =
            self.state.heading.take_if(|heading| matches!(heading, Heading::To { cell, .. } if cell == here));
        if let Some(Heading::To { name, open_name, .. }) = reached {
            let [text, open] = [name, open_name].map(|name| format!("The party arrives at {name}."));
            self.tell_event(Kind::Place, text, Told::Only(open));
        }
        self.state.heading.is_none()
    }

    /// Leaves the boats on the nearest bank, if they are no longer to be used.
    fn land_if_ordered(&mut self) {
        let here = self.state.here().to_owned();
        let ends = [Some(self.state.spot().cell), self.state.spot().toward];
        let has_bank =
            ends.into_iter().flatten().all(|end| cell(self.map, end).is_ok_and(|end| !self.is_water(end)));
        let unwanted = self.state.orders.means == Means::Foot || self.state.boats.is_none();
        if self.state.mode == Mode::Boat && unwanted && has_bank {
            self.state.mode = Mode::Own;
            self.state.boats = self.state.boats.take().and(Some(here));
            self.tell_where(Kind::Orders, |here| format!("The party goes ashore {here}."));
        }
    }
}
