//! The names that learning platforms give to downloaded submissions.

mod blackboard;
mod gradescope;

use rustc_hash::{FxHashMap, FxHashSet};

use super::file::{File, Origin};
use super::{dates, words};

const RECEIPT: &str = "The platform's own file, and no student's work.";
const FEEDBACK: &str = "A teacher's feedback.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Platform {
    Blackboard,
    Brightspace,
    Canvas,
    Gradescope,
    Moodle,
    Sakai,
    Schoology,
    Teams,
    Turnitin,
}

/// Reads a path whose part at the given depth would hold the student's name.
type Rule = fn(&[&str], usize) -> Option<Origin>;

/// The surest first, since a course's or a student's own file name can look like Canvas's or Turnitin's.
const RULES: [(Platform, Rule); 9] = [
    (Platform::Moodle, moodle),
    (Platform::Brightspace, brightspace),
    (Platform::Blackboard, blackboard::read),
    (Platform::Teams, teams),
    (Platform::Schoology, schoology),
    (Platform::Sakai, sakai),
    (Platform::Gradescope, gradescope::read),
    (Platform::Canvas, canvas),
    (Platform::Turnitin, turnitin),
];

/// Gives an origin to each file that a platform named.
pub(super) fn read(files: &mut [File]) {
    for file in files.iter_mut().filter(|file| file.origin.not_work.is_none()) {
        let found = RULES.iter().find_map(|&(platform, rule)| {
            let read = |depth| Some(Origin { platform: Some(platform), depth, ..rule(&file.parts, depth)? });
            (0..file.parts.len()).find_map(read)
        });
        file.origin = found.unwrap_or_default();
    }
    blackboard::part_titles_from_users(files);
    gradescope::name_submitters(files);
    forget_look_alikes(files);
}

/// `ames_101_2026_essay` is not from Canvas if others have those numbers, nor is a student number Turnitin's.
fn forget_look_alikes(files: &mut [File]) {
    let (mut names, mut works) = (FxHashMap::default(), FxHashMap::default());
    let mut false_ids = FxHashSet::default();
    for file in files.iter() {
        let Origin { platform, name, student_id, serial, depth, .. } = &file.origin;
        let is_shared =
            student_id.as_ref().is_some_and(|id| *names.entry((file.folder(), id)).or_insert(name) != name);
        let is_repeated = serial.is_some_and(|serial| {
            // An archive that a student handed in is one work.
            let work = (file.parts[*depth], file.fingerprint.filter(|_| !file.is_named_by_folder()));
            let first = *works.entry((*platform, serial.to_bits())).or_insert(work);
            words::without_download(first.0) != words::without_download(work.0)
                || first.1.zip(work.1).is_some_and(|(one, other)| one != other)
        });
        if is_shared || is_repeated {
            false_ids.insert(*platform);
        }
    }
    for file in files.iter_mut().filter(|file| false_ids.contains(&file.origin.platform)) {
        if matches!(file.origin.platform, Some(Platform::Canvas | Platform::Turnitin)) {
            file.origin = Origin::default();
        }
        (file.origin.student_id, file.origin.serial) = (None, None);
    }
}

/// `HIS101-Castles-91/Jane Doe_4711_assignsubmission_file`: the student's number holds in one assignment only.
fn moodle(parts: &[&str], depth: usize) -> Option<Origin> {
    let download =
        depth.checked_sub(1).and_then(|above| words::without_download(parts[above]).rsplit_once('-'));
    let download = download.filter(|(title, module)| {
        let is_dated = title.rsplit('-').next().is_some_and(|end| end.len() == 2 && words::is_number(end));
        title.contains('-') && !is_dated && number(module).is_some()
    });
    // Some versions name a student's folder without the kind of submission.
    let bare = download.filter(|_| depth + 1 < parts.len()).map(|_| (parts[depth], "submission_"));
    let (student, plugin) = parts[depth].split_once("_assign").or(bare)?;
    let (name, participant) = student.rsplit_once('_')?;
    number(participant).filter(|_| plugin.starts_with("submission_") || plugin.starts_with("feedback_"))?;
    Some(Origin {
        name: name.to_owned(),
        local_id: Some(participant.to_owned()),
        assignment: download
            .map(|(title, module)| format!("{module} {}", title.split('-').next().unwrap_or(title))),
        assignment_id: download.and_then(|(_, module)| number(module)),
        not_work: plugin.starts_with("feedback_").then_some(FEEDBACK),
        ..Origin::default()
    })
}

/// `4711-815 - Jane Doe - Mar 1, 2026 1015 AM - essay`: the student's id, then the assignment's.
fn brightspace(parts: &[&str], depth: usize) -> Option<Origin> {
    let (ids, rest) = parts[depth].split_once(" - ")?;
    let (user, folder) = ids.split_once('-').filter(|(user, folder)| is_id(user) && is_id(folder))?;
    let fields: Vec<&str> = rest.split("- ").map(str::trim).collect();
    let dated = (1..fields.len().min(3)).find_map(|at| Some((at, dates::find(fields[at])?)));
    let is_school_year = user.len() == 4 && number(folder)? - number(user)? == 1.0;
    (dated.is_some() || (fields.len() > 1 && !is_school_year)).then(|| Origin {
        // Some schools put a user name before the name.
        name: fields[dated.map_or(0, |(at, _)| at - 1)].to_owned(),
        student_id: Some(user.to_owned()),
        assignment: Some(folder.to_owned()),
        assignment_id: number(folder),
        submitted: dated.map(|(_, time)| time),
        ..Origin::default()
    })
}

/// `Submitted files/Jane Doe/Essay 2/Version 1/essay`, beside the same under `Working files`.
fn teams(parts: &[&str], depth: usize) -> Option<Origin> {
    let &[library, name, title, _, ..] = &parts[depth.checked_sub(1)?..] else { return None };
    let library = words::without_download(library);
    let is_draft = library.eq_ignore_ascii_case("Working files");
    (is_draft || library.eq_ignore_ascii_case("Submitted files")).then(|| Origin {
        name: name.to_owned(),
        assignment: Some(title.to_owned()),
        title: Some(title.to_owned()),
        not_work: is_draft.then_some("A working copy, which was not handed in."),
        ..Origin::default()
    })
}

/// `Doe, Jane - s4711/Revision 1 - On time/essay`
fn schoology(parts: &[&str], depth: usize) -> Option<Origin> {
    let &[student, revision, _, ..] = &parts[depth..] else { return None };
    words::attempt(revision).filter(|_| revision.contains(" - "))?;
    let (name, id) = student.rsplit_once(" - ").map_or((student, None), |(name, id)| (name, Some(id)));
    Some(Origin { name: name.to_owned(), student_id: id.map(str::to_owned), ..Origin::default() })
}

/// `Doe, Jane(jdoe)/Submission attachment(s)/essay`, beside a time stamp and the teacher's comments.
fn sakai(parts: &[&str], depth: usize) -> Option<Origin> {
    let (name, rest) = parts[depth].split_once('(').filter(|(name, _)| name.contains(", "))?;
    let (id, flat) = rest.split_once(')')?;
    let inner = if flat.is_empty() { parts.get(depth + 1)? } else { flat.strip_prefix('_')? }.to_lowercase();
    let is_work = inner.starts_with("submission attachment") || inner.ends_with("submissiontext");
    let not_work = match inner.as_str() {
        "timestamp" => Some(RECEIPT),
        _ if inner == "comments" || inner.starts_with("feedback") => Some(FEEDBACK),
        _ if is_work => None,
        _ => return None,
    };
    Some(Origin { name: name.to_owned(), student_id: Some(id.to_owned()), not_work, ..Origin::default() })
}

/// `doejane_4711_815162_essay`: the student's id, then the file's. `LATE` follows the name; `anon_mtPwe` stands
/// for both name and id. Typed work ends in `_text`, and a quiz's upload has `_question_` and its number.
fn canvas(parts: &[&str], depth: usize) -> Option<Origin> {
    let fields: Vec<&str> =
        parts[depth].split('_').filter(|field| !field.eq_ignore_ascii_case("late")).collect();
    let is_anonymous = fields.first() == Some(&"anon");
    let at = if is_anonymous { 1 } else { (1..fields.len()).find(|&at| number(fields[at]).is_some())? };
    let (name, id) = (fields[..at].join("_"), *fields.get(at)?);
    let serial = match fields[at + 1..] {
        ["text" | "link"] => None,
        ["question", _, file, _, ..] | [file, _, ..] if is_id(file) => number(file),
        _ => return None,
    };
    let is_name = !name.contains(' ') && !name.starts_with(char::is_uppercase) && !words::names_work(&name);
    is_name.then(|| Origin {
        name: if is_anonymous { "Anonymous".to_owned() } else { name },
        student_id: (!is_anonymous).then(|| id.to_owned()),
        local_id: is_anonymous.then(|| id.to_owned()),
        is_anonymous,
        serial,
        not_work: (fields[at + 1] == "link").then_some("A link to the work, and not the work."),
        ..Origin::default()
    })
}

/// `2345678901 - Jane Doe - essay`, which starts with the paper's id.
fn turnitin(parts: &[&str], depth: usize) -> Option<Origin> {
    let (paper, rest) = parts[depth].split_once(" - ").filter(|_| depth + 1 == parts.len())?;
    let (name, _) = rest.split_once(" - ")?;
    let serial = Some(number(paper).filter(|_| paper.len() >= 9)?);
    Some(Origin { name: name.to_owned(), local_id: Some(paper.to_owned()), serial, ..Origin::default() })
}

fn number(digits: &str) -> Option<f64> {
    digits.parse::<u64>().ok().map(|number| number as f64)
}

/// Longer than a month or a day, so that dates do not pass.
fn is_id(field: &str) -> bool {
    field.len() >= 3 && number(field).is_some()
}
