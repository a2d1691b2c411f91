//! Places: their symbols, and their names where there is room.

use std::cmp::Reverse;

use itertools::Itertools;
use rustc_hash::FxHashSet;
use wayfare::map::{Place, PlaceKind, Point, Rect};

use super::legend::Section;
use super::lettering::Text;
use super::noise::scatter;
use super::room::{Claim, moved, patch};
use super::route::end_radius;
use super::svg::{Px, stamp};
use super::{Canvas, Colour, look};

/// No more than this could be told apart on a sheet.
const MOST_SHOWN: usize = 2500;
/// On a map of cells under this many pixels, places that go unnamed are only dots.
const SMALL_CELL: f64 = 20.0;

/// A place on the sheet.
pub struct Site<'a> {
    place: &'a Place,
    at: Point,
    /// The journey starts or ends here.
    is_end: bool,
    /// Of the symbol.
    size: f64,
}

/// The places in view, most important first. Their sites are claimed, so that names keep off them.
pub fn in_view<'a>(canvas: &mut Canvas<'a>) -> Vec<Site<'a>> {
    let (map, drawing, sheet) = (canvas.map, canvas.drawing, canvas.sheet);
    let passed: FxHashSet<_> = drawing.route.iter().flat_map(|route| &route.cells).collect();
    let sites = map.places.iter().map(|place| Site {
        place,
        at: sheet.pixel(map.point_of(place)),
        is_end: !place.name.is_empty() && drawing.ends().contains(&place.cell),
        size: sheet.fineness() * if place.kind == PlaceKind::Capital { 1.5 } else { 1.3 },
    });
    let rank = |&Site { place, is_end, .. }: &Site| {
        // Taken in the file's order, equals would spend all the names on one side of the map.
        let luck = scatter(place.cell.0.into(), 0.0, 8).to_bits() as u32;
        (
            !is_end,
            place.name.is_empty(),
            !passed.contains(&place.cell),
            place.kind,
            Reverse(place.population),
            luck,
        )
    };
    let sites = sites
        .filter(|site| sheet.frame().contains(site.at))
        .k_smallest_by_key(MOST_SHOWN, rank)
        .collect_vec();
    for site in &sites {
        canvas.room.claim(site.footprint(site.at), Claim::Site);
    }
    sites
}

pub fn draw(canvas: &mut Canvas, sites: &[Site]) -> String {
    // The ground should still show between the names, however many there are.
    let mut names_left = (canvas.sheet.width * canvas.sheet.height / 11_000.0).max(30.0) as usize;
    let (mut symbols, mut names) = (String::new(), String::new());
    let (ends, others): (Vec<_>, Vec<_>) = sites.iter().partition(|site| site.is_end);
    // Both ends stand before either is named, lest one's name push the other off.
    for group in [&ends[..]].into_iter().chain(others.chunks(1)) {
        let standing = group.iter().filter_map(|site| Some((site, site.stand(canvas)?))).collect_vec();
        for (site, at) in standing {
            let name = (names_left > 0).then(|| site.name(canvas, at)).flatten();
            let is_minor = name.is_none() && canvas.sheet.cell < SMALL_CELL;
            symbols += &if is_minor { site.dot(at) } else { site.symbol(canvas, at) };
            names_left -= usize::from(name.is_some());
            names.extend(name);
        }
    }
    symbols + &names
}

impl Site<'_> {
    fn footprint(&self, at: Point) -> Rect {
        let width = match self.place.kind {
            PlaceKind::Capital | PlaceKind::City => 18.0,
            PlaceKind::Town | PlaceKind::Castle => 15.0,
            _ => 11.0,
        };
        patch(moved(at, 0.0, -self.size), width * self.size, width.min(14.0) * self.size)
    }

    /// The symbol, or the ring that is round it.
    fn surroundings(&self, canvas: &Canvas, at: Point) -> Rect {
        let ring = 2.0 * end_radius(&canvas.sheet);
        if self.is_end && at == self.at { patch(at, ring, ring) } else { self.footprint(at) }
    }

    /// Takes room for the symbol. Places that share a cell stand side by side.
    fn stand(&self, canvas: &mut Canvas) -> Option<Point> {
        let step = 17.0 * self.size;
        let beside = [(0.0, 0.0), (1.0, 0.0), (-1.0, 0.0), (0.0, -1.0), (0.0, 1.0)];
        let tries = if step < canvas.sheet.cell * 0.7 || self.is_end { beside.len() } else { 1 };
        let mut spots = beside[..tries].iter().map(|(x, y)| moved(self.at, x * step, y * step));
        let at = spots.find(|&at| canvas.room.strongest(self.footprint(at).grown(-2.0)) < Claim::Taken)?;
        canvas.room.claim(self.footprint(at), Claim::Taken);
        Some(at)
    }

    fn ink(&self) -> &'static Colour {
        if self.place.secret { &look().secret } else { &look().ink }
    }

    fn dot(&self, at: Point) -> String {
        let (paper, ink) = (&look().paper.light, &self.ink().light);
        format!(r#"<circle cx="{}" cy="{}" r="2.2" fill="{paper}" stroke="{ink}"/>"#, Px(at.x), Px(at.y))
    }

    fn symbol(&self, canvas: &mut Canvas, at: Point) -> String {
        let (word, kind) = (look().place_symbol(self.place.kind), self.place.kind.max(PlaceKind::City));
        let id = format!("{word}{}", if self.place.secret { "-hidden" } else { "" });
        let name = if self.place.secret { format!("secret {word}") } else { word.to_owned() };
        canvas.legend.add(Section::Places(kind), &name, || stamp(&id, Point::new(0.0, 1.0), 1.2));
        let mut symbol = stamp(&id, at, self.size);
        if self.place.port && (canvas.sheet.cell >= SMALL_CELL || self.place.kind <= PlaceKind::City) {
            let anchor =
                moved(at, -self.surroundings(canvas, at).width() / 2.0 - 4.5 * self.size, 3.0 * self.size);
            canvas.room.claim(patch(anchor, 6.0 * self.size, 7.0 * self.size), Claim::Site);
            canvas.legend.add(Section::Lines, "port", || stamp("port", Point::default(), 1.3));
            symbol += &stamp("port", anchor, self.size * 0.7);
        }
        symbol
    }

    /// The name, on whichever side it hides least.
    fn name(&self, canvas: &mut Canvas, at: Point) -> Option<String> {
        let text = self.lettering(canvas.sheet.fineness())?;
        let (width, height) = (text.width() + 2.0, text.size);
        let symbol = self.surroundings(canvas, at).grown(4.0);
        let middle = symbol.min.towards(symbol.max, 0.5);
        let (across, down) = ((symbol.width() + width) / 2.0, (symbol.height() + height) / 2.0);
        let sides = [(0.0, 1.0), (1.0, 0.0), (0.0, -1.0), (-1.0, 0.0)];
        let corners = [(0.8, 1.0), (0.8, -1.0), (-0.8, 1.0), (-0.8, -1.0)];
        // The ends of the journey must be named, even if that takes standing farther off.
        let farther = sides.into_iter().chain(corners).map(|(x, y)| (x, y * 2.0)).filter(|_| self.is_end);
        let spots = sides.into_iter().chain(corners).chain(farther);
        let spots = spots.map(|(x, y)| moved(middle, x * across, y * down));
        let costs = spots.zip(0..).filter_map(|(centre, order)| {
            Some((canvas.room.cost(patch(centre, width, height))? + 3 * order, centre))
        });
        let (_, centre) = costs.min_by_key(|(cost, _)| *cost)?;
        canvas.room.claim(patch(centre, width + 4.0, height), Claim::Taken);
        Some(text.at(centre))
    }

    fn lettering(&self, fineness: f64) -> Option<Text> {
        let Place { name, kind, .. } = self.place;
        let size: f64 = match kind {
            PlaceKind::Capital => 21.0,
            PlaceKind::City => 19.0,
            PlaceKind::Town => 16.5,
            _ => 14.0,
        };
        let size = if self.is_end { size.max(19.0) } else { size * fineness.clamp(0.8, 1.05) };
        let text = Text::new(name, size).on_map(self.ink());
        (!name.trim().is_empty())
            .then(|| if kind.is_settlement() || self.is_end { text } else { text.italic() })
    }
}
