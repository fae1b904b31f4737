//! Features, distances and plots. `js/verifier.ts` documents these functions.

use js_sys::Function;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Engine, reporter, tabled};
use crate::casework::{self, Collection, Distances, Drawings, FeatureChoice, FeatureTable};
use crate::wasm::{Failure, from_js, to_js};
use crate::{TippettPoint, plots};

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(js_name = countFeatures, unchecked_return_type = "Tabled<FeatureTable>")]
    pub fn count_features(
        &self,
        collection: Ts<Collection>,
        choice: Ts<FeatureChoice>,
        progress: Option<Function>,
    ) -> Result<JsValue, Failure> {
        let table = casework::count_features(
            &self.0,
            &from_js(collection)?,
            from_js(choice)?,
            &mut reporter(progress),
        )?;
        Ok(tabled(table, FeatureTable::to_csv))
    }

    #[wasm_bindgen(js_name = measureDistances, unchecked_return_type = "Tabled<Distances>")]
    pub fn measure_distances(
        &self,
        collection: Ts<Collection>,
        #[wasm_bindgen(unchecked_param_type = "FeatureChoice | undefined")] delta: JsValue,
        progress: Option<Function>,
    ) -> Result<JsValue, Failure> {
        let (collection, progress) = (from_js(collection)?, &mut reporter(progress));
        let distances = match from_js(delta)? {
            Some(choice) => casework::count_features(&self.0, &collection, choice, progress)?.distances(),
            None => casework::measure_distances(&self.0, &collection, progress),
        };
        Ok(tabled(distances?, Distances::to_csv))
    }

    #[wasm_bindgen(js_name = drawTexts)]
    pub fn draw_texts(
        &self,
        collection: Ts<Collection>,
        progress: Option<Function>,
    ) -> Result<Ts<Drawings>, Failure> {
        Ok(to_js(&casework::draw_texts(&self.0, &from_js(collection)?, &mut reporter(progress))?))
    }
}

#[wasm_bindgen(js_name = drawTippett)]
pub fn draw_tippett(
    #[wasm_bindgen(unchecked_param_type = "TippettPoint[]")] points: JsValue,
    log10_lr: Option<f64>,
) -> Result<String, Failure> {
    Ok(plots::tippett(&from_js::<Vec<TippettPoint>>(points)?, log10_lr.filter(|ratio| ratio.is_finite())))
}
