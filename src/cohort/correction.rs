//! Recalibrates log odds on a cohort's own pairs, as far as their number allows.

use libm::expf;

use crate::style::calibration::log_probability;

/// The joining learned from motley cohorts. A real one is more even, so the larger it is, the steeper its slope
/// is expected to be: by this much at most, and by half of that with so many writers.
const STEEPENING: (f32, f32) = (0.5, 8.0);
/// How far a cohort's slope and shift are likely to be from what is expected, as standard deviations.
const SLOPE_DOUBT: f32 = 0.3;
const SHIFT_DOUBT: f32 = 0.8;
/// Two parts of one writer's text share more than two texts do, so they count for less.
const SPLIT_WEIGHT: f32 = 0.2;
/// Before a class is seen, it is as if so many essays of so many had been found to be someone else's.
const CHEATING_PRIOR: [f32; 2] = [3.0, 25.0];
/// No more of a class is put down to cheating. Beyond that, its writers are just hard to tell apart.
const MOST_CHEATING: f32 = 0.25;
const ROUNDS: usize = 10;

/// A pair of a cohort's texts whose answer is known, or presumed.
#[derive(Clone, Copy, Debug)]
pub(super) struct KnownPair {
    /// Of the known side, then of the questioned.
    pub writers: [usize; 2],
    pub log_odds: f32,
    /// Whether its sides were cut from the writers' known texts. Else the questioned side is an essay,
    /// which may be by someone else.
    pub is_split: bool,
}

/// Turns the joining's log odds into a cohort's own.
#[derive(Clone, Copy, Debug)]
pub(super) struct Correction {
    slope: f32,
    shift: f32,
    /// The share of essays that are taken to be by someone else.
    cheating: f32,
}

impl KnownPair {
    pub fn is_same(&self) -> bool {
        self.writers[0] == self.writers[1]
    }
}

impl Correction {
    pub const PRIOR: Self = Self { slope: 1.0, shift: 0.0, cheating: CHEATING_PRIOR[0] / CHEATING_PRIOR[1] };

    /// Logistic regression with a prior, by turns with an estimate of which essays are honest.
    pub fn fit(pairs: &[KnownPair]) -> Self {
        (0..ROUNDS).fold(Self::PRIOR, |correction, _| correction.improved(pairs))
    }

    pub fn apply(&self, log_odds: f32) -> f32 {
        self.slope * log_odds + self.shift
    }

    /// How likely a pair's answer is to be what it is taken for.
    pub fn trust(&self, pair: &KnownPair) -> f32 {
        if pair.is_split || !pair.is_same() {
            return 1.0;
        }
        let honest = (1.0 - self.cheating) * expf(self.apply(pair.log_odds).min(20.0));
        honest / (honest + self.cheating)
    }

    /// One step of Newton's method.
    fn improved(self, pairs: &[KnownPair]) -> Self {
        // By whether split, then whether same.
        let (mut counts, mut trusted) = ([[0.0_f32; 2]; 2], [0.0; 2]);
        for pair in pairs {
            counts[usize::from(pair.is_split)][usize::from(pair.is_same())] += 1.0;
            trusted[usize::from(pair.is_split)] += if pair.is_same() { self.trust(pair) } else { 0.0 };
        }
        let writers = counts[0][1].max(counts[1][1]);
        let expected = 1.0 + STEEPENING.0 * writers / (writers + STEEPENING.1);
        let precisions = [SLOPE_DOUBT, SHIFT_DOUBT].map(|doubt| 1.0 / (doubt * doubt));
        let mut gradient = [precisions[0] * (self.slope - expected), precisions[1] * self.shift];
        let [mut by_slope, mut by_both, mut by_shift] = [precisions[0], 0.0, precisions[1]];
        for pair in pairs {
            let kind = usize::from(pair.is_split);
            // Both answers weigh alike, so that the result is a likelihood ratio.
            let share = if pair.is_same() { self.trust(pair) } else { trusted[kind] / counts[kind][0] };
            let weight = share * if pair.is_split { SPLIT_WEIGHT } else { 1.0 };
            let belief = expf(log_probability(self.apply(pair.log_odds)));
            let (error, curve) =
                (weight * (belief - f32::from(pair.is_same())), weight * belief * (1.0 - belief));
            gradient = [gradient[0] + error * pair.log_odds, gradient[1] + error];
            by_slope += curve * pair.log_odds * pair.log_odds;
            by_both += curve * pair.log_odds;
            by_shift += curve;
        }
        let determinant = by_slope * by_shift - by_both * by_both;
        let cheats = counts[0][1] - trusted[0] + CHEATING_PRIOR[0];
        Self {
            slope: (self.slope - (by_shift * gradient[0] - by_both * gradient[1]) / determinant).max(0.05),
            shift: self.shift - (by_slope * gradient[1] - by_both * gradient[0]) / determinant,
            cheating: (cheats / (counts[0][1] + CHEATING_PRIOR[1])).min(MOST_CHEATING),
        }
    }
}
