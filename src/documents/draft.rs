//! A document while it is read: its paragraphs, and what is left out of them.

use std::collections::BTreeMap;

use super::remarks::{count, remarks};
use super::{Document, Format, Omission, OmissionReason, Properties, TrackedChanges, Unreadable, inset};

/// In bytes. A longer cell holds a sentence.
const LONGEST_CELL: usize = 60;

/// What a paragraph's markup or style calls it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Kind {
    #[default]
    Prose,
    ListItem,
    Quotation,
    Code,
    /// Rows of a table, with a tab between cells.
    Table,
    /// Plain text, which passes unchanged.
    Verbatim,
}

impl Kind {
    /// By a word processor's name for a style, which is stored in English.
    pub fn of_style(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
        if has(&["quote", "quotation", "block text", "blocktext"]) {
            Some(Self::Quotation)
        } else if has(&["sourcecode", "preformatted", "verbatim", "listing"])
            || name.split(' ').any(|word| word == "code")
        {
            Some(Self::Code)
        } else {
            has(&["list"]).then_some(Self::ListItem)
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Paragraph {
    pub text: String,
    pub kind: Kind,
    /// How far all its lines stand from the left margin, in points.
    pub indent: f64,
    /// How many of its bytes are in a monospaced font.
    pub monospaced: usize,
}

/// What becomes of a run of text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Fate {
    #[default]
    Kept,
    Monospaced,
    /// It cannot be seen but takes up room, so it parts the words around it.
    Faint,
    LeftOut(OmissionReason),
}

#[derive(Default)]
pub(super) struct Draft {
    pub properties: Properties,
    pub has_pictures: bool,
    paragraphs: Vec<Paragraph>,
    open: Paragraph,
    left_out: Vec<Omission>,
    /// Whether nothing has been kept since the last omission, which more may then join.
    is_leaving_out: bool,
    /// Words put in and taken out, by editor.
    changes: BTreeMap<String, (usize, usize)>,
}

impl Draft {
    pub fn verbatim(text: String) -> Self {
        let mut draft = Self::default();
        draft.open.text = text;
        draft.end_paragraph(Kind::Verbatim, 0.0);
        draft
    }

    pub fn write(&mut self, fate: Fate, text: &str) {
        match fate {
            Fate::LeftOut(reason) => self.omit(reason, text),
            Fate::Faint => {
                self.omit(OmissionReason::Hidden, text);
                if !text.is_empty() && !self.open.text.ends_with(char::is_whitespace) {
                    self.open.text.push(' ');
                }
            }
            Fate::Kept | Fate::Monospaced => {
                self.open.text.push_str(text);
                self.open.monospaced += if fate == Fate::Monospaced { text.len() } else { 0 };
                if text.trim().is_empty() {
                    self.part_omission(' ');
                } else {
                    self.is_leaving_out = false;
                }
            }
        }
    }

    /// Leaves out a whole passage.
    pub fn leave_out(&mut self, reason: OmissionReason, text: &str) {
        self.is_leaving_out = false;
        self.omit(reason, text);
        self.is_leaving_out = false;
    }

    fn omit(&mut self, reason: OmissionReason, text: &str) {
        match self.left_out.last_mut() {
            Some(last) if self.is_leaving_out && last.reason == reason => last.text.push_str(text),
            _ if text.trim().is_empty() => {}
            _ => {
                self.left_out.push(Omission { reason, text: text.to_owned() });
                self.is_leaving_out = true;
            }
        }
    }

    fn part_omission(&mut self, by: char) {
        if let Some(last) = self.left_out.last_mut().filter(|_| self.is_leaving_out)
            && !last.text.ends_with(by)
        {
            last.text.push(by);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.paragraphs.is_empty() && self.open.text.trim().is_empty()
    }

    /// The text of the paragraph that is being written.
    pub fn open_text(&mut self) -> &mut String {
        &mut self.open.text
    }

    pub fn end_paragraph(&mut self, kind: Kind, indent: f64) {
        self.part_omission('\n');
        let paragraph = Paragraph { kind, indent, ..std::mem::take(&mut self.open) };
        if !paragraph.text.trim().is_empty() {
            self.paragraphs.push(paragraph);
        }
    }

    /// Where a table's row starts, for [`Self::end_row`].
    pub fn start_row(&self) -> usize {
        self.paragraphs.len()
    }

    /// Short cells are data, which the engine knows by its tabs. Long ones are prose that a table lays out.
    pub fn end_row(&mut self, start: usize) {
        let cells = self.paragraphs.get(start..).unwrap_or_default();
        if cells.len() < 2 || cells.iter().any(|cell| cell.text.len() > LONGEST_CELL) {
            return;
        }
        let row = cells.iter().map(|cell| cell.text.trim()).collect::<Vec<_>>().join("\t");
        self.paragraphs.truncate(start);
        match self.paragraphs.last_mut() {
            Some(table) if table.kind == Kind::Table => table.text.extend(["\n", &row]),
            _ => self.paragraphs.push(Paragraph { text: row, kind: Kind::Table, ..Paragraph::default() }),
        }
    }

    pub fn track(&mut self, editor: &str, inserted: &str, deleted: &str) {
        let (ins, del) = self.changes.entry(editor.trim().to_owned()).or_default();
        (*ins, *del) = (*ins + count(inserted), *del + count(deleted));
    }

    /// Adds another document's content, without its properties.
    pub fn append(&mut self, other: Self) {
        self.paragraphs.extend(other.paragraphs);
        self.left_out.extend(other.left_out);
        self.is_leaving_out = false;
        self.has_pictures |= other.has_pictures;
    }

    pub fn finish(mut self, format: Format) -> Result<Document, Unreadable> {
        self.end_paragraph(Kind::Prose, 0.0);
        self.leave_out_code();
        if self.paragraphs.is_empty() {
            let reason = self.left_out.iter().map(|part| part.reason).min();
            return Err(match reason {
                _ if self.has_pictures => Unreadable::Scan,
                Some(reason) => Unreadable::OnlyLeftOut(reason),
                None => Unreadable::Empty,
            });
        }
        inset::mark_quotations(&mut self.paragraphs);
        let Self { mut properties, mut left_out, .. } = self;
        for name in [&mut properties.author, &mut properties.last_editor] {
            *name = name.take().map(|name| name.trim().to_owned()).filter(|name| !name.is_empty());
        }
        let changes = self.changes.into_iter().filter(|(_, words)| *words != (0, 0));
        properties.tracked_changes = changes
            .map(|(editor, (inserted_words, deleted_words))| TrackedChanges {
                editor,
                inserted_words,
                deleted_words,
            })
            .collect();
        for part in &mut left_out {
            part.text = part.text.trim().to_owned();
        }
        let text = self.paragraphs.into_iter().map(Paragraph::into_text).collect::<Vec<_>>().join("\n\n");
        Ok(Document { text, format, remarks: remarks(format, &properties, &left_out), left_out, properties })
    }

    /// Code has a style of its own, or is in a monospaced font when the rest is not.
    fn leave_out_code(&mut self) {
        let unmarked = self.paragraphs.iter().filter(|paragraph| paragraph.kind != Kind::Code);
        let is_typescript = usual(unmarked.map(|it| (it.is_monospaced(), it.text.len()))) == Some(true);
        let is_code = |it: &Paragraph| {
            (it.kind == Kind::Code || !is_typescript && it.is_monospaced()) && !reads_as_prose(&it.text)
        };
        // A document that is all "code" is plain text that some program wrapped so.
        if !self.paragraphs.iter().all(is_code) {
            let code = self.paragraphs.extract_if(.., |paragraph| is_code(paragraph));
            self.left_out.extend(code.map(|it| Omission { reason: OmissionReason::Code, text: it.text }));
        }
    }
}

impl Paragraph {
    fn is_monospaced(&self) -> bool {
        2 * self.monospaced > self.text.len()
    }

    fn into_text(self) -> String {
        match self.kind {
            Kind::Verbatim => self.text,
            Kind::Quotation => format!("> {}", self.text.trim().replace('\n', "\n> ")),
            // The space belongs to the line that starts a signature.
            _ if self.text.trim() == "--" => "-- ".to_owned(),
            _ => self.text.trim().to_owned(),
        }
    }
}

/// Whether it has many words, and next to none of the signs that programs are written with.
fn reads_as_prose(text: &str) -> bool {
    let signs = text.chars().filter(|sign| "{}[]()<>=_#$%*+/\\|".contains(*sign)).count();
    count(text) >= 20 && 50 * signs < text.len()
}

/// The value with the most weight.
pub(super) fn usual<V: Ord>(weighted: impl IntoIterator<Item = (V, usize)>) -> Option<V> {
    let mut weights = BTreeMap::<V, usize>::new();
    for (value, weight) in weighted {
        *weights.entry(value).or_default() += weight;
    }
    weights.into_iter().rev().max_by_key(|(_, weight)| *weight).map(|(value, _)| value)
}
