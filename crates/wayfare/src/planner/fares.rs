//! What one step across a map costs this party.

use std::rc::Rc;

use super::speeds::PartySpeeds;
use crate::map::{Map, Place, PlaceKind};
use crate::money::{Due, Expense, Heads, Inn, Money};
use crate::route::{Charge, Charged, Mode, Prices, Step};
use crate::rules::{Id, Kind};
use crate::sim::Expedition;

/// The map's prices and the game's, for one party.
pub struct Fares {
    map: Map,
    prices: Prices,
    expedition: Rc<Expedition>,
    heads: Heads,
    /// What is hired on rivers and lakes, and at sea.
    vessels: [Option<Id<Kind>>; 2],
    /// The party knows the map's secrets, so they may be named.
    secrets: bool,
}

impl Fares {
    pub(super) fn new(map: &Map, speeds: &PartySpeeds, secrets: bool) -> Self {
        Self {
            map: map.clone(),
            prices: Prices::new(map),
            expedition: Rc::clone(&speeds.expedition),
            heads: speeds.expedition.tariff.heads(|_| true),
            vessels: [Mode::HiredBoat, Mode::HiredShip].map(|mode| speeds.hired(mode)),
            secrets,
        }
    }

    /// The fares and tolls of a step, for the whole party. It is never below zero, and depends on the step alone, so a
    /// search can add it up. It is just what a journey pays there; wages, beds and food go by the day, and are left out.
    pub fn price(&self, step: &Step) -> Money {
        self.dues(step).iter().map(|due| due.paid_by(self.heads).amount()).sum()
    }

    /// What falls due on a step, for each head. A fare that the map states takes the place of the game's.
    pub(super) fn dues(&self, step: &Step) -> Vec<Due> {
        let (charges, coins) = (self.prices.on(step), &self.expedition.rules().prices.coins);
        let has_fare = charges.iter().any(|it| matches!(it.reason, Charged::Fare(_)));
        let by = self.carrier(step.mode).filter(|_| !has_fare);
        let passage = by.and_then(|by| self.expedition.tariff.passage(by, step.length()));
        let stated = |it: Charge| Due::stated(self.expense(it.reason), coins.value(it.price), it.share);
        passage.into_iter().chain(charges.into_iter().map(stated)).collect()
    }

    /// The beds that a place has for hire, if it has any.
    pub(super) fn inn(&self, place: &Place) -> Option<Inn> {
        let bed = place.inn.map(|price| self.expedition.rules().prices.coins.value(price));
        (bed.is_some() || place.kind.is_settlement() || place.kind == PlaceKind::Inn).then_some(Inn { bed })
    }

    /// What the party hires to go by this mode, if anything.
    fn carrier(&self, mode: Mode) -> Option<Id<Kind>> {
        match mode {
            Mode::Own => self.expedition.words.by,
            Mode::Boat => None,
            Mode::HiredBoat => self.vessels[0],
            Mode::HiredShip => self.vessels[1],
        }
    }

    fn expense(&self, reason: Charged) -> Expense {
        let known = |name: &str, secret: bool| {
            (!name.is_empty() && (self.secrets || !secret)).then(|| name.to_owned())
        };
        let line =
            |index: u32| known(self.map.lines[index as usize].title(), self.map.lines[index as usize].secret);
        match reason {
            Charged::Fare(index) => Expense::Fare { name: line(index) },
            Charged::Toll(index) => Expense::Toll { name: line(index) },
            Charged::Border(id) => {
                Expense::Entry { name: known(&self.map.region(id).name, self.map.region(id).secret) }
            }
            Charged::Gate(index) => {
                let place = &self.map.places[index as usize];
                Expense::Entry { name: known(&place.name, place.secret) }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::journey::JourneyWriter;
    use crate::map::{CellId, Grid, Line, LineKind, Parts, Terrain, Tiling};
    use crate::party::Party;
    use crate::planner::{AtClosure, MapNavigator, Planner, Stop, Terms, Ways};
    use crate::rules::Rules;

    #[test]
    fn the_prices_of_a_route_s_steps_add_up_to_its_fares_and_tolls() -> crate::Result<()> {
        let mut parts = Parts::new(Grid::new(Tiling::FlatHexes, 1..=1, 1..=7)?);
        for (cell, word) in "grassland grassland grassland grassland sea sea grassland".split(' ').enumerate()
        {
            parts.ground[cell] = parts.add_terrain(Terrain::word(word))?;
        }
        let road = Line::new(LineKind::Road, (0..4).map(CellId).collect());
        parts.lines.push(Line { toll: Some("1 gp".parse()?), ..road });
        let port = |(name, cell)| Place { port: true, ..Place::new(name, CellId(cell)) };
        parts.places = vec![Place::new("A", CellId(0)), port(("B", 3)), port(("C", 6))];
        let map = parts.build()?;

        let expedition =
            Expedition::new(&Rules::game("5e")?, &Party::list("2, mule"), None, &<_>::default())?;
        let stops = [Stop::find(&map, "A")?, Stop::find(&map, "C")?];
        let ways = Ways { hire: true, ..Ways::default() };
        let mut planner = Planner::new(Terms::new(expedition.clone(), &map, &ways, &stops, 0)?);
        let route = planner.route(&stops)?.route;
        let total: Money = route.steps.iter().map(|step| planner.legs.fares.price(step)).sum();
        let mut way = MapNavigator::along(&mut planner, &route, &stops[1..], AtClosure::Wait);
        let cost = expedition.walk(&mut way, &<_>::default(), JourneyWriter::new(&expedition))?.cost;
        // Two tolls of 1 gp, and four berths for 18 miles at 1 sp.
        assert_eq!((total.gold(), total), (9.2, cost.fares + cost.tolls));
        Ok(())
    }
}
