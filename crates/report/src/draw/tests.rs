use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use wayfare::calendar::Season;
use wayfare::map::{
    AreaLabel, Closure, Grid, Knowledge, Line, LineKind, Network, Parts, Picture, Place, PlaceKind, Point,
    Rect, Region, RegionKind, Seasons, Terrain, TerrainId, Tiling,
};

use super::room::patch;
use super::*;

const WORDS: &str = "cleared grassland moor tundra badlands rocky-desert sandy-desert light-forest forest \
    thick-forest jungle rolling-hills hills low-mountains high-mountains marsh swamp glacier lake sea river";

/// A square of grassland with a road along its top row, between two towns.
fn country(tiling: Tiling, side: i32) -> Parts {
    let mut parts = Parts::new(Grid::new(tiling, 1..=side, 1..=side).unwrap());
    let grass = parts.add_terrain(Terrain::word("grassland")).unwrap();
    parts.ground.fill(grass);
    parts.name = "The Shire of Tests".into();
    parts.lines.push(Line::new(LineKind::Road, cells(0..4)));
    for (name, cell) in [("Weston", 0), ("Easton", 3)] {
        parts.places.push(Place { kind: PlaceKind::Town, ..Place::new(name, CellId(cell)) });
    }
    parts
}

fn cells(numbers: impl IntoIterator<Item = u32>) -> Vec<CellId> {
    numbers.into_iter().map(CellId).collect()
}

fn along(numbers: impl IntoIterator<Item = u32>) -> Drawing {
    Drawing { route: Some(Track { cells: cells(numbers), ..Track::default() }), ..Drawing::default() }
}

fn svg(parts: Parts, drawing: &Drawing) -> String {
    drawing.svg(&parts.build().unwrap().for_game_master())
}

fn for_players(parts: Parts, drawing: &Drawing) -> String {
    drawing.svg(&parts.build().unwrap().for_players(&Knowledge::default()).unwrap())
}

/// The lettering of a drawing, which must be well-formed and have every definition that it uses.
fn texts(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let attributes = |name| document.descendants().filter_map(move |node| node.attribute(name));
    assert!(attributes("id").all_unique());
    for used in attributes("href").filter_map(|href| href.strip_prefix('#')).unique() {
        assert!(attributes("id").contains(&used), "{used}");
    }
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().to_owned()).collect()
}

fn says(svg: &str, words: &str) -> bool {
    texts(svg).iter().any(|text| text == words)
}

#[test]
fn every_terrain_word_has_a_look_and_a_line_in_the_legend() {
    let mut parts = country(Tiling::Squares, 5);
    for (cell, word) in WORDS.split(' ').chain(["shroom"]).enumerate() {
        parts.ground[cell] = parts.add_terrain(Terrain::word(word)).unwrap();
    }
    let texts = texts(&svg(parts, &Drawing::default()));
    for word in WORDS.split(' ').chain(["unknown"]) {
        assert!(texts.iter().any(|text| wayfare::spelling::slug(text) == word), "{word}");
    }
}

#[test]
fn every_symbol_that_is_named_is_drawn() {
    let of_terrain = look().terrain.values().chain([&look().unknown]).map(|terrain| &terrain.symbol);
    for name in of_terrain.chain(look().places.keys()) {
        assert!(look().symbols.contains_key(name), "{name}");
    }
}

#[test]
fn the_legend_lists_only_what_appears() {
    let mut parts = country(Tiling::FlatHexes, 200);
    *parts.ground.last_mut().unwrap() = parts.add_terrain(Terrain::word("swamp")).unwrap();
    parts.lines.push(Line::new(LineKind::Trail, cells([39_998, 39_999])));
    let cropped = svg(parts, &along(0..4));
    assert!(
        ["Grassland", "Road", "Town", "The route", "Weston", "Easton"]
            .iter()
            .all(|words| says(&cropped, words))
    );
    assert!(!["Swamp", "Trail", "By water"].iter().any(|words| says(&cropped, words)));
}

#[test]
fn secrets_leave_no_trace_but_on_the_game_masters_map() {
    let mut parts = country(Tiling::FlatHexes, 6);
    let plain = svg(parts.clone(), &along(0..4));
    parts.places.push(Place { secret: true, kind: PlaceKind::Cave, ..Place::new("Wyrm's Den", CellId(2)) });
    parts.lines.insert(
        0,
        Line { secret: true, name: "Bolt".into(), ..Line::new(LineKind::Trail, cells([7, 1, 8, 14, 20])) },
    );
    parts.labels.push(AreaLabel { name: "Hidden Vale".into(), at: Point::new(3.0, 4.0), secret: true });
    assert!(for_players(parts.clone(), &along(0..4)) == plain);

    let own_copy = svg(parts, &along(0..4));
    for words in ["Wyrm's Den", "Bolt", "HIDDEN VALE", "Secret cave", "Secret trail"] {
        assert!(says(&own_copy, words), "{words}");
    }
}

#[test]
fn what_is_closed_is_crossed_and_the_legend_says_when() {
    let mut parts = country(Tiling::FlatHexes, 6);
    parts.closures.push(Closure {
        cells: cells([0]),
        seasons: Seasons(vec![Season::Winter]),
        ..Closure::default()
    });
    let closed = |parts: &Parts| {
        let texts = texts(&svg(parts.clone(), &Drawing::default()));
        texts.into_iter().filter(|text| text.starts_with("Closed")).collect_vec()
    };
    assert_eq!(closed(&parts), ["Closed in winter"]);
    parts.closures[0] = Closure { steps: vec![[CellId(1), CellId(2)]], ..Closure::default() };
    assert_eq!(closed(&parts), ["Closed"]);
    parts.closures.clear();
    parts.lines[0].closed = Some(Seasons(vec![Season::Autumn, Season::Winter]));
    assert_eq!(closed(&parts), ["Closed in autumn and winter"]);
}

#[test]
fn a_closure_gives_no_secret_away() {
    let mut parts = country(Tiling::FlatHexes, 6);
    parts.secret_cells.push(CellId(30));
    let plain = for_players(parts.clone(), &Drawing::default());
    parts.places.push(Place { secret: true, ..Place::new("Den", CellId(20)) });
    let tunnel = Line { secret: true, ..Line::new(LineKind::Trail, cells([0, 3, 9, 15])) };
    parts.lines.push(Line { closed: Some(Seasons::ALWAYS), ..tunnel });
    (parts.lines[0].closed, parts.lines[0].closed_secretly) = (Some(Seasons::ALWAYS), true);
    let steps = vec![[CellId(3), CellId(0)], [CellId(30), CellId(31)]];
    parts.closures.push(Closure { cells: cells([9, 20, 30]), steps, ..Closure::default() });
    parts.closures.push(Closure { cells: cells([27]), secret: true, ..Closure::default() });
    assert!(for_players(parts.clone(), &Drawing::default()) == plain);
    assert!(says(&svg(parts, &Drawing::default()), "Closed"));
}

#[test]
fn the_names_of_many_equal_places_are_spread_over_the_map() {
    let mut parts = country(Tiling::Squares, 200);
    for (row, column) in iproduct!((5..200).step_by(5), (5..200).step_by(5)) {
        parts.places.push(Place::new(if row < 100 { "North" } else { "South" }, CellId(row * 200 + column)));
    }
    let counts = texts(&svg(parts, &Drawing::default())).into_iter().counts();
    assert!(counts["North"].abs_diff(counts["South"]) < counts["North"] / 2, "{counts:?}");
}

#[test]
fn a_secret_cell_is_blank() {
    let mut parts = country(Tiling::PointyHexes, 5);
    parts.ground[12] = TerrainId::HOLE;
    let with_hole = svg(parts.clone(), &Drawing::default());
    parts.ground[12] = parts.add_terrain(Terrain::word("lake")).unwrap();
    parts.secret_cells.push(CellId(12));
    assert!(for_players(parts, &Drawing::default()) == with_hole);
}

#[test]
fn names_stay_text() {
    let name = "</text><script a=\"'\">&amp;]]>";
    let mut parts = country(Tiling::Squares, 6);
    parts.places.push(Place::new(format!("{name}\0\u{ffff}"), CellId(20)));
    let frame = Rect::new(Point::default(), Point::new(6.0, 6.0));
    parts.picture = Some(Picture { media_type: name.into(), bytes: [0].into(), frame });
    let svg = svg(parts, &Drawing { title: name.into(), ..Drawing::default() });
    assert_eq!(texts(&svg).iter().filter(|text| text.trim() == name).count(), 2);
    assert!(!svg.contains("<script"));
}

#[test]
fn crowded_names_do_not_collide_and_the_chief_place_keeps_its_own() {
    let mut parts = country(Tiling::FlatHexes, 40);
    parts.places = (0..1600).map(|cell| Place::new(format!("Hamlet {cell}"), CellId(cell))).collect();
    parts.places[820] = Place { kind: PlaceKind::Capital, ..Place::new("Crown", CellId(820)) };
    let svg = svg(parts, &Drawing::default());
    let document = roxmltree::Document::parse(&svg).unwrap();
    let rects = document.descendants().filter(|node| node.attribute("class") == Some("halo")).map(|node| {
        let [x, y, size] = ["x", "y", "font-size"].map(|name| node.attribute(name).unwrap().parse().unwrap());
        patch(Point::new(x, y), lettering::Text::new(node.text().unwrap(), size).italic().width(), size * 0.8)
    });
    let rects = rects.collect_vec();
    assert!(says(&svg, "Crown") && rects.len() > 100);
    for (a, b) in rects.iter().tuple_combinations() {
        assert!(a.max.x < b.min.x || b.max.x < a.min.x || a.max.y < b.min.y || b.max.y < a.min.y);
    }
}

#[test]
fn many_camps_are_numbered_at_a_round_interval() {
    let mut drawing = along(60..80);
    let camps = (1..76).map(|day| CampMark { day, step: day as usize / 4, share: f64::from(day % 4) / 4.0 });
    drawing.route.as_mut().unwrap().camps = camps.collect();
    let texts = texts(&svg(country(Tiling::Squares, 20), &drawing));
    let days = texts.iter().filter_map(|text| text.parse::<u32>().ok()).filter(|&day| day > 0).unique();
    assert_eq!(days.collect_vec(), (5..76).step_by(5).collect_vec());
}

#[test]
fn many_days_share_a_band() {
    let reach = DayBands { from: CellId(0), days: (0..11).map(|day| (CellId(day), day + 1)).collect() };
    let svg = svg(country(Tiling::Squares, 4), &Drawing { reach: Some(reach), ..Drawing::default() });
    assert!(says(&svg, "Days 1–2") && says(&svg, "Days 9–10") && says(&svg, "Day 11"));
}

#[test]
fn the_scale_bar_is_true_in_each_unit() {
    let map = country(Tiling::Squares, 20).build().unwrap();
    // A cell is 6 miles and 46 pixels.
    let bars = [
        (DistanceUnit::Mi, "20 miles", "38.3"),
        (DistanceUnit::Km, "40 km", "47.6"),
        (DistanceUnit::Leagues, "8 leagues", "46"),
    ];
    for (unit, label, quarter) in bars {
        let svg = Drawing { unit, ..Drawing::default() }.svg(&map.for_game_master());
        assert!(says(&svg, label), "{label}");
        assert_eq!(svg.matches(&format!(r#"width="{quarter}" height="5""#)).count(), 4, "{label}");
    }
}

#[test]
fn a_route_follows_a_traced_line_either_way() {
    let ends = [Point::new(0.0, 0.0), Point::new(100.0, 0.0)];
    let mut parts = Parts::new(Network::new(ends.into()));
    parts.ground = vec![parts.add_terrain(Terrain::word("moor")).unwrap(); 2];
    let bend = Point::new(50.0, 80.0);
    parts.lines.push(Line { shape: vec![ends[0], bend, ends[1]], ..Line::new(LineKind::Road, cells(0..2)) });
    let map = parts.build().unwrap();
    for [from, to] in [[0, 1], [1, 0]] {
        let course = Courses::new(&map).of_track(&along([from, to]).route.unwrap()).concat();
        assert_eq!((course[0], course[course.len() - 1]), (ends[from as usize], ends[to as usize]));
        assert!(course.contains(&bend));
    }
}

#[test]
fn a_line_that_is_mostly_out_of_view_costs_little_and_still_shows() {
    let mut parts = country(Tiling::Squares, 300);
    let (before, round_the_map) =
        (svg(parts.clone(), &along(0..4)).len(), [5].into_iter().chain(30_000..90_000));
    parts.lines.push(Line::new(LineKind::Trail, cells(round_the_map)));
    let svg = svg(parts, &along(0..4));
    assert!(says(&svg, "Trail") && says(&svg, "Road") && svg.len() < before + 5000);
}

#[test]
fn a_course_that_rivers_share_is_drawn_once() {
    let with_tributary = |tributary: &[u32]| {
        let mut parts = country(Tiling::Squares, 6);
        let courses = [cells(18..24), cells(tributary.iter().copied())];
        parts.lines.extend(courses.map(|course| Line::new(LineKind::River, course)));
        svg(parts, &Drawing::default())
    };
    assert!(with_tributary(&[8, 14, 20, 21, 22]) == with_tributary(&[8, 14, 20]));
}

#[test]
fn a_million_hexes_of_specks_make_a_file_of_sane_size() {
    let mut parts = country(Tiling::FlatHexes, 1000);
    let kinds = WORDS.split(' ').map(|word| parts.add_terrain(Terrain::word(word)).unwrap()).collect_vec();
    for (cell, (x, y)) in iproduct!(0..1000, 0..1000).enumerate() {
        parts.ground[cell] = kinds[(noise::scatter(x.into(), y.into(), 0).abs() * 20.9) as usize];
    }
    assert!(svg(parts, &Drawing::default()).len() < 8_000_000);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_network_and_any_track_can_be_drawn(
        points in prop::collection::vec((0..3, 0..3), 4),
        stretch in prop::sample::select(vec![0.0, 1e-6, 1.0, 1e8]),
        track in prop::collection::vec(0..5_u32, 0..5),
        share: f64,
    ) {
        let points = points.into_iter().map(|(x, y)| Point::new(f64::from(x) * stretch, f64::from(y)));
        let mut parts = country(Tiling::Squares, 2);
        parts.layout = Network::new(points.collect()).into();
        parts.lines = look().lines.keys().map(|&kind| Line::new(kind, cells([0, 1, 1, 2, 0]))).collect();
        let mut drawing = along(track.clone());
        drawing.route.as_mut().unwrap().camps.push(CampMark { day: u32::MAX, step: 1, share });
        drawing.reach = Some(DayBands { from: CellId(9), days: cells(track).into_iter().zip([0, u32::MAX]).collect() });
        prop_assert!(says(&svg(parts, &drawing), "The Shire of Tests"));
    }
}

#[test]
fn unknown_terrain_with_a_name_is_in_the_legend_once() {
    let mut parts = country(Tiling::Squares, 5);
    parts.ground[12] = parts.add_terrain(Terrain::unknown("ooze")).unwrap();
    let svg = svg(parts, &Drawing::default());
    assert!(says(&svg, "Ooze?") && !says(&svg, "Unknown"));
}

#[test]
fn a_shared_border_is_one_line_and_a_coast_has_none() {
    let mut parts = country(Tiling::Squares, 4);
    let sea = parts.add_terrain(Terrain::word("sea")).unwrap();
    parts.ground[12..].fill(sea);
    parts.regions.push(Region::new("West", RegionKind::Land, cells([0, 1, 4, 5, 8, 9])));
    parts.regions.push(Region::new("East", RegionKind::Land, cells([2, 3, 6, 7, 10, 11])));
    parts.regions.push(Region::new("Shire", RegionKind::Province, cells([0, 1, 4, 5, 8, 9])));
    let map = parts.build().unwrap();
    let [border] = &borders(&map, &<_>::default())[..] else { panic!("there should be one border") };
    let extent = Rect::around(border.points.iter().copied());
    assert_eq!((border.kind, extent.width(), extent.height()), (RegionKind::Land, 0.0, 3.0));
    assert_eq!(extent.min.x, map.layout.centre(CellId(1)).x + 0.5);
}

#[test]
fn a_ring_is_named_on_itself_and_a_secret_region_only_for_the_game_master() {
    let mut parts = country(Tiling::Squares, 9);
    let ring = cells((0..81).filter(|cell| !(3..6).contains(&(cell % 9)) || !(3..6).contains(&(cell / 9))));
    parts.regions.push(Region::new("Ring", RegionKind::Land, ring.clone()));
    parts.regions.push(Region { secret: true, ..Region::new("Rot", RegionKind::Zone, cells(45..81)) });
    let map = parts.clone().build().unwrap();
    assert!(ring.contains(&map.cell_at(region_names(&map)[0].at).unwrap()));
    let [own, theirs] = [svg, for_players].map(|draw| draw(parts.clone(), &Drawing::default()));
    assert!(["RING", "Rot", "Secret zone"].iter().all(|words| says(&own, words)));
    assert!(says(&theirs, "RING") && !says(&theirs, "Rot") && !says(&theirs, "Secret zone"));
}
