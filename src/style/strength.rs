//! A likelihood ratio in words.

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

impl Strength {
    /// Puts a log10 ratio into words.
    pub fn of(log10_lr: f64) -> Self {
        let support = Support::of(log10_lr);
        let ratio = shown_ratio(log10_lr);
        let (same, different) = ("one person wrote them all", "someone else wrote the questioned text");
        let (favoured, other) = if log10_lr > 0.0 { (same, different) } else { (different, same) };
        let statement = match support {
            Support::None => format!("These texts are about as likely if {same} as if {different}."),
            _ => format!(
                "These texts are about {ratio} times as likely if {favoured} as if {other}. That is the weight of \
                 this evidence alone, not the probability of who wrote the text."
            ),
        };
        Self { support, scale: "ENFSI", ratio, statement }
    }
}

/// A log10 ratio in one plain sentence.
pub(crate) fn headline(log10_lr: f64) -> String {
    let proposition = if log10_lr > 0.0 { "the same author" } else { "a different author" };
    match Support::of(log10_lr) {
        Support::None => "Inconclusive: the writing style points neither way.".to_owned(),
        Support::Weak => format!("The writing style gives only weak support for {proposition}."),
        support => format!("The writing style gives {} support for {proposition}.", support.name()),
    }
}

/// A ratio as it is written: "30" for one author, "1/30" against.
pub(crate) fn ratio_in_figures(log10_lr: f64) -> String {
    let ratio = shown_ratio(log10_lr);
    if log10_lr < 0.0 && ratio > 1.0 { format!("1/{ratio}") } else { ratio.to_string() }
}

/// The ratio to two figures, whichever way it points. It is rounded toward 1, so that it never claims a higher
/// step than it has reached.
pub(crate) fn shown_ratio(log10_lr: f64) -> f64 {
    let ratio = libm::exp10(log10_lr.abs());
    let unit = libm::exp10(libm::log10(ratio).floor());
    (ratio / unit * 10.0).floor() * unit / 10.0
}
