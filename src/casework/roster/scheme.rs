//! The ways in which teachers and students put a name in a path.

use super::words::{self, is_work, person};
use super::{File, NameSource};

/// A way to read a student's name from a path.
#[derive(Clone, Copy)]
pub(super) enum Scheme {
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

pub(super) fn schemes(files: &[&mut File]) -> impl Iterator<Item = Scheme> + use<> {
    const DEEPEST: usize = 8;
    let folders =
        files.iter().map(|file| file.parts.len().saturating_sub(1)).max().unwrap_or(0).clamp(1, DEEPEST);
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

impl Scheme {
    /// The name, and the depth of the part that holds it.
    pub fn read(self, path: &[&str]) -> (String, usize) {
        let Some((file, folders)) = path.split_last() else { return (String::new(), 0) };
        let folder = |depth: Option<usize>| match depth.and_then(|depth| Some((*folders.get(depth)?, depth)))
        {
            Some((name, depth)) if !is_work(name) => (name.trim().to_owned(), depth),
            _ => (String::new(), folders.len()),
        };
        let name = match self {
            Self::Folder(depth) => return folder(Some(depth)),
            Self::Parent(height) => return folder(folders.len().checked_sub(height)),
            Self::File => person(words::without_download(file)).join(" "),
            Self::Part { separator, index, from_end } => {
                let parts: Vec<&str> = words::without_download(file).split(separator).collect();
                let part = if from_end { parts.iter().rev().nth(index) } else { parts.get(index) };
                part.map_or_else(String::new, |part| person(part).join(" "))
            }
            Self::Words { count, from_end } => {
                let words = person(words::without_download(file));
                let count = count.min(words.len());
                if from_end { &words[words.len() - count..] } else { &words[..count] }.join(" ")
            }
        };
        (name, folders.len())
    }

    pub fn source(self) -> NameSource {
        match self {
            Self::Folder(_) | Self::Parent(_) => NameSource::Folders,
            _ => NameSource::Files,
        }
    }
}
