//! An assessment told to the game master: each member's speed, the arithmetic, and what it rests on.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::assessment::Worked;
use super::seating::Seat;
use super::{Assessment, Gait, ResolvedClock};
use crate::rules::{Counts, Figure, Given, Id, Line, Operand, Role, Unit, Words};
use crate::units::{Num, Time, Weight};

#[derive(Debug, Clone, Default)]
pub struct Explanation {
    /// The arithmetic of the slowest member's speed, and the limits that bear on the party.
    pub steps: Vec<Line>,
    pub notes: Vec<String>,
    /// The stand-in numbers that any mover's speed rests on.
    pub stand_ins: Vec<String>,
}

/// How one member fares.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct MemberPace {
    pub name: String,
    pub kind: String,
    pub role: Role,
    /// Own load, supplies and riders, in pounds.
    pub load: Weight,
    pub band: Option<String>,
    /// None for one who is carried, left behind, or keeps up with any speed.
    pub miles_per_hour: Option<Num>,
    /// `rides Pip`, `draws the wagon`, `flies`, or why they cannot move.
    pub doing: Option<String>,
    pub steps: Vec<Line>,
}

impl Assessment<'_> {
    /// The lines are there only if the assessment was made to be explained.
    pub fn explanation(&self, gait: &Gait) -> Explanation {
        if let Some(pace) = self.pace {
            return Explanation { steps: vec![pace.line()], ..Explanation::default() };
        }
        let limits = || gait.clocks.iter().filter(|resolved| self.is_a_limit(resolved));
        let mut steps = self.lines(self.slowest, limits());
        let others = self.movers().flat_map(|(who, _)| self.lines(who, limits()));
        let stand_ins = others.filter_map(|line| line.stand_in).unique().collect();
        let distinct = limits().unique_by(|resolved| (resolved.clock, resolved.limit));
        steps.extend(distinct.map(|resolved| self.limit_line(resolved)));

        let unheeded = self.words.unheeded(&self.roster.rules);
        let remarks =
            self.movers().flat_map(|(_, result)| &result.working.notes).map(|note| (*note).to_owned());
        Explanation { steps, notes: unheeded.into_iter().chain(remarks).unique().collect(), stand_ins }
    }

    /// The arithmetic that stops the party, a line for each step, if there is any.
    pub fn why_blocked(&self) -> Option<String> {
        let lines =
            self.lines_behind(self.slowest, []).into_iter().filter(|line| line.result != Line::BLOCKED);
        let tell = |line: Line| {
            let stand_in = line.stand_in.map(|what| format!("(a stand-in: {what})")).unwrap_or_default();
            let sum = match line.working.chars().next() {
                None | Some('(') => format!("{} {}", line.result, line.working),
                Some(_) => format!("{} makes {}", line.working, line.result),
            };
            format!("{}: {} {stand_in}", line.says, sum.trim_end()).trim_end().to_owned()
        };
        Some(lines.map(tell).join("\n")).filter(|text| !text.is_empty())
    }

    pub fn members(&self) -> Vec<MemberPace> {
        let rules = &self.roster.rules;
        let name = |who: usize| &self.seats[who].traveller.name;
        let member = |(who, (seat, result)): (usize, (&Seat, &Worked))| {
            let drawn = || self.seats.iter().find(|vehicle| vehicle.traveller.team.contains(&who));
            let doing = match (seat.carrier, result.forbidden) {
                (Some(carrier), _) if self.seats[carrier].role().is_creature() => {
                    Some(format!("rides {}", name(carrier)))
                }
                (Some(carrier), _) => Some(format!("aboard {}", name(carrier))),
                _ if seat.left_behind => Some("stays by the water".to_owned()),
                (_, Some(step)) => step.forbid.clone(),
                _ if seat.hauling => drawn().map(|vehicle| format!("draws {}", vehicle.traveller.name)),
                _ => result.sheet.is(rules.known.flying).then(|| "flies".to_owned()),
            };
            MemberPace {
                name: name(who).clone(),
                kind: rules.kinds.name(seat.traveller.kind).to_owned(),
                role: seat.role(),
                load: seat.load,
                band: result.sheet.show(rules.known.band),
                miles_per_hour: (seat.moves() && !result.follows()).then(|| result.mph()),
                doing,
                steps: if seat.moves() { self.lines(who, std::iter::empty()) } else { Vec::new() },
            }
        };
        self.seats.iter().zip(&self.results).enumerate().map(member).collect()
    }

    /// The words in full, with the land named even where it was left out.
    pub fn ground(&self) -> String {
        self.full_words().spell(&self.roster.rules).join(" ")
    }

    pub fn full_words(&self) -> Words {
        let (rules, mut words) = (&self.roster.rules, self.words.clone());
        if !words.has(rules.known.land) && !words.is(rules.known.water) {
            words.set(rules.known.land, Num::ZERO);
        }
        words
    }

    pub fn feet_per_minute(&self) -> Num {
        const FEET_A_MINUTE_AT_ONE_MPH: Num = Num::whole(88);
        let known = &self.roster.rules.known;
        let pacers = self.movers().filter(|(_, result)| !result.follows());
        let feet = pacers.map(|(_, result)| {
            result.sheet.get(known.feet_per_minute).unwrap_or(result.mph() * FEET_A_MINUTE_AT_ONE_MPH)
        });
        feet.min().unwrap_or_default()
    }

    /// Whether the clock is one that travel itself runs into, and so worth a line.
    fn is_a_limit(&self, resolved: &ResolvedClock) -> bool {
        let rules = &self.roster.rules;
        let clock = &rules.clocks[resolved.clock];
        let harms = clock.check.is_none_or(|check| rules.checks[check].purpose.harms);
        resolved.running && clock.counts != Counts::Days && harms
    }

    fn lines<'m>(&self, who: usize, limits: impl Iterator<Item = &'m ResolvedClock>) -> Vec<Line> {
        let (rules, result) = (&self.roster.rules, &self.results[who]);
        let known = &rules.known;
        let own_limits = limits.filter(|resolved| resolved.who == who).filter_map(|resolved| {
            match rules.clocks[resolved.clock].limit {
                Operand::Figure(figure) => Some(figure),
                _ => None,
            }
        });
        let crossing = result.sheet.is(known.crossing).then_some(known.ford_hours);
        self.lines_behind(
            who,
            [known.mph, known.hours, known.drift].into_iter().chain(crossing).chain(own_limits),
        )
    }

    /// The arithmetic that one member's `wanted` figures rest on.
    pub fn lines_behind(&self, who: usize, wanted: impl IntoIterator<Item = Id<Figure>>) -> Vec<Line> {
        let known = &self.roster.rules.known;
        let (lines, given) = self.results[who].working.behind(wanted);
        let mut starts = self.starting_lines(who, |figure| given.contains(&figure));
        if given.contains(&known.load) && self.seats[who].load > Weight::ZERO {
            starts.push(self.load_line(who));
        }
        starts.into_iter().chain(lines).collect()
    }

    /// The figures that the arithmetic starts from, where a reader must know whose they are.
    fn starting_lines(&self, who: usize, is_used: impl Fn(Id<Figure>) -> bool) -> Vec<Line> {
        let (rules, traveller) = (&self.roster.rules, &self.seats[who].traveller);
        let figures = traveller
            .figures
            .iter()
            .rev()
            .unique_by(|given| given.figure)
            .filter(|given| is_used(given.figure));
        let lines = figures.filter_map(|given| {
            let (name, figure) =
                (rules.figures.name(given.figure).replace('-', " "), &rules.figures[given.figure]);
            let house_rule = rules.house_rule(given.origin);
            (given.stand_in || house_rule.is_some() && figure.unit != Unit::Flag).then(|| Line {
                says: format!("Its kind's `{name}`"),
                result: figure.show(given.value),
                stand_in: given.stand_in.then(|| format!("each kind's `{name}`")),
                house_rule,
                ..Line::default()
            })
        });
        lines.collect()
    }

    fn load_line(&self, who: usize) -> Line {
        let weight = self.roster.rules.known.weight;
        let riders = self.seats.iter().filter(|seat| seat.carrier == Some(who)).collect_vec();
        let guessed = riders
            .iter()
            .any(|seat| Given::among(&seat.traveller.figures, weight).is_some_and(|given| given.stand_in));
        Line {
            says: if riders.is_empty() { "Load" } else { "Load, with riders" }.to_owned(),
            result: format!("{} lb", self.seats[who].load.exact_pounds()),
            stand_in: guessed.then(|| "riders' weights".to_owned()),
            ..Line::default()
        }
    }

    fn limit_line(&self, resolved: &ResolvedClock) -> Line {
        let rules = &self.roster.rules;
        let clock = &rules.clocks[resolved.clock];
        let then = match (resolved.halt > Time::ZERO, clock.check) {
            (true, _) => format!("then a halt of {}", resolved.halt),
            (false, Some(check)) => format!("then: {}", rules.checks[check].credit.says),
            (false, None) => String::new(),
        };
        let says = format!("Limit of {}: {}", self.seats[resolved.who].traveller.name, clock.credit.says);
        Line { says, working: then, result: resolved.limit.to_string(), ..Line::citing(rules, &clock.credit) }
    }
}
