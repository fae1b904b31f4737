//! The packs that are shipped apart from the engine's code. See scripts/packs.js.

use std::sync::atomic::{AtomicBool, Ordering};

use js_sys::{Uint8Array, WebAssembly};
use wasm_bindgen::prelude::*;

use super::Failure;
use crate::model::embedded;
use crate::{Error, Method};

#[wasm_bindgen(js_name = addPack)]
pub fn add_pack(bytes: Vec<u8>) -> Result<(), Failure> {
    Ok(embedded(Method::Style).add_pack(bytes).map_err(Error::from)?)
}

/// Takes the packs that the module carries in its custom sections, once.
pub fn add_own() -> Result<(), Failure> {
    static ARE_ADDED: AtomicBool = AtomicBool::new(false);
    if ARE_ADDED.swap(true, Ordering::Relaxed) {
        return Ok(());
    }
    let sections = WebAssembly::Module::custom_sections(wasm_bindgen::module().unchecked_ref(), "pack");
    sections.iter().try_for_each(|section| add_pack(Uint8Array::new(&section).to_vec()))
}
