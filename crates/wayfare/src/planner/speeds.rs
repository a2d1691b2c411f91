//! An expedition, as the search sees it: a map's ground put into a game's words, and the speed that those give.

use std::rc::Rc;

use itertools::Itertools;

use crate::map::Terrain;
use crate::pace::{Gait, Medium};
use crate::route::{Crossing, Mode, Speed, Traveller, Way};
use crate::rules::{Figure, Id, Kind, Role, Words};
use crate::sim::{
    self, BestCase, Chance, Event, Expedition, Gaits, Leg, Observer, Odometer, Progress, Seeded, Simulator,
    Stretch, TypedLegs,
};
use crate::units::{Distance, Num, Time};

/// What ground counts as when its name is not understood.
pub(super) const STAND_IN: &str = "hills";
/// What a bridge, ford or ferry counts as.
const BRIDGE: &str = "grassland road";

/// The days of travel over one kind of ground from which its usual delay is taken.
const DAYS_FOR_A_DELAY: i64 = 100;
/// Ground that a party hardly ever gets across counts as so many times as slow, and no more.
const MOST_DELAY: f64 = 10.0;

#[derive(Clone)]
pub(super) struct PartySpeeds {
    pub expedition: Rc<Expedition>,
    pub gaits: Gaits,
    pub avoided: Vec<Way>,
}

impl PartySpeeds {
    /// How the party moves from fresh on a leg with these words.
    pub fn gait(&self, words: &Words) -> Rc<Gait> {
        self.gaits.get(&self.expedition, &self.expedition.situation(words))
    }

    /// Whether the hours that were ordered bind this vessel: one of the party's own, that stops for the night.
    pub fn obeys_hours(&self, mode: Mode, gait: &Gait) -> bool {
        self.expedition.hours.is_some()
            && mode == Mode::Boat
            && gait.hours < Time::DAY
            && gait.drift == Num::ZERO
    }

    pub fn have_boat(&self) -> bool {
        self.own_boat().is_some() && named_vessel(&self.expedition).is_none()
    }

    pub fn own_boat(&self) -> Option<&str> {
        self.expedition.boats().next().map(|boat| boat.name.as_str())
    }

    /// The words for a terrain under these rules, if they know it.
    pub fn ground(&self, terrain: &Terrain) -> Option<Words> {
        let words = terrain
            .words
            .iter()
            .filter(|word| !terrain.is_water() || Terrain::WATER.contains(&word.as_str()));
        let words = if terrain.is_sea() { "sea".to_owned() } else { words.format(" ").to_string() };
        self.read(&words).filter(|_| terrain.is_understood())
    }

    /// The words of a leg over this terrain.
    pub fn words(&self, mode: Mode, terrain: &Terrain, way: Way) -> Words {
        let (rules, mut words) = (self.expedition.rules(), self.ground_words(mode, terrain, way));
        // Height and danger hold on a bridge and afloat too.
        let all =
            terrain.words.iter().filter_map(|word| self.read(word)).flat_map(|it| it.values().collect_vec());
        all.filter(|(figure, _)| [rules.known.altitude, rules.known.region_danger].contains(figure))
            .for_each(|(figure, value)| words.set(figure, value));
        words
    }

    fn ground_words(&self, mode: Mode, terrain: &Terrain, way: Way) -> Words {
        let known = &self.expedition.rules().known;
        if mode != Mode::Own {
            return self.afloat(mode, terrain, way);
        } else if way == Way::Bridge {
            return self.read(BRIDGE).unwrap_or_default();
        }
        let mut words = self.ground(terrain).or_else(|| self.read(STAND_IN)).unwrap_or_default();
        if !terrain.is_water() {
            let way = match way {
                Way::Road => "road",
                Way::Trail => "trail",
                _ => "trackless",
            };
            self.set(&mut words, known.way, way);
        }
        words
    }

    /// Getting over a river, whose banks are as `words` say.
    pub fn crossing_leg(&self, words: Words, river: Crossing) -> Leg {
        let crossing = match river {
            Crossing::Stream => sim::Crossing::Stream,
            Crossing::DeepRiver => sim::Crossing::DeepRiver,
        };
        Leg::crossing(self.expedition.rules(), words, crossing)
    }

    fn afloat(&self, mode: Mode, terrain: &Terrain, way: Way) -> Words {
        let rules = self.expedition.rules();
        let water = match () {
            () if way.is_river() => "river",
            () if terrain.is_lake() => "lake",
            () => "sea",
        };
        let mut words = Words::default();
        self.set(&mut words, rules.known.water, water);
        match way {
            Way::Downstream => self.set(&mut words, rules.known.flow, "downstream"),
            Way::Upstream => self.set(&mut words, rules.known.flow, "upstream"),
            _ => {}
        }
        if mode != Mode::Boat {
            words.by = self.hired(mode);
        }
        let helped = rules.against_current.as_ref().filter(|_| way == Way::Upstream);
        let helped = helped.map(|help| words.over(rules, help));
        helped.filter(|helped| self.gait(helped).mph > self.gait(&words).mph).unwrap_or(words)
    }

    /// The vessel that was named, if it is made for this water, or else the usual one.
    pub fn hired(&self, mode: Mode) -> Option<Id<Kind>> {
        let rules = self.expedition.rules();
        let sea = rules.figures[rules.known.water].word("sea");
        let suits = |&kind: &Id<Kind>| {
            let home = rules.kinds[kind].figures.iter().rfind(|given| given.figure == rules.known.home_water);
            (home.map(|given| given.value) == sea) == (mode == Mode::HiredShip)
        };
        let usual = rules.passage.find(if mode == Mode::HiredShip { "sea" } else { "river" });
        named_vessel(&self.expedition).filter(suits).or(usual.map(|id| rules.passage[id]))
    }

    /// One whole day from fresh, so that what changes within a day, such as an hour's hustle, is averaged in.
    fn day_on(&self, words: Words) -> Option<Odometer> {
        self.first_day(words, Odometer::default()).filter(|day| day.miles > Distance::ZERO)
    }

    fn first_day<O: Observer>(&self, words: Words, observer: O) -> Option<O> {
        let rested = Progress::rested(&self.expedition);
        let mut sim = Simulator::resume(&self.expedition, &self.gaits, BestCase, observer, rested);
        (sim.progress.now, sim.progress.last_active) = (Time::ZERO, Time::ZERO);
        sim.run_today(&mut TypedLegs::new(&[endless(words)]), Time::DAY).ok()?;
        Some(sim.observer)
    }

    fn why_not_afloat(&self, water: &Terrain) -> String {
        let name = if water.is_sea() { "sea" } else { "lake" };
        match self.have_boat().then(|| self.unblocked(&self.afloat(Mode::Boat, water, Way::Trackless))) {
            None => format!("the {name} needs a vessel"),
            Some(Ok(_)) => format!("the {name} needs a vessel, and the party's own cannot be brought there"),
            Some(Err(why)) => why,
        }
    }

    fn unblocked(&self, words: &Words) -> Result<Rc<Gait>, String> {
        let gait = self.gait(words);
        gait.blocked.clone().map_or(Ok(gait), |blocked| Err(blocked.reason))
    }

    fn read(&self, words: &str) -> Option<Words> {
        self.expedition.rules().words(words).ok().map(|phrase| phrase.words)
    }

    fn set(&self, words: &mut Words, figure: Id<Figure>, word: &str) {
        if let Some(value) = self.expedition.rules().figures[figure].word(word) {
            words.set(figure, value);
        }
    }
}

impl Traveller for PartySpeeds {
    fn speed(&self, mode: Mode, terrain: &Terrain, way: Way) -> Result<Speed, String> {
        if self.avoided.contains(&way) && (mode == Mode::Own || way != Way::Trackless) {
            return Err("the only way is of a kind that the party avoids".into());
        }
        let words = self.words(mode, terrain, way);
        let gait = self.unblocked(&words);
        let needs_wings = mode == Mode::Own && terrain.is_water() && way != Way::Bridge;
        if needs_wings && !gait.as_ref().is_ok_and(|gait| gait.medium == Medium::Air) {
            return Err(self.why_not_afloat(terrain));
        }
        let gait = gait?;
        let hours = self.expedition.hours_a_day(&gait, self.obeys_hours(mode, &gait));
        let nominal =
            Speed { miles_per_hour: (gait.mph * gait.headway).to_f64(), hours, drift: gait.drift.to_f64() };
        let Some(day) = (gait.medium != Medium::Water).then(|| self.day_on(words)).flatten() else {
            return Ok(nominal);
        };
        let hours = if day.moving + Time::SECOND < hours { day.moving } else { hours };
        Ok(Speed { miles_per_hour: day.miles.miles() / hours.hours(), hours, ..nominal })
    }

    fn delay(&self, terrain: &Terrain, way: Way) -> f64 {
        let words = self.words(Mode::Own, terrain, way);
        if !self.gait(&words).may_get_lost(self.expedition.rules()) {
            return 1.0;
        }
        // Hunger and haste would wear the party out wherever it went, and tell nothing of the ground.
        let mut party = self.expedition.unhurried().unwrap_or_else(|| Expedition::clone(&self.expedition));
        party.roster.supplies.clear();
        party.dated = None;
        let (leg, gaits) = (endless(words), Gaits::default());
        let lucky = miles_on(&party, &gaits, BestCase, &leg);
        let usual = miles_on(&party, &gaits, Seeded::new(&party, None, 0), &leg);
        (lucky / usual.max(f64::MIN_POSITIVE)).clamp(1.0, MOST_DELAY)
    }

    fn range(&self) -> Option<Distance> {
        let sea = self.words(Mode::Own, &Terrain::word("sea"), Way::Trackless);
        let flies = self.unblocked(&sea).is_ok_and(|gait| gait.medium == Medium::Air);
        flies.then(|| self.first_day(sea, FirstFlight::default()))?.map(|flight| flight.odometer.miles)
    }

    fn crossing(&self, river: Crossing) -> Result<Time, String> {
        if self.avoided.contains(&Way::River) {
            return Err("the party avoids rivers".into());
        }
        let banks = self.words(Mode::Own, &Terrain::word("grassland"), Way::Trackless);
        self.unblocked(&self.crossing_leg(banks, river).words).map(|gait| gait.crossing)
    }
}

/// Stops the simulator at the party's first rest.
#[derive(Default)]
struct FirstFlight {
    odometer: Odometer,
    has_rested: bool,
}

impl Observer for FirstFlight {
    fn see(&mut self, event: Event) {
        self.odometer.see(event);
        self.has_rested |= matches!(event, Event::Paused { .. });
    }

    fn interrupts(&self) -> bool {
        self.has_rested
    }
}

pub(super) fn endless(words: Words) -> Leg {
    Leg::new(words, Stretch::Distance(Distance::from_miles(Distance::MOST_MILES)))
}

fn miles_on(party: &Expedition, gaits: &Gaits, chance: impl Chance, leg: &Leg) -> f64 {
    let mut sim = Simulator::new(party, gaits, chance, Odometer::default());
    // A party that is stopped has gone as far as it has.
    let _ = sim.run(&mut TypedLegs::new(std::slice::from_ref(leg)), Time::DAY.times(DAYS_FOR_A_DELAY));
    sim.observer.miles.miles()
}

/// The vessel that the journey's own words hire.
pub(super) fn named_vessel(expedition: &Expedition) -> Option<Id<Kind>> {
    expedition.words.by.filter(|&kind| expedition.rules().kinds[kind].role == Role::Boat)
}
