//! Markup languages. Each finder returns at once unless a quick scan finds its marks.

pub(super) mod bbcode;
pub(super) mod html;
pub(super) mod latex;
pub(super) mod markdown;
mod tags;
pub(super) mod wiki;
