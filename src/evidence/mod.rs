//! From a score back to features, spans and passages.
//!
//! `docs/evidence.md` says what each part means and how well it was measured to work.

mod contrast;
mod fits;
mod habits;
mod labels;
mod marks;
mod passages;
mod record;
mod sides;
mod types;

pub(crate) use contrast::distinctions;
pub use types::*;

use sides::Sides;

use crate::Case;
use crate::cohort::{KNOWN, Member};
use crate::style::{Explanation, Judge, View};
use crate::text::Prepared;

/// Traces a case's ratio back to its texts. `others` are the writers that it was measured against.
pub(crate) fn gather(
    judge: &Judge,
    case: &Case,
    prepared: &Prepared,
    explanation: &Explanation,
    others: &[&Member],
    log10_lr: f64,
) -> Evidence {
    let sides = Sides::of(prepared);
    let ordinary = habits::Ordinary::of(explanation, others);
    let habits = habits::heaviest(judge, &sides, explanation, &ordinary);
    Evidence {
        score: explanation.score(),
        parts: parts(explanation),
        marks: marks::heaviest(&sides, explanation),
        other_contribution: explanation.score() - habits.iter().map(|habit| habit.contribution).sum::<f64>(),
        habits,
        rates_note: ordinary.note(),
        passages: passages::plot(judge, &sides.passages(KNOWN), &prepared.questioned),
        fits: fits::of_known(judge, case, prepared),
        propositions: record::propositions(case, prepared.language),
        odds: record::odds(log10_lr),
        limits: record::limits(case),
        inputs: record::inputs(case),
    }
}

fn parts(explanation: &Explanation) -> Vec<Part> {
    let name = |view| match view {
        View::Shape => "Punctuation, spacing and capitals",
        View::Clauses => "Length of sentences and clauses",
        View::Grammar => "Patterns of small words",
        View::Endings => "Word endings",
        View::Characters => "Spelling and letter sequences",
        View::Words => "Choice of words",
    };
    let views = explanation.features.chunk_by(|one, next| one.view == next.view);
    views
        .map(|features| Part {
            name: name(features[0].view),
            contribution: features.iter().map(|feature| feature.contribution).sum(),
        })
        .collect()
}
