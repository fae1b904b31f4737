//! Splits clean text into tokens, in any script, with no dictionary.

use unicode_normalization::char::is_combining_mark;

use super::korean::ending_start;
use super::script::{FIRST_UNSPACED, is_digit, is_hangul, unspaced};
use super::{Casing, Gap, Kind, Token};

/// A token's identity, whatever its capitals. Numbers with as many digits share one.
///
/// Model files hold these hashes, so the function can never change.
pub fn hash_token(token: &str) -> u32 {
    Spelling::of(token).hash()
}

/// A token's hash and casing, gathered a character at a time.
struct Spelling {
    state: u32,
    length: u32,
    digits: u32,
    /// Whether any digit is not ASCII, which is the writer's choice.
    has_own_digits: bool,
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
            has_own_digits: false,
            capitals: 0,
            small: 0,
            starts_with_capital: false,
        }
    }

    fn of(token: &str) -> Self {
        let mut spelling = Self::new();
        token.chars().for_each(|character| spelling.push(character));
        spelling
    }

    #[inline(always)]
    fn push(&mut self, character: char) {
        let lower = lower_case(character);
        if lower != character && character != 'ς' {
            self.starts_with_capital |= self.length == 0;
            self.capitals += 1;
        } else if is_digit(character) {
            self.digits += 1;
            self.has_own_digits |= !character.is_ascii();
        } else if character >= 'a' {
            self.small += 1;
        }
        self.add(lower);
    }

    /// The common case of [`push`](Self::push).
    #[inline(always)]
    fn push_small(&mut self, letter: char) {
        self.small += 1;
        self.add(letter);
    }

    #[inline(always)]
    fn add(&mut self, lower: char) {
        self.length += 1;
        self.state = (self.state ^ u32::from(lower)).wrapping_mul(Self::FNV_PRIME);
    }

    fn is_number(&self) -> bool {
        self.digits == self.length
    }

    fn kind(&self) -> Kind {
        if self.is_number() { Kind::Number } else { Kind::Word }
    }

    fn hash(&self) -> u32 {
        let digits = self.digits ^ u32::from(self.has_own_digits) << 31;
        let state = if self.is_number() { digits.wrapping_add(0x9e37_79b9) } else { self.state };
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
        'ß'..='ÿ' | 'ά'..='ώ' | 'а'..='џ' | '\u{590}'..='\u{109f}' | '、'..='鿿' | '가'..='힣' => {
            character
        }
        _ => character.to_lowercase().next().unwrap_or(character),
    }
}

/// Whether this is a letter. The first arms spare most letters a table search.
#[inline(always)]
pub(super) fn is_letter(character: char) -> bool {
    match character {
        '\0'..='\x7f' => character.is_ascii_alphabetic(),
        'à'..='ö' | 'ø'..='ɏ' | 'Σ'..='ώ' | 'Ѐ'..='џ' | '一'..='鿿' | '가'..='힣' => true,
        _ => character.is_alphabetic(),
    }
}

#[inline(always)]
pub(super) fn is_letter_or_digit(character: char) -> bool {
    is_letter(character) || is_digit(character)
}

/// Whether a character carries on a word of a script with spaces.
#[inline(always)]
fn is_in_word(character: char) -> bool {
    match character {
        ..'\u{300}' => is_letter_or_digit(character),
        FIRST_UNSPACED.. if unspaced(character).is_some() => false,
        _ => is_letter_or_digit(character) || is_combining_mark(character),
    }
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
        if let Some(sort) = unspaced(first) {
            let is_inside = |&(_, next): &(usize, char)| {
                is_combining_mark(next) || sort == Casing::Katakana && unspaced(next) == Some(sort)
            };
            while let Some((_, character)) = next.filter(is_inside) {
                spelling.push(character);
                next = characters.next();
            }
            (kind, case) = (Kind::Word, sort);
        } else if is_letter_or_digit(first) {
            while let Some((_, character)) = next {
                if matches!(character, 'a'..='z' | 'а'..='я') {
                    spelling.push_small(character);
                    next = characters.next();
                    continue;
                }
                let inside = is_in_word(character)
                    || character == '\''
                        && characters.as_str().starts_with(|c| is_letter(c) && is_in_word(c));
                if !inside {
                    break;
                }
                spelling.push(character);
                next = characters.next();
            }
            kind = spelling.kind();
            case = spelling.casing();
        }
        let end = next.map_or(text.len(), |(end, _)| end);
        tokens.push(Token { start: start as u32, end: end as u32, hash: spelling.hash(), kind, case, gap });
        // A syllable of Hangul is three bytes, the first from 0xEA.
        if end - start > 3 && text.as_bytes()[end - 3] >= 0xea && text[..end].ends_with(is_hangul) {
            split_ending(text, &mut tokens);
        }
        gap = Gap::None;
    }
    tokens
}

/// Parts the last token, a Korean word, from its ending.
fn split_ending(text: &str, tokens: &mut Vec<Token>) {
    let Some(word) = tokens.last_mut() else { return };
    let Some(length) = ending_start(&text[word.range()]) else { return };
    let (stem, ending) = text[word.range()].split_at(length);
    let start = word.start + length as u32;
    let ending = Token { start, hash: hash_token(ending), case: Casing::Ending, gap: Gap::None, ..*word };
    let spelling = Spelling::of(stem);
    *word =
        Token { end: start, hash: spelling.hash(), kind: spelling.kind(), case: spelling.casing(), ..*word };
    tokens.push(ending);
}
