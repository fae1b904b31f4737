//! A small neural network, which turns measures into log odds.

use serde::{Deserialize, Serialize};

use super::space::dot;

/// Inputs are held to this many standard deviations, so that the network never extrapolates far.
pub(crate) const INPUT_LIMIT: f32 = 4.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Network {
    pub means: Vec<f32>,
    pub scales: Vec<f32>,
    /// Every layer but the last is followed by [`squash`].
    pub layers: Vec<Layer>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Layer {
    pub rows: Vec<Vec<f32>>,
    pub biases: Vec<f32>,
}

impl Network {
    pub fn standardise<'a>(&'a self, inputs: &'a [f32]) -> impl Iterator<Item = f32> + 'a {
        inputs.iter().zip(&self.means).zip(&self.scales).map(|((input, mean), scale)| (input - mean) * scale)
    }

    pub fn run(&self, inputs: &[f32]) -> Vec<f32> {
        let mut values: Vec<f32> =
            self.standardise(inputs).map(|input| input.clamp(-INPUT_LIMIT, INPUT_LIMIT)).collect();
        for (depth, layer) in self.layers.iter().enumerate() {
            if depth > 0 {
                values.iter_mut().for_each(|value| *value = squash(*value));
            }
            values =
                layer.rows.iter().zip(&layer.biases).map(|(row, bias)| dot(row, &values) + bias).collect();
        }
        values
    }

    /// Whether the network maps so many inputs to so many outputs, with finite numbers throughout.
    pub fn has_shape(&self, inputs: usize, outputs: usize) -> bool {
        let fits =
            |numbers: &[f32], length: usize| numbers.len() == length && numbers.iter().all(|n| n.abs() < 1e9);
        let width = self.layers.iter().try_fold(inputs, |width, layer| {
            let whole =
                fits(&layer.biases, layer.rows.len()) && layer.rows.iter().all(|row| fits(row, width));
            whole.then_some(layer.rows.len())
        });
        fits(&self.means, inputs) && fits(&self.scales, inputs) && width == Some(outputs)
    }
}

/// Shaped like tanh, but from operations that round alike on every machine.
pub(crate) fn squash(value: f32) -> f32 {
    value / (1.0 + value * value).sqrt()
}
