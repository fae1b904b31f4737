//! A set of answers, measured, with intervals.

use std::collections::BTreeMap;
use std::time::Duration;

use rayon::prelude::*;
use serde::Serialize;

use super::metrics;
use crate::{Report, TippettPoint, Verdict, plots};

const RESAMPLES: u64 = 1000;
/// An answer on PAN's scale is a whole number of these parts, as its files have six decimals.
const PARTS: f64 = 1e6;
const TIPPETT_STEPS: i32 = 100;

/// One problem's truth, and what a method made of it.
#[derive(Clone, Debug)]
pub struct Response {
    same: bool,
    author: Option<String>,
    score: f64,
    /// On PAN's scale.
    answer: f64,
    /// None for a refusal.
    time: Option<Duration>,
}

impl Response {
    /// `author` wrote the known texts, and the report took `time`.
    pub fn new(report: &Report, same: bool, author: Option<String>, time: Duration) -> Self {
        let time = (report.verdict != Verdict::Refused).then_some(time);
        Self { same, author, score: score(report), answer: pan_score(report), time }
    }

    /// The mean time of those that are no refusals.
    pub fn milliseconds(responses: &[Self]) -> f64 {
        let times = responses.iter().filter_map(|response| response.time);
        1000.0 * times.clone().sum::<Duration>().as_secs_f64() / times.count() as f64
    }
}

/// A log10 ratio, or the margin of a method that has none; 0 for a refusal.
fn score(report: &Report) -> f64 {
    let margin = report.paper.as_ref().map(|opinion| opinion.margin());
    report.log10_lr.or(margin).or(report.baseline.as_ref().map(|baseline| baseline.margin)).unwrap_or(0.0)
}

/// The probability of one author, from even odds.
fn probability(log10_lr: f64) -> f64 {
    1.0 / (1.0 + libm::exp10(-log10_lr))
}

/// A report on PAN's scale: above 0.5 is "same", below is "different", and 0.5 is no answer.
pub fn pan_score(report: &Report) -> f64 {
    let share = report.log10_lr.map_or_else(|| score(report).midpoint(1.0), probability);
    // Rounding must not turn a narrow decision into none.
    let parts = match report.verdict {
        Verdict::Same => (share * PARTS).round().max(PARTS / 2.0 + 1.0),
        Verdict::Different => (share * PARTS).round().min(PARTS / 2.0 - 1.0),
        Verdict::Inconclusive | Verdict::Refused => PARTS / 2.0,
    };
    parts / PARTS
}

/// Each plot's name and SVG. They need problems of both kinds, and all but the ROC curve need ratios.
pub fn plots(responses: &[Response], has_ratios: bool) -> Vec<(&'static str, String)> {
    let [different, same] = by_kind(responses, |response| response.score);
    if same.is_empty() || different.is_empty() {
        return Vec::new();
    }
    let mut drawn = vec![("roc", plots::roc(&same, &different, metrics::auc(&same, &different)))];
    if has_ratios {
        let reach = responses.iter().fold(1.0, |reach: f64, response| reach.max(response.score.abs() + 0.1));
        let point = |step: i32| {
            let log10_lr = reach * f64::from(step) / f64::from(TIPPETT_STEPS);
            let share = |all: &[f64]| {
                all.iter().filter(|&&score| score >= log10_lr).count() as f64 / all.len() as f64
            };
            TippettPoint { log10_lr, same: share(&same), different: share(&different) }
        };
        drawn.push((
            "tippett",
            plots::tippett(&Vec::from_iter((-TIPPETT_STEPS..=TIPPETT_STEPS).map(point)), None),
        ));
        let [different, same] = by_kind(responses, |response| probability(response.score));
        drawn.push(("calibration", plots::calibration(&same, &different)));
    }
    drawn
}

/// A value of the different-author problems, and of the same-author ones.
fn by_kind<'a>(
    responses: impl IntoIterator<Item = &'a Response>,
    value: fn(&Response) -> f64,
) -> [Vec<f64>; 2] {
    let mut values = [Vec::new(), Vec::new()];
    responses.into_iter().for_each(|response| values[usize::from(response.same)].push(value(response)));
    values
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
    pub fn new(responses: &[Response], ratios: bool) -> Self {
        let mut clusters = BTreeMap::<Result<&str, usize>, Vec<&Response>>::new();
        for (index, response) in responses.iter().enumerate() {
            clusters.entry(response.author.as_deref().ok_or(index)).or_default().push(response);
        }
        let authors = clusters.keys().all(Result::is_ok).then_some(clusters.len());
        let clusters: Vec<Vec<&Response>> = clusters.into_values().collect();
        // Sets must not share their draws, or the mean's interval would be too wide.
        let seed =
            responses.iter().fold(0u64, |seed, response| seed.rotate_left(7) ^ response.score.to_bits());
        let resample = |round: u64| {
            let mut random = fastrand::Rng::with_seed(seed ^ round);
            let drawn = clusters.iter().flat_map(|_| &clusters[random.usize(..clusters.len())]);
            measure(&Vec::from_iter(drawn.copied()), ratios)
        };
        let resamples: Vec<_> = (0..RESAMPLES).into_par_iter().map(resample).collect();
        let measures = measure(&Vec::from_iter(responses), ratios).into_iter().enumerate().map(
            |(index, (name, value))| {
                (name, Estimate::new(value, resamples.iter().map(|resample| resample[index].1).collect()))
            },
        );
        let refused = responses.iter().filter(|response| response.time.is_none()).count();
        Self { problems: responses.len(), refused, authors, measures: measures.collect() }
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

fn measure(responses: &[&Response], ratios: bool) -> Vec<(&'static str, f64)> {
    let [different, same] = &by_kind(responses.iter().copied(), |response| response.score);
    let [different_answers, same_answers] =
        &by_kind(responses.iter().copied(), |response| response.answer - 0.5);
    let pan = [metrics::c_at_1, metrics::f1, metrics::f05u, metrics::brier, metrics::auc];
    let pan = pan.map(|measure| measure(same_answers, different_answers));
    let ([c_at_1, f1, f05u, brier, _], auc) = (pan, metrics::auc(same, different));
    let mut measures = vec![
        ("accuracy", metrics::accuracy(same, different)),
        ("auc", auc),
        ("c@1", c_at_1),
        ("auc*c@1", auc * c_at_1),
        ("f1", f1),
        ("f0.5u", f05u),
        ("brier", brier),
        ("overall", pan.iter().sum::<f64>() / pan.len() as f64),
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
        let response = |i: usize| Response {
            same: i.is_multiple_of(2),
            author: named.then(|| (i / 25).to_string()),
            score: if i.is_multiple_of(2) == (i >= 25) { 1.0 } else { -1.0 },
            answer: 1.0,
            time: None,
        };
        Evaluation::new(&(0..100).map(response).collect::<Vec<_>>(), true).measures.remove(0).1
    }

    /// The figures are scikit-learn's, and for c@1 and F0.5u those of the formulas in PAN's evaluator.
    #[test]
    fn pans_measures_count_an_answer_of_a_half_as_its_evaluator_does() {
        let answers =
            [(true, [0.9, 0.8, 0.6, 0.5, 0.3].as_slice()), (false, &[0.7, 0.5, 0.5, 0.4, 0.2, 0.1])];
        let response =
            |same, answer| Response { same, author: None, score: answer - 0.5, answer, time: None };
        let responses: Vec<Response> = answers
            .iter()
            .flat_map(|&(same, own)| own.iter().map(move |&answer| response(same, answer)))
            .collect();
        let measures = BTreeMap::from_iter(measure(&Vec::from_iter(&responses), false));
        for (name, expected) in [
            ("auc", 0.766_667),
            ("c@1", 0.694_215),
            ("f1", 0.750_000),
            ("f0.5u", 0.652_174),
            ("brier", 0.804_545),
            ("overall", 0.733_520),
        ] {
            assert!((measures[name] - expected).abs() < 1e-6, "{name}: {}", measures[name]);
        }
    }

    #[test]
    fn errors_that_cluster_by_author_widen_the_interval() {
        let (by_problem, by_author) = (accuracy(false), accuracy(true));
        assert_eq!((by_problem.value, by_author.value), (0.75, 0.75));
        assert!((0.64..0.69).contains(&by_problem.low) && (0.81..0.86).contains(&by_problem.high));
        assert_eq!((by_author.low, by_author.high), (0.25, 1.0));
    }
}
