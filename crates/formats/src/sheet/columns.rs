//! Gives each column of a table its role: by the user's word, else by its heading, else by what it holds.

use itertools::Itertools;
use wayfare::Problem;
use wayfare::map::LineKind;
use wayfare::spelling::{listed, slug};

use super::fields::{self, flag, is_blank, is_prose};
use super::headings::{self, Claim};
use super::role::ColumnRole::{self, *};
use super::table::{Row, letters, plural};
use super::units::is_travel_time;
use super::{ColumnReading, Findings, lands};
use crate::limits::{MOST_COLUMNS, within};
use crate::native::regions;
use crate::vocabulary::{self, Words};
use crate::{Format, Options};

#[derive(Clone)]
pub(super) struct Column {
    pub index: usize,
    pub heading: String,
    pub role: ColumnRole,
    /// The user gave it its role.
    pub is_chosen: bool,
    /// Its first values, less the blank ones.
    pub sample: Vec<String>,
}

#[derive(Clone)]
pub(super) struct Columns {
    pub all: Vec<Column>,
    format: Format,
}

/// The role that the user has given to the column of this name.
pub(super) fn chosen(options: &Options, name: &str) -> Option<ColumnRole> {
    let named = options.columns.iter().find(|(key, _)| !name.is_empty() && slug(key) == slug(name));
    named.map(|(_, role)| *role)
}

/// The role of each field of a row, were it the headings.
pub(super) fn roles_in(row: &Row, format: Format, options: &Options) -> Vec<Option<ColumnRole>> {
    let role = |heading| chosen(options, heading).or_else(|| Some(headings::claim(heading, format)?.role));
    row.fields().take(MOST_COLUMNS).map(role).collect()
}

impl Column {
    /// Whether at least two thirds of its values fit.
    pub fn mostly(&self, fits: impl Fn(&str) -> bool) -> bool {
        !self.sample.is_empty()
            && self.sample.iter().filter(|value| fits(value)).count() * 3 >= self.sample.len() * 2
    }

    pub fn has_prose(&self) -> bool {
        self.sample.iter().filter(|value| is_prose(value)).count() * 4 > self.sample.len()
    }

    pub fn has_terrain(&self) -> bool {
        !self.has_prose() && self.mostly(vocabulary::is_terrain_name)
    }

    fn has_flags(&self) -> bool {
        self.sample.iter().any(|value| fields::mark(value).is_some())
    }

    fn has_ticks(&self) -> bool {
        self.sample.first().is_some_and(|value| flag(value).is_some())
    }

    fn has_ways(&self) -> bool {
        if self.has_ticks() && vocabulary::is_only_way(&self.heading) {
            return true;
        }
        let is_way = |value: &str| vocabulary::way_kind(value).is_some();
        !self.has_prose() && self.sample.iter().any(|value| is_way(value)) && self.mostly(is_way)
    }

    /// Whether nothing has given it a role yet.
    pub fn is_free(&self) -> bool {
        self.role == Unread && !self.is_chosen
    }

    /// The kind of line that a tick in it stands for.
    pub fn line_kind(&self) -> Option<LineKind> {
        match self.role {
            Road => Some(LineKind::Road),
            Trail => Some(LineKind::Trail),
            River => Some(LineKind::River),
            Way if self.has_ticks() => vocabulary::way_in_heading(&self.heading),
            _ => None,
        }
    }

    /// Takes back a role that its heading suggests and its values do not bear out.
    fn check_role(&mut self) {
        self.role = match self.role {
            _ if self.is_chosen || self.sample.is_empty() => return,
            SecretPlace if self.mostly(|value| flag(value).is_some()) => Secret,
            Secret if !self.has_flags() && self.heading.to_lowercase().ends_with("secrets") => Notes,
            Notes
                if vocabulary::mentions_secrecy(&self.heading)
                    && self.mostly(|value| flag(value).is_some()) =>
            {
                Secret
            }
            Known if !self.has_flags() => Unread,
            Region | Province if self.mostly(is_prose) => Notes,
            // These may be on a scale of the author's own.
            Climate if !self.mostly(|value| regions::climate(value).is_ok()) => Unread,
            Danger if !self.mostly(|value| value.parse::<wayfare::map::Danger>().is_ok()) => Unread,
            Height if !self.mostly(|value| lands::height(value, "").is_ok()) => Unread,
            Place | Settlement | SecretPlace | WayName if self.mostly(is_prose) => Notes,
            // `Miles to town` names no town.
            Place | Settlement
                if self.heading.contains(' ') && self.mostly(|it| it.parse::<f64>().is_ok()) =>
            {
                Unread
            }
            role => role,
        };
    }
}

impl Columns {
    /// Takes a sample of the rows under the `headings`, and gives the roles that the user and the headings name.
    pub fn survey(
        headings: Option<&Row>,
        body: impl Iterator<Item = Row>,
        format: Format,
        options: &Options,
    ) -> Result<Self, Problem> {
        const SAMPLE: usize = 200;
        let mut columns = Self { all: Vec::new(), format };
        // A row with one field is a remark, and says nothing of its column.
        for row in body.filter(|row| row.filled().nth(1).is_some()) {
            for (index, value) in row.filled().filter(|(_, value)| !is_blank(value)) {
                columns.widen(index)?;
                let sample = &mut columns.all[index].sample;
                sample.extend((sample.len() < SAMPLE).then(|| value.to_owned()));
            }
        }
        columns.headed(headings, options)
    }

    fn widen(&mut self, last: usize) -> Result<(), Problem> {
        within(last + 1, MOST_COLUMNS, "columns")?;
        let new = |index| Column {
            index,
            heading: String::new(),
            role: Unread,
            is_chosen: false,
            sample: Vec::new(),
        };
        self.all.extend((self.all.len()..=last).map(new));
        Ok(())
    }

    /// The same columns under other headings.
    pub fn headed(mut self, headings: Option<&Row>, options: &Options) -> Result<Self, Problem> {
        self.widen(headings.and_then(|row| row.filled().last()).map_or(0, |(last, _)| last))?;
        for column in &mut self.all {
            column.heading = headings.map_or("", |row| row.get(column.index)).split_whitespace().join(" ");
        }
        let names = self.names();
        let mut claims = Vec::new();
        for (column, name) in self.all.iter_mut().zip(&names) {
            let role = chosen(options, name).filter(|role| ColumnRole::choices(self.format).contains(role));
            (column.role, column.is_chosen) = (role.unwrap_or(Unread), role.is_some());
            let claim = headings::claim(&column.heading, self.format).filter(|_| role.is_none());
            claims.extend(claim.map(|claim| (column.sample.is_empty(), column.index, claim)));
        }
        claims.sort_by_key(|&(is_empty, index, claim)| (is_empty, claim.rank, index));
        for (_, index, Claim { role, .. }) in claims {
            // A second column of terrain, such as `Terrain code`, must also look like one.
            let is_spare = role == Terrain && self.first(Terrain).is_some() && !self.all[index].has_terrain();
            if !is_spare && !self.all.iter().any(|other| role.excludes(other.role)) {
                self.all[index].role = role;
            }
        }
        self.all.iter_mut().for_each(Column::check_role);
        Ok(self)
    }

    /// Gives roles to the columns whose headings say nothing, by what they hold.
    pub fn settle_by_content(&mut self) {
        for index in 0..self.all.len() {
            let (column, lacks_terrain) = (&self.all[index], self.first(Terrain).is_none());
            let may_be_terrain =
                column.is_free() || Words::of(&column.heading).has("terrain") && !column.is_chosen;
            let is_mixed = || {
                let fits =
                    |value: &str| vocabulary::way_kind(value).is_some() || vocabulary::is_terrain_name(value);
                self.format != Format::HexKey && !column.has_prose() && column.mostly(fits)
            };
            self.all[index].role = match () {
                () if self.format != Format::HexKey && column.is_free() && column.has_ways() => Way,
                () if lacks_terrain && may_be_terrain && column.has_terrain() => Terrain,
                () if !column.is_free() => continue,
                () if column.has_ways() && !column.has_terrain() || lacks_terrain && is_mixed() => Way,
                () if column.sample.iter().any(|value| vocabulary::says_secret(value))
                    && column.mostly(|value| fields::secrecy(value).is_some()) =>
                {
                    Secret
                }
                () if column.heading.is_empty() && column.has_prose() => Notes,
                () => continue,
            };
        }
    }

    /// Finds a column of kinds of place by what it holds.
    pub fn settle_kinds(&mut self) {
        let is_kind =
            |value: &str| vocabulary::parts(value).len() <= 2 && vocabulary::place_kind(value).is_some();
        let free = self.all.iter_mut().filter(|column| column.is_free() && !column.heading.is_empty());
        free.filter(|column| column.mostly(is_kind)).for_each(|column| column.role = PlaceKind);
    }

    pub fn with(&self, role: ColumnRole) -> impl Iterator<Item = &Column> {
        self.all.iter().filter(move |column| column.role == role)
    }

    pub fn first(&self, role: ColumnRole) -> Option<usize> {
        self.with(role).next().map(|column| column.index)
    }

    /// The fields of a row that are in a role and not blank.
    pub fn values<'r>(&self, row: &'r Row, role: ColumnRole) -> impl Iterator<Item = &'r str> {
        self.with(role).map(|column| row.get(column.index)).filter(|value| !is_blank(value))
    }

    /// Whether a row is marked as secret. None if the mark is a text, which could be a note on something open.
    pub fn is_secret(&self, row: &Row) -> Option<bool> {
        let is_unknown = |column: &Column| match row.get(column.index) {
            // Where only the known rows are ticked, the others are not known.
            value if is_blank(value) => column.sample.iter().any(|value| flag(value) == Some(true)),
            value => fields::secrecy(value).unwrap_or(flag(value) != Some(true)),
        };
        // A tag such as `lair, secret`, or the kind `secret cave`.
        let is_tagged = |column: &Column| match column.role {
            Notes | Unread if !column.is_chosen => {
                row.get(column.index).split([',', ';']).any(fields::is_secret_tag)
            }
            PlaceKind => Words::of(row.get(column.index)).has("secret hidden"),
            _ => false,
        };
        let marks = self.values(row, Secret).map(fields::mark).collect_vec();
        let is_secret =
            marks.contains(&Some(true)) || self.all.iter().any(is_tagged) || self.with(Known).any(is_unknown);
        (is_secret || !marks.contains(&None)).then_some(is_secret)
    }

    /// What a correction calls each: its heading, or its letter if that is missing or taken.
    fn names(&self) -> Vec<String> {
        let counts = self.all.iter().counts_by(|column| slug(&column.heading));
        let name = |column: &Column| match slug(&column.heading) {
            heading if heading.is_empty() || counts[&heading] > 1 => {
                format!("column {}", letters(column.index))
            }
            _ => column.heading.clone(),
        };
        self.all.iter().map(name).collect()
    }

    /// Says how each column was read, and names those that were not.
    pub fn report(&self, findings: &mut Findings) {
        const LONGEST_EXAMPLE: usize = 40;
        let named = self.all.iter().zip(self.names()).collect_vec();
        findings.names.extend(named.iter().map(|(_, name)| name.clone()));
        let named = named.into_iter().filter(|(column, _)| !column.sample.is_empty()).collect_vec();
        let sentence = |fits: fn(&Column) -> bool, fate: &str| {
            let names =
                named.iter().filter(|(column, _)| fits(column)).map(|(_, name)| format!("`{name:.40}`"));
            let names = names.collect_vec();
            let (plural, verb) = (plural(names.len()), if names.len() == 1 { "is" } else { "are" });
            (!names.is_empty()).then(|| format!("The map's column{plural} {} {verb} {fate}.", listed(&names)))
        };
        let unread = sentence(
            |it| it.role == Unread && !is_travel_time(&it.heading),
            "not understood, and so left out",
        );
        let times = sentence(
            |it| it.role == Unread && is_travel_time(&it.heading),
            "left out, as a way has only one time",
        );
        let unsure = sentence(
            |it| it.role == Known && it.sample.iter().any(|value| fields::mark(value).is_none()),
            "taken to make a row secret unless it says yes",
        );
        findings.doubts.extend(unread.into_iter().chain(times).chain(unsure));
        findings
            .notes
            .extend(sentence(|it| it.role == Notes && !it.is_chosen, "not needed, and so left out"));
        findings.columns.extend(named.into_iter().map(|(column, name)| ColumnReading {
            name,
            role: column.role,
            example: column.sample[0].split_whitespace().join(" ").chars().take(LONGEST_EXAMPLE).collect(),
            choices: ColumnRole::choices(self.format),
        }));
    }
}
