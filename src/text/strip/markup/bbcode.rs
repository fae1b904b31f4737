//! BBCode, with the ids that phpBB adds, as in `[/quote:1a2b3c]`.

use super::tags::{self, Tag};
use crate::text::strip::Cuts;
use crate::text::strip::outline::{matches, pattern};
use crate::text::strip::page::Page;

pub fn find(page: &Page, cuts: &mut Cuts) {
    if !page.has("[/") {
        return;
    }
    let tag = |range: std::ops::Range<usize>| {
        let inside = &page.text[range.start + 1..range.end - 1];
        let name = inside.trim_start_matches('/').split([':', '=', ' ']).next().unwrap_or("");
        Tag { name: name.to_ascii_lowercase(), closes: inside.starts_with('/'), is_sure: false, range }
    };
    let pattern = || pattern!(r"^\[/?(?:[A-Za-z][A-Za-z0-9]*|\*)(?:[:=][^\]\n]*| \w+=[^\]\n]*)?\]");
    let found: Vec<_> = matches(page, b'[', pattern).into_iter().map(tag).collect();
    tags::remove(page.text, &found, cuts);
}
