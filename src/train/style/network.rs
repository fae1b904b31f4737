//! Trains a small network on weighted yes-or-no targets.

use fastrand::Rng;
use ndarray::{Array1, Array2, Axis};

use super::algebra::Optimiser;
use super::knob;
use crate::style::network::{INPUT_LIMIT, Layer, Network, squash};

const BATCH: usize = 256;

pub struct Lesson {
    pub inputs: Vec<f32>,
    /// For each output, its answer and how much that counts.
    pub targets: Vec<(bool, f32)>,
}

struct Parameters {
    weights: Array2<f32>,
    biases: Array1<f32>,
    optimisers: [Optimiser; 2],
}

/// Minimises cross-entropy, so the outputs are log odds.
pub fn train(lessons: &[&Lesson], hidden: &[usize], seed: u64) -> Network {
    let mut rng = Rng::with_seed(seed);
    let (width, outputs) = (lessons[0].inputs.len(), lessons[0].targets.len());
    let mut inputs =
        Array2::from_shape_fn((lessons.len(), width), |(lesson, input)| lessons[lesson].inputs[input]);
    let means = inputs.mapv(f64::from).sum_axis(Axis(0)).mapv(|sum| (sum / lessons.len() as f64) as f32);
    inputs -= &means;
    let scales = (inputs.pow2().sum_axis(Axis(0)) / lessons.len() as f32)
        .mapv(|variance| 1.0 / (variance.sqrt() + 0.01));
    inputs = (inputs * &scales).clamp(-INPUT_LIMIT, INPUT_LIMIT);
    let mean_weight = lessons.iter().map(|lesson| lesson.targets[0].1).sum::<f32>() / lessons.len() as f32;

    let widths = [&[width], hidden, &[outputs]].concat();
    let mut layers: Vec<Parameters> = (widths.windows(2))
        .map(|pair| Parameters {
            weights: Array2::from_shape_simple_fn((pair[1], pair[0]), || {
                (rng.f32() - 0.5) * 2.0 / (pair[0] as f32).sqrt()
            }),
            biases: Array1::zeros(pair[1]),
            optimisers: [pair[0] * pair[1], pair[1]].map(Optimiser::new),
        })
        .collect();
    let steps = (knob("EPOCHS", 12.0) as usize * lessons.len() / BATCH).max(300);
    // The fewer the lessons, the more the weights are held back.
    let decay = knob("DECAY", 3e-4) * (1e5 / lessons.len() as f32).max(1.0).sqrt();
    let (top_rate, noise) = (knob("NRATE", 0.004), knob("NOISE", 0.0));
    for step in 0..steps {
        let batch: Vec<usize> = (0..BATCH).map(|_| rng.usize(..lessons.len())).collect();
        let mut activations = vec![inputs.select(Axis(0), &batch)];
        if noise > 0.0 {
            activations[0].mapv_inplace(|x| x + noise * 3.46 * (rng.f32() - 0.5));
        }
        for (depth, layer) in layers.iter().enumerate() {
            let sums = activations[depth].dot(&layer.weights.t()) + &layer.biases;
            activations.push(if depth < hidden.len() { sums.mapv_into(squash) } else { sums });
        }
        let mut errors = Array2::from_shape_fn((BATCH, outputs), |(row, output)| {
            let (answer, weight) = lessons[batch[row]].targets[output];
            let belief = 1.0 / (1.0 + libm::expf(-activations[layers.len()][[row, output]]));
            (belief - f32::from(answer)) * weight / (mean_weight * BATCH as f32)
        });
        let rate = top_rate * (1.0 - step as f32 / steps as f32);
        for (depth, layer) in layers.iter_mut().enumerate().rev() {
            let gradient: Vec<f32> =
                (errors.t().dot(&activations[depth]) + &layer.weights * decay).iter().copied().collect();
            let bias_gradient = errors.sum_axis(Axis(0)).to_vec();
            if depth > 0 {
                errors = errors.dot(&layer.weights)
                    * activations[depth].mapv(|value| (1.0 - value * value).max(0.0).sqrt().powi(3));
            }
            layer.optimisers[0].step(
                layer.weights.as_slice_mut().expect("built row by row"),
                &gradient,
                rate,
            );
            layer.optimisers[1].step(
                layer.biases.as_slice_mut().expect("built in one piece"),
                &bias_gradient,
                rate,
            );
        }
    }
    let layer = |layer: Parameters| Layer {
        rows: layer.weights.rows().into_iter().map(|row| row.to_vec()).collect(),
        biases: layer.biases.to_vec(),
    };
    Network {
        means: means.to_vec(),
        scales: scales.to_vec(),
        layers: layers.into_iter().map(layer).collect(),
    }
}
