//! The second pass: hyphens, dashes and guillemets, whose meaning depends on their neighbours.
//!
//! At the end of a line, "exam-/ple" and "well-/known" look alike, and a guess between them would let the
//! width of the page move the result. So a hyphen between letters is dropped wherever it stands, unless
//! no typesetter would have split a word there.

use crate::text::character::{is_letter, is_letter_or_digit};
use crate::text::rewrite::{Edits, Rewriter};
use crate::text::script::unspaced;

/// Words that follow a typed hyphen, and are seldom the last syllable of a longer word.
const WHOLE_WORDS: &[&str] = &[
    "and", "or", "but", "the", "of", "if", "it", "is", "on", "up", "off", "you", "we", "they", "she", "this",
    "that", "which", "when", "because", "not", "just", "for", "based", "und", "oder", "bzw", "sowie", "aber",
    "och", "eller", "il", "ils", "vous", "nous", "moi", "toi", "lui", "même", "mêmes", "là", "être", "lhe",
    "lhes", "os", "as",
];

pub(super) fn settle(text: &str) -> (String, Edits) {
    let mut rewriter = Rewriter::new(text);
    // 0xC2 starts both guillemets.
    for place in memchr::memchr2_iter(b'-', 0xc2, text.as_bytes()) {
        if place < rewriter.position() {
            continue;
        }
        match text[place..].chars().next() {
            Some('-') => settle_dash(&mut rewriter, text, place),
            Some(mark @ ('«' | '»')) => settle_guillemet(&mut rewriter, text, place, mark),
            _ => {}
        }
    }
    rewriter.finish()
}

/// Word processors turn " - " and " -- " into the same dash, but "a--b" and "a-b" stay apart.
fn settle_dash(rewriter: &mut Rewriter, text: &str, start: usize) {
    let (left, after) = (&text[..start], text[start..].trim_start_matches('-'));
    let dash = start..text.len() - after.len();
    let previous = left.chars().next_back().unwrap_or(' ');
    if previous == ' ' {
        // A line may also break before a dash that joins two words.
        let joins = after.starts_with(is_letter) && left[..start.saturating_sub(1)].ends_with(is_letter);
        return if joins {
            rewriter.replace(start - 1..dash.end, "—")
        } else {
            rewriter.replace(dash, "-")
        };
    }
    // A line may break after any dash that has no space before it.
    let right =
        after.strip_prefix(' ').filter(|right| right.starts_with(is_letter_or_digit)).unwrap_or(after);
    let in_numbers = previous.is_ascii_digit() && right.starts_with(|next: char| next.is_ascii_digit());
    let replacement = match dash.len() {
        1 if may_be_one_word(left, right) => "",
        2.. if !in_numbers && !right.starts_with('>') && previous != '<' => "—",
        _ => "-",
    };
    rewriter.replace(start..text.len() - right.len(), replacement);
}

fn may_be_one_word(left: &str, right: &str) -> bool {
    let mut before = left.chars().rev().take_while(|&character| is_letter(character));
    let word = &right[..right.find(|character| !is_letter(character)).unwrap_or(right.len())];
    let mut after = word.chars();
    let (Some(last), Some(_), Some(first), Some(second)) =
        (before.next(), before.next(), after.next(), after.next())
    else {
        return false;
    };
    if unspaced(last).or(unspaced(first)).is_some() {
        return false;
    }
    let one_case = if last.is_uppercase() {
        first.is_uppercase() && second.is_uppercase()
    } else {
        !first.is_uppercase()
    };
    // "dit-elle" is two words, but "actu-elle" is one.
    let is_inverted = last == 't' && matches!(word, "elle" | "elles");
    one_case && !is_inverted && !WHOLE_WORDS.contains(&word)
}

/// A word processor makes guillemets of straight quotes, and in French puts spaces inside them.
fn settle_guillemet(rewriter: &mut Rewriter, text: &str, start: usize, mark: char) {
    let mut range = start..start + mark.len_utf8();
    let (left, right) = (&text[..range.start], &text[range.end..]);
    if mark == '«' && right.starts_with(' ') && (left.is_empty() || left.ends_with([' ', '(', '[', '\''])) {
        range.end += 1;
    }
    let closes = right.is_empty() || right.starts_with([' ', '.', ',', ';', ':', '!', '?', ')', ']']);
    if mark == '»' && closes && left.ends_with(' ') && start > rewriter.position() {
        range.start -= 1;
    }
    rewriter.replace(range, "\"");
}
