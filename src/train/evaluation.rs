//! A set of answers, measured, with intervals.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;

use super::metrics;
use crate::{Report, Verdict};

const RESAMPLES: u64 = 1000;

/// One problem's truth and answer.
#[derive(Clone, Debug)]
pub struct Trial {
    same: bool,
    author: Option<String>,
    /// A log10 ratio, or the vote's margin; 0 for a refusal.
    score: f64,
    verdict: Verdict,
}

impl Trial {
    /// `author` wrote the known texts.
    pub fn new(report: &Report, same: bool, author: Option<String>) -> Self {
        let score = report
            .log10_lr
            .or(report.paper.as_ref().map(|opinion| opinion.margin()))
            .or(report.baseline.as_ref().map(|b| b.margin))
            .unwrap_or(0.0);
        Self { same, author, score, verdict: report.verdict }
    }
}

/// A report on PAN's scale: above 0.5 is "same", below is "different", and 0.5 is no answer.
pub fn pan_score(report: &Report) -> f64 {
    match (report.verdict, report.log10_lr, &report.paper) {
        (Verdict::Same | Verdict::Different, Some(ratio), _) => 1.0 / (1.0 + libm::exp10(-ratio)),
        (Verdict::Same | Verdict::Different, None, Some(opinion)) => opinion.margin().midpoint(1.0),
        _ => 0.5,
    }
}

/// The measures of one set of problems, or the mean of several sets'.
#[derive(Clone, Debug, Serialize)]
pub struct Evaluation {
    /// The number of problems.
    pub problems: usize,
    /// How many of them were refused.
    pub refused: usize,
    /// The number of known authors, where the problems name them. Intervals then resample authors.
    pub authors: Option<usize>,
    /// Each measure, in a fixed order.
    #[serde(serialize_with = "as_map")]
    pub measures: Vec<(&'static str, Estimate)>,
}

/// A measure with its 95% bootstrap interval. It is NaN where it needs a kind of problem that is absent.
#[derive(Clone, Debug, Serialize)]
pub struct Estimate {
    /// The measure.
    pub value: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
    #[serde(skip)]
    resampled: Vec<f64>,
}

impl Evaluation {
    /// Measures one set. `ratios` says whether the method gives likelihood ratios.
    pub fn new(trials: &[Trial], ratios: bool) -> Self {
        let mut clusters = BTreeMap::<Result<&str, usize>, Vec<&Trial>>::new();
        for (index, trial) in trials.iter().enumerate() {
            clusters.entry(trial.author.as_deref().ok_or(index)).or_default().push(trial);
        }
        let authors = clusters.keys().all(Result::is_ok).then_some(clusters.len());
        let clusters: Vec<Vec<&Trial>> = clusters.into_values().collect();
        // Sets must not share their draws, or the mean's interval would be too wide.
        let seed = trials.iter().fold(0u64, |seed, trial| seed.rotate_left(7) ^ trial.score.to_bits());
        let resample = |round: u64| {
            let mut random = fastrand::Rng::with_seed(seed ^ round);
            measure(clusters.iter().flat_map(|_| &clusters[random.usize(..clusters.len())]).copied(), ratios)
        };
        let resamples: Vec<_> = (0..RESAMPLES).into_par_iter().map(resample).collect();
        let measures =
            measure(trials.iter(), ratios).into_iter().enumerate().map(|(index, (name, value))| {
                (name, Estimate::new(value, resamples.iter().map(|resample| resample[index].1).collect()))
            });
        let refused = trials.iter().filter(|trial| trial.verdict == Verdict::Refused).count();
        Self { problems: trials.len(), refused, authors, measures: measures.collect() }
    }

    /// The mean over sets of one method, each counting alike. The counts are totals.
    pub fn mean(sets: &[&Self]) -> Self {
        let names = sets.first().into_iter().flat_map(|set| set.measures.iter().map(|measure| measure.0));
        let measures = names.enumerate().map(|(index, name)| {
            let mean = |pick: &dyn Fn(&Estimate) -> f64| {
                sets.iter().map(|set| pick(&set.measures[index].1)).sum::<f64>() / sets.len() as f64
            };
            let resampled = (0..RESAMPLES as usize).map(|round| mean(&|estimate| estimate.resampled[round]));
            (name, Estimate::new(mean(&|estimate| estimate.value), resampled.collect()))
        });
        Self {
            problems: sets.iter().map(|set| set.problems).sum(),
            refused: sets.iter().map(|set| set.refused).sum(),
            authors: sets.iter().map(|set| set.authors).sum(),
            measures: measures.collect(),
        }
    }
}

impl Estimate {
    fn new(value: f64, resampled: Vec<f64>) -> Self {
        let mut sorted: Vec<f64> = resampled.iter().copied().filter(|value| !value.is_nan()).collect();
        sorted.sort_by(f64::total_cmp);
        let tail = sorted.len() / 40;
        let [low, high] =
            [sorted.get(tail), sorted.iter().nth_back(tail)].map(|end| *end.unwrap_or(&f64::NAN));
        Self { value, low, high, resampled }
    }
}

fn measure<'a>(trials: impl Iterator<Item = &'a Trial>, ratios: bool) -> Vec<(&'static str, f64)> {
    let (mut scores, mut answers) = ([vec![], vec![]], [vec![], vec![]]);
    for trial in trials {
        scores[usize::from(trial.same)].push(trial.score);
        answers[usize::from(trial.same)].push(if trial.verdict == Verdict::Inconclusive {
            0.0
        } else {
            trial.score
        });
    }
    let ([different, same], [different_answers, same_answers]) = (&scores, &answers);
    let (auc, c_at_1) = (metrics::auc(same, different), metrics::c_at_1(same_answers, different_answers));
    let mut measures = vec![
        ("accuracy", metrics::accuracy(same, different)),
        ("auc", auc),
        ("c@1", c_at_1),
        ("auc*c@1", auc * c_at_1),
        ("f1", metrics::f1(same_answers, different_answers)),
        ("false_same", metrics::false_same(same, different)),
        ("false_different", metrics::false_different(same, different)),
    ];
    if ratios {
        measures.extend([
            ("cllr", metrics::cllr(same, different)),
            ("misled_same", metrics::misled_same(same, different)),
            ("misled_different", metrics::misled_different(same, different)),
            ("decisive", metrics::decisive(same, different)),
        ]);
    }
    measures
}

fn as_map<S: serde::Serializer>(pairs: &[(&str, Estimate)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(name, estimate)| (name, estimate)))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Four authors with 25 problems each; every answer about the first author is wrong.
    fn accuracy(named: bool) -> Estimate {
        let trial = |i: usize| Trial {
            same: i.is_multiple_of(2),
            author: named.then(|| (i / 25).to_string()),
            score: if i.is_multiple_of(2) == (i >= 25) { 1.0 } else { -1.0 },
            verdict: Verdict::Same,
        };
        Evaluation::new(&(0..100).map(trial).collect::<Vec<_>>(), true).measures.remove(0).1
    }

    #[test]
    fn errors_that_cluster_by_author_widen_the_interval() {
        let (by_problem, by_author) = (accuracy(false), accuracy(true));
        assert_eq!((by_problem.value, by_author.value), (0.75, 0.75));
        assert!((0.64..0.69).contains(&by_problem.low) && (0.81..0.86).contains(&by_problem.high));
        assert_eq!((by_author.low, by_author.high), (0.25, 1.0));
    }
}
