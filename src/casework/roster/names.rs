//! Where the students' names stand in the paths that no platform made.
//!
//! Each way of reading a name is tried on all the paths. The right one makes the most groups of two or more
//! files: a class has more students than assignments, and titles make groups of one.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::scheme::{Scheme, schemes};
use super::words::{is_full_name, is_work};
use super::{File, NameSource, spelling};

/// A file's name under one scheme.
#[derive(Clone, Copy)]
struct Reading {
    scheme: Scheme,
    /// The same for all spellings of the name; none if it is empty.
    person: Option<usize>,
    is_full_name: bool,
}

/// Names each file that has no name yet, and says where most of the names came from.
pub(super) fn read(files: &mut [File], wanted: Option<NameSource>) -> NameSource {
    let mut files: Vec<&mut File> = files.iter_mut().filter(|file| file.origin.not_work.is_none()).collect();
    let wanted = wanted.filter(|&source| source != NameSource::Platform);
    let schemes = schemes(&files).filter(|scheme| wanted.is_none_or(|source| source == scheme.source()));
    let readings = readings(&files, schemes.collect());
    let holds_people = [Scheme::File, Scheme::Parent(1)].iter().any(|scheme| {
        share(
            files.iter().map(|file| is_full_name(&scheme.read(&file.parts).0.replace(char::is_numeric, ""))),
        ) > 0.8
    });
    let has_structure = files.iter().any(|file| file.parts.last().is_some_and(|name| is_work(name)));
    let merit = |readings: &[Reading]| merit(readings, holds_people, has_structure);
    // Of equals the first wins.
    let uniform =
        readings.iter().min_by_key(|readings| Reverse(merit(readings))).expect("each source has a scheme");
    let mixed = scheme_by_folder(&files, &readings).filter(|(links, _)| *links * 4 > merit(uniform).0 * 5);
    let chosen = mixed.as_ref().map_or(uniform, |(_, mixed)| mixed);

    let platform_share = share(files.iter().map(|file| file.origin.platform.is_some()));
    for (file, reading) in files.iter_mut().zip(chosen).filter(|(file, _)| file.origin.platform.is_none()) {
        (file.origin.name, file.origin.depth) = reading.scheme.read(&file.parts);
    }
    if mixed.is_none() {
        complete_names(&mut files, chosen);
    }
    adopt_strays(&mut files, chosen, &readings);
    match chosen.get(chosen.len() / 2) {
        _ if platform_share >= 0.5 => NameSource::Platform,
        Some(reading) => reading.scheme.source(),
        None => wanted.unwrap_or(NameSource::Folders),
    }
}

/// For each scheme, each file's reading.
fn readings(files: &[&mut File], schemes: Vec<Scheme>) -> Vec<Vec<Reading>> {
    let mut places: BTreeMap<String, usize> = BTreeMap::from([(String::new(), 0)]);
    let mut place = |scheme: Scheme, file: &File| {
        let name =
            file.origin.platform.map_or_else(|| scheme.read(&file.parts).0, |_| file.origin.name.clone());
        let next = places.len();
        (scheme, *places.entry(name).or_insert(next))
    };
    let read: Vec<Vec<_>> =
        schemes.iter().map(|&scheme| files.iter().map(|file| place(scheme, file)).collect()).collect();
    let mut names = vec![""; places.len()];
    places.iter().for_each(|(name, &place)| names[place] = name);
    let (people, full): (_, Vec<bool>) =
        (spelling::alike(&names), names.iter().map(|name| is_full_name(name)).collect());
    let reading = |(scheme, place): (Scheme, usize)| Reading {
        scheme,
        person: (place > 0).then_some(people[place]),
        is_full_name: full[place] || full[people[place]],
    };
    read.into_iter().map(|files| files.into_iter().map(reading).collect()).collect()
}

/// The weight of the groups of two or more files, then the files in them, or else the number of names.
fn merit(readings: &[Reading], holds_people: bool, has_structure: bool) -> (usize, usize) {
    let mut sizes: FxHashMap<usize, (usize, Reading)> = FxHashMap::default();
    for reading in readings {
        reading.person.into_iter().for_each(|person| sizes.entry(person).or_insert((0, *reading)).0 += 1);
    }
    let groups = || sizes.values().filter(|(size, _)| *size > 1);
    let (count, grouped) = (groups().count(), groups().map(|(size, _)| size).sum::<usize>());
    let are_full_names = share(groups().map(|(_, reading)| reading.is_full_name)) > 0.5;
    let is_cut =
        groups().any(|(_, reading)| matches!(reading.scheme, Scheme::Part { .. } | Scheme::Words { .. }));
    // A course is no student, nor are a few sections that hold people's names, nor two who are called Anna.
    let is_course = sizes.len() == 1 && !has_structure;
    let are_sections = holds_people && !are_full_names && count * count < grouped;
    let are_first_names = is_cut && !are_full_names && grouped * 3 < readings.len() * 2;
    match count {
        0 => (0, sizes.len()),
        _ if is_course || are_sections || are_first_names => (0, 1),
        _ => {
            // Among full names, a group under another kind of name is more likely a folder than a student.
            let students = groups().filter(|(_, reading)| reading.is_full_name || !are_full_names);
            (students.map(|(_, reading)| reading.weight()).sum(), grouped)
        }
    }
}

/// Each top folder takes the scheme that finds the most of the largest one's students. Gives their weight too.
fn scheme_by_folder(files: &[&mut File], readings: &[Vec<Reading>]) -> Option<(usize, Vec<Reading>)> {
    let is_shared = |&depth: &usize| {
        files
            .iter()
            .all(|file| depth < file.parts.len() && file.folder_at(depth) == files[0].folder_at(depth))
    };
    let top = (1..files.first()?.parts.len()).take_while(is_shared).count() + 1;
    let mut folders: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (at, file) in files.iter().enumerate() {
        folders.entry(file.folder_at(top.min(file.parts.len().saturating_sub(1)))).or_default().push(at);
    }
    let mut folders: Vec<Vec<usize>> = folders.into_values().collect();
    folders.sort_by_key(|own| Reverse(own.len()));
    let (largest, others) = folders.split_first()?;
    let mixes = readings.iter().map(|first| {
        let known: FxHashSet<usize> = largest.iter().filter_map(|&at| first[at].person).collect();
        let links = |found: &mut dyn Iterator<Item = Reading>| {
            let mut seen = FxHashSet::default();
            let is_link = |found: &Reading| {
                found.person.is_some_and(|person| known.contains(&person) && seen.insert(person))
            };
            found.filter(is_link).map(Reading::weight).sum::<usize>()
        };
        let mut mixed = first.clone();
        for own in others {
            let best =
                readings.iter().min_by_key(|other| Reverse(links(&mut own.iter().map(|&at| other[at]))));
            own.iter().for_each(|&at| mixed[at] = best.unwrap_or(first)[at]);
        }
        (links(&mut others.iter().flatten().map(|&at| mixed[at])), mixed)
    });
    // One name in every folder is a title.
    let has_several =
        |mixed: &[Reading]| largest.iter().any(|&at| mixed[at].person != mixed[largest[0]].person);
    mixes.filter(|(_, mixed)| has_several(mixed)).min_by_key(|(links, _)| Reverse(*links))
}

/// Two words of `Piet de Wolde Rivers` leave a part of the name, which all his files have.
fn complete_names(files: &mut [&mut File], chosen: &[Reading]) {
    let Some(Scheme::Words { count, from_end }) = chosen.first().map(|reading| reading.scheme) else {
        return;
    };
    let mut people: BTreeMap<Option<usize>, Vec<usize>> = BTreeMap::new();
    chosen.iter().enumerate().for_each(|(at, reading)| people.entry(reading.person).or_default().push(at));
    for own in people.into_values().filter(|own| own.len() > 1) {
        for count in count + 1..count + 3 {
            let longer = |at: usize| Scheme::Words { count, from_end }.read(&files[at].parts).0;
            let name = longer(own[0]);
            if own.iter().all(|&at| files[at].origin.platform.is_none() && longer(at) == name) {
                own.iter().for_each(|&at| files[at].origin.name.clone_from(&name));
            }
        }
    }
}

/// A file named unlike the rest, such as `Tides - Jane Doe` among `Jane Doe - Tides`, goes to the one student
/// whose full name is a whole part of its name.
fn adopt_strays(files: &mut [&mut File], chosen: &[Reading], readings: &[Vec<Reading>]) {
    let mut counts: FxHashMap<Option<usize>, usize> = FxHashMap::default();
    chosen.iter().for_each(|reading| *counts.entry(reading.person).or_default() += 1);
    for (at, file) in files.iter_mut().enumerate() {
        let own = chosen[at];
        let is_named = own.person.is_some() && (counts[&own.person] > 1 || file.is_named_by_folder());
        if is_named || file.origin.platform.is_some() {
            continue;
        }
        let mut found = readings.iter().map(|readings| readings[at]).filter(|other| {
            let is_whole = matches!(other.scheme, Scheme::File | Scheme::Part { .. })
                || (own.person.is_none() && matches!(other.scheme, Scheme::Words { .. }));
            is_whole && other.is_full_name && other.person != own.person && counts.contains_key(&other.person)
        });
        if let Some(first) = found.next().filter(|first| found.all(|other| other.person == first.person)) {
            (file.origin.name, file.origin.depth) = first.scheme.read(&file.parts);
        }
    }
}

impl Reading {
    /// A full name counts double, and a name that was cut out by counting words a little less.
    fn weight(self) -> usize {
        (1 + usize::from(self.is_full_name))
            * if matches!(self.scheme, Scheme::Words { .. }) { 9 } else { 10 }
    }
}

fn share(answers: impl Iterator<Item = bool>) -> f64 {
    let (yes, all) = answers.fold((0, 0), |(yes, all), answer| (yes + u32::from(answer), all + 1));
    f64::from(yes) / f64::from(all.max(1))
}
