//! The one way in: a file's name and bytes, and a way to ask for the files that it names.

use indexmap::IndexMap;
use wayfare::map::{Grid, Map, Parity, Parts, Tiling};
use wayfare::{Error, Problem, Result, Source};

use crate::limits::{MOST_OVERLAYS, within};
use crate::native::MapFile;
use crate::sheet::{ColumnReading, ColumnRole, Imported};
use crate::sniff::{self, Content, Format};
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
    /// How each column was read, if the map is a sheet or lies on one.
    pub columns: Vec<ColumnReading>,
}

/// What a reader is told before it reads, by an overlay or by the app.
#[derive(Debug, Clone, Default)]
pub struct Options {
    /// What a sheet's columns hold, by heading or as `column C`.
    pub columns: IndexMap<String, ColumnRole>,
    /// The one sheet of a workbook to read, or the heading above a table in Markdown.
    pub sheet: Option<String>,
    /// The layout of a grid whose file does not settle it. The course of its roads depends on that.
    pub tiling: Option<Tiling>,
    pub pushed: Option<Parity>,
    /// Opens a sheet that would be refused, and has its answers say why. A map that was once taken in must
    /// always open, though a later reader knows better.
    pub lenient: bool,
}

impl Options {
    pub(crate) fn lay_out(&self, grid: &mut Grid) {
        grid.tiling = self.tiling.unwrap_or(grid.tiling);
        grid.pushed = self.pushed.unwrap_or(grid.pushed);
    }

    /// These options, and those of the overlay beneath them where they are silent.
    fn over(&self, overlay: &MapFile) -> Self {
        let grid = overlay.grid.as_ref();
        let beneath =
            overlay.columns.iter().filter(|(_, role)| !self.columns.values().any(|own| own.excludes(**role)));
        let mut columns = self.columns.clone();
        beneath.for_each(|(name, role)| _ = columns.entry(name.clone()).or_insert(*role));
        Self {
            columns,
            sheet: self.sheet.clone().or_else(|| overlay.sheet.clone()),
            tiling: self.tiling.or(grid.and_then(|grid| grid.tiling)),
            pushed: self.pushed.or(grid.and_then(|grid| grid.pushed)),
            lenient: self.lenient,
        }
    }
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
    open_with(name, bytes, siblings, &Options::default())
}

/// As [`open`], with corrections.
pub fn open_with(name: &str, bytes: &[u8], siblings: Siblings, options: &Options) -> Result<Opened> {
    open_under(&[], name, bytes, siblings, options).map_err(|error| in_file(error, name))
}

/// The [`Siblings`] of a file that has none.
pub fn alone(path: &str) -> Result<Vec<u8>, Problem> {
    Err(Problem::new(format!("`{path}` is needed too")))
}

/// `overlays` are the texts of those that lie on this map.
fn open_under(
    overlays: &[&str],
    name: &str,
    bytes: &[u8],
    siblings: Siblings,
    options: &Options,
) -> Result<Opened> {
    if sheet::is_workbook(bytes) {
        return built(sheet::read_workbook(bytes, options)?, None);
    }
    let (source, encoding) = bytes::decode(name, bytes)?;
    let format = match sniff::content(&source, options)? {
        Content::Tables(tables) => return built(sheet::read_text(&source, tables, options)?, encoding),
        Content::Map(format) => format,
    };
    if format != Format::Wayfare
        && (!options.columns.is_empty() || options.sheet.is_some())
        && !options.lenient
    {
        return Err(Problem::new("this is no sheet, so `columns` and `sheet` do not apply to it").into());
    }
    let parts = match format {
        Format::TextMapper => text_mapper::read(&source, options),
        Format::Azgaar => azgaar::read_save(&source.text),
        Format::AzgaarJson => azgaar::read_export(&source.text),
        Format::Worldographer => worldographer::read(&source.text),
        Format::Tiled => tiled::read(&source.text, &|path| siblings(&beside(name, path))),
        _ => return open_native(overlays, &source.tidied(), siblings, options),
    }?;
    built(Imported { parts, format, columns: Vec::new() }, encoding)
}

fn built(Imported { mut parts, format, columns }: Imported, note: Option<String>) -> Result<Opened> {
    canvas::trim_palette(&mut parts);
    parts.notes.extend(note);
    Ok(Opened { map: parts.build()?, format, file: None, columns })
}

fn open_native(overlays: &[&str], source: &Source, siblings: Siblings, options: &Options) -> Result<Opened> {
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
    let (base, format, columns): (Option<Parts>, _, _) = match &file.base {
        None if !options.lenient
            && (!file.columns.is_empty() || file.sheet.is_some() || !options.columns.is_empty()) =>
        {
            return Err(Problem::new("`columns` and `sheet` belong in an overlay on a sheet").into());
        }
        None => (None, Format::Wayfare, Vec::new()),
        Some(path) => {
            within(overlays.len() + 1, MOST_OVERLAYS, "overlays on one another")?;
            let (path, above) = (beside(&source.name, path), [overlays, &[&source.text]].concat());
            let base = open_under(&above, &path, &siblings(&path)?, siblings, &options.over(&file));
            // The file that was opened is named by `open`.
            let base =
                base.map_err(|error| if overlays.is_empty() { in_file(error, &path) } else { error })?;
            (Some(base.map.into_parts()), base.format, base.columns)
        }
    };
    Ok(Opened { map: file.parts(base, Some(source))?.build()?, format, file: Some(file), columns })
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
