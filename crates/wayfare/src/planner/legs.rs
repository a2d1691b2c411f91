//! A route as the simulator's legs.

use rustc_hash::FxHashMap;

use super::{Planner, Stop};
use crate::Result;
use crate::journey::{Leg, Refill, Stretch};
use crate::map::{CellId, LineKind, Terrain, TerrainId};
use crate::pace::Medium;
use crate::route::{self, Crossing, Mode, Route, Step, Way};
use crate::rules::Words;
use crate::units::{Distance, Time};

/// Turns routes into legs, working out each kind of stretch once.
pub struct Legs<'p, 'a> {
    planner: &'p Planner<'a>,
    kinds: FxHashMap<(Mode, TerrainId, Way), (Words, Medium)>,
    /// The name of the river in each cell that has one; empty if it has none that the party knows.
    rivers: FxHashMap<CellId, &'a str>,
}

impl<'a> Planner<'a> {
    pub fn legs(&self) -> Legs<'_, 'a> {
        let rivers = self.map.lines.iter().filter(|line| line.kind == LineKind::River);
        let rivers = rivers.flat_map(|river| {
            let name = if river.secret && !self.orders.secrets { "" } else { river.name.as_str() };
            river.cells.iter().map(move |&cell| (cell, name))
        });
        // The first listed wins where two meet, as main streams are drawn before their tributaries.
        Legs { planner: self, kinds: FxHashMap::default(), rivers: rivers.rev().collect() }
    }
}

impl Legs<'_, '_> {
    /// The legs of a route that calls at `stops`, which leave out its start. Their miles add up to the route's.
    pub fn along(&mut self, route: &Route, stops: &[Stop]) -> Result<Vec<Leg>> {
        let mut legs = Vec::new();
        for (steps, stop) in route.parts().zip(stops) {
            for (index, step) in steps.iter().enumerate() {
                let name =
                    if index + 1 == steps.len() { Some(&*stop.name) } else { self.planner.place_in(step.to) };
                self.add_step(&mut legs, step, name)?;
            }
            if stop.wait > Time::ZERO {
                legs.push(Leg { refill: self.refill(stop.cell), ..wait(&legs, stop.wait) });
            }
        }
        Ok(legs)
    }

    /// Whether a step goes by land, water or air.
    pub fn medium(&mut self, step: &Step) -> Medium {
        self.kind(step.mode, step.halves[1]).1
    }

    /// The words of the half of a step that leads into its cell.
    pub fn words(&mut self, step: &Step) -> &Words {
        &self.kind(step.mode, step.halves[1]).0
    }

    fn add_step(&mut self, legs: &mut Vec<Leg>, step: &Step, name: Option<&str>) -> Result<()> {
        let (speeds, expedition) = (&self.planner.speeds, self.planner.speeds.expedition);
        if let Some(opens) = step.opens {
            let now = expedition.late + expedition.walk(legs)?.elapsed_hours;
            legs.push(wait(legs, (opens - now).max(Time::ZERO)));
        }
        for half in step.halves.into_iter().filter(|half| half.way != Way::Portal) {
            go(legs, &self.kind(step.mode, half).0, half.length);
        }
        if let Some(river) = step.crossing.filter(|_| self.medium(step) != Medium::Air) {
            let leg = speeds.crossing_leg(self.words(step).clone(), river);
            legs.push(Leg { name: Some(self.river_name(step.to, river)), ..leg });
        }
        let refill = self.refill(step.to);
        if name.is_some() || refill != Refill::Nothing {
            if !legs.last().is_some_and(is_open) {
                legs.push(Leg::new(self.words(step).clone(), Stretch::Distance(Distance::ZERO)));
            }
            if let Some(last) = legs.last_mut() {
                (last.name, last.refill) = (name.map(str::to_owned), refill);
            }
        }
        Ok(())
    }

    fn kind(
        &mut self,
        mode: Mode,
        route::HalfStep { terrain, way, .. }: route::HalfStep,
    ) -> &(Words, Medium) {
        let Planner { speeds, map, .. } = self.planner;
        self.kinds.entry((mode, terrain, way)).or_insert_with(|| {
            let words = speeds.words(mode, &map.palette[terrain.index()], way);
            let medium = speeds.expedition.gait(&words).medium;
            (words, medium)
        })
    }

    /// What can be refilled in a cell.
    pub fn refill(&self, cell: CellId) -> Refill {
        let Planner { map, places, .. } = self.planner;
        let is_lake = |cell| map.terrain(cell).is_some_and(Terrain::is_lake);
        if places.get(&cell).is_some_and(|place| place.kind.is_settlement()) {
            Refill::Everything
        } else if map.terrain(cell).is_some_and(Terrain::is_sea) {
            Refill::Nothing
        } else if self.rivers.contains_key(&cell) || is_lake(cell) || map.neighbours(cell).any(is_lake) {
            Refill::Water
        } else {
            Refill::Nothing
        }
    }

    fn river_name(&self, cell: CellId, river: Crossing) -> String {
        let name = match (self.rivers.get(&cell).copied().unwrap_or_default(), river) {
            ("", Crossing::Stream) => "a stream".into(),
            ("", Crossing::DeepRiver) => "a deep river".into(),
            (name, _) if name.to_lowercase().starts_with("the ") => name.into(),
            (name, _) => format!("the {name}"),
        };
        format!("{name} at {}", self.planner.name_of(cell))
    }
}

/// Adds a distance to the last leg if that is of the same kind, or else as a leg of its own.
fn go(legs: &mut Vec<Leg>, words: &Words, length: Distance) {
    match legs.last_mut().filter(|last| is_open(last) && last.words == *words) {
        Some(last) => last.stretch = Stretch::Distance(last.stretch.distance() + length),
        None => legs.push(Leg::new(words.clone(), Stretch::Distance(length))),
    }
}

/// Whether it is a distance with nothing at its end.
fn is_open(leg: &Leg) -> bool {
    matches!(leg.stretch, Stretch::Distance(_)) && leg.name.is_none() && leg.refill == Refill::Nothing
}

/// A wait where the last leg ended.
fn wait(legs: &[Leg], time: Time) -> Leg {
    let last = legs.iter().rfind(|leg| matches!(leg.stretch, Stretch::Distance(_)));
    Leg::new(last.map(|leg| leg.words.clone()).unwrap_or_default(), Stretch::Wait(time))
}
