//! Choosing a route by its cost or its peril.

use itertools::Itertools;
use proptest::prelude::*;
use wayfare::Source;
use wayfare::ask::{Context, Prefer, Route, RouteQuestion, Ways};
use wayfare::journey::Orders;
use wayfare_formats::MapFile;

use super::{config, on_the_demo, told};
use crate::table::{context, setup};

const TOWNS: [&str; 5] = ["A", "B", "C", "D", "Z"];

/// A road between two of the towns, with its miles and its toll.
type Road = ([usize; 2], u32, u32);

fn on_roads(roads: &[Road]) -> Context {
    let places = TOWNS
        .iter()
        .zip(0..)
        .map(|(name, x)| format!("{{ name = '{name}', at = [{x}, {}] }}", x * x))
        .join(", ");
    let line = |&([from, to], miles, toll): &Road| {
        format!(
            "{{ kind = 'road', through = ['{}', '{}'], length = '{miles} mi', toll = '{toll} sp' }}",
            TOWNS[from], TOWNS[to]
        )
    };
    let text = format!(
        "wayfare-map = 1\nscale = '1 mi'\nplace = [{places}]\nline = [{}]",
        roads.iter().map(line).join(", ")
    );
    let map = MapFile::parse(&Source::new("roads.toml", text)).unwrap().build().unwrap();
    context(&setup("5e", "human")).with_map(map)
}

fn ask(context: &Context, [from, to]: [&str; 2], ways: Ways, budget: Option<&str>) -> wayfare::Result<Route> {
    let question = RouteQuestion {
        from: from.into(),
        to: to.into(),
        ways,
        budget: budget.map(|it| it.parse().unwrap()),
        ..<_>::default()
    };
    let living = (from == "A").then(|| "none".to_owned());
    context.route(&Orders { living, ..Orders::default() }, &question)
}

/// The miles and tolls of every way from a town to the last that comes to no town twice.
fn every_way(roads: &[Road], been: &[usize]) -> Vec<(u32, u32)> {
    let at = been[been.len() - 1];
    if at == TOWNS.len() - 1 {
        return vec![(0, 0)];
    }
    let onward = roads
        .iter()
        .filter(|(ends, ..)| ends.contains(&at))
        .map(|&(ends, miles, toll)| (ends[0] + ends[1] - at, miles, toll));
    let rest = |(next, miles, toll): (usize, u32, u32)| {
        every_way(roads, &[been, &[next]].concat())
            .into_iter()
            .map(move |rest| (miles + rest.0, toll + rest.1))
    };
    onward.filter(|(next, ..)| !been.contains(next)).flat_map(rest).collect()
}

#[test]
fn the_dear_way_is_told_with_the_cheap_one_and_a_budget_buys_what_lies_between() {
    let (context, ends) = (on_the_demo("realms", "3 human, dwarf"), ["Thornwick", "Skerry"]);
    let hiring = |prefer| Ways { hire: true, prefer, ..Ways::default() };
    let [soonest, cheapest] =
        [Prefer::Likely, Prefer::Cheapest].map(|it| ask(&context, ends, hiring(it), None).unwrap());
    let (day, cost) = (|it: &Route| it.best.journey.arrival_day, |it: &Route| it.best.journey.cost.total);
    assert!(day(&soonest) < day(&cheapest) && cost(&cheapest) < cost(&soonest));
    assert!(
        told(&context, &soonest).contains("Another way arrives on day")
            && told(&context, &cheapest).contains("Time and money")
    );
    for trade_off in &cheapest.trade_offs {
        let bought = ask(&context, ends, hiring(Prefer::Likely), Some(&trade_off.cost.coins)).unwrap();
        assert_eq!((day(&bought), cost(&bought).gold()), (trade_off.arrival_day, trade_off.cost.gp));
    }
    assert!(
        ask(&context, ends, hiring(Prefer::Likely), Some("1 cp"))
            .unwrap_err()
            .to_string()
            .contains("the cheapest is")
    );
}

#[test]
fn the_safest_way_keeps_out_of_deadly_country() {
    let text = "wayfare-map = 1\nkey = { g = 'grassland' }\nscale = '24 mi'\ngrid = { rows = \"gg\\ngg\\ngg\\ngg\\ngg\" }\n\
                region = [{ name = 'The Waste', danger = 'deadly', cells = ['0102', '0103', '0104'] }]";
    let map = MapFile::parse(&Source::new("waste.toml", text)).unwrap().build().unwrap();
    let context = context(&setup("realms", "human")).with_map(map);
    let safest =
        ask(&context, ["0101", "0105"], Ways { prefer: Prefer::Safest, ..Ways::default() }, None).unwrap();
    assert!(!safest.best.path.contains(&"0103".to_owned()), "{:?}", safest.best.path);
    assert!(told(&context, &safest).contains("encounters, against"));
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn the_cheapest_and_the_soonest_within_a_budget_are_the_best_of_every_way(
        roads in prop::collection::vec((1..90_u32, 0..9_u32), 10),
        budget in 0..15_u32,
    ) {
        let pairs = (0..TOWNS.len()).array_combinations();
        let roads = pairs.zip(roads).map(|(ends, (miles, toll))| (ends, miles, toll)).collect_vec();
        let (context, all) = (on_roads(&roads), every_way(&roads, &[0]));
        let figures = |route: Route| (route.best.journey.miles.miles().round() as u32, (route.best.journey.cost.total.gold() * 10.0).round() as u32);
        let cheapest = ask(&context, ["A", "Z"], Ways { prefer: Prefer::Cheapest, ..Ways::default() }, None).map(figures);
        prop_assert_eq!(cheapest.ok(), all.iter().copied().min_by_key(|&(miles, toll)| (toll, miles)));
        let bought = ask(&context, ["A", "Z"], Ways::default(), Some(&format!("{budget} sp"))).map(figures);
        prop_assert_eq!(bought.ok().map(|it| it.0), all.iter().filter(|it| it.1 <= budget).map(|it| it.0).min());
    }
}
