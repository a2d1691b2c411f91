//! Months for the date picker.

use schemars::JsonSchema;
use serde::Deserialize;
use wayfare::calendar::{Calendar, MonthOfYear, MonthView};
use wayfare::{Result, Source};

#[derive(Debug, Deserialize, JsonSchema)]
pub struct MonthRequest {
    /// With none, the bundled one that the date is in.
    calendar: Option<CalendarChoice>,
    /// As typed so far, so it may be no date at all.
    date: String,
    /// With none, that of the date.
    month: Option<MonthOfYear>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum CalendarChoice {
    Bundled(String),
    File(Source),
}

impl MonthRequest {
    pub fn answer(self) -> Result<MonthView> {
        let file = match self.calendar {
            Some(CalendarChoice::File(file)) => file,
            Some(CalendarChoice::Bundled(name)) => Calendar::bundled(&name)?,
            None => Calendar::bundled_for(&self.date).or_else(|_| Calendar::bundled_for(""))?,
        };
        Ok(Calendar::read(&file)?.month(self.month, &self.date)?)
    }
}
