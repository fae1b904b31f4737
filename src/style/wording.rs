//! A second opinion on a pair, which weighs each repeated word for itself.
//!
//! One small network reads every [`Repeat`], and the sums of what it gives go to another. It sees how often, how
//! ordinary and what sort a word is, but never which, so what one language or genre teaches holds in the others.

use std::sync::LazyLock;

use libm::{log1pf, logf};
use serde::{Deserialize, Serialize};

use super::basis::dot;
use super::network::Network;
use super::space::level_table;
use super::tally::{RESIDUAL_STEPS, Repeat, Repeats, Sort};

/// The numbers that stand for one repeat, the units in each layer that reads them, and the sums that go on.
pub(crate) const INPUTS: usize = 26;
pub(crate) const FIRST_UNITS: usize = 16;
pub(crate) const SECOND_UNITS: usize = 8;
pub(crate) const SUMS: usize = 4;
/// The numbers that stand for the sides' lengths.
pub(crate) const LENGTH_TERMS: usize = 4;
/// The inputs of the last network: the sums, then those of [`setting`].
pub(crate) const LAST_INPUTS: usize = SUMS + 6;

/// For each count up to both halves' most: the log of one more, and the root.
static OF_COUNT: LazyLock<[[f32; 2]; 512]> =
    LazyLock::new(|| std::array::from_fn(|count| [log1pf(count as f32), (count as f32).sqrt()]));
/// Each level's uses a word.
static RATES: LazyLock<[f32; 256]> = LazyLock::new(|| level_table(1e-6));

/// The kinds of case, for each of which it gives log odds of one author.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Circumstance {
    Familiar,
    Unfamiliar,
    /// The sides are of different kinds.
    Across,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Wording {
    /// A row for each input, so that all units are summed at once.
    pub first: [[f32; FIRST_UNITS]; INPUTS],
    pub second: [[f32; SECOND_UNITS]; FIRST_UNITS],
    /// Each sum's weights for the second layer's totals, and for what the lengths alone would make of it.
    pub sums: [([f32; SECOND_UNITS], [f32; LENGTH_TERMS]); SUMS],
    pub last: Network,
}

impl Wording {
    pub fn is_sound(&self) -> bool {
        let sums = self.sums.iter().flat_map(|(units, lengths)| units.iter().chain(lengths));
        let mut weights = self.first.as_flattened().iter().chain(self.second.as_flattened()).chain(sums);
        weights.all(|weight| weight.is_finite()) && self.last.takes(LAST_INPUTS)
    }

    /// Natural log odds, in the order of [`Circumstance`].
    pub fn odds(&self, repeats: &Repeats) -> [f32; 3] {
        let mut totals = [0.0; SECOND_UNITS];
        for inputs in inputs(repeats) {
            let units = layer(&self.second, &layer(&self.first, &inputs));
            totals.iter_mut().zip(units).for_each(|(total, unit)| *total += unit);
        }
        let (scale, lengths) = (scale(repeats), length_terms(repeats));
        let sums = self.sums.map(|(units, usual)| scale * dot(&units, &totals) - dot(&usual, &lengths));
        [Circumstance::Familiar, Circumstance::Unfamiliar, Circumstance::Across]
            .map(|circumstance| self.last.run(&[&sums[..], &setting(repeats, circumstance)].concat()))
    }
}

/// Rectified linear units.
#[inline]
fn layer<const FROM: usize, const TO: usize>(rows: &[[f32; TO]; FROM], inputs: &[f32; FROM]) -> [f32; TO] {
    let mut units = [0.0; TO];
    for (row, input) in rows.iter().zip(inputs) {
        units.iter_mut().zip(row).for_each(|(unit, weight)| *unit += input * weight);
    }
    // Unlike `max`, this is one instruction.
    units.map(|unit| if unit > 0.0 { unit } else { 0.0 })
}

fn words(repeats: &Repeats) -> [f32; 2] {
    repeats.words.map(|words| words.max(1) as f32)
}

/// Nil for a usual length of each side.
fn log_lengths(repeats: &Repeats) -> [f32; 2] {
    let [known, questioned] = words(repeats);
    [logf(known / 1000.0), logf(questioned / 500.0)]
}

/// What brings a total over the repeats to about one size at any length.
pub(crate) fn scale(repeats: &Repeats) -> f32 {
    let [known, questioned] = words(repeats);
    0.5 / (known * questioned).sqrt()
}

pub(crate) fn length_terms(repeats: &Repeats) -> [f32; LENGTH_TERMS] {
    let [known, questioned] = log_lengths(repeats);
    [1.0, known, questioned, (known - questioned).powi(2) / 4.0]
}

/// What the last network knows besides the sums.
pub(crate) fn setting(repeats: &Repeats, circumstance: Circumstance) -> [f32; LAST_INPUTS - SUMS] {
    let ([known, questioned], words) = (log_lengths(repeats), words(repeats));
    let is = |one: Circumstance| 2.0 * f32::from(circumstance == one);
    [
        known,
        questioned,
        -logf(300.0 / words[0] + 300.0 / words[1]),
        3.0 * (repeats.concentration - 0.5),
        is(Circumstance::Familiar),
        is(Circumstance::Across),
    ]
}

/// Each repeat as numbers of about one size.
pub(crate) fn inputs(repeats: &Repeats) -> impl Iterator<Item = [f32; INPUTS]> {
    let (words, lengths) = (words(repeats), log_lengths(repeats));
    let (of_count, rates) = (&*OF_COUNT, &*RATES);
    let share = words[1] / (words[0] + words[1]);
    // The root that a count has on average, in ordinary text of each side's length.
    let usual_roots: Vec<[f32; 2]> = (rates.iter())
        .map(|rate| {
            words
                .map(|words| rate * words)
                .map(|uses| uses / (uses + 0.25 + 0.75 / (1.0 + 1.1 * uses)).sqrt())
        })
        .collect();
    repeats.list.iter().map(move |&Repeat { known: halves, questioned, sorts, rate_level, residuals }| {
        let uses = [usize::from(halves[0]) + usize::from(halves[1]), usize::from(questioned)];
        let level = if rate_level == 0 { repeats.rare_level } else { rate_level };
        let [known, questioned] = uses.map(|uses| of_count[uses]);
        let usual = usual_roots[usize::from(level)];
        // Whatever the sides share, their genre included, leaves this split alone.
        let both = (uses[0] + uses[1]) as f32;
        let imbalance = (uses[1] as f32 - both * share).abs() / (both * share * (1.0 - share)).sqrt();
        let [known_excess, questioned_excess, imbalance] =
            [known[1] - usual[0], questioned[1] - usual[1], imbalance]
                .map(|value| value / (1.0 + value * value / 9.0).sqrt());
        let residuals = residuals.map(|steps| f32::from(steps) / RESIDUAL_STEPS);
        let is_single = sorts[0] == Sort::ABSENT;
        let part = |has: fn(Sort) -> bool| {
            (f32::from(has(sorts[0])) + f32::from(has(sorts[1]))) * (0.5 + 0.5 * f32::from(is_single))
        };
        [
            known[0] - 1.0,
            questioned[0] - 0.5,
            of_count[usize::from(halves[0].min(halves[1]))][0],
            f32::from((uses[0] > 0) & (uses[1] > 0)) - 0.4,
            f32::from(uses[1] > 0) - 0.5,
            known_excess,
            questioned_excess,
            known_excess * questioned_excess,
            imbalance - 1.0,
            residuals[0],
            residuals[1],
            (residuals[0] * residuals[1]).clamp(-4.0, 4.0),
            (f32::from(level) - 64.0) / 24.0,
            f32::from(rate_level > 0) - 0.5,
            f32::from(is_single),
            part(Sort::is_mark),
            part(Sort::is_content),
            f32::from(sorts[0].has_capital() | sorts[1].has_capital()),
            f32::from(sorts[0].size().max(sorts[1].size())) / 2.0,
            f32::from(sorts[0].is_mark()),
            f32::from(sorts[0].is_content()),
            f32::from(sorts[1].is_mark()),
            lengths[0],
            lengths[1],
            repeats.concentration - 0.5,
            1.0,
        ]
    })
}
