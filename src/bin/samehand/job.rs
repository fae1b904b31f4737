//! The options that `class`, `accounts` and `candidates` share.

use anyhow::Result;
use samehand::saved::Work;
use samehand::{Method, Verifier};
use serde_json::Value;

use crate::engine::ModelOptions;
use crate::findings::Printing;
use crate::reopen::Save;

#[derive(clap::Args)]
pub struct JobOptions {
    #[command(flatten)]
    pub model: ModelOptions,
    #[command(flatten)]
    printing: Printing,
    #[command(flatten)]
    save: Save,
}

impl JobOptions {
    pub fn verifier(&self) -> Result<Verifier> {
        self.model.verifier(Method::Style)
    }

    /// Does the job, saves it with `notes` if that was asked for, and prints its results.
    pub fn run(&self, verifier: &Verifier, work: Work, notes: Value) -> Result<()> {
        self.printing.print(&self.save.run(verifier, work, notes)?)
    }
}
