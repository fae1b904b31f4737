//! Files to a class's roster, and tables to accounts.

use super::Failure;
use crate::documents::tables::TableError;

impl From<TableError> for Failure {
    fn from(error: TableError) -> Self {
        Self::new(error.code(), error)
    }
}

#[cfg(not(feature = "reader"))]
mod engine {
    use tsify::Ts;
    use wasm_bindgen::prelude::*;

    use super::super::{Failure, from_js, to_js};
    use crate::casework::{self, FileEntry, Hints, Roster};
    use crate::documents::tables::{self, Columns, Pool, TableSummary};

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
        Ok(to_js(&tables::inspect_table(&from_js::<String>(table)?)?))
    }

    #[wasm_bindgen(js_name = poolAccounts)]
    pub fn pool_accounts(
        #[wasm_bindgen(unchecked_param_type = "string")] table: JsValue,
        columns: Ts<Columns>,
    ) -> Result<Ts<Pool>, Failure> {
        let pool = tables::pool_accounts(&from_js::<String>(table)?, &from_js(columns)?)?;
        Ok(to_js(&pool))
    }
}

#[cfg(feature = "reader")]
mod reader {
    use js_sys::Uint8Array;
    use tsify::Ts;
    use wasm_bindgen::prelude::*;

    use super::super::{Failure, from_js, to_js};
    use crate::documents::tables::{Columns, Exports, Import};

    #[wasm_bindgen(js_name = readAccounts)]
    pub fn read_accounts(
        names: Vec<String>,
        files: Vec<Uint8Array>,
        columns: Ts<Columns>,
    ) -> Result<Ts<Import>, Failure> {
        let mut exports = Exports::new(from_js(columns)?);
        for (name, bytes) in names.iter().zip(files) {
            exports.add(name, bytes.to_vec())?;
        }
        Ok(to_js(&exports.finish()?))
    }

    #[wasm_bindgen(js_name = mayHoldPosts)]
    pub fn may_hold_posts(name: &str) -> bool {
        Exports::may_hold_posts(name)
    }
}
