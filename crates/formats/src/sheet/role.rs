//! What a column of a sheet can be read as.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Format;

/// What a column holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ColumnRole {
    From,
    To,
    /// In whatever unit the sheet names.
    Distance,
    Miles,
    Km,
    Leagues,
    /// The unit of the row's distance.
    Unit,
    /// In whatever unit the sheet names.
    Time,
    Days,
    Hours,
    Fare,
    Toll,
    /// The positions of a row's two ends.
    FromX,
    FromY,
    ToX,
    ToY,
    Hex,
    X,
    Y,
    Terrain,
    /// A kind of way, such as road or sea.
    Way,
    WayName,
    /// Yes, no, or its name; so too for the next two.
    Road,
    Trail,
    River,
    OneWay,
    /// Yes, no, or the seasons.
    Closed,
    Settlement,
    Place,
    SecretPlace,
    PlaceKind,
    Population,
    Port,
    /// The price of a bed.
    Inn,
    Region,
    Province,
    RegionToll,
    Climate,
    Danger,
    Height,
    /// Whether the row is secret.
    Secret,
    /// Whether it is not.
    Known,
    /// Nothing that bears on travel.
    Notes,
    /// Not understood, which answers say.
    Unread,
}

/// How one column of a sheet was read.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct ColumnReading {
    /// What a correction calls it: its heading, or else its letter.
    pub name: String,
    pub role: ColumnRole,
    /// Its first value.
    pub example: String,
    /// The roles that it can be given.
    pub choices: &'static [ColumnRole],
}

use ColumnRole::*;

impl ColumnRole {
    pub(super) const DISTANCES: [Self; 4] = [Distance, Miles, Km, Leagues];
    pub(super) const TIMES: [Self; 3] = [Time, Days, Hours];
    /// What the figures of a chart can be.
    pub(super) const FIGURES: [Self; 6] = [Distance, Miles, Km, Leagues, Days, Hours];
    pub(super) const WAYS: [Self; 4] = [Way, Road, Trail, River];

    pub(super) fn choices(format: Format) -> &'static [Self] {
        match format {
            Format::HexKey => &[
                Hex,
                X,
                Y,
                Terrain,
                Settlement,
                Place,
                SecretPlace,
                PlaceKind,
                Population,
                Port,
                Way,
                Road,
                Trail,
                River,
                Region,
                Province,
                Toll,
                RegionToll,
                Inn,
                Climate,
                Danger,
                Height,
                Secret,
                Known,
                Notes,
                Unread,
            ],
            _ => &[
                From, To, Distance, Miles, Km, Leagues, Unit, Time, Days, Hours, Fare, Toll, Terrain, Way,
                WayName, Road, Trail, River, OneWay, Closed, FromX, FromY, ToX, ToY, Secret, Known, Notes,
                Unread,
            ],
        }
    }

    /// Whether a sheet cannot have both a column in this role and one in `other`.
    pub fn excludes(self, other: Self) -> bool {
        let is_single = matches!(
            self,
            From | To
                | Unit
                | Hex
                | X
                | Y
                | Population
                | Fare
                | Toll
                | Inn
                | RegionToll
                | Climate
                | Danger
                | Height
                | FromX
                | FromY
                | ToX
                | ToY
        );
        let are_both = |roles: &[Self]| roles.contains(&self) && roles.contains(&other);
        is_single && self == other || are_both(&Self::DISTANCES) || are_both(&Self::TIMES)
    }

    /// The role in a few words.
    pub fn label(self) -> &'static str {
        match self {
            From => "from",
            To => "to",
            Distance => "distance",
            Miles => "distance in miles",
            Km => "distance in km",
            Leagues => "distance in leagues",
            Unit => "unit of distance",
            Time => "time",
            Days => "time in days",
            Hours => "time in hours",
            Fare => "fare",
            Toll => "toll",
            FromX => "x of the start",
            FromY => "y of the start",
            ToX => "x of the end",
            ToY => "y of the end",
            Hex => "hex number",
            X => "x, or hex column",
            Y => "y, or hex row",
            Terrain => "terrain",
            Way => "kind of way",
            WayName => "name of the way",
            Road => "road",
            Trail => "trail",
            River => "river",
            OneWay => "one way only",
            Closed => "closed",
            Settlement => "settlement",
            Place => "place",
            SecretPlace => "secret place",
            PlaceKind => "kind of place",
            Population => "population",
            Port => "port",
            Inn => "price of a bed",
            Region => "region",
            Province => "province",
            RegionToll => "toll of the region",
            Climate => "climate",
            Danger => "danger",
            Height => "height",
            Secret => "row is secret",
            Known => "row is known",
            Notes => "notes, not needed",
            Unread => "not understood",
        }
    }
}
