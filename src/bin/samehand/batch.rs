//! `samehand batch`

use std::collections::BTreeSet;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use samehand::Report;
use samehand::train::corpus::CorpusError;
use samehand::train::counter;
use samehand::train::evaluation::pan_score;
use serde_json::{Map, Value};

use crate::engine::{Engine, Extras, Options};
use crate::output::{NewFile, claim, escape};
use crate::sets::{Judged, Set, Sets};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    sets: Sets,
    /// Write each set's reports to DIR/NAME.jsonl, in place of printing them
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Also write PAN's answers for one set: answers.jsonl if the path ends in .jsonl, else answers.txt
    #[arg(long, value_name = "PATH")]
    answers: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    extras: Extras,
}

#[derive(serde::Serialize)]
struct ReportLine<'a> {
    id: &'a str,
    #[serde(flatten)]
    report: &'a Report,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let sets = arguments.sets.find()?;
    ensure!(
        arguments.answers.is_none() || sets.len() == 1,
        "--answers takes one set, and there are {}",
        sets.len()
    );
    let reports_path = |set: &Set| arguments.out.as_ref().map(|out| out.join(format!("{}.jsonl", set.name)));
    let mut taken: BTreeSet<PathBuf> = sets.iter().filter_map(|set| set.path.canonicalize().ok()).collect();
    for path in sets.iter().filter_map(reports_path) {
        claim(&path, &mut taken, "reports", is_report)?;
    }
    if let Some(path) = &arguments.answers {
        claim(path, &mut taken, "answers", is_answer)?;
    }

    let engine = Engine::new(&arguments.options, arguments.extras)?;
    arguments.sets.check(&engine)?;
    let is_json =
        arguments.answers.iter().any(|path| path.extension().is_some_and(|ending| ending == "jsonl"));
    for mut set in sets {
        // Reports on the terminal show the progress themselves.
        let is_shown = arguments.out.is_none() && io::stdout().is_terminal();
        let bar = if is_shown { ProgressBar::hidden() } else { counter(&escape(&set.name)) };
        let mut results = Results {
            reports: reports_path(&set).as_deref().map(NewFile::create).transpose()?,
            answers: arguments.answers.as_deref().map(NewFile::create).transpose()?,
            count: 0,
        };
        let outcome = set.judge(
            &engine,
            &bar,
            |judged| lines(judged, is_json),
            |(report, answer)| results.add(&report, &answer),
        );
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

/// A problem's line of the reports, and its line of the answers.
fn lines(Judged { problem, report, .. }: Judged, is_json: bool) -> Result<(String, String)> {
    let (id, score) = (&problem.id, pan_score(&report));
    let answer = match is_json {
        true => format!("{{\"id\": {}, \"value\": {score:.6}}}", serde_json::to_string(id)?),
        false => format!("{id} {score:.6}"),
    };
    let report = serde_json::to_string(&ReportLine { id, report: &report })?;
    Ok((format!("{}\n", escape(&report)), format!("{}\n", escape(&answer))))
}

fn is_report(line: &str) -> bool {
    serde_json::from_str::<Value>(line)
        .is_ok_and(|report| ["id", "verdict", "versions"].iter().all(|field| report.get(field).is_some()))
}

/// A score has all its decimals, unlike the 0 or 1 of a truth file.
fn is_answer(line: &str) -> bool {
    let is_record = |fields: Map<String, Value>| fields.keys().eq(["id", "value"]);
    let line =
        if serde_json::from_str(line).is_ok_and(is_record) { line.trim_end_matches('}') } else { line };
    line.rsplit_once(' ').is_some_and(|(_, score)| {
        score.parse().is_ok_and(|share: f64| (0.0..=1.0).contains(&share) && format!("{share:.6}") == score)
    })
}
