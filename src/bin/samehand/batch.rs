//! `samehand batch`

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use samehand::Report;
use samehand::train::corpus::{self, Problem};
use samehand::train::evaluation::pan_score;

use crate::engine::{Engine, Extras, Options};
use crate::output::{NewFile, escape};

#[derive(clap::Args)]
pub struct Arguments {
    /// PAN folders, JSON Lines files (plain or gzipped), or folders of them
    #[arg(required = true)]
    problems: Vec<PathBuf>,
    /// Write each set's reports to DIR/NAME.jsonl, in place of printing them
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Also write PAN's answers.txt for one set to this path
    #[arg(long, value_name = "PATH")]
    answers: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    extras: Extras,
}

#[derive(serde::Serialize)]
struct Line<'a> {
    id: &'a str,
    #[serde(flatten)]
    report: &'a Report,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let sets = corpus::find(&arguments.problems)?;
    ensure!(
        arguments.answers.is_none() || sets.len() == 1,
        "--answers takes one set, and there are {}",
        sets.len()
    );
    let reports_path = |set: &Path| arguments.out.as_ref().map(|out| out.join(corpus::name(set) + ".jsonl"));
    check_destinations(
        sets.iter().filter_map(|set| reports_path(set)).chain(arguments.answers.clone()),
        &sets,
    )?;

    let engine = Engine::new(&arguments.options, arguments.extras)?;
    for set in &sets {
        let mut reports = reports_path(set).as_deref().map(NewFile::create).transpose()?;
        let mut answers = arguments.answers.as_deref().map(NewFile::create).transpose()?;
        engine.judge(set, lines, |(report, answer)| {
            match &mut reports {
                Some(file) => file.write(report.as_bytes())?,
                None => io::stdout().write_all(report.as_bytes())?,
            }
            answers.as_mut().map_or(Ok(()), |file| file.write(answer.as_bytes()))
        })?;
        reports.into_iter().chain(answers).try_for_each(NewFile::finish)?;
    }
    Ok(())
}

/// A problem's line of JSON, and its line of answers.txt.
fn lines(problem: Problem, report: Report) -> Result<(String, String)> {
    let json = serde_json::to_string(&Line { id: &problem.id, report: &report })?;
    Ok((format!("{}\n", escape(&json)), format!("{} {:.6}\n", escape(&problem.id), pan_score(&report))))
}

fn check_destinations(destinations: impl Iterator<Item = PathBuf>, sets: &[PathBuf]) -> Result<()> {
    let resolve = |path: &PathBuf| path.canonicalize().unwrap_or_else(|_| path.clone());
    let mut taken: BTreeSet<PathBuf> =
        sets.iter().flat_map(|set| [resolve(set), resolve(&set.join("truth.txt"))]).collect();
    for path in destinations {
        ensure!(
            taken.insert(resolve(&path)),
            "{}: writing it would replace an input or another result",
            path.display()
        );
    }
    Ok(())
}
