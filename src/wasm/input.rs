//! From JavaScript's values to typed input. A field that no type knows is an error, since it is likely misspelt.

use js_sys::{Array, Object};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use wasm_bindgen::prelude::*;

use super::Failure;

/// No input is nested deeper, unless it contains itself.
const DEEPEST: usize = 16;

pub(super) fn from_js<T: DeserializeOwned>(value: impl Into<JsValue>) -> Result<T, Failure> {
    let invalid = |message: String| Failure::new("invalid-input", message);
    let value = plain(&value.into(), 0).ok_or_else(|| invalid("The input is nested too deeply.".into()))?;
    let mut unknown = None;
    let mut note = |path: serde_ignored::Path| unknown = unknown.take().or_else(|| Some(path.to_string()));
    let input = serde_path_to_error::deserialize(serde_ignored::Deserializer::new(value, &mut note));
    // A misspelt field is often a missing one too, and its own name is the better clue.
    if let Some(path) = unknown {
        let path = path.replace(".?", "");
        return Err(invalid(format!("The input has an unknown field, `{path:.200}`. Check its spelling.")));
    }
    // The cause may quote a whole text.
    input.map_err(|error| {
        invalid(format!("The input is not valid at `{}`: {:.200}", error.path(), error.inner().to_string()))
    })
}

/// Every field of an object, which a deserializer that asks for fields by name would not see.
fn plain(value: &JsValue, depth: usize) -> Option<Value> {
    Some(if let Some(text) = value.as_string() {
        text.into()
    } else if let Some(number) = value.as_f64() {
        if number == number as i64 as f64 { (number as i64).into() } else { number.into() }
    } else if let Some(truth) = value.as_bool() {
        truth.into()
    } else if !value.is_object() {
        Value::Null
    } else if depth == DEEPEST {
        return None;
    } else if let Some(items) = value.dyn_ref::<Array>() {
        items.iter().map(|item| plain(&item, depth + 1)).collect::<Option<_>>()?
    } else {
        let mut fields = Map::new();
        for entry in Object::entries(value.unchecked_ref()) {
            let entry: Array = entry.unchecked_into();
            // JavaScript takes an undefined field for an absent one.
            if let Some(field) = Some(entry.get(1)).filter(|field| !field.is_undefined()) {
                fields.insert(entry.get(0).as_string()?, plain(&field, depth + 1)?);
            }
        }
        fields.into()
    })
}
