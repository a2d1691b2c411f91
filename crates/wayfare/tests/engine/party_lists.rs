//! Parties as a game master types them.

use wayfare::journey::Orders;
use wayfare::party::Roster;
use wayfare::rules::games;

use crate::table::{complaint, context, miles_a_day, pace, setup, trip};

/// Each member as `name/kind`, with `>mount` and `<team`.
#[expect(clippy::unwrap_used, reason = "a test that cannot be set up has failed")]
fn members(game: &str, list: &str) -> Vec<String> {
    let setup = setup(game, list);
    let roster = Roster::new(&setup.rules, &setup.party).unwrap();
    let member = |who: usize| {
        let member = &roster.members[who];
        let kind = setup.rules.kinds.name(member.kind);
        let kind =
            if member.name.starts_with(&kind.replace('-', " ")) { String::new() } else { format!("/{kind}") };
        let mount = member.rides.map(|mount| format!(">{}", roster.name(mount))).unwrap_or_default();
        let team: String = member.team.iter().map(|beast| format!("<{}", roster.name(*beast))).collect();
        format!("{}{kind}{mount}{team}", member.name)
    };
    (0..roster.members.len()).map(member).collect()
}

#[track_caller]
fn assert_lists(cases: &[(&str, &str)]) {
    let read: Vec<_> = cases.iter().map(|(list, _)| (*list, members("5e", list).join(", "))).collect();
    let wrong: Vec<_> = read.iter().zip(cases).filter(|(read, case)| read.1 != case.1).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_count_is_a_party_in_every_game() {
    for game in games() {
        for list in [
            "5",
            "five",
            "5 adventurers",
            "a party of 5",
            "five of us",
            "5 PCs",
            "5 people",
            "human x5",
            "5men",
        ] {
            assert_eq!(members(game, list).len(), 5, "{game}: {list}");
        }
    }
    for (list, count) in [("a dozen guards", 12), ("two dozen", 24), ("a pair of mules", 2), ("elves (3)", 3)]
    {
        assert_eq!(members("realms", list).len(), count, "{list}");
    }
}

#[test]
fn callings_name_the_members() {
    assert_lists(&[
        ("fighter, 2 wizards, dwarf cleric", "fighter/human, wizard 1/human, wizard 2/human, cleric/dwarf"),
        ("half elf bard; Elven Ranger", "bard/half-elf, ranger/elf"),
        ("hill dwarf, high elf fighter/wizard", "dwarf, wizard/elf"),
        ("2 thieves", "thief 1/human, thief 2/human"),
        ("2 men-at-arms", "man at arms 1/human, man at arms 2/human"),
        ("a 5th-level paladin in plate armor.", "paladin/human"),
        ("fighter\nwizard\n", "fighter/human, wizard/human"),
    ]);
    let armored = setup("realms", "level 3 fighter in chain mail");
    assert_eq!(miles_a_day(&armored, "road"), 16.0);
    assert!(armored.party.to_file(&armored.rules).unwrap().text.contains("level = \"3\""));
}

#[test]
fn names_are_kept_as_typed() {
    assert_lists(&[
        ("Ann, Bruna the dwarf, Cy", "Ann/human, Bruna/dwarf, Cy/human"),
        ("Bruna (dwarf, cleric), Jean-Luc: elf", "Bruna/dwarf, Jean-Luc/elf"),
        ("dwarf Bruna, a gnome named Pip", "Bruna/dwarf, Pip/gnome"),
        (
            "Ann the Bold, Ann Porter, Drizzt Do'Urden",
            "Ann the Bold/human, Ann Porter/human, Drizzt Do'Urden/human",
        ),
        (
            "Tony, Brad, Rob, Bart, Alf, Morse",
            "Tony/human, Brad/human, Rob/human, Bart/human, Alf/human, Morse/human",
        ),
        ("Carmel the human, Éowyn, 小明", "Carmel/human, Éowyn/human, 小明/human"),
        ("ann, bruna the dwarf", "ann/human, bruna/dwarf"),
        ("Sam on Bill the pony", "Sam/human>Bill, Bill/pony"),
    ]);
}

#[test]
fn a_guess_is_told() {
    for (list, notes) in [
        ("Ann, Bruna the dwarf", &[][..]),
        ("3 humans, Unicorn", &["`Unicorn` is taken to be human."]),
        ("ann, bo", &["`ann` and `bo` are taken to be human."]),
        ("human, mules", &["`mules` has no number, so it counts as one."]),
    ] {
        assert_eq!(pace(&setup("realms", list), "road").notes, notes, "{list}");
    }
}

#[test]
fn slips_are_refused_with_what_was_meant() {
    for (list, meant) in [
        ("dwarff", "dwarf"),
        ("Ann, Dwarff", "dwarf"),
        ("Ann, Elff", "elf"),
        ("Bruna the dwraf", "dwarf"),
        ("fighter, Wizzard", "wizard"),
        ("ann, bo, teifling", "tiefling"),
        ("4 hummans", "human"),
        ("4 humans with 4 horces", "horse"),
        ("human on ponny", "pony"),
    ] {
        let complaint = complaint("5e", list, "");
        assert!(complaint.contains(&format!("did you mean `{meant}`")), "{list}: {complaint}");
    }
    for list in [
        "unicorn",
        "human, wolf",
        "3 Unicorns",
        "a Unicorn",
        "Ann on Dobbin",
        "-3 humans",
        "2.5 humans",
        "mounted",
        "()",
    ] {
        assert!(complaint("5e", list, "").contains("unknown kind"), "{list}");
    }
    assert!(complaint("5e", "99999999999999999999999", "").contains("from 1 to 1000"));
    assert!(complaint("5e", "Ann, Ann", "").contains("two members are called"));
}

#[test]
fn people_ride_what_is_for_riding() {
    let both = "Ann/human>horse 1, Bo/human>horse 2, horse 1, horse 2";
    assert_lists(&[
        ("Ann and Bo on horses", both),
        ("Ann, Bo with horses", both),
        ("Ann & Bo riding horses", both),
        ("Ann, Bo, all with a horse each", both),
        (
            "Ann and Bo on horseback",
            "Ann/human>riding horse 1, Bo/human>riding horse 2, riding horse 1, riding horse 2",
        ),
        (
            "2 riders",
            "rider 1/human>riding horse 1, rider 2/human>riding horse 2, riding horse 1, riding horse 2",
        ),
        (
            "mounted knight, rider on a camel",
            "knight/human>riding horse, rider/human>camel, camel, riding horse",
        ),
        ("2 elves with 2 ponies", "elf 1>pony 1, elf 2>pony 2, pony 1, pony 2"),
        ("2 elves with a horse", "elf 1, elf 2, horse"),
        ("2 elves with mules", "elf 1, elf 2, mule 1, mule 2"),
        ("elf with a pack horse", "elf, horse"),
        ("elf leading a horse", "elf, horse"),
        ("elf, dwarf on pony", "elf, dwarf>pony, pony"),
        ("2 riding horses", "riding horse 1, riding horse 2"),
        ("Ann and Bo in a cart", "Ann/human>cart, Bo/human>cart, cart"),
    ]);
    assert_eq!(pace(&setup("realms", "2 elves, each with 20 lb"), "").members[1].load.pounds(), 20.0);
}

#[test]
fn each_wagon_has_its_own_team() {
    let pair = "wagon<ox 1<ox 2, ox 1, ox 2";
    assert_lists(&[
        (
            "2 carts drawn by 2 mules",
            "cart 1<mule 1<mule 2, cart 2<mule 3<mule 4, mule 1, mule 2, mule 3, mule 4",
        ),
        ("2 carts drawn by mules", "cart 1<mule 1, cart 2<mule 2, mule 1, mule 2"),
        ("wagon drawn by oxen", pair),
        ("wagon with 2 oxen", pair),
        ("2 oxen pulling a wagon", "ox 1, ox 2, wagon<ox 1<ox 2"),
        ("ox cart", "ox cart/cart<ox, ox"),
    ]);
    assert_eq!(members("5e", "6 wagon drawn by 2 horses").len(), 18);
    for game in games() {
        assert!(miles_a_day(&setup(game, "wagon drawn by 2 oxen"), "road") > 0.0, "{game}");
    }
}

#[test]
fn peoples_and_beasts_have_their_books_figures() {
    let rows = [
        ("5e", "30 human dragonborn; 30* elf half-elf half-orc tiefling; 25* dwarf gnome; 25 halfling"),
        (
            "5e-2024",
            "35 goliath; 35* wood-elf; 30 human halfling; 30* tiefling dragonborn dwarf elf orc gnome aasimar",
        ),
        (
            "srd35",
            "30 human elf half-elf half-orc orc aasimar tiefling; 20 dwarf gnome halfling; 50 camel; 40 elephant",
        ),
        ("pf2e", "30 elf; 25 human gnome halfling; 25* orc goblin; 20* dwarf"),
    ];
    for (game, groups) in rows {
        let rules = setup(game, "human").rules;
        for (figures, kinds) in groups.split("; ").filter_map(|group| group.split_once(' ')) {
            for name in kinds.split(' ') {
                let kind = &rules.kinds[rules.kinds.find(name).unwrap()];
                let given = |key| kind.figures.iter().rfind(|it| Some(it.figure) == rules.figures.find(key));
                let star = if given("darkvision").is_some() { "*" } else { "" };
                let found = format!("{}{star}", given("speed").unwrap().value);
                assert_eq!((found.as_str(), kind.counts_as), (figures, None), "{game}: {name}");
            }
        }
    }
    for (game, kind, most) in [
        ("5e", "ox", 1080),
        ("5e-2024", "goliath", 300),
        ("srd35", "camel", 900),
        ("srd35", "elephant", 9600),
    ] {
        assert!(miles_a_day(&setup(game, &format!("{kind} with {most} lb")), "road") > 0.0, "{kind}");
        assert!(
            complaint(game, &format!("{kind} with {} lb", most + 1), "road").contains("overloaded"),
            "{kind}"
        );
    }
}

#[test]
fn house_rules_add_words_and_keep_their_own_kinds() {
    let house = "extends = '5e'\nparty_words.hussar = { rides = 'warhorse' }\nkinds.tiefling = { like = 'mule' }\nkinds.ox.strength = 1";
    assert_eq!(members(house, "hussar"), ["hussar/human>warhorse", "warhorse"]);
    assert!(miles_a_day(&setup(house, "tiefling with 400 lb"), "") > 0.0);
    assert!(complaint(house, "ox with 61 lb", "").contains("overloaded"));
}

#[test]
fn a_member_sets_out_in_a_condition_and_rests_it_off() {
    let days = |game, party, leg| {
        let days = trip(&setup(game, party), &Orders::default(), &[leg]).days;
        days.iter().map(|day| day.miles.miles()).collect::<Vec<_>>()
    };
    for party in
        ["[[member]]\ncondition = 'exhausted-2'", "[[member]]\ncondition = 'Exhaustion 2'", "exhausted 2 elf"]
    {
        assert_eq!(days("5e", party, "60mi road"), [12.0, 24.0, 24.0], "{party}");
    }
    assert_eq!(days("5e", "[[member]]\ncondition = 'exhausted-5'", "12mi road"), [0.0, 12.0]);
    assert_eq!(miles_a_day(&setup("srd35", "human, exhausted elf"), "road"), 12.0);
    for game in games() {
        let [fit, slowed] = ["human", "human, slowed human"].map(|party| days(game, party, "99mi road"));
        assert_eq!(slowed[..2], [fit[0] / 2.0, fit[1] / 2.0], "{game}");
    }
    let summary = context(&setup("5e", "Ann, Bo (exhausted 2)")).party_summary(&Orders::default()).unwrap();
    assert_eq!(summary.slowest.as_deref(), Some("Bo"));
    let refusal = complaint("5e", "[[member]]\ncondition = 'tired'", "");
    assert!(
        refusal.starts_with("party.toml:2:13: unknown condition `tired`") && refusal.contains("exhausted-1")
    );
}
