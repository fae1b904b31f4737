//! Puts a feature into lay words. Models hold only hashes, so the words come from the feature's uses.

mod faces;
mod phrases;
mod spellings;

use std::ops::Range;

use phrases::{Piece, clause, phrase, spaced};
pub(super) use spellings::Spellings;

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

/// One use of a feature, in bytes of a clean text.
type Use<'a> = (&'a Prose, Range<usize>);

/// A feature's label, or none if no reader would take it for a habit.
pub(super) fn label(judge: &Judge, spellings: &Spellings, view: View, uses: &[Use]) -> Option<Label> {
    let (prose, bytes) = uses.first().filter(|_| view != View::Characters)?;
    let tokens = covered(prose, bytes);
    let of_style = |text| Label { text, is_topical: false };
    let mut faces: Vec<_> =
        uses.iter().filter_map(|(prose, bytes)| faces::around(prose.text(), bytes)).collect();
    let (in_faces, face) = (faces.len(), commonest(&mut faces));
    if let Some((face, count)) = face.filter(|_| 2 * in_faces > uses.len() && view != View::Clauses) {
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

/// The tokens that these bytes touch.
pub(super) fn covered<'a>(prose: &'a Prose, bytes: &Range<usize>) -> &'a [Token] {
    let tokens = &prose.tokens()[prose.tokens().partition_point(|token| token.end as usize <= bytes.start)..];
    &tokens[..tokens.partition_point(|token| (token.start as usize) < bytes.end)]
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
    let usual = negation.as_deref().or_else(|| spellings.rival(judge, word))?;
    Some(format!("spelling “{word}”, not “{usual}”"))
}

/// A run of words and marks, with any unusual spacing.
fn pattern(judge: &Judge, view: View, uses: &[Use]) -> Option<Label> {
    let all: Vec<&[Token]> = uses.iter().map(|(prose, bytes)| covered(prose, bytes)).collect();
    let (text, tokens) = (uses[0].0.text(), all[0]);
    // A word that always has a capital, like a name or "I", is shown with it.
    let keeps_case = |place: usize| {
        let is_alike =
            |other: &&[Token]| other.get(place).is_some_and(|token| token.case == tokens[place].case);
        view == View::Endings || all.iter().all(is_alike)
    };
    let piece = |(place, token): (usize, &Token)| {
        Piece::of(token, &text[token.range()], view, judge.is_function_word(token), keeps_case(place))
    };
    let pieces: Vec<_> = tokens.iter().enumerate().map(piece).collect::<Option<_>>()?;
    let spacing = (view == View::Shape && has_spaces(uses[0].0)).then(|| spaced(&pieces, tokens)).flatten();
    // A pattern of unnamed words is no habit that a reader could look for.
    let unnamed = pieces.iter().filter(|piece| matches!(piece, Piece::Any(_))).count();
    let is_plain =
        |piece: &Piece| matches!(piece, Piece::Any(name) if name.ends_with("case word") || name == "word");
    let is_ordinary = is_plain(&pieces[0]) && (spacing.is_none() || pieces.len() == 1);
    if is_ordinary || unnamed > 1 && (spacing.is_none() || pieces.len() > 2) {
        return None;
    }
    let is_one_content_word = |place: usize| {
        let words = all.iter().filter_map(|tokens| tokens.get(place));
        let content = words.filter(|token| token.kind == Kind::Word && !judge.is_function_word(token));
        commonest(&mut content.map(|token| token.hash).collect::<Vec<_>>())
            .is_some_and(|(_, count)| 2 * count > all.len())
    };
    let is_topical = (0..tokens.len()).any(is_one_content_word);
    Some(Label { text: spacing.unwrap_or_else(|| phrase(pieces)), is_topical })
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
