//! Rich Text Format. It is parsed here, since what is judged turns on code pages, hidden text and tracked changes.

mod group;
mod tables;
mod tokens;

use super::draft::{Draft, Fate};
use super::limits::{MARKUP_DEPTH, PAST_MARKUP_DEPTH};
use super::{OmissionReason, Unreadable};
use group::{Destination, Scope};
use tables::Tables;
use tokens::{Lexeme, Lexer};

const TWIPS_IN_POINT: f64 = 20.0;

pub(super) fn read(bytes: &[u8]) -> Result<Draft, Unreadable> {
    let (mut reader, mut outer) = (Reader::default(), Vec::new());
    for token in Lexer(bytes).skip_while(|token| *token != Lexeme::Open) {
        match token {
            Lexeme::Open if outer.len() == MARKUP_DEPTH => return Err(PAST_MARKUP_DEPTH),
            Lexeme::Open => {
                reader.flush();
                outer.push(reader.group);
            }
            Lexeme::Close => {
                reader.flush();
                if outer.len() == 1 {
                    reader.end_paragraph();
                    return Ok(reader.draft);
                }
                reader.group = outer.pop().unwrap_or_default();
            }
            _ if reader.group.destination == Destination::Skipped => {}
            Lexeme::Byte(_) if reader.fallback_left > 0 => reader.fallback_left -= 1,
            Lexeme::Byte(byte) => reader.bytes.push(byte),
            Lexeme::Word(word, number) => reader.word(word, number),
        }
    }
    // It was cut short.
    Err(Unreadable::Damaged)
}

#[derive(Default)]
struct Reader {
    draft: Draft,
    tables: Tables,
    group: Scope,
    /// The open run of text: UTF-16 that is decoded, then bytes that are not yet.
    units: Vec<u16>,
    bytes: Vec<u8>,
    fallback_left: i32,
    row_start: Option<usize>,
    /// Whether the next word names a group to skip unless it is known.
    is_optional: bool,
}

impl Reader {
    fn word(&mut self, word: &str, number: Option<i32>) {
        if word == "u" {
            // Numbers are signed, so the upper half of the range is negative.
            self.push(number.unwrap_or(0) as u16);
            self.fallback_left = self.group.fallback_bytes.unwrap_or(1);
            return;
        }
        if let Some(character) = character(word) {
            return self.push(character as u16);
        }
        // This often stands in the middle of a word, and of a pair of surrogates.
        if word != "uc" {
            self.flush();
        }
        let is_optional = std::mem::replace(&mut self.is_optional, word == "*");
        self.draft.has_pictures |= matches!(word, "pict" | "shppict");
        match Destination::named(word).or(is_optional.then_some(Destination::Skipped)) {
            Some(Destination::Body) if self.group.destination != Destination::Frame => {}
            Some(Destination::Frame) if self.group.destination != Destination::Body => {
                self.group.destination = Destination::Skipped
            }
            Some(destination) => self.group.destination = destination,
            None if word == "row" => {
                self.row_start.take().into_iter().for_each(|start| self.draft.end_row(start))
            }
            None if matches!(word, "par" | "cell" | "nestcell" | "sect") => self.end_paragraph(),
            None => {
                self.group.set(word, number);
                self.tables.set(word, number.unwrap_or(0), &self.group);
            }
        }
    }

    fn push(&mut self, unit: u16) {
        self.decode();
        self.units.push(unit);
    }

    fn decode(&mut self) {
        if !self.bytes.is_empty() {
            let encoding = self.tables.encoding(&self.group).unwrap_or(encoding_rs::WINDOWS_1252);
            self.units.extend(encoding.decode_without_bom_handling(&self.bytes).0.encode_utf16());
            self.bytes.clear();
        }
    }

    fn flush(&mut self) {
        self.decode();
        self.fallback_left = 0;
        if self.units.is_empty() {
            return;
        }
        let text = String::from_utf16_lossy(&std::mem::take(&mut self.units));
        let properties = &mut self.draft.properties;
        match self.group.destination {
            Destination::Body => self.write(&text),
            Destination::LeftOut(reason) => self.draft.write(Fate::LeftOut(reason), &text),
            Destination::Author => properties.author.get_or_insert_default().push_str(&text),
            Destination::LastEditor => properties.last_editor.get_or_insert_default().push_str(&text),
            _ => self.tables.write(&text, &self.group),
        }
    }

    fn write(&mut self, text: &str) {
        let (characters, editor) = (self.group.characters, self.tables.editor(&self.group));
        let fate = if characters.is_deleted {
            self.draft.track(editor, "", text);
            Fate::LeftOut(OmissionReason::Deleted)
        } else if characters.is_hidden {
            Fate::LeftOut(OmissionReason::Hidden)
        } else {
            if characters.is_inserted {
                self.draft.track(editor, text, "");
            }
            self.tables.look(&self.group).fate()
        };
        self.draft.write(fate, text);
    }

    fn end_paragraph(&mut self) {
        let paragraph = self.group.paragraph;
        match self.group.destination {
            Destination::Body if !self.group.characters.is_deleted => {
                self.row_start =
                    self.row_start.or(Some(self.draft.start_row())).filter(|_| paragraph.in_table);
                let left = if paragraph.first_line < 0 { 0 } else { paragraph.left };
                self.draft.end_paragraph(self.tables.kind(&self.group), f64::from(left) / TWIPS_IN_POINT);
            }
            Destination::LeftOut(reason) => self.draft.write(Fate::LeftOut(reason), "\n"),
            _ => {}
        }
    }
}

fn character(word: &str) -> Option<char> {
    Some(match word {
        "line" => '\n',
        "tab" => '\t',
        "~" => '\u{a0}',
        "_" => '-',
        "emspace" | "enspace" | "qmspace" => ' ',
        "emdash" => '—',
        "endash" => '–',
        "lquote" => '‘',
        "rquote" => '’',
        "ldblquote" => '“',
        "rdblquote" => '”',
        "bullet" => '•',
        _ => return None,
    })
}
