//! One view's map from text to a style vector, with genre, topic and length projected out.

use serde::{Deserialize, Serialize};

use super::basis::{Basis, LANES, dot};
use super::genres::Genres;
use super::rarities::Sketch;
use super::vector::{Entry, Vector};
use super::view::{FunctionWords, Passage, View};
use super::vocabulary::{MAX_FEATURES, Vocabulary, most_uses};

/// Levels that a stored weight or rate takes to double.
pub(crate) const LEVELS_PER_DOUBLING: f32 = 8.0;
/// A text's own rates are smoothed toward ordinary ones as if by this many words of ordinary text.
const PRIOR_WORDS: f32 = 1500.0;

/// A space as the model file holds it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct StoredSpace {
    /// Each feature's n-gram key.
    pub keys: Vec<[u8; 4]>,
    /// Each feature's weight in `weight_unit`s, as a level.
    pub weight_levels: Vec<u8>,
    pub weight_unit: f32,
    /// Each feature's uses in a million words of training text, as a level.
    pub rate_levels: Vec<u8>,
    /// The nuisance directions, coarsely rounded, each with a number for every feature.
    pub directions: Vec<Vec<i16>>,
    /// Rows that mix the directions into an orthonormal basis.
    pub orthonormal: Vec<Vec<f32>>,
    pub genres: Genres,
}

#[derive(Clone, Debug)]
pub(crate) struct Space {
    pub vocabulary: Vocabulary,
    /// Each feature's uses a word in ordinary text.
    pub rates: Vec<f32>,
    weights: Vec<f32>,
    /// Whether counts are held to [`most_uses`].
    caps_uses: bool,
    nuisance: Basis,
    genres: Genres,
}

impl StoredSpace {
    pub fn weights(&self) -> Vec<f32> {
        from_levels(&self.weight_levels, self.weight_unit)
    }
}

fn from_levels(levels: &[u8], unit: f32) -> Vec<f32> {
    let table: [f32; 256] =
        std::array::from_fn(|level| unit * libm::exp2f(level as f32 / LEVELS_PER_DOUBLING));
    levels.iter().map(|&level| table[usize::from(level)]).collect()
}

impl Space {
    pub fn new(view: View, stored: &StoredSpace, caps_uses: bool) -> Result<Self, String> {
        let (features, directions) = (stored.keys.len(), stored.directions.len());
        let mut lengths = [stored.weight_levels.len(), stored.rate_levels.len()]
            .into_iter()
            .chain(stored.directions.iter().map(Vec::len));
        let fits = features <= MAX_FEATURES
            && lengths.all(|length| length == features)
            && stored.genres.fits(directions)
            && directions.is_multiple_of(LANES)
            && stored.orthonormal.len() == directions
            && stored.orthonormal.iter().all(|row| row.len() == directions);
        if !fits {
            return Err(format!("the tables of the {view:?} view differ in size"));
        }
        let keys: Vec<u32> = stored.keys.iter().copied().map(u32::from_le_bytes).collect();
        Ok(Self {
            vocabulary: Vocabulary::new(view, &keys),
            rates: from_levels(&stored.rate_levels, 1e-6),
            weights: stored.weights(),
            caps_uses,
            genres: stored.genres.clone(),
            nuisance: Basis::new(&stored.directions, stored.orthonormal.clone()),
        })
    }

    /// Each half is a vector of its own. Their sum favours what runs through the text over what one passage has.
    pub fn embed(&self, halves: [&[Passage]; 2], words: usize, function_words: &FunctionWords) -> Vector {
        let mut sketches = self.vocabulary.sketches();
        let counts = halves.map(|half| self.vocabulary.count(half, function_words, &mut sketches));
        let [first, second] = &counts;
        let features = first.present_with(second);
        let present = || features.iter().copied().map(usize::from);
        let halves: Vec<[f32; 2]> = present()
            .map(|at| {
                let most =
                    if self.caps_uses { most_uses(self.rates[at] * words as f32 / 2.0) } else { f32::MAX };
                [first, second].map(|half| half.root_frequency(at, most) * self.weights[at])
            })
            .collect();
        let [first_nuisance, second_nuisance] = self.nuisance.coordinates(&features, &halves);
        let nuisance: Vec<f32> = first_nuisance.iter().zip(&second_nuisance).map(|(a, b)| a + b).collect();

        let uses = |at: usize| u32::from(first.of_feature[at]) + u32::from(second.of_feature[at]);
        let per_use = 1.0 / present().map(uses).sum::<u32>().max(1) as f32;
        let (mut energy, mut halves_dot) = (0.0, 0.0);
        let entry = |(at, &[a, b]): (usize, &[f32; 2])| {
            energy += f64::from((a + b) * (a + b));
            halves_dot += f64::from(a * b);
            let uses = uses(at) as f32;
            Entry::new([a, b], uses * per_use, libm::logf(1.0 + uses / (PRIOR_WORDS * self.rates[at])))
        };
        let entries = present().zip(&halves).map(entry).collect();
        Vector {
            vocabulary_size: self.vocabulary.len(),
            energy: (energy as f32 - dot(&nuisance, &nuisance)).max(1e-6),
            consistency: 4.0 * (halves_dot as f32 - dot(&first_nuisance, &second_nuisance)),
            dilution: libm::logf(1.0 + words as f32 / PRIOR_WORDS),
            rarities: sketches.map(Sketch::finish),
            offsets: self.genres.offsets(&nuisance, words),
            drift: first_nuisance.iter().zip(&second_nuisance).map(|(a, b)| a - b).collect(),
            entries,
            features,
            nuisance,
        }
    }

    /// What projection takes from these features of a vector with this nuisance.
    pub fn removed(&self, nuisance: &[f32], features: &[u16]) -> Vec<f32> {
        self.nuisance.at(nuisance, features)
    }
}
