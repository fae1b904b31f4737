//! A map and a tree of as many texts as can be read at a glance.

use serde::Serialize;

use super::distances::measure;
use super::{Collection, Entry, by_writer};
use crate::Verifier;
use crate::casework::{CaseworkError, Progress};
use crate::plots::{Item, Mark, Tree, map};
use crate::text::{Notice, grouped};

const MOST_DRAWN: usize = 40;
/// The marks that differ, in shape or colour. The texts of further authors are named one by one.
const MARKS: usize = 30;

/// Two views of the texts' distances, as SVG.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Drawings {
    /// The texts on a plane; none if fewer than three can be used.
    pub map: Option<String>,
    /// The texts joined, the nearest first; none if there is no map.
    pub tree: Option<String>,
    /// How to read them, and how many of the texts they show.
    pub caption: String,
    /// What was left out of the texts that were chosen.
    pub notices: Vec<Notice>,
}

/// Draws up to 40 texts. Of more, it takes the questioned ones, and each author's first texts in turn.
///
/// # Errors
/// The texts are past a limit, or the language or the model can't be used.
pub fn draw_texts(
    verifier: &Verifier,
    collection: &Collection,
    progress: &mut dyn FnMut(Progress),
) -> Result<Drawings, CaseworkError> {
    let all = collection.entries();
    let (entries, distances) = measure(verifier, collection, &chosen(&all), progress)?;
    let notices = distances.notices;
    if entries.len() < 3 {
        let caption = "A map needs three or more texts that can be compared.".to_owned();
        return Ok(Drawings { map: None, tree: None, caption, notices });
    }
    let mut caption =
        "Texts that are close together are alike in style. Some texts are always nearest, whoever \
                       wrote them, and a flat map bends distances: these drawings are no evidence."
            .to_owned();
    let given = all.len().saturating_add(collection.others);
    if entries.len() < given {
        caption += &format!(" They show {} of the {} texts", entries.len(), grouped(given));
        caption += if collection.accounts.len() > MOST_DRAWN { ", from the top of the list." } else { "." };
    }
    let (items, tree) = (items(&entries), Tree::new(&distances.rows));
    Ok(Drawings {
        map: Some(map(&items, &distances.rows, &tree.order)),
        tree: Some(tree.draw(&items)),
        caption,
        notices,
    })
}

/// Authors give two texts a turn, since one alone can't show whether they keep together.
fn chosen<'a>(entries: &[Entry<'a>]) -> Vec<Entry<'a>> {
    let writers = by_writer(entries);
    let (questioned, known): (Vec<_>, Vec<_>) =
        writers.iter().partition(|own| entries[own[0]].is_questioned());
    let questioned = questioned.first().map_or(&[][..], |own| own);
    let turn = |turn: usize| known.iter().flat_map(move |own| own.iter().skip(2 * turn).take(2));
    let (first, rest) = questioned.split_at(questioned.len().min(MOST_DRAWN / 2));
    let mut is_chosen = vec![false; entries.len()];
    for &at in first.iter().chain((0..MOST_DRAWN).flat_map(turn)).chain(rest).take(MOST_DRAWN) {
        is_chosen[at] = true;
    }
    entries.iter().zip(is_chosen).filter(|&(_, is_chosen)| is_chosen).map(|(&entry, _)| entry).collect()
}

fn items<'a>(entries: &[Entry<'a>]) -> Vec<Item<'a>> {
    // The first mark is for the texts without an author, if there are any.
    let is_plain = |entry: &Entry| entry.author().is_none() && !entry.is_questioned();
    let mut authors = Vec::from_iter(entries.iter().any(is_plain).then_some(None));
    let item = |entry: &Entry<'a>| {
        let (name, author) = (entry.name(), entry.author());
        if entry.is_questioned() {
            return Item { name, writer: None, mark: Mark::Questioned };
        }
        let at = authors.iter().position(|&other| other == author).unwrap_or(authors.len());
        authors.extend((at == authors.len()).then_some(author));
        Item { name, writer: author.filter(|_| at < MARKS), mark: Mark::Writer(at) }
    };
    entries.iter().map(item).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::casework::CollectedText;

    #[test]
    fn a_prolific_author_does_not_crowd_out_the_others_or_the_questioned_texts() {
        let texts = |author: &str, count: usize| {
            let text = CollectedText {
                author: Some(author.into()),
                questioned: author == "?",
                ..Default::default()
            };
            vec![text; count]
        };
        let texts = [texts("a", 100), texts("b", 3), texts("?", 25)].concat();
        let collection = Collection { texts, ..Collection::default() };
        let chosen = chosen(&collection.entries());
        let count = |author| chosen.iter().filter(|entry| entry.author() == author).count();
        assert_eq!([Some("a"), Some("b"), None].map(count), [17, 3, 20]);
    }
}
