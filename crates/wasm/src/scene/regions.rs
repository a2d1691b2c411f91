//! The regions in a view.

use wayfare::map::{Fog, Map, RegionKind};
use wayfare_report::draw::{self, Border, look};

use super::ground::MOST_OUTLINED;
use super::lines::Course;
use super::{Scene, Scenery, View};

/// Where cells are smaller than this, in pixels, provinces would only clutter the view.
const PROVINCES_FROM: f64 = 16.0;

pub(super) fn borders(map: &Map, fog: &Fog) -> Vec<(RegionKind, Course)> {
    let course = |Border { kind, secret, points }| {
        let tag = look().borders.get_index_of(&kind)? as u16 * 2 + u16::from(secret);
        Some((kind, Course::new(tag, points)))
    };
    draw::borders(map, fog).into_iter().filter_map(course).collect()
}

impl Scenery {
    pub(super) fn shows(&self, kind: RegionKind, view: &View) -> bool {
        kind != RegionKind::Province || self.spacing * view.scale >= PROVINCES_FROM
    }
}

impl Scene {
    /// From afar there are too many cells to wash, and the border has to do.
    pub(super) fn lay_region(&mut self, map: &Map, view: &View) {
        let Some(region) = view.region.and_then(|index| map.regions.get(index)) else { return };
        let near = view.rect.grown(map.layout.spacing());
        let cells = region.cells.iter().filter(|&&cell| near.contains(map.layout.centre(cell)));
        if cells.clone().nth(MOST_OUTLINED).is_none() {
            for &cell in cells {
                self.region.add(0, map.layout.outline(cell).into_iter().map(|corner| view.pixel(corner)));
            }
        }
    }
}
