//! Routes across the open map, with what it takes to draw and print them.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wayfare::Result;
use wayfare::ask::{self, Route, RouteQuestion};
use wayfare::campaign::Audience;
use wayfare::journey::Journey;
use wayfare::units::DistanceUnit;
use wayfare_report::draw::Drawing;
use wayfare_report::{Style, route_drawing};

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

/// For the players: it has no secrets, unless the party knows them.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Handout {
    journey: Journey,
    svg: String,
}

impl Engine {
    pub(crate) fn planned(&mut self, plan: &Plan) -> Result<Planned> {
        let route = self.route(plan, Audience::GameMaster)?;
        let map = &self.open()?.map;
        let stops = plan.route.stops(map)?.iter().map(|stop| stop.cell).collect_vec();
        let drawing = route_drawing(&route, Style::default());
        let trail = |track| Trail::new(map, track, &stops, true);
        let alternatives = drawing.alternatives.iter().map(trail).collect();
        Ok(Planned { trail: drawing.route.as_ref().map(trail).unwrap_or_default(), alternatives, route })
    }

    pub(crate) fn handout(&mut self, Printing { plan, unit }: &Printing) -> Result<Handout> {
        let route = self.route(plan, Audience::Players)?;
        let drawing = route_drawing(&route, Style { unit: *unit, ..Style::default() });
        let svg = Drawing { secrets: plan.route.ways.secrets, ..drawing }.svg(&self.open()?.map);
        Ok(Handout { journey: route.best.journey, svg })
    }

    fn route(&mut self, Plan { brief, route }: &Plan, audience: Audience) -> Result<Route> {
        let setup = self.setup(brief)?;
        ask::route_for(audience, &setup, &brief.orders, &self.open()?.map, route)
    }
}
