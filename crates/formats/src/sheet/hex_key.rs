//! A hex key: a row for each hex, or several, with its number, its terrain and what is there.

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};
use wayfare::Problem;
use wayfare::map::{CellId, Grid, LabelStyle, Layout, Parts, Place, PlaceKind, Scale, TerrainId, Tiling};
use wayfare::spelling::listed;

use super::columns::Columns;
use super::fields::{self, flag, is_blank};
use super::hex_numbers::Hex;
use super::hex_ways::{self, HexWay};
use super::lands::{self, FieldReader, LandFields};
use super::table::{Row, plural};
use super::{ColumnRole, Findings, Planned, hex_columns};
use crate::canvas::{self, Names, Position};
use crate::limits::within;
use crate::vocabulary::{self, BLANK};
use crate::{Options, waterways};

/// What the rows of a table say.
#[derive(Default)]
struct Entries {
    /// Each with whether its row is a secret about the ground.
    hexes: Vec<(Position, TerrainId, bool)>,
    /// Each with whether it comes from a secret table or section.
    places: Vec<(Position, Place, bool)>,
    ways: Vec<HexWay>,
    lands: Vec<(Position, LandFields)>,
    labels: Option<LabelStyle>,
}

pub(super) fn read(tables: &[Planned], options: &Options, findings: &mut Findings) -> Result<Parts, Problem> {
    let (mut names, mut all) = (Names::default(), Entries::default());
    let blank = names.id(BLANK)?;
    for table in tables {
        let mut own = Findings::default();
        let entries = Entries::read(table, &mut names, options, &mut own)?;
        if all.is_contradicted_by(&entries, blank) {
            findings
                .doubts
                .push(format!("Left out, as another map with the same hexes: `{:.40}`.", table.table.title));
            continue;
        }
        findings.append(own);
        all.hexes.extend(entries.hexes);
        all.places.extend(entries.places);
        all.ways.extend(entries.ways);
        all.lands.extend(entries.lands);
        all.labels = all.labels.or(entries.labels);
    }
    if all.hexes.is_empty() {
        return Err(Problem::new("the key has no hex numbers in it").help("write them as 0204, 02.04 or B4"));
    }
    let mut grid = canvas::grid_around(Tiling::FlatHexes, all.hexes.iter().map(|(at, ..)| *at))?;
    grid.labels = all.labels.take().unwrap_or_default();
    options.lay_out(&mut grid);
    let mut parts = Parts::new(grid.clone());
    parts.scale = tables.iter().find_map(Planned::hex_width).map_or(parts.scale, Scale::stated);
    parts.palette = names.iter().map(vocabulary::described_terrain).collect();
    findings.doubts.extend(all.paint(&mut parts, &grid, blank));
    findings.doubts.extend(skipped_letters(&grid, &parts.ground).or_else(|| gaps(&grid, &parts.ground)));
    parts.places = distinct(all.places, &grid);
    let cell = |((column, row), land)| (grid.cell(column, row).unwrap_or_default(), land);
    findings.doubts.extend(lands::lay(&mut parts, &all.lands.into_iter().map(cell).collect_vec())?);
    hex_ways::lay(&mut parts, &grid, &all.ways)?;
    waterways::infer(&mut parts, &[]);
    Ok(parts)
}

impl Entries {
    fn read(
        table: &Planned,
        names: &mut Names,
        options: &Options,
        findings: &mut Findings,
    ) -> Result<Self, Problem> {
        let (columns, hex) = hex_columns::read(table, options, findings)?;
        let mut entries = Self::default();
        let (mut remarks, mut unnumbered, mut is_apart) = (Vec::new(), Vec::new(), table.is_secret);
        let mut terrains = FxHashMap::<String, TerrainId>::default();
        let mut reader = FieldReader::new(&table.table, options.lenient);
        for row in table.body() {
            let Some(at) = hex.position(&row) else {
                if row.filled().nth(1).is_none() {
                    is_apart = table.is_secret || vocabulary::says_secret(&row.text());
                    remarks.push(row.start());
                } else if table.headings().is_none_or(|headings| headings.text() != row.text()) {
                    unnumbered.push(row.start());
                }
                continue;
            };
            let written = columns.values(&row, ColumnRole::Terrain).join(", ");
            let terrain = match terrains.get(&written) {
                Some(&known) => known,
                None => {
                    *terrains.entry(written.clone()).or_insert(names.id(&fields::terrain_name(&written))?)
                }
            };
            let (mut places, mut ways) =
                (places(&columns, &row, &written), hex_ways::of_row(&columns, &row, at));
            // A mark hides the row's places; failing those its ways; failing those the ground itself.
            let is_marked = places.is_empty() && columns.is_secret(&row) == Some(true);
            ways.iter_mut().for_each(|way| way.secret |= is_marked || is_apart);
            entries.hexes.push((at, terrain, is_marked && ways.is_empty()));
            let land = LandFields::read(&mut reader, &columns, &row, &mut places, is_apart || is_marked)?;
            entries.lands.extend(land.map(|land| (at, land)));
            entries.places.extend(places.into_iter().map(|place| (at, place, is_apart)));
            entries.ways.extend(ways);
            Layout::check_size(entries.hexes.len() as u64)?;
            within(entries.places.len(), Place::MOST, "places")?;
        }
        findings.doubts.extend(reader.doubt());
        let misplaced =
            table.titles().iter().filter(|row| hex.position(row).is_some()).map(Row::start).collect_vec();
        findings.doubts.extend(table.table.left_out(&misplaced, "above the headings"));
        findings.doubts.extend(table.table.left_out(&unnumbered, "with no hex number"));
        findings.notes.extend(table.table.left_out(&remarks, "as titles, totals or remarks"));
        let has_text =
            |column: &&super::columns::Column| column.sample.iter().any(|it| fields::mark(it).is_none());
        for column in columns.with(ColumnRole::Secret).filter(has_text) {
            findings.notes.push(format!(
                "Text under `{:.40}` hides its row's places, but not a settlement.",
                column.heading
            ));
        }
        columns.report(findings);
        if let Hex::Label { style, .. } = hex {
            entries.labels = Some(style);
        }
        Ok(entries)
    }

    /// Whether `other` gives most of the hexes that both have a different terrain.
    fn is_contradicted_by(&self, other: &Self, blank: TerrainId) -> bool {
        let given = |entries: &Self| {
            entries
                .hexes
                .iter()
                .map(|&(at, terrain, _)| (at, terrain))
                .filter(|it| it.1 != blank)
                .collect_vec()
        };
        let own: FxHashMap<_, _> = given(self).into_iter().rev().collect();
        let theirs = if own.is_empty() { Vec::new() } else { given(other) };
        let agreements =
            theirs.iter().filter_map(|(at, terrain)| Some(own.get(at)? == terrain)).collect_vec();
        agreements.iter().filter(|agrees| !**agrees).count() * 2 > agreements.len().max(theirs.len() / 2)
    }

    /// Gives each hex its first terrain, and names those that have others too.
    fn paint(&self, parts: &mut Parts, grid: &Grid, blank: TerrainId) -> Option<String> {
        let mut disputed = Vec::new();
        // Open rows go first, so that a secret one hides only the ground that none of them gives.
        for is_secret in [false, true] {
            for &((column, row), terrain, _) in self.hexes.iter().filter(|hex| hex.2 == is_secret) {
                let cell = grid.cell(column, row).unwrap_or_default();
                let ground = &mut parts.ground[cell.index()];
                if [TerrainId::HOLE, blank].contains(ground) {
                    *ground = terrain;
                    parts.secret_cells.extend(is_secret.then_some(cell));
                } else if terrain != blank
                    && parts.palette[terrain.index()].words != parts.palette[ground.index()].words
                {
                    disputed.push(cell);
                }
            }
        }
        let labels = disputed.into_iter().unique().map(|cell| parts.layout.label(cell)).collect_vec();
        (!labels.is_empty()).then(|| {
            format!("The key gives more than one terrain for {}; the first is used.", listed(labels))
        })
    }
}

pub(super) fn places(columns: &Columns, row: &Row, terrain: &str) -> Vec<Place> {
    use ColumnRole::{Population, Port, SecretPlace, Settlement};
    let mut places = Vec::new();
    let mut kind = columns.values(row, ColumnRole::PlaceKind).find_map(vocabulary::place_kind);
    for column in [Settlement, ColumnRole::Place, SecretPlace].into_iter().flat_map(|role| columns.with(role))
    {
        let field = row.get(column.index);
        let of_heading = || {
            let is_general = column.heading.to_lowercase().contains("settlement");
            let kind = vocabulary::place_kind(&column.heading).filter(|_| !is_general);
            kind.or((column.role == Settlement).then_some(PlaceKind::Village))
        };
        match flag(field) {
            // A tick under `Town` says what the row's named place is.
            Some(true) => kind = kind.or_else(of_heading),
            None if !is_blank(field) && !hex_ways::is_only_ways(field) => {
                let (name, marked) = fields::name(field);
                let kind = of_heading()
                    .or_else(|| vocabulary::place_kind(terrain))
                    .or_else(|| vocabulary::place_kind(&name));
                let secret = marked || column.role == SecretPlace;
                places.push(Place { kind: kind.unwrap_or_default(), secret, ..Place::new(name, CellId(0)) });
            }
            _ => {}
        }
    }
    let port = columns.values(row, Port).any(|value| flag(value) != Some(false));
    if places.is_empty() && (port || kind.is_some()) {
        places.push(Place::new("", CellId(0)));
    }
    if let Some(chief) = places.first_mut() {
        let digits = |value: &str| value.replace([',', '.', ' ', '~'], "").parse().ok();
        chief.kind = kind.unwrap_or(chief.kind);
        chief.population = columns.values(row, Population).find_map(digits);
    }
    for place in &mut places {
        place.secret |= columns.is_secret(row).unwrap_or(!place.kind.is_settlement());
        place.port = port;
    }
    places
}

/// One place for each name in a hex. It is secret if any row says so, or if only secret tables have it.
fn distinct(places: Vec<(Position, Place, bool)>, grid: &Grid) -> Vec<Place> {
    let mut distinct = IndexMap::<_, (Place, bool), FxBuildHasher>::default();
    for ((column, row), place, is_apart) in places {
        let Place { secret, port, toll, inn, .. } = place;
        let cell = grid.cell(column, row).unwrap_or_default();
        let (first, only_apart) =
            distinct.entry((cell, place.name.clone())).or_insert((Place { cell, ..place }, true));
        first.secret |= secret;
        first.port |= port;
        (first.toll, first.inn) = (first.toll.or(toll), first.inn.or(inn));
        *only_apart &= is_apart;
    }
    distinct
        .into_values()
        .map(|(place, only_apart)| Place { secret: place.secret || only_apart, ..place })
        .collect()
}

/// Names the hexes that have no row, where the key has some on both sides of them.
fn gaps(grid: &Grid, ground: &[TerrainId]) -> Option<String> {
    let (width, height) = (grid.columns as usize, grid.rows as usize);
    let columns = (0..width).map(|column| (column..ground.len()).step_by(width));
    let rows = (0..height).map(|row| (row * width..(row + 1) * width).step_by(1));
    let inner = columns.chain(rows).flat_map(|line| {
        let given = line.clone().filter(|&cell| ground[cell] != TerrainId::HOLE);
        let (first, last) = given.minmax().into_option().unwrap_or_default();
        line.filter(move |&cell| first < cell && cell < last && ground[cell] == TerrainId::HOLE)
    });
    let gaps = inner.sorted_unstable().dedup().collect_vec();
    let label = |(index, &cell): (usize, &usize)| {
        let (column, row) = grid.position(CellId(cell as u32));
        if index < 7 { grid.labels.write(column, row) } else { String::new() }
    };
    let labels = listed(gaps.iter().enumerate().map(label));
    (!gaps.is_empty())
        .then(|| format!("The key has no row{} for {labels}, so nothing crosses there.", plural(gaps.len())))
}

/// Some maps leave out I and O, or go on AA, BB, CC. Read as a spreadsheet counts, they have a gap.
fn skipped_letters(grid: &Grid, ground: &[TerrainId]) -> Option<String> {
    let width = grid.labels.lettered.then_some(grid.columns as usize)?;
    let is_empty = |&column: &usize| ground[column..].iter().step_by(width).all(|&at| at == TerrainId::HOLE);
    let label = grid.labels.write(grid.first_column + (0..width).find(is_empty)? as i32, 0);
    let letters = label.trim_end_matches(|c: char| !c.is_alphabetic());
    Some(format!(
        "The key has no column {letters}, so nothing crosses there. Columns run A to Z, then AA, AB and so on."
    ))
}
