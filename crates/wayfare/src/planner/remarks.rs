//! What a game master should be told about a way, or about the lack of one.

use itertools::Itertools;

use super::speeds::STAND_IN;
use super::{Planner, Stop, Terms};
use crate::map::{CellId, Layout, Terrain, TerrainId};
use crate::pace::Assessment;
use crate::route::{Aim, Cause, Mode, NoRoute, Obstacle, Outset, Route, Step, Way};
use crate::spelling::listed;
use crate::units::Time;
use crate::{Error, Hint, Note, Problem};

impl Planner {
    /// What was assumed about the map, and about these of its terrains.
    pub fn doubts(&self, terrain: impl Iterator<Item = TerrainId>) -> Vec<Note> {
        let scale = self.terms.map.has_assumed_scale().then(|| {
            let miles = (self.terms.map.cell_width().miles() * 10.0).round() / 10.0;
            (format!("The map gives no scale, so {miles} miles a cell is assumed."), Hint::Scale)
        });
        let terrain = self.unknown_terrain(terrain).map(|note| (note, Hint::Terrain));
        let reading = self.terms.map.doubts.iter().map(|doubt| (doubt.clone(), Hint::Reading));
        scale
            .into_iter()
            .chain(terrain)
            .chain(reading)
            .map(|(text, hint)| Note::from(text).hinting(hint))
            .collect()
    }

    /// What else is worth knowing about one route.
    pub fn notes(&self, route: &Route, stops: &[Stop]) -> Vec<String> {
        let mut afloat =
            route.steps.iter().filter(|step| step.mode != Mode::Own).flat_map(|step| step.halves);
        let current = afloat
            .any(|half| half.way == Way::River)
            .then(|| "The map does not say which way the river flows, so no current is counted.".to_owned());
        current.into_iter().chain(self.boat_note(route, stops)).collect()
    }

    fn unknown_terrain(&self, terrain: impl Iterator<Item = TerrainId>) -> Option<String> {
        const MOST_NAMED: usize = 6;
        let terrain = terrain.unique().map(|id| &self.legs.map.palette[id.index()]);
        let unknown = terrain.filter(|terrain| self.legs.speeds.ground(terrain).is_none());
        let names = unknown
            .map(|it| if it.name.is_empty() { "blank cells".into() } else { format!("`{}`", it.name) });
        let names = names.unique().take(MOST_NAMED).join(", ");
        (!names.is_empty())
            .then(|| format!("Terrain that is not understood counts as {STAND_IN}, as a stand-in: {names}."))
    }

    /// The stand-in numbers behind travel over these cells, for answers that have no one journey to tell of them.
    pub fn stand_ins(&self, cells: impl Iterator<Item = CellId>) -> Vec<String> {
        let (speeds, expedition) = (&self.legs.speeds, &self.terms.expedition);
        let kinds = cells
            .map(|cell| (self.terms.map.ground[cell.index()], self.router.river_in(cell)))
            .dedup()
            .unique();
        let stand_ins = kinds.flat_map(|(terrain, river)| {
            let ground = speeds.words(Mode::Own, &self.terms.map.palette[terrain.index()], Way::Trackless);
            let crossing = river.map(|river| speeds.crossing_leg(ground.clone(), river).words);
            [ground].into_iter().chain(crossing).flat_map(|words| {
                let assessment = Assessment::new(&expedition.roster, &expedition.situation(&words), true);
                assessment.explanation(&assessment.gait()).stand_ins
            })
        });
        stand_ins.unique().collect()
    }

    pub(super) fn no_route(&mut self, gap: NoRoute, outset: Outset, stops: &[Stop]) -> Error {
        let obstacles = self.router.obstacles(gap);
        let orders = self.orders_in_the_way(outset, stops);
        let why = match obstacles.as_slice() {
            [] if self.router.flies() && self.hole_between(gap).is_none() && !self.terms.map.is_bare() => {
                "the water between them is too wide to fly without a rest".into()
            }
            [] => match self.hole_between(gap) {
                Some(hole) => format!("nothing on the map joins them, and it has no cell {hole}"),
                None => "nothing on the map joins them".into(),
            },
            obstacles => obstacles.iter().map(|obstacle| self.describe(obstacle, stops)).join("; "),
        };
        let [from, to] = [gap.from, gap.to].map(|cell| self.legs.site(cell, stops).title());
        let message = match orders {
            Some(orders) => format!("no route from {from} to {to} {orders}"),
            None => format!("no route from {from} to {to}: {why}"),
        };
        let (help, hint) = self.remedy(&obstacles, outset, stops).unzip();
        let doubts = self.terms.map.doubts.iter().map(String::as_str);
        Error::impossible(Problem {
            help: Some(help.into_iter().chain(doubts).join("\n")).filter(|help| !help.is_empty()),
            hint: hint.flatten().or((!self.terms.map.doubts.is_empty()).then_some(Hint::Reading)),
            ..Problem::new(message)
        })
    }

    /// The orders without which there would be a route, if there are such: `while avoiding Ashby`.
    fn orders_in_the_way(&self, outset: Outset, stops: &[Stop]) -> Option<String> {
        /// Each takes a search of its own.
        const MOST_TRIED: usize = 8;
        let (terms, goals) = (&self.terms, stops.iter().map(Stop::goal).collect_vec());
        let has_route = |terms: Terms| Planner::new(terms).router.route(outset, &goals).is_ok();
        let avoiding = |avoid: &[String]| terms.clone().avoiding(avoid, stops).is_ok_and(has_route);
        if !terms.avoid.is_empty() && avoiding(&[]) {
            let is_to_blame =
                |one: &&String| avoiding(&terms.avoid.iter().filter(|it| it != one).cloned().collect_vec());
            let one = terms.avoid.iter().take(MOST_TRIED).find(is_to_blame);
            return Some(format!("while avoiding {}", one.cloned().unwrap_or_else(|| listed(&terms.avoid))));
        }
        let (figure, value) = terms.expedition.words.values().take(MOST_TRIED).find(|&(figure, _)| {
            let mut terms = terms.clone();
            terms.expedition.words.clear(figure);
            has_route(terms)
        })?;
        Some(format!("under the order `{}`", terms.expedition.rules().spell(figure, value)))
    }

    /// The label of the first hole on the straight line across a gap in a grid.
    fn hole_between(&self, NoRoute { from, to, .. }: NoRoute) -> Option<String> {
        let layout @ Layout::Grid(_) = &self.terms.map.layout else { return None };
        let [from, to] = [from, to].map(|cell| layout.centre(cell));
        let steps = from.distance(to).ceil().max(1.0);
        let mut cells =
            (0..steps as u32).filter_map(|step| layout.cell_at(from.towards(to, f64::from(step) / steps)));
        cells.find(|&cell| !self.terms.map.has(cell)).map(|hole| layout.label(hole))
    }

    /// That the party has come to a closed step, and can do nothing about it.
    pub(super) fn closed(&self, step: &Step, now: Time, stops: &[Stop]) -> Error {
        let obstacle = self.router.shut(step, self.terms.options.season_at(now));
        Error::impossible(
            obstacle.map_or_else(|| "the way is closed".to_owned(), |it| self.describe(&it, stops)),
        )
    }

    /// What keeps the party from leaving a cell at all, if anything does.
    pub fn why_stuck(&mut self, from: CellId) -> Option<String> {
        let neighbours = self.terms.map.neighbours(from).collect_vec();
        let (to, outset) = (*neighbours.first()?, self.outset(from));
        let is_stuck = self.router.routes_from(outset, &neighbours).iter().all(Option::is_none);
        let obstacle = is_stuck
            .then(|| self.router.obstacles(NoRoute { from, to, moment: outset.moment }))?
            .into_iter()
            .next()?;
        Some(format!("The party cannot set out: {}.", self.describe(&obstacle, &[])))
    }

    /// A change of orders that would give a route, or else why the vessels on offer do not.
    fn remedy(
        &mut self,
        obstacles: &[Obstacle],
        outset: Outset,
        stops: &[Stop],
    ) -> Option<(&'static str, Option<Hint>)> {
        let expedition = &self.terms.expedition;
        let has_boat = outset.boat.is_some();
        let on_easy_ground =
            Assessment::new(&expedition.roster, &expedition.situation(&<_>::default()), false);
        if !has_boat && on_easy_ground.gait().blocked.is_some() {
            // The trouble is in the party, and no other way would mend it.
            return None;
        }
        let (aim, goals) = (self.router.aim(), stops.iter().map(Stop::goal).collect_vec());
        if !aim.hire && self.aiming(Aim { hire: true, ..aim }, |it| it.router.route(outset, &goals).is_ok()) {
            return Some(("there is a way with hired passage", Some(Hint::Hire)));
        }
        let options = &self.terms.options;
        // Said whether or not they would help, which is itself a secret.
        if !options.secrets && self.terms.map.lines.iter().any(|line| line.secret) {
            return Some(("secret ways were not tried", Some(Hint::Secrets)));
        }
        let of_hire =
            "hired passage runs only between ports, and ships keep to the open lanes if there are any";
        let of_boat = "the party's boat can be boarded only where the journey starts, or where it was left";
        let of_neither = "no passage can be hired there: add a boat to the party, or mark ports on the map";
        let is_water =
            |obstacle: &Obstacle| self.terms.map.terrain(obstacle.cell).is_some_and(Terrain::is_water);
        let reasons =
            [(options.hire, of_hire), (has_boat, of_boat), (obstacles.iter().any(is_water), of_neither)];
        reasons.into_iter().find(|&(holds, _)| holds).map(|(_, why)| (why, None))
    }

    fn describe(&self, obstacle: &Obstacle, stops: &[Stop]) -> String {
        let site = self.legs.site(obstacle.cell, stops);
        match &obstacle.cause {
            Cause::Barred(why) => format!("at {site}, {why}"),
            Cause::Avoided => format!("every way passes something avoided, such as {site}"),
            Cause::Closed { .. } => self.closed_text(obstacle, stops),
        }
    }

    /// Where the party's own boat is left, unless it comes the whole way.
    fn boat_note(&self, route: &Route, stops: &[Stop]) -> Option<String> {
        let boat = self.legs.speeds.own_boat()?;
        route.steps.last().filter(|last| last.mode != Mode::Boat)?;
        let mooring = route
            .steps
            .iter()
            .rfind(|step| step.mode == Mode::Boat)
            .map_or(route.outset.cell, |step| step.to);
        Some(format!("The party's boat ({boat}) is left at {}.", self.legs.site(mooring, stops)))
    }
}
