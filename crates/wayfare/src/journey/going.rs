//! A day's ground, as it would be read aloud.

use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;

use crate::pace::Medium;
use crate::rules::Rules;
use crate::spelling::listed;

/// The lands crossed, gathered under the words that come before and after them.
#[derive(Default)]
pub(super) struct Going(IndexMap<(String, String), IndexSet<String>>);

impl Going {
    pub fn add(&mut self, rules: &Rules, words: &str, medium: Medium) {
        if medium == Medium::Air {
            self.0.entry(("in the air".to_owned(), String::new())).or_default();
            return;
        }
        let (land, way) = (&rules.figures[rules.known.land], &rules.figures[rules.known.way]);
        let (lands, others): (Vec<_>, Vec<_>) = words.split(' ').partition(|word| land.word(word).is_some());
        // The word for having no way at all describes the land, and so goes first.
        let (before, after): (Vec<_>, Vec<_>) =
            others.into_iter().partition(|word| way.words().first().is_some_and(|none| none == word));
        let lands = Some(lands.join(" ")).filter(|lands| !lands.is_empty());
        self.0.entry((before.join(" "), after.join(" "))).or_default().extend(lands);
    }

    pub fn told(&self) -> String {
        let phrase = |((before, after), lands): (&(String, String), &IndexSet<String>)| {
            [before, &listed(lands).replace('-', " "), after]
                .into_iter()
                .filter(|part| !part.is_empty())
                .join(" ")
        };
        self.0.iter().map(phrase).join(", then ")
    }
}
