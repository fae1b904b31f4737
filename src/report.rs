//! The engine's answer. It is the same JSON in Rust, in JavaScript and on the command line.

use serde::Serialize;

use crate::Method;
use crate::evidence::Evidence;
use crate::paper::Opinion;
use crate::style::{Strength, Support, Validation};
use crate::text::{Exclusion, Notice};

/// What the engine found in a [`Case`](crate::Case).
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// Which way the evidence points.
    pub verdict: Verdict,
    /// The verdict in one plain sentence.
    pub headline: String,
    /// log10 of the likelihood ratio, same author against another. Only [`Method::Style`] gives one.
    pub log10_lr: Option<f64>,
    /// The ratio on the ENFSI verbal scale.
    pub strength: Option<Strength>,
    /// The ISO 639-1 code of the texts' language, where one was found.
    pub language: Option<String>,
    /// The method that gave the verdict.
    pub method: Method,
    /// Whether only features without content words were used.
    pub topic_blind: bool,
    /// Why the case was refused, what was removed, and what limits the result.
    pub notices: Vec<Notice>,
    /// How much text was compared.
    pub words: WordCounts,
    /// The passages that were left out.
    pub exclusions: Vec<Exclusion>,
    /// How validation cases of like length came out.
    pub validation: Option<Validation>,
    /// The paper's method's similarities and votes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paper: Option<Opinion>,
    /// Where the result comes from, when asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Evidence>,
    /// What gave this report.
    pub versions: Versions,
}

/// Which way the evidence points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    /// It supports one author.
    Same,
    /// It supports different authors.
    Different,
    /// It supports neither.
    Inconclusive,
    /// The texts were not compared; the notices say why.
    Refused,
}

impl Verdict {
    /// Which way a log10 ratio points. From 1/2 to 2 it is inconclusive.
    pub fn of(log10_lr: f64) -> Self {
        match Support::of(log10_lr) {
            Support::None => Self::Inconclusive,
            _ if log10_lr > 0.0 => Self::Same,
            _ => Self::Different,
        }
    }
}

/// Words compared, after exclusions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WordCounts {
    /// In all the known texts.
    pub known: usize,
    /// In the questioned text.
    pub questioned: usize,
    /// In all the reference texts.
    pub reference: usize,
}

/// The engine and model behind a report.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Versions {
    /// The engine's release.
    pub engine: String,
    /// A fingerprint of the model.
    pub model: String,
}
