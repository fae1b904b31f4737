//! Numbers for a fixed set of keys, each found in two reads and with no branch.
//!
//! Keys fall into small buckets, and each bucket has a seed that sends its keys to slots of their own.

use std::cmp::Reverse;
use std::hint::select_unpredictable;

use super::numbering::{NONE, Numbering};

#[derive(Clone, Debug)]
pub(crate) struct Lookup {
    keys: Vec<u32>,
    /// Odd. Another is tried if some bucket has no seed that serves.
    multiplier: u64,
    /// A power of two of them, as of the slots.
    seeds: Vec<u16>,
    /// A key and its number.
    slots: Vec<(u32, u32)>,
}

impl Lookup {
    /// In the order of their numbers.
    pub fn keys(&self) -> &[u32] {
        &self.keys
    }

    pub fn is_empty(&self) -> bool {
        self.keys.is_empty()
    }

    #[inline]
    pub fn contains(&self, key: &u32) -> bool {
        self.number_or_none(*key) != NONE
    }

    #[inline]
    pub fn number_or_none(&self, key: u32) -> u32 {
        let (number, is_own) = self.nearest(key);
        select_unpredictable(is_own, number, NONE)
    }

    /// The number in the key's slot, which is [`NONE`] if that is vacant, and whether it is the key's own.
    #[inline]
    pub fn nearest(&self, key: u32) -> (u32, bool) {
        let (held, number) = self.slots[self.slot(key, self.seeds[self.bucket(key)])];
        (number, (held == key) & (number != NONE))
    }

    #[inline]
    fn bucket(&self, key: u32) -> usize {
        (self.product(key) >> 48) as usize & (self.seeds.len() - 1)
    }

    #[inline]
    fn slot(&self, key: u32, seed: u16) -> usize {
        ((self.product(key) >> 31) as usize ^ usize::from(seed)) & (self.slots.len() - 1)
    }

    /// Its upper bits depend on all of the key's.
    #[inline]
    fn product(&self, key: u32) -> u64 {
        u64::from(key).wrapping_mul(self.multiplier)
    }

    /// `keys` are distinct.
    fn with_multiplier(keys: &[u32], multiplier: u64) -> Option<Self> {
        let mut lookup = Self {
            keys: keys.to_vec(),
            multiplier,
            seeds: vec![0; (keys.len() / 2).next_power_of_two()],
            slots: vec![(0, NONE); (keys.len() * 4 / 3 + 1).next_power_of_two()],
        };
        let mut numbered: Vec<(u32, u32)> = keys.iter().copied().zip(0..).collect();
        numbered.sort_unstable_by_key(|&(key, _)| lookup.bucket(key));
        let mut buckets: Vec<_> =
            numbered.chunk_by(|a, b| lookup.bucket(a.0) == lookup.bucket(b.0)).collect();
        // The fullest first, while there is most room.
        buckets.sort_by_key(|bucket| Reverse(bucket.len()));
        for bucket in buckets {
            let serves = |&seed: &u16| {
                let slots = bucket.iter().map(|&(key, _)| lookup.slot(key, seed));
                let is_free = |(at, slot): (usize, usize)| {
                    lookup.slots[slot].1 == NONE && slots.clone().take(at).all(|other| other != slot)
                };
                slots.clone().enumerate().all(is_free)
            };
            let seed = (0..=u16::MAX).take(lookup.slots.len()).find(serves)?;
            let at = lookup.bucket(bucket[0].0);
            lookup.seeds[at] = seed;
            for &(key, number) in bucket {
                let slot = lookup.slot(key, seed);
                lookup.slots[slot] = (key, number);
            }
        }
        Some(lookup)
    }
}

impl Default for Lookup {
    fn default() -> Self {
        std::iter::empty().collect()
    }
}

/// It takes up to 70,000 keys or so. A key that comes twice keeps its first number.
impl FromIterator<u32> for Lookup {
    fn from_iter<Keys: IntoIterator<Item = u32>>(keys: Keys) -> Self {
        let distinct: Numbering = keys.into_iter().collect();
        let multipliers = std::iter::successors(Some(0xD6E8_FEB8_6659_FD93_u64), |odd| {
            Some(odd.wrapping_mul(0x2545_F491_4F6C_DD1D))
        });
        (multipliers.filter_map(|multiplier| Self::with_multiplier(distinct.keys(), multiplier)).next())
            .expect("the multipliers never run out")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_has_its_number_and_no_other_key_has_any() {
        let mut rng = fastrand::Rng::with_seed(1);
        let hashes: Vec<u32> = (0..70_000).map(|_| rng.u32(..) | 1).collect();
        let (low, high) =
            (Vec::from_iter((0..3000).map(|key| key * 4)), Vec::from_iter((0..200).map(|key| key << 24)));
        for keys in [&[][..], &[0], &[7, 7, 9], &hashes[..6000], &hashes, &low, &high] {
            let (lookup, numbering) =
                (Lookup::from_iter(keys.iter().copied()), Numbering::from_iter(keys.iter().copied()));
            for key in keys.iter().copied().chain([0, 2, 6, u32::MAX - 1]) {
                assert_eq!(lookup.number_or_none(key), numbering.number_or_none(key));
            }
        }
    }
}
