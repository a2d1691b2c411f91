//! Which steps a map offers, and which of them are shut. Every search takes its steps from here.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::crossings::Crossings;
use super::lanes::Lanes;
use super::links::{self, Link};
use super::sparse::Sparse;
use super::stated::StatedPaces;
use super::{Crossing, HalfStep, Mode, SearchOptions, Step, Way};
use crate::calendar::Season;
use crate::map::{CellId, Line, LineKind, Map, RegionId, Seasons, Terrain, TerrainId};

/// What is true of a cell, a bit each. The low four are all that an open step's cost depends on, terrain aside.
pub(super) mod mark {
    pub const STREAM: u8 = 1;
    pub const DEEP: u8 = 2;
    /// Avoided, or closed in the season that was last marked.
    pub const SHUT: u8 = 4;
    /// On or near a route already found.
    pub const WORN: u8 = 8;
    /// Named by some closure's cells.
    pub const CLOSABLE: u8 = 16;
    /// Named by some closure's steps, or at either end of a step over a closed crossing or into an avoided region.
    pub const FENCED: u8 = 32;
    pub const PORT: u8 = 64;
    pub const AVOIDED: u8 = 128;
}

/// Why a step that the map offers may not be taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Shut<'a> {
    Avoided,
    Closed { name: &'a str, seasons: &'a Seasons },
}

pub(super) struct Country {
    pub map: Map,
    pub marks: Vec<u8>,
    pub paces: StatedPaces,
    links: Sparse<CellId, Link>,
    water: Vec<bool>,
    avoided_terrain: FxHashSet<TerrainId>,
    avoided_lines: FxHashSet<u32>,
    avoided_regions: FxHashSet<RegionId>,
    /// The indexes of the closures on each step; a closed cell stands as a step to itself.
    closures: FxHashMap<[CellId; 2], Vec<usize>>,
    crossings: Crossings,
    lanes: Lanes,
    secrets: bool,
}

impl Country {
    pub fn new(map: &Map, options: &SearchOptions) -> Self {
        let is_known = |secret: bool| options.secrets || !secret;
        let links = links::links(map, options.secrets);
        let mut country = Self {
            map: map.clone(),
            marks: vec![0; map.ground.len()],
            crossings: Crossings::new(map, &links, options.secrets),
            links,
            water: map.palette.iter().map(Terrain::is_water).collect(),
            avoided_terrain: options.avoid_terrain.iter().copied().collect(),
            avoided_lines: options.avoid_lines.iter().copied().collect(),
            avoided_regions: options.avoid_regions.iter().copied().collect(),
            paces: StatedPaces::new(map),
            closures: FxHashMap::default(),
            lanes: Lanes::new(map, options.secrets),
            secrets: options.secrets,
        };
        // A diagram does not say which bank a way comes to, so its rivers are in nobody's way.
        map.lines
            .iter()
            .filter(|line| line.kind == LineKind::River && !map.is_schematic())
            .for_each(|line| country.mark_river(line));
        map.places
            .iter()
            .filter(|place| place.port && is_known(place.secret))
            .for_each(|port| country.mark(port.cell, mark::PORT));
        options.known_ports.iter().for_each(|&port| country.mark(port, mark::PORT));
        country.mark_avoided(options);
        country.mark_closures(map);
        country
    }

    pub fn mark(&mut self, cell: CellId, mark: u8) {
        self.marks[cell.index()] |= mark;
    }

    pub fn is(&self, cell: CellId, mark: u8) -> bool {
        self.marks[cell.index()] & mark != 0
    }

    pub fn is_water(&self, cell: CellId) -> bool {
        self.water.get(self.map.ground[cell.index()].index()) == Some(&true)
    }

    /// The steps from a cell by one mode, shut or not.
    pub fn steps(&self, from: CellId, mode: Mode) -> impl Iterator<Item = Step> {
        self.steps_to_any(from, mode, |_| true)
    }

    /// As [`Country::steps`], but only those to one cell.
    pub fn steps_between(&self, from: CellId, to: CellId, mode: Mode) -> impl Iterator<Item = Step> {
        self.steps_to_any(from, mode, move |cell| cell == to)
    }

    /// As [`Country::steps`], but only those to cells that are `wanted`.
    #[inline(always)]
    pub fn steps_to_any(
        &self,
        from: CellId,
        mode: Mode,
        wanted: impl Fn(CellId) -> bool + Copy,
    ) -> impl Iterator<Item = Step> {
        let links = self.links.get(from).iter().filter(move |link| wanted(link.to));
        let along = links.filter_map(move |&link| match mode {
            Mode::Own => self.overland(from, link),
            _ => self.afloat(from, link, mode),
        });
        let neighbours = self.map.neighbours(from).filter(move |&to| wanted(to));
        along.chain(neighbours.filter_map(move |to| self.open_step(from, to, mode)))
    }

    /// Visits each step that follows a line by the party's own means.
    #[inline(always)]
    pub fn each_overland_line_step(&self, mut visit: impl FnMut(Step)) {
        for (from, links) in self.links.lists() {
            for &link in links {
                if let Some(step) = self.overland(CellId(from), link) {
                    visit(step);
                }
            }
        }
    }

    /// The step across open country or water between cells that touch.
    #[inline]
    pub fn open_step(&self, from: CellId, to: CellId, mode: Mode) -> Option<Step> {
        let length = links::centre_to_centre(&self.map, from, to);
        let step =
            self.step(from, Link { to, line: 0, length, way: Way::Trackless, spans: false }, mode, None);
        let on_sea = |cell: CellId| self.map.terrain(cell).is_some_and(Terrain::is_sea);
        match mode {
            Mode::Own => Some(Step { crossing: crossing(self.marks[to.index()]), ..step }),
            Mode::HiredBoat if on_sea(from) || on_sea(to) => None,
            Mode::HiredShip if [from, to].iter().all(|&cell| self.lanes.bind(&self.map, cell)) => None,
            _ => (self.is_water(from) || self.is_water(to)).then(|| self.all_on_water(step)),
        }
    }

    /// What shuts a step in a season, if anything does.
    #[inline]
    pub fn shut(&self, step: &Step, season: Option<Season>) -> Option<Shut<'_>> {
        if !self.may_shut(step) {
            return None;
        }
        let line = step.line.map(|index| &self.map.lines[index as usize]);
        let own_terrain = line.and_then(|line| line.terrain);
        if self.is(step.to, mark::AVOIDED)
            || own_terrain.is_some_and(|it| self.avoided_terrain.contains(&it))
            || step.line.is_some_and(|it| self.avoided_lines.contains(&it))
            || !self.avoided_regions.is_empty()
                && self.map.regions_entered(step.from, step.to).any(|id| self.avoided_regions.contains(&id))
        {
            return Some(Shut::Avoided);
        }
        let on = |key: [CellId; 2], mark| self.is(step.to, mark).then(|| self.closures.get(&key)).flatten();
        let closures = [on([step.to; 2], mark::CLOSABLE), on([step.from, step.to], mark::FENCED)];
        let crossing =
            self.is(step.to, mark::FENCED).then(|| self.crossings.closed(&self.map, step, season)).flatten();
        let of_line = crossing.or(line);
        let of_line = of_line
            .and_then(|line| Some(Shut::Closed { name: line.title(), seasons: line.closed.as_ref()? }));
        let holds = |shut: &Shut| matches!(shut, Shut::Closed { seasons, .. } if seasons.include(season));
        let closures = closures.into_iter().flatten().flatten().map(|&index| {
            let closure = &self.map.closures[index];
            let name = if closure.secret && !self.secrets { "" } else { &closure.name };
            Shut::Closed { name, seasons: &closure.seasons }
        });
        of_line.into_iter().chain(closures).find(holds)
    }

    /// Whether anything could shut a step, in any season. It is quicker to ask than [`Country::shut`].
    #[inline]
    pub fn may_shut(&self, step: &Step) -> bool {
        step.line.is_some() || self.is(step.to, mark::AVOIDED | mark::CLOSABLE | mark::FENCED)
    }

    /// Marks the cells that are shut in a season.
    pub fn mark_season(&mut self, season: Option<Season>) {
        let closures = &self.map.closures;
        for cell in closures.iter().flat_map(|closure| &closure.cells) {
            let marks = &mut self.marks[cell.index()];
            *marks &= if *marks & mark::AVOIDED == 0 { !mark::SHUT } else { u8::MAX };
        }
        let shut = closures.iter().filter(|closure| closure.seasons.include(season));
        shut.flat_map(|closure| &closure.cells).for_each(|cell| self.marks[cell.index()] |= mark::SHUT);
    }

    /// Whether anything on the map is closed in some seasons and not others.
    pub fn has_seasons(&self) -> bool {
        let of_lines = self.map.lines.iter().filter_map(|line| line.closed.as_ref());
        self.map
            .closures
            .iter()
            .map(|closure| &closure.seasons)
            .chain(of_lines)
            .any(|it| *it != Seasons::ALWAYS)
    }

    #[inline(always)]
    fn step(&self, from: CellId, link: Link, mode: Mode, line: Option<u32>) -> Step {
        let own_terrain = line.and_then(|index| self.map.lines[index as usize].terrain);
        let half = |cell: CellId, length| {
            let terrain = own_terrain.unwrap_or(self.map.ground[cell.index()]);
            HalfStep { length, terrain, way: link.way }
        };
        let [first, second] = HalfStep::halve(link.length);
        let halves = [half(from, first), half(link.to, second)];
        Step { from, to: link.to, mode, halves, line, crossing: None, opens: None }
    }

    #[inline(always)]
    fn overland(&self, from: CellId, link: Link) -> Option<Step> {
        // Nothing says how long it takes to walk beside a river that has only a boat's time.
        if link.way.is_river() && self.map.has_no_length(&self.map.lines[link.line as usize]) {
            return None;
        }
        let mut step = self.step(from, link, Mode::Own, Some(link.line));
        if (link.way == Way::Trackless && !link.spans) || self.meets_deep_river(from, link) {
            step.crossing = crossing(self.marks[link.to.index()]);
        }
        for half in &mut step.halves {
            if link.spans && self.water[half.terrain.index()] {
                half.way = Way::Bridge;
            } else if link.way.is_river() || link.way == Way::SeaLane {
                half.way = Way::Trackless;
            }
        }
        // A lane with water of its own is the only way over that water, for those who can fly it.
        let own_water =
            || self.map.lines[link.line as usize].terrain.is_some_and(|it| self.water[it.index()]);
        (link.way != Way::SeaLane || own_water()).then_some(step)
    }

    /// Whether a step down a stream ends where it joins a deep river. That river is not the one being followed, so
    /// it has to be crossed: otherwise every tributary would be a free ford.
    fn meets_deep_river(&self, from: CellId, link: Link) -> bool {
        link.way.is_river()
            && self.is(link.to, mark::DEEP)
            && !self.is(from, mark::DEEP)
            && !self.is_water(from)
            && {
                let arms = self.links.get(link.to).iter().filter(|arm| arm.way.is_river()).map(|arm| arm.to);
                !arms.filter(|&arm| self.is(arm, mark::DEEP) || self.is_water(arm)).all_equal()
            }
    }

    fn afloat(&self, from: CellId, link: Link, mode: Mode) -> Option<Step> {
        let step = self.step(from, link, mode, Some(link.line));
        let serves = match link.way {
            Way::SeaLane => mode != Mode::HiredBoat,
            // A river that is drawn on through a lake or out to sea has no current there.
            way if way.is_river() => {
                let is_known = self.secrets || !self.map.lines[link.line as usize].secret;
                is_known && mode != Mode::HiredShip && !(self.is_water(from) && self.is_water(link.to))
            }
            Way::Trackless => !link.spans && step.halves.iter().all(|half| self.water[half.terrain.index()]),
            _ => false,
        };
        serves.then(|| self.all_on_water(step))
    }

    /// A vessel is afloat for the whole of a step to or from the shore.
    fn all_on_water(&self, mut step: Step) -> Step {
        let water = step.halves.iter().map(|half| half.terrain).find(|terrain| self.water[terrain.index()]);
        for half in step.halves.iter_mut().filter(|half| !self.water[half.terrain.index()]) {
            half.terrain = water.unwrap_or(half.terrain);
        }
        step
    }

    fn mark_river(&mut self, river: &Line) {
        for (index, &cell) in (0..).zip(&river.cells) {
            if !self.is_water(cell) {
                let deep = river.deep_from.is_some_and(|first| index >= first);
                self.mark(cell, if deep { mark::DEEP } else { mark::STREAM });
            }
        }
    }

    fn mark_avoided(&mut self, options: &SearchOptions) {
        const AVOIDED: u8 = mark::AVOIDED | mark::SHUT;
        if !self.avoided_terrain.is_empty() {
            for (marks, terrain) in self.marks.iter_mut().zip(&self.map.ground) {
                *marks |= if self.avoided_terrain.contains(terrain) { AVOIDED } else { 0 };
            }
        }
        options.avoid_cells.iter().for_each(|&cell| self.mark(cell, AVOIDED));
        let map = self.map.clone();
        for &id in &options.avoid_regions {
            for &cell in &map.region(id).cells {
                for outside in map.neighbours(cell).filter(|&next| !map.regions_at(next).contains(&id)) {
                    [cell, outside].into_iter().for_each(|end| self.mark(end, mark::FENCED));
                }
            }
        }
        options.never_avoid.iter().for_each(|cell| self.marks[cell.index()] &= !AVOIDED);
    }

    fn mark_closures(&mut self, map: &Map) {
        self.crossings.cells().for_each(|cell| self.marks[cell.index()] |= mark::FENCED);
        for (index, closure) in map.closures.iter().enumerate() {
            let cells = closure.cells.iter().map(|&cell| ([cell; 2], mark::CLOSABLE));
            let steps = closure.steps.iter().filter(|[a, b]| a != b);
            let steps = steps.flat_map(|&[a, b]| [([a, b], mark::FENCED), ([b, a], mark::FENCED)]);
            for (key, marks) in cells.chain(steps) {
                self.mark(key[1], marks);
                self.closures.entry(key).or_default().push(index);
            }
        }
    }
}

/// The river to get over on coming across country into a cell with these marks.
pub(super) fn crossing(marks: u8) -> Option<Crossing> {
    if marks & mark::DEEP != 0 {
        Some(Crossing::DeepRiver)
    } else {
        (marks & mark::STREAM != 0).then_some(Crossing::Stream)
    }
}
