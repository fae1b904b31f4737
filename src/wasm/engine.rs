//! The module that judges. `js/verifier.ts` documents these functions.

mod drawing;

pub use drawing::draw_tippett;
use js_sys::Function;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Failure, from_js, to_js};
use crate::casework::{
    self, Accounts, CandidateReport, Class, ClassReport, FileEntry, Hints, Lineup, NamedCase, PairReport,
    Progress, Roster, Shortlist, ShortlistReport,
};
use crate::documents::tables::{self, Columns, Pool, TableSummary};
use crate::saved::{Reopened, Saved, SavedError, Work};
use crate::text::{self, limits};
use crate::{Case, Method, Report, Verifier, documents};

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
    /// The size of a saved file.
    saved_bytes: u64,
}

/// The result of a job with many comparisons.
#[derive(Serialize, Tsify)]
pub struct Tabled<T> {
    /// The result as data.
    report: T,
    /// Its table, for a spreadsheet.
    csv: String,
}

/// A saved job, done again, with its table for a spreadsheet if it has one.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ReopenedWork {
    #[serde(flatten)]
    reopened: Reopened,
    csv: Option<String>,
}

impl From<SavedError> for Failure {
    fn from(error: SavedError) -> Self {
        Self::new(error.code(), error)
    }
}

fn reporter(callback: Option<Function>) -> impl FnMut(Progress) {
    keep_room();
    move |progress| {
        keep_room();
        super::report(callback.as_ref(), to_js(&progress));
    }
}

/// Leaves the allocator some free memory. By itself it grows 64 kB at a time, and each step makes JavaScript
/// collect garbage. Memory that is never written costs nothing.
fn keep_room() {
    const ROOM_BYTES: usize = 16 << 20;
    let mut room = Vec::<u8>::new();
    // Where memory is short, the job may still fit.
    let _ = room.try_reserve_exact(ROOM_BYTES);
    std::hint::black_box(room);
}

#[wasm_bindgen]
pub struct Engine(Verifier);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(model: Option<Vec<u8>>) -> Result<Self, Failure> {
        #[cfg(feature = "packs-apart")]
        super::packs::add_own()?;
        match model {
            Some(bytes) => Ok(Self(Verifier::with_model(bytes)?)),
            None => Ok(Self(Verifier::embedded())),
        }
    }

    pub fn languages(&self) -> Result<Vec<String>, Failure> {
        self.0.require(Method::Style)?;
        Ok(self.0.languages().iter().map(|language| language.code().to_owned()).collect())
    }

    pub fn verify(&self, case: Ts<Case>) -> Result<Ts<Report>, Failure> {
        Ok(to_js(&self.0.verify(&from_js(case)?)?))
    }

    #[wasm_bindgen(js_name = checkClass, unchecked_return_type = "Tabled<ClassReport>")]
    pub fn check_class(&self, class: Ts<Class>, progress: Option<Function>) -> Result<JsValue, Failure> {
        let report = casework::check_class(&self.0, &from_js(class)?, &mut reporter(progress))?;
        Ok(tabled(report, ClassReport::to_csv))
    }

    #[wasm_bindgen(js_name = compareAccounts, unchecked_return_type = "Tabled<PairReport>")]
    pub fn compare_accounts(
        &self,
        accounts: Ts<Accounts>,
        progress: Option<Function>,
    ) -> Result<JsValue, Failure> {
        let report = casework::compare_accounts(&self.0, &from_js(accounts)?, &mut reporter(progress))?;
        Ok(tabled(report, PairReport::to_csv))
    }

    #[wasm_bindgen(js_name = rankCandidates, unchecked_return_type = "Tabled<CandidateReport>")]
    pub fn rank_candidates(
        &self,
        lineup: Ts<Lineup>,
        progress: Option<Function>,
    ) -> Result<JsValue, Failure> {
        let report = casework::rank_candidates(&self.0, &from_js(lineup)?, &mut reporter(progress))?;
        Ok(tabled(report, CandidateReport::to_csv))
    }

    #[wasm_bindgen(js_name = compareCandidates, unchecked_return_type = "Tabled<ShortlistReport>")]
    pub fn compare_candidates(
        &self,
        shortlist: Ts<Shortlist>,
        progress: Option<Function>,
    ) -> Result<JsValue, Failure> {
        let report = casework::compare_candidates(&self.0, &from_js(shortlist)?, &mut reporter(progress))?;
        Ok(tabled(report, ShortlistReport::to_csv))
    }

    pub fn save(
        &self,
        work: Ts<Work>,
        notes: JsValue,
        progress: Option<Function>,
    ) -> Result<String, Failure> {
        let (work, notes): (Work, _) = (from_js(work)?, from_js(notes)?);
        // Work that can't be judged yet is still worth keeping.
        let outcome = work.attempt(&self.0, &mut reporter(progress))?.ok();
        Ok(Saved::new(&self.0, work, outcome.as_ref(), notes).write())
    }

    pub fn reopen(&self, file: &[u8], progress: Option<Function>) -> Result<Ts<ReopenedWork>, Failure> {
        let reopened = Saved::read(file)?.reopen(&self.0, &mut reporter(progress))?;
        Ok(to_js(&ReopenedWork {
            csv: reopened.report.as_ref().and_then(|report| report.to_csv()),
            reopened,
        }))
    }

    #[wasm_bindgen(js_name = classCase)]
    pub fn class_case(&self, class: Ts<Class>, file: usize) -> Result<Ts<NamedCase>, Failure> {
        Ok(to_js(&casework::class_case(&self.0, &from_js(class)?, file)?))
    }

    #[wasm_bindgen(js_name = pairCase)]
    pub fn pair_case(
        &self,
        accounts: Ts<Accounts>,
        first: usize,
        second: usize,
    ) -> Result<Ts<NamedCase>, Failure> {
        Ok(to_js(&casework::pair_case(&self.0, &from_js(accounts)?, first, second)?))
    }

    #[wasm_bindgen(js_name = candidateCase)]
    pub fn candidate_case(&self, lineup: Ts<Lineup>, account: usize) -> Result<Ts<NamedCase>, Failure> {
        Ok(to_js(&casework::candidate_case(&self.0, &from_js(lineup)?, account)?))
    }
}

fn tabled<T: Serialize>(report: T, to_csv: fn(&T) -> String) -> JsValue {
    to_js(&Tabled { csv: to_csv(&report), report }).into()
}

#[wasm_bindgen(js_name = languageCodes)]
pub fn language_codes() -> Vec<String> {
    text::Language::all().map(|language| language.code().to_owned()).collect()
}

#[wasm_bindgen]
pub fn limits() -> Ts<Limits> {
    to_js(&Limits {
        text_bytes: limits::TEXT_BYTES,
        case_bytes: limits::CASE_BYTES,
        case_texts: limits::CASE_TEXTS,
        saved_bytes: crate::saved::FILE_BYTES,
    })
}

#[wasm_bindgen]
pub fn decode(bytes: &[u8], name: &str) -> Result<String, Failure> {
    documents::decode_unicode(bytes).map_err(|cause| Failure::unreadable(name, &cause))
}

#[wasm_bindgen(js_name = countWords)]
pub fn count_words(#[wasm_bindgen(unchecked_param_type = "string")] text: JsValue) -> Result<usize, Failure> {
    Ok(text::count_words(&from_js::<String>(text)?))
}

#[wasm_bindgen]
pub fn overview() -> Result<String, Failure> {
    Ok(Verifier::overview()?)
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
