//! The paper's text preparation.

use std::ops::Range;
use std::sync::LazyLock;

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};
use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

use crate::text::{is_wide_mark, unspaced};

/// The strings between white space that hold only letters, marks and punctuation. Case is kept.
#[derive(Debug, Default)]
pub(crate) struct Tokens {
    /// Every token, with a space after it.
    characters: Vec<char>,
    bounds: Vec<Range<usize>>,
    punctuation: Vec<char>,
}

impl Tokens {
    /// The tokens of some texts, joined into one.
    pub fn new<T: AsRef<str>>(texts: &[T]) -> Self {
        let mut tokens = Self::default();
        tokens.characters.reserve(texts.iter().map(|text| text.as_ref().len() + 1).sum());
        texts.iter().for_each(|text| tokens.extend(&spaced(composed(text.as_ref()))));
        tokens
    }

    fn extend(&mut self, mut text: &[char]) {
        let common = COMMON_KINDS.as_slice();
        let kind =
            |character: char| common.get(character as usize).copied().unwrap_or_else(|| kind(character));
        while !text.is_empty() {
            let mut kinds = 0;
            let length = text.iter().map(|&character| kind(character)).position(|kind| {
                kinds |= kind;
                kind == SPACE
            });
            let (token, rest) = text.split_at(length.unwrap_or(text.len()));
            text = rest.get(1..).unwrap_or_default();
            if token.is_empty() || kinds & OTHER != 0 {
                continue;
            }
            self.bounds.push(self.characters.len()..self.characters.len() + token.len());
            self.characters.extend_from_slice(token);
            self.characters.push(' ');
            if kinds & PUNCTUATION != 0 {
                self.punctuation.extend(token.iter().filter(|&&character| kind(character) == PUNCTUATION));
            }
        }
    }

    pub fn len(&self) -> usize {
        self.bounds.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &[char]> {
        self.bounds.iter().map(|bounds| &self.characters[bounds.clone()])
    }

    /// Where each token stands in [`joined`](Self::joined).
    pub fn bounds(&self) -> &[Range<usize>] {
        &self.bounds
    }

    /// The tokens with one space between them.
    pub fn joined(&self) -> &[char] {
        &self.characters[..self.characters.len().saturating_sub(1)]
    }

    /// The tokens reduced to their punctuation.
    pub fn punctuation(&self) -> &[char] {
        &self.punctuation
    }
}

/// The text in NFC.
fn composed(text: &str) -> Vec<char> {
    if text.is_ascii() {
        return text.bytes().map(char::from).collect();
    }
    let characters: Vec<char> = text.chars().collect();
    // Latin and modern Greek letters are composed whatever stands beside them, and need no look-up.
    let doubtful = characters.iter().copied().filter(|c| !matches!(c, ..'\u{300}' | 'Ύ'..='ώ'));
    if is_nfc_quick(doubtful) == IsNormalized::Yes { characters } else { text.nfc().collect() }
}

/// Where a script has no spaces, a run of one sort of letter stands for a word, and keeps the marks after it.
fn spaced(text: Vec<char>) -> Vec<char> {
    if !text.iter().any(|&character| unspaced(character).is_some()) {
        return text;
    }
    let is_one_word = |&last: &char, &next: &char| {
        !next.is_alphanumeric() || unspaced(last) == unspaced(next) && !is_wide_mark(last)
    };
    text.chunk_by(is_one_word).collect::<Vec<_>>().join(&' ')
}

// Kinds of character, as bits, so that a token's kinds add up without a branch for each.
const LETTER: u8 = 1;
const PUNCTUATION: u8 = 2;
const SPACE: u8 = 4;
const OTHER: u8 = 8;

/// Latin and Greek, which would otherwise cost a binary search a character.
static COMMON_KINDS: LazyLock<Vec<u8>> = LazyLock::new(|| ('\0'..'\u{400}').map(kind).collect());

#[cold]
fn kind(character: char) -> u8 {
    // The four information separators part tokens too, as they do in Python.
    if character.is_whitespace() || ('\x1c'..='\x1f').contains(&character) {
        return SPACE;
    }
    match character.general_category_group() {
        GeneralCategoryGroup::Letter | GeneralCategoryGroup::Mark => LETTER,
        GeneralCategoryGroup::Punctuation => PUNCTUATION,
        _ => OTHER,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strings_with_digits_or_symbols_are_dropped_with_their_punctuation() {
        let tokens = Tokens::new(&["  It's 3.50, or\t$4!\r\n", "Cafe\u{301} — “yes”"]);
        assert_eq!(String::from_iter(tokens.joined()), "It's or Café — “yes”");
        assert_eq!(String::from_iter(tokens.punctuation()), "'—“”");
        assert_eq!(tokens.len(), 5);
    }

    #[test]
    fn japanese_is_split_where_its_script_changes() {
        let tokens = Tokens::new(&["今日はコーヒーを3杯飲んだ。また飲む。"]);
        assert_eq!(String::from_iter(tokens.joined()), "今日 は コーヒー を 杯飲 んだ。 また 飲 む。");
    }
}
