//! Printing the results of the jobs with many writers.

use std::io;

use anyhow::{Context, Result};
use samehand::casework::{
    AccountSummary, CandidateReport, ClassReport, Finding, PairReport, Progress, ShortlistReport,
};
use samehand::saved::{Change, Outcome};
use samehand::text::Notice;
use samehand::{Performance, train};

use crate::{output, verify};

/// The table in the terminal stops here; JSON and CSV have the rest.
const PAIRS_SHOWN: usize = 20;

#[derive(clap::Args)]
#[group(multiple = false)]
pub struct Printing {
    /// Print the whole report as JSON
    #[arg(long)]
    pub json: bool,
    /// Print the table as CSV
    #[arg(long)]
    pub csv: bool,
}

impl Printing {
    pub fn print(&self, outcome: &Outcome) -> Result<()> {
        match outcome {
            _ if self.json => output::json(outcome)?,
            _ if self.csv => output::csv(&outcome.to_csv().context("one case has no table; use --json")?)?,
            Outcome::Case(report) => verify::print(report)?,
            Outcome::Class(report) => print_class(report)?,
            Outcome::Accounts(report) => print_pairs(report)?,
            Outcome::Lineup(report) => print_candidates(report)?,
            Outcome::Shortlist(report) => print_shortlist(report)?,
        }
        Ok(())
    }
}

pub fn print_changes(statement: &str, changes: &[Change]) -> io::Result<()> {
    output::line(statement)?;
    let side = |finding: &Option<Finding>| match finding {
        Some(finding) => cells([], finding),
        None => vec!["Not listed".to_owned(), String::new()],
    };
    let row = |change: &Change| [vec![change.name.clone()], side(&change.saved), side(&change.now)].concat();
    if !changes.is_empty() {
        let header = ["", "saved", "ratio", "now", "ratio"].map(String::from).to_vec();
        output::table([header].into_iter().chain(changes.iter().take(PAIRS_SHOWN).map(row)))?;
    }
    if changes.len() > PAIRS_SHOWN {
        output::line(&format!("- These are the first {PAIRS_SHOWN}. Use --json for all."))?;
    }
    output::line("")
}

pub fn progress_bar() -> impl FnMut(Progress) {
    let bar = train::progress("Comparing", 1);
    move |Progress { done, total }| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    }
}

fn print_class(report: &ClassReport) -> io::Result<()> {
    let rows = report.rows.iter().map(|row| {
        let flag = if row.flagged { "yes" } else { "" }.to_owned();
        ([row.student.clone(), row.essay.clone().unwrap_or_default(), flag], &row.finding)
    });
    output::line(&report.headline)?;
    print_findings(["student", "essay", "flagged"], rows, &report.warning, &report.notices)?;
    print_validation(report.validation.as_ref())?;
    for row in &report.rows {
        let causes = row.notices.iter().filter(|_| row.finding.log10_lr.is_none());
        row.cautions
            .iter()
            .chain(causes)
            .try_for_each(|notice| output::line(&format!("- {}: {}", row.student, notice.message)))?;
    }
    Ok(())
}

fn print_pairs(report: &PairReport) -> io::Result<()> {
    let name = |index: usize| report.accounts[index].name.clone();
    let rows = report
        .pairs
        .iter()
        .take(PAIRS_SHOWN)
        .map(|pair| ([name(pair.first), name(pair.second)], &pair.finding));
    output::line(&report.headline)?;
    print_copies(&report.accounts)?;
    print_findings(["account", "account"], rows, &report.warning, &report.notices)?;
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

fn print_candidates(report: &CandidateReport) -> io::Result<()> {
    let rows =
        report.candidates.iter().map(|row| ([report.accounts[row.account].name.clone()], &row.finding));
    output::line(&report.headline)?;
    print_notices(report.set_aside.as_slice())?;
    print_copies(&report.accounts)?;
    print_findings(["account"], rows, &report.warning, &report.notices)?;
    print_validation(report.validation.as_ref())?;
    print_refusals(&report.accounts)
}

fn print_shortlist(report: &ShortlistReport) -> io::Result<()> {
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
    let ratio = finding.written_ratio.clone().unwrap_or_default();
    names.into_iter().chain([finding.label.clone(), ratio]).collect()
}

fn print_notices(notices: &[Notice]) -> io::Result<()> {
    notices.iter().try_for_each(|notice| output::line(&format!("- {}", notice.message)))
}

fn print_findings<'a, const N: usize>(
    header: [&str; N],
    rows: impl Iterator<Item = ([String; N], &'a Finding)>,
    warning: &str,
    notices: &[Notice],
) -> io::Result<()> {
    let header = header.into_iter().chain(["finding", "ratio"]).map(String::from).collect();
    let rows = rows.map(|(names, finding)| cells(names, finding));
    [warning, ""].into_iter().try_for_each(output::line)?;
    output::table([header].into_iter().chain(rows))?;
    print_notices(notices)
}

fn print_copies(accounts: &[AccountSummary]) -> io::Result<()> {
    let copies = accounts.iter().filter_map(|account| Some((&account.name, account.copied.as_ref()?)));
    copies.take(PAIRS_SHOWN).try_for_each(|(name, copy)| output::line(&format!("{name}: {}", copy.message)))
}

fn print_refusals(accounts: &[AccountSummary]) -> io::Result<()> {
    let mut refusals = accounts.iter().filter_map(|account| Some((&account.name, account.refusal.as_ref()?)));
    refusals.try_for_each(|(name, refusal)| output::line(&format!("- {name}: {}", refusal.message)))
}
