//! Checks that the PDF library leaves out: it unpacks a stream of any size, and gives a damaged one in part.

use std::io::{self, Read};

use flate2::bufread::ZlibDecoder;
use hayro_interpret::hayro_syntax::object::{Array, Name, Object, Stream};
use hayro_interpret::hayro_syntax::{Filter, Pdf};

use crate::documents::Unreadable;
use crate::documents::limits::{ARCHIVE_BYTES, FILE_BYTES, check_unpacked};

pub(super) fn check(pdf: &Pdf) -> Result<(), Unreadable> {
    let mut contents = rustc_hash::FxHashSet::default();
    for page in pdf.pages().iter().filter(|page| page.raw().contains_key(b"Contents")) {
        match page.raw().get::<Object>(b"Contents").ok_or(Unreadable::Damaged)? {
            Object::Stream(stream) => contents.extend([stream.obj_id()]),
            Object::Array(parts) => contents.extend(streams_of(&parts)?.iter().map(Stream::obj_id)),
            _ => {}
        }
    }
    let mut total = 0;
    for stream in pdf.objects().into_iter().filter_map(Object::into_stream) {
        // Pictures are never unpacked.
        let is_picture = stream.dict().get::<Name>(b"Subtype").is_some_and(|kind| &*kind == b"Image");
        if is_picture || stream.filters().first() != Some(&Filter::FlateDecode) {
            continue;
        }
        let packed = stream.raw_data();
        let mut unpacked = ZlibDecoder::new(&*packed).take(FILE_BYTES + 1);
        // Some programs leave off the checksum, and nothing is lost by that.
        let fault = io::copy(&mut unpacked, &mut io::sink())
            .err()
            .filter(|it| it.kind() != io::ErrorKind::UnexpectedEof);
        if fault.is_some() && contents.contains(&stream.obj_id()) {
            return Err(Unreadable::Damaged);
        }
        let size = unpacked.get_ref().total_out();
        total += size;
        check_unpacked(size, FILE_BYTES)?;
        check_unpacked(total, ARCHIVE_BYTES)?;
    }
    Ok(())
}

fn streams_of<'a>(parts: &Array<'a>) -> Result<Vec<Stream<'a>>, Unreadable> {
    let streams: Vec<Stream> = parts.filter_iter::<Stream>().collect();
    if streams.len() == parts.raw_iter().count() { Ok(streams) } else { Err(Unreadable::Damaged) }
}
