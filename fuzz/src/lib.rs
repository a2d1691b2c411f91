//! What the fuzz targets share.

use std::sync::LazyLock;

use wayfare::ask::{Context, Setup};
use wayfare::journey::Orders;
use wayfare::rules::{self, Rules};
use wayfare::units::Time;
use wayfare_formats::{MapInfo, alone, open, write};
use wayfare_report::Style;

/// The map that every file named by a fuzzed one turns out to be.
const SIBLING: &[u8] = include_bytes!("../seeds/text_mapper/vale");
/// Larger maps are slow to write, and take no other path through the code.
const LARGEST_WRITTEN: usize = 20_000;

/// Opens `start`, which picks the reader, followed by `rest`. A map that opens must be written and read back the same.
pub fn read_map(start: &str, rest: &[u8]) {
    let bytes = [start.as_bytes(), rest].concat();
    let Ok(opened) = open("map", &bytes, &|_| Ok(SIBLING.to_vec())) else { return };
    let steps: usize = opened.map.lines.iter().map(|line| line.cells.len() + line.shape.len()).sum();
    if opened.map.ground.len() + steps <= LARGEST_WRITTEN {
        MapInfo::new("map", &opened);
        let text = write(&opened.map).expect("a small map can be written");
        let copy = open("copy", text.as_bytes(), &alone).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(copy.map.parts(), opened.map.parts(), "{text}");
    }
}

/// One of the bundled games, picked by the input.
pub fn game_for(text: &str) -> &'static Setup {
    static GAMES: LazyLock<Vec<Setup>> = LazyLock::new(|| {
        rules::games().map(|game| Setup::new(Rules::game(game).expect("it is bundled"))).collect()
    });
    &GAMES[text.len() % GAMES.len()]
}

/// Plans a hard-driven leg, and writes out the answer or the error.
pub fn travel(setup: &Setup, leg: &str) {
    let orders = Orders { hours: Some(Time::from_hours(10)), push: true, ..Orders::default() };
    let style = Style { explain: true, ..Style::default() };
    match Context::new(setup.clone()).trip(&orders, &[leg]) {
        Ok(journey) => drop(wayfare_report::journey(&journey, &setup.rules, style).terminal()),
        Err(error) => drop(wayfare_report::trouble(&error)),
    }
}
