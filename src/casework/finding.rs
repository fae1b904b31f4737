//! What the results of every job have in common.

use serde::Serialize;

use crate::Verdict;
use crate::style::Support;

/// One comparison's result, as short as a table needs it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    /// Which way the evidence points.
    pub verdict: Verdict,
    /// log10 of the likelihood ratio, same author against another; none when refused.
    pub log10_lr: Option<f64>,
    /// The step on the verbal scale.
    pub support: Option<Support>,
    /// How many times likelier the texts are under the favoured proposition, to two figures.
    pub ratio: Option<f64>,
    /// The result in a few words, such as "Weak support for the same writer".
    pub label: String,
}

/// How far a long job has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// The steps that are finished.
    pub done: usize,
    /// All the steps.
    pub total: usize,
}
