//! The engine as the app holds it: one [`Engine`], which owns the open map.
//!
//! Questions and answers cross as JSON, and are listed in `calls.rs`. Files and the layers of the map, which are
//! large, cross as typed arrays.

mod atlas;
mod calls;
mod checks;
mod dates;
mod edit;
mod forecast;
mod party;
mod play;
mod reach;
mod routes;
mod scene;
mod setup;
mod times;
mod trail;
mod trips;
mod units;

use wasm_bindgen::prelude::*;
use wayfare::ask::Context;
use wayfare::campaign::Audience;
use wayfare::rules::Rules;
use wayfare::{Error, Problem, Result};
use wayfare_formats::FileKind;
use wayfare_report::draw::FONTS;

use atlas::{File, OpenMap};
pub use calls::{Answers, Questions, schemas};
use scene::{Scene, View};
use setup::RulesChoice;

/// Reading rules and maps is mostly allocation, at which WebAssembly's standard allocator is slow.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    /// Handed over for the next `open_map`.
    files: Vec<File>,
    open: Option<OpenMap>,
    campaign: Option<play::OpenCampaign>,
    context: Option<Context>,
    rules: Option<(RulesChoice, Rules)>,
    rolled: forecast::Tallies,
}

/// A method that fails throws its [`Error`] as JSON.
#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn call(&mut self, name: &str, question: &str) -> Result<String, String> {
        calls::answer(self, name, question).map_err(thrown)
    }

    pub fn add_file(&mut self, name: String, bytes: Vec<u8>) {
        self.files.push(File { name, bytes });
    }

    pub fn scene(&self, view: &str) -> Result<Scene, String> {
        calls::read(view).and_then(|view| Ok(self.viewed(&view)?.scene(&view))).map_err(thrown)
    }

    /// The bytes of the background picture of the open map, or of the campaign's.
    pub fn picture(&self, of_campaign: bool) -> Option<Vec<u8>> {
        let open = if of_campaign {
            self.campaign.as_ref().map(|campaign| &campaign.whole)
        } else {
            self.open.as_ref()
        };
        Some(open?.map.picture.as_ref()?.bytes.to_vec())
    }
}

/// The [`FileKind`] of a whole file, as JSON.
#[wasm_bindgen]
pub fn kind_of(name: &str, bytes: &[u8]) -> String {
    calls::written(&FileKind::of(name, bytes))
}

/// The text of a file, as the terminal would read it.
#[wasm_bindgen]
pub fn text_of(name: &str, bytes: &[u8]) -> Result<String, String> {
    Ok(wayfare_formats::text(name, bytes).map_err(|problem| thrown(problem.into()))?.text)
}

/// The typeface that handouts are set in. The page takes it from here, so that it is downloaded once.
#[wasm_bindgen]
pub fn font(italic: bool) -> Vec<u8> {
    FONTS[usize::from(italic)].to_vec()
}

impl Engine {
    fn open(&self) -> Result<&OpenMap> {
        self.open.as_ref().ok_or_else(no_map)
    }

    fn viewed(&self, view: &View) -> Result<&OpenMap> {
        match (view.players, view.campaign) {
            (true, _) => self.campaign()?.map_for(Audience::Players),
            (false, true) => self.campaign()?.map_for(Audience::GameMaster),
            (false, false) => self.open(),
        }
    }

    fn open_mut(&mut self) -> Result<&mut OpenMap> {
        self.open.as_mut().ok_or_else(no_map)
    }
}

fn no_map() -> Error {
    Problem::new("no map is open").into()
}

fn thrown(error: Error) -> String {
    calls::written(&error)
}
