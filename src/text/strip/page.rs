//! A text as lines and paragraphs.

use std::cell::OnceCell;
use std::ops::Range;

use memchr::memmem;

use crate::text::character::{CAPITAL, CHARACTERS};
use crate::text::scan::{scan, within};
use crate::text::script::{is_stop, unspaced};

/// A line without the white space around it.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub start: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn range(&self) -> Range<usize> {
        self.start..self.end()
    }

    pub fn is_blank(&self) -> bool {
        self.text.is_empty()
    }

    pub fn has_at_most(&self, words: usize) -> bool {
        // Chinese, Japanese and Thai have no spaces, and about two characters to a word.
        let unspaced = || self.text.matches(|letter| unspaced(letter).is_some());
        // Counting these is far quicker than splitting, and rules out most lines.
        let plain_gaps = || {
            let pairs = self.text.as_bytes().iter().zip(self.text.as_bytes().get(1..).unwrap_or_default());
            let is_visible = |byte| within(byte, b'!', b'~') | within(byte, 0xc3, 0xe0) | (byte > 0xe3);
            usize::from(pairs.map(|(&byte, &next)| u16::from((byte == b' ') & is_visible(next))).sum::<u16>())
        };
        let has_wide_characters = || self.text.bytes().fold(0, u8::max) >= 0xe0;
        self.text.len() <= words * 30
            && plain_gaps() < words
            && (self.text.len() <= 2 * words || self.text.split_whitespace().nth(words).is_none())
            && (self.text.len() <= 6 * words || !has_wide_characters() || unspaced().nth(2 * words).is_none())
    }

    /// Whether it is a row of one or two symbols, such as dashes or stars.
    pub fn is_rule(&self) -> bool {
        let is_drawn = |c| matches!(c, '-' | '=' | '_' | '*' | '~' | '#' | '+' | '–' | '—' | '•' | '─'..='╿');
        self.text.chars().all(|c| is_drawn(c) || c == ' ') && self.text.matches(is_drawn).nth(2).is_some()
    }
}

pub(super) struct Page<'a> {
    pub text: &'a str,
    pub lines: Vec<Line<'a>>,
    pub is_ascii: bool,
    /// Where each run of digits is.
    pub numbers: Vec<Range<usize>>,
    /// Which bytes it has. That rules out most kinds of markup and damage with no search.
    bytes: [bool; 256],
    /// Kept for the finders that share them.
    pub lone_letters: OnceCell<Vec<Range<usize>>>,
}

impl<'a> Page<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut bytes = [false; 256];
        text.bytes().for_each(|byte| bytes[usize::from(byte)] = true);
        let (lines, numbers) = (lines(text), numbers(text));
        Self { text, lines, is_ascii: text.is_ascii(), numbers, bytes, lone_letters: OnceCell::new() }
    }

    pub fn has_byte(&self, byte: u8) -> bool {
        self.bytes[usize::from(byte)]
    }

    pub fn has(&self, needle: &str) -> bool {
        self.places(needle).next().is_some()
    }

    pub fn places<'s>(&'s self, needle: &'s str) -> impl Iterator<Item = usize> + 's {
        let mut rest = if needle.bytes().all(|byte| self.has_byte(byte)) { self.text } else { "" };
        std::iter::from_fn(move || {
            rest = &rest[find(rest, needle)? + needle.len()..];
            Some(self.text.len() - rest.len() - needle.len())
        })
    }

    pub fn numbers_in(&self, range: Range<usize>) -> impl Iterator<Item = &'a str> {
        let later = &self.numbers[self.numbers.partition_point(|number| number.start < range.start)..];
        later
            .iter()
            .take_while(move |number| number.end <= range.end)
            .map(|number| &self.text[number.clone()])
    }

    /// The runs of lines that are not blank.
    pub fn paragraphs(&self) -> impl DoubleEndedIterator<Item = &[Line<'a>]> {
        self.lines.split(Line::is_blank).filter(|lines| !lines.is_empty())
    }

    pub fn is_blank_at(&self, at: Option<usize>) -> bool {
        at.and_then(|at| self.lines.get(at)).is_none_or(Line::is_blank)
    }

    /// The nearest line above that is not blank, within a few lines.
    pub fn above(&self, at: usize) -> Option<&Line<'a>> {
        self.lines[..at].iter().rev().take(8).find(|line| !line.is_blank())
    }

    /// The nearest line below that is not blank, within a few lines.
    pub fn below(&self, at: usize) -> Option<&Line<'a>> {
        self.lines[at + 1..].iter().take(8).find(|line| !line.is_blank())
    }

    /// Whether a line ends because its writer ended it, and not because the page did.
    pub fn ends_by_choice(&self, at: usize) -> bool {
        const NARROWEST_PAGE: usize = 40;
        let Some(next) = self.lines.get(at + 1).filter(|next| !next.is_blank()) else { return true };
        let near = self.lines[at.saturating_sub(16)..].iter().take(32);
        let width = near.map(|line| line.text.len()).max().unwrap_or(0);
        let next_word = next.text.bytes().take(20).position(|byte| byte == b' ').unwrap_or(8);
        width > 200 || width >= NARROWEST_PAGE && (self.lines[at].text.len() + next_word) * 5 < width * 4
    }

    /// Whether the writer ends paragraphs with a stop, so that a line without one is something else.
    pub fn is_punctuated(&self) -> bool {
        let (mut long, mut stopped) = (0, 0);
        for lines in self.paragraphs() {
            for (at, line) in lines.iter().enumerate() {
                if line.text.len() > 200 || at + 1 == lines.len() && extent(lines).len() > 120 {
                    let last = lines[..=at].iter().rev().take(8).find(|line| line.text.len() > 60);
                    long += 1;
                    stopped +=
                        usize::from(ends_sentence(line.text) || last.is_some_and(|l| ends_sentence(l.text)));
                }
            }
        }
        let is_in_short_lines = || self.lines.iter().filter(|line| ends_sentence(line.text)).count() > 4;
        if long == 0 { is_in_short_lines() } else { stopped * 3 >= long * 2 }
    }
}

/// From the first of some lines to the last.
pub(super) fn extent(lines: &[Line]) -> Range<usize> {
    lines.first().map_or(0, |line| line.start)..lines.last().map_or(0, Line::end)
}

pub(super) fn ends_sentence(text: &str) -> bool {
    let closers = ['"', '\'', '”', '“', '’', '»', '«', ')', '*', '_', ' ', '\u{a0}', '」', '』', '）'];
    let text = text.trim_end_matches(|c| closers.contains(&c) || matches!(c, '¹' | '²' | '³' | '⁰'..='⁹'));
    text.ends_with(|c| is_stop(c) || matches!(c, '…' | ':' | ';' | '\u{37e}' | '：' | '；'))
}

pub(super) fn is_year(digits: &str) -> bool {
    digits.len() == 4 && ("1400".."2100").contains(&digits)
}

pub(super) fn has_time(text: &str) -> bool {
    text.as_bytes().windows(4).any(|run| matches!(run, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']))
}

/// At most so many bytes from the start of a text.
pub(super) fn head(text: &str, bytes: usize) -> &str {
    let end = (0..=bytes.min(text.len())).rfind(|&end| text.is_char_boundary(end));
    &text[..end.unwrap_or(0)]
}

/// A short line in the form in which words are listed: lower case, composed, plain spaces.
pub(super) fn plain(text: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    // The common letters and marks, which have one form.
    let is_plain = |c| {
        matches!(c, '¡' | '«' | '»' | '¿'..='ı' | 'Ł'..='ň' | 'Ŋ'..='ž' | 'Έ'..='ώ' | 'Ѐ'..='џ' | '–'..='—' | '‘'..='„')
            || matches!(c, '、'..='】' | 'ぁ'..='ゖ' | 'ァ'..='ー' | '一'..='鿿' | '가'..='힣')
    };
    let wide = || scan(text, |at| at[0] >= 0xc0).filter_map(|at| Some((at, text[at..].chars().next()?)));
    if wide().all(|(_, character)| is_plain(character)) {
        let (mut lower, mut done) = (String::with_capacity(text.len()), 0);
        for (at, capital) in wide().filter(|&(_, character)| CHARACTERS.get(character).is(CAPITAL)) {
            lower.push_str(&text[done..at]);
            lower.extend(capital.to_lowercase());
            done = at + capital.len_utf8();
        }
        lower.push_str(&text[done..]);
        lower.make_ascii_lowercase();
        return lower;
    }
    let letters = text.nfkc().filter(|c| !matches!(c, '\u{ad}' | '\u{200b}'));
    letters.flat_map(char::to_lowercase).collect()
}

pub(super) fn is_listed(list: &str, item: &str) -> bool {
    let is_border = |at: usize| list.as_bytes().get(at).is_none_or(|&byte| byte == b'|');
    let is_item = |at: usize| is_border(at + item.len()) && list[at..].starts_with(item);
    let Some(&first) = item.as_bytes().first().filter(|_| !item.contains('|')) else { return false };
    memchr::memchr_iter(first, list.as_bytes()).any(|at| is_border(at.wrapping_sub(1)) && is_item(at))
}

/// Where a needle, which is not empty, first stands. Unlike [`str::find`], it has nothing to set up.
#[inline(never)]
pub(super) fn find(text: &str, needle: &str) -> Option<usize> {
    let (bytes, needle) = (text.as_bytes(), needle.as_bytes());
    if bytes.len() < needle.len() {
        return None;
    }
    // Marks are rarer than letters and spaces, and in other scripts a character's last byte is its rarest.
    match needle.iter().rposition(|&byte| !byte.is_ascii_lowercase() && byte != b' ') {
        Some(rare) => {
            memchr::memchr_iter(needle[rare], &bytes[rare..]).find(|&at| bytes[at..].starts_with(needle))
        }
        None => memmem::find(bytes, needle),
    }
}

pub(super) fn has(text: &str, needle: &str) -> bool {
    find(text, needle).is_some()
}

fn lines(text: &str) -> Vec<Line<'_>> {
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}');
    let mut lines = Vec::new();
    let mut start = 0;
    for end in memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()).chain([text.len()]) {
        let ends_crlf = start == end && text[..end].ends_with('\r') && text[end..].starts_with('\n');
        if !ends_crlf {
            let line = text[start..end].trim_start_matches(is_blank);
            lines.push(Line { start: end - line.len(), text: line.trim_end_matches(is_blank) });
        }
        start = end + 1;
    }
    lines
}

fn numbers(text: &str) -> Vec<Range<usize>> {
    let is_digit = |byte| within(byte, b'0', b'9');
    let end = |start: usize| start + text[start..].bytes().take_while(u8::is_ascii_digit).count();
    scan(text, |at| is_digit(at[0]) & !is_digit(at[-1])).map(|start| start..end(start)).collect()
}
