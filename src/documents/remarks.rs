//! What a file says of itself, and what was left out of it, in sentences.

use std::collections::BTreeMap;

use super::{Format, Omission, OmissionReason, Properties, TrackedChanges};
use crate::figures::words;

/// So many characters of hidden text, or of a name, are quoted.
const EXCERPT: usize = 120;
/// So many editors are named.
const EDITORS: usize = 10;

pub(super) fn remarks(format: Format, properties: &Properties, left_out: &[Omission]) -> Vec<String> {
    let mut remarks = Vec::new();
    let of = |wanted| left_out.iter().filter(move |part| part.reason == wanted).map(|part| &*part.text);
    let hidden = of(OmissionReason::Hidden).collect::<Vec<_>>().join(" ");
    if !hidden.is_empty() {
        let (words, excerpt) = (words(count(&hidden)), excerpt(&hidden));
        remarks.push(format!("It has hidden text, which is not judged ({words}): “{excerpt}”"));
    }
    let role = if matches!(format, Format::Mail | Format::Mbox) { "sender" } else { "author" };
    remarks
        .extend(properties.author.iter().map(|name| format!("It gives its {role} as “{}”.", excerpt(name))));
    remarks.extend(
        properties.last_editor.iter().map(|name| format!("It was last saved by “{}”.", excerpt(name))),
    );
    remarks.extend(properties.tracked_changes.iter().take(EDITORS).map(changes));
    if properties.tracked_changes.len() > EDITORS {
        remarks.push(format!(
            "{} more editors made tracked changes.",
            properties.tracked_changes.len() - EDITORS
        ));
    }
    if properties.recognised {
        remarks.push(
            "Its text was recognised in a scan, so its spelling and punctuation may not be the writer's."
                .into(),
        );
    }
    if properties.picture_pages > 0 {
        remarks.push(format!(
            "Pages with only pictures on them are not read, and it has {}.",
            properties.picture_pages
        ));
    }

    let mut sizes = BTreeMap::<_, usize>::new();
    for Omission { reason, text } in left_out.iter().filter(|part| part.reason != OmissionReason::Hidden) {
        *sizes.entry(*reason).or_default() += count(text);
    }
    let size = |(reason, count)| match reason {
        OmissionReason::Attachment => {
            format!("{reason} ({})", excerpt(&of(reason).collect::<Vec<_>>().join(", ")))
        }
        _ => format!("{reason} ({})", words(count)),
    };
    if !sizes.is_empty() {
        remarks.push(format!("Not judged: {}.", sizes.into_iter().map(size).collect::<Vec<_>>().join(", ")));
    }
    remarks
}

fn changes(TrackedChanges { editor, inserted_words, deleted_words }: &TrackedChanges) -> String {
    let editor =
        if editor.is_empty() { "an unnamed editor".into() } else { format!("“{}”", excerpt(editor)) };
    let (inserted, deleted) = (words(*inserted_words), words(*deleted_words));
    let warning = if *inserted_words > 0 { " Words put in are judged with the rest." } else { "" };
    format!("It has tracked changes by {editor}: {inserted} put in, {deleted} taken out.{warning}")
}

pub(super) fn count(text: &str) -> usize {
    text.split_whitespace().count()
}

fn excerpt(text: &str) -> String {
    let line = text.split_whitespace().take(EXCERPT).collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(EXCERPT) {
        Some((cut, _)) => format!("{}…", line[..cut].trim_end()),
        None => line,
    }
}
