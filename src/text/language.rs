//! Languages, by their ISO 639-1 codes.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A line a language, in order: its ISO 639-1 code, its ISO 639-3 code and its name in English.
const LANGUAGES: &str = include_str!("languages.txt");

struct Listing {
    language: Language,
    long_code: &'static str,
    name: &'static str,
}

static LISTINGS: LazyLock<Vec<Listing>> = LazyLock::new(|| {
    let listing = |line: &'static str| {
        let language = Language(*line.as_bytes().first_chunk()?);
        let (long_code, name) = line.get(3..)?.split_once(' ')?;
        Some(Listing { language, long_code, name })
    };
    LANGUAGES.lines().filter_map(listing).collect()
});

/// Any language with an ISO 639-1 code. It is stored and ordered as that code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Language([u8; 2]);

impl Language {
    /// The language with this two-letter code, in either case.
    pub fn from_code(code: &str) -> Option<Self> {
        let letters: [u8; 2] = code.as_bytes().try_into().ok()?;
        Some(Self(letters.map(|letter| letter.to_ascii_lowercase())).listing()?.language)
    }

    /// The language with this three-letter code, if it has a two-letter one too.
    pub(super) fn from_long_code(code: &str) -> Option<Self> {
        LISTINGS.iter().find(|listing| listing.long_code == code).map(|listing| listing.language)
    }

    /// Every language, in the order of their codes.
    pub fn all() -> impl Iterator<Item = Self> {
        LISTINGS.iter().map(|listing| listing.language)
    }

    fn listing(self) -> Option<&'static Listing> {
        LISTINGS.binary_search_by_key(&self, |listing| listing.language).ok().map(|at| &LISTINGS[at])
    }

    /// The two-letter code, in lower case.
    pub fn code(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }

    /// The name in English.
    pub fn name(&self) -> &'static str {
        self.listing().map_or("", |listing| listing.name)
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.code())
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let code = String::deserialize(deserializer)?;
        Self::from_code(&code).ok_or_else(|| de::Error::custom(format!("{code:?} is not an ISO 639-1 code")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_listed_language_is_found_by_its_code() {
        assert_eq!(Language::all().count(), LANGUAGES.lines().count());
        assert!(Language::all().all(|language| Language::from_code(language.code()) == Some(language)));
        assert_eq!(Language::from_code("EL").map(|greek| greek.name()), Some("Greek"));
        assert_eq!(Language::from_long_code("deu"), Language::from_code("de"));
        assert_eq!(Language::from_code("qq"), None);
    }
}
