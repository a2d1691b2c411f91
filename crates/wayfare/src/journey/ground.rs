//! Gathering a day's stages into its [`DayGround`].

use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;

use super::{DayGround, GroundPart};
use crate::pace::Medium;
use crate::rules::Rules;

#[derive(Default)]
pub(super) struct GroundSoFar {
    /// The lands crossed, under their other words. The air has none.
    lands: IndexMap<Option<Vec<String>>, IndexSet<String>>,
    /// The pace, light and weather that have held all day. None until the party moves.
    throughout: Option<Vec<String>>,
}

impl GroundSoFar {
    pub fn add(&mut self, rules: &Rules, words: &str, medium: Medium) {
        let (known, is_of) = (&rules.known, |figure, word: &str| rules.figures[figure].word(word).is_some());
        let is_manner =
            |word: &String| [known.pace, known.light, known.weather].iter().any(|it| is_of(*it, word));
        let (lands, others): (Vec<_>, Vec<_>) =
            words.split(' ').map(str::to_owned).partition(|word| is_of(known.land, word));
        let manner = others.iter().filter(|word| is_manner(word)).cloned().collect_vec();
        self.throughout.get_or_insert_with(|| manner.clone()).retain(|word| manner.contains(word));
        let lands = Some(lands.join(" ")).filter(|lands| !lands.is_empty());
        self.lands.entry((medium != Medium::Air).then_some(others)).or_default().extend(lands);
    }

    pub fn finish(self, rules: &Rules) -> DayGround {
        let (throughout, no_way) =
            (self.throughout.unwrap_or_default(), rules.figures[rules.known.way].words().first());
        let parts = self.lands.into_iter().map(|(words, lands)| {
            let Some(mut words) = words else { return GroundPart::Air };
            let no_way = no_way.filter(|word| words.contains(word)).cloned();
            words.retain(|word| !throughout.contains(word) && Some(word) != no_way.as_ref());
            GroundPart::Surface { no_way, lands: lands.into_iter().collect(), words }
        });
        DayGround::Known { parts: parts.collect(), throughout }
    }
}
