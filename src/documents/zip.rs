//! The files of one ZIP.

use std::io::Read;

use flate2::bufread::DeflateDecoder;
use oem_cp::code_table::DECODING_TABLE_CP437;
use rawzip::extra_fields::ExtraFieldId;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchive, ZipFileHeaderRecord, ZipSliceArchive};
use unicode_normalization::UnicodeNormalization;

use super::{Unreadable, is_clutter, limits};

/// An archive's directory. Nothing is unpacked until it is asked for.
pub(super) struct Zip<'a> {
    archive: ZipSliceArchive<&'a [u8]>,
    /// Its files, less folders and clutter. Two may have the same name.
    pub members: Vec<ZipEntry>,
}

pub(super) struct ZipEntry {
    pub name: String,
    /// The size that it claims to unpack to.
    pub size: u64,
    /// In milliseconds since 1970. A time without a zone is taken as UTC.
    pub modified: Option<f64>,
    pub is_locked: bool,
    method: CompressionMethod,
    place: rawzip::ZipArchiveEntryWayfinder,
}

impl<'a> Zip<'a> {
    pub fn starts(bytes: &[u8]) -> bool {
        bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
    }

    pub fn open(bytes: &'a [u8]) -> Result<Self, Unreadable> {
        let archive = ZipArchive::from_slice(bytes).map_err(|_| Unreadable::Damaged)?;
        let mut members = Vec::new();
        for record in archive.entries() {
            let member = ZipEntry::new(&record.map_err(|_| Unreadable::Damaged)?);
            if member.name.ends_with('/') || is_clutter(&member.name) {
                continue;
            }
            if members.len() == limits::FILES {
                return Err(Unreadable::TooManyFiles);
            }
            members.push(member);
        }
        Ok(Self { archive, members })
    }

    /// Gives no more than the size that the member claims, which the caller has checked.
    pub fn unpack(&self, member: &ZipEntry) -> Result<Vec<u8>, Unreadable> {
        if member.is_locked {
            return Err(Unreadable::Locked);
        }
        let entry = self.archive.get_entry(member.place).map_err(|_| Unreadable::Damaged)?;
        let unpacked: Box<dyn Read> = match member.method {
            CompressionMethod::STORE => Box::new(entry.data()),
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(entry.data())),
            _ => return Err(Unreadable::UnknownPacking),
        };
        let mut bytes = Vec::new();
        match entry.verifying_reader(unpacked).take(member.size + 1).read_to_end(&mut bytes) {
            Ok(size) if size as u64 == member.size => Ok(bytes),
            _ => Err(Unreadable::Damaged),
        }
    }
}

impl ZipEntry {
    fn new(record: &ZipFileHeaderRecord) -> Self {
        let at = record.last_modified();
        let time = UtcDateTime::from_components(
            at.year(),
            at.month(),
            at.day(),
            at.hour(),
            at.minute(),
            at.second(),
            0,
        );
        Self {
            // A Mac stores accents apart from their letters.
            name: name_of(record).replace('\\', "/").nfc().collect(),
            size: record.uncompressed_size_hint(),
            // The format's first year stands for no date.
            modified: time.filter(|time| time.year() > 1980).map(|time| time.to_unix() as f64 * 1000.0),
            is_locked: record.flags().is_encrypted(),
            method: record.compression_method(),
            place: record.wayfinder(),
        }
    }
}

/// Many programs write UTF-8 without saying so. Any other name is in the format's own code page, which gives
/// every byte a character, so that names from a different code page at least stay distinct.
fn name_of(record: &ZipFileHeaderRecord) -> String {
    let unicode = record.extra_fields().find(|(id, _)| *id == ExtraFieldId::INFO_ZIP_UNICODE_PATH);
    // A version and a checksum stand before the name.
    let name = unicode.and_then(|(_, field)| field.get(5..)).filter(|name| !name.is_empty());
    let name = name.unwrap_or(record.file_path().as_bytes());
    str::from_utf8(name)
        .map_or_else(|_| oem_cp::decode_string_complete_table(name, &DECODING_TABLE_CP437), str::to_owned)
}
