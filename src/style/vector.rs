//! A text in one view, and the sums over the features that two texts share.
//!
//! A projected vector is dense, so it is never built. With `x` the sparse weighted frequencies and `a` their
//! coordinates in an orthonormal basis of the nuisance, the projections' dot product is `x·x' − a·a'`.

use super::basis::dot;
use super::genres::Offsets;
use super::rarities::{RARITY_KINDS, Rarities, Sketch};
use super::view::View;

/// So many of a view's features count as common.
const COMMON_FEATURES: u16 = 200;

#[derive(Clone, Debug)]
pub(crate) struct Vector {
    pub view: View,
    pub vocabulary_size: usize,
    /// In ascending order.
    pub features: Vec<u16>,
    /// One for each of those.
    pub entries: Vec<Amounts>,
    pub nuisance: Vec<f32>,
    /// The first half's nuisance less the second's.
    pub drift: Vec<f32>,
    pub offsets: Offsets,
    /// The squared length after projection.
    pub energy: f32,
    /// What the likeness of its halves predicts for the dot product with more of the same writing.
    pub consistency: f32,
    /// What a model of this text takes from every feature's log probability, to pay for its lifts. Only the
    /// networks of format 1 read lifts, so other models' vectors have none.
    pub dilution: Option<f32>,
    pub rarities: [Rarities; RARITY_KINDS],
}

/// A feature's value, share and lift, and its first half's value less its second's.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Amounts([f32; 4]);

impl Amounts {
    /// The halves' values are weighted root frequencies, and `share` is the feature's part of all uses.
    pub fn new([first, second]: [f32; 2], share: f32) -> Self {
        Self([first + second, share, 0.0, first - second])
    }

    /// `lift` is the log of how much likelier the feature is under a model of this text than in ordinary text.
    pub fn lift(&mut self, lift: f32) {
        self.0[2] = lift;
    }
}

/// How alike two vectors are.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Likeness {
    /// Of the projected vectors.
    pub dot: f32,
    /// How far each half of one with each half of the other lies from `dot`, on its scale.
    pub quarters: [f32; 4],
    /// The mean lift of the second text's features under a model of the first, and the reverse.
    pub lifts: [f32; 2],
    /// The share of uses that the two have in common: of the common features, and of the rest.
    pub overlaps: [f32; 2],
    /// The same of each kind of rarity.
    pub shared_rarities: [f32; RARITY_KINDS],
}

/// A vector with a way to find each feature at once, for comparing it with others.
pub(crate) struct Indexed<'a> {
    vector: &'a Vector,
    /// Positions in `entries`, whose first is nil and stands for every absent feature.
    positions: Vec<u16>,
    entries: Vec<[[f32; 4]; 2]>,
    sketches: [Option<Sketch>; RARITY_KINDS],
}

impl Vector {
    pub fn values(&self) -> impl Iterator<Item = (usize, f32)> + Clone {
        self.features.iter().zip(&self.entries).map(|(&feature, entry)| (feature.into(), entry.0[0]))
    }

    /// How alike its halves are, on the scale of a cosine.
    pub fn own_likeness(&self) -> f32 {
        self.consistency / self.energy
    }

    /// Its distinct rarities of one kind, for each of the text's words.
    pub fn novelty(&self, kind: usize, words: f32) -> f32 {
        self.rarities[kind].len() as f32 / words
    }

    pub fn indexed(&self) -> Indexed<'_> {
        let mut positions = vec![0; self.vocabulary_size];
        self.features
            .iter()
            .zip(1..=u16::MAX)
            .for_each(|(&feature, position)| positions[usize::from(feature)] = position);
        // In two orders, so that two SIMD products with the other text's entry give every sum.
        let crossed = self.entries.iter().map(|&Amounts([value, share, lift, change])| {
            [[value, lift, share, change], [change, share, 0.0, value]]
        });
        let entries = std::iter::once([[0.0; 4]; 2]).chain(crossed).collect();
        let sketches = self
            .rarities
            .each_ref()
            .map(|rarities| (!rarities.is_empty()).then(|| Sketch::restored(self.view, rarities)));
        Indexed { vector: self, positions, entries, sketches }
    }
}

impl Indexed<'_> {
    pub fn likeness(&self, other: &Vector) -> Likeness {
        let common = other.features.partition_point(|&feature| feature < COMMON_FEATURES);
        let [common, rest] = [0..common, common..other.features.len()]
            .map(|range| self.sums(&other.features[range.clone()], &other.entries[range]));
        let sum = |order: usize, lane: usize| common[order][lane] + rest[order][lane];
        let own = self.vector;
        let (of_own, of_other) =
            (sum(1, 0) - dot(&own.drift, &other.nuisance), sum(1, 3) - dot(&own.nuisance, &other.drift));
        let of_both = sum(0, 3) - dot(&own.drift, &other.drift);
        Likeness {
            dot: sum(0, 0) - dot(&own.nuisance, &other.nuisance),
            quarters: [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)]
                .map(|(own, other)| own * of_own + other * of_other + own * other * of_both),
            lifts: [sum(0, 1), sum(0, 2)],
            overlaps: [common[2][1], rest[2][1]],
            shared_rarities: std::array::from_fn(|kind| {
                self.sketches[kind].as_ref().map_or(0.0, |sketch| sketch.overlap(&other.rarities[kind]))
            }),
        }
    }

    /// The products in each order, and the lesser of each two in the second. Kept out of line, or the
    /// compiler drops the unread lanes and with them the SIMD.
    #[inline(never)]
    fn sums(&self, features: &[u16], entries: &[Amounts]) -> [[f32; 4]; 3] {
        let mut sums = [[0.0; 4]; 3];
        for (&feature, Amounts(other)) in features.iter().zip(entries) {
            let [first, second] = &self.entries[usize::from(self.positions[usize::from(feature)])];
            for lane in 0..4 {
                sums[0][lane] += first[lane] * other[lane];
                sums[1][lane] += second[lane] * other[lane];
                // Unlike `min`, this is one instruction.
                sums[2][lane] += if second[lane] < other[lane] { second[lane] } else { other[lane] };
            }
        }
        sums
    }
}
