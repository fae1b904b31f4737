//! The engine's answer. It is the same JSON in Rust, in JavaScript and on the command line.

pub(crate) mod evidence;
mod opinion;
mod strength;

use serde::{Deserialize, Serialize};

pub use opinion::{Accuracy, BaselineScore, CategoryVote, Opinion};
pub(crate) use strength::{MODERATE, WEAK};
pub use strength::{Strength, Support};

use crate::case::{Exclusion, Method};
use evidence::Evidence;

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
    /// The ratio and its scale, as a page shows them.
    pub reading: Option<Reading>,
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
    /// How cases with a known answer came out.
    pub validation: Option<Validation>,
    /// The paper's method's similarities and votes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paper: Option<Opinion>,
    /// A baseline's score and threshold.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub baseline: Option<BaselineScore>,
    /// Where the result comes from, when asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Evidence>,
    /// How far the ratio depends on the particular texts and settings, when asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stability: Option<Stability>,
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

/// Why a case was refused, what was removed from it, or what limits its result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Notice {
    /// A stable name in kebab case, for programs.
    pub code: &'static str,
    /// The cause and what would help, for people.
    pub message: String,
}

impl Notice {
    pub(crate) fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }
}

/// Where the cases with a known answer come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ValidationSource {
    /// The model's training.
    Model,
    /// The user's own writers.
    Cohort,
}

/// How cases with a known answer came out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Performance {
    /// Where they come from.
    pub source: ValidationSource,
    /// Which cases these are, in words.
    pub description: String,
    /// Their error rates and strongest ratios, in words.
    pub summary: String,
    /// The number of same-author cases.
    pub same_cases: u32,
    /// The number of different-author cases.
    pub different_cases: u32,
    /// The cost of their ratios: 0 is perfect, and 1 is no better than never answering.
    pub cllr: f64,
    /// The share of different-author cases with a ratio above 1.
    pub false_same: f64,
    /// The share of same-author cases with a ratio below 1.
    pub false_different: f64,
    /// The strongest ratio for one author that they justify. No result passes it.
    pub strongest_same: f64,
    /// The same for different authors.
    pub strongest_different: f64,
    /// The curves of a Tippett plot.
    pub tippett: Vec<TippettPoint>,
}

/// How many cases with a known answer reach one ratio.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TippettPoint {
    /// The log10 ratio.
    pub log10_lr: f64,
    /// The share of same-author cases at or above it.
    pub same: f64,
    /// The share of different-author cases at or above it.
    pub different: f64,
}

/// Where one result falls among cases with a known answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Validation {
    /// How those cases came out.
    #[serde(flatten)]
    pub performance: Performance,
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

/// A ratio and its scale, as a page shows them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    /// The ratio as it is written: "30" for one author, "1/30" against.
    pub ratio: String,
    /// Its base-10 logarithm, to three places.
    pub logarithm: String,
    /// The steps that a case like this can reach, from different authors to the same author.
    pub steps: Vec<Step>,
    /// The step reached and the scale's ends, in words.
    pub caption: String,
    /// The names of the scale's two ends.
    pub ends: Ways,
    /// What evidence that points each way is called.
    pub meanings: Ways,
    /// How many cases with a known answer came out as strongly, in words.
    pub as_strong: String,
}

/// A few words for each way that evidence can point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Ways {
    /// Toward one author.
    pub same: &'static str,
    /// Toward different authors.
    pub different: &'static str,
}

/// One step of the verbal scale.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Step {
    /// Its name.
    pub name: &'static str,
    /// Whether the result is on it.
    pub reached: bool,
}

/// How far a ratio depends on the particular texts and settings.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Stability {
    /// Where the ratio would lie with other stretches of the same writing.
    pub interval: Interval,
    /// The case as reported, then with one thing changed at a time.
    pub variations: Vec<Variation>,
}

/// A 90% interval for a ratio.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Interval {
    /// Its lower end, as a log10 ratio.
    pub lowest: f64,
    /// Its upper end.
    pub highest: f64,
    /// Its ends and what it covers, in words.
    pub statement: String,
}

/// A case's result with one thing changed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Variation {
    /// What was changed.
    pub change: String,
    /// Which way the evidence then points.
    pub verdict: Verdict,
    /// The log10 ratio; none if the changed case is refused.
    pub log10_lr: Option<f64>,
    /// The ratio as it is written.
    pub ratio: Option<String>,
    /// The result in a few words.
    pub label: String,
}

/// Words compared, after exclusions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WordCounts {
    /// In all the known texts.
    pub known: usize,
    /// In the questioned text.
    pub questioned: usize,
    /// In the texts by other writers that the case was measured against.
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
