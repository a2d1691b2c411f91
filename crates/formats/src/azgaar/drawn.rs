//! The routes and zones of older saves, which exist only in the map's drawing.

use kurbo::{BezPath, Point};
use wayfare::Problem;
use wayfare::map::{CellId, Lists};
use xmlparser::{ElementEnd, Token, Tokenizer};

use super::mesh::SHORE;
use super::world::{Cell, Flag, Route, Zone};
use crate::bytes::damaged;
use crate::canvas::Budget;
use crate::curve;

/// How far apart a curve is sampled, in widths of a cell: the generator's own figure.
const STRIDE: f64 = 0.75;

pub(super) fn routes(
    drawing: &str,
    cells: &[Cell],
    neighbours: &Lists<CellId>,
    spacing: f64,
) -> Result<Vec<Route>, Problem> {
    let (mut routes, mut budget, mut last) = (Vec::new(), Budget::default(), 0);
    for (group, data) in paths(drawing)?.into_iter().filter(|_| !cells.is_empty()) {
        let path = BezPath::from_svg(data).map_err(|error| damaged("a drawn route", error))?;
        for stroke in curve::strokes(&path, STRIDE * spacing)? {
            budget.charge(stroke.len())?;
            let locate = |point| {
                last = nearest(cells, neighbours, last, point);
                last
            };
            let course: Vec<u32> = stroke.into_iter().map(locate).collect();
            // A smoothed curve strays over the shore, which would break the way. Only its ends may lie across it.
            let ends = [course.first().copied(), course.last().copied()];
            let belongs = |&cell: &u32| {
                (cells[cell as usize].height < SHORE) == (group == "searoutes") || ends.contains(&Some(cell))
            };
            routes.push(Route {
                group: group.into(),
                name: None,
                cells: course.into_iter().filter(belongs).collect(),
            });
        }
    }
    Ok(routes)
}

/// Each path under `<g id="routes">`, with the id of the group that holds it.
fn paths(drawing: &str) -> Result<Vec<(&str, &str)>, Problem> {
    let (mut paths, mut group) = (Vec::new(), "");
    each_attribute(drawing, "routes", |depth, name, value| match (depth, name) {
        (2, "id") => group = value,
        (_, "d") => paths.push((group, value)),
        _ => {}
    })?;
    Ok(paths)
}

pub(super) fn zones(drawing: &str) -> Result<Vec<Zone>, Problem> {
    const ESCAPES: [(&str, &str); 5] =
        [("&quot;", "\""), ("&apos;", "'"), ("&lt;", "<"), ("&gt;", ">"), ("&amp;", "&")];
    let mut zones = Vec::<Zone>::new();
    each_attribute(drawing, "zones", |depth, name, value| match (depth, name, zones.last_mut()) {
        (2, "id", _) => zones.push(Zone::default()),
        (2, "data-description", Some(zone)) => {
            zone.name = ESCAPES.iter().fold(value.to_owned(), |text, (code, mark)| text.replace(code, mark));
        }
        (2, "data-type", Some(zone)) => zone.kind = value.into(),
        (2, "data-cells", Some(zone)) => {
            zone.cells = value.split(',').filter_map(|it| it.parse().ok()).collect()
        }
        (2, "style", Some(zone)) => zone.hidden = Flag(value.replace(' ', "").contains("display:none")),
        _ => {}
    })?;
    Ok(zones)
}

/// Visits each attribute in the group with this `id`, with how deep its element lies. The group itself is at 1.
fn each_attribute<'a>(
    drawing: &'a str,
    id: &str,
    mut visit: impl FnMut(usize, &str, &'a str),
) -> Result<(), Problem> {
    let Some(start) = drawing.find(&format!(r#" id="{id}""#)).and_then(|id| drawing[..id].rfind('<')) else {
        return Ok(());
    };
    let mut depth = 0;
    for token in Tokenizer::from_fragment(drawing, start..drawing.len()) {
        match token.map_err(|error| damaged("its drawing", error))? {
            Token::ElementStart { .. } => depth += 1,
            Token::Attribute { local, value, .. } => visit(depth, local.as_str(), value.as_str()),
            Token::ElementEnd { end: ElementEnd::Close(..) | ElementEnd::Empty, .. } if depth <= 1 => break,
            Token::ElementEnd { end: ElementEnd::Close(..) | ElementEnd::Empty, .. } => depth -= 1,
            _ => {}
        }
    }
    Ok(())
}

/// The cell that holds `point`. Among Voronoi cells, stepping to any nearer neighbour always gets there.
fn nearest(cells: &[Cell], neighbours: &Lists<CellId>, start: u32, point: Point) -> u32 {
    let distance = |cell: u32| {
        let [x, y] = cells[cell as usize].at;
        point.distance_squared(Point::new(x, y))
    };
    let nearer = |&cell: &u32| {
        let around = neighbours.get(cell as usize).iter().map(|next| next.0);
        around
            .min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
            .filter(|&next| distance(next) < distance(cell))
    };
    std::iter::successors(Some(start), nearer).last().unwrap_or(start)
}
