//! The nine feature categories and their parameters.

use std::ops::RangeInclusive;

/// A kind of feature: the paper's F1 to F9, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Category {
    Punctuation,
    Characters,
    FrequentTokens,
    Prefixes,
    Suffixes,
    PrefixRuns,
    SuffixRuns,
    PrefixAndSuffix,
    SuffixAndPrefix,
}

/// A category with its parameters. One that has a single parameter keeps it in `n`, and 0 in `k`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setting {
    pub category: Category,
    pub n: usize,
    pub k: usize,
}

impl Category {
    pub const ALL: [Self; 9] = [
        Self::Punctuation,
        Self::Characters,
        Self::FrequentTokens,
        Self::Prefixes,
        Self::Suffixes,
        Self::PrefixRuns,
        Self::SuffixRuns,
        Self::PrefixAndSuffix,
        Self::SuffixAndPrefix,
    ];

    /// The paper's name for it.
    pub fn id(self) -> &'static str {
        ["F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9"][self as usize]
    }

    /// A name for lay readers.
    pub fn name(self) -> &'static str {
        match self {
            Self::Punctuation => "Punctuation",
            Self::Characters => "Runs of characters",
            Self::FrequentTokens => "Commonest words",
            Self::Prefixes => "Word beginnings",
            Self::Suffixes => "Word endings",
            Self::PrefixRuns => "Beginnings of words in a row",
            Self::SuffixRuns => "Endings of words in a row",
            Self::PrefixAndSuffix => "Both ends of a word",
            Self::SuffixAndPrefix => "Where two words meet",
        }
    }

    /// Every setting that the paper tries.
    pub fn settings(self) -> impl Iterator<Item = Setting> {
        let (n, step, k): (RangeInclusive<usize>, usize, RangeInclusive<usize>) = match self {
            Self::Punctuation | Self::Characters => (1..=10, 1, 0..=0),
            Self::FrequentTokens => (5..=50, 5, 0..=0),
            Self::Prefixes | Self::Suffixes => (1..=4, 1, 0..=0),
            Self::PrefixRuns | Self::SuffixRuns => (2..=4, 1, 1..=4),
            Self::PrefixAndSuffix | Self::SuffixAndPrefix => (1..=4, 1, 1..=4),
        };
        n.step_by(step).flat_map(move |n| k.clone().map(move |k| Setting { category: self, n, k }))
    }
}

impl Setting {
    /// What is counted, for lay readers.
    pub fn description(self) -> String {
        let Self { category, n, k } = self;
        let characters =
            |count: usize| if count == 1 { "character".into() } else { format!("{count} characters") };
        match category {
            Category::Punctuation if n == 1 => "single punctuation marks".into(),
            Category::Punctuation => format!("sequences of {n} punctuation marks"),
            Category::Characters if n == 1 => "single characters".into(),
            Category::Characters => format!("sequences of {n} characters"),
            Category::FrequentTokens => format!("the most frequent {n}% of each text's distinct words"),
            Category::Prefixes => format!("the first {} of each word", characters(n)),
            Category::Suffixes => format!("the last {} of each word", characters(n)),
            Category::PrefixRuns => format!("the first {} of {n} words in a row", characters(k)),
            Category::SuffixRuns => format!("the last {} of {n} words in a row", characters(k)),
            Category::PrefixAndSuffix => {
                format!("the first {} and last {} of each word", characters(n), characters(k))
            }
            Category::SuffixAndPrefix => {
                format!("the last {} of a word and first {} of the next", characters(n), characters(k))
            }
        }
    }
}
