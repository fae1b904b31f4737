//! Cleaning, screening and preparing texts, and the evidence traced back to them.
#![cfg(not(target_arch = "wasm32"))]

mod cleaning;
mod copies;
mod evidence;
mod invariance;
mod properties;
mod refusals;
mod removals;
mod scripts;
mod support;
