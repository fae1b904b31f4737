//! `samehand reopen`, and `--save`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use samehand::Verifier;
use samehand::saved::{FILE_BYTES, Outcome, Reopened, Saved, Work};
use samehand::train::corpus;
use serde_json::Value;

use crate::findings::{Printing, print_changes, progress_bar};
use crate::{engine, output};

#[derive(clap::Args)]
pub struct Arguments {
    /// A file from --save, or from the page
    file: PathBuf,
    /// A file from `samehand train`, in place of the built-in model
    #[arg(long, value_name = "PATH")]
    model: Option<PathBuf>,
    #[command(flatten)]
    printing: Printing,
}

pub fn run(Arguments { file, model, printing }: &Arguments) -> Result<()> {
    let saved = read(file)?;
    let verifier = engine::open(model.as_deref())?;
    let reopened = saved.reopen(&verifier, &mut progress_bar())?;
    let Reopened { statement, changes, report, failure, .. } = &reopened;
    if printing.json {
        output::json(&reopened)?;
    } else if printing.csv {
        output::note(statement);
    } else {
        print_changes(statement, changes)?;
    }
    match report {
        Some(_) if printing.json => Ok(()),
        Some(outcome) => printing.print(outcome),
        None => bail!("{}", failure.as_deref().unwrap_or_default()),
    }
}

pub fn read(path: &Path) -> Result<Saved> {
    let rule = format!("a saved file may have {} MB", FILE_BYTES / 1_000_000);
    Saved::read(&corpus::read_bytes(path, FILE_BYTES, &rule)?).with_context(|| path.display().to_string())
}

#[derive(clap::Args)]
pub struct Save {
    /// Also write the texts, settings and results to one file, for `samehand reopen` or the page
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

impl Save {
    /// Does the job, and saves it if that was asked for.
    pub fn run(&self, verifier: &Verifier, work: Work, notes: Value) -> Result<Outcome> {
        let file = self.save.as_deref().map(create).transpose()?;
        let outcome = match work {
            Work::Case(_) => work.run(verifier, &mut |_| {}),
            _ => work.run(verifier, &mut progress_bar()),
        }?;
        if let Some(mut file) = file {
            file.write(Saved::new(verifier, work, Some(&outcome), notes).write().as_bytes())?;
            file.finish()?;
        }
        Ok(outcome)
    }
}

/// A slip in the arguments must not cost anyone an essay.
fn create(path: &Path) -> Result<output::NewFile> {
    let is_taken =
        output::replaced_by(path).and_then(|old| old.metadata().ok()).is_some_and(|old| old.len() > 0);
    ensure!(
        !is_taken || read(path).is_ok(),
        "{}: it is no saved work, so it is not replaced",
        path.display()
    );
    output::NewFile::create(path)
}
