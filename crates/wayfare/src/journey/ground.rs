//! Gathering a day's stages into its [`DayGround`].

use std::cmp::Reverse;

use indexmap::IndexMap;
use itertools::Itertools;

use super::{DayGround, GroundPart, LandWay};
use crate::pace::Medium;
use crate::rules::{Rules, Words};
use crate::units::{Distance, Num};

/// More lands than this in one breath are a list, and no picture. The longest are kept.
const MOST_LANDS: usize = 3;

/// One stage's ground.
pub(super) struct Ground {
    /// With no lands in it.
    part: GroundPart,
    lands: Vec<String>,
    others: Vec<String>,
}

#[derive(Default)]
pub(super) struct GroundSoFar {
    /// Each with the miles of each of its lands.
    parts: Vec<(GroundPart, IndexMap<String, Distance>)>,
    latest: usize,
    has_gone_back: bool,
    /// Each other word, with the number of moves that it has held for.
    others: IndexMap<String, usize>,
    moves: usize,
}

impl Ground {
    pub fn new(rules: &Rules, words: &Words, medium: Medium) -> Self {
        let known = &rules.known;
        let word = |figure| words.get(figure).filter(|it| *it != Num::ZERO).map(|it| rules.spell(figure, it));
        let by = words.by.map(|kind| rules.kinds.name(kind).to_owned());
        let part = match medium {
            Medium::Air => GroundPart::Air,
            Medium::Water => {
                GroundPart::Water { water: word(known.water).unwrap_or_default(), flow: word(known.flow), by }
            }
            Medium::Land => {
                let off_the_road = if words.has(known.way) { LandWay::Trackless } else { LandWay::Unsaid };
                GroundPart::Land {
                    way: word(known.way).map_or(off_the_road, LandWay::Along),
                    lands: Vec::new(),
                    by,
                }
            }
        };
        let (mut lands, mut others) = (Vec::new(), Vec::new());
        for (figure, value) in words.values() {
            if figure == known.land {
                lands.push(rules.spell(figure, value));
            } else if ![known.way, known.water, known.flow].contains(&figure) {
                others.push(rules.spell(figure, value));
            }
        }
        Self { part, lands, others }
    }

    /// For a way with a stated time. Open country of the usual kind is then only what a map assumes, and is not told.
    pub fn of_timed_way(mut self, rules: &Rules, words: &Words) -> Self {
        if matches!(self.part, GroundPart::Land { .. })
            && !words.is(rules.known.way)
            && !words.is(rules.known.land)
        {
            (self.part, self.lands) = (GroundPart::Untold, Vec::new());
        }
        self
    }

    pub fn alone(&self) -> DayGround {
        let mut so_far = GroundSoFar::default();
        so_far.add(self, Distance::ZERO);
        so_far.finish()
    }
}

impl GroundSoFar {
    pub fn add(&mut self, ground: &Ground, miles: Distance) {
        let place = self.parts.iter().position(|(part, _)| *part == ground.part).unwrap_or_else(|| {
            self.parts.push((ground.part.clone(), IndexMap::new()));
            self.parts.len() - 1
        });
        self.has_gone_back |= place < std::mem::replace(&mut self.latest, place);
        for land in &ground.lands {
            *self.parts[place].1.entry(land.clone()).or_default() += miles;
        }
        ground.others.iter().for_each(|word| *self.others.entry(word.clone()).or_default() += 1);
        self.moves += 1;
    }

    pub fn finish(self) -> DayGround {
        let parts = self.parts.into_iter().map(|(mut part, miles)| {
            if let GroundPart::Land { lands, .. } = &mut part {
                let longest = miles.iter().enumerate().sorted_by_key(|(_, (_, miles))| Reverse(**miles));
                lands.extend(longest.take(MOST_LANDS).sorted().map(|(_, (land, _))| land.clone()));
            }
            part
        });
        let (throughout, partly) =
            self.others.keys().cloned().partition(|word| self.others[word] == self.moves);
        DayGround::Known { parts: parts.collect(), in_turn: !self.has_gone_back, throughout, partly }
    }
}
