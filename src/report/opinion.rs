//! What the methods that give no ratio make of a case.

use serde::{Deserialize, Serialize};

use super::Verdict;

/// The nine feature categories' similarities and their vote.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Opinion {
    /// The ensemble's majority: inconclusive on a tie, which abstentions can cause.
    pub verdict: Verdict,
    /// The vote in one plain sentence.
    pub headline: String,
    /// The similarities for F1 to F9; none where a category abstains.
    pub similarities: Vec<Option<f64>>,
    /// F1 to F9, each with its vote.
    pub categories: Vec<CategoryVote>,
    /// How often the method is right in this language, where that was measured.
    pub accuracy: Option<Accuracy>,
}

/// One feature category's part in an [`Opinion`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct CategoryVote {
    /// The paper's name for it, `F1` to `F9`.
    pub id: &'static str,
    /// A name for lay readers.
    pub name: &'static str,
    /// What is counted, with the parameters in words.
    pub description: String,
    /// The first parameter.
    pub n: usize,
    /// The second parameter, where there is one.
    pub k: Option<usize>,
    /// From 1/3, for nothing shared, to 1; none where a text has no such feature.
    pub similarity: Option<f64>,
    /// A similarity above this votes "same".
    pub threshold: f64,
    /// Inconclusive where the category abstains.
    pub vote: Verdict,
    /// Whether its vote counts.
    pub in_ensemble: bool,
    /// The vote in a word or few.
    pub label: String,
    /// The similarity against the threshold, as they are written.
    pub figures: String,
    /// Where the similarity lies on a gauge from 0 to 1 that has the threshold in its middle.
    pub gauge: Option<f64>,
}

/// The method's measured accuracy in one language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Accuracy {
    /// The share of right answers, with same-author and different-author cases weighted alike.
    pub share: f64,
    /// The number of cases.
    pub cases: u32,
    /// The figure and how it was measured, in a sentence.
    pub statement: String,
}

/// A baseline's score against its threshold. It is no measure of the strength of evidence.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct BaselineScore {
    /// What the score measures, with the fitted settings.
    pub description: String,
    /// Higher for one author, and at most 1.
    pub score: f64,
    /// A score above this says "same".
    pub threshold: f64,
    /// How far the score is from the threshold toward either end of its range, from -1 to 1.
    pub margin: f64,
    /// How often the method is right in this language, where that was measured.
    pub accuracy: Option<Accuracy>,
}
