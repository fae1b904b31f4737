//! A map and a tree of as many texts as can be read at a glance.

use std::borrow::Cow;

use serde::Serialize;

use super::distances::measure;
use super::{Collection, Specimen, by_writer};
use crate::Verifier;
use crate::casework::{CaseworkError, Progress, copies};
use crate::plots::{Marker, Plotted, Tree, map};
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
    let collection = &*without_questioned_posts(collection);
    let all = collection.specimens();
    let (specimens, distances) = measure(verifier, collection, &chosen(&all), progress)?;
    let notices = distances.notices;
    if specimens.len() < 3 {
        let caption = "A map needs three or more texts that can be compared.".to_owned();
        return Ok(Drawings { map: None, tree: None, caption, notices });
    }
    let mut caption =
        "Texts that are close together are alike in style. Some texts are always nearest, whoever \
                       wrote them, and a flat map bends distances: these drawings are no evidence."
            .to_owned();
    let given = all.len().saturating_add(collection.others);
    if specimens.len() < given {
        caption += &format!(" They show {} of the {} texts", specimens.len(), grouped(given));
        caption += if collection.accounts.len() > MOST_DRAWN { ", from the top of the list." } else { "." };
    }
    let (items, tree) = (items(&specimens), Tree::new(&distances.rows));
    Ok(Drawings {
        map: Some(map(&items, &distances.rows, &tree.order)),
        tree: Some(tree.draw(&items)),
        caption,
        notices,
    })
}

/// A questioned text that is also a post would be left out as a copy. As in the ranking, the post gives way.
fn without_questioned_posts(collection: &Collection) -> Cow<'_, Collection> {
    let mut kept = Cow::Borrowed(collection);
    for questioned in
        collection.texts.iter().filter(|text| text.questioned && !collection.accounts.is_empty())
    {
        for (account, post) in copies::posts_of(&questioned.text, &collection.accounts) {
            kept.to_mut().accounts[account].posts[post].clear();
        }
    }
    kept
}

/// Authors give two texts a turn, since one alone can't show whether they keep together.
fn chosen<'a>(specimens: &[Specimen<'a>]) -> Vec<Specimen<'a>> {
    let writers = by_writer(specimens);
    let (questioned, known): (Vec<_>, Vec<_>) =
        writers.iter().partition(|own| specimens[own[0]].is_questioned());
    let questioned = questioned.first().map_or(&[][..], |own| own);
    let turn = |turn: usize| known.iter().flat_map(move |own| own.iter().skip(2 * turn).take(2));
    let (first, rest) = questioned.split_at(questioned.len().min(MOST_DRAWN / 2));
    let mut is_chosen = vec![false; specimens.len()];
    for &at in first.iter().chain((0..MOST_DRAWN).flat_map(turn)).chain(rest).take(MOST_DRAWN) {
        is_chosen[at] = true;
    }
    specimens
        .iter()
        .zip(is_chosen)
        .filter(|&(_, is_chosen)| is_chosen)
        .map(|(&specimen, _)| specimen)
        .collect()
}

fn items<'a>(specimens: &[Specimen<'a>]) -> Vec<Plotted<'a>> {
    // The first mark is for the texts without an author, if there are any.
    let is_plain = |specimen: &Specimen| specimen.author().is_none() && !specimen.is_questioned();
    let mut authors = Vec::from_iter(specimens.iter().any(is_plain).then_some(None));
    let item = |specimen: &Specimen<'a>| {
        let (name, author) = (specimen.name(), specimen.author());
        if specimen.is_questioned() {
            return Plotted { name, writer: None, mark: Marker::Questioned };
        }
        let at = authors.iter().position(|&other| other == author).unwrap_or(authors.len());
        authors.extend((at == authors.len()).then_some(author));
        Plotted { name, writer: author.filter(|_| at < MARKS), mark: Marker::Writer(at) }
    };
    specimens.iter().map(item).collect()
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
        let chosen = chosen(&collection.specimens());
        let count = |author| chosen.iter().filter(|specimen| specimen.author() == author).count();
        assert_eq!([Some("a"), Some("b"), None].map(count), [17, 3, 20]);
    }
}
