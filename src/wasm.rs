//! The JavaScript boundary, which is built twice: as the engine, and with feature `reader` as the reader of
//! documents. Each module holds only what its own exports reach.

#[cfg(not(feature = "reader"))]
mod engine;
mod input;
#[cfg(feature = "packs-apart")]
mod packs;
#[cfg(feature = "reader")]
mod reader;

use js_sys::Function;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Error;
use crate::casework::CaseworkError;
use crate::documents::Unreadable;
use crate::documents::tables::TableError;
#[cfg(not(feature = "reader"))]
pub use engine::*;
use input::from_js;
#[cfg(feature = "packs-apart")]
pub use packs::add_pack;
#[cfg(feature = "reader")]
pub use reader::*;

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

    fn unreadable(name: &str, cause: &Unreadable) -> Self {
        Self::new(cause.code(), format!("{name} {cause}"))
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Model(cause) => Self::new(cause.code(), cause),
        }
    }
}

impl From<CaseworkError> for Failure {
    fn from(error: CaseworkError) -> Self {
        Self::new(error.code(), error)
    }
}

impl From<TableError> for Failure {
    fn from(error: TableError) -> Self {
        Self::new(error.code(), error)
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        to_js(&failure).into()
    }
}

fn to_js<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    Ts::new_unchecked(value.serialize(&serializer).expect("results are plain data"))
}

fn report(callback: Option<&Function>, progress: impl Into<JsValue>) {
    if let Some(callback) = callback {
        // A fault in showing progress is no reason to lose the result.
        let _ = callback.call1(&JsValue::NULL, &progress.into());
    }
}

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}
