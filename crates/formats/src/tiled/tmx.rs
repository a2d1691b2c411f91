//! Tiled's XML, read into the shape of its JSON.

use roxmltree::Node;
use wayfare::Problem;

use super::model::{
    Chunk, Corner, Data, Layer, Map, Named, Object, Property, Tile, Tileset, WangSet, WangTile,
};
use crate::bytes::damaged;
use crate::xml::Element;

pub(super) fn map(root: Node) -> Result<Map, Problem> {
    Ok(Map {
        orientation: root.word("orientation").into(),
        tilewidth: root.number("tilewidth").unwrap_or(0),
        tileheight: root.number("tileheight").unwrap_or(0),
        hexsidelength: root.number("hexsidelength").unwrap_or(0),
        staggeraxis: root.word("staggeraxis").into(),
        staggerindex: root.word("staggerindex").into(),
        properties: properties(root),
        tilesets: root.all("tileset").map(tileset).collect(),
        layers: layers(root)?,
    })
}

pub(super) fn tileset(node: Node) -> Tileset {
    let named = |node: Node| Named { name: node.word("name").into() };
    let wang_tile = |node: Node| WangTile {
        tileid: node.number("tileid").unwrap_or(0),
        wangid: indices(node.word("wangid")),
    };
    let wang_set = |node: Node| WangSet {
        colors: node.all("wangcolor").map(named).collect(),
        wangtiles: node.all("wangtile").map(wang_tile).collect(),
    };
    let tile = |node: Node| Tile {
        id: node.number("id").unwrap_or(0),
        class: class(node),
        image: node.first("image").map(|image| image.word("source").into()).unwrap_or_default(),
        terrain: indices(node.word("terrain")),
        properties: properties(node),
    };
    Tileset {
        firstgid: node.number("firstgid").unwrap_or(1),
        source: node.attribute("source").map(Into::into),
        name: node.word("name").into(),
        objectalignment: node.word("objectalignment").into(),
        tiles: node.all("tile").map(tile).collect(),
        wangsets: node.all("wangsets").flat_map(|sets| sets.all("wangset")).map(wang_set).collect(),
        terrains: node.all("terraintypes").flat_map(|types| types.all("terrain")).map(named).collect(),
    }
}

fn layers(parent: Node) -> Result<Vec<Layer>, Problem> {
    let is_layer = |node: &Node| matches!(node.tag_name().name(), "layer" | "objectgroup" | "group");
    parent.children().filter(is_layer).map(layer).collect()
}

fn layer(node: Node) -> Result<Layer, Problem> {
    let mut layer = Layer {
        name: node.word("name").into(),
        visible: visible(node),
        offsetx: node.number("offsetx").unwrap_or(0.0),
        offsety: node.number("offsety").unwrap_or(0.0),
        width: node.number("width").unwrap_or(0),
        height: node.number("height").unwrap_or(0),
        objects: node.all("object").map(object).collect(),
        layers: layers(node)?,
        properties: properties(node),
        ..Layer::default()
    };
    if let Some(holder) = node.first("data") {
        let encoding = holder.word("encoding");
        layer.compression = holder.word("compression").into();
        for chunk in holder.all("chunk") {
            let [x, y] = ["x", "y"].map(|name| chunk.number(name).unwrap_or(0));
            let [width, height] = ["width", "height"].map(|name| chunk.number(name).unwrap_or(0));
            layer.chunks.push(Chunk { x, y, width, height, data: data(chunk, encoding)? });
        }
        let unpainted = !holder.children().any(|child| child.is_element()) && text(holder).is_empty();
        if layer.chunks.is_empty() && !unpainted {
            layer.data = Some(data(holder, encoding)?);
        }
    }
    Ok(layer)
}

fn data(node: Node, encoding: &str) -> Result<Data, Problem> {
    Ok(match encoding {
        "base64" => Data::Base64(text(node).into()),
        "csv" => {
            let numbers: Result<_, _> = text(node).split(',').map(|number| number.trim().parse()).collect();
            Data::Plain(numbers.map_err(|error| damaged("a tile layer", error))?)
        }
        _ => Data::Plain(node.all("tile").map(|tile| tile.number("gid").unwrap_or(0)).collect()),
    })
}

pub(super) fn object(node: Node) -> Object {
    let corners = |tag| {
        let points = node.first(tag).map_or("", |shape| shape.word("points"));
        svgtypes::PointsParser::from(points).map(|(x, y)| Corner { x, y }).collect()
    };
    let [x, y, width, height, rotation] =
        ["x", "y", "width", "height", "rotation"].map(|name| node.number(name).unwrap_or(0.0));
    Object {
        template: node.word("template").into(),
        name: node.word("name").into(),
        class: class(node),
        visible: visible(node),
        gid: node.number("gid"),
        x,
        y,
        width,
        height,
        rotation,
        polyline: corners("polyline"),
        polygon: corners("polygon"),
        properties: properties(node),
    }
}

fn properties(owner: Node) -> Vec<Property> {
    let property = |node: Node| {
        let plain = node.attribute("value").unwrap_or_else(|| text(node));
        let value = match node.word("type") {
            "class" => properties(node)
                .into_iter()
                .find_map(|member| member.value.filter(|it| it.parse::<f64>().is_err())),
            "" | "string" | "int" | "float" => (!plain.is_empty()).then(|| plain.into()),
            "bool" => (plain == "true").then(|| plain.into()),
            _ => None,
        };
        Property { name: node.word("name").into(), value }
    };
    owner.all("properties").flat_map(|list| list.all("property")).map(property).collect()
}

fn class(node: Node) -> String {
    node.attribute("type").unwrap_or(node.word("class")).into()
}

fn visible(node: Node) -> Option<bool> {
    node.attribute("visible").map(|visible| visible != "0")
}

fn text<'a>(node: Node<'a, '_>) -> &'a str {
    node.text().unwrap_or_default().trim()
}

fn indices(list: &str) -> Vec<i64> {
    list.split(',').filter_map(|index| index.trim().parse().ok()).collect()
}
