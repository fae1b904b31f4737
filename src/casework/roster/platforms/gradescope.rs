//! `assignment_815_export/submission_4711/essay` or `…/4711.pdf`, with the names in `submission_metadata.yml`.

use rustc_hash::FxHashMap;

use super::super::dates;
use super::super::file::{File, Origin};
use super::{RECEIPT, number};

const LIST: &str = "submission_metadata";

/// A submission is anonymous until the list names its student.
pub(super) fn read(parts: &[&str], depth: usize) -> Option<Origin> {
    let above = depth.checked_sub(1).map_or("", |above| parts[above]);
    let is_export = above.starts_with("assignment_") && above.contains("_export");
    if parts[depth] == LIST {
        return Some(Origin { not_work: Some(RECEIPT), ..Origin::default() });
    }
    let id = match parts[depth].strip_prefix("submission_") {
        Some(id) if depth + 1 < parts.len() && (is_export || id.len() >= 6) => id,
        _ => is_export.then_some(parts[depth])?,
    };
    Some(Origin {
        name: "Submission".to_owned(),
        local_id: Some(id.to_owned()),
        is_anonymous: true,
        assignment: above.split('_').nth(1).filter(|_| is_export).map(str::to_owned),
        serial: Some(number(id)?),
        ..Origin::default()
    })
}

pub(super) fn name_submitters(files: &mut [File]) {
    let lists = files.iter().filter(|file| file.parts.last() == Some(&LIST));
    let listed: FxHashMap<&str, Vec<(&str, &str)>> =
        lists.filter_map(|file| file.entry.text.as_deref()).flat_map(entries).collect();
    for File { origin, .. } in files.iter_mut().filter(|file| file.origin.name == "Submission") {
        let Some(fields) = origin.local_id.as_ref().and_then(|id| listed.get(id.as_str())) else { continue };
        let all = |wanted| fields.iter().filter(move |(key, _)| *key == wanted).map(|&(_, value)| value);
        origin.submitted = all("created_at").next().and_then(dates::find);
        match all("name").collect::<Vec<_>>()[..] {
            [] => {}
            [name] => {
                (origin.name, origin.is_anonymous, origin.local_id) = (name.replace("''", "'"), false, None);
                origin.student_id = all("email").chain(all("sid")).next().map(str::to_owned);
            }
            _ => origin.not_work = Some("Handed in by a group."),
        }
    }
}

/// Each submission's id with its fields, such as `  - :name: Jane Doe`, up to its history and results.
fn entries(list: &str) -> Vec<(&str, Vec<(&str, &str)>)> {
    let mut entries: Vec<(&str, Vec<(&str, &str)>)> = Vec::new();
    let mut section = "";
    for line in list.lines() {
        let Some(field) = line.trim_start_matches([' ', '-']).strip_prefix(':') else {
            let key = line.strip_suffix(':').filter(|key| !key.starts_with(' '));
            entries.extend(key.map(|key| (key.trim_matches(|c: char| !c.is_ascii_digit()), Vec::new())));
            continue;
        };
        let (key, value) = field.split_once(':').unwrap_or((field, ""));
        if line.starts_with("  :") {
            section = key;
        }
        let value = value.trim().trim_matches(['\'', '"']);
        if let Some((_, fields)) = entries.last_mut()
            && matches!(section, "submitters" | "created_at")
            && !value.is_empty()
        {
            fields.push((key, value));
        }
    }
    entries
}
