//! The question put to the engine.

use serde::{Deserialize, Serialize};

use crate::text::Span;

/// Texts by a known author, a questioned text, and how to compare them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Case {
    /// Texts that one person is known to have written. Their order does not matter.
    pub known: Vec<String>,
    /// The text whose author is in question.
    pub questioned: String,
    /// Texts of the same kind by other writers, one text a writer.
    #[serde(default)]
    pub reference: Vec<String>,
    /// An ISO 639-1 code that overrides language detection.
    #[serde(default)]
    pub language: Option<String>,
    /// The method that gives the verdict.
    #[serde(default)]
    pub method: Method,
    /// Use only features that carry no content words.
    #[serde(default)]
    pub topic_blind: bool,
    /// Passages to leave out of the comparison.
    #[serde(default)]
    pub exclude: Vec<Span>,
    /// Passages to leave out because other writers of the group have them too, like an essay prompt.
    #[serde(default)]
    pub common: Vec<Span>,
    /// Also trace the result back to the texts, and give what a written report needs.
    #[serde(default)]
    pub evidence: bool,
    /// Under [`Method::Style`], also give the paper's method's opinion.
    #[serde(default)]
    pub second_opinion: bool,
}

/// A way to reach a verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(feature = "train", derive(clap::ValueEnum))]
#[serde(rename_all = "camelCase")]
pub enum Method {
    /// The calibrated verifier, which gives a likelihood ratio.
    #[default]
    Style,
    /// The method of Halvani, Winter and Pflug (2016), as trained here.
    Paper,
    /// That method with the paper's printed tables and text preparation, for replication.
    Published,
}
