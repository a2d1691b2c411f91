//! A map's steps as the simulator's legs, and its cells as the party knows them.

use std::cell::RefCell;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Fares;
use super::speeds::PartySpeeds;
use super::{Landmarks, Site, Stop};
use crate::journey::RiverCrossing;
use crate::map::{CellId, LineKind, Map, Place, Terrain, TerrainId};
use crate::money::Inn;
use crate::pace::Medium;
use crate::route::{Crossing, HalfStep, Mode, Step, Way};
use crate::sim::{Landmark, Leg, Refill, Stretch};
use crate::units::Distance;

/// Works out each kind of leg once.
pub struct Legs {
    /// With its terrain told apart by height and danger, as the search has it.
    pub(super) map: Map,
    pub(super) speeds: PartySpeeds,
    pub fares: Fares,
    kinds: FxHashMap<(Mode, TerrainId, Way), (Leg, Medium)>,
    /// The index of the chief place in each cell that the party knows of.
    places: FxHashMap<CellId, usize>,
    /// The cells that have a river, each with the index of its line if the party knows of it.
    rivers: FxHashMap<CellId, Option<usize>>,
    /// The cells with no place that have been named so far. Each takes a look at every place.
    sites: RefCell<FxHashMap<CellId, Site>>,
    has_lakes: bool,
    landmarks: Landmarks,
}

impl Legs {
    pub(super) fn new(map: &Map, speeds: PartySpeeds, secrets: bool) -> Self {
        let known =
            map.places.iter().enumerate().filter(|(_, it)| !it.name.is_empty() && (secrets || !it.secret));
        let places =
            known.sorted_by_key(|(_, place)| place.kind).rev().map(|(index, place)| (place.cell, index));
        let rivers = map.lines.iter().enumerate().filter(|(_, line)| line.kind == LineKind::River);
        let rivers = rivers.flat_map(|(index, river)| {
            river.cells.iter().map(move |&cell| (cell, (secrets || !river.secret).then_some(index)))
        });
        Self {
            map: map.clone(),
            fares: Fares::new(map, &speeds, secrets),
            speeds,
            kinds: FxHashMap::default(),
            places: places.collect(),
            // The first listed wins where two meet, as main streams are drawn before their tributaries.
            rivers: rivers.rev().collect(),
            sites: RefCell::default(),
            has_lakes: map.palette.iter().any(Terrain::is_lake),
            landmarks: if secrets { Landmarks::All } else { Landmarks::Open },
        }
    }

    /// A leg of no length over this half of a step.
    pub fn over(&mut self, mode: Mode, half: HalfStep) -> &Leg {
        &self.kind(mode, half).0
    }

    /// Whether a step goes by land, water or air.
    pub fn medium(&mut self, step: &Step) -> Medium {
        self.kind(step.mode, step.halves[1]).1
    }

    /// The river that a step ends by crossing. Fliers have none.
    pub fn river(&mut self, step: &Step) -> Option<Crossing> {
        step.crossing.filter(|_| self.medium(step) != Medium::Air)
    }

    /// Getting over the river at the end of a step.
    pub fn crossing(&mut self, step: &Step, river: Crossing, stops: &[Stop]) -> Leg {
        let banks = self.over(step.mode, step.halves[1]).words.clone();
        let name = self.rivers.get(&step.to).copied().flatten().map(|line| &self.map.lines[line].name);
        let crossing = RiverCrossing {
            river: name.filter(|name| !name.is_empty()).cloned(),
            deep: river == Crossing::DeepRiver,
            at: self.name_of(step.to, stops),
            site: Some(self.site(step.to, stops)),
        };
        Leg { landmark: Some(Landmark::River(crossing)), ..self.speeds.crossing_leg(banks, river) }
    }

    /// A half step of this length across the open ground of a cell.
    pub fn open_ground(&self, cell: CellId, length: Distance) -> HalfStep {
        HalfStep { length, terrain: self.map.ground[cell.index()], way: Way::Trackless }
    }

    /// The walk to the centre of a cell, from so far off within it.
    pub fn to_the_centre(&self, cell: CellId, length: Distance) -> Step {
        let halves = [Distance::ZERO, length].map(|length| self.open_ground(cell, length));
        Step { from: cell, to: cell, mode: Mode::Own, halves, line: None, crossing: None, opens: None }
    }

    /// What can be refilled in a cell.
    pub fn refill(&self, cell: CellId) -> Refill {
        let is_lake = |cell| self.map.terrain(cell).is_some_and(Terrain::is_lake);
        let is_by_a_lake = || self.has_lakes && (is_lake(cell) || self.map.neighbours(cell).any(is_lake));
        if self.place_in(cell).is_some_and(|place| place.kind.is_settlement()) {
            Refill::Everything
        } else if (self.rivers.contains_key(&cell) || is_by_a_lake())
            && !self.map.terrain(cell).is_some_and(Terrain::is_sea)
        {
            Refill::Water
        } else {
            Refill::Nothing
        }
    }

    pub fn inn(&self, cell: CellId) -> Option<Inn> {
        self.fares.inn(self.place_in(cell)?)
    }

    /// The chief place in a cell, if the party knows of one.
    pub fn place_in(&self, cell: CellId) -> Option<&Place> {
        self.places.get(&cell).map(|&index| &self.map.places[index])
    }

    /// The name of a stop or a place in the cell, or else its label.
    pub fn name_of(&self, cell: CellId, stops: &[Stop]) -> String {
        let stop = stops.iter().find(|stop| stop.cell == cell).map(|stop| &stop.name);
        stop.or(self.place_in(cell).map(|place| &place.name))
            .map_or_else(|| self.map.label(cell), String::clone)
    }

    /// A cell as it is told to a traveller.
    pub fn site(&self, cell: CellId, stops: &[Stop]) -> Site {
        let name = self.name_of(cell, stops);
        if self.place_in(cell).is_some() || name != self.map.label(cell) {
            return Site::named(&name);
        }
        let unnamed = || Site::unnamed(&self.map, cell, self.map.layout.centre(cell), self.landmarks);
        self.sites.borrow_mut().entry(cell).or_insert_with(unnamed).clone()
    }

    fn kind(&mut self, mode: Mode, HalfStep { terrain, way, .. }: HalfStep) -> &(Leg, Medium) {
        self.kinds.entry((mode, terrain, way)).or_insert_with(|| {
            let words = self.speeds.words(mode, &self.map.palette[terrain.index()], way);
            let gait = self.speeds.gait(&words);
            let leg = Leg::new(words, Stretch::Distance(Distance::ZERO));
            (Leg { vessel_obeys_hours: self.speeds.obeys_hours(mode, &gait), ..leg }, gait.medium)
        })
    }
}
