//! Steps 2 to 4 of the paper's training: thresholds, settings and the ensemble.

use std::sync::LazyLock;

use crate::paper::{Category, Ensemble, Setting, TokenSides, Voter, similarity, vote};
use crate::train::scored::{Scored, accuracy, equal_error_threshold, first_best};

static SETTINGS: LazyLock<Vec<Setting>> =
    LazyLock::new(|| Category::ALL.into_iter().flat_map(Category::settings).collect());

/// A problem's similarity under every setting.
pub(super) fn similarities(sides: &TokenSides) -> Vec<Option<f64>> {
    SETTINGS.iter().map(|&setting| similarity(&sides.known, &sides.questioned, setting)).collect()
}

/// The best ensemble for problems of both kinds.
pub(super) fn fit(problems: &[&Scored]) -> Ensemble {
    let voters = Category::ALL.map(|category| {
        let candidates = category.settings().map(|setting| {
            let column = column(setting);
            let threshold = equal_error_threshold(problems, |problem| problem.scores[column]);
            let votes = problems.iter().map(|problem| vote(problem.scores[column], threshold));
            (Voter { n: setting.n, k: setting.k, threshold, in_ensemble: false }, accuracy(problems, votes))
        });
        first_best(candidates)
    });
    let mut ensemble = Ensemble { voters, accuracy: None };

    let votes: Vec<Vec<i32>> = problems.iter().map(|problem| votes(&ensemble, problem).collect()).collect();
    let is_member = |set: u16, category: usize| set >> category & 1 == 1;
    let mut odd_sets: Vec<u16> = (0u16..1 << voters.len()).filter(|set| set.count_ones() % 2 == 1).collect();
    odd_sets.sort_by_key(|set| set.count_ones());
    let best = first_best(odd_sets.into_iter().map(|set| {
        let lead =
            |votes: &Vec<i32>| (0..votes.len()).filter(|&at| is_member(set, at)).map(|at| votes[at]).sum();
        (set, accuracy(problems, votes.iter().map(lead)))
    }));
    for (category, voter) in ensemble.voters.iter_mut().enumerate() {
        voter.in_ensemble = is_member(best, category);
    }
    ensemble
}

/// The accuracy of each category alone.
pub(super) fn category_accuracies(ensemble: &Ensemble, problems: &[&Scored]) -> [f64; 9] {
    let votes: Vec<Vec<i32>> = problems.iter().map(|problem| votes(ensemble, problem).collect()).collect();
    std::array::from_fn(|category| accuracy(problems, votes.iter().map(|votes| votes[category])))
}

pub(super) fn ensemble_accuracy(ensemble: &Ensemble, problems: &[&Scored]) -> f64 {
    accuracy(problems, problems.iter().map(|problem| lead(ensemble, problem)))
}

fn column(setting: Setting) -> usize {
    SETTINGS.iter().position(|&tried| tried == setting).expect("ensembles hold only the paper's settings")
}

fn votes(ensemble: &Ensemble, problem: &Scored) -> impl Iterator<Item = i32> {
    ensemble.settings().map(|(setting, voter)| vote(problem.scores[column(setting)], voter.threshold))
}

pub(super) fn lead(ensemble: &Ensemble, problem: &Scored) -> i32 {
    votes(ensemble, problem)
        .zip(ensemble.voters)
        .filter(|(_, voter)| voter.in_ensemble)
        .map(|(vote, _)| vote)
        .sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn problem(same: bool, similarity: impl Fn(Setting) -> f64) -> Scored {
        Scored {
            same,
            author: 0,
            scores: SETTINGS.iter().map(|&setting| Some(similarity(setting))).collect(),
        }
    }

    #[test]
    fn three_categories_that_err_on_different_problems_form_the_ensemble() {
        let useful = [(Category::Characters, 3, 0), (Category::Suffixes, 2, 0), (Category::SuffixRuns, 3, 2)];
        let problems: Vec<Scored> = (0..6)
            .map(|i| {
                problem(i < 3, |Setting { category, n, k }| {
                    match useful.iter().position(|&u| u == (category, n, k)) {
                        Some(at) if (i < 3) != (i % 3 == at) => 0.6,
                        _ => 0.4,
                    }
                })
            })
            .collect();
        let problems: Vec<&Scored> = problems.iter().collect();
        let ensemble = fit(&problems);
        let members = ensemble.settings().filter(|(_, voter)| voter.in_ensemble);
        assert_eq!(members.map(|(s, _)| (s.category, s.n, s.k)).collect::<Vec<_>>(), useful);
        assert_eq!(ensemble_accuracy(&ensemble, &problems), 1.0);
    }
}
