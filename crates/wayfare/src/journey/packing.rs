//! What to pack, and whether the party can carry it.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Cure, Journey, SupplyOdds};
use crate::party::{Provision, Provisions, Supply, Traveller};
use crate::rules::{Id, Kind};
use crate::sim::{BestCase, Event, Expedition, Gaits, Leg, Observer, Refill, Simulator, Stretch, TypedLegs};
use crate::units::{Num, Weight};

/// More weight can mean more days, and so more weight. That is followed up so many times.
const MOST_TRIES: usize = 12;
/// The beasts that are tried for a load that is too heavy, where the game has them.
const PACK_BEASTS: [&str; 3] = ["mule", "horse", "camel"];
const MOST_BEASTS: usize = 16;
/// Nobody buys beasts for a longer stretch than this, so none are tried.
const MOST_DAYS_FOR_BEASTS: u32 = 120;

/// How much of a provision to pack. It leaves out what the land will give.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Need {
    pub kind: Provision,
    pub amount: Weight,
    /// The days that it lasts the whole party.
    pub days: u32,
    /// It lasts only because it is refilled on the way.
    pub refilled: bool,
}

/// What carrying its pack does to a party that it slows or stops.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Burden {
    /// If every roll goes well. None if it cannot make the journey.
    pub arrival_day: Option<u32>,
    /// What would let it keep to the plan or, where nothing would, make the journey at all.
    pub remedy: Option<Beasts>,
    /// With no such remedy, whether it could carry the less that it needs with a guide.
    pub guide_would_do: bool,
}

/// More beasts of burden.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Beasts {
    pub count: usize,
    pub kind: String,
    /// With them, if every roll goes well.
    pub arrival_day: u32,
}

/// How many times what the plan needs is enough for a party that is usually late. It holds for a larger party too.
type Margin = Provisions<Option<Num>>;

/// The most that is needed between two refills.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Packing {
    since_refill: Provisions<Weight>,
    pub most: Provisions<Weight>,
}

/// The observer that adds up what a journey draws from the stores.
#[derive(Clone, Copy, Default)]
struct Needs {
    packing: Packing,
    /// On the hungriest day, and over them all.
    daily: Provisions<Weight>,
    total: Provisions<Weight>,
}

/// What comes of packing enough for a journey.
struct Packed {
    needs: Needs,
    /// None if the party cannot make the journey with it.
    arrival_day: Option<u32>,
}

impl Packing {
    #[inline]
    pub fn need(&mut self, needed: &Provisions<Weight>) {
        for kind in Provision::ALL {
            self.since_refill[kind] += needed[kind];
            self.most[kind] = self.most[kind].max(self.since_refill[kind]);
        }
    }

    #[inline]
    pub fn refill(&mut self, refill: Refill) {
        let refilled = Provision::ALL.into_iter().filter(|kind| refill.covers(*kind));
        refilled.for_each(|kind| self.since_refill[kind] = Weight::ZERO);
    }
}

impl Observer for Needs {
    fn see(&mut self, event: Event) {
        let Event::Ate { needed, then, .. } = event else { return self.packing.refill(event.refill()) };
        self.packing.need(needed);
        self.packing.refill(then);
        for kind in Provision::ALL {
            self.daily[kind] = self.daily[kind].max(needed[kind]);
            self.total[kind] += needed[kind];
        }
    }
}

impl Needs {
    fn listed(&self) -> Vec<Need> {
        let need = |kind| {
            let (amount, daily) = (self.packing.most[kind], self.daily[kind]);
            let days = || (amount.exact_pounds() / daily.exact_pounds()).to_f64().ceil() as u32;
            (daily > Weight::ZERO).then(|| Need {
                kind,
                amount,
                days: days(),
                refilled: self.total[kind] > amount,
            })
        };
        Provision::ALL.into_iter().filter_map(need).collect()
    }
}

impl Expedition {
    /// Says what to pack for a journey, and at least what the odds say is `enough`, with its weight counted.
    pub(super) fn pack(&self, journey: &mut Journey, enough: &[SupplyOdds]) {
        let (legs, margin) = (&journey.legs, &self.margin(&journey.legs, enough));
        let Some(Packed { needs, arrival_day }) = self.packed(legs, margin) else { return };
        (journey.pack, journey.can_carry) = (needs.listed(), arrival_day.is_some());
        if arrival_day.is_some_and(|day| day <= journey.arrival_day) {
            return;
        }
        // Whatever does not bring the party to the end of the journey sooner is no remedy.
        let goals =
            [Some(journey.arrival_day), arrival_day.is_none().then_some(u32::MAX)].into_iter().flatten();
        let kinds = PACK_BEASTS.iter().filter_map(|name| self.rules().kinds.find(name));
        let is_worth_trying = journey.pack.iter().all(|need| need.days <= MOST_DAYS_FOR_BEASTS);
        let mut tries = goals.cartesian_product(kinds.collect_vec()).filter(|_| is_worth_trying);
        let remedy = tries.find_map(|(day, kind)| self.fewest_beasts(kind, day, legs, margin));
        let guide_would_do = arrival_day.is_none()
            && remedy.is_none()
            && journey.delay.as_ref().is_some_and(|delay| matches!(delay.cure, Some(Cure::Guide(_))))
            && self.packed(legs, &Margin::default()).is_some_and(|it| it.arrival_day.is_some());
        journey.burden = Some(Burden { arrival_day, remedy, guide_would_do });
    }

    fn margin(&self, legs: &[Leg], enough: &[SupplyOdds]) -> Margin {
        let mut margin = Margin::default();
        let planned = (!enough.is_empty()).then(|| self.bare().needs(legs)).flatten();
        let Some((Needs { packing: Packing { most, .. }, .. }, _)) = planned else { return margin };
        for SupplyOdds { kind, enough, .. } in enough.iter().filter(|it| most[it.kind] > Weight::ZERO) {
            margin[*kind] = Some(enough.exact_pounds() / most[*kind].exact_pounds());
        }
        // Beasts that are added may need what nobody did before.
        let widest = Provision::ALL.into_iter().filter_map(|kind| margin[kind]).max();
        Provision::ALL.into_iter().for_each(|kind| margin[kind] = margin[kind].or(widest));
        margin
    }

    /// The fewest beasts of a kind with which the party arrives by a day, packed and with all its stores shared out.
    fn fewest_beasts(&self, kind: Id<Kind>, by: u32, legs: &[Leg], margin: &Margin) -> Option<Beasts> {
        let name = self.rules().kinds.name(kind).replace('-', " ");
        let arrival_with = |count: usize| {
            let mut party = self.clone();
            party.roster.members.extend(vec![Traveller::of_kind(self.rules(), kind, name.clone()); count]);
            party.roster.supplies.iter_mut().for_each(|supply| supply.carried_by = None);
            party.packed(legs, margin)?.arrival_day.filter(|day| *day <= by)
        };
        let most = MOST_BEASTS.max(self.roster.members.len());
        let mut doubling =
            std::iter::successors(Some(1), |count| (*count < most).then(|| (count * 2).min(most)));
        arrival_with(most)?;
        let plenty = doubling.find(|&count| arrival_with(count).is_some())?;
        let fewer = (plenty / 2 + 1..plenty).collect_vec();
        let count = plenty / 2 + 1 + fewer.partition_point(|&count| arrival_with(count).is_none());
        Some(Beasts { count, arrival_day: arrival_with(count)?, kind: name })
    }

    /// None if the party cannot make the journey even with nothing to carry.
    fn packed(&self, legs: &[Leg], margin: &Margin) -> Option<Packed> {
        let bare = self.bare();
        let (mut needs, day) = bare.needs(legs)?;
        for kind in Provision::ALL {
            let most = &mut needs.packing.most[kind];
            *most = Weight::from_pounds(most.exact_pounds() * margin[kind].unwrap_or(Num::ONE)).max(*most);
        }
        if self.laden(&needs).keeps_up_with(&bare, legs) {
            return Some(Packed { needs, arrival_day: Some(day) });
        }
        for _ in 0..MOST_TRIES {
            let Some((mut more, day)) = self.laden(&needs).needs(legs) else { break };
            if Provision::ALL.into_iter().all(|kind| more.packing.most[kind] <= needs.packing.most[kind]) {
                return Some(Packed {
                    needs: Needs { packing: needs.packing, ..more },
                    arrival_day: Some(day),
                });
            }
            for kind in Provision::ALL {
                more.packing.most[kind] = more.packing.most[kind].max(needs.packing.most[kind]);
            }
            needs = more;
        }
        Some(Packed { needs, arrival_day: None })
    }

    /// What the party needs over these legs, and the day that it arrives, if it does.
    fn needs(&self, legs: &[Leg]) -> Option<(Needs, u32)> {
        let mut sim = Simulator::new(self, &Gaits::default(), BestCase, Needs::default());
        sim.complete(&mut TypedLegs::new(legs)).ok()?;
        Some((sim.observer, sim.progress.day + 1))
    }

    /// The party with nothing to carry.
    pub(crate) fn bare(&self) -> Self {
        let mut bare = self.clone();
        bare.roster.supplies.clear();
        bare
    }

    /// The party with its stores raised to what it needs. What it does not list is shared out.
    fn laden(&self, needs: &Needs) -> Self {
        let mut laden = self.clone();
        for kind in Provision::ALL {
            let supplies = &mut laden.roster.supplies;
            let carried: Weight = supplies.iter().filter(|it| it.kind == kind).map(|it| it.amount).sum();
            let amount = (needs.packing.most[kind] - carried).max(Weight::ZERO);
            match supplies.iter_mut().find(|it| it.kind == kind) {
                Some(store) => store.amount += amount,
                None => supplies.push(Supply { kind, amount, carried_by: None }),
            }
        }
        laden
    }

    /// Whether this party goes as fast and as long as another over all these legs, which spares simulating it.
    fn keeps_up_with(&self, other: &Self, legs: &[Leg]) -> bool {
        let moving =
            legs.iter().filter(|leg| !leg.stretch.is_done() && !matches!(leg.stretch, Stretch::Wait(_)));
        moving.map(|leg| &leg.words).unique().all(|words| {
            let [ours, theirs] = [self, other].map(|party| {
                let gait = party.gait(words);
                (gait.mph, gait.hours, gait.crossing, gait.clocks.iter().map(|it| it.limit).collect_vec())
            });
            ours == theirs
        })
    }
}
