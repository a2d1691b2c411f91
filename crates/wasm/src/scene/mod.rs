//! What there is to paint in one view of the map.

mod closures;
mod ground;
mod lines;
mod marks;
mod regions;
mod shapes;
mod view;

use std::cmp::Reverse;

pub use closures::{Cross, crosses};
use itertools::Itertools;
pub use marks::Mark;
use shapes::Shapes;
pub use view::View;
use wasm_bindgen::prelude::*;
use wayfare::map::{Fog, Map, Place, RegionKind};
use wayfare_report::draw::{RegionName, region_names};

/// What is worked out once for each map, to make its scenes quick.
pub struct Scenery {
    courses: Vec<lines::Course>,
    borders: Vec<(RegionKind, lines::Course)>,
    region_names: Vec<RegionName>,
    /// From one cell to the next, in map units.
    spacing: f64,
    ranked_places: Vec<usize>,
}

/// The layers of one view, in its pixels.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug, Default)]
pub struct Scene {
    /// The open sea around an irregular map, whose cells stop short of its frame. Tagged as `ground` is.
    pub backdrop: Shapes,
    /// Cells, tagged by their index in the palette.
    pub ground: Shapes,
    /// The same cells' centres.
    pub centres: Shapes,
    pub coasts: Shapes,
    /// Cells, tagged by day band.
    pub bands: Shapes,
    /// Tagged by twice the index of their kind among the look's borders, plus 1 if secret.
    pub borders: Shapes,
    /// The cells of the region that the view asks for.
    pub region: Shapes,
    /// Tagged by eight times the index of their stroke in the look, plus 1 if secret, 2 if closed and 4 if deep.
    pub lines: Shapes,
    /// A point for each closed cell, step and line. Tagged by their index in the summary's `crosses`.
    pub closures: Shapes,
    /// The gaps in the fog, if there is any: outlines, or else centres.
    pub clear: Shapes,
    /// From afar, rows of tags that stand in for `ground` and `bands`.
    pub ground_samples: Vec<u16>,
    pub band_samples: Vec<u16>,
    pub sample_columns: u32,
}

impl Scenery {
    pub fn new(map: &Map, fog: &Fog) -> Self {
        let courses = lines::courses(map);
        let rank = |&index: &usize| {
            let place = &map.places[index];
            (place.name.is_empty(), place.kind, Reverse(place.population))
        };
        Self {
            courses,
            borders: regions::borders(map, fog),
            region_names: region_names(map),
            spacing: map.layout.spacing(),
            ranked_places: (0..map.places.len()).sorted_by_key(rank).collect(),
        }
    }

    /// The map's places, the chief ones first.
    pub fn ranked_places<'a>(&self, map: &'a Map) -> impl Iterator<Item = &'a Place> {
        self.ranked_places.iter().map(|&index| &map.places[index])
    }

    /// `bands` gives each cell's day band, if it has one.
    pub fn scene(&self, map: &Map, fog: &Fog, view: &View, bands: &[Option<u16>]) -> Scene {
        let bands = if view.bands { bands } else { &[] };
        let mut scene = Scene::default();
        scene.lay_ground(map, fog, view, bands);
        self.courses.iter().for_each(|course| course.draw(&mut scene.lines, view));
        let borders = self.borders.iter().filter(|(kind, _)| self.shows(*kind, view));
        borders.for_each(|(_, course)| course.draw(&mut scene.borders, view));
        scene.lay_region(map, view);
        scene.lay_closures(map, view);
        for &cell in fog.seen() {
            let outline = map.layout.outline(cell);
            let gap = if outline.is_empty() { vec![map.layout.centre(cell)] } else { outline };
            scene.clear.add(0, gap.into_iter().map(|point| view.pixel(point)));
        }
        scene
    }
}
