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
    let network = standardising(lessons);
    let width = network.means.len() + 1;
    let inputs = lessons.iter().flat_map(|lesson| network.standardise(&lesson.inputs)).collect();
    let inputs =
        Array2::from_shape_vec((lessons.len(), width), inputs).expect("all lessons have as many inputs");
    let batch_weight =
        lessons.iter().map(|lesson| lesson.weight).sum::<f32>() / lessons.len() as f32 * BATCH as f32;

    let mut rng = Rng::with_seed(0);
    let mut learner = Learner::new(width, &mut rng);
    let steps = MOST_STEPS.min(lessons.len() / 4);
    for step in 0..steps {
        let chosen: Vec<usize> = (0..BATCH).map(|_| rng.usize(..lessons.len())).collect();
        let answers = chosen.iter().map(|&at| (lessons[at].answer, lessons[at].weight / batch_weight));
        let rate = LEARNING_RATE * (1.0 - step as f32 / steps as f32);
        learner.step(&inputs.select(Axis(0), &chosen), answers, decay, rate);
    }
    learner.finish(network)
}

/// A network's weights while it learns.
pub struct Learner {
    /// A row for each unit.
    pub hidden: Array2<f32>,
    output: Array1<f32>,
    bias: f32,
    optimiser: Optimiser,
}

impl Learner {
    /// `width` counts the constant input.
    pub fn new(width: usize, rng: &mut Rng) -> Self {
        let mut initial = |inputs: usize| (rng.f32() - 0.5) * 2.0 / (inputs as f32).sqrt();
        let hidden = Array2::from_shape_simple_fn((HIDDEN, width), || initial(width));
        let output = Array1::from_shape_simple_fn(HIDDEN, || initial(HIDDEN));
        Self { optimiser: Optimiser::new(hidden.len() + output.len() + 1), hidden, output, bias: 0.0 }
    }

    /// Learns from a row of inputs for each answer and its weight. Gives the loss's slope in each unit's sum.
    pub fn step(
        &mut self,
        batch: &Array2<f32>,
        answers: impl Iterator<Item = (bool, f32)>,
        decay: f32,
        rate: f32,
    ) -> Array2<f32> {
        let units = batch.dot(&self.hidden.t()).mapv_into(squash);
        let errors: Array1<f32> = (units.dot(&self.output).iter().zip(answers))
            .map(|(log_odds, (answer, weight))| {
                let belief = 1.0 / (1.0 + libm::expf(-log_odds - self.bias));
                (belief - f32::from(answer)) * weight
            })
            .collect();
        let slopes = units.mapv(|unit| (1.0 - unit * unit).max(0.0).sqrt().powi(3))
            * &self.output
            * errors.view().insert_axis(Axis(1));
        let hidden_gradient = slopes.t().dot(batch) + &self.hidden * decay;
        let output_gradient = errors.dot(&units) + &self.output * decay;
        self.optimiser.step(
            self.hidden.iter_mut().chain(&mut self.output).chain([&mut self.bias]),
            hidden_gradient.into_iter().chain(output_gradient).chain([errors.sum()]),
            rate,
        );
        slopes
    }

    /// Gives its weights to a network that has only means and scales.
    fn finish(self, network: Network) -> Network {
        Network {
            hidden: self
                .hidden
                .rows()
                .into_iter()
                .map(|row| row.iter().copied().map(coarse).collect())
                .collect(),
            output: self.output.into_iter().chain([self.bias]).collect(),
            ..network
        }
    }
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
