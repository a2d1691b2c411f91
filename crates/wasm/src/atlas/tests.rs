use serde_json::{Value, json};
use wayfare::map::Map;

use crate::Engine;

const ROADS: &str = "From,To,Distance,Lurks\nAshby,Brill,30,no\nAshby,Cove,3,yes";

fn open(sheet: &str, draft: &Value, is_new: bool) -> Result<(Engine, Value), String> {
    let mut engine = Engine::new();
    engine.add_file("sheet.csv".into(), sheet.into());
    let opening = json!({ "origin": { "kind": "files", "pictures": [] }, "draft": draft, "is_new": is_new });
    let summary = engine.call("open_map", &opening.to_string())?;
    Ok((engine, serde_json::from_str(&summary).unwrap()))
}

fn edit(engine: &mut Engine, edit: &Value) -> Result<Value, String> {
    Ok(serde_json::from_str::<Value>(&engine.call("edit_map", &edit.to_string())?).unwrap()["draft"].take())
}

fn correct(engine: &mut Engine, name: &str, role: &str) -> Result<Value, String> {
    edit(engine, &json!({ "kind": "column", "name": name, "role": role }))
}

fn map(engine: &Engine) -> &Map {
    &engine.open().unwrap().map
}

#[test]
fn a_corrected_column_is_kept_in_the_draft_through_later_edits() {
    let (mut engine, summary) = open(ROADS, &Value::Null, true).unwrap();
    assert_eq!(summary["doubts"].as_array().unwrap().len(), 2);
    correct(&mut engine, "Distance", "leagues").unwrap();
    let draft = edit(&mut engine, &json!({ "kind": "rename", "name": "Vale" })).unwrap();

    let (mut engine, summary) = open(ROADS, &draft, false).unwrap();
    assert_eq!(summary["columns"][2]["role"], "leagues");
    correct(&mut engine, "Lurks", "secret").unwrap();
    let map = map(&engine);
    assert_eq!((map.name.as_str(), map.lines[1].length.unwrap().miles()), ("Vale", 9.0));
    assert!(map.lines[1].secret && map.doubts.is_empty());
    assert!(!engine.call("map_file", "null").unwrap().contains("[columns]"));
}

#[test]
fn correcting_a_list_keeps_the_edits_made_to_it() {
    let (mut engine, _) = open(ROADS, &Value::Null, true).unwrap();
    let cove = json!({ "name": "Cove", "at": "Cove", "kind": "town", "port": true });
    edit(&mut engine, &json!({ "kind": "change-place", "index": 2, "place": cove })).unwrap();
    edit(&mut engine, &json!({ "kind": "change-line", "index": 0, "line": null })).unwrap();
    let tor = json!({ "kind": "add-place", "at": { "x": 50, "y": 50 }, "place": { "name": "Tor" } });
    edit(&mut engine, &tor).unwrap();
    correct(&mut engine, "Lurks", "secret").unwrap();

    let places = map(&engine).places.iter().map(|place| (place.name.as_str(), place.port, place.secret));
    let expected =
        [("Ashby", false, false), ("Brill", false, false), ("Cove", true, true), ("Tor", false, false)];
    assert_eq!((places.collect::<Vec<_>>(), map(&engine).lines.len()), (expected.into(), 1));
}

#[test]
fn correcting_a_key_keeps_its_scale_and_meanings_and_never_loses_an_edit() {
    let key = "Hex,Terrain,Sights,Old\n0101,quagmire,Ashby,0505\n0102,moor,,0506";
    let (mut engine, _) = open(key, &Value::Null, true).unwrap();
    edit(&mut engine, &json!({ "kind": "cell-width", "distance": "3 mi" })).unwrap();
    edit(&mut engine, &json!({ "kind": "meaning", "name": "quagmire", "word": "swamp" })).unwrap();
    let at = map(&engine).layout.centre(map(&engine).find("0102").unwrap());
    edit(&mut engine, &json!({ "kind": "add-place", "at": at, "place": { "name": "Tor" } })).unwrap();
    correct(&mut engine, "Sights", "settlement").unwrap();
    assert!(correct(&mut engine, "Old", "hex").unwrap_err().contains("would lose some of your edits"));

    let map = map(&engine);
    assert_eq!(map.terrain(map.find("Ashby").unwrap()).unwrap().words, ["swamp"]);
    assert_eq!((map.cell_width().miles(), map.label(map.find("Tor").unwrap())), (3.0, "0102".into()));
}

#[test]
fn a_sheet_that_is_now_refused_still_opens_from_the_store() {
    let list = "From,To,Distance (versts)\nAshby,Brill,3";
    assert!(open(list, &Value::Null, true).err().unwrap().contains("in versts"));
    let (mut engine, summary) = open(list, &Value::Null, false).unwrap();
    assert!(summary["doubts"][0].as_str().unwrap().contains("in versts"));
    assert_eq!(map(&engine).places.len(), 2);
    correct(&mut engine, "Distance (versts)", "leagues").unwrap();
    assert!(map(&engine).doubts.is_empty());
}
