//! Sheets: hex keys, lists of distances and mileage charts, in CSV, Markdown or a workbook.
//!
//! A file is cut into [`Table`]s, each table's first rows give its [`Plan`], and each column is given a role.
//! Whatever is then not used is named in the map's notes or doubts.

mod arrange;
mod chart;
mod columns;
mod distances;
mod fields;
mod headings;
mod hex_columns;
mod hex_key;
mod hex_numbers;
mod hex_ways;
mod lands;
mod list_columns;
mod list_places;
mod list_ways;
mod markdown;
mod measure;
mod network;
mod role;
mod table;
mod units;
mod workbook;

use itertools::Itertools;
use wayfare::map::Parts;
use wayfare::spelling::{listed, slug};
use wayfare::{Problem, Source};

pub(crate) use self::fields::flag;
pub(crate) use self::measure::NO_UNIT;
pub use self::role::{ColumnReading, ColumnRole};
pub(crate) use self::table::Table;
use self::table::{Row, SEPARATORS, plural};
pub(crate) use self::workbook::is_workbook;
use crate::limits::{MOST_FIELDS, MOST_ROWS, marks_within};
use crate::{Format, Options, vocabulary};

/// A map as it was read. Only a sheet has columns.
pub(crate) struct Imported {
    pub parts: Parts,
    pub format: Format,
    pub columns: Vec<ColumnReading>,
}

/// What a table is, and where it starts.
#[derive(Clone, Copy)]
struct Plan {
    format: Format,
    /// How many rows come before the data.
    skipped: usize,
    /// Whether the last of those is the headings.
    is_headed: bool,
    /// How many of the headings are understood.
    sureness: usize,
}

/// A table that holds a map, or part of one.
struct Planned<'a> {
    table: Table<'a>,
    plan: Plan,
    /// The rows above the data.
    above: Vec<Row>,
    /// It is hidden or titled as secret, and others in the file are not.
    is_secret: bool,
}

/// What reading a sheet turns up besides the map.
#[derive(Default)]
struct Findings {
    columns: Vec<ColumnReading>,
    /// What a correction may call a column.
    names: Vec<String>,
    notes: Vec<String>,
    doubts: Vec<String>,
}

/// The tables of a text, if any of them is a map.
pub(crate) fn tables<'a>(source: &'a Source, options: &Options) -> Option<Vec<Table<'a>>> {
    let tables = markdown::tables(source);
    if tables.iter().any(|table| plan(table, options).is_some()) {
        return Some(tables);
    }
    let top = &source.text[..source.text.floor_char_boundary(1 << 18)];
    let used = SEPARATORS.into_iter().rev().filter(|separator| top.as_bytes().contains(separator));
    let tables = used.map(|separator| Table::separated(source, separator));
    let (plan, table) = tables
        .filter_map(|table| Some((plan(&table, options)?, table)))
        .max_by_key(|(plan, _)| plan.sureness)?;
    // Text Mapper may be typed with tabs, but no sheet has its paths or includes.
    (plan.sureness > 0 || !top.lines().any(crate::text_mapper::is_path_or_include)).then(|| vec![table])
}

pub(crate) fn read_text(source: &Source, tables: Vec<Table>, options: &Options) -> Result<Imported, Problem> {
    let separator = tables.iter().find_map(Table::separator).unwrap_or(b'|');
    marks_within(&source.text, &[separator], MOST_FIELDS, "fields")?;
    for end in [b"\n", b"\r"] {
        marks_within(&source.text, end, MOST_ROWS, "rows")?;
    }
    read(tables, "table", options)
}

pub(crate) fn read_workbook(bytes: &[u8], options: &Options) -> Result<Imported, Problem> {
    read(workbook::tables(bytes)?, "sheet", options)
}

/// `noun` is what the file calls a table.
fn read(tables: Vec<Table>, noun: &str, options: &Options) -> Result<Imported, Problem> {
    let mut findings = Findings::default();
    let (tables, of_places) = set_places_aside(tables, options);
    let tables = choose(tables, noun, options, &mut findings)?;
    let format = tables[0].plan.format;
    let mut parts = match format {
        Format::HexKey => hex_key::read(&tables, options, &mut findings)?,
        _ => network::read(&tables, &of_places, options, &mut findings)?,
    };
    for (name, role) in &options.columns {
        let problem = if !findings.names.iter().any(|known| slug(known) == slug(name)) {
            Problem::unknown("column", name, &findings.names)
        } else if !findings.choices(name).unwrap_or(ColumnRole::choices(format)).contains(role) {
            Problem::new(format!("a {format} has no use for `{}`", vocabulary::kind_name(role)))
        } else {
            continue;
        };
        findings.object(problem, options)?;
    }
    parts.notes.extend(findings.notes.into_iter().unique());
    parts.doubts.extend(findings.doubts.into_iter().unique());
    Ok(Imported {
        parts,
        format,
        columns: findings.columns.into_iter().unique_by(|it| slug(&it.name)).collect(),
    })
}

/// Parts the tables that only describe places from the rest, if one of those is a list or a chart.
fn set_places_aside<'a>(tables: Vec<Table<'a>>, options: &Options) -> (Vec<Table<'a>>, Vec<Table<'a>>) {
    let is_of_ways =
        |table: &Table| plan(table, options).is_some_and(|it| it.format != Format::HexKey && it.sureness > 0);
    if tables.len() < 2 || options.sheet.is_some() || !tables.iter().any(is_of_ways) {
        return (tables, Vec::new());
    }
    let has_places = |table: &Table| table.head().iter().any(|row| list_places::is_headings(row, options));
    tables.into_iter().partition(|table| is_of_ways(table) || !has_places(table))
}

/// The tables to read as one map: the first that is surely one, and those like it. Never none.
fn choose<'a>(
    mut tables: Vec<Table<'a>>,
    noun: &str,
    options: &Options,
    findings: &mut Findings,
) -> Result<Vec<Planned<'a>>, Problem> {
    tables.retain(|table| table.rows().next().is_some());
    if let Some(wanted) = &options.sheet {
        let titles = tables.iter().map(|table| table.title.clone()).collect_vec();
        tables.retain(|table| slug(&table.title) == slug(wanted));
        tables.first().ok_or_else(|| Problem::unknown(noun, wanted, titles))?;
    }
    let plans = tables.iter().map(|table| plan(table, options)).collect_vec();
    let class = |plan: &Plan| (plan.sureness == 0, plan.format == Format::HexKey);
    let first = plans.iter().flatten().min_by_key(|plan| plan.sureness == 0).map(class).ok_or_else(|| {
        Problem::new(format!("no {noun} here is a map"))
            .help("one needs a column of hex numbers, or the columns from, to and a distance or time, or to be a mileage chart")
    })?;
    let (mut chosen, mut others) = (Vec::new(), Vec::new());
    for (table, plan) in tables.into_iter().zip(plans) {
        match plan.filter(|plan| class(plan) == first) {
            Some(plan) => chosen.push(Planned {
                above: table.rows().take(plan.skipped).collect(),
                is_secret: table.hidden || vocabulary::says_secret(&table.title),
                table,
                plan,
            }),
            None => others.push(format!("`{:.40}`", table.title)),
        }
    }
    if chosen.iter().all(|table| table.is_secret) {
        chosen.iter_mut().for_each(|table| table.is_secret = false);
    }
    if !others.is_empty() {
        let (plural, others) = (plural(others.len()), listed(others));
        findings.doubts.push(format!("Left out, as no part of this map, the {noun}{plural}: {others}."));
    }
    Ok(chosen)
}

/// Headings are surer than content, so they go first.
fn plan(table: &Table, options: &Options) -> Option<Plan> {
    let rows = table.head();
    chart::headed(&rows)
        .or_else(|| list_columns::headed(&rows, options))
        .or_else(|| hex_columns::headed(&rows, options))
        .or_else(|| chart::diagonal(&rows))
        .or_else(|| list_columns::bare(&rows))
        .or_else(|| hex_columns::bare(&rows))
}

impl Planned<'_> {
    fn headings(&self) -> Option<&Row> {
        self.above.last().filter(|_| self.plan.is_headed)
    }

    /// The rows above the headings.
    fn titles(&self) -> &[Row] {
        &self.above[..self.above.len() - usize::from(self.plan.is_headed)]
    }

    fn body(&self) -> impl Iterator<Item = Row> {
        self.table.rows().skip(self.plan.skipped)
    }

    /// The width of a hex, if a title gives it.
    fn hex_width(&self) -> Option<wayfare::units::Distance> {
        let titles = self.titles().iter().map(Row::text).chain([self.table.title.clone()]);
        let mut about_scale = titles.filter(|title| vocabulary::Words::of(title).has("hex hexe scale"));
        about_scale.find_map(|title| vocabulary::cell_width(&title))
    }
}

impl Findings {
    /// The roles that the column of this name can be given, if it holds anything.
    fn choices(&self, name: &str) -> Option<&'static [ColumnRole]> {
        self.columns.iter().find(|column| slug(&column.name) == slug(name)).map(|column| column.choices)
    }

    fn append(&mut self, more: Self) {
        self.columns.extend(more.columns);
        self.names.extend(more.names);
        self.notes.extend(more.notes);
        self.doubts.extend(more.doubts);
    }

    /// Refuses the file, unless it must open. Then the map's answers carry the complaint.
    fn object(&mut self, problem: Problem, options: &Options) -> Result<(), Problem> {
        if !options.lenient {
            return Err(problem);
        }
        self.doubts.push(format!("This map may be misread: {}.", problem.message));
        Ok(())
    }
}
