//! The cross-validated figures that training prints.

use std::collections::BTreeMap;

use super::calibration::{Calibrated, CrossValidated};
use super::example::Example;
use super::genre::CleanCorpus;
use super::trial::Twist;
use crate::style::calibration::Calibration;
use crate::style::validation::{BAND_EDGES, band, band_lengths};
use crate::train::{metrics, table};

type Measure = fn(&[f64], &[f64]) -> f64;

const MEASURES: [(&str, Measure); 8] = [
    ("accuracy", balanced_accuracy),
    ("AUC", metrics::auc),
    ("Cllr", metrics::cllr),
    ("false same", metrics::false_same),
    ("false different", metrics::false_different),
    ("misled same", metrics::misled_same),
    ("misled different", metrics::misled_different),
    ("decisive", metrics::decisive),
];
/// A genre with fewer cases of either answer would only add noise to a mean.
const LEAST_CASES: usize = 20;

/// Means over genres: by how the model is used, by length and by language.
pub fn summarise(calibrated: &[Calibrated; 2], genres: &[CleanCorpus]) -> String {
    let header = ["Cross-validation", "genres"].into_iter().chain(MEASURES.map(|(name, _)| name));
    let mut rows = vec![header.map(String::from).collect()];
    let mut bounds = String::new();
    let mut add =
        |label: &str, outcomes: &[CrossValidated], twist: Twist, is_chosen: &dyn Fn(&Example) -> bool| {
            for (is_unfamiliar, genre) in [(false, "familiar"), (true, "left out")] {
                let chosen = outcomes.iter().filter(|CrossValidated { example, .. }| {
                    (example.is_unfamiliar, example.twist) == (is_unfamiliar, twist) && is_chosen(example)
                });
                rows.extend(row(format!("{label}, {genre}"), chosen));
            }
        };
    for (calibrated, views) in calibrated.iter().zip(["default", "topic-blind"]) {
        let Calibration { validated, joining, .. } = &calibrated.calibration;
        let validated = std::iter::once(validated).chain(joining.iter().map(|joining| &joining.validated));
        let labels = [views.to_owned(), format!("{views} with a cohort")];
        for ((label, outcomes), validated) in labels.iter().zip(&calibrated.outcomes).zip(validated) {
            add(label, outcomes, Twist::None, &|_| true);
            let [against, support] = validated.bounds;
            bounds += &format!("\nlog10 ratios, {label}: from -{against:.1} to {support:.1}");
        }
    }
    let outcomes = &calibrated[0].outcomes[0];
    add("debris on both sides", outcomes, Twist::DebrisOnBoth, &|_| true);
    add("debris on one side", outcomes, Twist::DebrisOnOne, &|_| true);
    add("blended with another genre", outcomes, Twist::Blended, &|_| true);
    for lengths in 0..=BAND_EDGES.len() {
        add(&band_lengths(lengths), outcomes, Twist::None, &|example| {
            band(example.effective_words) == lengths
        });
    }
    for language in genres.chunk_by(|a, b| a.language == b.language).map(|own| own[0].language) {
        add(language.name(), outcomes, Twist::None, &|example| genres[example.genre].language == language);
    }
    format!("{}\n{bounds}", table(rows))
}

fn row<'a>(label: String, outcomes: impl Iterator<Item = &'a CrossValidated<'a>>) -> Option<Vec<String>> {
    let mut genres: BTreeMap<usize, [Vec<f64>; 2]> = BTreeMap::new();
    for outcome in outcomes {
        genres.entry(outcome.example.genre).or_default()[usize::from(outcome.example.same)]
            .push(outcome.log10_lr);
    }
    genres.retain(|_, ratios| ratios.iter().all(|ratios| ratios.len() >= LEAST_CASES));
    let mean = |measure: Measure| {
        genres.values().map(|[different, same]| measure(same, different)).sum::<f64>() / genres.len() as f64
    };
    let figures = MEASURES.map(|(_, measure)| format!("{:.3}", mean(measure)));
    (!genres.is_empty()).then(|| [label, genres.len().to_string()].into_iter().chain(figures).collect())
}

/// Trials have more different-author cases than same-author ones.
fn balanced_accuracy(same: &[f64], different: &[f64]) -> f64 {
    (metrics::accuracy(same, &[]) + metrics::accuracy(&[], different)) / 2.0
}
