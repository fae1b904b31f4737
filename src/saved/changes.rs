//! How a reopened job's results differ from the saved ones, and why.

use std::collections::{BTreeMap, VecDeque};

use serde::Serialize;

use super::Ratio;
use crate::Versions;
use crate::casework::Finding;
use crate::casework::wording::count;
use crate::text::{grouped, listed};

/// Machines round differently, by less than this in log10.
const ROUNDING: f64 = 1e-4;

/// A row whose result is not the saved one.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Change {
    /// The row.
    pub name: String,
    /// Its result when it was saved; none if it was not listed.
    pub saved: Option<Finding>,
    /// Its result now; none if it is not listed.
    pub now: Option<Finding>,
}

impl Change {
    fn has_new_verdict(&self) -> bool {
        self.saved.as_ref().zip(self.now.as_ref()).is_some_and(|(saved, now)| saved.verdict != now.verdict)
    }

    fn distance(&self) -> Option<f64> {
        Some((self.saved.as_ref()?.log10_lr? - self.now.as_ref()?.log10_lr?).abs())
    }
}

/// The rows that differ: new verdicts first, then by how far the ratio moved.
pub(super) fn changes(saved: &[Ratio], now: &[Ratio]) -> Vec<Change> {
    let finding = |ratio: &Ratio| Finding::with_verdict(ratio.verdict, ratio.log10_lr);
    // Two rows may have one name.
    let mut unmatched: BTreeMap<&str, VecDeque<Finding>> = BTreeMap::new();
    now.iter().for_each(|ratio| unmatched.entry(&ratio.name).or_default().push_back(finding(ratio)));
    let rows = saved.iter().map(|ratio| Change {
        name: ratio.name.clone(),
        saved: Some(finding(ratio)),
        now: unmatched.get_mut(ratio.name.as_str()).and_then(VecDeque::pop_front),
    });
    let mut rows: Vec<Change> = rows.collect();
    rows.retain(|row| row.now.is_none() || row.has_new_verdict() || row.distance() > Some(ROUNDING));
    for (name, findings) in unmatched {
        rows.extend(findings.into_iter().map(|now| Change {
            name: name.to_owned(),
            saved: None,
            now: Some(now),
        }));
    }
    rows.sort_by(|one, other| other.distance().unwrap_or(0.0).total_cmp(&one.distance().unwrap_or(0.0)));
    rows.sort_by_key(|row| !row.has_new_verdict());
    rows
}

/// `rows` is the number of results that were saved.
pub(super) fn statement(saved: &Versions, now: &Versions, rows: usize, changes: &[Change]) -> String {
    let parts = [("engine", &saved.engine, &now.engine), ("model", &saved.model, &now.model)];
    let differences = parts.iter().filter(|(_, saved, now)| saved != now);
    let differences: Vec<String> =
        differences.map(|(part, saved, now)| format!("{part} {saved} (this is {now})")).collect();
    let versions = match (differences.is_empty(), changes.is_empty()) {
        (true, true) => "The engine and the model are those that it was saved with.".to_owned(),
        (true, false) => "It names this engine and model, so another build must have saved it.".to_owned(),
        (false, _) => format!("It was saved with {}.", listed(&differences)),
    };
    let results = match (rows, changes.len()) {
        (0, _) => "It was saved with no result.".to_owned(),
        (_, 0) => "Every ratio is as it was saved.".to_owned(),
        (_, changed) => {
            let verdicts = changes.iter().filter(|change| change.has_new_verdict()).count();
            let furthest = changes.iter().filter_map(Change::distance).reduce(f64::max);
            let furthest = furthest.map_or(String::new(), |distance| {
                format!(
                    " No ratio moved by more than a factor of {:.2}.",
                    (libm::exp10(distance) * 100.0).ceil() / 100.0
                )
            });
            format!(
                "Results that differ: {}, with {}.{furthest}",
                grouped(changed),
                count(verdicts, "new verdict")
            )
        }
    };
    format!("The file's hashes match. {versions} {results}")
}
