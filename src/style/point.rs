//! Sums of vectors, for tracing a cosine back to features.

use super::vector::Vector;

/// A place in one view's space: a value for every feature, and the nuisance that projection takes from them.
/// The default is the origin.
#[derive(Clone, Debug, Default)]
pub(crate) struct Point {
    pub(super) values: Vec<f32>,
    pub(super) nuisance: Vec<f32>,
}

impl Point {
    /// The mean of these vectors, each brought to a length of one.
    pub fn mean(vectors: &[&Vector]) -> Self {
        let mut mean = Self::default();
        for vector in vectors {
            let scale = 1.0 / (vector.energy.sqrt() * vectors.len() as f32);
            mean.values.resize(vector.vocabulary_size, 0.0);
            mean.nuisance.resize(vector.nuisance.len(), 0.0);
            vector.values().for_each(|(feature, value)| mean.values[feature] += scale * value);
            mean.nuisance.iter_mut().zip(&vector.nuisance).for_each(|(sum, value)| *sum += scale * value);
        }
        mean
    }

    pub(super) fn less(&self, other: &Self) -> Self {
        let less = |own: &[f32], other: &[f32]| {
            let mut rest = own.to_vec();
            rest.iter_mut().zip(other).for_each(|(own, other)| *own -= other);
            rest
        };
        Self { values: less(&self.values, &other.values), nuisance: less(&self.nuisance, &other.nuisance) }
    }
}
