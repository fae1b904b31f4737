//! WhatsApp's text: `1/03/2026, 10:10 - Name: text` on Android, and `[1/03/2026, 10:10:00] Name: text` on iOS.

use super::{TableError, Visit};

/// The marks of writing direction, with which iOS also starts what the app wrote itself.
const MARKS: [char; 2] = ['\u{200e}', '\u{200f}'];

/// Whether the first line starts a message, or else the second, under a title.
pub(super) fn is_chat(text: &str) -> bool {
    lines(text).filter(|line| !line.trim().is_empty()).take(2).any(|line| split_time(&line).is_some())
}

pub(super) fn scan(text: &str, visit: &mut Visit) -> Result<(), TableError> {
    let mut lines = lines(text).skip_while(|line| split_time(line).is_none()).peekable();
    while let Some((time, first)) = lines.next().as_deref().and_then(split_time) {
        let mut message = first.to_owned();
        while let Some(line) = lines.next_if(|line| split_time(line).is_none()) {
            message.extend(["\n", &line]);
        }
        // A line such as `Orla changed the subject to "Next: spring"` has no sender.
        let sender =
            first.split_once(": ").or(first.strip_suffix(':').map(|name| (name, ""))).map(|(name, _)| name);
        let sender =
            sender.filter(|name| !name.contains(['"', '“', '„', '«']) && name.split(' ').count() < 8);
        let text = sender.map_or("", |name| message[name.len() + 1..].trim());
        let is_system = sender.is_none() || text.starts_with(MARKS);
        let is_frame = |c: char| {
            c.is_whitespace() || matches!(c, '~' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}')
        };
        let (name, kind) =
            (sender.unwrap_or_default().trim_matches(is_frame), if is_system { "system" } else { "message" });
        visit(&[("date", time), ("type", kind), ("author", name), ("text", typed(text))])?;
    }
    Ok(())
}

/// A no-break space is a space, also between the time and the name.
fn lines(text: &str) -> impl Iterator<Item = String> {
    text.lines().flat_map(|line| line.split('\r')).map(|line| line.replace('\u{a0}', " "))
}

/// The date and time that start a message, in any country's form, and the rest of its line.
fn split_time(line: &str) -> Option<(&str, &str)> {
    const LONGEST: usize = 48;
    let line = line.trim_start_matches(MARKS);
    let (line, ends) = line.strip_prefix('[').map_or((line, [" - ", " – "]), |line| (line, ["] ", "]: "]));
    if !line.starts_with(char::is_numeric) {
        return None;
    }
    let ending = |(at, _)| ends.iter().find_map(|end| Some((&line[..at], line[at..].strip_prefix(end)?)));
    let (time, rest) = line.char_indices().take(LONGEST).find_map(ending)?;
    let gaps: Vec<&str> = time.split(char::is_numeric).filter(|gap| !gap.is_empty()).collect();
    let numbers = time.split(|c: char| !c.is_numeric()).filter(|number| !number.is_empty()).count();
    // Past the date, a comma is a table's.
    let is_time = (5..=6).contains(&numbers)
        && matches!(gaps[3], ":" | "." | "h" | " h ")
        && !gaps[3..].iter().any(|gap| gap.contains([',', ';', '\t', '"']));
    is_time.then_some((time, rest))
}

/// A message without what the app put in, in whatever language: `<Media omitted>`, `<This message was edited>`,
/// `IMG-20260301-WA0001.jpg (file attached)`, or a poll.
fn typed(mut text: &str) -> &str {
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    if (first.contains("-WA") && first.ends_with(')')) || (first.starts_with('<') && first.ends_with('>')) {
        text = rest;
    }
    if let Some((before, note)) = text.strip_suffix('>').and_then(|text| text.rsplit_once('<'))
        && note.contains(' ')
        && !note.starts_with(|c: char| c.is_numeric() || c == ' ')
    {
        text = before;
    }
    let is_poll = text.starts_with("POLL:\n");
    if is_poll || text == "null" { "" } else { text.trim_end_matches(MARKS).trim() }
}
