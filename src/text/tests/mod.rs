//! Cleaning, screening and preparing texts.

mod cleaning;
mod copies;
mod invariance;
mod properties;
mod refusals;
mod removals;
mod scripts;
pub(crate) mod support;
