//! What the rows of a key, or of a table of places, say of regions, prices and heights.

use indexmap::IndexMap;
use itertools::Itertools;
use wayfare::Problem;
use wayfare::map::{CellId, Coin, Danger, Parts, Place, Price, Region, RegionKind};
use wayfare::spelling::slug;

use super::ColumnRole;
use super::columns::{Column, Columns};
use super::fields::{self, flag, is_blank};
use super::table::{Row, Table};
use crate::limits::within;
use crate::native::{geography, regions};
use crate::vocabulary::Words;

/// The longest name of a region, in bytes. Anything longer is a description.
const LONGEST_NAME: usize = 100;

/// Reads single fields. One that cannot be read is an error at its place, or is passed over in a map that must open.
pub(super) struct FieldReader<'a> {
    pub table: &'a Table<'a>,
    pub lenient: bool,
    /// Where the rows start that have had a field passed over.
    pub unread: Vec<usize>,
}

/// What one row says of its cell.
#[derive(Default)]
pub(super) struct LandFields {
    /// Each with whether it is secret.
    regions: Vec<(RegionKind, String, bool)>,
    toll: Option<Price>,
    climate: Option<String>,
    danger: Option<Danger>,
    height: Option<i32>,
}

impl<'a> FieldReader<'a> {
    pub fn new(table: &'a Table<'a>, lenient: bool) -> Self {
        Self { table, lenient, unread: Vec::new() }
    }

    /// The first field in a role that is filled in.
    pub fn first<T>(
        &mut self,
        columns: &Columns,
        row: &Row,
        role: ColumnRole,
        read: impl FnOnce(&str, &Column) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        let Some(column) = columns.with(role).find(|it| !is_blank(row.get(it.index))) else {
            return Ok(None);
        };
        self.settle(read(row.get(column.index), column), row, column.index)
    }

    pub fn settle<T>(
        &mut self,
        read: Result<T, Problem>,
        row: &Row,
        column: usize,
    ) -> Result<Option<T>, Problem> {
        match read {
            Ok(value) => Ok(Some(value)),
            Err(problem) if !self.lenient => Err(self.table.blame(problem, row, column)),
            Err(_) => {
                self.unread.push(row.start());
                Ok(None)
            }
        }
    }

    /// A bare number is in the coin that the heading names, or else in gold.
    pub fn price(
        &mut self,
        columns: &Columns,
        row: &Row,
        role: ColumnRole,
    ) -> Result<Option<Price>, Problem> {
        let is_comma_decimal = self.table.separator() == Some(b';');
        let read = |field: &str, column: &Column| {
            let words = column.heading.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1);
            let coin = words.filter_map(|word| word.parse().ok()).next().unwrap_or(Coin::Gold);
            if is_comma_decimal {
                super::units::check_point(field)?;
            }
            let is_denied = flag(field) == Some(false) && !field.contains(char::is_numeric);
            (!is_denied).then(|| Price::read(field, coin)).transpose()
        };
        Ok(self.first(columns, row, role, read)?.flatten())
    }

    pub fn doubt(&self) -> Option<String> {
        let rows = self.unread.iter().copied().dedup().collect_vec();
        self.table.left_out(&rows, "as not understood, a price, time or other field in")
    }
}

impl LandFields {
    /// The row's toll and inn go to the first of its `places`. With none, its toll goes to its region.
    pub fn read(
        reader: &mut FieldReader,
        columns: &Columns,
        row: &Row,
        places: &mut Vec<Place>,
        is_secret: bool,
    ) -> Result<Option<Self>, Problem> {
        use ColumnRole::{Climate, Height, Inn, Province, RegionToll, Toll};
        let mut own = Self {
            regions: Vec::new(),
            toll: reader.price(columns, row, RegionToll)?,
            climate: reader.first(columns, row, Climate, |field, _| regions::climate(field))?,
            danger: reader.first(columns, row, ColumnRole::Danger, |field, _| field.parse())?,
            height: reader.first(columns, row, Height, |field, column| height(field, &column.heading))?,
        };
        for (role, kind) in [(ColumnRole::Region, RegionKind::Land), (Province, RegionKind::Province)] {
            for column in columns.with(role) {
                let names = reader.settle(names(row.get(column.index)), row, column.index)?;
                own.regions.extend(
                    names.into_iter().flatten().map(|(name, marked)| (kind, name, marked || is_secret)),
                );
            }
        }
        if let Some(column) =
            columns.first(RegionToll).filter(|_| own.toll.is_some() && own.regions.is_empty())
        {
            reader.settle::<()>(Err("this row has a border toll, but no region".into()), row, column)?;
        }
        let [toll, inn] = [reader.price(columns, row, Toll)?, reader.price(columns, row, Inn)?];
        let has_way = || ColumnRole::WAYS.iter().any(|&role| columns.values(row, role).next().is_some());
        if places.is_empty() && toll.is_some() && !own.regions.is_empty() && !has_way() {
            own.toll = own.toll.or(toll);
        } else if toll.or(inn).is_some() {
            places
                .extend(places.is_empty().then(|| Place { secret: is_secret, ..Place::new("", CellId(0)) }));
            (places[0].toll, places[0].inn) = (toll, inn);
        }
        let says_anything = !own.regions.is_empty() || own.climate.is_some() || own.danger.is_some();
        Ok((says_anything || own.height.is_some()).then_some(own))
    }
}

/// A bare number is in the unit that the heading names, or else in feet.
pub(super) fn height(field: &str, heading: &str) -> Result<i32, Problem> {
    geography::height(field, if Words::of(heading).has("m metre meter") { "m" } else { "ft" })
}

/// The regions that a field names, each with whether it is marked as secret.
fn names(field: &str) -> Result<Vec<(String, bool)>, Problem> {
    if field.starts_with('#') && field.ends_with(['!', '?']) || field == "#N/A" {
        return Err(format!("the spreadsheet saved `{field}` in place of this region").into());
    }
    let names =
        field.split([';', '/']).map(str::trim).filter(|name| !is_blank(name)).map(fields::name).collect_vec();
    if names.iter().any(|(name, _)| name.len() > LONGEST_NAME || slug(name).is_empty()) {
        return Err(
            Problem::new("this is not the name of a region").help("keep descriptions in a column of notes")
        );
    }
    Ok(names)
}

/// Gives the map the regions and heights of its `rows`, and says what is in doubt.
pub(super) fn lay(parts: &mut Parts, rows: &[(CellId, LandFields)]) -> Result<Vec<String>, Problem> {
    let mut named = IndexMap::<_, (Region, Vec<usize>)>::new();
    for (index, (cell, row)) in rows.iter().enumerate() {
        for (kind, name, secret) in &row.regions {
            let new = || (Region { secret: true, ..Region::new(name, *kind, Vec::new()) }, Vec::new());
            let (region, chief_of) =
                named.entry((*kind, slug(&fields::plain(name)), *secret)).or_insert_with(new);
            region.cells.push(*cell);
            region.secret = *secret;
            chief_of.extend((*name == row.regions[0].1).then_some(index));
        }
        within(named.len(), Region::MOST, "regions")?;
        if let Some(height) = row.height {
            parts.geography.heights.resize(parts.ground.len(), None);
            parts.geography.heights[cell.index()].get_or_insert(height);
        }
    }
    let (mut doubts, mut settled) = (Vec::new(), vec![[false; 2]; rows.len()]);
    for (mut region, chief_of) in named.into_values() {
        let own = || chief_of.iter().map(|&index| &rows[index].1);
        region.toll = own().find_map(|row| row.toll);
        if !own().filter_map(|row| row.toll).all_equal() && !region.secret {
            doubts.push(format!("`{:.40}` has more than one toll; the first is used.", region.name));
        }
        region.climate = own().map(|row| row.climate.clone()).all_equal_value().ok().flatten();
        region.danger = own().map(|row| row.danger).all_equal_value().ok().flatten();
        chief_of
            .iter()
            .for_each(|&index| settled[index] = [region.climate.is_some(), region.danger.is_some()]);
        parts.regions.push(region);
    }
    let loose =
        |which: usize| rows.iter().zip(&settled).filter(move |(_, it)| !it[which]).map(|(row, _)| row);
    let climates = zones(loose(0).filter_map(|(cell, row)| Some((row.climate.clone()?, *cell))));
    parts.regions.extend(climates.map(|(climate, zone)| Region { climate: Some(climate), ..zone }));
    let dangers = zones(loose(1).filter_map(|(cell, row)| Some((row.danger?, *cell))));
    parts.regions.extend(dangers.map(|(danger, zone)| Region { danger: Some(danger), ..zone }));
    Ok(doubts)
}

/// A climate or danger that is not that of a whole region makes a zone. Nobody named it, so the players hear of none.
fn zones<T: Ord + std::hash::Hash + std::fmt::Display>(
    cells: impl Iterator<Item = (T, CellId)>,
) -> impl Iterator<Item = (T, Region)> {
    cells.into_group_map().into_iter().sorted().map(|(value, cells)| {
        let zone = Region::new(format!("{value} country"), RegionKind::Zone, cells);
        (value, Region { secret: true, ..zone })
    })
}
