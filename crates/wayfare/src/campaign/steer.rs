//! Choosing the way. The party steers from where it believes that it is.

use std::collections::VecDeque;

use super::compass::{bearing, turn};
use super::happening::Told;
use super::run::Run;
use super::state::{Heading, Spot, cell};
use super::{Direction, Go, Kind, Means};
use crate::journey::Dated;
use crate::map::{CellId, Terrain};
use crate::planner::{Planner, Stop, Ways};
use crate::route::{Mode, Step, Way};
use crate::rules::Role;
use crate::units::Time;
use crate::{Error, Problem, Result};

/// The most that a step may turn from a direction and still serve it. Hexes have only six.
const WIDEST_TURN: i32 = 50;

impl Run<'_> {
    pub(super) fn set_heading(&mut self, go: &Go) -> Result<Heading> {
        let heading = match (&go.to, go.direction, self.state.heading.clone()) {
            (Some(_), Some(_), _) => return Err(Problem::new("give a place or a direction, not both").into()),
            (Some(to), ..) => {
                let (goal, name) = self.map.locate(to)?;
                let is_open = self
                    .map
                    .named_places()
                    .any(|place| place.cell == goal && place.name == name && !place.secret);
                let open_name = if is_open { name.clone() } else { self.map.name_of(goal) };
                Heading::To { cell: self.map.label(goal), name, open_name }
            }
            (_, Some(new), Some(held @ Heading::Along { direction, .. })) if new == direction => held,
            (_, Some(direction), _) => {
                Heading::Along { direction, from: self.state.believed().cell.to_owned() }
            }
            (.., held) => {
                held.ok_or(Problem::new("the party has no heading: give it a place or a direction"))?
            }
        };
        if let Heading::To { cell, name, .. } = &heading
            && self.state.belief.is_none()
            && self.state.passage.is_none()
            && *cell == self.state.cell
        {
            return Err(Error::impossible(format!("the party is at {name} already")));
        }
        if self.state.heading.replace(heading.clone()).as_ref() != Some(&heading) {
            let [text, open] = heading.phrases().map(|phrase| format!("The party heads {phrase}."));
            self.tell(Kind::Orders, &text, if text == open { Told::All } else { Told::Only(open) });
        }
        Ok(heading)
    }

    /// Has `work` use a planner for the party as it is, whose moments count from this morning.
    pub(super) fn with_planner<T>(
        &mut self,
        work: impl FnOnce(&mut Self, &mut Planner) -> Result<T>,
    ) -> Result<T> {
        let (mut expedition, progress) = (self.sim.expedition.clone(), &self.sim.progress);
        expedition.late = progress.now - progress.this_morning();
        expedition.dated =
            expedition.dated.map(|dated| Dated { start: dated.start.plus(progress.day.into()), ..dated });
        expedition
            .roster
            .supplies
            .iter_mut()
            .zip(&progress.situation.stores)
            .for_each(|(it, left)| it.amount = *left);
        let orders = &self.state.orders;
        let ashore = ["road", "trail", "trackless"].map(str::to_owned);
        let ashore = ashore.into_iter().filter(|_| self.must_stay_afloat());
        let avoid = orders.avoid.iter().cloned().chain(ashore).collect();
        let ways = Ways { avoid, hire: orders.hire, secrets: orders.secrets, shortest: false };
        let labels = [self.state.believed().cell].into_iter().chain(self.goal());
        let stops =
            labels.map(|label| Ok(self.stop(cell(self.map, label)?, Time::ZERO))).collect::<Result<_>>()?;
        work(self, &mut Planner::new(&expedition, self.map, &ways, stops)?)
    }

    pub(super) fn stop(&self, cell: CellId, wait: Time) -> Stop {
        Stop { cell, name: self.map.name_of(cell), wait }
    }

    pub(super) fn goal(&self) -> Option<&str> {
        match &self.state.heading {
            Some(Heading::To { cell, .. }) => Some(cell),
            _ => None,
        }
    }

    pub(super) fn is_water(&self, cell: CellId) -> bool {
        self.map.terrain(cell).is_some_and(Terrain::is_water)
    }

    pub(super) fn has_boats_at_hand(&self) -> bool {
        self.brings_boats()
            || self.state.passage.is_none() && self.state.boats.as_ref() == Some(&self.state.cell)
    }

    /// Whether the boats go where the party does: it is in them, or has them on its backs or its wagons.
    pub(super) fn brings_boats(&self) -> bool {
        let expedition = self.sim.expedition;
        let portage =
            expedition.rules().figures.find("portage").is_some_and(|figure| expedition.words.is(figure));
        let mut boats = expedition.roster.members.iter().filter(|member| member.role == Role::Boat);
        self.state.boats.is_some()
            && (self.state.mode == Mode::Boat || portage || boats.all(|boat| boat.rides.is_some()))
    }

    /// Turns back from the step under way if that is better, and gives the steps to take after it.
    pub(super) fn steer(&mut self, planner: &mut Planner) -> Result<VecDeque<Step>> {
        let spot = self.state.believed();
        let (from, toward) =
            (cell(self.map, spot.cell)?, spot.toward.map(|to| cell(self.map, to)).transpose()?);
        let goal = match (&self.state.heading, toward) {
            (Some(Heading::To { cell: goal, .. }), _) => cell(self.map, goal)?,
            (Some(Heading::Along { direction, .. }), Some(toward)) => {
                if turn(direction.bearing(), bearing(self.map, from, toward)).abs() > 90 {
                    self.turn_back(planner)?;
                }
                return Ok(VecDeque::new());
            }
            _ => return Ok(VecDeque::new()),
        };
        let Some(toward) = toward else { return self.steps_between(planner, from, goal) };
        let (onward, back) =
            (self.steps_between(planner, toward, goal), self.steps_between(planner, from, goal));
        let (router, mode, share) = (&planner.router, self.state.mode, self.state.share());
        let hours = |first: Option<Step>, share: f64, then: &Result<VecDeque<Step>>| {
            let then: Time = then.iter().flatten().map(|step| router.moving_time(step)).sum();
            first.map_or(f64::INFINITY, |step| router.moving_time(&step).hours() * share + then.hours())
        };
        let way_back = router.step_between(toward, from, mode).map(|step| Step { crossing: None, ..step });
        let way_back = way_back.filter(|step| back.is_ok() && router.moving_time(step) < Time::NEVER);
        let way_on = router.step_between(from, toward, mode).filter(|_| onward.is_ok());
        let was_right = back
            .as_ref()
            .is_ok_and(|steps| steps.front().is_some_and(|step| (step.to, step.mode) == (toward, mode)));
        if !was_right
            && hours(way_back, share, &back) < hours(way_on, 1.0 - share, &onward)
            && self.turn_back(planner)?
        {
            return back;
        }
        onward
    }

    /// The step that keeps best to the line on which the party set out.
    pub(super) fn step_along(&self, planner: &Planner, direction: Direction, origin: CellId) -> Result<Step> {
        let from = cell(self.map, self.state.believed().cell)?;
        let modes = [(Mode::Own, true), (Mode::Boat, self.has_boats_at_hand() && self.may_use_boats(from))];
        let steps = modes
            .into_iter()
            .filter(|(_, may)| *may)
            .flat_map(|(mode, _)| planner.router.steps_from(from, mode));
        let off_by = |from, to| turn(direction.bearing(), bearing(self.map, from, to)).abs();
        let serving =
            steps.filter(|step| step.halves[0].way != Way::Portal && off_by(from, step.to) <= WIDEST_TURN);
        let best = serving.min_by_key(|step| (off_by(origin, step.to), planner.router.moving_time(step)));
        best.ok_or_else(|| {
            Error::impossible(format!("there is no way {direction} from {}", self.map.name_of(from)))
        })
    }

    fn must_stay_afloat(&self) -> bool {
        self.state.orders.means == Means::Boat && self.has_boats_at_hand()
    }

    fn may_use_boats(&self, at: CellId) -> bool {
        self.state.orders.means != Means::Foot || self.is_water(at)
    }

    fn steps_between(&self, planner: &mut Planner, from: CellId, goal: CellId) -> Result<VecDeque<Step>> {
        let moored = self.state.boats.as_ref().map(|label| cell(self.map, label)).transpose()?;
        let mooring = if self.brings_boats() { Some(from) } else { moored };
        planner.router.moor(mooring.filter(|_| self.may_use_boats(from)));
        if matches!(self.state.mode, Mode::HiredBoat | Mode::HiredShip) {
            planner.router.stay_aboard_at(from);
        }
        let route = planner.route_between(from, goal).map_err(|error| {
            if !self.must_stay_afloat() {
                return error;
            }
            let [from, goal] = [from, goal].map(|cell| self.map.name_of(cell));
            let no_way = Problem::new(format!("the boats cannot get from {from} to {goal}"));
            Error::impossible(no_way.help("change the party's orders, so that it may go on foot"))
        })?;
        Ok(route.steps.into())
    }

    /// Says whether there is a way back.
    fn turn_back(&mut self, planner: &Planner) -> Result<bool> {
        let Spot { cell, toward: Some(toward) } = self.state.spot() else { return Ok(false) };
        let has_way_back = self.step_at(planner, Spot { cell: toward, toward: Some(cell) })?.is_some();
        if has_way_back {
            self.state.turn_back();
        }
        Ok(has_way_back)
    }
}
