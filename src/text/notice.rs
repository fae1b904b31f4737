//! What the engine tells people about a case.

use std::borrow::Borrow;

pub use crate::report::Notice;

/// A number with commas between its thousands.
pub(crate) fn grouped(number: usize) -> String {
    match number {
        ..1_000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1_000), number % 1_000),
    }
}

/// "1 word" or "1,200 words".
pub(crate) fn words(count: usize) -> String {
    format!("{} word{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// "a, b and c".
pub(crate) fn listed(items: &[impl Borrow<str>]) -> String {
    match items {
        [] => String::new(),
        [only] => only.borrow().to_owned(),
        [most @ .., last] => format!("{} and {}", most.join(", "), last.borrow()),
    }
}
