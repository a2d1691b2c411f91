//! The words for a campaign's facts and phrases.

use itertools::Itertools;
use wayfare::campaign::{Fact, Means, OwnDice, Phrase, Span, Spot, Whereabouts};
use wayfare::route::Mode;
use wayfare::units::Distance;

use super::weather::weather;
use crate::cost;
use crate::journey::wording;
use crate::prose::{capitalised, hours, listed, members};
use crate::{Style, sites};

/// One or more whole sentences.
pub fn sentence(fact: &Fact, style: Style) -> String {
    let whereabouts = |at| whereabouts(at, style);
    let said = match fact {
        Fact::Worded { text, miles: None, .. } | Fact::Note { text } => return text.clone(),
        Fact::Worded { text, miles: Some(miles), .. } => after(text, *miles, style),
        Fact::All { facts } => return facts.iter().map(|fact| sentence(fact, style)).join(" "),

        Fact::Weather { weather } => format!("Weather: {}", phrase(weather, style)),
        Fact::Orders { terms, hidden: false } => format!("Orders: {}", phrases(terms, "as usual", style)),
        Fact::Orders { terms, hidden: true } => format!("Also: {}", phrases(terms, "nothing more", style)),
        Fact::Party { members } => format!("The party is now: {}", members.join(", ")),
        Fact::Heads { heading } => format!("The party heads {}", phrase(heading, style)),
        Fact::Rests { span: Span::Days(1), .. } => "The party rests until morning".to_owned(),
        Fact::Rests { span: Span::Days(days), day } => format!("The party rests until day {}", day + days),
        Fact::Rests { span: Span::Hours(time), .. } => format!("The party rests for {}", hours(*time)),
        Fact::Ordered { order } => capitalised(order),
        Fact::Boards { mode, at } => format!("The party {} {}", boards(*mode), whereabouts(at)),

        Fact::Starts { at } => format!("The party is {}", whereabouts(at)),
        Fact::SetDown { at } => format!("The party is now {}", whereabouts(at)),
        Fact::Camps { at } => format!("The day's hours are spent, and the party camps {}", whereabouts(at)),
        Fact::DayEnds { at, miles, to_go } => {
            let to_go =
                to_go.map(|miles| format!(", with {} to go", style.distance(miles))).unwrap_or_default();
            after(&format!("The day ends {}", whereabouts(at)), *miles, style) + &to_go
        }
        Fact::Border { crossing } => format!("The party {}", wording::border(crossing, "s")),
        Fact::Reaches { place } => format!("The party reaches {place}"),
        Fact::Arrives { place } => format!("The party arrives at {place}"),
        Fact::Crosses { river } => format!("The party crosses {}", wording::river(river.as_ref(), style)),
        Fact::Hidden { place, cell } => format!("Hidden at {cell}: {place}"),
        Fact::Revealed { place, cell } => format!("The party learns of {place}, at {cell}"),
        Fact::Closed { at, waits } => {
            let does = if *waits { "waits for it to open" } else { "goes round" };
            format!("The way on is closed {}, and the party {does}", whereabouts(at))
        }
        Fact::Stuck { why: Some(why) } => format!("The party can go no farther: {why}"),
        Fact::Stuck { why: None } => "The party can go no farther".to_owned(),
        Fact::Held { why } => format!("The party waits: {why}"),

        Fact::Rolled { .. } | Fact::Condition { .. } | Fact::Said { .. } | Fact::Hurt { .. } => {
            alike(std::slice::from_ref(fact))
        }
        Fact::Pool { who, pool, by, left, .. } => of(who, &format!("{pool} {by:+}, leaving {left}")),
        Fact::Delayed { by } => format!("The party loses {}", hours(*by)),
        Fact::Encounter { what: Some(what) } => format!("Encounter: {what}"),
        Fact::Encounter { what: None } => "An encounter".to_owned(),
        Fact::NoTable { ground } => {
            format!("Encounter: of your choosing, as no table suits {}", ground.join(" "))
        }

        Fact::Lost { aware: true } => "The party realises that it is lost".to_owned(),
        Fact::Lost { aware: false } => "The party is lost, and does not know it".to_owned(),
        Fact::Bearings { at: Whereabouts { spot: truly, believed: Some(believed) } } => {
            let [truly, believed] = [truly, believed].map(|it| spot(it, style));
            format!("The party finds that it has strayed: it is {truly}, not {believed}")
        }
        Fact::Bearings { at } => format!("The party finds its bearings again {}", whereabouts(at)),
        Fact::BackOnCourse => "The party is back on course".to_owned(),

        Fact::Drops => "The party drops the stores that it cannot carry".to_owned(),
        Fact::Repeated { who, check, times, harm } => {
            format!("{}. Failed {times} times from then on. Harm, each time: {harm}", of(who, check))
        }
        Fact::Alike { facts } => alike(facts),
        Fact::Refills => "The party refills its supplies".to_owned(),
        Fact::RunsOut { kind } => format!("The {} runs out", kind.name()),
        Fact::Purse { .. } | Fact::Buys { .. } | Fact::PaysAt { .. } | Fact::Pays { .. } => paid(fact, style),
        Fact::Supply { kind, amount } => {
            format!("The party now has {} of {}", style.weight(*amount), kind.name())
        }

        Fact::Overruled { day, afresh, weather, encounter } => {
            format!(
                "Day {day} is overruled: {}",
                overruled(*afresh, weather.as_deref(), encounter.as_deref())
            )
        }
        Fact::Undone { step } => format!("Undone: {}", phrase(step, style)),
        Fact::Redone { step } => format!("Redone: {}", phrase(step, style)),
        Fact::CutShort { after } => {
            let after = phrase(after, style);
            format!("The file's last step was cut short, and is left out. Play goes on after {after}")
        }
    };
    // A rule's own text may have its own stop.
    if said.ends_with(['.', '!', '?']) { said } else { said + "." }
}

/// A few words, with no stop.
pub fn phrase(phrase: &Phrase, style: Style) -> String {
    let fixed = match phrase {
        Phrase::Words { words } => words,
        Phrase::Weather { .. } => &weather(phrase, style),
        Phrase::HeadingFor { place } => &format!("for {place}"),
        Phrase::Heading { direction } => &direction.to_string(),

        Phrase::Hours { hours } => &format!("{} a day", self::hours(*hours)),
        Phrase::Pushing => "pushing on",
        Phrase::Means { means: Means::Boat } => "by boat",
        Phrase::Means { means: Means::Foot } => "on foot",
        Phrase::Means { means: Means::Either } => "by boat or on foot",
        Phrase::Preferring { prefer } => &format!("by the {} way", prefer.name()),
        Phrase::Living { living } if living == "none" => "paying for no beds or food",
        Phrase::Living { living } => &format!("{living} living"),
        Phrase::NewPurse => "the change to the purse",
        Phrase::Hiring => "hiring passage",
        Phrase::Avoiding { what } => &format!("avoiding {what}"),
        Phrase::SecretWays => "using secret ways",
        Phrase::OwnDice { dice: OwnDice::Players } => "the players roll their own dice",
        Phrase::OwnDice { dice: OwnDice::All } => "the table rolls all the dice",
        Phrase::OwnDice { dice: OwnDice::None } => "Wayfare rolls the dice",

        Phrase::Condition { who, level } => &condition(who, level),
        Phrase::Short { kind } => &format!("The party is short of {}", kind.name()),
        Phrase::Pool { who: Some(who), pool, left } => &format!("{who}'s {pool}: {left}"),
        Phrase::Pool { who: None, pool, left } => &format!("{}: {left}", capitalised(pool)),

        Phrase::Start => "the start",
        Phrase::Going { heading, day } => &format!("heading {} on day {day}", self::phrase(heading, style)),
        Phrase::Resting { day } => &format!("the rest on day {day}"),
        Phrase::NewOrders => "the change of orders",
        Phrase::NewSupplies => "the change of supplies",
        Phrase::NewParty => "the change of party",
        Phrase::NewCondition { who } => &format!("the change to {who}"),
        Phrase::Noting => "the note",
        Phrase::SettingDown => "moving the party",
        Phrase::Losing => "getting lost",
        Phrase::Finding => "finding the way",
        Phrase::Revealing => "revealing a place",
        Phrase::Overruling { day } => &format!("overruling day {day}"),
        Phrase::Ordering { order } => &format!("the order “{order}”"),
        Phrase::WithRolls { step, rolls } => {
            let mut rolls =
                rolls.iter().map(|roll| roll.map_or_else(|| "-".to_owned(), |total| total.to_string()));
            &format!("{}, with the rolls {}", self::phrase(step, style), rolls.join(","))
        }
    };
    fixed.to_owned()
}

pub(super) fn phrases(all: &[Phrase], none: &str, style: Style) -> String {
    if all.is_empty() { none.to_owned() } else { all.iter().map(|it| phrase(it, style)).join(", ") }
}

/// One thing that befalls the party, a member or several. All the facts are of one kind.
fn alike(facts: &[Fact]) -> String {
    let who = facts.iter().filter_map(Fact::member).collect_vec();
    let of = |text: &str| of(&(!who.is_empty()).then(|| members(&who)), text);
    capitalised(&match facts.first() {
        Some(Fact::Condition { level, .. }) => wording::condition(&who, level),
        Some(Fact::Said { text, .. }) => of(text),
        Some(Fact::Hurt { dice, .. }) => {
            format!("{} {dice} damage", wording::doing(&who, "takes", "each take"))
        }
        Some(Fact::Rolled { check, throw, harm, .. }) => {
            let totals = listed(facts.iter().filter_map(|fact| match fact {
                Fact::Rolled { total, .. } => total.map(|total| total.to_string()),
                _ => None,
            }));
            let thrown = (!totals.is_empty()).then(|| match throw {
                Some(throw) if throw.is_taken() => format!("Took {totals}"),
                Some(throw) => format!("Rolled {totals}, needing {throw}"),
                None => format!("Rolled {totals}"),
            });
            let harm = harm
                .as_ref()
                .map(|harm| format!("Harm{}: {harm}", if who.len() > 1 { " to each" } else { "" }));
            [of(check)].into_iter().chain(thrown).chain(harm).join(". ")
        }
        _ => String::new(),
    })
}

fn overruled(afresh: bool, weather: Option<&str>, encounter: Option<&str>) -> String {
    let encounter = encounter.map(|what| if what.is_empty() { "no encounter" } else { what });
    let weather = weather.map(|word| word.replace('-', " "));
    [afresh.then_some("as rolled"), weather.as_deref(), encounter].into_iter().flatten().join("; ")
}

fn boards(mode: Mode) -> &'static str {
    match mode {
        Mode::Own => "goes ashore",
        Mode::Boat => "takes to its boats",
        Mode::HiredBoat | Mode::HiredShip => "takes passage",
    }
}

fn after(text: &str, miles: Distance, style: Style) -> String {
    if miles > Distance::ZERO { format!("{text}, after {}", style.distance(miles)) } else { text.to_owned() }
}

fn of(who: &Option<String>, text: &str) -> String {
    who.as_ref().map_or_else(|| capitalised(text), |who| capitalised(&format!("{who}: {text}")))
}

fn condition(who: &Option<String>, level: &str) -> String {
    capitalised(&wording::condition(who.as_deref().as_slice(), level))
}

/// A fact about the purse.
fn paid(fact: &Fact, style: Style) -> String {
    match fact {
        Fact::Purse { holds } => cost::purse(holds),
        Fact::Buys { kind, amount, price, left } => {
            let (amount, left) = (style.weight(*amount), cost::leaving(left));
            format!("The party buys {amount} of {} for {}{left}", kind.name(), price.coins)
        }
        Fact::PaysAt { expense, amount, left } => cost::pays_at(expense, amount, left),
        Fact::Pays { amount, parts, left } => cost::pays(amount, parts, left),
        _ => String::new(),
    }
}

fn whereabouts(at: &Whereabouts, style: Style) -> String {
    match &at.believed {
        Some(believed) => format!("{}, thinking itself {}", spot(&at.spot, style), spot(believed, style)),
        None => spot(&at.spot, style),
    }
}

fn spot(spot: &Spot, style: Style) -> String {
    match spot {
        Spot::At(place) => format!("at {place}"),
        Spot::Wild(site) => sites::at(site, style),
        Spot::Near(place) => format!("near {place}"),
        Spot::Between(from, to) => format!("between {from} and {to}"),
    }
}
