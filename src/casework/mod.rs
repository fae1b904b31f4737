//! Many writers at once: a class of students, a set of accounts, or a few candidates.
//!
//! A class goes from [`group_files`] to [`check_class`]. Accounts go from [`tables`](crate::documents::tables)
//! to [`compare_accounts`] or [`rank_candidates`]. Each row of a result has a function
//! that gives the [`Case`](crate::Case) behind it. Named writers go to [`compare_candidates`].

mod accounts;
mod candidates;
mod class;
mod classroom;
mod collection;
mod copies;
mod error;
mod essays;
mod export;
mod finding;
mod lineup;
mod links;
mod pairs;
mod roster;
mod rows;
mod sample;
mod shortlist;
mod timeline;
pub(crate) mod wording;

pub use crate::documents::tables::Account;
pub use accounts::{AccountSummary, Accounts};
pub use candidates::compare_candidates;
pub use class::{Class, ClassFile, ClassReport, ClassRow, check_class, class_case};
pub use collection::{
    CollectedText, Collection, Distances, Drawings, FeatureChoice, FeatureRow, FeatureTable, FeatureUnit,
    count_features, draw_texts, measure_distances,
};
pub use error::CaseworkError;
pub use finding::{Finding, NamedCase, Progress};
pub use lineup::{Answer, Candidate, CandidateReport, Lineup, candidate_case, rank_candidates};
pub use pairs::{Pair, PairReport, compare_accounts, pair_case};
pub use roster::{FileEntry, Hints, NameSource, Placement, Role, Roster, group_files};
pub use shortlist::{
    AnyFit, Author, CandidateSummary, NamedText, Ranked, Shortlist, ShortlistReport, ShortlistResult,
    ShortlistValidation,
};
pub use timeline::{Milestone, Trust};
