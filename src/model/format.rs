//! The bytes of a model file.
//!
//! | Bytes | Hold |
//! |---|---|
//! | 8 | `SAMEHAND` |
//! | 4 | the format |
//! | 4 | the index's length |
//! | 4 | the index's CRC-32 |
//! | | the [`Index`], in postcard |
//! | | the sections in the index's order, each a raw deflate stream |
//!
//! Numbers in the header are little-endian.

use std::io::Read;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Fault;
use crate::Method;
use crate::text::Language;

pub(super) const MAGIC: &[u8; 8] = b"SAMEHAND";
/// Format 1 has the same frame, but no section that languages share.
pub(super) const FORMAT: u32 = 2;
pub(super) const HEADER_BYTES: usize = MAGIC.len() + 3 * size_of::<u32>();
/// The most that all of a model's sections may unpack to.
pub const MAX_UNPACKED_BYTES: u64 = 256 << 20;

#[derive(Serialize, Deserialize)]
pub(super) struct Index {
    /// Stored, so that starting up hashes nothing.
    pub fingerprint: String,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Entry {
    /// Stored by position: [`Method`] may only gain variants at its end.
    pub method: Method,
    /// An ISO 639-1 code; empty for the section that a method's languages share.
    pub language: String,
    pub packed_bytes: u32,
    pub unpacked_bytes: u32,
    /// The CRC-32 of the packed bytes.
    pub checksum: u32,
}

impl Entry {
    pub fn unpack(&self, packed: &[u8]) -> Result<Vec<u8>, String> {
        if checksum(packed) != self.checksum {
            return Err("its checksum is wrong".into());
        }
        let mut bytes = Vec::with_capacity(self.unpacked_bytes as usize);
        // One byte more than declared is enough to catch an index that understates the size.
        flate2::bufread::DeflateDecoder::new(packed)
            .take(u64::from(self.unpacked_bytes) + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| error.to_string())?;
        if bytes.len() != self.unpacked_bytes as usize {
            return Err(format!("it does not unpack to the {} bytes declared", self.unpacked_bytes));
        }
        Ok(bytes)
    }
}

pub(super) fn section_name(method: Method, language: Option<Language>) -> String {
    format!("{}/{}", method_name(method), language.as_ref().map_or("calibration", Language::code))
}

pub(super) fn method_name(method: Method) -> String {
    format!("{method:?}").to_lowercase()
}

pub(super) fn fingerprint(parts: &[&[u8]]) -> String {
    let digest = parts.iter().fold(Sha256::new(), Sha256::chain_update).finalize();
    digest[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

pub(super) fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}

/// The index at the start of a file of `length` bytes, and where the first section starts. The sections then
/// fill the file exactly.
pub(super) fn read_index(file: &[u8], length: usize) -> Result<(Index, usize), Fault> {
    if !file.starts_with(MAGIC) {
        return Err(Fault::NotAModel);
    }
    let wrong_length = |expected: u64| Fault::WrongLength { expected, found: length as u64 };
    let &[format, index_bytes, index_checksum, ..] = file[MAGIC.len()..].as_chunks::<4>().0 else {
        return Err(wrong_length(HEADER_BYTES as u64));
    };
    let [format, index_bytes, index_checksum] = [format, index_bytes, index_checksum].map(u32::from_le_bytes);
    if !(1..=FORMAT).contains(&format) {
        return Err(Fault::UnknownFormat(format));
    }
    let packed_index = file[HEADER_BYTES..]
        .get(..index_bytes as usize)
        .ok_or_else(|| wrong_length(HEADER_BYTES as u64 + u64::from(index_bytes)))?;
    let index = (checksum(packed_index) == index_checksum)
        .then(|| postcard::from_bytes::<Index>(packed_index).ok())
        .flatten()
        .filter(|index| index.entries.is_sorted_by(|a, b| (a.method, &a.language) < (b.method, &b.language)))
        .ok_or(Fault::DamagedIndex(HEADER_BYTES))?;

    let total =
        |size: fn(&Entry) -> u32| index.entries.iter().map(|entry| u64::from(size(entry))).sum::<u64>();
    let start = HEADER_BYTES + packed_index.len();
    let (end, unpacked) =
        (start as u64 + total(|entry| entry.packed_bytes), total(|entry| entry.unpacked_bytes));
    if end != length as u64 {
        return Err(wrong_length(end));
    }
    if unpacked > MAX_UNPACKED_BYTES {
        return Err(Fault::TooLarge(unpacked));
    }
    Ok((index, start))
}
