//! The least cost between cells, by which a search heads for its goal.

use std::f64::consts::SQRT_2;

use super::costs::NEVER;
use super::slots::{Slot, Strips};
use crate::map::{Grid, Layout, Point, Tiling};

/// Gives the cost of the most direct way between two cells at one rate, which obeys the triangle inequality.
pub(super) enum Compass {
    Lattice(Lattice),
    Straight { points: Vec<Point>, rate: f64 },
}

/// Counts the fewest open steps on a grid. It is asked at every step of a search, so all that differs between
/// tilings is in its figures, and it neither branches nor divides.
pub(super) struct Lattice {
    strips: Strips,
    /// In half cells, what is added to x in even and odd rows, and to y in even and odd columns.
    pushes: [[i64; 2]; 2],
    /// The cost is the greater of two weighted sums of the half cells across and down.
    weights: [[i64; 2]; 2],
}

/// Where a cell is, in a compass's own terms: half cells across and down, or else its index.
#[derive(Clone, Copy)]
pub(super) struct Spot([i64; 2]);

impl Compass {
    /// With a cost of at most `rate` for each map unit.
    pub fn new(layout: &Layout, rate: f64) -> Self {
        match layout {
            Layout::Grid(grid) => Self::Lattice(Lattice::new(grid, Strips::new(layout), rate)),
            Layout::Network(network) => Self::Straight { points: network.points().into(), rate },
        }
    }

    #[inline(always)]
    pub fn locate(&self, slot: Slot) -> Spot {
        let Self::Lattice(Lattice { strips, pushes, .. }) = self else { return Spot([slot.0.into(), 0]) };
        let (column, row) = strips.position(slot);
        let halves =
            |line: u32, pushes: &[i64; 2], other: u32| 2 * i64::from(line) + pushes[other as usize % 2];
        Spot([halves(column, &pushes[0], row), halves(row, &pushes[1], column)])
    }

    /// Never more than [`NEVER`].
    #[inline(always)]
    pub fn between(&self, Spot(a): Spot, Spot(b): Spot) -> i64 {
        match self {
            Self::Straight { points, rate } => {
                ((points[a[0] as usize].distance(points[b[0] as usize]) * rate) as i64).min(NEVER as i64)
            }
            Self::Lattice(Lattice { weights, .. }) => {
                let sum = |[x, y]: [i64; 2]| x * (a[0] - b[0]).abs() + y * (a[1] - b[1]).abs();
                sum(weights[0]).max(sum(weights[1]))
            }
        }
    }
}

impl Lattice {
    fn new(grid: &Grid, strips: Strips, rate: f64) -> Self {
        let push = [0, 1].map(|line| grid.is_pushed(grid.first_column + line, grid.first_row + line).into());
        let (pushes, weights) = match grid.tiling {
            Tiling::FlatHexes => ([[0; 2], push], [[1.0, 0.0], [0.5, 1.0]]),
            Tiling::PointyHexes => ([push, [0; 2]], [[0.0, 1.0], [1.0, 0.5]]),
            Tiling::Squares => ([[0; 2]; 2], [[1.0, SQRT_2 - 1.0], [SQRT_2 - 1.0, 1.0]]),
        };
        let rate = rate.min(NEVER as f64 / f64::from(grid.columns + grid.rows));
        let weights = weights.map(|pair| pair.map(|weight| (weight * rate / 2.0) as i64));
        Self { strips, pushes, weights }
    }
}
