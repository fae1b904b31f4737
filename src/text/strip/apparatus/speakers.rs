//! Who speaks and when: the prefixes and header lines of chats, and the labels of transcripts.

use rustc_hash::FxHashMap;

use crate::text::ExclusionReason::Speaker;
use crate::text::strip::Cuts;
use crate::text::strip::outline::{outline, pattern};
use crate::text::strip::page::{Line, Page, ends_sentence, has_time, head, is_year};

const DATE: &str =
    r"(?:(?:\d{1,4}[./-]){2}\d{1,4}\.?|(?:[^\s\d]{2,10} ){0,2}\d{1,2}\.?,? (?:[^\s\d]{3,10} )?\d{4})";
const TIME: &str = r"\d{1,2}[:.]\d\d(?::\d\d)?(?:[.,]\d+)?(?:[ \x{a0}\x{202f}]?[AaPp]\.? ?[Mm]\b\.?| Uhr| UTC|Z|[+-]\d\d:?\d\d)?";
const NAME: &str =
    r"(?:<[^<>]{1,32}>:?|[^\s:]{1,32}(?: [^\s:]{1,24}){0,3} ?:(?:\s|$)|[^\s|]{1,24} ?(?:\||\t))";

pub fn find(page: &Page, cuts: &mut Cuts) {
    let (mut stamped, mut labels, mut is_sure) = (Vec::new(), Vec::new(), false);
    let mut filled = 0;
    for (at, line) in page.lines.iter().enumerate().filter(|(_, line)| !line.is_blank()) {
        filled += 1;
        let start = head(line.text, 70);
        let has_digits = page.numbers_in(line.start..line.start + start.len()).nth(1).is_some();
        if let Some(length) = has_digits.then(|| stamp(line)).flatten() {
            // A program that puts the time on a line of its own puts the name above it.
            let is_bare = length == line.text.len() && !line.text.starts_with(char::is_alphabetic);
            let name = page.lines[..at]
                .last()
                .filter(|above| is_bare && is_name(above.text) && page.is_blank_at(at.checked_sub(2)));
            stamped.push(name.unwrap_or(line).start..line.start + length);
            is_sure |= length == line.text.len() && page.numbers_in(line.range()).any(is_year)
                || start.starts_with(['[', '\u{200e}'])
                || at == 0 && start[..length.min(start.len())].contains(['/', '<']);
        } else if let Some(label) = label(start) {
            labels.push((label, line.start));
        }
    }
    if is_sure || stamped.len() >= 3 || stamped.len() * 4 > filled && stamped.len() > 1 {
        stamped.into_iter().for_each(|range| cuts.remove(range, Speaker));
    }
    let mut uses: FxHashMap<&str, usize> = FxHashMap::default();
    labels.iter().for_each(|(label, _)| *uses.entry(label).or_default() += 1);
    let is_log = labels.len() * 2 > filled.min(page.paragraphs().count() * 4) && uses.len() < labels.len();
    for (label, start) in &labels {
        if is_log || uses[label] >= 3 {
            cuts.remove(*start..start + label.len(), Speaker);
        }
    }
}

/// The length of a line's start that gives a time, with any name.
fn stamp(line: &Line) -> Option<usize> {
    let start = head(line.text, 120);
    let is_dated = || pattern!(r"^\W{0,2}\d+[./-]\d+[./-]\d+").is_match(start);
    if !has_time(start) && !is_dated() {
        return None;
    }
    // "[12/03/2026, 10:32] Al:", "12.03.26, 10:32 - Al:", "10:32 <al>" or "00:01:15".
    let leading = pattern!(
        r"^\x{200e}?[\[(]?(?:",
        DATE,
        "[,T ]+(?:- )?)?",
        TIME,
        "(?:,? ",
        DATE,
        r"| ?- ?",
        TIME,
        r")?[\])]?(?:\s+[-–|]|:)?(?:\s*",
        NAME,
        r"|\s|$)"
    );
    // "Al [10:32]:", "Al (00:15):" or "Al 10:32 AM:".
    let trailing = pattern!(
        r"^[^\s\d][^\s:]{0,24}(?: [^\s:]{1,24}){0,3}?,?\s+(?:[\[(](?:",
        DATE,
        ",? )?",
        TIME,
        r"[\])]:?|(?:",
        DATE,
        ",? )?",
        TIME,
        r" ?:)(?:\s|$)"
    );
    // "Al  10:32 AM" or "Al — Today at 10:32", on a line of its own.
    let is_header = || {
        let shape = outline(line.text);
        let is_ended = pattern!(TIME, r"[\])]?$").is_match(line.text);
        is_ended
            && line.has_at_most(10)
            && shape.matches(['s', 'w']).count() <= 3
            && (!shape.starts_with("Ws") || shape.starts_with("WsN") || shape.contains('Y'))
    };
    if line.text.len() < 80 && is_header() {
        return Some(line.text.len());
    }
    leading.find(start).or_else(|| trailing.find(start)).map(|found| found.end())
}

/// "<al>", "Al Ames:", "SPEAKER 1:", "[Al]:" or "Q:".
fn label(start: &str) -> Option<&str> {
    let closer = match start.as_bytes()[0] {
        b'<' => b'>',
        b'[' if !start.contains("]:") => b']',
        _ => b':',
    };
    let end = head(start, 40).bytes().position(|byte| byte == closer)?;
    let is_apart = start[end + 1..].chars().next().is_none_or(char::is_whitespace);
    (is_apart && is_name(start[..end].trim_matches(['<', '[', ']', '@', '+', ' ']))).then(|| &start[..=end])
}

fn is_name(text: &str) -> bool {
    let words = || text.split_whitespace();
    let is_capitalised =
        words().filter(|word| word.starts_with(char::is_lowercase)).count() * 2 < words().count();
    text.len() < 40
        && text.starts_with(char::is_alphabetic)
        && !ends_sentence(text)
        && (words().count() == 1 || words().count() <= 4 && is_capitalised)
}
