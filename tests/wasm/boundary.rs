//! Values go in and come out as JavaScript has them.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Function, JSON};
use samehand::wasm::Failure;
use serde_json::Value;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub fn js(value: &Value) -> JsValue {
    JSON::parse(&value.to_string()).unwrap()
}

pub fn ts<T: Tsify>(value: &Value) -> Ts<T> {
    Ts::new_unchecked(js(value))
}

pub fn data(value: impl Into<JsValue>) -> Value {
    serde_json::from_str(&String::from(JSON::stringify(&value.into()).unwrap())).unwrap()
}

pub fn ok<T>(result: Result<T, Failure>) -> T {
    result.unwrap_or_else(|failure| panic!("{}", data(failure)))
}

pub fn code<T>(result: Result<T, Failure>) -> Value {
    data(result.err().expect("a failure"))["code"].take()
}

/// A callback for progress, and all that it has been told.
pub fn listener() -> (Option<Function>, Rc<RefCell<Vec<Value>>>) {
    let steps = Rc::<RefCell<Vec<Value>>>::default();
    let told = steps.clone();
    let listen = Closure::<dyn Fn(JsValue)>::new(move |step| told.borrow_mut().push(data(step)));
    (Some(listen.into_js_value().unchecked_into()), steps)
}
