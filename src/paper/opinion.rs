//! What the paper's method makes of a case.

use serde::{Deserialize, Serialize};

use crate::Verdict;
use crate::text::Language;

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

/// The similarity of texts that share nothing.
const LEAST: f64 = 1.0 / 3.0;

pub(super) fn label(vote: Verdict, in_ensemble: bool) -> String {
    let word = match vote {
        Verdict::Same => "same",
        Verdict::Different => "different",
        _ => "abstains",
    };
    if in_ensemble { word.to_owned() } else { format!("{word} (not counted)") }
}

pub(super) fn figures(similarity: Option<f64>, threshold: f64) -> String {
    let similarity = similarity.map_or("None".to_owned(), |similarity| format!("{similarity:.4}"));
    format!("{similarity} against {threshold:.4}")
}

/// Many thresholds lie close to the least similarity, where an even scale would show nothing.
pub(super) fn gauge(similarity: f64, threshold: f64) -> f64 {
    let above = (similarity - LEAST).max(0.0) * (1.0 - threshold);
    let below = (threshold - LEAST).max(0.0) * (1.0 - similarity);
    if above > 0.0 { above / (above + below) } else { 0.0 }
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

impl Accuracy {
    pub(crate) fn held_out(share: f64, cases: u32, language: Language) -> Self {
        Self::measured(share, cases, language, "cross-validated by author")
    }

    pub(crate) fn measured(share: f64, cases: u32, language: Language, how: &str) -> Self {
        let statement = format!(
            "This method was right on {:.0}% of {cases} cases in {}, {how}. Guessing is right on 50%.",
            100.0 * share,
            language.name()
        );
        Self { share, cases, statement }
    }
}
