//! What the map charges along a route.

use super::examples::{line, port, squares};
use super::*;
use crate::map::{Line, LineKind, Parts, Place, Price, Region, RegionKind};
use crate::units::Num;

fn price(text: &str) -> Option<Price> {
    Some(text.parse().unwrap())
}

/// Each price on the best way between two cells, with the share of it that is paid.
fn paid(parts: &Parts, hire: bool, [from, to]: [u32; 2]) -> String {
    let map = parts.clone().build().unwrap();
    let mut router = Router::new(&map, Party::default(), SearchOptions { hire, ..SearchOptions::default() });
    let route = router.route(CellId(from), &[CellId(to)]).unwrap();
    let prices = Prices::new(&map);
    let charges = route.steps.iter().flat_map(|step| prices.on(step)).chunk_by(|it| (it.reason, it.price));
    let sum =
        |((_, price), run)| format!("{price} × {}", Iterator::map(run, |it: Charge| it.share).sum::<Num>());
    charges.into_iter().map(sum).join(", ")
}

#[test]
fn a_ways_toll_is_shared_over_its_length() {
    let mut parts = squares(&["fffff"]);
    parts.lines.push(Line { toll: price("8 sp"), ..line(LineKind::Road, &[0, 1, 2, 3, 4]) });
    assert_eq!(paid(&parts, false, [0, 4]), "8 sp × 1");
    assert_eq!(paid(&parts, false, [3, 0]), "8 sp × 3/4");
}

#[test]
fn a_bridge_is_paid_for_once_by_those_who_cross_it_on_the_road() {
    let mut parts = squares(&["fff", "fff", "fff"]);
    parts.lines.push(Line { deep_from: Some(0), ..line(LineKind::River, &[1, 4, 7]) });
    parts.lines.push(line(LineKind::Road, &[3, 4, 5]));
    parts.lines.push(Line { toll: price("1 cp"), ..line(LineKind::Bridge, &[4]) });
    assert_eq!(
        [[3, 5], [5, 3], [3, 4], [1, 7]].map(|ends| paid(&parts, false, ends)),
        ["1 cp × 1", "1 cp × 1", "", ""]
    );

    let mut strait = squares(&["f~f"]);
    strait.lines.push(Line { fare: price("2 cp"), ..line(LineKind::Ferry, &[1]) });
    assert_eq!(paid(&strait, false, [2, 0]), "2 cp × 1");
    strait.lines[0].cells = [0, 1, 2].map(CellId).into();
    assert_eq!(paid(&strait, false, [2, 0]), "2 cp × 1");
}

#[test]
fn borders_and_gates_are_paid_for_on_going_in() {
    let mut parts = squares(&["....."]);
    let vale = Region::new("Vale", RegionKind::Land, [1, 2].map(CellId).into());
    parts.regions.push(Region { toll: price("1 sp"), ..vale });
    parts.lines.push(Line { toll: price("2 sp"), ..line(LineKind::Border, &[3]) });
    parts.places.push(Place { toll: price("3 sp"), ..Place::new("Gate", CellId(4)) });
    assert_eq!(paid(&parts, false, [0, 4]), "1 sp × 1, 2 sp × 1, 3 sp × 1");
    assert_eq!(paid(&parts, false, [1, 0]), "");
    assert_eq!(paid(&parts, false, [4, 2]), "2 sp × 1, 1 sp × 1");
}

#[test]
fn a_rivers_fare_is_paid_by_passengers_and_not_by_those_on_its_bank() {
    let mut parts = squares(&["..."]);
    parts.lines.push(Line { directed: true, fare: price("5 gp"), ..line(LineKind::River, &[0, 1, 2]) });
    parts.places.extend([port(0), Place { toll: price("1 cp"), ..port(2) }]);
    assert_eq!(paid(&parts, true, [0, 2]), "5 gp × 1");
    assert_eq!(paid(&parts, false, [0, 2]), "1 cp × 1");
}
