//! The navigator's position and route, by labels.

use serde::{Deserialize, Serialize};

use super::state::{cell, exact};
use super::{Location, Spot, Whereabouts};
use crate::Result;
use crate::map::{CellId, Map, Point};
use crate::planner::{Astray, Hop, Landmarks, Planner, Position, Site, Stride, Underway};
use crate::route::{HalfStep, Mode, Step};
use crate::units::{Distance, Num, Time};

/// As [`Position`]: all but `astray` is what the party believes.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedPosition {
    pub cell: String,
    /// Always written, so a line without it is damaged.
    #[serde(deserialize_with = "Option::deserialize")]
    pub underway: Option<SavedUnderway>,
    pub mode: Mode,
    pub boats: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub astray: Option<SavedAstray>,
}

/// The cell that a step leads to, what it goes by, the map's line that it follows, and whether to wait for it to open.
/// A route has many, so it is kept short.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedStep(pub String, pub Mode, pub Option<u32>, pub bool);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedUnderway {
    pub step: SavedStep,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub began: Option<Point>,
    #[serde(with = "exact")]
    pub length: Distance,
    #[serde(with = "exact")]
    pub half_way: Distance,
    #[serde(with = "exact")]
    pub done: Distance,
    /// Of any river at its end, as a share of a mile.
    #[serde(with = "exact")]
    pub crossed: Distance,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedAstray {
    pub cell: String,
    /// The ends of its stride, which are the same if it has none.
    pub between: [SavedPoint; 2],
    #[serde(with = "exact")]
    pub length: Distance,
    #[serde(with = "exact")]
    pub done: Distance,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum SavedPoint {
    Point(Point),
    /// The centre of the cell with this label.
    Centre(String),
}

impl SavedPosition {
    pub fn of(at: &Position, map: &Map) -> Self {
        let underway = at.begun().map(|Underway { step, began, done, crossed }| SavedUnderway {
            step: SavedStep::of(&step, map),
            began,
            length: step.length(),
            half_way: step.halves[0].length,
            done,
            // The way back over a step has no river, whatever the map says.
            crossed: if step.crossing.is_some() { crossed } else { Distance::MILE },
        });
        let astray = at.astray.map(|Astray { cell, at, stride }| {
            let Stride { to, length, done } =
                stride.unwrap_or(Stride { to: at, length: Distance::ZERO, done: Distance::ZERO });
            SavedAstray { cell: map.label(cell), between: [at, to].map(SavedPoint::Point), length, done }
        });
        Self {
            cell: map.label(at.cell),
            underway,
            mode: at.mode,
            boats: at.boat.map(|it| map.label(it)),
            astray,
        }
    }

    /// A step that the party's orders no longer allow is let go, as if it had not been begun.
    pub fn restore(&self, planner: &Planner, now: Time) -> Result<Position> {
        let (map, from) = (&planner.terms.map, cell(&planner.terms.map, &self.cell)?);
        let underway = self.underway.as_ref().map(|it| it.restore(from, planner, now)).transpose()?.flatten();
        let astray = self.astray.as_ref().map(|it| it.restore(map)).transpose()?;
        let boat = self.boats.as_ref().map(|label| cell(map, label)).transpose()?;
        let is_in_step =
            |it: &Astray| it.stride.zip(underway).is_some_and(|(own, it)| own.length - own.done <= it.left());
        let is_centred =
            self.astray.as_ref().is_some_and(|it| matches!(it.between[0], SavedPoint::Centre(_)));
        let astray = astray.map(|it| {
            if is_in_step(&it) && !is_centred { it } else { Astray { at: it.point(), stride: None, ..it } }
        });
        Ok(Position { cell: from, underway, mode: self.mode, boat, astray })
    }

    pub fn has_boats_at_hand(&self, brings_boats: bool) -> bool {
        let is_beside_them = self.underway.is_none() && self.boats.as_ref() == Some(&self.cell);
        self.boats.is_some() && (self.mode == Mode::Boat || brings_boats || is_beside_them)
    }

    /// Where the party truly is, and where it believes that it is.
    pub fn points(&self, map: &Map) -> Result<[Point; 2]> {
        let mut believed = map.layout.centre(cell(map, &self.cell)?);
        if let Some(SavedUnderway { step, began, length, done, .. }) = &self.underway {
            let share = (done.miles() / length.miles().max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
            believed = began.unwrap_or(believed).towards(map.layout.centre(cell(map, &step.0)?), share);
        }
        let truly = self.astray.as_ref().map(|astray| astray.restore(map)).transpose()?;
        Ok([truly.map_or(believed, Astray::point), believed])
    }
}

impl SavedStep {
    fn of(step: &Step, map: &Map) -> Self {
        Self(map.label(step.to), step.mode, step.line, step.opens.is_some())
    }

    /// The steps of a route, unless it has no end.
    pub fn all(hops: impl Iterator<Item = Hop>, map: &Map) -> Option<Vec<Self>> {
        let mut steps = Vec::new();
        for hop in hops {
            let Hop::Step(step) = hop else { return Some(steps) };
            steps.push(Self::of(&step, map));
        }
        None
    }

    /// The hops of a route from this cell, unless the map no longer offers one of them.
    pub fn hops(steps: &[Self], mut from: CellId, planner: &Planner, now: Time) -> Option<Vec<Hop>> {
        let hop = |saved: &Self| {
            let step = saved.restore(from, planner, now).ok()??;
            from = step.to;
            Some(Hop::Step(step))
        };
        steps.iter().map(hop).chain([Some(Hop::Stop(0))]).collect()
    }

    fn restore(&self, from: CellId, planner: &Planner, now: Time) -> Result<Option<Step>> {
        let (&Self(ref to, mode, line, waits), router) = (self, &planner.router);
        let to = cell(&planner.terms.map, to)?;
        let exact = router.step_along(from, to, mode, line).filter(|_| line != Some(Self::ANY_LINE));
        let step = exact.or_else(|| router.step_between(from, to, mode, now));
        Ok(step.map(|step| Step { opens: waits.then_some(now), ..step }))
    }

    /// Stands for whichever way between two cells is quickest.
    pub const ANY_LINE: u32 = u32::MAX;
}

impl SavedUnderway {
    fn restore(&self, from: CellId, planner: &Planner, now: Time) -> Result<Option<Underway>> {
        let &Self { began, length, half_way, done, crossed, .. } = self;
        let step = if cell(&planner.terms.map, &self.step.0)? == from {
            Some(planner.legs.to_the_centre(from, length))
        } else {
            self.step.restore(from, planner, now)?
        };
        Ok(step.map(|mut step| {
            if began.is_some() {
                let lengths = [half_way.min(length), length - half_way.min(length)];
                step.halves = [0, 1].map(|half| HalfStep { length: lengths[half], ..step.halves[half] });
            }
            let share = done.miles() / length.miles().max(f64::MIN_POSITIVE);
            let done = if step.length() == length {
                done
            } else {
                Distance::from_miles_f64(step.length().miles() * share)
            };
            Underway { step, began, done: done.min(step.length()), crossed: crossed.min(Distance::MILE) }
        }))
    }
}

impl SavedAstray {
    fn restore(&self, map: &Map) -> Result<Astray> {
        let point = |point: &SavedPoint| match point {
            SavedPoint::Point(point) => Ok(*point),
            SavedPoint::Centre(label) => cell(map, label).map(|cell| map.layout.centre(cell)),
        };
        let stride =
            Stride { to: point(&self.between[1])?, length: self.length, done: self.done.min(self.length) };
        let stride = Some(stride).filter(|stride| stride.length > Distance::ZERO);
        Ok(Astray { cell: cell(map, &self.cell)?, at: point(&self.between[0])?, stride })
    }
}

impl Location {
    /// Where the party truly is, and where it believes that it is once it has strayed.
    pub(super) fn of(at: &Position, map: &Map, landmarks: Landmarks) -> (Self, Option<Self>) {
        let within = |cell, point| {
            let (at, place) = (map.label(cell), map.name_of(cell));
            let site =
                (at == place && !map.is_schematic()).then(|| Site::unnamed(map, cell, point, landmarks));
            let land = map.land_at(cell, false).map(|id| map.region(id).name.clone());
            Self { at, place, site, land, miles_are_reckoned: map.has_reckoned_miles(), ..Self::default() }
        };
        let step = at.begun().map(|underway| [underway.step.from, underway.step.to]);
        let is_on_a_list = map.neighbours(at.cell).next().is_none();
        let believed = Self {
            between: step.map(|ends| ends.map(|cell| map.label(cell))),
            on_the_way: step.filter(|_| is_on_a_list).map(|ends| ends.map(|cell| map.name_of(cell))),
            miles_to_go: at.begun().map_or(Distance::ZERO, |underway| in_millionths(underway.left())),
            time_to_go: at.begun().and_then(|underway| {
                let line = underway
                    .step
                    .line
                    .map(|line| &map.lines[line as usize])
                    .filter(|line| map.has_no_length(line))?;
                Some(
                    line.time?
                        .share(Num::ratio(underway.left().nanometres(), underway.step.length().nanometres())),
                )
            }),
            ..within(at.believed_cell(), at.believed_point(map))
        };
        match at.astray {
            Some(astray) => (within(astray.cell, astray.point()), Some(believed)),
            None => (believed, None),
        }
    }

    pub fn spot(&self) -> Spot {
        match (self.on_the_way.clone(), self.site.clone()) {
            (Some([from, to]), _) => Spot::Between(from, to),
            (None, Some(site)) => Spot::Wild(site),
            _ if self.between.is_some() && self.place != self.at => Spot::Near(self.place.clone()),
            _ => Spot::At(self.place.clone()),
        }
    }
}

/// A file keeps a shown distance as decimal miles, so it must be one that reads back the same.
pub(super) fn in_millionths(distance: Distance) -> Distance {
    Distance::from_miles(Num::ratio((distance.miles() * 1e6).round() as i64, 1_000_000))
}

impl Whereabouts {
    pub(super) fn of(at: &Position, map: &Map, landmarks: Landmarks) -> Self {
        let (truly, believed) = Location::of(at, map, landmarks);
        match believed {
            Some(believed) if believed.at == truly.at => Self { spot: believed.spot(), believed: None },
            believed => Self { spot: truly.spot(), believed: believed.map(|believed| believed.spot()) },
        }
    }
}
