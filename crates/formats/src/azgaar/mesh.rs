//! Rebuilds the cells of a save, which stores the coarse grid that they were made from and not the cells.

use delaunator::{EMPTY, Triangulation, next_halfedge};
use wayfare::map::Point;

use crate::limits::sound;

/// The height at which land starts.
pub(super) const SHORE: u8 = 20;
/// The generator looks at no more of a cell's neighbours than this.
const MOST_SIDES: usize = 20;

/// The Voronoi cells of some points.
pub(super) struct Mesh {
    points: Vec<delaunator::Point>,
    triangulation: Triangulation,
    /// For each cell, the first half-edge that arrives at it.
    arrivals: Vec<usize>,
}

/// One point of the generator's coarse grid.
pub(super) struct GridPoint {
    pub at: [f64; 2],
    pub height: u8,
    /// 1 on coastal land, -1 on coastal water, -2 on the next ring of water.
    pub coast: i8,
    pub lake: bool,
}

impl Mesh {
    /// The `boundary` points close off the outer cells, and have no cells of their own.
    pub fn new(sites: &[[f64; 2]], boundary: &[[f64; 2]]) -> Self {
        let mut points: Vec<_> =
            sites.iter().chain(boundary).map(|&[x, y]| delaunator::Point { x, y }).collect();
        // The order of neighbours depends on the size of a hash table: the root of the count of points, which
        // this library rounds down and the generator's rounds up. Copies are skipped, so padding the
        // count to a square makes the two agree.
        if let Some(last) = points.last().cloned() {
            points.resize(((points.len() - 1).isqrt() + 1).pow(2), last);
        }
        let triangulation = delaunator::triangulate(&points);
        let mut arrivals = vec![EMPTY; sites.len()];
        for edge in (0..triangulation.triangles.len()).rev() {
            if let Some(arrival) = arrivals.get_mut(triangulation.triangles[next_halfedge(edge)]) {
                *arrival = edge;
            }
        }
        Self { points, triangulation, arrivals }
    }

    /// The cells that touch `cell`, in the generator's order.
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.around(cell).filter(|&point| point < self.arrivals.len())
    }

    /// The corners of `cell`, to a tenth of a pixel.
    pub fn corners(&self, cell: usize) -> impl Iterator<Item = Point> {
        self.edges(cell).filter_map(|edge| {
            let [a, b, c] =
                [0, 1, 2].map(|side| &self.points[self.triangulation.triangles[edge - edge % 3 + side]]);
            let ((bx, by), (cx, cy)) = ((b.x - a.x, b.y - a.y), (c.x - a.x, c.y - a.y));
            let (far_b, far_c, twice) = (bx * bx + by * by, cx * cx + cy * cy, 2.0 * (bx * cy - by * cx));
            let centre = [a.x + (cy * far_b - by * far_c) / twice, a.y + (bx * far_c - cx * far_b) / twice];
            sound(centre.map(tenths)).ok()
        })
    }

    fn on_border(&self, cell: usize) -> bool {
        self.around(cell).any(|point| point >= self.arrivals.len())
    }

    fn around(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.edges(cell).map(|edge| self.triangulation.triangles[edge])
    }

    /// The half-edges that arrive at `cell`.
    fn edges(&self, cell: usize) -> impl Iterator<Item = usize> {
        let first = self.arrivals[cell];
        let next = move |&edge: &usize| {
            Some(self.triangulation.halfedges[next_halfedge(edge)])
                .filter(|&next| next != first && next != EMPTY)
        };
        std::iter::successors(Some(first).filter(|&edge| edge != EMPTY), next).take(self.points.len())
    }
}

/// Rounds as the generator does.
fn tenths(number: f64) -> f64 {
    (number * 10.0 + 0.5).floor() / 10.0
}

/// The site of each cell with its grid point: open water is thinned out, and coasts gain a point between
/// each two that are at least `gap` apart.
pub(super) fn sites(grid: &[GridPoint], boundary: &[[f64; 2]], gap: f64) -> Vec<([f64; 2], usize)> {
    let mesh = Mesh::new(&grid.iter().map(|point| point.at).collect::<Vec<_>>(), boundary);
    let halfway = |a: f64, b: f64| tenths((a + b) / 2.0);
    let mut sites = Vec::new();
    for (index, point) in grid.iter().enumerate() {
        let open_water = point.height < SHORE && !matches!(point.coast, -1 | -2);
        if open_water || point.coast == -2 && (index % 4 == 0 || point.lake) {
            continue;
        }
        sites.push((point.at, index));
        if matches!(point.coast, 1 | -1) && !mesh.on_border(index) {
            for other in mesh
                .neighbours(index)
                .take(MOST_SIDES)
                .filter(|&other| other > index)
                .map(|other| &grid[other])
            {
                let ([x, y], [u, v]) = (point.at, other.at);
                if other.coast == point.coast && (y - v).powi(2) + (x - u).powi(2) >= gap.powi(2) {
                    sites.push(([halfway(x, u), halfway(y, v)], index));
                }
            }
        }
    }
    sites
}
