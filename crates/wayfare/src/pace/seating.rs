//! Who moves under their own power on this stretch, who is carried, and what each of them bears.

use std::borrow::Cow;

use itertools::Itertools;

use super::Situation;
use crate::party::{Roster, Traveller};
use crate::rules::{Figure, Given, Id, Role, Words};
use crate::units::{Num, Weight};

/// One traveller's place in the party.
pub(super) struct Seat<'a> {
    pub traveller: Cow<'a, Traveller>,
    pub carrier: Option<usize>,
    /// A spent beast, or a boat while the party is ashore or has hired another.
    pub left_behind: bool,
    /// Own load, supplies and everyone carried.
    pub load: Weight,
    /// The people carried.
    pub crew: i64,
    pub ridden: bool,
    pub hauling: bool,
}

impl Seat<'_> {
    pub fn moves(&self) -> bool {
        self.carrier.is_none() && !self.left_behind
    }

    pub fn role(&self) -> Role {
        self.traveller.role
    }

    /// Its part in carrying the stores, as the weight in pounds of a beast that would take as much.
    fn share(&self, roster: &Roster) -> i64 {
        const PERSON: i64 = 170;
        const USUAL_TEAM: i64 = 1800;
        match self.role() {
            _ if self.left_behind => 0,
            Role::Person => PERSON,
            Role::Animal => self.pounds(roster.rules.known.weight).exact_pounds().round().max(1),
            Role::Vehicle if self.traveller.team.is_empty() && self.moves() => USUAL_TEAM,
            Role::Vehicle | Role::Boat => 0,
        }
    }

    fn pounds(&self, figure: Id<Figure>) -> Weight {
        Given::among(&self.traveller.figures, figure)
            .map_or(Weight::ZERO, |given| Weight::from_pounds(given.value))
    }
}

/// The words with the water that they imply: a current means a river, and a boat is not meant for a field.
pub fn with_water(roster: &Roster, words: &Words) -> Words {
    let (rules, known) = (&roster.rules, &roster.rules.known);
    let mut words = words.clone();
    if words.has(known.water) || words.has(known.land) {
        return words;
    }
    let has_no_legs = roster.members.iter().all(|member| member.role == Role::Boat || member.rides.is_some());
    let own_boat = roster.members.iter().find(|member| has_no_legs && member.role == Role::Boat);
    let figures = words.by.map(|kind| &rules.kinds[kind].figures).or(own_boat.map(|boat| &boat.figures));
    let home = figures.and_then(|figures| Given::among(figures, known.home_water));
    let river = rules.figures[known.water].word("river").filter(|_| words.is(known.flow));
    if let Some(water) = river.or(home.map(|given| given.value)) {
        words.set(known.water, water);
    }
    words
}

/// A seat for each member, and then one for whatever is hired.
pub(super) fn seats<'a>(roster: &'a Roster, words: &Words, situation: &Situation) -> Vec<Seat<'a>> {
    let rules = &roster.rules;
    let hired =
        words.by.map(|kind| Traveller::of_kind(rules, kind, rules.kinds.name(kind).replace('-', " ")));
    let travellers = roster.members.iter().map(Cow::Borrowed).chain(hired.map(Cow::Owned));
    let seat = |traveller: Cow<'a, Traveller>| Seat {
        carrier: traveller.rides,
        traveller,
        left_behind: false,
        load: Weight::ZERO,
        crew: 0,
        ridden: false,
        hauling: false,
    };
    let mut seats = travellers.map(seat).collect_vec();
    leave_the_spent(&mut seats, |who| situation.is_marked(who, rules.known.left_behind));
    let afloat = words.is(rules.known.water);
    if afloat && words.by.is_none() {
        board_boats(&mut seats);
    } else {
        leave_boats(&mut seats[..roster.members.len()]);
    }
    if words.by.is_some() {
        let (members, _) = seats.split_at_mut(roster.members.len());
        members
            .iter_mut()
            .filter(|seat| seat.moves())
            .for_each(|seat| seat.carrier = Some(roster.members.len()));
    }
    for (vehicle, beast) in roster
        .members
        .iter()
        .enumerate()
        .flat_map(|(who, member)| member.team.iter().map(move |beast| (who, *beast)))
    {
        seats[beast].hauling = seats[vehicle].moves() && seats[beast].moves();
    }
    share_stores(&mut seats[..roster.members.len()], roster, &situation.stores);
    carry(&mut seats, roster);
    seats
}

/// Those whom the party has left behind carry and draw nobody, and their riders walk.
fn leave_the_spent(seats: &mut [Seat], is_left: impl Fn(usize) -> bool) {
    for (who, seat) in seats.iter_mut().enumerate() {
        seat.left_behind = is_left(who);
        seat.carrier = seat.carrier.filter(|&carrier| !is_left(carrier) && !is_left(who));
        if seat.traveller.team.iter().any(|&beast| is_left(beast)) {
            seat.traveller.to_mut().team.retain(|&beast| !is_left(beast));
        }
    }
}

/// Everyone goes aboard the party's boats, spread evenly unless they ride a particular one.
fn board_boats(seats: &mut [Seat]) {
    let boats = seats.iter().positions(|seat| seat.role() == Role::Boat).collect_vec();
    let mut turns = boats.iter().copied().cycle();
    for seat in seats.iter_mut().filter(|seat| !seat.left_behind) {
        seat.carrier = if seat.role() == Role::Boat { None } else { seat.carrier.or_else(|| turns.next()) };
    }
}

/// A boat stays behind unless it rides on something, and those who were aboard walk.
fn leave_boats(seats: &mut [Seat]) {
    for who in 0..seats.len() {
        seats[who].left_behind |= seats[who].role() == Role::Boat && seats[who].carrier.is_none();
        seats[who].carrier = seats[who].carrier.filter(|carrier| seats[*carrier].role() != Role::Boat);
    }
    // With nobody else to go on, the boats are what cannot.
    if seats.iter().all(|seat| seat.left_behind) {
        seats.iter_mut().for_each(|seat| seat.left_behind = false);
    }
}

/// Supplies that have no carrier here are shared out: alike among the people, and by their size among the beasts.
/// A team's share goes in what it draws.
fn share_stores(seats: &mut [Seat], roster: &Roster, stores: &[Weight]) {
    let mut shared = Weight::ZERO;
    for (supply, &amount) in roster.supplies.iter().zip(stores) {
        match supply.carried_by.filter(|who| !seats[*who].left_behind) {
            Some(who) => seats[who].load += amount,
            None => shared += amount,
        }
    }
    let mut shares = seats.iter().map(|seat| seat.share(roster)).collect_vec();
    for (vehicle, seat) in seats.iter().enumerate().filter(|(_, seat)| seat.moves()) {
        let team = seat.traveller.team.iter().map(|&beast| std::mem::take(&mut shares[beast])).sum::<i64>();
        shares[vehicle] += team;
    }
    let whole = shares.iter().sum::<i64>().max(1);
    seats.iter_mut().zip(shares).for_each(|(seat, share)| seat.load += shared * Num::ratio(share, whole));
}

/// Adds each traveller, with what they bear, to all who carry them. A hired carrier takes any load.
fn carry(seats: &mut [Seat], roster: &Roster) {
    let known = &roster.rules.known;
    let burdens = seats.iter().map(|seat| seat.load + seat.pounds(known.load)).collect_vec();
    seats.iter_mut().zip(&burdens).for_each(|(seat, burden)| seat.load = *burden);
    for (who, burden) in burdens.into_iter().enumerate() {
        let weight = burden + seats[who].pounds(known.weight);
        let is_person = seats[who].role() == Role::Person;
        let mut next = seats[who].carrier;
        while let Some(carrier) = next {
            let seat = &mut seats[carrier];
            seat.load += if carrier < roster.members.len() { weight } else { Weight::ZERO };
            seat.crew += i64::from(is_person);
            seat.ridden |= is_person;
            next = seat.carrier;
        }
    }
}
