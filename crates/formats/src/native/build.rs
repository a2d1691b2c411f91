//! From a map file to the parts of a map.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use wayfare::Problem;
use wayfare::document::{Blame, Fault};
use wayfare::map::{CellId, Layout, Line, LineKind, Parts, Place, Point, Rect, Seasons, TerrainId};
use wayfare::units::Distance;

use super::closures::LineIndex;
use super::document::{Height, LineEntry, MapFile, PlaceEntry, Spot};
use super::gazetteer::Gazetteer;
use super::meanings::Meanings;
use super::regions::Regions;
use super::{Length, geography, start, trace};
use crate::Shape;
use crate::canvas::{self, Budget, check_name};
use crate::limits::sound;

/// How many times the reach within which traced lines join goes into the map's diagonal.
const REACHES: f64 = 150.0;

struct Builder<'a> {
    file: &'a MapFile,
    parts: Parts,
    meanings: Meanings,
    gazetteer: Gazetteer,
    palette: FxHashMap<String, TerrainId>,
    budget: Budget,
    /// Whether the cells are mere points, so that a new point makes a new cell.
    is_traced: bool,
    /// How many places the base map has.
    base_places: usize,
    /// Lines that wait to be joined.
    traced: Vec<Line>,
}

/// The parts that `file` describes, on top of `base` if it is an overlay. The picture must be embedded by now.
pub(super) fn parts(file: &MapFile, base: Option<Parts>) -> Result<Parts, Fault> {
    let meanings = Meanings::of(file)?;
    let mut parts = match base {
        Some(base) => start::corrected(file, base, &meanings)?,
        None => start::own(file, &meanings)?,
    };
    parts.name = file.name.clone().unwrap_or(parts.name);
    parts.notes.extend_from_slice(&file.notes);
    parts.doubts.extend_from_slice(&file.doubts);
    if file.checked {
        parts.notes.append(&mut parts.doubts);
    }
    if let Some(scale) = &file.scale {
        parts.scale = scale.scale().blame("scale", 0)?;
    }
    if let Some(picture) = &file.picture {
        parts.picture = Some(picture.picture().blame("picture", 0)?);
    }
    file.geography.apply(&mut parts).blame("geography", 0)?;
    let is_traced = Shape::of(&parts.layout) == Shape::Network;
    let palette =
        parts.palette.iter().map(|terrain| terrain.name.clone()).zip((0..=u16::MAX).map(TerrainId)).collect();
    let gazetteer = Gazetteer::of(&parts);
    let (budget, traced) = Default::default();
    Builder {
        base_places: parts.places.len(),
        file,
        parts,
        meanings,
        gazetteer,
        palette,
        budget,
        is_traced,
        traced,
    }
    .finish()
}

impl Builder<'_> {
    fn finish(mut self) -> Result<Parts, Fault> {
        let file = self.file;
        for (index, entry) in file.place.iter().enumerate() {
            self.place(entry).blame("place", index)?;
        }
        for (index, entry) in file.line.iter().enumerate() {
            self.line(entry).blame("line", index)?;
        }
        self.join_traced().blame("join", 0)?;
        for (spot, name) in &file.repaint {
            let cell = self.gazetteer.named(&self.parts, spot).blame("repaint", 0)?;
            self.parts.ground[cell.index()] = self.terrain(name).blame("repaint", 0)?;
        }
        if !file.closure.is_empty() {
            let lines = LineIndex::of(&self.parts);
            for (index, entry) in file.closure.iter().enumerate() {
                entry
                    .apply(&mut self.parts, &self.gazetteer, &lines, &mut self.budget)
                    .blame("closure", index)?;
            }
        }
        let mut regions = Regions::new(&self.parts, &self.gazetteer);
        for (index, entry) in file.region.iter().enumerate() {
            regions.add(&mut self.parts, entry).blame("region", index)?;
        }
        for (spot, height) in &file.height {
            self.set_height(spot, height).blame("height", 0)?;
        }
        let secret = self.gazetteer.cells(&self.parts, &file.secret).blame("secret", 0)?;
        self.parts.secret_cells.extend(secret);
        if let Layout::Network(network) = &mut self.parts.layout {
            // A label shows wherever its cell is mentioned, so it must not be a secret name.
            for place in self.parts.places.iter().filter(|place| place.secret) {
                network
                    .names
                    .get_mut(place.cell.index())
                    .filter(|name| **name == place.name)
                    .map(String::clear);
            }
        }
        Ok(self.parts)
    }

    fn terrain(&mut self, name: &str) -> Result<TerrainId, Problem> {
        if let Some(&id) = self.palette.get(name) {
            return Ok(id);
        }
        check_name(name)?;
        let id = self.parts.add_terrain(self.meanings.terrain(name))?;
        self.palette.insert(name.to_owned(), id);
        Ok(id)
    }

    fn set_height(&mut self, spot: &str, height: &Height) -> Result<(), Problem> {
        let feet = match height {
            Height::Feet(feet) => geography::height(&feet.to_string(), "ft").map_err(|it| it.about(spot)),
            Height::Typed(text) => geography::height(text, "ft").map_err(|it| it.about(text)),
        };
        let cell = self.gazetteer.named(&self.parts, spot)?;
        self.parts.geography.heights.resize(self.parts.ground.len(), None);
        self.parts.geography.heights[cell.index()] = Some(feet?);
        Ok(())
    }

    fn place(&mut self, entry: &PlaceEntry) -> Result<(), Problem> {
        let index = match &entry.at {
            None => self.gazetteer.place(&self.parts, &entry.name).map_err(|problem| match problem.help {
                Some(_) if self.file.base.is_some() => problem,
                _ => problem.help("say where it is, with `at`"),
            })?,
            Some(spot) => self.place_at(&entry.name, spot)?,
        };
        let place = &mut self.parts.places[index];
        place.kind = entry.kind.unwrap_or(place.kind);
        place.port = entry.port.unwrap_or(place.port);
        place.secret = entry.secret.unwrap_or(place.secret);
        place.population = entry.population.or(place.population);
        place.toll = entry.toll.or(place.toll);
        place.inn = entry.inn.or(place.inn);
        place.at = entry.drawn_at.map(sound).transpose()?.or(place.at);
        Ok(())
    }

    /// The index of a new place, or of the base map's place of this name in that cell.
    fn place_at(&mut self, name: &str, spot: &Spot) -> Result<usize, Problem> {
        let cell = match (spot, &mut self.parts.layout) {
            (Spot::Point(point), Layout::Network(network)) if self.is_traced => {
                network.points_mut().push(sound(*point)?);
                self.cover_new_cells()?;
                CellId(self.parts.ground.len() as u32 - 1)
            }
            _ => self.gazetteer.cell(&self.parts, spot)?,
        };
        if self.parts.ground[cell.index()] == TerrainId::HOLE {
            return Err(Problem::new(format!("the place `{name}` is in a hole in the map")).about(name));
        }
        let places = &mut self.parts.places;
        let mut namesakes =
            self.gazetteer.called(name).iter().copied().take_while(|&place| place < self.base_places);
        if let Some(same) = namesakes.find(|&place| places[place].cell == cell) {
            return Ok(same);
        }
        self.gazetteer.add(name, places.len());
        places.push(Place::new(name, cell));
        Ok(places.len() - 1)
    }

    fn cover_new_cells(&mut self) -> Result<(), Problem> {
        let ground = self.terrain(self.file.ground.as_deref().unwrap_or("grassland"))?;
        self.parts.ground.resize(self.parts.layout.size(), ground);
        Ok(())
    }

    fn line(&mut self, entry: &LineEntry) -> Result<(), Problem> {
        if entry.through.is_empty() && entry.shape.is_empty() {
            return Err(
                Problem::new("this line goes nowhere").help("list its cells, places or points in `through`")
            );
        }
        // Among listed cells, a stretch may have been left with no share of its line's length.
        let may_be_nothing = entry.kind == LineKind::Portal || self.file.cells.is_some();
        if entry.length == Some(Length(Distance::ZERO)) && !may_be_nothing {
            return Err(Problem::new("a line's `length` must be more than zero, unless it is a portal"));
        }
        let is_drawn_only = !entry.kind.has_effect();
        if is_drawn_only && (entry.fare.is_some() || entry.toll.is_some() && entry.kind != LineKind::Border) {
            let problem = Problem::new("nobody travels along this line, so its price would never be paid");
            return Err(problem.help("give it a `kind` such as road; a border may have a `toll`"));
        }
        if entry.time.is_some()
            && (is_drawn_only || entry.kind == LineKind::Portal || entry.through.len() < 2)
        {
            return Err(Problem::new("only a way that takes time to follow can have a `time`"));
        }
        // Where cells are mere points, nothing else says that a lane is over water.
        let terrain =
            entry.terrain.as_deref().or((self.is_traced && entry.kind == LineKind::SeaLane).then_some("sea"));
        let mut line = Line {
            name: entry.name.clone(),
            shape: entry.shape.iter().copied().map(sound).try_collect()?,
            length: entry.length.map(|length| length.0),
            terrain: terrain.map(|name| self.terrain(name)).transpose()?,
            directed: entry.directed.unwrap_or(entry.kind == LineKind::River),
            time: entry.time,
            toll: entry.toll,
            fare: entry.fare,
            one_way: entry.one_way,
            deep_from: entry.deep.then_some(0),
            closed: entry.closed.clone().map(Seasons),
            closed_secretly: entry.closed_secretly,
            secret: entry.secret,
            ..Line::new(entry.kind, Vec::new())
        };
        let (parts, gazetteer) = (&self.parts, &self.gazetteer);
        let is_direct = entry.jumps || entry.kind == LineKind::Portal;
        let has_points = entry.through.iter().any(|spot| matches!(spot, Spot::Point(_)));
        // Between named places, a line of a stated length or among listed cells is a link and not a drawing.
        let is_link = entry.length.is_some()
            || entry.time.is_some()
            || self.file.cells.is_some()
            || self.file.base.is_some();
        let is_drawn = self.is_traced && !is_direct && (has_points || !is_link && !entry.through.is_empty());
        if is_drawn {
            line.shape = entry.through.iter().map(|spot| gazetteer.point(parts, spot)).try_collect()?;
            self.budget.spend(line.shape.iter())?;
        } else {
            let waypoints = gazetteer.cells(parts, &entry.through)?;
            line.cells = if is_direct || self.is_traced {
                waypoints
            } else {
                self.budget.spend(canvas::straightest(&parts.layout, &waypoints))?
            };
        }
        if let Some(spot) = &entry.deep_from {
            line.deep_from = index_along(&line, spot, parts, gazetteer)?.map(|index| index as u32);
        }
        if is_drawn && line.kind.has_effect() {
            if let [only] = line.shape[..] {
                line.shape.push(only);
            }
            self.traced.push(line);
        } else {
            self.parts.lines.push(line);
        }
        Ok(())
    }

    fn join_traced(&mut self) -> Result<(), Problem> {
        let (Layout::Network(network), false) = (&mut self.parts.layout, self.traced.is_empty()) else {
            return Ok(());
        };
        let drawn = self.traced.iter().flat_map(|line| &line.shape).chain(network.points()).copied();
        let extent = self.parts.picture.as_ref().map_or_else(|| Rect::around(drawn), |picture| picture.frame);
        let reach = self.file.join.unwrap_or(extent.min.distance(extent.max) / REACHES);
        if !(0.0..=Point::FARTHEST).contains(&reach) {
            return Err(Problem::new("`join` must be a distance in map units, not below zero"));
        }
        let before = network.points().len();
        // Even exact meetings need room for rounding.
        let lines = trace::join(network.points_mut(), &self.traced, reach.max(1e-6))?;
        network.names.resize(before, String::new());
        network.names.extend((before..network.points().len()).map(|cell| format!("junction {cell}")));
        self.parts.lines.extend(lines);
        self.cover_new_cells()
    }
}

/// The index of the cell of `line` that is nearest to `spot`, or of the point if it has no cells yet.
fn index_along(
    line: &Line,
    spot: &Spot,
    parts: &Parts,
    gazetteer: &Gazetteer,
) -> Result<Option<usize>, Problem> {
    let (at, named) = (
        gazetteer.point(parts, spot)?,
        match spot {
            Spot::Named(name) => Some(gazetteer.named(parts, name)?),
            Spot::Point(_) => None,
        },
    );
    let nearer = |a: &Point, b: &Point| a.distance(at).total_cmp(&b.distance(at));
    let centres = line.cells.iter().map(|&cell| parts.layout.centre(cell));
    let exact = line.cells.iter().position(|&cell| Some(cell) == named);
    Ok(exact
        .or_else(|| centres.position_min_by(nearer))
        .or_else(|| line.shape.iter().copied().position_min_by(nearer)))
}
