//! Each student's essay against that student's earlier work.

use serde::{Deserialize, Serialize};

use super::{Finding, Role};
use crate::WordCounts;
use crate::text::Notice;

/// A class's files, each with its student and its role.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Class {
    /// The files.
    pub files: Vec<ClassFile>,
    /// An ISO 639-1 code that overrides language detection.
    #[serde(default)]
    pub language: Option<String>,
    /// Use only features that carry no content words.
    #[serde(default)]
    pub topic_blind: bool,
}

/// One piece of a student's work.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ClassFile {
    /// What the file is called in results.
    pub name: String,
    /// Who handed it in.
    pub student: String,
    /// What it is used for.
    pub role: Role,
    /// Its text.
    pub text: String,
}

/// The results for a class.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ClassReport {
    /// A row for each essay, and for each student without one: the most doubtful first, refusals last.
    pub rows: Vec<ClassRow>,
    /// What was found, in one sentence.
    pub headline: String,
    /// How many of these essays would point to another writer if every student were honest.
    pub expected_false_alarms: f64,
    /// That number, in words.
    pub warning: String,
    /// What limits the results.
    pub notices: Vec<Notice>,
}

/// One essay's result.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ClassRow {
    /// Who handed it in.
    pub student: String,
    /// The essay's index in [`Class::files`], for [`class_case`]; none if the student has no essay.
    pub file: Option<usize>,
    /// The essay's name.
    pub essay: Option<String>,
    /// The result.
    pub finding: Finding,
    /// How much text was compared.
    pub words: WordCounts,
    /// Why it was refused, what was left out, and what limits the result.
    pub notices: Vec<Notice>,
}
