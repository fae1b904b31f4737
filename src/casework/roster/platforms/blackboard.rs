//! `Essay 2_jdoe_attempt_2026-03-01-10-11-12_essay`, in which "attempt" is in the course's language.

use std::collections::{BTreeMap, BTreeSet};

use super::super::file::{File, Folder, Origin};
use super::super::{dates, words};
use super::{Platform, RECEIPT};

/// The name is at first the title and the user together, since both may have underscores.
pub(super) fn read(parts: &[&str], depth: usize) -> Option<Origin> {
    let fields: Vec<&str> = parts[depth].split('_').collect();
    let at = fields.iter().position(|field| is_time(field)).filter(|&at| at >= 3)?;
    // The download itself is named `gradebook_COURSE_Title_TIME`.
    let is_download = at + 1 == fields.len() && depth + 1 < parts.len();
    (!is_download).then(|| Origin {
        name: fields[..at - 1].join("_"),
        submitted: dates::find(fields[at]),
        not_work: (at + 1 == fields.len()).then_some(RECEIPT),
        ..Origin::default()
    })
}

fn is_time(field: &str) -> bool {
    field.len() == 19 && field.split('-').count() == 6 && field.split('-').all(words::is_number)
}

/// Parts each name into its title and user, and takes the user's full name from a receipt.
pub(super) fn part_titles_from_users(files: &mut [File]) {
    let mut files: Vec<&mut File> =
        files.iter_mut().filter(|file| file.origin.platform == Some(Platform::Blackboard)).collect();
    let heads: BTreeSet<(Folder, String)> =
        files.iter().map(|file| (file.folder(), file.origin.name.clone())).collect();
    let mut titles = BTreeMap::new();
    find_titles(heads.iter().map(|(folder, head)| (folder, head.as_str())).collect(), 0, &mut titles);

    let mut full_names = BTreeMap::new();
    for file in &mut files {
        let head = std::mem::take(&mut file.origin.name);
        let (title, user) = (&head[..titles[head.as_str()]], &head[titles[head.as_str()] + 1..]);
        let download = file.folder().1.last().map(|name| words::without_download(name));
        let course = download.and_then(|name| name.rsplit_once('_')).filter(|(_, time)| is_time(time));
        let course = course.map_or_else(|| format!("{:?}", file.folder()), |(course, _)| course.to_owned());
        file.origin.assignment = Some(format!("{course} {title}"));
        file.origin.title = Some(title.to_owned());
        file.origin.student_id = Some(user.to_lowercase());
        file.origin.name = user.split('@').next().unwrap_or(user).to_owned();
        // A receipt starts `Name: Jane Doe (jdoe)`.
        let line = file.origin.not_work.and(file.entry.text.as_ref()).and_then(|text| text.lines().next());
        let named = line.and_then(|line| line.trim().strip_suffix(&format!("({user})"))?.split_once(':'));
        full_names.extend(named.map(|(_, name)| (file.origin.student_id.clone(), name.trim())));
    }
    for file in files {
        if let Some(name) = full_names.get(&file.origin.student_id) {
            file.origin.name = (*name).to_owned();
        }
    }
}

/// Finds the length of each head's title, given that the heads agree up to `start`.
fn find_titles<'h>(heads: Vec<(&Folder, &'h str)>, start: usize, titles: &mut BTreeMap<&'h str, usize>) {
    const LONGEST_TITLE: usize = 255;
    let mut by_next: BTreeMap<&str, Vec<(&Folder, &str)>> = BTreeMap::new();
    let mut in_folder: BTreeMap<&Folder, BTreeSet<Option<&str>>> = BTreeMap::new();
    for &(folder, head) in &heads {
        let next = head[start..].split_once('_').map(|(next, _)| next);
        in_folder.entry(folder).or_default().insert(next);
        by_next.entry(next.unwrap_or_default()).or_default().push((folder, head));
    }
    // A title goes on while a field is left for the user, and a whole download or many students share the next.
    let is_title = in_folder.values().flatten().all(Option::is_some)
        && (in_folder.values().all(|next| next.len() == 1) || by_next.len().pow(2) < heads.len());
    if start > 0 && (!is_title || start > LONGEST_TITLE) {
        return titles.extend(heads.into_iter().map(|(_, head)| (head, start - 1)));
    }
    by_next.into_iter().for_each(|(next, heads)| find_titles(heads, start + next.len() + 1, titles));
}
