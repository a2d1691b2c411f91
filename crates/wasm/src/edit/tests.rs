use serde_json::{Value, json};
use wayfare::map::{Map, Point};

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
