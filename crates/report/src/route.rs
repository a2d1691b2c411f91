//! A route: the day of arrival, the way, the days, and the other ways.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use wayfare::ask::{Course, Direction, Route};
use wayfare::journey::Journey;
use wayfare::rules::Rules;

use crate::draw::{CampMark, Drawing, Track};
use crate::journey::arrival;
use crate::journey::wording::goes_by;
use crate::prose::{capitalised, hours, listed};
use crate::{Column, Page, Style, journey};

/// The most directions that read well as one sentence.
const MOST_IN_A_SENTENCE: usize = 4;

/// One way across the map in words, as parts that the terminal and the app each lay out.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct WayText {
    /// What the best of the route's ways is: `The fastest way`.
    pub title: String,
    /// What tells it from the other ways: `By road through Ashby to Brill`.
    pub gist: String,
    pub directions: Vec<DirectionText>,
}

/// A part of a way that is all of one kind.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct DirectionText {
    /// `by road through Ashby to`.
    pub how: String,
    /// `Brill`.
    pub to: String,
    /// `24 miles`.
    pub distance: String,
}

impl WayText {
    /// `course` is the route's best, or one of its alternatives.
    pub fn new(route: &Route, course: &Course, style: Style) -> Self {
        let direction = |it: &Direction| DirectionText {
            how: how(it),
            to: it.to.clone(),
            distance: style.distance(it.miles),
        };
        Self {
            title: title(route).to_owned(),
            gist: gist(course, style),
            directions: course.directions.iter().map(direction).collect(),
        }
    }
}

/// The day of arrival, the way, the days, and the other ways.
pub fn route(route: &Route, rules: &Rules, style: Style) -> Page {
    let (Course { directions, .. }, title) = (&route.best, title(route));
    let way = match directions.len() {
        0 => "You are there already.".into(),
        1..=MOST_IN_A_SENTENCE => {
            format!("{title} from {} is {}.", route.from, directions.iter().map(told).join(", then "))
        }
        _ => format!("{title} from {} is {}.", route.from, outline(&route.best, style)),
    };
    let mut page = journey(&route.best.journey, rules, style, Some(&route.to), &way);
    let mut more = Page::default();
    if directions.len() > MOST_IN_A_SENTENCE {
        more.heading("The way");
        let rows = directions.iter().map(|direction| vec![style.length(direction.miles), told(direction)]);
        more.table([Column::figures(style.unit_title()), Column::text("")], rows);
    }
    if !route.alternatives.is_empty() {
        more.heading("Other ways");
        more.list(route.alternatives.iter().map(|course| alternative(course, style)));
        let others = |of: fn(&Journey) -> &Vec<String>| {
            let all = route.alternatives.iter().flat_map(|course| of(&course.journey)).unique();
            all.filter(|it| !of(&route.best.journey).contains(it)).cloned().collect_vec()
        };
        more.hints.extend(route.alternatives.iter().flat_map(|course| &course.journey.hints));
        more.small_print(&others(|journey| &journey.notes), &others(|journey| &journey.stand_ins));
    }
    page.append(more);
    page
}

/// The route on its map, with each night's camp.
pub fn route_drawing(route: &Route, style: Style) -> Drawing {
    let journey = &route.best.journey;
    Drawing {
        title: format!("{} to {}", route.from, route.to),
        subtitle: format!("{}, arriving {}", style.distance(journey.miles), arrival(journey)),
        route: Some(Track::from(&route.best)),
        alternatives: route.alternatives.iter().map(Track::from).collect(),
        unit: style.unit,
        ..Drawing::default()
    }
}

impl From<&Course> for Track {
    fn from(course: &Course) -> Self {
        let camps =
            course.camps.iter().map(|camp| CampMark { day: camp.day, step: camp.step, share: camp.share });
        Self { cells: course.cells.clone(), by: course.by.clone(), gaps: Vec::new(), camps: camps.collect() }
    }
}

fn title(route: &Route) -> &'static str {
    match (route.proven_best, route.shortest) {
        (true, true) => "The shortest way",
        (true, false) => "The fastest way",
        (false, _) => "The best way found",
    }
}

/// `by road through Ashby to Brill`.
fn told(direction: &Direction) -> String {
    format!("{} {}", how(direction), direction.to)
}

fn how(direction: &Direction) -> String {
    match direction.through.as_slice() {
        [] => format!("{} to", goes_by(&direction.how)),
        through => format!("{} through {} to", goes_by(&direction.how), listed(through)),
    }
}

/// `60 miles by road and 12 across country`, the longest first.
fn outline(course: &Course, style: Style) -> String {
    let totals = course.directions.iter().map(|it| (goes_by(&it.how), it.miles)).into_grouping_map().sum();
    let totals =
        totals.into_iter().sorted_by_key(|(how, miles)| (std::cmp::Reverse(*miles), how.clone())).enumerate();
    listed(totals.map(|(index, (how, miles))| {
        format!("{} {how}", if index == 0 { style.distance(miles) } else { style.length(miles) })
    }))
}

fn gist(course: &Course, style: Style) -> String {
    let midway = &course.path[course.path.len() / 2];
    let way = match course.directions.len() {
        // With nothing else named, one way across country would read like any other.
        1 if course.places.is_empty() && course.path.len() > 2 => {
            format!("{}, by way of {midway}", told(&course.directions[0]))
        }
        ..=MOST_IN_A_SENTENCE => course.directions.iter().map(told).join(", then "),
        _ if course.places.is_empty() => format!("{}, by way of {midway}", outline(course, style)),
        _ => format!("{}, through {}", outline(course, style), listed(&course.places)),
    };
    capitalised(&way)
}

fn alternative(course: &Course, style: Style) -> String {
    let journey = &course.journey;
    let (when, miles, moving) =
        (arrival(journey), style.distance(journey.miles), hours(journey.moving_hours));
    format!("Arrive {when} ({miles}, {moving}). {}.", gist(course, style))
}
