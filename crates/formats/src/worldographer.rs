//! Worldographer: gzipped XML, with terrain in columns and everything else drawn at free positions.

use itertools::Itertools;
use kurbo::BezPath;
use roxmltree::Node;
use rustc_hash::{FxHashMap, FxHashSet};
use wayfare::Problem;
use wayfare::map::{
    AreaLabel, CellId, Geography, Grid, LabelStyle, Line, LineKind, Parity, Parts, Place, Point, Scale,
    TerrainId, Tiling,
};

use crate::bytes::damaged;
use crate::canvas::{Budget, Names, left_out};
use crate::curve::{self, Frame};
use crate::vocabulary::{self, BLANK};
use crate::waterways;
use crate::xml::{self, Element};

/// The width and height of a hex in the file's positions.
const HEX: f64 = 300.0;
/// The strokes of the built-in styles, for lines whose tags say nothing.
const STROKES: [([f64; 3], LineKind); 5] = [
    ([0.55, 0.70, 0.85], LineKind::River),
    ([0.0, 0.0, 0.0], LineKind::Road),
    ([0.81, 0.71, 0.30], LineKind::Trail),
    ([1.0, 1.0, 1.0], LineKind::SeaLane),
    ([0.81, 0.0, 0.0], LineKind::Border),
];

struct Reader<'a, 'input> {
    root: Node<'a, 'input>,
    parts: Parts,
    grid: Grid,
    frame: Frame,
    /// The zoom level that is read. Each has its own hexes and positions.
    level: &'a str,
    hidden_layers: FxHashSet<&'a str>,
    /// How many things are off the map or on another level.
    astray: usize,
    /// By cell.
    elevations: Vec<f32>,
}

pub(crate) fn read(text: &str) -> Result<Parts, Problem> {
    let document = xml::parse(text)?;
    let root = document.root_element();
    let tiles = root.first("tiles").ok_or_else(|| damaged("its tiles", "there are none"))?;
    let grid = grid(root, tiles)?;
    let pitch = match grid.tiling {
        Tiling::FlatHexes => [0.75 * HEX, HEX],
        Tiling::PointyHexes => [HEX, 0.75 * HEX],
        Tiling::Squares => [HEX, HEX],
    };
    let hidden = root.all("maplayer").filter(|layer| layer.word("isVisible") == "false");
    let mut reader = Reader {
        root,
        parts: Parts::new(grid.clone()),
        frame: Frame::new(&grid, (grid.first_column, grid.first_row), [HEX / 2.0; 2], pitch),
        grid,
        level: tiles.word("viewLevel"),
        hidden_layers: hidden.map(|layer| layer.word("name")).collect(),
        astray: 0,
        elevations: Vec::new(),
    };
    reader.paint(tiles)?;
    reader.features();
    reader.labels();
    reader.notes();
    reader.shapes()?;

    let Reader { mut parts, astray, elevations, .. } = reader;
    parts.scale = root
        .first("mapkey")
        .and_then(|key| vocabulary::cell_width(key.word("scaleText")))
        .map_or(parts.scale, Scale::stated);
    parts.notes.extend(left_out(root.all("tiles").count() - 1, "other zoom levels"));
    parts.notes.extend(left_out(astray, "things off the map or on other zoom levels"));
    if root.word("mapProjection") == "ICOSAHEDRAL" {
        parts.doubts.push(
            "The map is read as flat, so nothing crosses from one edge of the globe to another.".into(),
        );
    }
    waterways::infer(&mut parts, &elevations);
    parts.geography.heights = heights(&parts, &elevations);
    Ok(parts)
}

/// Elevations are taken for feet. A map whose author set none has 0 or 1 throughout, and so has no heights.
fn heights(parts: &Parts, elevations: &[f32]) -> Vec<Option<i32>> {
    let height = |(&elevation, ground): (&f32, &TerrainId)| {
        let feet = if parts.palette[ground.index()].is_sea() { 0.0 } else { elevation.round() };
        (feet.abs() <= Geography::MOST as f32).then_some(feet as i32)
    };
    let is_set = elevations.iter().any(|elevation| elevation.abs() > 1.0);
    elevations.iter().zip(&parts.ground).filter(|_| is_set).map(height).collect()
}

fn grid(root: Node, tiles: Node) -> Result<Grid, Problem> {
    let tiling = match root.word("hexOrientation") {
        "ROWS" => Tiling::PointyHexes,
        "SQUARE" => Tiling::Squares,
        _ => Tiling::FlatHexes,
    };
    let numbering = |name| root.first("gridandnumbering").and_then(|numbering| numbering.attribute(name));
    let range = |first, count| {
        let first: i32 = numbering(first).and_then(|number| number.parse().ok()).unwrap_or(0);
        first..=first.saturating_add(tiles.number::<i32>(count).unwrap_or(0).saturating_sub(1))
    };
    let grid = Grid::new(tiling, range("numberFirstCol", "tilesWide"), range("numberFirstRow", "tilesHigh"))?;
    let first = if tiling == Tiling::PointyHexes { grid.first_row } else { grid.first_column };
    let labels = LabelStyle {
        separator: numbering("numberSeparator")
            .filter(|mark| crate::native::is_separator(mark))
            .unwrap_or(".")
            .into(),
        digits: match numbering("numberPrePad") {
            Some("NONE") => 1,
            Some("TRIPLE_ZERO") => 3,
            _ => 2,
        },
        row_first: numbering("numberOrder") == Some("ROW_COL"),
        lettered: false,
    };
    // The second column or row is pushed, whatever it is numbered.
    Ok(Grid { pushed: if first % 2 == 0 { Parity::Odd } else { Parity::Even }, labels, ..grid })
}

/// A terrain's or symbol's name without the set that it comes from.
fn unprefixed(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name).trim()
}

fn label_text(label: Node) -> String {
    label
        .children()
        .filter(Node::is_text)
        .filter_map(|text| text.text())
        .flat_map(str::split_whitespace)
        .join(" ")
}

impl<'a, 'input> Reader<'a, 'input> {
    fn list(
        &self,
        group: &'static str,
        tag: &'static str,
    ) -> impl Iterator<Item = Node<'a, 'input>> + use<'a, 'input> {
        self.root.all(group).flat_map(move |group| group.all(tag))
    }

    fn is_secret(&self, node: Node) -> bool {
        node.word("isGMOnly") == "true" || self.hidden_layers.contains(node.word("mapLayer"))
    }

    fn is_on_level(&self, level: &str) -> bool {
        level.is_empty() || level == self.level
    }

    /// Where a feature or label is, unless it is astray.
    fn locate(&mut self, node: Node) -> Option<(CellId, Point)> {
        let location = node.first("location").filter(|location| self.is_on_level(location.word("viewLevel")));
        let point = location.and_then(|at| self.frame.point(at.number("x")?, at.number("y")?));
        let found = point.and_then(|point| Some((self.parts.layout.cell_at(point)?, point)));
        self.astray += usize::from(found.is_none());
        found
    }

    fn paint(&mut self, tiles: Node) -> Result<(), Problem> {
        let mut names = Names::default();
        let table = self.root.first("terrainmap").and_then(|table| table.text()).unwrap_or_default();
        let mut id = |name| {
            names.id(Some(unprefixed(name)).filter(|name| !name.eq_ignore_ascii_case(BLANK)).unwrap_or(BLANK))
        };
        let numbered = table.trim().split('\t').tuples().map(|(name, number)| Ok((number.trim(), id(name)?)));
        let numbered: FxHashMap<&str, TerrainId> = numbered.collect::<Result<_, Problem>>()?;
        let blank = id(BLANK)?;

        let (width, height) = (self.grid.columns as usize, self.grid.rows as usize);
        let short = || damaged("its tiles", format!("there should be {width} columns of {height}"));
        let (mut columns, mut icy) = (tiles.all("tilerow"), 0);
        self.elevations.resize(width * height, 0.0);
        for column in 0..width {
            let text = columns.next().and_then(|column| column.text()).ok_or_else(short)?;
            let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
            for cell in (column..).step_by(width).take(height) {
                let mut fields = lines.next().ok_or_else(short)?.split('\t');
                self.parts.ground[cell] =
                    fields.next().and_then(|number| numbered.get(number)).copied().unwrap_or(blank);
                self.elevations[cell] = fields.next().and_then(|height| height.parse().ok()).unwrap_or(0.0);
                icy += usize::from(matches!(fields.next(), Some("1" | "true")));
                if matches!(fields.next(), Some("1" | "true")) {
                    self.parts.secret_cells.push(CellId(cell as u32));
                }
            }
        }
        // Layers are listed from the top down, and their positions are a hex's top left corner.
        let (hidden, layers): (Vec<_>, Vec<_>) = self
            .list("extraTerrain", "mapLayer")
            .partition(|layer| self.hidden_layers.contains(layer.word("name")));
        let hidden = hidden.iter().flat_map(|layer| layer.all("terrainAndLocation")).count();
        self.parts.doubts.extend(left_out(hidden, "terrain on hidden layers"));
        self.parts.doubts.extend(left_out(icy, "the ice on icy hexes"));
        for layer in layers.into_iter().rev() {
            for tile in layer.all("terrainAndLocation") {
                let corner =
                    tile.word("location").split(',').filter_map(|number| number.trim().parse::<f64>().ok());
                let centre =
                    corner.collect_tuple().and_then(|(x, y)| self.frame.point(x + HEX / 2.0, y + HEX / 2.0));
                if let Some(cell) = centre.and_then(|centre| self.parts.layout.cell_at(centre)) {
                    self.parts.ground[cell.index()] = id(tile.word("name"))?;
                    self.parts.secret_cells.extend((tile.word("gmOnly") == "true").then_some(cell));
                }
            }
        }
        self.parts.palette = names.into_palette();
        Ok(())
    }

    fn features(&mut self) {
        let notes: FxHashMap<_, _> =
            self.list("notes", "note").map(|note| (note.word("parent"), note)).collect();
        for feature in self.list("features", "feature") {
            let symbol = unprefixed(feature.word("type"));
            let label = feature.first("label").map(|label| (label_text(label), self.is_secret(label)));
            // Notes are the game master's own, unless they say otherwise.
            let note = feature.attribute("uuid").and_then(|id| notes.get(id));
            let title =
                note.map(|note| (note.word("title").trim().to_owned(), note.word("isGMOnly") != "false"));
            let (name, hidden) =
                label.into_iter().chain(title).find(|(name, _)| !name.is_empty()).unwrap_or_default();
            let kind = vocabulary::place_kind(symbol);
            let crossing = vocabulary::line_kinds(symbol)
                .find(|kind| matches!(kind, LineKind::Bridge | LineKind::Ford | LineKind::Ferry));
            if name.is_empty() && kind.is_none() && crossing.is_none() {
                continue;
            }
            let Some((cell, _)) = self.locate(feature) else { continue };
            let secret = hidden || self.is_secret(feature);
            self.parts.lines.extend(crossing.map(|kind| Line { secret, ..Line::new(kind, vec![cell]) }));
            if kind.is_some() || !name.is_empty() {
                let port = vocabulary::is_port(symbol);
                self.parts.places.push(Place {
                    kind: kind.unwrap_or_default(),
                    port,
                    secret,
                    ..Place::new(name, cell)
                });
            }
        }
    }

    /// A free label names an unnamed symbol in its hex or in the one above it, or else a region.
    fn labels(&mut self) {
        let places = self.parts.places.iter().enumerate().filter(|(_, place)| place.name.is_empty());
        let mut unnamed: FxHashMap<CellId, usize> =
            places.map(|(index, place)| (place.cell, index)).collect();
        for label in self.list("labels", "label") {
            let (name, secret) = (label_text(label), self.is_secret(label));
            let Some((cell, at)) = self.locate(label).filter(|_| !name.is_empty()) else { continue };
            let above = self.parts.layout.cell_at(Point::new(at.x, at.y - 0.5));
            match unnamed.remove(&cell).or_else(|| unnamed.remove(&above?)) {
                Some(index) => {
                    let place = &mut self.parts.places[index];
                    (place.name, place.secret) = (name, place.secret || secret);
                }
                None => self.parts.labels.push(AreaLabel { name, at, secret }),
            }
        }
    }

    /// A note that is pinned to no symbol is a secret place, since nothing is drawn for it.
    fn notes(&mut self) {
        let symbols: FxHashSet<_> =
            self.list("features", "feature").filter_map(|it| it.attribute("uuid")).collect();
        let mut texts = 0;
        for note in self.list("notes", "note") {
            texts += usize::from(note.first("notetext").is_some_and(|text| !label_text(text).is_empty()));
            let title = note.word("title").trim();
            if title.is_empty() || symbols.contains(note.word("parent")) {
                continue;
            }
            let key = note
                .word("key")
                .split(',')
                .collect_tuple::<(_, _, _)>()
                .filter(|(level, ..)| self.is_on_level(level));
            let at =
                key.and_then(|(_, x, y)| self.frame.point(x.trim().parse().ok()?, y.trim().parse().ok()?));
            match at.and_then(|at| self.parts.layout.cell_at(at)) {
                Some(cell) => {
                    self.parts.places.push(Place { secret: true, ..Place::new(title, cell) });
                }
                None => self.astray += 1,
            }
        }
        self.parts.notes.extend(left_out(texts, "the texts of notes"));
    }

    fn shapes(&mut self) -> Result<(), Problem> {
        let (mut budget, mut guessed) = (Budget::default(), 0);
        for shape in self.list("shapes", "shape") {
            let tags = shape.word("tags").trim();
            let lower = tags.to_lowercase();
            let mut within_words = ["road", "trail", "river"].into_iter().filter(|word| lower.contains(word));
            let tagged = vocabulary::line_kinds(tags)
                .next()
                .or_else(|| vocabulary::line_kinds(within_words.next()?).next());
            let is_area = shape.word("type") != "Path";
            if tagged.is_none() && (is_area || lower.contains("coast")) {
                continue;
            }
            if !self.is_on_level(shape.word("currentShapeViewLevel")) {
                self.astray += 1;
                continue;
            }
            let kind = tagged
                .or_else(|| by_stroke(shape.word("strokeColor")).inspect(|_| guessed += 1))
                .unwrap_or_default();
            let name = if kind == LineKind::Other { tags.to_owned() } else { String::new() };
            let line = Line { name, secret: self.is_secret(shape), ..Line::new(kind, Vec::new()) };
            let lines = curve::lay(&self.grid, &line, &self.path(shape, is_area), &mut budget)?;
            self.parts.lines.extend(lines);
        }
        if guessed > 0 {
            self.parts.doubts.push(format!(
                "Lines known only by their colour: {guessed}. Tag them road, trail or river to be sure."
            ));
        }
        Ok(())
    }

    fn path(&self, shape: Node, closed: bool) -> BezPath {
        let mut path = BezPath::new();
        for node in shape.all("p") {
            let point = |x, y| self.frame.point(node.number(x)?, node.number(y)?).map(|at| (at.x, at.y));
            let Some(end) = point("x", "y") else { continue };
            match (node.word("type"), point("cx1", "cy1"), point("cx2", "cy2")) {
                (kind, ..) if kind == "m" || path.elements().is_empty() => path.move_to(end),
                ("c", Some(first), Some(second)) => path.curve_to(first, second, end),
                _ => path.line_to(end),
            }
        }
        if closed && !path.elements().is_empty() {
            path.close_path();
        }
        path
    }
}

fn by_stroke(colour: &str) -> Option<LineKind> {
    let (red, green, blue) =
        colour.split(',').filter_map(|part| part.trim().parse::<f64>().ok()).next_tuple()?;
    let is_like = |known: &[f64; 3]| known.iter().zip([red, green, blue]).all(|(a, b)| (a - b).abs() < 0.03);
    STROKES.iter().find(|(known, _)| is_like(known)).map(|(_, kind)| *kind)
}
