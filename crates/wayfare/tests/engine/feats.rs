//! Feats, with expected values typed from the books.

use wayfare::ask::{self, Check, FeatInput};
use wayfare::feat::Rolling;
use wayfare::rules;
use wayfare::units::Num;

use crate::table::{context, read_once, setup, try_setup};

fn ask_for(rules: &str, party: &str, typed: &str, rolling: Option<&Rolling>) -> wayfare::Result<Check> {
    let (feat, words) = typed.split_once(' ').unwrap_or((typed, ""));
    let mut setup = try_setup(rules, party)?;
    setup.rules = read_once(&format!("feats of {rules}"), || Ok(setup.rules.with_feats()?.into_owned()))?;
    context(&setup).check(feat, words, rolling)
}

fn check(rules: &str, party: &str, typed: &str) -> Check {
    ask_for(rules, party, typed, None).unwrap_or_else(|error| panic!("{typed}: {error}"))
}

fn refusal(rules: &str, party: &str, typed: &str) -> String {
    ask_for(rules, party, typed, None)
        .map_or_else(|error| error.to_string(), |_| panic!("{typed} was allowed"))
}

/// What comes of each throw of the table's own dice.
fn outcomes(rules: &str, party: &str, typed: &str, dice: &[i64]) -> Vec<String> {
    let check = ask_for(rules, party, typed, Some(&Rolling { seed: 0, dice: dice.to_vec() }));
    let check = check.unwrap_or_else(|error| panic!("{typed}: {error}"));
    assert_eq!(check.seed, None, "{typed} needed more dice");
    check.members.into_iter().flat_map(|member| member.thrown).map(|throw| throw.outcome).collect()
}

fn needs(check: &Check) -> Vec<&str> {
    check.members[0].rolls.iter().filter_map(|roll| roll.needs.as_deref()).collect()
}

fn fact<'a>(check: &'a Check, label: &str) -> Option<&'a str> {
    check.members[0].facts.iter().find(|fact| fact.label == label).map(|fact| fact.value.as_str())
}

fn carrying(band: &str) -> String {
    format!("[[member]]\nencumbrance = '{band}'")
}

#[test]
fn slippery_ground_calls_for_checks_only_when_taken_carelessly() {
    let cases = [
        ("straight", 0),
        ("turn", 1),
        ("turn half-speed", 0),
        ("turn gradual", 0),
        ("stop", 1),
        ("start", 1),
        ("stop gradual", 0),
        ("run segments=4", 0),
        ("run segments=24", 4),
    ];
    for (words, rolls) in cases {
        let check = check("wsg", "human", &format!("slip {words} dexterity=12"));
        assert_eq!(
            (check.rolls, check.chance),
            (rolls, Num::ratio(3_i64.pow(rolls as u32), 5_i64.pow(rolls as u32))),
            "{words}"
        );
    }
}

#[test]
fn night_hides_pits_from_the_careful_unless_they_probe() {
    let cases = [
        ("", 1),
        ("safe-speed darkness", 0),
        ("pit safe-speed", 0),
        ("pit safe-speed moonlight", 1),
        ("cliff safe-speed darkness infravision", 1),
        ("cliff safe-speed darkness probing", 0),
        ("cliff darkness probing", 1),
        ("creature safe-speed darkness probing", 1),
        ("creature safe-speed darkness infravision", 0),
    ];
    for (words, rolls) in cases {
        assert_eq!(check("wsg", "human", &format!("obstacle {words}")).rolls, rolls, "{words}");
    }
    assert_eq!(
        outcomes("wsg", "human", "obstacle pit 20ft", &[11, 9]),
        ["goes over the edge", "takes 9 damage"]
    );
    assert_eq!(outcomes("wsg", "human on pony", "obstacle", &[11, 11])[1], "is thrown from the saddle");
    assert_eq!(outcomes("wsg", "human on cart", "obstacle", &[11, 11])[1], "is knocked off the wagon's seat");
    assert_eq!(outcomes("wsg", "human on pony", "obstacle on-foot", &[11]), ["blunders into it"]);
}

#[test]
fn every_cell_of_tables_15_and_16() {
    let rows = [
        ("rough gentle", [90, 60, 30], [70, 55, 35], 3),
        ("rough moderate", [80, 50, 25], [60, 40, 20], 3),
        ("rough severe", [60, 40, 20], [40, 20, 10], 3),
        ("normal gentle", [80, 45, 25], [60, 40, 20], 3),
        ("normal moderate", [60, 30, 15], [50, 25, 10], 3),
        ("normal severe", [50, 20, 5], [30, 15, 0], 2),
        ("smooth gentle", [60, 30, 15], [50, 25, 10], 3),
        ("smooth moderate", [40, 20, 10], [30, 10, 0], 1),
        ("smooth severe", [20, 10, 5], [10, 0, -10], 0),
        ("cliff rough ledges", [25, 15, 5], [0, -10, -20], 0),
        ("cliff rough", [15, 10, 5], [-10, -20, -30], 0),
        ("cliff smooth ledges", [15, 10, 5], [-10, -25, -40], 0),
        ("cliff smooth", [10, 5, 5], [-20, -35, -50], 0),
    ];
    for (face, rates, modifiers, open_to_all) in rows {
        for (column, grip) in ["dry", "slightly-slippery", "slippery"].into_iter().enumerate() {
            let typed = format!("climb 200ft {face} {grip}");
            let check = check("wsg", "human", &format!("{typed} mountaineer"));
            let rating = modifiers[column] + if column < open_to_all { 40 } else { 80 };
            assert_eq!(check.feet_per_turn, Some(Num::ratio(rates[column], 2)), "{typed}");
            assert_eq!(
                fact(&check, "Climbing rating"),
                Some(rating.min(100).to_string().as_str()),
                "{typed}"
            );
            assert_eq!(ask_for("wsg", "human", &typed, None).is_ok(), column < open_to_all, "{typed}");
        }
    }
}

#[test]
fn a_climb_is_checked_at_ten_feet_halfway_and_as_its_last_round_starts() {
    let dwarf = check("wsg", "dwarf", "climb 80ft severe chain strength=17");
    assert_eq!(dwarf.checks_at_feet, [10, 40, 75].map(Num::whole));
    assert_eq!(needs(&dwarf), ["60 or less on d100", "60 or less on d100", "80 or less on d100"]);
    assert_eq!(check("wsg", "human", "climb 20ft severe").rolls, 1);
    assert_eq!(check("wsg", "human", "climb 90ft moderate climb-walls=85").rolls, 0);
    let thief = check("wsg", "human", "climb 5ft cliff slippery climb-walls=85 dexterity=17");
    assert_eq!((thief.feet_per_turn, thief.chance), (Some(Num::whole(7)), Num::ratio(2, 5)));
    assert!(refusal("wsg", &carrying("light"), "climb 9ft cliff mountaineer").contains("unencumbered"));
    assert!(refusal("wsg", &carrying("heavy"), "climb 9ft angle=55").contains("heavily loaded"));
}

#[test]
fn every_row_of_table_17() {
    for (feet, dice) in
        [(10, "d6"), (11, "3d6"), (30, "6d6"), (31, "10d6"), (50, "15d6"), (51, "20d6"), (900, "20d6")]
    {
        assert_eq!(needs(&check("wsg", "human", &format!("fall {feet}ft"))), [dice]);
    }
    assert_eq!(check("wsg", "human", "fall 9ft").rolls, 0);
}

#[test]
fn every_cell_of_table_22() {
    let rows = [
        (6, [(2, 5), (6, 9), (1, 3)]),
        (7, [(3, 6), (7, 10), (1, 4)]),
        (12, [(3, 8), (6, 11), (2, 4)]),
        (13, [(4, 9), (7, 12), (2, 5)]),
        (18, [(5, 10), (10, 15), (1, 5)]),
        (19, [(6, 11), (13, 18), (2, 6)]),
        (23, [(7, 12), (16, 21), (2, 7)]),
    ];
    for (level, cells) in rows {
        for (leap, (least, most)) in ["standing", "running", "high"].into_iter().zip(cells) {
            let check = check("wsg", "human", &format!("jump {leap} level={level}"));
            let range = (fact(&check, "At worst"), fact(&check, "At best"));
            assert_eq!(
                range,
                (Some(&*format!("{least} ft")), Some(&*format!("{most} ft"))),
                "{leap} {level}"
            );
        }
    }
    assert_eq!(check("wsg", "human", "jump running 8ft").chance, Num::ratio(1, 2));
    assert_eq!(outcomes("wsg", "dwarf", "jump", &[1]), ["jumps 2 ft"]);
    assert!(refusal("wsg", &carrying("heavy"), "jump high").contains("high jump"));
}

#[test]
fn swimmers_go_by_race_strength_load_and_current() {
    let light = carrying("light");
    let cases =
        [("", 40), ("strength=18/50", 70), ("underwater", 30), ("fast", 80), ("upstream current=10ft", 30)];
    for (words, feet) in cases {
        assert_eq!(
            check("wsg", &light, &format!("swim swimmer {words}")).feet_per_turn,
            Some(Num::whole(feet)),
            "{words}"
        );
    }
    let elf = check("wsg", "elf", "swim swimmer level=3 constitution=12");
    assert_eq!((elf.feet_per_turn, fact(&elf, "Endurance")), (Some(Num::whole(60)), Some("30 turns")));
    assert!(refusal("wsg", "human", "swim").contains("proficiency"));
    assert_eq!(
        needs(&check("wsg", &light, "tread-water rounds=12")),
        ["10 or less on d20", "9 or less on d20"]
    );
}

#[test]
fn every_cell_of_table_26() {
    let rows = [
        ("kayak", [25, 40, 60, 80]),
        ("small-canoe", [20, 35, 50, 75]),
        ("small-rowboat", [5, 15, 30, 50]),
        ("coracle", [10, 20, 30, 50]),
        ("large-canoe", [10, 20, 30, 40]),
        ("large-rowboat", [0, 10, 25, 40]),
        ("small-barge", [0, 5, 10, 20]),
        ("large-barge", [0, 0, 5, 10]),
    ];
    for (boat, chances) in rows {
        for (words, chance) in
            ["wind=15", "wind=0 current=60ft", "wind=50", "current=100ft"].into_iter().zip(chances)
        {
            assert_eq!(
                check("wsg", boat, &format!("capsize {words}")).chance,
                Num::ratio(100 - chance, 100),
                "{boat} {words}"
            );
        }
    }
    assert_eq!(check("wsg", "human", "capsize sailed wind=10 by kayak").chance, Num::ratio(55, 100));
    assert_eq!(check("wsg", "large-barge", "capsize sailed wind=10").rolls, 0);
    assert_eq!(check("wsg", "kayak", "mast wind=50 hours=2 furled").chance, Num::ratio(64, 100));
}

#[test]
fn the_resolution_chart_has_the_four_known_cells() {
    for (words, success, heroic) in [("talent=8", 72, 10), ("talent=8 shift=-6", 54, 7)] {
        let check = check("zefrs", "human", &format!("resolve {words}"));
        let best = &check.members[0].rolls[0].outcomes[0];
        assert_eq!(
            (check.chance, best.grade.as_deref(), best.chance),
            (Num::ratio(success, 100), Some("heroic"), Num::ratio(heroic, 100))
        );
    }
    let chance =
        |rules, words: &str| check(rules, "human", &format!("resolve {words}")).chance * Num::whole(100);
    let edges = ["talent=11", "talent=15", "talent=16", "talent=100", "talent=-100 shift=-6"];
    assert_eq!(edges.map(|words| chance("zefrs", words)), [81, 81, 84, 98, 2].map(Num::whole));
    let banded = "extends = 'zefrs'\nrulings.banded-shifts.on = true";
    assert_eq!(["zefrs", banded].map(|rules| chance(rules, "talent=4 shift=2")), [66, 81].map(Num::whole));
}

#[test]
fn a_zefrs_climb_is_checked_at_least_twice() {
    let cases: [(i64, &[i64]); 5] =
        [(60, &[30, 60]), (100, &[50, 100]), (150, &[100, 150]), (200, &[100, 200]), (350, &[100, 200, 300])];
    for (height, points) in cases {
        let at = check("zefrs", "human", &format!("climb {height}ft")).checks_at_feet;
        assert_eq!(at, points.iter().copied().map(Num::whole).collect::<Vec<_>>());
    }
    let speed = |rating| check("zefrs", "human", &format!("climb 60ft climbing={rating}")).feet_per_turn;
    assert_eq!([4, 18].map(speed), [9, 20].map(|feet| Some(Num::whole(feet))));
    assert_eq!(check("zefrs", "human", "climb 60ft easy").rolls, 0);
    assert!(refusal("zefrs", "human", "climb 60ft challenging").contains("assisted"));
    assert_eq!(check("zefrs", "human", "climb 60ft challenging assisted").rolls, 2);
}

#[test]
fn a_falling_climber_may_catch_hold_be_hurt_or_die() {
    let last = |typed, dice: &[i64]| outcomes("zefrs", "human", typed, dice).pop().unwrap_or_default();
    assert_eq!(last("climb 60ft rough", &[1, 0, 5]), "catches hold after 50 ft, unhurt");
    assert_eq!(
        last("climb 60ft rough", &[1, 99, 6, 90]),
        "takes 1 damage past any armor and is stunned for 6 turns"
    );
    assert_eq!(last("climb 60ft", &[99, 99]), "is unhurt");
    assert_eq!(last("climb 150ft", &[1, 99]), "is killed");
    assert!(last("climb 150ft soft", &[1, 99, 1]).contains("specific wound"));
}

#[test]
fn other_talents_read_the_same_chart() {
    assert_eq!(
        check("zefrs", "human", "acrobatics acrobatics=2 general-prowess=3").chance,
        Num::ratio(57, 100)
    );
    let handled = [20, 48, 49].map(|roll| outcomes("zefrs", "human", "handle-animal", &[roll]).concat());
    assert_eq!(
        handled,
        ["is obeyed", "keeps control, but the animal does not obey", "loses control of the animal"]
    );
    let rolls = [
        "swim",
        "swim swimming=1",
        "swim thrown-in swimming=1",
        "sprint",
        "sprint swamp",
        "sprint jog minutes=240 stamina=2",
    ];
    assert_eq!(rolls.map(|typed| check("zefrs", "human", typed).rolls), [1, 0, 1, 0, 1, 2]);
    let fast = check("zefrs", "human", "swim fast swimming=1");
    assert_eq!(
        (fast.feet_per_turn, fact(&fast, "Can keep it up for")),
        (Some(Num::whole(60)), Some("1 min"))
    );
    assert!(refusal("zefrs", "human", "swim 90ft").contains("tread water"));
}

#[test]
fn near_misses_in_the_d20_games_are_rolled_again() {
    for game in ["realms", "srd35"] {
        // DC 15: six faces climb, four do nothing and ten fall.
        let climb = check(game, "human", "climb 15ft tree");
        assert_eq!((climb.rolls, climb.chance), (2, Num::ratio(36, 256)));
        let fell = outcomes(game, "human", "climb 30ft tree", &[15, 11, 20, 10, 4]);
        assert_eq!(fell, ["climbs on", "makes no progress", "climbs on", "falls 15 ft", "takes 4 damage"]);
        assert_eq!(
            needs(&check(game, &carrying("moderate"), "swim stormy strength=18")),
            ["22 or more on d20"]
        );
        assert_eq!(check(game, "human", "climb 90ft ledges take-10").rolls, 0);
        let run = check(game, "human", "sprint rounds=16 constitution=14");
        assert_eq!(
            (needs(&run), run.feet_per_turn),
            (vec!["8 or more on d20", "9 or more on d20"], Some(Num::whole(120)))
        );
    }
    assert_eq!(check("5e", "human", "climb 30ft difficult-going").feet_per_turn, Some(Num::whole(10)));
}

#[test]
fn seeded_rolls_repeat_and_agree_with_the_exact_odds() {
    let typed = "climb 15ft ledges";
    let roll = |seed| {
        ask_for("realms", "100 human", typed, Some(&Rolling { seed, dice: Vec::new() }))
            .map(|check| check.members)
    };
    assert_eq!(roll(1).ok(), roll(1).ok());
    let tries: Vec<_> = (0..10).flat_map(roll).flatten().collect();
    let share = tries.iter().filter(|member| member.succeeds == Some(true)).count() as f64 / 1000.0;
    assert!((share - check("realms", "human", typed).chance.to_f64()).abs() < 0.05, "{share}");
}

#[test]
fn every_listed_field_can_be_typed() {
    for game in rules::games() {
        let mut setup = setup(game, "human, canoe");
        let list = ask::feats(&setup.rules).unwrap();
        setup.rules = setup.rules.with_feats().unwrap().into_owned();
        assert_eq!(list.feats.is_empty(), !list.elsewhere.is_empty());
        for feat in list.feats {
            let words = feat.fields.iter().map(|field| match &field.input {
                FeatInput::Choice { words, .. } => words[0].clone(),
                FeatInput::Switch => field.name.clone(),
                FeatInput::Amount { range, .. } => {
                    format!("{}={}", field.name, range.map_or(Num::ONE, |(least, _)| least))
                }
            });
            let answer = context(&setup).check(
                &feat.name,
                &words.collect::<Vec<_>>().join(" "),
                Some(&Rolling::default()),
            );
            let refused = answer.err().filter(|error| error.kind != wayfare::error::ErrorKind::Impossible);
            assert!(refused.is_none(), "{game} {}: {refused:?}", feat.name);
        }
    }
}

#[test]
fn house_rules_change_add_and_remove_feats() {
    let house = r#"
        extends = "wsg"
        tables.falling.values = { 11 = 2 }
        feats.jump.off = true
        feats.balance = { needs = ["length"], along = "length", schedule.often = { roll = "keep-footing", every = 10 } }
    "#;
    assert_eq!(needs(&check(house, "human", "fall 20ft")), ["2d6"]);
    assert_eq!(check(house, "human", "balance 35ft").chance, Num::ratio(1, 8));
    assert!(refusal(house, "human", "jump").contains("wsg"));
}

#[test]
fn bad_input_is_explained() {
    assert!(refusal("realms", "human", "slip").contains("a feat of wsg"));
    assert!(refusal("realms", "human", "clmb").contains("`climb`"));
    assert!(refusal("realms", "human", "climb").contains("height"));
    assert!(refusal("realms", "human", "climb 30ft chimny").contains("`chimney`"));
    assert!(refusal("realms", "human", "climb 9mi").contains("limit"));
    assert!(refusal("wsg", "mule", "slip").contains("nobody"));
    let thrown = |rules, feat, dice| {
        ask_for(rules, "human", feat, Some(&Rolling { seed: 0, dice })).unwrap_err().to_string()
    };
    assert!(thrown("wsg", "obstacle", vec![21]).contains("d20 cannot come to 21"));
    let endless = "extends = 'wsg'\nrolls.fall.outcomes.hurt.then = ['fall']";
    assert!(thrown(endless, "fall 10ft", Vec::new()).contains("never come to an end"));
    assert!(
        refusal("extends = 'wsg'\nrolls.fall.dice = '{fal-dice}d6'", "human", "slip").contains("`fall-dice`")
    );
}

#[test]
fn a_bare_number_in_a_feat_is_feet() {
    assert_eq!(check("zefrs", "human", "climb 60").checks_at_feet, [30, 60].map(Num::whole));
}
