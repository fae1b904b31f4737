//! From bytes to clean text that remembers where it came from.

mod character;
mod clean;
mod copied;
mod function_words;
mod keep;
mod korean;
mod language;
pub mod limits;
mod notice;
mod prepare;
mod prose;
mod rewrite;
mod scan;
mod screen;
mod script;
mod span;
mod strip;
mod supported;
mod token;
mod tokenize;
mod utf16;

pub(crate) use copied::leave_out_copies;
pub use copied::{leave_out_common, leave_out_repeats};
pub use function_words::function_words;
pub use language::Language;
pub use notice::Notice;
pub(crate) use notice::{grouped, listed, words};
pub(crate) use prepare::{Expected, ReferenceMemo, prepare_reference, prepare_with};
pub use prepare::{Minimum, Prepared, Refusal, prepare};
pub use prose::{Prose, count_words};
pub(crate) use scan::picked;
pub(crate) use screen::detect;
pub use screen::{Screened, screen};
pub(crate) use script::{is_stop, is_wide_mark, unspaced};
pub(crate) use span::{joined, without};
pub use strip::join_posts;
pub use supported::Supported;
pub(crate) use token::spell;
pub use token::{Casing, Gap, Kind, Token};
pub(crate) use token::{runs, word_starts, words_among};
pub use tokenize::hash_token;
pub(crate) use tokenize::tokenize;

pub use crate::case::{Exclusion, ExclusionReason, Source, Span};
