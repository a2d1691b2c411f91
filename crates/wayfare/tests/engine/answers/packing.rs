//! Packing advice, and parties that lose their beasts.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;
use wayfare::calendar::Season;
use wayfare::journey::{Journey, Orders};
use wayfare::party::Provision::{self, Fodder, Food, Water};
use wayfare::rules::games;

use super::{config, told_trip};
use crate::table::{context, setup, trip};

const LANDS: [&str; 8] = [
    "road",
    "forest trail",
    "rocky-desert road",
    "hills road town",
    "badlands trail",
    "moor road",
    "glacier road",
    "sea by sailing-ship",
];

fn pack(journey: &Journey) -> Vec<(Provision, u32)> {
    journey.pack.iter().map(|need| (need.kind, need.days)).collect()
}

fn file(kinds: &[&str], journey: Option<&Journey>) -> String {
    let members = kinds.iter().map(|kind| format!("{{ kind = '{kind}' }}")).join(", ");
    let needs = journey.iter().flat_map(|journey| &journey.pack);
    let supplies = needs
        .map(|it| format!("{{ kind = '{}', amount = {} }}", it.kind.name(), it.amount.pounds()))
        .join(", ");
    format!("member = [{members}]\nsupply = [{supplies}]")
}

#[test]
fn only_what_the_land_lacks_is_packed() {
    let (riders, plain) = (setup("realms", "4 human on light-horse"), Orders::default());
    let winter = Orders { season: Some(Season::Winter), with: "fair snow=0in".into(), ..Orders::default() };
    assert_eq!(pack(&trip(&riders, &plain, &["120mi road"])), [(Food, 4)]);
    assert_eq!(pack(&trip(&riders, &winter, &["120mi road"])), [(Food, 4), (Fodder, 4)]);
    assert_eq!(pack(&trip(&riders, &plain, &["64mi forest road"])), [(Food, 2), (Fodder, 2)]);
    let walker = setup("realms", "human");
    assert_eq!(
        pack(&trip(&walker, &plain, &["72mi road", "48mi sandy-desert road"])),
        [(Food, 5), (Water, 2)]
    );
    assert_eq!(pack(&trip(&walker, &plain, &["48mi sandy-desert road rain"])), [(Food, 2)]);
    assert_eq!(pack(&trip(&riders, &plain, &["480mi sea by sailing-ship"])), []);
}

#[test]
fn a_load_that_slows_or_stops_the_party_is_told_with_what_would_do() {
    let told = |party, leg| told_trip("realms", party, &Orders::default(), &[leg]);
    assert!(
        told("4 human with 20 lb", "600mi road").contains("slows you to day 31. Add one mule to carry it.")
    );
    assert!(
        told("4 human with 20 lb, mule", "600mi road").contains("Pack 25 days' rations (100 lb). It costs")
    );
    assert!(
        told("human", "400mi sandy-desert")
            .contains("more than the party can carry. Find supplies on the way")
    );
}

#[test]
fn what_is_advised_for_a_party_that_is_usually_late_can_be_carried_once_it_is_followed() {
    let told = |party: &str, leg| told_trip("5e", party, &Orders::default(), &[leg]);
    for leg in ["40mi sandy-desert", "60mi sandy-desert", "120mi sandy-desert"] {
        let first = told("4 riders", leg);
        let beasts = first.split_once("Add ").and_then(|(_, rest)| rest.split_once(" to carry it."));
        if let Some((beasts, _)) = beasts {
            assert!(
                !told(&format!("4 riders, {beasts}"), leg).contains("more than the party can"),
                "{first}"
            );
        }
    }
    assert!(told("4 riders", "120mi sandy-desert").contains("more than the party can carry"));
}

#[test]
fn a_spent_beast_is_left_behind_and_its_rider_walks() {
    let told = |party| told_trip("5e", party, &Orders::default(), &["200mi forest road"]);
    let rider = told("human on riding-horse with 0 lb of fodder");
    assert!(
        rider.starts_with("You arrive on day 10") && rider.contains("riding horse is left behind"),
        "{rider}"
    );
    assert!(
        told("human in cart drawn by mule with 0 lb of fodder").contains("mule and cart are left behind")
    );
    assert!(
        told("human, mule with 0 lb of fodder and 400 lb of water")
            .contains("drop the stores that cannot be carried")
    );
}

proptest! {
    #![proptest_config(config(80))]

    #[test]
    fn an_advised_pack_never_runs_out(
        game in select(games().collect::<Vec<_>>()),
        kinds in prop::collection::vec(select(vec!["human", "dwarf", "halfling", "mule", "light-horse"]), 0..4),
        legs in prop::collection::vec((5..90, select(LANDS.to_vec())), 1..4),
    ) {
        let (kinds, plain) = ([vec!["human"], kinds].concat(), Orders::default());
        let legs = legs.iter().map(|(miles, land)| format!("{miles}mi {land}")).collect_vec();
        let Ok(advised) = context(&setup(game, &file(&kinds, None))).trip(&plain, &legs) else { return Ok(()) };
        let packed = context(&setup(game, &file(&kinds, Some(&advised)))).trip(&plain, &legs);
        if advised.can_carry {
            let packed = packed.unwrap();
            prop_assert!(packed.supplies.iter().all(|supply| supply.runs_out_day.is_none()), "{:?}", packed.supplies);
            let promised = advised.burden.and_then(|burden| burden.arrival_day).unwrap_or(advised.arrival_day);
            prop_assert_eq!(packed.arrival_day, promised);
        } else {
            prop_assert!(packed.is_err() || packed.unwrap().supplies.iter().any(|it| it.runs_out_day.is_some()));
        }
    }
}
