//! Words, numbers and marks, and how they are counted.

/// The [`Token::size`] of a whole word: the bytes of four letters of Thai.
pub(super) const WORD: usize = 12;

/// A word, a number or a mark in a [`Prose`](super::Prose).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    /// Its first byte in the clean text.
    pub start: u32,
    /// One past its last byte.
    pub end: u32,
    /// Its [`hash_token`].
    pub hash: u32,
    /// What it is.
    pub kind: Kind,
    /// Its capitals, or its sort in a script without them. Numbers and marks are [`Casing::Lower`].
    pub case: Casing,
    /// What precedes it.
    pub gap: Gap,
}

/// What a token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// Letters, with any combining marks, digits and apostrophes among them. Where a script has no spaces, it is
    /// a part of a word: see [`Casing`].
    Word,
    /// Digits alone.
    Number,
    /// One punctuation mark, symbol or emoji.
    Mark,
}

/// Where a word has capitals, or which sort of part of a word a token is. Models store it by position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Casing {
    /// Nowhere.
    Lower,
    /// On the first letter alone, as in "The" and "I".
    Title,
    /// On all of two or more letters.
    Upper,
    /// Anywhere else.
    Mixed,
    /// One Chinese character, or kanji.
    Han,
    /// One hiragana.
    Hiragana,
    /// A run of katakana, which is mostly one borrowed word.
    Katakana,
    /// One letter with its marks, in Thai, Lao, Khmer, Burmese and their like.
    Cluster,
    /// A Korean word's particle or ending.
    Ending,
}

/// What precedes a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Gap {
    /// The previous token.
    None,
    /// One space.
    Space,
    /// The start of the text, or a passage that was left out.
    Break,
}

impl Token {
    /// Its bytes in the clean text.
    pub fn range(&self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }

    /// How much of a [`WORD`] it is. Two Han or kana characters make one, and so do four letters of Thai.
    #[inline]
    pub(super) fn size(&self) -> usize {
        match self.case {
            Casing::Han | Casing::Hiragana => WORD / 2,
            Casing::Katakana => 2 * self.range().len(),
            Casing::Cluster => self.range().len(),
            Casing::Ending => 0,
            _ => WORD * usize::from(self.kind == Kind::Word),
        }
    }
}

/// The number of words in some tokens, in any script.
pub(crate) fn words_among(tokens: &[Token]) -> usize {
    tokens.iter().map(Token::size).sum::<usize>() / WORD
}

/// For each word that [`words_among`] counts, the index of a token in it. A long run of katakana comes again.
pub(crate) fn word_starts(tokens: &[Token]) -> impl Iterator<Item = usize> {
    let mut size = 0;
    let starts = tokens.iter().enumerate().flat_map(move |(at, token)| {
        let before = usize::div_ceil(size, WORD);
        size += token.size();
        std::iter::repeat_n(at, size.div_ceil(WORD) - before)
    });
    starts.take(words_among(tokens))
}

/// The stretches of tokens between exclusions.
pub(crate) fn runs(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    tokens.chunk_by(|_, next| next.gap != Gap::Break)
}

/// These tokens of a clean text, with one space for each exclusion among them.
pub(crate) fn spell(text: &str, tokens: &[Token]) -> String {
    let runs = runs(tokens).map(|run| &text[run[0].start as usize..run[run.len() - 1].end as usize]);
    runs.collect::<Vec<_>>().join(" ")
}
