//! A mailbox as a table, with an account for each address.

use rustc_hash::FxHashSet;
use serde_json::json;

use super::super::{Message, messages};

pub(super) fn json_lines(mbox: &[u8]) -> String {
    let mut seen = FxHashSet::default();
    // A mail that cannot be read is a row without an author, and is counted as one.
    let mails = messages(mbox).map(Result::unwrap_or_default);
    let rows = mails.filter(|mail| mail.id.clone().is_none_or(|id| seen.insert(id))).map(|mail| {
        let Message { address, name, id, automatic, text } = mail;
        // Mailman's archives write `orla at example.org (Orla Quist)`.
        let masked = name.as_ref().and_then(|name| name.strip_suffix(')')?.split_once(" ("));
        let (address, name) = match masked.filter(|(masked, _)| address.is_none() && masked.contains(" at "))
        {
            Some((masked, name)) => (Some(masked.replace(" at ", "@").to_lowercase()), Some(name.to_owned())),
            None => (address, name),
        };
        let is_robot = address.as_ref().is_some_and(|address| {
            ["noreply", "no-reply", "do-not-reply", "donotreply", "mailer-daemon"]
                .iter()
                .any(|it| address.starts_with(it))
        });
        // A list that sends as "Orla Quist via Allotments" gives everyone its own address.
        let relayed =
            name.as_ref().and_then(|name| name.split_once(" via ")).map(|(name, _)| name.trim_matches('\''));
        let (name, address) = relayed.map_or((name.as_deref(), address), |name| (Some(name), None));
        let is_bot = automatic || (is_robot && relayed.is_none());
        json!({ "id": id, "from": name, "from_id": address, "is_bot": is_bot, "text": text }).to_string()
            + "\n"
    });
    rows.collect()
}
