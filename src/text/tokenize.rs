//! Splits clean text into tokens, in any script, with no dictionary.

use super::character::{
    CAPITAL, CHARACTERS, COMBINING, Character, CharacterTable, IN_WORD, LETTER, NOT_DIGIT, OWN_DIGIT, SMALL,
    STARTS_WORD,
};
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
    /// All that holds of any of its characters.
    facts: u32,
    starts_with_capital: bool,
}

impl Spelling {
    const FNV_OFFSET: u32 = 0x811c_9dc5;
    const FNV_PRIME: u32 = 0x0100_0193;
    const EMPTY: Self =
        Self { state: Self::FNV_OFFSET, digits: 0, capitals: 0, facts: 0, starts_with_capital: false };

    fn of(token: &str) -> Self {
        let table = &*CHARACTERS;
        let mut characters = token.chars().map(|character| table.get(character));
        let mut spelling = characters.next().map_or(Self::EMPTY, Self::starting);
        characters.for_each(|character| spelling.push(character));
        spelling
    }

    #[inline(always)]
    fn starting(first: Character) -> Self {
        let mut spelling = Self { starts_with_capital: first.is(CAPITAL), ..Self::EMPTY };
        spelling.push(first);
        spelling
    }

    #[inline(always)]
    fn push(&mut self, character: Character) {
        self.capitals += u32::from(character.is(CAPITAL));
        self.digits += u32::from(!character.is(NOT_DIGIT));
        self.facts |= character.facts();
        self.add(character.lower());
    }

    /// The common case of [`push`](Self::push): the small ASCII letters from `start`. Gives their end.
    #[inline(always)]
    fn push_small(&mut self, bytes: &[u8], start: usize) -> usize {
        let mut end = start;
        while let Some(&letter @ b'a'..=b'z') = bytes.get(end) {
            self.add(letter.into());
            end += 1;
        }
        self.facts |= u32::from(end > start) * (SMALL | NOT_DIGIT);
        end
    }

    #[inline(always)]
    fn add(&mut self, lower: u32) {
        self.state = (self.state ^ lower).wrapping_mul(Self::FNV_PRIME);
    }

    fn has(&self, fact: u32) -> bool {
        self.facts & fact != 0
    }

    fn kind(&self) -> Kind {
        if self.has(NOT_DIGIT) { Kind::Word } else { Kind::Number }
    }

    fn hash(&self) -> u32 {
        let digits = self.digits ^ u32::from(self.has(OWN_DIGIT)) << 31;
        let state = if self.has(NOT_DIGIT) { self.state } else { digits.wrapping_add(0x9e37_79b9) };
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
            2.. if !self.has(SMALL) => Casing::Upper,
            _ => Casing::Mixed,
        }
    }
}

pub(crate) fn tokenize(text: &str) -> Vec<Token> {
    let (bytes, table) = (text.as_bytes(), &*CHARACTERS);
    let mut tokens = Vec::with_capacity(text.len() / 4);
    let (mut start, mut gap) = (0, Gap::Break);
    while let Some((first, next)) = character_at(text, start) {
        if first == ' ' {
            (start, gap) = (next, gap.max(Gap::Space));
            continue;
        }
        let opening = table.get(first);
        let mut spelling = Spelling::starting(opening);
        let token = |spelling: Spelling, end: usize, kind, case| Token {
            start: start as u32,
            end: end as u32,
            hash: spelling.hash(),
            kind,
            case,
            gap,
        };
        let mut end = next;
        if opening.is(STARTS_WORD) {
            end = spelling.push_small(bytes, end);
            if !matches!(bytes.get(end), Some(b' ' | b',' | b'.')) {
                end = finish_word(text, end, table, &mut spelling);
            }
            tokens.push(token(spelling, end, spelling.kind(), spelling.casing()));
            // A syllable of Hangul is three bytes, the first from 0xEA.
            if bytes[end.saturating_sub(3)] >= 0xea && end - start > 3 && text[..end].ends_with(is_hangul) {
                split_ending(text, &mut tokens);
            }
        } else if let Some(sort) = unspaced(first) {
            let is_inside = |&(next, _): &(char, usize)| {
                table.get(next).is(COMBINING) || sort == Casing::Katakana && unspaced(next) == Some(sort)
            };
            while let Some((next, after)) = character_at(text, end).filter(is_inside) {
                spelling.push(table.get(next));
                end = after;
            }
            tokens.push(token(spelling, end, Kind::Word, sort));
        } else {
            tokens.push(token(spelling, end, Kind::Mark, Casing::Lower));
        }
        let has_space = bytes.get(end) == Some(&b' ');
        (start, gap) = (end + usize::from(has_space), if has_space { Gap::Space } else { Gap::None });
    }
    tokens
}

/// The character at a place, and the place after it.
#[inline(always)]
fn character_at(text: &str, place: usize) -> Option<(char, usize)> {
    match *text.as_bytes().get(place..)? {
        [byte @ ..0x80, ..] => Some((char::from(byte), place + 1)),
        // Unlike `chars`, this need not check where characters start.
        [first @ ..0xe0, second, ..] => {
            Some((char::from_u32(u32::from(first & 0x1f) << 6 | u32::from(second & 0x3f))?, place + 2))
        }
        _ => text[place..].chars().next().map(|character| (character, place + character.len_utf8())),
    }
}

/// Adds the rest of a word of a script with spaces, and gives its end.
#[inline(always)]
fn finish_word(text: &str, mut end: usize, table: &CharacterTable, spelling: &mut Spelling) -> usize {
    let is_word_at =
        |place| character_at(text, place).is_some_and(|(next, _)| table.get(next).is(LETTER | IN_WORD));
    while let Some((next, after)) = character_at(text, end) {
        let character = table.get(next);
        if !(character.is(IN_WORD) || next == '\'' && is_word_at(after)) {
            break;
        }
        spelling.push(character);
        end = spelling.push_small(text.as_bytes(), after);
    }
    end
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
