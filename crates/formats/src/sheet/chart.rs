//! A mileage chart: places across the top and down the side, or down the diagonal as in a road atlas.
//! It may be whole or a triangle. Each figure leads from its row's place to its column's.

use itertools::Itertools;
use wayfare::Problem;
use wayfare::map::{Line, LineKind};
use wayfare::spelling::{listed, slug};
use wayfare::units::Distance;

use super::columns::chosen;
use super::fields::{self, is_blank, plain};
use super::measure::{Extent, Measure};
use super::network::Leg;
use super::table::Row;
use super::{ColumnReading, ColumnRole, Findings, Plan, Planned, units};
use crate::{Format, Options};

/// What a correction calls the chart's figures.
const FIGURES: &str = "distances";

fn is_gap(field: &str) -> bool {
    is_blank(field) || ["x", "X", "*", "\\", "/", ".", "·", "0"].contains(&field)
}

fn is_name(field: &str) -> bool {
    !is_gap(field) && !units::is_number(field)
}

fn key(field: &str) -> String {
    slug(&plain(&fields::name(field).0))
}

/// A row's name, with its column, if no other stands before its last figure.
fn name_of(row: &Row) -> Option<(usize, &str)> {
    let last_figure =
        row.filled().filter(|(_, field)| units::is_number(field)).last().map_or(0, |(column, _)| column);
    let mut names = row.filled().filter(|(_, field)| is_name(field) && !field.starts_with('#'));
    names.next().filter(|_| names.next().is_none_or(|(column, _)| column > last_figure))
}

fn plan(skipped: usize, is_headed: bool) -> Plan {
    Plan { format: Format::Chart, skipped, is_headed, sureness: 2 }
}

fn has_figures(row: &Row) -> bool {
    row.fields().any(units::is_number)
}

/// Places across the top, and the same ones down the side.
pub(super) fn headed(rows: &[Row]) -> Option<Plan> {
    let is_top = |(index, top): (usize, &Row)| {
        let across = top.filled().map(|(_, field)| key(field)).collect_vec();
        let body = rows[index + 1..].iter().filter(|row| has_figures(row)).collect_vec();
        let down = body
            .iter()
            .filter_map(|row| name_of(row))
            .map(|(column, name)| (column, key(name)))
            .collect_vec();
        let shared = down.iter().filter(|(_, name)| across.contains(name)).count();
        let is_side = down.iter().all_unique() && down.iter().map(|(column, _)| column).all_equal();
        across.len() > 1 && !has_figures(top) && is_side && shared > 0 && shared * 2 >= body.len()
    };
    rows.iter().enumerate().position(is_top).map(|top| plan(top + 1, true))
}

/// Each row has one name, a column further along than the last, and figures up to it.
pub(super) fn diagonal(rows: &[Row]) -> Option<Plan> {
    let fits = |(column, row): (usize, &Row)| {
        let names = row.filled().filter(|(_, field)| is_name(field)).map(|(at, _)| at);
        names.eq([column]) && row.fields().take(column).all(|field| !field.is_empty())
    };
    let end = rows.iter().rposition(has_figures)? + 1;
    (0..end.saturating_sub(2))
        .find(|&first| rows[first..end].iter().enumerate().all(fits))
        .map(|first| plan(first, false))
}

pub(super) fn legs(table: &Planned, options: &Options, findings: &mut Findings) -> Result<Vec<Leg>, Problem> {
    let rows = table.body().collect_vec();
    let side = rows
        .iter()
        .filter(|row| row.filled().nth(1).is_some())
        .find_map(name_of)
        .map_or(0, |(column, _)| column);
    let mut across: Vec<&str> = match table.headings() {
        Some(top) => top.fields().collect(),
        None => rows.iter().enumerate().map(|(column, row)| row.get(column)).collect(),
    };
    // Some programs leave the corner out, so that the first place stands above the names.
    if table.plan.is_headed
        && across.get(side).is_some_and(|corner| {
            rows.iter().any(|row| key(row.get(side)) == key(corner) && !corner.is_empty())
        })
    {
        across.insert(side, "");
    }
    let corner = across.get(side).filter(|_| table.plan.is_headed).unwrap_or(&"");
    let mut measure = Measure::new(table, corner, chosen(options, FIGURES), options);
    let (mut legs, mut remarks) = (Vec::new(), Vec::new());
    let is_notes = |column: usize| {
        let mut fields = rows.iter().map(|row| row.get(column)).filter(|field| !is_gap(field)).peekable();
        table.plan.is_headed
            && column > side
            && fields.peek().is_some()
            && fields.all(|it| is_name(it) && !it.starts_with('#'))
    };
    let notes = (0..across.len()).filter(|&column| is_notes(column)).collect_vec();
    let named = listed(notes.iter().map(|&column| format!("`{:.40}`", across[column])));
    findings
        .doubts
        .extend((!notes.is_empty()).then(|| format!("Left out of the chart, having no figures: {named}.")));
    for (index, row) in rows.iter().enumerate() {
        let own = if table.plan.is_headed { side } else { index };
        let (from, from_secret) = fields::name(row.get(own));
        if row.filled().nth(1).is_none() && !across.iter().any(|name| key(name) == key(&row.text())) {
            remarks.push(row.start());
            continue;
        }
        for (column, field) in row
            .filled()
            .filter(|&(column, field)| column != own && !is_gap(field) && !notes.contains(&column))
        {
            let blame = |problem| table.table.blame(problem, row, column);
            let (to, to_secret) = fields::name(across.get(column).unwrap_or(&""));
            if from.is_empty() || to.is_empty() {
                return Err(blame("this figure's row or column names no place".into()));
            }
            let extent = measure.read(field).map_err(blame)?;
            if extent == Extent::Length(Distance::ZERO) {
                continue;
            }
            if key(&from) == key(&to) {
                let problem = Problem::new("this figure leads from a place to itself");
                return Err(blame(problem.help("check that the row's figures stand under the right places")));
            }
            let mut line =
                Line { secret: from_secret || to_secret, ..Line::new(LineKind::Trackless, Vec::new()) };
            extent.set_on(&mut line);
            legs.push(Leg {
                ends: [from.clone(), to],
                positions: [None; 2],
                terrain: "grassland".into(),
                line,
            });
        }
        Leg::check_count(legs.len())?;
    }
    findings.notes.extend(table.table.left_out(&remarks, "as titles, totals or remarks"));
    measure.report(findings);
    findings.names.push(FIGURES.into());
    let example = rows.iter().flat_map(Row::fields).find(|field| units::is_number(field) && !is_gap(field));
    findings.columns.push(ColumnReading {
        name: FIGURES.into(),
        role: measure.role(),
        example: example.unwrap_or_default().into(),
        choices: &ColumnRole::FIGURES,
    });
    Ok(legs)
}
