//! Finds the directions along which texts vary for reasons other than their writer.

use std::collections::BTreeMap;

use fastrand::Rng;
use nalgebra::{DMatrix, DVector};
use ndarray::{Array1, Array2, Axis};

use super::algebra::{Row, combine, coordinates, identity, orthonormalise, rows_of, whitener};
use super::background::Piece;
use super::knob;
use crate::style::space::{Basis, dot};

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

    pub fn basis(&self) -> Basis {
        Basis::new(&self.directions, identity(self.directions.len()))
    }

    /// Subspace iteration toward the main directions of variation within writers and between genres.
    pub fn refine(&mut self, pieces: &[&Piece], rows: &[&Row], weights: &[f32], rounds: usize) {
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
            mix = (mix - (of_writer - &of_genre) * knob("WITHIN", 1.0) + of_genre * knob("BOOST", 3.0))
                * &scales;
            self.directions = combine(rows, weights, &mix);
            self.variances = orthonormalise(&mut self.directions);
        }
    }

    /// Rounds each direction so coarsely that what leaks through is a small part of the least one's variance.
    /// Also gives the rows that make the rounded directions orthonormal again.
    pub fn round(&self) -> Option<(Vec<Vec<i16>>, Vec<Vec<f32>>)> {
        let least = self.variances.iter().copied().fold(f32::MAX, f32::min);
        let round = |(direction, variance): (&Vec<f32>, &f32)| -> Vec<f32> {
            let steps =
                ((direction.len() as f32 * variance / least).sqrt() / knob("COARSE", 1.0)).min(30_000.0);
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

/// Writers differ along the nuisance directions too. These rows measure a difference there by how much
/// likelier it is between two writers of a genre than within one. `pieces` are listed by writer.
pub fn traits(pieces: &[&Piece], coordinates: &Array2<f32>, noise: &[f32]) -> Option<Vec<Vec<f32>>> {
    let size = coordinates.ncols();
    let mut scatter = [(); 2].map(|()| (DMatrix::<f64>::zeros(size, size), 1e-9));
    for a in 0..pieces.len() {
        for b in [a + 1, a + 2, a + 17, a + 40]
            .into_iter()
            .filter(|&b| pieces.get(b).is_some_and(|b| b.genre == pieces[a].genre))
        {
            let change =
                DVector::from_fn(size, |at, _| f64::from(coordinates[[a, at]] - coordinates[[b, at]]));
            let (sum, count) = &mut scatter[usize::from(pieces[a].writer == pieces[b].writer)];
            sum.ger(f64::from(1.0 / (noise[a] + noise[b])), &change, &change, 1.0);
            *count += 1.0;
        }
    }
    let [between, within] = scatter.map(|(sum, count)| sum / count);
    let ridge = DMatrix::identity(size, size) * (0.05 * within.trace() / size as f64);
    let white = whitener(&(within + &ridge))?;
    let eigen = (&white * (between + ridge) * white.transpose()).symmetric_eigen();
    let gains = eigen.eigenvalues.map(|ratio| (1.0 - 1.0 / ratio).max(0.0));
    let scales = DMatrix::from_diagonal(&(&gains / gains.sum().max(1e-9)).map(f64::sqrt));
    Some(rows_of(&(scales * eigen.eigenvectors.transpose() * white)))
}
