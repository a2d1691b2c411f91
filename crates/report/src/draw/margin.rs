//! The sheet around the map: paper, frame, title, scale bar, north mark and legend.

use wayfare::map::Point;
use wayfare::units::DistanceUnit;

use super::lettering::{Text, style_sheet};
use super::room::moved;
use super::svg::{Px, escape, mark_definitions};
use super::{Canvas, SIGNATURE, look, profile};
use crate::Style;

const MARGIN: f64 = 40.0;
const HEADER: f64 = 116.0;
/// The room for the scale bar at one end of the header, and the north mark at the other.
const CORNER: f64 = 235.0;
const NARROWEST: f64 = 980.0;

/// The whole document, with `layers` inside the frame.
pub fn surround(canvas: &Canvas, layers: &str) -> String {
    let Canvas { map, sheet, drawing, legend, .. } = canvas;
    let (paper, ink) = (&look().paper.light, &look().ink.light);
    let width = (sheet.width + 2.0 * MARGIN).max(NARROWEST);
    let below = HEADER + sheet.height + 26.0;
    let (profile, profile_height) = profile::draw(canvas, Point::new(MARGIN, below), width - 2.0 * MARGIN);
    let below = below + profile_height;
    let (legend, legend_height) = legend.draw(Point::new(MARGIN, below), width - 2.0 * MARGIN);
    let height = below + legend_height + 24.0;
    let title = if drawing.title.is_empty() { &map.name } else { &drawing.title };
    let has_secrets = map.places.iter().any(|place| place.secret) || map.lines.iter().any(|line| line.secret);
    let left = ((width - sheet.width) / 2.0).round();
    // Paper laid over what spills from the frame costs a renderer far less than clipping does.
    let mat = format!(
        r#"<path d="M-{left}-{HEADER}h{width}v{height}h-{width}zM0 0v{}h{}V0z" fill="{paper}"/>"#,
        sheet.height, sheet.width
    );
    let rule = |out: f64, thickness: f64| {
        let (width, height, out) = (sheet.width + 2.0 * out, sheet.height + 2.0 * out, Px(-out));
        format!(
            r#"<rect x="{out}" y="{out}" width="{width}" height="{height}" stroke="{ink}" stroke-width="{thickness}" stroke-linejoin="miter"/>"#
        )
    };
    [
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" fill="none" stroke-linecap="round" stroke-linejoin="round">"#
        ),
        format!("<desc>{SIGNATURE}</desc><title>{}</title>", escape(title)),
        style_sheet(),
        format!("<defs>{}</defs>", mark_definitions(has_secrets)),
        format!(r#"<rect width="{width}" height="{height}" fill="{paper}"/>"#),
        format!(r#"<g transform="translate({left} {HEADER})">"#),
        format!("{layers}{mat}{}{}</g>", rule(0.0, 1.0), rule(6.0, 2.6)),
        header(canvas, title, &drawing.subtitle, width),
        profile + &legend,
        aged_edges(width, height),
        "</svg>".to_owned(),
    ]
    .join("\n")
        + "\n"
}

/// A distance with its unit, to a tenth.
pub fn distance(amount: f64, unit: DistanceUnit) -> String {
    Style { unit, ..Style::default() }.with_unit(&figure(amount))
}

/// To a tenth, or below one to as many places as a scale bar may need.
fn figure(amount: f64) -> String {
    let places = if amount < 1.0 { 1e6 } else { 10.0 };
    ((amount * places).round() / places).to_string()
}

fn header(canvas: &Canvas, title: &str, subtitle: &str, width: f64) -> String {
    let room = width - 2.0 * (MARGIN + CORNER);
    let middle = Point::new(width / 2.0, if subtitle.is_empty() { 60.0 } else { 50.0 });
    let titles = Text::new(title, 40.0).spaced(1.2).within(room).at(middle)
        + &Text::new(subtitle, 19.0).italic().within(room).at(moved(middle, 0.0, 36.0));
    if canvas.map.is_schematic() {
        return titles + &Text::new("Not to scale", 15.0).italic().at(Point::new(MARGIN + 40.0, 86.0));
    }
    titles
        + &scale_bar(canvas, Point::new(MARGIN + 4.0, 72.0))
        + &north_mark(Point::new(width - MARGIN - 36.0, 66.0))
}

/// The longest bar of a round length that fits, chequered in equal parts.
fn scale_bar(canvas: &Canvas, start: Point) -> String {
    let (scale, unit) = (canvas.map.scale, canvas.drawing.unit);
    let per_pixel = scale.per_unit.measured_in(unit) / canvas.sheet.zoom;
    let most = (CORNER - 30.0) * per_pixel;
    let power = 10_f64.powf(most.log10().floor());
    let rounds = [(8.0, 4), (6.0, 6), (5.0, 5), (4.0, 4), (3.0, 3), (2.0, 4)];
    let (round, parts) = rounds.into_iter().find(|(round, _)| round * power <= most).unwrap_or((1.0, 5));
    let (length, width) = (round * power, round * power / per_pixel);
    let ink = &look().ink.light;
    let part = |index: u32| {
        let (each, fill) = (width / f64::from(parts), if index.is_multiple_of(2) { ink } else { "none" });
        let (x, y) = (Px(start.x + each * f64::from(index)), Px(start.y));
        format!(r#"<rect x="{x}" y="{y}" width="{}" height="5" fill="{fill}" stroke="{ink}"/>"#, Px(each))
    };
    let label = |words: &str, across: f64| Text::new(words, 14.0).at(moved(start, across, -11.0));
    let mut bar =
        (0..parts).map(part).collect::<String>() + &label("0", 0.0) + &label(&distance(length, unit), width);
    if scale.assumed {
        bar += &Text::new("The scale is assumed", 13.0).italic().at(moved(start, width / 2.0, 18.0));
    }
    bar
}

/// A compass rose of eight points, each dark on one side.
fn north_mark(at: Point) -> String {
    let (paper, ink) = (&look().paper.light, &look().ink.light);
    let point = |eighth: u32| {
        let (turn, reach) = (eighth * 45, if eighth.is_multiple_of(2) { 32 } else { 20 });
        let dark = if eighth == 0 { &look().route.land.colour.light } else { ink };
        format!(
            r#"<g transform="rotate({turn})"><path d="M0 0L-5-5 0-{reach}z" fill="{paper}"/><path d="M0 0L5-5 0-{reach}z" fill="{dark}"/></g>"#
        )
    };
    format!(
        r#"<g transform="translate({} {})"><g stroke="{ink}" stroke-width=".7"><circle r="22"/><circle r="24.5"/>{}</g>{}</g>"#,
        Px(at.x),
        Px(at.y),
        [1, 3, 5, 7, 2, 4, 6, 0].map(point).concat(),
        Text::new("N", 16.0).at(Point::new(0.0, -42.0)),
    )
}

/// Paper browns from its edges inwards.
fn aged_edges(width: f64, height: f64) -> String {
    const DEPTH: f64 = 46.0;
    let stops = r##"<stop stop-color="#9a7338" stop-opacity=".26"/><stop offset=".35" stop-color="#9a7338" stop-opacity=".08"/><stop offset="1" stop-color="#9a7338" stop-opacity="0"/>"##;
    let edge = |(length, x, y, turn): (f64, f64, f64, u32)| {
        format!(
            r#"<rect width="{DEPTH}" height="{length}" transform="translate({x} {y})rotate({turn})" fill="url(#age)"/>"#
        )
    };
    let edges = [
        (height, 0.0, 0.0, 0),
        (width, width, 0.0, 90),
        (height, width, height, 180),
        (width, 0.0, height, 270),
    ];
    format!(r#"<linearGradient id="age">{stops}</linearGradient>{}"#, edges.map(edge).concat())
}
