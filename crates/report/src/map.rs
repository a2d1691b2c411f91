//! What a map holds, and what in it was not understood.

use itertools::Itertools;
use wayfare::Hint;
use wayfare::map::{LineKind, RegionKind};
use wayfare_formats::{ColumnReading, ColumnRole, MapInfo, Reading, RegionInfo, Shape, kind_name};

use crate::prose::{counted, listed};
use crate::{Column, Page, Style};

/// How many of the file's terrain names are shown, unless all are asked for.
const MOST_READINGS: usize = 20;

/// What a map holds, and the overlay that would settle what was not understood.
pub fn map_info(info: &MapInfo, style: Style) -> Page {
    let mut page = Page::leading(format!("{}: {}.", info.name, extent(info, style)));
    page.paragraph(format!("Format: {}.{}", info.format, labels(info)));
    page.list(places(info).into_iter().chain(regions(info)).chain(lines(info)));
    let column = |column: &ColumnReading| vec![column.name.clone(), column.role.label().to_owned()];
    page.table(["Column", "Read as"].map(Column::text), info.columns.iter().map(column));
    terrain(&mut page, info, style);
    if style.explain {
        let flag = |is_set, word: &str| if is_set { word.to_owned() } else { String::new() };
        let row = |place: &wayfare_formats::PlaceInfo| {
            vec![
                place.name.clone(),
                place.cell.clone(),
                flag(place.port, "port"),
                flag(place.secret, "secret"),
            ]
        };
        page.table(["Place", "Cell", "", ""].map(Column::text), info.places.iter().map(row));
        let row = |region: &RegionInfo| {
            let toll = region.toll.map(|toll| format!("toll {toll}"));
            let climate = region.climate.iter().map(|climate| format!("{climate} climate"));
            let marks = region
                .danger
                .map(|it| it.to_string())
                .into_iter()
                .chain(region.secret.then(|| "secret".into()));
            vec![
                region.name.clone(),
                kind_name(region.kind),
                toll.into_iter().chain(climate).chain(marks).join(", "),
            ]
        };
        page.table(["Region", "Kind", ""].map(Column::text), info.regions.iter().map(row));
    }
    doubts(&mut page, info);
    page
}

fn extent(info: &MapInfo, style: Style) -> String {
    let cells = match (info.shape, info.cells) {
        (Shape::FlatHexes | Shape::PointyHexes, 1) => "1 hex".into(),
        (Shape::FlatHexes | Shape::PointyHexes, count) => format!("{count} hexes"),
        (Shape::Squares, count) => counted(count as f64, "square"),
        (Shape::Irregular, count) => counted(count as f64, "cell"),
        (Shape::Network, count) => format!("a network of {}", counted(count as f64, "point")),
    };
    let hedge = match info.shape {
        _ if info.scale_assumed => "assumed to be ",
        Shape::Irregular => "about ",
        _ => "",
    };
    info.cell_width.map_or(cells.clone(), |width| format!("{cells}, {hedge}{} across", style.distance(width)))
}

fn labels(info: &MapInfo) -> String {
    match info.labels.as_slice() {
        [first, last] if info.shape != Shape::Network => format!(" Labels run from {first} to {last}."),
        _ => String::new(),
    }
}

fn places(info: &MapInfo) -> Vec<String> {
    let (secret, open): (Vec<_>, Vec<_>) = info.places.iter().partition(|place| place.secret);
    let chief = open.into_iter().sorted_by_key(|place| place.kind).collect_vec();
    let ports = chief.iter().copied().filter(|place| place.port).collect_vec();
    let named = [("place", &chief), ("port", &ports)].into_iter().filter(|(_, places)| !places.is_empty());
    let named = named.map(|(noun, places)| {
        format!("{}: {}", counted(places.len() as f64, noun), listed(places.iter().map(|place| &place.name)))
    });
    named.chain((!secret.is_empty()).then(|| counted(secret.len() as f64, "secret place"))).collect()
}

fn regions(info: &MapInfo) -> Vec<String> {
    let (secret, open): (Vec<_>, Vec<_>) = info.regions.iter().partition(|region| region.secret);
    let of_kind = [RegionKind::Land, RegionKind::Province, RegionKind::Zone].into_iter().filter_map(|kind| {
        let names = open.iter().filter(|region| region.kind == kind).map(|region| &region.name).collect_vec();
        (!names.is_empty())
            .then(|| format!("{}: {}", counted(names.len() as f64, &kind_name(kind)), listed(names)))
    });
    of_kind.chain((!secret.is_empty()).then(|| counted(secret.len() as f64, "secret region"))).collect()
}

fn lines(info: &MapInfo) -> Option<String> {
    let each = info.lines.iter().map(|(&kind, &count)| match kind {
        LineKind::Ferry if count > 1 => format!("{count} ferries"),
        LineKind::Trackless => counted(count as f64, "trackless way"),
        LineKind::Other => counted(count as f64, "other line"),
        kind => counted(count as f64, &kind_name(kind).replace('-', " ")),
    });
    let closures = (info.closures > 0).then(|| counted(info.closures as f64, "closure"));
    Some(each.chain(closures).join(", ")).filter(|text| !text.is_empty())
}

fn terrain(page: &mut Page, info: &MapInfo, style: Style) {
    let shown = if style.explain { info.readings.len() } else { MOST_READINGS };
    let row = |Reading { name, words, count }: &Reading| {
        let reading = if words.is_empty() { "not understood".into() } else { words.join(" ") };
        vec![name.clone(), if reading == *name { String::new() } else { reading }, count.to_string()]
    };
    let unit = if info.shape == Shape::Network { "Lines" } else { "Cells" };
    let columns = [Column::text("Terrain"), Column::text("Read as"), Column::figures(unit)];
    page.table(columns, info.readings.iter().take(shown).map(row));
    if info.readings.len() > shown {
        let more = counted((info.readings.len() - shown) as f64, "rarer name");
        page.paragraph(format!("And {more}."));
        page.notes([Hint::Explain]);
    }
}

fn doubts(page: &mut Page, info: &MapInfo) {
    let unknown = (!info.unknown.is_empty())
        .then(|| format!("Unknown terrain counts as hills: {}.", listed(&info.unknown)));
    let scale = info.scale_assumed.then(|| "The map gives no scale.".to_owned());
    let idle = (!info.without_effect.is_empty()).then(|| {
        format!("Drawn, but with no effect until an overlay gives one: {}.", listed(&info.without_effect))
    });
    let doubts = unknown.into_iter().chain(scale).chain(idle).chain(info.notes.iter().cloned()).collect_vec();
    if !doubts.is_empty() {
        page.heading("To check");
        page.list(doubts);
    }
    if let Some(overlay) = &info.overlay {
        page.paragraph(if info.editable {
            "Correct these lines and add them to the map's file, with any scale at the top:"
        } else {
            "Correct these lines, save them beside the map as overlay.toml, and open that as the map:"
        });
        page.verbatim(overlay.trim_end());
        if let Some(unread) = info.columns.iter().find(|column| column.role == ColumnRole::Unread) {
            page.paragraph(format!("A column can be: {}.", unread.choices.iter().map(kind_name).join(", ")));
        }
    }
}
