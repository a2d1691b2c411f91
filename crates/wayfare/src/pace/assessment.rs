//! Every traveller's sheet, worked through the rules for one situation.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::seating::{self, Seat};
use super::{Situation, StatedPace};
use crate::party::{Provision, Roster};
use crate::rules::{Among, Role, RuleStep, Sheet, Words, Working};
use crate::units::Num;

/// The worked sheets from which both a [`Gait`](super::Gait) and its explanation are read.
pub struct Assessment<'a> {
    pub(super) roster: &'a Roster,
    pub(super) words: Words,
    pub(super) seats: Vec<Seat<'a>>,
    pub(super) results: Vec<Worked<'a>>,
    /// The mover who sets the pace, or the first who cannot move at all.
    pub(super) slowest: usize,
    pub(super) pace: Option<StatedPace>,
}

#[derive(Clone)]
pub(super) struct Worked<'a> {
    pub sheet: Sheet<'a>,
    pub forbidden: Option<&'a RuleStep>,
    /// Empty unless the assessment is to be explained.
    pub working: Working<'a>,
}

impl<'a> Assessment<'a> {
    /// Where the words name several kinds of ground or weather, the slowest counts.
    pub fn new(roster: &'a Roster, situation: &Situation, explained: bool) -> Self {
        let words = seating::with_water(roster, &situation.words);
        let variants = words.variants().map(|words| Self::of_variant(roster, situation, words, explained));
        let slowest = variants.min_by_key(Self::mph);
        slowest.unwrap_or_else(|| Self::of_variant(roster, situation, words, explained))
    }

    /// The party's speed; zero if it cannot move.
    pub fn mph(&self) -> Num {
        self.results[self.slowest].mph()
    }

    /// One member's figures, after every step.
    pub fn sheet(&self, who: usize) -> &Sheet<'a> {
        &self.results[who].sheet
    }

    /// A member's name, or that of the hired transport that follows them.
    pub fn name(&self, who: usize) -> &str {
        &self.seats[who].traveller.name
    }

    pub(super) fn movers(&self) -> impl Iterator<Item = (usize, &Worked<'a>)> + Clone {
        self.results.iter().enumerate().filter(|(who, _)| self.seats[*who].moves())
    }

    fn of_variant(roster: &'a Roster, situation: &Situation, words: Words, explained: bool) -> Self {
        let known = &roster.rules.known;
        let seats = seating::seats(roster, &words, situation);
        let mut sheets = fill_in(roster, situation, &words, &seats);
        gather(&mut sheets.iter_mut().collect_vec(), &seats);

        // A vehicle's figures depend on its team's, and a boat's on its crew's, so creatures go first.
        let blank =
            |sheet: &Sheet<'a>| Worked { sheet: sheet.clone(), forbidden: None, working: Working::default() };
        let mut results = sheets.iter().map(blank).collect_vec();
        for creatures in [true, false] {
            let turn =
                results.iter_mut().zip(&seats).filter(|(_, seat)| seat.role().is_creature() == creatures);
            // A company of like members is worked out once.
            for alike in turn.map(|(result, _)| result).collect_vec().chunk_by_mut(|a, b| a.sheet == b.sheet)
            {
                let worked = Worked::new(alike[0].sheet.clone(), explained);
                std::iter::repeat_n(worked, alike.len())
                    .zip(alike)
                    .for_each(|(worked, result)| **result = worked);
            }
            gather(&mut results.iter_mut().map(|result| &mut result.sheet).collect_vec(), &seats);
        }
        let mut assessment = Self { roster, words, seats, results, slowest: 0, pace: situation.pace };
        assessment.take_wing(&sheets, explained);
        assessment.slowest =
            assessment.movers().min_by_key(|(_, result)| result.rank()).map_or(0, |(who, _)| who);

        let (mph, aloft) =
            (assessment.mph(), assessment.movers().all(|(_, result)| result.sheet.is(known.flying)));
        for result in &mut assessment.results {
            result.sheet.set(known.party_mph, mph);
            result.sheet.switch(known.aloft, aloft);
        }
        assessment
    }

    /// Those with wings fly, if walking would slow the party.
    fn take_wing(&mut self, sheets: &[Sheet<'a>], explained: bool) {
        let known = &self.roster.rules.known;
        let winged =
            self.movers().filter(|(who, result)| result.sheet.is(known.winged) && !self.seats[*who].hauling);
        let flights = winged.map(|(who, _)| {
            let mut sheet = sheets[who].clone();
            sheet.switch(known.flying, true);
            (who, Worked::new(sheet, explained))
        });
        let mut flights: BTreeMap<_, _> = flights.collect();
        if flights.is_empty() {
            return;
        }
        let best = |(who, walk): (usize, &Worked)| {
            flights.get(&who).map_or(walk.rank(), |flight| flight.rank().max(walk.rank()))
        };
        let Some(party_best) = self.movers().map(best).min() else { return };
        let all_can_fly =
            self.movers().all(|(who, _)| flights.get(&who).is_some_and(|flight| flight.rank() >= party_best));
        let any_must = flights.keys().any(|who| self.results[*who].rank() < party_best);
        flights.retain(|who, flight| {
            let walk = &self.results[*who];
            // One who cannot walk at all is best explained by why it cannot fly either.
            all_can_fly && any_must
                || walk.rank() < party_best
                || walk.mph().max(flight.mph()) == Num::ZERO && !walk.has_speed()
        });
        flights.into_iter().for_each(|(who, flight)| self.results[who] = flight);
        gather(&mut self.results.iter_mut().map(|result| &mut result.sheet).collect_vec(), &self.seats);
    }
}

impl<'a> Worked<'a> {
    fn new(mut sheet: Sheet<'a>, explained: bool) -> Self {
        let mut working = Working::default();
        let forbidden = sheet.work(&sheet.rules().steps, |step, sheet, result| {
            if explained {
                working.record(step, sheet, result);
            }
        });
        Self { sheet, forbidden, working }
    }

    pub fn mph(&self) -> Num {
        let mph = self.sheet.get(self.sheet.rules().known.mph).filter(|_| self.forbidden.is_none());
        mph.unwrap_or_default().max(Num::ZERO)
    }

    pub fn has_speed(&self) -> bool {
        self.sheet.get(self.sheet.rules().known.mph).is_some()
    }

    /// Whether it keeps up with any speed, as a team does with its wagon's.
    pub fn follows(&self) -> bool {
        self.sheet.is(self.sheet.rules().known.follows) && self.forbidden.is_none()
    }

    /// Orders movers from the one who slows the party most.
    fn rank(&self) -> (bool, Num) {
        (self.follows(), self.mph())
    }
}

/// Each traveller's sheet before any step.
fn fill_in<'a>(roster: &'a Roster, situation: &Situation, words: &Words, seats: &[Seat]) -> Vec<Sheet<'a>> {
    let known = &roster.rules.known;
    let mut common = Sheet::new(&roster.rules);
    words.write_on(&mut common);
    common.switch(known.temperature_known, words.has(known.temperature));
    common.switch(known.wind_known, words.has(known.wind));
    common.switch(known.lodged, situation.lodged);
    common.switch(known.winter, situation.winter);
    common.switch(known.push, situation.push);
    common.switch(known.hours_ordered, situation.hours_ordered);
    common.set(
        known.beasts,
        Num::whole(roster.members.iter().filter(|member| member.role == Role::Animal).count() as i64),
    );
    let sheet = |(who, seat): (usize, &Seat)| {
        let mut sheet = common.clone();
        let (hired, eats) = (who == roster.members.len(), Provision::eaten_by(seat.role()));
        seat.traveller.figures.iter().for_each(|given| sheet.set(given.figure, given.value));
        sheet.set(known.load, seat.load.exact_pounds());
        sheet.set(known.crew, Num::whole(seat.crew));
        sheet.set(known.team, Num::whole(seat.traveller.team.len() as i64));
        let switches = [
            (known.carried, seat.carrier.is_some()),
            (known.ridden, seat.ridden),
            (known.hauling, seat.hauling),
            (known.hired, hired),
            (known.passenger, words.by.is_some() && !hired),
            (known.hungry, situation.short[eats] && !hired),
            (known.thirsty, situation.short[Provision::Water] && !hired),
        ];
        switches.into_iter().for_each(|(figure, on)| sheet.switch(figure, on));
        if seat.traveller.team.is_empty() && roster.members.get(who).is_some_and(|it| !it.team.is_empty()) {
            sheet.switch(known.unhitched, true);
        }
        sheet
    };
    let mut sheets = seats.iter().enumerate().map(sheet).collect_vec();
    for mark in &situation.marks {
        sheets
            .get_mut(mark.who)
            .into_iter()
            .for_each(|sheet| sheet.set(mark.figure, Num::whole(mark.value.into())));
    }
    sheets
}

/// Works out the figures that sum up other travellers.
fn gather(sheets: &mut [&mut Sheet], seats: &[Seat]) {
    let Some(rules) = sheets.first().map(|sheet| sheet.rules()) else { return };
    let has_people = seats.iter().any(|seat| seat.role() == Role::Person);
    for (id, gathered) in rules.figures.iter().filter_map(|(id, figure)| Some((id, figure.gathered?))) {
        let among = |sheets: &[&mut Sheet], those: &mut dyn Iterator<Item = usize>| {
            those.filter_map(|who| sheets[who].get(gathered.from)).reduce(gathered.combine)
        };
        let shared = match gathered.among {
            Among::Movers => among(sheets, &mut seats.iter().positions(Seat::moves)),
            Among::People => {
                among(sheets, &mut seats.iter().positions(|seat| seat.role() == Role::Person || !has_people))
            }
            Among::Team => None,
        };
        for (who, seat) in seats.iter().enumerate() {
            let own = gathered.among == Among::Team;
            let value = if own { among(sheets, &mut seat.traveller.team.iter().copied()) } else { shared };
            sheets[who].set(id, value);
        }
    }
}
