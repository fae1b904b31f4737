//! One view's map from counts to a style vector, with genre, topic and length projected out.
//!
//! The projected vector is dense, so it is never built. With `x` the sparse weighted frequencies and `a`
//! their coordinates in an orthonormal basis of the nuisance, the projections' dot product is `x·x' − a·a'`.

use serde::{Deserialize, Serialize};

use super::rarities::RareUse;
use super::view::{FunctionWords, Passage, View};
use super::vocabulary::{Counts, Vocabulary};

/// Directions that are accumulated together: one cache line, and few enough to stay in registers.
pub(crate) const LANES: usize = 16;
/// Steps that a stored weight takes to double.
pub(crate) const WEIGHT_STEPS: f32 = 8.0;

/// A space as the model file holds it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct StoredSpace {
    /// Each feature's n-gram key.
    pub keys: Vec<[u8; 4]>,
    /// Each feature's weight, as `unit · 2^(level / WEIGHT_STEPS)`.
    pub weight_levels: Vec<u8>,
    pub weight_unit: f32,
    /// Each feature's uses in a million words of training text, as `2^(level / WEIGHT_STEPS)`.
    pub rate_levels: Vec<u8>,
    /// The nuisance directions, coarsely rounded, each with a number for every feature.
    pub directions: Vec<Vec<i16>>,
    /// Rows that mix the directions into an orthonormal basis.
    pub orthonormal: Vec<Vec<f32>>,
    /// Rows that pick from the nuisance coordinates what still tells authors apart.
    pub traits: Vec<Vec<f32>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Space {
    pub vocabulary: Vocabulary,
    pub weights: Vec<f32>,
    pub rate_levels: Vec<u8>,
    pub basis: Basis,
    traits: Vec<Vec<f32>>,
}

/// Directions in feature space, laid out for sparse vectors.
#[derive(Clone, Debug)]
pub(crate) struct Basis {
    planes: Vec<Vec<[f32; LANES]>>,
    orthonormal: Vec<Vec<f32>>,
}

/// A text in one space: the sum of its two halves' vectors, and how those halves compare.
#[derive(Clone, Debug)]
pub(crate) struct Vector {
    pub features: Vec<u32>,
    pub values: Vec<f32>,
    pub nuisance: Vec<f32>,
    pub traits: Vec<f32>,
    /// The squared length after projection.
    pub energy: f32,
    /// What the halves' likeness predicts for the dot product with more of the same writing.
    pub consistency: f32,
    /// The squared distance between the halves' traits.
    pub trait_noise: f32,
    pub rare: [RareUse; 2],
}

impl Space {
    pub fn all(stored: &[StoredSpace]) -> Result<Vec<Self>, String> {
        View::ALL.into_iter().zip(stored).map(|(view, stored)| Self::new(view, stored)).collect()
    }

    fn new(view: View, stored: &StoredSpace) -> Result<Self, String> {
        let keys: Vec<u32> = stored.keys.iter().copied().map(u32::from_le_bytes).collect();
        let vocabulary = Vocabulary::new(view, &keys);
        let (features, directions) = (vocabulary.len(), stored.directions.len());
        let mut lengths = [keys.len(), stored.weight_levels.len(), stored.rate_levels.len()]
            .into_iter()
            .chain(stored.directions.iter().map(Vec::len));
        let mut rows = stored.orthonormal.iter().chain(&stored.traits);
        let fits = lengths.all(|length| length == features)
            && directions.is_multiple_of(LANES)
            && stored.orthonormal.len() == directions
            && rows.all(|row| row.len() == directions);
        if !fits {
            return Err(format!("the tables of the {view:?} view differ in size"));
        }
        Ok(Self {
            vocabulary,
            weights: stored.weights(),
            rate_levels: stored.rate_levels.clone(),
            basis: Basis::new(&stored.directions, stored.orthonormal.clone()),
            traits: stored.traits.clone(),
        })
    }

    pub fn embed(&self, halves: [&[Passage]; 2], function_words: &FunctionWords) -> Vector {
        let counts = halves.map(|half| self.vocabulary.count(half, function_words));
        let features = present(counts.each_ref().map(|counts| &counts.of_feature));
        let [first_root, second_root] = counts.each_ref().map(Counts::root_frequency);
        let [first, second] = counts;
        let halves: Vec<[f32; 2]> = (features.iter().map(|&feature| feature as usize))
            .map(|at| {
                [first_root(first.of_feature[at]), second_root(second.of_feature[at])]
                    .map(|root| root * self.weights[at])
            })
            .collect();
        let [first_nuisance, second_nuisance] = self.basis.coordinates(&features, &halves);
        let values: Vec<f32> = halves.iter().map(|[a, b]| a + b).collect();
        let nuisance: Vec<f32> = first_nuisance.iter().zip(&second_nuisance).map(|(a, b)| a + b).collect();
        let change: Vec<f32> = first_nuisance.iter().zip(&second_nuisance).map(|(a, b)| a - b).collect();
        let change = transform(&self.traits, &change);
        let halves_dot = halves.iter().map(|[a, b]| f64::from(a * b)).sum::<f64>() as f32;
        let ([first_single, first_longer], [second_single, second_longer]) =
            (first.rarities, &second.rarities);
        Vector {
            energy: (dot(&values, &values) - dot(&nuisance, &nuisance)).max(1e-6),
            consistency: 4.0 * (halves_dot - dot(&first_nuisance, &second_nuisance)),
            trait_noise: dot(&change, &change),
            traits: transform(&self.traits, &nuisance),
            rare: [RareUse::new(first_single, second_single), RareUse::new(first_longer, second_longer)],
            features,
            values,
            nuisance,
        }
    }

    /// The vector's sparse part as a table, for many dot products with it.
    pub fn spread(&self, vector: &Vector) -> Vec<f32> {
        let mut table = vec![0.0; self.weights.len()];
        for (&feature, &value) in vector.features.iter().zip(&vector.values) {
            table[feature as usize] = value;
        }
        table
    }

    /// The projected vector in full, for tracing a dot product back to features.
    pub fn project(&self, vector: &Vector) -> Vec<f32> {
        let mut projected = self.spread(vector);
        self.basis.subtract(&vector.nuisance, &mut projected);
        projected
    }
}

impl StoredSpace {
    pub fn weights(&self) -> Vec<f32> {
        let table: Vec<f32> = (0..=u8::MAX).map(|level| self.weight_unit * from_level(level)).collect();
        self.weight_levels.iter().map(|&level| table[usize::from(level)]).collect()
    }
}

pub(crate) fn from_level(level: u8) -> f32 {
    libm::exp2f(f32::from(level) / WEIGHT_STEPS)
}

impl Basis {
    pub fn new<T: Copy + Into<f32>>(directions: &[Vec<T>], orthonormal: Vec<Vec<f32>>) -> Self {
        let plane = |lanes: &[Vec<T>]| {
            (0..lanes[0].len())
                .map(|feature| std::array::from_fn(|lane| lanes[lane][feature].into()))
                .collect()
        };
        Self { planes: directions.chunks_exact(LANES).map(plane).collect(), orthonormal }
    }

    /// The coordinates of `N` sparse vectors that share their list of features.
    pub fn coordinates<const N: usize>(&self, features: &[u32], values: &[[f32; N]]) -> [Vec<f32>; N] {
        let mut raw: [Vec<f32>; N] = std::array::from_fn(|_| Vec::new());
        for plane in &self.planes {
            let mut sums = [[0.0; LANES]; N];
            for (&feature, values) in features.iter().zip(values) {
                let row = &plane[feature as usize];
                for (sum, value) in sums.iter_mut().zip(values) {
                    sum.iter_mut().zip(row).for_each(|(sum, entry)| *sum += value * entry);
                }
            }
            raw.iter_mut().zip(&sums).for_each(|(raw, sum)| raw.extend(sum));
        }
        raw.map(|raw| transform(&self.orthonormal, &raw))
    }

    fn subtract(&self, coordinates: &[f32], vector: &mut [f32]) {
        let mut mix = vec![0.0; coordinates.len()];
        for (row, coordinate) in self.orthonormal.iter().zip(coordinates) {
            mix.iter_mut().zip(row).for_each(|(mix, entry)| *mix += coordinate * entry);
        }
        for (plane, mix) in self.planes.iter().zip(mix.chunks(LANES)) {
            vector.iter_mut().zip(plane).for_each(|(value, row)| *value -= dot(row, mix));
        }
    }
}

impl Vector {
    /// The dot product of two projected vectors, given this one's [`Space::spread`].
    pub fn dot(&self, spread: &[f32], other: &Self) -> f32 {
        let mut sums = [0.0; 4];
        let (features, last_features) = other.features.as_chunks::<4>();
        let (values, last_values) = other.values.as_chunks::<4>();
        for (features, values) in features.iter().zip(values) {
            for lane in 0..4 {
                sums[lane] += spread[features[lane] as usize] * values[lane];
            }
        }
        let last =
            last_features.iter().zip(last_values).map(|(&feature, value)| spread[feature as usize] * value);
        sums.into_iter().chain(last).sum::<f32>() - dot(&self.nuisance, &other.nuisance)
    }
}

/// The features that either half has. Written without a branch, which would be a coin toss.
pub(crate) fn present([first, second]: [&Vec<u16>; 2]) -> Vec<u32> {
    let mut features = vec![0; first.len() + 1];
    let mut found = 0;
    for (feature, (a, b)) in (0..).zip(first.iter().zip(second)) {
        features[found] = feature;
        found += usize::from(a | b != 0);
    }
    features[..found].to_vec()
}

/// Summed in a fixed order of lanes, so that it vectorises and still gives the same bits everywhere.
pub(crate) fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut sums = [0.0; 8];
    let ((a, last_a), (b, last_b)) = (a.as_chunks::<8>(), b.as_chunks::<8>());
    for (a, b) in a.iter().zip(b) {
        for lane in 0..8 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    sums.into_iter().chain(last_a.iter().zip(last_b).map(|(a, b)| a * b)).sum()
}

pub(crate) fn transform(rows: &[Vec<f32>], vector: &[f32]) -> Vec<f32> {
    rows.iter().map(|row| dot(row, vector)).collect()
}
