//! The map that a campaign carries, which is in Wayfare's own format.

use wayfare::campaign::{Beginning, Campaign, Journal};
use wayfare::map::Map;
use wayfare::party::Party;
use wayfare::rules::Rules;
use wayfare::{Result, Source};

use crate::{MapFile, write};

/// The text of a new campaign on this map.
pub fn begin(rules: &Rules, party: &Party, map: &Map, beginning: &Beginning) -> Result<String> {
    let file = Source::new("map.toml", write(map)?);
    // Play starts on the map as it will always be read back.
    let map = read(&file)?;
    Campaign::begin(rules, party, file, &map, beginning)
}

/// The campaign that a journal tells of, on the map that it carries.
pub fn open(journal: Journal) -> Result<Campaign> {
    let map = read(&journal.header.map)?;
    Ok(Campaign::new(journal, map))
}

fn read(file: &Source) -> Result<Map> {
    MapFile::parse(file)?.build()
}
