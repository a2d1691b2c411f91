//! Who chooses the way: a list of typed legs, or a route on a map.

use itertools::Itertools;

use super::{Leg, Outline, Stretch, WeatherSite};
use crate::Result;
use crate::dice::Draw;
use crate::map::CellId;
use crate::route::{Mode, Step};
use crate::rules::Words;
use crate::units::{Distance, Num, Time};

/// Keeps the party's position, and hands the simulator one leg at a time.
pub trait Navigator {
    /// The leg under way and what is left of it, or none once the party has arrived.
    fn leg(&mut self) -> Result<Option<(&Leg, Stretch)>>;

    /// Notes that only so much of the leg is left.
    fn advance(&mut self, left: Stretch);

    /// Moves on from a leg of which nothing is left.
    fn finish_leg(&mut self, now: Time, events: &mut Vec<WayEvent>) -> Result<()>;

    /// The party is about to move, and may find its way closed. Says whether the leg has changed.
    fn set_off(&mut self, _now: Time, _events: &mut Vec<WayEvent>) -> Result<bool> {
        Ok(false)
    }

    /// The party is about to move, with all its checks made, and `lost` or not. Says whether the leg has changed.
    fn keep_course(&mut self, _lost: Option<Veer>, _now: Time, _events: &mut Vec<WayEvent>) -> Result<bool> {
        Ok(false)
    }

    /// The party learns where it is.
    fn find_bearings(&mut self, _now: Time, _events: &mut Vec<WayEvent>) -> Result<()> {
        Ok(())
    }

    /// The length of the unbroken run of legs that fit a test, if the party is about to begin one. Else it is zero.
    fn run_ahead(&mut self, is_in_it: &dyn Fn(&Words) -> bool) -> Distance;

    /// Whether a lost party is really going the wrong way. If not, it makes less headway the right way.
    fn is_astray(&self) -> bool {
        false
    }

    fn outline(&self) -> Outline;

    /// Where the party truly is, for the sake of the weather.
    fn weather_site(&self) -> Option<WeatherSite<'_>>;

    /// Where the party is, unless it has left the way that it set out on.
    fn bookmark(&self) -> Option<Bookmark>;

    /// Puts the party back on the way that it set out on.
    fn go_to(&mut self, bookmark: Bookmark);
}

/// How far along its way a party is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Bookmark {
    /// Within one leg, how much is left changes nothing until it runs out.
    pub leg: usize,
    /// None until the leg is begun.
    pub left: Option<Stretch>,
}

/// How a lost party goes wrong.
#[derive(Debug, Clone, Copy)]
pub struct Veer {
    /// The share of what it walks that is toward its goal.
    pub headway: Num,
    /// The most degrees off its course.
    pub degrees: Num,
    pub draw: Draw,
}

/// Something that has happened to the party's position.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum WayEvent {
    /// It has truly come to a cell. Typed legs have no cells to name.
    Entered(Option<CellId>),
    /// It has strayed, and thinks that it has come to one cell while it is in another.
    Imagined { cell: CellId, truly: CellId },
    /// It knows where it is. If it had strayed, it learns that it is not in the cell that it `believed`.
    Bearings { believed: Option<CellId> },
    /// Something else carries it from now on.
    Boarded(Mode),
    /// It has come to a closed step, and `waits` there or else goes round.
    Closed { step: Step, waits: bool },
}

/// Legs that are taken in turn, whatever happens.
pub struct TypedLegs<'a> {
    legs: &'a [Leg],
    at: Bookmark,
}

impl<'a> TypedLegs<'a> {
    pub fn new(legs: &'a [Leg]) -> Self {
        Self { legs, at: Bookmark::default() }
    }
}

impl Navigator for TypedLegs<'_> {
    fn leg(&mut self) -> Result<Option<(&Leg, Stretch)>> {
        Ok(self.legs.get(self.at.leg).map(|leg| (leg, self.at.left.unwrap_or(leg.stretch))))
    }

    fn advance(&mut self, left: Stretch) {
        self.at.left = Some(left);
    }

    fn finish_leg(&mut self, _: Time, events: &mut Vec<WayEvent>) -> Result<()> {
        events.extend(self.legs[self.at.leg].enters.then_some(WayEvent::Entered(None)));
        self.at = Bookmark { leg: self.at.leg + 1, left: None };
        Ok(())
    }

    fn run_ahead(&mut self, is_in_it: &dyn Fn(&Words) -> bool) -> Distance {
        let (before, ahead) = self.legs.split_at(self.at.leg);
        let is_begun = self.at.left.zip(ahead.first()).is_some_and(|(left, leg)| left != leg.stretch);
        if is_begun || before.last().is_some_and(|leg| is_in_it(&leg.words)) {
            return Distance::ZERO;
        }
        ahead.iter().take_while(|leg| is_in_it(&leg.words)).map(|leg| leg.stretch.distance()).sum()
    }

    fn weather_site(&self) -> Option<WeatherSite<'_>> {
        self.legs.iter().take(self.at.leg + 1).rev().chain(self.legs).find_map(Leg::weather_site)
    }

    fn outline(&self) -> Outline {
        Outline {
            grounds: self.legs.iter().map(|leg| leg.words.clone()).unique().collect(),
            ..Outline::default()
        }
    }

    fn bookmark(&self) -> Option<Bookmark> {
        let whole = || self.legs.get(self.at.leg).map(|leg| leg.stretch);
        Some(Bookmark { left: self.at.left.or_else(whole), ..self.at })
    }

    fn go_to(&mut self, bookmark: Bookmark) {
        self.at = bookmark;
    }
}
