//! What the engine tells people about a case.

use std::borrow::Borrow;

use serde::Serialize;

/// Why a case was refused, what was removed from it, or what limits its result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Notice {
    /// A stable name in kebab case, for programs.
    pub code: &'static str,
    /// The cause and what would help, for people.
    pub message: String,
}

impl Notice {
    pub(crate) fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }
}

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
