//! Tables separated by commas, semicolons or tabs, as spreadsheets and people save them.

use std::io::Read;

use csv::{Reader, ReaderBuilder, StringRecord};

use super::{Columns, MAX_COLUMNS, MAX_ROWS, TableError, Visit, header};

/// The rows, within so many bytes, from which the separator and the header are told.
const SAMPLE_ROWS: usize = 50;
const SAMPLE_BYTES: usize = 1 << 20;

/// How a table is laid out.
pub(super) struct Layout {
    separator: u8,
    quoting: bool,
    /// The title rows above the first row.
    skipped: usize,
    first: StringRecord,
    has_header: bool,
}

impl Layout {
    pub fn of(text: &str, chosen: &Columns) -> Result<Self, TableError> {
        if text.trim_start_matches([',', '"', ' ', '\t', '\r', '\n']).is_empty() {
            return Err(TableError::NoRows);
        }
        // Of equals the last wins: prose is full of commas, and has no tabs.
        let layouts = b",;\t".iter().filter_map(|&separator| Self::under(separator, text, chosen));
        let (_, mut layout) = layouts.max_by_key(|(merit, _)| *merit).ok_or(TableError::OneColumn)?;
        TableError::check_count("columns", filled_width(&layout.first), MAX_COLUMNS)?;
        // A row is read whole, at eight bytes a cell, before its width is known. No post has a million commas.
        let is_vast =
            |line: &str| memchr::memchr_iter(layout.separator, line.as_bytes()).nth(1 << 20).is_some();
        if text.split('\n').flat_map(|line| line.split('\r')).any(is_vast) {
            return Err(TableError::TooMany { what: "columns", limit: MAX_COLUMNS });
        }
        // Databases write tab-separated text without quoting, so there a post may start with a quotation.
        layout.quoting = layout.separator != b'\t'
            || !matches!(layout.scan(text, &mut |_| Ok(())), Err(TableError::StrayQuote { .. }));
        Ok(layout)
    }

    /// The layout under one separator, after whether it has known names and how many rows are as wide.
    fn under(separator: u8, text: &str, chosen: &Columns) -> Option<((bool, usize), Self)> {
        let start = &text.as_bytes()[..text.len().min(SAMPLE_BYTES)];
        let rows = reader(start, separator, true).into_records().flatten();
        let sample: Vec<StringRecord> = rows.filter(|row| filled_width(row) > 0).take(SAMPLE_ROWS).collect();
        let filled = |row: &StringRecord| row.iter().filter(|cell| !cell.trim().is_empty()).count();
        let as_wide = |row: &StringRecord| sample.iter().filter(|other| other.len() == row.len()).count();
        let usual = sample.iter().map(as_wide).max()?;
        let by_names = sample.iter().position(|row| header::known_names(row) == [true, true]);
        let at =
            by_names.or_else(|| sample.iter().position(|row| filled(row) > 1 && as_wide(row) == usual))?;
        let has_header = header::is_header(&sample[at], &sample[at + 1..], chosen);
        // Without a header, the rows above the first even one may be posts, which must not vanish as titles.
        let skipped = if has_header { at } else { 0 };
        let merit = (has_header && header::known_names(&sample[at]) != [false; 2], as_wide(&sample[at]));
        Some((merit, Self { separator, quoting: true, skipped, first: sample[skipped].clone(), has_header }))
    }

    fn columns(&self) -> Vec<String> {
        header::column_names(self.has_header.then_some(&self.first), filled_width(&self.first))
    }

    /// The rows under the header that are not blank.
    fn rows<R: Read>(&self, text: R) -> impl Iterator<Item = StringRecord> + use<R> {
        let header = self.has_header.then(|| self.first.clone());
        // A flexible reader of a string has nothing to fail on.
        let rows = reader(text, self.separator, self.quoting).into_records().flatten();
        let rows = rows.filter(|row| filled_width(row) > 0).skip(self.skipped + usize::from(self.has_header));
        // Joined exports repeat their header.
        rows.filter(move |row| Some(row) != header.as_ref())
    }

    pub fn scan(&self, text: &str, visit: &mut Visit) -> Result<(), TableError> {
        let columns = self.columns();
        let expected = columns.len();
        for (count, row) in (1..).zip(self.rows(text.as_bytes())) {
            TableError::check_count("rows", count, MAX_ROWS)?;
            let start = row.position().map_or(0, |position| position.byte() as usize);
            let raw = text[start..].trim_start_matches(['\r', '\n']);
            let line = || text[..text.len() - raw.len()].lines().count() + 1;
            if self.quoting && !is_quoted_properly(raw, &row, self.separator) {
                return Err(TableError::StrayQuote { line: line() });
            }
            if row.len() < expected || filled_width(&row) > self.first.len() {
                return Err(TableError::UnevenRow { line: line(), found: row.len(), expected });
            }
            visit(&columns.iter().map(String::as_str).zip(&row).collect::<Vec<_>>())?;
        }
        Ok(())
    }
}

/// Checks a whole table, and gives its columns and then its rows as they are needed.
#[cfg(feature = "train")]
pub(crate) fn into_rows(
    text: String,
) -> Result<(Vec<String>, impl Iterator<Item = StringRecord>), TableError> {
    TableError::check_size("The table has", text.len())?;
    let layout = Layout::of(&text, &Columns::default())?;
    layout.scan(&text, &mut |_| Ok(()))?;
    let mut rows = layout.rows(std::io::Cursor::new(text)).peekable();
    rows.peek().ok_or(TableError::NoRows)?;
    Ok((layout.columns(), rows))
}

fn reader<R: Read>(text: R, separator: u8, quoting: bool) -> Reader<R> {
    ReaderBuilder::new()
        .delimiter(separator)
        .quoting(quoting)
        .has_headers(false)
        .flexible(true)
        .from_reader(text)
}

/// A row's width without the empty cells at its end.
fn filled_width(record: &StringRecord) -> usize {
    record.len() - record.iter().rev().take_while(|cell| cell.trim().is_empty()).count()
}

/// The csv crate reads on past a quote that is never closed, which would give one account others' posts.
fn is_quoted_properly(raw: &str, record: &StringRecord, separator: u8) -> bool {
    let raw = raw.as_bytes();
    let mut at = 0;
    record.iter().all(|cell| {
        let quoted = raw.get(at) == Some(&b'"');
        let end = at + cell.len() + if quoted { cell.matches('"').count() + 2 } else { 0 };
        at = end + 1;
        let ends_cell = raw.get(end).is_none_or(|next| [separator, b'\r', b'\n'].contains(next));
        !quoted || (raw.get(end - 1) == Some(&b'"') && ends_cell)
    })
}
