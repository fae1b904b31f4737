//! Steps 2 to 4 of the paper's training: thresholds, settings and the ensemble.
//!
//! The paper's corpora are balanced. Others are made so, by weighting the two kinds of problem alike.

use std::sync::LazyLock;

use crate::paper::{Category, Ensemble, Pair, Setting, Voter, similarity, vote};

const FOLDS: usize = 5;

static SETTINGS: LazyLock<Vec<Setting>> =
    LazyLock::new(|| Category::ALL.into_iter().flat_map(Category::settings).collect());

/// A problem's similarity under every setting.
pub(super) struct Sample {
    pub same: bool,
    /// Problems with one known author have one number here.
    pub author: usize,
    similarities: Vec<Option<f64>>,
}

impl Sample {
    pub fn measure(pair: &Pair, same: bool, author: usize) -> Self {
        let similarities =
            SETTINGS.iter().map(|&setting| similarity(&pair.known, &pair.questioned, setting)).collect();
        Self { same, author, similarities }
    }
}

/// The best ensemble for samples of both kinds.
pub(super) fn fit(samples: &[&Sample]) -> Ensemble {
    let voters = Category::ALL.map(|category| {
        let candidates = category.settings().map(|setting| {
            let column = column(setting);
            let threshold = equal_error_threshold(samples, column);
            let votes = samples.iter().map(|sample| vote(sample.similarities[column], threshold));
            (Voter { n: setting.n, k: setting.k, threshold, in_ensemble: false }, accuracy(samples, votes))
        });
        first_best(candidates)
    });
    let mut ensemble = Ensemble { voters, accuracy: None };

    let votes: Vec<Vec<i32>> = samples.iter().map(|sample| votes(&ensemble, sample).collect()).collect();
    let is_member = |set: u16, category: usize| set >> category & 1 == 1;
    let mut odd_sets: Vec<u16> = (0u16..1 << voters.len()).filter(|set| set.count_ones() % 2 == 1).collect();
    odd_sets.sort_by_key(|set| set.count_ones());
    let best = first_best(odd_sets.into_iter().map(|set| {
        let lead =
            |votes: &Vec<i32>| (0..votes.len()).filter(|&at| is_member(set, at)).map(|at| votes[at]).sum();
        (set, accuracy(samples, votes.iter().map(lead)))
    }));
    for (category, voter) in ensemble.voters.iter_mut().enumerate() {
        voter.in_ensemble = is_member(best, category);
    }
    ensemble
}

/// The accuracy of each category alone.
pub(super) fn category_accuracies(ensemble: &Ensemble, samples: &[&Sample]) -> [f64; 9] {
    let votes: Vec<Vec<i32>> = samples.iter().map(|sample| votes(ensemble, sample).collect()).collect();
    std::array::from_fn(|category| accuracy(samples, votes.iter().map(|votes| votes[category])))
}

pub(super) fn ensemble_accuracy(ensemble: &Ensemble, samples: &[&Sample]) -> f64 {
    accuracy(samples, samples.iter().map(|sample| lead(ensemble, sample)))
}

/// The accuracy when each problem is judged by an ensemble fitted without its known author's problems.
pub(super) fn cross_validated_accuracy(samples: &[&Sample]) -> Option<f64> {
    let fit_without = |fold: usize| {
        let rest: Vec<&Sample> =
            samples.iter().copied().filter(|sample| sample.author % FOLDS != fold).collect();
        has_both_kinds(&rest).then(|| fit(&rest))
    };
    let ensembles: Vec<Ensemble> = (0..FOLDS).map(fit_without).collect::<Option<_>>()?;
    Some(accuracy(samples, samples.iter().map(|sample| lead(&ensembles[sample.author % FOLDS], sample))))
}

pub(super) fn has_both_kinds(samples: &[&Sample]) -> bool {
    !kind_sizes(samples.iter().map(|sample| sample.same)).contains(&0)
}

fn column(setting: Setting) -> usize {
    SETTINGS.iter().position(|&tried| tried == setting).expect("ensembles hold only the paper's settings")
}

fn votes(ensemble: &Ensemble, sample: &Sample) -> impl Iterator<Item = i32> {
    ensemble.settings().map(|(setting, voter)| vote(sample.similarities[column(setting)], voter.threshold))
}

fn lead(ensemble: &Ensemble, sample: &Sample) -> i32 {
    votes(ensemble, sample)
        .zip(ensemble.voters)
        .filter(|(_, voter)| voter.in_ensemble)
        .map(|(vote, _)| vote)
        .sum()
}

/// The number of different-author and of same-author problems.
fn kind_sizes(answers: impl Iterator<Item = bool>) -> [usize; 2] {
    let mut sizes = [0; 2];
    answers.for_each(|same| sizes[usize::from(same)] += 1);
    sizes
}

/// The mean of the two kinds' accuracies. A lead of 0 is half right.
fn accuracy(samples: &[&Sample], leads: impl Iterator<Item = i32>) -> f64 {
    let mut halves_right = [0; 2];
    for (sample, lead) in samples.iter().zip(leads) {
        halves_right[usize::from(sample.same)] += 1 + lead.signum() * if sample.same { 1 } else { -1 };
    }
    let sizes = kind_sizes(samples.iter().map(|sample| sample.same));
    (0..2).map(|kind| f64::from(halves_right[kind]) / (4 * sizes[kind]) as f64).sum()
}

/// Where both kinds of error are equally likely: on balanced data, the median.
fn equal_error_threshold(samples: &[&Sample], column: usize) -> f64 {
    let mut scores: Vec<(f64, bool)> =
        samples.iter().filter_map(|sample| Some((sample.similarities[column]?, sample.same))).collect();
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
fn first_best<T>(candidates: impl Iterator<Item = (T, f64)>) -> T {
    candidates.reduce(|best, next| if next.1 > best.1 { next } else { best }).expect("there are candidates").0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(same: bool, similarity: impl Fn(Setting) -> f64) -> Sample {
        Sample {
            same,
            author: 0,
            similarities: SETTINGS.iter().map(|&setting| Some(similarity(setting))).collect(),
        }
    }

    fn threshold(scores: &[(f64, bool)]) -> f64 {
        let samples: Vec<Sample> = scores.iter().map(|&(score, same)| sample(same, |_| score)).collect();
        equal_error_threshold(&samples.iter().collect::<Vec<_>>(), 0)
    }

    #[test]
    fn the_threshold_is_the_median_with_both_kinds_weighted_alike() {
        assert_eq!(threshold(&[(0.25, false), (0.5, true), (0.75, false), (1.0, true)]), 0.625);
        assert_eq!(threshold(&[(0.25, false), (0.375, false), (0.5, false), (1.0, true)]), 0.75);
    }

    #[test]
    fn three_categories_that_err_on_different_problems_form_the_ensemble() {
        let useful = [(Category::Characters, 3, 0), (Category::Suffixes, 2, 0), (Category::SuffixRuns, 3, 2)];
        let samples: Vec<Sample> = (0..6)
            .map(|i| {
                sample(i < 3, |Setting { category, n, k }| {
                    match useful.iter().position(|&u| u == (category, n, k)) {
                        Some(at) if (i < 3) != (i % 3 == at) => 0.6,
                        _ => 0.4,
                    }
                })
            })
            .collect();
        let samples: Vec<&Sample> = samples.iter().collect();
        let ensemble = fit(&samples);
        let members = ensemble.settings().filter(|(_, voter)| voter.in_ensemble);
        assert_eq!(members.map(|(s, _)| (s.category, s.n, s.k)).collect::<Vec<_>>(), useful);
        assert_eq!(ensemble_accuracy(&ensemble, &samples), 1.0);
    }
}
