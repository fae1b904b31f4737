//! The n-grams too rare for the vocabulary, as a sketch that tells how many of them two texts share.

use super::view::View;

/// The kinds of rarity: an unknown symbol, an unknown n-gram, and one symbol more than the longest known.
pub(crate) const RARITY_KINDS: usize = 3;

/// A set of keys as one bit each. Keys may collide, and [`Rarities::overlap`] allows for that.
#[derive(Clone, Debug)]
pub(crate) struct Sketch {
    words: Vec<u64>,
    shift: u32,
}

/// A finished sketch.
#[derive(Clone, Debug)]
pub(crate) struct Rarities {
    words: Vec<u64>,
    pub distinct: f32,
}

impl Sketch {
    pub fn new(view: View) -> Self {
        let bits = if matches!(view, View::Shape | View::Clauses) { 13 } else { 16 };
        Self { words: vec![0; 1 << (bits - 6)], shift: 32 - bits }
    }

    #[inline]
    pub fn insert(&mut self, key: u32) {
        let bit = (key >> self.shift) as usize;
        self.words[bit / 64] |= 1 << (bit % 64);
    }

    pub fn finish(self) -> Rarities {
        let distinct = self.words.iter().map(|word| word.count_ones()).sum::<u32>() as f32;
        Rarities { words: self.words, distinct }
    }
}

impl Rarities {
    /// Shared keys beyond chance, as a share of the sets' geometric mean size.
    pub fn overlap(&self, other: &Self) -> f32 {
        let shared =
            self.words.iter().zip(&other.words).map(|(a, b)| (a & b).count_ones()).sum::<u32>() as f32;
        let sizes = self.distinct * other.distinct;
        // The addend keeps one match between two tiny sets from looking like much.
        (shared - sizes / (64 * self.words.len()) as f32) / (sizes + 25.0).sqrt()
    }
}
