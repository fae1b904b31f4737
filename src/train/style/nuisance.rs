//! Finds the directions along which texts vary for reasons other than their writer.

use std::collections::BTreeMap;

use fastrand::Rng;
use nalgebra::DMatrix;
use ndarray::{Array1, Array2, Axis};

use super::algebra::{Roots, combine, coordinates, identity, orthonormalise, rows_of, whitener};
use super::background::Piece;
use crate::style::basis::{Basis, dot};

/// How much extra the genres' means count, so that even a small genre's is among the directions.
const GENRE_EMPHASIS: f32 = 6.0;

/// The rounding step of the least direction, in standard deviations of its numbers. It sets the model's size.
const COARSENESS: f32 = 1.4;

/// Directions in whole numbers, and the rows that make them orthonormal again.
type Rounded = (Vec<Vec<i16>>, Vec<Vec<f32>>);

/// Orthonormal directions, of which the first is ordinary text.
pub struct Nuisance {
    pub directions: Vec<Vec<f32>>,
    /// How much the pieces vary along each.
    variances: Vec<f32>,
}

impl Nuisance {
    pub fn random(mean: Vec<f32>, directions: usize, rng: &mut Rng) -> Self {
        let features = mean.len();
        let mut directions: Vec<Vec<f32>> = std::iter::once(mean)
            .chain((1..directions).map(|_| (0..features).map(|_| rng.f32() - 0.5).collect()))
            .collect();
        Self { variances: orthonormalise(&mut directions), directions }
    }

    /// Follows the features to their new weights.
    pub fn reweight(&mut self, factors: &[f32]) {
        for direction in &mut self.directions {
            direction.iter_mut().zip(factors).for_each(|(value, factor)| *value *= factor);
        }
        orthonormalise(&mut self.directions);
    }

    pub fn basis(&self) -> Basis<f32> {
        Basis::new(&self.directions, identity(self.directions.len()))
    }

    /// Subspace iteration toward the main directions of variation within writers and between genres.
    pub fn refine(&mut self, pieces: &[&Piece], rows: &[&Roots], weights: &[f32], rounds: usize) {
        let energies: Array1<f32> = rows.iter().map(|row| row.energy(weights)).collect();
        for _ in 0..rounds {
            let mut mix = coordinates(rows, weights, &self.basis(), self.directions.len());
            // Short pieces are noisier, so each counts by the inverse of its distance from ordinary text.
            let scales = (&energies - &mix.column(0).pow2())
                .mapv(|rest| 1.0 / rest.max(1e-6).sqrt())
                .insert_axis(Axis(1));
            mix *= &scales;
            let of_genre = means(&mix, pieces.iter().map(|piece| (piece.genre, 0)));
            let of_writer = means(&mix, pieces.iter().map(|piece| (piece.genre, piece.writer)));
            mix = (mix - (of_writer - &of_genre) + of_genre * GENRE_EMPHASIS) * &scales;
            self.directions = combine(rows, weights, &mix);
            self.variances = orthonormalise(&mut self.directions);
        }
    }

    /// Rounds each direction so coarsely that what leaks through is a small part of the least one's variance.
    pub fn round(&self) -> Option<Rounded> {
        let least = self.variances.iter().copied().fold(f32::MAX, f32::min);
        let round = |(direction, variance): (&Vec<f32>, &f32)| -> Vec<f32> {
            let steps = ((direction.len() as f32 * variance / least).sqrt() / COARSENESS).min(30_000.0);
            direction.iter().map(|value| (value * steps).round()).collect()
        };
        let rounded: Vec<Vec<f32>> = self.directions.iter().zip(&self.variances).map(round).collect();
        let product = |i: usize, j: usize| {
            rounded[i].chunks(256).zip(rounded[j].chunks(256)).map(|(a, b)| f64::from(dot(a, b))).sum()
        };
        let orthonormal = whitener(&DMatrix::from_fn(rounded.len(), rounded.len(), product))?;
        Some((
            rounded.iter().map(|direction| direction.iter().map(|&value| value as i16).collect()).collect(),
            rows_of(&orthonormal),
        ))
    }
}

/// Replaces each row by the mean of the rows with its key.
fn means(rows: &Array2<f32>, keys: impl Iterator<Item = (usize, usize)>) -> Array2<f32> {
    let mut members: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    keys.enumerate().for_each(|(row, key)| members.entry(key).or_default().push(row));
    let mut means = Array2::zeros(rows.dim());
    for members in members.values() {
        let mean = rows.select(Axis(0), members).sum_axis(Axis(0)) / members.len() as f32;
        members.iter().for_each(|&row| means.row_mut(row).assign(&mean));
    }
    means
}
