//! PAN's layout from 2020 on: pairs of texts in one file, and their answers in another.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::files::file_name;
use super::{CorpusError, Problem, Stream, lines_of};

/// What a folder of PAN's calls its pairs, before the ending.
pub(super) const STEM: &str = "pairs";
const ENDINGS: [&str; 2] = [".jsonl", ".jsonl.gz"];

/// A pair's answer, and its two authors where they are given.
pub(super) type Truth = (bool, Option<[String; 2]>);

/// The file of pairs in a folder, if it has one.
pub(super) fn file_in(folder: &Path) -> Option<PathBuf> {
    with_ending(&folder.join(STEM))
}

/// The answers beside a file: `truth.jsonl` for `pairs.jsonl`, and `NAME-truth.jsonl` for `NAME.jsonl`.
pub(super) fn truth_of(file: &Path) -> Option<PathBuf> {
    let name = file_name(file);
    let stem = ENDINGS.iter().find_map(|ending| name.strip_suffix(ending))?;
    let plain = (stem == STEM).then(|| "truth".to_owned());
    plain
        .into_iter()
        .chain([format!("{stem}-truth")])
        .find_map(|stem| with_ending(&file.with_file_name(stem)))
}

fn with_ending(stem: &Path) -> Option<PathBuf> {
    ENDINGS.iter().map(|ending| stem.with_file_name(file_name(stem) + ending)).find(|file| file.is_file())
}

/// Gives each problem its answer, if there is a file of them and it names the problem.
pub(super) fn answered(file: &Path, problems: Stream<Problem>) -> Result<Stream<Problem>, CorpusError> {
    let Some(truth) = truth_of(file) else { return Ok(problems) };
    let mut answers = BTreeMap::<String, Truth>::new();
    for fields in lines_of(&truth)? {
        let mut fields = fields?;
        let (id, answer) = fields.take_truth()?;
        if answers.get(&id).is_some_and(|earlier| earlier.0 != answer.0) {
            return Err(fields.fault(format!("{id:?} had the opposite answer above")));
        }
        answers.insert(id, answer);
    }
    Ok(Box::new(problems.map(move |problem| {
        let mut problem = problem?;
        if let Some((same, authors)) = answers.get(&problem.id).cloned() {
            problem.same = Some(same);
            [problem.known_author, problem.questioned_author] =
                authors.map_or([None, None], |both| both.map(Some));
        }
        Ok(problem)
    })))
}
