//! JSON and JSON Lines. Each object in a list of posts is a row, however deep the list lies, and its nested
//! fields become columns such as `user.name`.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::names::{self, AUTHORS, TEXTS};
use super::{MAX_COLUMNS, TableError, Visit};

/// What exports call their lists of posts, and of what holds posts.
const LISTS: &str = "messages posts latest_posts comments answers replies children items data list rows topics threads \
    chats channels results";

/// Which lists of objects are read as rows. Others hold such things as reactions and attachments.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lists {
    Known,
    /// Also any in the outermost object.
    Outermost,
}

/// The second line counts too, so that a title or a comment above the objects is reported as that.
pub(super) fn is_json(text: &str) -> bool {
    let start = text.trim_start_matches(|c: char| c.is_whitespace() || c == '[');
    start.starts_with('{')
        || start.trim_end() == "]"
        || start.lines().nth(1).is_some_and(|line| line.starts_with("{\"") || matches!(line, "{" | "["))
}

impl Lists {
    /// A file that is otherwise one object without a text keeps its posts in a list of some other name.
    pub fn of(text: &str) -> Self {
        let mut rows = 0;
        let is_wrapper = scan(text, Self::Known, &mut |row| {
            rows += 1;
            let is_post = row.iter().any(|(name, _)| names::lists(TEXTS, &names::plain(name)));
            if rows > 1 || is_post { Err(TableError::NoRows) } else { Ok(()) }
        });
        if is_wrapper.is_ok() { Self::Outermost } else { Self::Known }
    }
}

pub(super) fn scan(text: &str, lists: Lists, visit: &mut Visit) -> Result<(), TableError> {
    let mut walk = Walk { visit, lists, header: Vec::new(), rows: 0, error: None };
    // This pass finds where each value ends, and the line of any fault.
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    let mut start = 0;
    while let Some(value) = values.next() {
        value.map_err(|error| fault(text, &error))?;
        let value = text[start..values.byte_offset()].trim_start();
        start = values.byte_offset();
        let line = || text[..start - value.len()].matches('\n').count() + 1;
        if !value.starts_with(['{', '[']) {
            return Err(TableError::BadJson(format!("expected an object at line {}", line())));
        }
        let node = Node { walk: &mut walk, row: &mut Row::default(), place: Place::Top };
        node.deserialize(&mut serde_json::Deserializer::from_str(value)).map_err(|error| {
            walk.error
                .take()
                .unwrap_or_else(|| TableError::BadJson(format!("{error}, counting from line {}", line())))
        })?;
    }
    Ok(())
}

/// The parser's complaint, with what stands there, such as Python's `NaN`.
fn fault(text: &str, error: &serde_json::Error) -> TableError {
    let line = text.split('\n').nth(error.line().saturating_sub(1));
    let found = line.and_then(|line| line.get(error.column().checked_sub(1)?..)).filter(|_| !error.is_eof());
    TableError::BadJson(
        found.map_or_else(|| error.to_string(), |found| format!("{error}, which has `{found:.12}`")),
    )
}

struct Walk<'w, 'v> {
    visit: &'w mut Visit<'v>,
    lists: Lists,
    /// The `columns` of a file whose rows are lists, as Discourse's Data Explorer writes them.
    header: Vec<String>,
    rows: usize,
    error: Option<TableError>,
}

type Row = Vec<(String, String)>;

/// What a value is to the table.
enum Place {
    Top,
    /// An element of a list of posts.
    Item,
    /// A field of a row, with its column's name and whether the row is the outermost.
    Field(String, bool),
    /// A piece of a formatted text, as Telegram writes them.
    Piece,
}

struct Node<'n, 'w, 'v> {
    walk: &'n mut Walk<'w, 'v>,
    row: &'n mut Row,
    place: Place,
}

impl Walk<'_, '_> {
    fn emit<E: Error>(&mut self, row: &Row) -> Result<(), E> {
        self.rows += 1;
        // Reddit wraps each post in `data`.
        let cells =
            row.iter().map(|(name, cell)| (name.strip_prefix("data.").unwrap_or(name), cell.as_str()));
        self.error = (self.visit)(&cells.collect::<Vec<_>>()).err();
        if self.error.is_some() { Err(E::custom("stopped")) } else { Ok(()) }
    }
}

impl Node<'_, '_, '_> {
    fn cell<E>(self, value: impl ToString) -> Result<(), E> {
        match self.place {
            // One more than the limit is enough to refuse the table.
            Place::Field(name, _) if self.row.len() <= MAX_COLUMNS => {
                self.row.push((name, value.to_string()))
            }
            Place::Piece => self.row.push(("text".to_owned(), value.to_string())),
            _ => {}
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Node<'_, '_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Node<'_, '_, '_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any value")
    }

    fn visit_str<E>(self, value: &str) -> Result<(), E> {
        self.cell(value)
    }

    fn visit_bool<E>(self, value: bool) -> Result<(), E> {
        self.cell(value)
    }

    fn visit_u64<E>(self, value: u64) -> Result<(), E> {
        self.cell(value)
    }

    fn visit_i64<E>(self, value: i64) -> Result<(), E> {
        self.cell(value)
    }

    fn visit_f64<E>(self, value: f64) -> Result<(), E> {
        self.cell(value)
    }

    /// Telegram marks a forward from a deleted account by the field alone.
    fn visit_unit<E>(self) -> Result<(), E> {
        if matches!(&self.place, Place::Field(name, _) if name == "forwarded_from") {
            self.cell("null")
        } else {
            Ok(())
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        let Self { walk, row, place } = self;
        let (mut own, rows_before) = (Row::new(), walk.rows);
        let is_row = matches!(place, Place::Top | Place::Item);
        while let Some(key) = fields.next_key::<String>()? {
            let place = match &place {
                Place::Field(name, is_top) => Place::Field(format!("{name}.{key}"), *is_top),
                place => Place::Field(key, matches!(place, Place::Top)),
            };
            fields.next_value_seed(Node { walk, row: if is_row { &mut own } else { &mut *row }, place })?;
        }
        // What holds posts is a post itself only if it has an author or a text, as a thread's first post has.
        let is_post = |(name, _): &(String, String)| {
            let name = names::plain(name.strip_prefix("data.").unwrap_or(name));
            names::lists(TEXTS, &name) || names::lists(AUTHORS, &name)
        };
        if is_row && (walk.rows == rows_before || own.iter().any(is_post)) { walk.emit(&own) } else { Ok(()) }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let Self { walk, row, place } = self;
        let (name, is_top) = match &place {
            Place::Field(name, is_top) => (name.as_str(), *is_top),
            _ => ("", false),
        };
        let key = name.rsplit('.').next().unwrap_or(name);
        match place {
            Place::Item if !walk.header.is_empty() => {
                let mut own = Row::new();
                for name in walk.header.clone() {
                    items.next_element_seed(Node {
                        walk,
                        row: &mut own,
                        place: Place::Field(name, false),
                    })?;
                }
                walk.emit(&own)?;
            }
            Place::Field(..) if name == "columns" && is_top => {
                let mut header = Row::new();
                let place = || Place::Field(String::new(), false);
                while items.next_element_seed(Node { walk, row: &mut header, place: place() })?.is_some() {}
                walk.header = header.into_iter().map(|(_, name)| name).collect();
            }
            Place::Field(..) if name == "text" => {
                let (mut text, mut piece) = (String::new(), Row::new());
                while items.next_element_seed(Node { walk, row: &mut piece, place: Place::Piece })?.is_some()
                {
                    text += &written(&std::mem::take(&mut piece));
                }
                row.push((name.to_owned(), text));
            }
            Place::Field(..) if !(names::lists(LISTS, key) || is_top && walk.lists == Lists::Outermost) => {}
            Place::Piece => {}
            _ => while items.next_element_seed(Node { walk, row, place: Place::Item })?.is_some() {},
        }
        while items.next_element::<IgnoredAny>()?.is_some() {}
        Ok(())
    }
}

/// A piece of formatted text, in which a quotation or code keeps a mark that the engine knows.
fn written(piece: &Row) -> String {
    let field =
        |wanted| piece.iter().find(|(name, _)| name == wanted).map_or("", |(_, value)| value.as_str());
    match field("type") {
        "blockquote" => format!("\n\n> {}\n\n", field("text").replace('\n', "\n> ")),
        "pre" => format!("\n\n```\n{}\n```\n\n", field("text")),
        _ => field("text").to_owned(),
    }
}
