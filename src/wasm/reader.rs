//! The module that reads documents. `js/reader.ts` documents these functions.

use js_sys::{Function, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Failure, from_js, report, to_js};
use crate::documents::tables::{Columns, Exports, Import};
use crate::documents::{self, Collected, Document, limits};

/// A file that was read, alone or from an archive. It has a `document` or an `error`.
#[derive(Serialize, Tsify)]
pub struct ReadFile {
    /// Its path, in which each archive stands as a folder.
    path: String,
    /// Its size in bytes.
    size: f64,
    /// When it was last changed, in milliseconds since 1970, if an archive says so.
    modified: Option<f64>,
    /// The SHA-256 of its bytes.
    sha256: Option<String>,
    document: Option<Document>,
    error: Option<Failure>,
}

impl From<Collected> for ReadFile {
    fn from(Collected { path, size, modified, sha256, document }: Collected) -> Self {
        let error = document.as_ref().err().map(|cause| Failure::unreadable(&path, cause));
        Self { path, size: size as f64, modified, sha256, document: document.ok(), error }
    }
}

#[wasm_bindgen]
pub fn read(bytes: &[u8], name: &str) -> Result<Ts<Document>, Failure> {
    Ok(to_js(&documents::read(name, bytes).map_err(|cause| Failure::unreadable(name, &cause))?))
}

#[wasm_bindgen(js_name = readAll)]
pub fn read_all(bytes: &[u8], name: &str, progress: Option<Function>) -> Result<Vec<Ts<ReadFile>>, Failure> {
    let files = documents::read_all(name, bytes, &mut |done| report(progress.as_ref(), done));
    let files = files.map_err(|cause| Failure::unreadable(name, &cause))?;
    Ok(files.into_iter().map(|file| to_js(&file.into())).collect())
}

#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(name: &str, bytes: f64) -> Option<Ts<Failure>> {
    limits::check_size(name, bytes as u64).err().map(|cause| to_js(&Failure::unreadable(name, &cause)))
}

#[wasm_bindgen(js_name = isClutter)]
pub fn is_clutter(path: &str) -> bool {
    documents::is_clutter(path)
}

#[wasm_bindgen(js_name = mostFiles)]
pub fn most_files() -> usize {
    limits::FILES
}

#[wasm_bindgen(js_name = readAccounts)]
pub fn read_accounts(
    names: Vec<String>,
    files: Vec<Uint8Array>,
    columns: Ts<Columns>,
) -> Result<Ts<Import>, Failure> {
    let mut exports = Exports::new(from_js(columns)?);
    for (name, bytes) in names.iter().zip(files) {
        exports.add(name, bytes.to_vec())?;
    }
    Ok(to_js(&exports.finish()?))
}

#[wasm_bindgen(js_name = mayHoldPosts)]
pub fn may_hold_posts(name: &str) -> bool {
    Exports::may_hold_posts(name)
}
