//! Routes across the open map, with what it takes to draw and print them.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wayfare::Result;
use wayfare::ask::{self, ForPlayers, Route, RouteQuestion};
use wayfare::units::DistanceUnit;
use wayfare_report::{Handout, Style, route_drawing};

use crate::Engine;
use crate::brief::Brief;
use crate::trail::Trail;

#[derive(Debug, Deserialize, JsonSchema)]
pub struct Plan {
    pub brief: Brief,
    pub route: RouteQuestion,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Planned {
    route: Route,
    trail: Trail,
    /// One for each of the route's.
    alternatives: Vec<Trail>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct Printing {
    plan: Plan,
    unit: DistanceUnit,
}

/// A page for the players.
#[derive(Debug, Serialize, JsonSchema)]
pub struct HandoutPage {
    text: Handout,
    svg: String,
}

impl Engine {
    pub(crate) fn planned(&mut self, plan: &Plan) -> Result<Planned> {
        let setup = self.setup(&plan.brief)?;
        let map = &self.open()?.map;
        let route = ask::route(&setup, &plan.brief.orders, map, &plan.route)?;
        let stops = plan.route.stops(map)?.iter().map(|stop| stop.cell).collect_vec();
        let drawing = route_drawing(&route, Style::default());
        let trail = |track| Trail::new(map, track, &stops);
        let alternatives = drawing.alternatives.iter().map(trail).collect();
        Ok(Planned { trail: drawing.route.as_ref().map(trail).unwrap_or_default(), alternatives, route })
    }

    pub(crate) fn handout(&mut self, Printing { plan, unit }: &Printing) -> Result<HandoutPage> {
        let setup = self.setup(&plan.brief)?;
        let ForPlayers { answer, map } =
            ask::players_route(&setup, &plan.brief.orders, &self.open()?.map, &plan.route)?;
        let style = Style { unit: *unit, ..Style::default() };
        Ok(HandoutPage { text: Handout::new(&answer, style), svg: route_drawing(&answer, style).svg(&map) })
    }
}
