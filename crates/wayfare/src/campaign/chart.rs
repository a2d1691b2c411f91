//! The campaign on its map: all of it for the game master, and for the players only what the party has seen.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::state::{Mistaken, cell};
use super::{Audience, Campaign, Command};
use crate::Result;
use crate::map::{CellId, Knowledge, KnownMap, Map, Point};

/// A map with the party's trail on it.
#[derive(Debug, Clone)]
pub struct Chart<'m> {
    pub map: KnownMap<'m>,
    /// The cells that the party has come to, in order. For the players, those that it believes in.
    pub trail: Vec<CellId>,
    /// The index in the trail of each cell in which it was set down, and so did not walk to.
    pub set_down: Vec<usize>,
    /// The cell that it is in, and where in it.
    pub at: CellId,
    pub party: Point,
    /// For the game master, where a party that has strayed believes that it is.
    pub believed: Option<Point>,
}

impl Campaign {
    /// Its map as an audience may see it, with the party's trail.
    pub fn chart(&self, audience: Audience) -> Result<Chart<'_>> {
        let (map, state) = (self.map(), &self.journal.last().state);
        let mut found = FxHashMap::default();
        let mut cells = |labels: &mut dyn Iterator<Item = &String>| -> Result<Vec<CellId>> {
            let find =
                |label: &String| found.entry(label.clone()).or_insert_with(|| cell(map, label)).clone();
            Ok(labels.map(find).try_collect()?)
        };
        let mut trail = cells(&mut self.journal.steps.iter().flat_map(|step| &step.entered))?;
        let (mut set_down, mut count) = (Vec::new(), 0);
        for step in &self.journal.steps {
            count += step.entered.len();
            let is_set_down =
                step.asked.as_ref().is_some_and(|asked| matches!(asked.command, Command::Place { .. }));
            set_down.extend(count.checked_sub(1).filter(|_| is_set_down));
        }
        let sees_all = audience == Audience::GameMaster;
        let [truly, believed] = state.position.points(map)?;
        let at = cell(map, &self.journal.status(audience).location.at)?;
        let shown = if sees_all {
            map.for_game_master()
        } else {
            let Mistaken { entered, imagined } = &state.mistaken.clone().unwrap_or_default();
            trail.truncate(trail.len().saturating_sub(*entered));
            let (imagined, strayed): (Vec<_>, Vec<_>) =
                cells(&mut imagined.iter().flatten())?.into_iter().tuples::<(_, _)>().unzip();
            let told_of = cells(&mut state.revealed.iter().map(|place| &place.cell))?;
            // The party may be in a cell whose middle it has yet to reach.
            let true_cell =
                state.position.astray.as_ref().map(|astray| cell(map, &astray.cell)).transpose()?;
            let here = Some(&at).filter(|_| true_cell.is_none());
            let explored =
                trail.iter().chain(here).flat_map(|&cell| in_sight(map, cell)).chain(told_of.iter().copied());
            let misdrawn = strayed
                .iter()
                .zip(&imagined)
                .chain(true_cell.iter().zip([&at]))
                .flat_map(|(&real, &imagined)| misdrawn(map, real, imagined));
            let names = state.revealed.iter().map(|place| place.name.clone());
            let knowledge = Knowledge {
                explored: Some(explored.collect()),
                misdrawn: misdrawn.collect(),
                places: told_of.iter().copied().zip(names).collect(),
                cells: told_of.into_iter().collect(),
                ..Knowledge::default()
            };
            trail.extend(imagined);
            map.for_players(&knowledge)?
        };
        Ok(Chart {
            map: shown,
            trail,
            set_down,
            at,
            party: if sees_all { truly } else { believed },
            believed: (sees_all && state.position.astray.is_some()).then_some(believed),
        })
    }
}

fn in_sight(map: &Map, cell: CellId) -> impl Iterator<Item = CellId> {
    map.neighbours(cell).chain([cell])
}

/// A party that has strayed goes on mapping, and puts what it sees around where it believes that it is. Were its map
/// to stop growing, the players would know.
fn misdrawn(map: &Map, real: CellId, imagined: CellId) -> impl Iterator<Item = (CellId, CellId)> {
    let (real_centre, imagined_centre) = (map.layout.centre(real), map.layout.centre(imagined));
    in_sight(map, imagined).map(move |cell| {
        let Point { x, y } = map.layout.centre(cell);
        let truly = Point::new(x - imagined_centre.x + real_centre.x, y - imagined_centre.y + real_centre.y);
        (cell, map.cell_at(truly).unwrap_or(real))
    })
}
