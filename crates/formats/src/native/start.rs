//! The ground that a file's places and lines go on: its own cells, or its base map.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use wayfare::Problem;
use wayfare::document::{Blame, Fault};
use wayfare::map::{Layout, Network, Parts, Scale, Terrain};
use wayfare::spelling::nearest;
use wayfare::units::Distance;

use super::MapFile;
use super::closures::LineIndex;
use super::ground::Key;
use super::meanings::Meanings;
use crate::canvas::{self, check_name};
use crate::limits::within;
use crate::vocabulary::{self, TERRAIN_WORDS};

pub(super) fn own(file: &MapFile, meanings: &Meanings) -> Result<Parts, Fault> {
    within(file.key.len(), Terrain::MOST, "kinds of terrain").blame("key", 0)?;
    file.key.values().try_for_each(|name| check_name(name)).blame("key", 0)?;
    let key = Key::new(file.key.keys().copied());
    let mut parts = match (&file.grid, &file.cells) {
        (Some(grid), None) => grid.read(&key).blame("grid", 0)?,
        (None, Some(cells)) => cells.read(&key).blame("cells", 0)?,
        (None, None) => {
            let scale = Scale { per_unit: Distance::MILE, assumed: true };
            Parts { scale, ..Parts::new(Network::new(Vec::new())) }
        }
        _ => return Err(Problem::new("a map has either [grid] or [cells], not both")).blame("cells", 0),
    };
    parts.palette = file.key.values().map(|name| meanings.terrain(name)).collect();
    let is_plain =
        |name: &str| meanings.defines(name) || name.split(' ').all(|word| TERRAIN_WORDS.contains(&word));
    canvas::lay_painted_lines(&mut parts, |terrain| !is_plain(&terrain.name)).blame("key", 0)?;
    Ok(parts)
}

/// The base map with the overlay's word on its layout, its terrain and its lines.
pub(super) fn corrected(file: &MapFile, mut base: Parts, meanings: &Meanings) -> Result<Parts, Fault> {
    let has_own_cells =
        Problem::new("an overlay cannot have cells of its own").help("change the base map's with [repaint]");
    match (&file.grid, &mut base.layout) {
        _ if file.cells.is_some() => return Err(has_own_cells).blame("cells", 0),
        (Some(entry), _) if !entry.rows.is_empty() || entry.first.is_some() => {
            return Err(has_own_cells).blame("grid", 0);
        }
        (Some(entry), Layout::Grid(grid)) => entry.correct(grid).blame("grid", 0)?,
        (Some(_), Layout::Network(_)) => {
            return Err(Problem::new("the base map is not a grid")).blame("grid", 0);
        }
        (None, _) => {}
    }
    for terrain in &mut base.palette {
        if let Some(words) = meanings.reading(&terrain.name) {
            terrain.words = words;
        }
    }
    base.notes.extend(unused_meanings(file, &base).blame("terrain", 0)?);
    if !file.lines.is_empty() {
        let index = LineIndex::of(&base);
        for (name, &kind) in &file.lines {
            index.called(name).blame("lines", 0)?.iter().for_each(|&line| base.lines[line].kind = kind);
        }
    }
    Ok(base)
}

/// A note on the meanings that fit nothing, as the base map may have changed. One that nearly fits is misspelt.
fn unused_meanings(file: &MapFile, base: &Parts) -> Result<Option<String>, Problem> {
    let of_lines = file.line.iter().filter_map(|line| line.terrain.as_ref());
    let names = base
        .palette
        .iter()
        .map(|terrain| &terrain.name)
        .chain(file.repaint.values())
        .chain(&file.ground)
        .chain(of_lines);
    let parts: FxHashSet<String> =
        names.filter(|_| !file.terrain.is_empty()).flat_map(|name| vocabulary::parts(name)).collect();
    let strange = |name: &str| vocabulary::parts(name).into_iter().find(|part| !parts.contains(part));
    let unused = file.terrain.keys().filter_map(|name| Some((name, strange(name)?))).collect_vec();
    if let Some((_, part)) = unused.iter().find(|(_, part)| !vocabulary::terrain(part).is_understood())
        && let Some(meant) = nearest(part, parts.iter().map(String::as_str).sorted())
    {
        return Err(Problem::new(format!("the map has no terrain `{part}`"))
            .about(part)
            .help(format!("did you mean `{meant}`?")));
    }
    let unused = unused.iter().map(|(name, _)| name).join("`, `");
    Ok((!unused.is_empty())
        .then(|| format!("The overlay explains terrain that the map does not have: `{unused}`.")))
}
