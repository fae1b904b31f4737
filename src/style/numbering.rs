//! Numbers for hashed keys, in the order that they were first met.

use std::hint::select_unpredictable;

/// What [`Numbering::number_or_none`] gives for a key that has no number.
pub(crate) const NONE: u32 = u32::MAX;

/// Even a few keys get so many slots, so that a search seldom goes past its first.
const FEWEST_SLOTS: usize = 2048;
const SLOTS_A_KEY: usize = 3;

/// Keys are already hashes, so a flat table on their top bits serves. In WebAssembly, where the standard
/// map has no SIMD probing, that halves the time of the engine's hottest loop.
#[derive(Clone, Debug)]
pub(crate) struct Numbering {
    keys: Vec<u32>,
    /// A key and its number.
    slots: Vec<(u32, u32)>,
    shift: u32,
}

impl Numbering {
    pub fn with_capacity(keys: usize) -> Self {
        let size = (SLOTS_A_KEY * keys).next_power_of_two().max(FEWEST_SLOTS);
        Self { keys: Vec::with_capacity(keys), slots: vec![(0, NONE); size], shift: 32 - size.ilog2() }
    }

    /// In the order of their numbers.
    pub fn keys(&self) -> &[u32] {
        &self.keys
    }

    pub fn len(&self) -> usize {
        self.keys.len()
    }

    /// A key's number. A new key gets the next.
    #[inline]
    pub fn insert(&mut self, key: u32) -> usize {
        let slot = self.slot(key);
        let (held, next) = (self.slots[slot].1, self.keys.len());
        // Listed and taken back, since a branch on whether it is new would be a coin toss.
        let number = held.min(next as u32);
        self.slots[slot] = (key, number);
        self.keys.push(key);
        self.keys.truncate(next + usize::from(held == NONE));
        if 2 * next >= self.slots.len() {
            self.grow();
        }
        number as usize
    }

    #[cold]
    fn grow(&mut self) {
        *self = self.keys.iter().copied().collect();
    }

    #[inline]
    pub fn find(&self, key: u32) -> Option<usize> {
        Some(self.number_or_none(key)).filter(|&number| number != NONE).map(|number| number as usize)
    }

    /// For loops that must not branch on whether a key is found, which is a coin toss.
    #[inline]
    pub fn number_or_none(&self, key: u32) -> u32 {
        self.slots[self.slot(key)].1
    }

    /// Replaces `numbers` by [`number_or_none`](Self::number_or_none) of each key. Every key's first slot is read
    /// before any branch depends on one, so that the reads from memory overlap.
    #[inline]
    pub fn number_all(&self, keys: &[u32], numbers: &mut Vec<u32>) {
        const ANOTHER_KEYS: u32 = NONE - 1;
        numbers.clear();
        numbers.extend(keys.iter().map(|&key| {
            let (held, number) = self.slots[(key >> self.shift) as usize];
            select_unpredictable(held == key, number, number.max(ANOTHER_KEYS))
        }));
        for (number, &key) in numbers.iter_mut().zip(keys).filter(|(number, _)| **number == ANOTHER_KEYS) {
            *number = self.number_or_none(key);
        }
    }

    /// The slot that holds the key, or else the vacant one where it would go.
    #[inline]
    fn slot(&self, key: u32) -> usize {
        let mut slot = (key >> self.shift) as usize;
        // One test for "another key's, and not vacant", which is seldom so. Two would each be hard to predict.
        while (self.slots[slot].0 ^ key).min(self.slots[slot].1 ^ NONE) != 0 {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }
}

impl Default for Numbering {
    fn default() -> Self {
        Self::with_capacity(0)
    }
}

impl FromIterator<u32> for Numbering {
    fn from_iter<Keys: IntoIterator<Item = u32>>(keys: Keys) -> Self {
        let keys = keys.into_iter();
        let mut numbering = Self::with_capacity(keys.size_hint().0);
        keys.for_each(|key| _ = numbering.insert(key));
        numbering
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_keep_their_numbers_as_the_table_grows() {
        let mut rng = fastrand::Rng::with_seed(1);
        // Nil is what a vacant slot holds, and the others crowd into the last slot.
        let mut keys = vec![0, u32::MAX, u32::MAX - 2];
        keys.extend((0..5000).map(|_| rng.u32(..) | 1));
        let mut numbering = Numbering::default();
        assert_eq!(numbering.find(0), None);
        for (number, &key) in keys.iter().enumerate().chain(keys.iter().enumerate()) {
            assert_eq!((numbering.insert(key), numbering.find(key)), (number, Some(number)));
        }
        assert_eq!((numbering.keys(), numbering.find(2)), (&keys[..], None));
        let mut numbers = Vec::new();
        numbering.number_all(&[&keys[..], &[2, u32::MAX - 1]].concat(), &mut numbers);
        assert_eq!(numbers, Vec::from_iter((0..keys.len() as u32).chain([NONE; 2])));
    }
}
