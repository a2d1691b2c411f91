//! Finds the cells that a file's labels, names and points stand for.

use rustc_hash::FxHashMap;
use wayfare::Problem;
use wayfare::map::{CellId, Layout, Parts, Point};
use wayfare::spelling::slug;

use super::document::Spot;
use crate::limits::sound;

/// An index of a map's names, since a file may ask for each of a great many.
#[derive(Default)]
pub(super) struct Gazetteer {
    labels: FxHashMap<String, CellId>,
    /// Indices into the map's places, by name.
    places: FxHashMap<String, Vec<usize>>,
}

impl Gazetteer {
    pub fn of(parts: &Parts) -> Self {
        let mut gazetteer = Self::default();
        if let Layout::Network(network) = &parts.layout {
            let named = network.names.iter().zip((0..).map(CellId)).filter(|(name, _)| !name.is_empty());
            gazetteer.labels = named.map(|(name, cell)| (name.clone(), cell)).collect();
        }
        parts.places.iter().enumerate().for_each(|(index, place)| gazetteer.add(&place.name, index));
        gazetteer
    }

    pub fn add(&mut self, name: &str, place: usize) {
        if !name.is_empty() {
            self.places.entry(slug(name)).or_default().push(place);
        }
    }

    pub fn called(&self, name: &str) -> &[usize] {
        self.places.get(&slug(name)).map_or(&[], Vec::as_slice)
    }

    /// The one place of this name.
    pub fn place(&self, parts: &Parts, name: &str) -> Result<usize, Problem> {
        const MOST_LISTED: usize = 10;
        match self.called(name) {
            [] => {
                let names = parts.places.iter().map(|place| &place.name).filter(|name| !name.is_empty());
                Err(Problem::unknown("place or cell", name, names).about(name))
            }
            [only] => Ok(*only),
            several => {
                let label = |&place: &usize| parts.layout.label(parts.places[place].cell);
                let labels: Vec<_> = several.iter().take(MOST_LISTED).map(label).collect();
                let problem =
                    Problem::new(format!("`{name}` could be any of {} places", several.len())).about(name);
                Err(problem.help(format!("give the label of the one you mean: {}", labels.join(", "))))
            }
        }
    }

    pub fn named(&self, parts: &Parts, name: &str) -> Result<CellId, Problem> {
        let labelled = match &parts.layout {
            Layout::Grid(_) => parts.layout.labelled(name),
            Layout::Network(network) => {
                let numbered =
                    || name.parse().ok().map(CellId).filter(|cell| cell.index() < network.points().len());
                self.labels.get(name).copied().or_else(numbered)
            }
        };
        labelled.map_or_else(|| self.place(parts, name).map(|place| parts.places[place].cell), Ok)
    }

    pub fn cell(&self, parts: &Parts, spot: &Spot) -> Result<CellId, Problem> {
        match spot {
            Spot::Named(name) => self.named(parts, name),
            Spot::Point([x, y]) => {
                let cell = parts.layout.cell_at(sound([*x, *y])?);
                cell.ok_or_else(|| Problem::new(format!("the point {x}, {y} is off the map")))
            }
        }
    }

    pub fn cells(&self, parts: &Parts, spots: &[Spot]) -> Result<Vec<CellId>, Problem> {
        spots.iter().map(|spot| self.cell(parts, spot)).collect()
    }

    pub fn point(&self, parts: &Parts, spot: &Spot) -> Result<Point, Problem> {
        match spot {
            Spot::Named(name) => self.named(parts, name).map(|cell| parts.layout.centre(cell)),
            Spot::Point(point) => sound(*point),
        }
    }
}
