//! The campaign on its map: all of it for the game master, and for the players only what the party has seen.

use std::borrow::Cow;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::state::{Spot, cell};
use super::{Audience, Journal};
use crate::Result;
use crate::map::{CellId, Line, Map, Parts, Point, TerrainId};

/// A map with the party's trail on it.
#[derive(Debug, Clone)]
pub struct Chart<'m> {
    /// The players' map holds nothing that they may not know, so no way of showing it can leak.
    pub map: Cow<'m, Map>,
    /// The cells that the party has come to, in order. For the players, those that it believes in.
    pub trail: Vec<CellId>,
    /// The cell that it is in, and where in it.
    pub at: CellId,
    pub party: Point,
    /// For the game master, where a party that has strayed believes that it is.
    pub believed: Option<Point>,
    /// For the players, the cells that their map shows.
    pub seen: Option<Vec<CellId>>,
}

impl Journal {
    /// The campaign's own `map` as an audience may see it, with the party's trail.
    pub fn chart<'m>(&self, map: &'m Map, audience: Audience) -> Result<Chart<'m>> {
        let state = self.state();
        let mut found = FxHashMap::default();
        let mut cells = |labels: &mut dyn Iterator<Item = &String>| -> Result<Vec<CellId>> {
            let find =
                |label: &String| found.entry(label.clone()).or_insert_with(|| cell(map, label)).clone();
            Ok(labels.map(find).try_collect()?)
        };
        let mut trail = cells(&mut self.history().flat_map(|step| &step.entered))?;
        let imagined = cells(&mut state.belief.iter().flat_map(|belief| &belief.trail))?;
        let point = |spot: Spot| -> Result<Point> {
            let [from, to] = [spot.cell, spot.toward.unwrap_or(spot.cell)].map(|label| cell(map, label));
            Ok(map.layout.centre(from?).towards(map.layout.centre(to?), state.share()))
        };
        let sees_all = audience == Audience::GameMaster;
        let spot = if sees_all { state.spot() } else { state.believed() };
        let (mut believed, mut seen, mut shown) = (None, None, Cow::Borrowed(map));
        if sees_all {
            believed = state.belief.as_ref().map(|_| point(state.believed())).transpose()?;
        } else {
            let strayed = trail.split_off(trail.len().saturating_sub(imagined.len()));
            let told_of = cells(&mut state.revealed.iter().map(|place| &place.cell))?;
            let known: FxHashSet<_> =
                trail.iter().flat_map(|&cell| in_sight(map, cell)).chain(told_of).collect();
            let misdrawn =
                strayed.iter().zip(&imagined).flat_map(|(&real, &imagined)| misdrawn(map, real, imagined));
            let misdrawn: FxHashMap<_, _> = misdrawn.filter(|(cell, _)| !known.contains(cell)).collect();
            seen = Some(known.iter().chain(misdrawn.keys()).copied().sorted().collect());
            shown = Cow::Owned(as_seen(state.unveil(map)?.parts().clone(), &known, &misdrawn).build()?);
            trail.extend(imagined);
        }
        Ok(Chart {
            map: shown,
            trail,
            at: cell(map, state.within(spot))?,
            party: point(spot)?,
            believed,
            seen,
        })
    }
}

fn in_sight(map: &Map, cell: CellId) -> impl Iterator<Item = CellId> {
    map.neighbours(cell).chain([cell])
}

/// A party that has strayed goes on mapping, and puts what it sees around where it believes that it is. Were its map
/// to stop growing, the players would know.
fn misdrawn(map: &Map, real: CellId, imagined: CellId) -> impl Iterator<Item = (CellId, TerrainId)> {
    let (real_centre, imagined_centre) = (map.layout.centre(real), map.layout.centre(imagined));
    in_sight(map, imagined).map(move |cell| {
        let Point { x, y } = map.layout.centre(cell);
        let truly = Point::new(x - imagined_centre.x + real_centre.x, y - imagined_centre.y + real_centre.y);
        let truly = map.cell_at(truly).filter(|cell| !map.secret_cells.contains(cell)).unwrap_or(real);
        (cell, map.ground[truly.index()])
    })
}

fn as_seen(mut parts: Parts, known: &FxHashSet<CellId>, misdrawn: &FxHashMap<CellId, TerrainId>) -> Parts {
    let withheld: FxHashSet<_> = std::mem::take(&mut parts.secret_cells).into_iter().collect();
    let filler =
        known.iter().filter(|cell| !withheld.contains(cell)).min().map(|cell| parts.ground[cell.index()]);
    for (cell, ground) in
        (0..).map(CellId).zip(&mut parts.ground).filter(|(_, ground)| **ground != TerrainId::HOLE)
    {
        if let Some(terrain) = misdrawn.get(&cell) {
            *ground = *terrain;
        } else if !known.contains(&cell) || withheld.contains(&cell) {
            *ground = filler.unwrap_or(*ground);
            parts.secret_cells.push(cell);
        }
    }
    parts.places.retain(|place| !place.secret && known.contains(&place.cell));
    parts
        .regions
        .retain(|it| !it.secret && parts.layout.cell_at(it.at).is_some_and(|cell| known.contains(&cell)));
    parts.lines =
        parts.lines.iter().filter(|line| !line.secret).flat_map(|line| seen_of(line, known)).collect();
    Parts { closures: Vec::new(), picture: None, notes: Vec::new(), ..parts }
}

/// The runs of a line that lie in known cells.
fn seen_of(line: &Line, known: &FxHashSet<CellId>) -> Vec<Line> {
    if !line.cells.is_empty() && line.cells.iter().all(|cell| known.contains(cell)) {
        return vec![Line { closed: None, ..line.clone() }];
    }
    let runs = (0_u32..).zip(&line.cells).chunk_by(|(_, cell)| known.contains(cell));
    let runs = runs.into_iter().filter(|(is_known, _)| *is_known).map(|(_, run)| run.collect_vec());
    let runs = runs.filter(|run| run.len() > 1).map(|run| Line {
        name: line.name.clone(),
        deep_from: line.deep_from.map(|first| first.saturating_sub(run[0].0)),
        directed: line.directed,
        ..Line::new(line.kind, run.iter().map(|(_, cell)| **cell).collect())
    });
    runs.collect()
}
