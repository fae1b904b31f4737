//! Fits one view's space to a language's pieces.

use anyhow::Context;
use fastrand::Rng;

use super::algebra::{Row, coordinates};
use super::background::Piece;
use super::nuisance::{Nuisance, traits};
use super::{knob, median, weights};
use crate::style::Passage;
use crate::style::space::{Basis, LANES, StoredSpace, WEIGHT_STEPS};
use crate::style::view::{FunctionWords, View};
use crate::style::vocabulary::Vocabulary;

pub fn fit(
    view: View,
    keys: &[u32],
    pieces: &[&Piece],
    function_words: &FunctionWords,
) -> anyhow::Result<StoredSpace> {
    let directions = directions(view, pieces.len(), keys.len());
    anyhow::ensure!(keys.len() >= 2 * directions, "too few writers share their ways of writing");
    let vocabulary = Vocabulary::new(view, keys);
    let mut uses = vec![0u32; keys.len()];
    let row = |piece: &&Piece| {
        let counts = vocabulary.count(&piece.passages, function_words);
        uses.iter_mut().zip(&counts.of_feature).for_each(|(uses, &count)| *uses += u32::from(count));
        let features = crate::style::space::present([&counts.of_feature; 2]);
        let root = counts.root_frequency();
        Row {
            roots: features.iter().map(|&feature| root(counts.of_feature[feature as usize])).collect(),
            features,
        }
    };
    let rows: Vec<Row> = pieces.iter().map(row).collect();
    let (mut weights, mean) = weights::standardising(&rows, keys.len());
    let rows: Vec<&Row> = rows.iter().collect();

    let mut rng = Rng::with_seed(view as u64);
    let mut nuisance = Nuisance::random(mean, directions, &mut rng);
    nuisance.refine(pieces, &rows, &weights, knob("R1", 2.0) as usize);
    let factors = weights::learn(pieces, &rows, &weights, &nuisance, &mut rng);
    weights.iter_mut().zip(&factors).for_each(|(weight, factor)| *weight *= factor);

    let largest = weights.iter().copied().fold(0.0, f32::max);
    let weight_unit = largest / crate::style::space::from_level(u8::MAX);
    let words: usize = pieces.iter().flat_map(|piece| &piece.passages).map(Passage::words).sum();
    let mut space = StoredSpace {
        keys: keys.iter().map(|key| key.to_le_bytes()).collect(),
        weight_levels: weights.iter().map(|weight| level(weight / weight_unit)).collect(),
        weight_unit,
        rate_levels: uses.iter().map(|&uses| level(1e6 * uses as f32 / words as f32)).collect(),
        ..StoredSpace::default()
    };
    let weights = space.weights();
    nuisance.reweight(&factors);
    nuisance.refine(pieces, &rows, &weights, knob("R2", 2.0) as usize);
    (space.directions, space.orthonormal) = nuisance.round().context("the texts are too much alike")?;

    let coordinates =
        coordinates(&rows, &weights, &Basis::new(&space.directions, space.orthonormal.clone()), directions);
    let noise: Vec<f32> = rows
        .iter()
        .zip(coordinates.rows())
        .map(|(row, along)| (row.energy(&weights) - along.dot(&along)).max(1e-6))
        .collect();
    space.traits = traits(pieces, &coordinates, &noise).context("the texts are too much alike")?;
    // One scale for all languages, so that they can share a calibration: 300 words have an energy of about 1.
    let at_300_words = |(piece, noise): (&&Piece, &f32)| {
        noise * (piece.passages.iter().map(Passage::words).sum::<usize>() as f32 / 300.0).powf(0.8)
    };
    space.weight_unit /= 2.0 * median(pieces.iter().zip(&noise).map(at_300_words).collect()).sqrt();
    Ok(space)
}

/// How many directions to project out. They must stay few beside the pieces, or they fit those alone.
fn directions(view: View, pieces: usize, _features: usize) -> usize {
    let planes = if view == View::Shape {
        knob("DS", 1.0)
    } else if pieces > 5000 {
        knob("DL", 3.0)
    } else {
        knob("D", 2.0)
    };
    LANES * (planes as usize).min(pieces / 200).max(1)
}

fn level(value: f32) -> u8 {
    (libm::log2f(value) * WEIGHT_STEPS).round() as u8
}
