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
