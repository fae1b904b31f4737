//! `samehand class`

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use rayon::prelude::*;
use samehand::casework::{
    self, Class, ClassFile, FileEntry, Hints, NameSource, Placement, Role, Roster, Trust,
};
use samehand::documents::{Collected, OmissionReason};
use samehand::saved::{Saved, Work};
use samehand::text::limits::{CASE_BYTES, CASE_TEXTS};
use serde_json::Value;

use crate::input::{self, Listed};
use crate::job::JobOptions;
use crate::output;
use crate::reopen;

#[derive(clap::Args)]
pub struct Arguments {
    /// Folders, ZIP files and documents, with the students' names in their folders' or files' names
    #[arg(required_unless_present = "from", value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// A saved class to add the paths to
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Accept this file, or all in this folder, as the student's own, though it was flagged. Repeat for more
    #[arg(long, value_name = "NAME")]
    accept: Vec<String>,
    /// Mark this file, or all in this folder, as written under supervision. Repeat for more
    #[arg(long, value_name = "NAME")]
    supervised: Vec<String>,
    /// The assignment to check [default: the latest, by dates and numbers]
    #[arg(long, value_name = "NAME")]
    assignment: Option<String>,
    /// Where the students' names stand [default: guessed]
    #[arg(long, value_enum)]
    names: Option<NameSource>,
    #[command(flatten)]
    job: JobOptions,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let Arguments { paths, from, accept, supervised, assignment, names, job } = arguments;
    let verifier = job.verifier()?;
    let (saved, notes) = from.as_deref().map(saved_class).transpose()?.unwrap_or_default();
    let first_download = saved.files.iter().map(|file| file.download.saturating_add(1)).max().unwrap_or(0);
    let added = read(paths, from.is_none())?.into_iter().map(|(entry, cause)| {
        (FileEntry { download: first_download.saturating_add(entry.download), ..entry }, cause)
    });
    let (entries, causes): (Vec<FileEntry>, Vec<Option<String>>) =
        saved.files.iter().map(saved_entry).chain(added).unzip();
    let roster = casework::group_files(&entries, &Hints { names: *names, assignment: assignment.clone() });
    check_choice(&roster, assignment.as_deref())?;
    output::note(&roster.explanation);

    let mut files = Vec::new();
    for ((entry, unread), (placement, remark)) in
        entries.into_iter().zip(causes).zip(roster.placements.into_iter().zip(roster.remarks))
    {
        let (FileEntry { path: name, text, modified, download, .. }, Placement { student, role }) =
            (entry, placement);
        match (&unread, remark) {
            (_, Some(remark)) if role == Role::Unused => output::note(&format!("Left out {name}: {remark}")),
            (Some(cause), _) => output::note(&format!("Left out: {cause}")),
            (None, Some(remark)) => output::note(&format!("{name}: {remark}")),
            (None, None) => {}
        }
        let trust = saved.files.get(files.len()).and_then(|file| file.trust);
        let text = text.unwrap_or_default();
        files.push(ClassFile { name, student, role, text, unread, trust, modified, download });
    }
    accept.iter().try_for_each(|name| mark(&mut files, name, Trust::Accepted))?;
    supervised.iter().try_for_each(|name| mark(&mut files, name, Trust::Supervised))?;
    let (language, topic_blind) =
        (job.model.language().or(saved.language), job.model.topic_blind || saved.topic_blind);
    job.run(&verifier, Work::Class(Class { files, language, topic_blind }), notes)
}

fn saved_class(path: &Path) -> Result<(Class, Value)> {
    match reopen::read(path)? {
        Saved { work: Work::Class(class), notes, .. } => Ok((class, notes)),
        _ => bail!("{}: it holds no class", path.display()),
    }
}

fn saved_entry(file: &ClassFile) -> (FileEntry, Option<String>) {
    let entry = FileEntry {
        path: file.name.clone(),
        modified: file.modified,
        size: None,
        text: file.unread.is_none().then(|| file.text.clone()),
        download: file.download,
        saved: Some(Placement { student: file.student.clone(), role: file.role }),
    };
    (entry, file.unread.clone())
}

/// `name` is one or more whole parts of the files' names.
fn mark(files: &mut [ClassFile], name: &str, trust: Trust) -> Result<()> {
    let part = format!("/{}/", name.trim_matches('/'));
    let named = files.iter_mut().filter(|file| format!("/{}/", file.name).contains(&part));
    let marked = named.fold(0, |marked, file| {
        file.trust = Some(trust);
        marked + 1
    });
    ensure!(marked > 0, "no file or folder of the class is called {name:?}");
    Ok(())
}

/// Each document, and why it has no text if it could not be read.
fn read(paths: &[PathBuf], is_whole_class: bool) -> Result<Vec<(FileEntry, Option<String>)>> {
    let mut listed = input::listed(paths)?;
    if let [folder] = paths
        && is_whole_class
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
    (FileEntry { path, modified, size: Some(size as f64), text, download: file.argument, saved: None }, cause)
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
