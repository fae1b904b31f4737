//! Fits one view's space to a language's pieces.

use anyhow::Context;
use fastrand::Rng;

use super::algebra::{Roots, coordinates, median};
use super::background::Piece;
use super::nuisance::Nuisance;
use super::{centres, weights};
use crate::style::basis::{Basis, LANES};
use crate::style::space::{LEVELS_PER_DOUBLING, StoredSpace};
use crate::style::view::{FunctionWords, View};
use crate::style::vocabulary::{Counts, Vocabulary, most_uses, root_frequency};

/// Rounds of refining the nuisance, before the weights are learned and again after.
const ROUNDS: usize = 2;
/// How many directions to project out. More take the writers' own differences with them.
const DIRECTIONS: usize = LANES;

pub fn fit(
    view: View,
    keys: &[u32],
    pieces: &[&Piece],
    function_words: &FunctionWords,
) -> anyhow::Result<StoredSpace> {
    anyhow::ensure!(keys.len() > DIRECTIONS, "too few writers share their ways of writing");
    let vocabulary = Vocabulary::new(view, keys);
    let mut uses = vec![0u32; keys.len()];
    let counts: Vec<_> =
        pieces.iter().map(|piece| vocabulary.count(&piece.passages, function_words, None)).collect();
    for counts in &counts {
        uses.iter_mut().zip(&counts.of_feature).for_each(|(uses, &count)| *uses += u32::from(count));
    }
    let words: usize = pieces.iter().map(|piece| piece.words).sum();
    let row = |(piece, counts): (&&Piece, Counts)| {
        let features = counts.present_with(&counts);
        let root = |at: usize| {
            let most = most_uses(uses[at] as f32 * piece.words as f32 / words as f32);
            root_frequency(counts.of_feature[at].into(), most, counts.per_symbol)
        };
        Roots { roots: features.iter().map(|&feature| root(feature.into())).collect(), features }
    };
    let rows: Vec<Roots> = pieces.iter().zip(counts).map(row).collect();
    let (mut weights, mean) = weights::initial(&rows, keys.len());
    let rows: Vec<&Roots> = rows.iter().collect();

    let mut rng = Rng::with_seed(view as u64);
    let mut nuisance = Nuisance::random(mean, DIRECTIONS, &mut rng);
    nuisance.refine(pieces, &rows, &weights, ROUNDS);
    let factors = weights::learn(pieces, &rows, &weights, &nuisance, &mut rng);
    weights.iter_mut().zip(&factors).for_each(|(weight, factor)| *weight *= factor);

    let largest = weights.iter().copied().fold(0.0, f32::max);
    let weight_unit = largest / libm::exp2f(f32::from(u8::MAX) / LEVELS_PER_DOUBLING);
    let mut space = StoredSpace {
        keys: keys.iter().map(|key| key.to_le_bytes()).collect(),
        weight_levels: weights.iter().map(|weight| level(weight / weight_unit)).collect(),
        weight_unit,
        rate_levels: uses.iter().map(|&uses| level(1e6 * uses as f32 / words as f32)).collect(),
        ..StoredSpace::default()
    };
    let weights = space.weights();
    nuisance.reweight(&factors);
    nuisance.refine(pieces, &rows, &weights, ROUNDS);
    (space.directions, space.orthonormal) = nuisance.round().context("the texts are too much alike")?;

    let coordinates =
        coordinates(&rows, &weights, &Basis::new(&space.directions, space.orthonormal.clone()), DIRECTIONS);
    let noise: Vec<f32> = rows
        .iter()
        .zip(coordinates.rows())
        .map(|(row, along)| (row.energy(&weights) - along.dot(&along)).max(1e-6))
        .collect();
    // One scale for all languages, so that they can share a calibration: 300 words have an energy of about 1.
    let at_300_words = |(piece, noise): (&&Piece, &f32)| noise * libm::powf(piece.words as f32 / 300.0, 0.8);
    let scale = 2.0 * median(pieces.iter().zip(&noise).map(at_300_words).collect()).sqrt();
    space.weight_unit /= scale;
    space.genres = centres::fit(pieces, &(coordinates / scale)).context("the texts are too much alike")?;
    Ok(space)
}

fn level(value: f32) -> u8 {
    (libm::log2f(value) * LEVELS_PER_DOUBLING).round() as u8
}
