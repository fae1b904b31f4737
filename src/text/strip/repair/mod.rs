//! Undoes what encodings, keyboards and scanners did to a text.

pub(super) mod encoding;
pub(super) mod letters;
pub(super) mod words;
