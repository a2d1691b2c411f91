use serde_json::{Value, json};
use wayfare::map::{Layout, Map, Point, Tiling};

use crate::Engine;

/// Only the first bytes of a picture are ever looked at.
const PICTURE: &[u8] = b"\x89PNG\r\n\x1a\n";

fn call(engine: &mut Engine, name: &str, question: &Value) -> Value {
    serde_json::from_str(&engine.call(name, &question.to_string()).unwrap()).unwrap()
}

fn picture_origin() -> Value {
    json!({ "kind": "picture", "name": "Scan", "width": 1000, "height": 800 })
}

fn picture(draft: &Value) -> Engine {
    let mut engine = Engine::new();
    engine.add_file("scan.png".into(), PICTURE.into());
    call(&mut engine, "open_map", &json!({ "origin": picture_origin(), "draft": draft }));
    engine
}

fn edit(engine: &mut Engine, edit: &Value) -> Value {
    call(engine, "edit_map", edit)["draft"].take()
}

fn add_place(engine: &mut Engine, name: &str, at: Point) -> Value {
    edit(engine, &json!({ "kind": "add-place", "at": at, "place": { "name": name } }))
}

fn map(engine: &Engine) -> &Map {
    &engine.open().unwrap().map
}

#[test]
fn a_draft_opens_the_map_as_it_was_left_without_holding_its_picture() {
    let mut engine = picture(&Value::Null);
    add_place(&mut engine, "Ashby", Point::new(100.0, 100.0));
    let taps = [(104, 98), (500, 400)].map(|(x, y)| json!({ "at": { "x": x, "y": y }, "reach": 10 }));
    let draft = edit(&mut engine, &json!({ "kind": "add-line", "taps": taps, "line": { "kind": "road" } }));

    assert!(!draft.as_str().unwrap().contains("data"));
    assert_eq!(map(&picture(&draft)).parts(), map(&engine).parts());
    assert_eq!(map(&engine).lines[0].cells[0], map(&engine).find("Ashby").unwrap());
}

#[test]
fn hexes_match_the_pictures_own_in_every_direction_and_leave_places_where_they_were() {
    let (anchor, width, steps) = (Point::new(480.0, 410.0), 40.0, 7);
    for twelfths in 0..12 {
        let (down, across) = (f64::from(twelfths) * std::f64::consts::FRAC_PI_6).sin_cos();
        let far = Point::new(anchor.x + across * width * 7.0, anchor.y + down * width * 7.0);
        let mut engine = picture(&Value::Null);
        let corners = [
            Point::new(0.0, 0.0),
            Point::new(1000.0, 0.0),
            Point::new(0.0, 800.0),
            Point::new(1000.0, 800.0),
        ];
        for at in [anchor, far].into_iter().chain(corners) {
            add_place(&mut engine, "Somewhere", at);
        }
        let by = json!({ "kind": "centres", "between": [anchor, far], "steps": steps });
        edit(&mut engine, &json!({ "kind": "lay-hexes", "by": by, "width": "6 mi", "terrain": "moor" }));

        let map = map(&engine);
        let tiling = if twelfths % 2 == 0 { Tiling::PointyHexes } else { Tiling::FlatHexes };
        assert!(matches!(&map.layout, Layout::Grid(grid) if grid.tiling == tiling));
        let [from, to] = [0, 1].map(|place| map.layout.centre(map.places[place].cell));
        assert!((from.distance(to) - 7.0).abs() < 1e-3, "{twelfths}");
        assert!(map.point_of(&map.places[1]).distance(to) < 1e-3, "{twelfths}");
        let frame = map.picture.as_ref().unwrap().frame;
        assert!(map.point_of(&map.places[5]).distance(frame.max) < 1e-3, "{twelfths}");
        assert!(map.cells().all(|cell| frame.grown(0.6).contains(map.layout.centre(cell))));
    }
}

#[test]
fn hexes_with_no_size_or_past_the_limit_are_refused_and_change_nothing() {
    let mut engine = picture(&Value::Null);
    for (x, steps) in [(0.0, 3), (100.0, 0), (0.001, 5000)] {
        let by =
            json!({ "kind": "centres", "between": [Point::default(), Point::new(x, 0.0)], "steps": steps });
        let edit = json!({ "kind": "lay-hexes", "by": by, "width": "6 mi", "terrain": "moor" });
        assert!(engine.call("edit_map", &edit.to_string()).is_err(), "{x} {steps}");
        assert!(matches!(map(&engine).layout, Layout::Network(_)));
    }
}

#[test]
fn a_quick_stroke_paints_every_cell_between_its_points_and_nothing_else_changes() {
    let mut engine = Engine::new();
    call(&mut engine, "open_map", &json!({ "origin": { "kind": "demo" } }));
    let before = map(&engine).clone();
    let points = ["1502", "1520"].map(|label| before.layout.centre(before.find(label).unwrap()));
    edit(&mut engine, &json!({ "kind": "paint", "points": points, "spread": 0, "word": "jungle" }));

    let after = map(&engine);
    let changed = after.cells().filter(|&cell| after.terrain(cell) != before.terrain(cell));
    let column: Vec<_> = (2..=20).map(|row| format!("15{row:02}")).collect();
    assert_eq!(changed.map(|cell| after.label(cell)).collect::<Vec<_>>(), column);
    assert_eq!(
        (&after.lines, &after.places, &after.closures),
        (&before.lines, &before.places, &before.closures)
    );
}
