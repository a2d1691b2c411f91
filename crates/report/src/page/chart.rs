//! The chance of arriving on each day.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Block, Column, Page};
use crate::prose::percent;

/// In letters.
const LONGEST_BAR: f64 = 30.0;

/// One row of a chart of arrivals.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Bar {
    /// A day, a span of days, or `never`.
    pub days: String,
    pub date: Option<String>,
    pub chance: f64,
    /// The chance of having arrived by the last of its days.
    pub by_then: Option<f64>,
}

/// The chart where there is only text to draw it with.
pub(super) fn in_letters(bars: &[Bar]) -> Vec<Block> {
    let tallest = bars.iter().map(|bar| bar.chance).fold(0.0, f64::max);
    let row = |bar: &Bar| {
        vec![
            bar.days.clone(),
            bar.date.clone().unwrap_or_default(),
            percent(bar.chance),
            bar.by_then.map(percent).unwrap_or_default(),
            "█".repeat((bar.chance / tallest * LONGEST_BAR).round() as usize),
        ]
    };
    let figures = ["Day", "Date", "Chance", "By then"].map(Column::figures);
    let mut page = Page::default();
    page.table(figures.into_iter().chain([Column::text("")]), bars.iter().map(row));
    page.blocks
}
