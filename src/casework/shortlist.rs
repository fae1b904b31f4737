//! What the candidates job takes and gives.

use serde::{Deserialize, Serialize};

use super::Finding;
use crate::Performance;
use crate::evidence::Distinction;
use crate::text::Notice;

/// Named writers, and texts that one of them may have written.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Shortlist {
    /// Two or more writers.
    pub candidates: Vec<Author>,
    /// The texts whose author is in question. Each is judged alone.
    pub questioned: Vec<NamedText>,
    /// An ISO 639-1 code that overrides language detection.
    #[serde(default)]
    pub language: Option<String>,
    /// Use only features that carry no content words.
    #[serde(default)]
    pub topic_blind: bool,
}

/// A candidate.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Author {
    /// What they are called in results.
    pub name: String,
    /// Texts that they are known to have written.
    pub texts: Vec<NamedText>,
}

/// A text, and what it is called in results.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct NamedText {
    /// Its name.
    pub name: String,
    /// Its text.
    pub text: String,
}

/// The candidates ranked for each questioned text.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ShortlistReport {
    /// What was compared, in one sentence.
    pub headline: String,
    /// How well the candidates were told apart, and what the ratios do not say.
    pub warning: String,
    /// The ISO 639-1 code of the texts' language.
    pub language: String,
    /// Every candidate, in the order given.
    pub candidates: Vec<CandidateSummary>,
    /// One for each questioned text, in the order given.
    pub results: Vec<ShortlistResult>,
    /// The habits that set each candidate apart.
    pub habits: Vec<Distinction>,
    /// How the candidates' own texts came out.
    pub validation: ShortlistValidation,
    /// What was left out.
    pub notices: Vec<Notice>,
}

/// How much of a candidate's writing was used.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CandidateSummary {
    /// The candidate's name.
    pub name: String,
    /// The texts.
    pub texts: usize,
    /// Their words.
    pub words: usize,
}

/// One questioned text's result.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ShortlistResult {
    /// The text's name.
    pub name: String,
    /// The result in one sentence.
    pub headline: String,
    /// Whether the text is like the best candidate at all; none if it was not compared.
    pub any_fit: Option<AnyFit>,
    /// How many of its words were compared.
    pub words: usize,
    /// The candidates, best first.
    pub ranking: Vec<Ranked>,
    /// Why it was not compared.
    pub notices: Vec<Notice>,
}

/// Whether any candidate fits a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum AnyFit {
    /// It is as like the best candidate as that one's own texts are.
    Yes,
    /// The signs disagree, or are too weak.
    Unclear,
    /// It is unlike even the best candidate.
    No,
}

/// One candidate's result for one text.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Ranked {
    /// The candidate's name.
    pub name: String,
    /// The candidate's index.
    pub candidate: usize,
    /// log10 of the likelihood ratio, this candidate against the others.
    pub log10_lr: f64,
    /// That ratio in words.
    pub finding: Finding,
    /// This candidate against any other writer, as if there were no shortlist.
    pub alone: Finding,
}

/// How the candidates' own texts came out.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ShortlistValidation {
    /// Their ratios.
    #[serde(flatten)]
    pub performance: Performance,
    /// The share that went to the right candidate, each left out in turn; none if no candidate has text enough.
    pub accuracy: Option<f64>,
}
