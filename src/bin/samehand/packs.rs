//! Folders of packs, as `samehand train --out FOLDER` writes them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use samehand::model::{Model, Writer};

use crate::input;

/// The model files in a folder, in name order.
pub fn read(folder: &Path) -> Result<Vec<(PathBuf, Model)>> {
    let paths = folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.with_context(|| format!("{}: it can't be read", folder.display()))?;
    paths.retain(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.ends_with(".model") && !name.starts_with('.') && path.is_file()
    });
    paths.sort();
    let open = |path: PathBuf| {
        let model = Model::open(&path.display().to_string(), input::model_bytes(&path)?)?;
        Ok((path, model))
    };
    paths.into_iter().map(open).collect()
}

/// A folder's packs as one model file.
pub fn as_one_file(folder: &Path) -> Result<Vec<u8>> {
    let models: Vec<Model> = read(folder)?.into_iter().map(|(_, model)| model).collect();
    ensure!(!models.is_empty(), "{}: the folder holds no .model file", folder.display());
    Ok(Writer::from_model(&Model::join(&folder.display().to_string(), models)?).to_bytes()?)
}
