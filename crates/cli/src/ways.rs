//! The options of the commands that find their way across a map.

use clap::Args;
use wayfare::Result;
use wayfare::ask::{Context, Prefer, Ways};
use wayfare::journey::Orders;

use wayfare::units::DistanceUnit;

use crate::map_source::MapSource;
use crate::options::Travel;

/// The map, which of its ways may be taken, and who travels them.
#[derive(Args)]
pub struct MapOptions {
    /// Keep out of a place, land, cell or terrain, or off a named way or each road, trail, river or portal; repeat it for several
    #[arg(long, value_name = "PLACE-OR-TERRAIN", help_heading = "Way", allow_hyphen_values = true)]
    avoid: Vec<String>,
    /// likely (usually arrives first), fastest (if every roll goes well), shortest, cheapest or safest
    #[arg(long, value_name = "WHAT", default_value = "likely", help_heading = "Way")]
    prefer: Prefer,
    /// The same as --prefer shortest
    #[arg(long, conflicts_with = "prefer", help_heading = "Way")]
    shortest: bool,
    /// Allow hired passage between ports; --with "by galley" chooses the vessel
    #[arg(long, help_heading = "Way")]
    hire: bool,
    /// Use, name and draw the map's secret ways and places
    #[arg(long, help_heading = "Way")]
    pub secrets: bool,
    #[command(flatten)]
    source: MapSource,
    #[command(flatten)]
    pub travel: Travel,
}

impl MapOptions {
    pub fn load(&self, units: DistanceUnit) -> Result<(Context, Orders)> {
        let (context, orders) = self.travel.load(units)?;
        Ok((context.with_map(self.source.load(units)?), orders))
    }

    pub fn ways(&self) -> Ways {
        let prefer = if self.shortest { Prefer::Shortest } else { self.prefer };
        Ways { avoid: self.avoid.clone(), prefer, hire: self.hire, secrets: self.secrets }
    }
}
