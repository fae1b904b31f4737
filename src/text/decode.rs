//! From a file's bytes to its text.

/// A file that is not text in UTF-8, or in UTF-16 with its byte-order mark.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{name} is not UTF-8 text. Open it in your editor, choose Save As, set the encoding to UTF-8, and try again."
)]
pub struct DecodeError {
    /// The file's name.
    pub name: String,
}

/// Reads UTF-8, or UTF-16 with its byte-order mark. The mark is not part of the text.
///
/// # Errors
/// Any other bytes are an error that carries `name`.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, DecodeError> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    // UTF-16 without its mark can be valid UTF-8, but no text has NUL in it.
    if malformed || text.contains('\0') {
        return Err(DecodeError { name: name.to_owned() });
    }
    Ok(text.into_owned())
}
