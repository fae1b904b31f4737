//! What Unicode says of a character's script, as far as tokens and sentences depend on it.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};
use unicode_script::{Script, UnicodeScript};

use super::Casing;

/// Every script before Thai has spaces between its words.
const FIRST_UNSPACED: char = '\u{e00}';

/// The sort of a letter whose script has no spaces. The first arms spare most letters a table search.
#[inline]
pub(crate) fn unspaced(character: char) -> Option<Casing> {
    match character {
        ..FIRST_UNSPACED | '\u{1e00}'..='\u{2bff}' | '、' | '。' | '「' | '」' | '가'..='힣' => None,
        'ぁ'..='ゖ' => Some(Casing::Hiragana),
        // The marks of length and voice belong to no one script.
        'ァ'..='ヺ' | 'ー' | 'ｰ' | 'ﾞ' | 'ﾟ' => Some(Casing::Katakana),
        '一'..='鿿' | '〆' => Some(Casing::Han),
        _ if !character.is_alphabetic() => None,
        _ => match character.script() {
            Script::Han | Script::Bopomofo | Script::Yi => Some(Casing::Han),
            Script::Hiragana => Some(Casing::Hiragana),
            Script::Katakana => Some(Casing::Katakana),
            Script::Thai
            | Script::Lao
            | Script::Khmer
            | Script::Myanmar
            | Script::Tai_Le
            | Script::New_Tai_Lue
            | Script::Tai_Tham
            | Script::Tai_Viet
            | Script::Javanese
            | Script::Balinese => Some(Casing::Cluster),
            _ => None,
        },
    }
}

/// The punctuation of Chinese and Japanese, which has its own room and takes no space.
pub(crate) fn is_wide_mark(character: char) -> bool {
    matches!(character, '、'..='〿' | '・' | '！'..='･') && !character.is_alphanumeric()
}

/// Whether a word of a script with spaces surely ends before this character.
pub(super) fn is_unspaced_or_wide(character: char) -> bool {
    character >= FIRST_UNSPACED && (unspaced(character).is_some() || is_wide_mark(character))
}

pub(super) fn is_hangul(character: char) -> bool {
    matches!(character, '가'..='힣')
}

/// A decimal digit of any script.
#[inline(always)]
pub(super) fn is_digit(character: char) -> bool {
    match character {
        ..'\u{660}' => character.is_ascii_digit(),
        '\u{1e00}'..='\u{a61f}' | '가'..='힣' => false,
        _ => character.general_category() == GeneralCategory::DecimalNumber,
    }
}

/// Whether a mark ends a sentence, in any script.
pub(crate) fn is_stop(mark: char) -> bool {
    matches!(mark, '.' | '!' | '?') || !mark.is_ascii() && "。｡．！？؟۔।॥։።፧။។།".contains(mark)
}

/// Scripts whose languages could be taken for one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    LatinOrGreek,
    Cyrillic,
    HanOrKana,
    Hangul,
    Other,
}

impl Family {
    /// That of a word's first letter.
    #[inline]
    pub fn of(word: &str) -> Self {
        match word.chars().next().unwrap_or(' ') {
            ..='\u{3ff}' | '\u{1d00}'..='\u{2bff}' => Self::LatinOrGreek,
            'Ѐ'..='ԯ' => Self::Cyrillic,
            letter if is_hangul(letter) => Self::Hangul,
            letter if unspaced(letter).is_some_and(|sort| sort != Casing::Cluster) => Self::HanOrKana,
            _ => Self::Other,
        }
    }

    /// Whether its languages are told apart by lists of their words.
    pub fn is_listed(self) -> bool {
        matches!(self, Self::LatinOrGreek | Self::Cyrillic)
    }
}
