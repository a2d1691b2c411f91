//! Where a party could get to.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wayfare::Result;
use wayfare::ask::{Reach, ReachQuestion};
use wayfare_report::draw::look;

use crate::Engine;
use crate::setup::Travel;

#[derive(Debug, Deserialize, JsonSchema)]
pub struct ReachRequest {
    travel: Travel,
    reach: ReachQuestion,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct ReachAnswer {
    /// Without its `bands`, which stay here for views of the map to show.
    reach: Reach,
    /// The first and last day of each band.
    legend: Vec<[u32; 2]>,
}

impl Engine {
    pub(crate) fn reach(&mut self, ReachRequest { travel, reach }: &ReachRequest) -> Result<ReachAnswer> {
        let context = self.context(travel)?;
        let open = self.open_mut()?;
        open.bands.clear();
        let mut reach = context.reach(&travel.orders, reach)?;
        let last = reach.bands.iter().map(|&(_, day)| day).max().unwrap_or(1).max(1);
        // With more days than colours, each band has several.
        let days = last.div_ceil(look().day_bands.len() as u32);
        open.bands.resize(open.map.layout.size(), None);
        for (cell, day) in std::mem::take(&mut reach.bands) {
            open.bands[cell.index()] = Some((day.saturating_sub(1) / days) as u16);
        }
        let legend = (1..=last).step_by(days as usize).map(|first| [first, last.min(first + days - 1)]);
        Ok(ReachAnswer { reach, legend: legend.collect() })
    }
}
