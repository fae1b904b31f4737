//! Where a case falls among validation cases of like length.

use serde::Serialize;

/// How cases with a known answer, and about as much text, came out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Validation {
    /// Which cases these are, in words.
    pub description: String,
    /// The number of same-author cases.
    pub same_cases: u32,
    /// The number of different-author cases.
    pub different_cases: u32,
    /// The share of same-author cases with a ratio at least this strong, in the same direction.
    pub same_as_strong: f64,
    /// The share of different-author cases with a ratio at least this strong, in the same direction.
    pub different_as_strong: f64,
    /// Both kinds' ratios, as a histogram.
    pub bins: Vec<Bin>,
}

/// One bar of the validation histogram.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Bin {
    /// The lowest log10 ratio.
    pub from: f64,
    /// The highest log10 ratio.
    pub to: f64,
    /// The share of same-author cases in it.
    pub same: f64,
    /// The share of different-author cases in it.
    pub different: f64,
}
