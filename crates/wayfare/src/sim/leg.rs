//! The parts of a journey, typed or found on a map.

use super::WeatherSite;
use crate::journey::{BorderCrossing, RiverCrossing};
use crate::map::CellId;
use crate::money::{Due, Inn};
use crate::pace::StatedPace;
use crate::planner::Site;
use crate::rules::{Rules, Words};
use crate::spelling::slug;
use crate::units::{Distance, Num, Time, Wait};
use crate::{Problem, Source};

#[derive(Debug, Clone, PartialEq)]
pub struct Leg {
    /// Its own words. Those of the whole journey fill in the rest.
    pub words: Words,
    pub stretch: Stretch,
    /// The map's own pace for it.
    pub pace: Option<StatedPace>,
    pub landmark: Option<Landmark>,
    /// Those at its end.
    pub borders: Vec<BorderCrossing>,
    /// What can be refilled at its end.
    pub refill: Refill,
    /// What is paid at its end, for each head.
    pub dues: Vec<Due>,
    /// There are beds at its end, or where it waits.
    pub inn: Option<Inn>,
    /// Its end counts as entering a cell.
    pub enters: bool,
    /// The hours that were ordered bind the vessel that it goes by. They always bind a party on land.
    pub vessel_obeys_hours: bool,
    /// It is a wait of so many nights, which ends in the morning whenever it began.
    pub ends_in_the_morning: bool,
    /// Degrees clockwise from north, on a map.
    pub course: Option<i32>,
    /// The cell that it lies in, on a map.
    pub cell: Option<CellId>,
}

/// What a leg on a map ends at.
#[derive(Debug, Clone, PartialEq)]
pub enum Landmark {
    Place(Site),
    River(RiverCrossing),
}

/// What there is to do, or what is left of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stretch {
    Distance(Distance),
    Wait(Time),
    /// A river to cross. It takes time but covers no miles, so what is left of it is kept as a share of a mile.
    Crossing(Distance),
}

/// The values of the `crossing` figure, in its order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Crossing {
    /// Shallows that even a wagon can take.
    Ford = 1,
    Stream,
    DeepRiver,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Refill {
    #[default]
    Nothing,
    Water,
    Everything,
}

impl Leg {
    pub fn new(words: Words, stretch: Stretch) -> Self {
        Self {
            words,
            stretch,
            pace: None,
            landmark: None,
            borders: Vec::new(),
            refill: Refill::Nothing,
            dues: Vec::new(),
            inn: None,
            enters: false,
            vessel_obeys_hours: false,
            course: None,
            cell: None,
            ends_in_the_morning: false,
        }
    }

    /// What is truly left at the moment `now`, where the navigator has so much `left`.
    #[inline]
    pub(super) fn left_at(&self, now: Time, left: Stretch) -> Stretch {
        match left {
            Stretch::Wait(wait) if self.ends_in_the_morning => {
                Stretch::Wait((now + wait).last_morning() - now)
            }
            _ => left,
        }
    }

    /// None for a wait that names no ground, which is spent where the party last was.
    pub(crate) fn weather_site(&self) -> Option<WeatherSite<'_>> {
        let is_placed = !matches!(self.stretch, Stretch::Wait(_)) || self.words != Words::default();
        self.cell.map(WeatherSite::Cell).or(is_placed.then_some(WeatherSite::Leg(&self.words)))
    }

    /// Crossing a river whose banks are as `words` say.
    pub fn crossing(rules: &Rules, mut words: Words, crossing: Crossing) -> Self {
        words.set(rules.known.crossing, Num::whole(crossing as i64));
        Self { refill: Refill::Water, ..Self::new(words, Stretch::Crossing(Distance::MILE)) }
    }

    /// Reads a typed leg such as `30mi hills trail`, and says which of its words were exchanged for others.
    /// Its fords become legs of their own.
    pub fn read(rules: &Rules, text: &str) -> Result<(Vec<Self>, Vec<String>), Problem> {
        let phrase = rules.phrase(text)?;
        let wait = phrase.wait.map(|wait| Stretch::Wait(wait.longest()));
        let stretch = phrase.distance.map(Stretch::Distance).or(wait).ok_or_else(|| {
            let help = "put each leg in quotes with its distance, as in \"30mi hills trail\"";
            Problem::new("this leg has no distance").help(help).at(&Source::new("", text), 0..text.len())
        })?;
        let mut legs = Self::with_fords(rules, phrase.words, stretch);
        legs.iter_mut()
            .for_each(|leg| leg.ends_in_the_morning = matches!(phrase.wait, Some(Wait::Nights(_))));
        Ok((legs, phrase.notes))
    }

    /// Whether what was typed for a leg stands for the way home.
    pub fn means_back(text: &str) -> bool {
        matches!(slug(text).as_str(), "back" | "and-back")
    }

    /// The way back over these legs: with no waits, against each current, and refilling at the same places.
    pub(crate) fn retraced(rules: &Rules, legs: &[Self]) -> Result<Vec<Self>, Problem> {
        let flow = rules.known.flow;
        let [down, up] = ["downstream", "upstream"].map(|word| rules.figures[flow].word(word));
        let (mut back, mut at_start) = (Vec::new(), Refill::Nothing);
        for leg in legs {
            if matches!(leg.stretch, Stretch::Wait(_)) {
                at_start = at_start.max(leg.refill);
                continue;
            }
            let mut words = leg.words.clone();
            let against = [(down, up), (up, down)].into_iter().find(|(with, _)| *with == words.get(flow));
            against.and_then(|(_, against)| against).into_iter().for_each(|against| words.set(flow, against));
            let is_wet = words.has(rules.known.water) || words.has(rules.known.crossing);
            let on_the_way = if is_wet { leg.refill.min(Refill::Water) } else { Refill::Nothing };
            back.push(Self { refill: at_start.max(on_the_way), ..Self::new(words, leg.stretch) });
            at_start = leg.refill;
        }
        if back.is_empty() {
            return Err(Problem::new("`back` needs a way out before it"));
        }
        back.reverse();
        Ok(back)
    }

    /// These legs, cut wherever the party has gone another `cell` and so enters one.
    pub(super) fn cut_into_cells(legs: Vec<Self>, cell: Distance) -> impl Iterator<Item = Self> {
        let (mut legs, mut rest, mut to_go) = (legs.into_iter(), None, cell);
        std::iter::from_fn(move || {
            let leg: Self = rest.take().or_else(|| legs.next())?;
            let distance = leg.stretch.distance();
            if distance > to_go {
                let first = Self::new(leg.words.clone(), Stretch::Distance(to_go));
                rest = Some(Self { stretch: Stretch::Distance(distance - to_go), ..leg });
                to_go = cell;
                return Some(Self { enters: true, ..first });
            }
            let enters = distance == to_go;
            to_go = if enters { cell } else { to_go - distance };
            Some(Self { enters, ..leg })
        })
    }

    /// The leg that `words` describe, after a crossing for each of its fords.
    pub(crate) fn with_fords(rules: &Rules, mut words: Words, stretch: Stretch) -> Vec<Self> {
        let known = &rules.known;
        let fords = words.get(known.fords).map_or(0, Num::round) as usize;
        let fresh =
            words.get(known.water).is_some_and(|water| Some(water) != rules.figures[known.water].word("sea"));
        let refill = match () {
            () if words.is(known.town) => Refill::Everything,
            () if words.is(known.fresh_water) || fresh && words.is(known.water) => Refill::Water,
            () => Refill::Nothing,
        };
        [known.fords, known.town, known.fresh_water].into_iter().for_each(|figure| words.clear(figure));
        let mut legs = vec![Self::crossing(rules, words.clone(), Crossing::Ford); fords];
        legs.push(Self { refill, ..Self::new(words, stretch) });
        legs
    }
}

impl Stretch {
    pub(crate) fn is_done(self) -> bool {
        matches!(
            self,
            Self::Distance(Distance::ZERO) | Self::Crossing(Distance::ZERO) | Self::Wait(Time::ZERO)
        )
    }

    /// The miles that it covers.
    pub fn distance(self) -> Distance {
        match self {
            Self::Distance(distance) => distance,
            Self::Wait(_) | Self::Crossing(_) => Distance::ZERO,
        }
    }
}
