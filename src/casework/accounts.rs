//! Posts pooled by account.

use serde::{Deserialize, Serialize};

use crate::text::Notice;

/// Everything that one account wrote.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Account {
    /// The account's name.
    pub name: String,
    /// Its posts, each of which may hold quoted replies.
    pub posts: Vec<String>,
}

/// Accounts, and how to compare them.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Accounts {
    /// The accounts.
    pub accounts: Vec<Account>,
    /// An ISO 639-1 code that overrides language detection.
    #[serde(default)]
    pub language: Option<String>,
    /// Use only features that carry no content words.
    #[serde(default)]
    pub topic_blind: bool,
}

/// What became of one account.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct AccountSummary {
    /// The account's name.
    pub name: String,
    /// How many posts it has.
    pub posts: usize,
    /// How many of its words were compared.
    pub words: usize,
    /// Why it was compared with nothing, if so.
    pub refusal: Option<Notice>,
}
