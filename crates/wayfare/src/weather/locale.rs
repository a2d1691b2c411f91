//! The climate of a place: one that is named, or one made from a map's figures, and then suited to height or sea.

use std::sync::LazyLock;

use elsa::sync::FrozenMap;
use indexmap::IndexMap;

use super::{Climate, Table};
use crate::compass::Direction;
use crate::map::{CellId, Map, Terrain};
use crate::{Source, document, spelling};

/// A climate's temperatures hold up to this many feet.
const LOWLAND_FEET: i64 = 3000;
/// Above that, it is a degree colder for each so many feet.
const FEET_A_DEGREE: i64 = 285;
/// Places are told apart by temperatures this far apart, and latitudes twice as far.
const DEGREES: i32 = 5;
/// The inches of rain a year that places are told apart by.
const RAINFALLS: [i32; 6] = [3, 8, 15, 30, 55, 100];
/// Where so many inches fall in a year, half of all days are wet.
const HALF_WET: f64 = 75.0;

static BUNDLED: LazyLock<IndexMap<&str, Climate>> = LazyLock::new(|| {
    let read = |name| Climate::read(&Climate::bundled(name).ok()?).ok().map(|climate| (name, climate));
    Climate::bundled_names().filter_map(read).collect()
});

/// The bundled climate for each land word that has one.
static LANDS: LazyLock<IndexMap<String, String>> = LazyLock::new(|| {
    document::read(&Source::new("lands.toml", include_str!("lands.toml"))).unwrap_or_default()
});

/// All about a place that its weather depends on. It is coarse, so that neighbours share their weather.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Locale {
    basis: Basis,
    /// The degrees by which its height makes it colder.
    chill: i16,
    at_sea: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
enum Basis {
    /// The climate that the user has named, or else the first bundled one.
    #[default]
    Usual,
    Bundled(usize),
    Measured(Measures),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Measures {
    /// Over the year's days and nights, in °F.
    mean: i32,
    rainfall: Option<i32>,
    latitude: Option<i32>,
}

/// The climates of one journey, each made when it is first needed.
pub(crate) struct LocalClimates {
    /// It holds everywhere, whatever the map says.
    named: Option<Climate>,
    made: FrozenMap<Locale, Box<Climate>>,
}

impl Locale {
    /// Of ground that is known only by its words and its height.
    pub fn of_ground<'w>(mut lands: impl Iterator<Item = &'w str>, feet: i64, at_sea: bool) -> Self {
        let chill = nearest((feet - LOWLAND_FEET).clamp(0, 100_000) / FEET_A_DEGREE, DEGREES) as i16;
        // Ground that is cold for being high must not be made colder for it again.
        let told = lands.find_map(|land| LANDS.get(land)).filter(|name| chill == 0 || *name != "cold");
        Self { basis: told.and_then(|name| bundled(name)).unwrap_or_default(), chill, at_sea }
    }

    /// A region's climate wins, then the cell's own figures, then its ground. A height that is `stated` wins too.
    pub fn of_cell(map: &Map, cell: CellId, stated: Option<i64>) -> Self {
        let terrain = map.terrain(cell);
        let lands = terrain.iter().flat_map(|terrain| &terrain.words).map(String::as_str);
        let feet = stated.or(map.height(cell).map(|height| height.feet().round())).unwrap_or(0);
        let ground = Self::of_ground(lands, feet, terrain.is_some_and(Terrain::is_sea));
        if let Some(basis) = map.climate_at(cell).and_then(bundled) {
            return Self { basis, ..ground };
        }
        let latitude = map.latitude(cell);
        let by_latitude = || Some(mean_at(latitude.filter(|_| ground.basis == Basis::Usual)?));
        let mean = map.mean_temperature(cell).filter(|_| stated.is_none());
        let mean = mean.or_else(|| Some(by_latitude()? - i32::from(ground.chill)));
        let nearest_rainfall = |inches: i32| RAINFALLS.into_iter().min_by_key(|it| it.abs_diff(inches));
        let measured = mean.map(|mean| Measures {
            mean: nearest(mean.clamp(-100, 150).into(), DEGREES),
            rainfall: map.rainfall(cell).filter(|_| !ground.at_sea).and_then(nearest_rainfall),
            latitude: latitude.map(|degrees| nearest(degrees.round() as i64, 2 * DEGREES)),
        });
        measured.map_or(ground, |measures| Self { basis: Basis::Measured(measures), ..ground })
    }
}

impl LocalClimates {
    pub fn new(named: Option<&Climate>) -> Self {
        Self { named: named.cloned(), made: FrozenMap::new() }
    }

    /// The words of the bundled climates.
    pub fn words<'a>() -> impl Iterator<Item = &'a str> {
        BUNDLED[0].words()
    }

    /// The climate of a place of which nothing is known. The others have the same words.
    pub fn usual(&self) -> &Climate {
        self.named.as_ref().unwrap_or_else(|| &BUNDLED[0])
    }

    pub fn of(&self, mut locale: Locale) -> &Climate {
        match locale.basis {
            _ if self.named.is_some() => locale.basis = Basis::Usual,
            // A cell's own mean allows for its height.
            Basis::Measured(_) => locale.chill = 0,
            _ => {}
        }
        self.made.get(&locale).unwrap_or_else(|| self.made.insert(locale, self.make(locale).into()))
    }

    fn make(&self, Locale { basis, chill, at_sea }: Locale) -> Climate {
        let mut climate = match basis {
            Basis::Usual => self.usual().clone(),
            Basis::Bundled(index) => BUNDLED[index].clone(),
            Basis::Measured(measures) => measures.climate(),
        };
        for table in &mut climate.tables {
            (table.coldest, table.warmest) = (table.coldest - chill, table.warmest - chill);
        }
        // A climate that has no winds says nothing of the sea.
        if at_sea && climate.tables.iter().any(|table| table.wind.is_some()) {
            climate.put_to_sea();
        }
        Climate { samples: Default::default(), ..climate }
    }
}

impl Measures {
    /// The bundled climate that is most like it, with its own temperatures, rain and prevailing wind.
    fn climate(self) -> Climate {
        let like = match self.mean {
            45.. if self.rainfall.is_some_and(|inches| inches < 10) => "desert",
            70.. => "tropical",
            45.. => "temperate",
            25.. => "cold",
            _ => "arctic",
        };
        let mut climate = BUNDLED[like].clone();
        // Summer is so much warmer than the mean, and winter so much colder.
        let swing =
            self.latitude.map_or((80 - self.mean) * 3 / 5, |degrees| degrees.abs() * 2 / 5).clamp(1, 28);
        for (table, season) in climate.tables.iter_mut().zip([0, 1, 0, -1]) {
            let by_day = self.mean + season * swing + i32::from(table.night.unwrap_or(0)) / 3;
            let spread = 7 + swing / 2;
            (table.coldest, table.warmest) = ((by_day - spread) as i16, (by_day + spread) as i16);
        }
        if let Some(inches) = self.rainfall.map(f64::from) {
            climate.make_wet(inches / (inches + HALF_WET));
        }
        climate.wind_from = match self.latitude {
            None => climate.wind_from,
            Some(0) => Direction::East,
            Some(1..30) => Direction::NorthEast,
            Some(-29..0) => Direction::SouthEast,
            Some(-60..=60) => Direction::West,
            Some(_) => Direction::East,
        };
        climate
    }
}

impl Climate {
    /// Makes this share of the year's days wet. The wet seasons stay the wetter.
    fn make_wet(&mut self, share: f64) {
        let is_wet: Vec<_> = self.words.iter().map(|word| word.melts > 0 || word.snow.max() > 0).collect();
        let total = |wet: bool| -> f64 {
            let weights = self.tables.iter().flat_map(|table| table.weights.iter().zip(&is_wet));
            weights.filter(|(_, is_wet)| **is_wet == wet).map(|(&weight, _)| f64::from(weight)).sum()
        };
        let factor = share / (1.0 - share) * total(false) / total(true);
        for (weight, &is_wet) in
            self.tables.iter_mut().flat_map(|table| table.weights.iter_mut().zip(&is_wet))
        {
            *weight = (f64::from(*weight) * 100.0 * if is_wet { factor } else { 1.0 }).round() as u32;
        }
    }

    /// The sea is windier than the land, and milder by day, by night and by season.
    fn put_to_sea(&mut self) {
        const HOTTEST: i16 = 90;
        let ends = |table: &Table| table.coldest + table.warmest;
        let mean = self.tables.iter().map(ends).sum::<i16>() / 8;
        let milder = |degrees: i16| (mean + (degrees - mean) * 3 / 5).min(HOTTEST);
        for table in &mut self.tables {
            (table.coldest, table.warmest) = (milder(table.coldest), milder(table.warmest));
            table.night = table.night.map(|fall| fall / 3);
            table.wind = table.wind.map(|mph| mph + mph / 2);
            for (weight, word) in table.weights.iter_mut().zip(&self.words) {
                *weight = if word.dry_land { 0 } else { *weight };
            }
        }
    }
}

fn bundled(name: &str) -> Option<Basis> {
    BUNDLED.get_index_of(spelling::slug(name).as_str()).map(Basis::Bundled)
}

/// The mean °F of lowland at a latitude: 80 at the equator, 52 at 45° and under 0 at a pole.
fn mean_at(latitude: f64) -> i32 {
    (80.0 - latitude * latitude / 72.0).round() as i32
}

fn nearest(value: i64, multiple: i32) -> i32 {
    (value as i32 + multiple / 2).div_euclid(multiple) * multiple
}
