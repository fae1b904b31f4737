//! Writing a model file.

use std::collections::BTreeMap;
use std::io::Read;

use super::format::{self, Entry, FORMAT, Index, MAGIC, MAX_UNPACKED_BYTES};
use super::{Fault, Model};
use crate::Method;
use crate::text::Language;

/// A model file in the making. The same sections always give the same bytes.
#[derive(Default)]
pub struct Writer {
    sections: BTreeMap<(Method, String), (Entry, Vec<u8>)>,
}

impl Writer {
    /// Starts from a model's sections. Those that are not replaced stay the same, byte for byte.
    pub fn from_model(model: &Model) -> Self {
        let mut writer = Self::default();
        writer.add(model);
        writer
    }

    /// Adds or replaces all of a model's sections.
    pub fn add(&mut self, model: &Model) {
        model.packed_sections().for_each(|(entry, packed)| self.put(entry.clone(), packed.to_vec()));
    }

    /// With only the sections of one method.
    #[must_use]
    pub fn only(mut self, method: Method) -> Self {
        self.sections.retain(|&(own, _), _| own == method);
        self
    }

    /// The languages that have a section for `method`.
    pub fn languages(&self, method: Method) -> impl Iterator<Item = Language> {
        let own = self.sections.keys().filter(move |&&(own, _)| own == method);
        own.filter_map(|(_, code)| Language::from_code(code))
    }

    /// The files of a folder of packs, by name: one for each language, the calibration, the printed tables
    /// and the baselines.
    pub fn into_packs(self) -> BTreeMap<String, Self> {
        let mut packs: BTreeMap<String, Self> = BTreeMap::new();
        for (entry, packed) in self.sections.into_values() {
            let stem = match (entry.method, entry.language.as_str()) {
                (Method::Published, _) => "published",
                (method, _) if method.is_baseline() => "baselines",
                (_, "") => "calibration",
                (_, code) => code,
            };
            packs.entry(format!("{stem}.model")).or_default().put(entry, packed);
        }
        packs
    }

    /// Adds or replaces a section. With no language, it is the one that they share.
    pub fn insert(&mut self, method: Method, language: impl Into<Option<Language>>, payload: &[u8]) {
        let mut packed = Vec::new();
        flate2::bufread::DeflateEncoder::new(payload, flate2::Compression::best())
            .read_to_end(&mut packed)
            .expect("reading from memory cannot fail");
        // An oversized section saturates here, and `to_bytes` refuses it.
        let size = |bytes: &[u8]| u32::try_from(bytes.len()).unwrap_or(u32::MAX);
        let entry = Entry {
            method,
            language: language.into().map_or_else(String::new, |language| language.code().to_owned()),
            packed_bytes: size(&packed),
            unpacked_bytes: size(payload),
            checksum: format::checksum(&packed),
        };
        self.put(entry, packed);
    }

    /// The file, unless it is too large to be opened again.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Fault> {
        let entries: Vec<Entry> = self.sections.values().map(|(entry, _)| entry.clone()).collect();
        let unpacked = entries.iter().map(|entry| u64::from(entry.unpacked_bytes)).sum();
        if unpacked > MAX_UNPACKED_BYTES {
            return Err(Fault::TooLarge(unpacked));
        }
        let body = self.sections.values().map(|(_, packed)| packed.as_slice()).collect::<Vec<_>>().concat();
        let fingerprint = format::fingerprint(&[&encode(&entries), &body]);
        let index = encode(&Index { fingerprint, entries });
        let header = [FORMAT, index.len() as u32, format::checksum(&index)].map(u32::to_le_bytes);
        Ok([MAGIC, header.as_flattened(), &index, &body].concat())
    }

    fn put(&mut self, entry: Entry, packed: Vec<u8>) {
        self.sections.insert((entry.method, entry.language.clone()), (entry, packed));
    }
}

fn encode(value: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_vec(value).expect("an index holds only lists, strings and numbers")
}
