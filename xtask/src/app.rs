//! Building and serving the app.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use xshell::{Shell, cmd};

const WASM: &str = "wasm32-unknown-unknown";
/// The conda-forge toolchain that stands in where rustup cannot add the WebAssembly target.
const CONDA_RUST: &str = "1.96.0";
const GENERATED: &str = "web/src/engine/generated";

#[derive(Args)]
pub struct Options {
    /// Only write web/dist
    #[arg(long)]
    build: bool,
    /// Be quick: no optimising and no offline copy, and the page reloads as its sources change
    #[arg(long)]
    dev: bool,
}

pub fn run(shell: &Shell, options: &Options) -> Result<()> {
    prepare(shell, options.dev)?;
    if options.dev && !options.build {
        return npm(shell, "dev");
    }
    npm(shell, if options.dev { "build:quick" } else { "build" })?;
    if options.build { Ok(()) } else { npm(shell, "serve") }
}

/// Lints the app, then drives the built app in a browser, beside the terminal program.
pub fn test(shell: &Shell) -> Result<()> {
    prepare(shell, false)?;
    cmd!(shell, "cargo build --locked").run()?;
    ["check", "build", "size", "test"].into_iter().try_for_each(|script| npm(shell, script))
}

/// Leaves in `web` all that the app's sources import: packages, the engine and its types.
fn prepare(shell: &Shell, dev: bool) -> Result<()> {
    install_packages(shell)?;
    let module = compile_engine(shell, dev)?;
    let tools = cache()?.join("tools");
    let optimised = "profile.dev.opt-level=1";
    cmd!(
        shell,
        "cargo run --package bindgen --config {optimised} --target-dir {tools} -- {module} {GENERATED}"
    )
    .run()?;
    if !dev {
        // It also sorts the functions by name, so that like ones lie together and pack smaller.
        npm(shell, "strip-engine")?;
    }
    npm(shell, if dev { "pack-engine:quick" } else { "pack-engine" })?;
    cmd!(shell, "cargo run --package wayfare-wasm --example describe -- {GENERATED}").run()?;
    npm(shell, "types")
}

fn install_packages(shell: &Shell) -> Result<()> {
    const INSTALLED: &str = "web/node_modules/.installed-lock.json";
    let lock = shell.read_file("web/package-lock.json")?;
    if shell.read_file(INSTALLED).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    let npm = npm_program();
    cmd!(shell, "{npm} ci --prefix web").run().context("the app needs Node.js 20 or later, with npm")?;
    Ok(shell.write_file(INSTALLED, lock)?)
}

fn compile_engine(shell: &Shell, dev: bool) -> Result<PathBuf> {
    let (profile, folder) = if dev { ("dev", "debug") } else { ("app", "app") };
    let toolchain = wasm_toolchain(shell)?;
    // A target directory of its own, so that a second toolchain never rebuilds the everyday one.
    cmd!(shell, "{toolchain}/cargo build --package wayfare-wasm --target {WASM} --profile {profile}")
        .args(["--target-dir", "target/app"])
        .env("RUSTC", toolchain.join("rustc"))
        .run()?;
    Ok(Path::new("target/app").join(WASM).join(folder).join("wayfare_wasm.wasm"))
}

/// The folder of a `cargo` and `rustc` that can build for WebAssembly, installed if need be.
fn wasm_toolchain(shell: &Shell) -> Result<PathBuf> {
    let usual = PathBuf::from(cmd!(shell, "rustc --print sysroot").read()?);
    let conda = cache()?.join(format!("rust-{CONDA_RUST}"));
    if let Some(root) = [&usual, &conda].into_iter().find(|root| root.join("lib/rustlib").join(WASM).exists())
    {
        return Ok(root.join("bin"));
    }
    if cmd!(shell, "rustup target add {WASM}").run().is_ok() {
        return Ok(usual.join("bin"));
    }
    cmd!(shell, "micromamba create --yes --quiet --prefix {conda} --channel conda-forge")
        .args([format!("rust={CONDA_RUST}"), format!("rust-std-{WASM}={CONDA_RUST}")])
        .run()
        .with_context(|| format!("neither rustup nor micromamba could install Rust's {WASM} target"))?;
    Ok(conda.join("bin"))
}

/// Where tools are kept, so that every checkout of this user shares them.
fn cache() -> Result<PathBuf> {
    Ok(dirs::cache_dir().context("this user has no cache directory")?.join("wayfare"))
}

fn npm(shell: &Shell, script: &str) -> Result<()> {
    let npm = npm_program();
    Ok(cmd!(shell, "{npm} run --silent --prefix web {script}").run()?)
}

fn npm_program() -> &'static str {
    if cfg!(windows) { "npm.cmd" } else { "npm" }
}
