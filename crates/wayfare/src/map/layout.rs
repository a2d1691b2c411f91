//! Where the cells are, whatever their shape.

use itertools::Either;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Grid, Network, Point, Rect};
use crate::Problem;

/// A cell's index in its layout. Users see its label instead.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
pub struct CellId(pub u32);

impl CellId {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl From<CellId> for u32 {
    fn from(cell: CellId) -> Self {
        cell.0
    }
}

/// The cells' positions, shapes and labels. It knows nothing of holes; [`Map`](super::Map) does.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Layout {
    Grid(Grid),
    Network(Network),
}

impl From<Grid> for Layout {
    fn from(grid: Grid) -> Self {
        Self::Grid(grid)
    }
}

impl From<Network> for Layout {
    fn from(network: Network) -> Self {
        Self::Network(network)
    }
}

impl Layout {
    /// The most cells in a map, holes included.
    pub const MOST_CELLS: u64 = 5_000_000;

    /// Refuses a count of cells that is past the limit.
    pub fn check_size(cells: u64) -> Result<(), Problem> {
        if cells <= Self::MOST_CELLS {
            return Ok(());
        }
        Err(Problem::new(format!("the map spans {cells} cells, and the limit is {}", Self::MOST_CELLS)))
    }

    /// How many cells there are, holes included.
    pub fn size(&self) -> usize {
        match self {
            Self::Grid(grid) => (grid.columns as usize).saturating_mul(grid.rows as usize),
            Self::Network(network) => network.points().len(),
        }
    }

    pub fn centre(&self, cell: CellId) -> Point {
        match self {
            Self::Grid(grid) => grid.centre(cell),
            Self::Network(network) => network.points().get(cell.index()).copied().unwrap_or_default(),
        }
    }

    /// A cell's corners; none where cells are only points.
    pub fn outline(&self, cell: CellId) -> Vec<Point> {
        match self {
            Self::Grid(grid) => grid.outline(cell),
            Self::Network(network) => network.outline(cell).to_vec(),
        }
    }

    pub fn neighbours(&self, cell: CellId) -> impl Iterator<Item = CellId> {
        match self {
            Self::Grid(grid) => Either::Left(grid.neighbours(cell)),
            Self::Network(network) => Either::Right(network.neighbours(cell).iter().copied()),
        }
    }

    /// Whether two cells are neighbours.
    pub fn touch(&self, a: CellId, b: CellId) -> bool {
        match self {
            // Neighbours are 1 or √2 apart, and the next nearest √3.
            Self::Grid(grid) => a != b && grid.centre(a).distance(grid.centre(b)) < 1.5,
            Self::Network(network) => network.neighbours(a).contains(&b),
        }
    }

    pub fn bounds(&self) -> Rect {
        match self {
            Self::Grid(grid) => grid.bounds(),
            Self::Network(network) => network.bounds(),
        }
    }

    /// The usual distance between neighbouring centres, in map units. On a network it visits every cell.
    pub fn spacing(&self) -> f64 {
        match self {
            Self::Grid(_) => 1.0,
            Self::Network(network) => network.spacing(),
        }
    }

    /// The cell under a point; on a network, the nearest.
    pub fn cell_at(&self, point: Point) -> Option<CellId> {
        match self {
            Self::Grid(grid) => {
                let (column, row) = grid.position_at(point);
                grid.cell(column, row)
            }
            Self::Network(network) => network.nearest(point),
        }
    }

    /// The cells that show in `rect`, and perhaps a few around it.
    pub fn cells_in(&self, rect: Rect) -> impl Iterator<Item = CellId> {
        match self {
            Self::Grid(grid) => Either::Left(grid.cells_in(rect)),
            Self::Network(network) => Either::Right(network.cells_in(rect)),
        }
    }

    pub fn label(&self, cell: CellId) -> String {
        match self {
            Self::Grid(grid) => {
                let (column, row) = grid.position(cell);
                grid.labels.write(column, row)
            }
            Self::Network(network) => {
                let name = network.names.get(cell.index()).filter(|name| !name.is_empty());
                name.cloned().unwrap_or_else(|| cell.0.to_string())
            }
        }
    }

    /// The cell with this label. Where cells have names it visits them all.
    pub fn labelled(&self, label: &str) -> Option<CellId> {
        match self {
            Self::Grid(grid) => grid.labels.read(label).and_then(|(column, row)| grid.cell(column, row)),
            Self::Network(network) => {
                let label = label.trim();
                let named = network.names.iter().position(|name| name == label && !name.is_empty());
                let index = named.or_else(|| label.parse().ok()).filter(|&index| index < self.size())?;
                Some(CellId(index as u32))
            }
        }
    }
}
