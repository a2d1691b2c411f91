//! What the map's closures have to do with a route.

use itertools::Itertools;

use super::{Planner, Stop, Terms};
use crate::map::{Map, Seasons};
use crate::route::{Cause, Obstacle, Route, Router, Step};
use crate::sim::day_of;
use crate::spelling::capitalised;
use crate::units::Time;
use crate::{Hint, Note};

/// A way that closes within so long of the journey's end is worth a warning.
const SOON: Time = Time::DAY.times(7);

impl Planner {
    /// What a route goes round or waits for, and what would close it at another date. It ends at the moment `arrival`.
    pub fn closure_notes(&mut self, route: &Route, stops: &[Stop], arrival: Time) -> Vec<Note> {
        let gone_round = self.gone_round(route).into_iter();
        let mut notes = gone_round
            .map(|it| format!("{}, so you go round.", self.closed_text(&it, stops)).into())
            .collect_vec();
        let (options, expedition) = (&self.terms.options, &self.terms.expedition);
        let date = |moment| expedition.show_date(moment).unwrap_or_else(|| format!("day {}", day_of(moment)));
        for (step, opens) in route.steps.iter().filter_map(|step| Some((step, step.opens?))) {
            let shut = self.router.shut(step, options.season_at(opens - Time::HOUR));
            let why = shut.map_or("the way is closed".to_owned(), |it| self.closed_text(&it, stops));
            let at = self.legs.site(step.from, stops);
            notes.push(format!("{why}, so you wait at {at} until {}.", date(opens)).into());
        }
        for obstacle in self.router.seasonal_obstacles(route) {
            let Cause::Closed { seasons: Seasons(seasons), .. } = &obstacle.cause else { continue };
            let soon = route.outset.moment..arrival + SOON;
            let closes = options
                .seasons
                .iter()
                .find(|(start, it)| *start > soon.start && *start < soon.end && seasons.contains(it));
            let closed = self.closed_text(&obstacle, stops);
            notes.extend(match closes {
                Some((start, _)) => Some(format!("{closed}, from {}.", date(*start)).into()),
                None => options.seasons.is_empty().then(|| Note::from(closed + ".").hinting(Hint::Date)),
            });
        }
        notes.into_iter().map(|note: Note| Note { text: capitalised(&note), ..note }).collect()
    }

    /// `Crowstep Pass is closed in winter`.
    pub(super) fn closed_text(&self, Obstacle { cell, cause }: &Obstacle, stops: &[Stop]) -> String {
        let Cause::Closed { name, seasons: Seasons(seasons), .. } = cause else { return String::new() };
        let site = self.legs.site(*cell, stops);
        let what = match name.as_str() {
            "" => format!("the way at {site}"),
            name if !name.contains(char::is_uppercase) => format!("{name} at {site}"),
            name => name.to_owned(),
        };
        let when = seasons.iter().map(|season| season.name()).join(" and ");
        format!("{what} is closed{}{when}", if when.is_empty() { "" } else { " in " })
    }

    /// The way that the party would take if nothing that it knows of were closed.
    pub(super) fn direct(&mut self, route: &Route) -> Option<Route> {
        let Terms { map, options, .. } = &self.terms;
        if self.open_router.is_none() {
            let open = with_all_open(map, |secret| options.secrets || !secret)?;
            self.open_router = Some(Router::new(&open, self.legs.speeds.clone(), options.clone()));
        }
        self.open_router.as_mut()?.route(route.outset, &route.goals).ok()
    }

    /// The closures on that way, but for those that the route waits for.
    fn gone_round(&mut self, route: &Route) -> Vec<Obstacle> {
        let (map, options) = (&self.legs.map, self.router.options());
        let ends = self.router.arrival(route);
        let seasons = options.seasons.iter().filter(|(start, _)| (route.outset.moment..ends).contains(start));
        let seasons =
            seasons.map(|&(_, season)| Some(season)).chain([options.season_at(route.outset.moment)]);
        let is_known = |secret: bool| options.secrets || !secret;
        let of_lines = map.lines.iter().filter(|line| is_known(line.secret || line.closed_secretly));
        let of_ground = map.closures.iter().filter(|it| is_known(it.secret)).map(|it| &it.seasons);
        let closures = of_lines.filter_map(|line| line.closed.as_ref()).chain(of_ground);
        if !closures.cartesian_product(seasons.collect_vec()).any(|(closed, season)| closed.include(season)) {
            return Vec::new();
        }
        let Some(direct) = self.direct(route) else { return Vec::new() };
        let waits = Route {
            steps: route.steps.iter().filter(|it| it.opens.is_some()).copied().collect(),
            ..direct.clone()
        };
        let awaited = self.router.seasonal_obstacles(&waits).into_iter().map(|it| it.cause).collect_vec();
        let is_taken = |step: &Step| route.steps.iter().any(|it| (it.from, it.to) == (step.from, step.to));
        let moments = [route.outset.moment].into_iter().chain(self.router.arrivals(&direct)).tuple_windows();
        let shut = direct.steps.iter().zip(moments).filter_map(|(step, (ready, done))| {
            let shut = [ready, done]
                .into_iter()
                .find_map(|it| self.router.shut(step, self.terms.options.season_at(it)));
            shut.filter(|it| it.cause != Cause::Avoided && !awaited.contains(&it.cause) && !is_taken(step))
        });
        shut.unique_by(|it| it.cause.clone()).collect()
    }
}

fn with_all_open(map: &Map, is_known: impl Fn(bool) -> bool) -> Option<Map> {
    let mut parts = map.parts().clone();
    parts.closures.retain(|closure| !is_known(closure.secret));
    parts.lines.iter_mut().filter(|line| is_known(line.closed_secretly)).for_each(|line| line.closed = None);
    parts.build().ok()
}
