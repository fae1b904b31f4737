//! How near a pair of texts lies to the genres that training had.
//!
//! Only those genres were projected out. In any other, what two texts share may be their genre.

use libm::{asinhf, logf};
use serde::{Deserialize, Serialize};

use super::basis::{dot, transform};

/// Measures for each view.
pub(crate) const GENRE_MEASURES: usize = 4;

/// Where the training genres lie among a space's nuisance coordinates.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Genres {
    /// Rows under which texts of one genre vary alike in every direction.
    pub whitener: Vec<Vec<f32>>,
    pub centres: Vec<Centre>,
}

/// A genre's mean, whitened. It moves with a text's [`log_length`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Centre {
    pub intercept: Vec<f32>,
    pub slope: Vec<f32>,
}

/// A text's offset from each genre's centre.
#[derive(Clone, Debug)]
pub(crate) struct Offsets {
    /// One genre's after another's.
    all: Vec<f32>,
    directions: usize,
}

/// Where some texts lie among the genres.
#[derive(Debug)]
pub(crate) struct Cluster {
    centre: Vec<f32>,
    /// Their mean squared distance from it.
    scatter: f32,
}

/// Nil for a typical piece of training text, and level beyond the lengths of those pieces.
pub(crate) fn log_length(words: usize) -> f32 {
    logf(words.clamp(40, 1500) as f32 / 300.0)
}

impl Genres {
    pub fn fits(&self, directions: usize) -> bool {
        let centres = self.centres.iter().flat_map(|centre| [&centre.intercept, &centre.slope]);
        self.whitener.len() == directions
            && self.whitener.iter().chain(centres).all(|row| row.len() == directions)
    }

    /// `nuisance` is the sum of two halves' coordinates, and `words` the length of both.
    pub fn offsets(&self, nuisance: &[f32], words: usize) -> Offsets {
        let (place, length) = (transform(&self.whitener, nuisance), log_length(words / 2));
        let mut all = Vec::with_capacity(place.len() * self.centres.len());
        for centre in &self.centres {
            let terms = place.iter().zip(&centre.intercept).zip(&centre.slope);
            all.extend(terms.map(|((place, intercept), slope)| place / 2.0 - intercept - slope * length));
        }
        Offsets { all, directions: place.len().max(1) }
    }
}

impl Offsets {
    fn each(&self) -> std::slice::ChunksExact<'_, f32> {
        self.all.chunks_exact(self.directions)
    }

    /// The text's place, with what its length explains taken out. Any one centre serves as the origin.
    fn place(&self) -> &[f32] {
        self.each().next().unwrap_or_default()
    }
}

impl Cluster {
    pub fn of<'a>(texts: impl ExactSizeIterator<Item = &'a Offsets>) -> Self {
        let (count, mut centre, mut squares) = (texts.len() as f32, Vec::new(), 0.0);
        for place in texts.map(Offsets::place) {
            centre.resize(place.len(), 0.0);
            centre.iter_mut().zip(place).for_each(|(sum, value)| *sum += value / count);
            squares += dot(place, place) / count;
        }
        Self { scatter: (squares - dot(&centre, &centre)).max(0.0), centre }
    }

    /// A text's offset from the centre, in units of the cluster's own spread.
    pub fn offset(&self, text: &Offsets) -> Vec<f32> {
        let scale = 1.0 / (self.scatter + 1.0).sqrt();
        text.place().iter().zip(&self.centre).map(|(place, centre)| scale * (place - centre)).collect()
    }
}

/// The log of two texts' squared distance along the directions in which genres differ.
pub(crate) fn apartness(known: &Offsets, questioned: &Offsets) -> f32 {
    let (known, questioned) = (known.place(), questioned.place());
    let squared = dot(known, known) + dot(questioned, questioned) - 2.0 * dot(known, questioned);
    logf(squared.max(0.0) / known.len().max(1) as f32 + 0.01)
}

/// Adds up, view by view, the squared distance from each genre to what two texts have in common.
#[derive(Default)]
pub(crate) struct Remoteness {
    totals: Vec<f32>,
}

impl Remoteness {
    pub fn add_view(&mut self, known: &Offsets, questioned: &Offsets) -> [f32; GENRE_MEASURES] {
        // One text's own noise is not in the other, so their product leaves it out.
        let distance = |a: &[f32], b: &[f32]| dot(a, b) / a.len().max(1) as f32;
        self.totals.resize(known.each().len(), 0.0);
        self.totals
            .iter_mut()
            .zip(known.each().zip(questioned.each()))
            .for_each(|(total, (a, b))| *total += distance(a, b));
        let Some((nearest, total)) = self.totals.iter().enumerate().min_by(|a, b| a.1.total_cmp(b.1)) else {
            return [0.0; GENRE_MEASURES];
        };
        let (known, questioned) = (known.each().nth(nearest), questioned.each().nth(nearest));
        let (known, questioned) = (known.unwrap_or_default(), questioned.unwrap_or_default());
        [*total, distance(known, questioned), distance(known, known), distance(questioned, questioned)]
            .map(|distance| asinhf(distance / 0.3))
    }
}
