//! `samehand class`

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use rayon::prelude::*;
use samehand::Method;
use samehand::casework::{
    self, Class, ClassFile, ClassReport, FileEntry, Hints, NameSource, Placement, Role, Roster,
};
use samehand::documents::{Collected, OmissionReason};
use samehand::text::limits::{CASE_BYTES, CASE_TEXTS};

use crate::engine::ModelOptions;
use crate::findings::{Format, print_class, progress_bar};
use crate::input::{self, Listed};
use crate::output;

#[derive(clap::Args)]
pub struct Arguments {
    /// Folders, ZIP files and documents, with the students' names in their folders' or files' names
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The assignment to check [default: the latest, by dates and numbers]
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
    let Arguments { paths, assignment, names, model, format } = arguments;
    let verifier = model.verifier(Method::Style)?;
    let (entries, causes): (Vec<FileEntry>, Vec<Option<String>>) = read(paths)?.into_iter().unzip();
    let roster = casework::group_files(&entries, &Hints { names: *names, assignment: assignment.clone() });
    check_choice(&roster, assignment.as_deref())?;
    output::note(&roster.explanation);

    let mut files = Vec::new();
    for ((entry, unread), (placement, remark)) in
        entries.into_iter().zip(causes).zip(roster.placements.into_iter().zip(roster.remarks))
    {
        let (FileEntry { path: name, text, .. }, Placement { student, role }) = (entry, placement);
        match (&unread, remark) {
            (_, Some(remark)) if role == Role::Unused => output::note(&format!("Left out {name}: {remark}")),
            (Some(cause), _) => output::note(&format!("Left out: {cause}")),
            (None, Some(remark)) => output::note(&format!("{name}: {remark}")),
            (None, None) => {}
        }
        files.push(ClassFile { name, student, role, text: text.unwrap_or_default(), unread });
    }
    let class = Class { files, language: model.language(), topic_blind: model.topic_blind };
    let report = casework::check_class(&verifier, &class, &mut progress_bar())?;
    format.print(&report, ClassReport::to_csv, print_class)
}

/// Each document, and why it has no text if it could not be read.
fn read(paths: &[PathBuf]) -> Result<Vec<(FileEntry, Option<String>)>> {
    let mut listed = input::listed(paths)?;
    if let [folder] = paths
        && folder.is_dir()
    {
        // A name that every file starts with tells nothing.
        listed
            .iter_mut()
            .for_each(|file| file.name = file.name.split_once('/').map_or("", |(_, rest)| rest).to_owned());
    }
    let check_count = |files: usize| {
        ensure!(files <= CASE_TEXTS, "there are {files} files or more, and the limit is {CASE_TEXTS}");
        Ok(())
    };
    check_count(listed.len())?;
    input::check_sizes(listed.iter().map(|file| &file.path), CASE_BYTES)?;
    let (mut files, mut bytes) = (Vec::new(), 0);
    for batch in listed.chunks(rayon::current_num_threads() * 2) {
        let read: Vec<_> = batch.par_iter().map(|file| input::collect(&file.path)).collect();
        for (file, collected) in batch.iter().zip(read) {
            match collected {
                Ok(collected) => files.extend(collected.into_iter().map(|one| entry(file, one, &mut bytes))),
                // A download that was named and does not open would leave the class without an assignment.
                Err(error) if paths.contains(&file.path) => return Err(error),
                Err(error) => {
                    let entry = FileEntry {
                        path: file.name.clone(),
                        download: file.argument,
                        ..FileEntry::default()
                    };
                    files.push((
                        entry,
                        Some(format!("{error:#}").replacen(&*file.path.to_string_lossy(), &file.name, 1)),
                    ));
                }
            }
        }
        check_count(files.len())?;
        input::check_total(bytes, CASE_BYTES)?;
    }
    Ok(files)
}

fn entry(file: &Listed, collected: Collected, bytes: &mut u64) -> (FileEntry, Option<String>) {
    let Collected { path, size, modified, document, .. } = collected;
    let path = path.replacen(&*file.path.to_string_lossy(), &file.name, 1);
    let cause = document.as_ref().err().map(|cause| format!("{path} {cause}"));
    let text = document.ok().map(|document| {
        if document.left_out.iter().any(|part| part.reason == OmissionReason::Hidden) {
            document.remarks.iter().for_each(|remark| output::note(&format!("{path}: {remark}")));
        }
        *bytes += document.text.len() as u64;
        document.text
    });
    (FileEntry { path, modified, size: Some(size as f64), text, download: file.argument }, cause)
}

/// Stops, and lists the assignments, unless one is checked that the user could have meant.
fn check_choice(roster: &Roster, wanted: Option<&str>) -> Result<()> {
    let problem = match wanted {
        Some(wanted)
            if roster.checked.as_ref().is_none_or(|name| name.to_lowercase() != wanted.to_lowercase()) =>
        {
            format!("there is no assignment {wanted:?}.")
        }
        None if roster.undecided => roster.explanation.clone(),
        _ => return Ok(()),
    };
    for (name, description) in roster.assignments.iter().zip(&roster.descriptions) {
        output::note(&format!("  --assignment \"{name}\"  {description}"));
    }
    bail!("{problem}{}", if roster.assignments.is_empty() { "" } else { " The options are listed above." })
}
