//! Between bytes of UTF-8 and the code units that JavaScript counts.

const BLOCK_BYTES: usize = 64;

/// The number of code units before each block of a text's bytes.
#[derive(Clone, Debug)]
pub(super) struct Utf16Index(Vec<u32>);

impl Utf16Index {
    pub fn new(text: &str) -> Self {
        let mut before = vec![0];
        let mut total = 0;
        for block in text.as_bytes().chunks(BLOCK_BYTES) {
            total += units(block);
            before.push(total as u32);
        }
        Self(before)
    }

    pub fn unit_at(&self, text: &str, byte: usize) -> usize {
        let byte = byte.min(text.len());
        if self.0.last() == Some(&(text.len() as u32)) {
            return byte;
        }
        let block = byte / BLOCK_BYTES;
        self.0[block] as usize + units(&text.as_bytes()[block * BLOCK_BYTES..byte])
    }

    /// The first character boundary at or after this code unit, or the end of the text.
    pub fn byte_at(&self, text: &str, unit: usize) -> usize {
        let block = self.0.partition_point(|&before| (before as usize) < unit).saturating_sub(1);
        let (mut byte, mut seen) = ((block * BLOCK_BYTES).min(text.len()), self.0[block] as usize);
        while byte < text.len() && (seen < unit || !text.is_char_boundary(byte)) {
            seen += units(&text.as_bytes()[byte..=byte]);
            byte += 1;
        }
        byte
    }
}

/// Each character counts at its first byte; those of four bytes count twice.
fn units(bytes: &[u8]) -> usize {
    bytes.iter().map(|&byte| usize::from(byte & 0xc0 != 0x80) + usize::from(byte >= 0xf0)).sum()
}
