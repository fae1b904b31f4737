//! What splitting and hashing need to know of each character. Unicode's own tables are slow to search, so the
//! answers for the common alphabets are worked out once.

use std::sync::LazyLock;

use unicode_normalization::char::is_combining_mark;

use super::script::{is_digit, unspaced};

/// The characters of up to two bytes: Latin, Greek, Cyrillic, Armenian, Hebrew and Arabic.
const LISTED: usize = 0x800;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Character {
    /// In lower case. Final sigma becomes σ, as its capital does.
    pub lower: char,
    pub is_capital: bool,
    /// It is neither a capital nor a digit, and comes after the capitals of ASCII.
    pub is_small: bool,
    pub is_digit: bool,
    pub is_letter: bool,
    /// It is an accent or the like, which combines with the character before it.
    pub is_mark: bool,
    /// It carries on a word of a script with spaces.
    pub is_in_word: bool,
}

pub(super) struct CharacterTable([Character; LISTED]);

pub(super) static CHARACTERS: LazyLock<CharacterTable> = LazyLock::new(|| {
    CharacterTable(std::array::from_fn(|code| {
        Character::look_up(char::from_u32(code as u32).unwrap_or('\0'))
    }))
});

impl CharacterTable {
    #[inline(always)]
    pub fn get(&self, character: char) -> Character {
        let uncased = |is_in_word| Character {
            lower: character,
            is_capital: false,
            is_small: true,
            is_digit: false,
            is_letter: true,
            is_mark: false,
            is_in_word,
        };
        match character {
            ..'\u{800}' => self.0[character as usize],
            'ぁ'..='ゖ' | 'ァ'..='ヺ' | 'ー' | '一'..='鿿' => uncased(false),
            '가'..='힣' => uncased(true),
            '、' | '。' | '「' | '」' | '—' => Character { is_letter: false, ..uncased(false) },
            _ => Character::look_up(character),
        }
    }
}

impl Character {
    #[inline(never)]
    fn look_up(character: char) -> Self {
        let lower =
            if character == 'ς' { 'σ' } else { character.to_lowercase().next().unwrap_or(character) };
        let is_capital = lower != character && character != 'ς';
        let (is_digit, is_letter) = (is_digit(character), character.is_alphabetic());
        let is_mark = is_combining_mark(character);
        let is_in_word = (is_letter || is_digit || is_mark) && unspaced(character).is_none();
        let is_small = !is_capital && !is_digit && character >= 'a';
        Self { lower, is_capital, is_small, is_digit, is_letter, is_mark, is_in_word }
    }
}

/// As [`char::is_alphabetic`], but quick.
#[inline]
pub(super) fn is_letter(character: char) -> bool {
    if character.is_ascii() { character.is_ascii_alphabetic() } else { CHARACTERS.get(character).is_letter }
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
