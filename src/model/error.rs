//! Why a model file cannot be used.

use super::format::{FORMAT, MAX_UNPACKED_BYTES, method_name};
use crate::Method;

/// A model file that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {fault}")]
pub struct ModelError {
    /// The file's name.
    pub file: String,
    /// What is wrong with it.
    pub fault: Fault,
}

impl ModelError {
    /// A stable name in kebab case, for programs.
    pub fn code(&self) -> &'static str {
        if self.fault == Fault::MissingPack { "missing-pack" } else { "bad-model" }
    }
}

/// What is wrong with a model file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// It does not start as a model file does.
    #[error("this is not a Samehand model; make one with `samehand train`")]
    NotAModel,
    /// A later release wrote it.
    #[error("it has format {0}, and this release reads formats up to {FORMAT}; update Samehand")]
    UnknownFormat(u32),
    /// It was cut short, or something was added to its end.
    #[error("it ends at byte {found}, but should end at byte {expected}; copy or train it again")]
    WrongLength {
        /// The length that the file declares.
        expected: u64,
        /// Its real length.
        found: u64,
    },
    /// Its list of sections cannot be read.
    #[error("its index, from byte {0}, is damaged; copy or train it again")]
    DamagedIndex(usize),
    /// One of its sections cannot be read.
    #[error("section {section}, from byte {offset}, is damaged ({cause}); copy or train it again")]
    DamagedSection {
        /// The method and language, such as `paper/en`.
        section: String,
        /// Where the section starts.
        offset: usize,
        /// What the reader found.
        cause: String,
    },
    /// It was trained for other methods than the one that was asked for.
    #[error("it holds no `{}` model; use the method that it was trained with", method_name(*.0))]
    MissingMethod(Method),
    /// It lacks the section that was asked for.
    #[error("it has no section {0}; train it again")]
    MissingSection(String),
    /// Two files of one folder have the same section.
    #[error("another file of its folder also has section {0}; remove one of them")]
    RepeatedSection(String),
    /// It is a built-in pack that is shipped apart from the engine, and has not been handed to it.
    #[error("this language's pack has not arrived")]
    MissingPack,
    /// A pack was handed to an engine that was built with other packs.
    #[error("a pack is from another release than the engine; reload the page")]
    ForeignPack,
    /// It would take too much memory.
    #[error("it unpacks to {0} bytes, and the limit is {MAX_UNPACKED_BYTES}")]
    TooLarge(u64),
}
