//! Languages, by their ISO 639-1 codes.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Any language with an ISO 639-1 code. It is stored and ordered as that code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Language([u8; 2]);

impl Language {
    /// The language with this two-letter code, in either case.
    pub fn from_code(code: &str) -> Option<Self> {
        let letters: [u8; 2] = code.as_bytes().try_into().ok()?;
        let language = Self(letters.map(|letter| letter.to_ascii_lowercase()));
        isolang::Language::from_639_1(language.code()).map(|_| language)
    }

    /// Every language, in the order of their codes.
    pub fn all() -> impl Iterator<Item = Self> {
        let codes = (b'a'..=b'z').flat_map(|first| (b'a'..=b'z').map(move |second| Self([first, second])));
        codes.filter_map(|code| Self::from_code(code.code()))
    }

    /// The two-letter code, in lower case.
    pub fn code(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }

    /// The name in English.
    pub fn name(&self) -> &'static str {
        let name = isolang::Language::from_639_1(self.code()).map_or("", |language| language.to_name());
        let name = name.strip_prefix("Modern ").unwrap_or(name);
        name.split(" (").next().unwrap_or(name)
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
