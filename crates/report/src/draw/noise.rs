//! The unevenness of a drawn map, which is the same each time.

use wayfare::map::Point;

use super::room::moved;

/// A number from -1 to 1 that depends only on its arguments, so that a map is drawn alike each time.
pub fn scatter(x: f64, y: f64, salt: u64) -> f64 {
    let mix = |hash: u64, word: u64| {
        let hash = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        hash ^ (hash >> 29)
    };
    let hash = mix(mix(mix(mix(1, salt), x as i64 as u64), y as i64 as u64), 0);
    (hash >> 11) as f64 / (1u64 << 52) as f64 - 1.0
}

/// Pushes points smoothly astray by up to `reach`, in a way that changes over about `wavelength`.
pub struct Drift {
    wavelength: f64,
    reach: f64,
    /// The square that the last point fell in, and the push at each of its corners. The next mostly falls there too.
    last: Option<(Point, [Point; 4])>,
}

impl Drift {
    pub fn new(wavelength: f64, reach: f64) -> Self {
        Self { wavelength, reach, last: None }
    }

    pub fn astray(&mut self, point: Point) -> Point {
        let (x, y) = (point.x / self.wavelength, point.y / self.wavelength);
        self.last.take_if(|(at, _)| !(at.x..at.x + 1.0).contains(&x) || !(at.y..at.y + 1.0).contains(&y));
        let (at, [top_left, top_right, bottom_left, bottom_right]) = *self.last.get_or_insert_with(|| {
            let at = Point::new(x.floor(), y.floor());
            let corners = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)].map(|(x, y)| moved(at, x, y));
            (at, corners.map(|Point { x, y }| Point::new(scatter(x, y, 1), scatter(x, y, 2))))
        });
        let [across, down] = [x - at.x, y - at.y].map(|share| share * share * (3.0 - 2.0 * share));
        let push =
            top_left.towards(top_right, across).towards(bottom_left.towards(bottom_right, across), down);
        moved(point, push.x * self.reach, push.y * self.reach)
    }
}
