//! `samehand batch`

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use samehand::Report;
use samehand::train::corpus::{self, CorpusError, Problem};
use samehand::train::evaluation::pan_score;

use crate::engine::{Engine, Extras, Options};
use crate::output::{NewFile, escape, replaced_by};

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
    let mut taken: BTreeSet<PathBuf> = sets.iter().filter_map(|set| set.canonicalize().ok()).collect();
    for path in sets.iter().filter_map(|set| reports_path(set)) {
        claim(&path, &mut taken, "reports", is_report)?;
    }
    if let Some(path) = &arguments.answers {
        claim(path, &mut taken, "answers", is_answer)?;
    }

    let engine = Engine::new(&arguments.options, arguments.extras)?;
    for set in &sets {
        let mut results = Results {
            reports: reports_path(set).as_deref().map(NewFile::create).transpose()?,
            answers: arguments.answers.as_deref().map(NewFile::create).transpose()?,
            count: 0,
        };
        let outcome = engine.judge(set, lines, |(report, answer)| results.add(&report, &answer));
        // A damaged line keeps the results before it, as it does when they are printed.
        if outcome.as_ref().err().is_none_or(|error| error.is::<CorpusError>() && results.count > 0) {
            results.reports.into_iter().chain(results.answers).try_for_each(NewFile::finish)?;
        }
        outcome?;
    }
    Ok(())
}

/// Where one set's results go. Reports without a file are printed.
struct Results {
    reports: Option<NewFile>,
    answers: Option<NewFile>,
    count: usize,
}

impl Results {
    fn add(&mut self, report: &str, answer: &str) -> Result<()> {
        self.count += 1;
        match &mut self.reports {
            Some(file) => file.write(report.as_bytes())?,
            None => match io::stdout().write_all(report.as_bytes()) {
                // The reader wants no more reports, but the answers are still wanted.
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe && self.answers.is_some() => {}
                printed => printed?,
            },
        }
        self.answers.as_mut().map_or(Ok(()), |file| file.write(answer.as_bytes()))
    }
}

/// A problem's line of JSON, and its line of answers.txt.
fn lines(problem: Problem, report: Report) -> Result<(String, String)> {
    let json = serde_json::to_string(&Line { id: &problem.id, report: &report })?;
    Ok((format!("{}\n", escape(&json)), format!("{} {:.6}\n", escape(&problem.id), pan_score(&report))))
}

/// Refuses a destination that is taken, or that holds anything but results of this kind from an earlier run.
fn claim(path: &Path, taken: &mut BTreeSet<PathBuf>, kind: &str, is_result: fn(&str) -> bool) -> Result<()> {
    const LONGEST_LINE: u64 = 128 << 20;
    let Some(target) = replaced_by(path) else { return Ok(()) };
    let name = path.display();
    ensure!(taken.insert(target.clone()), "{name}: writing it would replace an input or another result");
    if !target.exists() {
        return Ok(());
    }
    let old = File::open(&target).with_context(|| format!("{name}: can't be read, so it is not replaced"))?;
    ensure!(
        BufReader::new(old.take(LONGEST_LINE))
            .lines()
            .take(1)
            .all(|line| line.is_ok_and(|line| is_result(&line))),
        "{name}: it holds something other than {kind}, so it is not replaced. Remove it, or choose another place"
    );
    Ok(())
}

fn is_report(line: &str) -> bool {
    serde_json::from_str::<serde_json::Value>(line)
        .is_ok_and(|report| ["id", "verdict", "versions"].iter().all(|field| report.get(field).is_some()))
}

/// A score has all its decimals, unlike the 0 or 1 of a truth file.
fn is_answer(line: &str) -> bool {
    line.rsplit_once(' ').is_some_and(|(_, score)| {
        score.parse().is_ok_and(|share: f64| (0.0..=1.0).contains(&share) && format!("{share:.6}") == score)
    })
}
