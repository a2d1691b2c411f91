//! The table of times between places.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wayfare::Result;
use wayfare::ask::TableQuestion;
use wayfare_report::{Page, Style, table, table_csv};

use crate::Engine;
use crate::setup::Travel;

#[derive(Debug, Deserialize, JsonSchema)]
pub struct TimesRequest {
    travel: Travel,
    table: TableQuestion,
    style: Style,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Times {
    page: Page,
    csv: String,
}

impl Engine {
    pub(crate) fn times(
        &mut self,
        TimesRequest { travel, table: question, style }: &TimesRequest,
    ) -> Result<Times> {
        let times = self.context(travel)?.table(&travel.orders, question)?;
        Ok(Times { page: table(&times, *style), csv: table_csv(&times, *style) })
    }
}
