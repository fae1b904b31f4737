//! Files to a class's roster, and tables to accounts.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Failure, from_js, to_js};
use crate::casework::{self, Columns, FileEntry, Hints, Pool, Roster, TableSummary};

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
