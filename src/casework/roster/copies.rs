//! Second downloads, earlier attempts and copies, none of which may count twice.

use std::collections::{BTreeMap, BTreeSet};

use super::assignments::Assignment;
use super::{File, Role, words};

const COPY: &str = "A copy of another of this student's files.";

/// For each file, the first file of the first download of its assignment or folder.
///
/// Two downloads are of one assignment if the platform says so, or if the students whom they share have mostly
/// the same work in both.
pub(super) fn first_downloads(files: &[File]) -> Vec<usize> {
    let mut leaders: Vec<usize> = (0..files.len()).collect();
    let mut used: Vec<usize> = leaders.iter().copied().filter(|&at| files[at].is_used()).collect();
    // A file that a teacher added to a download belongs to the platform's assignment.
    used.sort_by_key(|&at| files[at].origin.platform.is_none());
    let (mut by_assignment, mut by_folder) = (BTreeMap::new(), BTreeMap::new());
    for &at in &used {
        let origin = &files[at].origin;
        let known =
            origin.assignment.as_ref().map(|id| *by_assignment.entry((origin.platform, id)).or_insert(at));
        let in_folder = *by_folder.entry(files[at].folder()).or_insert(known.unwrap_or(at));
        leaders[at] = known.unwrap_or(in_folder);
    }

    let mut work: BTreeMap<usize, BTreeMap<&str, BTreeSet<u64>>> = BTreeMap::new();
    let mut holders: BTreeMap<(&str, u64), usize> = BTreeMap::new();
    let mut pairs = BTreeSet::new();
    for &at in &used {
        let (file, leader) = (&files[at], leaders[at]);
        let Some(mark) = file.fingerprint.or(file.origin.serial.map(f64::to_bits)) else { continue };
        work.entry(leader).or_default().entry(&file.student).or_default().insert(mark);
        pairs.insert((leader, *holders.entry((&file.student, mark)).or_insert(leader)));
    }
    let mut firsts: BTreeMap<usize, usize> = BTreeMap::new();
    for (second, first) in pairs.into_iter().filter(|(second, first)| second != first) {
        let shared =
            work[&second].iter().filter_map(|(student, own)| Some((own, work[&first].get(student)?)));
        let (same, all) = shared.fold((0, 0), |(same, all), (own, other)| {
            (same + own.intersection(other).count(), all + own.len().max(other.len()))
        });
        // A later download of a class's folder has more files; a folder of all earlier work is another thing.
        let name = |at: usize| files[at].folder().1.last().map(|name| words::without_download(name));
        if same * 2 > all || (same * 2 == all && name(first) == name(second)) {
            firsts.insert(second, firsts.get(&first).copied().unwrap_or(first));
        }
    }
    leaders.into_iter().map(|leader| firsts.get(&leader).copied().unwrap_or(leader)).collect()
}

/// Leaves out the copies that lie beside numbered attempts, as Teams's working files do in any language.
pub(super) fn leave_out_working_copies(files: &mut [File]) {
    let mark = |file: &File| file.fingerprint.map(|fingerprint| (file.student.clone(), fingerprint));
    let numbered: BTreeSet<_> =
        files.iter().filter(|file| file.attempt().is_some()).filter_map(mark).collect();
    for file in files.iter_mut().filter(|file| file.is_used() && file.attempt().is_none()) {
        if mark(file).is_some_and(|mark| numbered.contains(&mark)) {
            file.leave_out(COPY);
        }
    }
}

/// Leaves out what a student handed in before their last attempt at an assignment.
pub(super) fn leave_out_replaced(files: &mut [File], assignments: &[Assignment]) {
    for assignment in assignments {
        let mut by_student: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        assignment
            .files
            .iter()
            .for_each(|&at| by_student.entry(files[at].student.clone()).or_default().push(at));
        for own in by_student.into_values() {
            let attempts = attempts(files, &own);
            let last = attempts.iter().copied().fold(f64::MIN, f64::max);
            let length = |at: usize| files[at].entry.text.as_ref().map_or(0, String::len);
            let kept: usize =
                own.iter().zip(&attempts).filter(|&(_, &at)| at == last).map(|(&at, _)| length(at)).sum();
            // An appendix that was handed in afterwards does not replace the essay.
            let replaced =
                own.iter().zip(&attempts).filter(|&(&at, &attempt)| attempt < last && length(at) <= kept * 2);
            for at in replaced.map(|(&at, _)| at).collect::<Vec<_>>() {
                files[at].leave_out("The student handed in a later version.");
            }
        }
    }
}

/// For each of one student's files, a number that is higher for a later attempt.
fn attempts(files: &[File], own: &[usize]) -> Vec<f64> {
    let stated = |file: &File| file.attempt().or(file.origin.submitted);
    if let Some(stated) = own.iter().map(|&at| stated(&files[at])).collect() {
        return stated;
    }
    // Moodle and Canvas give only the last attempt, so a later download has a later one.
    let by_download = |time: fn(&File) -> Option<f64>| {
        let mut latest: BTreeMap<_, f64> = BTreeMap::new();
        for file in own.iter().map(|&at| &files[at]) {
            let time = time(file).filter(|_| file.origin.platform.is_some())?;
            latest.entry(file.folder()).and_modify(|latest| *latest = latest.max(time)).or_insert(time);
        }
        Some(own.iter().map(|&at| latest[&files[at].folder()]).collect())
    };
    let are_copies = own
        .iter()
        .all(|&at| files[at].fingerprint.is_some() && files[at].fingerprint == files[own[0]].fingerprint);
    let times = by_download(|file| file.origin.serial).or_else(|| by_download(|file| file.entry.modified));
    times.filter(|_| !are_copies).unwrap_or_else(|| vec![0.0; own.len()])
}

/// Leaves out all but one of a student's files with the same text. An essay is never its own earlier work.
pub(super) fn leave_out_copies(files: &mut [File]) {
    let mut seen = BTreeSet::new();
    for role in [Role::Checked, Role::Earlier] {
        for file in files.iter_mut().filter(|file| file.role == role) {
            let mark = file.fingerprint.or(file
                .origin
                .serial
                .map(f64::to_bits)
                .filter(|_| !file.is_named_by_folder()));
            if mark.is_some_and(|mark| !seen.insert((file.student.clone(), mark))) {
                file.leave_out(COPY);
            }
        }
    }
}
