//! Trains a small network on weighted yes-or-no answers.

use fastrand::Rng;
use ndarray::{Array1, Array2, Axis};

use super::algebra::Optimiser;
use crate::style::network::{Network, squash};

const HIDDEN: usize = 16;
const BATCH: usize = 256;
/// Fewer lessons than four for each step get fewer steps.
const MOST_STEPS: usize = 4000;
const LEARNING_RATE: f32 = 0.003;

pub struct Lesson {
    pub inputs: Vec<f32>,
    pub answer: bool,
    pub weight: f32,
}

/// Minimises cross-entropy, so the output is log odds. `decay` holds the weights back.
pub fn train(lessons: &[Lesson], decay: f32) -> Network {
    let mut network = standardising(lessons);
    let width = network.means.len() + 1;
    let inputs = lessons.iter().flat_map(|lesson| network.standardise(&lesson.inputs)).collect();
    let inputs =
        Array2::from_shape_vec((lessons.len(), width), inputs).expect("all lessons have as many inputs");
    let batch_weight =
        lessons.iter().map(|lesson| lesson.weight).sum::<f32>() / lessons.len() as f32 * BATCH as f32;

    let mut rng = Rng::with_seed(0);
    let mut initial = |inputs: usize| (rng.f32() - 0.5) * 2.0 / (inputs as f32).sqrt();
    let mut hidden = Array2::from_shape_simple_fn((HIDDEN, width), || initial(width));
    let mut output = Array1::from_shape_simple_fn(HIDDEN, || initial(HIDDEN));
    let mut bias = 0.0;
    let mut optimiser = Optimiser::new(hidden.len() + output.len() + 1);
    let steps = MOST_STEPS.min(lessons.len() / 4);
    for step in 0..steps {
        let chosen: Vec<usize> = (0..BATCH).map(|_| rng.usize(..lessons.len())).collect();
        let batch = inputs.select(Axis(0), &chosen);
        let units = batch.dot(&hidden.t()).mapv_into(squash);
        let errors: Array1<f32> = (units.dot(&output).iter().zip(chosen.iter().map(|&at| &lessons[at])))
            .map(|(log_odds, lesson)| {
                let belief = 1.0 / (1.0 + libm::expf(-log_odds - bias));
                (belief - f32::from(lesson.answer)) * lesson.weight / batch_weight
            })
            .collect();
        let slopes = units.mapv(|unit| (1.0 - unit * unit).max(0.0).sqrt().powi(3));
        let hidden_gradient =
            (slopes * &output * errors.view().insert_axis(Axis(1))).t().dot(&batch) + &hidden * decay;
        let output_gradient = errors.dot(&units) + &output * decay;
        optimiser.step(
            hidden.iter_mut().chain(&mut output).chain([&mut bias]),
            hidden_gradient.into_iter().chain(output_gradient).chain([errors.sum()]),
            LEARNING_RATE * (1.0 - step as f32 / steps as f32),
        );
    }
    network.hidden = hidden.rows().into_iter().map(|row| row.iter().copied().map(coarse).collect()).collect();
    network.output = output.into_iter().chain([bias]).collect();
    network
}

/// A network with nothing but its inputs' means and scales.
fn standardising(lessons: &[Lesson]) -> Network {
    let mean = |term: &dyn Fn(&Lesson) -> f32| {
        (lessons.iter().map(|lesson| f64::from(term(lesson))).sum::<f64>() / lessons.len() as f64) as f32
    };
    let means: Vec<f32> = (0..lessons[0].inputs.len()).map(|at| mean(&|lesson| lesson.inputs[at])).collect();
    let scale = |(at, centre): (usize, &f32)| {
        coarse(1.0 / (mean(&|lesson| (lesson.inputs[at] - centre).powi(2)).sqrt() + 0.01))
    };
    Network { scales: means.iter().enumerate().map(scale).collect(), means, ..Network::default() }
}

/// Rounds to the top 16 bits, which is plenty, and halves the packed size.
fn coarse(value: f32) -> f32 {
    f32::from_bits((value.to_bits() + 0x8000) & 0xFFFF_0000)
}
