//! Small maps with answers worked by hand.

use super::*;
use crate::calendar::Season::{self, Autumn, Spring, Winter};
use crate::map::{Closure, Grid, Line, LineKind, Network, Parts, Place, Point, Seasons, Tiling};
use crate::units::Distance;

/// Six-mile squares, a row of letters for each row: `.` grassland, `f` forest, `~` sea.
pub fn squares(rows: &[&str]) -> Parts {
    let grid = Grid::new(Tiling::Squares, 1..=rows[0].len() as i32, 1..=rows.len() as i32).unwrap();
    let mut parts = Parts::new(grid);
    for (cell, letter) in rows.concat().chars().enumerate() {
        let word = match letter {
            'f' => "forest",
            '~' => "sea",
            _ => "grassland",
        };
        parts.ground[cell] = parts.add_terrain(Terrain::word(word)).unwrap();
    }
    parts
}

pub fn line(kind: LineKind, cells: &[u32]) -> Line {
    Line::new(kind, cells.iter().copied().map(CellId).collect())
}

pub fn port(cell: u32) -> Place {
    Place { port: true, ..Place::new("", CellId(cell)) }
}

/// The hour of arrival from cell 0 by way of `stops`, or what is in the way.
fn hours(parts: &Parts, party: Party, options: SearchOptions, stops: &[u32]) -> Result<f64, Vec<Cause>> {
    hours_from(CellId(0).into(), parts, party, options, stops)
}

fn hours_from(
    outset: Outset,
    parts: &Parts,
    party: Party,
    options: SearchOptions,
    stops: &[u32],
) -> Result<f64, Vec<Cause>> {
    let map = parts.clone().build().unwrap();
    let mut router = Router::new(&map, party, options);
    match router.route(outset, &stops.iter().copied().map(CellId).collect_vec()) {
        Ok(route) => Ok((router.arrival(&route).hours() * 1e3).round() / 1e3),
        Err(gap) => Err(router.obstacles(gap).into_iter().map(|obstacle| obstacle.cause).collect()),
    }
}

fn walk(parts: &Parts, to: u32) -> Result<f64, Vec<Cause>> {
    hours(parts, Party::default(), SearchOptions::default(), &[to])
}

fn barred(why: &str) -> Result<f64, Vec<Cause>> {
    Err(vec![Cause::Barred(why.into())])
}

/// From the first cell, where the party's boat lies.
fn rowed(parts: &Parts, stops: &[u32]) -> Result<f64, Vec<Cause>> {
    let outset = Outset { boat: Some(CellId(0)), ..CellId(0).into() };
    hours_from(outset, parts, Party::default(), SearchOptions::default(), stops)
}

#[test]
fn a_step_is_half_in_each_cell_and_a_diagonal_is_longer() {
    assert_eq!(walk(&squares(&[".f"]), 1), Ok(3.0));
    assert_eq!(walk(&squares(&["..", ".."]), 3), Ok(2.828));
    assert_eq!(walk(&squares(&["."]), 0), Ok(0.0));
}

#[test]
fn a_river_costs_a_crossing_unless_a_road_or_bridge_spans_it() {
    let mut parts = squares(&["..."]);
    parts.lines.push(line(LineKind::River, &[1]));
    assert_eq!(walk(&parts, 2), Ok(5.0));
    assert_eq!(
        hours(&parts, Party { wagon: true }, SearchOptions::default(), &[2]),
        barred("the wagon cannot ford")
    );
    parts.lines[0].deep_from = Some(0);
    assert_eq!(walk(&parts, 2), Ok(28.0));
    for span in [line(LineKind::Road, &[0, 1]), line(LineKind::Ford, &[0, 1]), line(LineKind::Bridge, &[1])] {
        parts.lines.truncate(1);
        parts.lines.push(span);
        assert_eq!(walk(&parts, 2), Ok(4.0));
    }
}

/// A deep river down the middle of three by three squares, and a road from cell 0 over its middle to cell 5.
fn road_over_a_river(crossing: Line) -> Parts {
    let mut parts = squares(&["...", "...", "..."]);
    let river = Line { deep_from: Some(0), ..line(LineKind::River, &[1, 4, 7]) };
    parts.lines = vec![river, line(LineKind::Road, &[0, 3, 4, 5]), crossing];
    parts
}

fn closed(kind: LineKind, cells: &[u32]) -> Line {
    Line { closed: Some(Seasons::ALWAYS), ..line(kind, cells) }
}

#[test]
fn a_closed_crossing_stops_the_road_over_it_in_both_directions() {
    for kind in [LineKind::Bridge, LineKind::Ford, LineKind::Ferry] {
        for cells in [&[4][..], &[3, 4], &[4, 5], &[3, 4, 5]] {
            let open = road_over_a_river(line(kind, cells)).build().unwrap();
            let shut = road_over_a_river(closed(kind, cells)).build().unwrap();
            for [from, to] in [[3, 5], [5, 3]].map(|ends| ends.map(CellId)) {
                let route = |map, wagon| {
                    Router::new(map, Party { wagon }, SearchOptions::default()).route(from, &[to])
                };
                assert!(route(&open, true).is_ok());
                assert!(route(&shut, true).is_err(), "{kind:?} {cells:?}");
                let wading = route(&shut, false).unwrap();
                assert!(wading.steps.iter().any(|step| step.crossing.is_some()), "{kind:?} {cells:?}");
            }
        }
    }
}

#[test]
fn a_town_at_a_closed_crossing_is_reached_from_one_bank() {
    let parts = road_over_a_river(closed(LineKind::Ferry, &[4]));
    assert!(hours(&parts, Party { wagon: true }, SearchOptions::default(), &[4, 0]).is_ok());
}

#[test]
fn a_crossing_that_is_open_serves_beside_a_closed_one() {
    let mut parts = road_over_a_river(closed(LineKind::Bridge, &[4]));
    parts.lines.push(Line { closed: Some(Seasons(vec![Winter])), ..line(LineKind::Ferry, &[4]) });
    let drive = |season| {
        let orders = SearchOptions { seasons: vec![(Time::ZERO, season)], ..<_>::default() };
        hours(&parts, Party { wagon: true }, orders, &[5])
    };
    assert!(drive(Spring).is_ok());
    assert!(drive(Winter).is_err());
}

#[test]
fn a_stream_that_joins_a_deep_river_is_no_way_over_it() {
    let mut parts = squares(&["...", "...", "..."]);
    let river = Line { deep_from: Some(0), ..line(LineKind::River, &[1, 4, 7]) };
    parts.lines = vec![river, line(LineKind::River, &[0, 3, 4])];
    assert!(hours(&parts, Party { wagon: true }, SearchOptions::default(), &[3]).is_ok());
    assert!(hours(&parts, Party { wagon: true }, SearchOptions::default(), &[5]).is_err());
}

#[test]
fn boats_pass_under_a_closed_bridge() {
    let mut parts = squares(&["..."]);
    parts.lines = vec![line(LineKind::River, &[0, 1, 2]), closed(LineKind::Bridge, &[1])];
    assert!(walk(&parts, 2).is_err());
    assert_eq!(rowed(&parts, &[2]), Ok(4.4));
}

#[test]
fn a_closed_ferry_leaves_the_long_road_round_the_lake_open() {
    let ends = [Point::new(0.0, 0.0), Point::new(6.0, 0.0)];
    let mut parts = Parts::new(Network::new(ends.to_vec()));
    let moor = parts.add_terrain(Terrain::word("moor")).unwrap();
    parts.ground.fill(moor);
    parts.lines = vec![closed(LineKind::Ferry, &[0, 1]), line(LineKind::Road, &[0, 1])];
    assert_eq!(
        walk(&parts, 1),
        Err(vec![Cause::Closed { name: "the ferry".into(), seasons: Seasons::ALWAYS }])
    );
    parts.lines[1].shape = vec![ends[0], Point::new(3.0, 4.0), ends[1]];
    assert!(walk(&parts, 1).is_ok());
}

#[test]
fn following_a_river_is_no_crossing() {
    let mut parts = squares(&["..."]);
    parts.lines.push(line(LineKind::River, &[0, 1, 2]));
    assert_eq!(walk(&parts, 2), Ok(4.0));
}

#[test]
fn water_is_crossed_by_a_ferry_or_a_portal() {
    let mut parts = squares(&[".~."]);
    assert_eq!(walk(&parts, 2), barred("water needs a vessel"));
    parts.lines = vec![line(LineKind::Ferry, &[0, 1, 2])];
    assert_eq!(walk(&parts, 2), Ok(4.0));
    parts.lines = vec![line(LineKind::Portal, &[2, 0])];
    assert_eq!(walk(&parts, 2), Ok(0.0));
    parts.lines[0].directed = true;
    assert_eq!(walk(&parts, 2), barred("water needs a vessel"));
}

#[test]
fn a_slower_ship_wins_by_sailing_at_night_if_hiring_is_allowed() {
    let mut parts = squares(&[".~~~~~.", "......."]);
    parts.places = vec![port(0), port(6)];
    assert_eq!(walk(&parts, 6), Ok(29.657));
    assert_eq!(
        hours(&parts, Party::default(), SearchOptions { hire: true, ..<_>::default() }, &[6]),
        Ok(18.0)
    );
}

#[test]
fn hired_ships_keep_to_lanes_that_are_open() {
    let mut parts = squares(&[".~~."]);
    parts.places = vec![port(0), port(3)];
    parts.lines.push(line(LineKind::SeaLane, &[0, 1, 2, 3]));
    let sail =
        |parts: &Parts| hours(parts, Party::default(), SearchOptions { hire: true, ..<_>::default() }, &[3]);
    assert_eq!(sail(&parts), Ok(9.0));
    parts.lines[0].closed = Some(Seasons::ALWAYS);
    assert!(sail(&parts).is_err());
}

#[test]
fn an_owned_boat_stays_where_it_is_left() {
    let parts = squares(&[".~..~."]);
    let row = |stops| rowed(&parts, stops);
    assert_eq!(row(&[3]), Ok(6.8));
    assert_eq!(row(&[5]), barred("water needs a vessel"));
    assert_eq!(row(&[3, 0]), Ok(29.6));
}

#[test]
fn a_pass_closed_for_winter_is_waited_for() {
    let mut parts = squares(&["..."]);
    let winter = Seasons(vec![Winter]);
    parts.closures.push(Closure { cells: vec![CellId(1)], seasons: winter.clone(), ..<_>::default() });
    let from = |seasons: &[(i64, Season)]| {
        let seasons = seasons.iter().map(|&(day, season)| (Time::DAY.times(day), season)).collect();
        hours(&parts, Party::default(), SearchOptions { seasons, ..<_>::default() }, &[2])
    };
    assert_eq!(from(&[(0, Autumn), (1, Winter)]), Ok(4.0));
    assert_eq!(from(&[(0, Winter), (2, Spring)]), Ok(52.0));
    assert_eq!(from(&[(0, Winter)]), Err(vec![Cause::Closed { name: String::new(), seasons: winter }]));
}

#[test]
fn a_traced_line_is_as_long_as_its_shape_and_alternatives_take_other_lines() {
    let ends = [Point::new(0.0, 0.0), Point::new(6.0, 0.0)];
    let mut parts = Parts::new(Network::new(ends.to_vec()));
    let moor = parts.add_terrain(Terrain::word("moor")).unwrap();
    parts.ground.fill(moor);
    let road = line(LineKind::Road, &[0, 1]);
    parts.lines.push(Line { shape: vec![ends[0], Point::new(3.0, 4.0), ends[1]], ..road.clone() });
    parts.lines.push(Line { length: Some(Distance::from_miles(50)), ..road });
    let map = parts.build().unwrap();
    let mut router = Router::new(&map, Party { wagon: false }, SearchOptions::default());
    let best = router.route(CellId(0), &[CellId(1)]).unwrap();
    let others = router.alternatives(&best, 3);
    assert_eq!([best].iter().chain(&others).map(|route| route.length().miles()).collect_vec(), [50.0, 60.0]);
}

#[test]
fn an_alternative_goes_round_the_other_side_of_a_lake() {
    let map = squares(&[".......", ".~~~~~.", ".~~~~~.", "..fff.."]).build().unwrap();
    let mut router = Router::new(&map, Party { wagon: false }, SearchOptions::default());
    let best = router.route(CellId(7), &[CellId(13)]).unwrap();
    let others = router.alternatives(&best, 5);
    assert!(best.cells().contains(&CellId(3)));
    assert!(matches!(&others[..], [other] if other.cells().contains(&CellId(24))));
    assert_eq!(router.route(CellId(7), &[CellId(13)]), Ok(best));
}

#[test]
fn a_hub_with_more_roads_than_fit_in_a_batch_reaches_them_all() {
    let towns = (0..3000).map(|town| Point::new(f64::from(town), 0.0)).collect();
    let mut parts = Parts::new(Network::new(towns));
    let grassland = parts.add_terrain(Terrain::word("grassland")).unwrap();
    parts.ground.fill(grassland);
    let road = |town| Line { length: Some(Distance::from_miles(6)), ..line(LineKind::Road, &[0, town]) };
    parts.lines = (1..3000).map(road).collect();
    let map = parts.build().unwrap();
    let mut router = Router::new(&map, Party::default(), SearchOptions::default());
    let spread = router.spread(CellId(1), Time::NEVER);
    assert_eq!(map.cells().filter(|&town| spread.arrival(town) == Some(Time::HOUR.times(4))).count(), 2998);
}
