//! Tables separated by commas, semicolons or tabs, as spreadsheets and people save them.

use csv::{ReaderBuilder, StringRecord};

use super::{AUTHOR_NAMES, CaseworkError, TEXT_NAMES, Table, find_named};

/// The rows from which the separator and the header are told.
const SAMPLE_ROWS: usize = 50;
/// A first row with a longer cell is a post, not a header.
const LONGEST_NAME: usize = 40;

/// How a table is laid out under one separator.
struct Layout {
    separator: u8,
    /// The title rows above the header.
    skipped: usize,
    /// Whether that header names an author or a text column.
    named: bool,
    /// How many sampled rows are as wide as the header.
    even_rows: usize,
}

pub(super) fn read(text: &str) -> Result<Table, CaseworkError> {
    if records(text, b',', true).next().is_none() {
        return Err(CaseworkError::NoRows);
    }
    // Of equals the last wins: prose is full of commas, and has no tabs.
    let layouts = [b',', b';', b'\t'].into_iter().filter_map(|separator| layout(text, separator));
    let layout =
        layouts.max_by_key(|layout| (layout.named, layout.even_rows)).ok_or(CaseworkError::OneColumn)?;
    match parse(text, &layout, true) {
        // Databases write tab-separated text without quoting, so there a post may start with a quotation.
        Err(CaseworkError::StrayQuote { .. }) if layout.separator == b'\t' => parse(text, &layout, false),
        result => result,
    }
}

/// The rows that are not blank.
fn records(text: &str, separator: u8, quoting: bool) -> impl Iterator<Item = StringRecord> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).quoting(quoting).has_headers(false).flexible(true);
    // A flexible reader of a string has nothing to fail on.
    builder.from_reader(text.as_bytes()).into_records().flatten().filter(|record| filled_width(record) > 0)
}

/// A row's width without the empty cells at its end.
fn filled_width(record: &StringRecord) -> usize {
    record.len() - record.iter().rev().take_while(|cell| cell.trim().is_empty()).count()
}

fn layout(text: &str, separator: u8) -> Option<Layout> {
    let sample: Vec<StringRecord> = records(text, separator, true).take(SAMPLE_ROWS).collect();
    let filled = |row: &StringRecord| row.iter().filter(|cell| !cell.trim().is_empty()).count();
    let has = |row: &StringRecord, names| find_named(&row.iter().collect::<Vec<_>>(), names).is_some();
    let as_wide = |row: &StringRecord| sample.iter().filter(|other| other.len() == row.len()).count();
    let usual = sample.iter().map(as_wide).max()?;
    let by_names = sample.iter().position(|row| has(row, AUTHOR_NAMES) && has(row, TEXT_NAMES));
    let skipped =
        by_names.or_else(|| sample.iter().position(|row| filled(row) > 1 && as_wide(row) == usual))?;
    let header = &sample[skipped];
    let named = has(header, AUTHOR_NAMES) || has(header, TEXT_NAMES);
    // Without a header, the rows above the first even one may be posts, which must not vanish as titles.
    let skipped = if named || is_header(header) { skipped } else { 0 };
    Some(Layout { separator, skipped, named, even_rows: as_wide(header) })
}

fn is_header(row: &StringRecord) -> bool {
    row.iter().all(|cell| cell.chars().count() <= LONGEST_NAME && !cell.trim_end().ends_with(['.', '!']))
}

fn parse(text: &str, layout: &Layout, quoting: bool) -> Result<Table, CaseworkError> {
    let mut records = records(text, layout.separator, quoting).skip(layout.skipped).peekable();
    let first = records.peek().ok_or(CaseworkError::NoRows)?.clone();
    let header = records.next_if(|first| layout.named || is_header(first));
    let expected = filled_width(&first);
    let mut rows = Vec::new();
    // Joined exports repeat their header.
    for record in records.filter(|record| Some(record) != header.as_ref()) {
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let raw = text[start..].trim_start_matches(['\r', '\n']);
        let line = || text[..text.len() - raw.len()].lines().count() + 1;
        if quoting && !is_quoted_properly(raw, &record, layout.separator) {
            return Err(CaseworkError::StrayQuote { line: line() });
        }
        if record.len() < expected || filled_width(&record) > first.len() {
            return Err(CaseworkError::UnevenRow { line: line(), found: record.len(), expected });
        }
        rows.push(record.iter().map(str::to_owned).collect());
    }
    Ok(Table { columns: column_names(header.as_ref(), expected), rows })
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

fn column_names(header: Option<&StringRecord>, width: usize) -> Vec<String> {
    let mut seen = rustc_hash::FxHashSet::default();
    let names = (0..width).map(|column| match header.map_or("", |header| header[column].trim()) {
        "" => format!("Column {}", column + 1),
        name if seen.insert(name) => name.to_owned(),
        name => format!("{name} (column {})", column + 1),
    });
    names.collect()
}
