//! A route's heights, in words and as a chart that drawings and the app lay out.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use wayfare::ask::{Course, Profile, ProfilePoint};
use wayfare::map::Point;
use wayfare::units::{Distance, DistanceUnit};

use crate::Style;

/// The least span of a chart, in its unit of height, so that a gentle rise does not look like a mountain.
const LEAST_SPAN: f64 = 500.0;

/// A profile within a square from 0 to 1: x runs along the route, and y up.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct ProfileChart {
    /// The climb and the highest point, as a sentence.
    pub summary: String,
    /// The highest point, in a few words.
    pub brief: String,
    pub points: Vec<Point>,
    /// Round heights, from the bottom up.
    pub levels: Vec<Tick>,
    /// The places on the way, both ends included.
    pub places: Vec<Tick>,
}

/// A mark on one of a chart's axes.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Tick {
    pub at: f64,
    pub label: String,
}

impl ProfileChart {
    /// None for a route that is level as far as the map tells.
    pub fn new(course: &Course, style: Style) -> Option<Self> {
        let Profile { points, ascent, descent, highest, places } = course.profile.as_ref()?;
        let (a_foot, unit) = if style.unit == DistanceUnit::Km { (0.3048, "m") } else { (1.0, "ft") };
        let spelt = |height: f64| format!("{} {unit}", crate::prose::number(height));
        let about = |feet: f64| spelt((feet * a_foot / 10.0).round() * 10.0);
        let heights = points.iter().map(|point| f64::from(point.feet) * a_foot);
        let (low, high) = heights.clone().minmax().into_option()?;
        let step = round_step((high - low).max(LEAST_SPAN) / 3.0);
        let bottom = (low / step).floor();
        let steps = ((high.max(low + LEAST_SPAN) / step).ceil() - bottom).max(1.0);
        let along = |miles: Distance| miles.miles() / course.journey.miles.miles().max(f64::MIN_POSITIVE);
        let point = |(point, height): (&ProfilePoint, f64)| {
            Point::new(along(point.miles).min(1.0), (height / step - bottom) / steps)
        };
        let level = |count: u32| Tick {
            at: f64::from(count) / steps,
            label: spelt((bottom + f64::from(count)) * step),
        };
        let top = about(highest.feet.into());
        Some(Self {
            summary: format!(
                "The way climbs {} and falls {}. It tops out at {top}, after {}.",
                about(*ascent as f64),
                about(*descent as f64),
                style.distance(highest.miles)
            ),
            brief: format!("up to {top}"),
            points: points.iter().zip(heights).map(point).collect(),
            levels: (0..=steps as u32).map(level).collect(),
            places: places
                .iter()
                .map(|(miles, name)| Tick { at: along(*miles).min(1.0), label: name.clone() })
                .collect(),
        })
    }
}

/// The least of 1, 2 or 5 times a power of ten that is no less than `size`.
fn round_step(size: f64) -> f64 {
    let power = 10_f64.powf(size.log10().floor());
    [1.0, 2.0, 5.0].into_iter().map(|round| round * power).find(|&step| step >= size).unwrap_or(10.0 * power)
}
