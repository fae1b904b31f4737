//! Imports go one way: `docs/architecture.md` lists the modules in this order.
#![cfg(not(target_arch = "wasm32"))]

use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

const ORDER: &str = "case figures report documents text paper baselines style cohort model evidence plots verifier \
    casework saved wasm train";

fn files_in(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_in(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

#[test]
fn each_module_uses_only_those_before_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let place = |module: &str| ORDER.split_whitespace().position(|each| each == module);
    let root = fs::read_to_string(source.join("lib.rs")).unwrap();
    let exports = Regex::new(r"pub use (\w+)::([^;]+);").unwrap();
    let (paths, word) = (Regex::new(r"crate::(\{[^}]*\}|\w+)").unwrap(), Regex::new(r"\w+").unwrap());
    let home = |name: &str| {
        let export = exports
            .captures_iter(&root)
            .find(|export| word.find_iter(&export[2]).any(|each| each.as_str() == name));
        place(name).or_else(|| place(&export?[1]))
    };

    let mut backwards = Vec::new();
    for file in files_in(&source) {
        let module =
            Path::new(file.strip_prefix(&source).unwrap().iter().next().unwrap()).file_stem().unwrap();
        if module == "bin"
            || module == "lib"
            || file.strip_prefix(&source).unwrap().iter().any(|part| part == "tests" || part == "tests.rs")
        {
            continue;
        }
        let own =
            place(module.to_str().unwrap()).unwrap_or_else(|| panic!("{module:?} has no place in the order"));
        let text = fs::read_to_string(&file).unwrap();
        let code = text
            .split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .lines()
            .filter(|line| !line.trim().starts_with("//"));
        let code = code.collect::<String>();
        let names = paths.find_iter(&code).flat_map(|path| word.find_iter(path.as_str()));
        backwards.extend(
            names
                .filter(|name| home(name.as_str()) > Some(own))
                .map(|name| format!("{}: {}", file.display(), name.as_str())),
        );
    }
    assert_eq!(backwards, [""; 0]);
}
