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

    pub fn members(self) -> impl Iterator<Item = usize> {
        self.0.into_iter().enumerate().flat_map(|(block, bits)| {
            let rests = std::iter::successors(Some(bits), |rest| Some(rest & rest.wrapping_sub(1)));
            rests.take_while(|&rest| rest != 0).map(move |rest| block * BITS + rest.trailing_zeros() as usize)
        })
    }
}
