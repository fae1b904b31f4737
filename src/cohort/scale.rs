//! What a cohort's own pairs show: how strong a ratio may be, and how often one misleads.

use super::correction::{Correction, KnownPair};
use crate::report::{Performance, Validation, ValidationSource};
use crate::style::calibration::{Validated, bounded, bounds};
use crate::style::validation::{Histogram, Outcomes};
use crate::style::{Support, WEAK};

/// With fewer same-author pairs, a cohort's own error rates would say too little to be stated.
pub(super) const FEWEST_PAIRS: usize = 8;
/// The trained bounds count as much as so many of a cohort's same-author pairs.
const TRAINED_PAIRS: f32 = 10.0;
pub(super) const FOLDS: usize = 4;
/// The most honest students that may be told "another writer".
const MOST_FALSE_ALARMS: f64 = 0.05;
/// A line fitted on one class may be too steep, so false alarms are reckoned with a flatter one.
const FLATTENING: f64 = 0.82;
/// With a Cllr above this, a class can't tell its writers apart.
const USELESS_CLLR: f64 = 0.9;

/// Different-author cases, then same-author ones: each one's log odds, and how far its answer is trusted.
pub(super) type Tried = [Vec<(f32, f32)>; 2];

/// Turns log odds into a ratio, and knows how such ratios come out.
#[derive(Clone, Debug)]
pub(crate) struct Scale {
    correction: Correction,
    pub outcomes: Outcomes,
    /// The cohort's different-author cases' log odds, in ascending order.
    strangers: Vec<f32>,
}

/// When a class's essay is said to point to another writer, and how that goes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Alarm {
    /// The log10 ratio that an essay must fall below. None where the class can't tell its writers apart.
    pub below: Option<f64>,
    /// The share of honest essays that do.
    pub false_alarms: f64,
    /// The share of other writers' essays that don't.
    pub misses: f64,
}

impl Scale {
    /// Training's, for cases of this many [effective words](crate::style::validation::effective_words).
    pub fn trained(validated: &Validated, effective_words: usize) -> Self {
        Self::of(validated.record.at(effective_words, validated.bounds))
    }

    pub fn of(outcomes: Outcomes) -> Self {
        Self { correction: Correction::PRIOR, outcomes, strangers: Vec::new() }
    }

    /// With bounds that justify nothing, so that only a cohort's own pairs can widen them.
    pub(super) fn untrusted(mut self) -> Self {
        self.outcomes.bounds = [WEAK as f32; 2];
        self
    }

    /// From a cohort's pairs, leaning on `self` as far as they are few. `description` says what they are.
    pub(super) fn refitted(self, pairs: &[KnownPair], description: String) -> Self {
        Self { correction: Correction::fit(pairs), ..self.tried_on(&cross_validated(pairs), description) }
    }

    /// With the bounds and error rates of these cases, leaning on `self` as far as they are few.
    pub(super) fn tried_on(self, tried: &Tried, description: String) -> Self {
        let same = tried[1].len();
        let own_share = same as f32 / (same as f32 + TRAINED_PAIRS);
        let trusted = tried.each_ref().map(|kind| {
            kind.iter().filter(|&&(_, trust)| trust > 0.5).map(|&(log_odds, _)| log_odds).collect::<Vec<_>>()
        });
        let own = bounds([&trusted[0], &trusted[1]], 1.0);
        let bounds = [0, 1].map(|way| own_share * own[way] + (1.0 - own_share) * self.outcomes.bounds[way]);
        let outcomes = if same < FEWEST_PAIRS {
            Outcomes { bounds, ..self.outcomes }
        } else {
            Outcomes {
                source: ValidationSource::Cohort,
                description,
                bounds,
                histograms: histograms(tried, bounds),
            }
        };
        let [mut strangers, _] = trusted;
        strangers.sort_by(f32::total_cmp);
        Self { outcomes, strangers, ..self }
    }

    /// With the same ratios, and error rates from these pairs alone.
    pub(super) fn validated_on(mut self, pairs: &[KnownPair]) -> Self {
        if self.outcomes.source == ValidationSource::Cohort {
            self.outcomes.histograms = histograms(&cross_validated(pairs), self.outcomes.bounds);
        }
        self
    }

    /// Natural log odds, with no bound.
    pub fn calibrated(&self, log_odds: f32) -> f32 {
        self.correction.apply(log_odds)
    }

    pub fn log10_lr(&self, log_odds: f32) -> f64 {
        bounded(self.calibrated(log_odds), self.outcomes.bounds)
    }

    pub fn performance(&self) -> Performance {
        self.outcomes.performance()
    }

    pub fn validation(&self, log10_lr: f64) -> Validation {
        self.outcomes.place(log10_lr)
    }

    pub fn alarm(&self) -> Alarm {
        let [different, same] = &self.outcomes.histograms;
        if self.outcomes.source == ValidationSource::Cohort {
            return self
                .own_alarm()
                .filter(|_| self.performance().cllr < USELESS_CLLR)
                .unwrap_or(Alarm::NEVER);
        }
        let mut steps = (0..200).map(|step| -WEAK - f64::from(step) / 100.0);
        let below = steps.find(|&below| same.share_below(below) <= MOST_FALSE_ALARMS);
        below.filter(|below| -below < f64::from(self.outcomes.bounds[0])).map_or(Alarm::NEVER, |below| {
            Alarm {
                below: Some(below),
                false_alarms: same.share_below(below),
                misses: 1.0 - different.share_below(below),
            }
        })
    }

    /// Thirty essays are too few to count a rate of one in twenty. But where ratios are calibrated, one of 1/5
    /// comes from honest essays a fifth as often as from the class's many pairs of strangers.
    fn own_alarm(&self) -> Option<Alarm> {
        let pairs = self.strangers.len() as f64;
        let alarms = self.strangers.iter().zip(1..).scan(0.0, |false_alarms, (&log_odds, caught)| {
            *false_alarms += libm::exp(FLATTENING * f64::from(log_odds)) / pairs;
            let below = bounded(log_odds, self.outcomes.bounds);
            let alarm = Alarm {
                below: Some(below),
                false_alarms: *false_alarms,
                misses: 1.0 - f64::from(caught) / pairs,
            };
            (below < -WEAK && *false_alarms <= MOST_FALSE_ALARMS).then_some(alarm)
        });
        alarms.last()
    }
}

impl Alarm {
    const NEVER: Self = Self { below: None, false_alarms: 0.0, misses: 1.0 };

    pub fn is_raised(&self, log10_lr: f64) -> bool {
        self.below.is_some_and(|below| log10_lr < below) && Support::of(log10_lr) != Support::None
    }
}

/// Tries each pair by a line that was fitted without its known writer.
fn cross_validated(pairs: &[KnownPair]) -> Tried {
    let corrections: [Correction; FOLDS] = std::array::from_fn(|fold| {
        let others = pairs.iter().filter(|pair| pair.writers.iter().all(|writer| writer % FOLDS != fold));
        Correction::fit(&others.copied().collect::<Vec<_>>())
    });
    // Where there are essays enough, they are the truer test.
    let has_essays = pairs.iter().filter(|pair| pair.is_same() && !pair.is_split).count() >= FEWEST_PAIRS;
    [false, true].map(|same| {
        let tried = pairs.iter().filter(|pair| pair.is_same() == same && !(has_essays && pair.is_split));
        let try_out = |pair: &KnownPair| {
            let correction = &corrections[pair.writers[0] % FOLDS];
            (correction.apply(pair.log_odds), correction.trust(pair))
        };
        tried.map(try_out).collect()
    })
}

fn histograms(tried: &Tried, bounds: [f32; 2]) -> [Histogram; 2] {
    tried.each_ref().map(|kind| {
        let mut histogram = Histogram::default();
        kind.iter().for_each(|&(log_odds, weight)| histogram.add(bounded(log_odds, bounds), weight));
        histogram
    })
}
