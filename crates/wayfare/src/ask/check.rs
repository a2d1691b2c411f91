//! Can we make this climb, swim or jump, and what happens if we try?

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::Context;
use super::feats::unknown_feat;
use crate::feat::{Effort, Rolling, Thrower, Trial};
use crate::pace::{Assessment, Situation};
use crate::party::Roster;
use crate::rules::{Feat, Given, Owner, Role, Rules, Unit, Words};
use crate::units::{Distance, Num};
use crate::{Error, Problem, Result};

/// The answer of [`Context::check`].
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Check {
    /// What the rules call the feat.
    pub feat: String,
    /// Its words, with those that were taken for granted.
    pub words: Vec<String>,
    /// How many rolls are needed in all.
    pub rolls: usize,
    /// That all who can try pass every roll.
    pub chance: Num,
    /// The slowest speed, in feet a round or combat turn.
    pub feet_per_turn: Option<Num>,
    /// Each point at which someone rolls, if the feat is measured in feet.
    pub checks_at_feet: Vec<Num>,
    pub members: Vec<Effort>,
    /// The seed, if any dice were thrown from it.
    pub seed: Option<u64>,
    /// Each ruling that the members' steps cite, and what it says.
    pub rulings: Vec<(String, String)>,
    pub notes: Vec<String>,
    pub stand_ins: Vec<String>,
}

impl Context {
    /// Each member's speed, rolls and odds at the feat `name`; with `rolling`, also what the dice make of it.
    pub fn check(&self, name: &str, words: &str, rolling: Option<&Rolling>) -> Result<Check> {
        let setup = &self.setup;
        let rules = &*setup.rules.with_feats()?;
        let found = rules.feats.as_ref().zip(rules.feat(name));
        let (feats, feat) = found.ok_or_else(|| unknown_feat(rules, name))?;
        let mut roster = Roster::new(rules, &setup.party)?;
        let (words, mut notes) = read(rules, feat, words)?;
        notes.extend(roster.notes().map(|note| note.text));
        // A score that is typed for the feat wins over the party file's.
        for (figure, value) in
            words.values().filter(|(figure, _)| rules.figures[*figure].owner == Owner::Member)
        {
            let given = Given { figure, value, stand_in: false, origin: 0 };
            roster.members.iter_mut().for_each(|member| member.figures.push(given));
        }
        let mut situation = Situation { words: words.clone(), ..Situation::fresh(&roster) };
        roster.conditions().for_each(|(who, id, level)| situation.mark_condition(&roster, who, id, level));
        let assessment = Assessment::new(&roster, &situation, true);
        let tries = |who: &usize| match (&feat.who, assessment.sheet(*who)) {
            (Some(condition), sheet) => condition.holds(sheet),
            (None, sheet) => Role::of(sheet.get(rules.known.role)) == Role::Person,
        };
        let thrower = rolling.map(Thrower::new);
        let mut trial = Trial {
            feats,
            feat,
            roster: &roster,
            assessment: &assessment,
            thrower,
            notes: Vec::new(),
            totals: 0,
        };
        let everyone = 0..roster.members.len() + usize::from(words.by.is_some());
        let members: Vec<_> = everyone.filter(tries).map(|who| trial.effort(who)).try_collect()?;
        if members.iter().all(|member| member.cannot.is_some()) {
            return Err(Error::impossible(nobody_can(feat, &members)));
        }

        notes.extend(trial.notes.iter().map(|note| (*note).to_owned()));
        let spare = trial.thrower.map(|thrower| thrower.typed).filter(|spare| !spare.is_empty());
        notes.extend(spare.map(|spare| format!("These dice were not needed: {}.", spare.iter().join(", "))));
        let able = || members.iter().filter(|member| member.cannot.is_none());
        let lines = || able().flat_map(|member| &member.steps);
        let ruling =
            |name: &String| Some((name.clone(), rules.rulings[rules.rulings.find(name)?].says.clone()));
        let seeded =
            able().flat_map(|member| &member.thrown).any(|throw| throw.total.is_some() && !throw.typed);
        Ok(Check {
            feat: feat.says.clone(),
            words: in_full(rules, feat, &words),
            rolls: able().flat_map(|member| &member.rolls).filter(|roll| roll.needs.is_some()).count(),
            chance: able().fold(Num::ONE, |all, member| all * member.chance),
            feet_per_turn: able().filter_map(|member| member.feet_per_turn).min(),
            checks_at_feet: able()
                .flat_map(|member| &member.checks_at_feet)
                .copied()
                .sorted()
                .dedup()
                .collect(),
            seed: rolling.filter(|_| seeded).map(|rolling| rolling.seed),
            rulings: lines().filter_map(|line| line.ruling.as_ref()).unique().filter_map(ruling).collect(),
            notes: notes.into_iter().unique().collect(),
            stand_ins: lines().filter_map(|line| line.stand_in.clone()).unique().collect(),
            members,
        })
    }
}

/// The typed words, and remarks on how they were taken.
fn read(rules: &Rules, feat: &Feat, text: &str) -> Result<(Words, Vec<String>), Problem> {
    let phrase = rules.phrase_with(&feat.vocabulary, text)?;
    let (mut words, mut notes) = (phrase.words, phrase.notes);
    match (phrase.distance, feat.length(rules), phrase.wait) {
        (None, _, None) => {}
        (Some(length), Some(figure), _) => {
            let feet = length.feet() / if phrase.unit_left_out { Distance::MILE.feet() } else { Num::ONE };
            words.set(figure, rules.figures[figure].within_range(rules.figures.name(figure), feet)?);
        }
        _ => return Err(format!("`{text}` has a length or a wait that this feat has no use for").into()),
    }
    if let Some(&missing) = feat.needs.iter().find(|figure| !words.has(**figure)) {
        let (name, figure) = (rules.figures.name(missing), &rules.figures[missing]);
        let example = match figure.words() {
            [word, ..] => word.clone(),
            [] if Some(missing) == feat.length(rules) => "30ft".to_owned(),
            [] => format!("{name}=5"),
        };
        return Err(Problem::new(format!("this feat needs its {name}")).help(format!("such as `{example}`")));
    }
    let idle = words.values().filter(|(figure, _)| !feat.takes.contains(figure)).collect_vec();
    for (figure, value) in idle {
        notes.push(format!("`{}` has no effect on this feat.", rules.spell(figure, value)));
        words.clear(figure);
    }
    Ok((words, notes))
}

/// The words in the feat's order, and the usual one for each of its own choices that was left out.
fn in_full(rules: &Rules, feat: &Feat, words: &Words) -> Vec<String> {
    let spelt = feat.takes.iter().filter_map(|&id| {
        let figure = &rules.figures[id];
        let is_choice = figure.owner == Owner::Feat && matches!(figure.unit, Unit::Words(_));
        let value = words.get(id).or(figure.default.filter(|_| is_choice))?;
        Some(if [feat.length(rules), feat.along].contains(&Some(id)) {
            figure.show(value)
        } else {
            rules.spell(id, value)
        })
    });
    spelt.chain(words.by.map(|kind| format!("by {}", rules.kinds.name(kind)))).collect()
}

fn nobody_can(feat: &Feat, members: &[Effort]) -> Problem {
    const MOST_NAMED: usize = 6;
    let reason = |member: &Effort| Some(format!("{} {}", member.name, member.cannot.as_ref()?));
    match members {
        [] => Problem::new("this feat is for nobody in the party").help(&feat.about),
        _ => Problem::new(members.iter().filter_map(reason).take(MOST_NAMED).join("; ")),
    }
}
