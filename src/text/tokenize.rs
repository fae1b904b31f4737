//! Splits clean text into tokens, in any script, with no dictionary.

use super::character::{CHARACTERS, Character};
use super::korean::ending_start;
use super::script::{is_hangul, unspaced};
use super::{Casing, Gap, Kind, Token};

/// A token's identity, whatever its capitals. Numbers with as many digits share one.
///
/// Model files hold these hashes, so the function can never change.
pub fn hash_token(token: &str) -> u32 {
    Spelling::of(token).hash()
}

/// A token's hash and casing, gathered a character at a time.
#[derive(Clone, Copy)]
struct Spelling {
    state: u32,
    digits: u32,
    capitals: u32,
    is_number: bool,
    /// Whether any digit is not ASCII, which is the writer's choice.
    has_own_digits: bool,
    has_small: bool,
    starts_with_capital: bool,
}

impl Spelling {
    const FNV_OFFSET: u32 = 0x811c_9dc5;
    const FNV_PRIME: u32 = 0x0100_0193;
    const EMPTY: Self = Self {
        state: Self::FNV_OFFSET,
        digits: 0,
        capitals: 0,
        is_number: true,
        has_own_digits: false,
        has_small: false,
        starts_with_capital: false,
    };

    fn of(token: &str) -> Self {
        let table = &*CHARACTERS;
        let mut characters = token.chars().map(|character| table.get(character));
        let mut spelling = characters.next().map_or(Self::EMPTY, Self::starting);
        characters.for_each(|character| spelling.push(character));
        spelling
    }

    #[inline(always)]
    fn starting(first: Character) -> Self {
        let mut spelling = Self { starts_with_capital: first.is_capital, ..Self::EMPTY };
        spelling.push(first);
        spelling
    }

    #[inline(always)]
    fn push(&mut self, character: Character) {
        self.capitals += u32::from(character.is_capital);
        self.digits += u32::from(character.is_digit);
        self.is_number &= character.is_digit;
        self.has_own_digits |= character.is_digit & !character.lower.is_ascii();
        self.has_small |= character.is_small;
        self.add(character.lower.into());
    }

    /// The common case of [`push`](Self::push): the small ASCII letters from `start`. Gives their end.
    #[inline(always)]
    fn push_small(&mut self, bytes: &[u8], start: usize) -> usize {
        let mut end = start;
        while let Some(&letter @ b'a'..=b'z') = bytes.get(end) {
            self.add(letter.into());
            end += 1;
        }
        self.is_number &= end == start;
        self.has_small |= end > start;
        end
    }

    #[inline(always)]
    fn add(&mut self, lower: u32) {
        self.state = (self.state ^ lower).wrapping_mul(Self::FNV_PRIME);
    }

    fn kind(&self) -> Kind {
        if self.is_number { Kind::Number } else { Kind::Word }
    }

    fn hash(&self) -> u32 {
        let digits = self.digits ^ u32::from(self.has_own_digits) << 31;
        let state = if self.is_number { digits.wrapping_add(0x9e37_79b9) } else { self.state };
        // FNV leaves its low bits weak, and tables index by them.
        let state = (state ^ state >> 16).wrapping_mul(0x85eb_ca6b);
        let state = (state ^ state >> 13).wrapping_mul(0xc2b2_ae35);
        state ^ state >> 16
    }

    fn casing(&self) -> Casing {
        match self.capitals {
            // Kept as one arm, so that a word's first capital costs no branch.
            count if count == u32::from(self.starts_with_capital) => {
                [Casing::Lower, Casing::Title][count as usize]
            }
            2.. if !self.has_small => Casing::Upper,
            _ => Casing::Mixed,
        }
    }
}

pub(crate) fn tokenize(text: &str) -> Vec<Token> {
    let (bytes, table) = (text.as_bytes(), &*CHARACTERS);
    let at = |place: usize| match *bytes.get(place)? {
        byte @ ..0x80 => Some((char::from(byte), place + 1)),
        _ => text[place..].chars().next().map(|character| (character, place + character.len_utf8())),
    };
    let mut tokens = Vec::with_capacity(text.len() / 4);
    let (mut start, mut gap) = (0, Gap::Break);
    while let Some((first, mut end)) = at(start) {
        if first == ' ' {
            (start, gap) = (end, gap.max(Gap::Space));
            continue;
        }
        let opening = table.get(first);
        let mut spelling = Spelling::starting(opening);
        let (mut kind, mut case) = (Kind::Mark, Casing::Lower);
        if opening.is_in_word & (opening.is_letter | opening.is_digit) {
            let is_word_at = |place| {
                at(place)
                    .map(|(next, _)| table.get(next))
                    .is_some_and(|next| next.is_letter && next.is_in_word)
            };
            loop {
                end = spelling.push_small(bytes, end);
                let Some((next, after)) = at(end).filter(|&(next, _)| next != ' ') else { break };
                let character = table.get(next);
                if !(character.is_in_word || next == '\'' && is_word_at(after)) {
                    break;
                }
                spelling.push(character);
                end = after;
            }
            (kind, case) = (spelling.kind(), spelling.casing());
        } else if let Some(sort) = unspaced(first) {
            let is_inside = |&(next, _): &(char, usize)| {
                table.get(next).is_mark || sort == Casing::Katakana && unspaced(next) == Some(sort)
            };
            while let Some((next, after)) = at(end).filter(is_inside) {
                spelling.push(table.get(next));
                end = after;
            }
            (kind, case) = (Kind::Word, sort);
        }
        tokens.push(Token { start: start as u32, end: end as u32, hash: spelling.hash(), kind, case, gap });
        // A syllable of Hangul is three bytes, the first from 0xEA.
        if bytes[end.saturating_sub(3)] >= 0xea && text[start..end].ends_with(is_hangul) && end - start > 3 {
            split_ending(text, &mut tokens);
        }
        let has_space = bytes.get(end) == Some(&b' ');
        (start, gap) = (end + usize::from(has_space), if has_space { Gap::Space } else { Gap::None });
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
