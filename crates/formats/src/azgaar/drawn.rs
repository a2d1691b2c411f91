//! The routes of saves before version 1.99, which exist only as curves in the map's drawing.

use kurbo::{BezPath, Point};
use wayfare::Problem;
use wayfare::map::{CellId, Lists};
use xmlparser::{ElementEnd, Token, Tokenizer};

use super::mesh::SHORE;
use super::world::{Cell, Route};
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
    let Some(start) = drawing.find(r#" id="routes""#).and_then(|id| drawing[..id].rfind('<')) else {
        return Ok(Vec::new());
    };
    let (mut paths, mut depth, mut group) = (Vec::new(), 0, "");
    for token in Tokenizer::from_fragment(drawing, start..drawing.len()) {
        match token.map_err(|error| damaged("its drawing", error))? {
            Token::ElementStart { .. } => depth += 1,
            Token::Attribute { local, value, .. } if depth == 2 && local == "id" => group = value.as_str(),
            Token::Attribute { local, value, .. } if local == "d" => paths.push((group, value.as_str())),
            Token::ElementEnd { end: ElementEnd::Close(..) | ElementEnd::Empty, .. } if depth <= 1 => break,
            Token::ElementEnd { end: ElementEnd::Close(..) | ElementEnd::Empty, .. } => depth -= 1,
            _ => {}
        }
    }
    Ok(paths)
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
