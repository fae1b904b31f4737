//! The n-grams too rare for the vocabulary, as a sketch that tells how many of them two texts share.

const BITS: usize = 1 << 16;

/// A set of keys as one bit each. Keys may collide; `overlap` allows for that.
#[derive(Clone, Debug)]
pub(crate) struct Rarities(Vec<u64>);

impl Default for Rarities {
    fn default() -> Self {
        Self(vec![0; BITS / 64])
    }
}

/// A text's rarities, and how many of them recur from its first half to its second.
#[derive(Clone, Debug)]
pub(crate) struct RareUse {
    all: Rarities,
    pub distinct: f32,
    pub recurrence: f32,
}

impl Rarities {
    #[inline]
    pub fn insert(&mut self, key: u32) {
        let bit = (key >> 16) as usize;
        self.0[bit / 64] |= 1 << (bit % 64);
    }

    fn len(&self) -> f32 {
        self.0.iter().map(|word| word.count_ones()).sum::<u32>() as f32
    }

    /// Shared keys beyond chance, as a share of the sets' geometric mean size.
    fn overlap(&self, other: &Self, sizes: f32) -> f32 {
        let shared = self.0.iter().zip(&other.0).map(|(a, b)| (a & b).count_ones()).sum::<u32>() as f32;
        (shared - sizes / BITS as f32) / (sizes + 25.0).sqrt()
    }
}

impl RareUse {
    pub fn new(mut first: Rarities, second: &Rarities) -> Self {
        let recurrence = first.overlap(second, first.len() * second.len());
        first.0.iter_mut().zip(&second.0).for_each(|(word, other)| *word |= other);
        Self { distinct: first.len(), all: first, recurrence }
    }

    pub fn overlap(&self, other: &Self) -> f32 {
        self.all.overlap(&other.all, self.distinct * other.distinct)
    }
}
