//! `[[region]]`: lands, provinces and zones, and lettering.

use itertools::{Either, Itertools};
use kurbo::Shape;
use wayfare::Problem;
use wayfare::map::{AreaLabel, CellId, Layout, Map, Parts, Point, Rect, Region, RegionKind, Terrain};
use wayfare::spelling::slug;
use wayfare::weather::Climate;

use super::document::{RegionEntry, Spot};
use super::gazetteer::Gazetteer;
use super::write::{spot, xy};
use crate::limits::within;

/// Adds a file's regions to a map.
pub(super) struct Regions<'a> {
    gazetteer: &'a Gazetteer,
    /// How many regions the base map has.
    of_base: usize,
    /// How many cells have been looked at, so that a small file cannot ask for endless work.
    spent: usize,
}

impl<'a> Regions<'a> {
    pub fn new(parts: &Parts, gazetteer: &'a Gazetteer) -> Self {
        Self { gazetteer, of_base: parts.regions.len(), spent: 0 }
    }

    pub fn add(&mut self, parts: &mut Parts, entry: &RegionEntry) -> Result<(), Problem> {
        let at = entry.at.as_ref().map(|at| self.gazetteer.point(parts, at)).transpose()?;
        let lettering = RegionEntry {
            name: entry.name.clone(),
            at: entry.at.clone(),
            secret: entry.secret,
            ..<_>::default()
        };
        if let Some(at) = at.filter(|_| *entry == lettering) {
            parts.labels.push(AreaLabel {
                name: lettering.name,
                at,
                secret: entry.secret.unwrap_or_default(),
            });
            return Ok(());
        }
        let cells = self.cells(parts, entry)?;
        let index = match self.namesake(parts, entry) {
            Some(index) => index,
            None if entry.name.trim().is_empty() => return Err(Problem::new("this region needs a name")),
            None if entry.has_cells() => {
                parts.regions.push(Region::new(&entry.name, entry.kind.unwrap_or_default(), Vec::new()));
                parts.regions.len() - 1
            }
            None if self.of_base > 0 && at.is_none() => {
                let names = parts.regions.iter().map(|region| &region.name);
                return Err(Problem::unknown("region", &entry.name, names).about(&entry.name));
            }
            None => {
                return Err(Problem::new(format!("the region `{}` has no cells", entry.name)).help(
                    "give it `cells`, `ranges` or an `outline`; for lettering alone, only `name` and `at`",
                ));
            }
        };
        let region = &mut parts.regions[index];
        region.cells.extend(cells);
        region.toll = entry.toll.or(region.toll);
        region.danger = entry.danger.or(region.danger);
        region.secret = entry.secret.unwrap_or(region.secret);
        region.at = at.or(region.at);
        if let Some(name) = &entry.climate {
            region.climate = Some(climate(name).map_err(|problem| problem.about(name))?);
        }
        Ok(())
    }

    /// The base map's region that an entry changes. Of a land and a province of one name, the land is meant.
    fn namesake(&self, parts: &Parts, entry: &RegionEntry) -> Option<usize> {
        let (name, of_base) = (slug(&entry.name), parts.regions[..self.of_base].iter().enumerate());
        let fitting =
            of_base.filter(|(_, it)| entry.kind.is_none_or(|kind| kind == it.kind) && slug(&it.name) == name);
        fitting.min_by_key(|(_, region)| region.kind).map(|(index, _)| index)
    }

    fn cells(&mut self, parts: &Parts, entry: &RegionEntry) -> Result<Vec<CellId>, Problem> {
        let mut cells = self.gazetteer.cells(parts, &entry.cells)?;
        for [first, last] in &entry.ranges {
            let before = cells.len();
            let ends = [self.gazetteer.cell(parts, first)?, self.gazetteer.cell(parts, last)?];
            cells.extend(range(&parts.layout, ends));
            self.spend(cells.len() - before)?;
        }
        match entry.outline.len() {
            0 => {}
            1 | 2 => return Err(Problem::new("an `outline` needs at least three corners")),
            _ => {
                let corners: Vec<_> =
                    entry.outline.iter().map(|at| self.gazetteer.point(parts, at)).try_collect()?;
                let near = parts.layout.cells_in(Rect::around(corners.iter().copied())).collect_vec();
                self.spend(near.len() * corners.len().div_ceil(16))?;
                let polygon = polygon(&corners);
                let is_inside = |cell: &CellId| is_within(&polygon, parts.layout.centre(*cell));
                let is_sea = |cell: &CellId| {
                    parts.palette.get(parts.ground[cell.index()].index()).is_some_and(Terrain::is_sea)
                };
                // A shape that is drawn loosely round a coast does not mean to claim the sea.
                let (sea, land): (Vec<_>, Vec<_>) = near.into_iter().filter(is_inside).partition(is_sea);
                cells.extend(if land.is_empty() { sea } else { land });
            }
        }
        Ok(cells)
    }

    fn spend(&mut self, cells: usize) -> Result<(), Problem> {
        self.spent += cells;
        within(self.spent, Region::MOST_CELLS, "cells in the map's regions")
    }
}

/// The name of the bundled climate that `typed` means.
pub(crate) fn climate(typed: &str) -> Result<String, Problem> {
    Climate::bundled(typed).map(|source| source.name)
}

/// On a grid, the block with these corners. Elsewhere, the cells numbered from one to the other.
fn range(layout: &Layout, [a, b]: [CellId; 2]) -> impl Iterator<Item = CellId> {
    let Layout::Grid(grid) = layout else { return Either::Left((a.0.min(b.0)..=a.0.max(b.0)).map(CellId)) };
    let ((x, y), (u, v)) = (grid.position(a), grid.position(b));
    let block = (y.min(v)..=y.max(v)).cartesian_product(x.min(u)..=x.max(u));
    Either::Right(block.filter_map(|(row, column)| grid.cell(column, row)))
}

fn polygon(corners: &[Point]) -> kurbo::BezPath {
    let mut path = kurbo::BezPath::new();
    path.move_to((corners[0].x, corners[0].y));
    corners[1..].iter().for_each(|corner| path.line_to((corner.x, corner.y)));
    path.close_path();
    path
}

/// A point on the outline counts as within it, since its corners are often the very cells that are meant.
fn is_within(polygon: &kurbo::BezPath, Point { x, y }: Point) -> bool {
    use kurbo::ParamCurveNearest;
    let point = kurbo::Point::new(x, y);
    polygon.contains(point) || polygon.segments().any(|side| side.nearest(point, 1e-9).distance_sq < 1e-12)
}

impl RegionEntry {
    fn has_cells(&self) -> bool {
        !(self.cells.is_empty() && self.ranges.is_empty() && self.outline.is_empty())
    }

    /// A map's regions, then its lettering.
    pub(super) fn all_of(map: &Map) -> Vec<Self> {
        let lettering = map.labels.iter().map(|label| Self {
            name: label.name.clone(),
            at: Some(Spot::Point(xy(label.at))),
            secret: label.secret.then_some(true),
            ..Self::default()
        });
        map.regions.iter().map(|region| Self::of(map, region)).chain(lettering).collect()
    }

    fn of(map: &Map, region: &Region) -> Self {
        let row = |cell: CellId| match &map.layout {
            Layout::Grid(grid) => grid.position(cell).1,
            Layout::Network(_) => 0,
        };
        let (mut cells, mut ranges) = (Vec::new(), Vec::new());
        for run in region.cells.chunk_by(|&a, &b| a.0 + 1 == b.0 && row(a) == row(b)) {
            match *run {
                [first, _, .., last] => ranges.push([first, last].map(|cell| spot(map, cell))),
                _ => cells.extend(run.iter().map(|&cell| spot(map, cell))),
            }
        }
        Self {
            name: region.name.clone(),
            kind: Some(region.kind).filter(|&kind| kind != RegionKind::default()),
            at: region.at.map(|at| Spot::Point(xy(at))),
            toll: region.toll,
            climate: region.climate.clone(),
            danger: region.danger,
            secret: region.secret.then_some(true),
            cells,
            ranges,
            outline: Vec::new(),
        }
    }
}
