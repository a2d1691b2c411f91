//! The files that come with Wayfare.

use include_dir::Dir;

use crate::spelling::slug;
use crate::{Problem, Source};

/// The files of one kind.
pub(crate) struct Bundle {
    pub kind: &'static str,
    /// The names of those that users choose from, between spaces. The first is the default.
    pub names: &'static str,
    pub folder: Dir<'static>,
}

impl Bundle {
    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.names.split_whitespace()
    }

    /// One of those that users choose from.
    pub fn choose(&self, name: &str) -> Result<Source, Problem> {
        let chosen = self.find(name).filter(|source| self.names().any(|name| name == source.name));
        chosen.ok_or_else(|| self.unknown(name))
    }

    /// Any file in the folder, such as a part that several share.
    pub fn find(&self, name: &str) -> Option<Source> {
        let name = slug(name);
        let file = self.folder.get_file(format!("{name}.toml"))?;
        Some(Source::new(name, file.contents_utf8()?))
    }

    pub fn unknown(&self, name: &str) -> Problem {
        Problem::unknown(self.kind, name, self.names())
    }
}
