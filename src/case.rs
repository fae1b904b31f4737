//! The question put to the engine.

use serde::{Deserialize, Serialize};

/// Texts by a known author, a questioned text, and how to compare them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Case {
    /// Texts that one person is known to have written. Their order does not matter.
    pub known: Vec<String>,
    /// The text whose author is in question.
    pub questioned: String,
    /// Texts of the same kind by other writers, one text a writer.
    #[serde(default)]
    pub reference: Vec<String>,
    /// The class or table that the case is a row of, which then serves in place of reference texts.
    #[serde(default)]
    pub group: Option<Group>,
    /// An ISO 639-1 code that overrides language detection.
    #[serde(default)]
    pub language: Option<String>,
    /// The method that gives the verdict.
    #[serde(default)]
    pub method: Method,
    /// Use only features that carry no content words.
    #[serde(default)]
    pub topic_blind: bool,
    /// Passages to leave out of the comparison.
    #[serde(default)]
    pub exclude: Vec<Span>,
    /// Passages to leave out because other writers of the group have them too, like an essay prompt.
    #[serde(default)]
    pub common: Vec<Span>,
    /// What to put back, of all that the engine would leave out or repair.
    #[serde(default)]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "(\"all\" | ExclusionReason | Span)[]", optional))]
    pub keep: Vec<Keep>,
    /// Also trace the result back to the texts, and give what a written report needs.
    #[serde(default)]
    pub evidence: bool,
    /// Under [`Method::Style`], also give the paper's method's opinion.
    #[serde(default)]
    pub second_opinion: bool,
    /// Under [`Method::Style`], also give an interval for the ratio, and how it moves when the case is changed.
    #[serde(default)]
    pub stability: bool,
}

/// The writers that a row of a table was measured against. It names nobody.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Group {
    /// The job that the row is from.
    pub kind: GroupKind,
    /// The writers.
    pub members: Vec<GroupMember>,
    /// The index of the known texts' writer, if they are among them.
    #[serde(default)]
    pub known_member: Option<usize>,
    /// The index of the writer under whose name the questioned text stands, if they are among them.
    #[serde(default)]
    pub questioned_member: Option<usize>,
}

/// The job that a [`Group`] is from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum GroupKind {
    /// A class.
    Class,
    /// A table of accounts.
    Accounts,
}

/// One writer's clean text, as the stretches between what was left out.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GroupMember {
    /// A student's earlier work, or an account's posts.
    pub known: Vec<String>,
    /// A student's essay.
    pub essay: Vec<String>,
}

/// A way to reach a verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(feature = "train", derive(clap::ValueEnum))]
#[serde(rename_all = "camelCase")]
pub enum Method {
    /// The calibrated verifier, which gives a likelihood ratio.
    #[default]
    Style,
    /// The method of Halvani, Winter and Pflug (2016), as trained here.
    Paper,
    /// That method with the paper's printed tables and text preparation, for replication.
    Published,
    /// A baseline: the profile-based method of Potha and Stamatatos (2014).
    Profile,
    /// A baseline: the robust strategy of Moreau, Jayapal and Vogel (2014).
    Robust,
    /// A baseline: cosine Delta. It needs reference writers.
    Delta,
    /// A baseline: rank-based impostors. It needs reference writers.
    Impostors,
}

impl Method {
    pub(crate) const BASELINES: [Self; 4] = [Self::Profile, Self::Robust, Self::Delta, Self::Impostors];

    pub(crate) fn is_baseline(self) -> bool {
        Self::BASELINES.contains(&self)
    }

    /// Whether it refuses a case without texts by other writers.
    pub fn needs_references(self) -> bool {
        matches!(self, Self::Delta | Self::Impostors)
    }

    /// Whether it uses texts by other writers.
    pub fn takes_references(self) -> bool {
        self == Self::Style || self.needs_references()
    }
}

/// One of a case's texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", tag = "role", content = "index")]
pub enum Source {
    /// The known text at this index.
    Known(usize),
    /// The questioned text.
    Questioned,
    /// The reference text at this index.
    Reference(usize),
}

/// A stretch of a text as the user gave it, in UTF-16 code units, as JavaScript counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Span {
    /// The text.
    pub source: Source,
    /// The first code unit.
    pub start: usize,
    /// One past the last code unit.
    pub end: usize,
}

/// A passage that was left out of the comparison.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Exclusion {
    /// Where it is.
    pub span: Span,
    /// Why it was left out.
    pub reason: ExclusionReason,
}

/// Why a passage was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(feature = "train", derive(clap::ValueEnum), value(rename_all = "camelCase"))]
#[serde(rename_all = "camelCase")]
pub enum ExclusionReason {
    /// The user excluded it.
    User,
    /// The known and questioned texts both have it.
    Shared,
    /// It repeats an earlier passage on the same side.
    Repeated,
    /// It is the address of a site or a mailbox.
    Address,
    /// It is not in the text's main language.
    OtherLanguage,
    /// Many writers in the group have it, like an essay prompt.
    Common,
    /// It is a block quotation or a quoted reply.
    Quotation,
    /// It is a bibliography.
    Bibliography,
    /// It is a whole known text that is not prose in the case's language.
    Unusable,
    /// It is HTML, Markdown, BBCode, wiki or LaTeX markup.
    Markup,
    /// It is a block of source code, or a formula.
    Code,
    /// It is a page or line number, a running head or a timestamp.
    Numbering,
    /// It says who speaks, and when, in a chat or a transcript.
    Speaker,
    /// It is a citation, a note mark or a note.
    Citation,
    /// It is a title block or a heading.
    Heading,
    /// It is a table or a caption.
    Table,
    /// It is a signature, a footer, a disclaimer or a publisher's frame.
    Signature,
    /// It is a mention or a hashtag.
    Mention,
    /// It is damage, such as a wrong encoding. That is repaired in place, so no exclusion has this reason.
    Damage,
}

impl ExclusionReason {
    /// Whether [`Keep`] can put it back.
    pub fn can_be_kept(self) -> bool {
        !matches!(self, Self::User | Self::Unusable)
    }

    /// Whether its passages are counted one by one, and not by their words.
    pub(crate) fn is_counted_in_pieces(self) -> bool {
        use ExclusionReason::{Address, Citation, Damage, Markup, Mention, Numbering, Speaker};
        matches!(self, Address | Markup | Numbering | Speaker | Citation | Mention | Damage)
    }
}

/// Something to put back. What the user excluded, and a known text that can't be used, stay out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", expecting = "expected \"all\", the reason of an exclusion, or a span")]
pub enum Keep {
    /// Every kind.
    All,
    /// All that would be left out for this reason.
    #[serde(untagged)]
    Kind(ExclusionReason),
    /// All that would be left out within this span.
    #[serde(untagged)]
    Passage(Span),
}
