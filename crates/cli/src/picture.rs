//! Drawn maps as files.

use std::fs::File;
use std::path::{Path, PathBuf};

use clap::Args;
use wayfare::ask::Route;
use wayfare::map::KnownMap;
use wayfare::{Problem, Result};
use wayfare_report::draw::{Drawing, SIGNATURE};
use wayfare_report::{Handout, Style};

use crate::files::{self, Existing};
use crate::raster;

/// A drawing to go with an answer.
#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct Draw {
    /// Draw the answer on the map, to a .png or .svg file
    #[arg(long, value_name = "FILE")]
    draw: Option<PathBuf>,
    /// Show each cell's label in the drawing
    #[arg(long)]
    cell_labels: bool,
}

/// What a drawn map shows beyond what the players may see.
#[derive(Args)]
#[command(next_help_heading = "Drawing")]
pub struct Marks {
    /// Draw secret places and ways too, for the game master's own copy
    #[arg(long)]
    pub secrets: bool,
    /// Draw each cell's outline and label
    #[arg(long)]
    cell_labels: bool,
}

impl Draw {
    pub fn is_asked(&self) -> bool {
        self.draw.is_some()
    }

    /// Writes the drawing if one was asked for, and gives a note that says where.
    pub fn save(&self, map: &KnownMap, secrets: bool, drawing: Drawing) -> Result<Option<String>> {
        let Some(path) = &self.draw else { return Ok(None) };
        Marks { secrets, cell_labels: self.cell_labels }.save(path, map, drawing).map(Some)
    }

    /// The same for a handout's map, or for the whole handout if a web page was asked for.
    pub fn save_handout(
        &self,
        handout: &Handout,
        route: &Route,
        map: &KnownMap,
        style: Style,
    ) -> Result<Option<String>> {
        let Some(path) = self.draw.as_deref().filter(|path| ["html", "htm"].contains(&&*extension(path)))
        else {
            return self.save(map, false, handout.drawing(route, style));
        };
        may_replace(path)?;
        let drawing = Drawing { cell_labels: self.cell_labels, ..handout.drawing_for_print(route, style) };
        files::write(path, handout.html(&drawing.svg(map)).as_bytes(), Existing::Replace)?;
        Ok(Some(format!(
            "Wrote {}. Open it in a browser to print it, or to save it as a PDF.",
            path.display()
        )))
    }
}

impl Marks {
    /// Writes a drawing as SVG or PNG, whichever `path` ends in, and gives a sentence that says so.
    pub fn save(&self, path: &Path, map: &KnownMap, drawing: Drawing) -> Result<String> {
        let name = path.display();
        let extension = extension(path);
        if extension != "svg" && extension != "png" {
            return Err(Problem::new(format!("cannot draw to {name}"))
                .help("end the name in .png or .svg; for a page to print, `route --players` also takes .html")
                .into());
        }
        may_replace(path)?;
        let svg = Drawing { cell_labels: self.cell_labels, ..drawing }.svg(map);
        let bytes = if extension == "png" { raster::png(&svg) } else { Ok(svg.into()) };
        let bytes = bytes.map_err(|cause| Problem::new(format!("cannot write {name}: {cause}")))?;
        files::write(path, &bytes, Existing::Replace)?;
        Ok(format!("Drew {name}{}.", if self.secrets { ", secrets and all" } else { "" }))
    }
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn may_replace(path: &Path) -> Result<()> {
    let name = path.display();
    if files::is_input(path) {
        let problem = Problem::new(format!("{name} is one of the files that the drawing is made from"));
        return Err(problem.help("name another file with `--draw`").into());
    }
    if is_someone_elses(path) {
        let problem = Problem::new(format!("{name} exists already, and Wayfare did not draw it"));
        return Err(problem.help("name another file").into());
    }
    Ok(())
}

/// Tells the game master if the players' drawing is not the true answer.
pub fn noted(drew: String, differs: bool) -> String {
    let caution =
        " It goes by what the players know, and so differs from this answer; `--secrets` draws your own.";
    drew + if differs { caution } else { "" }
}

/// An earlier drawing may be replaced, but not the user's own artwork.
fn is_someone_elses(path: &Path) -> bool {
    const SIGNED_WITHIN: usize = 400;
    let is_signed = |bytes: &[u8]| {
        bytes.windows(SIGNATURE.len()).take(SIGNED_WITHIN).any(|window| window == SIGNATURE.as_bytes())
    };
    let start = || File::open(path).and_then(|file| files::read_past(&file, 2 * SIGNED_WITHIN));
    path.is_file() && !start().is_ok_and(|bytes| bytes.is_empty() || is_signed(&bytes))
}
