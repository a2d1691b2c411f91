//! Rule files that users write.

use wayfare::Source;
use wayfare::rules::Rules;

use crate::table::{complaint, miles_a_day, pace, setup};

fn house(lines: &str) -> String {
    format!("extends = 'realms'\n{lines}")
}

#[test]
fn a_changed_cell_leaves_its_row_and_is_cited() {
    let rules = setup(&house("tables.terrain.rows.Forest.trackless = '1/4'"), "human");
    assert_eq!([miles_a_day(&rules, "forest"), miles_a_day(&rules, "forest road")], [6.0, 24.0]);
    let cited =
        |words| pace(&rules, words).steps.into_iter().filter_map(|line| line.house_rule).collect::<Vec<_>>();
    assert_eq!(cited("forest"), ["house.toml:2"]);
    assert_eq!(cited("hills"), [""; 0]);
}

#[test]
fn a_ruling_or_step_that_is_switched_off_is_cited() {
    let rules = setup("extends = 'wsg'\nrulings.torchlight.on = false", "human");
    assert_eq!(miles_a_day(&rules, "darkness torches"), 7.5);
    assert!(pace(&rules, "darkness torches").steps.iter().any(|line| line.house_rule.is_some()));
    let rules = setup(&house("steps.poor-visibility.off = true"), "human");
    assert_eq!(miles_a_day(&rules, "fog"), 24.0);
    assert!(pace(&rules, "fog").steps.iter().any(|line| line.working == "switched off"));
}

#[test]
fn a_new_terrain_takes_what_it_does_not_give_from_its_like() {
    let rules =
        setup(&house("words.ash = { like = 'hills' }\ntables.terrain.rows.ash.trackless = '1/8'"), "human");
    assert_eq!([miles_a_day(&rules, "ash"), miles_a_day(&rules, "ash trail")], [3.0, 18.0]);
}

#[test]
fn a_new_terrain_is_never_easy_ground_by_default() {
    assert!(
        complaint(&house("words.ash = { group = 'land' }"), "human", "ash").contains("has no row for ash")
    );
}

#[test]
fn a_house_number_is_no_stand_in() {
    let rules = setup("extends = 'zefrs'\ntables.costs.values.forest = 1\nkinds.human.movement = 6", "human");
    assert_eq!(miles_a_day(&rules, "forest"), 6.0);
    assert_eq!(pace(&rules, "forest").stand_ins, [""; 0]);
    assert_eq!(pace(&rules, "hills").stand_ins.len(), 1);
}

#[test]
fn all_mistakes_are_reported_with_their_lines() {
    let rules = house(
        "steps.a = { multipy = 2, wen = {} }\nsteps.b = { when = { land = 'forrest' }, multiply = 'terain' }\nkinds.x.like = 'pny'",
    );
    let lines = [
        "house.toml:2:13: unknown key `multipy`; did you mean `multiply`?",
        "house.toml:2:26: unknown key `wen`; did you mean `when`?",
        "house.toml:3:29: unknown land `forrest`; did you mean `forest`?",
        "house.toml:3:53: unknown word, figure or table `terain`; did you mean `terrain`?",
        "house.toml:4:16: unknown kind `pny`; did you mean `pony`?",
    ];
    assert_eq!(complaint(&rules, "human", ""), lines.join("\n"));
}

#[test]
fn circles_and_zeros_are_refused() {
    for (lines, says) in [
        ("kinds.a.like = 'b'\nkinds.b.like = 'a'", "like itself"),
        ("checks.a = { then = 'a' }", "never end"),
        ("steps.a.divide = 0", "divides by zero"),
        ("steps.a.multiply = -1", "negative"),
        ("steps.terain.off = true", "did you mean `terrain`"),
        ("clocks.a.gaps = [0]", "a minute or more"),
        ("clocks.a = { halt = 1, rest = 1 }", "needs a `limit`"),
    ] {
        let complaint = complaint(&house(lines), "human", "");
        assert!(complaint.contains(says), "{lines}: {complaint}");
    }
}

#[test]
fn files_extend_one_another_but_not_in_a_circle() {
    let file = |name: &str, text: &str| Source::new(name, text);
    let mut open = |_: &Source, name: &str| {
        Ok(match name {
            "base.toml" => file(name, "extends = 'wsg'"),
            "loop.toml" => file(name, "extends = 'loop.toml'"),
            _ => file(name, &format!("extends = 'x{name}'")),
        })
    };
    let mut read = |text| Rules::read(file("top.toml", text), &mut open);
    assert_eq!(read("extends = 'base.toml'").unwrap().base_game(), Some("wsg"));
    assert!(read("extends = 'loop.toml'").unwrap_err().to_string().contains("extending itself"));
    assert!(read("extends = 'x.toml'").unwrap_err().to_string().contains("limit of 16 files"));
    assert!(read("extends = 'relms'").unwrap_err().to_string().contains("did you mean `realms`"));
}

#[test]
fn every_kind_moves_in_the_example_of_a_new_game() {
    let mut game = setup(include_str!("../../../../examples/lantern-roads.toml"), "human");
    for kind in game.rules.kinds.names().map(String::from).collect::<Vec<_>>() {
        game.party = wayfare::party::Party::list(&kind);
        assert!(miles_a_day(&game, "") > 0.0, "{kind}");
    }
}

#[test]
fn a_kind_must_say_what_it_is() {
    assert!(complaint(&house("kinds.golem.speed = 20"), "golem", "").contains("say what a `golem` is"));
    assert_eq!(
        miles_a_day(&setup(&house("kinds.golem = { role = 'person', speed = 20 }"), "golem"), "road"),
        16.0
    );
}

#[test]
fn a_house_rules_own_name_wins_over_one_that_was_added_later() {
    let own = "figures.unhitched = { of = 'member', default = 2 }\nsteps.no-team = { divide = 'unhitched' }";
    let own = setup(&house(own), "human");
    assert_eq!(miles_a_day(&own, "road"), 12.0);
    assert_eq!(own.rules.names_set_aside().collect::<Vec<_>>(), ["unhitched", "no-team"]);

    let changed = setup(&house("changes = ['veer-hours']\nfigures.veer-hours.default = 3"), "human").rules;
    assert_eq!(changed.figures[changed.known.veer_hours].default, Some(3.into()));
}

#[test]
fn a_step_can_hook_into_a_phase_of_any_game() {
    for game in wayfare::rules::games() {
        let rules = |step: &str| setup(&format!("extends = '{game}'\nsteps.ours = {{ {step} }}"), "human");
        let usual = setup(game, "human");
        let paved = rules("phase = 'start', figure = 'way', set = 'road'");
        assert_eq!(miles_a_day(&paved, "hills"), miles_a_day(&usual, "hills road"), "{game}");
        let halved = rules("phase = 'speed', divide = 2");
        assert_eq!(miles_a_day(&halved, "road") * 2.0, miles_a_day(&usual, "road"), "{game}");
    }
}

#[test]
fn rules_that_could_have_no_effect_are_mistakes() {
    let cases = [
        ("steps.a = { phase = 'start', multiply = 2 }", "write `phase = \"speed\"`"),
        ("triggers.a = { on = 'dawn', do = [{ delay = -2 }] }", "nothing"),
        ("checks.a = { dice = '3d6>=5', bands.7 = [] }", "never to 7"),
        ("checks.a = { dice = '3d6>4', bands.1 = [] }", "write it like `4d6>=5`"),
    ];
    for (line, says) in cases {
        let complaint = complaint(&house(line), "human", "");
        assert!(complaint.contains(says) && complaint.lines().count() == 1, "{complaint}");
    }
}
