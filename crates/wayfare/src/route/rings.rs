//! The open steps of a grid, which need no lists.
//!
//! An open step costs one share for the cell left and one for the cell entered. Cells whose shares are the same
//! form a class, so a cell takes two bytes, and its neighbours are found by adding to its slot.
//!
//! After an open step, the three neighbours behind need no look: one is the cell just left, and that cell reaches the
//! other two for less than any way through this one. So a search tries only the fan ahead, which is half a hex's ring.

use std::f64::consts::SQRT_2;

use indexmap::IndexSet;
use itertools::{Itertools, iproduct, izip};

use super::costs::{Costs, NEVER};
use super::country::mark;
use super::graph::Direction;
use super::slots::{Slot, Strips};
use super::{HalfStep, Way};
use crate::map::{Grid, TerrainId, Tiling};

const CLASSES: usize = 256;
/// The combinations of the marks that bear on cost.
const MARKINGS: usize = 16;
/// The combinations of the flags that bear on where a cell's neighbours are.
const POSTURES: usize = 16;
const HEADINGS: usize = 8;

#[derive(Debug, Clone, Copy)]
pub(super) struct Cell {
    class: u8,
    pub flags: u8,
}

/// A slot, and in the low bits which way a search was heading when it came there, counted clockwise.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Arrival(u32);

/// The open steps of a tiling whose cells have `N` neighbours ahead.
pub(super) struct Ring<const N: usize> {
    /// By posture and heading, what to add to an arrival to get each one onward. With no ring, that is nothing.
    fans: [[[i32; N]; HEADINGS]; POSTURES],
    /// The cost of leaving and that of entering, each by a side and by a corner, for each class.
    shares: [[[u64; CLASSES]; 2]; 2],
}

pub(super) enum Rings {
    None,
    Hexes(Box<Ring<3>>),
    Squares(Box<Ring<5>>),
}

/// For a step by a side and by a corner, the shares for leaving and entering.
type Class = [[u64; 2]; 2];

impl Cell {
    /// Its open steps are not listed, but follow from its class.
    pub const RINGED: u8 = 1;
    const PUSHED: u8 = 2;
    const FIRST_IN_STRIP: u8 = 4;
    const LAST_IN_STRIP: u8 = 8;
    /// The cell lists some arcs.
    pub const LISTS: u8 = 16;

    pub const UNRINGED: Self = Self { class: 0, flags: 0 };

    pub fn is(self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    /// The flags of a ringed cell in some column of its strip.
    fn posture(strips: Strips, column: u32, pushed: bool) -> u8 {
        Self::RINGED
            | (Self::PUSHED * u8::from(pushed))
            | (Self::FIRST_IN_STRIP * u8::from(column == 0))
            | (Self::LAST_IN_STRIP * u8::from(column + 1 == strips.width()))
    }
}

impl Arrival {
    pub fn slot(self) -> Slot {
        Slot(self.0 / HEADINGS as u32)
    }

    fn heading(self) -> usize {
        self.0 as usize % HEADINGS
    }
}

impl Rings {
    /// Classes a grid's cells, unless they are of too many kinds.
    pub fn new(costs: Costs, grid: &Grid, strips: Strips) -> Option<(Vec<Cell>, Self)> {
        let (map, marks) = (&costs.country.map, &costs.country.marks);
        let kind = |terrain: TerrainId, marks: u8| {
            terrain.index().min(map.palette.len()) * MARKINGS + usize::from(marks) % MARKINGS
        };
        let mut is_used = vec![false; (map.palette.len() + 1) * MARKINGS];
        map.ground.iter().zip(marks).for_each(|(&terrain, &marks)| is_used[kind(terrain, marks)] = true);

        let mut classes = IndexSet::from([[[NEVER; 2]; 2]]);
        let mut class_of = vec![0; is_used.len()];
        for kind in (0..map.palette.len() * MARKINGS).filter(|&kind| is_used[kind]) {
            let (terrain, marks) = (TerrainId((kind / MARKINGS) as u16), (kind % MARKINGS) as u8);
            let steps = [1.0, SQRT_2].map(|gap| HalfStep {
                length: map.scale.measure(gap),
                terrain,
                way: Way::Trackless,
            });
            let class = steps.map(|step| costs.leaving_and_entering(step, marks));
            class_of[kind] = classes.insert_full(class).0.try_into().ok()?;
        }

        let cells = lay_out(costs, grid, strips, |terrain, marks| class_of[kind(terrain, marks)]);
        let rings = match grid.tiling {
            Tiling::Squares => Self::Squares(Box::new(Ring::new(grid, strips, &classes))),
            _ => Self::Hexes(Box::new(Ring::new(grid, strips, &classes))),
        };
        Some((cells, rings))
    }

    /// The least cost of an open step, for each map unit of its length.
    pub fn least_step(&self) -> u64 {
        match self {
            Self::None => NEVER,
            Self::Hexes(ring) => ring.least_step(false),
            Self::Squares(ring) => ring.least_step(false).min((ring.least_step(true) as f64 / SQRT_2) as u64),
        }
    }

    /// The arrivals whose fans make up a whole ring, for a cell that was not reached by an open step.
    #[inline(always)]
    pub fn all_round(&self, slot: Slot) -> impl ExactSizeIterator<Item = Arrival> {
        let headings: &[u32] = match self {
            Self::None => &[0],
            Self::Hexes(_) => &[0, 3],
            Self::Squares(_) => &[0, 4],
        };
        headings.iter().map(move |heading| Arrival(slot.0 * HEADINGS as u32 + heading))
    }

    /// Visits each open step ahead, with its cost added to `cost`. A barred one adds up to twice [`NEVER`].
    #[inline(always)]
    pub fn ahead(
        &self,
        cells: &[Cell],
        from: Arrival,
        direction: Direction,
        cost: u64,
        visit: impl FnMut(Arrival, u64),
    ) {
        match self {
            Self::None => {}
            Self::Hexes(ring) => ring.ahead(cells, from, direction, cost, visit),
            Self::Squares(ring) => ring.ahead(cells, from, direction, cost, visit),
        }
    }
}

impl<const N: usize> Ring<N> {
    const NEIGHBOURS: usize = N + 3;
    /// Every other heading then leaves by a corner.
    const IS_SQUARE: bool = Self::NEIGHBOURS == 8;

    fn new(grid: &Grid, strips: Strips, classes: &IndexSet<Class>) -> Self {
        let mut fans = [[[0; N]; HEADINGS]; POSTURES];
        for (column, pushed, heading) in iproduct!(0..strips.width(), [false, true], 0..Self::NEIGHBOURS) {
            let parity = i32::from(grid.is_pushed(1, 1) == pushed);
            fans[usize::from(Cell::posture(strips, column, pushed))][heading] = std::array::from_fn(|turn| {
                let onward = (heading + Self::NEIGHBOURS + turn - N / 2) % Self::NEIGHBOURS;
                // A square's corners are listed after its sides.
                let listed = if Self::IS_SQUARE { onward / 2 + onward % 2 * 4 } else { onward };
                let offset = strips.offset(column, grid.offsets(parity, parity)[listed]);
                offset * HEADINGS as i32 + onward as i32 - heading as i32
            });
        }
        let shares = |end: usize, corner: usize| {
            std::array::from_fn(|class| classes.get_index(class).map_or(NEVER, |class| class[corner][end]))
        };
        Self { fans, shares: [0, 1].map(|end| [0, 1].map(|corner| shares(end, corner))) }
    }

    #[inline(always)]
    fn ahead(
        &self,
        cells: &[Cell],
        from: Arrival,
        direction: Direction,
        cost: u64,
        mut visit: impl FnMut(Arrival, u64),
    ) {
        let (own, theirs) = (&self.shares[direction as usize], &self.shares[direction.reversed() as usize]);
        let Cell { class, flags } = cells[from.slot().index()];
        let at_edge = [0, 1].map(|corner| cost + own[corner][usize::from(class)]);
        for &turn in &self.fans[usize::from(flags) % POSTURES][from.heading()] {
            let to = Arrival(from.0.wrapping_add_signed(turn));
            let corner = if Self::IS_SQUARE { to.heading() % 2 } else { 0 };
            visit(to, at_edge[corner] + theirs[corner][usize::from(cells[to.slot().index()].class)]);
        }
    }

    fn least_step(&self, by_corner: bool) -> u64 {
        self.shares.iter().filter_map(|shares| shares[usize::from(by_corner)].iter().min()).sum()
    }
}

/// A grid's cells in their slots. Those on the rim have no ring, since it would run off the grid.
fn lay_out(costs: Costs, grid: &Grid, strips: Strips, class: impl Fn(TerrainId, u8) -> u8) -> Vec<Cell> {
    let (columns, width) = (grid.columns as usize, strips.width() as usize);
    let postures = [0, 1].map(|down| {
        let is_pushed =
            |across: u32| grid.is_pushed(grid.first_column + across as i32, grid.first_row + down);
        (0..strips.width()).map(|column| Cell::posture(strips, column, is_pushed(column))).collect_vec()
    });
    let mut cells = vec![Cell::UNRINGED; strips.slots()];
    let rows = costs.country.map.ground.chunks(columns).zip(costs.country.marks.chunks(columns));
    for (row, (ground, marks)) in (0..).zip(rows) {
        for (column, ground, marks) in izip!((0..).step_by(width), ground.chunks(width), marks.chunks(width))
        {
            let cells = &mut cells[strips.slot_at(column, row).index()..];
            for (cell, &terrain, &marks, &posture) in izip!(cells, ground, marks, &postures[row as usize % 2])
            {
                let flags = if marks & mark::FENCED == 0 { posture } else { 0 };
                *cell = Cell { class: class(terrain, marks), flags };
            }
        }
    }
    let rim =
        iproduct!(0..grid.columns, [0, grid.rows - 1]).chain(iproduct!([0, grid.columns - 1], 0..grid.rows));
    rim.for_each(|(column, row)| cells[strips.slot_at(column, row).index()].flags = 0);
    cells
}
