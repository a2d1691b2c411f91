//! Routes across the open map, with what it takes to draw and print them.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wayfare::Result;
use wayfare::ask::{Course, ForPlayers, RouteQuestion};
use wayfare::map::CellId;
use wayfare::units::{Distance, Time};
use wayfare_report::draw::Track;
use wayfare_report::{Handout, JourneyText, TradeOffText, WayText};

use crate::Engine;
use crate::setup::Travel;
use crate::trail::Trail;

#[derive(Debug, Deserialize, JsonSchema)]
pub struct Plan {
    pub travel: Travel,
    pub route: RouteQuestion,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Planned {
    best: FoundWay,
    alternatives: Vec<FoundWay>,
    trade_offs: Vec<TradeOffText>,
}

/// One way, in words and on the map.
#[derive(Debug, Serialize, JsonSchema)]
pub struct FoundWay {
    /// Among the ways that were found, from 1 for the best.
    number: usize,
    way: WayText,
    journey: JourneyText,
    trail: Trail,
    /// These three tell one way from another.
    cells: Vec<CellId>,
    miles: Distance,
    elapsed_hours: Time,
}

/// A page for the players.
#[derive(Debug, Serialize, JsonSchema)]
pub struct HandoutPage {
    text: Handout,
    svg: String,
}

impl Engine {
    pub(crate) fn planned(&mut self, plan: &Plan) -> Result<Planned> {
        let context = self.context(&plan.travel)?;
        let (map, route) = (context.map()?, context.route(&plan.travel.orders, &plan.route)?);
        let stops = plan.route.stops(map)?.iter().map(|stop| stop.cell).collect_vec();
        let style = plan.travel.style();
        let found = |course: &Course| FoundWay {
            number: course.number,
            way: WayText::new(&route, course, style),
            journey: JourneyText::new(&course.journey, style),
            trail: Trail::new(map, &Track::from(course), &stops),
            cells: course.cells.clone(),
            miles: course.journey.miles,
            elapsed_hours: course.journey.elapsed_hours,
        };
        Ok(Planned {
            best: found(&route.best),
            alternatives: route.alternatives.iter().map(found).collect(),
            trade_offs: TradeOffText::all(&route, style),
        })
    }

    pub(crate) fn handout(&mut self, plan: &Plan) -> Result<HandoutPage> {
        let ForPlayers { answer, map } =
            self.context(&plan.travel)?.players_route(&plan.travel.orders, &plan.route)?;
        let style = plan.travel.style();
        let text = Handout::new(&answer, style);
        Ok(HandoutPage { svg: text.drawing_for_print(&answer, style).svg(&map), text })
    }
}
