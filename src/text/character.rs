//! What splitting and hashing need to know of each character. Unicode's own tables are slow to search, so the
//! answers for the common alphabets are worked out once.

use std::sync::LazyLock;

use unicode_normalization::char::is_combining_mark;

use super::script::{is_digit, unspaced};

/// The characters of up to two bytes: Latin, Greek, Cyrillic, Armenian, Hebrew and Arabic.
const LISTED: usize = 0x800;

/// A character in lower case, with a bit above it for each of the facts below. It fits one register.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Character(u32);

pub(super) const CAPITAL: u32 = 1 << 21;
/// It is neither a capital nor a digit, and comes after the capitals of ASCII.
pub(super) const SMALL: u32 = 1 << 22;
pub(super) const NOT_DIGIT: u32 = 1 << 23;
/// A digit that is not ASCII, which is the writer's choice.
pub(super) const OWN_DIGIT: u32 = 1 << 24;
pub(super) const LETTER: u32 = 1 << 25;
/// An accent or the like, which combines with the character before it.
pub(super) const COMBINING: u32 = 1 << 26;
/// It carries on a word of a script with spaces...
pub(super) const IN_WORD: u32 = 1 << 27;
/// ...and can start one.
pub(super) const STARTS_WORD: u32 = 1 << 28;

pub(super) struct CharacterTable([Character; LISTED]);

pub(super) static CHARACTERS: LazyLock<CharacterTable> = LazyLock::new(|| {
    CharacterTable(std::array::from_fn(|code| {
        Character::look_up(char::from_u32(code as u32).unwrap_or('\0'))
    }))
});

impl CharacterTable {
    #[inline(always)]
    pub fn get(&self, character: char) -> Character {
        self.0.get(character as usize).copied().unwrap_or_else(|| Character::unlisted(character))
    }
}

impl Character {
    /// Whether all of these facts hold.
    #[inline(always)]
    pub fn is(self, facts: u32) -> bool {
        self.0 & facts == facts
    }

    #[inline(always)]
    pub fn facts(self) -> u32 {
        self.0 & !(CAPITAL - 1)
    }

    /// Its code in lower case. Final sigma becomes σ, as its capital does.
    #[inline(always)]
    pub fn lower(self) -> u32 {
        self.0 & (CAPITAL - 1)
    }

    /// The first arms spare most of Chinese, Japanese and Korean a search.
    #[inline(never)]
    fn unlisted(character: char) -> Self {
        let uncased = |facts: u32| Self(u32::from(character) | SMALL | NOT_DIGIT | facts);
        match character {
            'ぁ'..='ゖ' | 'ァ'..='ヺ' | 'ー' | '一'..='鿿' => uncased(LETTER),
            '가'..='힣' => uncased(LETTER | IN_WORD | STARTS_WORD),
            '、' | '。' | '「' | '」' | '—' => uncased(0),
            _ => Self::look_up(character),
        }
    }

    fn look_up(character: char) -> Self {
        let lower =
            if character == 'ς' { 'σ' } else { character.to_lowercase().next().unwrap_or(character) };
        let is_capital = lower != character && character != 'ς';
        let (is_digit, is_letter) = (is_digit(character), character.is_alphabetic());
        let (is_combining, is_spaced) = (is_combining_mark(character), unspaced(character).is_none());
        let facts = [
            (CAPITAL, is_capital),
            (SMALL, !is_capital && !is_digit && character >= 'a'),
            (NOT_DIGIT, !is_digit),
            (OWN_DIGIT, is_digit && !character.is_ascii()),
            (LETTER, is_letter),
            (COMBINING, is_combining),
            (IN_WORD, is_spaced && (is_letter || is_digit || is_combining)),
            (STARTS_WORD, is_spaced && (is_letter || is_digit)),
        ];
        Self(facts.into_iter().filter(|&(_, holds)| holds).fold(lower.into(), |all, (fact, _)| all | fact))
    }
}

/// As [`char::is_alphabetic`], but quick.
#[inline]
pub(super) fn is_letter(character: char) -> bool {
    if character.is_ascii() { character.is_ascii_alphabetic() } else { CHARACTERS.get(character).is(LETTER) }
}

#[inline]
pub(super) fn is_letter_or_digit(character: char) -> bool {
    is_letter(character) || is_digit(character)
}

/// As [`char::is_alphanumeric`], but quick.
#[inline]
pub(super) fn is_alphanumeric(character: char) -> bool {
    is_letter(character) || character.is_numeric()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_short_cuts_agree_with_unicode() {
        for character in '\0'..='\u{ffff}' {
            assert_eq!(CHARACTERS.get(character), Character::look_up(character));
        }
    }
}
