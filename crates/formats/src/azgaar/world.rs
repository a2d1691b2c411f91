//! What a save and a JSON export both hold.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;
use wayfare::Problem;
use wayfare::map::{CellId, Lists, Point, Rect};

use crate::bytes::damaged;

#[derive(Default)]
pub(super) struct World {
    pub name: String,
    pub unit: String,
    pub units_per_pixel: Option<f64>,
    pub people_per_point: f64,
    pub height_exponent: Option<f64>,
    /// Of the top edge and the bottom.
    pub latitudes: Option<[f64; 2]>,
    pub frame: Option<Rect>,
    pub biomes: Vec<String>,
    pub cells: Vec<Cell>,
    pub neighbours: Lists<CellId>,
    pub outlines: Lists<Point>,
    pub burgs: Vec<Burg>,
    pub states: Vec<Realm>,
    pub provinces: Vec<Realm>,
    pub zones: Vec<Zone>,
    pub markers: Vec<Marker>,
    pub notes: Vec<Named>,
    pub rivers: Vec<River>,
    pub routes: Vec<Route>,
    /// What the reader had to guess.
    pub remarks: Vec<String>,
}

pub(super) struct Cell {
    pub at: [f64; 2],
    pub height: u8,
    pub biome: usize,
    /// What it is if it lies below the shore.
    pub water: Water,
    pub flux: f64,
    pub river: u32,
    pub state: u32,
    pub province: u32,
    pub celsius: Option<f64>,
    pub rain: Option<f64>,
}

/// The sea, or a kind of lake.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Water {
    Sea,
    Lake,
    Dry,
    Frozen,
    Lava,
}

impl Cell {
    pub fn carries_boats(&self) -> bool {
        self.height < super::mesh::SHORE && matches!(self.water, Water::Sea | Water::Lake)
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Burg {
    pub i: u32,
    pub name: String,
    pub cell: u32,
    pub x: Option<f64>,
    pub y: Option<f64>,
    pub population: Option<f64>,
    pub capital: Flag,
    pub port: Flag,
    pub removed: Flag,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Marker {
    pub i: u32,
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub name: Option<String>,
    pub cell: Option<u32>,
    pub hidden: Flag,
}

/// A state or a province.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Realm {
    pub i: u32,
    pub name: Option<String>,
    pub full_name: Option<String>,
    pub removed: Flag,
}

/// A war, a plague or the like.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Zone {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub cells: Vec<u32>,
    pub hidden: Flag,
}

/// A note or a biome.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Named {
    pub id: Option<String>,
    pub name: Option<String>,
}

/// An ocean, lake or island.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Feature {
    #[serde(rename = "type")]
    kind: String,
    /// Later versions call it `subtype`.
    group: Option<String>,
    subtype: Option<String>,
    #[serde(rename = "firstCell")]
    pub first_cell: Option<usize>,
}

impl Feature {
    pub fn water(&self) -> Water {
        match self.subtype.as_deref().or(self.group.as_deref()) {
            _ if self.kind != "lake" => Water::Sea,
            Some("dry") => Water::Dry,
            Some("frozen") => Water::Frozen,
            Some("lava") => Water::Lava,
            _ => Water::Lake,
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct River {
    pub i: u32,
    pub name: Option<String>,
    /// From source to mouth; -1 is off the map. Absent from old saves.
    pub cells: Vec<i64>,
}

pub(super) struct Route {
    pub group: String,
    pub name: Option<String>,
    pub cells: Vec<u32>,
}

/// A route as saves and exports from version 1.99 hold it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct StoredRoute {
    group: String,
    name: Option<String>,
    /// Each is x, y and a cell.
    points: Vec<Vec<Option<f64>>>,
}

/// A value that JavaScript takes as true or false: the generator writes `1`, `true` or an id.
#[derive(Default, Deserialize)]
#[serde(from = "Box<RawValue>")]
pub(super) struct Flag(pub bool);

impl World {
    /// A world with only its name and units, from settings in JSON of any age.
    pub fn with_settings(settings: &Value) -> Self {
        let find = |old: &str, new: &str| settings.get(old).or_else(|| settings.pointer(new));
        let text = |old, new| find(old, new).and_then(Value::as_str).unwrap_or_default().to_owned();
        let number = |old, new| {
            find(old, new).and_then(|value| value.as_f64().or_else(|| value.as_str()?.parse().ok()))
        };
        Self {
            name: text("mapName", "/lore/name"),
            unit: text("distanceUnit", "/units/distance/unit"),
            units_per_pixel: number("distanceScale", "/units/distance/scale"),
            height_exponent: number("heightExponent", "/units/height/exponent"),
            latitudes: latitudes(&settings["geography"]["coordinates"]),
            people_per_point: people_per_point(
                number("populationRate", "/units/population/scale"),
                number("urbanization", "/units/population/urbanization/rate"),
            ),
            ..Self::default()
        }
    }
}

impl From<Box<RawValue>> for Flag {
    fn from(value: Box<RawValue>) -> Self {
        Self(value.get() == "true" || value.get().parse::<f64>().is_ok_and(|number| number != 0.0))
    }
}

impl From<StoredRoute> for Route {
    fn from(StoredRoute { group, name, points }: StoredRoute) -> Self {
        let cells = points.iter().filter_map(|point| *point.get(2)?).map(|cell| cell as u32).collect();
        Self { group, name, cells }
    }
}

/// Reads JSON; `part` names it in a complaint.
pub(super) fn json<'a, T: Deserialize<'a>>(text: &'a str, part: &str) -> Result<T, Problem> {
    serde_json::from_str(text).map_err(|error| damaged(part, error))
}

/// Reads settings, whose shape varies. Such a tree takes far more memory than its text, hence the limit.
pub(super) fn tree(text: &str) -> Result<Value, Problem> {
    const LONGEST: usize = 4 << 20;
    crate::limits::within(text.len(), LONGEST, "bytes of settings")?;
    if text.is_empty() { Ok(Value::Null) } else { json(text, "its settings") }
}

/// Reads a list in which `0` or `null` may hold the place of an entry, and which may be missing altogether.
pub(super) fn entries<T: DeserializeOwned + Default>(text: &str, part: &str) -> Result<Vec<T>, Problem> {
    let list: Vec<&RawValue> = if text.is_empty() { Vec::new() } else { json(text, part)? };
    crate::limits::within(list.len(), crate::limits::MOST_STEPS, "entries in a list")?;
    let entry =
        |raw: &RawValue| if raw.get().starts_with('{') { json(raw.get(), part) } else { Ok(T::default()) };
    list.into_iter().map(entry).collect()
}

pub(super) fn frame(width: Option<f64>, height: Option<f64>) -> Option<Rect> {
    let corner =
        crate::limits::sound([width?, height?]).ok().filter(|corner| corner.x > 0.0 && corner.y > 0.0)?;
    Some(Rect::new(Point::default(), corner))
}

/// The latitudes of the map's top and bottom edges.
pub(super) fn latitudes(coordinates: &Value) -> Option<[f64; 2]> {
    Some([coordinates["latN"].as_f64()?, coordinates["latS"].as_f64()?])
}

/// How many people a point of a burg's population is.
pub(super) fn people_per_point(rate: Option<f64>, urbanisation: Option<f64>) -> f64 {
    rate.unwrap_or(1000.0) * urbanisation.unwrap_or(1.0)
}

pub(super) fn water(features: &[Feature], id: usize) -> Water {
    features.get(id).map_or(Water::Sea, Feature::water)
}

pub(super) fn names(named: Vec<Named>) -> Vec<String> {
    named.into_iter().map(|entry| entry.name.unwrap_or_default()).collect()
}
