//! The kinds of passage that are left out and reported.

use crate::text::ExclusionReason;

pub(super) struct Wording {
    pub reason: ExclusionReason,
    pub code: &'static str,
    pub name: &'static str,
    pub why: &'static str,
}

const NO_STYLE: &str = "They are no one's style.";

pub(super) const OMISSIONS: &[Wording] = &[
    Wording {
        reason: ExclusionReason::Shared,
        code: "shared-passages",
        name: "passages that the known and questioned texts share",
        why: "Copied text is not style, though it may matter for other reasons.",
    },
    Wording {
        reason: ExclusionReason::Repeated,
        code: "repeated-passages",
        name: "repeated passages",
        why: "Each counts once.",
    },
    Wording {
        reason: ExclusionReason::Quotation,
        code: "quotations",
        name: "block quotations and quoted replies",
        why: "They are other people's words.",
    },
    Wording {
        reason: ExclusionReason::Bibliography,
        code: "bibliography",
        name: "bibliographies",
        why: NO_STYLE,
    },
    Wording {
        reason: ExclusionReason::Common,
        code: "common-passages",
        name: "passages that other writers in the group also have",
        why: "Copied text is not style.",
    },
    Wording {
        reason: ExclusionReason::Address,
        code: "addresses",
        name: "addresses of sites and mailboxes",
        why: NO_STYLE,
    },
    Wording { reason: ExclusionReason::Markup, code: "markup", name: "pieces of markup", why: NO_STYLE },
    Wording { reason: ExclusionReason::Code, code: "code", name: "source code and formulas", why: NO_STYLE },
    Wording {
        reason: ExclusionReason::Numbering,
        code: "numbering",
        name: "page and line numbers, running heads and timestamps",
        why: NO_STYLE,
    },
    Wording {
        reason: ExclusionReason::Speaker,
        code: "speakers",
        name: "speakers' names and times",
        why: "All the rest was read as one writer's, so if several people speak, exclude the others' words.",
    },
    Wording {
        reason: ExclusionReason::Citation,
        code: "citations",
        name: "citations and notes",
        why: NO_STYLE,
    },
    Wording {
        reason: ExclusionReason::Heading,
        code: "headings",
        name: "title blocks and headings",
        why: NO_STYLE,
    },
    Wording { reason: ExclusionReason::Table, code: "tables", name: "tables and captions", why: NO_STYLE },
    Wording {
        reason: ExclusionReason::Signature,
        code: "signatures",
        name: "signatures, footers and disclaimers",
        why: NO_STYLE,
    },
    Wording {
        reason: ExclusionReason::Mention,
        code: "mentions",
        name: "mentions and hashtags",
        why: NO_STYLE,
    },
    Wording {
        reason: ExclusionReason::User,
        code: "excluded-by-user",
        name: "the passages that you excluded",
        why: "The result is for the rest.",
    },
];
