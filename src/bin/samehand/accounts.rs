//! `samehand accounts`

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use samehand::casework::{Accounts, Lineup};
use samehand::documents::tables::{Columns, Exports, Pool};
use samehand::saved::Work;
use serde_json::Value;

use crate::job::JobOptions;
use crate::{input, output};

#[derive(clap::Args)]
pub struct Arguments {
    /// Tables of posts, or a forum's or a chat's exports: files, folders and ZIP files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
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
    job: JobOptions,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let Arguments { paths, author, text, questioned, job } = arguments;
    let verifier = job.verifier()?;
    let pool = pool(paths, Columns { author: author.clone(), text: text.clone() })?;
    pool.notices.iter().for_each(|notice| output::note(&notice.message));

    let accounts = Accounts {
        accounts: pool.accounts,
        language: job.model.language(),
        topic_blind: job.model.topic_blind,
    };
    let work = match questioned {
        Some(questioned) => {
            Work::Lineup(Lineup { candidates: accounts, questioned: input::text(questioned)? })
        }
        None => Work::Accounts(accounts),
    };
    job.run(&verifier, work, Value::Null)
}

fn pool(paths: &[PathBuf], columns: Columns) -> Result<Pool> {
    let mut exports = Exports::new(columns);
    for input::Listed { path, name, .. } in input::listed(paths)? {
        let bytes = if Exports::may_hold_posts(&name) { input::bytes(&path)? } else { Ok(Vec::new()) };
        exports.add(&name, bytes.map_err(|cause| anyhow!("{name} {cause}"))?)?;
    }
    let import = exports.finish()?;
    import.pool.ok_or_else(|| anyhow!("{} Use --author and --text.", import.question.unwrap_or_default()))
}
