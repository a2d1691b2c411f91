//! Party files and lists.

use wayfare::journey::Orders;

use crate::table::{complaint, context, miles_a_day, pace, setup, trip};

fn doings(rules: &str, party: &str, words: &str) -> Vec<String> {
    let members = pace(&setup(rules, party), words).members.into_iter();
    members.map(|member| format!("{}: {}", member.name, member.doing.unwrap_or_default())).collect()
}

#[test]
fn a_list_is_read_as_people_type_it() {
    for list in ["3 human, dwarf", "Three Humans and a Dwarf", "3x human; 1 dwarf", "3 x humans + dwarf,"] {
        assert_eq!(doings("realms", list, ""), ["human 1: ", "human 2: ", "human 3: ", "dwarf: "], "{list}");
    }
    assert_eq!(miles_a_day(&setup("realms", "2 Light Horses"), ""), 48.0);
    assert_eq!(miles_a_day(&setup("realms", "mule with 110,5 kg"), ""), 16.0);
}

#[test]
fn riders_get_a_mount_each_and_share_a_wagon() {
    assert_eq!(
        doings("realms", "2 dwarves on ponies", ""),
        ["dwarf 1: rides pony 1", "dwarf 2: rides pony 2", "pony 1: ", "pony 2: "]
    );
    let hitched = ["elf 1: aboard wagon", "elf 2: aboard wagon", "wagon: ", "mule: draws wagon"];
    assert_eq!(doings("realms", "2 elves in wagon drawn by mule", ""), hitched);
    assert_eq!(doings("realms", "2 elves in a wagon, mule", ""), hitched);
}

#[test]
fn a_list_written_out_is_the_same_party() {
    let listed = setup("realms", "dwarf with 10 kg on pony, cart drawn by 2 mules");
    let written = setup("realms", &listed.party.to_file(&listed.rules).unwrap().text);
    assert_eq!(format!("{:?}", pace(&listed, "").members), format!("{:?}", pace(&written, "").members));
}

#[test]
fn boats_are_boarded_on_water_and_left_on_land() {
    assert_eq!(doings("realms", "human, rowboat", "lake"), ["human: aboard rowboat", "rowboat: "]);
    assert_eq!(doings("realms", "human in rowboat", "forest"), ["human: ", "rowboat: stays by the water"]);
}

#[test]
fn keys_for_one_game_win_there_and_nowhere_else() {
    let party = "[[member]]\ngames.realms = { speed = 40 }\nSpeed = 20\ngames.wsg = { move = 6 }";
    assert_eq!(miles_a_day(&setup("realms", party), ""), 32.0);
    assert_eq!(miles_a_day(&setup("wsg", party), "rugged"), 6.0);
    assert_eq!(miles_a_day(&setup("zefrs", party), ""), 20.0);
}

#[test]
fn keys_in_mixed_case_lose_nothing() {
    let party = "[[Member]]\nname = 'A'\n[[member]]\nNAME = 'B'\n[[Member]]\nname = 'C'";
    assert_eq!(doings("realms", party, ""), ["A: ", "B: ", "C: "]);
    let twice = complaint("realms", "[[member]]\nspeed = 20\nSpeed = 40", "");
    assert_eq!(twice, "party.toml:3:9: this is given twice, in different letter case");
}

#[test]
fn a_flying_familiar_that_walks_slowly_holds_nobody_back() {
    let party = "[[member]]\n[[member]]\nname = 'Owl'\nkind = 'familiar'\nspeed = 5\nmove = 1\nfly = 40";
    for (game, miles) in [("realms", 24.0), ("wsg", 15.0), ("zefrs", 20.0)] {
        assert_eq!(miles_a_day(&setup(game, party), ""), miles, "{game}");
    }
    assert_eq!(doings("realms", party, "")[1], "Owl: flies");
}

#[test]
fn a_spell_adds_speed_for_two_hours_each_day() {
    let boosted = setup("realms", "[[member]]\nboost = '10 ft'\nboost_hours = 2");
    let days = trip(&boosted, &Orders::default(), &["60mi"]).days;
    assert_eq!(days.iter().map(|day| day.miles.miles()).collect::<Vec<_>>(), [26.0, 26.0, 8.0]);
}

#[test]
fn a_kind_that_the_game_lacks_says_what_it_counts_as() {
    assert_eq!(pace(&setup("realms", "yak"), "").notes, ["These rules have no yak; it counts as mule."]);
}

#[test]
fn a_party_that_cannot_move_can_still_be_shown() {
    let summary = context(&setup("realms", "human with 101 lb")).party_summary(&Orders::default()).unwrap();
    assert_eq!(summary.blocked.unwrap(), "human is overloaded and cannot move");
}

#[test]
fn all_mistakes_are_reported_with_their_lines() {
    let party = "[[member]]\nstrenght = 12\nrides = 'Pipp'\n[[member]]\nname = 'Pip'\nkind = 'pny'\nload = '-3 lb'\nspeed = [1]";
    let lines = [
        "party.toml:2:1: unknown key `strenght`; did you mean `strength`?",
        "party.toml:3:9: unknown member `Pipp`; did you mean `Pip`?",
        "party.toml:6:8: unknown kind `pny`; did you mean `pony`?",
        "party.toml:7:8: a weight cannot be negative, as `-3 lb` is",
        "party.toml:8:9: one number or word belongs here",
    ];
    assert_eq!(complaint("realms", party, ""), lines.join("\n"));
}

#[test]
fn senseless_parties_are_refused() {
    for (party, says) in [
        ("[[member]]\nname = 'A'\nrides = 'A'", "in a circle"),
        ("[[member]]\nname = 'A'\nrides = 'B'\n[[member]]\nname = 'B'\nrides = 'A'", "in a circle"),
        ("[[member]]\nname = 'A'\n[[member]]\nname = 'a'", "two members are called"),
        ("[[member]]\ndrawn_by = ['human']", "is not a vehicle"),
        ("[[member]]\nstrength = 0", "must be from 1 to 59"),
        ("[[member]]\n[[supply]]\nkind = 'fod'\namount = 3", "did you mean `food`"),
        ("name = 'Nobody'", "has no members"),
        ("0 human", "from 1 to 1000 members"),
        ("600 human, 600 elf", "from 1 to 1000 members"),
        (" , ", "the party is empty"),
    ] {
        let complaint = complaint("realms", party, "");
        assert!(complaint.contains(says), "{party}: {complaint}");
    }
}

#[test]
fn a_night_in_town_ends_with_full_packs() {
    let party = setup("realms", "[[member]]\n[[supply]]\nkind = 'food'\namount = 2");
    let journey = trip(&party, &Orders::default(), &["48mi town", "48mi"]);
    assert_eq!((journey.supplies[0].runs_out_day, journey.pack[0].amount.pounds()), (None, 2.0));
}

#[test]
fn a_refusal_shows_its_arithmetic() {
    for (game, party, figures) in [
        ("realms", "human on donkey", ["170 lb", "150 lb"]),
        ("wsg", "mule with 751 lb", ["751 lb", "750 lb"]),
    ] {
        let complaint = complaint(game, party, "");
        assert!(figures.iter().all(|figure| complaint.contains(figure)), "{complaint}");
    }
}

#[test]
fn a_rowboat_takes_four_people_but_no_horse() {
    for game in wayfare::rules::games() {
        assert!(miles_a_day(&setup(game, "4 human, rowboat"), "lake") > 0.0, "{game}");
        let refusal = complaint(game, "4 human, light-horse, rowboat", "lake");
        assert!(refusal.contains("rowboat is overloaded"), "{game}: {refusal}");
    }
    let refusal = complaint("realms", "light-horse, rowboat", "lake");
    assert!(refusal.contains("850 lb") && refusal.contains("stand-in"), "{refusal}");
    assert!(miles_a_day(&setup("realms", "4 human on light-horse, keelboat"), "lake") > 0.0);
}
