//! What the results of every job have in common.

use serde::{Deserialize, Serialize};

use crate::style::{Strength, Support, ratio_in_figures};
use crate::{Case, Verdict};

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
    /// The ratio as it is written: "30" for one author, "1/30" against.
    pub written_ratio: Option<String>,
    /// The result in a few words, such as "Same author: weak support".
    pub label: String,
}

/// The case behind a row, with a name for each of its texts.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct NamedCase {
    /// Whose texts are compared.
    pub title: String,
    /// The case. Verifying it gives the row's ratio.
    pub case: Case,
    /// The known texts' names.
    pub known: Vec<String>,
    /// The questioned text's name.
    pub questioned: String,
    /// The reference texts' names. A row has none, since its case carries the group that it was measured against.
    pub reference: Vec<String>,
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

impl Progress {
    /// For work whose steps are of several kinds.
    pub(super) fn of(share: f64) -> Self {
        const STEPS: usize = 1000;
        Self { done: (share * STEPS as f64).round() as usize, total: STEPS }
    }
}

impl Finding {
    /// The result for a ratio, or a refusal for none.
    pub(super) fn of(log10_lr: Option<f64>) -> Self {
        Self::with_verdict(log10_lr.map_or(Verdict::Refused, Verdict::of), log10_lr)
    }

    /// The same, where the verdict may be held back though the ratio leans one way.
    pub(crate) fn with_verdict(verdict: Verdict, log10_lr: Option<f64>) -> Self {
        let strength = log10_lr.map(Strength::of);
        let support = strength
            .as_ref()
            .map(|strength| if verdict == Verdict::Inconclusive { Support::None } else { strength.support });
        let label = verdict.label(log10_lr);
        let (ratio, written_ratio) =
            (strength.map(|strength| strength.ratio), log10_lr.map(ratio_in_figures));
        Self { verdict, log10_lr, support, ratio, written_ratio, label }
    }
}
