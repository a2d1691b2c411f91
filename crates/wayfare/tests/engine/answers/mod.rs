//! That a first answer can be believed: its day, its pack and its reasons.

#![expect(clippy::unwrap_used, reason = "a test that cannot be set up has failed")]

mod choosing;
mod flight;
mod likely;
mod packing;
mod telling;

use proptest::prelude::ProptestConfig;
use proptest::test_runner::RngSeed;
use wayfare::Result;
use wayfare::ask::{Context, Route, RouteQuestion, Setup, Ways};
use wayfare::calendar::Calendar;
use wayfare::journey::Orders;
use wayfare_formats::demo;
use wayfare_report::Page;

use crate::table::setup;

const PLACES: [&str; 8] = [
    "Thornwick",
    "Ammermouth",
    "Selhaven",
    "Hart's Well",
    "Dunmarrow Keep",
    "Redscar Mine",
    "Old Corrow",
    "Eel Ferry",
];

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn on_the_demo(rules: &str, party: &str) -> Context {
    let calendar = Some(Calendar::read(&Calendar::bundled("gregorian").unwrap()).unwrap());
    Context::new(Setup { calendar, ..setup(rules, party) }).with_map(demo())
}

fn starting(date: &str) -> Orders {
    Orders { start: Some(date.into()), ..Orders::default() }
}

fn route(context: &Context, orders: &Orders, [from, to]: [&str; 2], ways: Ways) -> Result<Route> {
    context
        .route(orders, &RouteQuestion { from: from.into(), to: to.into(), ways, ..RouteQuestion::default() })
}

/// A page as one line of plain words.
fn aloud(page: &Page) -> String {
    page.markdown().replace(['\\', '*', '|'], "").split_whitespace().collect::<Vec<_>>().join(" ")
}

fn told(context: &Context, route: &Route) -> String {
    aloud(&wayfare_report::route(route, &context.setup.rules, <_>::default()))
}

fn told_trip(rules: &str, party: &str, orders: &Orders, legs: &[&str]) -> String {
    let context = on_the_demo(rules, party);
    aloud(&wayfare_report::journey(
        &context.trip(orders, legs).unwrap(),
        &context.setup.rules,
        <_>::default(),
    ))
}
