//! Tables of posts, and forums' and chats' exports, to accounts.
//!
//! Every format is read as rows of named cells, a row at a time and twice: once to learn what its columns hold,
//! and once to pool its posts. So nothing but the text and the posts is ever in memory.

mod chat;
mod delimited;
mod error;
mod exports;
mod header;
mod json;
mod mailbox;
mod names;
mod plan;
mod pool;
mod screen;
mod survey;
#[cfg(test)]
mod tests;
mod workbook;
mod xml;

use serde::{Deserialize, Serialize};

#[cfg(feature = "train")]
pub(crate) use delimited::into_rows;
pub use error::TableError;
pub use exports::{Exports, Import};

use crate::report::Notice;
use plan::Plan;
use pool::Pooler;
use survey::Survey;

/// The largest table that is read, in bytes, and the most text that several may hold.
pub const MAX_TABLE_BYTES: usize = 100_000_000;
const MAX_ROWS: usize = 2_000_000;
const MAX_COLUMNS: usize = 1_000;

/// What a table holds, for choosing its columns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct TableSummary {
    /// The columns' names, each different.
    pub columns: Vec<String>,
    /// The number of rows under the header.
    pub rows: usize,
    /// The start of each cell of the first rows.
    pub preview: Vec<Vec<String>>,
    /// The column whose name says that it holds the author.
    pub author: Option<String>,
    /// The column whose name and contents say that it holds the text.
    pub text: Option<String>,
}

/// The columns to read, in any letter case. One that is not given is looked for.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Columns {
    /// The column of account names.
    #[serde(default)]
    pub author: Option<String>,
    /// The column of posts.
    #[serde(default)]
    pub text: Option<String>,
}

/// Everything that one account wrote.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Account {
    /// The account's name.
    pub name: String,
    /// Its posts, each of which may hold quoted replies.
    pub posts: Vec<String>,
}

/// A table's posts, pooled by account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Pool {
    /// The accounts, in the order of their first posts.
    pub accounts: Vec<Account>,
    /// Which rows and files were passed over, and why.
    pub notices: Vec<Notice>,
}

/// Reads a table's text far enough to choose its columns.
///
/// # Errors
/// The table is broken, or past a limit.
pub fn inspect_table(text: &str) -> Result<TableSummary, TableError> {
    let chosen = Columns::default();
    Ok(Survey::of(&Table::new(text, &chosen)?)?.summary(&chosen))
}

/// Reads a table's text and gathers each account's posts. [`Exports`] takes files of any kind.
///
/// # Errors
/// As [`inspect_table`], or a column is missing or unclear.
pub fn pool_accounts(text: &str, chosen: &Columns) -> Result<Pool, TableError> {
    let table = Table::new(text, chosen)?;
    let survey = Survey::of(&table)?;
    let mut pooler = Pooler::default();
    pooler.add(&table, &survey, &Plan::new(&survey, chosen)?)?;
    Ok(pooler.finish())
}

/// Takes one row: each cell after its column's name.
type Visit<'v> = dyn FnMut(&[(&str, &str)]) -> Result<(), TableError> + 'v;

/// A text whose format is known.
struct Table<'t> {
    text: &'t str,
    format: Syntax,
}

enum Syntax {
    Delimited(delimited::Layout),
    Json(json::Lists),
    Xml,
    Chat,
}

impl<'t> Table<'t> {
    fn new(text: &'t str, chosen: &Columns) -> Result<Self, TableError> {
        TableError::check_size("The table has", text.len())?;
        let text = text.trim_start_matches('\u{feff}');
        let format = match () {
            () if json::is_json(text) => Syntax::Json(json::Lists::of(text)),
            () if xml::is_xml(text)? => Syntax::Xml,
            () if chat::is_chat(text) => Syntax::Chat,
            () => Syntax::Delimited(delimited::Layout::of(text, chosen)?),
        };
        Ok(Self { text, format })
    }

    fn scan(&self, visit: &mut Visit) -> Result<(), TableError> {
        match &self.format {
            Syntax::Delimited(layout) => layout.scan(self.text, visit),
            Syntax::Json(lists) => json::scan(self.text, *lists, visit),
            Syntax::Xml => xml::scan(self.text, visit),
            Syntax::Chat => chat::scan(self.text, visit),
        }
    }
}
