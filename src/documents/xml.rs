//! XML by local names, since each program chooses its own prefixes and versions of a namespace.

use roxmltree::{Document, Node, ParsingOptions};
use rustc_hash::FxHashMap;

use super::Unreadable;
use super::limits::{MARKUP_DEPTH, PAST_MARKUP_DEPTH};

/// A tree of this many nodes takes a few hundred megabytes.
const MOST_NODES: u32 = 5_000_000;
/// So many styles may be based on one another.
const LONGEST_LINEAGE: usize = 16;

/// An empty text gives an empty tree. The tree is shallow enough to walk by recursion.
pub(super) fn parse(text: &str) -> Result<Document<'_>, Unreadable> {
    let options = ParsingOptions { nodes_limit: MOST_NODES, ..ParsingOptions::default() };
    let text = if text.is_empty() { "<none/>" } else { text };
    let document = Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached | roxmltree::Error::AttributesLimitReached => {
            Unreadable::TooIntricate {
                limit: MOST_NODES as usize,
                counted: "pieces of markup, or 512 levels of them",
            }
        }
        _ => Unreadable::Damaged,
    })?;
    let mut path = Vec::new();
    for node in document.descendants() {
        while path.last().is_some_and(|last| Some(*last) != node.parent()) {
            path.pop();
        }
        path.push(node);
        if path.len() > MARKUP_DEPTH {
            return Err(PAST_MARKUP_DEPTH);
        }
    }
    Ok(document)
}

pub(super) trait Element<'a>: Sized {
    fn name(self) -> &'a str;
    /// The first element down this path of names.
    fn at(self, path: &[&str]) -> Option<Self>;
    fn get(self, attribute: &str) -> Option<&'a str>;
    /// All the text in it, with a line for each paragraph.
    fn words(self) -> String;
}

impl<'a> Element<'a> for Node<'a, 'a> {
    fn name(self) -> &'a str {
        self.tag_name().name()
    }

    fn at(self, path: &[&str]) -> Option<Self> {
        path.iter().try_fold(self, |parent, name| parent.children().find(|child| child.name() == *name))
    }

    fn get(self, attribute: &str) -> Option<&'a str> {
        self.attributes().find(|it| it.name() == attribute).map(|it| it.value())
    }

    fn words(self) -> String {
        let piece = |node: Self| match node.name() {
            "p" | "h" | "br" | "line-break" => "\n",
            "tab" | "s" => " ",
            // Field codes, places, and the names and dates of changes are stored as text.
            _ if node.parent().is_some_and(|parent| {
                ["instrText", "delInstrText", "posOffset", "align", "creator", "date"]
                    .contains(&parent.name())
            }) =>
            {
                ""
            }
            _ => node.text().filter(|_| node.is_text()).unwrap_or_default(),
        };
        self.descendants().map(piece).collect()
    }
}

/// Styles by their names.
pub(super) struct Styles<'a> {
    by_name: FxHashMap<&'a str, Node<'a, 'a>>,
    parent_of: fn(Node<'a, 'a>) -> Option<&'a str>,
}

impl<'a> Styles<'a> {
    pub fn new(
        lists: impl IntoIterator<Item = Node<'a, 'a>>,
        key: &str,
        parent_of: fn(Node<'a, 'a>) -> Option<&'a str>,
    ) -> Self {
        let styles = lists.into_iter().flat_map(|list| list.children()).filter(|it| it.name() == "style");
        Self { by_name: styles.filter_map(|style| Some((style.get(key)?, style))).collect(), parent_of }
    }

    /// A style, then the styles that it is based on.
    pub fn lineage(&self, name: Option<&str>) -> Vec<Node<'a, 'a>> {
        let find = |name: Option<&str>| self.by_name.get(name?).copied();
        std::iter::successors(find(name), |style| find((self.parent_of)(*style)))
            .take(LONGEST_LINEAGE)
            .collect()
    }
}
