//! Which languages each common word belongs to.
//!
//! Counting function words tells close neighbours apart, finds passages, and costs one look-up a word,
//! far less than a character model. Languages that we have no model for are listed so that they can win.

use std::sync::LazyLock;

use super::tongues::Tongues;
use super::word_table::WordTable;
use crate::text::function_words::LISTS;
use crate::text::script::Family;
use crate::text::{Language, Token, function_words, hash_token};

/// A line a language: its code, then its commonest words. A line for a language with a full list adds
/// other spellings: polytonic, or typed without accents. Model-written.
const NEIGHBOURS: &str = include_str!("neighbours.txt");

/// The names of those of them that have no two-letter code.
const REGIONAL: [(&str, &str); 5] = [
    ("ast", "Asturian"),
    ("fur", "Friulian"),
    ("gsw", "Swiss German"),
    ("nds", "Low German"),
    ("rue", "Rusyn"),
];

const FILLER: &str = "lorem ipsum dolor sit amet consectetur adipiscing elit sed do eiusmod tempor incididunt ut \
    labore et dolore magna aliqua enim ad minim veniam quis nostrud exercitation ullamco laboris nisi aliquip ex ea \
    commodo consequat duis aute irure in reprehenderit voluptate velit esse cillum eu fugiat nulla pariatur non est \
    vestibulum pellentesque mauris nunc donec nec vitae eget id ac vel tincidunt aliquam suspendisse fusce \
    curabitur morbi sapien quam neque dolorem quisquam quiquia numquam etincidunt adipisci porro";

/// What a word can be a sign of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tongue {
    /// One of the languages whose function words are all listed.
    Full(Language),
    /// A language whose commonest words are listed.
    Neighbour(Language),
    /// The same for one with no two-letter code, by name.
    Regional(&'static str),
    /// Lorem ipsum.
    Filler,
    /// Letters that are not Latin, Greek or Cyrillic.
    OtherScript,
}

impl Tongue {
    pub fn language(self) -> Option<Language> {
        match self {
            Self::Full(language) | Self::Neighbour(language) => Some(language),
            Self::Regional(_) | Self::Filler | Self::OtherScript => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Full(language) | Self::Neighbour(language) => language.name(),
            Self::Regional(name) => name,
            Self::Filler => "filler text",
            Self::OtherScript => "another script",
        }
    }
}

/// No fewer than there are tongues: the lists, filler, and other scripts.
pub(super) const MOST_TONGUES: usize = {
    let (mut lines, mut at) = (0, 0);
    while at < NEIGHBOURS.len() {
        lines += (NEIGHBOURS.as_bytes()[at] == b'\n') as usize;
        at += 1;
    }
    LISTS.len() + lines + 2
};

/// The index of [`Tongue::OtherScript`].
pub(super) const OTHER_SCRIPT: usize = 0;

pub(super) struct Lexicon {
    pub tongues: Vec<Tongue>,
    words: WordTable,
}

pub(super) static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    let full = LISTS.iter().filter(|(_, words)| Family::of(words).is_listed());
    let full = full.filter_map(|&(code, words)| Some((Tongue::Full(Language::from_code(code)?), words)));
    let neighbours = NEIGHBOURS.lines().filter_map(|line| {
        let (code, words) = line.split_once(' ')?;
        let regional =
            || REGIONAL.iter().find(|(own, _)| *own == code).map(|(_, name)| Tongue::Regional(name));
        Some((Language::from_code(code).map(Tongue::Neighbour).or_else(regional)?, words))
    });
    let mut lexicon = Lexicon { tongues: vec![Tongue::OtherScript], words: WordTable::new() };
    for (tongue, words) in full.chain(neighbours).chain([(Tongue::Filler, FILLER)]) {
        let same_language =
            |listed: &Tongue| listed.language().is_some() && listed.language() == tongue.language();
        let index = lexicon.tongues.iter().position(same_language).unwrap_or_else(|| {
            lexicon.tongues.push(tongue);
            lexicon.tongues.len() - 1
        });
        for word in words.split_ascii_whitespace() {
            lexicon.words.insert(hash_token(word), index);
        }
    }
    lexicon
});

impl Lexicon {
    #[inline]
    pub fn tongues_of(&self, word: &Token) -> Tongues {
        self.words.get(word.hash)
    }

    /// The index of a language that has a list, so that counting its words would find it.
    pub fn index_of(&self, language: Language) -> Option<usize> {
        self.tongues.iter().position(|tongue| tongue.language() == Some(language))
    }
}

/// Whether some language's list has this word.
pub(in crate::text) fn is_common_word(word: &str) -> bool {
    !LEXICON.words.get(hash_token(word)).is_empty()
}

/// The letters of a language whose function words are all listed.
pub(super) fn family(language: Language) -> Option<Family> {
    function_words(language).map(Family::of)
}

#[inline(always)]
pub(super) fn is_other_script(word: &Token, text: &str) -> bool {
    // The first bytes of the common letters of Latin, Greek and Cyrillic are lower.
    text.as_bytes()[word.start as usize] > 0xd3 && !Family::of(&text[word.range()]).is_listed()
}
