//! Whether a table's first row names its columns, or is its first post.

use csv::StringRecord;

use super::Columns;
use super::names::{self, TEXTS};

/// A longer cell is a post, unless the row has known names.
const LONGEST_NAME: usize = 40;

/// Whether the row names an author column, and whether a text column.
pub(super) fn known_names(row: &StringRecord) -> [bool; 2] {
    let cells: Vec<String> =
        row.iter().filter(|cell| cell.len() < 2 * LONGEST_NAME).map(names::plain).collect();
    [cells.iter().any(|cell| names::is_author(cell)), cells.iter().any(|cell| names::lists(TEXTS, cell))]
}

pub(super) fn is_header(row: &StringRecord, below: &[StringRecord], chosen: &Columns) -> bool {
    let cells = || row.iter().map(str::trim).enumerate().filter(|(_, cell)| !cell.is_empty());
    let under =
        |column| below.iter().filter(|other| *other != row).filter_map(move |other| other.get(column));
    let mut chosen =
        [&chosen.author, &chosen.text].into_iter().flatten().map(|name| name.trim().to_lowercase());
    let known = known_names(row);
    if known == [true, true]
        || chosen.clone().any(|name| cells().any(|(_, cell)| cell.to_lowercase() == name))
    {
        return true;
    }
    let is_value = |cell: &str| cell.starts_with(char::is_numeric) && !cell.contains(char::is_alphabetic);
    let recurs = |column, cell| under(column).any(|other| other.trim() == cell);
    if cells().any(|(column, cell)| is_value(cell) || recurs(column, cell)) {
        return false;
    }
    let heads_values =
        cells().any(|(column, _)| !below.is_empty() && under(column).all(|other| is_value(other.trim())));
    let is_label = |cell: &str| cell.chars().count() <= LONGEST_NAME && !cell.ends_with(['.', '!']);
    let is_word = |cell: &str| cell.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
    // Where nothing tells, whoever chooses "Column 2" has seen a table without a header.
    let is_bare = cells().all(|(_, cell)| is_word(cell)) && !chosen.any(|name| name.starts_with("column "));
    let is_named = known[1] || (known[0] && cells().all(|(_, cell)| cell.split(' ').count() <= 3));
    heads_values || (cells().all(|(_, cell)| is_label(cell)) && (is_named || is_bare))
}

pub(super) fn column_names(header: Option<&StringRecord>, width: usize) -> Vec<String> {
    let mut seen = rustc_hash::FxHashSet::default();
    let names = (0..width).map(|column| match header.map_or("", |header| header[column].trim()) {
        "" => format!("Column {}", column + 1),
        name if seen.insert(name) => name.to_owned(),
        name => format!("{name} (column {})", column + 1),
    });
    names.collect()
}
