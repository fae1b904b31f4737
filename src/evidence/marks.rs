//! Spreads the score over the words of each side, and marks those that move it most.

use super::sides::Sides;
use super::{Direction, Mark};
use crate::style::Explanation;
use crate::text::{Gap, Prose, Source};

/// The share of a side's tokens that reach each level, from 1 to 3.
const LEVEL_SHARES: [f64; 3] = [0.15, 0.06, 0.02];

/// The most tokens that are marked on one side, however long it is.
const MOST_MARKED: f64 = 2_000.0;

pub(super) fn heaviest(sides: &Sides, explanation: &Explanation) -> Vec<Mark> {
    let mut marks = Vec::new();
    for (side, texts) in sides.0.iter().enumerate() {
        let pulls: Vec<_> = texts.iter().map(|(_, prose)| token_pulls(prose, explanation, side)).collect();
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

/// What each token adds to the score. Each use of a feature is shared among the tokens that it covers.
fn token_pulls(prose: &Prose, explanation: &Explanation, side: usize) -> Vec<f32> {
    // A space belongs to the token after it.
    let mut token_at = Vec::with_capacity(prose.text().len());
    for (index, token) in (0_u32..).zip(prose.tokens()) {
        token_at.resize(token.end as usize, index);
    }
    let mut pulls = vec![0.0; prose.tokens().len()];
    explanation.visit_uses(&prose.into(), |feature, bytes| {
        let covered = &mut pulls[token_at[bytes.start] as usize..=token_at[bytes.end - 1] as usize];
        let feature = &explanation.features[feature];
        let share = feature.pulls[side] / feature.counts[side] as f32 / covered.len() as f32;
        covered.iter_mut().for_each(|pull| *pull += share);
    });
    pulls
}

/// The weight that a token must exceed for each level. Both directions share them, so that the marks
/// lean the way that the evidence does.
fn level_floors(mut weights: Vec<f32>) -> [f32; 3] {
    let tokens = (weights.len() as f64).min(MOST_MARKED / LEVEL_SHARES[0]);
    LEVEL_SHARES.map(|share| match (tokens * share) as usize {
        0 => f32::INFINITY,
        rank => *weights.select_nth_unstable_by(rank, |one, other| other.total_cmp(one)).1,
    })
}

/// Joins neighbouring tokens that point the same way into one mark.
fn marks_in(source: Source, prose: &Prose, pulls: &[f32], floors: [f32; 3]) -> Vec<Mark> {
    let level = |pull: f32| floors.iter().filter(|&&floor| pull.abs() > floor).count() as u8;
    let marked = prose.tokens().iter().zip(pulls).enumerate().filter(|&(_, (_, &pull))| level(pull) > 0);
    let marked: Vec<_> = marked.map(|(index, (token, &pull))| (index, token, pull)).collect();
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
    use crate::cohort::{Cohort, Kind, Member};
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
        let cohort = Cohort::new(judge, Kind::References([300; 2]), &others.each_ref().map(Member::of));
        let sides = texts.each_ref().map(|text| [text.into()]);
        let [known, questioned] = [0, 1].map(|side| cohort.place(&sides[side], side, None));
        let explanation = cohort.explain([&sides[0], &sides[1]], &cohort.scorer(&known), &questioned);
        for (side, prose) in texts.iter().enumerate() {
            let total: f64 = token_pulls(prose, &explanation, side).into_iter().map(f64::from).sum();
            // A profile cuts its text in halves, and the clause that is cut gives features with no use to mark.
            let unused = explanation.features.iter().filter(|feature| feature.counts[side] == 0);
            let unplaced: f64 = unused.map(|feature| f64::from(feature.pulls[side])).sum();
            assert!(
                ((total + unplaced) / explanation.score() - 1.0).abs() < 1e-4,
                "{total} and {}",
                explanation.score()
            );
            assert!((unplaced / explanation.score()).abs() < 0.01);
        }
    }
}
