//! Finds copies that were reworded or reordered, as biologists find related genes: look up short seeds, extend
//! each hit while the words mostly agree, and add up the matches that stand side by side.
//!
//! A seed is two pairs of words with at most one word between them, so a copy with every third word changed,
//! added or dropped still has seeds. The index holds only the first place of each, which keeps the cost linear.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::text::scan::picked;

/// A match goes on past so many words that differ, on either side.
const LONGEST_EDIT: usize = 3;
/// It ends where its score has fallen so far below its best.
const FALL: i32 = 4;
/// A match with a lower score is chance.
const WEAKEST_MATCH: i32 = 6;
/// Matches with at most so many words between them are parts of one copy...
const NEIGHBOURING: usize = 5;
/// ...which needs this score and so many words that agree. Stock phrases have fewer.
const COPY_SCORE: i32 = 16;
const COPY_WORDS: usize = 11;

/// A word or number. Its lowest bit says whether it is long, and so more telling.
pub(super) type Word = u32;

pub(super) fn word(hash: u32, bytes: usize) -> Word {
    hash & !1 | u32::from(bytes >= 5)
}

/// Places of words that agree: in the text that is searched, and in the index.
pub(super) type Pairs = Vec<(u32, u32)>;

/// Words of earlier texts, one text after another.
#[derive(Default)]
pub(super) struct Index {
    words: Vec<Word>,
    seeds: FxHashMap<u32, u32>,
}

fn seed(first: [Word; 2], second: [Word; 2]) -> u32 {
    let [first, second] = [first, second].map(|pair| pair[0].rotate_left(13) ^ pair[1]);
    first.wrapping_mul(0x9e37_79b9).wrapping_add(second)
}

fn seeds(words: &[Word], at: usize) -> impl Iterator<Item = u32> {
    let pair = |at: usize| words.get(at..)?.first_chunk().copied();
    [pair(at + 2), pair(at + 3)].into_iter().filter_map(move |second| Some(seed(pair(at)?, second?)))
}

/// For each text, the places with a seed that may stand anywhere else in them all. No copy starts at the
/// others, which in prose are nine in ten, so the slower tables never see those.
pub(super) fn recurring(texts: &[Vec<Word>]) -> Vec<Vec<u32>> {
    /// With so many bits for each word, about one place in twenty is kept by chance.
    const BITS_A_WORD: usize = 64;
    let words: usize = texts.iter().map(Vec::len).sum();
    let bits = words.saturating_mul(BITS_A_WORD).clamp(32, 1 << 27).next_power_of_two();
    let shift = 32 - bits.ilog2();
    // Each place's two seeds, as numbers of bits. A word can be long in one case and short in the other.
    let keys_of = |words: &Vec<Word>| {
        let padded: Vec<Word> = words.iter().map(|word| word & !1).chain([0]).collect();
        let key = |w: &[Word], skip: usize| seed([w[0], w[1]], [w[2 + skip], w[3 + skip]]) >> shift;
        [0, 1].map(|skip| padded.windows(5).map(|words| key(words, skip)).collect::<Vec<_>>())
    };
    let keys: Vec<_> = texts.iter().map(keys_of).collect();
    // Which keys were met once, and which again.
    let mut met = vec![[0_u32; 2]; bits / 32];
    for keys in keys.iter().flatten() {
        for &key in keys {
            let [once, again] = &mut met[key as usize / 32];
            *again |= *once & 1 << (key % 32);
            *once |= 1 << (key % 32);
        }
    }
    let recurs = |&key: &u32| met[key as usize / 32][1] >> (key % 32) & 1 == 1;
    let places = |[close, apart]: [Vec<u32>; 2]| {
        picked(close.iter().zip(&apart).enumerate(), |(at, keys)| {
            (at as u32, recurs(keys.0) | recurs(keys.1))
        })
    };
    keys.into_iter().map(places).collect()
}

impl Index {
    pub fn len(&self) -> usize {
        self.words.len()
    }

    /// `places` are those whose seeds matter, here and below.
    pub fn add(&mut self, words: &[Word], places: &[u32]) {
        let offset = self.len();
        self.seeds.reserve(2 * places.len());
        for at in places.iter().map(|&at| at as usize) {
            seeds(words, at).for_each(|seed| _ = self.seeds.entry(seed).or_insert((offset + at) as u32));
        }
        self.words.extend(words);
    }

    /// The copies in a text of what the index has.
    pub fn search(&self, words: &[Word], places: &[u32]) -> Vec<Pairs> {
        let mut search = Search::default();
        for at in places.iter().map(|&at| at as usize) {
            for source in seeds(words, at).filter_map(|seed| self.seeds.get(&seed)) {
                search.extend(words, 0..at, &self.words, *source as usize);
            }
        }
        search.finish()
    }

    /// Adds a text, and gives its copies of earlier texts and of its own earlier words.
    pub fn add_and_search(&mut self, words: &[Word], places: &[u32]) -> Vec<Pairs> {
        let offset = self.len();
        self.words.extend(words);
        self.seeds.reserve(2 * places.len());
        let mut search = Search::default();
        for at in places.iter().map(|&at| at as usize) {
            for seed in seeds(words, at) {
                let source = *self.seeds.entry(seed).or_insert((offset + at) as u32) as usize;
                if source < offset + at {
                    // A copy and its source must not meet, or the text would match itself.
                    search.extend(
                        words,
                        (source + 1).saturating_sub(offset)..at,
                        &self.words[..offset + at],
                        source,
                    );
                }
            }
        }
        search.finish()
    }
}

#[derive(Default)]
struct Search {
    copies: Vec<Pairs>,
    /// The neighbouring matches so far, and their score.
    pairs: Pairs,
    score: i32,
    /// The words before this one are matched.
    done: usize,
}

impl Search {
    /// Extends the seed at the end of `room`, back into it and on to the end of the text.
    fn extend(&mut self, words: &[Word], room: Range<usize>, sources: &[Word], source: usize) {
        let at = room.end;
        if at < self.done || words[at] != sources[source] {
            return;
        }
        let (done, earlier) = (self.done, &words[self.done.max(room.start)..at]);
        let (before, back) = align(
            |step| earlier.len().checked_sub(step + 1).map(|place| earlier[place]),
            |step| source.checked_sub(step + 1).map(|place| sources[place]),
        );
        let (after, on) =
            align(|step| words.get(at + step).copied(), |step| sources.get(source + step).copied());
        if before + after < WEAKEST_MATCH {
            return;
        }
        let back = back.into_iter().rev().map(|(one, other)| (at - one - 1, source - other - 1));
        let mut pairs = back.chain(on.into_iter().map(|(one, other)| (at + one, source + other))).peekable();
        if pairs.peek().is_some_and(|&(first, _)| first > done + NEIGHBOURING) {
            self.close();
        }
        self.pairs.extend(pairs.map(|(one, other)| (one as u32, other as u32)));
        self.score += before + after;
        self.done = self.pairs.last().map_or(done, |&(last, _)| last as usize + 1);
    }

    fn close(&mut self) {
        let (pairs, score) = (std::mem::take(&mut self.pairs), std::mem::take(&mut self.score));
        if score >= COPY_SCORE && pairs.len() >= COPY_WORDS {
            self.copies.push(pairs);
        }
    }

    fn finish(mut self) -> Vec<Pairs> {
        self.close();
        self.copies
    }
}

/// Walks along two rows of words while they mostly agree. Gives the best score, and the steps that agree.
fn align(
    one: impl Fn(usize) -> Option<Word>,
    other: impl Fn(usize) -> Option<Word>,
) -> (i32, Vec<(usize, usize)>) {
    /// The words to skip on each side, cheapest first.
    const SKIPS: [(usize, usize); 14] = [
        (0, 0),
        (1, 1),
        (1, 0),
        (0, 1),
        (2, 2),
        (2, 1),
        (1, 2),
        (2, 0),
        (0, 2),
        (3, 3),
        (3, 2),
        (2, 3),
        (3, 1),
        (1, 3),
    ];
    /// A match that goes on so long with no gain is noise, and following it would not be linear.
    const LONGEST_LULL: usize = 8 * LONGEST_EDIT;
    let (mut here, mut there, mut score) = (0, 0, 0);
    let (mut pairs, mut best, mut best_length) = (Vec::new(), 0, 0);
    while score > best - FALL && pairs.len() < best_length + LONGEST_LULL {
        let agreed = |&(left, right): &(usize, usize)| {
            one(here + left)
                .filter(|&word| other(there + right) == Some(word))
                .map(|word| (left, right, word))
        };
        let Some((left, right, word)) = SKIPS.iter().find_map(agreed) else { break };
        score += 1 + (word & 1) as i32 - left.max(right) as i32;
        pairs.push((here + left, there + right));
        (here, there) = (here + left + 1, there + right + 1);
        if score > best {
            (best, best_length) = (score, pairs.len());
        }
    }
    pairs.truncate(best_length);
    (best, pairs)
}

/// The stretches that these places cover, with the few words between them.
pub(super) fn stretches(places: impl IntoIterator<Item = u32>) -> Vec<Range<usize>> {
    let words = places.into_iter().map(|place| place as usize..place as usize + 1);
    crate::text::joined(words.collect(), NEIGHBOURING)
}
