//! What the map itself charges for a step: fares, and the tolls of ways, crossings, borders and gates.
//!
//! A charge depends on the step alone, never on the way that led to it, so a search can add charges up.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::crossings::Banks;
use super::{Mode, Step, Way, links};
use crate::map::{CellId, Line, LineKind, Map, Price, RegionId};
use crate::units::{Distance, Num};

/// One price that a step incurs, by the head.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Charge {
    pub reason: Charged,
    pub price: Price,
    /// The part of the price that falls on this step. A line's price is for its whole length.
    pub share: Num,
}

/// What a charge is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Charged {
    /// Being carried along the line with this index. It takes the place of the game's own fare.
    Fare(u32),
    /// Following or crossing the line with this index.
    Toll(u32),
    /// Entering a region.
    Border(RegionId),
    /// Coming by land to the place with this index.
    Gate(u32),
}

/// A map's prices, indexed by the steps that incur them.
pub struct Prices {
    map: Map,
    /// The whole length of each line that has a price, and its count of steps.
    lengths: FxHashMap<u32, (Distance, usize)>,
    /// The priced crossing that a step from one cell to another goes over, whatever way it follows.
    crossings: FxHashMap<[CellId; 2], u32>,
    /// The border lines with a toll, and the cells of each.
    borders: FxHashMap<CellId, Vec<u32>>,
    gates: FxHashMap<CellId, Vec<u32>>,
    has_region_tolls: bool,
}

impl Prices {
    pub fn new(map: &Map) -> Self {
        let priced =
            (0..).zip(&map.lines).filter(|(_, line)| line.toll.or(line.fare).is_some()).collect_vec();
        let measured = |&(index, line): &(u32, &Line)| {
            let steps = line.cells.iter().tuple_windows().filter(|(from, to)| from != to).count();
            (index, (links::lengths(map, line).into_iter().sum(), steps))
        };
        let borders = priced.iter().filter(|(_, line)| line.kind == LineKind::Border);
        let borders =
            borders.flat_map(|&(index, line)| line.cells.iter().unique().map(move |&cell| (cell, index)));
        let gates = (0..).zip(&map.places).filter(|(_, place)| place.toll.is_some());
        Self {
            map: map.clone(),
            lengths: priced.iter().map(measured).collect(),
            crossings: crossings(map, &priced),
            borders: borders.into_group_map().into_iter().collect(),
            gates: gates.map(|(index, place)| (place.cell, index)).into_group_map().into_iter().collect(),
            has_region_tolls: map.regions.iter().any(|region| region.toll.is_some()),
        }
    }

    /// Whether no step of the map is charged for.
    pub fn is_empty(&self) -> bool {
        self.lengths.is_empty() && self.gates.is_empty() && !self.has_region_tolls
    }

    /// All that is charged for a step. What is secret is charged like the rest.
    pub fn on(&self, step: &Step) -> Vec<Charge> {
        let (map, mut charges) = (&self.map, Vec::new());
        if self.is_empty() || step.from == step.to {
            return charges;
        }
        let mut add = |reason, price: Option<Price>, share| {
            charges.extend(price.map(|price| Charge { reason, price, share }));
        };
        for index in self.followed(step).into_iter().chain(self.crossed(step)) {
            let (line, share) = (&map.lines[index as usize], self.share(index, step));
            // Nobody pays to be carried in their own boat.
            add(Charged::Fare(index), line.fare.filter(|_| step.mode != Mode::Boat), share);
            add(Charged::Toll(index), line.toll, share);
        }
        let on = |cell| self.borders.get(&cell).into_iter().flatten().copied();
        for index in on(step.to).filter(|index| !on(step.from).contains(index)) {
            add(Charged::Toll(index), map.lines[index as usize].toll, Num::ONE);
        }
        for id in map.regions_entered(step.from, step.to) {
            add(Charged::Border(id), map.region(id).toll, Num::ONE);
        }
        for &index in self.gates.get(&step.to).filter(|_| is_overland(step)).into_iter().flatten() {
            add(Charged::Gate(index), map.places[index as usize].toll, Num::ONE);
        }
        charges
    }

    /// The priced way that a step uses. To walk a river's bank is not to use the river.
    fn followed(&self, step: &Step) -> Option<u32> {
        let index = step.line.filter(|index| self.lengths.contains_key(index))?;
        let line = &self.map.lines[index as usize];
        let is_waterway = matches!(line.kind, LineKind::River | LineKind::SeaLane);
        (!line.kind.is_crossing() && (step.is_afloat() || !is_waterway)).then_some(index)
    }

    /// The priced bridge, ford or ferry that a step goes over.
    fn crossed(&self, step: &Step) -> Option<u32> {
        let over = self.crossings.get(&[step.from, step.to]).copied();
        let over = over.filter(|_| is_overland(step) && step.crossing.is_none())?;
        match step.line.map(|index| (index, &self.map.lines[index as usize])) {
            // Of two crossings side by side, the party pays for the one that it takes.
            Some((index, line)) if line.kind.is_crossing() => {
                self.lengths.contains_key(&index).then_some(index)
            }
            Some((_, line)) if line.kind == LineKind::River || self.map.is_schematic() => None,
            _ => Some(over),
        }
    }

    fn share(&self, line: u32, step: &Step) -> Num {
        match self.lengths[&line] {
            (_, 0 | 1) => Num::ONE,
            (Distance::ZERO, steps) => Num::ratio(1, steps as i64),
            (whole, _) => Num::ratio(step.length().nanometres(), whole.nanometres()).min(Num::ONE),
        }
    }
}

fn is_overland(step: &Step) -> bool {
    step.mode == Mode::Own && step.halves[0].way != Way::Portal
}

/// A crossing of one cell is paid for on going to or from its far bank, and one that stands in water on going onto it.
fn crossings(map: &Map, priced: &[(u32, &Line)]) -> FxHashMap<[CellId; 2], u32> {
    let mut priced = priced.iter().filter(|(_, line)| line.kind.is_crossing()).peekable();
    let mut crossings = FxHashMap::default();
    if priced.peek().is_none() {
        return crossings;
    }
    let links = links::links(map, true);
    let banks = Banks { map, links: &links };
    for &(index, line) in priced {
        let steps: FxHashSet<[CellId; 2]> = match line.cells.iter().all_equal_value() {
            Ok(&cell) if banks.is_water(cell) => {
                banks.cut_off(cell, &[]).into_iter().map(|bank| [bank, cell]).collect()
            }
            Ok(&cell) => {
                banks.cut_off(cell, &[]).into_iter().flat_map(|far| [[far, cell], [cell, far]]).collect()
            }
            Err(_) => line.cells.iter().tuple_windows().flat_map(|(&a, &b)| [[a, b], [b, a]]).collect(),
        };
        crossings.extend(steps.into_iter().map(|step| (step, index)));
    }
    crossings
}
