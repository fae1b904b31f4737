//! The linear algebra of fitting a space: sparse rows against a few dense directions.

use nalgebra::DMatrix;
use ndarray::{Array2, Axis};

use crate::style::basis::{Basis, LANES, dot};

/// One piece's root frequencies.
pub struct Roots {
    pub features: Vec<u16>,
    pub roots: Vec<f32>,
}

impl Roots {
    pub fn entries(&self) -> impl Iterator<Item = (usize, f32)> {
        self.features.iter().map(|&feature| usize::from(feature)).zip(self.roots.iter().copied())
    }

    pub fn weighted(&self, weights: &[f32]) -> Vec<[f32; 1]> {
        self.entries().map(|(feature, root)| [root * weights[feature]]).collect()
    }

    pub fn energy(&self, weights: &[f32]) -> f32 {
        let weighted = self.weighted(weights);
        dot(weighted.as_flattened(), weighted.as_flattened())
    }
}

/// Each weighted row's coordinates.
pub fn coordinates(
    rows: &[&Roots],
    weights: &[f32],
    basis: &Basis<impl Copy + Into<f32>>,
    directions: usize,
) -> Array2<f32> {
    let all = rows
        .iter()
        .flat_map(|row| basis.coordinates(&row.features, &row.weighted(weights)).concat())
        .collect();
    Array2::from_shape_vec((rows.len(), directions), all)
        .expect("each row has a coordinate for each direction")
}

/// For each column of `mix`, that mixture of the weighted rows.
pub fn combine(rows: &[&Roots], weights: &[f32], mix: &Array2<f32>) -> Vec<Vec<f32>> {
    let mut combined = Vec::new();
    for columns in mix.axis_chunks_iter(Axis(1), LANES) {
        let mut plane = vec![[0.0; LANES]; weights.len()];
        for (row, shares) in rows.iter().zip(columns.rows()) {
            let shares: [f32; LANES] = std::array::from_fn(|lane| shares[lane]);
            for (feature, root) in row.entries() {
                plane[feature].iter_mut().zip(shares).for_each(|(sum, share)| *sum += share * root);
            }
        }
        combined.extend(
            (0..LANES)
                .map(|lane| plane.iter().zip(weights).map(|(sums, weight)| sums[lane] * weight).collect()),
        );
    }
    combined
}

/// Gram-Schmidt, in place. Returns each direction's length once the earlier ones were taken from it.
pub fn orthonormalise(directions: &mut [Vec<f32>]) -> Vec<f32> {
    let mut lengths = Vec::new();
    for index in 0..directions.len() {
        let (earlier, [direction, ..]) = directions.split_at_mut(index) else { break };
        // One sweep leaves rounding errors of the far longer first direction.
        for other in earlier.iter().chain(earlier.iter()) {
            let along = dot(direction, other);
            direction.iter_mut().zip(other).for_each(|(value, other)| *value -= along * other);
        }
        let length = dot(direction, direction).sqrt().max(1e-12);
        direction.iter_mut().for_each(|value| *value /= length);
        lengths.push(length);
    }
    lengths
}

pub fn identity(size: usize) -> Vec<Vec<f32>> {
    rows_of(&DMatrix::identity(size, size))
}

/// The matrix `W` for which `W · gram · Wᵀ` is the identity. It is lower triangular, so it keeps the order.
pub fn whitener(gram: &DMatrix<f64>) -> Option<DMatrix<f64>> {
    let identity = DMatrix::identity(gram.nrows(), gram.nrows());
    (gram + gram.map_with_location(|i, j, value| if i == j { 1e-7 * value + 1e-12 } else { 0.0 }))
        .cholesky()?
        .l()
        .solve_lower_triangular(&identity)
}

pub fn rows_of(matrix: &DMatrix<f64>) -> Vec<Vec<f32>> {
    matrix.row_iter().map(|row| row.iter().map(|&value| value as f32).collect()).collect()
}

pub fn median(mut values: Vec<f32>) -> f32 {
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or_default()
}

/// Adam, for one list of parameters.
pub struct Optimiser {
    momentum: Vec<f32>,
    scale: Vec<f32>,
    steps: f32,
}

impl Optimiser {
    pub fn new(parameters: usize) -> Self {
        Self { momentum: vec![0.0; parameters], scale: vec![0.0; parameters], steps: 0.0 }
    }

    pub fn step<'a>(
        &mut self,
        parameters: impl IntoIterator<Item = &'a mut f32>,
        gradient: impl IntoIterator<Item = f32>,
        rate: f32,
    ) {
        self.steps += 1.0;
        let warmed = 1.0 / (1.0 - libm::powf(0.99, self.steps));
        let state = self.momentum.iter_mut().zip(&mut self.scale);
        for ((parameter, gradient), (momentum, scale)) in parameters.into_iter().zip(gradient).zip(state) {
            *momentum = 0.9 * *momentum + 0.1 * gradient;
            *scale = 0.99 * *scale + 0.01 * gradient * gradient;
            *parameter -= rate * *momentum / ((*scale * warmed).sqrt() + 1e-9);
        }
    }
}
