//! The ways in which a text is read as a sequence of symbols, whose n-grams are the features.

use std::hint::select_unpredictable;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::lookup::Lookup;
use crate::text::{Gap, Kind, Prose, Token, runs, words_among};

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
        words_among(self.tokens)
    }

    pub fn slice(&self, tokens: Range<usize>) -> Self {
        Self { text: self.text, tokens: &self.tokens[tokens] }
    }

    /// The stretches between exclusions. No n-gram reaches across one.
    pub fn runs(&self) -> impl Iterator<Item = &'a [Token]> + use<'a> {
        runs(self.tokens)
    }
}

/// The tokens in some passages.
pub(crate) fn tokens(passages: &[Passage]) -> usize {
    passages.iter().map(|passage| passage.tokens.len()).sum()
}

/// The tokens in this range, counted through the passages.
pub(crate) fn stretch<'a>(passages: &[Passage<'a>], range: Range<usize>) -> Vec<Passage<'a>> {
    let mut before = 0;
    let part = |passage: &Passage<'a>| {
        let within = |token: usize| token.saturating_sub(before).min(passage.tokens.len());
        let part = passage.slice(within(range.start)..within(range.end));
        before += passage.tokens.len();
        part
    };
    passages.iter().map(part).filter(|part| !part.tokens.is_empty()).collect()
}

/// One way to read a text. Models store it by position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum View {
    /// Punctuation, spacing and case, with every word reduced to its shape.
    Shape,
    /// Punctuation, and roughly how many words stand between one mark and the next.
    Clauses,
    /// Function words and punctuation, with other words reduced to their case.
    Grammar,
    /// As `Grammar`, but long words keep their last two letters.
    Endings,
    /// Characters. A cohort reads it, but of models only format 1: there it took half the time, and added nothing.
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

impl From<Symbol> for u32 {
    fn from(symbol: Symbol) -> Self {
        symbol.code
    }
}

/// The hashes of a language's function words.
pub(crate) type FunctionWords = Lookup;

/// In a language without a list, the short words stand in.
pub(crate) fn is_function_word(token: &Token, function_words: &FunctionWords) -> bool {
    const SHORT_BYTES: usize = 4;
    if function_words.is_empty() {
        token.range().len() <= SHORT_BYTES
    } else {
        function_words.contains(&token.hash)
    }
}

#[inline]
pub(crate) fn is_content_word(token: &Token, function_words: &FunctionWords) -> bool {
    (token.kind == Kind::Word) & !is_function_word(token, function_words)
}

impl View {
    /// Views without content words come first, so that a topic-blind judge takes a prefix.
    pub const TRAINED: [Self; 5] = [Self::Shape, Self::Clauses, Self::Grammar, Self::Endings, Self::Words];

    pub fn is_topic_blind(self) -> bool {
        self < Self::Characters
    }

    /// Whether n-grams that the vocabulary lacks are compared. In the other views they add nothing.
    pub fn has_rarities(self) -> bool {
        matches!(self, Self::Endings | Self::Words)
    }

    /// The most symbols in an n-gram.
    pub fn longest(self) -> usize {
        match self {
            Self::Shape | Self::Clauses | Self::Grammar | Self::Characters => 4,
            Self::Endings | Self::Words => 2,
        }
    }

    /// Replaces `symbols` by this view's reading of a run of the passage's tokens: [`Symbol`]s, or their codes alone.
    pub fn read(
        self,
        passage: &Passage,
        run: &[Token],
        function_words: &FunctionWords,
        symbols: &mut Vec<impl From<Symbol>>,
    ) {
        symbols.clear();
        let is_content = |token: &Token| is_content_word(token, function_words);
        match self {
            Self::Shape => read_tokens(run, symbols, |token| {
                let shape = if token.kind == Kind::Word { token.case as u32 } else { token.hash };
                extend(shape, u32::from(token.gap == Gap::None))
            }),
            Self::Clauses => read_clauses(run, symbols),
            Self::Grammar => read_tokens(run, symbols, |token| {
                select_unpredictable(is_content(token), token.case as u32, token.hash)
            }),
            Self::Endings => read_tokens(run, symbols, |token| {
                let (word, case) = (&passage.text[token.range()], token.case as u32);
                select_unpredictable(is_content(token), ending_code(word, case), extend(token.hash, case))
            }),
            Self::Characters => read_characters(passage, run, symbols),
            Self::Words => read_tokens(run, symbols, |token| token.hash),
        }
    }
}

fn read_tokens(run: &[Token], symbols: &mut Vec<impl From<Symbol>>, code: impl Fn(&Token) -> u32) {
    symbols.extend(
        run.iter().map(|token| Symbol { code: code(token), start: token.start, end: token.end }.into()),
    );
}

/// The numbers of words at which a stretch between two marks counts as one size longer.
pub(crate) const CLAUSE_SIZES: [usize; 6] = [2, 3, 6, 11, 19, 30];

fn read_clauses(run: &[Token], symbols: &mut Vec<impl From<Symbol>>) {
    for clause in run.split_inclusive(|token| token.kind == Kind::Mark) {
        let Some((mark, words)) = clause.split_last().filter(|(last, _)| last.kind == Kind::Mark) else {
            return;
        };
        if let (Some(first), Some(last)) = (words.first(), words.last()) {
            let size = CLAUSE_SIZES.partition_point(|&least| least <= words.len());
            symbols.push(Symbol { code: size as u32, start: first.start, end: last.end }.into());
        }
        symbols.push(Symbol { code: mark.hash, start: mark.start, end: mark.end }.into());
    }
}

fn read_characters(passage: &Passage, run: &[Token], symbols: &mut Vec<impl From<Symbol>>) {
    let (Some(first), Some(last)) = (run.first(), run.last()) else { return };
    let text = &passage.text[first.start as usize..last.end as usize];
    symbols.extend(text.char_indices().map(|(offset, character)| {
        let start = first.start + offset as u32;
        let code = if character.is_ascii_digit() { '0' } else { character };
        Symbol { code: code.into(), start, end: start + character.len_utf8() as u32 }.into()
    }));
}

/// A word's [`ending`] added to `code`. Where it is plain that a letter is a byte, this needs no branch on length.
#[inline]
fn ending_code(word: &str, code: u32) -> u32 {
    let bytes = word.as_bytes();
    let from_end = |back: usize| u32::from(bytes.get(bytes.len().saturating_sub(back)).copied().unwrap_or(0));
    let last = [1, 2, 3, 4, 5].map(from_end);
    if last.iter().fold(0, |all, byte| all | byte) < 0x80 {
        return select_unpredictable(bytes.len() < 5, code, extend(extend(code, last[1]), last[0]));
    }
    ending(word).chars().map(u32::from).fold(code, extend)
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
