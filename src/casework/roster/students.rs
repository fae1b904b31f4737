//! From names and ids to students. Namesakes stay apart, and anonymous work is tied to nothing.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::file::{File, Origin};
use super::platforms::Platform;
use super::{spelling, words};

/// How the names start that platforms show in blind marking, without accents.
const ANONYMOUS: &str = "anonymous anonym anonyme anonimo anoniem anonimowy anon participant participante \
    partecipante teilnehmer deelnemer deltagare uczestnik συμμετεχων";

/// Gives each file its student, or leaves it out.
pub(super) fn identify(files: &mut [File]) {
    use_one_name_an_id(files);
    let names: Vec<&str> = files.iter().map(|file| file.origin.name.as_str()).collect();
    let mut alike: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (at, person) in spelling::alike(&names).into_iter().enumerate() {
        match files[at].origin.not_work {
            Some(reason) => files[at].leave_out(reason),
            None if files[at].origin.name.is_empty() => files[at].leave_out("No student's name was found."),
            None => alike.entry(person).or_default().push(at),
        }
    }
    let downloads: BTreeSet<_> =
        files.iter().filter(|file| file.origin.platform.is_some()).map(File::folder).collect();
    for own in alike.into_values() {
        // A platform's index or list of marks lies among its submissions, and is named like no student.
        let is_stray = |&at: &usize| {
            let file = &files[at];
            let folder = file.folder_at(file.parts.len() - 1);
            file.origin.platform.is_none() && !folder.1.is_empty() && downloads.contains(&folder)
        };
        if own.iter().all(is_stray) {
            own.iter().for_each(|&at| files[at].leave_out("No student's name was found."));
        } else {
            name_people(files, &own);
        }
    }
}

/// A student who changes their name keeps their id.
fn use_one_name_an_id(files: &mut [File]) {
    let mut names = BTreeMap::new();
    for File { origin, .. } in files.iter_mut() {
        let first_word = words::split(&origin.name).first().map(|word| words::fold(word));
        origin.is_anonymous |=
            first_word.is_some_and(|word| ANONYMOUS.split(' ').any(|listed| listed == word));
        if let Some(id) = origin.student_id.clone().filter(|_| !origin.is_anonymous) {
            origin.name.clone_from(names.entry((origin.platform, id)).or_insert(origin.name.clone()));
        }
    }
}

/// Names the one or more students behind files whose names are alike.
fn name_people(files: &mut [File], own: &[usize]) {
    let best_spelt = |files: &[File], own: &[usize]| {
        let merit = |File { origin: Origin { name, depth, .. }, parts, .. }: &File| {
            let is_plain = !name.contains(',') && parts[*depth].contains(name);
            (name.contains(' '), name.contains(char::is_uppercase), is_plain, !name.is_ascii())
        };
        let best = own.iter().map(|&at| &files[at]).min_by_key(|file| Reverse(merit(file)));
        best.map(|file| file.origin.name.clone()).unwrap_or_default()
    };
    let is_anonymous = files[own[0]].origin.is_anonymous;
    let are_several = is_anonymous || are_namesakes(own.iter().map(|&at| &files[at]));
    let mut people: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for &at in own {
        people.entry(if are_several { identity(&files[at]) } else { String::new() }).or_default().push(at);
    }
    let (count, mut taken) = (people.len(), BTreeSet::new());
    for (number, own) in (1..).zip(people.into_values()) {
        let (name, Origin { student_id, local_id, platform, .. }) =
            (best_spelt(files, &own), &files[own[0]].origin);
        let is_linked = !are_several || (!is_anonymous && (student_id.is_some() || platform.is_none()));
        let id = student_id.as_ref().or(local_id.as_ref()).filter(|id| taken.insert(id.to_lowercase()));
        let student = match id {
            Some(id) if count > 1 || is_anonymous => format!("{name} ({id})"),
            _ if count > 1 => format!("{name} (#{number})"),
            _ => name,
        };
        for at in own {
            files[at].student.clone_from(&student);
            files[at].remark = match () {
                () if is_anonymous && files[at].origin.platform.is_some() => Some("Handed in anonymously."),
                () if !is_linked => Some("Several students have this name, and nothing shows which this is."),
                () => None,
            };
        }
    }
}

/// Whether two of the files have ids that one student can't have, or lie side by side as Li Wei and Wei Li.
fn are_namesakes<'f, 'a: 'f>(files: impl Iterator<Item = &'f File<'a>>) -> bool {
    let mut seen: BTreeMap<String, String> = BTreeMap::new();
    files.into_iter().any(|file| {
        let Origin { platform, student_id, local_id, name, depth, .. } = &file.origin;
        let beside = words::key(file.parts[*depth]);
        let (scope, id) = match (student_id, local_id) {
            (Some(id), _) => (format!("{platform:?}"), id.clone()),
            (None, Some(id)) => (format!("{platform:?} {:?}", file.folder()), id.clone()),
            _ => (format!("{:?} {beside}", file.folder()), spelling::parts(name).concat()),
        };
        *seen.entry(scope).or_insert(id.clone()) != id
    })
}

/// What tells a file's student from namesakes.
fn identity(file: &File) -> String {
    let Origin { platform, student_id, local_id, name, assignment, is_anonymous, submitted, .. } =
        &file.origin;
    let scope = assignment.clone().unwrap_or_else(|| format!("{:?}", file.folder()));
    match (student_id, local_id) {
        (Some(id), _) if !is_anonymous => format!("{platform:?} {id}"),
        // Numbers that are drawn for one assignment mark its second download too.
        (_, Some(id)) if *platform == Some(Platform::Canvas) => format!("{platform:?} {id}"),
        (_, Some(id)) => format!("{scope} {id}"),
        _ if !is_anonymous => spelling::parts(name).concat(),
        (Some(id), _) if id.contains(char::is_numeric) => format!("{scope} {id}"),
        _ if file.is_named_by_folder() || name.contains(char::is_numeric) => format!("{scope} {submitted:?}"),
        _ => format!("{scope} {:?}", file.parts),
    }
}
