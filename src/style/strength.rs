//! A likelihood ratio in words.

use serde::Serialize;

/// The strength of the evidence, whichever way it points.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Strength {
    /// The step on the verbal scale.
    pub support: Support,
    /// The name of the verbal scale.
    pub scale: &'static str,
    /// How many times likelier the texts are under the favoured proposition, to two figures.
    pub ratio: f64,
    /// What the ratio says, and what it does not.
    pub statement: String,
}

/// A step on the ENFSI verbal scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Support {
    /// Up to 2: inconclusive.
    None,
    /// From 2 to 10.
    Weak,
    /// From 10 to 100.
    Moderate,
    /// From 100 to 1,000.
    ModeratelyStrong,
    /// Above 1,000.
    Strong,
}
