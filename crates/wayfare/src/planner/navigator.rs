//! The navigator for a map. It cuts each step into legs: a half in each cell, and any river at the end.

use super::ahead::Ahead;
use super::{Direction, Hop, Planner, Position, Site, Stop, Underway, borders};
use crate::Result;
use crate::compass::bearing;
use crate::map::CellId;
use crate::money::Inn;
use crate::route::{Mode, Outset, Route, Step};
use crate::rules::Words;
use crate::sim::{Bookmark, Landmark, Leg, Navigator, Outline, Refill, Stretch, Veer, WayEvent, WeatherSite};
use crate::units::{Distance, Time};

/// Leads a party along a route, or in a direction.
pub struct MapNavigator<'p> {
    pub planner: &'p mut Planner,
    /// Those that its route calls at, the start left out.
    pub stops: &'p [Stop],
    pub at: Position,
    pub(super) ahead: Ahead,
    /// The direction that it holds, if it has no route.
    pub bearing: Option<Bearing>,
    pub(super) at_closure: AtClosure,
    /// The party has boats, and may take to them.
    pub may_use_boats: bool,
    /// The boats go wherever the party does.
    pub brings_boats: bool,
    /// What is left of a wait, at a stop or for a step to open.
    pub(super) wait: Option<Time>,
    /// The leg under way. It is made afresh after any change of position.
    pub(super) leg: Option<(Leg, Part)>,
    left: Stretch,
    /// The way that it set out on, until the party leaves it.
    first_way: (Outset, Ahead),
    pub(super) has_left_its_way: bool,
    /// When the last leg ended.
    pub(super) now: Time,
}

/// A straight line across the map.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Bearing {
    pub direction: Direction,
    pub from: CellId,
}

/// What a party does on finding a step closed that it took to be open.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AtClosure {
    /// It keeps to its route. That is for timing one.
    Wait,
    /// It takes whatever way is now best, which may be to wait.
    Reroute,
}

/// What a leg is a part of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    FirstHalf,
    SecondHalf,
    Crossing,
    /// It has no length, and ends a step or calls at a stop.
    Arrival,
    Wait,
    Stride,
}

/// The numbers that a bookmark has for each hop: one for each part before it is begun, and one after.
const LEGS_A_HOP: usize = 16;

impl<'p> MapNavigator<'p> {
    /// A party that is about to set out on a route through `stops`.
    pub fn along(planner: &'p mut Planner, route: &Route, stops: &'p [Stop], at_closure: AtClosure) -> Self {
        let mut navigator = Self::new(planner, stops, route.outset.into(), route.outset.moment, at_closure);
        navigator.ahead = Ahead::of(route, 0);
        navigator.first_way = (route.outset, navigator.ahead.clone());
        navigator
    }

    /// A party that has no way yet.
    pub fn new(
        planner: &'p mut Planner,
        stops: &'p [Stop],
        at: Position,
        now: Time,
        at_closure: AtClosure,
    ) -> Self {
        Self {
            stops,
            ahead: Ahead::default(),
            bearing: None,
            at_closure,
            may_use_boats: at.boat.is_some(),
            brings_boats: at.boat.is_some() && planner.brings_boats,
            wait: None,
            leg: None,
            left: Stretch::Wait(Time::ZERO),
            first_way: (at.cell.into(), Ahead::default()),
            has_left_its_way: false,
            now,
            at,
            planner,
        }
    }

    /// The hops that come after any step that the party has begun to walk.
    pub fn ahead(&self) -> impl Iterator<Item = Hop> {
        let next = self.at.underway.filter(|_| self.at.begun().is_none());
        next.map(|underway| Hop::Step(underway.step)).into_iter().chain(self.ahead.iter())
    }

    pub fn set_ahead(&mut self, hops: impl IntoIterator<Item = Hop>) {
        (self.ahead, self.leg) = (hops.into_iter().collect(), None);
    }

    /// A wait of this long where the party truly is.
    pub fn resting(&mut self, time: Time) -> Leg {
        let (cell, legs) = (self.at.true_cell(), &mut self.planner.legs);
        let is_afloat = self.planner.terms.map.terrain(cell).is_some_and(|terrain| terrain.is_water());
        let ground = legs.open_ground(cell, Distance::ZERO);
        let words = legs.over(if is_afloat { self.at.mode } else { Mode::Own }, ground).words.clone();
        Leg { refill: self.at_hand(), inn: self.inn(), ..Leg::new(words, Stretch::Wait(time)) }
    }

    /// What can be refilled where the party stands. A town's stores are at its centre.
    pub fn at_hand(&self) -> Refill {
        let refill = self.planner.legs.refill(self.at.true_cell());
        if self.at.astray.is_none() && self.at.begun().is_none() { refill } else { refill.min(Refill::Water) }
    }

    /// The inn where the party stands, if there is one.
    pub fn inn(&self) -> Option<Inn> {
        let is_at_the_centre = self.at.astray.is_none() && self.at.begun().is_none();
        self.planner.legs.inn(self.at.true_cell()).filter(|_| is_at_the_centre)
    }

    /// Starts on the next step, unless one is under way or the party is at a stop.
    pub(super) fn begin_step(&mut self) -> Result<()> {
        match (self.at.underway, self.ahead.first(), self.bearing) {
            (None, Some(Hop::Step(step)), _) => {
                self.ahead.drop_first();
                self.at.underway = Some(Underway::new(step));
            }
            (None, None, Some(bearing)) => self.at.underway = Some(Underway::new(self.step_along(bearing)?)),
            _ => {}
        }
        Ok(())
    }

    fn next_leg(&mut self) -> Result<Option<(Leg, Part)>> {
        if let Some(wait) = self.wait {
            return Ok(Some((self.resting(wait), Part::Wait)));
        }
        self.begin_step()?;
        let Some(underway) = self.at.underway else {
            let Some(Hop::Stop(stop)) = self.ahead.first() else { return Ok(None) };
            let site = self.planner.legs.site(self.stops[stop].cell, &self.stops[stop..]);
            let landmark = Some(Landmark::Place(site));
            return Ok(Some((Leg { landmark, ..self.resting(Time::ZERO) }, Part::Arrival)));
        };
        if let Some(leg) = self.stride_leg(underway) {
            return Ok(Some((leg, Part::Stride)));
        }
        let pace = self.planner.router.stated_pace(&underway.step);
        let borders = || match self.at.astray {
            None => borders::crossed(&self.planner.terms.map, &underway.step),
            Some(_) => Vec::new(),
        };
        let (Underway { step, done, crossed, .. }, legs) = (underway, &mut self.planner.legs);
        let course = Some(bearing(&self.planner.terms.map, step.from, step.to));
        let mut over = |half: usize, distance| Leg {
            course,
            cell: Some([step.from, step.to][half]),
            stretch: Stretch::Distance(distance),
            pace,
            ..legs.over(step.mode, step.halves[half]).clone()
        };
        Ok(Some(if done < step.halves[0].length {
            (Leg { borders: borders(), ..over(0, step.halves[0].length - done) }, Part::FirstHalf)
        } else if done < step.length() {
            (over(1, underway.left()), Part::SecondHalf)
        } else if let Some(river) =
            legs.river(&step).filter(|_| crossed < Distance::MILE && self.at.astray.is_none())
        {
            let stretch = Stretch::Crossing(Distance::MILE - crossed);
            (Leg { stretch, ..legs.crossing(&step, river, self.stops) }, Part::Crossing)
        } else {
            // A portal has no middle at which to cross a border.
            let borders = if step.halves[0].length == Distance::ZERO { borders() } else { Vec::new() };
            (Leg { borders, ..self.arrival_leg(&step) }, Part::Arrival)
        }))
    }

    fn arrival_leg(&self, step: &Step) -> Leg {
        let cell = step.to;
        let (legs, leg) = (&self.planner.legs, Leg::new(<_>::default(), Stretch::Distance(Distance::ZERO)));
        if self.at.astray.is_some() {
            return leg;
        }
        // A stop tells its own name.
        let place = legs.place_in(cell).filter(|_| !matches!(self.ahead.first(), Some(Hop::Stop(_))));
        Leg {
            landmark: place.map(|place| Landmark::Place(Site::named(&place.name))),
            refill: legs.refill(cell),
            dues: legs.fares.dues(step),
            inn: legs.inn(cell),
            ..leg
        }
    }

    fn finish_step(&mut self, underway: Underway, events: &mut Vec<WayEvent>) -> Result<()> {
        let step = underway.step;
        (self.at.cell, self.at.underway) = (step.to, None);
        if self.at.astray.is_some() {
            return self.finish_imagined_step(step, events);
        }
        if step.mode == Mode::Boat || self.brings_boats {
            self.at.boat = Some(step.to);
        }
        if self.is_landmark(step.to) {
            events.push(WayEvent::Bearings { believed: None });
        }
        events.extend((step.from != step.to).then_some(WayEvent::Entered(Some(step.to))));
        Ok(())
    }

    /// Whether a party that comes to the cell knows where it is.
    pub(super) fn is_landmark(&self, cell: CellId) -> bool {
        self.planner.legs.place_in(cell).is_some() || self.stops.iter().any(|stop| stop.cell == cell)
    }
}

impl Navigator for MapNavigator<'_> {
    fn leg(&mut self) -> Result<Option<(&Leg, Stretch)>> {
        if self.leg.is_none() {
            self.leg = self.next_leg()?;
            self.left = self.leg.as_ref().map_or(self.left, |(leg, _)| leg.stretch);
        }
        Ok(self.leg.as_ref().map(|(leg, _)| (leg, self.left)))
    }

    fn advance(&mut self, left: Stretch) {
        let covered = std::mem::replace(&mut self.left, left).distance() - left.distance();
        match (left, &mut self.at.underway) {
            (Stretch::Wait(left), _) => self.wait = Some(left),
            (Stretch::Crossing(left), Some(underway)) => underway.crossed = Distance::MILE - left,
            (_, Some(underway)) => underway.done += covered,
            _ => {}
        }
        if let Some(stride) = self.at.astray.as_mut().and_then(|astray| astray.stride.as_mut()) {
            stride.done += covered;
        }
    }

    fn finish_leg(&mut self, now: Time, events: &mut Vec<WayEvent>) -> Result<()> {
        self.now = now;
        match (self.leg.take().map(|(_, part)| part), self.at.underway, self.ahead.first()) {
            (Some(Part::Arrival), Some(underway), _) => self.finish_step(underway, events)?,
            (Some(Part::Arrival), None, Some(Hop::Stop(stop))) => {
                self.ahead.drop_first();
                self.wait = Some(self.stops[stop].wait.end(now) - now).filter(|wait| *wait > Time::ZERO);
            }
            (Some(Part::Wait), ..) => self.wait = None,
            (Some(Part::Stride), ..) => self.finish_stride(events)?,
            _ => {}
        }
        Ok(())
    }

    fn set_off(&mut self, now: Time, events: &mut Vec<WayEvent>) -> Result<bool> {
        self.now = now;
        let Some(underway) = self.at.underway.filter(|_| self.at.astray.is_none()) else { return Ok(false) };
        let (step, half_way) = (underway.step, underway.step.halves[0].length);
        let is_at_a_gate = [Distance::ZERO, half_way].contains(&underway.done) && step.from != step.to;
        if is_at_a_gate && self.planner.router.is_shut(&step, now + crate::sim::SLACK) {
            return self.meet_closure(underway, events).map(|()| true);
        }
        if step.mode != self.at.mode {
            self.at.mode = step.mode;
            events.push(WayEvent::Boarded(step.mode));
            // So that it is told before the party has moved off.
            return Ok(true);
        }
        Ok(false)
    }

    fn keep_course(&mut self, lost: Option<Veer>, now: Time, events: &mut Vec<WayEvent>) -> Result<bool> {
        self.now = now;
        match lost {
            Some(veer) => self.stray(veer, events),
            None if self.is_astray() => self.find_bearings(now, events).map(|()| true),
            None => Ok(false),
        }
    }

    fn find_bearings(&mut self, now: Time, events: &mut Vec<WayEvent>) -> Result<()> {
        self.now = now;
        self.rejoin(events)
    }

    fn run_ahead(&mut self, is_in_it: &dyn Fn(&Words) -> bool) -> Distance {
        let Some(Underway { step, done, .. }) = self.at.underway else { return Distance::ZERO };
        let later = self.ahead.iter().filter_map(|hop| match hop {
            Hop::Step(step) => Some(step),
            Hop::Stop(_) => None,
        });
        let legs = &mut self.planner.legs;
        let halves =
            [step].into_iter().chain(later).flat_map(|step| step.halves.map(|half| (step.mode, half)));
        let mut halves = halves.map(|(mode, half)| (is_in_it(&legs.over(mode, half).words), half.length));
        if halves.next() != Some((false, done)) {
            return Distance::ZERO;
        }
        halves.take_while(|(is_in, _)| *is_in).map(|(_, length)| length).sum()
    }

    fn is_astray(&self) -> bool {
        self.at.astray.is_some()
    }

    fn outline(&self) -> Outline {
        Outline { may_hire: self.planner.router.options().hire, ..self.planner.terms.outline() }
    }

    fn weather_site(&self) -> Option<WeatherSite<'_>> {
        Some(WeatherSite::Cell(self.at.true_cell()))
    }

    fn bookmark(&self) -> Option<Bookmark> {
        let first = self.ahead.taken().len() * LEGS_A_HOP;
        let (part, is_begun, left) = match (self.wait, self.at.underway) {
            _ if self.has_left_its_way => return None,
            (None, None) => return Some(Bookmark { leg: first, left: None }),
            (Some(wait), None) => (Part::Wait, true, Stretch::Wait(wait)),
            (Some(_), Some(_)) => return None,
            (None, Some(it)) if it.done < it.step.halves[0].length => (
                Part::FirstHalf,
                it.done > Distance::ZERO,
                Stretch::Distance(it.step.halves[0].length - it.done),
            ),
            (None, Some(it)) if it.left() > Distance::ZERO => {
                (Part::SecondHalf, it.is_past_half_way(), Stretch::Distance(it.left()))
            }
            (None, Some(it)) => (Part::Crossing, true, Stretch::Crossing(Distance::MILE - it.crossed)),
        };
        Some(Bookmark { leg: first + 2 * part as usize + usize::from(is_begun), left: Some(left) })
    }

    fn go_to(&mut self, Bookmark { leg, left }: Bookmark) {
        (self.at, self.ahead) = (self.first_way.0.into(), self.first_way.1.clone());
        (self.wait, self.leg, self.has_left_its_way) = (None, None, false);
        self.ahead.go_to(leg / LEGS_A_HOP);
        let mut steps = self.ahead.taken().iter().filter_map(|hop| match hop {
            Hop::Step(step) => Some(*step),
            Hop::Stop(_) => None,
        });
        let mut underway = |done: fn(&Underway, Distance) -> Distance, left| {
            steps.next().map(Underway::new).map(|it| Underway { done: done(&it, left), ..it })
        };
        self.at.underway = match left {
            Some(Stretch::Distance(left)) if leg % LEGS_A_HOP / 2 == Part::FirstHalf as usize => {
                underway(|it, left| it.step.halves[0].length - left, left)
            }
            Some(Stretch::Distance(left)) => underway(|it, left| it.step.length() - left, left),
            Some(Stretch::Crossing(left)) => underway(|it, _| it.step.length(), left)
                .map(|it| Underway { crossed: Distance::MILE - left, ..it }),
            Some(Stretch::Wait(wait)) => {
                self.wait = Some(wait);
                None
            }
            None => None,
        };
        let last = steps.clone().next();
        self.at.cell = last.map_or(self.at.cell, |step| step.to);
        self.at.mode = self.at.begun().map(|it| it.step).or(last).map_or(self.at.mode, |step| step.mode);
        if let Some(moored) = self.at.boat {
            let moves_them = steps.find(|step| step.mode == Mode::Boat || self.brings_boats);
            self.at.boat = Some(moves_them.map_or(moored, |step| step.to));
        }
    }
}
