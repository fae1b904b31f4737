//! The names that learning platforms give to downloaded submissions.

use super::words::{is_number, names_work};

/// The student in a file or folder name that a platform made.
pub(super) fn student(name: &str) -> Option<&str> {
    moodle(name).or_else(|| blackboard(name)).or_else(|| brightspace(name)).or_else(|| canvas(name))
}

/// What such a name says of the work: Blackboard's assignment, or else the student's own file name.
pub(super) fn title(name: &str) -> &str {
    let title = if let Some((_, rest)) = name.split_once("_assignsubmission_") {
        rest.split_once('_').map(|(_, file)| file)
    } else if let Some((start, _)) = name.split_once("_attempt_") {
        start.rsplit_once('_').map(|(assignment, _)| assignment)
    } else if brightspace(name).is_some() {
        name.splitn(4, " - ").nth(3)
    } else {
        let is_late = name.split('_').nth(1).is_some_and(|part| part.eq_ignore_ascii_case("late"));
        name.splitn(4 + usize::from(is_late), '_').last()
    };
    title.unwrap_or_default()
}

/// Blackboard adds a text file about each attempt, named as the attempt and nothing more.
pub(super) fn is_receipt(path: &[&str]) -> bool {
    let attempt = path.last().and_then(|name| name.split_once("_attempt_"));
    attempt.is_some_and(|(_, time)| time.split('-').count() == 6 && time.split('-').all(is_number))
}

/// `Jane Doe_4711_assignsubmission_file_essay`
fn moodle(name: &str) -> Option<&str> {
    Some(name.split_once("_assignsubmission_")?.0.rsplit_once('_')?.0)
}

/// `Essay 2_jdoe_attempt_2024-03-01-10-11-12_essay`
fn blackboard(name: &str) -> Option<&str> {
    Some(name.split_once("_attempt_")?.0.rsplit_once('_')?.1)
}

/// `4711-815 - Jane Doe - Mar 1, 2024 1015 AM - essay`
fn brightspace(name: &str) -> Option<&str> {
    let mut parts = name.split(" - ");
    let (user, folder) = parts.next()?.split_once('-')?;
    parts.next().filter(|_| is_identifier(user) && is_identifier(folder) && parts.next().is_some())
}

/// `doejane_4711_815162_essay`, with `LATE` after the name if it was.
fn canvas(name: &str) -> Option<&str> {
    let mut parts = name.split('_').filter(|part| !part.eq_ignore_ascii_case("late"));
    let (student, user, file) = (parts.next()?, parts.next()?, parts.next()?);
    let is_numbered = is_identifier(user) && (is_identifier(file) || file == "text");
    (is_numbered && !names_work(student)).then_some(student)
}

/// Longer than a month or a day, so that dates do not pass.
fn is_identifier(part: &str) -> bool {
    part.len() >= 3 && is_number(part)
}
