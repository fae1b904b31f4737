//! One questioned text against every account.

use serde::{Deserialize, Serialize};

use super::{AccountSummary, Accounts, Finding};
use crate::text::Notice;

/// A questioned text, and the accounts that may have written it.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Lineup {
    /// The accounts, and how to compare them.
    pub candidates: Accounts,
    /// The text whose author is in question.
    pub questioned: String,
}

/// The accounts ranked for one questioned text.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct CandidateReport {
    /// The answer.
    pub answer: Answer,
    /// The answer in one sentence.
    pub headline: String,
    /// What so many comparisons do to the meaning of a match.
    pub warning: String,
    /// Every account, in the order given.
    pub accounts: Vec<AccountSummary>,
    /// The compared accounts, best first.
    pub candidates: Vec<Candidate>,
    /// Why the text was refused, what was left out, and what limits the results.
    pub notices: Vec<Notice>,
}

/// What a ranking of candidates comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Answer {
    /// The candidates marked [`Candidate::stands_out`] fit better than so many comparisons explain.
    Found,
    /// Some fit, but no better than one of so many would by chance.
    Inconclusive,
    /// The evidence is against each of them.
    NoneOfThem,
    /// Nothing was compared; the notices say why.
    Refused,
}

/// One account's result.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Candidate {
    /// The account's index.
    pub account: usize,
    /// The result.
    pub finding: Finding,
    /// How many accounts would reach this ratio if none of them wrote the text.
    pub expected_by_chance: f64,
    /// Whether the ratio is more than so many comparisons explain.
    pub stands_out: bool,
}
