//! Spots on the map, by the places that they lie near.

use wayfare::ask::{Offset, Site};

use crate::Style;

/// `Ashby`, or `a spot 6 miles south of Ashby (0204)`.
pub(crate) fn site(site: &Site, style: Style) -> String {
    site.offset.as_ref().map_or_else(|| site.name.clone(), |it| format!("a spot {}", offset(it, style)))
}

/// `at Ashby`, or `6 miles south of Ashby (0204)`.
pub(crate) fn at(site: &Site, style: Style) -> String {
    site.offset.as_ref().map_or_else(|| format!("at {}", site.name), |it| offset(it, style))
}

/// As somewhere that the user has chosen: by its number, if the map prints one.
pub(crate) fn chosen(chosen: &Site, style: Style) -> String {
    if chosen.offset.as_ref().is_some_and(|it| it.label.is_some()) {
        chosen.name.clone()
    } else {
        site(chosen, style)
    }
}

/// A river's or a road's name, with the article that it needs.
pub(crate) fn the(name: &str) -> String {
    let first = name.split(' ').next().unwrap_or_default();
    match first.to_lowercase().as_str() {
        "the" => format!("the{}", &name[first.len()..]),
        _ => format!("the {name}"),
    }
}

fn offset(Offset { miles, direction, from, label }: &Offset, style: Style) -> String {
    let far = match miles.measured_in(style.unit).round() {
        0.0 => "just".to_owned(),
        whole => style.with_unit(&whole.to_string()),
    };
    let label = label.as_ref().map(|label| format!(" ({label})")).unwrap_or_default();
    format!("{far} {direction} of {from}{label}")
}
