//! Finds the few places in a text that need a closer look, many bytes at a time.
//!
//! A test that uses `&` and `|`, and so has no branches, compiles to SIMD both natively and in WebAssembly.

use std::ops::Index;

const BLOCK: usize = 64;
/// How many bytes a test can see on each side of a place.
const REACH: usize = 4;

/// The bytes around a place, by their distance from it. Beyond the text they are zero.
#[derive(Clone, Copy)]
pub(super) struct Nearby<'a>(&'a [u8]);

impl Index<isize> for Nearby<'_> {
    type Output = u8;

    #[inline(always)]
    fn index(&self, distance: isize) -> &u8 {
        &self.0[REACH.wrapping_add_signed(distance)]
    }
}

/// The bytes that pass a test, in order.
pub(super) fn scan(text: &str, test: impl Fn(Nearby) -> bool) -> impl Iterator<Item = usize> {
    let (mut next_block, mut found) = (0, 0_u64);
    std::iter::from_fn(move || {
        if found == 0 {
            (next_block, found) = next_found(text.as_bytes(), next_block, &test)?;
        }
        let place = next_block - BLOCK + found.trailing_zeros() as usize;
        found &= found - 1;
        Some(place)
    })
}

/// The end of the next block in which some bytes pass, and a bit for each of those.
#[inline(never)]
fn next_found(bytes: &[u8], from: usize, test: &impl Fn(Nearby) -> bool) -> Option<(usize, u64)> {
    for start in (from..bytes.len()).step_by(BLOCK) {
        let edge;
        let block = match start.checked_sub(REACH).and_then(|first| bytes[first..].first_chunk()) {
            Some(block) => block,
            None => {
                edge = padded(bytes, start);
                &edge
            }
        };
        let mut passes = [0; BLOCK];
        for at in 0..BLOCK {
            passes[at] = u8::from(test(Nearby(&block[at..=at + 2 * REACH])));
        }
        let found = bits(&passes) & u64::MAX >> (start + BLOCK).saturating_sub(bytes.len());
        if found != 0 {
            return Some((start + BLOCK, found));
        }
    }
    None
}

fn padded(bytes: &[u8], start: usize) -> [u8; BLOCK + 2 * REACH] {
    let mut block = [0; _];
    let known = &bytes[start.saturating_sub(REACH)..bytes.len().min(start + BLOCK + REACH)];
    block[REACH.saturating_sub(start)..][..known.len()].copy_from_slice(known);
    block
}

/// Bytes that are 0 or 1, as bits.
#[inline]
fn bits(flags: &[u8; BLOCK]) -> u64 {
    /// Multiplying by this gathers the lowest bits of eight bytes in the top one.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    // The compiler must not mix this with the test, or it gives up on SIMD.
    let eights = std::hint::black_box(flags).as_chunks().0.iter().map(|&eight| u64::from_le_bytes(eight));
    if eights.clone().fold(0, |any, eight| any | eight) == 0 {
        return 0;
    }
    eights.rfold(0, |bits, eight| bits << 8 | eight.wrapping_mul(GATHER) >> 56)
}

/// Whether a byte is from `first` to `last`, with no branch.
#[inline(always)]
pub(super) fn within(byte: u8, first: u8, last: u8) -> bool {
    byte.wrapping_sub(first) <= last - first
}

/// Whether a byte is an ASCII letter, with no branch.
#[inline(always)]
pub(super) fn is_ascii_letter(byte: u8) -> bool {
    within(byte | 0x20, b'a', b'z')
}

/// The items that `pick` marks as wanted. It has no branch, so it suits a choice that is a coin toss.
#[inline]
pub(crate) fn picked<I: ExactSizeIterator, T: Copy + Default>(
    items: I,
    mut pick: impl FnMut(I::Item) -> (T, bool),
) -> Vec<T> {
    let (mut kept, mut count) = (vec![T::default(); items.len()], 0);
    for item in items {
        let (value, is_wanted) = pick(item);
        kept[count] = value;
        count += usize::from(is_wanted);
    }
    kept.truncate(count);
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scan_finds_what_a_plain_loop_does_at_every_length() {
        let mut rng = fastrand::Rng::with_seed(1);
        for length in 0..4 * BLOCK {
            let text: String = (0..length).map(|_| rng.char('a'..='c')).collect();
            let byte = |at: usize, distance| {
                at.checked_add_signed(distance).and_then(|at| text.as_bytes().get(at).copied())
            };
            let plain = (0..length).filter(|&at| byte(at, -4) < Some(b'b') && byte(at, 4) < Some(b'c'));
            assert!(scan(&text, |at| (at[-4] < b'b') & (at[4] < b'c')).eq(plain), "{text}");
        }
    }
}
