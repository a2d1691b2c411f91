//! A party's gaits, each worked out when it is first needed.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Expedition;
use crate::pace::{Assessment, Gait, Situation};

/// Past so many travellers' worth, all gaits are forgotten.
const MOST_HELD: usize = 200_000;

/// For one party under one game. Clones share what has been worked out.
#[derive(Clone, Default)]
pub struct Gaits(Rc<RefCell<FxHashMap<Rc<Situation>, Rc<Gait>>>>);

impl Gaits {
    pub fn get(&self, expedition: &Expedition, situation: &Situation) -> Rc<Gait> {
        self.entry(expedition, situation).1
    }

    /// How many have been worked out.
    pub fn count(&self) -> usize {
        self.0.borrow().len()
    }

    pub(super) fn entry(&self, expedition: &Expedition, situation: &Situation) -> (Rc<Situation>, Rc<Gait>) {
        let mut known = self.0.borrow_mut();
        if let Some((situation, gait)) = known.get_key_value(situation) {
            return (Rc::clone(situation), Rc::clone(gait));
        }
        if known.len() * expedition.roster.members.len() > MOST_HELD {
            known.clear();
        }
        let gait = Rc::new(Assessment::new(&expedition.roster, situation, false).gait());
        let situation = Rc::new(situation.clone());
        known.insert(Rc::clone(&situation), Rc::clone(&gait));
        (situation, gait)
    }
}
