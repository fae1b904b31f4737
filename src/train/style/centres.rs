//! Locates the training genres among a space's nuisance coordinates.

use nalgebra::{DMatrix, DVector};
use ndarray::Array2;

use super::algebra::{rows_of, whitener};
use super::background::Piece;
use crate::style::genres::{Centre, Genres, log_length};

/// A genre with fewer pieces has hardly been learned.
const LEAST_PIECES: usize = 20;
/// How many pieces' worth of trust all genres' slope gets, for a genre whose pieces are alike in length.
const POOLED_SLOPE: f64 = 20.0;

/// Regresses each genre's coordinates on length. `pieces` are listed by genre.
pub fn fit(pieces: &[&Piece], coordinates: &Array2<f32>) -> Option<Genres> {
    let size = coordinates.ncols();
    let indices: Vec<usize> = (0..pieces.len()).collect();
    let genres =
        indices.chunk_by(|&a, &b| pieces[a].genre == pieces[b].genre).filter(|own| own.len() >= LEAST_PIECES);
    let centred: Vec<_> = genres
        .map(|own| {
            let places =
                DMatrix::from_fn(size, own.len(), |at, piece| f64::from(coordinates[[own[piece], at]]));
            let lengths =
                DVector::from_fn(own.len(), |piece, _| f64::from(log_length(pieces[own[piece]].words)));
            let (place, length) = (places.column_mean(), lengths.mean());
            (
                places.map_with_location(|at, _, value| value - place[at]),
                lengths.add_scalar(-length),
                place,
                length,
            )
        })
        .collect();
    let spread: f64 = centred.iter().map(|(_, lengths, ..)| lengths.norm_squared()).sum();
    let pooled =
        centred.iter().fold(DVector::zeros(size), |sum, (places, lengths, ..)| sum + places * lengths)
            / (spread + 1.0);

    let mut scatter = DMatrix::zeros(size, size);
    let mut lines = Vec::new();
    for (places, lengths, place, length) in centred {
        let slope = (&places * &lengths + &pooled * POOLED_SLOPE) / (lengths.norm_squared() + POOLED_SLOPE);
        let residuals = places - &slope * lengths.transpose();
        scatter += &residuals * residuals.transpose() / pieces.len() as f64;
        lines.push((place - &slope * length, slope));
    }
    let white = whitener(&scatter)?;
    let whitened = |vector: DVector<f64>| (&white * vector).iter().map(|&value| value as f32).collect();
    let centres = lines
        .into_iter()
        .map(|(intercept, slope)| Centre { intercept: whitened(intercept), slope: whitened(slope) })
        .collect();
    Some(Genres { whitener: rows_of(&white), centres })
}
