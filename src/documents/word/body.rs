//! The walk through a Word document's body.

use roxmltree::Node;
use rustc_hash::FxHashMap;

use super::formatting::Formatting;
use crate::documents::draft::{Draft, Fate};
use crate::documents::look::Look;
use crate::documents::package::Package;
use crate::documents::xml::{Element, Styles};
use crate::documents::{OmissionReason, Unreadable};

pub(super) struct Reader<'a> {
    pub draft: Draft,
    pub package: &'a Package<'a>,
    pub styles: Styles<'a>,
    /// The names of other parts, by their ids.
    pub links: FxHashMap<&'a str, &'a str>,
    /// The text boxes of the open paragraph, which are read after it.
    pub boxes: Vec<Node<'a, 'a>>,
}

/// What an element takes from those that it is in.
#[derive(Clone, Default)]
pub(super) struct Around<'a> {
    pub look: Look,
    pub paragraph_styles: Vec<Node<'a, 'a>>,
    /// The fate of the run, within one.
    pub fate: Fate,
}

impl<'a> Reader<'a> {
    pub fn children(&mut self, parent: Node<'a, 'a>, around: &Around<'a>) -> Result<(), Unreadable> {
        parent.children().filter(Node::is_element).try_for_each(|child| self.element(child, around))
    }

    fn element(&mut self, node: Node<'a, 'a>, around: &Around<'a>) -> Result<(), Unreadable> {
        let editor = || node.get("author").unwrap_or_default();
        match node.name() {
            "p" => self.paragraph(node, around)?,
            "r" => {
                let own = self.styles.lineage(node.at(&["rPr", "rStyle"]).and_then(|it| it.get("val")));
                let formatting = Formatting([&[node][..], &own, &around.paragraph_styles].concat());
                let fate = formatting.fate_of_run(around.look);
                self.children(node, &Around { look: around.look, fate, ..Around::default() })?;
            }
            "t" => self.draft.write(around.fate, node.text().unwrap_or_default()),
            "tab" | "ptab" => self.draft.write(around.fate, "\t"),
            "br" | "cr" => self.draft.write(around.fate, "\n"),
            "noBreakHyphen" => self.draft.write(around.fate, "-"),
            "sym" | "symEx" => {
                self.draft.write(around.fate, &symbol(node).map(String::from).unwrap_or_default())
            }
            "ins" => {
                self.draft.track(editor(), &node.words(), "");
                self.children(node, around)?;
            }
            "del" => {
                let words = node.words();
                self.draft.track(editor(), "", &words);
                self.draft.write(Fate::LeftOut(OmissionReason::Deleted), &words);
            }
            "tbl" | "tc" => {
                self.children(node, &Around { look: self.shaded(node, around.look), ..Around::default() })?
            }
            "tr" => {
                let start = self.draft.start_row();
                self.children(node, around)?;
                self.draft.end_row(start);
            }
            "sdt" if is_generated(node) => self.draft.leave_out(OmissionReason::Surroundings, &node.words()),
            // Each branch holds the same thing for another version of Word.
            "AlternateContent" => {
                let branches = || node.children().filter(Node::is_element);
                let with_text = branches().find(|branch| branch.descendants().any(|it| it.name() == "t"));
                with_text
                    .or_else(|| branches().next())
                    .map_or(Ok(()), |branch| self.children(branch, around))?;
            }
            "drawing" | "pict" | "object" => self.find_boxes(node),
            "altChunk" => {
                let target = node.get("id").and_then(|id| self.links.get(id)).ok_or(Unreadable::Damaged)?;
                let name = target.strip_prefix('/').map_or_else(|| format!("word/{target}"), str::to_owned);
                self.draft.append(self.package.document(&name)?);
            }
            "moveFrom" | "oMath" | "rt" => {}
            name if name.ends_with("Pr") => {}
            _ => self.children(node, around)?,
        }
        Ok(())
    }

    fn paragraph(&mut self, node: Node<'a, 'a>, around: &Around<'a>) -> Result<(), Unreadable> {
        let paragraph_styles = self.styles.lineage(node.at(&["pPr", "pStyle"]).and_then(|it| it.get("val")));
        let formatting = Formatting([&[node][..], &paragraph_styles].concat());
        if formatting.is_contents() {
            self.draft.leave_out(OmissionReason::Surroundings, &node.words());
            return Ok(());
        }
        let look = Look { background: formatting.shading("pPr").or(around.look.background), ..around.look };
        self.children(node, &Around { look, paragraph_styles, fate: Fate::Kept })?;
        // A tracked deletion of the paragraph's mark joins it to the next.
        if node.at(&["pPr", "rPr", "del"]).is_none() {
            self.draft.end_paragraph(formatting.kind(), formatting.indent());
        }
        // A box may have a fill, or lie on a picture.
        let in_box = Around { look: Look { background: None, ..look }, ..Around::default() };
        std::mem::take(&mut self.boxes).into_iter().try_for_each(|content| self.children(content, &in_box))
    }

    fn find_boxes(&mut self, node: Node<'a, 'a>) {
        match node.name() {
            "txbxContent" => self.boxes.push(node),
            "blip" | "imagedata" => self.draft.has_pictures = true,
            _ => node.children().for_each(|child| self.find_boxes(child)),
        }
    }

    /// The look inside a table or a cell. A table's style may shade any of its cells.
    fn shaded(&self, node: Node<'a, 'a>, around: Look) -> Look {
        let styles = self.styles.lineage(node.at(&["tblPr", "tblStyle"]).and_then(|it| it.get("val")));
        let may_be_shaded = styles.iter().any(|style| style.descendants().any(|it| it.name() == "shd"));
        let own = Formatting(vec![node]).shading(&format!("{}Pr", node.name()));
        Look { background: own.or(around.background.filter(|_| !may_be_shaded)), ..around }
    }
}

/// Whether a content control holds Word's own text: a table of contents, or a prompt to type here.
fn is_generated(control: Node) -> bool {
    let gallery = control.at(&["sdtPr", "docPartObj", "docPartGallery"]).and_then(|it| it.get("val"));
    gallery == Some("Table of Contents") || control.at(&["sdtPr", "showingPlcHdr"]).is_some()
}

fn symbol(node: Node) -> Option<char> {
    let code = u32::from_str_radix(node.get("char")?, 16).ok()?;
    match (node.get("font"), code) {
        // Word once turned typed smileys into these.
        (Some("Wingdings"), 0xf04a) => Some('☺'),
        (Some("Wingdings"), 0xf04c) => Some('☹'),
        _ => char::from_u32(code).filter(|_| node.name() == "symEx"),
    }
}
