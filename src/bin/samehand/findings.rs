//! Printing the results of the jobs with many writers.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use samehand::casework::{
    AccountSummary, CandidateReport, ClassReport, Finding, PairReport, Progress, ShortlistReport,
};
use samehand::text::Notice;
use samehand::{Performance, train};

use crate::output;

/// The table in the terminal stops here; JSON and CSV have the rest.
const PAIRS_SHOWN: usize = 20;

#[derive(clap::Args)]
#[group(multiple = false)]
pub struct Format {
    /// Print the whole report as JSON
    #[arg(long)]
    json: bool,
    /// Print the table as CSV
    #[arg(long)]
    csv: bool,
}

impl Format {
    pub fn print<R: serde::Serialize>(
        &self,
        report: &R,
        csv: fn(&R) -> String,
        words: fn(&R) -> io::Result<()>,
    ) -> Result<()> {
        match self {
            Self { json: true, .. } => output::json(report)?,
            Self { csv: true, .. } if io::stdout().is_terminal() => output::lines(&csv(report))?,
            Self { csv: true, .. } => io::stdout().write_all(csv(report).as_bytes())?,
            _ => words(report)?,
        }
        Ok(())
    }
}

pub fn progress_bar() -> impl FnMut(Progress) {
    let bar = train::progress("Comparing", 1);
    move |Progress { done, total }| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    }
}

pub fn print_class(report: &ClassReport) -> io::Result<()> {
    let rows = report
        .rows
        .iter()
        .map(|row| ([row.student.clone(), row.essay.clone().unwrap_or_default()], &row.finding));
    print_findings(&report.headline, ["student", "essay"], rows, &report.warning, &report.notices)?;
    print_validation(report.validation.as_ref())?;
    for row in report.rows.iter().filter(|row| row.finding.log10_lr.is_none()) {
        row.notices
            .iter()
            .try_for_each(|notice| output::line(&format!("- {}: {}", row.student, notice.message)))?;
    }
    Ok(())
}

pub fn print_pairs(report: &PairReport) -> io::Result<()> {
    let name = |index: usize| report.accounts[index].name.clone();
    let rows = report
        .pairs
        .iter()
        .take(PAIRS_SHOWN)
        .map(|pair| ([name(pair.first), name(pair.second)], &pair.finding));
    print_findings(&report.headline, ["account", "account"], rows, &report.warning, &report.notices)?;
    for group in &report.groups {
        output::line(&format!(
            "- May be one writer: {}",
            group.iter().map(|&at| name(at)).collect::<Vec<_>>().join(", ")
        ))?;
    }
    print_validation(report.validation.as_ref())?;
    if report.comparisons > PAIRS_SHOWN {
        output::line(&format!(
            "- These are the first {PAIRS_SHOWN} of {} pairs. Use --csv for more.",
            report.comparisons
        ))?;
    }
    print_refusals(&report.accounts)
}

pub fn print_candidates(report: &CandidateReport) -> io::Result<()> {
    let rows =
        report.candidates.iter().map(|row| ([report.accounts[row.account].name.clone()], &row.finding));
    print_findings(&report.headline, ["account"], rows, &report.warning, &report.notices)?;
    print_validation(report.validation.as_ref())?;
    print_refusals(&report.accounts)
}

pub fn print_shortlist(report: &ShortlistReport) -> io::Result<()> {
    [&report.headline, &report.warning].into_iter().try_for_each(|line| output::line(line))?;
    for result in &report.results {
        output::line("")?;
        output::line(&format!("{}: {}", result.name, result.headline))?;
        let rows = result.ranking.iter().map(|row| cells([row.name.clone()], &row.finding));
        if !result.ranking.is_empty() {
            output::table(
                [["candidate", "finding", "ratio"].map(String::from).to_vec()].into_iter().chain(rows),
            )?;
        }
        print_notices(&result.notices)?;
    }
    let names = report.candidates.iter().map(|candidate| candidate.name.clone());
    let rows = report.habits.iter().map(|habit| {
        [habit.label.clone()].into_iter().chain(habit.rates.iter().map(|rate| format!("{rate:.1}"))).collect()
    });
    output::line("")?;
    output::table(
        [["uses in 1,000 words".to_owned()].into_iter().chain(names).collect()].into_iter().chain(rows),
    )?;
    print_notices(&report.notices)?;
    print_validation(Some(&report.validation.performance))
}

fn print_validation(validation: Option<&Performance>) -> io::Result<()> {
    let Some(validation) = validation else { return Ok(()) };
    output::line(&format!("- {} {}", validation.description, validation.summary))
}

fn cells<const N: usize>(names: [String; N], finding: &Finding) -> Vec<String> {
    let sign = if finding.log10_lr < Some(0.0) { "1/" } else { "" };
    let ratio = finding.ratio.map(|ratio| format!("{sign}{ratio}")).unwrap_or_default();
    names.into_iter().chain([finding.label.clone(), ratio]).collect()
}

fn print_notices(notices: &[Notice]) -> io::Result<()> {
    notices.iter().try_for_each(|notice| output::line(&format!("- {}", notice.message)))
}

fn print_findings<'a, const N: usize>(
    headline: &str,
    header: [&str; N],
    rows: impl Iterator<Item = ([String; N], &'a Finding)>,
    warning: &str,
    notices: &[Notice],
) -> io::Result<()> {
    let header = header.into_iter().chain(["finding", "ratio"]).map(String::from).collect();
    let rows = rows.map(|(names, finding)| cells(names, finding));
    [headline, warning, ""].into_iter().try_for_each(output::line)?;
    output::table([header].into_iter().chain(rows))?;
    print_notices(notices)
}

fn print_refusals(accounts: &[AccountSummary]) -> io::Result<()> {
    let mut refusals = accounts.iter().filter_map(|account| Some((&account.name, account.refusal.as_ref()?)));
    refusals.try_for_each(|(name, refusal)| output::line(&format!("- {name}: {}", refusal.message)))
}
