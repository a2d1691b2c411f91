//! The ground in a view: cell by cell from near, and sampled from afar, so that the cost follows the screen.

use itertools::{Itertools, iproduct};
use wayfare::map::{CellId, Fog, Layout, Map, Network, Point, Rect, Terrain, TerrainId};
use wayfare_report::draw::shared_side;

use super::{Scene, View};

/// With more cells than this in view, each is only a few pixels across.
pub(super) const MOST_OUTLINED: usize = 25_000;
/// About how many samples a distant view takes.
const SAMPLES: f64 = 400_000.0;
/// The tag of no terrain, and of no band.
const NOTHING: u16 = TerrainId::HOLE.0;

impl Scene {
    /// `bands` is by cell, and may be empty.
    pub(super) fn lay_ground(&mut self, map: &Map, fog: &Fog, view: &View, bands: &[Option<u16>]) {
        if map.is_bare() {
            return;
        }
        self.lay_backdrop(map, view);
        let bounds = map.layout.bounds();
        let shown = |cell: &CellId| !fog.hides(*cell);
        let band = |cell: CellId| bands.get(cell.index()).copied().flatten();
        let cells = map.cells_in(view.rect).take(MOST_OUTLINED + 1).collect_vec();
        if cells.len() > MOST_OUTLINED {
            for point in self.sample_points(view) {
                let cell = bounds.contains(point).then(|| map.cell_at(point)).flatten().filter(shown);
                self.ground_samples.push(cell.map_or(NOTHING, |cell| map.ground[cell.index()].0));
                self.band_samples.extend(view.bands.then(|| cell.and_then(band).unwrap_or(NOTHING)));
            }
            return;
        }
        for cell in cells.into_iter().filter(shown) {
            let (terrain, outline) = (map.ground[cell.index()].0, map.layout.outline(cell));
            let corners = || outline.iter().map(|&corner| view.pixel(corner));
            self.ground.add(terrain, corners());
            self.centres.add(terrain, [view.pixel(map.layout.centre(cell))]);
            band(cell).into_iter().for_each(|band| self.bands.add(band, corners()));
            for side in coast(map, fog, cell) {
                self.coasts.add(0, side.map(|end| view.pixel(end)));
            }
        }
    }

    fn lay_backdrop(&mut self, map: &Map, view: &View) {
        let Layout::Network(Network { frame: Some(Rect { min, max }), .. }) = map.layout else { return };
        if let Some(sea) = map.palette.iter().position(|terrain| terrain.words == ["sea"]) {
            let corners = [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)];
            self.backdrop.add(sea as u16, corners.map(|corner| view.pixel(corner)));
        }
    }

    fn sample_points(&mut self, view: &View) -> impl Iterator<Item = Point> + use<> {
        let rect = view.rect;
        let step = (rect.width() * rect.height() / SAMPLES).sqrt();
        let count = |length: f64| (length / step).ceil().clamp(1.0, 4096.0) as u32;
        let (columns, rows) = (count(rect.width()), count(rect.height()));
        self.sample_columns = columns;
        let share = |index: u32, count: u32| (f64::from(index) + 0.5) / f64::from(count);
        iproduct!(0..rows, 0..columns).map(move |(row, column)| {
            Point::new(
                rect.min.x + rect.width() * share(column, columns),
                rect.min.y + rect.height() * share(row, rows),
            )
        })
    }
}

/// The sides that a cell of land shares with water.
fn coast(map: &Map, fog: &Fog, cell: CellId) -> impl Iterator<Item = [Point; 2]> {
    let is_water = |cell| !fog.hides(cell) && map.terrain(cell).is_some_and(Terrain::is_water);
    let waters = (!is_water(cell)).then(|| map.neighbours(cell)).into_iter().flatten();
    waters.filter(move |&next| is_water(next)).filter_map(move |next| shared_side(map, cell, next))
}
