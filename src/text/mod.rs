//! From bytes to clean text that remembers where it came from.

mod clean;
mod copied;
mod function_words;
mod keep;
mod language;
pub mod limits;
mod notice;
mod prepare;
mod prose;
mod rewrite;
mod screen;
mod span;
mod strip;
mod token;
mod utf16;

pub use copied::{leave_out_common, leave_out_repeats, leave_out_shared};
pub use function_words::function_words;
pub use language::Language;
pub use notice::Notice;
pub(crate) use notice::{grouped, listed, words};
pub use prepare::{Minimum, Prepared, Refusal, prepare, prepare_reference};
pub use prose::{Prose, count_words};
pub use screen::{Screened, screen};
pub(crate) use span::{joined, without};
pub(crate) use strip::borrowed;
pub use strip::join_posts;
pub(crate) use token::runs;
#[cfg(feature = "train")]
pub(crate) use token::spell;
pub use token::{Casing, Gap, Kind, Token, hash_token};

pub use crate::case::{Exclusion, ExclusionReason, Source, Span};
