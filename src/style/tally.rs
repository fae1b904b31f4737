//! Every word and pair of words in a text, and those worth weighing when two texts are compared.
//!
//! A vector holds only what the vocabulary knows. Here a word that no training text had is counted like any other.

use super::numbering::{NONE, Numbering};
use super::profile::divide;
use super::space::Space;
use super::vector::Vector;
use super::view::{EMPTY, FunctionWords, Passage, extend, is_content_word, tokens};
use crate::text::{Casing, Kind, Token, picked};

/// From this rate level, about one use in 2,000 words, even a single use is weighed.
const COMMON_LEVEL: u8 = 71;
/// The steps that a [`Repeat::residuals`] takes for one.
pub(crate) const RESIDUAL_STEPS: f32 = 24.0;

/// What sort of token it is, without saying which.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sort(u8);

/// A text's words and pairs of words. Marks count as words.
#[derive(Debug)]
pub(crate) struct Tally {
    keys: Numbering,
    /// One for each key.
    entries: Vec<Entry>,
    /// Each key's number in the vocabulary of the Words view, if it has one.
    features: Vec<u32>,
    /// The text's place among the directions that this view takes out.
    nuisance: Vec<f32>,
    tokens: usize,
    words: usize,
    /// The chance that two of its tokens are from one text. A text repeats its subject, and a writer their habits.
    concentration: f32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    /// In each half.
    uses: [u8; 2],
    sorts: [Sort; 2],
}

/// A word or pair of words that is used twice or more, on one side or across both, or else is common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Repeat {
    /// Its uses in each half of the known side.
    pub known: [u8; 2],
    pub questioned: u8,
    /// The first is [`Sort::ABSENT`] for a single word.
    pub sorts: [Sort; 2],
    /// Its rate in ordinary text as a level, or nil where the vocabulary lacks it.
    pub rate_level: u8,
    /// On each side, the roots of its halves' uses less what genre and length would give, in [`RESIDUAL_STEPS`].
    pub residuals: [i8; 2],
}

/// All that the [wording network](super::wording) sees of a pair.
#[derive(Clone, Debug, Default)]
pub(crate) struct Repeats {
    pub list: Vec<Repeat>,
    /// Of the known side and the questioned one.
    pub words: [usize; 2],
    /// Of the known side.
    pub concentration: f32,
    /// The rate level that stands for whatever the vocabulary lacks.
    pub rare_level: u8,
}

impl Sort {
    pub const ABSENT: Self = Self(0);
    const PRESENT: u8 = 1;
    const MARK: u8 = 2;
    const CONTENT: u8 = 4;
    const CAPITAL: u8 = 8;
    const SIZE_SHIFT: u8 = 4;

    fn of(token: &Token, text: &str, function_words: &FunctionWords) -> Self {
        let is_content = is_content_word(token, function_words);
        let has_capital = matches!(token.case, Casing::Title | Casing::Upper | Casing::Mixed);
        // A word's letters mostly take as many bytes each as its first does.
        let is_wide = text.as_bytes().get(token.start as usize).is_some_and(|byte| !byte.is_ascii());
        let size = (token.range().len() >> (2 + u8::from(is_wide))).min(3) as u8;
        let content = Self::CONTENT | (Self::CAPITAL * u8::from(has_capital)) | size << Self::SIZE_SHIFT;
        Self(
            Self::PRESENT
                | (Self::MARK * u8::from(token.kind == Kind::Mark))
                | (content * u8::from(is_content)),
        )
    }

    pub fn is_mark(self) -> bool {
        self.0 & Self::MARK != 0
    }

    pub fn is_content(self) -> bool {
        self.0 & Self::CONTENT != 0
    }

    /// Of a content word.
    pub fn has_capital(self) -> bool {
        self.0 & Self::CAPITAL != 0
    }

    /// A content word's letters in fours, up to three of them.
    pub fn size(self) -> u8 {
        self.0 >> Self::SIZE_SHIFT
    }
}

impl Tally {
    /// The passages are one segment's. `space` and `vector` are of the Words view, which has the same keys.
    pub fn new(passages: &[Passage], function_words: &FunctionWords, space: &Space, vector: &Vector) -> Self {
        let tokens = tokens(passages);
        let (mut keys, mut entries) = (Numbering::with_capacity(tokens), vec![Entry::default(); 2 * tokens]);
        for (half, passages) in divide(passages, 2).iter().enumerate() {
            let mut count = |key: u32, sorts: [Sort; 2]| {
                let entry = &mut entries[keys.insert(key)];
                (entry.uses[half], entry.sorts) = (entry.uses[half].saturating_add(1), sorts);
            };
            for (passage, run) in
                passages.iter().flat_map(|passage| passage.runs().map(move |run| (passage, run)))
            {
                let mut before = None;
                for token in run {
                    let (key, sort) =
                        (extend(EMPTY, token.hash), Sort::of(token, passage.text, function_words));
                    count(key, [Sort::ABSENT, sort]);
                    if let Some((first_key, first_sort)) = before.replace((key, sort)) {
                        count(extend(first_key, token.hash), [first_sort, sort]);
                    }
                }
            }
        }
        entries.truncate(keys.len());
        let texts = passages.chunk_by(|a, b| std::ptr::eq(a.text, b.text));
        let shares = texts.map(|text| super::view::tokens(text) as f32 / tokens.max(1) as f32);
        let words = passages.iter().map(Passage::words).sum();
        let (concentration, nuisance) = (shares.map(|share| share * share).sum(), vector.nuisance.clone());
        let features = space.vocabulary.find_all(keys.keys());
        Self { keys, entries, features, nuisance, tokens, words, concentration }
    }

    pub fn repeats(&self, questioned: &Self, space: &Space) -> Repeats {
        let mut numbers = Vec::new();
        self.keys.number_all(questioned.keys.keys(), &mut numbers);
        // The last place takes those that the known side lacks.
        let mut there = vec![[0; 2]; self.entries.len() + 1];
        for (&number, entry) in numbers.iter().zip(&questioned.entries) {
            there[(number as usize).min(self.entries.len())] = entry.uses;
        }
        let is_weighed = |uses: [[u8; 2]; 2], feature: u32| {
            (total(uses[0]).saturating_add(total(uses[1])) > 1) | (space.rate_level(feature) >= COMMON_LEVEL)
        };
        let own = picked(0..self.entries.len(), |at| {
            (at, is_weighed([self.entries[at].uses, there[at]], self.features[at]))
        });
        let new = picked(0..numbers.len(), |at| {
            let uses = [[0; 2], questioned.entries[at].uses];
            (at, (numbers[at] == NONE) & is_weighed(uses, questioned.features[at]))
        });
        let own = own.iter().map(|&at| (self, at, [self.entries[at].uses, there[at]]));
        let new = new.iter().map(|&at| (questioned, at, [[0; 2], questioned.entries[at].uses]));
        let chosen: Vec<_> = own
            .chain(new)
            .map(|(side, at, uses)| (side.features[at], side.entries[at].sorts, uses))
            .collect();

        let features = chosen.iter().map(|&(feature, ..)| feature);
        let usual =
            [self, questioned].map(|side| space.usual_roots(&side.nuisance, side.tokens, features.clone()));
        let repeat = |(at, &(feature, sorts, uses)): (usize, &(u32, _, [[u8; 2]; 2]))| {
            let roots = |side: usize| uses[side].map(|uses| f32::from(uses).sqrt()).iter().sum::<f32>();
            Repeat {
                known: uses[0],
                questioned: total(uses[1]),
                sorts,
                rate_level: space.rate_level(feature),
                residuals: [0, 1].map(|side| (RESIDUAL_STEPS * (roots(side) - usual[side][at])) as i8),
            }
        };
        Repeats {
            list: chosen.iter().enumerate().map(repeat).collect(),
            words: [self.words, questioned.words],
            concentration: self.concentration,
            rare_level: space.rare_level,
        }
    }
}

fn total([first, second]: [u8; 2]) -> u8 {
    first.saturating_add(second)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Verifier;
    use crate::text::{Language, Prose};

    /// Model-written. The known side is one text or more.
    fn repeats(known: &[&str], questioned: &str) -> Repeats {
        let verifier = Verifier::embedded();
        let lens = verifier.judge(Language::from_code("en").unwrap(), false).unwrap().lens;
        let [known, questioned] = [known, &[questioned]].map(|texts| {
            let texts: Vec<Prose> = texts.iter().map(|text| Prose::new(text)).collect();
            let passages: Vec<Passage> = texts.iter().map(Passage::from).collect();
            lens.tally(&passages, &lens.segment(&passages)).unwrap()
        });
        lens.repeats(&known, &questioned).unwrap()
    }

    #[test]
    fn words_that_training_never_had_are_counted_by_half_and_side() {
        let found = repeats(&["zorp blick zorp", "quen zorp blick"], "zorp blick wug wug vorn");
        let mut uses: Vec<_> =
            found.list.iter().map(|one| (one.sorts[0] != Sort::ABSENT, one.known, one.questioned)).collect();
        uses.sort_unstable();
        // "wug", "blick", "zorp" and "zorp blick". The others are used once.
        assert_eq!(uses, [(false, [0, 0], 2), (false, [1, 1], 1), (false, [2, 1], 1), (true, [1, 1], 1)]);
        assert!(found.list.iter().all(|one| one.rate_level == 0 && one.sorts[1].is_content()));
        assert_eq!((found.words, found.concentration), ([6, 5], 0.5));
    }

    #[test]
    fn one_use_is_weighed_only_if_the_word_is_common() {
        let found = repeats(&["zorp the blick"], "wug vorn");
        let [the] = found.list[..] else { panic!("{found:?}") };
        assert!(the.rate_level > COMMON_LEVEL && the.questioned == 0 && !the.sorts[1].is_content());
    }
}
