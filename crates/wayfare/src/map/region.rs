//! Lands, provinces and zones: named sets of cells, which may nest and overlap.

use std::str::FromStr;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{CellId, Lists, Map, Parts, Point, Price, bare};
use crate::Problem;
use crate::scalar::scalar;
use crate::spelling::slug;

/// An index into a map's regions.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
pub struct RegionId(pub u32);

/// A named part of the map.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Region {
    pub name: String,
    pub kind: RegionKind,
    /// [`Parts::build`] puts them in order, without repeats or holes.
    pub cells: Vec<CellId>,
    /// Paid by the head on each entry.
    pub toll: Option<Price>,
    /// The name of one of the climates that come with Wayfare.
    pub climate: Option<String>,
    pub danger: Option<Danger>,
    /// Where to letter its name, if not in its middle.
    pub at: Option<Point>,
    /// Left off the players' maps. Its toll, climate and danger hold all the same.
    pub secret: bool,
}

/// What a region is, in order of rank.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum RegionKind {
    /// A state, or any other country with a name.
    #[default]
    Land,
    /// A part of a land.
    Province,
    /// What lies across borders: a war, a plague, a haunted wood.
    Zone,
}

/// How perilous a region is, beside the usual for its ground.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Danger {
    Safe,
    #[default]
    Ordinary,
    Dangerous,
    Deadly,
}

impl RegionId {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Region {
    /// The most regions in a map.
    pub const MOST: usize = 100_000;
    /// The most cells in all of a map's regions together.
    pub const MOST_CELLS: usize = 20_000_000;

    pub fn new(name: impl Into<String>, kind: RegionKind, cells: Vec<CellId>) -> Self {
        Self { name: name.into(), kind, cells, ..Self::default() }
    }
}

impl Danger {
    pub const ALL: [Self; 4] = [Self::Safe, Self::Ordinary, Self::Dangerous, Self::Deadly];

    pub fn name(self) -> &'static str {
        self.spellings()[0]
    }

    fn spellings(self) -> &'static [&'static str] {
        match self {
            Self::Safe => {
                &["safe", "none", "low", "policed", "patrolled", "peaceful", "civilised", "civilized"]
            }
            Self::Ordinary => &["ordinary", "normal", "medium", "moderate", "average"],
            Self::Dangerous => &["dangerous", "high", "unsafe", "risky", "lawless", "hostile"],
            Self::Deadly => &["deadly", "very-high", "extreme", "perilous", "lethal"],
        }
    }
}

impl FromStr for Danger {
    type Err = Problem;
    fn from_str(text: &str) -> Result<Self, Problem> {
        let word = slug(text);
        let danger = Self::ALL.into_iter().find(|danger| danger.spellings().contains(&word.as_str()));
        danger.ok_or_else(|| Problem::unknown("danger", text.trim(), Self::ALL.map(Self::name)))
    }
}

impl std::fmt::Display for Danger {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.name())
    }
}

scalar!(Danger as text, "safe, ordinary, dangerous or deadly");

impl Map {
    pub fn region(&self, id: RegionId) -> &Region {
        &self.regions[id.index()]
    }

    /// The regions that a cell lies in, secret ones too: lands, then provinces, then zones, each from the largest down.
    pub fn regions_at(&self, cell: CellId) -> &[RegionId] {
        if self.regions.is_empty() {
            return &[];
        }
        self.index.regions.get_or_init(|| by_cell(self)).get(cell.index())
    }

    /// The regions that a step between two cells goes into.
    pub fn regions_entered(&self, from: CellId, to: CellId) -> impl Iterator<Item = RegionId> {
        let left = self.regions_at(from);
        self.regions_at(to).iter().copied().filter(move |id| !left.contains(id))
    }

    /// Whose land a cell is: its smallest land, or failing that its smallest province. Zones are nobody's.
    pub fn land_at(&self, cell: CellId, secrets: bool) -> Option<RegionId> {
        let known = self.regions_at(cell).iter().copied().filter(|&id| secrets || !self.region(id).secret);
        let owners = known.filter(|&id| self.region(id).kind != RegionKind::Zone);
        owners.rev().min_by_key(|&id| self.region(id).kind)
    }

    /// The climate of the most particular region here that has one: a zone's before a province's before a land's.
    pub fn climate_at(&self, cell: CellId) -> Option<&str> {
        self.regions_at(cell).iter().rev().find_map(|&id| self.region(id).climate.as_deref())
    }

    /// The danger of the most particular region here that has one.
    pub fn danger_at(&self, cell: CellId) -> Option<Danger> {
        self.regions_at(cell).iter().rev().find_map(|&id| self.region(id).danger)
    }

    /// The regions of this name, in any letter case and with or without accents or "the".
    pub fn regions_called(&self, text: &str) -> Vec<RegionId> {
        let wanted = bare(text);
        let all = (0..).map(RegionId).zip(&self.regions);
        all.filter(|(_, region)| !wanted.is_empty() && bare(&region.name) == wanted)
            .map(|(id, _)| id)
            .collect()
    }
}

fn by_cell(parts: &Parts) -> Lists<RegionId> {
    let ranked = (0..).map(RegionId).zip(&parts.regions);
    let ranked = ranked.sorted_by_key(|(_, region)| (region.kind, std::cmp::Reverse(region.cells.len())));
    let pairs = ranked.flat_map(|(id, region)| region.cells.iter().map(move |cell| (cell.index(), id)));
    Lists::grouped(parts.ground.len(), pairs)
}
