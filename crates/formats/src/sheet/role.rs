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
                Secret,
                Known,
                Notes,
                Unread,
            ],
            _ => &[
                From, To, Distance, Miles, Km, Leagues, Unit, Terrain, Way, WayName, Road, Trail, River,
                OneWay, Closed, Secret, Known, Notes, Unread,
            ],
        }
    }

    /// Whether a sheet cannot have both a column in this role and one in `other`.
    pub fn excludes(self, other: Self) -> bool {
        let is_single = matches!(self, From | To | Unit | Hex | X | Y | Population);
        is_single && self == other || [self, other].iter().all(|role| Self::DISTANCES.contains(role))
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
            Hex => "hex number",
            X => "hex column",
            Y => "hex row",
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
            Secret => "row is secret",
            Known => "row is known",
            Notes => "notes, not needed",
            Unread => "not understood",
        }
    }
}
