//! What a list says of its places: a table of them beside the ways, or positions in the ways' own rows.

use itertools::Itertools;
use wayfare::Problem;
use wayfare::map::{Place, Point};
use wayfare::units::Num;

use super::ColumnRole::{self, Hex, Settlement, X, Y};
use super::columns::{Columns, roles_in};
use super::lands::{FieldReader, LandFields};
use super::table::{Row, Table};
use super::{Findings, headings, hex_key, list_columns, units};
use crate::limits::{MOST_SITES, sound, within};
use crate::vocabulary::Words;
use crate::{Format, Options};

/// Where a place is drawn.
#[derive(Clone, Copy)]
pub(super) enum Position {
    /// Y runs down, as on a picture.
    Flat(Point),
    /// Degrees east and north.
    Globe(Point),
}

/// One row of a table of places.
pub(super) struct PlaceRow {
    pub place: Place,
    /// Whether the row says what kind of place it is.
    pub has_kind: bool,
    pub position: Option<Position>,
    pub land: Option<LandFields>,
}

/// Whether a row heads a table of places: it has a name and something more to say of it, and no ends or hexes.
pub(super) fn is_headings(row: &Row, options: &Options) -> bool {
    use ColumnRole::{Height, Inn, PlaceKind, Population, Port, Province, Region, Toll};
    if has_figures(row) {
        return false;
    }
    let roles = roles_in(row, Format::HexKey, options).into_iter().flatten().collect_vec();
    let has = |wanted: &[ColumnRole]| wanted.iter().any(|role| roles.contains(role));
    let says_more = has(&[X, Y, Region, Province, Toll, Inn, Height, PlaceKind, Population, Port])
        || row.fields().any(|heading| headings::degrees(heading).is_some());
    has(&[ColumnRole::Place, Settlement])
        && says_more
        && !has(&[Hex])
        && list_columns::headed(std::slice::from_ref(row), options).is_none()
}

/// A row with a number or a time is no row of headings, though it lead from `Castle` to `Port`.
fn has_figures(row: &Row) -> bool {
    let is_time = |field: &str| field.contains(' ') && matches!(units::time(field, None), Some(Ok(_)));
    row.fields().any(units::is_number) || row.fields().any(is_time)
}

/// Each row with whether it belongs to a table of places, which runs from its headings to a list's.
pub(super) fn marked(
    rows: impl Iterator<Item = Row>,
    options: &Options,
) -> impl Iterator<Item = (Row, bool)> {
    rows.scan(false, |is_among_places, row| {
        let ends_them = || list_columns::headed(std::slice::from_ref(&row), options).is_some();
        *is_among_places =
            if *is_among_places { has_figures(&row) || !ends_them() } else { is_headings(&row, options) };
        Some((row, *is_among_places))
    })
}

/// The rows of any table of places within `table`.
pub(super) fn read(
    table: &Table,
    options: &Options,
    findings: &mut Findings,
) -> Result<Vec<PlaceRow>, Problem> {
    let rows = marked(table.rows(), options).filter(|(_, is_place)| *is_place).map(|(row, _)| row);
    let rows = rows.take(MOST_SITES + 1).collect_vec();
    within(rows.len(), MOST_SITES, "rows")?;
    let Some((headings, body)) = rows.split_first() else { return Ok(Vec::new()) };
    let mut columns = Columns::survey(Some(headings), body.iter().cloned(), Format::HexKey, options)?;
    for column in columns.all.iter_mut().filter(|column| !column.is_chosen) {
        column.role = match column.role {
            role if ColumnRole::WAYS.contains(&role) || role == ColumnRole::Terrain => ColumnRole::Unread,
            role => headings::degrees(&column.heading).unwrap_or(role),
        };
    }
    columns.settle_kinds();
    let (mut reader, mut places) = (FieldReader::new(table, options.lenient), Vec::new());
    for row in body.iter().filter(|row| row.filled().nth(1).is_some()) {
        let mut named = hex_key::places(&columns, row, "");
        if named.first().is_none_or(|place| place.name.is_empty()) {
            reader.settle::<()>(Err("this row names no place".into()), row, 0)?;
            continue;
        }
        let is_secret = named[0].secret;
        let land = LandFields::read(&mut reader, &columns, row, &mut named, is_secret)?;
        let position = position(&mut reader, &columns, row, [X, Y])?;
        let has_kind = columns.values(row, ColumnRole::PlaceKind).next().is_some();
        places.push(PlaceRow { place: named.swap_remove(0), has_kind, position, land });
    }
    findings.doubts.extend(reader.doubt());
    columns.report(findings);
    Ok(places)
}

/// The position that a row gives in the columns with these two roles.
pub(super) fn position(
    reader: &mut FieldReader,
    columns: &Columns,
    row: &Row,
    roles: [ColumnRole; 2],
) -> Result<Option<Position>, Problem> {
    let is_globe = columns.with(roles[1]).any(|column| Words::of(&column.heading).has("lat latitude"));
    let [x, y] = roles.map(|role| reader.first(columns, row, role, |field, _| coordinate(field)));
    let read = match (x?, y?) {
        (None, None) => return Ok(None),
        (Some(_), Some(north)) if is_globe && north.abs() > 90.0 => {
            Err("a latitude must be from -90 to 90".into())
        }
        (Some(x), Some(y)) => sound([x, y]).map(if is_globe { Position::Globe } else { Position::Flat }),
        _ => Err("this position needs both of its coordinates".into()),
    };
    let column = roles.iter().rev().find_map(|&role| columns.first(role)).unwrap_or_default();
    reader.settle(read, row, column)
}

/// A number, or degrees such as `12.5° W`.
fn coordinate(field: &str) -> Result<f64, Problem> {
    let sign = if field.ends_with(['S', 'W', 's', 'w']) { -1.0 } else { 1.0 };
    let number = field.trim_end_matches(['N', 'S', 'E', 'W', 'n', 's', 'e', 'w', '°', ' ']);
    number.parse::<Num>().map(|number| sign * number.to_f64())
}
