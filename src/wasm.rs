//! The JavaScript boundary. `js/verifier.ts` documents these functions.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::casework::{self, CaseworkError, Columns, FileEntry, Hints, Pool, Roster, TableSummary};
use crate::text::{self, limits};
use crate::{Case, Error, Report, Verifier};

/// Why a call gave no result. It is thrown as plain data.
#[derive(Serialize, Tsify)]
pub struct Failure {
    /// A stable name in kebab case, for programs.
    code: &'static str,
    /// The cause and what would help, for people.
    message: String,
}

impl Failure {
    fn new(code: &'static str, cause: impl ToString) -> Self {
        Self { code, message: cause.to_string() }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Model(cause) => Self::new("bad-model", cause),
        }
    }
}

impl From<CaseworkError> for Failure {
    fn from(error: CaseworkError) -> Self {
        Self::new(error.code(), error)
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        to_js(&failure).into()
    }
}

/// The most that the engine takes.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    /// The size of one text, in bytes of UTF-8.
    text_bytes: usize,
    /// The size of all of a case's texts together.
    case_bytes: usize,
    /// The number of texts in a case.
    case_texts: usize,
}

fn to_js<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    Ts::new_unchecked(value.serialize(&serializer).expect("results are plain data"))
}

fn from_js<T: DeserializeOwned>(value: impl Into<JsValue>) -> Result<T, Failure> {
    serde_wasm_bindgen::from_value(value.into()).map_err(|error| {
        // The cause may quote a whole text.
        let cause = error.to_string();
        let cause = cause.trim_start_matches("Error: ");
        Failure::new("invalid-input", format!("The input is not valid: {cause:.200}"))
    })
}

#[wasm_bindgen]
pub struct Engine(Verifier);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(model: Option<Vec<u8>>) -> Result<Self, Failure> {
        console_error_panic_hook::set_once();
        match model {
            Some(bytes) => Ok(Self(Verifier::with_model(bytes)?)),
            None => Ok(Self(Verifier::embedded())),
        }
    }

    pub fn languages(&self) -> Vec<String> {
        self.0.languages().iter().map(|language| language.code().to_owned()).collect()
    }

    pub fn verify(&self, case: Ts<Case>) -> Result<Ts<Report>, Failure> {
        Ok(to_js(&self.0.verify(&from_js(case)?)?))
    }
}

#[wasm_bindgen]
pub fn limits() -> Ts<Limits> {
    to_js(&Limits {
        text_bytes: limits::TEXT_BYTES,
        case_bytes: limits::CASE_BYTES,
        case_texts: limits::CASE_TEXTS,
    })
}

#[wasm_bindgen]
pub fn decode(bytes: &[u8], name: &str) -> Result<String, Failure> {
    text::decode(name, bytes).map_err(|error| Failure::new("not-text", error))
}

#[wasm_bindgen(js_name = countWords)]
pub fn count_words(#[wasm_bindgen(unchecked_param_type = "string")] text: JsValue) -> Result<usize, Failure> {
    Ok(text::count_words(&from_js::<String>(text)?))
}

#[wasm_bindgen(js_name = groupFiles)]
pub fn group_files(
    #[wasm_bindgen(unchecked_param_type = "FileEntry[]")] files: JsValue,
    hints: Ts<Hints>,
) -> Result<Ts<Roster>, Failure> {
    Ok(to_js(&casework::group_files(&from_js::<Vec<FileEntry>>(files)?, &from_js(hints)?)))
}

#[wasm_bindgen(js_name = inspectTable)]
pub fn inspect_table(
    #[wasm_bindgen(unchecked_param_type = "string")] table: JsValue,
) -> Result<Ts<TableSummary>, Failure> {
    Ok(to_js(&casework::inspect_table(&from_js::<String>(table)?)?))
}

#[wasm_bindgen(js_name = poolAccounts)]
pub fn pool_accounts(
    #[wasm_bindgen(unchecked_param_type = "string")] table: JsValue,
    columns: Ts<Columns>,
) -> Result<Ts<Pool>, Failure> {
    Ok(to_js(&casework::pool_accounts(&from_js::<String>(table)?, &from_js(columns)?)?))
}
