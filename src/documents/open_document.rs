//! OpenDocument's `.odt`.

use roxmltree::Node;

use super::draft::{Draft, Fate, Kind};
use super::look::{Colour, Look, is_monospaced, points};
use super::package::Package;
use super::xml::{self, Element, Styles};
use super::{OmissionReason, Unreadable};

const MOST_SPACES: usize = 100;

pub(super) fn read(package: &Package) -> Result<Draft, Unreadable> {
    let manifest = package.text("META-INF/manifest.xml")?;
    if manifest.contains("encryption-data") {
        return Err(Unreadable::Locked);
    }
    let (content, styles, meta) =
        (package.text("content.xml")?, package.text("styles.xml")?, package.text("meta.xml")?);
    let (content, styles, meta) = (xml::parse(&content)?, xml::parse(&styles)?, xml::parse(&meta)?);
    let (content, styles, meta) = (content.root_element(), styles.root_element(), meta.root_element());
    // A spreadsheet or slides have a body, and no text in it.
    let body =
        content.at(&["body"]).ok_or(Unreadable::Damaged)?.at(&["text"]).ok_or(Unreadable::UnknownFormat)?;

    let lists = [styles.at(&["styles"]), content.at(&["automatic-styles"])];
    let mut reader = Reader {
        draft: Draft::default(),
        styles: Styles::new(lists.into_iter().flatten(), "name", |style| style.get("parent-style-name")),
        boxes: Vec::new(),
        editors: Default::default(),
        insertion: None,
    };
    let page = styles.at(&["automatic-styles", "page-layout", "page-layout-properties"]);
    let page = page.and_then(|page| Colour::parse(page.get("background-color")?));
    reader.children(
        body,
        Around {
            look: Look { background: page.or(Some(Colour::WHITE)), ..Look::default() },
            ..Around::default()
        },
    );

    let mut draft = reader.draft;
    draft.leave_out(
        OmissionReason::Margin,
        &styles.at(&["master-styles"]).map(Element::words).unwrap_or_default(),
    );
    let property = |name| Some(meta.at(&["meta", name])?.text()?.to_owned());
    draft.properties.author = property("initial-creator");
    draft.properties.last_editor = property("creator");
    Ok(draft)
}

struct Reader<'a> {
    draft: Draft,
    styles: Styles<'a>,
    /// The frames and shapes of the open paragraph, which are read after it.
    boxes: Vec<Node<'a, 'a>>,
    /// Who made each tracked insertion, by its id.
    editors: rustc_hash::FxHashMap<&'a str, &'a str>,
    /// Who put in the text that is being read.
    insertion: Option<&'a str>,
}

/// What an element takes from those that it is in.
#[derive(Clone, Copy, Default)]
struct Around {
    look: Look,
    in_list: bool,
    in_paragraph: bool,
}

impl<'a> Reader<'a> {
    fn children(&mut self, parent: Node<'a, 'a>, around: Around) {
        for child in parent.children() {
            if child.is_element() {
                self.element(child, around);
            } else if child.is_text() && around.in_paragraph {
                self.text(child.text().unwrap_or_default(), around.look.fate());
            }
        }
    }

    fn text(&mut self, text: &str, fate: Fate) {
        if let Some(editor) = self.insertion {
            self.draft.track(editor, text, "");
        }
        self.draft.write(fate, &super::html::collapsed(text));
    }

    fn element(&mut self, node: Node<'a, 'a>, around: Around) {
        let styles = self.styles.lineage(node.get("style-name"));
        let around = Around { look: look_of(&styles, around.look), ..around };
        let fate = around.look.fate();
        match node.name() {
            _ if property(&styles, "text-properties", "display") == Some("none") => {
                self.draft.leave_out(OmissionReason::Hidden, &node.words());
            }
            "section" if node.get("display") == Some("none") => {
                self.draft.leave_out(OmissionReason::Hidden, &node.words())
            }
            "p" | "h" => self.paragraph(node, &styles, around),
            "s" => {
                let spaces = node.get("c").and_then(|count| count.parse().ok()).unwrap_or(1);
                self.draft.write(fate, &" ".repeat(MOST_SPACES.min(spaces)));
            }
            "tab" => self.draft.write(fate, "\t"),
            "line-break" => self.draft.write(fate, "\n"),
            "list" => self.children(node, Around { in_list: true, ..around }),
            "table-row" => {
                let start = self.draft.start_row();
                self.children(node, around);
                self.draft.end_row(start);
            }
            "annotation" => self.draft.leave_out(OmissionReason::Comment, &node.words()),
            "note" => self.draft.leave_out(OmissionReason::Note, &node.words()),
            "table-of-content" => self.draft.leave_out(OmissionReason::Surroundings, &node.words()),
            "changed-region" => self.change(node),
            "change-start" => {
                self.insertion = node.get("change-id").and_then(|id| self.editors.get(id).copied())
            }
            "change-end" => self.insertion = None,
            "frame" | "custom-shape" if around.in_paragraph => self.boxes.push(node),
            "image" => self.draft.has_pictures = true,
            "number" | "ruby-text" | "object" | "title" | "desc" => {}
            _ => self.children(node, around),
        }
    }

    fn paragraph(&mut self, node: Node<'a, 'a>, styles: &[Node<'a, 'a>], around: Around) {
        self.children(node, Around { in_paragraph: true, ..around });
        let mut names = styles.iter().filter_map(|style| style.get("display-name").or(style.get("name")));
        let kind = names.find_map(Kind::of_style).unwrap_or(if around.in_list {
            Kind::ListItem
        } else {
            Kind::Prose
        });
        let length = |name| property(styles, "paragraph-properties", name).and_then(points).unwrap_or(0.0);
        self.draft.end_paragraph(kind, if length("text-indent") < 0.0 { 0.0 } else { length("margin-left") });
        // A box may have a fill, or lie on a picture.
        let in_box = Around { look: Look { background: None, ..Look::default() }, ..Around::default() };
        for frame in std::mem::take(&mut self.boxes) {
            self.children(frame, in_box);
        }
    }

    fn change(&mut self, region: Node<'a, 'a>) {
        let editor = |change: Node<'a, 'a>| {
            change.at(&["change-info", "creator"]).and_then(|it| it.text()).unwrap_or_default()
        };
        if let Some(deletion) = region.at(&["deletion"]) {
            let words = deletion.words();
            self.draft.track(editor(deletion), "", &words);
            self.draft.leave_out(OmissionReason::Deleted, &words);
        } else if let Some((id, insertion)) = region.get("id").zip(region.at(&["insertion"])) {
            self.editors.insert(id, editor(insertion));
        }
    }
}

fn property<'a>(styles: &[Node<'a, 'a>], group: &str, name: &str) -> Option<&'a str> {
    styles.iter().find_map(|style| style.at(&[group])?.get(name))
}

fn look_of<'a>(styles: &[Node<'a, 'a>], around: Look) -> Look {
    let of_text = |name| property(styles, "text-properties", name);
    let groups = ["text-properties", "paragraph-properties", "table-cell-properties", "table-row-properties"];
    let background =
        groups.iter().find_map(|group| Colour::parse(property(styles, group, "background-color")?));
    let is_automatic = of_text("use-window-font-color") == Some("true");
    Look {
        colour: of_text("color").and_then(Colour::parse).or(around.colour).filter(|_| !is_automatic),
        background: background.or(around.background),
        size: of_text("font-size").and_then(points).or(around.size),
        is_monospaced: of_text("font-name").map_or(around.is_monospaced, is_monospaced),
    }
}
