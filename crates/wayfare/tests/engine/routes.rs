//! Questions asked of a map, under real rules, with answers worked by hand.

use serde_json::json;
use wayfare::ask::{ReachQuestion, Route, RouteQuestion, TableQuestion, Ways};
use wayfare::calendar::Season;
use wayfare::error::ErrorKind;
use wayfare::journey::Orders;
use wayfare::map::{
    CellId, Closure, Grid, Line, LineKind, Network, Parts, Place, Point, Seasons, Terrain, Tiling,
};
use wayfare::{Error, Result};
use wayfare_report::{day_event, goes_by};

use crate::table::{context, setup};

/// A column of six-mile hexes with a port at each end, `A` and `Z`. A word that starts with `?` is not understood.
fn column(words: &str) -> Result<Parts> {
    let words: Vec<_> = words.split(' ').collect();
    let mut parts = Parts::new(Grid::new(Tiling::FlatHexes, 1..=1, 1..=words.len() as i32)?);
    for (cell, word) in words.iter().enumerate() {
        let terrain = word.strip_prefix('?').map_or_else(|| Terrain::word(word), Terrain::unknown);
        parts.ground[cell] = parts.add_terrain(terrain)?;
    }
    let ends = [("A", 0), ("Z", words.len() as u32 - 1)];
    parts.places = ends.map(|(name, cell)| Place { port: true, ..Place::new(name, CellId(cell)) }).into();
    Ok(parts)
}

fn line(kind: LineKind, cells: impl IntoIterator<Item = u32>) -> Line {
    Line::new(kind, cells.into_iter().map(CellId).collect())
}

fn a_to_z(ways: Ways) -> RouteQuestion {
    RouteQuestion { from: "A".into(), to: "Z".into(), ways, ..RouteQuestion::default() }
}

fn route(parts: &Parts, party: &str, ways: Ways) -> Result<Route> {
    context(&setup("realms", party)).on(&parts.clone().build()?).route(&Orders::default(), &a_to_z(ways))
}

fn hours(route: Result<Route>) -> Result<f64> {
    Ok((route?.best.journey.moving_hours.hours() * 1e4).round() / 1e4)
}

fn refusal(route: Result<Route>) -> Option<String> {
    route.err().filter(|error| error.kind == ErrorKind::Impossible).as_ref().map(Error::to_string)
}

fn hire() -> Ways {
    Ways { hire: true, ..Ways::default() }
}

#[test]
fn a_stream_is_forded_in_an_hour_but_not_by_a_wagon() -> Result<()> {
    let mut parts = column("grassland grassland grassland")?;
    parts.lines.push(Line { name: "Lode".into(), ..line(LineKind::River, [1]) });
    let walk = route(&parts, "human", Ways::default())?;
    assert_eq!(
        walk.best.journey.days[0].events.iter().map(|it| day_event(it, <_>::default())).collect::<Vec<_>>(),
        ["cross the Lode 6 miles south of A (0102)", "reach Z"]
    );
    assert_eq!(hours(Ok(walk))?, 5.0);
    let refused = refusal(route(&parts, "human on wagon", Ways::default()));
    assert!(refused.is_some_and(|why| why.contains("south of A (0102), wagon cannot cross")));
    Ok(())
}

#[test]
fn the_players_are_not_told_the_name_of_a_secret_stop() -> Result<()> {
    let mut parts = column("grassland sea grassland")?;
    parts.places[1] = Place { name: "Hidden Lair".into(), secret: true, ..parts.places[1].clone() };
    let map = parts.build()?;
    let tells = |secrets| -> Result<bool> {
        let question = RouteQuestion { to: "Hidden Lair".into(), ..a_to_z(Ways { secrets, ..hire() }) };
        let route =
            context(&setup("realms", "human")).on(&map).players_route(&Orders::default(), &question)?;
        Ok(format!("{route:?}").contains("Lair"))
    };
    assert!(!tells(false)?);
    assert!(tells(true)?);
    Ok(())
}

#[test]
fn with_no_ports_the_advice_is_to_bring_a_boat() -> Result<()> {
    let mut parts = column("grassland sea grassland")?;
    parts.places.iter_mut().for_each(|place| place.port = false);
    let refused = refusal(route(&parts, "human", Ways::default()));
    assert!(refused.is_some_and(|why| why.contains("add a boat to the party")));
    assert!(route(&parts, "human, sailing-ship", Ways::default()).is_ok());
    Ok(())
}

#[test]
fn the_sea_takes_wings_or_hired_passage_and_no_route_says_so() -> Result<()> {
    let parts = column("grassland sea sea sea sea sea sea sea grassland")?;
    assert_eq!(
        refusal(route(&parts, "human", Ways::default())).as_deref(),
        Some(
            "no route from A to Z: at a spot south of A (0102), the sea needs a vessel; there is a way with hired passage"
        )
    );
    let voyage = route(&parts, "human", hire())?;
    assert_eq!((voyage.best.journey.arrival_day, voyage.proven_best), (1, true));
    assert_eq!(goes_by(&voyage.best.directions[0].how), "by sailing ship");
    assert_eq!(
        goes_by(&route(&parts, "human on griffon", Ways::default())?.best.directions[0].how),
        "by air"
    );
    Ok(())
}

#[test]
fn a_keelboat_is_worth_hiring_only_downstream() -> Result<()> {
    let mut parts = column("grassland grassland grassland grassland grassland")?;
    parts.lines.push(Line { directed: true, ..line(LineKind::River, 0..5) });
    assert_eq!(hours(route(&parts, "human", hire()))?, 6.0);
    parts.lines[0].cells.reverse();
    assert_eq!(hours(route(&parts, "human", hire()))?, 8.0);
    Ok(())
}

#[test]
fn an_owned_boat_is_left_at_the_shore() -> Result<()> {
    let answer = route(&column("grassland lake grassland grassland")?, "human, rowboat", Ways::default())?;
    assert!(
        answer
            .best
            .journey
            .notes
            .contains(&"The party's boat (rowboat) is left at a spot north of Z (0103).".into())
    );
    assert_eq!(hours(Ok(answer))?, 10.0);
    Ok(())
}

#[test]
fn unknown_terrain_counts_as_hills_and_the_answer_says_so() -> Result<()> {
    let answer = route(&column("?shrooms ?shrooms")?, "human", Ways::default())?;
    assert!(answer.best.journey.notes.iter().any(|says| says.contains("`shrooms`")));
    assert_eq!(hours(Ok(answer)), hours(route(&column("hills hills")?, "human", Ways::default())));
    Ok(())
}

#[test]
fn secrets_are_neither_used_nor_named_unless_asked_for() -> Result<()> {
    let mut parts = column("forest forest forest")?;
    parts.lines.push(Line { secret: true, ..line(LineKind::Road, 0..3) });
    parts.places.push(Place { secret: true, ..Place::new("Lair", CellId(1)) });
    let (setup, orders, map) = (setup("realms", "human"), Orders::default(), parts.clone().build()?);
    for (secrets, expected) in [(false, 8.0), (true, 4.0)] {
        let ways = || Ways { secrets, ..Ways::default() };
        assert_eq!(hours(route(&parts, "human", ways()))?, expected);
        let context = context(&setup).on(&map);
        let answers = [
            json!(route(&parts, "human", ways())?),
            json!(context.reach(&orders, &ReachQuestion { from: "A".into(), days: 2, ways: ways() })?),
            json!(context.table(&orders, &TableQuestion { places: vec![], ways: ways() })?),
        ];
        assert_eq!(answers.map(|answer| answer.to_string().contains("Lair")), [secrets; 3]);
    }
    Ok(())
}

#[test]
fn avoiding_a_terrain_covers_its_kinds_but_not_the_stops() -> Result<()> {
    let avoid = |words, what: &str| {
        route(&column(words)?, "human", Ways { avoid: vec![what.into()], ..Ways::default() })
    };
    assert!(refusal(avoid("moor thick-forest moor", "Forests")).is_some());
    assert!(refusal(avoid("moor high-mountains moor", "mountains")).is_some());
    assert!(avoid("forest moor forest", "forest").is_ok());
    assert!(avoid("moor moor", "forrest").is_err_and(|error| error.to_string().contains("`forest`")));
    assert!(avoid("moor moor", "Z").is_err_and(|error| error.kind == ErrorKind::BadInput));
    Ok(())
}

#[test]
fn a_pass_closed_in_winter_is_mentioned_until_the_season_is_known() -> Result<()> {
    let mut parts = column("moor moor moor")?;
    let seasons = Seasons(vec![Season::Winter]);
    parts.closures.push(Closure {
        name: "the Gap".into(),
        cells: vec![CellId(1)],
        seasons,
        ..Closure::default()
    });
    let (setup, map) = (setup("realms", "human"), parts.build()?);
    let ask = |season| {
        context(&setup).on(&map).route(&Orders { season, ..Orders::default() }, &a_to_z(Ways::default()))
    };
    let mentions = |route: Route| {
        route.best.journey.notes.iter().any(|note| note.contains("The Gap is closed in winter"))
    };
    assert_eq!((ask(None).map(mentions), ask(Some(Season::Summer)).map(mentions)), (Ok(true), Ok(false)));
    assert!(
        refusal(ask(Some(Season::Winter))).is_some_and(|why| why.contains("the Gap is closed in winter"))
    );
    Ok(())
}

#[test]
fn a_wait_at_a_stop_delays_the_arrival() -> Result<()> {
    let question = RouteQuestion {
        via: vec!["0102".into()],
        waits: vec!["2 days".parse().unwrap()],
        ..a_to_z(Ways::default())
    };
    let map = column("grassland grassland grassland")?.build()?;
    let answer = context(&setup("realms", "human")).on(&map).route(&Orders::default(), &question)?;
    assert_eq!((answer.best.journey.elapsed_hours.hours().round(), answer.proven_best), (52.0, true));
    assert_eq!(answer.best.camps.iter().map(|camp| &camp.near).collect::<Vec<_>>(), ["0102"; 2]);
    Ok(())
}

#[test]
fn route_reach_and_table_agree_on_the_day_in_every_game() -> Result<()> {
    let map = column("grassland forest hills grassland grassland marsh moor moor grassland")?.build()?;
    for game in wayfare::rules::games() {
        let (setup, orders) = (setup(game, "human"), Orders::default());
        let labels: Vec<_> = map.cells().map(|cell| map.label(cell)).collect();
        let table = context(&setup)
            .on(&map)
            .table(&orders, &TableQuestion { places: labels.clone(), ..<_>::default() })?;
        let reach = context(&setup)
            .on(&map)
            .reach(&orders, &ReachQuestion { from: "A".into(), days: 99, ..<_>::default() })?;
        for (cell, to) in labels.into_iter().enumerate() {
            let question = RouteQuestion { to, ..a_to_z(Ways::default()) };
            let day = context(&setup).on(&map).route(&orders, &question)?.best.journey.arrival_day;
            assert_eq!(
                (table.journeys[0][cell].map(|it| it.arrival_day), reach.bands[cell].1),
                (Some(day), day),
                "{game}"
            );
        }
    }
    Ok(())
}

/// A diagram of three ports, `A`, one more and `Z`, joined by two rows of twelve miles.
fn diagram(rows: [(LineKind, &str); 2]) -> Result<Parts> {
    let mut network = Network::new([0.0, 1.0, 2.0].map(|x| Point::new(x, 0.0)).into());
    network.schematic = true;
    let mut parts = Parts { layout: network.into(), ..column("cleared cleared cleared")? };
    for (from, (kind, word)) in (0..).zip(rows) {
        let (terrain, length) = (Some(parts.add_terrain(Terrain::word(word))?), "12 mi".parse().ok());
        let deep_from = (kind == LineKind::River).then_some(0);
        parts.lines.push(Line { terrain, length, deep_from, ..line(kind, [from, from + 1]) });
    }
    Ok(parts)
}

#[test]
fn a_list_of_distances_has_no_rivers_to_cross() -> Result<()> {
    let parts = diagram([(LineKind::Trackless, "grassland"), (LineKind::River, "grassland")])?;
    assert_eq!(hours(route(&parts, "human", Ways::default()))?, 8.0);
    Ok(())
}

#[test]
fn a_listed_sea_crossing_takes_a_vessel_or_wings() -> Result<()> {
    let parts = diagram([(LineKind::Road, "grassland"), (LineKind::SeaLane, "sea")])?;
    let refused = refusal(route(&parts, "human", Ways::default()));
    assert!(refused.is_some_and(|why| why.contains("the sea needs a vessel")));
    assert_eq!(hours(route(&parts, "human on griffon", Ways::default()))?, 3.0);
    Ok(())
}

#[test]
fn closing_or_avoiding_a_lane_stops_ships_on_a_lake_as_at_sea() -> Result<()> {
    for (water, instead) in [("sea", None), ("lake", Some("by keelboat"))] {
        let mut parts = column(&format!("moor {water} {water} {water} moor"))?;
        parts.lines.push(Line { name: "The Run".into(), ..line(LineKind::SeaLane, 1..4) });
        let how = |parts: &Parts, ways| {
            route(parts, "human", ways).ok().map(|it| goes_by(&it.best.directions[0].how))
        };
        assert_eq!(how(&parts, hire()).as_deref(), Some("by sailing ship"));
        assert_eq!(how(&parts, Ways { avoid: vec!["run".into()], ..hire() }).as_deref(), instead);
        parts.lines[0].closed = Some(Seasons::ALWAYS);
        assert_eq!(how(&parts, hire()).as_deref(), instead);
    }
    Ok(())
}

#[test]
fn the_bank_is_another_way_than_the_river() -> Result<()> {
    let mut parts = column("grassland grassland grassland grassland grassland")?;
    parts.lines.push(Line { directed: true, ..line(LineKind::River, 0..5) });
    let question = RouteQuestion { alternatives: 3, ..a_to_z(hire()) };
    let answer =
        context(&setup("realms", "human")).on(&parts.build()?).route(&Orders::default(), &question)?;
    assert_eq!(
        answer.alternatives.iter().map(|it| goes_by(&it.directions[0].how)).collect::<Vec<_>>(),
        ["across country"]
    );
    Ok(())
}

#[test]
fn a_secret_river_carries_no_boat_and_a_secret_port_serves_when_named() -> Result<()> {
    let mut parts = column("grassland grassland grassland grassland grassland")?;
    parts.lines.push(Line { directed: true, secret: true, ..line(LineKind::River, 0..5) });
    assert_eq!(hours(route(&parts, "human", hire()))?, 8.0);
    assert_eq!(hours(route(&parts, "human", Ways { secrets: true, ..hire() }))?, 6.0);
    (parts.lines[0].secret, parts.places[1].secret) = (false, true);
    assert_eq!(hours(route(&parts, "human", hire()))?, 6.0);
    let by_label = RouteQuestion { to: "0105".into(), ..a_to_z(hire()) };
    assert_eq!(
        hours(context(&setup("realms", "human")).on(&parts.build()?).route(&Orders::default(), &by_label))?,
        8.0
    );
    Ok(())
}

#[test]
fn refusals_give_no_secret_away() -> Result<()> {
    let mut parts = column("moor sea moor")?;
    parts.places.push(Place { secret: true, ..Place::new("Lair", CellId(2)) });
    for typed in ["Lairr", "Nowhere"] {
        let avoiding = route(&parts, "human", Ways { avoid: vec![typed.into()], ..Ways::default() });
        assert!(avoiding.is_err_and(|error| !error.to_string().contains("`Lair`")));
        let help = parts.clone().build()?.find(typed).err().and_then(|problem| problem.help);
        assert_eq!(help.as_deref(), Some("choose from: A, Z"));
    }
    parts.places[0].port = false;
    let without_secrets = |cells: [u32; 2]| {
        let lines = vec![Line { secret: true, ..line(LineKind::Portal, cells) }];
        refusal(route(&Parts { lines, ..parts.clone() }, "human", Ways::default()))
    };
    assert_eq!(without_secrets([0, 2]), without_secrets([0, 0]));
    Ok(())
}
