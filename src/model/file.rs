//! An open model file, whose sections are unpacked as they are needed.

use std::any::Any;
use std::borrow::Cow;
use std::fmt::{self, Display};
use std::sync::OnceLock;

use super::format::{self, Entry};
use super::{Fault, ModelError};
use crate::Method;
use crate::text::Language;

/// One model file, or a folder's files as one: a section for each method and language that it holds.
pub struct Model {
    name: String,
    files: Vec<File>,
    fingerprint: String,
    sections: Vec<Section>,
}

struct File {
    name: String,
    /// Unset until a pack that is shipped apart arrives.
    bytes: OnceLock<Cow<'static, [u8]>>,
    #[cfg(feature = "packs-apart")]
    fingerprint: String,
}

struct Section {
    entry: Entry,
    language: Option<Language>,
    file: usize,
    offset: usize,
    payload: OnceLock<Result<Box<dyn Any + Send + Sync>, ModelError>>,
}

impl Model {
    /// Opens a file that a user brings, and checks that every section unpacks. Errors cite `name`.
    pub fn open(name: &str, bytes: Vec<u8>) -> Result<Self, ModelError> {
        let length = bytes.len();
        let model = Self::index(name, bytes.into(), length)?;
        model.sections.iter().try_for_each(|section| model.unpack(section).map(drop))?;
        Ok(model)
    }

    /// Reads the index of a file of `length` bytes, and nothing else. `bytes` may end after the index.
    pub(super) fn index(name: &str, bytes: Cow<'static, [u8]>, length: usize) -> Result<Self, ModelError> {
        let error = |fault: Fault| ModelError { file: name.to_owned(), fault };
        let (index, mut offset) = format::read_index(&bytes, length).map_err(error)?;
        let mut sections = Vec::new();
        for entry in index.entries {
            let language = Language::from_code(&entry.language);
            if language.is_none() && !entry.language.is_empty() {
                return Err(error(Fault::DamagedIndex(format::HEADER_BYTES)));
            }
            let end = offset + entry.packed_bytes as usize;
            sections.push(Section { entry, language, file: 0, offset, payload: OnceLock::new() });
            offset = end;
        }
        let file = File {
            name: name.to_owned(),
            bytes: if bytes.len() == length { bytes.into() } else { OnceLock::new() },
            #[cfg(feature = "packs-apart")]
            fingerprint: index.fingerprint.clone(),
        };
        Ok(Self { name: name.to_owned(), files: vec![file], fingerprint: index.fingerprint, sections })
    }

    /// Several files as one model. Its fingerprint comes from theirs, whether or not their bytes are here.
    pub fn join(name: &str, parts: Vec<Self>) -> Result<Self, ModelError> {
        let mut fingerprints: Vec<&str> = parts.iter().map(Self::fingerprint).collect();
        fingerprints.sort_unstable();
        let fingerprint = match fingerprints[..] {
            [only] => only.to_owned(),
            _ => format::fingerprint(&[fingerprints.concat().as_bytes()]),
        };
        let mut model = Self { name: name.to_owned(), files: Vec::new(), fingerprint, sections: Vec::new() };
        for part in parts {
            let first = model.files.len();
            let sections = part.sections.into_iter();
            model.sections.extend(sections.map(|section| Section { file: first + section.file, ..section }));
            model.files.extend(part.files);
        }
        let key = |section: &Section| (section.entry.method, section.language);
        model.sections.sort_by_key(key);
        match model.sections.array_windows().find(|[section, next]| key(section) == key(next)) {
            Some([_, again]) => Err(model.error_in(again, Fault::RepeatedSection(again.name()))),
            _ => Ok(model),
        }
    }

    /// Takes the bytes of a pack that was shipped apart. Its sections are checked when they are unpacked.
    #[cfg(feature = "packs-apart")]
    pub fn add_pack(&self, bytes: Vec<u8>) -> Result<(), ModelError> {
        let (index, _) = format::read_index(&bytes, bytes.len()).map_err(|fault| self.error(fault))?;
        let file = self.files.iter().find(|file| file.fingerprint == index.fingerprint);
        let file = file.ok_or_else(|| self.error(Fault::ForeignPack))?;
        file.bytes.get_or_init(|| bytes.into());
        Ok(())
    }

    /// A short digest of everything in the file.
    pub fn fingerprint(&self) -> &str {
        &self.fingerprint
    }

    /// Whether any section belongs to `method`.
    pub fn holds(&self, method: Method) -> bool {
        self.sections.iter().any(|section| section.entry.method == method)
    }

    /// The languages that have a section for `method`, in the order of their codes.
    pub fn languages(&self, method: Method) -> Vec<Language> {
        let sections = self.sections.iter().filter(|section| section.entry.method == method);
        sections.filter_map(|section| section.language).collect()
    }

    /// A section as `parse` reads it, which happens once. With no language, it is the one that they share.
    ///
    /// # Panics
    ///
    /// If the section was read before as another type.
    pub fn load<T: Any + Send + Sync, E: Display>(
        &self,
        method: Method,
        language: impl Into<Option<Language>>,
        parse: impl FnOnce(&[u8]) -> Result<T, E>,
    ) -> Result<&T, ModelError> {
        let (language, mut sections) = (language.into(), self.sections.iter());
        let section = sections
            .find(|section| section.entry.method == method && section.language == language)
            .ok_or_else(|| self.error(Fault::MissingSection(format::section_name(method, language))))?;
        // A pack may yet arrive, so its absence is not remembered.
        self.packed(section)?;
        let payload = section.payload.get_or_init(|| match parse(&self.unpack(section)?) {
            Ok(payload) => Ok(Box::new(payload)),
            Err(cause) => Err(self.damaged(section, cause)),
        });
        let payload = payload.as_ref().map_err(Clone::clone)?;
        Ok(payload.downcast_ref().expect("a section is always read as the same type"))
    }

    /// Every section that is here, as its file stores it.
    #[cfg(feature = "train")]
    pub(super) fn packed_sections(&self) -> impl Iterator<Item = (&Entry, &[u8])> {
        self.sections.iter().filter_map(|section| Some((&section.entry, self.packed(section).ok()?)))
    }

    fn packed(&self, section: &Section) -> Result<&[u8], ModelError> {
        let bytes = self.files[section.file].bytes.get();
        let bytes = bytes.ok_or_else(|| self.error_in(section, Fault::MissingPack))?;
        Ok(&bytes[section.offset..][..section.entry.packed_bytes as usize])
    }

    fn unpack(&self, section: &Section) -> Result<Vec<u8>, ModelError> {
        section.entry.unpack(self.packed(section)?).map_err(|cause| self.damaged(section, cause))
    }

    fn damaged(&self, section: &Section, cause: impl Display) -> ModelError {
        let fault = Fault::DamagedSection {
            section: section.name(),
            offset: section.offset,
            cause: cause.to_string(),
        };
        self.error_in(section, fault)
    }

    fn error_in(&self, section: &Section, fault: Fault) -> ModelError {
        ModelError { file: self.files[section.file].name.clone(), fault }
    }

    pub(super) fn error(&self, fault: Fault) -> ModelError {
        ModelError { file: self.name.clone(), fault }
    }
}

impl Section {
    fn name(&self) -> String {
        format::section_name(self.entry.method, self.language)
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Model({}, {})", self.name, self.fingerprint)
    }
}
