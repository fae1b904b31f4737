//! From a score back to features, spans and passages.

use serde::Serialize;

/// Where a result comes from.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Evidence {
    /// The style score that the contributions add up to.
    pub score: f64,
}
