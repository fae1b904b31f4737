//! What the methods with a threshold share in training: scored problems, equal errors and folds.
//!
//! The two kinds of problem weigh alike throughout, so an unbalanced corpus shifts nothing.

use std::borrow::Cow;
use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::corpus::{Content, Corpus, Draw, Problem};
use super::progress;
use crate::Case;
use crate::paper::MINIMUM;
use crate::text::{self, Language, Prepared};

const FOLDS: usize = 5;
/// So few pairs keep one large corpus from deciding a language's thresholds.
pub(super) const DRAW: Draw = Draw { seed: 2016, pairs: 100 };

/// A problem's answer, and its score under every setting that is tried.
pub(super) struct Scored {
    pub same: bool,
    /// Problems with one known author have one number here.
    pub author: usize,
    pub scores: Vec<Option<f64>>,
}

/// A set of problems for each corpus in a language.
pub(super) fn problem_sets(corpora: &[Corpus], language: Language) -> Vec<Cow<'_, [Problem]>> {
    let own = corpora.par_iter().filter(|corpus| corpus.language == language);
    own.map(|corpus| match &corpus.content {
        Content::Documents(documents) => DRAW.problems(documents).into(),
        Content::Problems(problems) => problems.into(),
    })
    .collect()
}

/// One language's problems, merged and scored, and the number that `score` refuses. It is told each one's set.
pub(super) fn score_all(
    language: Language,
    sets: &[Cow<[Problem]>],
    score: impl Fn(usize, &Problem) -> Option<Vec<Option<f64>>> + Sync,
) -> (Vec<Scored>, usize) {
    let mut authors = BTreeMap::new();
    let mut answered = Vec::new();
    for (set, problem) in sets.iter().enumerate().flat_map(|(set, all)| all.iter().map(move |one| (set, one)))
    {
        // Where authors have no labels, the same known text is the only sign of the same author.
        let (label, next) = (problem.known_author.as_ref().or(problem.known.first()), authors.len());
        let author = *authors.entry((set, label)).or_insert(next);
        answered.extend(problem.same.map(|same| (set, problem, same, author)));
    }
    let bar = progress(language.name(), answered.len());
    let scored: Vec<Scored> = (answered.par_iter().inspect(|_| bar.inc(1)))
        .filter_map(|&(set, problem, same, author)| {
            Some(Scored { same, author, scores: score(set, problem)? })
        })
        .collect();
    let refused = answered.len() - scored.len();
    (scored, refused)
}

/// A problem's texts as the engine reads them, unless it refuses them.
pub(super) fn prepared(problem: &Problem, language: Language) -> Option<Prepared> {
    let case = Case {
        known: problem.known.clone(),
        questioned: problem.questioned.clone(),
        language: Some(language.code().to_owned()),
        ..Case::default()
    };
    text::prepare(&case, &[language], MINIMUM).ok()
}

pub(super) fn has_both_kinds(problems: &[&Scored]) -> bool {
    !kind_sizes(problems.iter().map(|problem| problem.same)).contains(&0)
}

/// `advice` says what to add.
pub(super) fn require_both_kinds(problems: &[&Scored], language: Language, advice: &str) -> Result<()> {
    ensure!(
        has_both_kinds(problems),
        "the {} corpora give {} usable problems, and training needs some with each answer. {advice}",
        language.name(),
        problems.len()
    );
    Ok(())
}

/// What to add for a method that needs no reference writers.
pub(super) const ADVICE: &str = "Add problems with their answers, or documents by two or more authors with several works and 600 words each.";

/// The number of different-author and of same-author problems.
pub(super) fn kind_sizes(answers: impl Iterator<Item = bool>) -> [usize; 2] {
    let mut sizes = [0; 2];
    answers.for_each(|same| sizes[usize::from(same)] += 1);
    sizes
}

/// The mean of the two kinds' accuracies. A lead above 0 says "same", and 0 is half right.
pub(super) fn accuracy(problems: &[&Scored], leads: impl Iterator<Item = i32>) -> f64 {
    let mut halves_right = [0; 2];
    for (problem, lead) in problems.iter().zip(leads) {
        halves_right[usize::from(problem.same)] += 1 + lead.signum() * if problem.same { 1 } else { -1 };
    }
    let sizes = kind_sizes(problems.iter().map(|problem| problem.same));
    (0..2).map(|kind| f64::from(halves_right[kind]) / (4 * sizes[kind]) as f64).sum()
}

/// The accuracy when each problem is judged by a fit without its known author's problems.
pub(super) fn cross_validated_accuracy<F>(
    problems: &[&Scored],
    fit: impl Fn(&[&Scored]) -> F,
    lead: impl Fn(&F, &Scored) -> i32,
) -> Option<f64> {
    let fit_without = |fold: usize| {
        let rest: Vec<&Scored> =
            problems.iter().copied().filter(|problem| problem.author % FOLDS != fold).collect();
        has_both_kinds(&rest).then(|| fit(&rest))
    };
    let fits: Vec<F> = (0..FOLDS).map(fit_without).collect::<Option<_>>()?;
    Some(accuracy(problems, problems.iter().map(|problem| lead(&fits[problem.author % FOLDS], problem))))
}

/// Where both kinds of error are equally likely: on balanced data, the median.
pub(super) fn equal_error_threshold(problems: &[&Scored], score: impl Fn(&Scored) -> Option<f64>) -> f64 {
    let mut scores: Vec<(f64, bool)> =
        problems.iter().filter_map(|problem| Some((score(problem)?, problem.same))).collect();
    scores.sort_by(|a, b| a.0.total_cmp(&b.0));
    let [different, same] = kind_sizes(scores.iter().map(|score| score.1));
    // Each kind weighs `same * different` in all, which is then half of the whole.
    let mut weight_so_far = 0;
    let median = scores.windows(2).find(|pair| {
        weight_so_far += if pair[0].1 { different } else { same };
        weight_so_far >= same * different
    });
    median.map_or(1.0, |pair| pair[0].0.midpoint(pair[1].0))
}

/// Ties go to the earlier candidate, which is the simpler one.
pub(super) fn first_best<T>(candidates: impl Iterator<Item = (T, f64)>) -> T {
    candidates.reduce(|best, next| if next.1 > best.1 { next } else { best }).expect("there are candidates").0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn threshold(scores: &[(f64, bool)]) -> f64 {
        let scored = |&(score, same)| Scored { same, author: 0, scores: vec![Some(score)] };
        let problems: Vec<Scored> = scores.iter().map(scored).collect();
        equal_error_threshold(&problems.iter().collect::<Vec<_>>(), |problem| problem.scores[0])
    }

    #[test]
    fn the_threshold_is_the_median_with_both_kinds_weighted_alike() {
        assert_eq!(threshold(&[(0.25, false), (0.5, true), (0.75, false), (1.0, true)]), 0.625);
        assert_eq!(threshold(&[(0.25, false), (0.375, false), (0.5, false), (1.0, true)]), 0.75);
    }
}
