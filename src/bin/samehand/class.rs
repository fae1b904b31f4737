//! `samehand class`

use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::{Result, ensure};
use samehand::Method;
use samehand::casework::{self, Class, ClassFile, ClassReport, FileEntry, Hints, NameSource, Placement};

use crate::engine::ModelOptions;
use crate::findings::{Format, print_class, progress_bar};
use crate::{input, output};

#[derive(clap::Args)]
pub struct Arguments {
    /// A folder of .txt and .md files, with the students' names in its folders' or files' names
    folder: PathBuf,
    /// The assignment to check [default: guessed]
    #[arg(long, value_name = "NAME")]
    assignment: Option<String>,
    /// Where the students' names stand [default: guessed]
    #[arg(long, value_enum)]
    names: Option<NameSource>,
    #[command(flatten)]
    model: ModelOptions,
    #[command(flatten)]
    format: Format,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let Arguments { folder, assignment, names, model, format } = arguments;
    ensure!(folder.is_dir(), "{}: this is not a folder", folder.display());
    let verifier = model.verifier(Method::Style)?;
    let paths = input::files(folder)?;
    let entries: Vec<FileEntry> = paths.iter().map(|path| file_entry(folder, path)).collect();
    let roster = casework::group_files(&entries, &Hints { names: *names, assignment: assignment.clone() });
    ensure!(
        assignment.is_none() || roster.checked == *assignment,
        "there is no assignment {:?}; those found are {:?}",
        assignment.as_deref().unwrap_or_default(),
        roster.assignments
    );
    output::note(&roster.explanation);

    let mut files = Vec::new();
    for ((path, entry), placement) in paths.iter().zip(entries).zip(roster.placements) {
        let text = input::text(path).map_err(|error| format!("{error:#}"));
        let unread = text.as_ref().err().inspect(|cause| output::note(&format!("Left out {cause}"))).cloned();
        let Placement { student, role } = placement;
        files.push(ClassFile { name: entry.path, student, role, text: text.unwrap_or_default(), unread });
    }
    let class = Class { files, language: model.language(), topic_blind: model.topic_blind };
    let report = casework::check_class(&verifier, &class, &mut progress_bar())?;
    format.print(&report, ClassReport::to_csv, print_class)
}

fn file_entry(folder: &Path, path: &Path) -> FileEntry {
    let modified = path.metadata().and_then(|file| file.modified()).ok();
    FileEntry {
        path: path.strip_prefix(folder).unwrap_or(path).to_string_lossy().into_owned(),
        modified: modified
            .and_then(|time| time.duration_since(UNIX_EPOCH).ok())
            .map(|age| age.as_millis() as f64),
 ..FileEntry::default()
    }
}
