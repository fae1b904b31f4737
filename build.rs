//! Embeds whatever model files are in `models/`, so that adding a language needs no change to the code.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

/// With the feature `packs-apart`, only these are embedded whole. scripts/packs.js ships the others.
const CORE: [&str; 4] = ["baselines.model", "calibration.model", "en.model", "published.model"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=models");
    let (root, out) = (env::var("CARGO_MANIFEST_DIR")?, env::var("OUT_DIR")?);
    let are_apart = env::var_os("CARGO_FEATURE_PACKS_APART").is_some();
    let mut names = Vec::new();
    for entry in fs::read_dir(Path::new(&root).join("models"))? {
        names.extend(entry?.file_name().into_string().ok().filter(|name| name.ends_with(".model")));
    }
    names.retain(|name| !name.starts_with('.'));
    names.sort();

    let mut list = String::from("&[\n");
    for name in names {
        let file = fs::read(Path::new(&root).join("models").join(&name))?;
        let bytes = if are_apart && !CORE.contains(&name.as_str()) {
            format!("&{:?}", head(&file).ok_or_else(|| format!("models/{name} is not a model"))?)
        } else {
            format!("include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/models/\", {name:?}))")
        };
        list += &format!("Embedded {{ name: {name:?}, length: {}, bytes: {bytes} }},\n", file.len());
    }
    Ok(fs::write(Path::new(&out).join("models.rs"), list + "]")?)
}

/// A file's header and index. See src/model/format.rs.
fn head(file: &[u8]) -> Option<&[u8]> {
    let index_bytes = u32::from_le_bytes(file.get(12..16)?.try_into().ok()?);
    file.get(..20 + index_bytes as usize)
}
