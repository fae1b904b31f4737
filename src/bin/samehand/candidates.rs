//! `samehand candidates`

use std::path::{Path, PathBuf};

use anyhow::Result;
use samehand::casework::{Author, NamedText, Shortlist};
use samehand::saved::Work;
use samehand::text::limits::CASE_BYTES;
use serde_json::Value;

use crate::job::JobOptions;
use crate::{input, output};

#[derive(clap::Args)]
pub struct Arguments {
    /// One writer's document or folder, which gives the name. Give two or more
    #[arg(long, value_name = "PATH", num_args = 1.., required = true)]
    candidate: Vec<PathBuf>,
    /// The documents whose author is in question, or folders of them
    #[arg(long, value_name = "FILE", num_args = 1.., required = true)]
    questioned: Vec<PathBuf>,
    #[command(flatten)]
    job: JobOptions,
}

pub fn run(Arguments { candidate, questioned, job }: &Arguments) -> Result<()> {
    let verifier = job.verifier()?;
    let files =
        candidate.iter().chain(questioned).map(|path| input::files(path)).collect::<Result<Vec<_>>>()?;
    input::check_sizes(&files.concat(), CASE_BYTES)?;
    let author = |path: &PathBuf| {
        // Two folders of one name are told apart by their paths.
        let has_namesake = candidate.iter().filter(|other| name(other) == name(path)).count() > 1;
        let name = if has_namesake { path.display().to_string() } else { name(path) };
        Ok(Author { name, texts: texts(std::slice::from_ref(path))? })
    };
    let shortlist = Shortlist {
        candidates: candidate.iter().map(author).collect::<Result<_>>()?,
        questioned: texts(questioned)?,
        language: job.model.language(),
        topic_blind: job.model.topic_blind,
    };
    job.run(&verifier, Work::Shortlist(shortlist), Value::Null)
}

fn name(path: &Path) -> String {
    let name = if path.is_dir() { path.file_name() } else { path.file_stem() };
    name.unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

fn texts(paths: &[PathBuf]) -> Result<Vec<NamedText>> {
    let documents = input::documents(paths)?;
    documents.iter().flat_map(input::Named::remarks).for_each(|remark| output::note(&remark));
    Ok(documents.into_iter().map(|named| NamedText { name: named.name, text: named.document.text }).collect())
}
