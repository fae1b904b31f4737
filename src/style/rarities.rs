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
    /// The set bits, if they are fewer than the words. Looking those up reads far less memory.
    listed: Option<Vec<u16>>,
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
        let distinct = self.words.iter().map(|word| word.count_ones()).sum::<u32>() as usize;
        let listed = (distinct < self.words.len()).then(|| {
            let mut bits = Vec::with_capacity(distinct);
            for (index, mut word) in (0..).zip(self.words.iter().copied()) {
                while word != 0 {
                    bits.push(64 * index + word.trailing_zeros() as u16);
                    word &= word - 1;
                }
            }
            bits
        });
        Rarities { words: self.words, listed, distinct: distinct as f32 }
    }
}

impl Rarities {
    /// Shared keys beyond chance, as a share of the sets' geometric mean size.
    pub fn overlap(&self, other: &Self) -> f32 {
        let shared: u32 = match &other.listed {
            Some(bits) => {
                bits.iter().map(|&bit| (self.words[usize::from(bit / 64)] >> (bit % 64)) as u32 & 1).sum()
            }
            None => self.words.iter().zip(&other.words).map(|(a, b)| (a & b).count_ones()).sum(),
        };
        let sizes = self.distinct * other.distinct;
        // The addend keeps one match between two tiny sets from looking like much.
        (shared as f32 - sizes / (64 * self.words.len()) as f32) / (sizes + 25.0).sqrt()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn listed_and_dense_sketches_overlap_alike() {
        let mut rng = fastrand::Rng::with_seed(3);
        let keys: Vec<u32> = (0..3000).map(|_| rng.u32(..)).chain([u32::MAX]).collect();
        let [few, many] = [&keys[2700..], &keys].map(|keys| {
            let mut sketch = Sketch::new(View::Words);
            keys.iter().for_each(|&key| sketch.insert(key));
            sketch.finish()
        });
        assert!(few.listed.is_some() && many.listed.is_none());
        assert_eq!(many.overlap(&few), few.overlap(&many));
        assert!((many.overlap(&few) - 0.31).abs() < 0.02);
    }
}
