use serde_json::{Value, json};
use wayfare::Source;
use wayfare::ask::{Context, Course, RouteQuestion, Setup};
use wayfare::calendar::Season;
use wayfare::journey::Orders;
use wayfare::map::{Layout, LineKind, Tiling};
use wayfare::party::Party;
use wayfare::rules::Rules;
use wayfare_formats::native::PictureEntry;

use super::*;

/// A map under edit, which is written out and read back at each step.
struct Open {
    map: Map,
    file: MapFile,
}

impl Open {
    fn read(text: &str) -> Self {
        let file = MapFile::parse(&Source::new("map.toml", text)).unwrap();
        let map = file.build().unwrap();
        Self { file: if map.is_bare() { file } else { MapFile::from(&map) }, map }
    }

    fn demo() -> Self {
        Self::read(wayfare_formats::DEMO)
    }

    fn picture() -> Self {
        let mut picture = PictureEntry { bottom_right: [1000.0, 800.0], ..Default::default() };
        // Only the first bytes of a picture are ever looked at.
        picture.embed(b"\x89PNG\r\n\x1a\n");
        Self::read(&MapFile { picture: Some(picture), ..MapFile::default() }.to_toml())
    }

    fn editor(&self) -> MapEditor<'_> {
        MapEditor { map: &self.map, file: &self.file }
    }

    fn edit(&mut self, edit: Value) {
        *self = Self::read(&self.editor().apply(serde_json::from_value(edit).unwrap()).unwrap().to_toml());
    }

    fn close(&mut self, what: Value, closed: Option<&Closed>) {
        self.edit(json!({ "kind": "close", "what": what, "closed": closed }));
    }

    fn centre(&self, name: &str) -> Point {
        self.map.layout.centre(self.map.find(name).unwrap())
    }

    fn select(&self, at: Point) -> Vec<Selection> {
        self.editor().select(Tap { at, reach: 0.3 })
    }

    /// The index of the first line under a point.
    fn line_at(&self, at: Point) -> usize {
        let index =
            |selection| if let Selection::Line { index, .. } = selection { Some(index) } else { None };
        self.select(at).into_iter().find_map(index).unwrap()
    }

    fn route(&self, party: &str, from: &str, to: &str) -> Result<Course> {
        let setup = Setup { party: Party::list(party), ..Setup::new(Rules::game("realms").unwrap()) };
        let question = RouteQuestion { from: from.into(), to: to.into(), ..RouteQuestion::default() };
        Ok(Context::new(setup).with_map(self.map.clone()).route(&Orders::default(), &question)?.best)
    }
}

/// One road from A through B and C to D, with bends, and a longer trail from B to C.
const TRACED: &str = r#"scale = "1 mi"
place = [{ name = "A", at = [0, 0] }, { name = "B", at = [10, 0] }, { name = "C", at = [20, 0] }, { name = "D", at = [30, 0] }]
line = [
  { kind = "road", through = [[0, 0], [12, 0], [15, 1], [18, 0], "D"] },
  { kind = "trail", through = ["B", [15, 9], "C"] },
]
"#;

#[test]
fn hexes_match_the_pictures_own_in_every_direction_and_leave_places_where_they_were() {
    let (anchor, width, steps) = (Point::new(480.0, 410.0), 40.0, 7);
    for twelfths in 0..12 {
        let (down, across) = (f64::from(twelfths) * std::f64::consts::FRAC_PI_6).sin_cos();
        let far = Point::new(anchor.x + across * width * 7.0, anchor.y + down * width * 7.0);
        let mut open = Open::picture();
        let corners = [
            Point::new(0.0, 0.0),
            Point::new(1000.0, 0.0),
            Point::new(0.0, 800.0),
            Point::new(1000.0, 800.0),
        ];
        for at in [anchor, far].into_iter().chain(corners) {
            open.edit(json!({ "kind": "add-place", "at": at, "place": { "name": "Somewhere" } }));
        }
        let by = json!({ "kind": "centres", "between": [anchor, far], "steps": steps });
        open.edit(json!({ "kind": "lay-hexes", "by": by, "width": "6 mi", "terrain": "moor" }));

        let map = &open.map;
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
fn hexes_with_no_size_or_past_the_limit_are_refused() {
    let open = Open::picture();
    for (x, steps) in [(0.0, 3), (100.0, 0), (0.001, 5000)] {
        let by =
            json!({ "kind": "centres", "between": [Point::default(), Point::new(x, 0.0)], "steps": steps });
        let edit = json!({ "kind": "lay-hexes", "by": by, "width": "6 mi", "terrain": "moor" });
        assert!(open.editor().apply(serde_json::from_value(edit).unwrap()).is_err(), "{x} {steps}");
    }
}

#[test]
fn a_quick_stroke_paints_every_cell_between_its_points_and_nothing_else_changes() {
    let mut open = Open::demo();
    let before = open.map.clone();
    let points = ["1502", "1520"].map(|label| before.layout.centre(before.find(label).unwrap()));
    open.edit(json!({ "kind": "paint", "points": points, "spread": 0, "word": "jungle" }));

    let after = &open.map;
    let changed = after.cells().filter(|&cell| after.terrain(cell) != before.terrain(cell));
    let column: Vec<_> = (2..=20).map(|row| format!("15{row:02}")).collect();
    assert_eq!(changed.map(|cell| after.label(cell)).collect::<Vec<_>>(), column);
    assert_eq!(
        (&after.lines, &after.places, &after.closures),
        (&before.lines, &before.places, &before.closures)
    );
}

#[test]
fn the_demos_bridge_and_ferry_are_selected_before_their_roads_and_can_be_closed() {
    for (at, kind, from, to) in
        [("2114", LineKind::Bridge, "Tollbridge", "2216"), ("Eel Ferry", LineKind::Ferry, "1414", "1416")]
    {
        let mut open = Open::demo();
        let index = open.line_at(open.centre(at));
        assert_eq!(open.file.line[index].kind, kind);
        let label = open.map.label(open.map.find(at).unwrap());
        let crosses = |open: &Open| {
            [(from, to), (to, from)]
                .map(|(from, to)| open.route("human", from, to).unwrap().path.contains(&label))
        };
        assert_eq!(crosses(&open), [true, true], "{at}");
        open.close(json!({ "kind": "line", "index": index }), Some(&Closed::default()));
        assert_eq!(crosses(&open), [false, false], "{at}");
    }
}

#[test]
fn a_cell_that_is_opened_and_closed_again_goes_back_into_its_closure() {
    let mut open = Open::demo();
    let before = open.map.closures.clone();
    let Some(Selection::Cell { cell, closed: Some(closed), .. }) = open.select(open.centre("1608")).pop()
    else {
        panic!("the pass is closed")
    };
    assert_eq!(closed.seasons, [Season::Winter]);
    open.close(json!({ "kind": "cell", "cell": cell }), None);
    assert!(!open.map.closures[0].cells.contains(&cell));
    open.close(json!({ "kind": "cell", "cell": cell }), Some(&closed));
    assert_eq!(open.map.closures, before);
}

#[test]
fn one_step_of_a_road_is_closed_and_opened() {
    let mut open = Open::demo();
    let (before, at) = (open.map.closures.clone(), open.centre("2218").towards(open.centre("2219"), 0.5));
    let what = json!({ "kind": "stretch", "index": open.line_at(at), "at": at });
    open.close(what.clone(), Some(&Closed::default()));
    assert!(!open.route("human", "2216", "Selhaven").unwrap().path.join(" ").contains("2218 2219"));
    assert!(open.map.lines.iter().all(|line| line.closed.is_none()));
    open.close(what, None);
    assert_eq!(open.map.closures, before);
}

#[test]
fn a_closed_stretch_of_a_traced_road_stays_closed_when_another_road_joins_it() {
    let mut open = Open::read(TRACED);
    let miles = |open: &Open, from, to| open.route("human", from, to).unwrap().journey.miles.miles().round();
    assert_eq!(miles(&open, "A", "D"), 30.0);
    open.close(
        json!({ "kind": "stretch", "index": 0, "at": Point::new(14.0, 0.7) }),
        Some(&Closed::default()),
    );
    assert_eq!([miles(&open, "A", "B"), miles(&open, "C", "D"), miles(&open, "A", "D")], [10.0, 10.0, 41.0]);

    let taps = [(15, 1), (15, -5)].map(|(x, y)| json!({ "at": { "x": x, "y": y }, "reach": 0 }));
    open.edit(json!({ "kind": "add-line", "taps": taps, "line": { "kind": "road" } }));
    assert_eq!(miles(&open, "A", "D"), 41.0);
}

#[test]
fn a_bridge_tapped_onto_a_traced_road_can_be_closed() {
    let mut open = Open::read(TRACED);
    for (kind, points) in [("river", vec![(25, -5), (25, 5)]), ("bridge", vec![(25, 0)])] {
        let taps = points.iter().map(|(x, y)| json!({ "at": { "x": x, "y": y }, "reach": 0 })).collect_vec();
        open.edit(json!({ "kind": "add-line", "taps": taps, "line": { "kind": kind } }));
    }
    assert!(open.route("human", "A", "D").is_ok());
    open.close(
        json!({ "kind": "line", "index": open.line_at(Point::new(25.0, 0.0)) }),
        Some(&Closed::default()),
    );
    for (from, to) in [("A", "D"), ("D", "A")] {
        assert!(open.route("human", from, to).unwrap_err().to_string().contains("the bridge at "));
    }
}

#[test]
fn all_that_names_a_place_follows_it_to_its_new_name() {
    let mut open = Open::read(&format!("{TRACED}closure = [{{ line = 'trail', between = ['B', 'C'] }}]"));
    open.edit(json!({ "kind": "change-place", "index": 1, "place": { "name": "Brill", "at": [10, 0] } }));
    assert!(open.map.closures[0].steps[0].contains(&open.map.find("Brill").unwrap()));
}

#[test]
fn a_land_is_painted_from_its_neighbours_and_a_zone_over_them() {
    let mut open = Open::read("[key]\nm = 'moor'\n'~' = 'sea'\n[grid]\ntiling = 'squares'\nrows = 'mmmm~'");
    let paint = |open: &mut Open, region: Value, ends: [&str; 2], erases: bool| {
        let points = ends.map(|end| open.centre(end));
        open.edit(json!({ "kind": "paint-region", "points": points, "spread": 0, "region": region, "erases": erases }));
        let cells = |region: &wayfare::map::Region| region.cells.iter().map(|cell| cell.0).join("");
        open.map.regions.iter().map(|region| format!("{} {}", region.name, cells(region))).join(", ")
    };
    assert_eq!(
        paint(&mut open, json!({ "name": "Vale", "toll": "2 sp" }), ["0101", "0501"], false),
        "Vale 0123"
    );
    assert_eq!(paint(&mut open, json!({ "name": "March" }), ["0301", "0401"], false), "Vale 01, March 23");
    let blight = json!({ "name": "Blight", "kind": "zone" });
    assert_eq!(paint(&mut open, blight, ["0201", "0301"], false), "Vale 01, March 23, Blight 12");
    assert_eq!(paint(&mut open, json!({ "name": "march" }), ["0101", "0401"], true), "Vale 01, Blight 12");
    assert_eq!(open.map.regions[0].toll, "2 sp".parse().ok());

    open.edit(json!({ "kind": "change-region", "index": 1, "region": { "name": "Fen", "climate": "Cold" } }));
    assert_eq!(open.map.climate_at(open.map.find("0301").unwrap()), Some("cold"));
    let rename = json!({ "kind": "change-region", "index": 1, "region": { "name": "vale" } });
    let refusal = open.editor().apply(serde_json::from_value(rename).unwrap()).unwrap_err();
    assert_eq!(refusal.to_string(), "there is a region called `vale` already");
    open.edit(json!({ "kind": "change-region", "index": 0 }));
    assert_eq!(open.map.regions.len(), 1);
}
