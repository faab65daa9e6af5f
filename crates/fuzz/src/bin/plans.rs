//! Stored tours. A plan is a version and a compressed body, whose checksum would stop almost every change at the door.
#![no_main]

use fuzz::hardiness::load_plan;
use miniz_oxide::deflate::compress_to_vec_zlib;

const HEADER_BYTES: usize = 4;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    load_plan(bytes);
    if let Some((header, body)) = bytes.split_at_checked(HEADER_BYTES) {
        load_plan(&[header, &compress_to_vec_zlib(body, 0)].concat());
    }
});
