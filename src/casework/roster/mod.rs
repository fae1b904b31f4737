//! Whose each file is, and which of a student's files is the one to check, from paths alone.

mod assignment;
mod names;
mod platforms;
mod spelling;
#[cfg(test)]
mod tests;
mod words;

use serde::{Deserialize, Serialize};

pub(super) use spelling::gather;

/// A file to be placed in a class.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FileEntry {
    /// Its folders and name, separated by slashes. An archive counts as a folder.
    pub path: String,
    /// When it was last changed, in milliseconds since 1970.
    #[serde(default)]
    pub modified: Option<f64>,
}

/// Corrections to a guess at a class.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Hints {
    /// Where the students' names stand.
    #[serde(default)]
    pub names: Option<NameSource>,
    /// The one of [`Roster::assignments`] to check.
    #[serde(default)]
    pub assignment: Option<String>,
}

/// Where in their paths files carry their students' names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "train", derive(clap::ValueEnum))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum NameSource {
    /// In a folder's name.
    Folders,
    /// In the file's name.
    Files,
    /// In a name that Moodle, Canvas, Blackboard or Brightspace made.
    Platform,
}

/// What a file is used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Role {
    /// Work that the student is known to have written.
    Earlier,
    /// An essay to check.
    Checked,
    /// Nothing.
    Unused,
}

/// A file's place in a class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Placement {
    /// Who handed it in.
    pub student: String,
    /// What it is used for.
    pub role: Role,
}

/// A guess at how a class's files belong together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Roster {
    /// Each file's place, in the order given.
    pub placements: Vec<Placement>,
    /// Where the students' names were found.
    pub names: NameSource,
    /// The assignments that most students have.
    pub assignments: Vec<String>,
    /// The one of them that is checked; none if each student's essay was chosen on its own.
    pub checked: Option<String>,
    /// How the essays were chosen.
    pub explanation: String,
}

/// Groups files by student and picks the essays to check.
pub fn group_files(files: &[FileEntry], hints: &Hints) -> Roster {
    let paths: Vec<Vec<&str>> = files.iter().map(|file| components(&file.path)).collect();
    let naming = names::find(&paths, hints.names);
    let students = one_spelling_each(&naming.students);
    let choice = assignment::choose(files, &paths, &students, hints.assignment.as_deref());
    let placements = students.into_iter().zip(choice.roles).zip(&paths).map(|((student, role), path)| {
        let unused = student.is_empty() || platforms::is_receipt(path);
        Placement { student, role: if unused { Role::Unused } else { role } }
    });
    Roster {
        placements: placements.collect(),
        names: naming.source,
        assignments: choice.assignments,
        checked: choice.checked,
        explanation: choice.explanation,
    }
}

/// A path's folders and file name, without the endings that tell a file's type.
fn components(path: &str) -> Vec<&str> {
    let mut parts: Vec<&str> = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    let last = parts.len().saturating_sub(1);
    for (depth, part) in parts.iter_mut().enumerate() {
        if let Some((stem, ending)) = part.rsplit_once('.')
            && (depth == last || ending.eq_ignore_ascii_case("zip"))
        {
            *part = stem;
        }
    }
    parts
}

fn one_spelling_each(students: &[String]) -> Vec<String> {
    let names: Vec<&str> = students.iter().map(String::as_str).collect();
    spelling::alike(&names).into_iter().map(|first| students[first].clone()).collect()
}
