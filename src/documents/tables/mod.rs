//! Tables of posts: CSV and JSON Lines.

mod delimited;
mod json_lines;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::casework::CaseworkError;
use crate::text::Notice;

/// The largest table that is read, in bytes.
pub const MAX_TABLE_BYTES: usize = 100_000_000;

/// Column names, likeliest first, in lower case and without separators.
const AUTHOR_NAMES: &str = "author authorname username user account accountname screenname handle login poster \
    sender from by writer nick nickname member autor auteur autore benutzer gebruiker utilisateur usuario utente \
    użytkownik författare användare συγγραφέας χρήστης authorid userid accountid name";
const TEXT_NAMES: &str = "text fulltext body content message comment commenttext post posttext selftext review \
    tweet tekst texte texto testo treść inhalt beitrag kommentar bericht mensaje mensagem messaggio κείμενο";

/// What platforms show in place of any removed account's name.
const NOBODY: [&str; 4] = ["", "[deleted]", "[removed]", "deleted user"];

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
    /// The column whose name says that it holds the text.
    pub text: Option<String>,
}

/// The columns to read, in any letter case. One that is not given is found by its name.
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
    /// Which rows were passed over, and why.
    pub notices: Vec<Notice>,
}

/// A row may be shorter than the header; its missing cells are empty.
pub(crate) struct Table {
    pub columns: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

/// Reads a CSV or JSON Lines table far enough to choose its columns.
pub fn inspect_table(table: &str) -> Result<TableSummary, CaseworkError> {
    const PREVIEW_ROWS: usize = 4;
    const PREVIEW_CHARS: usize = 160;
    let Table { columns, rows } = read(table)?;
    let preview = rows.iter().take(PREVIEW_ROWS).map(|row| {
        (0..columns.len()).map(|column| cell(row, column).chars().take(PREVIEW_CHARS).collect()).collect()
    });
    let named = |names| find_named(&columns, names).map(|column| columns[column].clone());
    Ok(TableSummary {
        rows: rows.len(),
        preview: preview.collect(),
        author: named(AUTHOR_NAMES),
        text: named(TEXT_NAMES),
        columns,
    })
}

/// Reads a CSV or JSON Lines table and gathers each account's posts.
pub fn pool_accounts(table: &str, chosen: &Columns) -> Result<Pool, CaseworkError> {
    let Table { columns, rows } = read(table)?;
    let author = resolve(&columns, chosen.author.as_deref(), "author", AUTHOR_NAMES)?;
    let text = resolve(&columns, chosen.text.as_deref(), "text", TEXT_NAMES)?;
    if author == text {
        return Err(CaseworkError::SameColumn(columns[author].clone()));
    }
    let mut accounts: Vec<Account> = Vec::new();
    let mut places = FxHashMap::default();
    let (mut nameless, mut empty) = (0, 0);
    for row in rows {
        let name: String = cell(&row, author).trim().nfc().collect();
        let post = cell(&row, text).trim();
        if NOBODY.iter().any(|nobody| name.eq_ignore_ascii_case(nobody)) {
            nameless += 1;
        } else if post.is_empty() {
            empty += 1;
        } else {
            let place = *places.entry(name).or_insert_with_key(|name| {
                accounts.push(Account { name: name.clone(), posts: Vec::new() });
                accounts.len() - 1
            });
            accounts[place].posts.push(post.to_owned());
        }
    }
    let passed_over = [("rows-without-author", nameless, "author"), ("rows-without-text", empty, "text")];
    let notices = passed_over.into_iter().filter(|&(_, rows, _)| rows > 0).map(|(code, rows, what)| {
        Notice::new(
            code,
            format!("Passed over for having no {what}: {}.", crate::casework::wording::count(rows, "row")),
        )
    });
    Ok(Pool { accounts, notices: notices.collect() })
}

pub(crate) fn read(table: &str) -> Result<Table, CaseworkError> {
    if table.len() > MAX_TABLE_BYTES {
        return Err(CaseworkError::TooLarge {
            what: "The table has",
            bytes: table.len(),
            limit: MAX_TABLE_BYTES,
        });
    }
    let table = table.trim_start_matches('\u{feff}');
    let table = if json_lines::is_json(table) { json_lines::read(table) } else { delimited::read(table) }?;
    if table.rows.is_empty() { Err(CaseworkError::NoRows) } else { Ok(table) }
}

fn cell(row: &[String], column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

fn find_named(columns: &[impl AsRef<str>], names: &str) -> Option<usize> {
    let plain =
        |column: &str| column.to_lowercase().nfc().filter(|c| c.is_alphanumeric()).collect::<String>();
    let columns: Vec<String> = columns.iter().map(|column| plain(column.as_ref())).collect();
    names.split(' ').find_map(|name| columns.iter().position(|column| column == name))
}

fn resolve(
    columns: &[String],
    chosen: Option<&str>,
    role: &'static str,
    names: &str,
) -> Result<usize, CaseworkError> {
    let Some(name) = chosen else {
        let needed = || CaseworkError::ColumnNeeded { role, columns: columns.to_vec() };
        return find_named(columns, names).ok_or_else(needed);
    };
    let in_any_case =
        || columns.iter().position(|column| column.to_lowercase() == name.trim().to_lowercase());
    (columns.iter().position(|column| column == name).or_else(in_any_case))
        .ok_or_else(|| CaseworkError::NoSuchColumn { name: name.to_owned(), columns: columns.to_vec() })
}
