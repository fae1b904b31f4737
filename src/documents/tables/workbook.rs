//! Each sheet of an Excel workbook as CSV, so that titles and headers are found in one way.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use csv::{QuoteStyle, WriterBuilder};

use super::super::zip::Zip;
use super::super::{Unreadable, limits};
use super::{MAX_COLUMNS, TableError};

pub(super) const ADVICE: &str = "Save it as .xlsx or CSV, without a password.";

/// A sheet's markup is several times its text.
const MOST_UNPACKED: u64 = 3 * limits::FILE_BYTES;

type Workbook<'b> = Xlsx<Cursor<&'b [u8]>>;

pub(super) fn sheets(name: &str, bytes: &[u8]) -> Result<Vec<(String, String)>, TableError> {
    // The library unpacks without a limit, so each part must first prove to be no larger than it claims.
    let zip = Zip::open(bytes)?;
    limits::check_unpacked(
        zip.members.iter().fold(0, |sum, part| part.size.saturating_add(sum)),
        MOST_UNPACKED,
    )?;
    zip.members.iter().try_for_each(|part| zip.unpack(part).map(drop))?;

    let mut workbook = Workbook::new(Cursor::new(bytes)).map_err(|_| TableError::OtherKind(ADVICE))?;
    let (mut sheets, mut total) = (Vec::new(), 0);
    for sheet in workbook.sheet_names() {
        let mut width = 0;
        each_cell(&mut workbook, &sheet, |_, column, _| {
            width = width.max(column + 1);
            TableError::check_count("columns", width, MAX_COLUMNS)
        })?;
        if width > 0 {
            let text = csv(&mut workbook, &sheet, width, total)?;
            total += text.len();
            sheets.push((format!("{name}, sheet {sheet}"), text));
        }
    }
    if sheets.is_empty() { Err(TableError::NoRows) } else { Ok(sheets) }
}

fn csv(
    workbook: &mut Workbook,
    sheet: &str,
    width: usize,
    bytes_before: usize,
) -> Result<String, TableError> {
    let mut writer = WriterBuilder::new().quote_style(QuoteStyle::Always).from_writer(Vec::new());
    let (mut cells, mut at) = (vec![String::new(); width], 0);
    let mut end_row = |cells: &mut [String]| {
        writer.write_record(cells.iter_mut().map(std::mem::take)).expect("rows are even, and go to memory");
        TableError::check_size("The table has", bytes_before + writer.get_ref().len())
    };
    each_cell(workbook, sheet, |row, column, cell| {
        if std::mem::replace(&mut at, row) != row {
            end_row(&mut cells)?;
        }
        cells[column] = cell;
        Ok(())
    })?;
    end_row(&mut cells)?;
    Ok(String::from_utf8(writer.into_inner().expect("it goes to memory")).expect("cells are text"))
}

/// Visits the cells that are not empty, by row and column. A chart's sheet has none.
fn each_cell(
    workbook: &mut Workbook,
    sheet: &str,
    mut visit: impl FnMut(u32, usize, String) -> Result<(), TableError>,
) -> Result<(), TableError> {
    let mut cells = match workbook.worksheet_cells_reader(sheet) {
        Err(calamine::XlsxError::NotAWorksheet(_)) => return Ok(()),
        cells => cells.map_err(|_| Unreadable::Damaged)?,
    };
    while let Some(cell) = cells.next_cell().map_err(|_| Unreadable::Damaged)? {
        let (row, column) = cell.get_position();
        let text = match Data::from(cell.get_value().clone()) {
            Data::Empty | Data::Error(_) => continue,
            Data::String(text) => text,
            value => value.to_string(),
        };
        visit(row, column as usize, text)?;
    }
    Ok(())
}
