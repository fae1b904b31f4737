//! Which of each student's files is the one to check.

use std::collections::{BTreeMap, BTreeSet};

use super::{FileEntry, Role, platforms, words};

/// Each file's role, and how it was chosen.
pub(super) struct Choice {
    pub roles: Vec<Role>,
    pub assignments: Vec<String>,
    pub checked: Option<String>,
    pub explanation: String,
}

/// A file, or all the files of an assignment.
struct Work {
    label: String,
    /// In whole hours, since files that were copied or unpacked together differ by moments.
    modified: Option<i64>,
}

pub(super) fn choose(
    files: &[FileEntry],
    paths: &[Vec<&str>],
    students: &[String],
    wanted: Option<&str>,
) -> Choice {
    let mut by_student: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (file, student) in students.iter().enumerate() {
        if !student.is_empty() && !platforms::is_receipt(&paths[file]) {
            by_student.entry(student).or_default().push(file);
        }
    }
    let placed: Vec<usize> = by_student.values().flatten().copied().collect();
    let labels = labels(paths, students, &placed);
    let works: Vec<Work> = (files.iter().zip(labels))
        .map(|(file, label)| Work { label, modified: file.modified.map(|time| (time / 3.6e6) as i64) })
        .collect();
    let assignments = assignments(&works, &by_student);
    let wanted = assignments.iter().position(|work| Some(work.label.as_str()) == wanted);
    let open: Vec<&Work> = assignments.iter().collect();
    // One shared label, or a shared "earlier" beside free titles, does not tell which work is new.
    let guessed = latest(&open).filter(|&(index, _)| match words::hint(&open[index].label) {
        0 => open.len() > 1,
        hint => hint > 0,
    });
    let checked = wanted.map(|index| (index, "as you chose")).or(guessed);

    let mut roles = vec![Role::Earlier; files.len()];
    for own in by_student.values() {
        if let Some((index, _)) = checked {
            let key = words::key(&assignments[index].label);
            let essays = own.iter().filter(|&&file| words::key(&works[file].label) == key);
            essays.for_each(|&file| roles[file] = Role::Checked);
        } else if let Some((index, _)) = latest(&own.iter().map(|&file| &works[file]).collect::<Vec<_>>())
            && words::hint(&works[own[index]].label) >= 0
        {
            roles[own[index]] = Role::Checked;
        }
    }
    let explanation = match checked {
        Some((index, why)) => format!("\"{}\" is checked, {why}.", assignments[index].label),
        None => "Each student's latest file, by its name or else its date, is checked.".to_owned(),
    };
    Choice {
        roles,
        checked: checked.map(|(index, _)| assignments[index].label.clone()),
        assignments: assignments.into_iter().map(|work| work.label).collect(),
        explanation,
    }
}

/// For each file, the first part of its path that tells it from others once the student's name is gone.
fn labels(paths: &[Vec<&str>], students: &[String], placed: &[usize]) -> Vec<String> {
    let parts: Vec<Vec<String>> = (paths.iter().zip(students))
        .map(|(path, student)| {
            let name: Vec<String> = words::split(student).into_iter().map(words::fold).collect();
            path.iter().map(|part| without(part, &name)).filter(|part| !part.is_empty()).collect()
        })
        .collect();
    let shared = |depth: &usize| {
        let mut all = placed.iter().map(|&file| parts[file].get(*depth));
        all.next().flatten().is_some_and(|first| all.all(|part| part == Some(first)))
    };
    let root = (0..).take_while(shared).count();
    parts.iter().map(|parts| parts.get(root).cloned().unwrap_or_default()).collect()
}

/// A part of a path without a student's name, or what a platform adds to one.
fn without(part: &str, name: &[String]) -> String {
    if platforms::student(part).is_some() {
        return platforms::title(part).to_owned();
    }
    let mut name = name.to_vec();
    let words = words::split(part);
    let kept: Vec<&str> = (words.iter().copied())
        .filter(|word| {
            let folded = words::fold(word);
            name.iter().position(|own| *own == folded).map(|at| name.swap_remove(at)).is_none()
        })
        .collect();
    // Half a name, like the 2 that "student 2" shares with "essay 2", is no name.
    if name.is_empty() { kept.join(" ") } else { part.to_owned() }
}

/// The labels that over half of the students have, in natural order.
fn assignments(works: &[Work], by_student: &BTreeMap<&str, Vec<usize>>) -> Vec<Work> {
    let mut groups: BTreeMap<String, (BTreeSet<&str>, Vec<&Work>)> = BTreeMap::new();
    for (student, files) in by_student {
        for work in files.iter().map(|&file| &works[file]).filter(|work| !work.label.is_empty()) {
            let (owners, members) = groups.entry(words::key(&work.label)).or_default();
            owners.insert(student);
            members.push(work);
        }
    }
    let mut found: Vec<Work> = (groups.into_values())
        .filter(|(owners, _)| owners.len() * 2 > by_student.len())
        .map(|(_, mut members)| {
            members.sort_by_key(|work| work.modified);
            Work { label: members[0].label.clone(), modified: members[members.len() / 2].modified }
        })
        .collect();
    found.sort_by_cached_key(|work| natural(&work.label));
    found
}

/// The newest work, and what shows it: a word like "final", a number in like names, a date, or else nothing.
fn latest(works: &[&Work]) -> Option<(usize, &'static str)> {
    let hint = works.iter().map(|work| words::hint(&work.label)).max()?;
    let open: Vec<usize> = (0..works.len()).filter(|&at| words::hint(&works[at].label) == hint).collect();
    let differ = |key: &dyn Fn(&Work) -> String| open.iter().any(|&at| key(works[at]) != key(works[open[0]]));
    let up_to_number = |work: &Work| {
        words::split(&work.label)
            .into_iter()
            .take_while(|word| !words::is_number(word))
            .map(words::fold)
            .collect()
    };
    let numbered = !differ(&up_to_number);
    let dated = !numbered && open.iter().any(|&at| works[at].modified != works[open[0]].modified);
    let last =
        open.iter().max_by_key(|&&at| (works[at].modified.filter(|_| dated), natural(&works[at].label)))?;
    let why = match () {
        () if open.len() == 1 => "going by its name",
        () if numbered => "because it has the highest number",
        () if dated => "because its files are the newest",
        () => "but only because it comes last in the alphabet",
    };
    Some((*last, why))
}

/// An order in which "essay 10" follows "essay 9", and a year counts before a day or a month.
fn natural(label: &str) -> Vec<(u64, String)> {
    let mut words = words::split(label);
    let is_short = |word: &str| words::is_number(word) && word.len() <= 2;
    let is_year = |word: &str| words::is_number(word) && word.len() == 4;
    if let Some(at) = words.windows(3).position(|run| is_short(run[0]) && is_short(run[1]) && is_year(run[2]))
    {
        words[at..at + 3].reverse();
    }
    words
        .into_iter()
        .map(|word| word.parse().map_or_else(|_| (0, words::fold(word)), |n| (n, String::new())))
        .collect()
}
