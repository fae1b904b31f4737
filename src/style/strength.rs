//! A likelihood ratio in words.

use crate::{Strength, Support};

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
