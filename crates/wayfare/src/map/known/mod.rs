//! The map as the players know it.
//!
//! This is the one place that decides what they may be shown. Their map starts empty and gains only what they know,
//! and every handout, drawing and screen of theirs is made from it, so none of those has anything to leave out.

mod closures;
mod ground;
mod lines;
mod regions;

use std::borrow::Cow;
use std::ops::Deref;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{AreaLabel, CellId, Layout, Map, Parts, Place, TerrainId};
use crate::Result;

/// What the players know of a map. The default is all of it that is no secret.
#[derive(Debug, Clone, Default)]
pub struct Knowledge {
    /// The cells that a party which maps as it goes has seen. With none, it was handed the map.
    pub explored: Option<FxHashSet<CellId>>,
    /// Cells that a lost party has mapped wrongly, each with the cell whose ground it drew there.
    pub misdrawn: FxHashMap<CellId, CellId>,
    /// The secret places that they know of, by cell and name.
    pub places: FxHashSet<(CellId, String)>,
    /// Cells where they know that a ship will call, though not the name of the secret port there.
    pub landings: Vec<CellId>,
    /// The secret cells whose ground they know.
    pub cells: FxHashSet<CellId>,
    /// The cells that they know of along each secret line, which goes by its index in the map.
    pub lines: FxHashMap<usize, FxHashSet<CellId>>,
}

/// A map of which everything may be shown to the audience that it was made for.
#[derive(Debug, Clone)]
pub struct KnownMap<'m> {
    pub map: Cow<'m, Map>,
    pub fog: Fog,
}

/// Which cells are left blank. The terrain of those is only a guess from the cells around them.
#[derive(Debug, Clone, Default)]
pub struct Fog {
    /// By cell. Empty on the game master's map.
    blank: Vec<bool>,
    seen: Vec<CellId>,
}

impl Deref for KnownMap<'_> {
    type Target = Map;
    fn deref(&self) -> &Map {
        &self.map
    }
}

impl Map {
    /// The whole map, secrets and all.
    pub fn for_game_master(&self) -> KnownMap<'_> {
        KnownMap { map: Cow::Borrowed(self), fog: Fog::default() }
    }

    /// A new map of only what the players know. Its cells are numbered as this one's are.
    pub fn for_players(&self, knowledge: &Knowledge) -> Result<KnownMap<'static>> {
        let places = self.places.iter().filter(|place| knowledge.has_place(place));
        let landings = knowledge.landings.iter().map(|&cell| Place { port: true, ..Place::new("", cell) });
        let places =
            places.map(|place| Place { secret: false, ..place.clone() }).chain(landings).collect_vec();
        let mut lines = lines::known(self, knowledge);
        let ground = ground::known(self, knowledge, &places, &mut lines);
        let is_lettered = |label: &&AreaLabel| {
            !label.secret
                && (knowledge.explored.is_none()
                    || self.cell_at(label.at).is_some_and(|cell| knowledge.has_explored(cell)))
        };
        // A picture cannot be shown in part, so it goes only with a map that has no blank.
        let is_whole = knowledge.explored.is_none() && ground.withheld.is_empty();
        let parts = Parts {
            name: self.name.clone(),
            layout: layout(self, knowledge),
            scale: self.scale,
            palette: ground.palette,
            ground: ground.terrain,
            closures: closures::known(self, knowledge, &places, &lines),
            lines,
            places,
            regions: regions::known(self, knowledge),
            geography: regions::geography(self, knowledge, &ground.blank),
            labels: self.labels.iter().filter(is_lettered).cloned().collect(),
            secret_cells: ground.withheld,
            picture: self.picture.clone().filter(|_| is_whole),
            notes: Vec::new(),
            doubts: Vec::new(),
        };
        let seen = knowledge.explored.iter().flatten().chain(knowledge.misdrawn.keys());
        let fog = Fog { blank: ground.blank, seen: seen.copied().sorted().dedup().collect() };
        Ok(KnownMap { map: Cow::Owned(parts.build()?), fog })
    }
}

impl KnownMap<'_> {
    /// What to call on this map the place that `text` means on the `whole` one: its name if that is known, and
    /// otherwise its cell's label.
    pub fn name_for(&self, whole: &Map, text: &str) -> Result<String> {
        let (cell, name) = whole.locate(text)?;
        let is_known = self.locate(&name).is_ok_and(|found| found == (cell, name.clone()));
        Ok(if is_known { name } else { self.label(cell) })
    }

    /// A cell's terrain, or a hole where that is not known.
    pub fn ground_shown(&self, cell: CellId) -> TerrainId {
        if self.fog.hides(cell) { TerrainId::HOLE } else { self.ground[cell.index()] }
    }
}

impl Fog {
    pub fn hides(&self, cell: CellId) -> bool {
        self.blank.get(cell.index()) == Some(&true)
    }

    /// The cells that a party which maps as it goes has put on its map, in order.
    pub fn seen(&self) -> &[CellId] {
        &self.seen
    }
}

impl Knowledge {
    fn has_explored(&self, cell: CellId) -> bool {
        self.explored.as_ref().is_none_or(|explored| explored.contains(&cell))
    }

    fn has_place(&self, place: &Place) -> bool {
        self.has_explored(place.cell)
            && (!place.secret || self.places.contains(&(place.cell, place.name.clone())))
    }
}

/// On a list of distances a cell's label is its place's name, so it is known only where the place is.
fn layout(map: &Map, knowledge: &Knowledge) -> Layout {
    let mut layout = map.layout.clone();
    if let Layout::Network(network) = &mut layout {
        for place in map.places.iter().filter(|place| !knowledge.has_place(place)) {
            network.names.get_mut(place.cell.index()).filter(|name| **name == place.name).map(String::clear);
        }
    }
    layout
}
