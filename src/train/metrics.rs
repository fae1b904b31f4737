//! Measures of a verifier's answers against the truth.
//!
//! Each takes the scores of the same-author and of the different-author problems. A score above 0 says
//! "same", one below says "different", and 0 is no answer. Cllr and the rates at a ratio of 10 need log10
//! likelihood ratios. A measure is NaN when a kind of problem that it needs is absent.

/// The share of right answers. No answer is half right.
pub fn accuracy(same: &[f64], different: &[f64]) -> f64 {
    let (right, unanswered, all) = tally(same, different);
    (right + unanswered / 2.0) / all
}

/// PAN's c@1, which credits each unanswered problem with the share of right answers.
pub fn c_at_1(same: &[f64], different: &[f64]) -> f64 {
    let (right, unanswered, all) = tally(same, different);
    (right + unanswered * right / all) / all
}

/// The area under the ROC curve: how often a same-author problem outscores a different-author one.
pub fn auc(same: &[f64], different: &[f64]) -> f64 {
    let mut sorted = different.to_vec();
    sorted.sort_unstable_by(f64::total_cmp);
    let half_wins =
        |&score: &f64| sorted.partition_point(|&x| x < score) + sorted.partition_point(|&x| x <= score);
    same.iter().map(half_wins).sum::<usize>() as f64 / (2.0 * same.len() as f64 * different.len() as f64)
}

/// F1 of the answer "same", over the answered problems.
pub fn f1(same: &[f64], different: &[f64]) -> f64 {
    let found = 2.0 * count(same, |x| x > 0.0);
    let errors = count(same, |x| x < 0.0) + count(different, |x| x > 0.0);
    if found == 0.0 { 0.0 } else { found / (found + errors) }
}

/// PAN's F0.5u, which weighs a false "same" four times a missed one, and counts no answer as missed.
pub fn f05u(same: &[f64], different: &[f64]) -> f64 {
    let found = 1.25 * count(same, |x| x > 0.0);
    let missed = count(same, |x| x <= 0.0) + count(different, |x| x == 0.0);
    if found == 0.0 { 0.0 } else { found / (found + 0.25 * missed + count(different, |x| x > 0.0)) }
}

/// One less the Brier score, as PAN gives it. It needs scores from -1/2 to 1/2: PAN's answers less a half.
pub fn brier(same: &[f64], different: &[f64]) -> f64 {
    let errors = same.iter().map(|x| 0.5 - x).chain(different.iter().map(|x| 0.5 + x));
    1.0 - errors.map(|error| error * error).sum::<f64>() / (same.len() + different.len()) as f64
}

/// The cost of the log-likelihood ratios: 0 is perfect, and 1 is no better than never answering.
pub fn cllr(same: &[f64], different: &[f64]) -> f64 {
    let cost = |scores: &[f64], sign: f64| {
        let costs = scores.iter().map(|x| libm::log2(1.0 + libm::exp10((sign * x).min(300.0))));
        costs.sum::<f64>() / scores.len() as f64
    };
    (cost(same, -1.0) + cost(different, 1.0)) / 2.0
}

/// The share of different-author problems that lean to "same".
pub fn false_same(_same: &[f64], different: &[f64]) -> f64 {
    share(different, |x| x > 0.0)
}

/// The share of same-author problems that lean to "different".
pub fn false_different(same: &[f64], _different: &[f64]) -> f64 {
    share(same, |x| x < 0.0)
}

/// The share of different-author problems with a ratio of 10 or more.
pub fn misled_same(_same: &[f64], different: &[f64]) -> f64 {
    share(different, |x| x >= 1.0)
}

/// The share of same-author problems with a ratio of 1/10 or less.
pub fn misled_different(same: &[f64], _different: &[f64]) -> f64 {
    share(same, |x| x <= -1.0)
}

/// The share of problems with a ratio of 10 or more in the right direction.
pub fn decisive(same: &[f64], different: &[f64]) -> f64 {
    (count(same, |x| x >= 1.0) + count(different, |x| x <= -1.0)) / (same.len() + different.len()) as f64
}

fn tally(same: &[f64], different: &[f64]) -> (f64, f64, f64) {
    let right = count(same, |x| x > 0.0) + count(different, |x| x < 0.0);
    let unanswered = count(same, |x| x == 0.0) + count(different, |x| x == 0.0);
    (right, unanswered, (same.len() + different.len()) as f64)
}

fn count(scores: &[f64], test: fn(f64) -> bool) -> f64 {
    scores.iter().filter(|&&x| test(x)).count() as f64
}

fn share(scores: &[f64], test: fn(f64) -> bool) -> f64 {
    count(scores, test) / scores.len() as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAME: [f64; 4] = [2.0, 0.5, 0.0, -1.0];
    const DIFFERENT: [f64; 4] = [-2.0, -1.0, -0.5, 0.5];

    #[test]
    fn measures_match_a_worked_example() {
        let measures =
            [accuracy, c_at_1, auc, f1, false_same, false_different, misled_same, misled_different, decisive];
        let expected = [5.5 / 8.0, 5.625 / 8.0, 12.0 / 16.0, 4.0 / 6.0, 0.25, 0.25, 0.0, 0.25, 3.0 / 8.0];
        assert_eq!(measures.map(|measure| measure(&SAME, &DIFFERENT)), expected);
    }

    #[test]
    fn cllr_is_one_without_answers_and_punishes_confident_errors() {
        assert_eq!(cllr(&[0.0], &[0.0, 0.0]), 1.0);
        assert!((cllr(&[-1.0], &[1.0]) - 11f64.log2()).abs() < 1e-12);
        assert!(cllr(&[9.0], &[-9.0]) < 1e-8);
    }
}
