//! A route: the day of arrival, the way, the days, and the other ways.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use wayfare::ask::{Course, Gamble, Prefer, Route};
use wayfare::journey::Journey;
use wayfare::rules::Rules;
use wayfare::{Hint, Note};

use crate::directions::{DirectionText, gist, outline};
use crate::draw::{CampMark, Drawing, Track};
use crate::journey::arrival::likely_day;
use crate::journey::{Frame, arrival, framed};
use crate::prose::capitalised;
use crate::{Column, Page, ProfileChart, Style, cost, sites, trade_offs};

/// The most directions that read well as one paragraph.
const MOST_IN_A_PARAGRAPH: usize = 2;

/// One way across the map in words, as parts that the terminal and the app each lay out.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct WayText {
    /// What the way is: `The fastest way`.
    pub title: String,
    /// What tells it from the other ways: `48 miles by road, through Ashby`.
    pub gist: String,
    pub directions: Vec<DirectionText>,
    pub profile: Option<ProfileChart>,
    /// What there is to say of a way that could be faster, is cheaper or is less safe.
    pub notes: Vec<Note>,
}

impl WayText {
    /// `course` is the route's best, or one of its alternatives.
    pub fn new(route: &Route, course: &Course, style: Style) -> Self {
        let is_faster = |gamble: &&Gamble| gamble.arrival_day < course.journey.arrival_day;
        let faster = route.gamble.as_ref().filter(is_faster);
        Self {
            title: title(route, course, faster.is_some()),
            gist: gist(course, style),
            profile: ProfileChart::new(course, style),
            directions: DirectionText::all(course, style),
            notes: faster.map(gamble).into_iter().chain(trade_offs::notes(route)).collect(),
        }
    }
}

/// The day of arrival, the way, the days, and the other ways.
pub fn route(route: &Route, rules: &Rules, style: Style) -> Page {
    supposing(route, rules, style, None).in_brief(style)
}

/// The same, perhaps after a part that has said what is likely. See [`Frame`].
pub(crate) fn supposing(route: &Route, rules: &Rules, style: Style, supposing: Option<&str>) -> Page {
    let WayText { title, directions, notes, profile, .. } = WayText::new(route, &route.best, style);
    let [from, to] = route.ends.each_ref().map(|site| sites::chosen(site, style));
    let way = match directions.len() {
        0 => "You are there already.".into(),
        1..=MOST_IN_A_PARAGRAPH => {
            format!(
                "{title} from {from} is to {}.",
                directions.iter().map(DirectionText::whole).join(". Then ")
            )
        }
        _ => format!(
            "{title} from {from} is {}.",
            outline(&route.best.directions, route.best.journey.miles_are_reckoned, style)
        ),
    };
    let mut frame = Frame { destination: Some(to), way, supposing, ..Frame::default() };
    if directions.len() > MOST_IN_A_PARAGRAPH {
        let rows = directions.iter().zip(&route.best.directions);
        let miles =
            |miles| if route.best.journey.miles_are_reckoned { String::new() } else { style.length(miles) };
        let rows =
            rows.map(|(text, direction)| vec![miles(direction.miles), capitalised(&text.whole()) + "."]);
        frame.directions.table([Column::figures(style.unit_title()), Column::text("Directions")], rows);
    }
    let (mut page, mut more) = (Page::default(), Page::default());
    page.notes(notes);
    page.append(framed(&route.best.journey, rules, style, &frame));
    if let Some(profile) = profile.filter(|_| style.explain) {
        more.heading("Height");
        more.paragraph(profile.summary);
    }
    more.append(trade_offs::table(route, style));
    if !route.alternatives.is_empty() {
        more.heading("Other ways");
        let columns =
            [Column::figures("Way"), Column::text("Arrives"), Column::figures("Cost"), Column::text("Goes")];
        more.table(columns, route.alternatives.iter().map(|course| alternative(course, style)));
        more.notes([Hint::Way]);
    }
    page.append(more);
    page
}

/// The route on its map, with each night's camp.
pub fn route_drawing(route: &Route, style: Style) -> Drawing {
    let journey = &route.best.journey;
    Drawing {
        title: capitalised(&route.ends.iter().map(|site| sites::chosen(site, style)).join(" to ")),
        subtitle: capitalised(&format!("{}arriving {}", miles_and_comma(journey, style), arrival(journey))),
        profile: ProfileChart::new(&route.best, style),
        caption: DirectionText::all(&route.best, style).iter().map(DirectionText::whole).join(" "),
        route: Some(Track::from(&route.best)),
        alternatives: route.alternatives.iter().map(Track::from).collect(),
        unit: style.unit,
        ..Drawing::default()
    }
}

/// `96 miles, `, or nothing where the map gives only times.
pub(crate) fn miles_and_comma(journey: &Journey, style: Style) -> String {
    if journey.miles_are_reckoned { String::new() } else { format!("{}, ", style.distance(journey.miles)) }
}

impl From<&Course> for Track {
    fn from(course: &Course) -> Self {
        let camps =
            course.camps.iter().map(|camp| CampMark { day: camp.day, step: camp.step, share: camp.share });
        Self { cells: course.cells.clone(), by: course.by.clone(), gaps: Vec::new(), camps: camps.collect() }
    }
}

fn title(route: &Route, course: &Course, passes_up_a_gamble: bool) -> String {
    let title = match route.prefer {
        _ if course.number > 1 => return format!("Way {}", course.number),
        Prefer::Likely | Prefer::Fastest if route.budget.is_some() => "The soonest affordable way",
        _ if route.budget.is_some() => "The best affordable way",
        Prefer::Likely if passes_up_a_gamble => "The surest way",
        _ if !route.proven_best || route.gamble.is_some() => "The best way found",
        Prefer::Likely | Prefer::Fastest => "The fastest way",
        Prefer::Shortest => "The shortest way",
        Prefer::Cheapest => "The cheapest way",
        Prefer::Safest => "The safest way",
    };
    title.to_owned()
}

fn gamble(Gamble { arrival_day }: &Gamble) -> Note {
    Note::from(format!("With a guide, a short cut could arrive on day {arrival_day}.")).hinting(Hint::Guide)
}

fn alternative(course: &Course, style: Style) -> Vec<String> {
    let journey = &course.journey;
    let when = match journey.is_usually_late() {
        true => {
            format!("probably {}, or day {} with luck", likely_day(journey.likely_day), journey.arrival_day)
        }
        false => arrival(journey),
    };
    vec![course.number.to_string(), when, cost::total(&journey.cost), gist(course, style)]
}
