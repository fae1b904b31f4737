//! Any texts side by side: their features, their distances, and a map and a tree of them.

mod distances;
mod drawings;
mod features;

use std::borrow::Cow;

pub use distances::{Distances, measure_distances};
pub use drawings::{Drawings, draw_texts};
pub use features::{FeatureChoice, FeatureRow, FeatureTable, FeatureUnit, count_features};
use serde::Deserialize;

use super::Account;
use super::accounts::pool;

/// Texts to count, measure or draw.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Collection {
    /// The texts.
    #[serde(default)]
    pub texts: Vec<CollectedText>,
    /// More texts: each account's posts, pooled.
    #[serde(default)]
    pub accounts: Vec<Account>,
    /// How many more there are that were not handed in, for a drawing's caption.
    #[serde(default)]
    pub others: usize,
    /// An ISO 639-1 code that overrides language detection.
    #[serde(default)]
    pub language: Option<String>,
    /// Use only features that carry no content words.
    #[serde(default)]
    pub topic_blind: bool,
}

/// One text of a [`Collection`].
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CollectedText {
    /// What it is called in results.
    pub name: String,
    /// Its text.
    pub text: String,
    /// Who wrote it, if that is known.
    #[serde(default)]
    pub author: Option<String>,
    /// Whether its author is in question. A drawing then marks it out.
    #[serde(default)]
    pub questioned: bool,
}

/// A text or an account.
#[derive(Clone, Copy)]
enum Specimen<'a> {
    Text(&'a CollectedText),
    Account(&'a Account),
}

impl Collection {
    fn specimens(&self) -> Vec<Specimen<'_>> {
        self.texts.iter().map(Specimen::Text).chain(self.accounts.iter().map(Specimen::Account)).collect()
    }
}

impl<'a> Specimen<'a> {
    fn name(self) -> &'a str {
        match self {
            Self::Text(CollectedText { name, .. }) | Self::Account(Account { name, .. }) => name,
        }
    }

    fn is_questioned(self) -> bool {
        matches!(self, Self::Text(text) if text.questioned)
    }

    fn author(self) -> Option<&'a str> {
        match self {
            Self::Text(text) if !text.questioned => text.author.as_deref(),
            _ => None,
        }
    }

    fn text(self) -> Cow<'a, str> {
        match self {
            Self::Text(text) => text.text.as_str().into(),
            Self::Account(account) => pool(account.posts.clone()).into(),
        }
    }
}

/// The specimens' indices by author, in the order in which they come. The questioned texts stand as one writer,
/// and any other text without an author as its own.
fn by_writer(specimens: &[Specimen]) -> Vec<Vec<usize>> {
    let mut writers: Vec<Vec<usize>> = Vec::new();
    let mut places = rustc_hash::FxHashMap::default();
    for (at, specimen) in specimens.iter().enumerate() {
        let writer = specimen.author().ok_or((!specimen.is_questioned()).then_some(at));
        let place = *places.entry(writer).or_insert(writers.len());
        writers.resize(writers.len().max(place + 1), Vec::new());
        writers[place].push(at);
    }
    writers
}
