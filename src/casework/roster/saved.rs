//! A saved class's files keep their places when more are added.

use std::collections::BTreeMap;

use super::{FileEntry, Hints, Placement, Role, Roster, guess};

/// The roster for files of which some have a saved place.
pub(super) fn continued(entries: &[FileEntry], hints: &Hints) -> Roster {
    let mut roster = guess(entries, hints);
    let is_added =
        |(entry, place): (&FileEntry, &Placement)| entry.saved.is_none() && place.role != Role::Unused;
    let has_added = entries.iter().zip(&roster.placements).any(is_added);
    if let Some(added) = roster.undecided.then(|| added_assignment(entries, hints, &roster)).flatten() {
        roster = guess(entries, &Hints { assignment: Some(added.clone()), ..hints.clone() });
        roster.explanation = format!("\"{added}\" is checked, since it was added.");
    }
    let checks_added = (entries.iter().zip(&roster.placements))
        .any(|(entry, place)| entry.saved.is_none() && place.role == Role::Checked);
    let is_chosen = hints.assignment.is_some() && roster.checked.is_some();
    let is_as_saved = !(is_chosen || checks_added || has_added && roster.undecided);

    let names = corrected_names(entries, &roster.placements);
    let mut is_as_guessed = true;
    for ((entry, place), remark) in entries.iter().zip(&mut roster.placements).zip(&mut roster.remarks) {
        let Some(saved) = &entry.saved else {
            if let Some(Some(name)) = names.get(&place.student) {
                place.student.clone_from(name);
            }
            continue;
        };
        let role = match (saved.role, place.role) {
            _ if is_as_saved => saved.role,
            (Role::Unused, _) => Role::Unused,
            // The teacher put it to use, and no added file replaces it.
            (_, Role::Unused) if place.student != saved.student => Role::Earlier,
            (Role::Earlier, Role::Checked) if !is_chosen => Role::Earlier,
            (_, guessed) => guessed,
        };
        is_as_guessed &= (role == Role::Checked) == (place.role == Role::Checked);
        *remark = remark.filter(|_| role == Role::Unused);
        *place = Placement { student: saved.student.clone(), role };
    }
    if is_as_saved {
        roster.checked = roster.checked.filter(|_| is_as_guessed);
        roster.undecided = false;
        roster.explanation = "The essays are those that were checked when the class was saved.".to_owned();
    }
    roster
}

/// The one assignment that the saved files lack, if there is just one.
fn added_assignment(entries: &[FileEntry], hints: &Hints, roster: &Roster) -> Option<String> {
    let saved: Vec<FileEntry> = entries.iter().filter(|entry| entry.saved.is_some()).cloned().collect();
    let before = guess(&saved, hints).assignments;
    let mut added = roster.assignments.iter().filter(|name| !before.contains(name));
    added.next().filter(|_| added.next().is_none()).cloned()
}

/// For each guessed name, the one that all its saved files have, if they agree.
fn corrected_names(entries: &[FileEntry], guessed: &[Placement]) -> BTreeMap<String, Option<String>> {
    let mut names = BTreeMap::new();
    for (entry, place) in entries.iter().zip(guessed).filter(|(_, place)| !place.student.is_empty()) {
        if let Some(saved) = &entry.saved {
            let name = names.entry(place.student.clone()).or_insert_with(|| Some(saved.student.clone()));
            name.take_if(|name| *name != saved.student);
        }
    }
    names
}
