//! What a table's columns hold.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::names::{self, TEXTS};
use super::{Columns, MAX_COLUMNS, MAX_ROWS, Table, TableError, TableSummary, plan};

const PREVIEW_ROWS: usize = 4;
const PREVIEW_CHARS: usize = 160;
/// So many of a column's cells show whether they repeat.
const SAMPLE_CELLS: usize = 200;

#[derive(Default)]
pub(super) struct Survey {
    pub columns: Vec<Column>,
    pub rows: usize,
    places: FxHashMap<String, usize>,
    preview: Vec<Vec<String>>,
}

#[derive(Default)]
pub(super) struct Column {
    pub name: String,
    /// Its name as [`names`] lists it.
    pub plain: String,
    pub filled: usize,
    pub words: usize,
    /// The cells with a letter in them.
    pub lettered: usize,
    sample: FxHashSet<u64>,
    /// A bit of its own, if its name is an author's or a text's, and those of the others that share a row with it.
    bit: u64,
    beside: u64,
}

impl Survey {
    pub fn of(table: &Table) -> Result<Self, TableError> {
        let mut survey = Self::default();
        table.scan(&mut |row| survey.add(row))?;
        if survey.rows == 0 { Err(TableError::NoRows) } else { Ok(survey) }
    }

    fn add(&mut self, row: &[(&str, &str)]) -> Result<(), TableError> {
        self.rows += 1;
        TableError::check_count("rows", self.rows, MAX_ROWS)?;
        let (mut bits, mut known) = (0, Vec::new());
        for &(name, cell) in row {
            let Some(place) = self.place(name)? else { continue };
            let (column, cell) = (&mut self.columns[place], cell.trim());
            if !cell.is_empty() {
                column.count(cell);
                bits |= column.bit;
                known.extend((column.bit != 0).then_some(place));
            }
        }
        known.into_iter().for_each(|place| self.columns[place].beside |= bits);
        if self.preview.len() < PREVIEW_ROWS {
            self.preview.push(
                self.cells(row).iter().map(|cell| cell.chars().take(PREVIEW_CHARS).collect()).collect(),
            );
        }
        Ok(())
    }

    fn place(&mut self, name: &str) -> Result<Option<usize>, TableError> {
        if let Some(&place) = self.places.get(name) {
            return Ok(Some(place));
        }
        let (place, plain) = (self.columns.len(), names::plain(name));
        let is_known = names::is_author(&plain) || names::lists(TEXTS, &plain);
        // Nested objects that are used as maps, like Reddit's `media_metadata`, have new keys in every row.
        if place >= MAX_COLUMNS / 2 && name.matches('.').count() > 1 && !is_known {
            return Ok(None);
        }
        TableError::check_count("columns", place + 1, MAX_COLUMNS)?;
        let taken = self.columns.iter().filter(|column| column.bit != 0).count() as u32;
        let bit = u64::from(is_known).checked_shl(taken).unwrap_or(0);
        self.columns.push(Column { name: name.to_owned(), plain, bit, ..Column::default() });
        self.places.insert(name.to_owned(), place);
        Ok(Some(place))
    }

    /// A row's cells in the order of the columns.
    pub fn cells<'r>(&self, row: &[(&str, &'r str)]) -> Vec<&'r str> {
        let mut cells = vec![""; self.columns.len()];
        for (name, cell) in row {
            self.places.get(*name).into_iter().for_each(|&place| cells[place] = cell.trim());
        }
        cells
    }

    /// The columns that have one of the listed names, in the list's order.
    pub fn named(&self, list: &str) -> Vec<usize> {
        let named = |name| (0..self.columns.len()).filter(move |&at| self.columns[at].plain == name);
        list.split(' ').flat_map(named).collect()
    }

    pub fn has(&self, list: &str) -> bool {
        !self.named(list).is_empty()
    }

    pub fn names_a_text(&self) -> bool {
        self.has(TEXTS) || self.columns.iter().any(|column| names::hints_at_text(&column.plain))
    }

    pub fn names(&self) -> Vec<String> {
        self.columns.iter().map(|column| column.name.clone()).collect()
    }

    pub fn summary(&self, chosen: &Columns) -> TableSummary {
        let name = |place: Option<usize>| place.map(|place| self.columns[place].name.clone());
        let mut preview = self.preview.clone();
        preview.iter_mut().for_each(|row| row.resize(self.columns.len(), String::new()));
        TableSummary {
            columns: self.names(),
            rows: self.rows,
            preview,
            author: name(plan::author(self, chosen).ok()),
            text: name(plan::text(self, chosen).ok()),
        }
    }
}

impl Column {
    fn count(&mut self, cell: &str) {
        self.filled += 1;
        // Chinese, Japanese and Thai have no spaces, and about two of these bytes a word.
        let unspaced = cell.bytes().filter(|byte| matches!(byte, 0xe0 | 0xe3..=0xe9)).count();
        self.words += memchr::memchr_iter(b' ', cell.as_bytes()).count() + 1 + unspaced / 2;
        self.lettered += usize::from(cell.contains(char::is_alphabetic));
        if self.filled <= SAMPLE_CELLS {
            self.sample.insert(FxBuildHasher.hash_one(cell));
        }
    }

    /// How many of its first cells are different.
    pub fn variety(&self) -> usize {
        self.sample.len()
    }

    /// Whether its cells are mostly different from each other, and of several words.
    pub fn is_prose(&self) -> bool {
        let is_varied = self.sample.len() * 2 > self.filled.min(SAMPLE_CELLS);
        is_varied && self.words >= 3 * self.filled && self.lettered * 2 > self.filled
    }

    /// Whether no row fills both, as with Reddit's `body` and `selftext`.
    pub fn stands_in_for(&self, other: &Self) -> bool {
        self.bit != 0 && other.beside & self.bit == 0
    }
}
