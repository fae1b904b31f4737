//! Writing a model file.

use std::collections::BTreeMap;
use std::io::Read;

use sha2::{Digest, Sha256};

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
        model.packed_sections().for_each(|(entry, packed)| writer.put(entry.clone(), packed.to_vec()));
        writer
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
        let digest = Sha256::new().chain_update(encode(&entries)).chain_update(&body).finalize();
        let fingerprint = digest[..8].iter().map(|byte| format!("{byte:02x}")).collect();
        let index = encode(&Index { fingerprint, entries });
        let header = [FORMAT, index.len() as u32, format::checksum(&index)].map(u32::to_le_bytes);
        Ok([MAGIC, header.as_flattened(), &index, &body].concat())
    }

    fn put(&mut self, entry: Entry, packed: Vec<u8>) {
        self.sections.insert((entry.method, entry.language.clone()), (entry, packed));
    }
}

fn encode(value: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("an index holds only lists, strings and numbers")
}
