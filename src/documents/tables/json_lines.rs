//! One JSON object a post. Nested fields become columns such as `user.name`.

use rustc_hash::FxHashMap;
use serde_json::{Deserializer, Value};

use super::{CaseworkError, Table};

/// Objects used as maps have a new key in every row, and each key would widen all later rows.
const MAX_COLUMNS: usize = 500;

/// The second line counts too, so that a title or a comment above the objects is reported as that.
pub(super) fn is_json(table: &str) -> bool {
    table.trim_start().trim_start_matches('[').trim_start().starts_with('{')
        || table.trim_start().lines().nth(1).is_some_and(|line| line.starts_with("{\""))
}

pub(super) fn read(text: &str) -> Result<Table, CaseworkError> {
    let mut columns = FxHashMap::default();
    let mut rows = Vec::new();
    let mut values = Deserializer::from_str(text).into_iter::<Value>();
    while let Some(value) = values.next() {
        let value = value.map_err(|error| CaseworkError::BadJson(error.to_string()))?;
        // Many exports are one array of the same objects.
        for post in if let Value::Array(posts) = value { posts } else { vec![value] } {
            if !post.is_object() {
                let line = text[..values.byte_offset()].lines().count();
                return Err(CaseworkError::BadJson(format!("expected an object at line {line}")));
            }
            let mut row = Vec::new();
            flatten(String::new(), post, &mut columns, &mut row);
            CaseworkError::check_limit("different fields", columns.len(), MAX_COLUMNS)?;
            rows.push(row);
        }
    }
    let mut columns: Vec<(String, usize)> = columns.into_iter().collect();
    columns.sort_unstable_by_key(|&(_, place)| place);
    Ok(Table { columns: columns.into_iter().map(|(name, _)| name).collect(), rows })
}

fn flatten(name: String, value: Value, columns: &mut FxHashMap<String, usize>, row: &mut Vec<String>) {
    let cell = match value {
        Value::Object(fields) => {
            for (field, value) in fields {
                flatten(if name.is_empty() { field } else { format!("{name}.{field}") }, value, columns, row);
            }
            return;
        }
        Value::Null | Value::Array(_) => return,
        Value::String(text) => text,
        other => other.to_string(),
    };
    let next = columns.len();
    let place = *columns.entry(name).or_insert(next);
    row.resize(row.len().max(place + 1), String::new());
    row[place] = cell;
}
