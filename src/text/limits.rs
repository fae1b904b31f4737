//! The most that the engine takes. Past a limit it refuses at once; below it nothing is cut.

/// The size of one text, in bytes of UTF-8.
pub const TEXT_BYTES: usize = 20_000_000;

/// The size of all of a case's texts together, in bytes of UTF-8.
pub const CASE_BYTES: usize = 60_000_000;

/// The number of texts in a case.
pub const CASE_TEXTS: usize = 5_000;
