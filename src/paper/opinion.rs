//! The paper's method's votes, in words and figures.

use crate::text::Language;
use crate::{Accuracy, Verdict};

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
