//! What a row of a list says of its way: its kind, name and terrain, and when and which way it serves.

use itertools::Itertools;
use wayfare::Problem;
use wayfare::calendar::Season;
use wayfare::map::{Line, LineKind, Seasons};
use wayfare::spelling::nearest;

use super::ColumnRole::{self, *};
use super::columns::{Column, Columns};
use super::fields::{self, WayField, flag};
use super::table::{Row, Table};
use crate::vocabulary::{self, Words};

/// The roles of the columns that [`ListWay::read`] looks at. Of those that give a kind, the first counts.
pub(super) const ROLES: [ColumnRole; 8] = [Way, Road, Trail, River, WayName, Terrain, OneWay, Closed];

#[derive(Clone, Default)]
pub(super) struct ListWay {
    /// It has no cells, length or terrain yet.
    pub line: Line,
    pub terrain: String,
    /// The row runs against its river's flow.
    pub is_upstream: bool,
    /// The fields that were not understood.
    pub strange: Vec<String>,
}

impl ListWay {
    /// `usual` is the kind that the heading of the distance names, as `Road miles` does.
    pub fn read(
        table: &Table,
        columns: &Columns,
        row: &Row,
        usual: Option<LineKind>,
    ) -> Result<Self, Problem> {
        let mut way = Self { terrain: columns.values(row, Terrain).join(", "), ..Self::default() };
        let is_water = vocabulary::described_terrain(&way.terrain).is_water();
        let mut kind = usual.filter(|kind| !(is_water && matches!(kind, LineKind::Road | LineKind::Trail)));
        for column in ROLES[..5].iter().flat_map(|&role| columns.with(role)) {
            let named = way.take(row.get(column.index), column);
            kind = kind.or(named.map_err(|problem| table.blame(problem, row, column.index))?);
        }
        way.settle_ground(kind);
        let flow = Words::of(&columns.values(row, Way).chain(columns.values(row, OneWay)).join(" "));
        way.line.directed =
            way.line.kind == LineKind::River && flow.has("downstream downriver upstream upriver");
        way.is_upstream = way.line.directed && flow.has("upstream upriver");
        columns.values(row, OneWay).for_each(|field| way.take_direction(field));
        columns.values(row, Closed).for_each(|field| way.take_closure(field));
        Ok(way)
    }

    /// Gives the kind of way that a field names.
    fn take(&mut self, field: &str, column: &Column) -> Result<Option<LineKind>, Problem> {
        let WayField { kind, name, secret } = WayField::read(field, column.line_kind());
        self.line.secret |= secret;
        // `mountain trail` says what the ground is, but `Forest Road` is only a name.
        let is_title = field.split_whitespace().skip(1).any(|word| word.starts_with(char::is_uppercase));
        let is_ground = vocabulary::is_terrain_name(field) && vocabulary::terrain(field).words != ["cleared"];
        if is_ground && !is_title && column.role != WayName {
            if self.terrain.is_empty() {
                field.clone_into(&mut self.terrain);
            }
        } else if !name.is_empty() {
            if kind.is_none() && column.role == Way {
                check_spelling(field, column)?;
                self.strange.push(field.to_owned());
            }
            self.line.name = name;
        }
        Ok(kind)
    }

    /// Makes the kind and the terrain agree.
    fn settle_ground(&mut self, kind: Option<LineKind>) {
        let is_water = vocabulary::described_terrain(&self.terrain).is_water();
        let of_terrain = vocabulary::line_kinds(&self.terrain).find(|kind| kind.has_effect());
        self.line.kind = match (kind, of_terrain) {
            (Some(LineKind::SeaLane), Some(LineKind::River)) => LineKind::River,
            (None | Some(LineKind::Trackless), None) if is_water => LineKind::SeaLane,
            _ => kind.or(of_terrain).unwrap_or(LineKind::Trackless),
        };
        self.line.deep_from = (self.line.kind == LineKind::River).then_some(0);
        self.terrain = match self.line.kind {
            LineKind::SeaLane if !is_water => "sea".into(),
            _ if self.terrain.is_empty() => "grassland".into(),
            _ => fields::terrain_name(&self.terrain),
        };
    }

    fn take_direction(&mut self, field: &str) {
        let words = Words::of(field);
        if flag(field) == Some(true) || words.has("one oneway forward") {
            self.line.one_way = true;
        } else if flag(field).is_none() && !words.has("both two twoway") && !self.line.directed {
            self.strange.push(field.to_owned());
        }
    }

    fn take_closure(&mut self, field: &str) {
        let words = Words::of(field);
        let named = vocabulary::parts(field).iter().filter_map(|word| word.parse().ok()).collect_vec();
        if named.is_empty()
            && (flag(field) == Some(true) || words.has("closed always") && !words.has("open not never"))
        {
            self.line.closed = Some(Seasons::ALWAYS);
        } else if let Some(seasons) = closed_seasons(field, &named) {
            self.line.closed = (!seasons.is_empty()).then_some(Seasons(seasons));
        } else if !named.is_empty() || flag(field).is_none() && !words.has("open not never") {
            self.strange.push(field.to_owned());
        }
    }
}

/// Reads `winter`, `autumn to spring` or `except summer`, given the seasons `named`. None if it could mean several things.
fn closed_seasons(field: &str, named: &[Season]) -> Option<Vec<Season>> {
    let words = Words::of(field);
    let is_range = words.has("to through until till") || field.contains(['-', '–', '—']);
    let meant = match *named {
        [first, last] if is_range => {
            let from_first = Season::ALL.into_iter().cycle().skip_while(|season| *season != first);
            from_first.take_while_inclusive(|season| *season != last).collect()
        }
        [] => return None,
        _ if words.has("until till") || words.has("open") && words.has("closed") => return None,
        _ => named.to_vec(),
    };
    let is_reversed = words.has("open passable") != words.has("except but not never unless");
    Some(Season::ALL.into_iter().filter(|season| meant.contains(season) != is_reversed).collect())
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
