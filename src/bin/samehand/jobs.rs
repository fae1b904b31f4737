//! `samehand class` and `samehand accounts`

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result, ensure};
use samehand::casework::{
    self, AccountSummary, Accounts, CandidateReport, Class, ClassFile, ClassReport, Columns, FileEntry,
    Finding, Hints, Lineup, NameSource, PairReport, Progress,
};
use samehand::text::Notice;
use samehand::{Method, train};

use crate::engine::ModelOptions;
use crate::{input, output};

/// The table in the terminal stops here; JSON and CSV have the rest.
const PAIRS_SHOWN: usize = 20;

#[derive(clap::Args)]
pub struct ClassArguments {
    /// A folder of .txt and .md files, with the students' names in its folders' or files' names
    folder: PathBuf,
    /// The assignment to check [default: guessed]
    #[arg(long, value_name = "NAME")]
    assignment: Option<String>,
    /// Where the students' names stand [default: guessed]
    #[arg(long, value_enum)]
    names: Option<NameSource>,
    #[command(flatten)]
    model: ModelOptions,
    #[command(flatten)]
    format: Format,
}

#[derive(clap::Args)]
pub struct AccountsArguments {
    /// A CSV or JSON Lines file with a row a post
    table: PathBuf,
    /// The column of account names [default: guessed from the header]
    #[arg(long, value_name = "COLUMN")]
    author: Option<String>,
    /// The column of posts [default: guessed from the header]
    #[arg(long, value_name = "COLUMN")]
    text: Option<String>,
    /// Rank the accounts as writers of this text file, in place of ranking all pairs
    #[arg(long, value_name = "FILE")]
    questioned: Option<PathBuf>,
    #[command(flatten)]
    model: ModelOptions,
    #[command(flatten)]
    format: Format,
}

#[derive(clap::Args)]
#[group(multiple = false)]
struct Format {
    /// Print the whole report as JSON
    #[arg(long)]
    json: bool,
    /// Print the table as CSV
    #[arg(long)]
    csv: bool,
}

impl Format {
    fn print<R: serde::Serialize>(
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

pub fn class(arguments: &ClassArguments) -> Result<()> {
    let ClassArguments { folder, assignment, names, model, format } = arguments;
    ensure!(folder.is_dir(), "{}: this is not a folder", folder.display());
    let verifier = model.verifier(Method::Style)?;
    let paths = input::text_files(folder)?;
    let entries: Vec<FileEntry> = paths.iter().map(|path| file_entry(folder, path)).collect();
    let roster = casework::group_files(&entries, &Hints { names: *names, assignment: assignment.clone() });
    ensure!(
        assignment.is_none() || roster.checked == *assignment,
        "there is no assignment {:?}; those found are {:?}",
        assignment.as_deref().unwrap_or_default(),
        roster.assignments
    );
    output::note(&roster.explanation);

    let mut files = Vec::new();
    for ((path, entry), placement) in paths.iter().zip(entries).zip(roster.placements) {
        match input::text(path) {
            Ok(text) => files.push(ClassFile {
                name: entry.path,
                student: placement.student,
                role: placement.role,
                text,
            }),
            Err(error) => output::note(&format!("Left out {error:#}")),
        }
    }
    let class = Class { files, language: model.language(), topic_blind: model.topic_blind };
    let report = casework::check_class(&verifier, &class, &mut progress_bar())?;
    format.print(&report, ClassReport::to_csv, print_class)
}

pub fn accounts(arguments: &AccountsArguments) -> Result<()> {
    let AccountsArguments { table, author, text, questioned, model, format } = arguments;
    let verifier = model.verifier(Method::Style)?;
    let columns = Columns { author: author.clone(), text: text.clone() };
    let pool = casework::pool_accounts(&train::corpus::read_table_text(table)?, &columns);
    let pool = pool.with_context(|| table.display().to_string())?;
    pool.notices.iter().for_each(|notice| output::note(&notice.message));

    let accounts =
        Accounts { accounts: pool.accounts, language: model.language(), topic_blind: model.topic_blind };
    let Some(questioned) = questioned else {
        let report = casework::compare_accounts(&verifier, &accounts, &mut progress_bar())?;
        return format.print(&report, PairReport::to_csv, print_pairs);
    };
    let lineup = Lineup { candidates: accounts, questioned: input::text(questioned)? };
    let report = casework::rank_candidates(&verifier, &lineup, &mut progress_bar())?;
    format.print(&report, CandidateReport::to_csv, print_candidates)
}

fn file_entry(folder: &Path, path: &Path) -> FileEntry {
    let modified = path.metadata().and_then(|file| file.modified()).ok();
    FileEntry {
        path: path.strip_prefix(folder).unwrap_or(path).to_string_lossy().into_owned(),
        modified: modified
            .and_then(|time| time.duration_since(UNIX_EPOCH).ok())
            .map(|age| age.as_millis() as f64),
    }
}

fn progress_bar() -> impl FnMut(Progress) {
    let bar = train::progress("Comparing", 1);
    move |Progress { done, total }| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    }
}

fn print_class(report: &ClassReport) -> io::Result<()> {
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

fn print_pairs(report: &PairReport) -> io::Result<()> {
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

fn print_candidates(report: &CandidateReport) -> io::Result<()> {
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
