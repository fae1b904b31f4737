//! One mail, and a mailbox.

use std::borrow::Cow;
use std::collections::BTreeSet;

use mail_parser::mailbox::mbox::MessageIterator;
use mail_parser::{MessageParser, MessagePart, PartFlags, PartKind};

use super::draft::Draft;
use super::{Format, OmissionReason, Unreadable, decode, html};

/// Headers that programs write. A memo has a From, a To and a Subject too.
const MACHINE_HEADERS: [&str; 4] = ["mime-version", "message-id", "received", "content-type"];
/// A mail's headers are looked for in so many bytes.
const HEAD: usize = 1 << 16;
const MOST_PARTS: usize = 10_000;

/// One mail of a mailbox.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    /// The sender's address, in lower case.
    pub address: Option<String>,
    /// The sender's name.
    pub name: Option<String>,
    /// Its Message-ID, which its copies share.
    pub id: Option<String>,
    /// Whether it says that a program sent it.
    pub automatic: bool,
    /// Its body, with `> ` before each quoted line. It is empty if the mail has none.
    pub text: String,
}

/// Whether the bytes are a mailbox: a `From ` line, and a header under it.
pub fn is_mbox(bytes: &[u8]) -> bool {
    let rest = bytes.strip_prefix(b"From ").and_then(|rest| rest.splitn(2, |byte| *byte == b'\n').nth(1));
    rest.is_some_and(|rest| header_names(rest).any(|name| name == "from"))
}

pub(super) fn is_mail(bytes: &[u8]) -> bool {
    let names: Vec<String> = header_names(bytes).collect();
    names.len() > 1 && names.iter().any(|name| MACHINE_HEADERS.contains(&name.as_str()))
}

/// The names of the headers that the bytes start with, in lower case.
fn header_names(bytes: &[u8]) -> impl Iterator<Item = String> {
    let lines = bytes[..bytes.len().min(HEAD)].split(|byte| *byte == b'\n');
    lines.filter(|line| !line.starts_with(b" ") && !line.starts_with(b"\t")).map_while(|line| {
        let name = &line[..line.iter().position(|byte| *byte == b':')?];
        name.iter().all(u8::is_ascii_graphic).then(|| String::from_utf8_lossy(name).to_lowercase())
    })
}

/// The mails of a mailbox, in order.
pub fn messages(mbox: &[u8]) -> impl Iterator<Item = Result<Message, Unreadable>> {
    drafts(mbox).map(|mail| {
        let (message, draft) = mail?;
        Ok(Message { text: draft.finish(Format::Mail).map(|body| body.text).unwrap_or_default(), ..message })
    })
}

fn drafts(mbox: &[u8]) -> impl Iterator<Item = Result<(Message, Draft), Unreadable>> {
    MessageIterator::new(mbox).map(|mail| parse(mail.map_err(|_| Unreadable::Damaged)?.contents()))
}

pub(super) fn read(bytes: &[u8]) -> Result<Draft, Unreadable> {
    // An editor that saves a mail again may put a byte-order mark before it.
    let is_marked = encoding_rs::Encoding::for_bom(bytes).is_some();
    let mut bytes = if is_marked { Cow::Owned(decode(bytes)?.into_bytes()) } else { Cow::Borrowed(bytes) };
    // The parser takes no lone carriage return for a line's end.
    if !bytes.contains(&b'\n') {
        bytes.to_mut().iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
    }
    Ok(parse(bytes.trim_ascii_start())?.1)
}

/// A mailbox is one writer's only if one person sent it all. Copies and automatic replies count for nothing.
pub(super) fn one_senders(mbox: &[u8]) -> Result<Vec<Result<Draft, Unreadable>>, Unreadable> {
    let (mut all, mut senders, mut ids) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
    for mail in drafts(mbox) {
        match mail {
            Ok((Message { address, name, id, automatic, .. }, draft)) => {
                if !automatic && id.is_none_or(|id| ids.insert(id)) {
                    senders.insert(address.or(name));
                    all.push(Ok(draft));
                }
            }
            Err(cause) => all.push(Err(cause)),
        }
    }
    match (senders.len(), all.len()) {
        (2.., _) => Err(Unreadable::SeveralSenders(senders.len())),
        (_, 0) => Err(Unreadable::Empty),
        (_, mails) if mails > super::limits::FILES => Err(Unreadable::TooManyFiles),
        _ => Ok(all),
    }
}

pub(super) fn read_mbox(mbox: &[u8]) -> Result<Draft, Unreadable> {
    let [only] = one_senders(mbox)?.try_into().map_err(|_| Unreadable::Archive)?;
    only
}

fn parse(bytes: &[u8]) -> Result<(Message, Draft), Unreadable> {
    let known = ["from", "to", "subject", "date", "content-type"];
    let mail = MessageParser::default().max_parts(MOST_PARTS).parse(bytes);
    let mail = mail
        .filter(|mail| known.iter().any(|name| mail.headers().contains(*name)))
        .ok_or(Unreadable::Damaged)?;
    if mail.parts().any(|part| part.flags().contains(PartFlags::LIMIT_REACHED)) {
        // The parser does not say which of its limits it met.
        return Err(Unreadable::TooIntricate { limit: MOST_PARTS, counted: "parts, or 64 levels of them" });
    }
    let mut draft = Draft::default();
    // Where there are both, a program made the plain part from the other, with stars for bold and links spelt out.
    for part in mail.html_body() {
        match part.kind() {
            PartKind::Html => draft.append(html::read(&text_of(part)?)?),
            PartKind::Text => draft.append(Draft::verbatim(unflowed(part, text_of(part)?.trim()))),
            _ => {}
        }
    }
    // A picture between two paragraphs is in the body, and is not read either.
    for part in
        mail.root().parts().filter(|part| part.is_attachment() || (part.in_html_body() && !part.is_text()))
    {
        let name = part.attachment_name().or(part.is_message().then_some("a mail"));
        draft.leave_out(OmissionReason::Attachment, name.unwrap_or_default());
    }
    let sender = mail.from().and_then(|from| from.first());
    let header = |name| mail.headers().get(name).map(|header| header.raw_value().trim_ascii());
    let message = Message {
        address: sender.and_then(|it| it.address()).map(str::to_lowercase),
        name: sender.and_then(|it| it.name()).map(str::to_owned),
        id: mail.message_id().map(str::to_owned),
        automatic: header("Auto-Submitted").is_some_and(|value| !value.eq_ignore_ascii_case(b"no"))
            || header("X-Autoreply").is_some(),
        text: String::new(),
    };
    draft.properties.author = match (&message.name, &message.address) {
        (Some(name), Some(address)) => Some(format!("{name} <{address}>")),
        (name, address) => name.clone().or(address.clone()),
    };
    Ok((message, draft))
}

/// A part that names no encoding is plain bytes, like any file.
fn text_of(part: MessagePart<'_>) -> Result<Cow<'_, str>, Unreadable> {
    let is_plain = part.encoding() == mail_parser::Encoding::None
        && part.content_type().is_none_or(|kind| !kind.has_attribute("charset"));
    if is_plain {
        return Ok(decode(part.raw_body())?.into());
    }
    part.text().filter(|text| !text.contains(char::REPLACEMENT_CHARACTER)).ok_or(Unreadable::Garbled)
}

/// With `DelSp=yes` (RFC 3676), a space at a line's end was put there by the program, maybe inside a word.
fn unflowed(part: MessagePart, text: &str) -> String {
    let deletes = part
        .content_type()
        .and_then(|kind| kind.attribute("delsp"))
        .is_some_and(|it| it.eq_ignore_ascii_case("yes"));
    let mut unflowed = String::with_capacity(text.len());
    for line in text.lines() {
        match line.strip_suffix(' ') {
            Some(start) if deletes && line != "-- " && !line.starts_with('>') => unflowed.push_str(start),
            _ => unflowed.extend([line, "\n"]),
        }
    }
    unflowed.truncate(unflowed.trim_end().len());
    unflowed
}
