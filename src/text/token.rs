//! Clean text as words, numbers and marks.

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
    /// Its capitals. Numbers and marks are [`Casing::Lower`].
    pub case: Casing,
    /// What precedes it.
    pub gap: Gap,
}

/// What a token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// Letters, with any digits and apostrophes among them.
    Word,
    /// ASCII digits alone.
    Number,
    /// One punctuation mark, symbol or emoji.
    Mark,
}

/// Where a word has capitals.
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

/// A token's identity, whatever its capitals. Numbers with as many digits share one.
///
/// Model files hold these hashes, so the function can never change.
pub fn hash_token(token: &str) -> u32 {
    let mut spelling = Spelling::new();
    token.chars().for_each(|character| spelling.push(character));
    spelling.hash()
}

/// A token's hash and casing, gathered a character at a time.
struct Spelling {
    state: u32,
    length: u32,
    digits: u32,
    capitals: u32,
    small: u32,
    starts_with_capital: bool,
}

impl Spelling {
    const FNV_OFFSET: u32 = 0x811c_9dc5;
    const FNV_PRIME: u32 = 0x0100_0193;

    fn new() -> Self {
        Self {
            state: Self::FNV_OFFSET,
            length: 0,
            digits: 0,
            capitals: 0,
            small: 0,
            starts_with_capital: false,
        }
    }

    #[inline(always)]
    fn push(&mut self, character: char) {
        let lower = lower_case(character);
        if lower != character && character != 'ς' {
            self.starts_with_capital |= self.length == 0;
            self.capitals += 1;
        } else if character >= 'a' {
            self.small += 1;
        } else if character.is_ascii_digit() {
            self.digits += 1;
        }
        self.length += 1;
        self.state = (self.state ^ u32::from(lower)).wrapping_mul(Self::FNV_PRIME);
    }

    fn is_number(&self) -> bool {
        self.digits == self.length
    }

    fn hash(&self) -> u32 {
        let state = if self.is_number() { self.digits.wrapping_add(0x9e37_79b9) } else { self.state };
        // FNV leaves its low bits weak, and tables index by them.
        let state = (state ^ state >> 16).wrapping_mul(0x85eb_ca6b);
        let state = (state ^ state >> 13).wrapping_mul(0xc2b2_ae35);
        state ^ state >> 16
    }

    fn casing(&self) -> Casing {
        match self.capitals {
            0 => Casing::Lower,
            1 if self.starts_with_capital => Casing::Title,
            2.. if self.small == 0 => Casing::Upper,
            _ => Casing::Mixed,
        }
    }
}

/// Final sigma becomes σ, as its capital does. The first arms spare most letters a table search.
#[inline(always)]
fn lower_case(character: char) -> char {
    match character {
        '\0'..='\x7f' => character.to_ascii_lowercase(),
        'ς' => 'σ',
        'ß'..='ÿ' | 'ά'..='ώ' => character,
        _ => character.to_lowercase().next().unwrap_or(character),
    }
}

/// Whether this is a letter. The first arms spare most letters a table search.
#[inline(always)]
pub(super) fn is_letter(character: char) -> bool {
    match character {
        '\0'..='\x7f' => character.is_ascii_alphabetic(),
        'à'..='ö' | 'ø'..='ɏ' | 'Σ'..='ώ' => true,
        _ => character.is_alphabetic(),
    }
}

#[inline(always)]
pub(super) fn is_letter_or_digit(character: char) -> bool {
    is_letter(character) || character.is_ascii_digit()
}

pub(crate) fn tokenize(text: &str) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(text.len() / 4);
    let mut gap = Gap::Break;
    let mut characters = text.char_indices();
    let mut next = characters.next();
    while let Some((start, first)) = next {
        next = characters.next();
        if first == ' ' {
            gap = gap.max(Gap::Space);
            continue;
        }
        let mut spelling = Spelling::new();
        spelling.push(first);
        let (mut kind, mut case) = (Kind::Mark, Casing::Lower);
        if is_letter_or_digit(first) {
            while let Some((_, character)) = next {
                let inside = is_letter_or_digit(character)
                    || character == '\'' && characters.as_str().starts_with(is_letter);
                if !inside {
                    break;
                }
                spelling.push(character);
                next = characters.next();
            }
            kind = if spelling.is_number() { Kind::Number } else { Kind::Word };
            case = spelling.casing();
        }
        let end = next.map_or(text.len(), |(end, _)| end);
        tokens.push(Token { start: start as u32, end: end as u32, hash: spelling.hash(), kind, case, gap });
        gap = Gap::None;
    }
    tokens
}
