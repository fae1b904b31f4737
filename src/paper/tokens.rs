//! The paper's text preparation.

use std::ops::Range;
use std::sync::LazyLock;

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};
use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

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
        for text in texts.iter().map(AsRef::as_ref) {
            if is_composed(text) {
                tokens.extend(text.chars());
            } else {
                tokens.extend(text.nfc());
            }
        }
        tokens
    }

    fn extend(&mut self, text: impl Iterator<Item = char>) {
        let common = &*COMMON_KINDS;
        let (mut start, mut punctuation_start, mut dropped) =
            (self.characters.len(), self.punctuation.len(), false);
        text.chain([' ']).for_each(|character| {
            match common.get(character as usize).copied().unwrap_or_else(|| Kind::of(character)) {
                Kind::Letter => self.characters.push(character),
                Kind::Punctuation => {
                    self.characters.push(character);
                    self.punctuation.push(character);
                }
                Kind::Other => dropped = true,
                Kind::Space => {
                    if dropped {
                        self.characters.truncate(start);
                        self.punctuation.truncate(punctuation_start);
                    } else if self.characters.len() > start {
                        self.bounds.push(start..self.characters.len());
                        self.characters.push(' ');
                    }
                    (start, punctuation_start, dropped) =
                        (self.characters.len(), self.punctuation.len(), false);
                }
            }
        });
    }

    pub fn len(&self) -> usize {
        self.bounds.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &[char]> {
        self.bounds.iter().map(|bounds| &self.characters[bounds.clone()])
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

/// True only if NFC would change nothing.
fn is_composed(text: &str) -> bool {
    // Latin and modern Greek letters are composed whatever stands beside them, and need no look-up.
    let doubtful = text.chars().filter(|c| !matches!(c, ..'\u{300}' | 'Ύ'..='ώ'));
    text.is_ascii() || is_nfc_quick(doubtful) == IsNormalized::Yes
}

#[derive(Clone, Copy)]
enum Kind {
    Letter,
    Punctuation,
    Space,
    Other,
}

/// Latin, Greek and Cyrillic, which would otherwise cost a binary search a character.
static COMMON_KINDS: LazyLock<Vec<Kind>> = LazyLock::new(|| ('\0'..'\u{500}').map(Kind::of).collect());

impl Kind {
    fn of(character: char) -> Self {
        // The four information separators part tokens too, as they do in Python.
        if character.is_whitespace() || ('\x1c'..='\x1f').contains(&character) {
            return Self::Space;
        }
        match character.general_category_group() {
            GeneralCategoryGroup::Letter | GeneralCategoryGroup::Mark => Self::Letter,
            GeneralCategoryGroup::Punctuation => Self::Punctuation,
            _ => Self::Other,
        }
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
}
