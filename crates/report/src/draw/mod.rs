//! Maps drawn as SVG, to hand to players.
//!
//! [`Drawing`] says what to show. The sheet is built in layers, a file to each, which share one `Canvas`.

mod bands;
mod borders;
mod cited;
mod closures;
mod contour;
mod course;
mod ground;
mod legend;
mod lettering;
mod lines;
mod look;
mod margin;
mod names;
mod noise;
mod places;
mod profile;
mod regions;
mod relief;
mod rivers;
mod room;
mod route;
mod sheet;
mod svg;
#[cfg(test)]
mod tests;

use wayfare::map::{CellId, KnownMap};
use wayfare::pace::Medium;
use wayfare::units::DistanceUnit;

pub use borders::{Border, RegionName, borders, region_names, shared_side};
pub use course::{Courses, partway};
pub use ground::Kind;
pub use lettering::{FONTS, fonts_cover};
pub use lines::has_many_portals;
pub use look::{BorderLook, ClosedLook, Colour, Look, RouteLook, Stroke, Symbol, TerrainLook, look};
pub(crate) use svg::escape;

use ground::Ground;
use legend::Legend;
use room::Room;
use sheet::Sheet;

/// Stands near the start of every drawing, by which an earlier one is told from other pictures.
pub const SIGNATURE: &str = "Drawn by Wayfare";

/// What to add to a map. All that the map holds is drawn, so the players are given [a map of their own](KnownMap).
///
/// A large map is cropped around the route, its alternatives and the day bands.
#[derive(Debug, Clone, Default)]
pub struct Drawing {
    /// The map's own name stands in if this is empty.
    pub title: String,
    /// A line under the title.
    pub subtitle: String,
    pub route: Option<Track>,
    /// Other ways, drawn fainter and without camps.
    pub alternatives: Vec<Track>,
    /// The route's heights, in a strip beneath the map.
    pub profile: Option<crate::ProfileChart>,
    pub reach: Option<DayBands>,
    pub unit: DistanceUnit,
    /// Shows each cell's outline and label, where the cells are large enough.
    pub cell_labels: bool,
    /// The words that go with it. A cell of the route is labelled if these or the titles cite it.
    pub caption: String,
    /// For the width of a page: the height to fill, as a share of that. It is then lettered to be read at that size.
    pub printed_shape: Option<f64>,
}

/// A way across the map. Step `n` leads from `cells[n]` to the next.
#[derive(Debug, Clone, Default)]
pub struct Track {
    pub cells: Vec<CellId>,
    /// What each step goes by. Steps past the end of the list go by land.
    pub by: Vec<Medium>,
    /// The steps that were not travelled, and are not drawn.
    pub gaps: Vec<usize>,
    pub camps: Vec<CampMark>,
}

/// Where a day's travel ends.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct CampMark {
    pub day: u32,
    pub step: usize,
    /// How far along that step, from 0 to 1.
    pub share: f64,
}

/// How far one can get, day by day.
#[derive(Debug, Clone)]
pub struct DayBands {
    pub from: CellId,
    /// Each cell within reach, and the day on which it is reached, counting from 1.
    pub days: Vec<(CellId, u32)>,
}

impl Track {
    fn medium(&self, step: usize) -> Medium {
        self.by.get(step).copied().unwrap_or(Medium::Land)
    }
}

/// What the layers share while one sheet is drawn.
struct Canvas<'a> {
    map: &'a KnownMap<'a>,
    drawing: &'a Drawing,
    sheet: Sheet,
    courses: Courses<'a>,
    room: Room,
    legend: Legend,
}

impl Drawing {
    /// An SVG document that needs no other file. Cells that `map` lacks are passed over.
    pub fn svg(&self, map: &KnownMap) -> String {
        let sheet = Sheet::new(map, self);
        let mut canvas = Canvas {
            map,
            drawing: self,
            sheet,
            courses: Courses::new(map),
            room: Room::new(&sheet),
            legend: Legend::default(),
        };
        let ground = Ground::survey(&canvas);

        // What matters most takes its room first, which is not the order of painting.
        let lines = lines::draw(&mut canvas);
        let places = places::in_view(&mut canvas);
        let route = route::draw(&mut canvas);
        let closures = closures::draw(&mut canvas);
        let cited = cited::draw(&mut canvas);
        let places = places::draw(&mut canvas, &places);
        let borders = regions::draw_borders(&mut canvas);
        let names = regions::draw_names(&mut canvas) + &names::draw(&mut canvas, &lines.named);
        let cells = names::cell_labels(&mut canvas);
        let relief = relief::draw(&canvas, &ground);
        let washes = ground.paint(&mut canvas, &lines.rivers);
        let bands = bands::draw(&mut canvas);

        let terrain = [washes, relief, bands, cells, borders].concat();
        let layers = [
            terrain,
            route.alternatives,
            lines.ways,
            route.line,
            closures,
            cited,
            names,
            places,
            route.camps,
        ];
        margin::surround(&canvas, &layers.concat())
    }

    /// Where the route begins and ends, and where the reach is measured from.
    fn ends(&self) -> impl Iterator<Item = CellId> {
        let of_route = self.route.iter().flat_map(|route| [route.cells.first(), route.cells.last()]);
        of_route.flatten().copied().chain(self.reach.as_ref().map(|reach| reach.from))
    }
}
