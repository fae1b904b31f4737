//! Every account against every other.

use serde::Serialize;

use super::{AccountSummary, Finding};
use crate::text::Notice;

/// The results for all pairs of accounts.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct PairReport {
    /// What was found, in one sentence.
    pub headline: String,
    /// What so many comparisons do to the meaning of a match.
    pub warning: String,
    /// How many pairs were compared.
    pub comparisons: usize,
    /// Every account, in the order given.
    pub accounts: Vec<AccountSummary>,
    /// The pairs most like one writer, best first: all of them, up to 1,000.
    pub pairs: Vec<Pair>,
    /// The compared accounts' indices, ordered so that alike ones are neighbours.
    pub order: Vec<usize>,
    /// log10 of every pair's likelihood ratio. Row i holds `order[i]` against each of `order[..i]`.
    pub matrix: Vec<Vec<f64>>,
    /// What was left out, and what limits the results.
    pub notices: Vec<Notice>,
}

/// Two accounts' result.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Pair {
    /// The index of the account that comes first.
    pub first: usize,
    /// The index of the other.
    pub second: usize,
    /// The result.
    pub finding: Finding,
    /// How many pairs would reach this ratio if every account had its own writer.
    pub expected_by_chance: f64,
    /// Whether the ratio is more than so many comparisons explain.
    pub stands_out: bool,
}
