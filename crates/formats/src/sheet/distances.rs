//! The rows of a list of distances or times.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use wayfare::Problem;
use wayfare::map::{Line, LineKind};
use wayfare::spelling::{listed, slug};
use wayfare::units::Distance;

use super::ColumnRole::{
    self, Fare, From, FromX, FromY, Notes, Road, Secret, Terrain, To, ToX, ToY, Toll, Unit, Unread, Way,
};
use super::columns::{Column, Columns};
use super::fields::{self, is_blank, plain};
use super::lands::FieldReader;
use super::list_ways::{self, ListWay};
use super::measure::{Extent, Measure};
use super::network::Leg;
use super::table::Row;
use super::{Findings, Planned, list_columns, list_places, units};
use crate::vocabulary::{self, Words};
use crate::{Format, Options};

/// The part of a table that is under one row of headings.
struct List<'a> {
    table: &'a Planned<'a>,
    columns: Columns,
    ends: [usize; 2],
    /// Distances, then times. Never empty.
    lengths: Vec<LengthColumn<'a>>,
    /// How many of those every row may fill. The rest serve a row that fills none of them.
    preferred: usize,
    /// How many fields the headings have.
    width: usize,
    /// By the column of the length and the fields that describe it, which most rows share.
    ways: FxHashMap<(usize, String), ListWay>,
    reader: FieldReader<'a>,
    /// Some row has a time that was not used.
    has_spare_times: bool,
}

struct LengthColumn<'a> {
    index: usize,
    /// The kind of way that its heading names.
    kind: Option<LineKind>,
    measure: Measure<'a>,
    is_used: bool,
}

pub(super) fn legs(table: &Planned, options: &Options, findings: &mut Findings) -> Result<Vec<Leg>, Problem> {
    let ways =
        |rows| list_places::marked(rows, options).filter(|(_, is_place)| !is_place).map(|(row, _)| row);
    let columns = Columns::survey(table.headings(), ways(table.body()), Format::Distances, options)?;
    let mut above = List::new(table, table.headings(), columns.clone(), options, &mut Findings::default())?;
    let titles = list_places::marked(table.titles().iter().cloned(), options);
    let misplaced = titles.filter(|(row, is_place)| !is_place && above.legs(row).is_ok());
    let misplaced = misplaced.map(|(row, _)| row.start()).collect_vec();
    findings.doubts.extend(table.table.left_out(&misplaced, "above the headings"));

    let mut list = List::new(table, table.headings(), columns, options, findings)?;
    let (mut legs, mut remarks, mut unread) = (Vec::new(), Vec::new(), Vec::new());
    let mut in_secret_section = false;
    for row in ways(table.body()) {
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
            is_used: false,
        };
        let among =
            |roles: &'static [ColumnRole]| columns.all.iter().filter(move |it| roles.contains(&it.role));
        let (distances, times) = (among(&ColumnRole::DISTANCES), among(&ColumnRole::TIMES));
        let preferred =
            Some(distances.clone().count()).filter(|&count| count > 0).unwrap_or(times.clone().count());
        let spare_lengths = columns.all.iter().filter(|it| list_columns::is_spare_length(it));
        let spare_times = columns.all.iter().filter(|it| list_columns::is_spare_time(it));
        let lengths = distances.chain(spare_lengths).chain(times).chain(spare_times).map(length).collect();
        Ok(Self {
            table,
            ends: [From, To].map(|role| columns.first(role).unwrap_or_default()),
            lengths,
            preferred,
            width: headings.map_or(usize::MAX, |row| row.fields().count()),
            columns,
            ways: FxHashMap::default(),
            reader: FieldReader::new(&table.table, options.lenient),
            has_spare_times: false,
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
            let what = if self.lengths[0].measure.is_of_times() { "time" } else { "distance" };
            return Err(table.blame(format!("this row has no {what}").into(), row, self.lengths[0].index));
        }
        let [fare, toll] =
            [self.reader.price(&self.columns, row, Fare)?, self.reader.price(&self.columns, row, Toll)?];
        let mut position = |roles| list_places::position(&mut self.reader, &self.columns, row, roles);
        let positions = [position([FromX, FromY])?, position([ToX, ToY])?];
        let leg = |which: usize| {
            let ListWay { line, terrain, is_upstream, .. } = self.way(row, which)?;
            let mut line = Line { toll, fare, secret: secret || line.secret, ..line };
            let extent = self.extent(row, which, line.kind);
            extent.map_err(|problem| table.blame(problem, row, self.lengths[which].index))?.set_on(&mut line);
            self.add_time(row, which, &mut line)?;
            let mut leg = Leg { ends: [from.clone(), to.clone()], positions, terrain, line };
            if is_upstream {
                leg.ends.reverse();
                leg.positions.reverse();
            }
            Ok(leg)
        };
        given.into_iter().map(leg).collect()
    }

    /// Gives a line the row's first time that is for its kind of way, unless the column `which` gave it one.
    fn add_time(&mut self, row: &Row, which: usize, line: &mut Line) -> Result<(), Problem> {
        let fits = |it: &LengthColumn| {
            let is_for_it =
                it.kind.is_none_or(|kind| kind == line.kind || self.lengths[which].kind.is_none());
            it.measure.is_of_times() && is_for_it && !is_blank(row.get(it.index)) && row.get(it.index) != "0"
        };
        for other in self.lengths.iter().positions(fits).filter(|&other| other != which).collect_vec() {
            if line.time.is_some() {
                self.has_spare_times |= self.lengths[other].is_used;
                continue;
            }
            let (index, extent) = (self.lengths[other].index, self.extent(row, other, line.kind));
            self.reader.settle(extent, row, index)?.into_iter().for_each(|extent| extent.set_on(line));
        }
        Ok(())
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

    fn extent(&mut self, row: &Row, which: usize, kind: LineKind) -> Result<Extent, Problem> {
        let LengthColumn { index, measure, is_used, .. } = &mut self.lengths[which];
        *is_used = true;
        let (text, next) = (row.get(*index), *index + 1);
        let next_role = self.columns.all.get(next).map_or(Unread, |column| column.role);
        let holds_words = next >= self.width || [Terrain, Way, Road, From, To].contains(&next_role);
        if holds_words && row.fields().count() > self.width && units::is_number(row.get(next)) {
            let problem = format!("the distance `{text},{}` is split over two columns", row.get(next));
            return Err(Problem::new(problem).help("put it in quotes, or write it without the comma"));
        }
        if kind == LineKind::Portal && text == "0" {
            return Ok(Extent::Length(Distance::ZERO));
        }
        let takes_unit = !units::has_unit(text) && (which < self.preferred || !measure.is_of_times());
        let unit = self.columns.values(row, Unit).next().filter(|_| takes_unit);
        match (measure.read(&unit.map_or(text.to_owned(), |unit| format!("{text} {unit}")))?, kind) {
            (Extent::Time(_), LineKind::Portal) => {
                Err(Problem::new("a portal takes no time").help("write 0"))
            }
            (Extent::Length(Distance::ZERO), kind) if kind != LineKind::Portal => {
                Err(Problem::new("a distance must be more than zero"))
            }
            (extent, _) => Ok(extent),
        }
    }

    fn report(mut self, findings: &mut Findings) {
        let is_used = |which: &usize| *which < self.preferred || self.lengths[*which].is_used;
        for LengthColumn { index, measure, .. } in
            (0..self.lengths.len()).filter(is_used).map(|it| &self.lengths[it])
        {
            self.columns.all[*index].role = measure.role();
            measure.report(findings);
        }
        self.columns.report(findings);
        findings.doubts.extend(self.reader.doubt());
        findings.doubts.extend(
            self.has_spare_times.then(|| "Where a row has two times, only the first is used.".into()),
        );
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
