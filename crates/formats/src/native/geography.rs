//! `[geography]`: each cell's height, temperature and rainfall, as blocks of numbers, and the map's latitudes.

use itertools::Itertools;
use wayfare::Problem;
use wayfare::map::{Geography, Layout, Map, Parts};
use wayfare::units::Distance;

use super::document::{GeographyEntry, Latitude};

const UNKNOWN: &str = "_";

impl GeographyEntry {
    /// Sets what this gives, and leaves the rest as it was.
    pub(super) fn apply(&self, parts: &mut Parts) -> Result<(), Problem> {
        let cells = parts.ground.len();
        let blocks =
            [("heights", &self.heights), ("temperatures", &self.temperatures), ("rainfall", &self.rainfall)];
        for (list, (key, block)) in parts.geography.lists_mut().into_iter().zip(blocks) {
            if block.trim().is_empty() {
                continue;
            }
            *list = block.split_ascii_whitespace().take(cells + 1).map(number).try_collect()?;
            if list.len() != cells {
                let count = block.split_ascii_whitespace().count();
                let problem =
                    Problem::new(format!("`{key}` has {count} numbers, but the map has {cells} cells"));
                return Err(problem
                    .help(format!("write {UNKNOWN} for a hole, or where it is not known"))
                    .about(key));
            }
        }
        let latitudes = self.latitude.map(|latitude| match latitude {
            Latitude::All(degrees) => [degrees; 2],
            Latitude::Edges(degrees) => degrees,
        });
        if latitudes.iter().flatten().any(|degrees| !(-90.0..=90.0).contains(degrees)) {
            return Err(Problem::new("a latitude must be from -90 to 90").about("latitude"));
        }
        parts.geography.latitudes = latitudes.or(parts.geography.latitudes);
        Ok(())
    }

    pub(super) fn of(map: &Map) -> Self {
        const IN_A_LINE: usize = 20;
        let width = match &map.layout {
            Layout::Grid(grid) => grid.columns as usize,
            Layout::Network(_) => IN_A_LINE,
        };
        let spelt = |value: &Option<i32>| value.map_or_else(|| UNKNOWN.to_owned(), |value| value.to_string());
        let block = |list: &[Option<i32>]| {
            list.chunks(width).map(|row| row.iter().map(spelt).join(" ") + "\n").collect()
        };
        let Geography { heights, temperatures, rainfall, latitudes } = &map.geography;
        Self {
            latitude: latitudes.map(Latitude::Edges),
            heights: block(heights),
            temperatures: block(temperatures),
            rainfall: block(rainfall),
        }
    }
}

fn number(text: &str) -> Result<Option<i32>, Problem> {
    match text.parse::<i32>() {
        _ if text == UNKNOWN => Ok(None),
        Ok(value) if value.unsigned_abs() <= Geography::MOST as u32 => Ok(Some(value)),
        _ => Err(Problem::new(format!("`{text:.40}` is not a whole number of up to {}", Geography::MOST))
            .about(text)),
    }
}

/// A height in whole feet. A bare number is in `bare`, a unit of distance.
pub(crate) fn height(text: &str, bare: &str) -> Result<i32, Problem> {
    let text = text.trim();
    let (sign, size) = text.strip_prefix(['-', '−']).map_or((1.0, text), |size| (-1.0, size));
    let (number, unit) =
        size.split_at(size.find(|c: char| c.is_alphabetic() || c == '\'').unwrap_or(size.len()));
    let unit = match if unit.is_empty() { bare } else { unit } {
        "m" | "M" => "metres",
        "'" => "ft",
        unit => unit,
    };
    // Heights are seldom given to three places, so a comma there marks thousands.
    let is_grouped = number.trim().rsplit_once(',').is_some_and(|(_, last)| last.len() == 3);
    let number = if is_grouped { number.replace(',', "") } else { number.to_owned() };
    let feet =
        format!("{number} {unit}").parse::<Distance>().ok().map(|size| (size.miles() * 5280.0).round());
    let feet = feet.filter(|&feet| feet <= f64::from(Geography::MOST));
    feet.map(|feet| (sign * feet) as i32).ok_or_else(|| {
        Problem::new(format!("`{text:.40}` is not a height")).help("write it like `9000 ft` or `2700 m`")
    })
}
