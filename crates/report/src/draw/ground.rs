//! The washes of colour for land and water, and the coast between them.

use base64::prelude::{BASE64_STANDARD, Engine};
use itertools::{Itertools, iproduct};
use wayfare::map::{Picture, Point, Terrain, TerrainId};

use super::contour::Samples;
use super::legend::{self, Section};
use super::noise::Drift;
use super::room::every;
use super::sheet::Sheet;
use super::svg::{Px, escape};
use super::{Canvas, TerrainLook, look, relief};

/// A terrain word that has a look, or `unknown`.
#[derive(Debug, Clone, Copy)]
pub struct Word {
    pub name: &'static str,
    pub look: &'static TerrainLook,
}

/// How a kind of terrain is drawn: wooded hills have the colour of the wood, and the symbols of both.
#[derive(Debug, Clone, Copy)]
pub struct Kind {
    pub cover: Word,
    pub relief: Option<Word>,
    pub is_water: bool,
}

/// The terrain under each part of the sheet.
pub struct Ground {
    /// By [`TerrainId`].
    kinds: Vec<Kind>,
    samples: Samples<TerrainId>,
}

impl Word {
    pub fn new(word: &str) -> Self {
        let word = match word {
            "mountains" => "low-mountains",
            "desert" => "sandy-desert",
            _ => word,
        };
        let known = look().terrain.get_key_value(word).map(|(name, look)| Self { name, look });
        known.unwrap_or(Self { name: "unknown", look: &look().unknown })
    }
}

impl Kind {
    pub fn of(terrain: &Terrain) -> Self {
        let words = terrain.words.iter().map(|word| Word::new(word));
        let is_relief = |word: &Word| word.name.ends_with("hills") || word.name.ends_with("mountains");
        let relief = words.clone().find(is_relief);
        let water = words.clone().find(|word| Terrain::WATER.contains(&word.name));
        match water.or_else(|| words.clone().find(|word| !is_relief(word))) {
            Some(cover) => {
                Self { cover, relief: relief.filter(|_| water.is_none()), is_water: water.is_some() }
            }
            None => Self { cover: relief.unwrap_or(Word::new("")), relief: None, is_water: false },
        }
    }

    pub fn words(self) -> impl Iterator<Item = Word> {
        [self.cover].into_iter().chain(self.relief)
    }
}

impl Ground {
    pub fn survey(canvas: &Canvas) -> Self {
        let Canvas { map, sheet, .. } = canvas;
        let samples = if map.picture.is_some() {
            Samples::new(sheet, |_| TerrainId::HOLE)
        } else if map.is_bare() {
            along_lines(canvas)
        } else {
            Samples::of_cells(map, sheet, |cell| cell.map_or(TerrainId::HOLE, |cell| map.ground_shown(cell)))
        };
        Self { kinds: map.palette.iter().map(Kind::of).collect(), samples }
    }

    pub fn at(&self, pixel: Point) -> Option<Kind> {
        self.kind(self.samples.at(pixel)?)
    }

    /// The words of the terrain that shows.
    pub fn words(&self) -> Vec<Word> {
        let kinds = self.samples.values().dedup().unique().filter_map(|terrain| self.kind(terrain));
        let words = kinds.flat_map(Kind::words).unique_by(|word| word.name);
        words.sorted_by_key(|word| look().terrain.get_index_of(word.name).unwrap_or(usize::MAX)).collect()
    }

    /// The land, then `rivers`, then the water that they run into.
    pub fn paint(&self, canvas: &mut Canvas, rivers: &str) -> String {
        if let Some(picture) = &canvas.map.picture {
            return background(picture, &canvas.sheet) + rivers;
        }
        let words = self.words();
        for &word in words.iter().filter(|word| word.name != "unknown") {
            canvas.legend.add(Section::Terrain, word.name, || relief::swatch(word));
        }
        let (water, land): (Vec<_>, Vec<_>) =
            words.iter().partition(|word| Terrain::WATER.contains(&word.name));
        let blank = self.outline(|kind| kind.is_none());
        let paper = &look().paper.light;
        let blank = format!(r#"<path d="{blank}" fill="{paper}" stroke="{paper}" stroke-width="3"/>"#);
        let water = if water.is_empty() { String::new() } else { self.water(&water, &canvas.sheet) };
        // On a bare map the rivers run over blank paper.
        let (under, over) = if canvas.map.is_bare() { ("", rivers) } else { (rivers, "") };
        [&*self.washes(&land), &self.unknown_tints(canvas), under, &water, &blank, over].concat()
    }

    /// Tells the kinds of unknown terrain apart and names them, so that the user can say what each means.
    fn unknown_tints(&self, canvas: &mut Canvas) -> String {
        const MOST_TINTED: usize = 18;
        let map = canvas.map;
        let shown = self.samples.values().dedup().unique().sorted();
        let shown = shown.filter_map(|id| Some((id, map.palette.get(id.index())?)));
        let unknown = shown.filter(|(id, _)| self.kinds[id.index()].cover.name == "unknown");
        let mut tints = String::new();
        for (index, (id, terrain)) in unknown.enumerate() {
            if index >= MOST_TINTED || terrain.is_understood() || terrain.name.is_empty() {
                canvas.legend.add(Section::Terrain, "unknown", || relief::swatch(Word::new("")));
                continue;
            }
            // Turning by the golden angle keeps any number of hues apart.
            let tint = format!(r#"fill="hsl({},45%,50%)" fill-opacity=".25""#, (30 + index * 137) % 360);
            tints += &format!(r#"<path d="{}" {tint}/>"#, self.samples.outline(|own| own == id));
            let swatch = || relief::swatch(Word::new("")) + &legend::patch(&tint);
            canvas.legend.add(Section::Terrain, &format!("{}?", terrain.name), swatch);
        }
        tints
    }

    /// Smoothing opens gaps where three areas meet, so each is first laid down a little too large.
    fn washes(&self, words: &[Word]) -> String {
        let (mut shapes, mut spread, mut washes) = (String::new(), String::new(), String::new());
        for Word { name, look } in words {
            let data = self.outline(|kind| kind.is_some_and(|kind| kind.cover.name == *name));
            let colour = &look.colour.light;
            shapes += &format!(r#"<path id="area-{name}" d="{data}"/>"#);
            spread += &format!(r##"<use href="#area-{name}" stroke="{colour}"/>"##);
            washes += &format!(r##"<use href="#area-{name}" fill="{colour}"/>"##);
        }
        // The first coat's edges are painted over, so smoothing and rounding them would only take time.
        let rough = r#"stroke-width="9" stroke-linejoin="bevel" shape-rendering="optimizeSpeed""#;
        format!("<defs>{shapes}</defs><g {rough}>{spread}</g>{washes}")
    }

    /// Water that pales in steps towards an inked coast. Blank ground counts as water, to be painted over.
    fn water(&self, words: &[Word], sheet: &Sheet) -> String {
        let look = look();
        let shore = self.outline(|kind| kind.is_none_or(|kind| kind.is_water));
        let (size, sea) = (sheet.fineness(), &words[words.len() - 1].look.colour.light);
        let along = |colour: &str, width: f64, opacity: f64| {
            let width = Px(width * size);
            format!(
                r##"<use href="#shore" stroke="{colour}" stroke-width="{width}" stroke-opacity="{opacity}"/>"##
            )
        };
        let shallows = [36.0, 21.0, 9.0].map(|width| along(&look.paper.light, width, 0.17)).concat();
        format!(
            r##"<defs><path id="shore" d="{shore}"/></defs><clipPath id="water"><use href="#shore"/></clipPath>{}<use href="#shore" fill="{sea}"/><g clip-path="url(#water)">{}{shallows}</g>{}"##,
            along(&look.ink.light, 7.0, 0.07),
            self.washes(&words[..words.len() - 1]),
            along(&look.coast.light, 1.5, 1.0),
        )
    }

    fn outline(&self, within: impl Fn(Option<Kind>) -> bool) -> String {
        let wanted: Vec<bool> = self.kinds.iter().map(|&kind| within(Some(kind))).collect();
        let blank = within(None);
        self.samples.outline(|terrain| wanted.get(terrain.index()).copied().unwrap_or(blank))
    }

    fn kind(&self, terrain: TerrainId) -> Option<Kind> {
        self.kinds.get(terrain.index()).copied()
    }
}

/// A bare map knows its terrain only along its lines, so that is where it shows.
fn along_lines(canvas: &Canvas) -> Samples<TerrainId> {
    const MOST_DAUBS: usize = 20_000;
    let Canvas { map, sheet, courses, .. } = canvas;
    let radius = (sheet.cell * 0.3).clamp(8.0, 46.0);
    let mut drift = Drift::new(radius, radius / 3.0);
    let lines = map.lines.iter();
    let daubs = lines.filter_map(|line| Some((line, line.terrain?))).flat_map(|(line, terrain)| {
        let course = courses.of_line(line).into_iter().map(|point| sheet.pixel(point)).collect_vec();
        every(radius / 4.0, &course).map(|at| (drift.astray(at), terrain)).collect_vec()
    });
    let daubs = daubs.take(MOST_DAUBS).collect_vec();
    let mut samples = Samples::new(sheet, |_| TerrainId::HOLE);
    let is_water = |terrain: TerrainId| map.palette.get(terrain.index()).is_some_and(Terrain::is_water);
    let (water, land): (Vec<_>, Vec<_>) = daubs.into_iter().partition(|&(_, terrain)| is_water(terrain));
    for (at, terrain) in water {
        samples.daub(at, radius, terrain);
    }
    // Even a place that only ships reach stands on land.
    for place in map.places.iter().take(MOST_DAUBS) {
        samples.daub(sheet.pixel(map.point_of(place)), radius * 0.7, map.ground_shown(place.cell));
    }
    // Ever narrower coats leave each spot to the line that is nearest.
    for (share, &(at, terrain)) in iproduct!([1.0, 0.75, 0.5, 0.25], &land) {
        samples.daub(at, radius * share, terrain);
    }
    samples
}

fn background(picture: &Picture, sheet: &Sheet) -> String {
    let corner = sheet.pixel(picture.frame.min);
    let [width, height] = [picture.frame.width(), picture.frame.height()].map(|side| Px(side * sheet.zoom));
    format!(
        r#"<image x="{}" y="{}" width="{width}" height="{height}" preserveAspectRatio="none" href="data:{};base64,{}"/>"#,
        Px(corner.x),
        Px(corner.y),
        escape(&picture.media_type),
        BASE64_STANDARD.encode(&picture.bytes),
    )
}
