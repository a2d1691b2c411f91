//! A drawing as a PNG.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;
use wayfare_report::draw::{FONTS, SIGNATURE, fonts_cover};

/// Pixels of a PNG to each of the drawing's, which is enough to print a page.
const SHARPNESS: f32 = 2.0;

pub fn png(svg: &str) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let mut options = usvg::Options::default();
    // A map's background picture must not pull in other files.
    options.image_href_resolver.resolve_string = Box::new(|_, _| None);
    for font in FONTS {
        options.fontdb_mut().load_font_data(font.into());
    }
    // Listing the system's fonts is slow, so it is done only for names in other scripts.
    if !fonts_cover(svg) {
        options.fontdb_mut().load_system_fonts();
    }
    let tree = usvg::Tree::from_str(svg, &options)?;
    let size = tree.size().to_int_size().scale_by(SHARPNESS);
    let mut pixmap =
        size.and_then(|size| Pixmap::new(size.width(), size.height())).ok_or("it has no size")?;
    resvg::render(&tree, Transform::from_scale(SHARPNESS, SHARPNESS), &mut pixmap.as_mut());

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.add_text_chunk("Software".into(), SIGNATURE.into())?;
    // The paper is opaque.
    let colours: Vec<u8> =
        pixmap.pixels().iter().flat_map(|dot| [dot.red(), dot.green(), dot.blue()]).collect();
    encoder.write_header()?.write_image_data(&colours)?;
    Ok(bytes)
}
