//! Reads game masters' map files into a [`wayfare`] map, and writes Wayfare's own format.
//!
//! [`open`] reads any map. [`write()`] puts it whole into Wayfare's own format. [`MapFile`] is that format
//! as typed values, and an overlay on any map. Nothing here touches a disk or a network.

mod azgaar;
mod bytes;
pub mod campaign;
mod canvas;
mod curve;
mod demo;
mod info;
mod kind;
mod limits;
pub mod native;
mod open;
mod sheet;
mod sniff;
mod text_mapper;
mod tiled;
mod vocabulary;
mod waterways;
mod worldographer;
mod xml;

pub use bytes::text;
pub use demo::{DEMO, demo};
pub use info::{MapInfo, PlaceInfo, Reading, RegionInfo, Shape};
pub use kind::FileKind;
pub use limits::MOST_BYTES;
pub use native::{MapFile, write};
pub use open::{Opened, Options, Siblings, alone, open, open_with};
pub use sheet::{ColumnReading, ColumnRole};
pub use sniff::{Format, is_sheet};
pub use vocabulary::{TERRAIN_WORDS, kind_name};
