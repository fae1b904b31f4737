//! What stands around and among a writer's sentences. It is told by its shape, so in any language.

pub(super) mod bibliography;
pub(super) mod citations;
pub(super) mod code;
pub(super) mod headings;
pub(super) mod line_numbers;
pub(super) mod mentions;
pub(super) mod notes;
pub(super) mod numbering;
pub(super) mod quotation;
pub(super) mod signature;
pub(super) mod speakers;
pub(super) mod tables;

use std::ops::Range;

use super::Cuts;
use super::page::Page;
use crate::text::ExclusionReason;

/// Removes blocks, unless the text is little else: screening then says what it is.
fn remove_from_prose(page: &Page, blocks: Vec<Range<usize>>, reason: ExclusionReason, cuts: &mut Cuts) {
    let size: usize = blocks.iter().map(Range::len).sum();
    if size * 10 < page.text.len() * 9 {
        blocks.into_iter().for_each(|block| cuts.remove(block, reason));
    }
}
