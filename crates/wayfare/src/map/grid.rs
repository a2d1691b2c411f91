//! Hexes and squares in columns and rows.

use std::ops::RangeInclusive;

use itertools::{Itertools, iproduct};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{CellId, LabelStyle, Layout, Point, Rect};
use crate::Problem;

/// The distance between columns of flat-topped hexes: half the root of three.
const PITCH: f64 = 0.866_025_403_784_438_6;
/// From a hex's centre to a corner.
const RADIUS: f64 = PITCH * 2.0 / 3.0;

/// The shape of a grid's cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Tiling {
    /// In columns, every other one pushed down by half a hex.
    FlatHexes,
    /// In rows, every other one pushed right by half a hex.
    PointyHexes,
    /// With eight neighbours; a diagonal step is √2 long.
    Squares,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Parity {
    Even,
    Odd,
}

/// A rectangle of cells, numbered row by row from the top left.
///
/// Columns and rows are always the numbers in the user's labels. Neighbouring centres are one map unit apart,
/// and column 0, row 0 is at the origin (before any push), so adding columns or rows moves nothing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Grid {
    pub tiling: Tiling,
    /// Which columns are pushed down, or rows pushed right, by their labelled numbers.
    pub pushed: Parity,
    pub first_column: i32,
    pub first_row: i32,
    pub columns: u32,
    pub rows: u32,
    pub labels: LabelStyle,
}

impl Grid {
    /// The greatest column or row number, either way from zero.
    pub const FARTHEST: i32 = 100_000_000;

    /// A grid with the even columns or rows pushed and labels like `0204`. Refuses one past the limits.
    pub fn new(
        tiling: Tiling,
        columns: RangeInclusive<i32>,
        rows: RangeInclusive<i32>,
    ) -> Result<Self, Problem> {
        let count = |range: &RangeInclusive<i32>| {
            (i64::from(*range.end()) - i64::from(*range.start()) + 1).clamp(0, u32::MAX.into()) as u32
        };
        let grid = Self {
            tiling,
            pushed: Parity::Even,
            first_column: *columns.start(),
            first_row: *rows.start(),
            columns: count(&columns),
            rows: count(&rows),
            labels: LabelStyle::default(),
        };
        grid.check().map(|()| grid)
    }

    pub(super) fn check(&self) -> Result<(), Problem> {
        Layout::check_size(u64::from(self.columns) * u64::from(self.rows))?;
        let near = |number: i32| (-Self::FARTHEST..=Self::FARTHEST).contains(&number);
        if self.columns == 0 || self.rows == 0 {
            Err(Problem::new("the map has no cells"))
        } else if near(self.first_column) && near(self.first_row) {
            Ok(())
        } else {
            Err(Problem::new(format!("columns and rows can be numbered up to {}", Self::FARTHEST)))
        }
    }

    /// The cell at a column and row, if that is within the grid.
    pub fn cell(&self, column: i32, row: i32) -> Option<CellId> {
        let across = u32::try_from(column.checked_sub(self.first_column)?).ok()?;
        let down = u32::try_from(row.checked_sub(self.first_row)?).ok()?;
        (across < self.columns && down < self.rows).then(|| CellId(down * self.columns + across))
    }

    /// A cell's column and row.
    pub fn position(&self, cell: CellId) -> (i32, i32) {
        (self.first_column + (cell.0 % self.columns) as i32, self.first_row + (cell.0 / self.columns) as i32)
    }

    /// Whether the hex at a column and row is pushed down or right.
    pub fn is_pushed(&self, column: i32, row: i32) -> bool {
        let has_parity = |number: i32| (number & 1 == 1) == (self.pushed == Parity::Odd);
        match self.tiling {
            Tiling::FlatHexes => has_parity(column),
            Tiling::PointyHexes => has_parity(row),
            Tiling::Squares => false,
        }
    }

    /// What to add to a column and row to get each neighbour's: the one across side 0, 1, 2… of
    /// [`Grid::outline`], and then on squares the four diagonals.
    pub fn offsets(&self, column: i32, row: i32) -> &'static [(i32, i32)] {
        match (self.tiling, self.is_pushed(column, row)) {
            (Tiling::FlatHexes, false) => &[(0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1)],
            (Tiling::FlatHexes, true) => &[(0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)],
            (Tiling::PointyHexes, false) => &[(0, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (-1, -1)],
            (Tiling::PointyHexes, true) => &[(1, -1), (1, 0), (1, 1), (0, 1), (-1, 0), (0, -1)],
            (Tiling::Squares, _) => &[(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)],
        }
    }

    pub fn neighbours(&self, cell: CellId) -> impl Iterator<Item = CellId> {
        let (column, row) = self.position(cell);
        self.offsets(column, row)
            .iter()
            .filter_map(move |(across, down)| self.cell(column + across, row + down))
    }

    /// The centre of a column and row, whether or not that is within the grid.
    pub fn centre_of(&self, column: i32, row: i32) -> Point {
        let push = if self.is_pushed(column, row) { 0.5 } else { 0.0 };
        let (x, y) = (f64::from(column), f64::from(row));
        match self.tiling {
            Tiling::FlatHexes => Point::new(x * PITCH, y + push),
            Tiling::PointyHexes => Point::new(x + push, y * PITCH),
            Tiling::Squares => Point::new(x, y),
        }
    }

    pub fn centre(&self, cell: CellId) -> Point {
        let (column, row) = self.position(cell);
        self.centre_of(column, row)
    }

    /// A cell's corners, clockwise. Side `n` runs from corner `n` to the next.
    pub fn outline(&self, cell: CellId) -> Vec<Point> {
        const HALF: f64 = RADIUS / 2.0;
        let corners: &[(f64, f64)] = match self.tiling {
            Tiling::FlatHexes => {
                &[(-HALF, -0.5), (HALF, -0.5), (RADIUS, 0.0), (HALF, 0.5), (-HALF, 0.5), (-RADIUS, 0.0)]
            }
            Tiling::PointyHexes => {
                &[(0.0, -RADIUS), (0.5, -HALF), (0.5, HALF), (0.0, RADIUS), (-0.5, HALF), (-0.5, -HALF)]
            }
            Tiling::Squares => &[(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)],
        };
        let centre = self.centre(cell);
        corners.iter().map(|(x, y)| Point::new(centre.x + x, centre.y + y)).collect()
    }

    pub fn bounds(&self) -> Rect {
        let ends =
            |first: i32, count: u32| [0, 1, count as i32 - 2, count as i32 - 1].map(|step| first + step);
        let corners = iproduct!(ends(self.first_column, self.columns), ends(self.first_row, self.rows));
        Rect::around(
            corners.filter_map(|(column, row)| self.cell(column, row)).flat_map(|cell| self.outline(cell)),
        )
    }

    /// The column and row under a point, whether or not that is within the grid.
    pub fn position_at(&self, point: Point) -> (i32, i32) {
        // Hexes stand in straight lines, and a point lies in the line on one side of it or the other.
        let (column, row) = self.roughly_at(point);
        let centre = |(column, row)| self.centre_of(column, row);
        let nearest = |offset: f64| -whole(0.5 - offset);
        let [first, second] = [0, 1].map(|next| match self.tiling {
            Tiling::PointyHexes => (nearest(point.x - centre((0, row + next)).x), row + next),
            _ => (column + next, nearest(point.y - centre((column + next, 0)).y)),
        });
        if centre(second).distance(point) < centre(first).distance(point) { second } else { first }
    }

    pub(super) fn cells_in(&self, rect: Rect) -> impl Iterator<Item = CellId> {
        let (least, most) = (self.roughly_at(rect.min), self.roughly_at(rect.max));
        let within = |least: i32, most: i32, first: i32, count: u32| {
            (least - 1).max(first)..(most + 2).min(first + count as i32)
        };
        let columns = within(least.0, most.0, self.first_column, self.columns);
        let rows = within(least.1, most.1, self.first_row, self.rows);
        rows.cartesian_product(columns).filter_map(|(row, column)| self.cell(column, row))
    }

    /// The column and row at or before a point, were nothing pushed.
    fn roughly_at(&self, point: Point) -> (i32, i32) {
        let (across, down) = match self.tiling {
            Tiling::FlatHexes => (PITCH, 1.0),
            Tiling::PointyHexes => (1.0, PITCH),
            Tiling::Squares => (1.0, 1.0),
        };
        (whole(point.x / across), whole(point.y / down))
    }
}

/// Rounded down, and kept far from overflow.
fn whole(number: f64) -> i32 {
    (number.floor() as i32).clamp(-2 * Grid::FARTHEST, 2 * Grid::FARTHEST)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grids() -> impl Iterator<Item = Grid> {
        let tilings = [Tiling::FlatHexes, Tiling::PointyHexes, Tiling::Squares];
        iproduct!(tilings, [Parity::Even, Parity::Odd])
            .map(|(tiling, pushed)| Grid { pushed, ..Grid::new(tiling, -3..=2, -2..=3).unwrap() })
    }

    #[test]
    fn each_neighbour_lies_across_its_side() {
        for (grid, cell) in iproduct!(grids(), (0..36).map(CellId)) {
            let (column, row) = grid.position(cell);
            let sides = grid.outline(cell).into_iter().circular_tuple_windows();
            for ((a, b), (across, down)) in sides.zip(grid.offsets(column, row)) {
                let beyond = grid.centre(cell).towards(Point::towards(a, b, 0.5), 2.0);
                assert!(beyond.distance(grid.centre_of(column + across, row + down)) < 1e-9, "{grid:?}");
            }
        }
    }

    #[test]
    fn a_cell_is_found_from_just_inside_each_corner() {
        for (grid, cell) in iproduct!(grids(), (0..36).map(CellId)) {
            for corner in grid.outline(cell) {
                let point = grid.centre(cell).towards(corner, 0.99);
                assert_eq!(grid.position_at(point), grid.position(cell), "{grid:?}");
                assert!(grid.cells_in(Rect::new(point, point)).contains(&cell));
                assert!(grid.bounds().contains(point));
            }
        }
    }

    #[test]
    fn cells_touch_just_their_neighbours() {
        for (grid, a, b) in iproduct!(grids(), (0..36).map(CellId), (0..36).map(CellId)) {
            assert_eq!(grid.neighbours(a).contains(&b), Layout::from(grid.clone()).touch(a, b), "{grid:?}");
        }
    }

    #[test]
    fn a_vast_grid_is_refused() {
        assert!(Grid::new(Tiling::Squares, i32::MIN..=i32::MAX, 0..=9).is_err());
        assert!(Grid::new(Tiling::Squares, 1..=2048, 1..=2048).is_ok());
    }
}
