//! Authorship verification: did the same person write these texts, and how strong is the evidence?
//!
//! A [`Case`] goes in and a [`Report`] comes out.
#![deny(missing_docs)]

mod case;
pub mod casework;
pub mod evidence;
pub mod model;
pub mod paper;
mod report;
pub mod style;
pub mod text;
#[cfg(feature = "train")]
pub mod train;
mod verifier;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use case::{Case, Method};
pub use report::*;
pub use verifier::*;
