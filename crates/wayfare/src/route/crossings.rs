//! The steps that depend on a bridge, ford or ferry, so that closing it stops the road over it too.
//!
//! A river runs through the middle of its cells, so a crossing's own cell lies on both banks. While the crossing is
//! closed, the cell counts as part of one bank, and has no steps to the other or along the river. A town there can
//! then still be reached and left.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::links::Link;
use super::sparse::Sparse;
use super::{Mode, Step, Way};
use crate::calendar::Season;
use crate::map::{CellId, Line, Map, Point, Terrain};
use crate::units::{Distance, Num};

/// For each step, with the lower cell first, the crossings that carry it.
#[derive(Default)]
pub(super) struct Crossings(FxHashMap<[CellId; 2], Vec<Carrier>>);

struct Carrier {
    /// Its index among the map's lines.
    crossing: u32,
    /// A longer way between the same two cells goes round, and does not need the crossing.
    longest: Option<Distance>,
}

pub(super) struct Banks<'m> {
    pub map: &'m Map,
    pub links: &'m Sparse<CellId, Link>,
}

impl Crossings {
    pub fn new(map: &Map, links: &Sparse<CellId, Link>, secrets: bool) -> Self {
        let known =
            (0..).zip(&map.lines).filter(|(_, line)| line.kind.is_crossing() && (secrets || !line.secret));
        let closed = known.clone().filter(|(_, line)| line.closed.is_some());
        let closed_cells: FxHashSet<_> = closed.flat_map(|(_, line)| &line.cells).collect();
        let (mut crossings, banks) = (Self::default(), Banks { map, links });
        // A diagram does not say which ways share a course.
        if closed_cells.is_empty() || map.is_schematic() {
            return crossings;
        }
        // Open crossings are listed too: a ferry still serves beside a burnt bridge.
        for (index, crossing) in
            known.filter(|(_, line)| line.cells.iter().any(|cell| closed_cells.contains(cell)))
        {
            let mut carry = |a: CellId, b: CellId, longest| {
                crossings
                    .0
                    .entry([a.min(b), a.max(b)])
                    .or_default()
                    .push(Carrier { crossing: index, longest });
            };
            let is_single = crossing.cells.iter().all_equal();
            for &cell in crossing.cells.iter().unique() {
                let own =
                    links.get(cell).iter().filter(|link| link.line == index && !is_single).collect_vec();
                own.iter().for_each(|link| carry(cell, link.to, Some(link.length * Num::ratio(5, 4))));
                let ends = own.iter().map(|link| link.to).collect_vec();
                if is_single || banks.is_crossed_at(cell, &ends) {
                    banks.cut_off(cell, &ends).into_iter().for_each(|other| carry(cell, other, None));
                }
            }
        }
        crossings
    }

    /// Both ends of each step that a closed crossing may stop.
    pub fn cells(&self) -> impl Iterator<Item = CellId> {
        self.0.keys().flatten().copied()
    }

    /// The closed crossing that stops a step in a season, if one does. Boats pass as before.
    pub fn closed<'m>(&self, map: &'m Map, step: &Step, season: Option<Season>) -> Option<&'m Line> {
        let carriers = self.0.get(&[step.from.min(step.to), step.from.max(step.to)])?;
        let mut carrying =
            carriers.iter().filter(|it| it.longest.is_none_or(|longest| step.length() <= longest));
        let line = |it: &Carrier| &map.lines[it.crossing as usize];
        let is_closed = |it: &Carrier| line(it).closed.as_ref().is_some_and(|when| when.include(season));
        let first = carrying.clone().next()?;
        let is_overland = step.mode == Mode::Own && step.halves[0].way != Way::Portal;
        (is_overland && carrying.all(is_closed)).then(|| line(first))
    }
}

impl Banks<'_> {
    /// Whether a crossing that goes from `cell` to `ends` goes over a river in `cell`, and not out along the water.
    fn is_crossed_at(&self, cell: CellId, ends: &[CellId]) -> bool {
        self.has_river(cell) && !ends.iter().any(|&end| self.has_river(end) || self.is_water(end))
    }

    /// The cells next to `cell`, or joined to it, that are not on the bank that it keeps. That is the bank of the
    /// map's first road or trail to reach it, other than from the crossing's own `ends`.
    pub fn cut_off(&self, cell: CellId, ends: &[CellId]) -> Vec<CellId> {
        let links = self.links.get(cell);
        let ways = links
            .iter()
            .filter(|link| !link.spans && matches!(link.way, Way::Road | Way::Trail | Way::Trackless));
        let ways =
            ways.map(|link| (link.to, self.bearing(cell, link))).unique_by(|(to, _)| *to).collect_vec();
        let touching =
            self.map.neighbours(cell).map(|to| (to, self.bearing_of(cell, self.map.layout.centre(to))));
        let river = links.iter().filter(|link| link.way.is_river()).collect_vec();
        let all = ways.iter().copied().chain(touching).unique_by(|(to, _)| *to);
        let (along, ashore): (Vec<_>, Vec<_>) =
            all.partition(|(to, _)| river.iter().any(|link| link.to == *to));

        // The river's arms cut the compass into banks, which are numbered by the arms that come before them.
        let arms = river.iter().map(|link| self.bearing(cell, link)).collect_vec();
        let bank = |bearing: f64| arms.iter().filter(|&&arm| arm < bearing).count() % arms.len().max(1);
        let kept = ashore
            .iter()
            .find(|(to, _)| !ends.contains(to))
            .or(along.first())
            .filter(|_| !self.is_water(cell));
        let is_on_kept_bank = |bearing: f64| kept.is_some_and(|&(_, kept)| bank(kept) == bank(bearing));
        // Where no river is drawn between the ways, the crossing is still what joins them.
        let parts_the_ways =
            arms.len() > 1 && (ways.len() < 2 || ways.iter().any(|&(_, way)| !is_on_kept_bank(way)));
        let far = ashore.iter().filter(|&&(_, bearing)| !(parts_the_ways && is_on_kept_bank(bearing)));
        let along = along.iter().map(|&(to, _)| to).chain(river.iter().map(|link| link.to));
        far.map(|&(to, _)| to).chain(along).filter(|&to| kept.is_none_or(|&(kept, _)| kept != to)).collect()
    }

    /// The direction in which a line leaves `cell`. A traced one may bend before its next cell.
    fn bearing(&self, cell: CellId, link: &Link) -> f64 {
        let line = &self.map.lines[link.line as usize];
        match (&line.cells[..], &line.shape[..]) {
            ([first, _], [_, next, .., _]) if *first == cell => self.bearing_of(cell, *next),
            ([_, _], [_, .., next, _]) => self.bearing_of(cell, *next),
            _ => self.bearing_of(cell, self.map.layout.centre(link.to)),
        }
    }

    fn bearing_of(&self, cell: CellId, to: Point) -> f64 {
        let from = self.map.layout.centre(cell);
        (to.y - from.y).atan2(to.x - from.x)
    }

    fn has_river(&self, cell: CellId) -> bool {
        self.links.get(cell).iter().any(|link| link.way.is_river())
    }

    pub fn is_water(&self, cell: CellId) -> bool {
        self.map.terrain(cell).is_some_and(Terrain::is_water)
    }
}
