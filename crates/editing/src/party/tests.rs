use serde_json::{Value, json};
use wayfare::party::Roster;
use wayfare::rules::Role;
use wayfare::units::DistanceUnit;
use wayfare_report::starter_party;

use super::*;

fn edited(game: &str, text: &str, edit: Value) -> String {
    let rules = Rules::game(game).unwrap();
    let file = PartyFile::new(&rules, &Source::new("party.toml", text)).unwrap();
    let text = file.edited(&serde_json::from_value(edit).unwrap(), DistanceUnit::Mi).unwrap();
    Roster::new(&rules, &Party::read(Source::new("party.toml", &text)).unwrap()).unwrap();
    text
}

fn set(index: usize, key: &str, text: &str) -> Value {
    json!({ "edit": "member", "index": index, "key": key, "text": text })
}

#[test]
fn a_new_value_changes_nothing_else_in_the_file() {
    for text in [starter_party().to_owned(), starter_party().replace('\n', "\r\n")] {
        assert_eq!(edited("realms", &text, set(0, "load", "9 kg")), text.replace("25 lb", "9 kg"));
    }
}

#[test]
fn with_kilometres_a_bare_weight_is_written_in_kilograms() {
    let rules = Rules::game("realms").unwrap();
    let supply = json!({ "edit": "supply", "index": 0, "key": "amount", "text": "7" });
    for (edit, written) in [
        (set(0, "load", "7"), "load = \"7 kg\""),
        (supply, "amount = \"7 kg\""),
        (set(0, "level", "7"), "level = 7"),
    ] {
        let file = PartyFile::new(&rules, &Source::new("party.toml", starter_party())).unwrap();
        let text = file.edited(&serde_json::from_value(edit).unwrap(), DistanceUnit::Km).unwrap();
        assert!(text.contains(written), "{text}");
    }
}

#[test]
fn a_file_with_a_byte_order_mark_can_be_edited() {
    let text = edited("realms", "\u{feff}# Ours\n[[member]]\nlevel = 2", set(0, "level", "3"));
    assert_eq!(text.trim_start_matches('\u{feff}').trim_end(), "# Ours\n[[member]]\nlevel = 3");
}

#[test]
fn no_edit_loses_a_comment() {
    let comments = |text: &str| {
        text.lines().filter_map(|line| Some(line.split_once('#')?.1.to_owned())).sorted().collect_vec()
    };
    let removals = (0..5).map(|index| json!({ "edit": "remove-member", "index": index }));
    let others = [
        json!({ "edit": "name", "text": "" }),
        json!({ "edit": "remove-supply", "index": 0 }),
        json!({ "edit": "add-supply", "kind": "water" }),
        json!({ "edit": "add-member", "kind": "pony", "rider": 0 }),
        set(0, "survival", ""),
        set(2, "rides", ""),
    ];
    for edit in removals.chain(others) {
        let text = edited("realms", starter_party(), edit.clone());
        assert_ne!(text, starter_party(), "{edit}");
        assert_eq!(comments(&text), comments(starter_party()), "{edit}");
    }
}

#[test]
fn a_removed_key_leaves_its_comments_in_its_place() {
    let text = "[[member]]\nname = \"A # B\"\n# heavy\nload = 5 # for now\nlevel = 2\n";
    let expected = "[[member]]\nname = \"A # B\"\n# heavy\n# for now\nlevel = 2\n";
    assert_eq!(edited("realms", text, set(0, "load", "")), expected);
}

#[test]
fn a_key_is_changed_where_this_game_reads_it() {
    let text = "[[Member]]\nSpeed = 30\ngames.5e = { speed = 25 }\n";
    assert_eq!(edited("5e", text, set(0, "speed", "40")), text.replace("25", "40"));
    assert_eq!(edited("realms", text, set(0, "speed", "40")), text.replace("30", "40"));
    assert_eq!(edited("zefrs", text, set(0, "stamina", "2")), format!("{text}talents = {{ stamina = 2 }}\n"));
}

#[test]
fn seats_teams_and_packs_follow_their_members() {
    let text = r#"member = [{ rides = "pony" }, { kind = "pony" }, { kind = "mule" }, { kind = "cart", drawn_by = ["Mule"] }]
supply = [{ kind = "food", amount = 5, carried_by = "mule" }]
"#;
    assert_eq!(edited("realms", text, set(2, "name", "Pip")).matches("\"Pip\"").count(), 3);
    assert!(!edited("realms", text, json!({ "edit": "remove-member", "index": 2 })).contains("_by"));
    let two_ponies = edited("realms", text, json!({ "edit": "add-member", "kind": "pony" }));
    assert!(two_ponies.contains(r#"rides = "pony 1""#), "{two_ponies}");
}

#[test]
fn the_form_shows_a_mistake_beside_its_key() {
    let rules = Rules::game("realms").unwrap();
    let text = "[[member]]\nstrength = 99\nDarkvision = true\nrides = \"PONY\"\n[[member]]\nkind = \"pony\"";
    let form = PartyFile::new(&rules, &Source::new("party.toml", text)).unwrap().form();
    let rider = &form.members[0];
    assert_eq!((&*rider.name, &*rider.rides, &*rider.given["darkvision"].text), ("human", "pony", "yes"));
    assert!(rider.given["strength"].mistake.as_ref().unwrap().message.contains("from 1 to 59"));
}

#[test]
fn the_form_says_that_a_files_bare_weights_are_pounds() {
    let rules = Rules::game("realms").unwrap();
    let text = "[[member]]\nload = 20\n[[supply]]\nkind = 'food'\namount = 5";
    let form = PartyFile::new(&rules, &Source::new("party.toml", text)).unwrap().form();
    assert_eq!([&form.members[0].given["load"].text, &form.supplies[0].amount], ["20 lb", "5 lb"]);
}

fn keys_for(game: &str, role: Role) -> Vec<String> {
    let keys = PartyOptions::under(&Rules::game(game).unwrap()).unwrap().keys.into_iter();
    keys.filter(|key| key.roles.contains(&role)).map(|key| key.key).collect()
}

#[test]
fn the_form_offers_what_journeys_and_checks_read_of_such_a_member() {
    for (game, role, offered, withheld) in [
        ("wsg", Role::Person, "dexterity climb_walls swimmer", "max_load normal_load flight survival speed"),
        ("wsg", Role::Animal, "max_load normal_load", "climb_walls armor"),
        ("srd35", Role::Person, "strength survival climb_ranks swim_ranks", "light_load dexterity"),
        ("srd35", Role::Animal, "constitution light_load", "strength survival armor climb_ranks"),
        ("5e", Role::Animal, "strength constitution_save", "survival"),
        ("5e", Role::Vehicle, "load max_load", "strength eats"),
        ("zefrs", Role::Person, "climbing acrobatics sailing navigation", "strength survival"),
    ] {
        let keys = keys_for(game, role);
        let has = |key: &str| keys.iter().any(|known| known == key);
        assert!(offered.split(' ').all(has) && !withheld.split(' ').any(has), "{game}, {role:?}: {keys:?}");
    }
}

#[test]
fn a_condition_is_shown_as_the_list_has_it() {
    let rules = Rules::game("5e").unwrap();
    let shown = |typed: &str| {
        let source = Source::new("party.toml", format!("[[member]]\ncondition = '{typed}'"));
        let field = PartyFile::new(&rules, &source).unwrap().form().members.remove(0).condition;
        (field.text, field.mistake.is_some())
    };
    assert_eq!(
        [shown("Exhaustion 2"), shown("tired")],
        [("exhausted-2".into(), false), ("tired".into(), true)]
    );
    assert!(PartyOptions::under(&rules).unwrap().conditions.contains(&"exhausted-2".to_owned()));
}
