//! Turns UTF-16 with a byte-order mark into UTF-8.
//!
//! The npm package is only ever given strings. It is built with `--cfg input_is_utf8`, which leaves
//! out the decoder and its tables: a tenth of the download.

use std::io::Read;

#[cfg(not(input_is_utf8))]
pub type Decoded<R> = encoding_rs_io::DecodeReaderBytes<R, Vec<u8>>;
#[cfg(input_is_utf8)]
pub type Decoded<R> = R;

pub fn decode<R: Read>(source: R) -> Decoded<R> {
    #[cfg(not(input_is_utf8))]
    let source = encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
    source
}
