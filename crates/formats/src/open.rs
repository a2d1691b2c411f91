//! The one way in: a file's name and bytes, and a way to ask for the files that it names.

use wayfare::map::{Map, Parts};
use wayfare::{Error, Problem, Result, Source};

use crate::limits::{MOST_OVERLAYS, within};
use crate::native::MapFile;
use crate::sniff::{self, Format};
use crate::{azgaar, bytes, canvas, sheet, text_mapper, tiled, worldographer};

/// Gives the bytes of a file that a map names: a tileset, a base map or a picture.
///
/// It is asked for a path that is already joined to the folder of the file that named it.
pub type Siblings<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, Problem>;

/// A map, and where it came from.
#[derive(Debug, Clone)]
pub struct Opened {
    pub map: Map,
    /// For an overlay, the format of the map beneath.
    pub format: Format,
    /// The file as written, if it is in Wayfare's own format, with any picture embedded.
    pub file: Option<MapFile>,
}

/// Reads a map in any format that Wayfare knows, chosen by its content.
///
/// ```
/// let text = b"0101 forest \"Ashby\"\n0102 hills\n0101-0102 road";
/// let map = wayfare_formats::open("vale.txt", text, &wayfare_formats::alone)?.map;
/// assert_eq!(map.label(map.find("ashby")?), "0101");
/// # Ok::<(), wayfare::Error>(())
/// ```
pub fn open(name: &str, bytes: &[u8], siblings: Siblings) -> Result<Opened> {
    open_under(&[], name, bytes, siblings).map_err(|error| in_file(error, name))
}

/// The [`Siblings`] of a file that has none.
pub fn alone(path: &str) -> Result<Vec<u8>, Problem> {
    Err(Problem::new(format!("`{path}` is needed too")))
}

/// `overlays` are the texts of those that lie on this map.
fn open_under(overlays: &[&str], name: &str, bytes: &[u8], siblings: Siblings) -> Result<Opened> {
    let source = bytes::text(name, bytes)?;
    let beside = |path: &str| siblings(&beside(name, path));
    let format = sniff::format(&source.text)?;
    let mut parts = match format {
        Format::Wayfare => return open_native(overlays, &source.tidied(), siblings),
        Format::TextMapper => text_mapper::read(&source),
        Format::Azgaar => azgaar::read_save(&source.text),
        Format::AzgaarJson => azgaar::read_export(&source.text),
        Format::Worldographer => worldographer::read(&source.text),
        Format::Tiled => tiled::read(&source.text, &beside),
        Format::HexKey | Format::Distances => sheet::read(&source),
    }?;
    canvas::trim_palette(&mut parts);
    Ok(Opened { map: parts.build()?, format, file: None })
}

fn open_native(overlays: &[&str], source: &Source, siblings: Siblings) -> Result<Opened> {
    // One file can be named in many ways, so it is known by its text.
    if overlays.contains(&source.text.as_str()) {
        return Err(Problem::new("this overlay is its own base")
            .help("give `base` the map that it changes")
            .into());
    }
    let mut file = MapFile::parse(source)?;
    if let Some(picture) = &mut file.picture
        && let Some(path) = &picture.file
    {
        picture.embed(&siblings(&beside(&source.name, path))?);
    }
    let (base, format): (Option<Parts>, _) = match &file.base {
        None => (None, Format::Wayfare),
        Some(path) => {
            within(overlays.len() + 1, MOST_OVERLAYS, "overlays on one another")?;
            let (path, above) = (beside(&source.name, path), [overlays, &[&source.text]].concat());
            let base = open_under(&above, &path, &siblings(&path)?, siblings);
            // The file that was opened is named by `open`.
            let base =
                base.map_err(|error| if overlays.is_empty() { in_file(error, &path) } else { error })?;
            (Some(base.map.into_parts()), base.format)
        }
    };
    Ok(Opened { map: file.parts(base, Some(source))?.build()?, format, file: Some(file) })
}

/// The path of a file that the file `name` names.
fn beside(name: &str, path: &str) -> String {
    let is_absolute = path.starts_with(['/', '\\']) || path.contains(':');
    let folder = name.rfind(['/', '\\']).filter(|_| !is_absolute).map_or("", |end| &name[..=end]);
    format!("{folder}{path}")
}

/// Names the file in each problem that points nowhere.
fn in_file(mut error: Error, name: &str) -> Error {
    for problem in &mut error.problems {
        if problem.spot.is_none() && !problem.message.starts_with(name) {
            problem.message = format!("{name}: {}", problem.message);
        }
    }
    error
}
