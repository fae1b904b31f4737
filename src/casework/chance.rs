//! What chance alone gives over many comparisons, by the model's validation cases.

use crate::style::{Bin, Judge, MODERATE, Validation, Weighing};

/// A match stands out if comparisons between different writers would give one like it in one job of twenty.
const STANDS_OUT_BELOW: f64 = 0.05;

/// So many comparisons stand for the lengths of all.
const SAMPLED: usize = 32;

/// The ratios that a job's comparisons would get if each were between different writers.
pub(super) struct Chance {
    comparisons: usize,
    validations: Vec<Validation>,
}

impl Chance {
    pub fn of(judge: &Judge, weighings: &[Weighing]) -> Self {
        let sample = weighings.iter().step_by(weighings.len().div_ceil(SAMPLED).max(1));
        let validations = sample.map(|weighing| judge.validation(weighing, weighing.log10_lr)).collect();
        Self { comparisons: weighings.len(), validations }
    }

    /// How many comparisons would reach this log10 ratio.
    pub fn reaching(&self, log10_lr: f64) -> f64 {
        let shares = self.validations.iter().map(|validation| {
            let share = share(&validation.bins, log10_lr, f64::INFINITY, |bin| bin.different);
            // No number of validation cases shows that a thing cannot happen.
            share.max(1.0 / (f64::from(validation.different_cases) + 1.0))
        });
        self.comparisons as f64 * shares.sum::<f64>() / self.validations.len().max(1) as f64
    }

    /// Whether a ratio is at least moderate support, and more than so many comparisons explain.
    pub fn stands_out(&self, log10_lr: f64) -> bool {
        log10_lr > MODERATE && self.reaching(log10_lr) < STANDS_OUT_BELOW
    }
}

/// The chance that an honest writer's case points to someone else with at least this strength.
pub(super) fn false_alarm(validation: &Validation, strength: f64) -> f64 {
    share(&validation.bins, f64::NEG_INFINITY, -strength, |bin| bin.same)
}

fn share(bins: &[Bin], from: f64, to: f64, kind: impl Fn(&Bin) -> f64) -> f64 {
    let covered = |bin: &Bin| (to.min(bin.to) - from.max(bin.from)).max(0.0) / (bin.to - bin.from);
    bins.iter().map(|bin| kind(bin) * covered(bin)).sum()
}
