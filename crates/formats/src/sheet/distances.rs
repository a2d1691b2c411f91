//! A list of distances: from, to, distance and, optionally, terrain, way and more.

use itertools::Itertools;
use wayfare::Problem;
use wayfare::calendar::Season;
use wayfare::map::{Line, LineKind, Seasons};
use wayfare::spelling::{listed, nearest, slug};
use wayfare::units::DistanceUnit;

use super::ColumnRole::{self, *};
use super::columns::{Column, Columns, roles_in};
use super::fields::{self, WayField, flag, plain};
use super::headings::{OTHER_MEASURES, are_pair};
use super::network::{Leg, Measure};
use super::table::Row;
use super::units::{self, Stated};
use super::{Findings, Plan, Planned};
use crate::vocabulary::{self, Words};
use crate::{Format, Options};

const FORMAT: Format = Format::Distances;

pub(super) fn headed(rows: &[Row], options: &Options) -> Option<Plan> {
    let plans = rows.iter().enumerate().filter_map(|(index, row)| {
        let roles = roles_in(row, FORMAT, options);
        let has_distance = roles.iter().flatten().any(|role| ColumnRole::DISTANCES.contains(role));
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
        (has_ends || has_measure && pair(row).is_some_and(is_paired)).then_some((has_distance, plan))
    });
    plans.min_by_key(|(has_distance, _)| !has_distance).map(|(_, plan)| plan)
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

struct List<'a> {
    table: &'a Planned<'a>,
    columns: Columns,
    ends: [usize; 2],
    distance: usize,
    /// How many fields the headings have.
    width: usize,
    measure: Measure<'a>,
    /// The ways that were not understood.
    strange: Vec<String>,
}

pub(super) fn legs(table: &Planned, options: &Options, findings: &mut Findings) -> Result<Vec<Leg>, Problem> {
    let columns = Columns::survey(table.headings(), table.body(), FORMAT, options)?;
    let mut list = List::new(table, table.headings(), columns, options, findings)?;
    let (mut legs, mut remarks, mut unread) = (Vec::new(), Vec::new(), Vec::new());
    let misplaced = table.titles().iter().filter(|row| list.leg(row).is_ok()).map(Row::start).collect_vec();
    findings.doubts.extend(table.table.left_out(&misplaced, "above the headings"));
    list.measure.is_guessed = false;
    let mut in_secret_section = false;
    for row in table.body() {
        let has_number = row.get(list.distance).contains(char::is_numeric);
        if !has_number && headed(std::slice::from_ref(&row), options).is_some() {
            let (unit, columns) =
                (list.measure.unit.clone(), list.columns.clone().headed(Some(&row), options)?);
            std::mem::replace(&mut list, List::new(table, Some(&row), columns, options, findings)?)
                .report(findings);
            list.measure.unit = list.measure.unit.or(unit);
        } else if !has_number
            && list.ends.iter().all(|&end| row.get(end).is_empty())
            && !row.get(list.distance).is_empty()
        {
            list.measure.restate(units::in_heading(row.get(list.distance)), options, findings)?;
        } else if list.is_remark(&row) {
            in_secret_section = vocabulary::says_secret(&row.text());
            list.measure.restate(units::in_remark(&row.text()), options, findings)?;
            remarks.push(row.start());
        } else {
            match list.leg(&row) {
                Ok(mut leg) => {
                    leg.line.secret |= in_secret_section;
                    legs.push(leg);
                }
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

/// Finds the ends and the distance, if the headings have not.
fn settle(columns: &mut Columns, headings: Option<&Row>, findings: &mut Findings) -> Result<(), Problem> {
    let ends = headings.and_then(pair).unwrap_or([0, 1]);
    for (role, index) in [From, To].into_iter().zip(ends) {
        if columns.first(role).is_none() {
            let column =
                columns.all.get_mut(index).filter(|it| !it.is_chosen && ![From, To].contains(&it.role));
            column
                .ok_or_else(|| Problem::new(format!("the list has no column headed `{}`", role.label())))?
                .role = role;
        }
    }
    if !columns.all.iter().any(|column| ColumnRole::DISTANCES.contains(&column.role)) {
        let other = columns.all.iter().find_map(|column| match units::in_heading(&column.heading) {
            Some(Stated::Other(unit)) => {
                Some(units::no_distance(&format!("the column `{}` is", column.heading), &unit))
            }
            _ => None,
        });
        let could_be = |column: &&mut Column| {
            let is_other = Words::of(&column.heading).has(OTHER_MEASURES)
                || units::in_heading(&column.heading).is_some();
            let has_units = column.mostly(units::has_unit);
            column.is_free()
                && (headings.is_none()
                    || column.mostly(units::is_number) && (has_units || !is_other && other.is_none()))
        };
        let column = columns.all.iter_mut().find(could_be);
        let column = column
            .ok_or_else(|| other.clone().unwrap_or("the list has no column headed `distance`".into()))?;
        column.role = Distance;
        if headings.is_some() && !column.mostly(units::has_unit) {
            findings
                .doubts
                .push(format!("The column `{:.40}` is taken to hold the distances.", column.heading));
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

impl<'a> List<'a> {
    fn new(
        table: &'a Planned,
        headings: Option<&Row>,
        mut columns: Columns,
        options: &Options,
        findings: &mut Findings,
    ) -> Result<Self, Problem> {
        settle(&mut columns, headings, findings)?;
        let index =
            |roles: &[ColumnRole]| roles.iter().find_map(|&role| columns.first(role)).unwrap_or_default();
        let (ends, distance) = ([index(&[From]), index(&[To])], index(&ColumnRole::DISTANCES));
        let column = &columns.all[distance];
        let measure =
            Measure::new(table, &column.heading, column.is_chosen.then_some(column.role), options, findings)?;
        // The same distances in another unit add nothing.
        let unit = |column: &Column| match units::in_heading(&column.heading) {
            Some(Stated::Length(unit)) => unit.parse::<DistanceUnit>().ok(),
            _ => None,
        };
        let used = unit(column);
        for other in columns.all.iter_mut().filter(|other| other.is_free()) {
            if unit(other).is_some_and(|unit| Some(unit) != used)
                && !Words::of(&other.heading).has(OTHER_MEASURES)
            {
                other.role = Notes;
            }
        }
        let width = headings.map_or(usize::MAX, |row| row.fields().count());
        Ok(Self { table, columns, ends, distance, width, measure, strange: Vec::new() })
    }

    fn is_remark(&self, row: &Row) -> bool {
        let [from, to] = self.ends.map(|end| row.get(end));
        let is_total = [from, to].iter().any(|end| end.is_empty())
            && Words::of(&row.text()).starts("total sum")
            || from.is_empty() && to.is_empty() && row.filled().all(|(_, field)| units::is_number(field));
        let is_comment = row.get(0).starts_with('#') && !units::is_number(&row.get(0)[1..]);
        is_total || is_comment || row.filled().nth(1).is_none()
    }

    fn leg(&mut self, row: &Row) -> Result<Leg, Problem> {
        let table = &self.table.table;
        let [(from, from_secret), (to, to_secret)] = self.ends.map(|end| fields::name(row.get(end)));
        if let Some(end) = [&from, &to].iter().position(|name| name.is_empty()) {
            return Err(table.blame("this row lacks one of its two places".into(), row, self.ends[end]));
        }
        if slug(&plain(&from)) == slug(&plain(&to)) {
            return Err(table.blame("this row leads from a place to itself".into(), row, self.ends[1]));
        }
        let (mut line, terrain) = self.way(row)?;
        let length =
            self.length(row, line.kind).map_err(|problem| table.blame(problem, row, self.distance))?;
        line.length = Some(length);
        line.secret |= from_secret || to_secret || self.columns.is_secret(row) != Some(false);
        line.one_way = self.marks(row, OneWay, |value| {
            let words = Words::of(value);
            let said =
                || words.has("one oneway forward both two twoway").then(|| words.has("one oneway forward"));
            flag(value).or_else(said)
        });
        line.closed = self.closed(row);
        let flow =
            Words::of(&self.columns.values(row, Way).chain(self.columns.values(row, OneWay)).join(" "));
        line.directed = line.kind == LineKind::River && flow.has("downstream downriver upstream upriver");
        let ends = if line.directed && flow.has("upstream upriver") { [to, from] } else { [from, to] };
        Ok(Leg { ends, terrain, line })
    }

    /// Whether any field in a role says yes.
    fn marks(&mut self, row: &Row, role: ColumnRole, read: impl Fn(&str) -> Option<bool>) -> bool {
        let marks = self.columns.values(row, role).map(|value| (value, read(value))).collect_vec();
        let is_flow = |value: &str| vocabulary::way_kind(value) == Some(LineKind::River);
        let strange = marks.iter().filter(|(value, mark)| mark.is_none() && !is_flow(value));
        self.strange.extend(strange.map(|(value, _)| (*value).to_owned()));
        marks.iter().any(|(_, mark)| *mark == Some(true))
    }

    fn closed(&mut self, row: &Row) -> Option<Seasons> {
        let seasons = |value: &str| {
            vocabulary::parts(value).iter().filter_map(|word| word.parse::<Season>().ok()).collect_vec()
        };
        let is_closed = |value: &str| Words::of(value).all("closed always") || !seasons(value).is_empty();
        let is_closed =
            self.marks(row, Closed, |value| flag(value).or_else(|| is_closed(value).then_some(true)));
        is_closed.then(|| Seasons(self.columns.values(row, Closed).flat_map(seasons).collect()))
    }

    fn length(&mut self, row: &Row, kind: LineKind) -> Result<wayfare::units::Distance, Problem> {
        let (text, next) = (row.get(self.distance), self.distance + 1);
        let holds_words = next >= self.width
            || [Terrain, Way, Road, From, To]
                .contains(&self.columns.all.get(next).map_or(Unread, |it| it.role));
        if holds_words && units::is_number(row.get(next)) && row.fields().count() > self.width {
            let problem = format!("the distance `{text},{}` is split over two columns", row.get(next));
            return Err(Problem::new(problem).help("put it in quotes, or write it without the comma"));
        }
        if text.is_empty() {
            return Err(Problem::new("this row has no distance"));
        }
        let unit = self.columns.values(row, Unit).next().filter(|_| !units::has_unit(text));
        let length = self.measure.read(&unit.map_or(text.to_owned(), |unit| format!("{text} {unit}")))?;
        if length == wayfare::units::Distance::ZERO && kind != LineKind::Portal {
            return Err(Problem::new("a distance must be more than zero"));
        }
        Ok(length)
    }

    /// A row's line, but for its ends and length, and the name of its terrain.
    fn way(&mut self, row: &Row) -> Result<(Line, String), Problem> {
        let mut terrain = self.columns.values(row, Terrain).join(", ");
        let (mut line, mut kind, mut strange) = (Line::default(), None, None);
        for column in [Way, Road, Trail, River, WayName].into_iter().flat_map(|role| self.columns.with(role))
        {
            let field = row.get(column.index);
            let way = WayField::read(field, column.line_kind());
            // `mountain trail` says what the ground is, but `Forest Road` is only a name.
            let is_title = field.split_whitespace().skip(1).any(|word| word.starts_with(char::is_uppercase));
            let names_ground = column.role != WayName && !is_title && vocabulary::is_terrain_name(field);
            if names_ground && terrain.is_empty() {
                terrain = field.to_owned();
            }
            let is_strange =
                !names_ground && way.kind.is_none() && !way.name.is_empty() && column.role == Way;
            if is_strange {
                check_spelling(field, column)
                    .map_err(|problem| self.table.table.blame(problem, row, column.index))?;
                strange = Some(field.to_owned());
            }
            kind = kind.or(way.kind);
            line.secret |= way.secret;
            if !way.name.is_empty() && !names_ground {
                line.name = way.name;
            }
        }
        self.strange.extend(strange);
        let is_water = vocabulary::described_terrain(&terrain).is_water();
        let of_terrain = vocabulary::line_kinds(&terrain).find(|kind| kind.has_effect());
        line.kind = match (kind, of_terrain) {
            (Some(LineKind::SeaLane), Some(LineKind::River)) => LineKind::River,
            (None | Some(LineKind::Trackless), None) if is_water => LineKind::SeaLane,
            _ => kind.or(of_terrain).unwrap_or(LineKind::Trackless),
        };
        line.deep_from = (line.kind == LineKind::River).then_some(0);
        let terrain = match line.kind {
            LineKind::SeaLane if !is_water => "sea".into(),
            _ if terrain.is_empty() => "grassland".into(),
            _ => fields::terrain_name(&terrain),
        };
        Ok((line, terrain))
    }

    fn report(mut self, findings: &mut Findings) {
        self.columns.all[self.distance].role = self.measure.role();
        self.measure.report(findings);
        self.columns.report(findings);
        if !self.strange.is_empty() {
            let strange = listed(self.strange.iter().unique().map(|field| format!("`{field:.40}`")));
            findings.doubts.push(format!("Not understood, and so without effect on the way: {strange}."));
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

/// Refuses a slip of the pen in a column that surely holds ways.
fn check_spelling(way: &str, column: &Column) -> Result<(), Problem> {
    const WAYS: [&str; 7] = ["road", "trail", "trackless", "river", "sea", "ferry", "portal"];
    let is_slip = nearest(way, WAYS).is_some_and(|meant| meant.len().abs_diff(way.len()) <= 1);
    if is_slip && Words::of(&column.heading).starts("way road") {
        Err(Problem::unknown("way", way, WAYS))
    } else {
        Ok(())
    }
}
