//! A small neural network, which turns measures into log odds.

use serde::{Deserialize, Serialize};

use super::basis::dot;

/// Inputs are held to this many standard deviations, so that the network never extrapolates far.
const INPUT_LIMIT: f32 = 4.0;

/// One hidden layer and one output. It reads as many of its inputs as it has means for.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Network {
    pub means: Vec<f32>,
    pub scales: Vec<f32>,
    /// A row for each hidden unit.
    pub hidden: Vec<Vec<f32>>,
    /// With a last weight for a constant 1, as each of those rows has.
    pub output: Vec<f32>,
}

impl Network {
    /// The inputs in standard deviations, and a constant 1.
    pub fn standardise(&self, inputs: &[f32]) -> Vec<f32> {
        let terms = inputs.iter().zip(&self.means).zip(&self.scales);
        terms
            .map(|((input, mean), scale)| ((input - mean) * scale).clamp(-INPUT_LIMIT, INPUT_LIMIT))
            .chain([1.0])
            .collect()
    }

    pub fn run(&self, inputs: &[f32]) -> f32 {
        let inputs = self.standardise(inputs);
        let units = self.hidden.iter().map(|row| squash(dot(row, &inputs))).chain([1.0]);
        units.zip(&self.output).map(|(unit, weight)| unit * weight).sum()
    }

    /// Whether the network is whole, and reads no more than so many inputs.
    pub fn takes(&self, most_inputs: usize) -> bool {
        let inputs = self.means.len().min(most_inputs);
        let fits = |numbers: &[f32], length: usize| {
            numbers.len() == length && numbers.iter().all(|number| number.is_finite())
        };
        fits(&self.means, inputs)
            && fits(&self.scales, inputs)
            && self.hidden.iter().all(|row| fits(row, inputs + 1))
            && fits(&self.output, self.hidden.len() + 1)
    }
}

/// Shaped like tanh, but from operations that round alike on every machine.
pub(crate) fn squash(value: f32) -> f32 {
    value / (1.0 + value * value).sqrt()
}
