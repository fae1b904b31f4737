//! Which files were handed in for the same task.

use std::collections::{BTreeMap, BTreeSet};

use super::file::{File, Folder};
use super::words::{self, Mark};
use super::{copies, dates};
use crate::casework::wording::count;

#[derive(Default)]
pub(super) struct Assignment {
    /// What the user knows it by. No two that are offered have the same.
    pub name: String,
    /// Its name without what tells of its download.
    pub title: String,
    pub mark: Mark,
    pub files: Vec<usize>,
    /// Whether it is a task of the class's, and not just one student's title.
    pub is_offered: bool,
    /// Whether it is a download or a folder that holds students' names.
    is_folder: bool,
}

/// Sorts the files that are in use into assignments, in the natural order of their names.
pub(super) fn find(files: &[File]) -> Vec<Assignment> {
    let used = || (0..files.len()).filter(|&at| files[at].is_used());
    let leaders = copies::first_downloads(files);
    let folders: Vec<Folder> = leaders.iter().map(|&leader| files[leader].folder()).collect();
    let wrappers = wrappers(files, &folders);
    let mut found: BTreeMap<(String, Option<usize>), Assignment> = BTreeMap::new();
    for at in used() {
        let (leader, (download, folder)) = (&files[leaders[at]], &folders[at]);
        let wrapped =
            (1..=folder.len()).take_while(|&end| wrappers.contains(&(*download, &folder[..end]))).count();
        let (names, is_folder) = match &folder[wrapped..] {
            [] if leader.origin.platform.is_none() => (vec![own_title(&files[at])], false),
            [] => (Vec::from_iter(folder.last().map(|name| name.to_string())), true),
            names => (names.iter().map(|name| name.to_string()).collect(), true),
        };
        let mut titles: Vec<&str> = names.iter().map(|name| words::without_download(name)).collect();
        titles.retain(|title| !title.is_empty());
        titles.dedup();
        let marks = &titles[..if wrapped == folder.len() && is_folder { 0 } else { titles.len() }];
        let mark =
            marks.iter().map(|title| words::mark(title)).find(|&mark| mark != Mark::None).unwrap_or_default();
        let title = leader.origin.title.clone().unwrap_or_else(|| titles.join("/"));
        let name = leader.origin.title.clone().unwrap_or_else(|| names.join("/"));
        let key = (words::key(&title), is_folder.then_some(leaders[at]));
        let assignment = Assignment { name, title, mark, is_folder, ..Assignment::default() };
        found.entry(key).or_insert(assignment).files.push(at);
    }
    let mut assignments =
        join_sections(files, found).into_iter().flat_map(|all| split_waves(files, all)).collect();
    offer(files, &mut assignments);
    assignments
}

/// The folders that hold their students' whole work, such as a class or a section, and so name no assignment.
fn wrappers<'f, 'a>(files: &[File], folders: &'f [Folder<'a>]) -> BTreeSet<(u32, &'f [&'a str])> {
    let mut totals: BTreeMap<&str, usize> = BTreeMap::new();
    let mut inside: BTreeMap<(u32, &[&str]), BTreeMap<&str, usize>> = BTreeMap::new();
    for (file, (download, folder)) in files.iter().zip(folders).filter(|(file, _)| file.is_used()) {
        *totals.entry(&file.student).or_default() += 1;
        for end in 1..=folder.len() {
            *inside.entry((*download, &folder[..end])).or_default().entry(&file.student).or_default() += 1;
        }
    }
    inside.retain(|_, counts| {
        let whole = || counts.iter().filter(|&(student, count)| totals[student] == *count);
        whole().count() == counts.len() || whole().filter(|&(_, &count)| count > 1).count() * 2 > counts.len()
    });
    inside.into_keys().collect()
}

/// The first part of a path, from the student's name on, that says more than that name.
fn own_title(file: &File) -> String {
    let mut rest = file.parts[file.origin.depth].to_owned();
    let mut from = rest.find(&file.origin.name).unwrap_or(0);
    for word in words::split(&file.origin.name) {
        if let Some(start) = rest[from..].find(word) {
            from += start;
            rest.replace_range(from..from + word.len(), "");
        }
    }
    let rest = rest.trim_matches(|c: char| !c.is_alphanumeric() && c != ')' && c != '(');
    let inner = file.parts[file.origin.depth + 1..].iter().copied();
    let mut titles =
        [rest].into_iter().chain(inner).filter(|title| !words::without_download(title).is_empty());
    titles.next().unwrap_or_default().to_owned()
}

/// Folders of one name with different students are one assignment: two sections', or late work.
fn join_sections(files: &[File], found: BTreeMap<(String, Option<usize>), Assignment>) -> Vec<Assignment> {
    let mut joined: Vec<(String, BTreeSet<&str>, Assignment)> = Vec::new();
    for ((key, _), assignment) in found {
        let students = assignment.students(files);
        // Canvas calls every download "submissions".
        let is_named = key != "submissions" && !key.is_empty();
        match joined.last_mut() {
            Some((last, theirs, first)) if is_named && *last == key && theirs.is_disjoint(&students) => {
                theirs.extend(students);
                first.files.extend(assignment.files);
            }
            _ => joined.push((key, students, assignment)),
        }
    }
    joined.into_iter().map(|(_, _, assignment)| assignment).collect()
}

/// Two Canvas downloads in one folder: most students handed in a file, and after that most did again.
fn split_waves(files: &[File], mut all: Assignment) -> Vec<Assignment> {
    let Some(mut serials) =
        all.files.iter().map(|&at| Some((files[at].origin.serial? as u64, at))).collect::<Option<Vec<_>>>()
    else {
        return vec![all];
    };
    serials.sort_unstable();
    let mut seen = BTreeSet::new();
    let later = serials.iter().rev().take_while(|&&(_, at)| seen.insert(&files[at].student)).count();
    let (first, last) = serials.split_at(serials.len() - later);
    let students = all.students(files).len();
    let is_one_folder = all.files.iter().all(|&at| files[at].folder() == files[all.files[0]].folder());
    if !is_one_folder || later < 2 || later.min(first.len()) * 2 <= students {
        return vec![all];
    }
    let name = format!("{} (later files)", all.name).trim().to_owned();
    all.files = first.iter().map(|&(_, at)| at).collect();
    let files = last.iter().map(|&(_, at)| at).collect();
    vec![all, Assignment { name, files, is_folder: true, ..Assignment::default() }]
}

fn offer(files: &[File], assignments: &mut Vec<Assignment>) {
    let students =
        files.iter().filter(|file| file.is_used()).map(|file| &file.student).collect::<BTreeSet<_>>().len();
    assignments.sort_by_cached_key(|assignment| natural(&assignment.name));
    let mut taken = BTreeSet::new();
    for assignment in assignments {
        let theirs = assignment.students(files).len();
        let is_shared = theirs * 2 > students || (theirs > 2 && theirs * 3 > students);
        assignment.is_offered = assignment.is_folder || (is_shared && !assignment.title.is_empty());
        let in_a_folder =
            assignment.files.iter().all(|&at| files[at].parts.len() > files[at].origin.depth + 2);
        if !assignment.is_offered && !in_a_folder {
            assignment.mark = Mark::None;
        }
        let name = if assignment.name.is_empty() { "Loose files" } else { &assignment.name };
        let mut names =
            (1..).map(|number| if number == 1 { name.to_owned() } else { format!("{name} #{number}") });
        if assignment.is_offered {
            assignment.name = names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default();
        }
    }
}

/// An order in which "essay 10" follows "essay 9".
fn natural(name: &str) -> Vec<(u64, String)> {
    let piece =
        |word: &str| word.parse().map_or_else(|_| (0, words::fold(word)), |number| (number, String::new()));
    words::split(name).into_iter().map(piece).collect()
}

impl Assignment {
    pub fn students<'f>(&self, files: &'f [File]) -> BTreeSet<&'f str> {
        self.files.iter().map(|&at| files[at].student.as_str()).collect()
    }

    /// "25 students, 26 files, 310 kB, handed in 2026-03-01 to 2026-03-04"
    pub fn describe(&self, files: &[File]) -> String {
        let own = || self.files.iter().map(|&at| &files[at]).filter(|file| file.is_used());
        let mut facts = vec![count(self.students(files).len(), "student"), count(own().count(), "file")];
        let bytes = own().map(|file| file.entry.size).sum::<Option<f64>>();
        facts.extend(
            bytes.map(|bytes| count((bytes / 1000.0).ceil() as usize, "kB").trim_end_matches('s').to_owned()),
        );
        let span = |verb: &str, time: fn(&File) -> Option<f64>| {
            let [first, last] =
                [f64::min, f64::max].map(|end| own().filter_map(time).reduce(end).map(dates::written));
            Some(if first == last {
                format!("{verb} {}", first?)
            } else {
                format!("{verb} {} to {}", first?, last?)
            })
        };
        let submitted = span("handed in", |file| file.origin.submitted);
        facts.extend(submitted.or_else(|| span("saved", |file| file.entry.modified)));
        facts.join(", ")
    }
}
