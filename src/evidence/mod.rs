//! From a score back to features, spans and passages.

mod types;

pub use types::*;
