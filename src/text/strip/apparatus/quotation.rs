//! Block quotations and quoted replies, as mail programs, forums and the document readers mark them.

use super::signature::names_message;
use crate::text::ExclusionReason::Quotation;
use crate::text::strip::Cuts;
use crate::text::strip::outline::{count, outline, pattern};
use crate::text::strip::page::{Line, Page, has_time, head, is_year};

/// Longer lines are prose, whatever they hold.
const LONGEST_LABEL: usize = 200;

pub fn find(page: &Page, cuts: &mut Cuts) {
    let lines = &page.lines;
    let (mut after_own_text, mut header_end) = (false, 0);
    for (at, line) in lines.iter().enumerate().filter(|(_, line)| !line.is_blank()) {
        if at < header_end {
            continue;
        }
        let is_under_rule = || {
            page.above(at)
                .is_some_and(|above| is_ruled(above) && (!above.is_rule() || above.text.starts_with('_')))
        };
        let rest = |start: usize| start..page.text.len();
        if is_quoted(lines, at) {
            cuts.remove(line.range(), Quotation);
        } else if let Some(fields) = header(&lines[at..], is_under_rule) {
            // "Begin forwarded message:", or the same between dashes.
            let title = page
                .above(at)
                .filter(|above| is_ruled(above) || above.has_at_most(5) && above.text.ends_with(':'));
            let start = title.unwrap_or(line).start;
            if after_own_text && page.text[..start].contains(char::is_alphabetic) {
                return cuts.remove(rest(start), Quotation);
            }
            // A mail that was pasted with its own header.
            header_end = at + fields;
            cuts.remove(start..lines[header_end - 1].end(), Quotation);
        } else if after_own_text && is_ruled(line) && line.has_at_most(6) && names_message(line.text) {
            return cuts.remove(rest(line.start), Quotation);
        } else if let Some((start, is_dated)) = attribution(page, at) {
            // Some programs put no marks before the earlier mail.
            let is_unmarked =
                || is_dated && !lines[at + 1..].iter().take(6).any(has_marker) && page.below(at).is_some();
            let is_only = || {
                !lines[at + 1..].iter().take(8).any(|next| next.text.ends_with(':') && has_time(next.text))
            };
            if after_own_text && is_unmarked() && is_only() {
                return cuts.remove(rest(start), Quotation);
            }
            cuts.remove(start..line.end(), Quotation);
        } else {
            after_own_text |= field(line).is_none();
        }
    }
}

fn has_marker(line: &Line) -> bool {
    let rest = line.text.strip_prefix('>');
    let is_face = |rest: &str| rest.starts_with([':', '_', '<', '=', ';']) || rest.starts_with(".<");
    let is_speech = |rest: &str| rest.starts_with('>') && rest.contains("<<");
    // >:( and >_< are the writer's own, and so is >>speech<<.
    rest.is_some_and(|rest| !is_face(rest) && !is_speech(rest))
}

fn is_quoted(lines: &[Line], at: usize) -> bool {
    // Wrapping can put the sign of "File > Open" first on a line, in the middle of a sentence.
    let is_wrapped = || {
        let before = &lines[at.checked_sub(1)?];
        let mid_sentence = !has_marker(before) && before.text.ends_with(char::is_alphanumeric);
        Some(mid_sentence && !lines.get(at + 1).is_some_and(has_marker))
    };
    has_marker(&lines[at]) && is_wrapped() != Some(true)
}

/// Where the "On Monday, Al wrote:" that ends on this line starts, if a program made it, and whether it has
/// a date with a time or an address.
fn attribution(page: &Page, at: usize) -> Option<(usize, bool)> {
    let line = &page.lines[at];
    if !line.text.ends_with(':') || line.text.len() > LONGEST_LABEL {
        return None;
    }
    // Mail programs wrap a long one after the date.
    let before = page.lines[..at].last().filter(|before| {
        before.text.len() <= LONGEST_LABEL / 2
            && (has_time(before.text) || before.text.contains('@') && before.text.contains('<'))
            && !before.text.ends_with(['.', '!', '?', ':'])
            && !has_marker(before)
    });
    let start = before.unwrap_or(line).start;
    let text = &page.text[start..line.end()];
    let shape = outline(text);
    let has_address = pattern!(r"\w@\w").is_match(text);
    let has_date =
        page.numbers_in(start..line.end()).any(is_year) || pattern!(r"N[./-]N[./-]N").is_match(&shape);
    let small_words = count(&shape, "ws");
    // A chat's prefix has no verb, and a sentence has many words.
    let is_dated = has_date
        && (has_address
            || has_time(text) && !shape.starts_with('N') && !shape.contains('[') && small_words > 0)
        && small_words < 14;
    let is_brief =
        small_words <= 2 && line.has_at_most(6) && !shape.ends_with("W:") | shape.starts_with("Ws");
    let introduces = page.below(at).is_some_and(has_marker)
        && (has_address || has_time(text) || is_brief || has_date && small_words < 5);
    (introduces || is_dated && (has_address || small_words < 8)).then_some((start, is_dated))
}

/// A rule, or a few words between two.
fn is_ruled(line: &Line) -> bool {
    const DASHES: [char; 4] = ['-', '–', '—', '_'];
    line.text.len() <= LONGEST_LABEL
        && line.text.len() > 8
        && line.text.starts_with(DASHES)
        && line.text.ends_with(DASHES)
}

/// The name and the value of a mail header's field, if the line could be one.
fn field<'a>(line: &Line<'a>) -> Option<(&'a str, &'a str)> {
    let (name, _) = head(line.text, 28).split_once(':')?;
    let value = line.text[name.len() + 1..].trim_start_matches('*');
    let name = name.trim_matches(['*', ' ', '\u{a0}']);
    let is_name =
        name.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase()) && name.split(' ').count() <= 3;
    (is_name && !name.contains(|c: char| c.is_ascii_digit()) && !value.starts_with("//"))
        .then(|| (name, value.trim()))
}

/// How many lines a mail's header takes: different fields, the first with a sender and another with a date.
fn header(lines: &[Line], is_under_rule: impl Fn() -> bool) -> Option<usize> {
    let mut fields = vec![field(&lines[0])?];
    let mut length = 1;
    for (at, line) in lines.iter().enumerate().take(14).skip(1) {
        match field(line) {
            Some(next)
                if fields.iter().all(|(name, _)| *name != next.0)
                    && (at == length || fields.len() == 1 || lines[1].is_blank())
                    && line.text.len() < 400 =>
            {
                fields.push(next);
                length = at + 1;
            }
            // A list of addresses may be wrapped, and HTML may put each field in a paragraph.
            None if at == length && (line.text.contains('@') && line.has_at_most(12)) => length += 1,
            None if at == length && line.is_blank() && (at == 1 || lines[1].is_blank()) => {}
            _ => break,
        }
    }
    let values = || fields.iter().map(|(_, value)| *value);
    let has_address = values().any(|value| value.contains('@'));
    let has_date = |value: &str| {
        value.split(|c: char| !c.is_ascii_digit()).any(is_year) || outline(value).contains("N/N/N")
    };
    let is_stamped = values().any(|value| has_time(value) && has_date(value));
    let is_brief = values().take(3).all(|value| value.split(' ').count() < 12);
    // Mail programs in most languages name the sender with "from", which is a short word.
    let has_sender = fields[0].0.chars().count() <= 4 && !fields[0].1.contains(|c: char| c.is_ascii_digit())
        || fields[0].1.contains('@');
    let is_header = match fields.len() {
        1 => has_sender && is_under_rule() && lines[0].has_at_most(5),
        2 => has_sender && (is_under_rule() || has_address && is_stamped),
        _ => {
            is_stamped && (has_address || has_sender)
                || has_sender
                    && (is_under_rule() || has_address && values().any(has_date) || fields[0].0 == "From")
        }
    };
    (is_header && is_brief).then_some(length)
}
