//! `samehand accounts`

use std::path::PathBuf;

use anyhow::{Context, Result};
use samehand::casework::{self, Accounts, CandidateReport, Columns, Lineup, PairReport};
use samehand::{Method, train};

use crate::engine::ModelOptions;
use crate::findings::{Format, print_candidates, print_pairs, progress_bar};
use crate::{input, output};

#[derive(clap::Args)]
pub struct Arguments {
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

pub fn run(arguments: &Arguments) -> Result<()> {
    let Arguments { table, author, text, questioned, model, format } = arguments;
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
