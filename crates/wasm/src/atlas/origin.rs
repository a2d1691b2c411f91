//! Where a map comes from.

use std::cell::RefCell;
use std::rc::Rc;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Deserialize;
use wayfare::map::{Grid, Parts, Scale, Terrain, Tiling};
use wayfare::units::Distance;
use wayfare::{Problem, Result};
use wayfare_formats::native::PictureEntry;
use wayfare_formats::{MapFile, Opened, Options};

use super::OpenMap;
use super::sheet::{Corrections, Sheet};

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct Opening {
    pub origin: Origin,
    /// What the last edit left, if there was one.
    pub draft: Option<String>,
    /// The files have only now been given, and so may be refused. Stored ones open whatever the reader thinks of them.
    #[serde(default)]
    pub is_new: bool,
}

/// The browser keeps this with each map, so what it has once taken it must always take.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Origin {
    Demo,
    /// A map, and any files that it names, in any order. `pictures` are the names of those that are images.
    Files {
        pictures: Vec<String>,
    },
    /// The one file is a picture of this many pixels, to be traced.
    Picture {
        name: String,
        width: f64,
        height: f64,
    },
    Blank {
        name: String,
        tiling: Tiling,
        columns: i32,
        rows: i32,
        cell_width: Distance,
        terrain: String,
    },
}

impl Origin {
    pub(super) fn sheet(&self, files: &Rc<[File]>, corrections: Corrections) -> Option<Rc<Sheet>> {
        let Self::Files { pictures } = self else { return None };
        Sheet::of(files, pictures, corrections).map(Rc::new)
    }

    pub(super) fn open(&self, files: &[File], is_new: bool) -> Result<OpenMap> {
        match self {
            Self::Demo => Ok(OpenMap::of(wayfare_formats::demo(), None)),
            Self::Files { pictures } => {
                let opened =
                    open_files(files, pictures, &Options { lenient: !is_new, ..Options::default() })?;
                Ok(OpenMap::of(opened.map, opened.file))
            }
            Self::Picture { name, width, height } => {
                let mut picture = PictureEntry { bottom_right: [*width, *height], ..Default::default() };
                files.iter().for_each(|file| picture.embed(&file.bytes));
                let document =
                    MapFile { name: Some(name.clone()), picture: Some(picture), ..MapFile::default() };
                OpenMap::built(document)
            }
            Self::Blank { name, tiling, columns, rows, cell_width, terrain } => {
                let mut parts = Parts::new(Grid::new(*tiling, 1..=*columns, 1..=*rows)?);
                let terrain = parts.add_terrain(Terrain::word(terrain))?;
                parts.ground.fill(terrain);
                let parts = Parts { name: name.clone(), scale: Scale::stated(*cell_width), ..parts };
                Ok(OpenMap::of(parts.build()?, None))
            }
        }
    }
}

/// The map is the one file that no other names.
pub(super) fn open_files(files: &[File], pictures: &[String], options: &Options) -> Result<Opened> {
    let named = RefCell::new(Vec::new());
    let open = |file: &File| {
        let sibling = |path: &str| {
            // A browser gives files without their folders.
            let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
            let found = files.iter().find(|other| other.name.to_lowercase() == name.to_lowercase());
            let help = "choose or drop all of the map's files at once";
            let found = found.ok_or_else(|| Problem::new(format!("`{name}` is needed too")).help(help))?;
            named.borrow_mut().extend((found.name != file.name).then_some(&found.name));
            Ok(found.bytes.clone())
        };
        wayfare_formats::open_with(&file.name, &file.bytes, &sibling, options)
    };
    let tried =
        files.iter().filter(|file| !pictures.contains(&file.name)).map(|file| (&file.name, open(file)));
    let tried = tried.collect_vec();
    let unnamed = tried.into_iter().filter(|(name, _)| !named.borrow().contains(name));
    let maps: Vec<_> = unnamed.map(|(name, opened)| opened.map(|opened| (name, opened))).try_collect()?;
    let Ok((name, opened)) = maps.into_iter().exactly_one() else {
        return Err(Problem::new("these files are not one map").help("open one map at a time").into());
    };
    let mut parts = opened.map.into_parts();
    if parts.name.is_empty() {
        parts.name = name.split('.').next().unwrap_or(name).to_owned();
    }
    let file = opened.file.map(|file| MapFile { name: Some(parts.name.clone()), ..file });
    Ok(Opened { map: parts.build()?, file, ..opened })
}
