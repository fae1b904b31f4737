//! One file for a case, a class, a table of accounts or a shortlist. `docs/saving.md` describes its format.

mod changes;
mod work;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

pub use changes::Change;
pub use work::{Outcome, Ratio, Work};

use crate::casework::{Progress, Trust};
use crate::{Verifier, Versions};

/// The format that this release writes. It reads every earlier one too.
const FORMAT: u64 = 1;

/// The size of a saved file, in bytes. It allows for the most text that a job takes, and for JSON's escapes.
pub const FILE_BYTES: u64 = 200_000_000;

/// Why a file can't be reopened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SavedError {
    /// It is something else.
    #[error("This is not work that Samehand saved. A report or a table of results can't be reopened.")]
    NotSaved,
    /// It is past [`FILE_BYTES`].
    #[error("A saved file may have {} MB.", FILE_BYTES / 1_000_000)]
    TooLarge,
    /// It is cut short, or a part has the wrong shape.
    #[error("The file is damaged or incomplete: {0:.200}.")]
    Damaged(String),
    /// A later release wrote it.
    #[error("The file has format {0}, and this release reads up to {FORMAT}. Use a later release.")]
    NewerFormat(u64),
    /// This part of it does not match its hash.
    #[error("{0} has changed since the file was saved: it does not match its hash. Use an unchanged copy.")]
    Altered(String),
}

impl SavedError {
    /// A stable name in kebab case, for programs.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NotSaved => "not-saved",
            Self::TooLarge => "too-large",
            Self::Damaged(_) => "damaged",
            Self::NewerFormat(_) => "newer-format",
            Self::Altered(_) => "altered",
        }
    }
}

/// What a file holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Saved {
    /// The job.
    pub work: Work,
    /// Whatever else the program that saved it wants back. It changes no ratio.
    pub notes: Value,
    /// What judged it.
    #[serde(with = "SavedVersions")]
    pub versions: Versions,
    /// Its results.
    pub ratios: Vec<Ratio>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Versions")]
struct SavedVersions {
    engine: String,
    model: String,
}

/// A saved job, done again.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Reopened {
    /// The job.
    pub work: Work,
    /// What was saved beside it.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "unknown"))]
    pub notes: Value,
    /// What judged it then.
    pub saved_with: Versions,
    /// What judges it now.
    pub versions: Versions,
    /// Whether the results are the saved ones, and what differs, in words.
    pub statement: String,
    /// The rows whose results are not the saved ones.
    pub changes: Vec<Change>,
    /// Its report now, if the job can be done.
    pub report: Option<Outcome>,
    /// Why it can't, if so.
    pub failure: Option<String>,
}

impl Saved {
    /// Records a job and its outcome, if it has one yet. A class remembers which essays were flagged.
    pub fn new(verifier: &Verifier, mut work: Work, outcome: Option<&Outcome>, notes: Value) -> Self {
        if let (Work::Class(class), Some(Outcome::Class(report))) = (&mut work, outcome) {
            report.flagged_files.iter().for_each(|&file| class.files[file].trust = Some(Trust::Flagged));
        }
        let ratios = outcome.map(Outcome::ratios).unwrap_or_default();
        Self { versions: work.versions(verifier), work, notes, ratios }
    }

    /// The file's text.
    pub fn write(&self) -> String {
        let content = json!(self).to_string();
        // As a reader will see it, which may round a long decimal otherwise.
        let whole =
            serde_json::from_str(&content).map_or_else(|_| String::new(), |content| hash_of(&content));
        let texts: Vec<String> = self.work.texts().iter().map(|(_, parts)| hash(parts)).collect();
        let hashes = json!({ "content": whole, "texts": texts });
        format!(
            "{{\"samehand\":\"saved work\",\"format\":{FORMAT},\n\"sha256\":{hashes},\n\"content\":{content}}}\n"
        )
    }

    /// Reads a file, and checks its hashes.
    ///
    /// # Errors
    /// It is no saved file, or a damaged, altered or newer one.
    pub fn read(bytes: &[u8]) -> Result<Self, SavedError> {
        if bytes.len() as u64 > FILE_BYTES {
            return Err(SavedError::TooLarge);
        }
        let damaged = |error: serde_json::Error| SavedError::Damaged(error.to_string());
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let mut file: Value = serde_json::from_slice(bytes).map_err(|error| {
            if bytes.starts_with(b"{\"samehand\"") { damaged(error) } else { SavedError::NotSaved }
        })?;
        match file["format"].as_u64().filter(|_| file["samehand"] == "saved work") {
            None | Some(0) => return Err(SavedError::NotSaved),
            Some(format) if format > FORMAT => return Err(SavedError::NewerFormat(format)),
            Some(_) => {}
        }
        let is_whole = file["sha256"]["content"] == hash_of(&file["content"]);
        let saved: Self = serde_json::from_value(file["content"].take()).map_err(damaged)?;
        let mut texts = saved.work.texts().into_iter().enumerate();
        match texts.find(|(at, (_, parts))| file["sha256"]["texts"][at] != hash(parts)) {
            Some((_, (name, _))) => Err(SavedError::Altered(name)),
            None if is_whole => Ok(saved),
            None => Err(SavedError::Altered("A setting, a name, a note or a result".to_owned())),
        }
    }

    /// Does the job again, and compares its results with the saved ones.
    ///
    /// # Errors
    /// The model can't be used.
    pub fn reopen(
        self,
        verifier: &Verifier,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Reopened, crate::Error> {
        let Self { work, notes, versions: saved_with, ratios } = self;
        let (versions, outcome) = (work.versions(verifier), work.attempt(verifier, progress)?);
        let now =
            outcome.as_ref().ok().filter(|_| !ratios.is_empty()).map(Outcome::ratios).unwrap_or_default();
        let changes = changes::changes(&ratios, &now);
        let statement = changes::statement(&saved_with, &versions, ratios.len(), &changes);
        let failure = outcome.as_ref().err().map(ToString::to_string);
        Ok(Reopened { work, notes, saved_with, versions, statement, changes, report: outcome.ok(), failure })
    }
}

/// Of compact JSON with sorted keys, so that laying a file out anew does not alter it.
fn hash_of(content: &Value) -> String {
    hash(&[content.to_string()])
}

/// The SHA-256 of some texts, with a zero byte between each two.
fn hash(parts: &[String]) -> String {
    Sha256::digest(parts.join("\0")).iter().map(|byte| format!("{byte:02x}")).collect()
}
