//! PAN's layout: a folder a problem, and the answers in `truth.txt`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::{CorpusError, Problem, file_name, list, parse_answer, read_text};

/// Whether this is one corpus in PAN's layout, rather than a folder of corpora.
pub(super) fn is_corpus(folder: &Path) -> Result<bool, CorpusError> {
    let entries = list(folder)?;
    Ok(find(&entries, "truth.txt").is_some() || entries.iter().any(|entry| is_problem(entry)))
}

/// The problems in name order, each read when it is reached.
pub(super) fn problems(
    folder: &Path,
) -> Result<impl Iterator<Item = Result<Problem, CorpusError>> + Send + use<>, CorpusError> {
    let entries = list(folder)?;
    let folders: Vec<PathBuf> = entries.iter().filter(|entry| is_problem(entry)).cloned().collect();
    if folders.is_empty() {
        return Err(CorpusError::new(
            folder,
            "it holds no problems: folders with known01.txt and unknown.txt",
        ));
    }
    let ids: BTreeSet<String> = folders.iter().map(|folder| file_name(folder)).collect();
    let truth =
        find(&entries, "truth.txt").map(|file| read_truth(file, &ids)).transpose()?.unwrap_or_default();
    Ok(folders.into_iter().map(move |folder| read_problem(&folder, &truth)))
}

fn is_problem(folder: &Path) -> bool {
    list(folder)
        .is_ok_and(|files| find(&files, "unknown.txt").is_some() || files.iter().any(|file| is_known(file)))
}

fn is_known(file: &Path) -> bool {
    let name = file_name(file).to_lowercase();
    name.starts_with("known") && name.ends_with(".txt")
}

fn find<'a>(files: &'a [PathBuf], name: &str) -> Option<&'a PathBuf> {
    files.iter().find(|file| file_name(file).eq_ignore_ascii_case(name))
}

fn read_problem(folder: &Path, truth: &BTreeMap<String, bool>) -> Result<Problem, CorpusError> {
    let files = list(folder)?;
    let questioned =
        find(&files, "unknown.txt").ok_or_else(|| CorpusError::new(folder, "it has no unknown.txt"))?;
    let known = files.iter().filter(|file| is_known(file)).map(|file| read_text(file));
    let known: Vec<String> = known.collect::<Result<_, _>>()?;
    if known.is_empty() {
        return Err(CorpusError::new(folder, "it has no known text, such as known01.txt"));
    }
    let id = file_name(folder);
    Ok(Problem {
        same: truth.get(&id).copied(),
        id,
        known,
        questioned: read_text(questioned)?,
        ..Problem::default()
    })
}

/// Answers by problem. Lines above the first answer that name no problem are a title or a header.
fn read_truth(file: &Path, ids: &BTreeSet<String>) -> Result<BTreeMap<String, bool>, CorpusError> {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"');
    let mut truth = BTreeMap::new();
    for (number, line) in (1..).zip(read_text(file)?.replace("\r\n", "\n").split(['\n', '\r'])) {
        let line = line.trim_matches(is_separator);
        let (id, answer) = line.rsplit_once(is_separator).unwrap_or((line, ""));
        let id = id.trim_matches(is_separator);
        let names_a_problem =
            ids.contains(id) || ids.contains(line.split(is_separator).next().unwrap_or(line));
        let fault = |cause: String| Err(CorpusError::at(file, number, cause));
        match parse_answer(answer) {
            Some(same) if ids.contains(id) => {
                if truth.insert(id.to_owned(), same) == Some(!same) {
                    return fault(format!("{id:?} had the opposite answer above"));
                }
            }
            // An absent problem's answer, an empty line, or a title.
            Some(_) if !names_a_problem => {}
            None if line.is_empty() || (truth.is_empty() && !names_a_problem) => {}
            _ => return fault(format!("{line:?} should be a problem's name, then Y or N")),
        }
    }
    Ok(truth)
}
