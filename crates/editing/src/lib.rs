//! Changes to maps and party files, as a form or a pointer makes them.
//!
//! An edit is a value, and gives a new file. Keeping that file, and the old one for undo, is left to the caller.
//!
//! ```
//! use wayfare_editing::map::{Closable, Closed, MapEdit, MapEditor};
//! use wayfare_formats::MapFile;
//!
//! let map = wayfare_formats::demo();
//! let editor = MapEditor { map: &map, file: &MapFile::from(&map) };
//! let what = Closable::Cell { cell: map.find("Tollbridge")? };
//! let edited = editor.apply(MapEdit::Close { what, closed: Some(Closed::default()) })?.build()?;
//! assert_eq!(edited.closures.len(), map.closures.len() + 1);
//! # Ok::<(), wayfare::Error>(())
//! ```

pub mod map;
pub mod party;
pub mod references;
