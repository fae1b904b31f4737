//! Block quotations and quoted replies, as mail programs, forums and the document readers mark them.

use std::ops::Range;

use super::{Line, is_listed, plain};

/// The verbs of "On Monday, Al wrote:".
const WROTE: &str =
    "wrote|writes|schrieb|schreef|écrit|escribió|scritto|escreveu|napisał|napisała|pisze|skrev|έγραψε";

/// What stands between dashes above an earlier message that runs to the end.
const EARLIER_MESSAGE: &str = "original message|forwarded message|ursprüngliche nachricht|weitergeleitete nachricht|\
    oorspronkelijk bericht|doorgestuurd bericht|message d'origine|message d’origine|message original|message transféré|\
    mensaje original|mensaje reenviado|messaggio originale|messaggio inoltrato|mensagem original|\
    mensagem encaminhada|oryginalna wiadomość|wiadomość oryginalna|ursprungligt meddelande|αρχικό μήνυμα";

const FROM: &str = "from|von|van|de|da|od|från|από";
const SENT: &str = "sent|date|gesendet|datum|verzonden|envoyé|enviado|enviado el|enviada em|fecha|inviato|data|\
    wysłano|skickat|στάλθηκε";

const TAGS: [(&str, &str); 2] = [("[quote", "[/quote]"), ("<blockquote", "</blockquote>")];

/// Longer lines are prose, whatever they hold.
const LONGEST_LABEL: usize = 200;

pub(super) fn find(raw: &str, lines: &[Line]) -> Vec<Range<usize>> {
    let mut found: Vec<_> = TAGS.iter().flat_map(|&(open, close)| tagged(raw, open, close)).collect();
    let mut after_own_text = false;
    let mut in_own_header = false;
    for (at, line) in lines.iter().enumerate() {
        let starts_header = starts_header(&lines[at..]);
        in_own_header = (in_own_header && label(line).is_some()) || (starts_header && !after_own_text);
        if in_own_header || is_quoted(lines, at) {
            found.push(line.start..line.end());
        } else if starts_header || announces_earlier_message(line) {
            found.push(line.start..raw.trim_end().len());
            break;
        } else if let Some(start) = attribution(lines, at) {
            found.push(start..line.end());
        } else {
            after_own_text |= !line.text.is_empty() && label(line).is_none();
        }
    }
    found
}

fn has_marker(line: &Line) -> bool {
    let rest = line.text.strip_prefix('>').or_else(|| line.text.strip_prefix("&gt;"));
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

/// Where the "Al wrote:" that ends on this line starts, if a program made it.
fn attribution(lines: &[Line], at: usize) -> Option<usize> {
    let line = &lines[at];
    if !line.text.ends_with(':') || line.text.len() > LONGEST_LABEL {
        return None;
    }
    let text = plain(line.text);
    let words: Vec<&str> = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    words.iter().find(|word| is_listed(WROTE, word))?;
    // Mail programs wrap a long one after the date.
    let before = at.checked_sub(1).map(|before| &lines[before]).filter(|before| {
        before.text.len() <= LONGEST_LABEL / 2
            && has_time(before.text)
            && !before.text.ends_with(['.', '!', '?'])
    });
    let introduces = || lines[at + 1..].iter().find(|line| !line.text.is_empty()).is_some_and(has_marker);
    let is_made =
        before.is_some() || has_time(&text) || text.contains('@') || (words.len() <= 4 && introduces());
    is_made.then(|| before.unwrap_or(line).start)
}

fn has_time(text: &str) -> bool {
    text.as_bytes().windows(4).any(|run| matches!(run, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']))
}

fn announces_earlier_message(line: &Line) -> bool {
    const DASHES: [char; 3] = ['-', '–', '—'];
    let is_ruled =
        line.text.len() <= LONGEST_LABEL && line.text.starts_with(DASHES) && line.text.ends_with(DASHES);
    (is_ruled && is_listed(EARLIER_MESSAGE, plain(line.text.trim_matches(DASHES)).trim()))
        || line.text == "Begin forwarded message:"
}

/// The name of a mail header's field, if the line could be one.
fn label<'a>(line: &Line<'a>) -> Option<&'a str> {
    const LONGEST_FIELD: usize = 25;
    let colon = line.text.bytes().take(LONGEST_FIELD).position(|byte| byte == b':')?;
    Some(line.text[..colon].trim_matches(['*', ' ', '\u{a0}']))
}

fn starts_header(lines: &[Line]) -> bool {
    let is = |line: &Line, fields| label(line).is_some_and(|label| is_listed(fields, &plain(label)));
    is(&lines[0], FROM) && lines.iter().skip(1).take(4).any(|line| is(line, SENT))
}

/// The stretches between an opening and a closing tag.
fn tagged(raw: &str, open: &str, close: &str) -> Vec<Range<usize>> {
    let bytes = raw.as_bytes();
    let has = |at: usize, tag: &str| {
        bytes.get(at..at + tag.len()).is_some_and(|found| found.eq_ignore_ascii_case(tag.as_bytes()))
    };
    let (mut opened, mut found) = (Vec::new(), Vec::new());
    for at in memchr::memchr_iter(open.as_bytes()[0], bytes) {
        if has(at, open) && !bytes.get(at + open.len()).is_some_and(u8::is_ascii_alphabetic) {
            opened.push(at);
        } else if has(at, close) {
            found.extend(opened.pop().map(|start| start..at + close.len()));
        }
    }
    found
}
