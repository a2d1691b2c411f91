//! Reads a column of distances or times in the unit that its sheet gives them.

use wayfare::Problem;
use wayfare::map::{Line, StatedTime};
use wayfare::units::{Distance, DistanceUnit};

use super::table::Row;
use super::units::{self, Stated};
use super::{ColumnRole, Findings, Planned};
use crate::Options;

pub(crate) const NO_UNIT: &str = "The map's distances have no unit, so they are taken to be miles.";

const UNITS: [(ColumnRole, DistanceUnit, &str); 3] = [
    (ColumnRole::Miles, DistanceUnit::Mi, "mi"),
    (ColumnRole::Km, DistanceUnit::Km, "km"),
    (ColumnRole::Leagues, DistanceUnit::Leagues, "leagues"),
];

const TIMES: [(ColumnRole, &str); 2] = [(ColumnRole::Days, "days"), (ColumnRole::Hours, "hours")];

/// How long a way is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    Length(Distance),
    Time(StatedTime),
}

impl Extent {
    pub fn set_on(self, line: &mut Line) {
        match self {
            Self::Length(length) => line.length = Some(length),
            Self::Time(time) => line.time = Some(time),
        }
    }
}

pub(super) struct Measure<'a> {
    table: &'a Planned<'a>,
    unit: Option<Stated>,
    /// The user named the unit, so the sheet's word on it does not count.
    is_chosen: bool,
    hex_width: Option<Distance>,
    lenient: bool,
    /// What a bare number has been taken for, if that was a guess.
    doubt: Option<String>,
    has_remarks: bool,
}

impl<'a> Measure<'a> {
    pub fn new(table: &'a Planned, heading: &str, chosen: Option<ColumnRole>, options: &Options) -> Self {
        let is_over_times =
            chosen.map_or_else(|| units::is_travel_time(heading), |role| role == ColumnRole::Time);
        let length = UNITS.iter().find(|(role, ..)| Some(*role) == chosen);
        let time = TIMES.iter().find(|(role, _)| Some(*role) == chosen);
        let chosen = length.map(|(.., unit)| Stated::Length((*unit).into()));
        let chosen = chosen.or(time.map(|(_, unit)| Stated::Other((*unit).into())));
        let mut stated = units::in_heading(heading).or_else(|| in_remarks(table));
        if is_over_times && !stated.as_ref().is_some_and(Stated::is_time) {
            stated = Some(Stated::Other(units::SOME_TIME.into()));
        }
        Self {
            table,
            is_chosen: chosen.is_some(),
            unit: chosen.or(stated),
            hex_width: table.hex_width(),
            lenient: options.lenient,
            doubt: None,
            has_remarks: false,
        }
    }

    /// Keeps the unit of the rows above, if these have none of their own.
    pub fn continue_from(&mut self, above: &Self) {
        self.unit = self.unit.take().or_else(|| above.unit.clone());
    }

    /// Takes the unit that a remark between the rows gives, if it gives one.
    pub fn restate(&mut self, unit: Option<Stated>) {
        // A remark on times does not undo a heading such as `Miles`, nor one on miles a heading such as `Days`.
        let is_aside = matches!(unit, Some(Stated::Other(_))) && self.unit.is_some() || self.is_of_times();
        if !self.is_chosen && !is_aside && unit.is_some() {
            self.unit = unit;
        }
    }

    pub fn is_of_times(&self) -> bool {
        self.unit.as_ref().is_some_and(Stated::is_time)
    }

    pub fn read(&mut self, text: &str) -> Result<Extent, Problem> {
        // Spreadsheets separate with semicolons where the comma marks decimals and the point thousands.
        if self.table.table.separator() == Some(b';') {
            units::check_point(text)?;
        }
        self.has_remarks |= text.contains('(');
        match units::time(text, self.unit.as_ref()) {
            Some(time) => time.map(Extent::Time),
            None => self.distance(text).map(Extent::Length),
        }
    }

    fn distance(&mut self, text: &str) -> Result<Distance, Problem> {
        match units::distance(text, self.unit.as_ref(), self.hex_width) {
            Ok(distance) if self.unit.is_none() && !units::has_unit(text) => {
                self.doubt.get_or_insert_with(|| NO_UNIT.into());
                Ok(distance)
            }
            Err(problem) if self.lenient => {
                let as_miles = units::distance(text, None, None)?;
                self.doubt =
                    Some(format!("The map's distances are taken to be miles, but {}.", problem.message));
                Ok(as_miles)
            }
            read => read,
        }
    }

    pub fn role(&self) -> ColumnRole {
        if let Some(Stated::Other(unit)) = self.unit.as_ref().filter(|unit| unit.is_time()) {
            let named = TIMES.iter().find(|(_, name)| name.starts_with(unit.as_str()));
            return named.map_or(ColumnRole::Time, |(role, _)| *role);
        }
        let Some(Stated::Length(unit)) = &self.unit else { return ColumnRole::Distance };
        UNITS
            .iter()
            .find(|(_, known, _)| unit.parse() == Ok(*known))
            .map_or(ColumnRole::Distance, |(role, ..)| *role)
    }

    pub fn report(&self, findings: &mut Findings) {
        findings.doubts.extend(self.doubt.clone());
        if self.has_remarks {
            findings.doubts.push("Left out: what stands in brackets after the map's figures.".into());
        }
    }
}

/// The unit that a title gives, or a remark at the foot. One between the rows speaks only for those below it.
fn in_remarks(table: &Planned) -> Option<Stated> {
    let titles = table.titles().iter().rev().map(Row::text).chain([table.table.title.clone()]);
    let foot = table.body().fold(Vec::new(), |mut foot, row| {
        match row.filled().nth(1) {
            Some(_) => foot.clear(),
            None => foot.push(row.text()),
        }
        foot
    });
    Stated::surest(titles.chain(foot).filter_map(|remark| units::in_remark(&remark)))
}
