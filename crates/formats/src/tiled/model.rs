//! What Wayfare needs of a Tiled map, in the shape of Tiled's JSON.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::sheet::flag;
use crate::vocabulary;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Map {
    pub orientation: String,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub hexsidelength: u32,
    pub staggeraxis: String,
    pub staggerindex: String,
    pub properties: Vec<Property>,
    pub tilesets: Vec<Tileset>,
    pub layers: Vec<Layer>,
}

impl Map {
    pub fn is_isometric(&self) -> bool {
        self.orientation == "isometric"
    }

    pub fn is_staggered(&self) -> bool {
        self.orientation == "staggered"
    }
}

/// Tiles, objects or a group of layers.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer {
    pub name: String,
    pub visible: Option<bool>,
    pub offsetx: f64,
    pub offsety: f64,
    pub width: u32,
    pub height: u32,
    pub compression: String,
    pub data: Option<Data>,
    pub chunks: Vec<Chunk>,
    pub objects: Vec<Object>,
    pub properties: Vec<Property>,
    pub layers: Vec<Layer>,
}

#[derive(Deserialize)]
pub(super) struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
    pub data: Data,
}

/// Tile numbers, row by row.
pub(super) enum Data {
    Plain(Vec<u32>),
    Base64(String),
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    /// The file that gives it all that it does not set itself.
    pub template: String,
    pub name: String,
    #[serde(rename = "type", alias = "class")]
    pub class: String,
    pub visible: Option<bool>,
    pub gid: Option<u32>,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    pub rotation: f64,
    pub polyline: Vec<Corner>,
    pub polygon: Vec<Corner>,
    pub properties: Vec<Property>,
}

#[derive(Clone, PartialEq, Deserialize)]
pub(super) struct Corner {
    pub x: f64,
    pub y: f64,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tileset {
    pub firstgid: u32,
    pub source: Option<String>,
    pub name: String,
    pub objectalignment: String,
    pub tiles: Vec<Tile>,
    pub wangsets: Vec<WangSet>,
    pub terrains: Vec<Named>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tile {
    pub id: u32,
    #[serde(rename = "type", alias = "class")]
    pub class: String,
    pub image: String,
    /// For each corner, one of the tileset's `terrains`, from 0.
    pub terrain: Vec<i64>,
    pub properties: Vec<Property>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct WangSet {
    pub colors: Vec<Named>,
    pub wangtiles: Vec<WangTile>,
}

#[derive(Deserialize)]
pub(super) struct WangTile {
    pub tileid: u32,
    /// For each side and corner, one of the set's `colors`, from 1.
    pub wangid: Vec<i64>,
}

#[derive(Deserialize)]
pub(super) struct Named {
    pub name: String,
}

#[derive(Clone, Deserialize)]
pub(super) struct Property {
    pub name: String,
    /// Its text, its number, `true` if it is a ticked box, or the first such value inside it if it is a class.
    #[serde(default, deserialize_with = "first_text")]
    pub value: Option<String>,
}

/// The value of the first of the properties `names` that has one.
pub(super) fn property<'a>(properties: &'a [Property], names: &[&str]) -> Option<&'a str> {
    let named = |name: &&str| properties.iter().find(|property| property.name.eq_ignore_ascii_case(name));
    names.iter().filter_map(named).find_map(|property| property.value.as_deref())
}

/// Whether properties such as `secret` or `DM only` hide their owner, if it has any. Of two with one name, the first counts.
pub(super) fn secrecy(properties: &[Property]) -> Option<bool> {
    let marks = properties
        .iter()
        .filter(|it| vocabulary::says_secret(&it.name))
        .unique_by(|it| it.name.to_lowercase());
    marks.map(|mark| mark.value.as_deref().is_some_and(|value| flag(value) != Some(false))).max()
}

fn first_text<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    /// Anything longer is the game's own data, and no name.
    const LONGEST: usize = 1 << 16;
    fn text(value: Value, is_member: bool) -> Option<String> {
        match value {
            Value::String(text) if !text.is_empty() => Some(text),
            Value::Number(number) if !is_member => Some(number.to_string()),
            Value::Bool(true) => Some("true".into()),
            Value::Object(members) => members.into_values().find_map(|member| text(member, true)),
            _ => None,
        }
    }
    let raw = Some(<&RawValue>::deserialize(deserializer)?.get()).filter(|raw| raw.len() <= LONGEST);
    Ok(raw.and_then(|raw| text(serde_json::from_str(raw).ok()?, false)))
}

// By hand, because an untagged enum would hold each tile number in a value eight times its size.
impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let raw = <&RawValue>::deserialize(deserializer)?.get();
        let data = if raw.starts_with('"') {
            serde_json::from_str(raw).map(Self::Base64)
        } else {
            serde_json::from_str(raw).map(Self::Plain)
        };
        data.map_err(serde::de::Error::custom)
    }
}
