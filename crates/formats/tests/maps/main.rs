//! Each format, read from small files written for these tests.

mod azgaar;
mod bad_input;
mod keys;
mod kinds;
mod lands;
mod lists;
mod native;
mod overlays;
mod sheets;
mod text_mapper;
mod tiled;
mod times;
mod traced;
mod workbooks;
mod worldographer;

use std::io::Write;

use itertools::Itertools;
use wayfare::map::{LineKind, Map};
use wayfare_formats::{MapFile, Opened, alone, open};

/// Opens the first of `files`, with the others beside it.
fn open_among(files: &[(&str, &[u8])]) -> wayfare::Result<Opened> {
    let sibling = |path: &str| {
        files
            .iter()
            .find(|(name, _)| *name == path)
            .map_or_else(|| alone(path), |(_, bytes)| Ok(bytes.to_vec()))
    };
    let opened = open(files[0].0, files[0].1, &sibling)?;
    assert_round_trip(&opened.map);
    Ok(opened)
}

/// Every map that any test reads must also survive being written in our own format.
fn assert_round_trip(map: &Map) {
    let text = wayfare_formats::write(map).expect("a small map can be written");
    let back = open("copy.toml", text.as_bytes(), &alone).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(back.map.parts(), map.parts(), "{text}");
}

fn read(file: impl AsRef<[u8]>) -> Map {
    open_among(&[("map", file.as_ref())]).unwrap_or_else(|error| panic!("{error}")).map
}

/// Opens a file as the app opens one that it has stored.
fn stored(file: &str) -> Map {
    let options = wayfare_formats::Options { lenient: true, ..Default::default() };
    wayfare_formats::open_with("map", file.as_bytes(), &alone, &options)
        .unwrap_or_else(|error| panic!("{error}"))
        .map
}

/// A map without what its reader had to say of the file.
fn bare(map: &Map) -> wayfare::map::Parts {
    wayfare::map::Parts { notes: Vec::new(), doubts: Vec::new(), ..map.parts().clone() }
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    open("map", file.as_ref(), &alone).expect_err("the file should be refused").to_string()
}

#[track_caller]
fn assert_says(message: &str, words: &str) {
    assert!(message.contains(words), "{message}");
}

fn cell(map: &Map, spot: &str) -> wayfare::map::CellId {
    map.find(spot).unwrap_or_else(|problem| panic!("{problem}"))
}

fn terrain(map: &Map, spot: &str) -> String {
    map.terrain(cell(map, spot)).map(|terrain| terrain.words.join(" ")).unwrap_or_default()
}

fn neighbours(map: &Map, spot: &str) -> String {
    map.neighbours(cell(map, spot)).map(|cell| map.label(cell)).sorted().join(" ")
}

/// The cells of each line of a kind, by their places' names where they have them.
fn lines(map: &Map, kind: LineKind) -> Vec<String> {
    let of_kind = map.lines.iter().filter(|line| line.kind == kind);
    of_kind.map(|line| line.cells.iter().map(|&cell| map.name_of(cell)).join(" ")).collect()
}

fn places(map: &Map) -> String {
    let flag = |is_set, word| if is_set { word } else { "" };
    let describe = |place: &wayfare::map::Place| {
        format!(
            "{} {} {:?}{}{}",
            place.name,
            map.label(place.cell),
            place.kind,
            flag(place.port, " port"),
            flag(place.secret, " secret")
        )
    };
    map.places.iter().map(describe).join("; ")
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("memory can be written to")
}

fn utf16(text: &str) -> Vec<u8> {
    std::iter::once(0xFEFF).chain(text.encode_utf16()).flat_map(u16::to_be_bytes).collect()
}

fn regions(map: &Map) -> String {
    let cells = |region: &wayfare::map::Region| region.cells.iter().map(|&cell| map.label(cell)).join(" ");
    map.regions.iter().map(|region| format!("{}: {}", region.name, cells(region))).join("; ")
}
