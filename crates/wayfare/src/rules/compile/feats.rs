//! Feats and their rolls.

use itertools::Itertools;

use super::Compiler;
use super::words::declare;
use crate::dice::Dice;
use crate::document::{At, Named, Text};
use crate::rules::feat::{Feat, Feats, Occasion, Outcome, Roll, RollFigures, Wording};
use crate::rules::feat_file::{FeatFile, OccasionFile, OutcomeFile, RollFile};
use crate::rules::{Aim, Catalog, Credit, Figure, Id, Operand, RuleFile};
use crate::spelling::slug;

/// The most steps in a roll, with those that it takes from the rolls that it is `like`.
const MOST_STEPS: usize = 100;

impl Compiler {
    /// None unless the bundled feats are among the layers.
    pub(super) fn feats(&mut self, file: &RuleFile) -> Option<Feats> {
        if !self.rules.layers.has_feats() {
            return None;
        }
        let find = |name| self.rules.figures.find(name);
        let known = RollFigures {
            point: find("point")?,
            rolled: find("rolled")?,
            margin: find("margin")?,
            grade: find("grade")?,
            carrier: find("carrier")?,
        };
        // A word that only a feat reads still has no effect on a journey.
        let heeded = std::mem::take(&mut self.rules.heeded);
        let (mut feats, mut rolls) = (Catalog::default(), Catalog::default());
        for (name, roll) in &file.rolls {
            let roll = self.roll(name, roll, &rolls, &file.rolls);
            rolls.add(name, roll);
        }
        for (name, feat) in file.feats.iter().filter(|(_, feat)| !feat.off) {
            feats.add(name, self.feat(name, feat, &file.rolls));
        }
        let heeded = std::mem::replace(&mut self.rules.heeded, heeded);
        Some(Feats { feats, rolls, known, reads: heeded.into_iter().map(|(figure, _)| figure).collect() })
    }

    fn feat(&mut self, name: &At<String>, file: &At<FeatFile>, rolls: &Named<RollFile>) -> Feat {
        let mut figures =
            |names: &[At<String>]| names.iter().filter_map(|name| self.figure(name)).collect_vec();
        let (needs, shows) = (figures(&file.needs), figures(&file.shows));
        let takes = needs.iter().copied().chain(figures(&file.takes)).unique().collect_vec();
        let mut vocabulary = Catalog::default();
        takes.iter().for_each(|id| declare(&mut vocabulary, &self.rules.figures, *id));
        if file.schedule.is_empty() && file.speed.is_none() && file.shows.is_empty() {
            let message = format!("the feat `{}` needs a `schedule`, a `speed` or `shows`", name.value);
            self.mistakes.add(&name.span, message);
        }
        let along = file.along.as_ref().and_then(|name| self.figure(name));
        let occasions = file.schedule.values().filter(|occasion| !occasion.off);
        Feat {
            schedule: occasions.filter_map(|occasion| self.occasion(occasion, along, rolls)).collect(),
            says: self.credit(name, file, &file.says, &None).says,
            about: file.about.clone().unwrap_or_default(),
            also: file.also.iter().map(|name| slug(name)).collect(),
            who: (!file.who.is_empty()).then(|| self.when(&file.who, &Named::default())),
            speed: file.speed.as_ref().and_then(|name| self.figure(name)),
            steps: self.steps(&file.steps, &Named::default()),
            takes,
            needs,
            vocabulary,
            shows,
            along,
        }
    }

    fn occasion(
        &mut self,
        file: &At<OccasionFile>,
        along: Option<Id<Figure>>,
        rolls: &Named<RollFile>,
    ) -> Option<Occasion> {
        let mut point = |text: &Option<At<Text>>| self.operand(text.as_ref()?, along);
        let (at, every) = (point(&file.at), point(&file.every));
        let up_to = point(&file.up_to).or(along.map(Operand::Figure));
        if file.every.is_some() && file.up_to.is_none() && along.is_none() {
            self.mistakes.add(&file.span, "`every` needs an `up_to`, or an `along` in its feat");
        }
        Some(Occasion {
            when: self.when(&file.when, &file.unless),
            roll: self.place_of("roll", &file.roll, rolls)?,
            at: at.or(every),
            series: every.zip(up_to),
        })
    }

    fn roll(
        &mut self,
        name: &At<String>,
        file: &At<RollFile>,
        earlier: &Catalog<Roll>,
        all: &Named<RollFile>,
    ) -> Roll {
        let credit = self.credit(name, file, &file.says, &file.ruling);
        let aims = [(Aim::AtLeast, &file.at_least), (Aim::AtMost, &file.at_most)];
        let mut roll = Roll {
            credit: Credit { source: file.source.clone(), stand_in: file.stand_in, ..credit },
            when: self.when(&file.when, &file.unless),
            steps: self.steps(&file.steps, &Named::default()),
            dice: file.dice.as_ref().map(|text| self.dice(text)),
            bonus: file.bonus.as_ref().and_then(|text| self.operand(text, None)),
            target: aims.into_iter().find_map(|(aim, text)| Some((aim, self.operand(text.as_ref()?, None)?))),
            after: self.steps(&file.after, &Named::default()),
            outcomes: file.outcomes.iter().map(|(name, outcome)| self.outcome(name, outcome, all)).collect(),
        };
        let like = file.like.as_ref();
        if let Some(model) =
            like.and_then(|like| self.mistakes.accept(&like.span, earlier.require("earlier roll", like)))
        {
            take_after(&mut roll, earlier[model].clone());
        }
        if file.at_least.is_some() && file.at_most.is_some() || roll.target.is_some() && roll.dice.is_none() {
            self.mistakes.add(&file.span, "a target needs `dice`, and is either `at_least` or `at_most`");
        }
        if roll.steps.len() + roll.after.len() > MOST_STEPS {
            self.mistakes.add(&file.span, format!("past the limit of {MOST_STEPS} steps in a roll"));
            (roll.steps, roll.after) = Default::default();
        }
        roll
    }

    fn outcome(&mut self, name: &At<String>, file: &OutcomeFile, all: &Named<RollFile>) -> Outcome {
        let spoken = name.with(name.replace(['-', '_'], " "));
        Outcome {
            says: self.wording(file.says.as_ref().unwrap_or(&spoken)),
            name: spoken.value,
            when: self.when(&file.when, &file.unless),
            fails: file.fails,
            again: file.again,
            goes_on: file.goes_on,
            then: file.then.iter().filter_map(|roll| self.place_of("roll", roll, all)).collect(),
        }
    }

    fn dice(&mut self, text: &At<String>) -> Wording {
        let wording = self.wording(text);
        let sample =
            wording.0.iter().flat_map(|(text, figure)| [text.as_str(), figure.map_or("", |_| "1")]).join("");
        self.mistakes.accept(&text.span, sample.parse::<Dice>());
        wording
    }

    fn wording(&mut self, text: &At<String>) -> Wording {
        let piece = |piece: &str| match piece.strip_suffix('}').and_then(|piece| piece.rsplit_once('{')) {
            Some((before, name)) => (before.to_owned(), self.figure(&text.with(name.to_owned()))),
            None => (piece.to_owned(), None),
        };
        Wording(text.split_inclusive('}').map(piece).collect())
    }
}

fn take_after(roll: &mut Roll, model: Roll) {
    roll.steps.extend(model.steps);
    roll.after.splice(..0, model.after);
    roll.dice = roll.dice.take().or(model.dice);
    roll.bonus = roll.bonus.or(model.bonus);
    roll.target = roll.target.or(model.target);
    if roll.outcomes.is_empty() {
        roll.outcomes = model.outcomes;
    }
}
