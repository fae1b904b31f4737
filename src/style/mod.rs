//! The default verifier: views of a text, style vectors, and their calibration to a likelihood ratio.
//!
//! `docs/method.md` explains the algorithm.

pub(crate) mod basis;
pub(crate) mod calibration;
mod explain;
mod format_1;
pub(crate) mod genres;
mod judge;
mod lookup;
pub(crate) mod machine;
pub(crate) mod measures;
pub(crate) mod model;
pub(crate) mod network;
pub(crate) mod numbering;
pub(crate) mod point;
pub(crate) mod profile;
mod rarities;
pub(crate) mod space;
mod strength;
pub(crate) mod tally;
#[cfg(test)]
mod tests;
pub(crate) mod validation;
pub(crate) mod vector;
pub(crate) mod view;
pub(crate) mod vocabulary;
pub(crate) mod wording;

pub(crate) use explain::{Explanation, Feature};
pub(crate) use judge::{Judge, Lens};
pub(crate) use model::LanguageModel;
pub(crate) use strength::{headline, ratio_in_figures, shown_ratio};
pub(crate) use view::{Passage, View};

pub(crate) use crate::report::{MODERATE, Strength, Support, WEAK};

/// The least text that calibration has met.
pub(crate) const MINIMUM: crate::text::Minimum = crate::text::Minimum { known: 50, questioned: 50 };
