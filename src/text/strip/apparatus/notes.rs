//! Note marks, and the notes that they point to.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::citations::brackets;
use crate::text::ExclusionReason::Citation;
use crate::text::strip::Cuts;
use crate::text::strip::page::{Page, head};

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// Raised numbers, daggers, and the plain digits that raised numbers become when they are pasted.
pub(super) fn marks(page: &Page) -> Vec<Range<usize>> {
    let text = page.text;
    let word_before = |at: usize| text[..at].chars().rev().take(20).take_while(|c| c.is_alphabetic()).count();
    let mut found: Vec<Range<usize>> = Vec::new();
    let is_raised = |c| matches!(c, '⁰' | '¹' | '²' | '³' | '⁴'..='⁹' | '†' | '‡' | '⁻' | '˒' | '⁽' | '⁾');
    for at in memchr::memchr2_iter(0xc2, 0xe2, text.as_bytes()) {
        let is_new = found.last().is_none_or(|last| last.end <= at) && !text[..at].ends_with(is_raised);
        let length =
            if is_new { text[at..].len() - text[at..].trim_start_matches(is_raised).len() } else { 0 };
        // Units and variables have powers.
        if length > 0
            && !(1..3).contains(&word_before(at)) | !"²³".contains(&text[at..at + length])
            && !text[..at].ends_with(|c: char| c.is_ascii_digit() || c == ' ')
        {
            found.push(at..at + length);
        }
    }
    let mut on_words = Vec::new();
    for digits in page.numbers.iter().filter(|digits| digits.len() < 4) {
        let before = text[..digits.start].strip_suffix('^').unwrap_or(&text[..digits.start]);
        let word = tail(before).trim_end_matches(['.', ',', ';', '!', '?', '"', '”', '’', '»', ')']);
        let stops = tail(before).len() - word.len();
        let more =
            text[digits.end..].bytes().take(20).take_while(|byte| b"0123456789,-".contains(byte)).count();
        let end = digits.end + text[digits.end..digits.end + more].trim_end_matches([',', '-']).len();
        let after = &text[end..];
        if !word.ends_with(char::is_lowercase) || word_before(before.len() - stops) < 3 {
            continue;
        }
        if stops > 0 && after.chars().next().is_none_or(char::is_whitespace) {
            let goes_on = before.ends_with('.') && after.trim_start().starts_with(char::is_lowercase);
            found.extend((!goes_on).then_some(before.len()..end));
        } else if stops == 0 && !after.starts_with(char::is_alphanumeric) {
            on_words.push((text[digits.clone()].parse().unwrap_or(0), before.len()..end));
        }
    }
    // "python3" is a name, so digits on a word count only if they count up.
    if on_words.len() > 1
        && on_words.array_windows().filter(|[note, next]| note.0 + 1 == next.0).count() * 3
            >= (on_words.len() - 1) * 2
        && (on_words.len() > 2
            || on_words
                .iter()
                .all(|(_, mark)| text[mark.end..].starts_with('.') && text[mark.end + 1..].starts_with(' ')))
    {
        found.extend(on_words.into_iter().map(|(_, range): (usize, _)| range));
    }
    found
}

/// The last few characters of a text.
fn tail(text: &str) -> &str {
    &text[text.char_indices().rev().nth(5).map_or(0, |(at, _)| at)..]
}

/// Lines that start with a mark that the text above them has used.
pub fn find(page: &Page, cuts: &mut Cuts) {
    let numbered: Vec<(usize, usize)> =
        page.lines.iter().enumerate().filter_map(|(at, line)| Some((at, note_number(line.text)?))).collect();
    if numbered.is_empty() {
        return;
    }
    let text = page.text;
    let squares = brackets(text).into_iter().filter(|range| text.as_bytes()[range.start] == b'[');
    let is_in_line = |mark: &Range<usize>| {
        text[..mark.start].trim_end_matches([' ', '\t']).ends_with(|c| c != '\n' && c != '\r')
    };
    let mut marks: Vec<_> = marks(page).into_iter().chain(squares).filter(is_in_line).collect();
    marks.sort_unstable_by_key(|mark| mark.start);
    let (mut marks, mut open) = (marks.into_iter().peekable(), FxHashSet::default());
    for (index, &(at, number)) in numbered.iter().enumerate() {
        let line = &page.lines[at];
        while let Some(mark) = marks.next_if(|mark| mark.end <= line.start) {
            open.extend(value(text[mark].trim_start_matches(['[', '^'])));
        }
        let starts_line =
            at == 0 || page.ends_by_choice(at - 1) || index > 0 && numbered[index - 1].1 + 1 == number;
        if line.text.starts_with("[^") || starts_line && open.remove(&number) {
            let next = numbered.get(index + 1).map_or(page.lines.len(), |&(next, _)| next);
            let last = (at..next).find(|&last| page.ends_by_choice(last)).unwrap_or(next - 1);
            cuts.remove(line.start..page.lines[last].end(), Citation);
        }
    }
}

fn note_number(line: &str) -> Option<usize> {
    if line.starts_with("[^") {
        return head(line, 40).contains("]:").then(|| value(&line[2..]).unwrap_or(0));
    }
    value(line.trim_start_matches(['[', '^'])).filter(|&number| number < 1000 && line.contains(' '))
}

/// The number that a text starts with, raised or not.
fn value(text: &str) -> Option<usize> {
    let digit = |c: char| {
        c.to_digit(10)
            .map(|digit| digit as usize)
            .or_else(|| SUPERSCRIPTS.chars().position(|raised| raised == c))
    };
    text.chars().take(4).map_while(digit).reduce(|value, digit| value * 10 + digit)
}
