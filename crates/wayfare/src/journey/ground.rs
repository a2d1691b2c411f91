//! A day's ground, as it would be read aloud.

use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;

use crate::pace::Medium;
use crate::rules::Rules;
use crate::spelling::listed;

#[derive(Default)]
pub(super) struct DayGround {
    /// The lands crossed, gathered under the words that come before and after them.
    lands: IndexMap<(String, Vec<String>), IndexSet<String>>,
    /// The pace, light and weather that have held all day, and so are told once. None until the party moves.
    throughout: Option<Vec<String>>,
}

impl DayGround {
    pub fn add(&mut self, rules: &Rules, words: &str, medium: Medium) {
        let (known, is_of) = (&rules.known, |figure, word: &str| rules.figures[figure].word(word).is_some());
        let is_manner =
            |word: &String| [known.pace, known.light, known.weather].iter().any(|it| is_of(*it, word));
        let (lands, others): (Vec<_>, Vec<_>) =
            words.split(' ').map(str::to_owned).partition(|word| is_of(known.land, word));
        let manner = others.iter().filter(|word| is_manner(word)).cloned().collect_vec();
        self.throughout.get_or_insert_with(|| manner.clone()).retain(|word| manner.contains(word));
        if medium == Medium::Air {
            self.lands.entry(("in the air".to_owned(), Vec::new())).or_default();
            return;
        }
        // The word for having no way at all describes the land, and so goes first.
        let (before, after): (Vec<_>, Vec<_>) =
            others.into_iter().partition(|word| rules.figures[known.way].words().first() == Some(word));
        let lands = Some(lands.join(" ")).filter(|lands| !lands.is_empty());
        self.lands.entry((before.join(" "), after)).or_default().extend(lands);
    }

    pub fn told(&self) -> String {
        let throughout = self.throughout.as_deref().unwrap_or_default();
        let mut phrases = self.lands.iter().map(|((before, after), lands)| {
            let (lands, after) =
                (listed(lands).replace('-', " "), after.iter().filter(|word| !throughout.contains(word)));
            [before, &lands].into_iter().chain(after).filter(|part| !part.is_empty()).join(" ")
        });
        let ground = phrases.join(", then ");
        if throughout.is_empty() { ground } else { format!("{ground} ({})", throughout.join(", ")) }
    }
}
