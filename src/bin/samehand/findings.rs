//! Printing the results of the jobs with many writers.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use samehand::casework::{AccountSummary, CandidateReport, ClassReport, Finding, PairReport, Progress};
use samehand::text::Notice;
use samehand::train;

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
    print_refusals(&report.accounts)
}

fn print_findings<'a, const N: usize>(
    headline: &str,
    header: [&str; N],
    rows: impl Iterator<Item = ([String; N], &'a Finding)>,
    warning: &str,
    notices: &[Notice],
) -> io::Result<()> {
    let header = header.into_iter().chain(["finding", "ratio"]).map(String::from).collect();
    let rows = rows.map(|(names, finding)| {
        let ratio = finding.ratio.map(|ratio| ratio.to_string()).unwrap_or_default();
        names.into_iter().chain([finding.label.clone(), ratio]).collect()
    });
    [headline, warning, ""].into_iter().try_for_each(output::line)?;
    output::table([header].into_iter().chain(rows))?;
    notices.iter().try_for_each(|notice| output::line(&format!("- {}", notice.message)))
}

fn print_refusals(accounts: &[AccountSummary]) -> io::Result<()> {
    let mut refusals = accounts.iter().filter_map(|account| Some((&account.name, account.refusal.as_ref()?)));
    refusals.try_for_each(|(name, refusal)| output::line(&format!("- {name}: {}", refusal.message)))
}
