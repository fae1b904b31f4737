//! The verbal scale.

use serde::Serialize;

/// The log10 ratio at which weak support begins.
pub(crate) const WEAK: f64 = std::f64::consts::LOG10_2;
/// The log10 ratio at which moderate support begins.
pub(crate) const MODERATE: f64 = 1.0;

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

impl Support {
    /// The step that a log10 ratio reaches, whichever way it points.
    pub fn of(log10_lr: f64) -> Self {
        match log10_lr.abs() {
            strength if strength > 3.0 => Self::Strong,
            strength if strength > 2.0 => Self::ModeratelyStrong,
            strength if strength > MODERATE => Self::Moderate,
            strength if strength > WEAK => Self::Weak,
            _ => Self::None,
        }
    }

    /// The scale's own word for the step.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "no",
            Self::Weak => "weak",
            Self::Moderate => "moderate",
            Self::ModeratelyStrong => "moderately strong",
            Self::Strong => "strong",
        }
    }
}
