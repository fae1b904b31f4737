//! A map from a word's hash that takes no branch to look up. Whether a word is listed is a coin toss, and a
//! wrong guess at that costs the processor more than the look-up does.
//!
//! It is a cuckoo table: each hash has two slots, and is in one of them or in neither.

use std::hint::select_unpredictable;

use super::tongues::Tongues;

/// Four times the words, or more, so that every word finds room.
const SLOTS: usize = 1 << 15;

pub(super) struct WordTable {
    /// Indices into `entries`, whose first is empty.
    slots: Vec<u16>,
    entries: Vec<(u32, Tongues)>,
}

fn slots_of(hash: u32) -> [usize; 2] {
    [hash as usize % SLOTS, (hash >> 16) as usize % SLOTS]
}

impl WordTable {
    pub fn new() -> Self {
        Self { slots: vec![0; SLOTS], entries: vec![Default::default()] }
    }

    /// The tongues that have a word, which may be none.
    #[inline]
    pub fn get(&self, hash: u32) -> Tongues {
        self.entries[self.index(hash)].1
    }

    pub fn insert(&mut self, hash: u32, tongue: usize) {
        let index = match self.index(hash) {
            0 => self.add(hash),
            index => index,
        };
        self.entries[index].1.insert(tongue);
    }

    #[inline]
    fn index(&self, hash: u32) -> usize {
        let [one, other] = slots_of(hash).map(|slot| usize::from(self.slots[slot]));
        let other = select_unpredictable(self.entries[other].0 == hash, other, 0);
        select_unpredictable(self.entries[one].0 == hash, one, other)
    }

    /// A new word takes its first slot, and any word that was there moves to its other one, and so on.
    fn add(&mut self, hash: u32) -> usize {
        let index = self.entries.len();
        self.entries.push((hash, Tongues::default()));
        let (mut moving, mut slot) = (index as u16, slots_of(hash)[0]);
        for _ in 0..SLOTS {
            moving = std::mem::replace(&mut self.slots[slot], moving);
            if moving == 0 {
                return index;
            }
            let [one, other] = slots_of(self.entries[usize::from(moving)].0);
            slot = if slot == one { other } else { one };
        }
        unreachable!("the lists are fixed, and every test finds room for them")
    }
}
