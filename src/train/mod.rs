//! Corpus readers, fitting and measures.
