//! How to follow an answer's hints from the terminal.

use wayfare::ask::Deadline;
use wayfare::{Error, Hint, Note};

pub fn worded(hint: Hint) -> String {
    String::from(match hint {
        Hint::Scale => "`--hex` sets it.",
        Hint::Terrain => "`wayfare map info` shows how to say what a terrain is.",
        Hint::Reading => "`wayfare map info` shows how the map was read, and how to correct it.",
        Hint::Trace => "The Wayfare app has the tools for that.",
        Hint::Date => "`--start` says when you travel.",
        Hint::Start => "`--start` gives it.",
        Hint::OwnMap => {
            "`--map FILE` opens your own map or list of distances. With no map, type the miles: `wayfare trip \"120mi road\"`."
        }
        Hint::Hire => "`--hire` allows that.",
        Hint::Secrets => "`--secrets` tries them.",
        Hint::Waits => "Give a `--via` for each `--wait`.",
        Hint::Route => "`wayfare route` says why not.",
        Hint::Odds => "`--odds` says how often.",
        Hint::Climate => "`--start` or `--climate` rolls the weather too.",
        Hint::TradeOffs => "See `--trade-offs`.",
        Hint::Budget => "`--budget` with one of those costs takes that way.",
        Hint::Way => "Add `--way N` to see one of them in full.",
        Hint::Guide => "`--with guided` takes a guide.",
        Hint::Seed => "`--seed` with that number rolls the same again.",
        Hint::Feats => "Choose the game with `--rules NAME`, or see these rules' feats with `wayfare check`.",
        Hint::HouseRules => "`wayfare rules new` starts house rules.",
        Hint::Explain => "`--explain` gives them all.",
        Hint::Game => "`--rules NAME` in place of `--compare` gives one game's answer in full.",
    })
}

/// A note, with how to follow its hint.
pub fn told(Note { text, hint, .. }: Note) -> String {
    Some(text)
        .filter(|text| !text.is_empty())
        .into_iter()
        .chain(hint.map(worded))
        .collect::<Vec<_>>()
        .join(" ")
}

/// The error with each hint as the last line of its help.
pub fn helped(error: Error) -> Error {
    helped_by(error, worded)
}

/// The same in a campaign, where the options of `route` are standing orders.
pub fn in_play(error: Error) -> Error {
    helped_by(error, |hint| match hint {
        Hint::Hire => "`play orders FILE --hire` allows it.".to_owned(),
        Hint::Secrets => "`play orders FILE --secrets` allows them.".to_owned(),
        _ => worded(hint),
    })
}

fn helped_by(mut error: Error, worded: fn(Hint) -> String) -> Error {
    for problem in &mut error.problems {
        let lines = problem.help.take().into_iter().chain(problem.hint.take().map(worded));
        problem.help = lines.reduce(|help, hint| format!("{help}\n{hint}"));
    }
    error
}

/// The options that give a deadline's orders.
pub fn options(Deadline { added, keeps_to_ways, gambles, .. }: &Deadline) -> String {
    let options = [
        added.hours.map(|hours| format!("--hours {}", hours.hours())),
        added.pace.as_ref().map(|pace| format!("--with {pace}")),
        added.push.then(|| "--push".to_owned()),
        keeps_to_ways.then(|| "--avoid trackless".to_owned()),
        gambles.then(|| "--prefer fastest".to_owned()),
    ];
    options.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
