//! Which part of the map is drawn, and how large.

use wayfare::map::{KnownMap, Map, Point, Rect};

use super::Drawing;
use super::course::without;
use super::room::patch;

/// The window on the map. Pixels count from its top left corner.
#[derive(Debug, Clone, Copy)]
pub struct Sheet {
    /// In map units.
    pub view: Rect,
    /// Pixels to a map unit.
    pub zoom: f64,
    pub width: f64,
    pub height: f64,
    /// Pixels from one cell to the next.
    pub cell: f64,
}

/// The longer side, in pixels: the upper limit is what bounds time and size on any map.
const SIDE: (f64, f64) = (900.0, 1800.0);
const SHORTEST_SIDE: f64 = 40.0;
const CELL_PIXELS: f64 = 46.0;
const LARGEST_CELL_PIXELS: f64 = 130.0;
/// A map of no more cells across than this is never cropped.
const SMALL_MAP: f64 = 40.0;
/// The frame's width on a page, in pixels. The smallest lettering is then about six points.
const PRINTED_WIDTH: f64 = 920.0;
/// What the margins add to that, and what the title and a usual legend add to its height.
const SURROUND: (f64, f64) = (80.0, 340.0);

impl Sheet {
    pub fn new(map: &KnownMap, drawing: &Drawing) -> Self {
        let (whole, spacing) = extent(map);
        if let Some(shape) = drawing.printed_shape {
            return Self::printed(focus(map, drawing, spacing), whole, spacing, shape);
        }
        let view = crop(map, drawing, whole, spacing).unwrap_or(whole);
        let longer = view.width().max(view.height());
        let side = (longer / spacing * CELL_PIXELS).clamp(SIDE.0, SIDE.1);
        let has_cells_alone = !map.is_bare() && map.picture.is_none();
        let zoom = if has_cells_alone {
            (side / longer).min(LARGEST_CELL_PIXELS / spacing)
        } else {
            side.max((SIDE.0 + SIDE.1) / 2.0) / longer
        };
        Self::zoomed(view, zoom, spacing)
    }

    /// As much of the map around `focus` as fills a space of this shape.
    fn printed(focus: Option<Rect>, whole: Rect, spacing: f64, shape: f64) -> Self {
        let tallest = ((PRINTED_WIDTH + SURROUND.0) * shape - SURROUND.1).max(SHORTEST_SIDE);
        let (focus, shape) = (focus.unwrap_or(whole), tallest / PRINTED_WIDTH);
        let surroundings = (15.0 * spacing).min(whole.width()).min(whole.height() / shape);
        let width = focus
            .width()
            .min(whole.width())
            .max(focus.height().min(whole.height()) / shape)
            .max(surroundings);
        Self::zoomed(within(whole, focus, width, width * shape), PRINTED_WIDTH / width, spacing)
    }

    fn zoomed(view: Rect, zoom: f64, spacing: f64) -> Self {
        let [width, height] =
            [view.width(), view.height()].map(|side| (side * zoom).round().max(SHORTEST_SIDE));
        let view = centred(view, width / zoom, height / zoom);
        Self { view, zoom, width, height, cell: spacing * zoom }
    }

    pub fn pixel(&self, point: Point) -> Point {
        Point::new((point.x - self.view.min.x) * self.zoom, (point.y - self.view.min.y) * self.zoom)
    }

    pub fn point(&self, pixel: Point) -> Point {
        Point::new(pixel.x / self.zoom + self.view.min.x, pixel.y / self.zoom + self.view.min.y)
    }

    pub fn frame(&self) -> Rect {
        Rect::new(Point::default(), Point::new(self.width, self.height))
    }

    /// A line in pixels, without the points that make no difference within the frame.
    pub fn trimmed(&self, points: &[Point]) -> Vec<Point> {
        let Rect { min, max } = self.frame().grown(20.0);
        let sides = |at: Point| [at.x < min.x, at.y < min.y, at.x > max.x, at.y > max.y];
        without(points, |last, point, next| {
            (0..4).any(|side| [last, point, next].iter().all(|&at| sides(at)[side]))
        })
    }

    /// How much to shrink strokes and symbols where cells are small.
    pub fn fineness(&self) -> f64 {
        (self.cell / 36.0).clamp(0.6, 1.15)
    }
}

/// The whole map, never of no size, and the usual distance between its cells.
fn extent(map: &Map) -> (Rect, f64) {
    const SPECK: f64 = 1e-3;
    let bounds = map.bounds();
    let longer = bounds.width().max(bounds.height());
    let (bounds, longer) = if longer < SPECK { (bounds.grown(0.5), 1.0) } else { (bounds, longer) };
    if !map.is_bare() {
        return (bounds, map.layout.spacing());
    }
    let spacing = longer / (map.layout.size().max(1) as f64).sqrt() / 2.0;
    // Names need room beyond the outermost places, but a picture has its own edge.
    (if map.picture.is_some() { bounds } else { bounds.grown(longer * 0.14) }, spacing)
}

/// What must be in view: the journey, the reach, and all that a party which maps as it goes has seen.
fn focus(map: &KnownMap, drawing: &Drawing, spacing: f64) -> Option<Rect> {
    let tracks = drawing.route.iter().chain(&drawing.alternatives).flat_map(|track| &track.cells);
    let reached = drawing.reach.iter().flat_map(|reach| reach.days.iter().map(|(cell, _)| cell));
    let mut cells = tracks.chain(reached).chain(map.fog.seen()).filter(|&&cell| map.has(cell)).peekable();
    cells.peek()?;
    let focus = Rect::around(cells.map(|&cell| map.layout.centre(cell)));
    let least = if map.fog.seen().is_empty() { 3.0 } else { 1.5 };
    Some(focus.grown((focus.width().max(focus.height()) * 0.12).max(least * spacing)))
}

fn crop(map: &KnownMap, drawing: &Drawing, whole: Rect, spacing: f64) -> Option<Rect> {
    // Around what a party has mapped for itself there is only blank paper.
    let is_explored = !map.fog.seen().is_empty();
    let is_large = whole.width().max(whole.height()) > SMALL_MAP * spacing;
    let focus = focus(map, drawing, spacing).filter(|_| is_large || is_explored)?;
    let narrowest = if is_explored { 8.0 } else { 28.0 } * spacing;
    let width = focus.width().max(focus.height()).max(narrowest).min(whole.width());
    Some(within(whole, focus, width, focus.height().max(width * 0.66)))
}

/// A part of `whole`, at most this large, as nearly centred on `focus` as it can be.
fn within(whole: Rect, focus: Rect, width: f64, height: f64) -> Rect {
    let (width, height) = (width.min(whole.width()), height.min(whole.height()));
    let wanted = centred(focus, width, height);
    let min = Point::new(
        wanted.min.x.min(whole.max.x - width).max(whole.min.x),
        wanted.min.y.min(whole.max.y - height).max(whole.min.y),
    );
    Rect::new(min, Point::new(min.x + width, min.y + height))
}

fn centred(on: Rect, width: f64, height: f64) -> Rect {
    patch(on.min.towards(on.max, 0.5), width, height)
}
