use std::iter::repeat_n;

use itertools::Itertools;

use super::*;

const HOMEMADE: &str = r#"
spring = { coldest = 60, warmest = 60, weather = { fair = 1 } }
summer = { coldest = "70", warmest = 90, persistence = 50, weather = { fair = 3, "Ash Fall" = 1 } }
fall = { coldest = 20, warmest = 44, weather = { rain = 1 } }
winter = { coldest = 0, warmest = 20, weather = { blizzard = 1 } }
words = { ash-fall = {} }
"#;

fn bundled(name: &str) -> Climate {
    Climate::read(&Climate::bundled(name).unwrap()).unwrap()
}

fn own(text: &str) -> Result<Climate> {
    Climate::read(&Source::new("own.toml", text))
}

fn run(climate: &Climate, season: Season, days: usize) -> Vec<Weather> {
    climate.forecast(repeat_n(season, days), Draw::new(1)).collect()
}

fn first_days(climate: &Climate, season: Season) -> Vec<Weather> {
    (0..5000).map(|seed| climate.day(None, season, Draw::new(seed))).collect()
}

fn mean<T>(items: impl IntoIterator<Item = T>, value: impl Fn(T) -> f64) -> f64 {
    let values = items.into_iter().map(value).collect_vec();
    values.iter().sum::<f64>() / values.len() as f64
}

#[test]
fn sampled_weather_agrees_with_the_exact_odds() {
    let climate = own(HOMEMADE).unwrap();
    let is_ash = |day: &Weather| climate.word(*day) == "ash-fall";
    let days = run(&climate, Season::Summer, 40_000);
    assert!((mean(&days, |day| is_ash(day).into()) - 0.25).abs() < 0.015);
    assert!((mean(&first_days(&climate, Season::Summer), |day| is_ash(day).into()) - 0.25).abs() < 0.02);
    // Half the time it lasts, and a quarter of the other half it is rolled again.
    let after_ash = days.iter().tuple_windows().filter(|(yesterday, _)| is_ash(yesterday));
    assert!((mean(after_ash, |(_, day)| is_ash(day).into()) - 0.625).abs() < 0.02);
    assert!((mean(&days, |day| day.fahrenheit.into()) - 80.0).abs() < 0.2);
}

#[test]
fn every_bundled_day_makes_sense() {
    for climate in Climate::bundled_names().map(bundled) {
        let seasons = Season::ALL.into_iter().flat_map(|season| repeat_n(season, 91)).cycle().take(3640);
        for (day, season) in climate.forecast(seasons.clone(), Draw::new(2)).zip(seasons) {
            let table = &climate.tables[season as usize];
            assert!((table.coldest - 2..=table.warmest + 2).contains(&day.fahrenheit));
            assert!(table.weights[usize::from(day.spell)] > 0 && day.snow_inches < 100);
            let mph = day.wind.unwrap().mph;
            assert!(day.night.unwrap() <= day.fahrenheit && day.fahrenheit % 5 == 0 && mph % 5 == 0);
            match climate.word(day) {
                "storm" => assert!(day.fahrenheit > FREEZING && mph >= 40),
                "fog" | "heavy-fog" => assert!(mph <= 5),
                "rain" => assert!(day.fahrenheit > FREEZING),
                "snowfall" | "blizzard" => assert!(day.fahrenheit <= FREEZING),
                _ => {}
            }
        }
    }
}

#[test]
fn snow_builds_and_melts() {
    let climate = own(HOMEMADE).unwrap();
    let seasons = [(Season::Spring, 1), (Season::Winter, 5), (Season::Spring, 9)];
    let seasons = seasons.into_iter().flat_map(|(season, days)| repeat_n(season, days));
    let snow = climate.forecast(seasons, Draw::new(3)).map(|day| day.snow_inches).collect_vec();
    assert!(snow[..6].is_sorted_by(|a, b| a < b) && snow[5..].is_sorted_by(|a, b| a >= b), "{snow:?}");
    assert_eq!((snow[0], snow[14]), (0, 0));
}

#[test]
fn a_first_day_has_the_snow_of_its_season() {
    let cold = bundled("cold");
    let depth = |days: Vec<Weather>| mean(days, |day| day.snow_inches.into());
    let (first, later) =
        (depth(first_days(&cold, Season::Winter)), depth(run(&cold, Season::Winter, 20_000)));
    assert!(first > 8.0 && (first / later - 1.0).abs() < 0.15, "{first} {later}");
    assert_eq!(depth(first_days(&cold, Season::Summer)), 0.0);
}

#[test]
fn an_overruled_day_takes_the_word_and_a_temperature_to_suit() {
    let climate = bundled("tropical");
    let natural = climate.day(None, Season::Summer, Draw::new(4));
    let [blizzard, fog] = ["Blizzard", "heavy fog"].map(|word| climate.overrule(natural, word).unwrap());
    assert_eq!((climate.word(blizzard), blizzard.fahrenheit), ("blizzard", 30));
    assert_eq!((climate.word(fog), fog.fahrenheit), ("heavy-fog", natural.fahrenheit));
    assert_eq!(climate.overrule(natural, "rian").unwrap_err().help.unwrap(), "did you mean `rain`?");
}

#[test]
fn an_overruled_day_takes_a_wind_to_suit() {
    let climate = bundled("temperate");
    for natural in run(&climate, Season::Autumn, 300) {
        let mph = |word| climate.overrule(natural, word).unwrap().wind.unwrap().mph;
        assert!(mph("storm") >= 40 && mph("fog") <= 5);
        assert!(climate.word(natural) != "storm" || mph("fair") < 20);
    }
}

#[test]
fn the_wind_has_its_usual_strength_and_quarter() {
    let days = run(&bundled("temperate"), Season::Spring, 20_000);
    let winds = days.iter().filter(|day| day.index() == 0).map(|day| day.wind.unwrap()).collect_vec();
    assert!((mean(&winds, |wind| wind.mph.into()) - 11.0).abs() < 1.0);
    let quarters = winds.iter().map(|wind| wind.from).counts();
    assert!(quarters.len() == 8 && quarters[&Direction::West] > 4 * quarters[&Direction::East]);
}

#[test]
fn an_older_climate_keeps_the_order_of_its_words_and_gains_no_winds_or_nights() {
    let text = HOMEMADE
        .replace("ash-fall = {}", "ash-fall = {}, storm = {}")
        .replace("fair = 3", "fair = 3, storm = 2");
    let climate = own(&text).unwrap();
    assert_eq!(climate.words().skip(7).collect_vec(), ["ash-fall", "storm"]);
    assert!(run(&climate, Season::Summer, 50).iter().all(|day| day.wind.is_none() && day.night.is_none()));
}

#[test]
fn mistakes_in_a_file_are_pointed_at() {
    let cases = [
        ("rain = 1", "rain = 0", "own.toml:4:57: a weight must be from 1 to 1000000, not 0"),
        ("rain = 1", "rian = 1", "own.toml:4:50: unknown weather `rian`; did you mean `rain`?"),
        ("rain = 1", "heavy-fog = 1, heavy_fog = 2", "`heavy_fog` is listed twice"),
        ("rain = 1", "rain = 0.5", "a weight must be a whole number, not 1/2"),
        ("{ rain = 1 }", "{}", "this season has no weather"),
        ("warmest = 44", "warmest = 4", "`warmest` must be from 20 to 1000, not 4"),
        ("= 50", "= 150", "a percentage, must be from 0 to 99"),
        ("= {} }", "= { snow = \"d6x1000\" } }", "the most snow in a day must be from 0 to 1000"),
        ("= {} }", "= { when_thawing = \"slush\" } }", "unknown weather `slush`"),
        ("= {} }", "= { wind = [30, 20] } }", "the most wind must be from 30 to 200, not 20"),
        ("coldest = 0,", "coldest = 0, night = -5,", "the degrees by which it is colder, must be from 0"),
        ("spring =", "wind_from = 'wset'\nspring =", "did you mean `west`?"),
        ("spring =", "sprung =", "did you mean `spring`?"),
    ];
    for (from, to, expected) in cases {
        let error = own(&HOMEMADE.replace(from, to)).unwrap_err();
        assert!(error.problems.len() == 1 && error.to_string().contains(expected), "{to}: {error}");
    }
}
