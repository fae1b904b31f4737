//! How many of a job's comparisons would reach a score if no two texts had one writer.

use std::f64::consts::LN_10;

use super::scale::Scale;
use crate::style::MODERATE;

/// A result stands out when fewer than this many like it are expected by chance in the whole job.
const STANDS_OUT_BELOW: f64 = 0.2;
/// With fewer scores, the error rates of validation say more than the scores themselves.
const FEWEST_SCORES: usize = 45;
/// The tail is fitted between these ranks, counted in writers. Pairs by one person lie above them.
const TAIL_RANKS: [f64; 2] = [0.1, 0.6];
/// The log odds over which strangers' pairs usually grow rarer by a factor of e, and how many ranks that counts for.
const USUAL_DECAY: (f64, f64) = (0.4, 10.0);
/// The joining levels off, so the very top of the tail falls faster than the part that is fitted.
const TOP_DECAY: f64 = 0.8;

pub(crate) struct Chance<'a> {
    scale: &'a Scale,
    comparisons: f64,
    /// Calibrated log odds of pairs that are nearly all strangers, the highest first.
    scores: Vec<f32>,
    /// The rank above which the counts are extrapolated, and the decay with which.
    tail: (usize, f64),
    /// Where only the likeliest pairs have `scores`, the calibrated log odds of a few that stand for all the rest.
    rest: Vec<f32>,
}

impl<'a> Chance<'a> {
    /// `scores` are the joining's log odds for pairs among so many `writers`.
    pub fn new(scale: &'a Scale, mut scores: Vec<f32>, writers: usize, comparisons: usize) -> Self {
        scores.iter_mut().for_each(|score| *score = scale.calibrated(*score));
        scores.sort_unstable_by(|a, b| b.total_cmp(a));
        let tail = if scores.len() < FEWEST_SCORES {
            (0, 0.0)
        } else {
            let [high, low] =
                TAIL_RANKS.map(|rank| ((rank * writers as f64) as usize).clamp(5, scores.len() / 3));
            // Above any rank, an exponential tail's gaps times their ranks have its decay as their mean.
            let gaps = (high..low).map(|rank| rank as f64 * f64::from(scores[rank - 1] - scores[rank]));
            (
                high,
                (gaps.sum::<f64>() + USUAL_DECAY.0 * USUAL_DECAY.1) / ((low - high) as f64 + USUAL_DECAY.1),
            )
        };
        Self { scale, comparisons: comparisons as f64, scores, tail, rest: Vec::new() }
    }

    /// For scores that are only the likeliest of the comparisons. `rest` is a fair sample of the others.
    pub fn with_rest(self, rest: &[f32]) -> Self {
        Self { rest: rest.iter().map(|&score| self.scale.calibrated(score)).collect(), ..self }
    }

    /// How many comparisons would reach the joining's `log_odds`.
    pub fn expected(&self, log_odds: f32) -> f64 {
        self.reaching(self.scale.calibrated(log_odds), self.scale.log10_lr(log_odds))
    }

    /// How many would reach a log10 ratio.
    pub fn expected_ratio(&self, log10_lr: f64) -> f64 {
        self.reaching((log10_lr * LN_10) as f32, log10_lr)
    }

    /// Whether a result is at least moderate support, and more than so many comparisons explain.
    pub fn stands_out(&self, log_odds: f32) -> bool {
        self.scale.log10_lr(log_odds) > MODERATE && self.expected(log_odds) < STANDS_OUT_BELOW
    }

    fn reaching(&self, score: f32, log10_lr: f64) -> f64 {
        if self.scores.len() < FEWEST_SCORES {
            return self.comparisons * self.scale.outcomes.histograms[0].share_above(log10_lr);
        }
        let (rank, decay) = self.tail;
        let excess = f64::from(score - self.scores[rank - 1]);
        let count = match excess > 0.0 {
            true => rank as f64 * libm::exp(-excess / (TOP_DECAY * decay)),
            false => self.scores.partition_point(|&other| other >= score) as f64,
        };
        let scored = self.scores.len() as f64;
        if self.rest.is_empty() {
            return count * self.comparisons / scored;
        }
        // One pair of the sample stands for hundreds, which is too coarse for the tail.
        let reaching = self.rest.iter().filter(|&&other| excess <= 0.0 && other >= score).count();
        count + (self.comparisons - scored) * reaching as f64 / self.rest.len() as f64
    }
}
