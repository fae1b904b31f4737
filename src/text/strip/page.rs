//! A text as lines and paragraphs.

use std::cell::OnceCell;
use std::ops::Range;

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
        self.text.len() <= words * 30
            && self.text.split_whitespace().nth(words).is_none()
            && (self.text.len() <= 6 * words || unspaced().nth(2 * words).is_none())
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
    /// Kept for the finders that share them.
    pub lone_letters: OnceCell<Vec<Range<usize>>>,
}

impl<'a> Page<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            lines: lines(text),
            is_ascii: text.is_ascii(),
            numbers: numbers(text.as_bytes()),
            lone_letters: OnceCell::new(),
        }
    }

    pub fn has(&self, needle: &str) -> bool {
        self.places(needle).next().is_some()
    }

    pub fn places<'s>(&'s self, needle: &'s str) -> impl Iterator<Item = usize> + 's {
        memchr::memmem::find_iter(self.text.as_bytes(), needle)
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
    // The common letters and quotation marks, which need no look-up.
    let is_plain = |c| matches!(c, ..'\u{80}' | 'À'..='ı' | 'Ѐ'..='џ' | '–'..='—' | '‘'..='„' | '一'..='鿿' | '가'..='힣');
    if text.chars().all(is_plain) {
        return text.to_lowercase();
    }
    let letters = text.nfkc().filter(|c| !matches!(c, '\u{ad}' | '\u{200b}'));
    letters.flat_map(char::to_lowercase).collect()
}

pub(super) fn is_listed(list: &str, item: &str) -> bool {
    list.split('|').any(|listed| listed == item)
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

fn numbers(bytes: &[u8]) -> Vec<Range<usize>> {
    const BLOCK: usize = 32;
    let mut numbers: Vec<Range<usize>> = Vec::new();
    for (index, block) in bytes.chunks(BLOCK).enumerate() {
        // With no early exit, the compiler tests a whole block at once.
        if !block.iter().fold(false, |found, byte| found | byte.is_ascii_digit()) {
            continue;
        }
        for (place, _) in (index * BLOCK..).zip(block).filter(|(_, byte)| byte.is_ascii_digit()) {
            match numbers.last_mut() {
                Some(last) if last.end == place => last.end += 1,
                _ => numbers.push(place..place + 1),
            }
        }
    }
    numbers
}
