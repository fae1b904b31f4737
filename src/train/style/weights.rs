//! Learns how much each feature counts, by telling writers of one genre apart.

use std::collections::BTreeMap;

use fastrand::Rng;
use ndarray::{Array1, Array2, Axis, Zip, s};

use super::algebra::{Optimiser, Roots, coordinates, median};
use super::background::Piece;
use super::nuisance::Nuisance;

/// Writers in a batch.
const BATCH: usize = 32;
const LEAST_WRITERS: usize = 5;
/// Steps for the root of the number of writers. More would fit those writers alone.
const STEPS: usize = 3;
const LEARNING_RATE: f32 = 0.02;
/// The inverse temperature of the loss.
const SHARPNESS: f32 = 40.0;

/// First weights, and the mean of the rows so weighted. They go only half way to standardising, as
/// rare features are mostly noise.
pub fn initial(rows: &[Roots], features: usize) -> (Vec<f32>, Vec<f32>) {
    let mut moments = vec![(0.0, 0.0); features];
    for (feature, root) in rows.iter().flat_map(Roots::entries) {
        moments[feature].0 += root / rows.len() as f32;
        moments[feature].1 += root * root / rows.len() as f32;
    }
    let spreads: Vec<f32> =
        moments.iter().map(|(mean, square)| (square - mean * mean).max(0.0).sqrt()).collect();
    let floor = 0.1 * median(spreads.clone()) + 1e-6;
    let weights: Vec<f32> = spreads.iter().map(|spread| 1.0 / (spread + floor).sqrt()).collect();
    let mean = moments.iter().zip(&weights).map(|((mean, _), weight)| mean * weight).collect();
    (weights, mean)
}

/// A factor for each weight, by a contrastive loss: a piece should be closer to its writer's other piece
/// than to those of the batch's other writers. `pieces` are listed by writer.
pub fn learn(
    pieces: &[&Piece],
    rows: &[&Roots],
    weights: &[f32],
    nuisance: &Nuisance,
    rng: &mut Rng,
) -> Vec<f32> {
    let indices: Vec<usize> = (0..pieces.len()).collect();
    let mut pools: BTreeMap<_, Vec<&[usize]>> = BTreeMap::new();
    let same_writer =
        |&a: &usize, &b: &usize| (pieces[a].genre, pieces[a].writer) == (pieces[b].genre, pieces[b].writer);
    for own in indices.chunk_by(same_writer).filter(|own| own.len() > 1) {
        pools.entry((pieces[own[0]].genre, pieces[own[0]].author.group)).or_default().push(own);
    }
    let pools: Vec<Vec<&[usize]>> = pools.into_values().filter(|pool| pool.len() >= LEAST_WRITERS).collect();
    // A pool is drawn by the root of its size, so that large genres do not drown small ones.
    let tickets: Vec<&Vec<&[usize]>> =
        pools.iter().flat_map(|pool| std::iter::repeat_n(pool, pool.len().isqrt())).collect();
    let writers: usize = pools.iter().map(Vec::len).sum();
    let steps = STEPS * writers.isqrt();

    let directions =
        Array2::from_shape_vec((nuisance.directions.len(), weights.len()), nuisance.directions.concat())
            .expect("each direction has a number for each feature");
    let basis = nuisance.basis();
    let mut logs = vec![0.0; weights.len()];
    let mut optimiser = Optimiser::new(logs.len());
    for _ in 0..steps {
        let mut pool = tickets[rng.usize(..tickets.len())].clone();
        rng.shuffle(&mut pool);
        pool.truncate(BATCH);
        let pairs: Vec<[usize; 2]> = pool
            .iter()
            .map(|own| {
                let first = rng.usize(..own.len());
                [own[first], own[(first + rng.usize(1..own.len())) % own.len()]]
            })
            .collect();
        let batch: Vec<&Roots> =
            [0, 1].into_iter().flat_map(|side| pairs.iter().map(move |pair| rows[pair[side]])).collect();
        let mut vectors = (-coordinates(&batch, weights, &basis, directions.nrows())).dot(&directions);
        let factors = Array1::from(factors(&logs));
        for (mut vector, row) in vectors.rows_mut().into_iter().zip(batch) {
            row.entries().for_each(|(feature, root)| vector[feature] += root * weights[feature]);
            vector *= &factors;
            let length = vector.dot(&vector).sqrt().max(1e-9);
            vector *= 1.0 / length;
        }
        let gradient = gradient(&vectors);
        optimiser.step(&mut logs, gradient, LEARNING_RATE);
    }
    factors(&logs)
}

fn factors(logs: &[f32]) -> Vec<f32> {
    logs.iter().copied().map(libm::expf).collect()
}

/// The loss's gradient in each feature's log weight. The unit `vectors` are one side's, then the other's.
fn gradient(vectors: &Array2<f32>) -> Vec<f32> {
    let pairs = vectors.nrows() / 2;
    let (first, second) = (vectors.slice(s![..pairs, ..]), vectors.slice(s![pairs.., ..]));
    let cosines = first.dot(&second.t());
    let affinity = cosines.mapv(|cosine| libm::expf(SHARPNESS * (cosine - 0.5)));
    let share = |axis: Axis| &affinity / &affinity.sum_axis(axis).insert_axis(axis);
    let errors = share(Axis(0)) + share(Axis(1)) - 2.0 * Array2::<f32>::eye(pairs);
    let stretch = &errors * &cosines;
    let (toward, first_stretch, second_stretch) =
        (errors.dot(&second), stretch.sum_axis(Axis(1)), stretch.sum_axis(Axis(0)));
    let mut gradient = Array1::zeros(vectors.ncols());
    for pair in 0..pairs {
        let (a_stretch, b_stretch) = (first_stretch[pair], second_stretch[pair]);
        Zip::from(&mut gradient).and(first.row(pair)).and(second.row(pair)).and(toward.row(pair)).for_each(
            |sum, a, b, toward| {
                *sum += 2.0 * a * toward - a_stretch * a * a - b_stretch * b * b;
            },
        );
    }
    gradient.to_vec()
}
