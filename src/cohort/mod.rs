//! Many writers as the yardstick: a local space, a local calibration and local error rates.
//!
//! `docs/cohort.md` explains the steps.

pub(crate) mod attribution;
mod chance;
mod correction;
mod explain;
mod kinship;
mod local;
pub(crate) mod members;
mod memo;
mod pairs;
pub(crate) mod panel;
mod postings;
pub(crate) mod sample;
mod scale;
mod sieve;
mod spread;
pub(crate) mod standing;
#[cfg(test)]
mod tests;
mod yardstick;

pub(crate) use chance::Chance;
pub(crate) use members::Member;
pub(crate) use memo::Memo;
pub(crate) use panel::{KNOWN, QUESTIONED};
pub(crate) use scale::{Alarm, Scale};
pub(crate) use yardstick::{Cohort, Company, FEWEST_OTHERS, FEWEST_WITHOUT_PACK, Score, Scorer, Subject};
