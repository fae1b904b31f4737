//! Files as platforms export them, packed or not, and any number at once.

use std::io::Read;

use flate2::read::MultiGzDecoder;
use serde::Serialize;

use super::super::format::ending;
use super::super::{Unreadable, decode, is_archive, is_mbox, unpack};
use super::names::TEXTS;
use super::plan::Plan;
use super::pool::{Pooler, some_of};
use super::survey::Survey;
use super::{Columns, MAX_TABLE_BYTES, Pool, Table, TableError, TableSummary, mailbox, workbook};
use crate::report::Notice;

/// The endings of the files in a folder or an archive that may hold posts. The rest are attachments.
const ENDINGS: [&str; 12] =
    ["", "csv", "tsv", "txt", "json", "jsonl", "ndjson", "xml", "mbox", "xlsx", "gz", "zip"];

/// Gathers the accounts of several files: CSV, JSON, XML, WhatsApp's text, mbox, `.xlsx`, gzip and ZIP.
#[derive(Default)]
pub struct Exports {
    chosen: Columns,
    pooler: Pooler,
    /// Of the first table of posts, with the rows of all.
    summary: Option<TableSummary>,
    failures: Vec<Rejection>,
    attachments: Vec<String>,
    /// Whether any table has the chosen columns, and the first that lacks one.
    has_chosen: bool,
    lacks_chosen: Option<Rejection>,
}

/// A file that gave no posts.
struct Rejection {
    error: TableError,
    /// There if all that it lacks is a choice of columns.
    summary: Option<TableSummary>,
}

/// What some exports hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Import {
    /// The columns of the first table of posts, and the rows of all.
    pub summary: TableSummary,
    /// The accounts; none until the columns are clear.
    pub pool: Option<Pool>,
    /// Which column must be chosen, if there are no accounts.
    pub question: Option<String>,
}

impl Exports {
    /// Starts with no files.
    pub fn new(chosen: Columns) -> Self {
        Self { chosen, ..Self::default() }
    }

    /// Reads one file, whose name has a slash if it was found in a folder. One that holds no posts is named
    /// later, and the rest go on.
    ///
    /// # Errors
    /// The files together are past a limit.
    pub fn add(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), TableError> {
        if !Self::may_hold_posts(name) {
            self.attachments.push(name.to_owned());
            return Ok(());
        }
        if !is_archive(name, &bytes) {
            return self.add_file(name, Ok(bytes));
        }
        let mut outcome = Ok(());
        let opened = unpack(name, &bytes, &mut |entry| {
            if !Self::may_hold_posts(&entry.path) {
                self.attachments.push(entry.path);
            } else if outcome.is_ok() {
                outcome = self.add_file(&entry.path, entry.bytes);
            }
        });
        outcome.and_then(|()| opened.or_else(|cause| self.add_file(name, Err(cause))))
    }

    /// Whether a file is read at all. The bytes of an attachment in a folder are not needed.
    pub fn may_hold_posts(name: &str) -> bool {
        !name.contains('/') || ENDINGS.contains(&ending(name).as_str())
    }

    fn add_file(&mut self, name: &str, bytes: Result<Vec<u8>, Unreadable>) -> Result<(), TableError> {
        match bytes.map_err(TableError::from).and_then(|bytes| texts(name, bytes)) {
            Ok(texts) => texts.iter().try_for_each(|(name, text)| self.add_table(name, text)),
            Err(error) => self.fail(name, error, None),
        }
    }

    fn add_table(&mut self, name: &str, text: &str) -> Result<(), TableError> {
        let surveyed = Table::new(text, &self.chosen).and_then(|table| Ok((Survey::of(&table)?, table)));
        let (survey, table) = match surveyed {
            Ok(surveyed) => surveyed,
            Err(error) => return self.fail(name, error, None),
        };
        let file = name.rsplit('/').next().unwrap_or(name).to_lowercase();
        let lists_users = file.split('.').next().is_some_and(|stem| stem.ends_with("users"));
        let summary = survey.summary(&self.chosen);
        if lists_users && !survey.has(TEXTS) && self.pooler.add_users(&table, &survey)? {
            return Ok(());
        }
        let plan = match Plan::new(&survey, &self.chosen) {
            // Columns that were chosen for one of several tables need not be in the others.
            Err(error @ TableError::NoSuchColumn { .. }) => {
                let failure = Rejection { error: in_file(name, error), summary: Some(summary.clone()) };
                self.lacks_chosen.get_or_insert(failure);
                Plan::new(&survey, &Columns::default())
            }
            // An archive's lists of channels and badges have some prose too.
            Ok(_) if name.contains('/') && self.chosen.text.is_none() && !survey.names_a_text() => {
                Err(TableError::ColumnNeeded { role: "text", columns: survey.names() })
            }
            plan => plan.inspect(|_| self.has_chosen = true),
        };
        match plan {
            Ok(plan) => self.pooler.add(&table, &survey, &plan).map_err(|error| in_file(name, error))?,
            Err(error) => return self.fail(name, error, Some(summary)),
        }
        self.summary.get_or_insert(TableSummary { rows: 0, ..summary }).rows += survey.rows;
        Ok(())
    }

    fn fail(
        &mut self,
        name: &str,
        error: TableError,
        summary: Option<TableSummary>,
    ) -> Result<(), TableError> {
        let is_past_limit = matches!(error, TableError::TooMany { .. } | TableError::TooLarge(_));
        if is_past_limit {
            return Err(in_file(name, error));
        }
        self.failures.push(Rejection { error: in_file(name, error), summary });
        Ok(())
    }

    /// The accounts of all the files.
    ///
    /// # Errors
    /// Why no file is a table.
    pub fn finish(mut self) -> Result<Import, TableError> {
        if let Some(failure) = self.lacks_chosen.filter(|_| !self.has_chosen) {
            (self.summary, self.failures) = (None, vec![failure]);
        }
        let Some(summary) = self.summary else {
            self.failures
                .sort_by_key(|failure| std::cmp::Reverse(failure.summary.as_ref().map(|table| table.rows)));
            return match self.failures.into_iter().next() {
                Some(Rejection { error, summary: Some(summary) }) => {
                    Ok(Import { summary, pool: None, question: Some(error.to_string()) })
                }
                Some(Rejection { error, .. }) => Err(error),
                None => Err(TableError::OtherKind("None of the files holds posts.")),
            };
        };
        const MOST_EXPLAINED: usize = 20;
        let mut pool = self.pooler.finish();
        let explain = |failure: &Rejection| match &failure.error {
            TableError::InFile(name, _) if failure.summary.is_some() => {
                format!("Left out {name}, which has no clear columns for an author and a text.")
            }
            error => format!("Left out {error}"),
        };
        let mut left_out: Vec<String> = self.failures.iter().take(MOST_EXPLAINED).map(explain).collect();
        let more = self.failures.len().saturating_sub(MOST_EXPLAINED);
        left_out.extend((more > 0).then(|| format!("Left out {more} more that could not be read.")));
        if !self.attachments.is_empty() {
            left_out.push(format!("Left out as no tables: {}.", some_of(&self.attachments)));
        }
        pool.notices.extend(left_out.into_iter().map(|message| Notice::new("unread-file", message)));
        Ok(Import { summary, pool: Some(pool), question: None })
    }
}

fn in_file(name: &str, error: TableError) -> TableError {
    TableError::InFile(name.to_owned(), Box::new(error))
}

/// A file's tables as text, each with its name.
fn texts(name: &str, mut bytes: Vec<u8>) -> Result<Vec<(String, String)>, TableError> {
    if bytes.starts_with(b"\x1f\x8b") {
        let mut unpacked = Vec::new();
        let mut reader = MultiGzDecoder::new(bytes.as_slice()).take(MAX_TABLE_BYTES as u64 + 1);
        reader.read_to_end(&mut unpacked).map_err(|_| Unreadable::Damaged)?;
        TableError::check_size("The table unpacks to", unpacked.len())?;
        bytes = unpacked;
    }
    let advice = match bytes.as_slice() {
        [b'P', b'K', 3, 4, ..] => return workbook::sheets(name, &bytes),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => workbook::ADVICE,
        [b'7', b'z', 0xbc, ..] | [0x28, 0xb5, 0x2f, 0xfd, ..] | [0xfd, b'7', b'z', ..] => "Unpack it first.",
        [_, ..] if bytes.get(257..262) == Some(b"ustar") => "Unpack it first.",
        _ if ending(name.trim_end_matches(".gz")) == "sql" => "Export the table of posts as CSV or JSON.",
        _ if is_mbox(&bytes) => return Ok(vec![(name.to_owned(), mailbox::json_lines(&bytes))]),
        _ => return Ok(vec![(name.to_owned(), decode(&bytes)?)]),
    };
    Err(TableError::OtherKind(advice))
}
