//! The command line.

mod accounts;
mod batch;
mod candidates;
mod class;
mod engine;
mod eval;
mod features;
mod findings;
mod input;
mod job;
mod output;
mod packs;
mod read;
mod reopen;
mod sets;
mod train;
mod verify;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

/// Did the same person write these texts, and how strong is the evidence?
#[derive(Parser)]
#[command(name = "samehand", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// How many cores to use [default: all]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

#[derive(Subcommand)]
enum Command {
    /// Compare a questioned text with texts by a known author
    Verify(verify::Arguments),
    /// Check each student's essay against that student's earlier work
    Class(class::Arguments),
    /// Look for one person behind several accounts, or for the account behind a text
    Accounts(accounts::Arguments),
    /// Print the prose that would be judged in documents
    Read(read::Arguments),
    /// Find which of two or more named writers a text is most like
    Candidates(candidates::Arguments),
    /// Repeat saved work, and say whether its results are the same
    Reopen(reopen::Arguments),
    /// Judge many problems, and write a JSON report a line
    Batch(batch::Arguments),
    /// Judge many problems, and measure the answers against the truth
    Eval(eval::Arguments),
    /// Print texts by their features, or the distances between them, as CSV
    Features(features::Arguments),
    /// Make a model from corpora
    Train(train::Arguments),
}

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        // The message quotes an argument, which may be anyone's file name.
        Err(error) if error.use_stderr() => {
            error.to_string().lines().for_each(output::note);
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    match run(cli) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all that it wants, as with `| head`.
        Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => ExitCode::SUCCESS,
        Err(error) => {
            output::note(&format!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli) -> Result<()> {
    if let Some(threads) = cli.threads {
        rayon::ThreadPoolBuilder::new().num_threads(threads.get()).build_global()?;
    }
    match cli.command {
        Command::Verify(arguments) => verify::run(&arguments),
        Command::Class(arguments) => class::run(&arguments),
        Command::Accounts(arguments) => accounts::run(&arguments),
        Command::Read(arguments) => read::run(&arguments),
        Command::Candidates(arguments) => candidates::run(&arguments),
        Command::Reopen(arguments) => reopen::run(&arguments),
        Command::Batch(arguments) => batch::run(&arguments),
        Command::Eval(arguments) => eval::run(&arguments),
        Command::Features(arguments) => features::run(&arguments),
        Command::Train(arguments) => train::run(&arguments),
    }?;
    Ok(io::stdout().flush()?)
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}
