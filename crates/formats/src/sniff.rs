//! Tells formats apart by their content, since several share an extension.

use std::fmt;

use rustc_hash::FxHashMap;
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::IgnoredAny;
use wayfare::{Hint, Problem, Source};

use crate::bytes::damaged;
use crate::kind::{self, AsToml, FileKind};
use crate::sheet::{self, Table};
use crate::{Options, azgaar, text_mapper, xml};

/// A kind of map file that Wayfare reads.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Wayfare,
    TextMapper,
    Azgaar,
    AzgaarJson,
    Worldographer,
    Tiled,
    HexKey,
    Distances,
    Chart,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Wayfare => "Wayfare",
            Self::TextMapper => "Text Mapper",
            Self::Azgaar => "Azgaar save",
            Self::AzgaarJson => "Azgaar JSON export",
            Self::Worldographer => "Worldographer",
            Self::Tiled => "Tiled",
            Self::HexKey => "spreadsheet hex key",
            Self::Distances => "list of distances",
            Self::Chart => "mileage chart",
        })
    }
}

const TRACE_IT: &str = "export it as a picture, and trace or paint over that";

/// Whether a file is a sheet, and so has columns that can be corrected. It is quick, since it reads only the start.
pub fn is_sheet(bytes: &[u8]) -> bool {
    let has_tables = |source| matches!(content(&source, &Options::default()), Ok(Content::Tables(_)));
    sheet::is_workbook(bytes) || crate::text("", bytes).is_ok_and(has_tables)
}

/// What a text holds.
pub(crate) enum Content<'a> {
    Map(Format),
    Tables(Vec<Table<'a>>),
}

pub(crate) fn content<'a>(source: &'a Source, options: &Options) -> Result<Content<'a>, Problem> {
    let text = source.text.trim_start();
    let first_line = text.lines().next().ok_or_else(|| Problem::new("the file is empty"))?;
    if text.starts_with('<') {
        return xml_format(text).map(Content::Map);
    }
    if kind::is_campaign(text) {
        return Err(no_map(FileKind::Campaign));
    }
    if wayfare::calendar::Calendar::is_export(text) {
        return Err(no_map(FileKind::Calendar));
    }
    if text.starts_with('{') {
        return json_format(text).map(Content::Map);
    }
    if azgaar::is_save(text) {
        return Ok(Content::Map(Format::Azgaar));
    }
    if first_line.starts_with(|c: char| c.is_ascii_digit()) && first_line.contains("Hexographer") {
        return Err(unread("a Hexographer map", "open it in Worldographer and save it as a .wxx file"));
    }
    let toml = kind::as_toml(text);
    match toml {
        Some(AsToml { kind: FileKind::Map, is_sound: true }) => return Ok(Content::Map(Format::Wayfare)),
        Some(AsToml { kind, is_sound: true }) => return Err(no_map(kind)),
        _ => {}
    }
    if let Some(tables) = sheet::tables(source, options) {
        return Ok(Content::Tables(tables));
    }
    let known = text.split(['\n', '\r']).any(text_mapper::is_hex).then_some(Format::TextMapper);
    let known = known.or(toml.filter(|toml| toml.kind == FileKind::Map).map(|_| Format::Wayfare));
    known.map(Content::Map).ok_or_else(|| {
        Problem::new("this is not a map that Wayfare can read").help(
            "it reads Azgaar, Worldographer, Tiled and Text Mapper maps; its own, which start `wayfare-map = 1`; \
             mileage charts; and sheets with a column of hex numbers, or with the columns from, to and distance",
        )
    })
}

fn no_map(kind: FileKind) -> Problem {
    Problem::new(format!("this is {kind}, not a map"))
}

fn xml_format(text: &str) -> Result<Format, Problem> {
    let root = xml::from_root(text);
    let tag = &root[..root.find('>').unwrap_or(root.len())];
    match tag.split_whitespace().next() {
        Some("<map") if tag.contains("hexOrientation") => Ok(Format::Worldographer),
        Some("<map") if tag.contains("tilewidth") => Ok(Format::Tiled),
        Some("<map") if tag.len() == root.len() => Err(damaged("its XML", "it ends at the start")),
        Some("<tileset") => Err(tileset()),
        Some("<svg") => Err(traceable(
            "an SVG drawing",
            "use the file that the map maker saves, or trace a picture of it",
        )),
        _ => Err(traceable("XML, but not a Worldographer or Tiled map", TRACE_IT)),
    }
}

fn json_format(text: &str) -> Result<Format, Problem> {
    // Azgaar's exports are large and always start so, which spares reading them twice.
    let start = &text[..text.floor_char_boundary(400)];
    if start.contains("\"info\"") && start.contains("Azgaar") {
        return Ok(Format::AzgaarJson);
    }
    let keys: FxHashMap<String, IgnoredAny> =
        serde_json::from_str(text).map_err(|error| damaged("its JSON", error))?;
    let has = |key: &str| keys.contains_key(key);
    if has("info") && (has("pack") || has("cells")) {
        Ok(Format::AzgaarJson)
    } else if has("layers") && has("infoLayer") {
        Err(traceable("a Hex Kit map", TRACE_IT))
    } else if has("layers") && has("tilewidth") {
        Ok(Format::Tiled)
    } else if has("tilewidth") {
        Err(tileset())
    } else if has("type") && has("features") {
        Err(unread("GeoJSON", "from Azgaar's generator, save the .map file or export the Full JSON"))
    } else {
        Err(traceable("JSON, but not an Azgaar or Tiled map", TRACE_IT))
    }
}

/// The media type of a picture.
pub(crate) fn picture(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some("image/png"),
        [0xFF, 0xD8, 0xFF, ..] => Some("image/jpeg"),
        [b'G', b'I', b'F', b'8', ..] => Some("image/gif"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("image/webp"),
        _ => None,
    }
}

/// What to say of a file that is not text, if it is of a kind that people mistake for a map.
pub(crate) fn unread_binary(bytes: &[u8]) -> Option<Problem> {
    match bytes {
        _ if picture(bytes).is_some() => Some(traceable("a picture", "trace or paint over it")),
        [b'P', b'K', 3, 4, ..] => Some(Problem::new("this is a workbook or a zip archive, and no text")),
        [0xD0, 0xCF, 0x11, 0xE0, ..] => Some(unread(
            "an old or locked Office file",
            "save the sheet as .xlsx, with no password, or as CSV",
        )),
        [b'%', b'P', b'D', b'F', ..] => Some(traceable("a PDF", TRACE_IT)),
        [b'G', b'C', b'P', b'F', ..] => Some(traceable("a Wonderdraft map", TRACE_IT)),
        _ => None,
    }
}

fn tileset() -> Problem {
    Problem::new("this is a Tiled tileset, not a map").help("open the map that uses it")
}

fn traceable(what: &str, help: &str) -> Problem {
    unread(what, help).hint(Hint::Trace)
}

fn unread(what: &str, help: &str) -> Problem {
    Problem::new(format!("this is {what}, which Wayfare does not read")).help(help)
}
