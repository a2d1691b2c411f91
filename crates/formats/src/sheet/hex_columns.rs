//! Whether a table is a hex key, and what its columns hold.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use wayfare::Problem;
use wayfare::map::LabelStyle;

use super::ColumnRole::*;
use super::columns::{Column, Columns, roles_in};
use super::fields::is_prose;
use super::hex_numbers::{Hex, style};
use super::table::{Row, letters};
use super::{Findings, Plan, Planned, units};
use crate::vocabulary::{self, Words};
use crate::{Format, Options};

const FORMAT: Format = Format::HexKey;

pub(super) fn headed(rows: &[Row], options: &Options) -> Option<Plan> {
    let plans = rows.iter().enumerate().filter_map(|(index, row)| {
        // A heading such as `d20` is no hex.
        let is_data = row.fields().filter_map(style).any(|style| !style.lettered);
        let roles = roles_in(row, FORMAT, options);
        let column = |role| roles.iter().position(|it| *it == Some(role));
        let (hex, terrain) = (column(Hex), column(Terrain));
        // With both headings it is surely a key, and is to be told what is wrong with it.
        let is_short =
            |column: Option<usize>| column.is_some() && row.get(column).split_whitespace().count() <= 2;
        let has_numbers =
            || column(X).and(column(Y)).is_some() || Hex::by_content(&rows[index + 1..], hex).is_some();
        let has_ground = || rows[index + 1..].iter().any(|row| row.fields().any(vocabulary::is_terrain_name));
        let is_named = hex.or(terrain).is_some() || column(X).and(column(Y)).is_some() && has_ground();
        let fits = !is_data && is_named && row.filled().nth(1).is_some();
        let plan = Plan {
            format: FORMAT,
            skipped: index + 1,
            is_headed: true,
            sureness: roles.iter().flatten().count(),
        };
        (fits && (is_short(hex) && is_short(terrain) || has_numbers())).then_some(plan)
    });
    plans.min_by_key(|plan| std::cmp::Reverse(plan.sureness))
}

/// A column of hex numbers, with no headings or with ones that do not say so.
pub(super) fn bare(rows: &[Row]) -> Option<Plan> {
    let hex = Hex::by_content(rows, None)?;
    let skipped = rows.iter().position(|row| hex.position(row).is_some())?;
    let is_headings = |row: &Row| row.filled().nth(1).is_some() && !row.fields().any(is_prose);
    Some(Plan {
        format: FORMAT,
        skipped,
        is_headed: rows[..skipped].last().is_some_and(is_headings),
        sureness: 0,
    })
}

pub(super) fn read(
    table: &Planned,
    options: &Options,
    findings: &mut Findings,
) -> Result<(Columns, Hex), Problem> {
    let mut columns = Columns::survey(table.headings(), table.body(), FORMAT, options)?;
    let head = table.table.head().split_off(table.plan.skipped);
    let named = columns.first(Hex);
    let apart = columns.first(X).zip(columns.first(Y)).map(|(x, y)| Hex::Apart { x, y });
    let unread = Hex::Label { column: named.unwrap_or(0), style: LabelStyle::default(), padded: false };
    let hex = match named {
        Some(_) => Hex::by_content(&head, named).or(apart),
        None => apart.or_else(|| Hex::by_content(&head, None)),
    };
    let hex = hex.unwrap_or(unread);
    if let Hex::Label { column, .. } = hex {
        for other in columns.all.iter_mut().filter(|other| !other.is_chosen) {
            other.role = match other.role {
                _ if other.index == column => Hex,
                Hex => Unread,
                X | Y => Notes,
                Unread if repeats_position(other, &hex, &head) => Notes,
                role => role,
            };
        }
    }
    columns.settle_by_content();
    let has_terrain = columns.with(Terrain).any(Column::has_terrain);
    let is_vouched =
        |heading: &Words| heading.has("hex") || has_terrain && heading.all("no number location ref key grid");
    let (Hex::Label { column: index, .. } | Hex::Apart { x: index, .. }) = hex;
    if let Some(column) =
        columns.all.get(index).filter(|it| !it.is_chosen && !is_vouched(&Words::of(&it.heading)))
        && !could_be_hexes(&hex, &head, has_terrain)
    {
        let name =
            Some(column.heading.clone()).filter(|heading| !heading.is_empty()).unwrap_or(letters(index));
        let problem =
            format!("this table is no map: the numbers in its column `{name:.40}` do not look like hexes");
        findings
            .object(Problem::new(problem).help("if they are, put `Hex` in that column's heading"), options)?;
    }
    if table.plan.sureness == 0 {
        settle_by_order(&mut columns, index, table.plan.is_headed);
    }
    columns.settle_kinds();
    Ok((columns, hex))
}

/// Whether a column only says again what the hex number does.
fn repeats_position(column: &Column, hex: &Hex, rows: &[Row]) -> bool {
    let numbered =
        rows.iter().filter_map(|row| Some((hex.position(row)?, row.get(column.index).parse().ok())));
    let numbered = numbered.collect_vec();
    numbered.iter().all(|((x, _), number)| *number == Some(*x))
        || numbered.iter().all(|((_, y), number)| *number == Some(*y))
}

/// Populations and years have four digits too, but seldom a zero in front, and they do not lie side by side.
fn could_be_hexes(hex: &Hex, rows: &[Row], has_terrain: bool) -> bool {
    let positions: FxHashSet<_> = rows.iter().filter_map(|row| hex.position(row)).collect();
    let touches = |&&(x, y): &&(i32, i32)| {
        [(0, 1), (1, 0), (0, -1), (-1, 0)]
            .iter()
            .any(|(across, down)| positions.contains(&(x.saturating_add(*across), y.saturating_add(*down))))
    };
    let are_adjacent = positions.iter().filter(touches).count() * 2 >= positions.len();
    let Hex::Label { column, style, .. } = hex else {
        // The positions of towns on a picture are far greater than any hex's.
        return are_adjacent || positions.iter().all(|&(x, y)| x.unsigned_abs().max(y.unsigned_abs()) < 100);
    };
    // `01-10` is more likely a roll of the dice.
    let is_marked = |label: &str| label.starts_with('0') && (has_terrain || !label.contains('-'));
    rows.iter().any(|row| is_marked(row.get(*column)) && hex.position(row).is_some())
        || are_adjacent && (has_terrain || style.lettered)
        || has_terrain && (style.lettered || positions.len() == 1)
}

/// With no headings to go by, the terrain follows the hex and the names follow that, as in the common template.
fn settle_by_order(columns: &mut Columns, hex: usize, is_headed: bool) {
    let has_words =
        |column: &Column| column.is_free() && !column.has_prose() && !column.mostly(units::is_number);
    let mut next = columns.first(Terrain).map_or(hex + 1, |terrain| terrain + 1);
    if columns.first(Terrain).is_none()
        && let Some(column) = columns.all.get_mut(next).filter(|column| has_words(column))
    {
        // Kinds of terrain come again and again, and names do not.
        let has_names = !column.sample.is_empty() && column.sample.iter().all_unique();
        if !has_names || is_headed || !column.mostly(|value| value.starts_with(char::is_uppercase)) {
            column.role = Terrain;
            next += 1;
        }
    }
    if let Some(column) = columns.all.get_mut(next).filter(|column| !is_headed && has_words(column))
        && !column.sample.iter().any(|value| is_prose(value))
    {
        column.role = Place;
    }
}
