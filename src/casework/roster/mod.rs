//! Whose each file is, and which of a student's files is the one to check.
//!
//! A file's path gives a name, by a platform's rule or else by the pattern that fits the class. Names and ids
//! give students, folders and titles give assignments, and dates and numbers give the latest of those.

mod assignments;
mod copies;
mod dates;
mod essays;
mod file;
mod latest;
mod names;
mod platforms;
mod saved;
mod scheme;
mod spelling;
mod students;
#[cfg(test)]
mod tests;
mod words;

use serde::{Deserialize, Serialize};

use file::File;
pub(super) use spelling::gather;

/// A file to be placed in a class. All but its path may be left out, at the cost of more questions.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FileEntry {
    /// Its folders and name, separated by slashes. An archive counts as a folder.
    pub path: String,
    /// When it was last changed, in milliseconds since 1970.
    #[serde(default)]
    pub modified: Option<f64>,
    /// Its size in bytes.
    #[serde(default)]
    pub size: Option<f64>,
    /// Its text, by which copies are told, and in which some platforms list their students.
    #[serde(default)]
    pub text: Option<String>,
    /// A number for the folder or archive that it came in, which keeps two of one name apart.
    #[serde(default)]
    pub download: u32,
    /// Its place in a saved class. It keeps its student, and becomes earlier work once an assignment is added.
    #[serde(default)]
    pub saved: Option<Placement>,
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
    /// In a name that a learning platform made.
    Platform,
}

/// What a file is used for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Role {
    /// Work that the student is known to have written.
    Earlier,
    /// An essay to check.
    Checked,
    /// Nothing.
    #[default]
    Unused,
}

/// A file's place in a class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Placement {
    /// Who handed it in.
    pub student: String,
    /// What it is used for.
    pub role: Role,
}

/// How a class's files belong together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Roster {
    /// Each file's place, in the order given.
    pub placements: Vec<Placement>,
    /// For each file, why it is not used or what is in doubt about it, if anything.
    pub remarks: Vec<Option<&'static str>>,
    /// Where the students' names were found.
    pub names: NameSource,
    /// The assignments that can be checked.
    pub assignments: Vec<String>,
    /// For each of them, its students, size and dates, in words.
    pub descriptions: Vec<String>,
    /// The one of them that is checked; none if each student's essay was chosen on its own.
    pub checked: Option<String>,
    /// Nothing shows which work is the latest, so no file is checked until the user says.
    pub undecided: bool,
    /// How the essays were chosen, or why they were not.
    pub explanation: String,
}

/// Groups files by student and picks the essays to check.
pub fn group_files(entries: &[FileEntry], hints: &Hints) -> Roster {
    let is_continued = entries.iter().any(|entry| entry.saved.is_some());
    if is_continued { saved::continued(entries, hints) } else { guess(entries, hints) }
}

fn guess(entries: &[FileEntry], hints: &Hints) -> Roster {
    let mut files: Vec<File> =
        entries.iter().enumerate().map(|(index, entry)| File::new(index, entry)).collect();
    // Systems list a folder in different orders.
    files.sort_by(|one, other| (one.entry.download, &one.parts).cmp(&(other.entry.download, &other.parts)));
    if hints.names.is_none_or(|source| source == NameSource::Platform) {
        platforms::read(&mut files);
    }
    let names = names::read(&mut files, hints.names);
    students::identify(&mut files);
    dates::mark_download_times(&mut files);

    copies::leave_out_working_copies(&mut files);
    let assignments = assignments::find(&files);
    copies::leave_out_replaced(&mut files, &assignments);
    let choice = essays::choose(&mut files, &assignments, hints.assignment.as_deref());
    copies::leave_out_copies(&mut files);

    let offered = || assignments.iter().filter(|assignment| assignment.is_offered);
    let descriptions = offered().map(|assignment| assignment.describe(&files)).collect();
    files.sort_by_key(|file| file.index);
    Roster {
        remarks: files.iter().map(|file| file.remark).collect(),
        placements: files.into_iter().map(|File { student, role, .. }| Placement { student, role }).collect(),
        names,
        assignments: offered().map(|assignment| assignment.name.clone()).collect(),
        descriptions,
        checked: choice.checked,
        undecided: choice.undecided,
        explanation: choice.explanation,
    }
}
