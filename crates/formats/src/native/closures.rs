//! Closing passes and lanes, and changing what a map's lines are.

use std::collections::VecDeque;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use wayfare::Problem;
use wayfare::map::{CellId, Closure, Line, LineKind, Parts, Seasons};
use wayfare::spelling::slug;

use super::document::ClosureEntry;
use super::gazetteer::Gazetteer;
use crate::canvas::Budget;
use crate::kind_name;

/// The indices of a map's lines, by the slug of their name and by their kind.
pub(super) struct LineIndex(FxHashMap<String, Vec<usize>>);

impl LineIndex {
    pub fn of(parts: &Parts) -> Self {
        let mut index = FxHashMap::<String, Vec<usize>>::default();
        for (number, line) in parts.lines.iter().enumerate() {
            for name in
                [kind_name(line.kind), slug(&line.name)].into_iter().dedup().filter(|name| !name.is_empty())
            {
                index.entry(name).or_default().push(number);
            }
        }
        Self(index)
    }

    pub fn called(&self, name: &str) -> Result<&[usize], Problem> {
        let lines = self.0.get(&slug(name)).map(Vec::as_slice);
        lines.ok_or_else(|| Problem::unknown("line", name, self.0.keys().sorted()).about(name))
    }
}

impl ClosureEntry {
    pub(super) fn apply(
        &self,
        parts: &mut Parts,
        gazetteer: &Gazetteer,
        lines: &LineIndex,
        budget: &mut Budget,
    ) -> Result<(), Problem> {
        let pair = |[a, b]: &[_; 2]| Ok([gazetteer.cell(parts, a)?, gazetteer.cell(parts, b)?]);
        let mut closure = Closure {
            name: self.name.clone(),
            cells: gazetteer.cells(parts, &self.cells)?,
            steps: self.steps.iter().map(pair).collect::<Result<_, Problem>>()?,
            seasons: Seasons(self.seasons.clone()),
            secret: self.secret,
        };
        let between = self.between.as_ref().map(pair).transpose()?;
        let at = self.at.as_ref().map(|spot| gazetteer.cell(parts, spot)).transpose()?;
        match (&self.line, between) {
            (None, _) if at.is_some() => {
                return Err(Problem::new("`at` needs a line to close").help("add line = \"bridge\", say"));
            }
            (None, None) if closure.cells.is_empty() && closure.steps.is_empty() => {
                return Err(
                    Problem::new("this closure closes nothing").help("give it `cells`, `steps` or `line`")
                );
            }
            (None, None) => {}
            (None, Some(_)) => {
                return Err(
                    Problem::new("`between` needs a line to follow").help("add line = \"sea-lane\", say")
                );
            }
            (Some(name), between) => {
                // Each such closure looks at all of the map's lines.
                budget.charge(parts.lines.iter().map(|line| line.cells.len() + 1).sum::<usize>() / 10)?;
                let is_there = |line: &usize| at.is_none_or(|cell| parts.lines[*line].cells.contains(&cell));
                let chosen = lines.called(name)?.iter().copied().filter(is_there).collect_vec();
                if let Some(cell) = at.filter(|_| chosen.is_empty()) {
                    return Err(format!("there is no `{name}` at {}", parts.layout.label(cell)).into());
                }
                match between {
                    Some(ends) => {
                        let steps = stretch(chosen.iter().map(|&line| &parts.lines[line]), ends);
                        closure
                            .steps
                            .extend(steps.ok_or_else(|| format!("no `{name}` joins those two places"))?);
                    }
                    None => close_whole(parts, &chosen, &mut closure),
                }
            }
        }
        if !(closure.cells.is_empty() && closure.steps.is_empty()) {
            parts.closures.push(closure);
        }
        Ok(())
    }
}

fn close_whole(parts: &mut Parts, chosen: &[usize], closure: &mut Closure) {
    let crosses = |line: &&Line| line.kind.has_effect() && line.kind != LineKind::River;
    let cells_of = |lines: &mut dyn Iterator<Item = &Line>| -> FxHashSet<CellId> {
        lines.flat_map(|line| line.cells.iter().copied()).collect()
    };
    let gaps = cells_of(&mut parts.lines.iter().filter(crosses));
    let secret_gaps = cells_of(&mut parts.lines.iter().filter(crosses).filter(|line| line.secret));
    for &line in chosen {
        let line = &mut parts.lines[line];
        if line.kind.has_effect() {
            line.closed_secretly |= closure.secret;
            let Seasons(seasons) = closure.seasons.clone();
            line.closed = Some(match line.closed.take() {
                Some(Seasons(before)) if before.is_empty() || seasons.is_empty() => Seasons::ALWAYS,
                Some(Seasons(before)) => Seasons(before.into_iter().chain(seasons).unique().collect()),
                None => Seasons(seasons),
            });
        } else {
            if closure.name.is_empty() {
                let name = if line.name.is_empty() { kind_name(line.kind) } else { line.name.clone() };
                closure.name = format!("the way across the {}", name.trim_start_matches("The "));
            }
            // Drawn, it would show where a secret line runs, or where a secret way gets through.
            closure.secret |= line.secret || line.cells.iter().any(|cell| secret_gaps.contains(cell));
            closure.cells.extend(line.cells.iter().filter(|cell| !gaps.contains(cell)));
        }
    }
}

/// The fewest steps along `lines` from one cell to another.
fn stretch<'a>(lines: impl Iterator<Item = &'a Line>, [from, to]: [CellId; 2]) -> Option<Vec<[CellId; 2]>> {
    let steps = lines.flat_map(|line| line.cells.iter().copied().tuple_windows());
    let onward = steps.flat_map(|(a, b)| [(a, b), (b, a)]).into_group_map();
    let mut came_from = FxHashMap::from_iter([(from, None)]);
    let mut queue = VecDeque::from([from]);
    while let Some(cell) = queue.pop_front() {
        for &next in onward.get(&cell)? {
            came_from.entry(next).or_insert_with(|| {
                queue.push_back(next);
                Some(cell)
            });
        }
    }
    came_from.get(&to)?;
    Some(
        std::iter::successors(Some(to), |cell| came_from[cell])
            .tuple_windows()
            .map(|(a, b)| [b, a])
            .collect(),
    )
}
