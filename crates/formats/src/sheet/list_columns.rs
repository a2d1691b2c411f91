//! Whether a table is a list of distances, and what its columns hold.

use itertools::Itertools;
use wayfare::Problem;
use wayfare::units::DistanceUnit;

use super::ColumnRole::{self, *};
use super::columns::{Column, Columns, roles_in};
use super::headings::{OTHER_MEASURES, are_pair, claim};
use super::table::Row;
use super::units::{self, Stated};
use super::{Findings, Plan};
use crate::vocabulary::{self, Words};
use crate::{Format, Options};

const FORMAT: Format = Format::Distances;

pub(super) fn headed(rows: &[Row], options: &Options) -> Option<Plan> {
    let plans = rows.iter().enumerate().filter_map(|(index, row)| {
        let roles = roles_in(row, FORMAT, options);
        let has_distance = roles.iter().flatten().any(|&role| is_extent(role));
        let has_measure = has_distance || row.fields().any(|heading| units::in_heading(heading).is_some());
        let has_ends = [From, To].iter().all(|&end| roles.contains(&Some(end)));
        // A key may have `Feature 1` and `Feature 2`, but it has its hex numbers elsewhere.
        let is_paired = |ends: [usize; 2]| {
            let mut in_key = roles_in(row, Format::HexKey, options).into_iter().enumerate();
            !in_key
                .any(|(column, role)| role == Some(Hex) && !ends.contains(&column) && roles[column].is_none())
        };
        let sureness = roles.iter().flatten().count() + 1;
        let plan = Plan { format: FORMAT, skipped: index + 1, is_headed: true, sureness };
        // `A, B, 3 miles` is a way between two places with short names.
        let has_pair = !row.fields().any(units::is_number) && pair(row).is_some_and(is_paired);
        (has_ends || has_measure && has_pair).then_some((has_distance, plan))
    });
    plans.min_by_key(|(has_distance, _)| !has_distance).map(|(_, plan)| plan)
}

/// Whether a column in this role says how long a way is.
pub(super) fn is_extent(role: ColumnRole) -> bool {
    ColumnRole::DISTANCES.contains(&role) || ColumnRole::TIMES.contains(&role)
}

/// The columns of the two ends, if their headings are a pair.
fn pair(headings: &Row) -> Option<[usize; 2]> {
    const WIDEST: usize = 20;
    let fields = headings.filled().take(WIDEST).filter(|(_, field)| field.starts_with(char::is_alphabetic));
    let pair = fields.collect_vec().into_iter().tuple_combinations().find(|(a, b)| are_pair(a.1, b.1));
    pair.map(|(from, to)| [from.0, to.0])
}

/// Two names and a distance, with no headings or with ones that are not understood.
pub(super) fn bare(rows: &[Row]) -> Option<Plan> {
    let is_leg = |row: &Row| {
        [0, 1].iter().all(|&end| row.get(end).starts_with(char::is_alphabetic))
            && (units::distance(row.get(2), None, None).is_ok()
                || units::is_number(row.get(2)) && units::has_unit(row.get(2)))
    };
    let first = rows.iter().position(|row| !row.get(1).is_empty())?;
    let body = &rows[first + 1..];
    // A list of towns also has two names and a number, but no name stands in both columns.
    let is_network = || body.iter().any(|row| body.iter().any(|other| other.get(1) == row.get(0)));
    let is_headed = !is_leg(&rows[first]);
    let plan = Plan { format: FORMAT, skipped: first + usize::from(is_headed), is_headed, sureness: 0 };
    (!is_headed || body.first().is_some_and(is_leg) && is_network()).then_some(plan)
}

/// Gives roles to the columns that the headings have not, or says which one is missing.
pub(super) fn settle(
    columns: &mut Columns,
    headings: Option<&Row>,
    findings: &mut Findings,
) -> Result<(), Problem> {
    let ends = headings.and_then(pair).unwrap_or([0, 1]);
    for (role, index) in [From, To].into_iter().zip(ends) {
        if columns.first(role).is_none() {
            let column =
                columns.all.get_mut(index).filter(|it| !it.is_chosen && ![From, To].contains(&it.role));
            column.ok_or_else(|| format!("the list has no column headed `{}`", role.label()))?.role = role;
        }
    }
    let named = columns.all.iter().position(|column| ColumnRole::DISTANCES.contains(&column.role));
    let time = columns.all.iter().position(|column| ColumnRole::TIMES.contains(&column.role));
    match (named, time) {
        (Some(distance), _) => settle_other_lengths(columns, distance),
        (None, Some(time)) => settle_other_times(columns, time),
        (None, None) => {
            let distance = distance_by_content(columns, headings.is_some(), findings)?;
            settle_other_lengths(columns, distance);
        }
    }
    columns.settle_by_content();
    if headings.is_none() && columns.first(Terrain).is_none() {
        let fourth =
            columns.all.get_mut(3).filter(|column| column.is_free() && !column.mostly(units::is_number));
        fourth.into_iter().for_each(|column| column.role = Terrain);
    }
    Ok(())
}

fn distance_by_content(
    columns: &mut Columns,
    is_headed: bool,
    findings: &mut Findings,
) -> Result<usize, Problem> {
    let other = columns.all.iter().find_map(|column| match units::in_heading(&column.heading) {
        Some(Stated::Other(unit)) => {
            Some(units::no_distance(&format!("the column `{}` is", column.heading), &unit))
        }
        _ => None,
    });
    let could_be = |column: &&mut Column| {
        let may_be_bare = other.is_none() && !Words::of(&column.heading).has(OTHER_MEASURES);
        let fits = column.mostly(units::is_number) && (may_be_bare || column.mostly(units::has_unit));
        column.is_free() && (fits || !is_headed)
    };
    let Some(column) = columns.all.iter_mut().find(could_be) else {
        return Err(other.unwrap_or("the list has no column headed `distance`, `days` or `hours`".into()));
    };
    column.role = Distance;
    if is_headed && !column.mostly(units::has_unit) {
        findings
            .doubts
            .push(format!("The map's column `{:.40}` is taken to hold the distances.", column.heading));
    }
    Ok(column.index)
}

/// Whether a column is headed as distances are, though another was preferred.
pub(super) fn is_spare_length(column: &Column) -> bool {
    let is_length = matches!(units::in_heading(&column.heading), None | Some(Stated::Length(_)));
    let is_claimed = claim(&column.heading, FORMAT).is_some_and(|claim| claim.role == Distance);
    is_length && is_claimed && !column.is_chosen && [Unread, Notes].contains(&column.role)
}

/// Whether a column is headed as times are, though another was preferred.
pub(super) fn is_spare_time(column: &Column) -> bool {
    column.is_free() && units::is_travel_time(&column.heading)
}

/// `Days by sea` beside `Days by road` gives ways of its own.
fn settle_other_times(columns: &mut Columns, time: usize) {
    let way = |column: &Column| vocabulary::way_in_heading(&column.heading);
    let Some(first_way) = way(&columns.all[time]) else { return };
    let others =
        columns.all.iter_mut().filter(|it| is_spare_time(it) && way(it).is_some_and(|way| way != first_way));
    others.for_each(|other| other.role = Time);
}

/// `Miles by sea` beside `Miles by road` gives ways of its own. The same distances in another unit add nothing.
fn settle_other_lengths(columns: &mut Columns, distance: usize) {
    let unit = |column: &Column| match units::in_heading(&column.heading) {
        Some(Stated::Length(unit)) => unit.parse::<DistanceUnit>().ok(),
        _ => None,
    };
    let way = |column: &Column| vocabulary::way_in_heading(&column.heading);
    let (used, first_way) = (unit(&columns.all[distance]), way(&columns.all[distance]));
    for other in columns.all.iter_mut().filter(|it| is_spare_length(it)) {
        if first_way.is_some() && way(other).is_some_and(|way| Some(way) != first_way) {
            other.role = Distance;
        } else if unit(other).is_some_and(|unit| Some(unit) != used) {
            other.role = Notes;
        }
    }
}
