//! Spreads the score over the words of each side, and marks those that move it most.

use super::sides::Sides;
use super::{Direction, Mark};
use crate::style::Explanation;
use crate::text::{Gap, Prose, Source, picked};

/// The share of a side's tokens that reach each level, from 1 to 3.
const LEVEL_SHARES: [f64; 3] = [0.15, 0.06, 0.02];

/// The most tokens that are marked on one side, however long it is.
const MOST_MARKED: f64 = 2_000.0;

pub(super) fn heaviest(sides: &Sides, explanation: &Explanation) -> Vec<Mark> {
    let mut marks = Vec::new();
    for (side, texts) in sides.0.iter().enumerate() {
        let shares = shares(explanation, side);
        let pulls: Vec<_> = texts
            .iter()
            .enumerate()
            .map(|(text, (_, prose))| token_pulls(prose, explanation, (side, text), &shares))
            .collect();
        let floors = level_floors(pulls.iter().flatten().map(|pull| pull.abs()).collect());
        for (&(source, prose), pulls) in texts.iter().zip(&pulls) {
            marks.extend(marks_in(source, prose, pulls, floors));
        }
    }
    marks.sort_by_key(|mark| mark.span);
    // Two tokens can come from one character, as the dots of an ellipsis do.
    marks.dedup_by(|next, kept| next.span.source == kept.span.source && next.span.start < kept.span.end);
    marks
}

/// What one use of each feature on this side adds to the score.
fn shares(explanation: &Explanation, side: usize) -> Vec<f32> {
    explanation.features.iter().map(|feature| feature.pulls[side] / feature.counts[side] as f32).collect()
}

/// What each token adds to the score. Each use of a feature is shared among the tokens that it covers.
fn token_pulls(prose: &Prose, explanation: &Explanation, place: (usize, usize), shares: &[f32]) -> Vec<f32> {
    // How each token's pull differs from the last one's, so that a use is two changes however long it is.
    let mut changes = vec![0.0; prose.tokens().len() + 1];
    explanation.visit_own_uses(place, &prose.into(), |feature, tokens| {
        let share = f64::from(shares[feature] / tokens.len() as f32);
        changes[tokens.start] += share;
        changes[tokens.end] -= share;
    });
    let mut pull = 0.0;
    let next = |change: &f64| {
        pull += change;
        pull as f32
    };
    changes[..prose.tokens().len()].iter().map(next).collect()
}

/// The weight that a token must exceed for each level. Both directions share them, so that the marks
/// lean the way that the evidence does.
fn level_floors(mut weights: Vec<f32>) -> [f32; 3] {
    let tokens = (weights.len() as f64).min(MOST_MARKED / LEVEL_SHARES[0]);
    // Each level is looked for among those above the one before.
    LEVEL_SHARES.map(|share| match (tokens * share) as usize {
        0 => f32::INFINITY,
        rank => {
            let floor = *weights.select_nth_unstable_by(rank, |one, other| other.total_cmp(one)).1;
            weights.truncate(rank + 1);
            floor
        }
    })
}

/// Joins neighbouring tokens that point the same way into one mark.
fn marks_in(source: Source, prose: &Prose, pulls: &[f32], floors: [f32; 3]) -> Vec<Mark> {
    let level = |pull: f32| floors.iter().filter(|&&floor| pull.abs() > floor).count() as u8;
    let marked = picked(pulls.iter().enumerate(), |(index, pull)| (index, pull.abs() > floors[0]));
    let marked: Vec<_> =
        marked.into_iter().map(|index| (index, &prose.tokens()[index], pulls[index])).collect();
    let runs = marked.chunk_by(|&(index, _, pull), &(next_index, next, next_pull)| {
        next_index == index + 1 && next.gap != Gap::Break && (pull > 0.0) == (next_pull > 0.0)
    });
    runs.map(|run| {
        let contribution = run.iter().map(|&(_, _, pull)| f64::from(pull)).sum();
        Mark {
            span: prose.span(source, run[0].1.start as usize..run[run.len() - 1].1.end as usize),
            direction: Direction::of(contribution),
            level: run.iter().map(|&(_, _, pull)| level(pull)).max().unwrap_or(1),
            contribution,
        }
    })
    .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Verifier;
    use crate::cohort::{Cohort, Company, Member};
    use crate::text::Language;

    #[test]
    fn each_sides_tokens_add_up_to_the_score() {
        let verifier = Verifier::embedded();
        let judge = verifier.judge(Language::from_code("en").unwrap(), false).unwrap();
        let texts = [
            include_str!("../../tests/fixtures/text/forum.txt"),
            include_str!("../../tests/fixtures/text/forum-later.txt"),
        ];
        let texts = texts.map(Prose::new);
        let others = [
            include_str!("../../tests/fixtures/text/letter.txt"),
            include_str!("../../tests/fixtures/documents/essay.txt"),
            include_str!("../../tests/fixtures/documents/earlier.txt"),
        ];
        let others = others.map(Prose::new);
        let cohort = Cohort::new(judge, Company::References, &others.each_ref().map(Member::of));
        let sides = texts.each_ref().map(|text| [text.into()]);
        let [known, questioned] = [0, 1].map(|side| cohort.place(&sides[side], side, None));
        let explanation = cohort.explain([&sides[0], &sides[1]], &cohort.scorer(&known), &questioned);
        for (side, prose) in texts.iter().enumerate() {
            let pulls = token_pulls(prose, &explanation, (side, 0), &shares(&explanation, side));
            let total: f64 = pulls.into_iter().map(f64::from).sum();
            assert!((total / explanation.score() - 1.0).abs() < 1e-4, "{total} and {}", explanation.score());
        }
    }
}
