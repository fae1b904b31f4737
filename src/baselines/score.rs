//! What a baseline makes of a case.

use super::Baseline;
use crate::text::Language;
use crate::{Accuracy, BaselineScore, Verdict};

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
