//! The rows of a list of distances.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use wayfare::Problem;
use wayfare::map::{Line, LineKind};
use wayfare::spelling::{listed, slug};
use wayfare::units::Distance;

use super::ColumnRole::{self, From, Notes, Road, Secret, Terrain, To, Unit, Unread, Way};
use super::columns::{Column, Columns};
use super::fields::{self, is_blank, plain};
use super::list_ways::{self, ListWay};
use super::measure::Measure;
use super::network::Leg;
use super::table::Row;
use super::{Findings, Planned, list_columns, units};
use crate::vocabulary::{self, Words};
use crate::{Format, Options};

/// The part of a table that is under one row of headings.
struct List<'a> {
    table: &'a Planned<'a>,
    columns: Columns,
    ends: [usize; 2],
    /// Never empty.
    lengths: Vec<LengthColumn<'a>>,
    /// How many of those every row may fill. The rest serve a row that fills none of them.
    preferred: usize,
    /// How many fields the headings have.
    width: usize,
    /// By the column of the length and the fields that describe it, which most rows share.
    ways: FxHashMap<(usize, String), ListWay>,
}

struct LengthColumn<'a> {
    index: usize,
    /// The kind of way that its heading names.
    kind: Option<LineKind>,
    measure: Measure<'a>,
}

pub(super) fn legs(table: &Planned, options: &Options, findings: &mut Findings) -> Result<Vec<Leg>, Problem> {
    let columns = Columns::survey(table.headings(), table.body(), Format::Distances, options)?;
    let mut above = List::new(table, table.headings(), columns.clone(), options, &mut Findings::default())?;
    let misplaced = table.titles().iter().filter(|row| above.legs(row).is_ok()).map(Row::start).collect_vec();
    findings.doubts.extend(table.table.left_out(&misplaced, "above the headings"));

    let mut list = List::new(table, table.headings(), columns, options, findings)?;
    let (mut legs, mut remarks, mut unread) = (Vec::new(), Vec::new(), Vec::new());
    let mut in_secret_section = false;
    for row in table.body() {
        let first_length = row.get(list.lengths[0].index);
        let has_number = first_length.contains(char::is_numeric);
        if !has_number && list_columns::headed(std::slice::from_ref(&row), options).is_some() {
            let columns = list.columns.clone().headed(Some(&row), options)?;
            let mut next = List::new(table, Some(&row), columns, options, findings)?;
            next.lengths[0].measure.continue_from(&list.lengths[0].measure);
            std::mem::replace(&mut list, next).report(findings);
        } else if !has_number
            && !first_length.is_empty()
            && list.ends.iter().all(|&end| row.get(end).is_empty())
        {
            list.lengths.iter_mut().for_each(|it| it.measure.restate(units::in_heading(row.get(it.index))));
        } else if list.is_remark(&row) {
            in_secret_section = vocabulary::says_secret(&row.text());
            list.lengths.iter_mut().for_each(|it| it.measure.restate(units::in_remark(&row.text())));
            remarks.push(row.start());
        } else {
            match list.legs(&row) {
                Ok(more) => legs.extend(more.into_iter().map(|mut leg| {
                    leg.line.secret |= in_secret_section;
                    leg
                })),
                Err(_) if options.lenient => unread.push(row.start()),
                Err(problem) => return Err(problem),
            }
            Leg::check_count(legs.len())?;
        }
    }
    findings.notes.extend(table.table.left_out(&remarks, "as titles, totals or remarks"));
    findings.doubts.extend(table.table.left_out(&unread, "as not understood"));
    list.report(findings);
    Ok(legs)
}

impl<'a> List<'a> {
    fn new(
        table: &'a Planned,
        headings: Option<&Row>,
        mut columns: Columns,
        options: &Options,
        findings: &mut Findings,
    ) -> Result<Self, Problem> {
        list_columns::settle(&mut columns, headings, findings)?;
        let length = |column: &Column| LengthColumn {
            index: column.index,
            kind: vocabulary::way_in_heading(&column.heading),
            measure: Measure::new(table, &column.heading, column.is_chosen.then_some(column.role), options),
        };
        let mut lengths = columns
            .all
            .iter()
            .filter(|it| ColumnRole::DISTANCES.contains(&it.role))
            .map(length)
            .collect_vec();
        let preferred = lengths.len();
        lengths.extend(columns.all.iter().filter(|it| list_columns::is_spare_length(it)).map(length));
        Ok(Self {
            table,
            ends: [From, To].map(|role| columns.first(role).unwrap_or_default()),
            lengths,
            preferred,
            width: headings.map_or(usize::MAX, |row| row.fields().count()),
            columns,
            ways: FxHashMap::default(),
        })
    }

    fn is_remark(&self, row: &Row) -> bool {
        let [from, to] = self.ends.map(|end| row.get(end));
        let is_total = [from, to].iter().any(|end| end.is_empty())
            && Words::of(&row.text()).starts("total sum")
            || from.is_empty() && to.is_empty() && row.filled().all(|(_, field)| units::is_number(field));
        let is_comment = row.get(0).starts_with('#') && !units::is_number(&row.get(0)[1..]);
        is_total || is_comment || row.filled().nth(1).is_none()
    }

    /// One for each distance that the row gives.
    fn legs(&mut self, row: &Row) -> Result<Vec<Leg>, Problem> {
        let table = &self.table.table;
        let [(from, from_secret), (to, to_secret)] = self.ends.map(|end| fields::name(row.get(end)));
        if let Some(end) = [&from, &to].iter().position(|name| name.is_empty()) {
            return Err(table.blame("this row lacks one of its two places".into(), row, self.ends[end]));
        }
        if slug(&plain(&from)) == slug(&plain(&to)) {
            return Err(table.blame("this row leads from a place to itself".into(), row, self.ends[1]));
        }
        let secret = from_secret || to_secret || self.columns.is_secret(row) != Some(false);
        let mut given = self.lengths.iter().positions(|it| !is_blank(row.get(it.index))).collect_vec();
        given.truncate(given.partition_point(|&which| which < self.preferred).max(1));
        if given.is_empty() {
            return Err(table.blame("this row has no distance".into(), row, self.lengths[0].index));
        }
        let leg = |which: usize| {
            let ListWay { line, terrain, is_upstream, .. } = self.way(row, which)?;
            let length = self.length(row, which, line.kind);
            let length = length.map_err(|problem| table.blame(problem, row, self.lengths[which].index))?;
            let ends = if is_upstream { [&to, &from] } else { [&from, &to] }.map(String::clone);
            Ok(Leg {
                ends,
                terrain,
                line: Line { length: Some(length), secret: secret || line.secret, ..line },
            })
        };
        given.into_iter().map(leg).collect()
    }

    fn way(&mut self, row: &Row, which: usize) -> Result<ListWay, Problem> {
        let described = self.columns.all.iter().filter(|column| list_ways::ROLES.contains(&column.role));
        let key = (which, described.map(|column| row.get(column.index)).join("\0"));
        if let Some(known) = self.ways.get(&key) {
            return Ok(known.clone());
        }
        // `Road miles` is often said of any way that is not as the crow flies, so a row's own word comes first.
        let read = |usual| ListWay::read(&self.table.table, &self.columns, row, usual);
        let is_own =
            self.preferred == 1 && [Way, Road].iter().any(|&role| self.columns.first(role).is_some());
        let way = read(self.lengths[which].kind.filter(|_| !is_own))?;
        Ok(self.ways.entry(key).or_insert(way).clone())
    }

    fn length(&mut self, row: &Row, which: usize, kind: LineKind) -> Result<Distance, Problem> {
        let LengthColumn { index, measure, .. } = &mut self.lengths[which];
        let (text, next) = (row.get(*index), *index + 1);
        let next_role = self.columns.all.get(next).map_or(Unread, |column| column.role);
        let holds_words = next >= self.width || [Terrain, Way, Road, From, To].contains(&next_role);
        if holds_words && row.fields().count() > self.width && units::is_number(row.get(next)) {
            let problem = format!("the distance `{text},{}` is split over two columns", row.get(next));
            return Err(Problem::new(problem).help("put it in quotes, or write it without the comma"));
        }
        let unit = self.columns.values(row, Unit).next().filter(|_| !units::has_unit(text));
        let length = measure.read(&unit.map_or(text.to_owned(), |unit| format!("{text} {unit}")))?;
        if length == Distance::ZERO && kind != LineKind::Portal {
            return Err(Problem::new("a distance must be more than zero"));
        }
        Ok(length)
    }

    fn report(mut self, findings: &mut Findings) {
        let is_used =
            |which: &usize| *which < self.preferred || self.ways.keys().any(|(used, _)| used == which);
        for LengthColumn { index, measure, .. } in
            (0..self.lengths.len()).filter(is_used).map(|it| &self.lengths[it])
        {
            self.columns.all[*index].role = measure.role();
            measure.report(findings);
        }
        self.columns.report(findings);
        let strange = self.ways.values().flat_map(|way| &way.strange).sorted().dedup();
        let strange = listed(strange.map(|field| format!("`{field:.40}`")));
        if !strange.is_empty() {
            findings
                .doubts
                .push(format!("Not understood in the map's ways, and so without effect: {strange}."));
        }
        let bears_on_travel = |note: &String| {
            vocabulary::way_kind(note).is_some()
                || Words::of(note).has("secret hidden closed impassable blocked only")
        };
        for column in
            self.columns.with(Notes).filter(|it| !it.is_chosen && it.sample.iter().any(bears_on_travel))
        {
            let name = if column.heading.is_empty() { "notes" } else { &column.heading };
            findings.doubts.push(format!("What the list's `{name:.40}` say of its ways is not used."));
        }
        for column in
            self.columns.with(Secret).filter(|it| it.sample.iter().any(|value| fields::mark(value).is_none()))
        {
            findings.doubts.push(format!("Any text under `{:.40}` makes its row secret.", column.heading));
        }
    }
}
