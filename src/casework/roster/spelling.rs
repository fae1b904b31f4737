//! Which spellings are one person's name, whether a platform, a folder or a teacher spelt it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::{Role, words};

/// A name of more parts is a title, and trying each turn of it would be slow.
const MOST_PARTS: usize = 8;

/// Gathers files by student, in the order of the students' names, each under the first spelling given.
///
/// Files without a name go to nobody. Li Wei and Wei Li stay two if each has an essay and earlier work.
pub(crate) fn gather<'a>(files: impl IntoIterator<Item = (&'a str, Role)>) -> Vec<(&'a str, Vec<usize>)> {
    let files: Vec<(&str, Role)> = files.into_iter().map(|(name, role)| (name.trim(), role)).collect();
    let mut spellings: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (file, (name, _)) in files.iter().enumerate().filter(|(_, (name, _))| !name.is_empty()) {
        spellings.entry(name.to_lowercase().nfc().collect()).or_default().push(file);
    }
    let names: Vec<&str> = spellings.values().map(|own| files[own[0]].0).collect();
    let mut people: BTreeMap<usize, Vec<Vec<usize>>> = BTreeMap::new();
    for (person, own) in alike(&names).into_iter().zip(spellings.into_values()) {
        people.entry(person).or_default().push(own);
    }
    let is_whole = |own: &&Vec<usize>| {
        [Role::Checked, Role::Earlier].iter().all(|&role| own.iter().any(|&file| files[file].1 == role))
    };
    let mut students = Vec::new();
    for spellings in people.into_values() {
        let are_several = spellings.iter().filter(is_whole).count() > 1;
        for mut own in if are_several { spellings } else { vec![spellings.concat()] } {
            own.sort_unstable();
            students.push((files[own[0]].0, own));
        }
    }
    students.sort_by_cached_key(|(name, _)| name.to_lowercase());
    students
}

/// For each name, the index of the one that stands for all its spellings.
///
/// "de Wolde, Piet", "piet_de_wolde" and Canvas's "dewoldepiet" are alike. "Ann Aberg" and "Anna Berg" are not,
/// and then "annaberg" is like neither.
pub(super) fn alike(names: &[&str]) -> Vec<usize> {
    let parts: Vec<Vec<String>> = names.iter().map(|name| parts(name)).collect();
    let mut order: Vec<usize> = (0..names.len()).collect();
    order.sort_by_key(|&name| Reverse(parts[name].len()));
    let mut found: Vec<usize> = (0..names.len()).collect();
    let mut by_parts = FxHashMap::default();
    let mut by_letters: FxHashMap<String, Vec<(usize, Vec<String>)>> = FxHashMap::default();
    for name in order.into_iter().filter(|&name| !parts[name].is_empty()) {
        let own = &parts[name];
        let first = *by_parts.entry(in_any_order(own)).or_insert(name);
        let finer = by_letters.get(&own.concat()).into_iter().flatten();
        let mut finer = finer.filter(|(_, turn)| glues(turn, own)).map(|&(other, _)| found[other]);
        let only = finer.next().filter(|&person| finer.all(|other| other == person));
        found[name] = if first == name { only.unwrap_or(name) } else { found[first] };
        for start in 0..own.len().min(MOST_PARTS) {
            let turn = [&own[start..], &own[..start]].concat();
            let turns = by_letters.entry(turn.concat()).or_default();
            if turns.iter().all(|(_, other)| *other != turn) {
                turns.push((name, turn));
            }
        }
    }
    found
}

/// "Zoë O'Neill" is zoe, o and neill. Signs stay, since they are all that is left of a misread name.
pub(super) fn parts(name: &str) -> Vec<String> {
    let is_gap = |c: char| c.is_whitespace() || c.is_ascii_punctuation() || "’‘´ʼ‐‑–—、，・".contains(c);
    let mut parts = Vec::new();
    for run in name.split(is_gap) {
        let mut start = 0;
        for (before, (at, after)) in run.chars().zip(run.char_indices().skip(1)) {
            if before.is_lowercase() && after.is_uppercase() {
                parts.push(words::fold(&run[start..at]));
                start = at;
            }
        }
        parts.push(words::fold(&run[start..]));
    }
    parts.retain(|part| !part.is_empty());
    parts
}

/// Numbers keep their order: student 1 of group 2 is not student 2 of group 1.
fn in_any_order(parts: &[String]) -> Vec<&String> {
    let (numbers, mut letters): (Vec<_>, Vec<_>) = parts.iter().partition(|part| words::is_number(part));
    letters.sort_unstable();
    [letters, numbers].concat()
}

/// Whether leaving out gaps, though none between digits, makes `coarse` of `fine`. Their letters are the same.
fn glues(fine: &[String], coarse: &[String]) -> bool {
    let mut fine = fine.iter();
    coarse.iter().all(|part| {
        let mut end = 0;
        while let Some(piece) = fine.next().filter(|piece| end + piece.len() <= part.len()) {
            if part[..end].ends_with(char::is_numeric) && piece.starts_with(char::is_numeric) {
                return false;
            }
            end += piece.len();
            if end == part.len() {
                return true;
            }
        }
        false
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_name_are_alike() {
        for names in [
            &["Tom McKay", "mckaytom", "MCKAY, TOM", "tom_mc_kay", "TomMcKay"][..],
            &["José O’Neill", "oneilljose", "O'Neill, Jose\u{301}", "jose.oneill"],
            &["Piet de Wolde", "dewoldepiet", "Wolde, Piet de", "woldepietde", "Piet DeWolde"],
            &["Ines Marlow-Reyes", "marlowreyesines", "Reyes, Ines Marlow"],
            &["Łukasz Strauß", "strauss_lukasz"],
            &["student12", "Student 12"],
        ] {
            let found = alike(names);
            assert!(found.iter().all(|&person| person == found[0]), "{names:?}: {found:?}");
        }
    }

    #[test]
    fn different_names_are_not() {
        for names in [
            &["Ann Aberg", "Anna Berg", "annaberg"][..],
            &["Orla Quist (4710)", "Orla Quist (4714)", "Orla Quist"],
            &["student 1 2", "student 12", "student 2 1"],
            &["ab12cd", "cd12ab", "राम", "रोम", "Jo╞o", "Jo╟o", "?", "!"],
        ] {
            assert_eq!(alike(names), Vec::from_iter(0..names.len()), "{names:?}");
        }
    }

    #[test]
    fn two_whole_students_are_never_made_one() {
        use Role::*;
        let files = [("Li Wei", Checked), ("Li Wei", Earlier), ("Wei Li", Earlier), ("Wei Li", Checked)];
        assert_eq!(gather(files), [("Li Wei", vec![0, 1]), ("Wei Li", vec![2, 3])]);
        assert_eq!(gather(files[..3].iter().copied()), [("Li Wei", vec![0, 1, 2])]);
    }
}
