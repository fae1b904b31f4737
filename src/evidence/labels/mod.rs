//! Puts a feature into lay words. Models hold only hashes, so the words come from the feature's uses.

mod faces;
mod phrases;
mod spellings;

use phrases::{Piece, clause, phrase, spaced};
pub(super) use spellings::Spellings;

use super::uses::Use;
use crate::style::{Judge, View};
use crate::text::{Casing, Gap, Kind, Prose, Token, hash_token};

/// What follows the apostrophe in an English contraction. An "s" may be a possessive.
const CLITICS: [&str; 6] = ["t", "m", "d", "ll", "re", "ve"];

/// A feature in lay words.
pub(super) struct Label {
    pub text: String,
    /// Whether it has a content word, or mostly stands for one.
    pub is_topical: bool,
}

/// A feature's label, or none if no reader would take it for a habit.
pub(super) fn label(judge: &Judge, spellings: &Spellings, view: View, uses: &[Use]) -> Option<Label> {
    let &Use { prose, tokens, .. } = uses.first().filter(|_| view != View::Characters)?;
    let of_style = |text| Label { text, is_topical: false };
    let mut faces: Vec<_> =
        uses.iter().filter_map(|each| faces::around(each.prose.text(), &each.bytes())).collect();
    let (in_faces, face) = (faces.len(), commonest(&mut faces));
    if let Some((face, count)) = face.filter(|_| 2 * in_faces > uses.len() && view != View::Clauses) {
        // With a neighbouring word, it counts only some of the emoticon's uses.
        if !face.contains(&prose.text()[uses[0].bytes()]) && uses[0].tokens.len() > 1 {
            return None;
        }
        let name = if count == uses.len() { "emoticon" } else { "emoticons, mostly" };
        return Some(of_style(format!("{name} “{face}”")));
    }
    if view == View::Clauses && tokens.iter().any(|token| token.kind != Kind::Mark) {
        return clause(prose, tokens).filter(|_| 4 * in_faces <= uses.len()).map(of_style);
    }
    if let [ending @ Token { case: Casing::Ending, .. }] = tokens {
        return (view != View::Shape)
            .then(|| of_style(format!("the ending “-{}”", &prose.text()[ending.range()])));
    }
    if let ([word @ Token { kind: Kind::Word, .. }], View::Words | View::Grammar) = (tokens, view)
        && (view == View::Words || judge.is_function_word(word))
        && let Some(text) = way_of_writing(judge, spellings, &prose.text()[word.range()])
    {
        return Some(of_style(text));
    }
    let mut label = pattern(judge, view, uses)?;
    if let Some((face, _)) = face {
        label.text += &format!(" ({in_faces} of them in emoticons, like “{face}”)");
    }
    Some(label)
}

/// Names a word that is a contraction, or one of several spellings.
fn way_of_writing(judge: &Judge, spellings: &Spellings, word: &str) -> Option<String> {
    let is_small = |word: &str| judge.lens.function_words.contains(&hash_token(word));
    let is_contraction = |word: &str| {
        word.split_once('\'').is_some_and(|(stem, end)| {
            is_small(word) || CLITICS.contains(&end) || is_small(stem) && (end == "s" || is_small(end))
        })
    };
    if is_contraction(word) {
        return Some(format!("contraction “{word}”"));
    }
    // "Were" and "cant" are words in their own right, but few mean the second.
    let negation = word.strip_suffix("nt").map(|stem| format!("{stem}n't")).filter(|full| is_small(full));
    let usual = negation.or_else(|| spellings.rival(judge, word))?;
    Some(format!("spelling “{word}”, not “{usual}”"))
}

/// A run of words and marks, with any unusual spacing.
fn pattern(judge: &Judge, view: View, uses: &[Use]) -> Option<Label> {
    let Use { prose, tokens, .. } = uses[0];
    let text = prose.text();
    // A word that always has a capital, like a name or "I", is shown with it.
    let keeps_case = |place: usize| {
        let is_alike =
            |other: &Use| other.tokens.get(place).is_some_and(|token| token.case == tokens[place].case);
        view == View::Endings || uses.iter().all(is_alike)
    };
    let piece = |(place, token): (usize, &Token)| {
        Piece::of(token, &text[token.range()], view, judge.is_function_word(token), keeps_case(place))
    };
    let pieces: Vec<_> = tokens.iter().enumerate().map(piece).collect::<Option<_>>()?;
    let spacing = (view == View::Shape && has_spaces(prose)).then(|| spaced(&pieces, tokens)).flatten();
    // A pattern of unnamed words is no habit that a reader could look for.
    let unnamed = pieces.iter().filter(|piece| matches!(piece, Piece::Any(_))).count();
    let is_plain =
        |piece: &Piece| matches!(piece, Piece::Any(name) if name.ends_with("case word") || name == "word");
    let is_ordinary = is_plain(&pieces[0]) && (spacing.is_none() || pieces.len() == 1);
    if is_ordinary || unnamed > 1 && (spacing.is_none() || pieces.len() > 2) {
        return None;
    }
    Some(Label { text: spacing.unwrap_or_else(|| phrase(pieces)), is_topical: is_topical(judge, uses) })
}

/// Whether most of a feature's uses have the same content word in the same place.
pub(super) fn is_topical(judge: &Judge, uses: &[Use]) -> bool {
    let is_one_content_word = |place: usize| {
        let words = || uses.iter().filter_map(|each| each.tokens.get(place));
        // Boyer and Moore's vote: if any word has a majority, it ends as the leader.
        let (mut leader, mut lead) = (&uses[0].tokens[place], 0);
        for word in words() {
            leader = if lead == 0 { word } else { leader };
            lead += if word.hash == leader.hash { 1 } else { -1 };
        }
        leader.kind == Kind::Word
            && !judge.is_function_word(leader)
            && 2 * words().filter(|word| word.hash == leader.hash).count() > uses.len()
    };
    uses.first().is_some_and(|first| (0..first.tokens.len()).any(is_one_content_word))
}

/// Whether a text's script puts spaces between words, so that the lack of one is a habit.
fn has_spaces(prose: &Prose) -> bool {
    let start = &prose.tokens()[..prose.tokens().len().min(200)];
    3 * start.iter().filter(|token| token.gap == Gap::Space).count() > start.len()
}

/// The commonest item, and its number.
fn commonest<T: Ord + Copy>(items: &mut [T]) -> Option<(T, usize)> {
    items.sort_unstable();
    items.chunk_by(T::eq).map(|run| (run[0], run.len())).max_by_key(|&(_, count)| count)
}
