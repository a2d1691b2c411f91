//! The most that a map file may hold. Each limit is far above real use; past it, a file is refused.
//!
//! The limits on cells, places and kinds of terrain belong to [`wayfare::map`].

use wayfare::Problem;
use wayfare::map::Point;

/// The size of a file, and of anything packed inside one once it is unpacked.
pub const MOST_BYTES: usize = 128 << 20;
/// The cells that one line passes through.
pub(crate) const MOST_LINE_STEPS: usize = 100_000;
/// The cells that all the lines of a map pass through.
pub(crate) const MOST_STEPS: usize = 4_000_000;
/// The cells of an Azgaar world, the rows of a list of distances, the paths of a Text Mapper map, the junctions
/// of a traced map, and the layers, objects and points of a Tiled map in JSON.
pub(crate) const MOST_SITES: usize = 500_000;
/// The tiles in all the layers of a Tiled map.
pub(crate) const MOST_TILES: usize = 32_000_000;
/// The tilesets of a Tiled map.
pub(crate) const MOST_TILESETS: usize = 1000;
/// The length of a terrain's name, in bytes.
pub(crate) const LONGEST_TERRAIN_NAME: usize = 1000;
/// The keys, values and punctuation of a TOML file. A block of rows counts as one.
pub(crate) const MOST_TOML_TOKENS: usize = 5_000_000;
/// The fields of a spreadsheet.
pub(crate) const MOST_FIELDS: usize = 20_000_000;
/// The columns of a spreadsheet that hold anything.
pub(crate) const MOST_COLUMNS: usize = 20_000;
/// The rows of a spreadsheet, empty ones included.
pub(crate) const MOST_ROWS: usize = 6_000_000;
/// The values in an Azgaar file. The generator's largest worlds have about half as many.
pub(crate) const MOST_VALUES: usize = 25_000_000;
/// The elements and texts of an XML file.
pub(crate) const MOST_XML_NODES: u32 = 3_000_000;
/// The attributes of all the elements of an XML file.
pub(crate) const MOST_XML_ATTRIBUTES: usize = 5_000_000;
/// The depth to which the elements of an XML file nest.
pub(crate) const MOST_XML_DEPTH: usize = 64;
/// The length of a chain of overlays, each on the next.
pub(crate) const MOST_OVERLAYS: usize = 8;

/// Refuses a `count` of `what` that is past `limit`.
pub(crate) fn within(count: usize, limit: usize, what: &str) -> Result<(), Problem> {
    if count > limit { Err(Problem::new(format!("too many {what}: the limit is {limit}"))) } else { Ok(()) }
}

/// Refuses a text with more than `limit` of `marks`, before a parser spends memory on what each one starts.
pub(crate) fn marks_within(text: &str, marks: &[u8], limit: usize, what: &str) -> Result<(), Problem> {
    if text.len() <= limit {
        return Ok(());
    }
    within(marks.iter().map(|mark| text.bytes().filter(|byte| byte == mark).count()).sum(), limit, what)
}

/// Refuses a point that is too far out to compute with, or is not a number.
pub(crate) fn sound([x, y]: [f64; 2]) -> Result<Point, Problem> {
    if x.abs() <= Point::FARTHEST && y.abs() <= Point::FARTHEST {
        return Ok(Point::new(x, y));
    }
    Err(Problem::new(format!("the point {x:e}, {y:e} is too far out: the limit is {:e}", Point::FARTHEST)))
}
