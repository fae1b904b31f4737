//! Training the default verifier.

use super::Trained;
use super::corpus::Corpus;

/// Settings for [`train`].
#[derive(Clone, Debug, Default, clap::Args)]
#[group(id = "style")]
pub struct Options {}

/// Fits a model for each of the corpora's languages.
pub fn train(_corpora: &[Corpus], _options: &Options) -> anyhow::Result<Trained> {
    anyhow::bail!("only --method paper can be trained")
}
