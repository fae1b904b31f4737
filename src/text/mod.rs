//! From bytes to clean text that remembers where it came from.

mod notice;
mod span;

pub use notice::Notice;
pub use span::{Exclusion, ExclusionReason, Source, Span};
