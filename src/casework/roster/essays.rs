//! Which files are checked: the latest assignment's, or each student's latest, or none until the user says.

use std::collections::{BTreeMap, BTreeSet};

use super::assignments::Assignment;
use super::latest::{self, Work};
use super::words::Mark;
use super::{File, Role};

pub(super) struct Choice {
    pub checked: Option<String>,
    pub undecided: bool,
    pub explanation: String,
}

pub(super) fn choose(files: &mut [File], assignments: &[Assignment], wanted: Option<&str>) -> Choice {
    let offered = || assignments.iter().filter(|assignment| assignment.is_offered);
    let wanted =
        offered().find(|assignment| Some(assignment.name.to_lowercase()) == wanted.map(str::to_lowercase));
    let open: Vec<&Assignment> =
        assignments.iter().filter(|assignment| assignment.mark != Mark::Earlier).collect();
    let (shared, loose): (Vec<&Assignment>, Vec<&Assignment>) =
        open.iter().partition(|assignment| assignment.is_offered);
    let students =
        files.iter().filter(|file| file.is_used()).map(|file| &file.student).collect::<BTreeSet<_>>();
    let with_loose: BTreeSet<&str> = loose.iter().flat_map(|assignment| assignment.students(files)).collect();
    let is_marked = shared.iter().any(|assignment| assignment.mark == Mark::Checked);
    // Beside the students' own titles, one shared name does not show which work is new.
    let has_own_titles = shared.len() < 2 && with_loose.len() * 2 > students.len() && !is_marked;
    let found = match wanted {
        Some(assignment) => Some((assignment, "as you chose")),
        None if shared.is_empty() || has_own_titles => {
            return each_students_latest(files, &open, offered().count());
        }
        None => latest_assignment(files, &shared),
    };
    let Some((assignment, why)) = found else { return ask(true) };
    check(files, &assignment.files);
    let name = assignment.name.clone();
    Choice { explanation: format!("\"{name}\" is checked, {why}."), checked: Some(name), undecided: false }
}

fn latest_assignment<'a>(
    files: &[File],
    shared: &[&'a Assignment],
) -> Option<(&'a Assignment, &'static str)> {
    let works: Vec<Work> =
        shared.iter().map(|assignment| work(files, assignment, &assignment.files)).collect();
    let (latest, why) = latest::find(&works)?;
    // The newest files may be a few students' late work.
    let most = shared.iter().map(|assignment| assignment.students(files).len()).max()?;
    let is_main = shared[latest].students(files).len() * 2 > most || shared[latest].mark == Mark::Checked;
    is_main.then_some((shared[latest], why))
}

fn each_students_latest(files: &mut [File], open: &[&Assignment], choices: usize) -> Choice {
    let mut by_student: BTreeMap<&str, BTreeMap<usize, Vec<usize>>> = BTreeMap::new();
    for (place, assignment) in open.iter().enumerate() {
        for &at in assignment.files.iter().filter(|&&at| files[at].is_used()) {
            by_student.entry(&files[at].student).or_default().entry(place).or_default().push(at);
        }
    }
    let (mut essays, mut unsettled, mut settled) = (Vec::new(), Vec::new(), 0);
    for own in by_student.into_values() {
        let works: Vec<Work> = own.iter().map(|(&place, own)| work(files, open[place], own)).collect();
        match latest::find(&works).and_then(|(latest, _)| own.values().nth(latest)) {
            Some(latest) => {
                essays.extend(latest);
                settled += usize::from(works.len() > 1);
            }
            None => unsettled.push(own),
        }
    }
    if unsettled.len() > settled && unsettled.len() * 2 > essays.len() {
        return ask(choices > 0);
    }
    check(files, &essays);
    for &at in unsettled.iter().flat_map(BTreeMap::values).flatten() {
        files[at].remark = Some("Nothing shows which of this student's files is the latest.");
    }
    let explanation = "Each student's latest file, by its number or date, is checked.".to_owned();
    Choice { checked: None, undecided: false, explanation }
}

fn work<'w>(files: &'w [File], assignment: &'w Assignment, own: &[usize]) -> Work<'w> {
    let files = own.iter().map(|&at| &files[at]).filter(|file| file.is_used()).collect();
    Work { title: &assignment.title, mark: assignment.mark, files }
}

fn check(files: &mut [File], essays: &[usize]) {
    for &at in essays {
        if files[at].is_used() {
            files[at].role = Role::Checked;
        }
    }
}

fn ask(has_choices: bool) -> Choice {
    let explanation = if has_choices {
        "The dates and numbers do not settle which assignment is the latest. Choose the one to check."
    } else {
        "The dates and numbers do not settle which of each student's files is the latest. Put the earlier work \
         in a folder called \"earlier\"."
    };
    Choice { checked: None, undecided: true, explanation: explanation.to_owned() }
}
