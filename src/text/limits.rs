//! The most that the engine takes. Past a limit it refuses at once; below it nothing is cut.

use super::Notice;
use crate::Case;
use crate::figures::grouped;

/// The size of one text, in bytes of UTF-8.
pub const TEXT_BYTES: usize = 20_000_000;

/// The size of all of a case's texts together, in bytes of UTF-8.
pub const CASE_BYTES: usize = 60_000_000;

/// The number of texts in a case.
pub const CASE_TEXTS: usize = 5_000;

/// Refuses texts that pass a limit, without reading them. `texts` gives each one's size in bytes.
///
/// # Errors
/// Which limit was passed, and by what. `label` names the text at an index.
pub fn check(texts: impl IntoIterator<Item = usize>, label: impl Fn(usize) -> String) -> Result<(), Notice> {
    let megabytes = |bytes: usize| grouped(bytes.div_ceil(1_000_000));
    let (mut count, mut total) = (0, 0_usize);
    for bytes in texts {
        if bytes > TEXT_BYTES {
            let (name, size, limit) = (label(count), megabytes(bytes), megabytes(TEXT_BYTES));
            let message =
                format!("{name} is {size} MB, and the limit is {limit} MB a text. Use a part of it.");
            return Err(Notice::new("too-large", message));
        }
        count += 1;
        total = total.saturating_add(bytes);
    }
    if count > CASE_TEXTS {
        let (count, limit) = (grouped(count), grouped(CASE_TEXTS));
        let message =
            format!("There are {count} texts, and the limit is {limit} a case. Join some, or use fewer.");
        return Err(Notice::new("too-many-texts", message));
    }
    if total > CASE_BYTES {
        let (size, limit) = (megabytes(total), megabytes(CASE_BYTES));
        let message =
            format!("The texts are {size} MB in all, and the limit is {limit} MB a case. Use fewer of them.");
        return Err(Notice::new("too-large", message));
    }
    Ok(())
}

/// [`check`] for a case.
///
/// # Errors
/// Which limit was passed, and by which text.
pub fn check_case(case: &Case) -> Result<(), Notice> {
    let label = |index| case.texts().nth(index).map_or_else(String::new, |(source, _)| case.label(source));
    check(case.texts().map(|(_, text)| text.len()), label)
}
