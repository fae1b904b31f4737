//! Word's `.docx`.

mod body;
mod formatting;

use super::draft::Draft;
use super::look::{Colour, Look};
use super::package::Package;
use super::xml::{self, Element, Styles};
use super::{OmissionReason, Unreadable};

/// The parts beside the body, by how their names start.
const OTHER_PARTS: [(&str, OmissionReason); 5] = [
    ("word/comments.", OmissionReason::Comment),
    ("word/footnotes.", OmissionReason::Note),
    ("word/endnotes.", OmissionReason::Note),
    ("word/header", OmissionReason::Margin),
    ("word/footer", OmissionReason::Margin),
];

pub(super) fn read(package: &Package) -> Result<Draft, Unreadable> {
    // Word for the web numbers the main part.
    let main =
        package.names().filter(|name| name.starts_with("word/document") && name.ends_with(".xml")).min();
    let main = main.ok_or(Unreadable::Damaged)?;
    let links = format!("word/_rels/{}.rels", &main["word/".len()..]);
    let (main, styles, links) =
        (package.text(main)?, package.text("word/styles.xml")?, package.text(&links)?);
    let (main, styles, links) = (xml::parse(&main)?, xml::parse(&styles)?, xml::parse(&links)?);
    let (main, styles) = (main.root_element(), styles.root_element());

    let links = links.root_element().children();
    let mut reader = body::Reader {
        draft: Draft::default(),
        package,
        styles: Styles::new([styles], "styleId", |style| style.at(&["basedOn"])?.get("val")),
        links: links.filter_map(|link| link.get("Id").zip(link.get("Target"))).collect(),
        boxes: Vec::new(),
    };
    let page = main.at(&["background"]).and_then(|page| Colour::parse(page.get("color")?));
    let look = Look { background: page.or(Some(Colour::WHITE)), ..Look::default() };
    reader.children(
        main.at(&["body"]).ok_or(Unreadable::Damaged)?,
        &body::Around { look, ..Default::default() },
    )?;

    let mut draft = reader.draft;
    for (start, reason) in OTHER_PARTS {
        for name in package.names().filter(|name| name.starts_with(start) && name.ends_with(".xml")) {
            draft.leave_out(reason, &xml::parse(&package.text(name)?)?.root().words());
        }
    }
    let properties = package.text("docProps/core.xml")?;
    let properties = xml::parse(&properties)?;
    let property = |name| Some(properties.root_element().at(&[name])?.text()?.to_owned());
    draft.properties.author = property("creator");
    draft.properties.last_editor = property("lastModifiedBy");
    Ok(draft)
}
