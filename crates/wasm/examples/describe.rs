//! Writes what the app must know of the engine before it runs: the JSON Schemas from which its TypeScript types
//! are generated, and the bundled games, climates and calendars.

use std::error::Error;
use std::path::PathBuf;

use itertools::Itertools;
use serde_json::{Value, json};
use wayfare::calendar::Calendar;
use wayfare::rules::{Rules, games};
use wayfare::weather::Climate;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args().nth(1).unwrap_or_default());
    let schemas = wayfare_wasm::schemas().map(|(name, schema)| (name, schema.to_value()));
    for (name, value) in schemas.into_iter().chain([("bundled", bundled()?)]) {
        std::fs::write(folder.join(name).with_extension("json"), value.to_string())?;
    }
    Ok(())
}

/// The default game is first.
fn bundled() -> wayfare::Result<Value> {
    let game = |name| Rules::game(name).map(|rules| json!({ "name": name, "title": rules.title }));
    let games: Vec<_> = games().map(game).try_collect()?;
    let calendar = |name| Calendar::read(&Calendar::bundled(name)?).map(|it| it.name().to_owned());
    let calendars: Vec<_> = Calendar::bundled_names().map(calendar).try_collect()?;
    Ok(
        json!({ "games": games, "calendars": calendars, "lastYear": Calendar::LAST_YEAR, "climates": Climate::bundled_names().collect_vec() }),
    )
}
