//! The n-grams too rare for the vocabulary, as a sketch that tells how many of them two texts share.

use super::view::View;

/// The kinds of rarity: an unknown symbol, an unknown n-gram, and one symbol more than the longest known.
pub(crate) const RARITY_KINDS: usize = 3;

/// A set of keys as one bit each. Keys may collide, and [`Sketch::overlap`] allows for that.
#[derive(Clone, Debug)]
pub(crate) struct Sketch {
    words: Vec<u64>,
    shift: u32,
    rarities: Rarities,
}

/// The bits that a sketch has set, which take far less room than it does.
pub(crate) type Rarities = Vec<u16>;

impl Sketch {
    pub fn new(view: View) -> Self {
        let bits = if matches!(view, View::Shape | View::Clauses) { 13 } else { 16 };
        Self { words: vec![0; 1 << (bits - 6)], shift: 32 - bits, rarities: Vec::with_capacity(256) }
    }

    /// The sketch that was finished as `rarities`.
    pub fn restored(view: View, rarities: &Rarities) -> Self {
        let mut sketch = Self { rarities: rarities.clone(), ..Self::new(view) };
        rarities.iter().for_each(|&bit| sketch.words[usize::from(bit / 64)] |= 1 << (bit % 64));
        sketch
    }

    #[inline]
    pub fn insert(&mut self, keys: impl ExactSizeIterator<Item = u32>) {
        let mut distinct = self.rarities.len();
        self.rarities.resize(distinct + keys.len(), 0);
        let (words, rarities) = (&mut self.words[..], &mut self.rarities[..]);
        for key in keys {
            let bit = (key >> self.shift) as usize;
            let (word, mask) = (&mut words[bit / 64], 1 << (bit % 64));
            // Listed and taken back, since a branch on whether it is new would be a coin toss.
            rarities[distinct] = bit as u16;
            distinct += usize::from(mask & !*word != 0);
            *word |= mask;
        }
        self.rarities.truncate(distinct);
    }

    pub fn finish(mut self) -> Rarities {
        self.rarities.shrink_to_fit();
        self.rarities
    }

    /// Shared keys beyond chance, as a share of the sets' geometric mean size.
    pub fn overlap(&self, other: &Rarities) -> f32 {
        let shared: u64 =
            other.iter().map(|&bit| (self.words[usize::from(bit / 64)] >> (bit % 64)) & 1).sum();
        let sizes = self.rarities.len() as f32 * other.len() as f32;
        // The addend keeps one match between two tiny sets from looking like much.
        (shared as f32 - sizes / (64 * self.words.len()) as f32) / (sizes + 25.0).sqrt()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overlap_is_the_share_of_keys_in_common() {
        let mut rng = fastrand::Rng::with_seed(3);
        let keys: Vec<u32> = (0..3000).map(|_| rng.u32(..)).chain([u32::MAX]).collect();
        let [few, many, others] = [&keys[2700..], &keys, &keys[..2700]].map(|keys| {
            let mut sketch = Sketch::new(View::Words);
            sketch.insert(keys.iter().copied());
            sketch.insert(keys[..100].iter().copied());
            sketch.finish()
        });
        let overlap = |one, other| Sketch::restored(View::Words, one).overlap(other);
        assert_eq!(overlap(&many, &few), overlap(&few, &many));
        assert!((overlap(&many, &few) - 0.31).abs() < 0.02 && overlap(&few, &others).abs() < 0.02);
    }
}
