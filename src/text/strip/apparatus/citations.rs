//! Citations and note marks in a sentence, and the notes that the marks point to.

use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::text::ExclusionReason::{Citation, Numbering, Signature};
use crate::text::strip::Cuts;
use crate::text::strip::outline::{outline, pattern};
use crate::text::strip::page::{Page, ends_sentence, has_time, head, is_listed, plain};

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// What stands for a citation that was just given, or for one that is wanted.
const STAND_INS: &str = "ibid|ibidem|idem|id|ebd|ebenda|op|loc|tamże|citation";

pub fn find(page: &Page, cuts: &mut Cuts) {
    let text = page.text;
    // "(Lee 23)" has the shape of "(Windows 10)", so one alone counts only at the end of a sentence.
    let mut doubtful = Vec::new();
    for range in brackets(text) {
        let inside = &text[range.start + 1..range.end - 1];
        let (before, after) = (text[..range.start].trim_end(), &text[range.end..]);
        let is_square = text[range.clone()].starts_with('[');
        if page.numbers_in(range.clone()).next().is_none() && !inside.contains('.') && !is_square {
            continue;
        }
        let shape = outline(inside);
        // "[Lee04]".
        let is_key = is_square && shape == "W" && inside.ends_with(|c: char| c.is_ascii_digit());
        // "(512 words)", after the last sentence.
        let is_count = matches!(&*shape, "Nw" | "Ns" | "NW" | "Ww:N")
            && after.trim_start().is_empty()
            && ends_sentence(before);
        let first_word = plain(inside.split([' ', '.', ',']).next().unwrap_or(""));
        if has_time(inside)
            && shape.len() < 12
            && !shape.contains(['w', 's'])
            && (is_square || shape == "N:N:N")
        {
            cuts.remove_inline(text, range, Numbering);
        } else if is_count {
            cuts.remove_inline(text, range, Signature);
        } else if is_key
            || is_listed(STAND_INS, &first_word) && shape.len() < 10
            || is_citation(&shape, is_square, before) && !is_listed("ca|approx|no|nr|max|min", &first_word)
        {
            cuts.remove_inline(text, range, Citation);
        } else if !is_square && is_page_or_number(&shape, after) {
            doubtful.push(range);
        }
    }
    for range in doubtful.iter().filter(|range| doubtful.len() > 1 || text[range.end..].starts_with('.')) {
        cuts.remove_inline(text, range.clone(), Citation);
    }
    marks(page).into_iter().for_each(|mark| cuts.remove(mark, Citation));
}

/// Round and square brackets with none of their kind inside. "[1]-[3]" and "[1], [2]" are one.
fn brackets(text: &str) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    for start in memchr::memchr2_iter(b'(', b'[', text.as_bytes()) {
        let pair = if text.as_bytes()[start] == b'(' { *b"()" } else { *b"[]" };
        let near = head(&text[start + 1..], 250).as_bytes();
        let Some(length) = memchr::memchr2(pair[0], pair[1], near).filter(|&at| near[at] == pair[1]) else {
            continue;
        };
        let is_number = |range: &Range<usize>| {
            text.as_bytes()[range.start] == b'[' && text.as_bytes()[range.start + 1].is_ascii_digit()
        };
        let range = start..start + length + 2;
        match found.last_mut() {
            Some(last)
                if last.len() < 40
                    && is_number(last)
                    && is_number(&range)
                    && matches!(text.get(last.end..start), Some("" | "-" | "–" | "," | ", ")) =>
            {
                last.end = range.end
            }
            _ => found.push(range),
        }
    }
    found
}

fn is_citation(shape: &str, is_square: bool, before: &str) -> bool {
    const PAGES: &str = r"(?:[,:]?(?:[sIW]\.|W|w)?[NY][-,NY]*s?\.?)?";
    if !shape.contains(['N', 'Y', '^']) && !shape.contains("s.s.") {
        return false;
    }
    // "see Lee & van Dam et al., 2004a, p. 3", "Lee, n.d." or "LEE; KIM, 2004".
    let dated = pattern!(
        r"^(?:(?:[sWI]\.,?){1,2}|s{1,2})?W(?:[WI.,&/;]|s{1,2}[WI.,])*s{0,2}(?:Y|s\.s\.)(?:[/,-]Y|\[Y\])*",
        PAGES,
        "$"
    );
    let named = || {
        shape.contains('W')
            && shape.split_inclusive(['Y', 'N']).count() < 20
            && parts(shape).all(|part| dated.is_match(part))
    };
    // "p. 3", or the year after a name in the sentence.
    let is_page = || pattern!(r"^(?:Y[,:]?)?(?:[sI]\.,?){1,2}N(?:-N)?s?\.?$|^Y[,:]N(?:-N)?$").is_match(shape);
    let after_name = || {
        let name = head(before.rsplit(char::is_whitespace).next().unwrap_or(""), 40);
        shape == "Y" && (name.starts_with(char::is_uppercase) || name == "al.")
    };
    let is_numbered = || {
        pattern!(r"^(?:\^[NsWw]|(?:[Wsw]\.?)?N(?:[-,;\[\]]+N)*(?:,[sI]\.N(?:-N)?)?|@[sw].*)$").is_match(shape)
    };
    is_square && is_numbered() || after_name() || is_page() || named()
}

/// The works in one bracket. A semicolon also parts the authors of one work in some styles.
fn parts(shape: &str) -> impl Iterator<Item = &str> {
    let mut rest = shape;
    std::iter::from_fn(move || {
        let year = rest.find('Y').unwrap_or(rest.len());
        let end = rest[year..].find(';').map_or(rest.len(), |at| year + at);
        let part = Some(&rest[..end]).filter(|part| !part.is_empty());
        rest = rest.get(end + 1..).unwrap_or("");
        part
    })
}

/// MLA's "(Lee and Kim 23-25)", or Vancouver's "(3, 4)" before a stop. "(1) first, (2) second" is prose.
fn is_page_or_number(shape: &str, after: &str) -> bool {
    shape.ends_with('N')
        && (pattern!(r#"^(?:s\.s?)?W(?:[W,&]|sW|ss\.|"[Wws]+")*(?:s\.)?N(?:[-,]N)*(?:;W+N(?:-N)?)*$"#)
            .is_match(shape)
            || after.starts_with(['.', ',', ';']) && pattern!(r"^N(?:[-,]N)*$").is_match(shape))
}

/// Raised numbers, daggers, and the plain digits that raised numbers become when they are pasted.
fn marks(page: &Page) -> Vec<Range<usize>> {
    let text = page.text;
    let word_before = |at: usize| text[..at].chars().rev().take(20).take_while(|c| c.is_alphabetic()).count();
    let mut found: Vec<Range<usize>> = Vec::new();
    let is_raised = |c: char| SUPERSCRIPTS.contains(c) || "†‡⁻˒⁽⁾".contains(c);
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
        let word = head_end(before).trim_end_matches(['.', ',', ';', '!', '?', '"', '”', '’', '»', ')']);
        let stops = head_end(before).len() - word.len();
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
        && on_words.windows(2).filter(|pair| pair[0].0 + 1 == pair[1].0).count() * 3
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
fn head_end(text: &str) -> &str {
    &text[text.char_indices().rev().nth(5).map_or(0, |(at, _)| at)..]
}

/// Lines that start with a mark that the text above them has used.
pub fn notes(page: &Page, cuts: &mut Cuts) {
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
