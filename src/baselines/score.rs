//! What a baseline makes of a case.

use serde::Serialize;

use super::Baseline;
use crate::Verdict;
use crate::paper::Accuracy;
use crate::text::Language;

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

impl BaselineScore {
    pub(crate) fn new(baseline: &Baseline, score: f64, language: Language) -> Self {
        let Baseline { formula, threshold, held_out } = *baseline;
        let room = if score > threshold { 1.0 - threshold } else { threshold - formula.lowest() };
        Self {
            description: formula.description(),
            score,
            threshold,
            margin: if room > 0.0 { (score - threshold) / room } else { 0.0 },
            accuracy: held_out.map(|(share, cases)| Accuracy::held_out(share, cases, language)),
        }
    }

    /// The decision, and a sentence that gives it.
    pub(crate) fn decision(&self) -> (Verdict, String) {
        let (verdict, place, meaning) = match self.margin {
            0.0 => (Verdict::Inconclusive, "at", "is undecided"),
            0.0.. => (Verdict::Same, "above", "answers \"same author\""),
            _ => (Verdict::Different, "below", "answers \"different authors\""),
        };
        let Self { score, threshold, .. } = self;
        let headline = format!(
            "This baseline {meaning}: its score, {score:.4}, is {place} its threshold, {threshold:.4}. It does not \
             say how strong the evidence is."
        );
        (verdict, headline)
    }
}
