//! From a score back to features, spans and passages.
//!
//! `docs/evidence.md` says what each part means and how well it was measured to work.

mod contrast;
mod fits;
mod habits;
mod labels;
mod marks;
mod method;
mod ordinary;
mod passages;
mod pieces;
mod record;
pub(crate) mod seams;
mod sides;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod uses;
mod windows;

pub use crate::report::evidence::*;
pub(crate) use contrast::distinctions;
pub(crate) use fits::of_known;
pub(crate) use method::false_alarms;

use sides::Sides;

use crate::Case;
use crate::cohort::{KNOWN, Member, QUESTIONED, Subject};
use crate::style::{Explanation, Judge, View};
use crate::text::Prepared;

/// Traces a case's ratio back to its texts. `others` are the writers that it was measured against.
pub(crate) fn gather(
    judge: &Judge,
    case: &Case,
    prepared: &Prepared,
    known: &Subject,
    explanation: &Explanation,
    others: &[&Member],
    log10_lr: f64,
) -> Evidence {
    let sides = Sides::of(prepared);
    let ordinary = ordinary::Ordinary::of(explanation, others);
    let theirs = others.iter().flat_map(|member| member.known.iter().chain(&member.essay).copied());
    let spellings = labels::Spellings::of(
        [KNOWN, QUESTIONED].map(|side| sides.passages(side)).concat().into_iter().chain(theirs),
    );
    let [habits, topic_words] = habits::heaviest(judge, &spellings, &sides, explanation, &ordinary);
    Evidence {
        score: explanation.score(),
        parts: parts(explanation),
        marks: marks::heaviest(&sides, explanation),
        other_contribution: explanation.score() - habits.iter().map(|habit| habit.contribution).sum::<f64>(),
        habits,
        topic_words,
        rates_note: ordinary.note(),
        passages: passages::plot(judge, &sides.passages(KNOWN), known, &prepared.questioned),
        part_written: Vec::new(),
        fits: of_known(judge, case, prepared),
        propositions: record::propositions(case, prepared.language),
        odds: record::odds(log10_lr),
        false_alarms: None,
        method: method::account(case.topic_blind, others.len()),
        sources: method::SOURCES.map(str::to_owned).into(),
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
    explanation.parts().map(|(view, contribution)| Part { name: name(view), contribution }).collect()
}
