//! The ways in which a text is read as a sequence of symbols, whose n-grams are the features.

use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::text::{Casing, Gap, Kind, Prose, Token};

/// A run of tokens from one text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Passage<'a> {
    /// The whole clean text that the tokens point into.
    pub text: &'a str,
    pub tokens: &'a [Token],
}

impl<'a> From<&'a Prose> for Passage<'a> {
    fn from(prose: &'a Prose) -> Self {
        Self { text: prose.text(), tokens: prose.tokens() }
    }
}

impl<'a> Passage<'a> {
    pub fn words(&self) -> usize {
        self.tokens.iter().filter(|token| token.kind == Kind::Word).count()
    }

    pub fn slice(&self, tokens: Range<usize>) -> Self {
        Self { text: self.text, tokens: &self.tokens[tokens] }
    }

    /// The stretches between exclusions. No n-gram reaches across one.
    pub fn runs(&self) -> impl Iterator<Item = &'a [Token]> + use<'a> {
        self.tokens.chunk_by(|_, next| next.gap != Gap::Break)
    }

    fn spelling(&self, token: &Token) -> &'a str {
        &self.text[token.start as usize..token.end as usize]
    }
}

/// One way to read a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum View {
    /// Punctuation, spacing and case, with every word reduced to its shape.
    Shape,
    /// Function words and punctuation, with other words reduced to their case.
    Grammar,
    /// As `Grammar`, but long words keep their last two letters.
    Endings,
    /// Characters.
    Characters,
    /// Words and punctuation, whatever their case.
    Words,
}

/// What a view reads at one place, and the bytes of clean text that it stands for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Symbol {
    pub code: u32,
    pub start: u32,
    pub end: u32,
}

/// The hashes of a language's function words.
pub(crate) type FunctionWords = FxHashSet<u32>;

impl View {
    /// Views without content words come first, so that a topic-blind judge takes a prefix.
    pub const ALL: [Self; 5] = [Self::Shape, Self::Grammar, Self::Endings, Self::Characters, Self::Words];

    pub fn used(topic_blind: bool) -> &'static [Self] {
        &Self::ALL[..if topic_blind { 3 } else { Self::ALL.len() }]
    }

    /// The most symbols in an n-gram.
    pub fn longest(self) -> usize {
        match self {
            Self::Shape => 4,
            Self::Grammar => 4,
            Self::Endings => 2,
            Self::Characters => 4,
            Self::Words => 2,
        }
    }

    /// Replaces `symbols` by this view's reading of a run of the passage's tokens.
    pub fn read(
        self,
        passage: &Passage,
        run: &[Token],
        function_words: &FunctionWords,
        symbols: &mut Vec<Symbol>,
    ) {
        symbols.clear();
        if self == Self::Characters {
            return read_characters(passage, run, symbols);
        }
        symbols.extend(run.iter().map(|token| {
            let is_content = || token.kind == Kind::Word && !function_words.contains(&token.hash);
            let case = token.case as u32;
            let code = match self {
                Self::Shape => {
                    let shape = if token.kind == Kind::Word { case } else { token.hash };
                    extend(shape, u32::from(token.gap == Gap::None))
                }
                Self::Grammar if is_content() => case,
                Self::Grammar => token.hash,
                Self::Endings if is_content() => {
                    ending(passage.spelling(token)).chars().rev().map(u32::from).fold(case, extend)
                }
                Self::Endings => extend(token.hash, case),
                Self::Characters | Self::Words => token.hash,
            };
            Symbol { code, start: token.start, end: token.end }
        }));
    }
}

fn read_characters(passage: &Passage, run: &[Token], symbols: &mut Vec<Symbol>) {
    let (Some(first), Some(last)) = (run.first(), run.last()) else { return };
    let text = &passage.text[first.start as usize..last.end as usize];
    symbols.extend(text.char_indices().map(|(offset, character)| {
        let start = first.start + offset as u32;
        let code = if character.is_ascii_digit() { '0' } else { character };
        Symbol { code: code.into(), start, end: start + character.len_utf8() as u32 }
    }));
}

/// A word's last two letters, unless it is so short that they would give it away.
pub(crate) fn ending(word: &str) -> &str {
    let mut starts = word.char_indices().rev().map(|(start, _)| start);
    starts.nth(1).filter(|_| starts.nth(2).is_some()).map_or("", |start| &word[start..])
}

/// The key of the empty n-gram.
pub(crate) const EMPTY: u32 = 1;

/// The key of an n-gram with one more symbol. Model files hold these keys, so this is part of the format.
#[inline]
pub(crate) fn extend(key: u32, code: u32) -> u32 {
    ((u64::from(key) << 32 | u64::from(code))
        .wrapping_add(0x632B_E59B_D9B4_E019)
        .wrapping_mul(0x9E37_79B9_7F4A_7C15)
        >> 32) as u32
}
