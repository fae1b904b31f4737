//! Authorship verification: did the same person write these texts, and how strong is the evidence?
//!
//! A [`Case`] goes in and a [`Report`] comes out.
//!
//! ```
//! use samehand::{Case, Verdict};
//!
//! let case = Case { known: vec!["Dear all,".into()], questioned: "Thanks!".into(), ..Case::default() };
//! let report = samehand::verify(&case)?;
//! // Texts that can't be compared are no error: the report says why, and what would help.
//! assert_eq!(report.verdict, Verdict::Refused);
//! assert!(!report.notices.is_empty());
//! # Ok::<(), samehand::Error>(())
//! ```
//!
//! [`verify`] uses the embedded models; a [`Verifier`] can take a user's. [`casework`] checks many writers at
//! once, and feature `train` adds training, evaluation and the command line.
#![deny(missing_docs)]

mod baselines;
mod case;
pub mod casework;
mod cohort;
pub mod documents;
pub mod evidence;
mod figures;
pub mod model;
pub mod paper;
mod report;
pub mod saved;
pub mod style;
pub mod text;
#[cfg(feature = "train")]
pub mod train;
mod verifier;
// Its interface is JavaScript's. Rust calls it only in tests.
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod wasm;

pub use baselines::BaselineScore;
pub use case::{Case, Group, GroupKind, GroupMember, Keep, Method};
pub use report::{
    Bin, Interval, Performance, Reading, Report, Stability, Step, TippettPoint, Validation, ValidationSource,
    Variation, Verdict, Versions, Ways, WordCounts,
};
pub use verifier::{Error, Verifier, verify};
