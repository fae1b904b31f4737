//! Web pages, documents saved as HTML, and the HTML of mail.

mod css;
mod parts;

use html5ever::tendril::TendrilSink;
use scraper::{ElementRef, Html, HtmlTreeSink, Node};

use super::draft::{Draft, Fate, Kind};
use super::limits::{MARKUP_DEPTH, PAST_MARKUP_DEPTH};
use super::look::Look;
use super::{OmissionReason, Unreadable};
use css::{Sheet, Style};
use parts::Part;

const BLOCKS: [&str; 27] = [
    "p",
    "div",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "li",
    "dt",
    "dd",
    "td",
    "th",
    "caption",
    "figcaption",
    "blockquote",
    "pre",
    "hr",
    "section",
    "article",
    "main",
    "address",
    "summary",
    "center",
    "ul",
    "ol",
    "table",
];
/// The parser slows with the square of the depth, so that is checked after each piece of this size.
const PIECE_BYTES: usize = 1 << 14;

pub(super) fn read(text: &str) -> Result<Draft, Unreadable> {
    let page = parse(text)?;
    let sheet = Sheet::new(&page)?;
    let content = parts::content(&page);
    let around = Around { look: sheet.page_look(), is_outside: content.is_some(), ..Around::default() };
    let mut reader =
        Reader { draft: Draft::default(), sheet, content, is_past_reply: false, links: Links::default() };
    reader.element(page.root_element(), around)?;
    reader.end_paragraph(around);

    let mut tags = page.root_element().descendent_elements().filter(|it| it.value().name() == "meta");
    let author = tags.find(|it| it.attr("name").is_some_and(|name| name.eq_ignore_ascii_case("author")));
    reader.draft.properties.author = author.and_then(|it| it.attr("content")).map(str::to_owned);
    Ok(reader.draft)
}

fn parse(mut text: &str) -> Result<Html, Unreadable> {
    let mut parser = html5ever::parse_document(HtmlTreeSink::new(Html::new_document()), Default::default());
    while !text.is_empty() {
        let piece;
        let end = (PIECE_BYTES..text.len()).find(|at| text.is_char_boundary(*at));
        (piece, text) = text.split_at(end.unwrap_or(text.len()));
        parser.process(piece.into());
        let page = parser.tokenizer.sink.sink.0.borrow();
        if page.tree.nodes().next_back().is_some_and(|last| last.ancestors().count() > MARKUP_DEPTH) {
            return Err(PAST_MARKUP_DEPTH);
        }
    }
    Ok(parser.finish())
}

struct Reader<'a> {
    draft: Draft,
    sheet: Sheet,
    /// The element that the page marks as its own text.
    content: Option<ElementRef<'a>>,
    /// Whether the rest is an earlier mail.
    is_past_reply: bool,
    links: Links,
}

/// The links of the open paragraph.
#[derive(Default)]
struct Links {
    count: usize,
    letters: usize,
}

/// What an element takes from those that it is in.
#[derive(Clone, Copy, Default)]
struct Around {
    look: Look,
    kind: Kind,
    indent: f64,
    depth: usize,
    left_out: Option<OmissionReason>,
    is_outside: bool,
    is_link: bool,
    keeps_lines: bool,
}

impl<'a> Reader<'a> {
    fn element(&mut self, element: ElementRef<'a>, around: Around) -> Result<(), Unreadable> {
        if around.depth == MARKUP_DEPTH {
            return Err(PAST_MARKUP_DEPTH);
        }
        let (name, style) = (element.value().name(), self.sheet.style_of(element));
        // People sometimes type a whole mail inside their signature.
        let is_body =
            |part: &Part| *part == Part::LeftOut(OmissionReason::Signature) && self.draft.is_empty();
        let part = parts::part(element, &style).filter(|part| !is_body(part));
        let inside = self.inside(element, &style, part, around);
        let is_block = BLOCKS.contains(&name) || part == Some(Part::Quoted);
        if is_block {
            self.end_paragraph(around);
        }
        match (part, name) {
            (Some(Part::NoText), _) => return Ok(()),
            (Some(Part::ReplyHeader), _) => self.is_past_reply = true,
            (_, "br") => self.write("\n", inside),
            (_, "img") => {
                self.draft.has_pictures = true;
                self.write(parts::emoji(element).unwrap_or_default(), inside);
            }
            (_, "a") => self.links.count += usize::from(element.attr("href").is_some()),
            _ => {}
        }
        let start = self.draft.start_row();
        for child in element.children() {
            match child.value() {
                Node::Text(text) if inside.keeps_lines => self.write(text, inside),
                Node::Text(text) => self.write(&collapsed(text), inside),
                _ => ElementRef::wrap(child).map_or(Ok(()), |child| self.element(child, inside))?,
            }
        }
        if is_block {
            self.end_paragraph(inside);
        } else if name == "tr" && inside.kind == Kind::Prose && !self.is_past_reply {
            self.draft.end_row(start);
        }
        Ok(())
    }

    fn inside(&self, element: ElementRef<'a>, style: &Style, part: Option<Part>, around: Around) -> Around {
        let name = element.value().name();
        let left_out = match part {
            Some(Part::LeftOut(reason)) => Some(reason),
            _ => style.is_hidden().then_some(OmissionReason::Hidden),
        };
        let kind = match name {
            _ if around.kind == Kind::Quotation || part == Some(Part::Quoted) => Kind::Quotation,
            "pre" => Kind::Code,
            "li" => Kind::ListItem,
            _ => around.kind,
        };
        let is_content = self.content == Some(element);
        Around {
            look: style.look(around.look),
            kind,
            indent: if name == "p" { style.indent() } else { 0.0 },
            depth: around.depth + 1,
            // Whatever the wrappers of a page's own text are called, they are no menus.
            left_out: around.left_out.or(left_out).filter(|_| !is_content),
            is_outside: around.is_outside && !is_content,
            is_link: around.is_link || name == "a" && element.attr("href").is_some(),
            keeps_lines: around.keeps_lines || name == "pre" || style.keeps_lines(),
        }
    }

    fn write(&mut self, text: &str, around: Around) {
        let is_unseen = around.left_out == Some(OmissionReason::Hidden);
        let fate = match around.left_out {
            // A site folds its menus away, and hides nothing by it.
            _ if around.is_outside && (is_unseen || around.left_out.is_none()) => {
                Fate::LeftOut(OmissionReason::Surroundings)
            }
            Some(reason) => Fate::LeftOut(reason),
            None => around.look.fate(),
        };
        if matches!(fate, Fate::LeftOut(_) | Fate::Faint) {
            return self.draft.write(fate, text);
        }
        let open = self.draft.open_text();
        let text = if !around.keeps_lines && open.ends_with([' ', '\n']) {
            text.trim_start_matches(' ')
        } else {
            text
        };
        // The space belongs to the line that starts a signature.
        if text == "\n" && open.ends_with(' ') && !open.ends_with("-- ") {
            open.pop();
        }
        self.links.letters += if around.is_link { letters(text) } else { 0 };
        self.draft.write(fate, text);
    }

    fn end_paragraph(&mut self, around: Around) {
        let links = std::mem::take(&mut self.links);
        let is_menu = links.count > 1 || links.count == 1 && around.kind == Kind::ListItem;
        if is_menu && links.letters == letters(self.draft.open_text()) {
            let menu = std::mem::take(self.draft.open_text());
            self.draft.leave_out(OmissionReason::Surroundings, &menu);
        }
        self.draft
            .end_paragraph(if self.is_past_reply { Kind::Quotation } else { around.kind }, around.indent);
    }
}

fn letters(text: &str) -> usize {
    text.chars().filter(|it| it.is_alphanumeric()).count()
}

/// With one space for each run of spaces and line ends, as markup is shown.
pub(super) fn collapsed(text: &str) -> String {
    let mut collapsed = String::with_capacity(text.len());
    for character in text.chars() {
        if !character.is_ascii_whitespace() {
            collapsed.push(character);
        } else if !collapsed.ends_with(' ') {
            collapsed.push(' ');
        }
    }
    collapsed
}
