//! An open model file, whose sections are unpacked as they are needed.

use std::any::Any;
use std::borrow::Cow;
use std::fmt::{self, Display};
use std::sync::OnceLock;

use super::format::{self, Entry};
use super::{Fault, ModelError};
use crate::Method;
use crate::text::Language;

/// One model file: a section for each method and language that it holds.
pub struct Model {
    name: String,
    bytes: Cow<'static, [u8]>,
    fingerprint: String,
    sections: Vec<Section>,
}

struct Section {
    entry: Entry,
    language: Option<Language>,
    offset: usize,
    payload: OnceLock<Result<Box<dyn Any + Send + Sync>, ModelError>>,
}

impl Model {
    /// Opens a file that a user brings, and checks that every section unpacks. Errors cite `name`.
    pub fn open(name: &str, bytes: Vec<u8>) -> Result<Self, ModelError> {
        let model = Self::index(name, bytes.into())?;
        model.sections.iter().try_for_each(|section| model.unpack(section).map(drop))?;
        Ok(model)
    }

    /// Reads the index and nothing else.
    pub(super) fn index(name: &str, bytes: Cow<'static, [u8]>) -> Result<Self, ModelError> {
        let error = |fault: Fault| ModelError { file: name.to_owned(), fault };
        let (index, mut offset) = format::read_index(&bytes).map_err(error)?;
        let mut sections = Vec::new();
        for entry in index.entries {
            let language = Language::from_code(&entry.language);
            if language.is_none() && !entry.language.is_empty() {
                return Err(error(Fault::DamagedIndex(format::HEADER_BYTES)));
            }
            let end = offset + entry.packed_bytes as usize;
            sections.push(Section { entry, language, offset, payload: OnceLock::new() });
            offset = end;
        }
        Ok(Self { name: name.to_owned(), bytes, fingerprint: index.fingerprint, sections })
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
        let payload = section.payload.get_or_init(|| match parse(&self.unpack(section)?) {
            Ok(payload) => Ok(Box::new(payload)),
            Err(cause) => Err(self.damaged(section, cause)),
        });
        let payload = payload.as_ref().map_err(Clone::clone)?;
        Ok(payload.downcast_ref().expect("a section is always read as the same type"))
    }

    /// Every section as the file stores it.
    #[cfg(feature = "train")]
    pub(super) fn packed_sections(&self) -> impl Iterator<Item = (&Entry, &[u8])> {
        self.sections.iter().map(|section| (&section.entry, self.packed(section)))
    }

    fn packed(&self, section: &Section) -> &[u8] {
        &self.bytes[section.offset..][..section.entry.packed_bytes as usize]
    }

    fn unpack(&self, section: &Section) -> Result<Vec<u8>, ModelError> {
        section.entry.unpack(self.packed(section)).map_err(|cause| self.damaged(section, cause))
    }

    fn damaged(&self, section: &Section, cause: impl Display) -> ModelError {
        self.error(Fault::DamagedSection {
            section: format::section_name(section.entry.method, section.language),
            offset: section.offset,
            cause: cause.to_string(),
        })
    }

    pub(super) fn error(&self, fault: Fault) -> ModelError {
        ModelError { file: self.name.clone(), fault }
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Model({}, {})", self.name, self.fingerprint)
    }
}
