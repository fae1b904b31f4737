//! One view's map from text to a style vector, with genre, topic and length projected out.

use serde::{Deserialize, Serialize};

use super::basis::{Basis, LANES, dot};
use super::genres::Genres;
use super::rarities::Sketch;
use super::vector::{Amounts, Vector};
use super::view::{FunctionWords, Passage, View};
use super::vocabulary::{MAX_FEATURES, Vocabulary, most_uses, root_frequency};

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
    /// The same as levels, and then a nil.
    rate_levels: Vec<u8>,
    /// The rate level that stands for an n-gram that the vocabulary lacks.
    pub rare_level: u8,
    weights: Vec<f32>,
    /// Format 1 has lifts and rarities in every view, and does not hold counts to [`most_uses`].
    is_format_1: bool,
    nuisance: Basis<i16>,
    genres: Genres,
}

impl StoredSpace {
    pub fn weights(&self) -> Vec<f32> {
        from_levels(&self.weight_levels, self.weight_unit)
    }
}

/// What each level stands for.
pub(super) fn level_table(unit: f32) -> [f32; 256] {
    std::array::from_fn(|level| unit * libm::exp2f(level as f32 / LEVELS_PER_DOUBLING))
}

fn from_levels(levels: &[u8], unit: f32) -> Vec<f32> {
    let table = level_table(unit);
    levels.iter().map(|&level| table[usize::from(level)]).collect()
}

impl Space {
    pub fn new(view: View, stored: &StoredSpace, is_format_1: bool) -> Result<Self, String> {
        let (features, directions) = (stored.keys.len(), stored.directions.len());
        let mut lengths = [stored.weight_levels.len(), stored.rate_levels.len()]
            .into_iter()
            .chain(stored.directions.iter().map(Vec::len));
        let fits = (1..=MAX_FEATURES).contains(&features)
            && lengths.all(|length| length == features)
            && stored.genres.fits(directions)
            && directions.is_multiple_of(LANES)
            && stored.orthonormal.len() == directions
            && stored.orthonormal.iter().all(|row| row.len() == directions);
        if !fits {
            return Err(format!("the tables of the {view:?} view differ in size"));
        }
        let keys: Vec<u32> = stored.keys.iter().copied().map(u32::from_le_bytes).collect();
        let vocabulary = Vocabulary::new(view, &keys);
        if vocabulary.len() < features {
            return Err(format!("the {view:?} view has a feature twice"));
        }
        // Half the rate of the rarest features, of which the very rarest are flukes.
        let mut levels = stored.rate_levels.clone();
        let rarest = *levels.select_nth_unstable(features / 20).1;
        Ok(Self {
            rare_level: rarest.saturating_sub(LEVELS_PER_DOUBLING as u8),
            rate_levels: stored.rate_levels.iter().map(|&level| level.max(1)).chain([0]).collect(),
            vocabulary,
            rates: from_levels(&stored.rate_levels, 1e-6),
            weights: stored.weights(),
            is_format_1,
            genres: stored.genres.clone(),
            nuisance: Basis::new(&stored.directions, stored.orthonormal.clone()),
        })
    }

    /// Each half is a vector of its own. Their sum favours what runs through the text over what one passage has.
    pub fn embed(&self, halves: [&[Passage]; 2], words: usize, function_words: &FunctionWords) -> Vector {
        let view = self.vocabulary.view;
        let mut sketches =
            (self.is_format_1 || view.has_rarities()).then(|| std::array::from_fn(|_| Sketch::new(view)));
        let counts = halves.map(|half| self.vocabulary.count(half, function_words, sketches.as_mut()));
        let [first, second] = &counts;
        let features = first.present_with(second);
        let per_symbol = [first.per_symbol, second.per_symbol];
        let words_a_half = if self.is_format_1 { f32::INFINITY } else { words as f32 / 2.0 };
        let uses = |at: usize| [first.of_feature[at], second.of_feature[at]].map(f32::from);
        let value = |&feature: &u16| {
            let at = usize::from(feature);
            let (uses, most) = (uses(at), most_uses(self.rates[at] * words_a_half));
            [0, 1].map(|half| root_frequency(uses[half], most, per_symbol[half]) * self.weights[at])
        };
        let halves: Vec<[f32; 2]> = features.iter().map(value).collect();
        let [first_nuisance, second_nuisance] = self.nuisance.coordinates(&features, &halves);
        let nuisance: Vec<f32> = first_nuisance.iter().zip(&second_nuisance).map(|(a, b)| a + b).collect();

        let all_uses: u32 = counts.iter().flat_map(|half| &half.of_feature).copied().map(u32::from).sum();
        let per_use = 1.0 / all_uses.max(1) as f32;
        let both_uses = |feature: u16| uses(feature.into()).iter().sum::<f32>();
        let (mut energy, mut halves_dot) = (0.0, 0.0);
        let entry = |(&feature, &[a, b]): (&u16, &[f32; 2])| {
            energy += f64::from((a + b) * (a + b));
            halves_dot += f64::from(a * b);
            Amounts::new([a, b], both_uses(feature) * per_use)
        };
        let mut entries: Vec<Amounts> = features.iter().zip(&halves).map(entry).collect();
        if self.is_format_1 {
            for (entry, &feature) in entries.iter_mut().zip(&features) {
                let usual = PRIOR_WORDS * self.rates[usize::from(feature)];
                entry.lift(libm::logf(1.0 + both_uses(feature) / usual));
            }
        }
        Vector {
            view,
            vocabulary_size: self.vocabulary.len(),
            energy: (energy as f32 - dot(&nuisance, &nuisance)).max(1e-6),
            consistency: 4.0 * (halves_dot as f32 - dot(&first_nuisance, &second_nuisance)),
            dilution: self.is_format_1.then(|| libm::logf(1.0 + words as f32 / PRIOR_WORDS)),
            rarities: sketches.map(|sketches| sketches.map(Sketch::finish)).unwrap_or_default(),
            offsets: self.genres.offsets(&nuisance, words),
            drift: first_nuisance.iter().zip(&second_nuisance).map(|(a, b)| a - b).collect(),
            entries,
            features,
            nuisance,
        }
    }

    /// A feature's rate as a level. It is nil for a number that no feature has.
    #[inline]
    pub fn rate_level(&self, feature: u32) -> u8 {
        self.rate_levels[(feature as usize).min(self.rate_levels.len() - 1)]
    }

    /// The sum of the roots of each feature's uses in a text's halves, as its nuisance alone would have it. It is
    /// nil for a number that no feature has.
    pub fn usual_roots(
        &self,
        nuisance: &[f32],
        symbols: usize,
        features: impl Iterator<Item = u32> + Clone,
    ) -> Vec<f32> {
        let (last, root) = (self.weights.len() as u32 - 1, (symbols as f32 / 2.0).sqrt());
        let held: Vec<u16> = features.clone().map(|feature| feature.min(last) as u16).collect();
        let mut roots = self.removed(nuisance, &held);
        for ((value, feature), &at) in roots.iter_mut().zip(features).zip(&held) {
            *value *= f32::from(feature <= last) * root / self.weights[usize::from(at)];
        }
        roots
    }

    /// What projection takes from these features of a vector with this nuisance.
    pub fn removed(&self, nuisance: &[f32], features: &[u16]) -> Vec<f32> {
        self.nuisance.at(nuisance, features)
    }
}
