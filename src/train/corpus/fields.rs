//! From a line's or a row's fields to a document or a problem.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use super::pairs::Truth;
use super::{AuthoredText, CorpusError, Problem, Prompted, parse_answer};

/// One line's or row's fields, by their names in lower case.
pub(super) struct Fields {
    path: PathBuf,
    place: Place,
    fields: Map<String, Value>,
}

/// Where a record is, counted from 1.
#[derive(Clone, Copy)]
pub(super) enum Place {
    Line(usize),
    /// A table's row, which may take several lines.
    Row(usize),
}

impl Fields {
    pub fn new(path: &Path, place: Place, fields: impl IntoIterator<Item = (String, Value)>) -> Self {
        let fields = fields.into_iter().map(|(name, value)| (name.trim().to_lowercase(), value)).collect();
        Self { path: path.to_owned(), place, fields }
    }

    pub fn is_problem(&self) -> bool {
        self.fields.contains_key("known") || self.fields.contains_key("questioned")
    }

    pub fn is_pair(&self) -> bool {
        self.fields.contains_key("pair") && !self.is_problem() && !self.fields.contains_key("text")
    }

    pub fn has_text(&self) -> bool {
        self.is_problem() || self.is_prompted() || self.fields.contains_key("text")
    }

    pub fn is_prompted(&self) -> bool {
        self.fields.contains_key("machine") && !self.fields.contains_key("text")
    }

    pub fn into_prompted(mut self) -> Result<Prompted, CorpusError> {
        Ok(Prompted {
            genre: self.optional("genre")?.unwrap_or_default(),
            human: self.required("human")?,
            machine: self.required("machine")?,
        })
    }

    pub fn into_document(mut self) -> Result<AuthoredText, CorpusError> {
        Ok(AuthoredText {
            author: self.required("author")?,
            work: self.optional("work")?.unwrap_or_else(|| format!("record {}", self.number())),
            text: self.required("text")?,
            group: self.optional("group")?,
            topic: self.optional("topic")?,
        })
    }

    pub fn into_problem(mut self) -> Result<Problem, CorpusError> {
        if self.is_pair() {
            let [known, questioned] = self.two("pair", "texts")?.unwrap_or_default();
            self.fields.extend([("known".into(), known.into()), ("questioned".into(), questioned.into())]);
        }
        let known = match self.fields.remove("known") {
            Some(Value::String(text)) => Some(vec![text]),
            other => other.and_then(|texts| serde_json::from_value(texts).ok()),
        };
        let known = known.ok_or_else(|| self.fault("a problem needs \"known\", a list of texts".into()))?;
        Ok(Problem {
            id: self.optional("id")?.unwrap_or_else(|| self.number().to_string()),
            known,
            questioned: self.required("questioned")?,
            same: self.answer()?,
            known_author: self.optional("known_author")?,
            questioned_author: self.optional("questioned_author")?,
        })
    }

    /// A line of `truth.jsonl`, with its problem's name.
    pub fn take_truth(&mut self) -> Result<(String, Truth), CorpusError> {
        let id = self.required("id")?;
        let same = self.answer()?.ok_or_else(|| self.fault("\"same\" is missing".into()))?;
        Ok((id, (same, self.two("authors", "names")?)))
    }

    fn answer(&mut self) -> Result<Option<bool>, CorpusError> {
        let answer = self.optional("same")?.map(|answer| {
            parse_answer(&answer)
                .ok_or_else(|| self.fault(format!("\"same\" is {answer:?}; write true or false")))
        });
        answer.transpose()
    }

    fn two(&mut self, name: &str, what: &str) -> Result<Option<[String; 2]>, CorpusError> {
        let Some(list) = self.fields.remove(name) else { return Ok(None) };
        let one = |value| match value {
            Value::String(text) => Some(text),
            Value::Number(number) => Some(number.to_string()),
            _ => None,
        };
        let two =
            serde_json::from_value(list).ok().and_then(|(first, second)| Some([one(first)?, one(second)?]));
        two.map(Some).ok_or_else(|| self.fault(format!("\"{name}\" should be a list of two {what}")))
    }

    fn optional(&mut self, name: &str) -> Result<Option<String>, CorpusError> {
        match self.fields.remove(name) {
            None | Some(Value::Null) => Ok(None),
            Some(Value::String(text)) => Ok(Some(text)),
            Some(value @ (Value::Number(_) | Value::Bool(_))) => Ok(Some(value.to_string())),
            Some(_) => Err(self.fault(format!("\"{name}\" should be one value, not a list or an object"))),
        }
    }

    fn required(&mut self, name: &str) -> Result<String, CorpusError> {
        self.optional(name)?.ok_or_else(|| self.fault(format!("\"{name}\" is missing")))
    }

    fn number(&self) -> usize {
        let (Place::Line(number) | Place::Row(number)) = self.place;
        number
    }

    pub fn fault(&self, cause: String) -> CorpusError {
        match self.place {
            Place::Line(line) => CorpusError::at(&self.path, line, cause),
            Place::Row(row) => {
                CorpusError::new(&self.path, format!("in row {row} under the header, {cause}"))
            }
        }
    }
}
