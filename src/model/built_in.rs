//! The files in `models/`: a pack for each language, their calibration, the paper's printed tables and the baselines.

use std::sync::LazyLock;

use super::Model;
use crate::Method;

/// A file that `build.rs` found.
struct Embedded {
    name: &'static str,
    length: usize,
    /// All of it, or only its index where packs are shipped apart.
    bytes: &'static [u8],
}

// A static, since a constant's bytes can be copied into several units of code.
static FILES: &[Embedded] = include!(concat!(env!("OUT_DIR"), "/models.rs"));

const PUBLISHED: &str = "published.model";
const BASELINES: &str = "baselines.model";

pub(crate) fn embedded(method: Method) -> &'static Model {
    static PACKS: LazyLock<Model> =
        LazyLock::new(|| of_files(|name| ![PUBLISHED, BASELINES].contains(&name)));
    static TABLES: LazyLock<Model> = LazyLock::new(|| of_files(|name| name == PUBLISHED));
    static THRESHOLDS: LazyLock<Model> = LazyLock::new(|| of_files(|name| name == BASELINES));
    match method {
        Method::Published => &TABLES,
        _ if method.is_baseline() => &THRESHOLDS,
        _ => &PACKS,
    }
}

fn of_files(is_wanted: fn(&str) -> bool) -> Model {
    let files = FILES.iter().filter(|file| is_wanted(file.name));
    let files = files.map(|file| Model::index(file.name, file.bytes.into(), file.length));
    let files = files.collect::<Result<_, _>>();
    files
        .and_then(|files| Model::join("The built-in model", files))
        .expect("a test opens every embedded model")
}
