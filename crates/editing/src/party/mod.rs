//! The party file behind a form. The file stays the user's own: a change touches nothing else in it.

mod comments;
mod edit;
mod form;
mod keys;
#[cfg(test)]
mod tests;

pub use edit::PartyEdit;
pub use form::{FormField, KeyOption, KindOption, MemberForm, PartyForm, PartyOptions, SupplyForm};

use std::path::Path;

use itertools::Itertools;
use toml_edit::{DocumentMut, Item};
use wayfare::party::{DEFAULT_KIND, Party, numbered};
use wayfare::rules::Rules;
use wayfare::spelling::slug;
use wayfare::{Problem, Result, Source};

use keys::KeyPath;

const MEMBER: &str = "member";
const SUPPLY: &str = "supply";

/// A party file, as one game's rules read it.
pub struct PartyFile<'r> {
    rules: &'r Rules,
    document: DocumentMut,
    has_crlf: bool,
}

impl<'r> PartyFile<'r> {
    /// The file may have mistakes, short of broken TOML.
    pub fn new(rules: &'r Rules, source: &Source) -> Result<Self> {
        let document =
            source.tidied().text.replace("\r\n", "\n").parse().map_err(|error: toml_edit::TomlError| {
                // The engine's own reader tells it best.
                Party::read(source.clone()).err().unwrap_or_else(|| Problem::reworded(error.message()).into())
            })?;
        Ok(Self { rules, document, has_crlf: source.text.contains("\r\n") })
    }

    /// Each member, or each supply.
    fn entries(&self, list: &str) -> Vec<&Item> {
        let list = keys::get(self.document.as_item(), &[list]);
        (0..).map_while(|index| list?.get(index)).collect()
    }

    /// Where a member's `key` is written as these rules see it, or else where it belongs.
    fn path_to(&self, member: &Item, key: &str) -> KeyPath {
        let rules = self.rules;
        let group = rules.figures.find(key).and_then(|figure| rules.figures[figure].within.as_deref());
        let own_name = Path::new(rules.name()).file_stem().and_then(|stem| stem.to_str());
        let games = [own_name, rules.base_game()].into_iter().flatten().map(|game| vec!["games", game]);
        let tails = [group.into_iter().chain([key]).collect_vec(), vec![key]];
        let paths = games.chain([Vec::new()]).cartesian_product(&tails);
        let found = paths
            .map(|(head, tail)| [&head[..], tail].concat())
            .find(|path| keys::get(member, path).is_some());
        found.as_ref().unwrap_or(&tails[0]).iter().map(|&key| key.to_owned()).collect()
    }

    fn text(&self, member: &Item, key: &str) -> Option<String> {
        keys::text(keys::get(member, &self.path_to(member, key))?)
    }

    fn kind(&self, member: &Item) -> String {
        let kind = self.text(member, "kind").unwrap_or_else(|| DEFAULT_KIND.to_owned());
        self.rules.kinds.find(&kind).map_or(kind, |kind| self.rules.kinds.name(kind).to_owned())
    }

    /// What each member is called, by the file or for want of a name.
    fn names(&self) -> Vec<String> {
        let members = self.entries(MEMBER);
        let kinds = members.iter().map(|member| self.kind(member)).collect_vec();
        let name = |(member, by_kind): (&&Item, String)| {
            self.text(member, "name").filter(|name| !name.is_empty()).unwrap_or(by_kind)
        };
        members.iter().zip(numbered(kinds.iter().map(String::as_str))).map(name).collect()
    }
}

fn is_same(name: &str, other: &str) -> bool {
    slug(name) == slug(other)
}
