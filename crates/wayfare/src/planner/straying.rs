//! Being lost on a map. The rules say when, and by how much the party veers. Here it really does.
//!
//! A lost party goes on along its steps in its own mind, while it truly walks short straight strides at an angle to
//! them. It is never more than it has walked from where it went wrong, however large the cells are. On finding its
//! bearings it heads back to its route from the spot where it stands.

use super::{Astray, Bearing, Hop, MapNavigator, Planner, Stride, Underway};
use crate::Result;
use crate::map::{CellId, Point};
use crate::route::{HalfStep, Mode, Step};
use crate::sim::{Leg, Refill, Stretch, Veer, WayEvent};
use crate::units::{Distance, Num, Time};

/// The longest stride. On small cells it is a quarter of a step.
const LONGEST_STRIDE: Distance = Distance::MILE;
/// A party that has found its bearings makes for its route so many steps on, or for the next place that it must not miss.
const STEPS_TO_REJOIN: usize = 12;
/// The cosine of each sixth of a turn.
const SIXTHS: [f64; 4] = [1.0, 0.5, -0.5, -1.0];

impl Planner {
    fn detour(&mut self, from: CellId, to: CellId, now: Time) -> Option<&[Step]> {
        let key = (from, to, self.router.options().season_at(now));
        self.detours.entry(key).or_insert_with(|| self.router.overland(from, to, now)).as_deref()
    }
}

impl MapNavigator<'_> {
    /// Chooses the next stride of a lost party, if it can stray here. Says whether the leg has changed.
    pub(super) fn stray(&mut self, veer: Veer, events: &mut Vec<WayEvent>) -> Result<bool> {
        let Some(underway) = self.at.underway else { return Ok(false) };
        let astray = match self.at.astray {
            Some(Astray { stride: Some(_), .. }) => return Ok(false),
            Some(astray) => astray,
            None if veer.headway == Num::ONE || !self.can_stray(underway) => return Ok(false),
            None => {
                let at = self.at.believed_point(&self.planner.terms.map);
                Astray { cell: self.at.believed_cell(), at, stride: None }
            }
        };
        (self.leg, self.has_left_its_way) = (None, true);
        let stride = self.stride(underway, astray.at, veer);
        if !self.is_open(astray.cell, stride.to) {
            // A river, a shore or a cliff where none should be shows the party its mistake.
            events.extend(self.at.astray.is_none().then_some(WayEvent::Bearings { believed: None }));
            return self.rejoin(events).map(|()| true);
        }
        if self.at.astray.is_none() && astray.cell != self.at.cell {
            events.push(WayEvent::Entered(Some(astray.cell)));
        }
        self.at.astray = Some(Astray { stride: Some(stride), ..astray });
        Ok(true)
    }

    /// The leg of a party that is astray, until it believes that it has finished its step.
    pub(super) fn stride_leg(&mut self, underway: Underway) -> Option<Leg> {
        let astray = self.at.astray.filter(|it| it.stride.is_some() || underway.left() > Distance::ZERO)?;
        let cell = astray.stride.and_then(|it| self.planner.terms.map.cell_at(it.to)).unwrap_or(astray.cell);
        let left = astray.stride.map_or(underway.left(), |stride| stride.length - stride.done);
        let legs = &mut self.planner.legs;
        let (ground, refill) = (legs.open_ground(cell, left), legs.refill(cell).min(Refill::Water));
        Some(Leg { stretch: Stretch::Distance(left), refill, ..legs.over(Mode::Own, ground).clone() })
    }

    pub(super) fn finish_stride(&mut self, events: &mut Vec<WayEvent>) -> Result<()> {
        let Some(Astray { cell: before, stride: Some(stride), .. }) = self.at.astray else { return Ok(()) };
        let cell = self.planner.terms.map.cell_at(stride.to).unwrap_or(before);
        self.at.astray = Some(Astray { cell, at: stride.to, stride: None });
        if cell != before {
            events.push(WayEvent::Entered(Some(cell)));
            if self.is_landmark(cell) {
                return self.rejoin(events);
            }
        }
        Ok(())
    }

    /// Stops a stride where it has got to, so that the party can take a new course.
    pub(super) fn end_stride(&mut self) {
        self.at.astray = self.at.astray.map(|astray| Astray { at: astray.point(), stride: None, ..astray });
    }

    /// The party believes that it has finished a step. It learns better if what it expects there is missing.
    pub(super) fn finish_imagined_step(&mut self, step: Step, events: &mut Vec<WayEvent>) -> Result<()> {
        events.push(WayEvent::Imagined { cell: step.to, truly: self.at.true_cell() });
        let goes_on =
            self.begin_step().is_ok() && self.at.underway.is_some_and(|it| is_in_the_wild(&it.step));
        if self.is_landmark(step.to) || step.crossing.is_some() || !goes_on {
            self.rejoin(events)
        } else {
            Ok(())
        }
    }

    /// Has a party that is astray accept where it truly is, and head on from there.
    pub(super) fn rejoin(&mut self, events: &mut Vec<WayEvent>) -> Result<()> {
        let Some(astray) = self.at.astray.take() else { return Ok(()) };
        events.push(WayEvent::Bearings { believed: Some(self.at.believed_cell()) });
        let (count, target) = self.where_to_rejoin();
        let is_due_here = |hop| matches!(hop, Hop::Step(step) if step.to == astray.cell);
        let calls_here = self.is_landmark(astray.cell) && self.ahead.iter().take(count).any(is_due_here);
        (self.at.cell, self.at.underway, self.leg) = (astray.cell, None, None);
        let mut planned = Ok(());
        if let Some(bearing) = &mut self.bearing {
            *bearing = Bearing { from: astray.cell, ..*bearing };
        } else if let Some(steps) = target.and_then(|to| self.planner.detour(astray.cell, to, self.now)) {
            self.ahead.replace(count, steps);
        } else if !self.stops.is_empty() {
            planned = self.plan(None);
        }
        self.head_on_from(astray.point(), calls_here);
        planned
    }

    /// How many hops of the route to give up, and the cell at which they end.
    fn where_to_rejoin(&mut self) -> (usize, Option<CellId>) {
        if let Some(underway) = self.at.underway {
            self.ahead.replace(0, &[underway.step]);
        }
        let steps = self.ahead.iter().take(STEPS_TO_REJOIN).map_while(|hop| match hop {
            Hop::Step(step) if step.mode == Mode::Own && step.opens.is_none() => Some(step.to),
            _ => None,
        });
        let (count, last) = steps.fold((0, self.at.cell), |(count, _), cell| (count + 1, cell));
        (count, Some(last).filter(|_| !self.stops.is_empty()))
    }

    /// Starts on the next step from a point in the party's cell. A road is first found at the centre, as is a place
    /// that the party `calls` at. One that it has left behind is not, or it might never get out of a large cell.
    fn head_on_from(&mut self, point: Point, calls: bool) {
        let (cell, map, legs) = (self.at.cell, &self.planner.terms.map, &self.planner.legs);
        let to_centre = |cell| map.scale.measure(point.distance(map.layout.centre(cell)));
        let step = match self.ahead.first() {
            Some(Hop::Step(step)) if is_in_the_wild(&step) && step.opens.is_none() && !calls => {
                self.ahead.drop_first();
                let [first, second] = step.halves;
                let second = HalfStep { length: second.length.min(to_centre(step.to)), ..second };
                Step {
                    halves: [HalfStep { length: to_centre(step.to) - second.length, ..first }, second],
                    ..step
                }
            }
            _ => legs.to_the_centre(cell, to_centre(cell)),
        };
        self.at.underway = Some(Underway { began: Some(point), ..Underway::new(step) });
    }

    /// In the cell of the landmark that it is making for, a party cannot go far wrong. It only loses time.
    fn can_stray(&self, underway: Underway) -> bool {
        let step = underway.step;
        let is_nearly_there = underway.done >= step.halves[0].length && self.is_landmark(step.to);
        is_in_the_wild(&step) && underway.left() > Distance::ZERO && !is_nearly_there
    }

    /// Whether a stride from a cell to this point can be walked without noticing anything.
    fn is_open(&self, from: CellId, to: Point) -> bool {
        let router = &self.planner.router;
        self.planner.terms.map.cell_at(to).is_some_and(|to| {
            let step = || router.step_along(from, to, Mode::Own, None).filter(|step| step.crossing.is_none());
            from == to || step().is_some_and(|step| router.moving_time(&step, self.now) < Time::NEVER)
        })
    }

    fn stride(&self, underway: Underway, from: Point, veer: Veer) -> Stride {
        let (map, step) = (&self.planner.terms.map, underway.step);
        let usual = LONGEST_STRIDE.min(step.length() * Num::ratio(1, 4)).max(Distance::FOOT);
        let length = usual.min(underway.left());
        let (start, end) =
            (underway.began.unwrap_or(map.layout.centre(step.from)), map.layout.centre(step.to));
        let units = length.nanometres() as f64 / map.scale.per_unit.nanometres() as f64;
        let scale = units / start.distance(end).max(f64::MIN_POSITIVE);
        let (across, down, (cos, sin)) = ((end.x - start.x) * scale, (end.y - start.y) * scale, turn(veer));
        let to = Point::new(from.x + across * cos - down * sin, from.y + across * sin + down * cos);
        Stride { to, length, done: Distance::ZERO }
    }
}

fn is_in_the_wild(step: &Step) -> bool {
    step.mode == Mode::Own && step.line.is_none()
}

/// The cosine and sine of the angle by which a party veers. It needs no trigonometry, which differs between machines.
///
/// Up to a right angle, it is the angle that gives the rules' headway. A wider veer is some sixths of a turn.
fn turn(Veer { headway, degrees, draw }: Veer) -> (f64, f64) {
    let (side, sixths) = (draw.with_name("side").below(2), degrees.round() / 60);
    let cos = match sixths {
        _ if headway == Num::ONE => 1.0,
        ..=1 => headway.to_f64(),
        2 => SIXTHS[1 + draw.below(2) as usize],
        _ => SIXTHS[(draw.below(6) as usize).div_ceil(2)],
    };
    (cos, (1.0 - cos * cos).sqrt() * if side == 0 { 1.0 } else { -1.0 })
}
