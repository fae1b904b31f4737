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
    for (at, line) in lines.iter().enumerate().filter(|(_, line)| !line.text.is_empty()) {
        if is_quoted(lines, at) {
            found.push(line.start..line.end());
        } else if after_own_text && starts_earlier_message(&lines[at..]) {
            found.push(line.start..raw.trim_end().len());
            break;
        } else if let Some(start) = attribution(lines, at) {
            found.push(start..line.end());
        } else {
            after_own_text = true;
        }
    }
    found
}

fn has_marker(line: &Line) -> bool {
    let rest = line.text.strip_prefix('>').or_else(|| line.text.strip_prefix("&gt;"));
    // Faces such as >:( and >_< are the writer's own.
    rest.is_some_and(|rest| !rest.starts_with([':', '_', '<', '=', ';']) && !rest.starts_with(".<"))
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

fn starts_earlier_message(lines: &[Line]) -> bool {
    let first = lines[0].text;
    if first.len() > LONGEST_LABEL {
        return false;
    }
    const DASHES: [char; 3] = ['-', '–', '—'];
    if first.starts_with(DASHES) && first.ends_with(DASHES) {
        return is_listed(EARLIER_MESSAGE, plain(first.trim_matches(DASHES)).trim());
    }
    let has_label = |line: &Line, labels| {
        let label = line.text.split_once(':').map(|(label, _)| label).filter(|label| label.len() <= 20);
        label.is_some_and(|label| is_listed(labels, plain(label).trim_matches(['*', ' '])))
    };
    first == "Begin forwarded message:"
        || (has_label(&lines[0], FROM) && lines.iter().skip(1).take(4).any(|line| has_label(line, SENT)))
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
