//! How sites, word processors and mail programs mark what is not the writer's text.

use scraper::{ElementRef, Html};

use super::css::Style;
use crate::documents::OmissionReason::{self, Comment, Deleted, Margin, Note, Signature, Surroundings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    /// Nothing in it is shown as words.
    NoText,
    LeftOut(OmissionReason),
    Quoted,
    /// It and all that follows is an earlier mail.
    ReplyHeader,
}

/// Classes and ids, in lower case. A star stands for any start or end.
const NAMES: [(Part, &str); 7] = [
    (
        Part::Quoted,
        "gmail_attr *yahoo_quoted moz-cite-prefix moz-forward-container protonmail_quote tutanota_quote zmail_extra \
         olk_src_body_section mail-editor-reference-message-container",
    ),
    (Part::ReplyHeader, "divrplyfwdmsg appendonsend stopspelling zwchr outlookmessageheader"),
    (Part::LeftOut(Signature), "*signature gmail_signature_prefix moz-txt-sig protonmail_signature_block"),
    (
        Part::LeftOut(Comment),
        "comments comment comment-* comment_* commentlist comments-area comments-list comments-section \
         comments-container post-comments article-comments reader-comments user-comments disqus_thread \
         msocomment* msocomtxt msocomanchor",
    ),
    (Part::LeftOut(Note), "footnotes footnote sdfootnote* sdendnote* msofootnote* msoendnote*"),
    (Part::LeftOut(Margin), "msoheader msofooter"),
    (
        Part::LeftOut(Surroundings),
        "menu nav navbar navigation sidebar breadcrumb* header footer masthead site-header site-footer cookie-* \
         share sharedaddy related related-posts pagination toc msotoc* advertisement skip-link sr-only \
         screen-reader-text visually-hidden",
    ),
];

/// How the addresses of notes and comments start, from Google Docs, Word, Markdown and wikis.
const MARKS: [(&str, OmissionReason); 7] = [
    ("#cmnt", Comment),
    ("#_msocom", Comment),
    ("#ftnt", Note),
    ("#_ftn", Note),
    ("#_edn", Note),
    ("#fn", Note),
    ("#cite_note", Note),
];

pub(super) fn part(element: ElementRef, style: &Style) -> Option<Part> {
    by_tag(element).or_else(|| by_link(element)).or_else(|| by_style(style)).or_else(|| by_name(element))
}

fn by_tag(element: ElementRef) -> Option<Part> {
    Some(match (element.value().name(), element.attr("role").unwrap_or_default()) {
        ("head" | "title" | "script" | "style" | "template" | "noscript" | "svg" | "math" | "iframe", _)
        | ("object" | "video" | "audio" | "canvas" | "button" | "select" | "textarea" | "rt" | "xml", _) => {
            Part::NoText
        }
        ("nav" | "header" | "footer" | "aside" | "dialog", _)
        | (_, "navigation" | "banner" | "contentinfo" | "complementary" | "search" | "dialog") => {
            Part::LeftOut(Surroundings)
        }
        (_, "doc-noteref" | "doc-endnotes" | "doc-footnote") => Part::LeftOut(Note),
        ("del", _) => Part::LeftOut(Deleted),
        ("blockquote", _) => Part::Quoted,
        // GMX and Web.de.
        ("div", _) if element.attr("name") == Some("quote") => Part::Quoted,
        // Apple Mail.
        ("div", _) if id_before(element) == Some("lineBreakAtBeginningOfSignature") => {
            Part::LeftOut(Signature)
        }
        // LibreOffice.
        ("div", _) if matches!(element.attr("title"), Some("header" | "footer")) => Part::LeftOut(Margin),
        _ => return None,
    })
}

fn id_before(element: ElementRef<'_>) -> Option<&str> {
    element.prev_sibling()?.value().as_element()?.attr("id")
}

/// A note's mark links to the note, and the note starts with a link back.
fn by_link(element: ElementRef) -> Option<Part> {
    let target = |link: ElementRef| {
        let address = link.attr("href")?;
        let (_, reason) = MARKS.iter().find(|(start, _)| address.starts_with(start))?;
        Some((Part::LeftOut(*reason), address.contains("ref")))
    };
    if element.value().name() != "div" {
        return target(element).map(|(part, _)| part);
    }
    let firsts = std::iter::successors(Some(element), |parent| parent.child_elements().next());
    let note = firsts.take(3).find_map(target).filter(|(_, is_back)| *is_back).map(|(part, _)| part);
    // Google Docs puts only notes, headers and footers in blocks of their own.
    let parent = element.parent().and_then(ElementRef::wrap).filter(|it| it.value().name() == "body");
    note.or(parent.filter(|body| has_class(*body, "doc-content")).map(|_| Part::LeftOut(Margin)))
}

/// Word's and Outlook's own marks.
fn by_style(style: &Style) -> Option<Part> {
    let starts = |property, start| style.get(property).is_some_and(|value| value.starts_with(start));
    if starts("mso-list", "ignore") {
        Some(Part::NoText)
    } else if starts("mso-bookmark", "_mailautosig") {
        Some(Part::LeftOut(Signature))
    } else if starts("border-top", "solid #e1e1e1") || starts("border-top", "solid #b5c4df") {
        Some(Part::ReplyHeader)
    } else {
        let elements = [
            ("comment", Comment),
            ("footnote", Note),
            ("endnote", Note),
            ("header", Margin),
            ("footer", Margin),
        ];
        elements
            .iter()
            .find(|(name, _)| starts("mso-element", name))
            .map(|(_, reason)| Part::LeftOut(*reason))
    }
}

fn by_name(element: ElementRef) -> Option<Part> {
    if matches!(element.value().name(), "html" | "body" | "main") {
        return None;
    }
    // In a reply, the writer's answers stand between the quoted blocks. A forward has no such blocks.
    if has_class(element, "gmail_quote")
        && !element.child_elements().any(|it| it.value().name() == "blockquote")
    {
        return Some(Part::Quoted);
    }
    element.value().classes().chain(element.attr("id")).find_map(|name| {
        // Outlook puts a prefix before the names in what it shows.
        let name = name.trim_start_matches("x_").to_ascii_lowercase();
        let fits = |pattern: &str| match (pattern.strip_prefix('*'), pattern.strip_suffix('*')) {
            (Some(end), _) => name.ends_with(end),
            (_, Some(start)) => name.starts_with(start),
            _ => name == pattern,
        };
        NAMES.iter().find(|(_, patterns)| patterns.split(' ').any(fits)).map(|(part, _)| *part)
    })
}

fn has_class(element: ElementRef, class: &str) -> bool {
    element.value().classes().any(|name| name.trim_start_matches("x_") == class)
}

/// The page's own text, where it marks one: its only article, or else its main part.
pub(super) fn content(page: &Html) -> Option<ElementRef<'_>> {
    let is_main = |it: &ElementRef| it.value().name() == "main" || it.attr("role") == Some("main");
    let main = only(page.root_element().descendent_elements().filter(is_main));
    let within = main.unwrap_or(page.root_element());
    let is_article = |it: &ElementRef| it.value().name() == "article";
    let is_apart = |it: ElementRef| by_tag(it).or_else(|| by_name(it)).is_some();
    let is_own = |article: &ElementRef| {
        let mut above = article.ancestors().filter_map(ElementRef::wrap).take_while(|it| *it != within);
        !is_apart(*article) && !above.any(|it| is_article(&it) || is_apart(it))
    };
    // A teaser for another page is an article too.
    let paragraphs = |root: ElementRef| -> usize {
        let own = root.descendent_elements().filter(|it| it.value().name() == "p");
        own.flat_map(|it| it.text()).map(str::len).sum()
    };
    let article = only(within.descendent_elements().filter(is_article).filter(is_own));
    article.filter(|it| paragraphs(*it) >= 400.min(paragraphs(within) / 2)).or(main)
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

/// Sites and mail programs show an emoji as a picture, and keep the character as its description.
pub(super) fn emoji(picture: ElementRef<'_>) -> Option<&str> {
    picture.attr("alt").filter(|alt| alt.chars().all(|it| it >= '\u{2000}' && !it.is_alphanumeric()))
}
