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
//! [`verify`] uses the built-in models; a [`Verifier`] can take a user's. [`read_document`] gives the text of a
//! Word, PDF or other file.
//!
//! Feature `train` builds the command line, and makes public the modules that it calls. Those may change in any release.
#![deny(missing_docs)]
// The other jobs are reached only from the command line and from JavaScript.
#![cfg_attr(not(feature = "train"), allow(dead_code, unused_imports))]
#![cfg_attr(not(any(feature = "train", target_arch = "wasm32")), warn(unnameable_types))]

mod baselines;
mod case;
mod cohort;
mod figures;
mod plots;
mod report;
mod verifier;

#[cfg(feature = "train")]
pub mod casework;
#[cfg(not(feature = "train"))]
mod casework;
#[cfg(feature = "train")]
pub mod documents;
#[cfg(not(feature = "train"))]
mod documents;
#[cfg(feature = "train")]
pub mod evidence;
#[cfg(not(feature = "train"))]
mod evidence;
#[cfg(feature = "train")]
pub mod model;
#[cfg(not(feature = "train"))]
mod model;
#[cfg(feature = "train")]
pub mod paper;
#[cfg(not(feature = "train"))]
mod paper;
#[cfg(feature = "train")]
pub mod saved;
#[cfg(not(feature = "train"))]
mod saved;
#[cfg(feature = "train")]
pub mod style;
#[cfg(not(feature = "train"))]
mod style;
#[cfg(feature = "train")]
pub mod text;
#[cfg(not(feature = "train"))]
mod text;
#[cfg(feature = "train")]
pub mod train;

// Its interface is JavaScript's. Rust calls it only in tests.
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod wasm;

pub use case::{Case, Exclusion, ExclusionReason, Group, GroupKind, GroupMember, Keep, Method, Source, Span};
pub use documents::{
    Document, Format, Omission, OmissionReason, Properties, TrackedChanges, Unreadable, read as read_document,
};
pub use model::{Fault, ModelError};
pub use report::evidence::{
    Direction, Evidence, Fit, Habit, Input, Mark, OddsUpdate, Part, PassagePlot, PassagePoint, Propositions,
    Rates, Sharing,
};
pub use report::{
    Accuracy, BaselineScore, Bin, CategoryVote, Interval, Notice, Opinion, Performance, Reading, Report,
    Stability, Step, Strength, Support, TippettPoint, Validation, ValidationSource, Variation, Verdict,
    Versions, Ways, WordCounts,
};
pub use text::Language;
pub use verifier::{Error, Verifier, verify};
