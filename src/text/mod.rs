//! From a text to the writer's own prose, in tokens that remember where they came from.

mod character;
mod clean;
mod copied;
mod function_words;
mod keep;
mod korean;
mod language;
pub mod limits;
mod prepare;
mod prose;
mod rewrite;
mod scan;
mod screen;
mod script;
mod span;
mod strip;
mod supported;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod tests;
mod token;
mod tokenize;
mod utf16;

pub(crate) use copied::{leave_out_common, leave_out_copies, leave_out_repeats};
pub(crate) use function_words::function_words;
pub use language::Language;
pub(crate) use prepare::{
    Expected, Minimum, Prepared, ReferenceMemo, Refusal, prepare, prepare_reference, prepare_with,
};
pub use prose::{Prose, count_words};
pub(crate) use scan::picked;
pub(crate) use screen::{Screened, detect, screen};
pub(crate) use script::{is_stop, is_wide_mark, unspaced};
pub(crate) use span::{joined, without};
pub(crate) use strip::join_posts;
pub(crate) use supported::Supported;
pub use token::{Casing, Gap, Kind, Token};
pub(crate) use token::{runs, spell, word_starts, words_among};
pub(crate) use tokenize::{hash_token, tokenize};

pub use crate::case::{Exclusion, ExclusionReason, Source, Span};
pub(crate) use crate::figures::{grouped, listed, words};
pub use crate::report::Notice;
