//! Where in a class's paths the students' names stand.
//!
//! Each way of reading a name is tried on all the paths. The right one makes the most groups of two or more
//! files: a class has more students than assignments, and titles make groups of one.

use rustc_hash::FxHashMap;

use super::{NameSource, platforms, words};

/// Each file's student, and where the names came from.
pub(super) struct Naming {
    pub students: Vec<String>,
    pub source: NameSource,
}

/// A way to read a student's name from a path.
#[derive(Clone, Copy)]
enum Scheme {
    /// The folder so far from the top.
    Folder(usize),
    /// The folder so far above the file, for drops whose tops differ.
    Parent(usize),
    /// The whole file name.
    File,
    /// One of the file name's parts between separators, counted from the start or the end.
    Part { separator: &'static str, index: usize, from_end: bool },
    /// So many words at the start or the end of the file name.
    Words { count: usize, from_end: bool },
}

pub(super) fn find(paths: &[Vec<&str>], wanted: Option<NameSource>) -> Naming {
    let wanted = wanted.filter(|&source| source != NameSource::Platform);
    let on_platform =
        |path: &[&str]| path.iter().find_map(|name| platforms::student(name)).map(str::to_owned);
    let by_platform: Vec<_> =
        paths.iter().map(|path| on_platform(path).filter(|_| wanted.is_none())).collect();
    let is_download = by_platform.iter().flatten().count() * 2 > paths.len();
    let namings =
        schemes(paths).filter(|scheme| wanted.is_none_or(|source| source == scheme.source())).map(|scheme| {
            let students = paths.iter().zip(&by_platform);
            Naming {
                students: students
                    .map(|(path, named)| named.clone().unwrap_or_else(|| scheme.read(path)))
                    .collect(),
                source: if is_download { NameSource::Platform } else { scheme.source() },
            }
        });
    // Of equals the first wins.
    namings.min_by_key(|naming| std::cmp::Reverse(merit(&naming.students))).expect("each source has a scheme")
}

fn schemes(paths: &[Vec<&str>]) -> impl Iterator<Item = Scheme> {
    const DEEPEST: usize = 8;
    let folders = paths.iter().map(|path| path.len().saturating_sub(1)).max().unwrap_or(0).clamp(1, DEEPEST);
    let parts = [" - ", "_", "-"].into_iter().flat_map(|separator| {
        [(0, false), (0, true), (1, false)].map(|(index, from_end)| Scheme::Part {
            separator,
            index,
            from_end,
        })
    });
    let words = [3, 2, 1]
        .into_iter()
        .flat_map(|count| [false, true].map(|from_end| Scheme::Words { count, from_end }));
    // Deeper folders first: with one student, the folder around everything is the class.
    let folders = (0..folders).rev().map(Scheme::Folder).chain((1..=folders).map(Scheme::Parent));
    folders.chain([Scheme::File]).chain(parts).chain(words)
}

/// The groups of two or more files, then the files in them.
fn merit(students: &[String]) -> (usize, usize) {
    let mut sizes: FxHashMap<String, usize> = FxHashMap::default();
    for student in students.iter().filter(|student| !student.is_empty()) {
        *sizes.entry(words::key(student)).or_default() += 1;
    }
    // One group that holds everything, under a name with a digit or of many files, is the class.
    const MOST_FILES_OF_ONE: usize = 8;
    let is_class =
        |(name, &size): (&String, &usize)| size > MOST_FILES_OF_ONE || name.contains(char::is_numeric);
    if sizes.len() == 1 && sizes.iter().all(is_class) {
        return (0, 0);
    }
    let groups = sizes.values().filter(|&&size| size > 1);
    match groups.clone().count() {
        0 => (0, sizes.len()),
        count => (count, groups.sum()),
    }
}

impl Scheme {
    fn read(self, path: &[&str]) -> String {
        let Some((file, folders)) = path.split_last() else { return String::new() };
        let folder = |name: Option<&&str>| name.map_or_else(String::new, |name| folder_name(name));
        match self {
            Self::Folder(depth) => folder(folders.get(depth)),
            Self::Parent(height) => folder(folders.iter().rev().nth(height - 1)),
            Self::File => person(file).join(" "),
            Self::Part { separator, index, from_end } => {
                let parts: Vec<&str> = file.split(separator).collect();
                let part = if from_end { parts.iter().rev().nth(index) } else { parts.get(index) };
                part.map_or_else(String::new, |part| person(part).join(" "))
            }
            Self::Words { count, from_end } => {
                let words = person(file);
                let count = count.min(words.len());
                if from_end { &words[words.len() - count..] } else { &words[..count] }.join(" ")
            }
        }
    }

    fn source(self) -> NameSource {
        match self {
            Self::Folder(_) | Self::Parent(_) => NameSource::Folders,
            _ => NameSource::Files,
        }
    }
}

/// A folder's name as it stands, unless it names only a piece of work. A student may be called New.
fn folder_name(name: &str) -> String {
    let words = words::split(name);
    let mut letters = words.iter().filter(|word| !words::is_number(word)).peekable();
    let is_work = letters.peek().is_some() && letters.all(|word| words::names_work(word));
    if is_work { String::new() } else { name.trim().to_owned() }
}

/// The words of a name that may be a person's. "essay 2" goes whole, while "student 12" and "s4711" stay.
fn person(name: &str) -> Vec<&str> {
    let mut after_work = false;
    let mut kept = Vec::new();
    for chunk in name.split([' ', '_', '-', '.', ',', '(', ')']).filter(|chunk| !chunk.is_empty()) {
        let words = words::split(chunk);
        let mut own = Vec::new();
        for &word in &words {
            after_work =
                if words::is_number(word) { after_work && word.len() < 5 } else { words::names_work(word) };
            own.extend(Some(word).filter(|_| !after_work));
        }
        // A chunk that loses nothing keeps its spelling, as "McKay" and "O'Neill" must.
        if own.len() == words.len() { kept.push(chunk) } else { kept.extend(own) }
    }
    kept
}
