//! Sets of tongues, as wide as the lists need.

use super::lexicon::MOST_TONGUES;

const BITS: usize = u64::BITS as usize;

/// One bit for each index into [`Lexicon::tongues`](super::lexicon::Lexicon::tongues).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tongues([u64; MOST_TONGUES.div_ceil(BITS)]);

impl Tongues {
    pub fn insert(&mut self, index: usize) {
        self.0[index / BITS] |= 1 << (index % BITS);
    }

    pub fn has(&self, index: usize) -> bool {
        self.0[index / BITS] >> (index % BITS) & 1 == 1
    }

    pub fn has_only(&self, index: usize, not: usize) -> bool {
        self.has(index) && !self.has(not)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// How many of these sets have each tongue.
    pub fn tally(mut sets: impl Iterator<Item = Self>) -> [usize; MOST_TONGUES] {
        let mut counts = [0; MOST_TONGUES];
        loop {
            // A byte for each tongue, so that one addition counts eight of them.
            let (mut eights, mut added) = ([0_u64; MOST_TONGUES.div_ceil(8)], 0);
            for set in sets.by_ref().take(u8::MAX.into()) {
                for (at, eight) in eights.iter_mut().enumerate() {
                    *eight += BITS_AS_BYTES[usize::from(set.0[at / 8].to_le_bytes()[at % 8])];
                }
                added += 1;
            }
            let bytes = eights.map(u64::to_le_bytes);
            counts
                .iter_mut()
                .zip(bytes.as_flattened())
                .for_each(|(count, &byte)| *count += usize::from(byte));
            if added < u8::MAX {
                return counts;
            }
        }
    }
}

/// For each byte, its eight bits as eight bytes.
const BITS_AS_BYTES: [u64; 256] = {
    let (mut table, mut byte) = ([0; 256], 1);
    while byte < 256 {
        table[byte] = table[byte / 2] << 8 | (byte % 2) as u64;
        byte += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tally_counts_past_what_a_byte_holds() {
        let set = |number: usize| {
            let mut set = Tongues::default();
            (0..MOST_TONGUES)
                .filter(|index| number.is_multiple_of(index + 1))
                .for_each(|index| set.insert(index));
            set
        };
        assert_eq!(Tongues::tally((1..=1020).map(set)), std::array::from_fn(|index| 1020 / (index + 1)));
    }
}
