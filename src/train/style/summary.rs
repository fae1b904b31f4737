//! The cross-validated figures that training prints.

use std::collections::BTreeMap;

use super::calibration::{Calibrated, Outcome};
use crate::train::{metrics, table};

type Measure = fn(&[f64], &[f64]) -> f64;

const MEASURES: [(&str, Measure); 7] = [
    ("accuracy", balanced_accuracy),
    ("AUC", metrics::auc),
    ("Cllr", metrics::cllr),
    ("false same", metrics::false_same),
    ("misled same", metrics::misled_same),
    ("misled different", metrics::misled_different),
    ("decisive", metrics::decisive),
];
/// A genre with fewer cases of either answer would only add noise to a mean.
const LEAST_CASES: usize = 20;

/// Means over genres, for each condition under which the model can be used.
pub fn conditions(calibrated: &[Calibrated]) -> String {
    let header = ["Cross-validation", "genres"]
        .into_iter()
        .chain(MEASURES.map(|(name, _)| name))
        .map(String::from)
        .collect();
    let mut rows = vec![header];
    for (calibrated, views) in calibrated.iter().zip(["", ", topic-blind"]) {
        for (outcomes, references) in calibrated.outcomes.iter().zip(["", ", reference texts"]) {
            for (is_strange, genre) in [(false, "familiar genre"), (true, "left-out genre")] {
                let chosen = outcomes.iter().filter(|outcome| {
                    outcome.example.is_strange == is_strange
                        && (references.is_empty() || outcome.example.has_fitting_cohort)
                });
                rows.push(row(format!("{genre}{views}{references}"), chosen));
            }
        }
    }
    table(rows)
}

pub fn row<'a>(label: String, outcomes: impl Iterator<Item = &'a Outcome<'a>>) -> Vec<String> {
    let mut genres: BTreeMap<usize, [Vec<f64>; 2]> = BTreeMap::new();
    for outcome in outcomes {
        genres.entry(outcome.example.genre).or_default()[usize::from(outcome.example.same)]
            .push(outcome.log10_lr);
    }
    genres.retain(|_, ratios| ratios.iter().all(|ratios| ratios.len() >= LEAST_CASES));
    let mean = |measure: Measure| {
        genres.values().map(|[different, same]| measure(same, different)).sum::<f64>() / genres.len() as f64
    };
    let figures = MEASURES
        .map(|(_, measure)| if genres.is_empty() { "-".into() } else { format!("{:.4}", mean(measure)) });
    [label, genres.len().to_string()].into_iter().chain(figures).collect()
}

/// Trials have more different-author cases than same-author ones.
fn balanced_accuracy(same: &[f64], different: &[f64]) -> f64 {
    (metrics::accuracy(same, &[]) + metrics::accuracy(&[], different)) / 2.0
}
