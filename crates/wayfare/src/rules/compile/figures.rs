//! Figures: those declared as such, and those that rulings, clocks, states and pools bring with them.

use std::ops::Add;

use super::Compiler;
use crate::Problem;
use crate::document::At;
use crate::money::Coins;
use crate::rules::file::{FigureFile, RuleFile};
use crate::rules::{Catalog, Figure, Gathered, Id, Owner, Ruling, Unit};
use crate::spelling::slug;
use crate::units::Num;

pub(super) fn declared(all: &RuleFile, coins: Coins) -> Catalog<Figure> {
    let mut figures = Catalog::default();
    let unit = |name: &str| {
        let declared = all.units.iter().find(|(unit, _)| unit.value == name);
        let usual = || if name == "price" { Unit::Price(coins) } else { name.into() };
        declared.map_or_else(usual, |(_, unit)| Unit::Parts(unit.parts.get().into()))
    };
    for (name, file) in &all.figures {
        let unit = match file.words.as_slice() {
            [] => file.unit.as_deref().map(unit).unwrap_or_default(),
            words => Unit::Words(words.iter().map(|word| slug(word)).collect()),
        };
        // A leg that is silent gets the first word, and has its switches off.
        let default =
            (file.of == Owner::Leg && matches!(unit, Unit::Words(_) | Unit::Flag)).then_some(Num::ZERO);
        let (about, within) = (file.about.clone(), file.within.clone());
        figures.add(
            name,
            Figure {
                about,
                owner: file.of,
                unit,
                default,
                range: file.range,
                within,
                roles: file.roles.clone(),
                manner: file.manner,
                gathered: None,
            },
        );
    }
    // The engine reads one of the states.
    for (name, state) in &all.states {
        if figures.find(name).is_none() {
            let unit = Unit::Words(state.levels.iter().map(|level| slug(level)).collect());
            figures.add(name, Figure { unit, default: Some(Num::ZERO), ..Figure::default() });
        }
    }
    figures
}

impl Compiler {
    pub(super) fn figures(&mut self, file: &RuleFile) {
        for (name, ruling) in &file.rulings {
            let is_wayfares = self.rules.house_rule(ruling.span.start).is_none();
            let as_it_was = ruling.was_on.filter(|_| is_wayfares && self.rules.layers.first_release);
            let switch = as_it_was.or(ruling.on).and_then(|on| {
                self.new_figure(
                    name,
                    Figure { unit: Unit::Flag, default: Some(Num::whole(on.into())), ..Figure::default() },
                )
            });
            self.rules
                .rulings
                .add(name, Ruling { says: ruling.says.clone(), switch, origin: ruling.span.start });
        }
        for (name, clock) in &file.clocks {
            let unit = if clock.stages.is_some() { Unit::None } else { Unit::Flag };
            self.new_figure(name, Figure { unit, ..Figure::default() });
        }
        let is_a_figure = |state: &&At<String>| file.figures.keys().any(|figure| slug(figure) == slug(state));
        for name in file.pools.keys().chain(file.states.keys().filter(is_a_figure)) {
            self.new_figure(name, Figure { default: Some(Num::ZERO), ..Figure::default() });
        }
        for (name, figure) in &file.figures {
            let Some(id) = self.figure(name) else { continue };
            if let Some(text) = &figure.default {
                self.rules.figures[id].default =
                    self.mistakes.accept(&text.span, self.rules.figures[id].parse(name, &text.0));
            }
            self.rules.figures[id].gathered = self.gathered(figure);
        }
    }

    pub(super) fn new_figure(&mut self, name: &At<String>, figure: Figure) -> Option<Id<Figure>> {
        if self.rules.figures.find(name).is_some() {
            self.mistakes.add(
                &name.span,
                Problem::new(format!("the name `{}` is taken", name.value)).help("choose another"),
            );
            return None;
        }
        Some(self.rules.figures.add(name, figure))
    }

    fn gathered(&mut self, file: &FigureFile) -> Option<Gathered> {
        let ways: [(_, fn(_, _) -> _); 3] =
            [(&file.least, Num::min), (&file.most, Num::max), (&file.sum, Num::add)];
        let (name, combine) = ways.into_iter().find_map(|(name, combine)| Some((name.as_ref()?, combine)))?;
        Some(Gathered { from: self.figure(name)?, among: file.among, combine })
    }
}
