//! Documents to text.
#![cfg(not(target_arch = "wasm32"))]

mod archives;
mod formats;
mod html;
mod pdf;
mod support;
mod word;
