//! XML, as Stack Exchange, WordPress, Disqus and phpMyAdmin write it. An element's attributes and children are
//! its cells.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use super::{MAX_COLUMNS, TableError, Visit, names};

/// The elements that are rows, if they hold more than text.
const ROWS: &str = "row item wp:comment wp:author comment post message record entry table";
const DEEPEST: usize = 64;

#[derive(Default)]
struct Element {
    name: String,
    text: String,
    cells: Vec<(String, String)>,
    has_children: bool,
}

pub(super) fn is_xml(text: &str) -> Result<bool, TableError> {
    let start: String = text.trim_start().chars().take(200).flat_map(char::to_lowercase).collect();
    if start.starts_with("<!doctype html") || start.starts_with("<html") {
        return Err(TableError::OtherKind("It is a web page. Choose JSON or CSV when you export."));
    }
    Ok(start.starts_with("<?xml") || (start.starts_with('<') && text.trim_end().ends_with('>')))
}

pub(super) fn scan(text: &str, visit: &mut Visit) -> Result<(), TableError> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut open = vec![Element::default()];
    loop {
        let start = reader.buffer_position() as usize;
        let fault = |cause: &dyn std::fmt::Display| {
            let line = memchr::memchr_iter(b'\n', &text.as_bytes()[..start.min(text.len())]).count() + 1;
            TableError::BadXml(format!("{cause} at line {line}"))
        };
        let piece = match reader.read_event().map_err(|error| fault(&error))? {
            Event::Start(_) if open.len() > DEEPEST => return Err(fault(&"elements are nested too deeply")),
            Event::Start(tag) => {
                open.push(Element::new(&tag).map_err(|error| fault(&error))?);
                continue;
            }
            Event::End(_) => {
                let (Some(element), Some(parent)) = (open.pop(), open.last_mut()) else { continue };
                element.close(parent, visit)?;
                continue;
            }
            Event::Text(text) => text.xml10_content(),
            Event::CData(text) => text.xml10_content(),
            Event::GeneralRef(name) => {
                // An entity of HTML's is left for the engine.
                let entity = format!("&{};", name.xml10_content());
                escape::unescape(&entity).map_or(entity.clone(), Into::into).into()
            }
            Event::Eof if open.len() > 1 => return Err(fault(&"it ends too soon")),
            Event::Eof => return Ok(()),
            _ => continue,
        };
        if let Some(element) = open.last_mut().filter(|element| !element.has_children) {
            element.text += &piece;
        }
    }
}

impl Element {
    fn new(tag: &BytesStart) -> Result<Self, quick_xml::Error> {
        let mut cells = Vec::new();
        for attribute in tag.attributes().take(MAX_COLUMNS + 1) {
            let attribute = attribute?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0)?;
            cells.push((attribute.key.as_ref().to_owned(), value.into_owned()));
        }
        Ok(Self { name: tag.name().as_ref().to_owned(), cells, ..Self::default() })
    }

    fn close(mut self, parent: &mut Self, visit: &mut Visit) -> Result<(), TableError> {
        parent.has_children = true;
        if names::lists(ROWS, &self.name.to_lowercase()) && (self.has_children || !self.cells.is_empty()) {
            if !self.has_children && !self.text.is_empty() {
                self.cells.push(("text".to_owned(), self.text));
            }
            return visit(&Vec::from_iter(
                self.cells.iter().map(|(name, cell)| (name.as_str(), cell.as_str())),
            ));
        }
        let name = self.name.strip_prefix("wp:").unwrap_or(&self.name);
        match self.cells.as_slice() {
            _ if parent.cells.len() > MAX_COLUMNS => {}
            _ if self.has_children => {
                parent
                    .cells
                    .extend(self.cells.into_iter().map(|(inner, cell)| (format!("{name}.{inner}"), cell)));
            }
            // A database's dump has `<column name="post_text">`.
            [(key, column), ..] if key == "name" => parent.cells.push((column.clone(), self.text)),
            _ => parent.cells.push((name.to_owned(), self.text)),
        }
        Ok(())
    }
}
