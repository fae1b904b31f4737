//! JSON Lines files, plain or gzipped, a record at a time.

use std::fs::File;
use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use super::CorpusError;
use super::fields::{Fields, Place};

/// Keeps a file without line ends, or a gzip bomb, from filling the memory.
const MAX_LINE_BYTES: u64 = 128 << 20;

/// The records of one file. It ends after its first error.
pub(super) struct Lines {
    path: PathBuf,
    reader: Box<dyn BufRead + Send>,
    line: usize,
    started: bool,
    failed: bool,
}

impl Lines {
    pub fn open(path: &Path) -> Result<Self, CorpusError> {
        let file = File::open(path).map_err(|error| CorpusError::new(path, error))?;
        let bytes: Box<dyn Read + Send> = match path.extension() {
            Some(extension) if extension.eq_ignore_ascii_case("gz") => {
                Box::new(flate2::read::MultiGzDecoder::new(file))
            }
            _ => Box::new(file),
        };
        let utf8 =
            encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        let reader = Box::new(BufReader::with_capacity(1 << 16, utf8));
        Ok(Self { path: path.to_owned(), reader, line: 0, started: false, failed: false })
    }

    fn read(&mut self) -> Result<Option<Fields>, CorpusError> {
        loop {
            self.line += 1;
            let fault = |cause: String| CorpusError::at(&self.path, self.line, cause);
            let mut line = String::new();
            match self.reader.by_ref().take(MAX_LINE_BYTES).read_line(&mut line) {
                Ok(0) if self.started => return Ok(None),
                Ok(0) => {
                    return Err(CorpusError::new(
                        &self.path,
                        "it holds no records; each line should be a JSON object",
                    ));
                }
                Ok(bytes) if bytes as u64 == MAX_LINE_BYTES => {
                    return Err(fault(format!("a line may have at most {} MB", MAX_LINE_BYTES >> 20)));
                }
                Ok(_) => {}
                Err(error) if error.kind() == ErrorKind::InvalidData => {
                    return Err(fault("this is not UTF-8 text; save the file as UTF-8".into()));
                }
                Err(error) => return Err(fault(error.to_string())),
            }
            let is_title = !self.started && !line.contains(['{', '}']);
            if is_title || line.trim().is_empty() {
                continue;
            }
            self.started = true;
            let fields: Map<String, Value> = serde_json::from_str(line.trim()).map_err(|error| {
                fault(format!(
                    "this is not one JSON object (see column {}). JSON Lines has one whole object a line, with \
                     nothing around or between them",
                    error.column()
                ))
            })?;
            return Ok(Some(Fields::new(&self.path, Place::Line(self.line), fields)));
        }
    }
}

impl Iterator for Lines {
    type Item = Result<Fields, CorpusError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let record = self.read();
        self.failed = record.is_err();
        record.transpose()
    }
}
