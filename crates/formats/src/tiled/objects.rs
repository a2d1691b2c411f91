//! Tiled's objects: the named ones are places, and polylines are roads and rivers if they are so called.

use kurbo::{Affine, BezPath, Point, Vec2};
use rustc_hash::FxHashMap;
use wayfare::Problem;
use wayfare::map::{AreaLabel, Grid, Line, LineKind, Parts, Place, TerrainId, Tiling};

use super::model::{Corner, Map, Object, Tile, Tileset, property, secrecy};
use super::tiles::NUMBER;
use super::{Leaf, staggered};
use crate::canvas::{Budget, left_out};
use crate::curve::{self, Frame};
use crate::{sheet, vocabulary};

pub(super) fn add(parts: &mut Parts, grid: &Grid, map: &Map, leaves: &[Leaf]) -> Result<(), Problem> {
    let frame = frame(grid, map);
    let settled = |at| if map.is_staggered() { staggered::squared(grid, at) } else { at };
    let numbered = map
        .tilesets
        .iter()
        .flat_map(|set: &Tileset| set.tiles.iter().map(|tile| (set.firstgid.saturating_add(tile.id), tile)));
    let tiles: FxHashMap<u32, &Tile> = numbered.collect();
    let (mut budget, mut astray) = (Budget::default(), 0);
    for (leaf, object) in
        leaves.iter().flat_map(|leaf| leaf.layer.objects.iter().map(move |object| (leaf, object)))
    {
        let placement = Affine::rotate(object.rotation.to_radians()).then_translate(
            Vec2::new(object.x, object.y) + from_screen(Vec2::new(leaf.offset[0], leaf.offset[1]), map),
        );
        let locate = |x, y| {
            let at = placement * Point::new(x, y);
            frame.point(at.x, at.y)
        };
        // A tile gives the objects that show it its class and properties. A template's number is of its own tileset.
        let tile =
            object.gid.filter(|_| object.template.is_empty()).and_then(|gid| tiles.get(&(gid & NUMBER)));
        let is_marked = secrecy(&object.properties).or_else(|| secrecy(&tile?.properties)) == Some(true);
        let secret = leaf.hidden || object.visible == Some(false) || is_marked;
        let class = tile.map(|tile| &tile.class).filter(|_| object.class.is_empty()).unwrap_or(&object.class);
        let name = object.name.trim().to_owned();
        let callings = [class, &leaf.layer.name, &object.name];
        if !object.polyline.is_empty() {
            let kind = callings
                .iter()
                .find_map(|calling| vocabulary::line_kinds(calling).next())
                .unwrap_or_default();
            let name =
                if kind == LineKind::Other && name.is_empty() { leaf.layer.name.clone() } else { name };
            let mut path = BezPath::new();
            for at in object.polyline.iter().filter_map(|corner| locate(corner.x, corner.y)) {
                if path.elements().is_empty() {
                    path.move_to((at.x, at.y))
                } else {
                    path.line_to((at.x, at.y))
                }
            }
            let line = Line { name, secret, ..Line::new(kind, Vec::new()) };
            for mut line in curve::lay(grid, &line, &path, &mut budget)? {
                if map.is_staggered() {
                    staggered::straighten(&mut line, grid);
                }
                parts.lines.push(line);
            }
        } else if !name.is_empty() {
            let middle = middle(object, map);
            let at = locate(middle.x, middle.y).map(settled);
            let cell = at
                .and_then(|at| parts.layout.cell_at(at))
                .filter(|cell| parts.ground[cell.index()] != TerrainId::HOLE);
            let kind = callings.iter().find_map(|calling| vocabulary::place_kind(calling));
            match (at, cell) {
                (Some(at), _) if kind.is_none() && !object.polygon.is_empty() => {
                    parts.labels.push(AreaLabel { name, at, secret })
                }
                (_, Some(cell)) => {
                    let port = property(&object.properties, &["port"]).and_then(sheet::flag) == Some(true)
                        || vocabulary::is_port(class);
                    parts.places.push(Place {
                        kind: kind.unwrap_or_default(),
                        port,
                        secret,
                        ..Place::new(name, cell)
                    });
                }
                _ => astray += 1,
            }
        }
    }
    parts.notes.extend(left_out(astray, "named objects that stand on no tile"));
    Ok(())
}

fn frame(grid: &Grid, map: &Map) -> Frame {
    // Tiled lays out hexes in whole pixels.
    let even = |size: u32| f64::from(size & !1);
    let side = if map.is_staggered() { 0 } else { map.hexsidelength };
    let stride = |size: u32| ((even(size) + f64::from(side)) / 2.0).floor();
    let (width, height) = (map.tilewidth, map.tileheight);
    let (size, pitch) = match grid.tiling {
        Tiling::FlatHexes => ([even(width), even(height)], [stride(width), even(height)]),
        Tiling::PointyHexes => ([even(width), even(height)], [even(width), stride(height)]),
        Tiling::Squares if map.is_isometric() => ([height.into(); 2], [height.into(); 2]),
        Tiling::Squares => ([width.into(), height.into()], [width.into(), height.into()]),
    };
    Frame::new(grid, (0, 0), size.map(|side| side / 2.0), pitch)
}

/// The middle of an object, from its anchor.
fn middle(object: &Object, map: &Map) -> Vec2 {
    if !object.polygon.is_empty() {
        let corners = object.polygon.iter().map(|&Corner { x, y }| Vec2::new(x, y));
        return corners.sum::<Vec2>() / object.polygon.len() as f64;
    }
    let anchor = object.gid.map_or("topleft", |gid| {
        let set =
            map.tilesets.iter().filter(|set| set.firstgid <= gid & NUMBER).max_by_key(|set| set.firstgid);
        let stated = set
            .map(|set| set.objectalignment.as_str())
            .filter(|anchor| !matches!(*anchor, "" | "unspecified"));
        stated.unwrap_or(if map.is_isometric() { "bottom" } else { "bottomleft" })
    });
    let inward = |near, far| (f64::from(anchor.contains(near)) - f64::from(anchor.contains(far))) / 2.0;
    let (across, down) = (object.width * inward("left", "right"), inward("top", "bottom"));
    if object.gid.is_some() && map.is_isometric() {
        // A picture stands upright on the screen, and however tall it is, on the tile at its foot.
        let height = if down < 0.0 { object.height.min(map.tileheight.into()) } else { object.height };
        return from_screen(Vec2::new(across, height * down), map);
    }
    Vec2::new(across, object.height * down)
}

/// A shift on the screen, as a shift in objects' positions, which on an isometric map run along its slanted axes.
fn from_screen(shift: Vec2, map: &Map) -> Vec2 {
    let across = shift.x * f64::from(map.tileheight) / f64::from(map.tilewidth.max(1));
    if map.is_isometric() { Vec2::new(shift.y + across, shift.y - across) } else { shift }
}
